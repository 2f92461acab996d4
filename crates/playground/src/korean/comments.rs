//! The comments of the listings. The programming languages share their sentences.

use pictures::listings::Code;

pub(super) fn translate(code: &mut Code) {
    let lines = code.listings.values_mut().flat_map(|listing| &mut listing.lines);
    for comment in lines.filter_map(|line| line.comment.as_mut()) {
        // Python's `True` is the only difference in spelling.
        if let Some((_, korean)) = COMMENTS.iter().find(|it| it.0.eq_ignore_ascii_case(comment)) {
            *comment = (*korean).to_owned();
        }
    }
}

/// Each comment in full, so that one whose English changes loses its Korean, and fails a test.
pub(super) const COMMENTS: &[(&str, &str)] = &[
    // Hanoi
    ("Base case: a single disk just moves.", "기저 사례: 원판이 하나이면 그냥 옮긴다."),
    (
        "Choose: the smaller disks need a peg to wait on, and only one is left. The pegs sum to \
         6.",
        "선택: 작은 원판들을 치워 둘 기둥은 하나뿐이다. 세 기둥 번호의 합이 6임을 이용한다.",
    ),
    (
        "Recurse: move the smaller tower aside, move the largest disk, and put the tower back \
         on top.",
        "재귀 호출: 작은 원판들을 치워 두고, 가장 큰 원판을 옮긴 뒤, 치워 둔 원판들을 그 위에 \
         다시 올린다.",
    ),
    (
        "Undo: nothing. The choice was forced, so no move is ever taken back.",
        "되돌리기: 필요 없다. 선택지가 하나뿐이라 무를 일이 없다.",
    ),
    // Permutations
    (
        "Adds to `found` every result that starts with `picked`. `used` tells which items those \
         are.",
        "`picked`로 시작하는 순열을 모두 `found`에 넣는다. `used`는 이미 고른 원소를 나타낸다.",
    ),
    ("Base case: every place is filled.", "기저 사례: 모든 자리를 채웠다."),
    (
        "Choose: put an unused item in the next place.",
        "선택: 아직 쓰지 않은 원소를 다음 자리에 놓는다.",
    ),
    ("Recurse: fill the later places.", "재귀 호출: 남은 자리를 채운다."),
    (
        "Undo: take the item back, so that the next one finds everything as it was.",
        "되돌리기: 다음 원소도 같은 상태에서 시작하도록 도로 뺀다.",
    ),
    // Combinations
    (
        "Adds to `found` every result that starts with `picked` and goes on with items of \
         `later`.",
        "`picked` 뒤에 `later`의 원소를 이어 붙여 만들 수 있는 조합을 모두 `found`에 넣는다.",
    ),
    ("Base case: enough items are picked.", "기저 사례: 필요한 만큼 다 골랐다."),
    (
        "A pick must leave enough later items for the other places.",
        "나머지 자리를 채울 원소가 뒤에 충분히 남아야 한다.",
    ),
    ("Choose: take one of the later items.", "선택: 남은 원소 중 하나를 고른다."),
    (
        "Recurse: only on the items after it, so that no set is met in a second order.",
        "재귀 호출: 그 뒤의 원소 중에서만 고른다. 그래야 순서만 다른 같은 조합이 다시 나오지 \
         않는다.",
    ),
    ("Undo: put the item back.", "되돌리기: 고른 원소를 도로 뺀다."),
    // Boggle
    (
        "The number of ways in which `path` can go on to spell `letters`.",
        "지금까지의 경로 `path`에 이어서 `letters`를 만드는 방법의 수를 반환한다.",
    ),
    ("Base case: every letter has its cell.", "기저 사례: 모든 글자를 찾았다."),
    (
        "A path never stands still, and without reuse it never comes back.",
        "제자리에 머물 수는 없고, 칸을 재사용하지 않는다면 지나온 칸으로 돌아갈 수도 없다.",
    ),
    ("Choose: this cell stands for the next letter.", "선택: 이 칸을 다음 글자로 쓴다."),
    ("Recurse: spell the rest of the word.", "재귀 호출: 단어의 나머지를 찾는다."),
    ("Undo: free the cell for other paths.", "되돌리기: 다른 경로가 쓸 수 있게 이 칸을 뺀다."),
    (
        "The rows to try, out of `size`, or the columns. The first letter may be anywhere, and \
         each later one lies beside the one before.",
        "`size`개의 행(또는 열) 가운데 살펴볼 범위. 첫 글자는 어디에나 올 수 있고, 그다음 \
         글자는 앞 글자와 인접해야 한다.",
    ),
    // Picnic
    (
        "The number of ways to pair everyone who is not yet `paired`. Two people `a` and `b` \
         may pair if `friends[a][b]` is true.",
        "아직 짝이 없는 사람들을 모두 짝짓는 방법의 수를 반환한다. `paired`는 짝이 있는지를, \
         `friends[a][b]`는 `a`와 `b`가 친구인지를 나타낸다.",
    ),
    (
        "Someone has to pair with the first unpaired person. Always starting there finds each \
         pairing once, and not again in every other order of its pairs.",
        "남은 사람 중 번호가 가장 빠른 사람도 누군가와는 짝이 되어야 한다. 항상 이 사람부터 \
         짝을 지으면 순서만 다른 같은 답을 중복으로 세지 않는다.",
    ),
    (
        "Base case: everyone is paired, which is one pairing.",
        "기저 사례: 모두 짝을 찾았으니 한 가지 방법을 찾은 것이다.",
    ),
    ("Choose: pair the two.", "선택: 두 사람을 짝짓는다."),
    (
        "Recurse: count the ways to pair the others.",
        "재귀 호출: 남은 사람들을 짝짓는 방법의 수를 센다.",
    ),
    (
        "Undo: part them, to try the next partner.",
        "되돌리기: 다음 상대를 시도할 수 있게 짝을 푼다.",
    ),
    // Board cover
    (
        "The number of ways to cover the `true` cells of `free` with L-trominoes.",
        "`free`에서 값이 참인 칸을 세 칸짜리 L자 조각으로 모두 덮는 방법의 수를 반환한다.",
    ),
    (
        "Base case: no cell is left, so the pieces placed so far are one tiling.",
        "기저 사례: 빈칸이 없으니 덮는 방법 하나를 찾은 것이다.",
    ),
    (
        "Some piece must cover that cell, and every earlier cell is taken. So it is that \
         piece's first cell, and only the piece's orientation is left to choose.",
        "이 칸은 어떤 조각으로든 덮어야 하고, 그 앞의 칸은 모두 차 있다. 따라서 이 칸이 그 \
         조각의 첫 칸이고, 조각의 방향만 고르면 된다.",
    ),
    ("Choose: put the piece down.", "선택: 조각을 놓는다."),
    ("Recurse: count the ways to cover the rest.", "재귀 호출: 남은 칸을 덮는 방법의 수를 센다."),
    ("Undo: pick the piece up again.", "되돌리기: 조각을 다시 치운다."),
    ("A row and a column.", "행과 열."),
    (
        "How far down and right each cell of a piece lies from its first cell in reading order.",
        "조각의 각 칸이 첫 칸(맨 윗줄의 가장 왼쪽 칸)에서 아래로, 오른쪽으로 얼마나 떨어져 \
         있는지를 나타낸다.",
    ),
    (
        "Each `?` gives up if the cell would lie above or left of the board.",
        "칸이 게임판의 위나 왼쪽으로 벗어나면 `?`에서 바로 반환한다.",
    ),
    // Clocks
    (
        "The fewest presses that bring all `clocks` to position 0, out of `positions`, if any \
         do. Each switch lists the clocks that it turns forward by one position.",
        "눈금이 `positions`개인 시계들 `clocks`를 모두 눈금 0에 맞출 수 있다면, 스위치를 누르는 \
         최소 횟수를 반환한다. 각 스위치는 그것을 누를 때 한 눈금씩 돌아가는 시계들의 목록이다.",
    ),
    (
        "Base case: no switch is left, so the clocks are either right or they stay wrong.",
        "기저 사례: 남은 스위치가 없으니 시계가 모두 맞았는지만 확인한다.",
    ),
    ("Choose: press this switch so many times.", "선택: 이 스위치를 `times`번 누른다."),
    (
        "Recurse: decide the later switches, and keep the best total.",
        "재귀 호출: 남은 스위치를 정하고, 가장 작은 합을 기억한다.",
    ),
    (
        "Undo: press on until the turn is full, which brings the clocks back.",
        "되돌리기: 한 바퀴를 채울 때까지 더 누르면 시계가 원래대로 돌아온다.",
    ),
];

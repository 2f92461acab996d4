//! 게임판 덮기.

use std::ops::RangeInclusive;

use board_cover::{Colouring, Coordinates, ErrorKind, Event, Obstacle, PieceName, WarningKind};
use itertools::Itertools;
use requests::board_cover::lesson::Briefing;
use requests::board_cover::{ErrorKind as Refusal, NoteKind};

use super::grammar::{Particles, instead, quoted};

const NO_TILING: &str = "게임판을 덮을 수 없습니다.";
const HOW_TO_DRAW: &str = "덮을 칸은 `.`, 막힌 칸은 `#` 기호로 적으세요.";

detail_by!(event, error, warning, briefing, note, refusal);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Put { names, cells, .. } => {
            format!("{} {}에 놓는다", piece(names).object(), cells.iter().map(at).join(" "))
        }
        Event::LeaveBare { cell, .. } => format!("{} 칸을 비워 둔다", at(cell)),
        Event::NothingFits { cell, .. } => format!("{} 칸을 덮을 수 있는 조각이 없다", at(cell)),
        Event::PiecesLeftOver => "게임판은 다 찼는데 조각이 남았다".into(),
        Event::Covered => "모든 칸을 덮었다".into(),
        Event::CutOff { pieces, room, best, .. } => format!(
            "{pieces}개를 놓았고 많아야 {room}개를 더 \
             놓으므로 최고 기록 {best}개를 넘지 못한다"
        ),
        Event::Packed { pieces, bare, .. } => {
            format!("조각 {pieces}개를 놓고 {bare}칸을 비웠다. 지금까지의 최고 기록이다")
        }
        _ => return None,
    })
}

/// A piece that was drawn more than once goes by all its names, as in `조각 S/Z`.
pub(super) fn piece(names: &[PieceName]) -> String {
    format!("조각 {}", label(names))
}

/// The names alone, as the picture shows them.
fn label(names: &[PieceName]) -> String {
    let name = |name: &PieceName| {
        if let PieceName::Numbered(number) = name { number.to_string() } else { name.to_string() }
    };
    names.iter().map(name).join("/")
}

fn at(cell: &Coordinates) -> String {
    format!("({cell})")
}

fn reason(obstacle: &Obstacle) -> Option<String> {
    let sized = |sizes: &[usize]| format!("{}칸짜리 조각", sizes.iter().join("칸 또는 "));
    Some(match obstacle {
        Obstacle::FixedArea { area, fixed_area, .. } => {
            format!("덮을 칸은 {area}칸인데 반드시 써야 하는 조각은 모두 {fixed_area}칸입니다.")
        }
        Obstacle::Area { area, sizes, .. } => {
            format!("덮을 칸은 {area}칸인데 {}으로는 이 넓이를 만들 수 없습니다.", sized(sizes))
        }
        Obstacle::RemainingArea { area, sizes, .. } => format!(
            "개수가 정해진 조각을 놓고 나면 {area}칸이 남는데 {}으로는 이 넓이를 만들 수 없습니다.",
            sized(sizes)
        ),
        Obstacle::UnreachableCell { cell, .. } => {
            format!("어떤 조각도 {} 칸에 닿지 않습니다.", at(cell))
        }
        Obstacle::RegionArea { cell, area, .. } => format!(
            "{} 칸이 속한 영역은 {area}칸으로 따로 떨어져 있는데 \
             조각들로는 이 넓이를 만들 수 없습니다.",
            at(cell)
        ),
        Obstacle::Colours { dark, light, .. } => format!(
            "체스판처럼 칠하면 검은 칸은 {dark}개, 흰 칸은 {light}개인데 \
             어느 조각이든 두 색을 같은 수만큼 덮습니다."
        ),
        Obstacle::SuppliedArea { area, .. } => {
            format!(
                "덮을 칸은 {}칸인데 주어진 개수의 조각으로는 이 넓이를 만들 수 없습니다.",
                span(area)
            )
        }
        Obstacle::ColourCount { colouring, needed, covered, .. } => {
            by_colour(colouring, needed, &format!("{}개", span(covered)))?
        }
        Obstacle::ColourRemainder { colouring, needed, remainder, divisor, .. } => {
            by_colour(colouring, needed, &format!("항상 {}", number_with(*remainder, *divisor)))?
        }
        Obstacle::Pocket { cell, .. } => {
            format!("{} 주변의 칸을 모두 덮을 수는 없습니다.", at(cell))
        }
        _ => return None,
    })
}

fn by_colour(
    colouring: &Colouring,
    needed: &RangeInclusive<usize>,
    covered: &str,
) -> Option<String> {
    Some(format!(
        "{}인 칸을 칠해 보면, 칠한 칸 {}개를 덮어야 하는데 \
             조각들이 덮는 칠한 칸의 수는 {covered}입니다.",
        conditions(&colouring.to_string())?,
        span(needed)
    ))
}

/// A colouring tells its rule only as a formula, such as `row + column is 1 modulo 3`.
pub(super) fn conditions(formula: &str) -> Option<String> {
    let condition = |text: &str| {
        let (sum, value) = text.split_once(" is ")?;
        let sum = sum.replace("layer", "층").replace("row", "행").replace("column", "열");
        let sum = if sum.contains(' ') { format!("({sum})") } else { format!("{sum} 번호") };
        Some(match value {
            "even" => format!("{} 짝수", sum.subject()),
            "odd" => format!("{} 홀수", sum.subject()),
            _ => {
                let (remainder, divisor) = value.split_once(" modulo ")?;
                format!("{} {} 나눈 나머지가 {remainder}", sum.object(), divisor.toward())
            }
        })
    };
    let conditions: Option<Vec<_>> = formula.split(" and ").map(condition).collect();
    Some(conditions?.join("이고 "))
}

fn span(numbers: &RangeInclusive<usize>) -> String {
    match numbers.start() == numbers.end() {
        true => numbers.start().to_string(),
        false => format!("{}~{}", numbers.start(), numbers.end()),
    }
}

fn number_with(remainder: usize, divisor: usize) -> String {
    match (remainder, divisor) {
        (0, 2) => "짝수".into(),
        (1, 2) => "홀수".into(),
        (0, _) => format!("{divisor}의 배수"),
        _ => format!("{} 나누면 {} 남는 수", divisor.toward(), remainder.subject()),
    }
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::UnknownBoardSymbol { found, .. } => {
            instead("덮을 칸(`.` 또는 `0`)이나 막힌 칸(`#` 또는 `1`)이", found)
        }
        ErrorKind::UnknownPieceSymbol { found, .. } => instead("`#` 또는 `.` 기호가", found),
        ErrorKind::NoPieces => "조각이 하나도 없습니다. `#`, `.` 기호로 조각을 그리세요.".into(),
        ErrorKind::StrayLine { found, .. } => {
            instead("`#`, `.` 기호로 그린 조각이나, 바로 아래에 그림이 있는 이름이", found)
        }
        ErrorKind::MistypedRow { found, .. } => instead("`#`, `.` 기호로만 된 행이", found),
        ErrorKind::UnclearSupply { found, .. } => {
            instead("이름만 오거나 `T x3`처럼 이름과 개수가", found)
        }
        ErrorKind::BackwardsSupply { found, .. } => {
            format!("{}에서 개수의 범위가 거꾸로입니다. 작은 수를 먼저 적으세요.", quoted(found))
        }
        ErrorKind::NotAPiece { letter, cells, .. } => format!(
            "글자는 미리 놓은 조각을 뜻하는데, {} 표시한 이 {cells}칸과 \
             모양이 같은 조각이 없습니다. ‘조각’을 확인하세요.",
            quoted(letter).toward()
        ),
        ErrorKind::UsedUp { letter, names, .. } => format!(
            "{} 표시한 이 조각까지 놓으면 {} 주어진 개수보다 많아집니다.",
            quoted(letter).toward(),
            piece(names).subject()
        ),
        ErrorKind::EmptyLayer => {
            "`---` 줄은 두 층 사이에 있어야 합니다. 바로 위와 아래에 행을 적으세요.".into()
        }
        ErrorKind::NoSuchPiece { name, known, .. } => format!(
            "이 묶음에는 조각 {} 없습니다. 있는 조각은 {}입니다.",
            name.subject(),
            known.join(", ")
        ),
        ErrorKind::UnevenIndent => {
            "이 행의 칸들은 다른 행과 줄이 맞지 않습니다. 빈칸은 `.` 기호로 그리세요.".into()
        }
        ErrorKind::NameOrCell => {
            "이 글자가 조각의 이름인지 맨 위 칸인지 분명하지 않습니다. `#`, `.` 기호로 그리세요."
                .into()
        }
        ErrorKind::EmptyPiece => "이 조각에는 `#` 기호가 하나도 없습니다.".into(),
        ErrorKind::DisconnectedPiece => "이 조각의 칸들이 변으로 모두 이어져 있지 않습니다. \
             조각과 조각 사이에는 빈 줄을 넣으세요."
            .into(),
        ErrorKind::MixedSupply { earlier, later, .. } => format!(
            "{} {} 같은 조각인데 한쪽에만 개수가 정해져 있습니다.",
            piece(earlier).and(),
            piece(std::slice::from_ref(later)).topic()
        ),
        _ => return None,
    })
}

fn warning(kind: &WarningKind) -> Option<String> {
    match kind {
        WarningKind::BothFree => {
            Some(format!("`.`, `0` 모두 덮을 칸을 뜻하므로 막힌 칸이 없습니다. {HOW_TO_DRAW}"))
        }
        WarningKind::NothingToCover => {
            Some(format!("이 게임판에는 덮을 칸이 없습니다. {HOW_TO_DRAW}"))
        }
        _ => None,
    }
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::CoverBoard => "게임판 덮기: 빈칸을 모두 덮기",
        Briefing::PackBoard => "게임판 덮기: 조각을 가장 많이 놓기",
        Briefing::Piece(names) => &label(names),
        Briefing::FirstFreeCell => "항상 남은 빈칸 중 맨 윗줄의 가장 왼쪽 칸부터 정한다.",
        Briefing::Supply { pieces, copies } => &supply(pieces, copies.as_ref()),
        Briefing::Motions { turning, flipping } => match (turning, flipping) {
            (true, true) => "조각은 돌리거나 뒤집어도 된다.",
            (true, false) => "조각은 돌려도 되지만 뒤집을 수는 없다.",
            (false, true) => "조각은 뒤집어도 되지만 돌릴 수는 없다.",
            (false, false) => "조각은 돌릴 수도 뒤집을 수도 없다.",
        },
        Briefing::TurningInSpace(true) => {
            "조각은 공간에서 돌려도 되지만 거울상으로 바꿀 수는 없다."
        }
        Briefing::TurningInSpace(false) => "조각은 돌릴 수 없다.",
        Briefing::Placed(pieces) => &format!(
            "게임판에 조각 {pieces}개가 미리 놓여 있다. \
             다음은 남은 조각에 대한 규칙이다."
        ),
        Briefing::OptionalCells => "물음표(?) 칸은 덮지 않아도 된다.",
        Briefing::Bound => {
            "어느 칸이든 비워 둘 수 있다. 남은 칸과 남은 조각이 허락하는 만큼 더 놓아도 \
             지금까지의 최고 기록을 넘지 못하면 가지치기한다."
        }
    };
    words.to_owned()
}

fn supply(pieces: &[Vec<PieceName>], copies: Option<&RangeInclusive<usize>>) -> String {
    let names = pieces.iter().map(|names| label(names)).join(", ").topic();
    let each = if pieces.len() > 1 { "각각 " } else { "" };
    let usage = match copies.map(|copies| (*copies.start(), *copies.end())) {
        None => "몇 개든 쓸 수 있다".into(),
        Some((_, 0)) => "남은 것이 없다".into(),
        Some((0, most)) => format!("{each}{most}개까지 쓸 수 있다"),
        Some((least, most)) if least == most => format!("{each}정확히 {most}개 써야 한다"),
        Some((least, most)) => format!("{each}{least}개 이상 {most}개 이하로 써야 한다"),
    };
    format!("조각 {names} {usage}.")
}

fn note(note: &NoteKind) -> Option<String> {
    Some(match note {
        NoteKind::NoTiling(obstacle) => format!("{NO_TILING} {}", reason(obstacle)?),
        NoteKind::NeedsFlipping => {
            format!("조각을 뒤집지 않고는 {NO_TILING} ‘뒤집기 금지’를 끄면 덮을 수 있습니다.")
        }
        NoteKind::AreaOfOneEach => "하나씩 써도 넓이가 꼭 맞지만 조각을 개수 제한 없이 씁니다. \
             한 번씩만 쓰려면 ‘하나씩’을 켜세요."
            .into(),
        NoteKind::SameShape(names) => {
            let names = names.chunks(1).map(label).join(", ");
            format!("조각 {} 모양이 같아서 같은 조각 여러 개로 보았습니다.", names.topic())
        }
        NoteKind::BestPacking(pieces, picture) => format!(
            "지금까지 가장 많이 놓은 것은 조각 {pieces}개입니다. 최대임이 증명되지는 않았습니다.\n{}",
            picture.trim_end()
        ),
    })
}

fn refusal(kind: &Refusal) -> String {
    match kind {
        Refusal::AreaOfOneEach => {
            "조각을 하나씩 쓰면 게임판의 넓이와 꼭 맞는데 개수 제한이 없습니다. \
             한 번씩만 쓰려면 ‘하나씩’을 켜세요."
                .into()
        }
        Refusal::SetAndFile(name) | Refusal::NeitherSetNorFile(name) => {
            format!("{} 고를 수 있는 조각이 아닙니다. 목록에서 고르세요.", quoted(name).topic())
        }
    }
}

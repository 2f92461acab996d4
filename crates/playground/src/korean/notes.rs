//! What is said beside a result.

use clock_sync::Presses;
use itertools::Itertools;
use requests::Note;

use super::grammar::{Particles, quoted, some_of};
use super::{board_cover, picnic};

const NO_PAIRING: &str = "모두를 짝지을 수 없습니다.";
const NO_TILING: &str = "게임판을 덮을 수 없습니다.";

pub(super) fn note(note: &Note) -> Option<String> {
    let people = |names: &[String]| some_of(names.iter().map(quoted), "명");
    Some(match note {
        Note::Input { warning, .. } => super::detail(&warning.kind)?,
        Note::NotProvedShortest => "프레임–스튜어트 알고리즘의 풀이입니다. \
             기둥이 5개 이상일 때는 최단임이 증명되지 않았습니다."
            .into(),
        Note::NotProvedRichest => {
            "찾은 것 중 가장 좋은 게임판입니다. 최적임이 증명되지는 않았습니다.".into()
        }
        Note::BestBoard(board, score) => format!(
            "지금까지 찾은 가장 좋은 게임판은 단어 {}개로 {}점입니다. \
             최적임이 증명되지는 않았습니다.\n{}",
            score.words,
            score.points,
            board.to_line()
        ),
        Note::People { count, ends: [first, last] } => {
            format!("{}부터 {}까지 {count}명을 읽었습니다.", quoted(first), quoted(last))
        }
        Note::LeftOver { people: count, names } => {
            format!(
                "{count}명 {NO_PAIRING} 짝을 가장 많이 짓는 한 방법에서는 {} 남습니다.",
                people(names).subject()
            )
        }
        Note::Strangers(names) => {
            format!("‘지난 짝’에 있는 {} ‘사람’에 없는 이름입니다.", people(names).topic())
        }
        Note::NoUniformDraw => "모든 경우가 똑같은 확률로 나오게 뽑기에는 계산이 너무 많습니다. \
             확률이 고르지 않아도 된다면 다음 주 짝을 뽑아 보세요."
            .into(),
        Note::NoGifts => "짝이 될 수 있는 사람끼리만으로는 모두가 \
             선물을 하나씩 주고받을 수 없습니다."
            .into(),
        Note::NoRounds { amount, obstacle } => {
            let rounds = if *amount == 1 {
                "새로".into()
            } else {
                format!("겹치지 않게 {amount}회")
            };
            format!("{rounds} 짝을 지을 수 없습니다. {}", picnic::obstacle(obstacle)?)
        }
        Note::NoPairing(obstacle) => {
            let is_odd = matches!(obstacle, ::picnic::Obstacle::OddPeople { .. });
            let advice = if is_odd {
                " ‘무작위 짝’과 ‘다음 주 짝’은 ‘홀수일 때’에서 고른 대로 남는 한 명을 처리합니다."
            } else {
                ""
            };
            format!("{NO_PAIRING} {}{advice}", picnic::obstacle(obstacle)?)
        }
        Note::NoTiling(obstacle) => format!("{NO_TILING} {}", board_cover::obstacle(obstacle)?),
        Note::NeedsFlipping => {
            format!("조각을 뒤집지 않고는 {NO_TILING} ‘뒤집기 금지’를 끄면 덮을 수 있습니다.")
        }
        Note::AreaOfOneEach => "하나씩 써도 넓이가 꼭 맞지만 조각을 개수 제한 없이 씁니다. \
             한 번씩만 쓰려면 ‘조각 개수’를 ‘하나씩’으로 바꾸세요."
            .into(),
        Note::SameShape(names) => {
            let names = names.chunks(1).map(board_cover::label).join(", ");
            format!("조각 {} 모양이 같아서 같은 조각 여러 개로 보았습니다.", names.topic())
        }
        Note::BestPacking(best) => format!(
            "지금까지 가장 많이 놓은 것은 조각 {}개입니다. 최대임이 증명되지는 않았습니다.\n{}",
            best.pieces(),
            best.to_string().trim_end()
        ),
        Note::NoPresses(certificate) => {
            format!("해가 없습니다. {}", super::clock_sync::reason(certificate.reason())?)
        }
        Note::BestPresses { presses, columns } => format!(
            "해는 있습니다. 지금까지 찾은 가장 좋은 해는 {}회 누릅니다. \
             최소임이 증명되지는 않았습니다.\n{}",
            presses.total(),
            in_rows(presses, *columns)
        ),
    })
}

/// How often each switch is pressed: on one line, or for lights as their grid.
fn in_rows(presses: &Presses, columns: Option<usize>) -> String {
    let rows = presses.per_switch().chunks(columns.unwrap_or(usize::MAX));
    rows.map(|row| row.iter().join(" ")).join("\n")
}

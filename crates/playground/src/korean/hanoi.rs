//! 하노이의 탑.

use hanoi::{ErrorKind, Event, Position, Purpose};
use itertools::Itertools;
use requests::hanoi::NoteKind;
use requests::hanoi::lesson::Briefing;

use super::grammar::{Particles, quoted};

detail_by!(event, error, briefing, note);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Call { disks, from, to, purpose, .. } => {
            let verb = match purpose {
                Purpose::Aside => "치워 둔다",
                Purpose::BackOnTop => "다시 올린다",
                Purpose::Across => "옮긴다",
                _ => return None,
            };
            format!("원판 {disks}개를 기둥 {from}에서 기둥 {} {verb}", to.toward())
        }
        Event::Move { disk, from, to, .. } => {
            format!("{disk}번 원판이 기둥 {from}에서 기둥 {} 간다", to.toward())
        }
        Event::Solved => "모든 원판이 목표 자리에 놓였다".into(),
        Event::Reach { position, is_from_goal, moves, .. } => {
            let end = if *is_from_goal { "목표" } else { "처음" };
            match moves {
                0 => format!("{end} 배치는 {position}이다"),
                _ => format!("{end}에서 {moves}회 옮겨 배치 {position}에 이른다"),
            }
        }
        Event::Meet { position, moves, .. } => {
            format!("양쪽 탐색이 배치 {position}에서 만난다. 이동은 모두 {moves}회이다")
        }
        _ => return None,
    })
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::WrongPegCount { pegs, .. } => {
            format!("기둥은 3개 이상 9개 이하여야 하는데 {pegs}개입니다.")
        }
        ErrorKind::RuleNeedsThreePegs { pegs, .. } => format!(
            "이웃한 기둥으로만, 또는 한 방향으로만 옮기는 규칙은 기둥이 3개일 때만 쓸 수 있는데 \
             지금은 {pegs}개입니다. ‘기둥 수’나 ‘규칙’을 바꾸세요."
        ),
        ErrorKind::NoSuchPeg { peg, .. } => {
            format!("기둥 {} 없습니다. 기둥 번호는 1부터 시작합니다.", peg.topic())
        }
        ErrorKind::TooFewPegs { peg, pegs, .. } => format!(
            "기둥은 {pegs}개뿐인데 기둥 {peg}에 놓인 원판이 있습니다. \
             ‘기둥 수’를 늘리거나 ‘처음’과 ‘목표’를 고치세요."
        ),
        ErrorKind::DifferentDisks { start, goal, .. } => {
            format!("원판이 ‘처음’에는 {start}개, ‘목표’에는 {goal}개로 서로 다릅니다.")
        }
        ErrorKind::NotADigit { found, .. } => {
            format!(
                "원판의 배치는 기둥 번호로만 적습니다. {} 쓸 수 없습니다.",
                quoted(found).topic()
            )
        }
        ErrorKind::WrongDigitCount { disks, digits, .. } => format!(
            "원판은 {disks}개인데 기둥 번호가 {digits}개입니다. \
             원판마다 하나씩 적거나, 모두 같은 기둥에 있다면 하나만 적으세요."
        ),
        ErrorKind::UnknownRule | ErrorKind::NotAPuzzle => return None,
        _ => return None,
    })
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::MoveDisks(disks) => &format!("하노이의 탑: 원판 {disks}개 옮기기"),
        Briefing::SearchPositions(disks) => {
            &format!("하노이의 탑: 너비 우선 탐색으로 원판 {disks}개 옮기기")
        }
        Briefing::Pegs(pegs) => &format!(
            "기둥은 {pegs}개이다. 원판은 한 번에 하나씩 옮기며, \
             자기보다 작은 원판 위에는 놓을 수 없다."
        ),
        Briefing::AdjacentPegs => "원판은 바로 옆 기둥으로만 옮길 수 있다.",
        Briefing::CyclicPegs => "원판은 기둥 1에서 2로, 2에서 3으로, 3에서 1로만 옮길 수 있다.",
        Briefing::Journey { start, goal } => &format!(
            "처음에는 원판이 {}에 있고, 마지막에는 {}에 있어야 한다.",
            on_pegs(start),
            on_pegs(goal)
        ),
        Briefing::BothEnds => {
            "처음과 목표 양쪽에서 한 수씩 탐색을 넓힌다. \
             배치가 적은 쪽을 먼저 넓히고, 양쪽이 만나면 멈춘다. \
             배치는 작은 원판부터 차례로 기둥 번호를 적어 나타낸다."
        }
    };
    words.to_owned()
}

fn on_pegs(position: &Position) -> String {
    match position.pegs().iter().all_equal_value() {
        Ok(peg) => format!("모두 기둥 {peg}"),
        Err(_) => format!("작은 것부터 차례로 기둥 {}", position.pegs().iter().join(", ")),
    }
}

fn note(NoteKind::NotProvedShortest: &NoteKind) -> String {
    "프레임–스튜어트 알고리즘의 풀이입니다. 기둥이 5개 이상일 때는 최단임이 증명되지 않았습니다."
        .into()
}

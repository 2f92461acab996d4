//! 시계 맞추기, and its lights.

use clock_sync::{ErrorKind, Event, Reason, WarningKind};
use itertools::Itertools;
use requests::clock_sync::NoteKind;
use requests::clock_sync::lesson::Briefing;

use super::grammar::{Particles, cell, instead, quoted, some_of};

const HOW_TO_DRAW: &str = "켜진 전등은 `O`, 꺼진 전등은 `.` 기호로 적으세요.";

detail_by!(event, error, warning, briefing, note);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Press { switch, times: 0, .. } => format!("{switch}번 스위치를 누르지 않는다"),
        Event::Press { switch, times, .. } => format!("{switch}번 스위치를 {times}회 누른다"),
        Event::OneClockWrong { clock, goal, .. } => {
            format!("남은 스위치가 없는데 {clock}번 시계가 {} 가리키지 않는다", goal.object())
        }
        Event::ClocksWrong { count, goal, .. } => {
            format!("남은 스위치가 없는데 시계 {count}개가 {} 가리키지 않는다", goal.object())
        }
        Event::Solved { presses, .. } => {
            format!("{}, 모두 {}회", presses.per_switch().iter().join(" "), presses.total())
        }
        Event::PressLight { cell: light @ (0, _), .. } => format!("{} 칸을 누른다", cell(light)),
        Event::PressLight { cell: (row, column), .. } => {
            format!(
                "{} 칸을 눌러 {}의 전등을 끈다",
                cell(&(*row, *column)),
                cell(&(row - 1, *column))
            )
        }
        Event::LeaveLight { cell: light, .. } => format!("{} 칸을 누르지 않는다", cell(light)),
        Event::LightsLeft { count, .. } => {
            format!("남은 칸이 없는데 마지막 행에 전등 {count}개가 켜져 있다")
        }
        Event::LightsOut { presses, .. } => format!("{presses}회 눌러 전등을 모두 껐다"),
        _ => return None,
    })
}

fn reason(reason: &Reason) -> Option<String> {
    Some(match reason {
        Reason::Unwired { clock, shows, .. } => {
            format!("{} 가리키는 {clock}번 시계에 연결된 스위치가 없습니다.", shows.object())
        }
        Reason::TurnTogether { clocks: [one, other], show, .. } => format!(
            "{one}번 시계와 {other}번 시계는 항상 함께 도는데 각각 {} {} 가리키고 있습니다.",
            show[0].and(),
            show[1].object()
        ),
        Reason::WeightedSum { clocks, weights, modulus, turns, .. } => format!(
            "시계 {}에 차례로 가중치 {} 주고 돌아간 눈금 수를 더하면, 어느 스위치를 눌러도 그 합은 \
             {modulus}의 배수입니다. 그런데 시계를 맞추려면 \
             그 합을 {} 나눈 나머지가 {} 되어야 합니다.",
            some_of(clocks, "개"),
            some_of(weights, "개").object(),
            modulus.toward(),
            turns.subject()
        ),
        Reason::OddLights { cells, on, .. } => format!(
            "어디를 눌러도 전등 {} 가운데 짝수 개가 바뀌는데, \
             그중 켜진 전등은 {on}개로 홀수입니다.",
            some_of(cells.iter().map(cell), "개")
        ),
        _ => return None,
    })
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::TooFewPositions { positions, .. } => {
            format!("‘눈금 수’는 2 이상이어야 하는데 {positions}입니다.")
        }
        ErrorKind::NoClocks => "시계가 하나도 없습니다.".into(),
        ErrorKind::EmptyCell => {
            "이 칸이 비어 있어서 뒤의 시계가 모두 한 자리씩 밀립니다. 칸을 채우세요.".into()
        }
        ErrorKind::NotAnHour { found, .. } => instead("3, 6, 9, 12 중 하나가", found),
        ErrorKind::NotOnDial { highest, found, .. } => {
            instead(&format!("0부터 {highest}까지의 수가"), found)
        }
        ErrorKind::NoSuchPosition { position, .. } => {
            format!("시계에 눈금 {} 없습니다.", position.topic())
        }
        ErrorKind::WrongClockCount { given, wired, .. } => {
            format!("‘배선’은 시계 {wired}개에 맞춘 것인데 ‘시계’에는 {given}개가 있습니다.")
        }
        ErrorKind::NoSwitches => "‘배선’에 스위치가 하나도 없습니다.".into(),
        ErrorKind::NotAClock { found, .. } => instead("시계 번호가", found),
        ErrorKind::NoSuchClock { clock, clocks, .. } => {
            format!("{clock}번 시계는 없습니다. 시계는 {clocks}개이고 번호는 0부터 시작합니다.")
        }
        ErrorKind::RepeatedClock { clock, .. } => {
            format!("한 스위치에 {clock}번 시계가 두 번 적혀 있습니다.")
        }
        ErrorKind::NotALight { found, .. } => {
            instead("켜진 전등(`O`, `1`, `x`)이나 꺼진 전등(`#`, `.`, `0`, `-`)이", found)
        }
        ErrorKind::ClashingSigns { signs, .. } => {
            format!(
                "{} 함께 쓰여서 어느 전등이 켜져 있는지 알 수 없습니다. {HOW_TO_DRAW}",
                both(signs).subject()
            )
        }
        ErrorKind::BothOff { signs, .. } => format!(
            "{} 모두 꺼진 전등을 뜻하는데, 하나는 켜진 전등으로 적은 것 같습니다. {HOW_TO_DRAW}",
            both(signs).topic()
        ),
        _ => return None,
    })
}

fn warning(kind: &WarningKind) -> Option<String> {
    Some(match kind {
        WarningKind::NoneOn => {
            format!(
                "`#` 기호는 꺼진 전등을 뜻하는데, 켜진 전등으로 적은 것일 수도 있습니다. {HOW_TO_DRAW}"
            )
        }
        WarningKind::SwitchNumbers => {
            "각 줄의 첫 수가 시계 번호인지 스위치 번호인지 분명하지 않습니다. \
             스위치 번호 뒤에는 쌍점을 적으세요."
                .into()
        }
        WarningKind::BothOn { signs, .. } => {
            format!(
                "{} 모두 켜진 전등을 뜻하는데, 하나는 꺼진 전등으로 적은 것 같습니다. {HOW_TO_DRAW}",
                both(signs).topic()
            )
        }
        _ => return None,
    })
}

fn both([one, other]: &[String; 2]) -> String {
    format!("{}, {} 두 기호", quoted(one), quoted(other))
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::TurnClocksTo(goal) => &format!("시계 맞추기: 모든 시계를 {goal}에 맞추기"),
        Briefing::PutOutLights => "불 끄기: 전등을 모두 끄기",
        Briefing::Hours => {
            "스위치를 누르면 연결된 시계가 모두 3시간씩 앞으로 간다. \
             모든 시계를 12시에 맞춰야 한다."
        }
        Briefing::Numbers(highest) => &format!(
            "스위치를 누르면 연결된 시계가 모두 한 눈금씩 돌고, {highest} 다음은 다시 0이다. \
             모든 시계를 0에 맞춰야 한다."
        ),
        Briefing::MostPresses(most) => &format!(
            "스위치를 {}회 누르면 한 바퀴 돌아 제자리이므로 {most}회까지만 눌러 본다. \
             누른 횟수의 합이 가장 작은 해가 최적해이다.",
            most + 1
        ),
        Briefing::Cross => {
            "전등을 누르면 그 전등과 상하좌우 전등의 상태가 바뀐다. \
             가장 적게 눌러 모두 꺼야 한다."
        }
        Briefing::Chasing => {
            "마음대로 고를 수 있는 것은 첫 행뿐이다. \
             둘째 행부터는 바로 위의 전등이 켜져 있을 때만, \
             그리고 그때는 반드시 누른다. 나중에는 그 전등을 끌 방법이 없기 때문이다."
        }
    };
    words.to_owned()
}

fn note(note: &NoteKind) -> Option<String> {
    Some(match note {
        NoteKind::NoPresses(certificate) => {
            format!("해가 없습니다. {}", reason(certificate.reason())?)
        }
        NoteKind::BestPresses(total, presses) => format!(
            "해는 있습니다. 지금까지 찾은 가장 좋은 해는 {total}회 누릅니다. \
             최소임이 증명되지는 않았습니다.\n{presses}"
        ),
    })
}

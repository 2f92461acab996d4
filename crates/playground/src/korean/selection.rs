//! 순열과 조합.

use requests::selection::lesson::Briefing;
use requests::selection::{ErrorKind as Refusal, Sums};
use selections::{ErrorKind, Event, Reason};

use super::grammar::{Particles, quoted};

detail_by!(event, error, briefing, refusal);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Put { item, place, .. } => format!("{place}번 자리에 {} 놓는다", item.object()),
        Event::Refused { prefix, reason, .. } => {
            let outcome = match reason {
                Reason::KeepsOldPlace => "제자리에 놓이는 원소가 반드시 생긴다",
                Reason::CannotReachSum => "합을 맞출 수 없다",
                _ => return None,
            };
            match prefix.is_empty() {
                true => format!("어떻게 뽑아도 {outcome}"),
                false => format!("{} 시작하면 {outcome}", prefix.toward()),
            }
        }
        Event::NothingFits => "이 자리에 놓을 수 있는 원소가 없다".into(),
        Event::Found { result, .. } => result.clone(),
        _ => return None,
    })
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::MissingAmount => "몇 개를 뽑을지 ‘뽑는 개수’에 적으세요.".into(),
        ErrorKind::BadAmount { found, .. } => {
            format!(
                "뽑는 개수는 0 이상의 정수여야 하는데 {} 적혀 있습니다.",
                quoted(found).subject()
            )
        }
        ErrorKind::BadItem { found, position, .. } => {
            format!("{position}번 원소 {} 읽을 수 없습니다.", quoted(found).object())
        }
        ErrorKind::TooManyItems { most, .. } => format!("원소는 {most}개까지만 쓸 수 있습니다."),
        _ => return None,
    })
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::Select { ordered, fewest, most, items } => {
            let up_to = if fewest < most { format!("~{most}") } else { String::new() };
            &match ordered {
                true => format!("순열: {items}개 중 {fewest}{up_to}개를 뽑아 나열하기"),
                false => format!("조합: {items}개 중 {fewest}{up_to}개 뽑기"),
            }
        }
        Briefing::OrderMatters => "같은 원소라도 순서가 다르면 다른 경우로 센다.",
        Briefing::AnyOrder => "순서를 따지지 않으므로, 이미 지나온 원소로 되돌아가 뽑지 않는다.",
        Briefing::Repeat => "한 원소를 여러 번 뽑아도 된다.",
        Briefing::NoRepeat => "각 원소는 한 번까지만 뽑을 수 있다.",
        Briefing::Distinct => "값이 같은 원소는 구별하지 않으므로 같은 결과가 두 번 나오지 않는다.",
        Briefing::Derangements => {
            "어느 자리에도 원래 있던 원소가 올 수 없다. 이런 순열을 교란순열이라 한다."
        }
        Briefing::Sum(sums) => &sum(sums),
    };
    words.to_owned()
}

fn sum(sums: &Sums) -> String {
    let wanted = match (sums.least, sums.most) {
        (Some(least), Some(most)) if least == most => format!("{} 되어야", least.subject()),
        (Some(least), Some(most)) => format!("{least} 이상 {most} 이하여야"),
        (Some(least), None) => format!("{least} 이상이어야"),
        (None, Some(most)) => format!("{most} 이하여야"),
        (None, None) => return "뽑은 원소의 합은 얼마여도 된다.".into(),
    };
    format!("뽑은 원소의 합이 {wanted} 한다.")
}

fn refusal(kind: &Refusal) -> String {
    match kind {
        Refusal::BackwardsRange { first, last } => {
            super::faults::backwards(&first.to_string(), &last.to_string())
        }
        Refusal::NoItems => "원소가 하나도 없습니다.".into(),
        Refusal::OneItem { item } => format!(
            "{} 원소 하나인지 여러 개인지 분명하지 않습니다. 원소 사이를 띄우거나 1..5처럼 범위로 적으세요.",
            quoted(item).subject()
        ),
        Refusal::CommasInItem { item } => format!(
            "{}의 쉼표가 원소의 일부인지 원소를 나누는 것인지 분명하지 않습니다. \
             공백으로 나누거나 한 줄에 하나씩 적으세요.",
            quoted(item)
        ),
        Refusal::SeveralColumns => {
            "표의 어느 열이 원소인지 분명하지 않습니다. 그 열만 붙여넣으세요.".into()
        }
        Refusal::MissingCell => "이 행에는 이름이나 금액이 빠져 있습니다.".into(),
        Refusal::MayBeTitle => {
            "이 줄이 원소인지 제목인지 분명하지 않습니다. 제목이라면 지우세요.".into()
        }
        Refusal::LongAmount { item, places } => format!(
            "수는 18자리까지 쓸 수 있는데 {} 소수점 아래 {places}자리까지 적으면 이를 넘습니다.",
            quoted(item).topic()
        ),
        Refusal::RepeatWithoutSize => {
            "중복을 허용하면 얼마든지 많이 뽑을 수 있습니다. ‘뽑는 개수’를 적으세요.".into()
        }
        Refusal::NotAResult { result } => {
            format!("{} 결과 목록에 없습니다.", quoted(result).topic())
        }
        Refusal::TooManyReadings { .. } => "이 결과를 원소로 나누는 방법이 너무 많습니다.".into(),
    }
}

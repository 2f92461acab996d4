//! What can be wrong with a job or a request, apart from what the problems' readers see.

use backtracking_core::Detail;
use itertools::Itertools;
use requests::ErrorKind;
use requests::values::ValueError;

use super::grammar::{Particles, quoted};
use crate::Fault;

pub(super) fn detail(detail: &Detail) -> Option<String> {
    detail.get().map(request_error).or_else(|| detail.get().map(fault))
}

pub(crate) fn fault(fault: &Fault) -> String {
    match fault {
        Fault::BadJob { part } => {
            format!("요청을 읽을 수 없습니다. {} 항목이 없거나 잘못되었습니다.", quoted(part))
        }
        Fault::Empty => "입력란이 비어 있습니다. 내용을 채우세요.".into(),
        Fault::LongField { most } => {
            format!("입력이 너무 깁니다. {most}바이트까지 쓸 수 있습니다.")
        }
        Fault::ControlCharacter => "여기에 보이지 않는 제어 문자가 있습니다. 지우세요.".into(),
        Fault::Value(error) => value_error(error),
        Fault::OutOfRange { least, most } => format!("{least} 이상 {most} 이하의 정수를 적으세요."),
        Fault::NotAChoice { choices } => {
            format!("{} 중 하나여야 합니다.", choices.iter().map(quoted).join(", "))
        }
        Fault::OpenQuote => {
            "따옴표가 닫히지 않았습니다. 따옴표를 닫거나 원소를 한 줄에 하나씩 적으세요.".into()
        }
        Fault::RepeatWithoutSize => {
            "중복을 허용하면 얼마든지 많이 뽑을 수 있습니다. ‘뽑는 개수’를 적으세요.".into()
        }
        Fault::TwoSupplies => {
            "‘조각 개수’는 ‘하나씩’과 ‘하나 이하’ 중 하나만 고를 수 있습니다.".into()
        }
        Fault::LongAnswer { most } => {
            format!(
                "답의 한 줄이 {most}자를 넘어 이 페이지에 보일 수 없습니다. \
             명령줄에서 실행하면 볼 수 있습니다."
            )
        }
    }
}

fn value_error(error: &ValueError) -> String {
    match error {
        ValueError::NotANumber => "0 이상의 정수를 적으세요.".into(),
        ValueError::NotASize => "0 이상의 정수나 1..3 같은 범위를 적으세요.".into(),
        ValueError::NotASum => "99.95 같은 수나 100..170 같은 범위를 적으세요.".into(),
        ValueError::TooManyDots => "범위는 1..3처럼 점 두 개로 적으세요.".into(),
        ValueError::BackwardsRange { first, last } => backwards(first, last),
    }
}

fn request_error(kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::PastTheEnd { moves } => {
            format!("풀이의 끝을 지났습니다. 이동은 모두 {moves}회입니다.")
        }
        ErrorKind::BackwardsRange { first, last } => {
            backwards(&first.to_string(), &last.to_string())
        }
        ErrorKind::NoItems => "원소가 하나도 없습니다.".into(),
        ErrorKind::OneItem { item } => format!(
            "{} 원소 하나인지 여러 개인지 분명하지 않습니다. 원소 사이를 띄우거나 1..5처럼 범위로 적으세요.",
            quoted(item).subject()
        ),
        ErrorKind::CommasInItem { item } => format!(
            "{}의 쉼표가 원소의 일부인지 원소를 나누는 것인지 분명하지 않습니다. \
             공백으로 나누거나 한 줄에 하나씩 적으세요.",
            quoted(item)
        ),
        ErrorKind::SeveralColumns => {
            "표의 어느 열이 원소인지 분명하지 않습니다. 그 열만 붙여넣으세요.".into()
        }
        ErrorKind::MissingCell => "이 행에는 이름이나 금액이 빠져 있습니다.".into(),
        ErrorKind::MayBeTitle => {
            "이 줄이 원소인지 제목인지 분명하지 않습니다. 제목이라면 지우세요.".into()
        }
        ErrorKind::AreaOfOneEach => {
            "조각을 하나씩 쓰면 게임판의 넓이와 꼭 맞는데 개수 제한이 없습니다. \
             한 번씩만 쓰려면 ‘조각 개수’를 ‘하나씩’으로 바꾸세요."
                .into()
        }
        ErrorKind::LongAmount { item, places } => format!(
            "수는 18자리까지 쓸 수 있는데 {} 소수점 아래 {places}자리까지 적으면 이를 넘습니다.",
            quoted(item).topic()
        ),
        ErrorKind::NoWeights => "가중치는 짝의 목록에만 붙일 수 있습니다.".into(),
        ErrorKind::WeightedTrio => {
            "세 명인 조에는 가중치가 없습니다. 가중치를 쓸 때는 한 명이 쉬어야 합니다.".into()
        }
        ErrorKind::NoRanks => "교란순열이나 합이 정해진 조합에는 순번을 매길 수 없습니다.".into(),
        ErrorKind::NotAResult { result } => {
            format!("{} 결과 목록에 없습니다.", quoted(result).topic())
        }
        ErrorKind::TooManyReadings { .. } => "이 결과를 원소로 나누는 방법이 너무 많습니다.".into(),
    }
}

fn backwards(first: &str, last: &str) -> String {
    format!("범위가 거꾸로입니다. {} 적으세요.", format!("{last}..{first}").toward())
}

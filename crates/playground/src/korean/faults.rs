//! What can be wrong with a job or a field, apart from what the problems' readers see.

use itertools::Itertools;
use requests::values::ValueError;

use super::grammar::{Particles, quoted};
use crate::Fault;

detail_by!(fault, super::limits::limit);

fn fault(fault: &Fault) -> String {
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
        Fault::NotAChoice { choices } => {
            format!("{} 중 하나여야 합니다.", choices.split(", ").map(quoted).join(", "))
        }
        Fault::OpenQuote => {
            "따옴표가 닫히지 않았습니다. 따옴표를 닫거나 원소를 한 줄에 하나씩 적으세요.".into()
        }
        Fault::Conflict => "함께 쓸 수 없는 설정이 있습니다. 하나만 남기세요.".into(),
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
        ValueError::OutOfRange(least, most) => {
            format!("{least} 이상 {most} 이하의 정수를 적으세요.")
        }
        ValueError::NoColumns => "열을 하나 이상 적으세요.".into(),
        ValueError::OpenQuote => "따옴표가 닫히지 않았습니다.".into(),
        ValueError::NotASize => "0 이상의 정수나 1..3 같은 범위를 적으세요.".into(),
        ValueError::NotASum => "99.95 같은 수나 100..170 같은 범위를 적으세요.".into(),
        ValueError::TooManyDots => "범위는 1..3처럼 점 두 개로 적으세요.".into(),
        ValueError::BackwardsRange { first, last } => backwards(first, last),
    }
}

pub(super) fn backwards(first: &str, last: &str) -> String {
    format!("범위가 거꾸로입니다. {} 적으세요.", format!("{last}..{first}").toward())
}

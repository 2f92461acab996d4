//! The limits of time, memory and size.

use backtracking_core::LimitError;

use super::grammar::Particles;

pub(super) fn limit(limit: &LimitError) -> Option<String> {
    Some(match limit {
        LimitError::Time => "제한 시간을 넘었습니다. 입력을 줄이거나, \
             시간 제한이 없는 명령줄에서 실행하세요."
            .into(),
        LimitError::Memory => "메모리 한도를 넘었습니다. 입력을 줄이거나, \
             메모리를 더 쓸 수 있는 명령줄에서 실행하세요."
            .into(),
        LimitError::Size { what, most, .. } => {
            let (_, noun, counter) = SIZES.iter().find(|(english, ..)| english == what)?;
            format!("크기 제한을 넘었습니다. {} 최대 {most}{counter}입니다.", noun.topic())
        }
        LimitError::Cancelled => "계산을 멈췄습니다.".into(),
        _ => return None,
    })
}

/// What a size limit names, its Korean noun, and the word that counts it.
pub(super) const SIZES: &[(&str, &str, &str)] = &[
    ("bytes in a dictionary", "사전의 크기", "바이트"),
    ("bytes in a table", "표의 크기", "바이트"),
    ("cells", "칸", "개"),
    ("cells for the words to lie on", "단어를 놓을 칸", "개"),
    ("cells in a piece", "조각 하나의 크기", "칸"),
    ("cells to explain a board on", "만드는 과정을 보일 게임판", "칸"),
    ("clocks", "시계", "개"),
    ("copies of a piece", "같은 조각", "개"),
    ("dice", "주사위", "개"),
    ("digits in a weight", "가중치", "자리"),
    ("digits in the end of a range", "범위의 양 끝 수", "자리"),
    ("digits in the weights", "가중치", "자리"),
    ("disks", "원판", "개"),
    ("free presses (kernel bits) for a proved minimum", "최소임을 증명할 수 있는 자유 변수", "개"),
    ("friendships", "친구 관계", "쌍"),
    ("items", "원소", "개"),
    ("items in a result", "한 번에 뽑는 원소", "개"),
    ("letters in a dictionary", "사전 전체의 글자", "자"),
    ("letters in a word", "단어의 길이", "자"),
    ("letters in the words for one board", "한 게임판에 넣을 단어의 글자", "자"),
    ("letters on a tile", "한 칸의 글자", "자"),
    ("pairs in a history", "지난 짝", "쌍"),
    ("people", "사람", "명"),
    ("people on the frontier of a count", "경우의 수를 세면서 한꺼번에 기억할 사람", "명"),
    ("pieces", "조각", "가지"),
    ("positions (pegs to the power of disks) in a search", "탐색할 원판의 배치", "가지"),
    ("positions on a dial", "시계의 눈금", "개"),
    ("possible pairs, where so many are ruled out", "제외할 짝이 이렇게 많을 때 가능한 짝", "쌍"),
    ("states in a count by exceptions", "제외할 짝을 따져 경우의 수를 셀 때의 상태", "개"),
    ("steps expected in a uniform draw", "고른 확률로 뽑는 데 드는 예상 계산량", "단계"),
    ("switches", "스위치", "개"),
    ("things in a picture", "그림에 그릴 대상", "개"),
    ("vertices", "정점", "개"),
    ("vertices on the frontier of a count", "경우의 수를 세면서 한꺼번에 기억할 정점", "개"),
    ("visit to each state on one path", "한 경로에서 같은 상태를 지나는 횟수", "번"),
];

//! 보글 게임.

use boggle::{ErrorKind, Event, LayoutKind, WarningKind};
use itertools::Itertools;
use requests::boggle::lesson::Briefing;

use super::grammar::{self, Particles, quoted};

detail_by!(event, error, warning, layout, briefing, refusal);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Start { cell, tile, .. } => format!("{}의 {tile}에서 시작한다", grammar::cell(cell)),
        Event::GoOn { cell, tile, .. } => {
            format!("{}의 {} 간다", grammar::cell(cell), tile.toward())
        }
        Event::NoStart => "단어를 시작할 수 있는 칸이 없다".into(),
        Event::Stuck { cell, wanted, turkic, reuse, .. } => {
            let wanted = if *turkic && *wanted == 'i' { 'İ' } else { *wanted };
            let unused = if *reuse { "" } else { "아직 쓰지 않은 " };
            format!(
                "{} 주변에 {unused}{} 없다",
                grammar::cell(cell),
                wanted.to_uppercase().subject()
            )
        }
        Event::Misfit { cell, tile, .. } => {
            format!("맞는 칸이 없다. {}의 {} 쪼개어 쓸 수 없다", grammar::cell(cell), tile.topic())
        }
        Event::Spelled { path, .. } => path.iter().map(grammar::cell).join(" "),
        // The page makes no boards.
        Event::Place { .. } | Event::NoPlace { .. } | Event::Crowded { .. } | Event::AllPlaced => {
            return None;
        }
        _ => return None,
    })
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::EmptyWord => "‘단어’가 비어 있습니다.".into(),
        ErrorKind::NotATile { found, .. } => {
            format!("칸에는 글자, `.`, `?`만 올 수 있는데 {} 있습니다.", quoted(found).subject())
        }
        ErrorKind::TitleRow => {
            "이 줄은 게임판의 행이 아니라 제목으로 보입니다. 이 줄을 지우세요.".into()
        }
        ErrorKind::NotSquare { tiles, .. } => {
            format!("{tiles}칸으로는 정사각형을 만들 수 없습니다. 행과 행 사이에 `/`를 넣으세요.")
        }
        ErrorKind::WrongNumberOfDice { dice, rows, columns, .. } => format!(
            "{rows}×{columns} 게임판에는 주사위가 {}개 필요한데 {dice}개가 있습니다.",
            rows * columns
        ),
        ErrorKind::LongTileInOneColumn => {
            "열이 하나뿐인 게임판에는 여러 글자로 된 칸을 적을 수 없습니다. 한 행으로 바꾸세요."
                .into()
        }
        ErrorKind::NotWordInBoard { .. } | ErrorKind::NoDice | ErrorKind::NotAllLetters { .. } => {
            return None;
        }
        ErrorKind::NoLetters => "‘사전’에 게임판에 놓을 만한 글자가 없습니다.".into(),
        ErrorKind::NoWords => "‘사전’에 단어가 하나도 없습니다.".into(),
        ErrorKind::SeveralWords { found, .. } => {
            format!("한 줄에 단어를 하나씩 적어야 하는데 {} 있습니다.", quoted(found).subject())
        }
        _ => return None,
    })
}

fn warning(kind: &WarningKind) -> Option<String> {
    Some(match kind {
        WarningKind::LinesLeftOut { more, .. } => {
            format!("단어가 둘 이상인 줄은 뺐습니다. 이 줄을 포함해 모두 {}줄입니다.", more + 1)
        }
        WarningKind::NotALetter { tile, sign, more, .. } => {
            let others = match more {
                0 => String::new(),
                _ => format!(" 이런 칸이 {more}개 더 있습니다."),
            };
            let (tile, sign) = (quoted(tile), quoted(sign).subject());
            format!("{tile} 칸은 {sign} 들어간 단어가 아니면 쓰이지 않습니다.{others}")
        }
        WarningKind::TurkicLetter => {
            "İ와 ı가 튀르키예어 규칙을 따르는지, I, i와는 다른 글자인지 분명하지 않습니다.".into()
        }
        WarningKind::StemsOnly => {
            "Hunspell 사전에는 어간만 있어서 복수형 등이 빠집니다. 온전한 단어 목록을 쓰세요."
                .into()
        }
        WarningKind::Annotated => {
            "각 줄에서 단어만 읽고, 옆에 적힌 숫자나 뜻풀이는 뺐습니다.".into()
        }
        WarningKind::FirstWordsOnly => {
            "각 줄의 첫 단어만 읽었습니다. 나머지는 뜻풀이로 보입니다.".into()
        }
        WarningKind::NamesLeftOut => "이처럼 대문자가 든 항목은 고유 명사로 보고 뺐습니다.".into(),
        WarningKind::SeveralWords => {
            "단어 하나인지 여러 개인지 분명하지 않습니다. 단어를 하나씩 적으세요.".into()
        }
        WarningKind::ForeignBoard => {
            "이 게임판의 글자가 들어간 단어가 하나도 없습니다. ‘사전’에 그 언어의 단어를 넣으세요."
                .into()
        }
        WarningKind::Header => "이 줄은 머리글로 보고 건너뛰었습니다.".into(),
        _ => return None,
    })
}

fn layout(kind: &LayoutKind) -> Option<String> {
    Some(match kind {
        LayoutKind::Square { side, .. } => {
            let tiles = side * side;
            let size_line = quoted(format!("1 {tiles}")).object();
            format!(
                "이 {tiles}칸을 {side}×{side} 게임판으로 읽었습니다. \
                 한 행으로 두려면 첫 줄에 {size_line} 적으세요."
            )
        }
        LayoutKind::OneRow { tiles, .. } => {
            format!("이 {tiles}칸이 한 행인지 정사각형인지 분명하지 않습니다. 행의 끝마다 `/`를 넣으세요.")
        }
        LayoutKind::WordsAsRows { rows, .. } => {
            format!("띄어 쓴 {rows}개의 묶음을 각각 한 행으로 읽었습니다.")
        }
        LayoutKind::WordsAsTiles => {
            "띄어 쓴 묶음이 한 칸인지 여러 칸인지 분명하지 않습니다. 묶음이 행이라면 사이에 `/`를 넣으세요."
                .into()
        }
        LayoutKind::UnevenRows => {
            "띄어 쓴 묶음이 칸으로 보기에는 너무 길고, 행으로 보기에는 길이가 서로 다릅니다. \
             행은 `/`로, 칸은 공백으로 나누세요."
                .into()
        }
        _ => return None,
    })
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::FindWord(word) => &format!("보글 게임: {word} 찾기"),
        Briefing::PlaceWords(words) => {
            &format!("보글 게임: {} 들어간 게임판 만들기", words.join(", ").subject())
        }
        Briefing::EdgeOrCorner => "다음 글자는 상하좌우나 대각선으로 인접한 칸에 있어야 한다.",
        Briefing::EdgeOnly => "다음 글자는 상하좌우로 인접한 칸에 있어야 한다.",
        Briefing::Reuse => "지나온 칸을 다시 써도 되지만, 같은 칸을 연달아 쓸 수는 없다.",
        Briefing::NoReuse => "한 단어에서 같은 칸을 두 번 쓸 수 없다.",
        Briefing::Qu => "Q 칸은 QU로 읽으므로, 단어에서 두 글자가 이어질 때만 쓸 수 있다.",
        Briefing::Blanks => "물음표(?) 칸은 어떤 글자로든 쓸 수 있다.",
    };
    words.to_owned()
}

fn refusal(requests::boggle::ErrorKind::SeveralWords: &requests::boggle::ErrorKind) -> String {
    "찾을 단어는 하나만 적으세요.".into()
}

//! What any grid or table can have wrong or odd.

use puzzle_input::{ErrorKind, WarningKind, table};

use super::grammar::{Particles, instead, quoted, some_of};

const TITLE: &str = "이 줄은 제목으로 보고 건너뛰었습니다.";

detail_by!(error, warning, table_error, table_warning);

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::NotText => "UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.".into(),
        ErrorKind::NotInEncoding { encoding, .. } => format!("{encoding} 텍스트가 아닙니다."),
        ErrorKind::Brackets => "괄호 안에는 행의 목록 하나만 적고, 칸마다 기호를 적으세요.".into(),
        ErrorKind::NotAnAmount { found, .. } => instead("12, -0.5, 1,200원 같은 수가", found),
        ErrorKind::TwoConventions { found, earlier, .. } => format!(
            "{} {} 소수점이나 통화가 서로 다릅니다. 한 가지로 통일하세요.",
            quoted(found).and(),
            quoted(earlier).topic()
        ),
        ErrorKind::EitherWay { found, small, large, .. } => {
            format!(
                "{} {small}인지 {large}인지 분명하지 않습니다. 둘 중 하나로 적으세요.",
                quoted(found).subject()
            )
        }
        // What was wanted is in its caller's English, and only the judge's readers give one.
        ErrorKind::Expected { found, .. } => {
            format!("여기에는 {} 올 수 없습니다.", quoted(found).subject())
        }
        ErrorKind::NoCells => "행과 열이 적어도 하나씩은 있어야 합니다.".into(),
        ErrorKind::NoRows => "입력이 비어 있습니다. 행이 하나도 없습니다.".into(),
        ErrorKind::WrongSize { stated, found, .. } => format!(
            "이 줄에 적힌 크기는 {}행 {}열인데 아래의 격자는 {}행 {}열입니다.",
            stated.0, stated.1, found.0, found.1
        ),
        ErrorKind::UnevenLayers { layer, rows, usual, .. } => {
            let first = if *layer > 1 { format!("1층은 {usual}행, ") } else { String::new() };
            format!(
                "`---` 줄로 나눈 층은 행의 수가 모두 같아야 하는데 \
             {first}{layer}층은 {rows}행입니다."
            )
        }
        ErrorKind::RaggedRow { width, usual, is_first, .. } => {
            let advice = if *is_first { " 제목이라면 지우세요." } else { "" };
            format!("다른 행은 {usual}칸인데 이 행은 {width}칸입니다.{advice}")
        }
        ErrorKind::EmptyCell => "이 행에 빈칸이 있습니다. 모든 칸을 채우세요.".into(),
        ErrorKind::IndentedRow => {
            "이 행의 들여쓰기가 모양을 나타낸 것인지 실수인지 알 수 없습니다. \
             모든 행을 같은 열에서 시작하고 칸마다 기호를 적으세요."
                .into()
        }
        ErrorKind::NoSigns => {
            "지정한 기호가 없습니다. 공백, 쉼표, 쌍반점, 따옴표는 칸을 나누는 데만 쓰입니다.".into()
        }
        _ => return None,
    })
}

fn warning(kind: &WarningKind) -> Option<String> {
    let listed = |signs: &[String]| some_of(signs.iter().map(quoted), "개");
    Some(match kind {
        WarningKind::Title { lines: 1, .. } => TITLE.into(),
        WarningKind::Title { lines, .. } => {
            format!("이 줄부터 {lines}줄은 제목으로 보고 건너뛰었습니다.")
        }
        WarningKind::RowsInOneLine { rows, .. } => {
            format!("이 줄을 {rows}개의 행으로 읽었습니다. 한 행이라면 사이의 구분 기호를 빼세요.")
        }
        WarningKind::GroupsJoined => "이 행의 틈이 빠진 칸인지 띄어쓰기인지 분명하지 않습니다. \
             칸마다 기호를 적고 행마다 줄을 바꾸세요."
            .into(),
        WarningKind::RuleAsRow => {
            "이 줄이 행인지 표의 구분선인지 분명하지 않습니다. 구분선이라면 지우세요.".into()
        }
        WarningKind::Blocks => "빈 줄 다음이 같은 격자인지 다른 격자인지 분명하지 않습니다. \
             빈 줄을 지우거나, 층을 나누려면 `---` 줄을 적으세요."
            .into(),
        WarningKind::Labels => {
            "가장자리의 기호가 칸인지 행과 열의 번호인지 분명하지 않습니다. 번호라면 지우세요."
                .into()
        }
        WarningKind::Outline { rows, columns, .. } => format!(
            "들여쓰기와 공백을 모양의 일부로 읽었습니다. \
             {rows}행 {columns}열 가운데 기호가 없는 칸은 뺐습니다."
        ),
        WarningKind::SpacesIgnored => {
            "이 행의 고르지 않은 공백이 칸인지 실수인지 분명하지 않습니다. \
             칸마다 기호를 적으세요."
                .into()
        }
        WarningKind::UnusedSigns { signs, .. } => {
            format!("격자에 {} 기호가 없습니다.", listed(signs))
        }
        _ => return None,
    })
}

fn table_error(kind: &table::ErrorKind) -> Option<String> {
    Some(match kind {
        table::ErrorKind::UnclosedQuote => "이 줄의 따옴표가 닫히지 않았습니다.".into(),
        table::ErrorKind::BadSeparator => {
            "`sep=` 뒤에는 `sep=;`처럼 ASCII 기호 하나가 와야 합니다.".into()
        }
        table::ErrorKind::NoSuchColumn { wanted, columns, .. } => {
            let columns = columns.iter().map(|(number, top)| format!("{number}열 {}", quoted(top)));
            format!("{} 열은 없습니다. 있는 열은 {}입니다.", quoted(wanted), some_of(columns, "개"))
        }
        table::ErrorKind::TwoColumns { wanted, first, second, .. } => {
            format!("{first}열과 {second}열의 이름이 모두 {}입니다.", quoted(wanted))
        }
        _ => return None,
    })
}

fn table_warning(kind: &table::WarningKind) -> Option<String> {
    Some(match kind {
        table::WarningKind::TwoSeparators { chosen, other, .. } => format!(
            "칸을 나누는 기호가 `{chosen}`인지 `{other}`인지 분명하지 않습니다. \
             첫 줄에 `sep={chosen}` 또는 `sep={other}`처럼 적으면 분명해집니다."
        ),
        table::WarningKind::Comment => "이렇게 시작하는 줄은 주석으로 보고 건너뛰었습니다.".into(),
        table::WarningKind::Title => TITLE.into(),
        table::WarningKind::Total => "이 줄은 합계로 보고 건너뛰었습니다.".into(),
        table::WarningKind::PastTheHeader => {
            "이 칸에는 머리글이 없습니다. 머리글을 달거나, 앞 칸의 일부라면 둘을 함께 큰따옴표로 감싸세요."
                .into()
        }
        _ => return None,
    })
}

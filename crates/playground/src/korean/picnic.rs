//! 소풍.

use picnic::{ColumnKind, ErrorKind, Event, Loops, Obstacle, WarningKind};
use requests::picnic::NoteKind;
use requests::picnic::lesson::Briefing;

use super::grammar::{Particles, instead, quoted, some_of};

const NO_PAIRING: &str = "모두를 짝지을 수 없습니다.";
const MAY_BE_A_ROSTER: &str =
    "한 줄에 한 사람씩 적은 명단이라면 ‘누구나 짝이 될 수 있음’을 켜세요.";
const SKIP_THE_HEADER: &str = "‘첫 줄은 머리글’을 켜세요.";
const MAY_REPEAT: &str = " 다시 만나도 된다면 ‘다시 만나기 허용’을 켜세요.";
const ONLY_NAMES: &str = "‘이름이 있는 열’에 그 열의 머리글이나 번호를 적으세요.";

detail_by!(event, error, warning, briefing, note);

fn event(event: &Event) -> Option<String> {
    Some(match event {
        Event::Pair { person, friend, .. } => {
            format!("{} {} 짝짓는다", person.and(), friend.object())
        }
        Event::NoFriendLeft { person, .. } => {
            format!("{} 짝이 될 친구가 남아 있지 않다", person.and())
        }
        Event::AllPaired { pairs, .. } => pairs.to_string(),
        _ => return None,
    })
}

fn reason(obstacle: &Obstacle) -> Option<String> {
    Some(match obstacle {
        Obstacle::OddPeople { people, .. } => format!("사람이 {people}명으로 홀수입니다."),
        Obstacle::UnevenSides { first, second, .. } => {
            format!("두 명단의 인원이 {first}명과 {second}명으로 서로 다릅니다.")
        }
        Obstacle::SomeoneLeftOver => "어떻게 짝을 지어도 남는 사람이 생깁니다.".into(),
        Obstacle::FewPeople { people, size, .. } => format!("한 조는 {size}명인데 사람은 {people}명뿐입니다."),
        Obstacle::ManyApart { name, people, groups, .. } => {
            format!("{name} 등 {people}명은 모두 다른 조에 들어야 하는데 조는 {groups}개뿐입니다.")
        }
        Obstacle::FewGroups { groups, size, .. } => {
            format!("한 조였던 {size}명은 다음에 모두 다른 조에 들어야 하는데 조는 {groups}개뿐입니다.")
        }
        Obstacle::FewPartners { name, partners: 0, .. } => {
            format!("{} 짝이 될 수 있는 사람이 없습니다.", name.and())
        }
        Obstacle::FewPartners { name, partners, .. } => {
            format!("{} 짝이 될 수 있는 사람이 {partners}명뿐입니다.", name.and())
        }
        Obstacle::FewPairs { pairs, per_round, .. } => {
            format!("한 번에 {per_round}쌍이 필요한데 가능한 짝은 모두 {pairs}쌍입니다.")
        }
        Obstacle::AlwaysRepeats => {
            "모든 경우를 탐색했지만 어느 경우에나 같은 짝이 되풀이되거나 만날 수 없는 두 사람이 만납니다.".into()
        }
        _ => return None,
    })
}

fn error(kind: &ErrorKind) -> Option<String> {
    Some(match kind {
        ErrorKind::NoSuchPerson { person, people, .. } => {
            format!("{person}번인 사람은 없습니다. 사람은 {people}명이고 번호는 0부터 시작합니다.")
        }
        ErrorKind::Nobody => "이름이 하나도 없습니다.".into(),
        ErrorKind::TooManyWords { is_first, is_table, .. } => {
            let title = if *is_first {
                format!(" 제목이라면 {SKIP_THE_HEADER}")
            } else {
                String::new()
            };
            let advice =
                if *is_table { format!("표라면 {ONLY_NAMES}") } else { MAY_BE_A_ROSTER.into() };
            format!(
                "이 줄에는 단어가 셋 이상 있습니다. \
             이름 사이에 쉼표를 넣으세요.{title} {advice}"
            )
        }
        ErrorKind::NotAMark { found, .. } => instead(
            "인접 행렬의 칸에는 친구라는 표시(x, O, 1, TRUE, yes, 체크 표시)나 \
             친구가 아니라는 표시(0, FALSE, no, 빈칸)가",
            found,
        ),
        ErrorKind::SeveralColumns => format!(
            "명단에는 한 줄에 이름을 하나씩 적어야 하는데 이 줄에는 칸이 여럿입니다. \
             {ONLY_NAMES} 쉼표가 든 이름은 큰따옴표로 감싸세요."
        ),
        ErrorKind::OnBothRosters { name, .. } => {
            format!("{} 두 명단에 모두 있습니다.", name.subject())
        }
        ErrorKind::NotAWeightedPair { cells, .. } => {
            format!("이름 둘과 가중치가 와야 하는데 이 행에는 칸이 {cells}개입니다.")
        }
        ErrorKind::NotAWeight { found, .. } => instead("3이나 -0.5 같은 가중치가", found),
        ErrorKind::TwoWeights { earlier, later, .. } => {
            format!("이 짝의 가중치가 앞에서는 {earlier}인데 여기서는 {later}입니다.")
        }
        _ => return None,
    })
}

fn warning(kind: &WarningKind) -> Option<String> {
    const UNCLEAR: &str = "분명하지 않습니다.";
    Some(match kind {
        WarningKind::Header { .. } => "이 줄은 머리글로 보고 건너뛰었습니다.".into(),
        WarningKind::SeveralFriends => "이런 칸은 친구 여러 명을 적은 것으로 읽었습니다.".into(),
        WarningKind::OwnFriend { name, .. } => {
            format!("{} 자기 자신의 친구로 적혀 있어서 이 관계는 뺐습니다.", name.subject())
        }
        WarningKind::Matrix { people, .. } => format!(
            "{people}명의 인접 행렬로 읽었습니다. 어느 한쪽에만 표시가 있어도 두 사람은 친구입니다."
        ),
        WarningKind::TwoMarks { other, cross_is_mark: false, .. } => {
            format!("{} 표시와 함께 쓰인 x는 친구가 아니라는 뜻으로 읽었습니다.", quoted(other))
        }
        WarningKind::TwoMarks { other, .. } => {
            format!("{} 표시와 함께 쓰인 x는 뜻이 {UNCLEAR} 1과 0으로 적으세요.", quoted(other))
        }
        WarningKind::BrokenMatrix => format!(
            "사람의 목록인지 인접 행렬인지 {UNCLEAR} \
             인접 행렬이라면 첫 행과 첫 열에 같은 이름들이 한 번씩 있어야 합니다."
        ),
        WarningKind::WeightAsMark { found, .. } => {
            format!("{} 친구라는 표시인지 가중치인지 {UNCLEAR}", quoted(found).subject())
        }
        WarningKind::OtherFormat { format, .. } => {
            format!("{format} 파일입니다. `가람, 나래`처럼 한 줄에 한 쌍씩 적으세요.")
        }
        WarningKind::MayBeHeader { .. } => {
            format!(
                "이 줄이 사람 이름인지 제목이나 머리글인지 {UNCLEAR} 건너뛰려면 {SKIP_THE_HEADER}"
            )
        }
        WarningKind::OneHeader { name, .. } => {
            format!("첫 줄의 {} 머리글인지 사람인지 {UNCLEAR}", quoted(name).subject())
        }
        WarningKind::Sizes => format!(
            "이 줄이 사람 이름인지 사람 수와 친구 쌍의 수인지 {UNCLEAR} 건너뛰려면 {SKIP_THE_HEADER}"
        ),
        WarningKind::NotAPerson { name, .. } => format!(
            "{} 사람인지 머리글이나 합계인지 {UNCLEAR} 사람이 적힌 줄만 남기세요.",
            quoted(name).subject()
        ),
        WarningKind::Repeated { name, .. } => format!(
            "{} 앞에도 있습니다. 한 사람이라면 하나를 지우고, 동명이인이라면 서로 다르게 적으세요.",
            name.topic()
        ),
        WarningKind::TeamOrPerson { name, .. } => format!(
            "{} 소속인지 피할 사람인지 {UNCLEAR} 떼어 놓을 두 사람에게 같은 말을 적으세요.",
            quoted(name).subject()
        ),
        WarningKind::LoneNames => {
            format!("줄마다 이름이 하나뿐이어서 아무도 친구가 없습니다. {MAY_BE_A_ROSTER}")
        }
        WarningKind::FullNames => {
            format!(
                "각 줄의 두 단어가 한 사람의 이름인지 친구 두 명인지 {UNCLEAR} {MAY_BE_A_ROSTER}"
            )
        }
        WarningKind::NotPeople { column, holds, .. } => {
            format!(
                "{column}열은 사람 이름이 아니라 {} 보입니다. {ONLY_NAMES}",
                contents(*holds)?.toward()
            )
        }
        WarningKind::NearTwins { punctuated, plain, .. } => format!(
            "{} {} 한 사람인지 {UNCLEAR} 같은 사람은 똑같이 적으세요.",
            quoted(punctuated).and(),
            quoted(plain).subject()
        ),
        WarningKind::OtherSeparator { usual, .. } => {
            let usual = match usual {
                ',' => "쉼표".into(),
                ';' => "쌍반점".into(),
                '\t' => "탭".into(),
                ' ' => "공백".into(),
                other => quoted(other),
            };
            format!(
                "이 줄의 이름이 한 사람인지 여러 명인지 {UNCLEAR} 다른 줄처럼 {} 나누세요.",
                usual.toward()
            )
        }
        WarningKind::NoPerson { name, .. } => {
            format!(
                "첫 열이 비어 있어서 {} 누구의 친구인지 {UNCLEAR} 첫 열을 채우세요.",
                quoted(name).subject()
            )
        }
        WarningKind::OneName { name, .. } => {
            format!(
                "{} 한 사람인지 여러 명인지 {UNCLEAR} 사람마다 행을 따로 만드세요.",
                quoted(name).subject()
            )
        }
        WarningKind::GroupOrList => format!(
            "이 사람들이 한 조인지, 첫 사람이 나머지를 각각 만난 것인지 {UNCLEAR} \
             한 조는 `가람 & 나래 & 다솜`, 한 사람의 목록은 `가람: 나래, 다솜`처럼 적으세요."
        ),
        WarningKind::AlmostAMember { found, member, .. } => format!(
            "{} {member}인지 이제 없는 사람인지 {UNCLEAR} 이름은 ‘사람’에 있는 그대로 적으세요.",
            quoted(found).subject()
        ),
        WarningKind::NoMeetings => {
            "두 사람이 함께 적힌 줄이 없습니다. 한 조를 한 줄에 적으세요.".into()
        }
        _ => return None,
    })
}

fn contents(column: ColumnKind) -> Option<&'static str> {
    Some(match column {
        ColumnKind::Timestamps => "날짜나 시각",
        ColumnKind::RowNumbers => "행 번호",
        ColumnKind::Numbers => "가중치 같은 숫자",
        ColumnKind::Addresses => "이메일 주소",
        ColumnKind::RepeatedWords => "응답이나 비고",
        ColumnKind::Headed => "머리글로 보아 다른 항목",
        ColumnKind::Friends => "뒤쪽 열에 적힌 사람의 친구",
        _ => return None,
    })
}

fn briefing(briefing: &Briefing) -> String {
    let words: &str = match briefing {
        Briefing::PairEveryone => "소풍: 모두 친구끼리 짝짓기",
        Briefing::FirstUnpaired => {
            "친구끼리만 짝이 될 수 있다. 항상 남은 사람 중 맨 앞 사람의 짝부터 정한다."
        }
        Briefing::Exceptions => "‘지난 짝’에 있는 두 사람은 다시 짝이 될 수 없다.",
        Briefing::OddPeople(people) => {
            &format!("사람이 {people}명으로 홀수여서 반드시 한 명이 남는다.")
        }
    };
    words.to_owned()
}

fn note(note: &NoteKind) -> Option<String> {
    let people = |names: &[String]| some_of(names.iter().map(quoted), "명");
    Some(match note {
        NoteKind::People { .. } => return None,
        NoteKind::LeftOver { people: count, names } => {
            format!(
                "{count}명 {NO_PAIRING} 짝을 가장 많이 짓는 한 방법에서는 {} 남습니다.",
                people(names).subject()
            )
        }
        NoteKind::Strangers(names) => {
            format!("‘지난 짝’에 있는 {} ‘사람’에 없는 이름입니다.", people(names).topic())
        }
        NoteKind::NoUniformDraw => {
            "모든 경우가 똑같은 확률로 나오게 뽑기에는 계산이 너무 많습니다. \
             확률이 고르지 않아도 된다면 ‘한 주 뽑기’를 누르세요."
                .into()
        }
        NoteKind::RoundsInDoubt => {
            format!("그런 편성을 찾지 못했고, 불가능하다고 증명하지도 못했습니다.{MAY_REPEAT}")
        }
        NoteKind::NotUniform => "무작위로 뽑았지만 모든 경우의 확률이 똑같지는 않습니다.".into(),
        NoteKind::NoGifts { team: Some((name, size)), .. } => {
            format!("{name} 등 {size}명이 한 팀인데 전체의 절반을 넘어서 선물을 나눌 수 없습니다.")
        }
        NoteKind::NoGifts { loops, .. } => {
            let how = match loops {
                Loops::One => "하나의 고리로 ",
                Loops::NoSwaps => "서로 맞바꾸는 일 없이 ",
                Loops::Any => "",
                _ => return None,
            };
            format!(
                "짝이 될 수 있는 사람끼리만으로는 모두가 {how}선물을 하나씩 주고받을 수 없습니다."
            )
        }
        NoteKind::MeetAgain { round, pairs } => {
            let round = round.map_or(String::new(), |round| format!("{round}회에 "));
            let pairs = Vec::from_iter(pairs.iter().map(|names| names.join(" & ")));
            format!("{round}다시 만나는 사람: {}", pairs.join(", "))
        }
        NoteKind::NoRounds { amount, obstacle, may_repeat } => {
            let advice = if *may_repeat { MAY_REPEAT } else { "" };
            let rounds = if *amount == 1 {
                "새로".into()
            } else {
                format!("겹치지 않게 {amount}회")
            };
            format!("{rounds} 편성할 수 없습니다. {}{advice}", reason(obstacle)?)
        }
        NoteKind::NoPairing(obstacle) => {
            let is_odd = matches!(obstacle, Obstacle::OddPeople { .. });
            let advice = if is_odd {
                " ‘홀수일 때’에서 남는 한 명을 어떻게 할지 고르세요."
            } else {
                ""
            };
            format!("{NO_PAIRING} {}{advice}", reason(obstacle)?)
        }
    })
}

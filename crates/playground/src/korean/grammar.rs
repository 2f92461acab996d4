//! Particles, whose form depends on the last sound of the word before them, and lists.

use std::fmt::Display;

use itertools::Itertools;

/// Puts a particle after a name, a number or a quotation.
pub(super) trait Particles: Display {
    /// 이 or 가.
    fn subject(&self) -> String {
        attach(self, "이", "가")
    }

    /// 을 or 를.
    fn object(&self) -> String {
        attach(self, "을", "를")
    }

    /// 은 or 는.
    fn topic(&self) -> String {
        attach(self, "은", "는")
    }

    /// 과 or 와.
    fn and(&self) -> String {
        attach(self, "과", "와")
    }

    /// 으로 or 로.
    fn toward(&self) -> String {
        attach(self, "으로", "로")
    }
}

impl<T: Display + ?Sized> Particles for T {}

fn attach(word: &(impl Display + ?Sized), after_consonant: &str, after_vowel: &str) -> String {
    let word = word.to_string();
    let is_toward = after_vowel == "로";
    match last_sound(&word) {
        Some(Sound::Vowel) => word + after_vowel,
        Some(Sound::Rieul) if is_toward => word + after_vowel,
        Some(_) => word + after_consonant,
        // Where the reading is unknown, Korean prints both forms.
        None if is_toward => word + "(으)로",
        None => format!("{word}{after_consonant}({after_vowel})"),
    }
}

enum Sound {
    Vowel,
    /// The consonant ㄹ, which takes 로 as a vowel does.
    Rieul,
    Consonant,
}

/// How `word` ends when it is read aloud in Korean. Closing quotes and brackets are silent.
fn last_sound(word: &str) -> Option<Sound> {
    let word = word.trim_end_matches(['`', '’', '"', ')', ' ']);
    let last = word.chars().last()?;
    Some(match last {
        // Unicode orders the syllables so that the remainder by 28 names the final consonant.
        '가'..='힣' => match (last as u32 - '가' as u32) % 28 {
            0 => Sound::Vowel,
            8 => Sound::Rieul,
            _ => Sound::Consonant,
        },
        // Single Hangul letters, as typed and as the parts of a syllable.
        'ㄹ' | '\u{1105}' | '\u{11AF}' => Sound::Rieul,
        'ㄱ'..='ㅎ' | '\u{1100}'..='\u{1112}' | '\u{11A8}'..='\u{11C2}' => Sound::Consonant,
        'ㅏ'..='ㅣ' | '\u{1161}'..='\u{1175}' => Sound::Vowel,
        '1' | '7' | '8' => Sound::Rieul,
        '2' | '4' | '5' | '9' => Sound::Vowel,
        // A round number ends in its unit: 십, 백, 천, 만 and 억 in a consonant, but 조 in a vowel.
        '0' if (12..16).contains(&(word.len() - word.trim_end_matches('0').len())) => Sound::Vowel,
        '0' | '3' | '6' => Sound::Consonant,
        'A'..='Z' | 'a'..='z' => last_latin_sound(word),
        _ => return None,
    })
}

/// A lone letter is read by its name. A word is read as English, as far as its spelling tells.
fn last_latin_sound(text: &str) -> Sound {
    let word = text.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or(text);
    let word = word.to_ascii_lowercase();
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let before_last = word.chars().nth_back(1).zip(word.chars().nth_back(2));
    let has_short_vowel = before_last
        .is_some_and(|(vowel, before)| "aeiou".contains(vowel) && !"aeiou".contains(before));
    if word == "r" || ends_in(&["l", "le"]) {
        Sound::Rieul
    } else if ends_in(&["m", "n", "ng", "ne", "ck", "tt"])
        // Bob is 밥 and cat is 캣, but Mark is 마크 and boat is 보트.
        || (has_short_vowel && ends_in(&["b", "c", "k", "p", "t"]))
    {
        Sound::Consonant
    } else {
        Sound::Vowel
    }
}

/// Users' text in backquotes, with control characters spelled out.
pub(super) fn quoted(text: impl Display) -> String {
    let visible = |sign: char| match sign.is_control() {
        true => sign.escape_default().to_string(),
        false => sign.to_string(),
    };
    format!("`{}`", text.to_string().chars().map(visible).join(""))
}

/// Says what stands where something else belongs. `wanted` ends in its particle.
pub(super) fn instead(wanted: &str, found: impl Display) -> String {
    format!("{wanted} 와야 하는데 {} 있습니다.", quoted(found).subject())
}

/// The first items, and how many more there are, with the `counter` that their noun takes.
pub(super) fn some_of(items: impl IntoIterator<Item: Display>, counter: &str) -> String {
    const MOST_NAMED: usize = 20;
    let mut items = items.into_iter();
    let named = items.by_ref().take(MOST_NAMED).join(", ");
    match items.count() {
        0 => named,
        more => format!("{named} 외 {more}{counter}"),
    }
}

/// A cell whose row and column count from 0, as readers count it.
pub(super) fn cell(&(row, column): &(usize, usize)) -> String {
    format!("({},{})", row + 1, column + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn each(words: &str, particle: fn(&str) -> String) -> String {
        words.split(' ').map(particle).join(" ")
    }

    #[test]
    fn names_take_the_particle_of_their_last_syllable() {
        let names = "우리 민준 하늘";
        assert_eq!(each(names, str::subject), "우리가 민준이 하늘이");
        assert_eq!(each(names, str::object), "우리를 민준을 하늘을");
        assert_eq!(each(names, str::topic), "우리는 민준은 하늘은");
        assert_eq!(each(names, str::and), "우리와 민준과 하늘과");
        assert_eq!(each(names, str::toward), "우리로 민준으로 하늘로");
        assert_eq!(each("ㄱ ㄹ ㅏ", str::toward), "ㄱ으로 ㄹ로 ㅏ로");
        assert_eq!("\u{1112}\u{1161}\u{11AB}".subject(), "\u{1112}\u{1161}\u{11AB}이");
    }

    #[test]
    fn numbers_are_read_in_sino_korean() {
        let digits = "0 1 2 3 4 5 6 7 8 9";
        assert_eq!(each(digits, str::object), "0을 1을 2를 3을 4를 5를 6을 7을 8을 9를");
        assert_eq!(each(digits, str::toward), "0으로 1로 2로 3으로 4로 5로 6으로 7로 8로 9로");
        assert_eq!(each("20 -3.5 2000000000000", str::subject), "20이 -3.5가 2000000000000가");
    }

    #[test]
    fn latin_letters_go_by_their_names_and_words_by_their_sound() {
        assert_eq!(each("F L M N R T S/Z", str::object), "F를 L을 M을 N을 R을 T를 S/Z를");
        assert_eq!(each("L M R", str::toward), "L로 M으로 R로");
        assert_eq!(each("Ann Bo Bob Jane Jack", str::and), "Ann과 Bo와 Bob과 Jane과 Jack과");
        assert_eq!(each("Mark Peter Paul Ed", str::and), "Mark와 Peter와 Paul과 Ed와");
    }

    #[test]
    fn quotes_are_silent_and_unknown_signs_get_both_forms() {
        assert_eq!(each("`3` (1,2) `#` 李", str::subject), "`3`이 (1,2)가 `#`이(가) 李이(가)");
        assert_eq!("".toward(), "(으)로");
    }

    #[test]
    fn a_long_list_is_cut() {
        assert_eq!(some_of(1..=3, "개"), "1, 2, 3");
        assert!(some_of(1..=23, "개").ends_with("19, 20 외 3개"));
    }
}

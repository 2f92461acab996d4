//! Korean writes its letters, the *jamo*, in blocks of a syllable: ㄱ, ㅏ and ㄴ make 간.

use unicode_normalization::char::decompose_canonical;

/// The consonants that can start a syllable and those that can end one, in Unicode's order.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

pub(crate) fn is_syllable(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

pub(crate) fn is_jamo(letter: char) -> bool {
    ('ㄱ'..='ㅣ').contains(&as_typed(letter))
}

/// Calls `take` with the two or three jamo of a syllable.
pub(crate) fn for_each_jamo(syllable: char, mut take: impl FnMut(char)) {
    decompose_canonical(syllable, |jamo| take(as_typed(jamo)));
}

/// A jamo as a keyboard types it alone, and any other letter as it is. Unicode has one ㄴ that
/// starts a syllable and another that ends one, but a tile serves as either.
pub(crate) fn as_typed(letter: char) -> char {
    // Unicode lists the initials, the vowels and the finals in three runs. A jamo's place in its
    // run is its place among the typed ones.
    let places_after = |first: char| letter as usize - first as usize;
    let typed = match letter {
        '\u{1100}'..='\u{1112}' => INITIALS.chars().nth(places_after('\u{1100}')),
        '\u{1161}'..='\u{1175}' => ('ㅏ'..='ㅣ').nth(places_after('\u{1161}')),
        '\u{11a8}'..='\u{11c2}' => FINALS.chars().nth(places_after('\u{11a8}')),
        // Unicode's normal form of these two finals is an initial of older Korean.
        '\u{111a}' => Some('ㅀ'),
        '\u{1121}' => Some('ㅄ'),
        _ => None,
    };
    typed.unwrap_or(letter)
}

/// The two jamo that make a double consonant, a double final or a compound vowel. ㅐ, ㅒ, ㅔ and ㅖ
/// are single vowels, as on a keyboard.
pub(crate) fn halves(jamo: char) -> Option<[char; 2]> {
    Some(match jamo {
        'ㄲ' => ['ㄱ', 'ㄱ'],
        'ㄸ' => ['ㄷ', 'ㄷ'],
        'ㅃ' => ['ㅂ', 'ㅂ'],
        'ㅆ' => ['ㅅ', 'ㅅ'],
        'ㅉ' => ['ㅈ', 'ㅈ'],
        'ㄳ' => ['ㄱ', 'ㅅ'],
        'ㄵ' => ['ㄴ', 'ㅈ'],
        'ㄶ' => ['ㄴ', 'ㅎ'],
        'ㄺ' => ['ㄹ', 'ㄱ'],
        'ㄻ' => ['ㄹ', 'ㅁ'],
        'ㄼ' => ['ㄹ', 'ㅂ'],
        'ㄽ' => ['ㄹ', 'ㅅ'],
        'ㄾ' => ['ㄹ', 'ㅌ'],
        'ㄿ' => ['ㄹ', 'ㅍ'],
        'ㅀ' => ['ㄹ', 'ㅎ'],
        'ㅄ' => ['ㅂ', 'ㅅ'],
        'ㅘ' => ['ㅗ', 'ㅏ'],
        'ㅙ' => ['ㅗ', 'ㅐ'],
        'ㅚ' => ['ㅗ', 'ㅣ'],
        'ㅝ' => ['ㅜ', 'ㅓ'],
        'ㅞ' => ['ㅜ', 'ㅔ'],
        'ㅟ' => ['ㅜ', 'ㅣ'],
        'ㅢ' => ['ㅡ', 'ㅣ'],
        _ => return None,
    })
}

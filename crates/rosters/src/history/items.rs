//! Gathers the pieces of a typed row into *items*: what stands between two commas, or in brackets.

use itertools::Itertools;

use super::meetings::Meetings;
use super::scan::{Kind, Token, scan};
use crate::WarningKind;
use crate::people::{is_nobody, without_bullet};

/// Some people who have all met, or of whom each gave a gift to the next. A stranger is `None`.
pub(super) type Group = (Vec<Option<usize>>, bool);

/// Some names, and the joint between each two.
#[derive(Default)]
pub(super) struct Item<'a> {
    /// A member, or else a stranger's name.
    pub(super) names: Vec<Result<usize, &'a str>>,
    pub(super) joints: Vec<String>,
}

#[derive(Default)]
pub(super) struct Items<'a> {
    /// Those that have a name.
    pub(super) list: Vec<Item<'a>>,
    /// Whether the first member has a colon after them.
    pub(super) is_list: bool,
    /// Whether a label such as `Team 4` stands before the names.
    pub(super) has_group_label: bool,
    /// Whether words that could be a name stand before a colon, and before the members.
    pub(super) has_named_label: bool,
}

impl<'a> Items<'a> {
    pub(super) fn read(text: &'a str, meetings: &Meetings<'_>) -> Result<Self, WarningKind> {
        let text = without_bullet(text);
        let mut items = Self::default();
        let mut tokens: Vec<Token> = Vec::new();
        // How many members there are so far, and where the latest bracket opened.
        let (mut members, mut open) = (0, None);
        for token in scan(text, meetings) {
            let as_break = Token { kind: Kind::Break, ..token };
            members += usize::from(token.member().is_some());
            match token.kind {
                // A second such label starts another group.
                Kind::Label(true) => items.has_group_label = members == 0,
                Kind::Label(false) => {}
                Kind::Colon if members == 0 => {
                    items.has_named_label = tokens.iter().any(|it| it.kind == Kind::Word);
                    (tokens, open) = (Vec::new(), None);
                }
                Kind::Colon => {
                    items.is_list |= members == 1;
                    tokens.push(as_break);
                }
                Kind::Open => open = Some((tokens.len(), members)),
                Kind::Close => match open.take() {
                    // Brackets without a member hold a remark.
                    Some((start, before)) if before == members => tokens.truncate(start),
                    Some((start, _)) => {
                        if tokens[start..].iter().all(|inner| inner.kind != Kind::Joint) {
                            let commas =
                                tokens[start..].iter_mut().filter(|it| it.kind == Kind::Break);
                            commas.for_each(|comma| comma.kind = Kind::Joint);
                        }
                        tokens.insert(start, as_break);
                        tokens.push(as_break);
                    }
                    None => {}
                },
                _ => tokens.push(token),
            }
        }
        for tokens in tokens.split(|token| token.kind == Kind::Break) {
            items.list.push(Item::read(tokens, text, meetings)?);
        }
        items.list.retain(|item| !item.names.is_empty());
        Ok(items)
    }

    /// Each member once, from the left.
    pub(super) fn members(&self) -> Vec<usize> {
        self.list.iter().flat_map(Item::members).unique().collect()
    }
}

impl<'a> Item<'a> {
    fn read(tokens: &[Token], text: &'a str, meetings: &Meetings<'_>) -> Result<Self, WarningKind> {
        let text_of = |run: &[Token]| &text[run[0].start..run[run.len() - 1].end];
        let mut item = Self::default();
        if tokens.is_empty()
            || tokens.iter().all(|it| it.member().is_none()) && is_nobody(text_of(tokens))
        {
            return Ok(item);
        }
        // Words in a row are one name, and signs in a row one joint, as `->` is.
        let runs = tokens.chunk_by(|one, next| one.kind == next.kind && one.member().is_none());
        let runs = runs.collect_vec();
        let member_in = |index: usize| runs.get(index)?[0].member();
        let has_two = tokens.iter().filter_map(Token::member).nth(1).is_some();
        let is_small = |words: &str, is_between: bool| {
            let is_code = |word: &str| word.len() > 1 && word.contains(char::is_numeric);
            let is_lower = |word: &str| word.starts_with(char::is_lowercase) || is_code(word);
            has_two && words.split(' ').all(is_lower)
                || is_between && !words.contains(char::is_uppercase)
        };
        let mut joint = String::new();
        for (index, &run) in runs.iter().enumerate() {
            let own = text_of(run);
            let (before, after) = (member_in(index.wrapping_sub(1)), member_in(index + 1));
            let name = match (run[0].kind, before.or(after)) {
                (Kind::Member(member), _) => Ok(member),
                (Kind::Word, None) => Err(own),
                // Small words join members, or are a remark. Others may be the rest of a name.
                (Kind::Word, Some(member)) if !is_small(own, before.and(after).is_some()) => {
                    return Err(meetings.doubt(text_of(tokens), member));
                }
                _ => {
                    // A dash with no spaces may be inside a name, and so differs from one with them.
                    let is_spaced = own == "-" && text[..run[0].start].ends_with(' ');
                    joint = if is_spaced { "–".to_owned() } else { own.to_lowercase() };
                    continue;
                }
            };
            let joint = std::mem::take(&mut joint);
            item.joints.extend((!item.names.is_empty()).then_some(joint));
            item.names.push(name);
        }
        Ok(item)
    }

    pub(super) fn members(&self) -> impl Iterator<Item = usize> {
        self.names.iter().flatten().copied()
    }

    pub(super) fn strangers(&self) -> impl Iterator<Item = &'a str> {
        self.names.iter().filter_map(|name| name.err())
    }

    /// Two joints in turn make pairs, as in `Ann & Bo / Cy & Di`. Otherwise it is one group, and
    /// unless it `is_group` for sure, its joints must be alike: `Ann-Marie and Bo` is none.
    pub(super) fn groups(&self, is_group: bool) -> Result<Vec<Group>, WarningKind> {
        let people = self.names.iter().map(|name| name.ok()).collect_vec();
        if let [inner, outer, _, ..] = &self.joints[..]
            && inner != outer
            && people.len() % 2 == 0
            && self.joints.iter().zip(&self.joints[2..]).all(|(joint, later)| joint == later)
            && !inner.is_empty()
        {
            return Ok(people.chunks(2).map(|pair| directed(pair.to_vec(), inner)).collect());
        }
        // A stranger at either end may be a label, as in `Lunch - Ann & Bo`.
        let is_inner = |&(index, joint): &(usize, &String)| {
            let (is_first, is_last) = (index == 0, index + 1 == self.joints.len());
            let is_at_label =
                is_first && people[0].is_none() || is_last && people[index + 1].is_none();
            !is_at_label || joint != "–"
        };
        let mut joints =
            self.joints.iter().enumerate().filter(is_inner).map(|(_, joint)| joint.as_str());
        let is_clear =
            joints.clone().all_equal() && joints.clone().skip(1).all(|it| !it.is_empty());
        if !is_clear && !is_group && self.members().count() > 1 {
            return Err(WarningKind::GroupOrList);
        }
        let joint = joints.next_back().unwrap_or_default();
        Ok(vec![directed(people.clone(), joint)])
    }
}

/// An arrow between people is a gift.
fn directed(mut people: Vec<Option<usize>>, joint: &str) -> Group {
    let is_forward = joint.contains(['>', '→', '⇒', '➡', '➔', '⟶']);
    let is_back = joint.contains(['<', '←', '⬅']);
    if is_back {
        people.reverse();
    }
    (people, is_forward != is_back)
}

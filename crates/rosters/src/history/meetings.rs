//! The members of a group, and what has been read about them so far.

use std::collections::HashMap;

use backtracking_core::LimitError;
use itertools::Itertools;
use puzzle_input::fold;
use rustc_hash::{FxHashMap, FxHashSet};

use super::printed::parts;
use crate::people::{People, key};
use crate::{Friends, History, MAX_FRIENDSHIPS, WarningKind};

/// Members are known by their numbers in the group.
#[derive(Default)]
pub(super) struct Meetings<'a> {
    pub(super) names: &'a [String],
    /// The number for the key of each name. If two names of the group differ only in letter case,
    /// they are one member here, with the number of the first.
    numbers: FxHashMap<String, usize>,
    /// The bytes in the longest name, with room for another Unicode form of it.
    pub(super) longest: usize,
    /// The fewest and the most parts that a printed line would have for one name.
    pub(super) parts: (usize, usize),
    /// Each word of a name, with the members who have it.
    with_word: HashMap<String, Vec<usize>>,
    strangers: People,
    history: History,
    /// The line that is being read, the line on which its round started, and who is in that round.
    pub(super) line: usize,
    round: (usize, FxHashSet<usize>),
}

impl<'a> Meetings<'a> {
    pub(super) fn new(names: &'a [String]) -> Self {
        // Of two equal keys a map keeps the later, so go backwards.
        let numbers = names.iter().map(|name| key(name)).zip(0..names.len()).rev().collect();
        let longest = 3 * names.iter().map(String::len).max().unwrap_or(0);
        let parts =
            names.iter().map(|name| parts(name).len()).minmax().into_option().unwrap_or((1, 1));
        let own_words = |(member, name): (usize, &String)| {
            // A Korean name is a surname of one syllable and then the given name, with no space.
            let given = name.strip_prefix(|first| ('가'..='힣').contains(&first)).map(words);
            words(name).into_iter().chain(given.into_iter().flatten()).map(move |it| (it, member))
        };
        let with_word = names.iter().enumerate().flat_map(own_words).into_group_map();
        Self { names, numbers, longest, parts, with_word, ..Self::default() }
    }

    pub(super) fn member(&self, name: &str) -> Option<usize> {
        let name = Some(name.trim()).filter(|name| name.len() <= self.longest)?;
        self.numbers.get(&key(name)).copied()
    }

    /// A member of whose name `stranger` may be a short form, as `Ann` and `Ann L.` are of Ann Lee,
    /// or the same with a space too many.
    pub(super) fn akin_to(&self, stranger: &str) -> Option<usize> {
        let shortened = || {
            let having: Vec<_> =
                words(stranger).iter().map(|it| self.with_word.get(it)).collect::<Option<_>>()?;
            let mut fewest = having.iter().min_by_key(|members| members.len())?.iter().copied();
            fewest.find(|member| having.iter().all(|members| members.binary_search(member).is_ok()))
        };
        self.member(&stranger.replace(' ', "")).or_else(shortened)
    }

    /// The doubt whether the text that was `found` stands for `member`.
    pub(super) fn doubt(&self, found: &str, member: usize) -> WarningKind {
        WarningKind::AlmostAMember { found: found.to_owned(), member: self.names[member].clone() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.history.pairs.is_empty() && self.history.gifts.is_empty()
    }

    /// The member with this name. Otherwise it is noted as a stranger's.
    pub(super) fn meet(&mut self, name: &str) -> Result<Option<usize>, LimitError> {
        let member = self.member(name);
        if member.is_none() {
            self.strangers.add(name.trim())?;
        }
        Ok(member)
    }

    /// Like [`add`](Self::add), by name.
    pub(super) fn add_named(&mut self, names: &[&str], is_gift: bool) -> Result<(), LimitError> {
        let people: Vec<_> = names.iter().map(|name| self.meet(name)).try_collect()?;
        self.add(&people, is_gift)
    }

    /// Notes that each of some `people` gave a gift to the next, or else that every two have met,
    /// and whether that was a bye or a trio. A stranger is `None`.
    pub(super) fn add(
        &mut self,
        people: &[Option<usize>],
        is_gift: bool,
    ) -> Result<(), LimitError> {
        let History { pairs, gifts, byes, trios, .. } = &mut self.history;
        // A group of n has fewer than n²/2 pairs. Check that they fit before making them.
        let more = if is_gift { people.len() } else { people.len().saturating_pow(2) / 2 };
        let all = more.saturating_add(pairs.len() + gifts.len());
        LimitError::check_size(all, MAX_FRIENDSHIPS, "pairs in a history")?;
        // A round may take a line for each group. The next starts where someone comes again.
        let members = people.iter().flatten().copied();
        let (start, present) = &mut self.round;
        let comes_again = members.clone().any(|member| present.contains(&member));
        if present.is_empty() || self.line < *start || comes_again {
            (*start, *present) = (self.line, FxHashSet::default());
        }
        present.extend(members.clone());
        if is_gift {
            // `zip` gives a pair only if neither is a stranger.
            gifts.extend(people.windows(2).filter_map(|two| Some((two[0].zip(two[1])?, *start))));
            return Ok(());
        }
        pairs.extend(
            members.clone().array_combinations().map(|[one, other]| ((one, other), *start)),
        );
        match people.len() {
            1 => byes.extend(members),
            3 => trios.extend(members),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add_friendships(&mut self, listed: &Friends) -> Result<(), LimitError> {
        let people: Vec<_> = listed.names.iter().map(|name| self.meet(name)).try_collect()?;
        let pairs = listed.pairs.iter().filter(|(one, other)| one != other);
        let mut pairs =
            pairs.map(|&(one, other)| (one.min(other), one.max(other))).sorted().dedup();
        pairs.try_for_each(|(one, other)| self.add(&[people[one], people[other]], false))
    }

    pub(super) fn finish(self) -> History {
        History { strangers: self.strangers.names().to_vec(), ..self.history }
    }
}

/// The words of a name, without its initials.
fn words(name: &str) -> Vec<String> {
    let is_initial = |word: &str| word.len() < 2 && !word.contains(char::is_numeric);
    fold(name).split([' ', ',', '.']).filter(|word| !is_initial(word)).map(str::to_owned).collect()
}

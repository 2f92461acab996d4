//! algospot-picnic.

use crate::tests::reader::Reader;

/// Whether two people are friends, for the largest class.
pub(crate) type Friends = [[bool; 10]; 10];

/// Marks the friendships of one case, and returns its people.
pub(crate) fn read_class(case: &mut Reader<'_>, friends: &mut Friends) -> Vec<usize> {
    let people = case.number();
    for _ in 0..case.number() {
        let pair = case.numbers(2);
        friends[pair[0]][pair[1]] = true;
        friends[pair[1]][pair[0]] = true;
    }
    (0..people).collect()
}

pub(crate) fn without(people: &[usize], pair: [usize; 2]) -> Vec<usize> {
    people.iter().copied().filter(|person| !pair.contains(person)).collect()
}

pub(crate) fn pairings(input: &mut Reader<'_>) -> String {
    input.cases(|case| {
        let mut friends = Friends::default();
        let people = read_class(case, &mut friends);
        count_pairings(&people, &friends)
    })
}

/// The first person must go with one of the others.
pub(crate) fn count_pairings(people: &[usize], friends: &Friends) -> u64 {
    let Some((&first, others)) = people.split_first() else {
        return 1;
    };
    let mut pairings = 0;
    for &other in others {
        if friends[first][other] {
            pairings += count_pairings(&without(people, [first, other]), friends);
        }
    }
    pairings
}

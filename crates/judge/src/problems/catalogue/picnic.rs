//! algospot-picnic.

use picnic::Picnic;

use super::prelude::*;

const PEOPLE: RangeInclusive<usize> = 2..=10;

type Class = (usize, Vec<[usize; 2]>);

fn complete(people: usize) -> Class {
    (people, (0..people).array_combinations().collect())
}

fn picnic((people, pairs): &Class) -> Result<Picnic, InputError> {
    Picnic::new(0..*people, pairs.iter().map(|&[a, b]| (a, b)))
}

pub(super) const PAIRINGS: Format<Class> = Format {
    example: || (4, vec![[0, 1], [1, 2], [2, 3], [3, 0]]),
    read: |tokens| {
        let people: usize = tokens.number("the number of people")?;
        let pairs = tokens.number("the number of pairs")?;
        let person =
            |tokens: &mut Tokens<'_>| tokens.number_in(0..=people.saturating_sub(1), "a person");
        Ok((people, tokens.repeat(pairs, |tokens| Ok([person(tokens)?, person(tokens)?]))?))
    },
    write: |(people, pairs)| line([*people, pairs.len()]) + &line(pairs.as_flattened()),
    is_within_limits: |(people, pairs)| {
        let different = pairs.iter().all(|[a, b]| a != b)
            && pairs.iter().map(|[a, b]| (a.min(b), a.max(b))).all_unique();
        PEOPLE.contains(people) && people % 2 == 0 && different
    },
    answer: |class, limits, output| write_line(output, picnic(class)?.count(limits)?),
    searches: |class| one_search(picnic(&class).map(CaseSearch::Pairings)),
    edge_cases: || vec![(2, Vec::new()), (2, vec![[1, 0]]), (4, vec![[0, 1]]), complete(4)],
    worst_cases: |_| {
        // Only the last pair of the largest class is missing, which the case before it has.
        let (people, mut pairs) = complete(*PEOPLE.end());
        pairs.pop();
        vec![complete(people), (people, pairs)]
    },
    generate: |dice| {
        let ((people, mut pairs), density) =
            (complete(2 * dice.size(PEOPLE.start() / 2..=PEOPLE.end() / 2)), dice.roll(30..=95));
        pairs.retain(|_| dice.chance(density));
        pairs.iter_mut().for_each(|pair| pair.rotate_left(dice.roll(0..=1)));
        (people, dice.shuffled(&pairs))
    },
    shrink: |(people, pairs)| {
        let without = |gone: [usize; 2]| {
            let kept = pairs.iter().filter(|pair| !pair.iter().any(|person| gone.contains(person)));
            let renumber =
                |person: usize| person - gone.iter().filter(|&&other| other < person).count();
            (people - 2, kept.map(|pair| pair.map(renumber)).collect())
        };
        let fewer_people =
            pairs.iter().copied().take(8).chain([[people - 2, people - 1]]).map(without);
        fewer_people.chain(shorter(pairs).map(|pairs| (*people, pairs))).collect()
    },
};

//! algospot-picnic.

use picnic::Picnic;

use super::prelude::*;

const PEOPLE: RangeInclusive<usize> = 2..=10;

pub(super) struct Pairings;

type Class = (usize, Vec<[usize; 2]>);

fn complete(people: usize) -> Class {
    (people, (0..people).array_combinations().collect())
}

fn picnic((people, pairs): &Class) -> Result<Picnic, InputError> {
    Picnic::new(0..*people, pairs.iter().map(|&[a, b]| (a, b)))
}

impl Format for Pairings {
    type Input = Class;

    fn example(&self) -> Class {
        (4, vec![[0, 1], [1, 2], [2, 3], [3, 0]])
    }

    fn read(&self, tokens: &mut Tokens<'_>) -> Result<Class, InputError> {
        let (people, pairs) = (
            tokens.number::<usize>("the number of people")?,
            tokens.number("the number of pairs")?,
        );
        let person =
            |tokens: &mut Tokens<'_>| tokens.number_in(0..=people.saturating_sub(1), "a person");
        Ok((people, tokens.repeat(pairs, |tokens| Ok([person(tokens)?, person(tokens)?]))?))
    }

    fn write(&self, (people, pairs): &Class) -> String {
        line([*people, pairs.len()]) + &line(pairs.as_flattened())
    }

    fn is_within_limits(&self, (people, pairs): &Class) -> bool {
        let different = pairs.iter().all(|[a, b]| a != b)
            && pairs.iter().map(|[a, b]| (a.min(b), a.max(b))).all_unique();
        PEOPLE.contains(people) && people % 2 == 0 && different
    }

    fn answer(&self, class: &Class, limits: &Limits, output: &mut dyn Write) -> Answered {
        Ok(writeln!(output, "{}", picnic(class)?.count(limits)?)?)
    }

    fn searches(&self, class: Class) -> impl Iterator<Item = Searched> {
        once(picnic(&class).map(CaseSearch::Pairings))
    }

    fn edge_cases(&self) -> Vec<Class> {
        vec![(2, Vec::new()), (2, vec![[1, 0]]), (4, vec![[0, 1]]), complete(4)]
    }

    fn worst_cases(&self, _: &mut Dice) -> Vec<Class> {
        // Only the last pair of the largest class is missing, which the case before it has.
        let (people, mut pairs) = complete(*PEOPLE.end());
        pairs.pop();
        vec![complete(people), (people, pairs)]
    }

    fn generate(&self, dice: &mut Dice) -> Class {
        let ((people, mut pairs), density) =
            (complete(2 * dice.size(PEOPLE.start() / 2..=PEOPLE.end() / 2)), dice.roll(30..=95));
        pairs.retain(|_| dice.chance(density));
        pairs.iter_mut().for_each(|pair| pair.rotate_left(dice.roll(0..=1)));
        (people, dice.shuffled(&pairs))
    }

    fn shrink(&self, (people, pairs): &Class) -> Vec<Class> {
        let without = |gone: [usize; 2]| {
            let kept = pairs.iter().filter(|pair| !pair.iter().any(|person| gone.contains(person)));
            let renumber =
                |person: usize| person - gone.iter().filter(|&&other| other < person).count();
            (people - 2, kept.map(|pair| pair.map(renumber)).collect())
        };
        let fewer_people =
            pairs.iter().copied().take(8).chain([[people - 2, people - 1]]).map(without);
        fewer_people.chain(shorter(pairs).map(|pairs| (*people, pairs))).collect()
    }
}

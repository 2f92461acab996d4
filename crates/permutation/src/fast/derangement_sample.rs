//! Draws a uniform derangement, in one of two ways.
//!
//! *Blindly*: draw any result, and start over if it leaves an item in its place. With two or more
//! items, all different, at least one draw in three passes.
//!
//! *By counts*, where equal items make that hopeless. Only 1 of the 924 orders of six `a`s and six
//! `b`s passes. So draw a number below the count, and at each place pass over the values in turn,
//! taking away the derangements that go on with each, until the number is among them.
//!
//! Both are uniform, and so it does not matter which one is picked.

use std::hash::Hash;

use backtracking_core::{BigUint, LimitError, Limits, Random};
use selections::{Pool, Supply, sizes};

use super::classes::Classes;
use super::derangement_count::count;
use super::rank::Ordered;

/// The blind draws before anything is counted. For many items, a count takes far longer.
const FIRST_TRIES: usize = 64;

pub(crate) fn sample<T: Clone + Eq + Hash>(
    pool: &Pool<T>,
    classes: &Classes,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<T>>, LimitError> {
    let blindly = |tries: usize, random: &mut Random| {
        for _ in 0..tries {
            limits.check()?;
            match sizes::sample::<Ordered, T>(pool, random, limits)? {
                Some(drawn) if drawn.iter().zip(pool.items()).any(|(new, old)| new == old) => {}
                passed => return Ok(passed),
            }
        }
        Ok::<_, LimitError>(None)
    };
    if let Some(drawn) = blindly(FIRST_TRIES, random)? {
        return Ok(Some(drawn));
    }
    let mut counts = Vec::new();
    for size in pool.sizes() {
        counts.push(count(pool.supply(), &classes.sizes(size), size, limits)?);
    }
    let total: BigUint = counts.iter().sum();
    let Some(mut number) = random.below_big(&total) else { return Ok(None) };
    // To go by counts takes about as long as this many blind draws.
    let effort = pool.sizes().end().saturating_pow(2).saturating_mul(pool.values().len());
    if sizes::count::<Ordered>(pool, limits)? <= total * effort {
        return blindly(usize::MAX, random);
    }
    for (size, count) in pool.sizes().zip(counts) {
        if number < count {
            return Ok(Some(pool.pick(&by_counts(pool, classes, size, number, limits)?)));
        }
        number -= count;
    }
    unreachable!("the number is below the sum of the counts")
}

/// The value indices of the derangement of `size` items that has `number` others before it.
fn by_counts(
    pool: &Pool<impl Clone>,
    classes: &Classes,
    size: usize,
    mut number: BigUint,
    limits: &Limits,
) -> Result<Vec<usize>, LimitError> {
    let used_up = usize::from(pool.supply() != Supply::Unlimited);
    let mut left = pool.copies().to_vec();
    let mut sizes = classes.sizes(size);
    let mut indices = Vec::new();
    for place in 0..size {
        let refused = classes.refused_at.get(place).copied();
        if let Some(class) = refused {
            sizes[class].places -= 1;
        }
        // The values of one class leave the same task, so count it once for them all.
        let mut ways_after = vec![None; sizes.len()];
        for (index, &class) in classes.of_value.iter().enumerate() {
            if left[index] == 0 || Some(class) == refused {
                continue;
            }
            sizes[class].items -= used_up;
            let ways = match &mut ways_after[class] {
                Some(ways) => ways,
                unknown => unknown.insert(count(pool.supply(), &sizes, size - place - 1, limits)?),
            };
            if number < *ways {
                left[index] -= used_up;
                indices.push(index);
                break;
            }
            number -= &*ways;
            sizes[class].items += used_up;
        }
    }
    Ok(indices)
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;
    use crate::Derangements;

    #[test]
    fn each_number_gives_the_derangement_that_the_search_finds_there() {
        let limits = Limits::default();
        for (text, size, form) in iproduct!(["abcd", "aabbc", "abacab"], 0..=4, 0..4) {
            let is_short = size < 3;
            let size = size + form % 2 * (text.len() - 4);
            let mut pool = Pool::with_sizes(text.chars(), size..=size).unwrap();
            if form >= 2 {
                pool = pool.distinct();
            }
            if form == 3 && is_short {
                pool = pool.with_repetition().unwrap();
            }
            let (pool, derangements) = (&pool, Derangements::new(&pool));
            for (number, expected) in derangements.iter(&limits).enumerate() {
                let found =
                    by_counts(pool, &Classes::new(pool), pool.length(), number.into(), &limits);
                assert_eq!(found.map(|indices| pool.pick(&indices)), expected);
            }
        }
    }
}

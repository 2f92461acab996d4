//! A *round robin*, in which everyone meets everyone once, by formula. The graph must lack no edge.
//!
//! Seat all but one of 6 vertices round a table, as 0 to 4. In round r, r meets the one who stands,
//! and those equally far to r's left and right meet each other: round 0 is 0–5, 1–4 and 2–3. The
//! seats of a pair add up to 2r modulo 5, so no pair is in two rounds. On two sides, seat i of the
//! first meets seat i + r of the second. Seats and rounds are shuffled.

use backtracking_core::{LimitError, Random};

use super::Planner;
use super::odd::without_stand_in;
use super::round::{Groups, Round};
use crate::edges::Edges;
use crate::graph::Edge;
use crate::relation::Relation;

/// Rounds of pairs, with or without a bye. There must be no more than each vertex has neighbours.
pub(super) fn rounds(planner: &mut Planner<'_>) -> Result<Vec<Groups>, LimitError> {
    let Planner { relation, wish, random, .. } = planner;
    if wish.odd.is_none() {
        let rounds = round_robin(relation, wish.amount, random).into_iter();
        return Ok(rounds.map(|edges| Round::new(edges, Vec::new()).into_groups()).collect());
    }
    // The stand-in meets everyone once at most, so nobody has two byes.
    let (even, stand_in) = relation.with_stand_in()?;
    let rounds = round_robin(&even, wish.amount, random).into_iter();
    Ok(rounds.map(|edges| without_stand_in(edges, stand_in).into_groups()).collect())
}

fn round_robin(relation: &Relation, amount: usize, random: &mut Random) -> Vec<Vec<Edge>> {
    let count = relation.vertex_count();
    let half = count / 2;
    if relation.sides().is_some() {
        let (first, second) = (random.distinct(half, half), random.distinct(half, half));
        let round = |shift| {
            (0..half).map(|seat| (first[seat], half + second[(seat + shift) % half])).collect()
        };
        return random.distinct(amount, half).into_iter().map(round).collect();
    }
    // `distinct(k, n)` draws k different numbers below n, so this is a shuffle. The last one
    // stands.
    let (seated, table) = (random.distinct(count, count), count - 1);
    let round = |middle: usize| {
        let across =
            |far: usize| (seated[(middle + far) % table], seated[(middle + table - far) % table]);
        (1..half).map(across).chain([(seated[middle], seated[table])]).collect()
    };
    random.distinct(amount, table).into_iter().map(round).collect()
}

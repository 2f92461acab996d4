//! Finds gifts whose loops are as they should be, or proves that there are none.
//!
//! 1. Start from any gifts.
//! 2. Join loops: if a and b of different loops trade their receivers, the two loops become one.
//!    Among many edges, that alone removes every bad loop.
//! 3. If a bad loop remains, one of its members must give to someone outside it. Pick one, and ban
//!    its gifts into the loop. If that leads nowhere, ban its gifts out of the loop instead.
//! 4. Mend the matching by augmenting paths, and go on at step 2. If it cannot be mended, or no
//!    member of a bad loop can give outside it, go back to the latest ban.
//!
//! An unlucky early ban can waste a long search, so all bans are lifted now and then. Every second
//! run is twice as long, every fourth four times, and so on, so one is long enough for any proof.
//!
//! **Cost:** exponential at worst, since one loop through all vertices is a Hamiltonian cycle.

use backtracking_core::{LimitError, Limits, Random};
use itertools::Itertools;

use crate::blossom::{Matching, NONE};
use crate::edges::Edges;
use crate::graph::Edge;
use crate::relation::Relation;
use crate::rounds::unused::Unused;

/// The steps of the shortest run.
const SHORTEST_RUN: u64 = 32;

/// Which loops the gifts may form.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loops {
    /// Any.
    Any,
    /// None of two, in which each gives to the other.
    NoSwaps,
    /// A single one, through all.
    One,
}

impl Loops {
    pub(super) fn allow(self, receivers: &[usize]) -> bool {
        let (loops, _) = loops_of(receivers);
        loops.iter().all(|members| self.allow_one(members, receivers.len()))
    }

    /// Whether a loop may stay. One that was joined to another is empty.
    fn allow_one(self, members: &[usize], count: usize) -> bool {
        match self {
            Self::Any => true,
            Self::NoSwaps => members.len() != 2,
            Self::One => members.is_empty() || members.len() == count,
        }
    }
}

/// The members of each loop, and the number of each vertex's loop.
fn loops_of(receivers: &[usize]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut loops, mut loop_of) = (Vec::new(), vec![NONE; receivers.len()]);
    for start in 0..receivers.len() {
        let (mut members, mut next) = (Vec::new(), start);
        while loop_of[next] == NONE {
            loop_of[next] = loops.len();
            members.push(next);
            next = receivers[next];
        }
        loops.extend(Some(members).filter(|members| !members.is_empty()));
    }
    (loops, loop_of)
}

/// The receiver of each giver of `doubled`. It starts from `gifts`, which need not all be allowed.
pub(super) fn find(
    doubled: &Relation,
    mut gifts: Vec<Edge>,
    wanted: Loops,
    random: &mut Random,
    limits: &Limits,
) -> Result<Option<Vec<usize>>, LimitError> {
    let count = doubled.vertex_count() / 2;
    for run in 1u64.. {
        let mut open = Unused::new(doubled);
        // For each ban that is in force: what it bans, and what to ban in its place if it fails.
        let mut bans: Vec<(Vec<Edge>, Option<Vec<Edge>>)> = Vec::new();
        for _ in 0..SHORTEST_RUN << run.trailing_zeros() {
            limits.check()?;
            let mut partner = mended(&open, &gifts);
            let mut choice = None;
            if !partner.contains(&NONE) {
                let bad = join_loops(&open, &mut partner, wanted);
                if bad.is_empty() {
                    return Ok(Some(
                        partner[..count].iter().map(|double| double - count).collect(),
                    ));
                }
                choice = choose_ban(&open, &bad, random);
            }
            gifts =
                partner[..count].iter().copied().enumerate().filter(|it| it.1 != NONE).collect();
            // At a dead end, lift bans until one has an alternative.
            while choice.is_none() {
                let Some((banned, instead)) = bans.pop() else { return Ok(None) };
                banned.iter().for_each(|gift| _ = open.used.remove(gift));
                choice = instead.map(|instead| (instead, None));
            }
            open.used.extend(choice.iter().flat_map(|(banned, _)| banned));
            bans.extend(choice);
        }
    }
    unreachable!("the runs have no end")
}

/// The partners in a matching that keeps what it can of `gifts`. It is perfect if any is.
fn mended(open: &Unused<'_>, gifts: &[Edge]) -> Vec<usize> {
    let mut matching = Matching::empty(open);
    gifts.iter().filter(|gift| open.has_edge(gift.0, gift.1)).for_each(|&gift| matching.join(gift));
    let none_absent = vec![false; open.vertex_count()];
    for giver in 0..open.vertex_count() / 2 {
        if matching.partner[giver] == NONE && !matching.augment(giver, &none_absent) {
            break;
        }
    }
    matching.partner
}

/// Joins bad loops to others for as long as that can be done, and returns the bad ones that remain.
fn join_loops(open: &Unused<'_>, partner: &mut [usize], wanted: Loops) -> Vec<Vec<usize>> {
    let count = partner.len() / 2;
    let receivers = partner[..count].iter().map(|double| double - count).collect_vec();
    let (mut loops, mut loop_of) = loops_of(&receivers);
    let mut has_joined = true;
    while std::mem::take(&mut has_joined) {
        for one in 0..count {
            // Two loops are found from the smaller, so a loop with most vertices need not look.
            let own = loop_of[one];
            if wanted.allow_one(&loops[own], count) || 2 * loops[own].len() > count {
                continue;
            }
            let mut others = open.around(one).map(|double| partner[double]);
            let Some(other) =
                others.find(|&it| loop_of[it] != own && open.has_edge(it, partner[one]))
            else {
                continue;
            };
            partner.swap(partner[one], partner[other]);
            partner.swap(one, other);
            // Renumbering the shorter loop moves a vertex at most log V times.
            let mut both = [own, loop_of[other]];
            both.sort_by_key(|&number| loops[number].len());
            let moved = std::mem::take(&mut loops[both[0]]);
            moved.iter().for_each(|&vertex| loop_of[vertex] = both[1]);
            loops[both[1]].extend(moved);
            has_joined = true;
        }
    }
    loops.retain(|members| !wanted.allow_one(members, count));
    loops
}

/// The gifts of one member into a bad loop, and those out of it. It takes the loop that the fewest
/// can leave, and is `None` if none can.
fn choose_ban(
    open: &Unused<'_>,
    bad: &[Vec<usize>],
    random: &mut Random,
) -> Option<(Vec<Edge>, Option<Vec<Edge>>)> {
    let count = open.vertex_count() / 2;
    let mut loop_of = vec![NONE; count];
    for (number, members) in bad.iter().enumerate() {
        members.iter().for_each(|&member| loop_of[member] = number);
    }
    let stays = |from: usize, double: usize| loop_of[from] == loop_of[double - count];
    let can_leave = |&from: &usize| open.around(from).any(|double| !stays(from, double));
    let leavers = bad.iter().map(|members| members.iter().copied().filter(can_leave).collect_vec());
    let fewest = leavers
        .min_by_key(|it| (it.len(), random.below(count)))
        .filter(|leavers| !leavers.is_empty())?;
    let giver = fewest[random.below(fewest.len())];
    let (inside, outside) =
        open.around(giver).map(|to| (giver, to)).partition(|it| stays(it.0, it.1));
    Some((inside, Some(outside)))
}

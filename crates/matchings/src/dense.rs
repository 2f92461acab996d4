//! Björklund's count for dense graphs: 2^(n/2) steps, and almost no memory.
//!
//! Tie the vertices into arbitrary couples, and remove one couple (a, b) at a time. In a pairing, a and
//! b are paired with each other, or with some j and k; then the link j–a, b–k can stand in for a edge
//! j–k. So each link carries a polynomial: its ways to exist, by how many removed couples they use.
//! Forbidding that a couple is used twice would need subsets. Instead, count the ways that use n/2
//! couples in all, with each couple allowed or not, and add them with alternating signs. Only the
//! ways that use every couple survive, and those use each one once.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use backtracking_core::threads;
use backtracking_core::{BigUint, LimitError, Limits, Meter};
use multiversion::multiversion;
use multiversion::target::target_cfg_f;

use crate::graph::Graph;
use crate::residues::{Lanes, Moduli, add, add_product, reconstruct};

const MOST_VERTICES: usize = 72;

/// Coefficients are made this many at a time, in registers.
const BLOCK: usize = 4;

/// The coefficient of xᵈ is at `BLOCK + d`. The zeros before it spare the products their edge cases.
/// It is aligned, or half of all vector loads would straddle two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Polynomial([Lanes; BLOCK + MOST_VERTICES / 2 + BLOCK + 1]);

const ZERO: Polynomial = Polynomial([[0.0; 4]; _]);

/// The time of a count, in the unit of one state of the sparse method.
pub fn cost_in_states(vertices: usize) -> f64 {
    if vertices > MOST_VERTICES {
        f64::INFINITY
    } else {
        (vertices as f64 / 2.0).exp2() * vertices as f64
    }
}

/// The pairings of an even number of vertices, from 2 to `MOST_VERTICES`.
pub fn count(graph: &Graph, limits: &Limits) -> Result<BigUint, LimitError> {
    let couples = graph.vertex_count() / 2;
    // The first decisions are fixed for each task, so that threads can share the work.
    let fixed = couples.saturating_sub(10).min(8);
    let most_bits =
        (1..graph.vertex_count()).step_by(2).map(|choices| (choices as f64).log2()).sum::<f64>();
    let done = AtomicU64::new(0);
    reconstruct(most_bits.min(degree_bound(graph)), |moduli| {
        let task = |stages: &mut Option<_>, decisions: u64| {
            let (_, start, later) = match stages {
                Some(stages) => stages,
                None => stages.insert((
                    limits.reserve(Stage::bytes(couples))?,
                    Stage::start(graph),
                    Stage::later(couples),
                )),
            };
            let mut run = Run { couples, fixed, decisions, moduli, meter: limits.meter() };
            let sum = run.remove(couples, start, later);
            limits.report(done.fetch_add(1, Relaxed) % (1 << fixed) + 1, 1 << fixed);
            sum
        };
        Ok(threads::run(1 << fixed, || None, task, add)?.unwrap_or_default())
    })
}

/// The bits of Π (degree!)^(1 / (2·degree)), which no count exceeds (Kahn and Lovász), and one more.
fn degree_bound(graph: &Graph) -> f64 {
    let of = |degree: usize| {
        (1..=degree).map(|factor| (factor as f64).log2() / (2 * degree) as f64).sum::<f64>()
    };
    1.0 + (0..graph.vertex_count()).map(|vertex| of(graph.neighbours(vertex).len())).sum::<f64>()
}

/// The graph after some couples are removed.
struct Stage {
    /// The link between j and an earlier k is at j(j − 1)/2 + k, so fewer vertices are a prefix.
    links: Vec<Polynomial>,
    /// The ways in which removed couples close up among themselves.
    closed: Polynomial,
}

fn links_among(vertices: usize) -> usize {
    vertices * vertices.saturating_sub(1) / 2
}

impl Stage {
    fn empty(couples: usize) -> Self {
        Self { links: vec![ZERO; links_among(2 * couples)], closed: ZERO }
    }

    fn start(graph: &Graph) -> Self {
        let mut stage = Self::empty(graph.vertex_count() / 2);
        stage.closed.0[BLOCK] = [1.0; 4];
        graph.edges().for_each(|(earlier, later)| {
            stage.links[links_among(later) + earlier].0[BLOCK] = [1.0; 4]
        });
        stage
    }

    fn later(couples: usize) -> Vec<Self> {
        (1..couples).rev().map(Self::empty).collect()
    }

    fn bytes(couples: usize) -> usize {
        (1..=couples).map(|couples| links_among(2 * couples) * size_of::<Polynomial>()).sum()
    }
}

struct Run<'a> {
    couples: usize,
    fixed: usize,
    decisions: u64,
    moduli: &'a Moduli,
    meter: Meter<'a>,
}

impl Run<'_> {
    /// The signed sum over all decisions about the first `left` couples of `stage`.
    fn remove(
        &mut self,
        left: usize,
        stage: &Stage,
        later: &mut [Stage],
    ) -> Result<Lanes, LimitError> {
        let removed = self.couples - left;
        let Some((next, deeper)) = later.split_first_mut() else {
            // Allowed minus forbidden leaves just the ways in which the last couple closes up.
            let terms = (0..=removed).map(|degree| {
                (stage.closed.0[BLOCK + degree], stage.links[0].0[BLOCK + removed - degree])
            });
            return Ok(self.moduli.reduce::<false>(
                terms.fold([0.0; 4], |sum, (one, other)| add_product::<false>(sum, one, other)),
            ));
        };
        self.meter.tick()?;
        let wanted =
            |allowed: u64| removed >= self.fixed || self.decisions >> removed & 1 == allowed;
        let (forbid, allow) = (wanted(0), wanted(1));
        let without = if forbid { self.remove(left - 1, stage, deeper)? } else { [0.0; 4] };
        let mut with = [0.0; 4];
        if allow {
            contract(stage, 2 * left - 2, removed, self.moduli, next);
            with = self.remove(left - 1, next, deeper)?;
        }
        Ok(self.moduli.reduce::<false>(add(with, without.map(|lane| -lane))))
    }
}

/// Removes the couple that follows the first `vertices`, and lets links pass through it.
#[multiversion(targets("x86_64+avx2+fma"))]
fn contract(from: &Stage, vertices: usize, removed: usize, moduli: &Moduli, to: &mut Stage) {
    const FUSED: bool = target_cfg_f!(any(target_feature = "fma", target_arch = "aarch64"));
    let (to_a, to_b) =
        (&from.links[links_among(vertices)..], &from.links[links_among(vertices + 1)..]);
    extend::<FUSED, 1>(
        &from.closed,
        [(&from.closed, &to_b[vertices])],
        removed,
        moduli,
        &mut to.closed,
    );
    let mut link = 0;
    for j in 1..vertices {
        for k in 0..j {
            let products = [(&to_a[j], &to_b[k]), (&to_a[k], &to_b[j])];
            extend::<FUSED, 2>(&from.links[link], products, removed, moduli, &mut to.links[link]);
            link += 1;
        }
    }
}

/// `sum` = `base` + x·(the products), with no more couples used than are now removed.
#[inline(always)]
fn extend<const FUSED: bool, const N: usize>(
    Polynomial(base): &Polynomial,
    products: [(&Polynomial, &Polynomial); N],
    removed: usize,
    moduli: &Moduli,
    Polynomial(sum): &mut Polynomial,
) {
    sum[BLOCK] = base[BLOCK];
    for blocks in 1..(removed / BLOCK + 2).min(MOST_VERTICES / 2 / BLOCK + 1) {
        // Each product has sums of its own, so that few additions wait for one another.
        let mut sums = [[[0.0; 4]; BLOCK]; N];
        for block in 1..blocks + 1 {
            for (sums, (Polynomial(one), Polynomial(other))) in sums.iter_mut().zip(products) {
                let (ones, others) = (
                    &one[BLOCK * block..][..BLOCK],
                    &other[BLOCK * (blocks - block) + 1..][..2 * BLOCK - 1],
                );
                for index in 0..BLOCK {
                    for step in 0..BLOCK {
                        sums[step] = add_product::<FUSED>(
                            sums[step],
                            ones[index],
                            others[BLOCK - 1 + step - index],
                        );
                    }
                }
            }
        }
        for step in 0..BLOCK {
            let at = BLOCK * blocks + 1 + step;
            sum[at] = moduli
                .reduce::<FUSED>(sums.iter().fold(base[at], |total, sums| add(total, sums[step])));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plain;

    fn even_graphs() -> impl Strategy<Value = Graph> {
        plain::graphs((1..8usize).prop_map(|couples| 2 * couples), &[30, 60])
    }

    proptest! {
        #[test]
        fn agrees_with_trying_everything(graph in even_graphs()) {
            let expected = plain::perfect_matchings(&graph).len();
            prop_assert_eq!(count(&graph, &Limits::default())?, expected.into());
        }
    }

    #[test]
    fn a_complete_graph_has_the_double_factorial() {
        // OEIS A001147
        let graph = plain::graph(30, |_, _| true);
        assert_eq!(count(&graph, &Limits::default()), Ok(6_190_283_353_629_375u64.into()));
    }
}

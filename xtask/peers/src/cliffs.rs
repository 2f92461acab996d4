//! Looks for cliffs: boards on which one verb takes far longer than another that does as much.

use std::time::Duration;

use board_cover::{Board, BoardCover, Limits, Pieces, Random, Shard};

use crate::measure::{backtrack, on_threads, print_alone, print_ratio, read, timed};

/// Shorter times count as this long, since nobody waits for them.
const A_MOMENT: Duration = Duration::from_millis(20);

/// The longest that a verb may take. A whole count gets a fifth of it, or its board is left out.
const PATIENCE: Duration = Duration::from_secs(1);

const BOARDS: u64 = 200;

/// Jobs on which the first method that comes to mind takes far too long.
const JOBS: [&str; 7] = [
    "board-cover solve --size 5x5x5 --pieces pentominoes:N",
    "board-cover solve --size 5x5x5 --pieces pentominoes:Y",
    "board-cover solve --size 5x5x7 --pieces pentominoes:N",
    "board-cover list --size 10x16 --pieces pentominoes:Y",
    "combination count 1..40 --repeat -k 0..1000 --sum 3000",
    "combination count 1..1000 -k 6 --sum 2000..4000",
    "boggle list --board pers/latg/sine/ters",
];

const PIECES: [&str; 10] = [
    "##\n#.",
    "##\n#.\n\n###\n#..",
    "###\n.#.\n\nx0..3\n#",
    "###\n\n.##\n##.",
    "####\n.#..",
    "###.\n..##",
    "###\n##.\n\nx4\n##",
    "###\n#..\n#..\n\n##\n##\n\n###",
    "tetrominoes",
    "pentominoes",
];

/// A box, or a flat board with a few cells blocked or optional, which no simple reason rules out.
fn puzzle(random: &mut Random) -> BoardCover {
    let named = PIECES[random.below(PIECES.len())];
    let pieces = Pieces::named(named).unwrap_or_else(|| named.parse().unwrap());
    let board = if random.below(4) == 0 {
        Board::cuboid(2 + random.below(4), 3 + random.below(3), 3 + random.below(5))
    } else {
        let (rows, columns, rarity) =
            (4 + random.below(9), 6 + random.below(15), 10 << random.below(5));
        let optional = [0, 0, 2, 5][random.below(4)];
        let optional = random.distinct(optional, rows * columns);
        let board = Board::new(rows, columns, |_, _| random.below(rarity) > 0);
        board.map(|board| board.with_optional(|cell| optional.contains(&cell)))
    };
    let cover = BoardCover::new(board.unwrap(), pieces).unwrap();
    if cover.obstacle().is_none() { cover } else { puzzle(random) }
}

pub fn run() {
    let names = [
        ("`solve`", "`list --limit 1`"),
        ("`list --limit 1`", "`solve`"),
        ("`count --shard`", "`count`"),
    ];
    let mut worst = [(0.0, 0, [A_MOMENT; 2]); 3];
    for seed in 0..BOARDS {
        let cover = &puzzle(&mut Random::new(seed));
        let time = |most, verb: &(dyn Fn(&Limits) -> bool + Sync)| {
            let (time, has_ended) =
                timed(on_threads(1, || verb(&Limits::default().with_timeout(most))));
            (time.max(A_MOMENT), has_ended)
        };
        let (solve, _) = time(PATIENCE, &|limits| cover.solve(limits).is_ok());
        let (list, _) =
            time(PATIENCE, &|limits| cover.iter(limits).next().is_none_or(|it| it.is_ok()));
        let (count, is_counted) = time(PATIENCE / 5, &|limits| cover.count(limits).is_ok());
        let shard = Shard::new(1 + seed as u32 % 3, 3).unwrap();
        let part = if is_counted {
            time(PATIENCE, &|limits| cover.count_shard(shard, limits).is_ok()).0
        } else {
            count
        };
        for (worst, times) in worst.iter_mut().zip([[solve, list], [list, solve], [part, count]]) {
            let ratio = times[0].div_duration_f64(times[1]);
            if ratio > worst.0 {
                *worst = (ratio, seed, times);
            }
        }
    }
    for ((slow, quick), (_, seed, [ours, theirs])) in names.into_iter().zip(worst) {
        print_ratio(&format!("{slow} at its worst, on board {seed}"), ours, quick, theirs);
    }
    for job in JOBS {
        let time = |_| timed(|| read(backtrack(job).args(["--threads", "1"]))).0;
        print_alone(&format!("`backtrack {job}`"), (0..5).map(time).min().unwrap());
    }
}

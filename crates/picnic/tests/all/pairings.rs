//! Counts, lists and matchings against the textbook and published tables.

use std::ops::ControlFlow;

use itertools::Itertools;
use picnic::*;
use proptest::prelude::*;

fn graph(people: usize, are_friends: impl Fn(usize, usize) -> bool) -> Picnic {
    Picnic::new(
        0..people,
        (0..people).array_combinations().map(|[a, b]| (a, b)).filter(|&(a, b)| are_friends(a, b)),
    )
    .unwrap()
}

fn graphs(most_people: usize, densities: &[usize]) -> impl Strategy<Value = Picnic> + use<> {
    (0..=most_people, prop::sample::select(densities.to_vec()), any::<u64>()).prop_map(
        |(people, percent, seed)| {
            let random = std::cell::RefCell::new(Random::new(seed));
            graph(people, |_, _| random.borrow_mut().below(100) < percent)
        },
    )
}

fn list(friends: &Picnic, shard: Shard, most: usize) -> Vec<Vec<(usize, usize)>> {
    let mut found = Vec::new();
    let _ = friends.visit(shard, &Limits::default(), |pairing| {
        found.push(pairing.pairs().to_vec());
        if found.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

fn is_valid(friends: &Picnic, pairs: &[(usize, usize)]) -> bool {
    pairs.iter().flat_map(|&(a, b)| [a, b]).all_unique()
        && pairs.iter().all(|pair| friends.friendships().contains(pair))
}

proptest! {
    #[test]
    fn all_verbs_agree_with_the_textbook(friends in graphs(12, &[25, 40, 60, 100]), shards in 1..4u32) {
        let people = friends.names().len();
        let mut table = vec![vec![false; people]; people];
        friends.friendships().for_each(|(a, b)| table[a][b] = true);
        let expected = textbook::count_pairings(&table, &mut vec![false; people]);
        prop_assert_eq!(friends.count(&Limits::default())?, expected.into());
        let all = (1..=shards).flat_map(|number| list(&friends, Shard::new(number, shards).unwrap(), usize::MAX)).collect_vec();
        prop_assert_eq!(all.len() as u64, expected);
        prop_assert!(all.is_sorted_by(|a, b| a < b) && all.iter().take(50).all(|pairs| is_valid(&friends, pairs)));
        let limits = Limits::default();
        let iterated: Vec<Pairs> = friends.iter(&limits).try_collect()?;
        prop_assert!(iterated.iter().map(Pairs::pairs).eq(&all));
        let solved = friends.solve(&limits)?;
        prop_assert!(is_valid(&friends, solved.pairs()));
        prop_assert_eq!(solved.is_complete(), expected > 0);
        let sample = friends.sample(&mut Random::new(0), &limits)?;
        prop_assert!(sample.map_or(all.is_empty(), |pairing| all.iter().any(|pairs| pairs == pairing.pairs())));
    }

    #[test]
    fn no_text_panics_the_reader_and_names_read_back(text in "[abÉ1 ,;\t\"\r\n\u{a0}]{0,30}") {
        let mut literal = ReadOptions::default();
        literal.as_written = true;
        if let Ok((friends, _)) = Picnic::parse(&text, 0) && !friends.names().iter().any(|name| name.contains(['"', ',', ';'])) {
            let names = friends.names();
            let people = names.iter().map(|name| format!("{name},\n"));
            let written: String = people.chain(friends.friendships().map(|(a, b)| format!("{},{}\n", names[a], names[b]))).collect();
            prop_assert_eq!(Picnic::read(&written, &literal)?.0, friends);
        }
    }
}

#[test]
fn graphs_match_the_oeis() {
    let count = |friends: Picnic| friends.count(&Limits::default()).unwrap().to_string();
    let cube = |dimensions: u32| graph(1 << dimensions, |a, b| (a ^ b).is_power_of_two());
    assert_eq!(count(graph(36, |_, _| true)), "221643095476699771875"); // A001147
    assert_eq!([count(cube(4)), count(cube(5))], ["272", "589185"]); // A005271
    for seed in 0..4 {
        let cell = Random::new(seed).distinct(100, 100);
        let king = graph(100, |a, b| {
            (cell[a] / 10).abs_diff(cell[b] / 10) <= 1 && (cell[a] % 10).abs_diff(cell[b] % 10) <= 1
        });
        assert_eq!(count(king), "326207195516663381931"); // A239273
    }
}

#[test]
fn a_trap_far_down_the_list_of_people_is_seen_at_once() {
    // Person 40 knows only person 0, who would try 39 others first.
    let trap = graph(42, |a, b| if b == 40 { a == 0 } else { a != 40 });
    assert_eq!(list(&trap, Shard::WHOLE, 1)[0][0], (0, 40));
    assert_eq!(graph(82, |a, b| a % 2 == b % 2).count(&Limits::default()), Ok(BigUint::ZERO));
}

#[test]
fn a_limit_is_the_last_item_of_a_list() {
    let (picnic, limits) = (Picnic::example(), Limits::default());
    limits.cancel();
    assert_eq!(picnic.iter(&limits).collect_vec(), [Err(LimitError::Cancelled)]);
}

#[test]
fn saved_forms_of_a_list_read_alike() {
    let clean = Picnic::parse("Ann Lee,Bo\nBo,Cy\nCy,Ann Lee", 0).unwrap();
    assert_eq!(clean.1, []);
    for text in [
        "Ann\u{a0}Lee ; Bo;;\r\n;;\r\nbo;Cy\r\nCY;ann lee",
        "\"Ann Lee\"\t\"Bo\"\rBo\tCy\t\rCy\tAnn Lee",
        "sep=,\nAnn Lee, \"Bo\",\tCy\nBo,Cy",
        "\"Ann Lee\"  Bo\nBo Cy\nCy \"Ann Lee\"",
    ] {
        assert_eq!(Picnic::parse(text, 0).as_ref(), Ok(&clean), "{text:?}");
    }
}

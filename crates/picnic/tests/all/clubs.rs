//! A club's rosters, byes and weights.

use itertools::Itertools;
use picnic::{
    History, InputError, InputErrorKind, Limits, Odd, Picnic, Random, ReadOptions, Roster, Weighted,
};

#[test]
fn two_rosters_pair_across() {
    let roster = |text| Roster::read(text, &ReadOptions::default()).unwrap().0;
    let both = roster("Ann\nBo").with(&roster("Cy")).unwrap();
    assert!(both.friendships().eq([(0, 2), (1, 2)]));
    assert!(roster("Ann\nBo").with(&roster("Bo")).is_err());
}

#[test]
fn past_byes_are_counted() {
    let mut history = String::new();
    for week in 0..3 {
        let club = Picnic::everyone(1..=7).unwrap().with_odd(Odd::Bye);
        let past = History::read(&history, &club).unwrap();
        let rounds = club.except(&past).rounds(1, &mut Random::new(week), &Limits::default());
        history += &format!("{}\n", rounds.unwrap().unwrap()[0]);
    }
    assert!(history.lines().map(|line| line.rsplit(", ").next()).all_unique(), "{history}");
}

#[test]
fn weights_add_exactly_and_wrong_ones_are_placed() {
    let read =
        |text: &str| Weighted::read(text, &ReadOptions::default()).map(|(weighted, _)| weighted);
    let best = |text: &str| {
        let weighted = read(text).unwrap();
        let ends = [weighted.highest(&Limits::default()), weighted.lowest(&Limits::default())];
        ends.map(|end| end.map(|(pairs, total)| format!("{pairs} = {total}")).unwrap()).join("; ")
    };
    for text in [
        "a,b,0.1\nc,d,0.2\nb,c,-1\na,d,1e-2\nb,a,.10",
        "a;b;0,1\nc;d;0,2\nb;c;-1\na;d;0,01",
        "Person 1,Person 2,Score\na,b,$0.10\nc,d,$0.20\nb,c,($1.00)\na,d,$.01\nTotal,,-0.69",
        "a b 0.1\nc d +0.2\nb c -1.0\na d 0.01",
        ",a,b,c,d\na,,0.1,,0.01\nb,0.1,,-1,\nc,,,0,0.2\nd,,,,",
    ] {
        assert_eq!(best(text), "a & b, c & d = 0.3; a & d, b & c = -0.99", "{text}");
    }
    for (text, place) in [
        ("a,b,1\nc,d,high", "2:5"),
        ("a,b,1\nb,a,2", "2:5"),
        ("a,b,1\nc,d", "2:1"),
        ("a,b,NaN", "1:5"),
        ("a,b,\"1,000\"", "1:5"),
    ] {
        assert_eq!(read(text).unwrap_err().place().unwrap().to_string(), place, "{text}");
    }
}

#[test]
fn a_weight_that_could_go_either_way_follows_its_column_or_is_refused() {
    let total = |text, set: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        set(&mut options);
        let (weighted, _) = Weighted::read(text, &options)?;
        Ok::<_, InputError>(weighted.highest(&Limits::default())?.1.to_string())
    };
    assert_eq!(total("a;b;4,5\nc;d;1.500", |_| {}).unwrap(), "1504.5");
    assert_eq!(total("a;b;4.5\nc;d;1.500", |_| {}).unwrap(), "6");
    let unclear = "a\tb\t1,500\nc\td\t2";
    assert!(matches!(
        total(unclear, |_| {}).unwrap_err().kind(),
        Some(InputErrorKind::EitherWay { .. })
    ));
    assert_eq!(total(unclear, |options| options.thousands = true).unwrap(), "1502");
    assert_eq!(total(unclear, |options| options.as_written = true).unwrap(), "3.5");
}

#[test]
fn a_weight_that_is_ignored_takes_up_no_digits() {
    let [whole, tiny] = [picnic::Weight::new(1, 0), picnic::Weight::new(1, 28)];
    let weights = [((0, 1), whole), ((1, 0), tiny), ((2, 2), tiny)];
    let (_, total) = Weighted::new(0..3, weights).unwrap().highest(&Limits::default()).unwrap();
    assert_eq!(total.to_string(), "1");
}

#[test]
fn teams_hold_across_two_rosters_and_when_meetings_repeat() {
    let mut options = ReadOptions::default();
    options.apart = vec!["Team".into()];
    let roster = |text| Roster::read(text, &options).unwrap().0;
    let both =
        roster("Name,Team\nAnn,red\nBo,blue").with(&roster("Name,Team\nCy,red\nDi,")).unwrap();
    assert!(both.friendships().eq([(0, 3), (1, 2), (1, 3)]));

    let past = History::read("Ann & Di, Bo & Cy", &both).unwrap();
    let again = both.except(&past).fewest_repeats(2, 1, &mut Random::new(1), &Limits::default());
    assert!(again.unwrap().unwrap()[0].named_repeats().eq([["Ann", "Di"], ["Bo", "Cy"]]));
}

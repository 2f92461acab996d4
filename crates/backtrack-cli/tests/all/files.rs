//! A file is read as it was meant, or refused with the option that settles it.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// The output of the command with the words of `line`, or else its message, with status 2.
pub(crate) fn run_in(folder: &Path, line: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_backtrack"));
    let ended = command.args(line.split(' ')).current_dir(folder).stdin(Stdio::null()).output();
    let ended = ended.unwrap();
    let (output, errors) = (String::from_utf8(ended.stdout), String::from_utf8(ended.stderr));
    match ended.status.code() {
        Some(0) => Ok(output.unwrap()),
        Some(2) => Err(errors.unwrap()),
        other => panic!("{line}: status {other:?}, {errors:?}"),
    }
}

/// Runs `line` beside a file `in` that holds `text`.
fn run(line: &str, text: impl AsRef<[u8]>) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), text).unwrap();
    run_in(folder.path(), line)
}

#[test]
fn amounts_are_read_as_a_ledger_writes_them() {
    for text in [
        "1200.50\n-200.50\n7\n",
        "$1,200.50\n($200.50)\n$7.00\n",
        "1.200,50 €\n200,50-\n7\n",
        "Amount\n1200.50\n-200.50\n7\n",
        "Invoice,Amount\nA-1,\"1,200.50\"\nA-2,-200.50\nA-3,7\n",
        "Open invoices\n\nInvoice;Amount\nA;1200,50\nB;-200,50\nC;7\nTotal;1007\n",
    ] {
        assert_eq!(
            run("combination count --items in --sum 1000", text).as_deref(),
            Ok("1\n"),
            "{text}"
        );
    }
    let ledger = "Invoice,Day,Amount\nA,1,30\nB,2,70\nC,3,5\n";
    let labelled = run("combination list --items in --sum 100 --columns Invoice,Amount", ledger);
    assert_eq!(labelled.as_deref(), Ok("A B\n"));
}

#[test]
fn a_refusal_names_the_option_that_settles_it() {
    for (line, text, option, answer) in [
        ("combination count --items in --sum 3005", "3.000\n5\n", "--thousands", "1\n"),
        ("combination count --items in --sum 8", "3.000\n5\n", "--as-written", "1\n"),
        ("permutation count in", "a\nb\n", "--as-written", "1\n"),
        ("picnic count in", "Ann\nBo\n", "--everyone", "1\n"),
        ("picnic count in --everyone", "Ann\nName\nBo\nCy\n", "--as-written", "3\n"),
        ("board-cover count in", "##\n##\n", "--as-written", "1\n"),
        ("board-cover count --size 3x20 --pieces pentominoes", "", "--once", "8\n"),
        ("boggle list --board KIR --dictionary in", "kır\n", "--turkic", "kır\n"),
        ("boggle list --board cat --dictionary in", "1\ncat/S\n", "--as-written", "cat\n"),
    ] {
        let refusal = run(line, text).expect_err(line);
        assert!(refusal.contains(option), "{line}: {refusal}");
        assert_eq!(run(&format!("{line} {option}"), text).as_deref(), Ok(answer), "{line}");
    }
}

#[test]
fn a_damaged_row_is_not_taken_for_a_title_or_a_person() {
    for (line, text) in [
        ("combination count --items in --sum 5", "Invoice,Amount\nA,#REF!\nB,5\n"),
        ("clock-sync solve --clocks 9,9 --wiring in", "NaN,1\n0,1\n"),
        ("picnic solve in --weights", "Ann.,Bo,1\nAnn,Cy,2\n"),
        ("picnic count in", "Values,,\nAnn,Bo,Cy\nBo,Di\n"),
        ("picnic count in", "Ann,Bo,Cy,Remarks\nBo,Di,,checked\n"),
    ] {
        assert!(run(line, text).is_err(), "{text}");
    }
    assert_eq!(run("picnic solve in", "```csv\nAnn,Bo\n```\n").as_deref(), Ok("Ann & Bo\n"));
    let with_units = "From,To,Score\n,,-\nAnn,Bo,2\n";
    assert_eq!(run("picnic solve in --weights", with_units).as_deref(), Ok("Ann & Bo\n2\n"));
}

#[test]
fn a_board_in_another_script_than_its_words_is_refused() {
    assert!(run("boggle list --board кот --dictionary in", "cat\n").is_err());
    assert_eq!(run("boggle list --board tac --dictionary in", "cat\n").as_deref(), Ok("cat\n"));
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    let in_euc_kr = b"\xb0\xa1,\xb3\xaa\n";
    let refusal = run("picnic solve in", in_euc_kr).unwrap_err();
    assert!(refusal.contains("--encoding") && refusal.contains("CSV UTF-8"), "{refusal}");
    assert_eq!(run("picnic solve in --encoding cp949", in_euc_kr).as_deref(), Ok("가 & 나\n"));
    assert!(run("picnic solve in --encoding klingon", in_euc_kr).is_err());
}

#[test]
fn a_table_is_marked_for_a_spreadsheet_only_if_it_is_not_ascii() {
    let table = |names| run("picnic rounds in --everyone --csv --seed 1", names).unwrap();
    assert!(table("Ann\nBo\n").starts_with("Round,"));
    assert!(table("가람\nBo\n").starts_with("\u{feff}Round,"));
}

#[test]
fn what_is_no_person_is_left_off_a_roster() {
    let headings = [
        "성 명",
        "학생이름",
        "참가자명",
        "이름(필수)",
        "StudentName",
        "Participants (3)",
        "Name\n----",
    ];
    let totals = ["합 계", "총인원: 2명", "이상 2명", "====="];
    let texts = headings
        .map(|top| format!("{top}\nAnn\nBo"))
        .into_iter()
        .chain(totals.map(|end| format!("Ann\nBo\n{end}")));
    let lists = [
        "-Ann\n-Bo",
        "a) Ann\nb) Bo",
        "가. Ann\n나. Bo",
        "- [ ] Ann\n- [x] Bo",
        "| Name |\n|---|\n| Ann |\n| Bo |",
    ];
    for text in texts.chain(lists.map(str::to_owned)) {
        assert_eq!(run("picnic solve in --everyone", &text).as_deref(), Ok("Ann & Bo\n"), "{text}");
    }
    assert_eq!(run("picnic solve in", "Ann,Bo,(none)\nBo,해당없음").as_deref(), Ok("Ann & Bo\n"));
}

#[test]
fn what_could_go_two_ways_is_refused() {
    let refused: [(&str, &[&str]); 8] = [
        (
            "picnic count in --everyone",
            &[
                "김민수, 이영희\n박철수, 최지우",
                "Ann Lee, Bo Kim\nCy Oh, Di Cho",
                "Ann - Bo\nCy - Di",
                "Ann\nBo\nCy\n3 people",
                "Ann\nBo\nCy\nUpdated 2026-03-01",
            ],
        ),
        (
            "picnic count in",
            &[
                "Ann: Bo Cy\nBo: Ann Di\nCy: Ann Di\nDi: Bo Cy",
                "Ann - Bo, Cy\nBo - Ann, Di",
                "Ann: Bo, Cy, and Di\nBo: Cy",
                "(0, 1)\n(1, 2)",
                "0: [1, 2]\n3: [1, 2]",
            ],
        ),
        (
            "combination count --items in --sum 3",
            &[
                "번호,금액\n1,1만원\n2,2만원",
                "30.00 CR\n50.00\n20.00",
                "1001,500\n1002,200",
                "100,200,300",
                "100 200 300",
                "- 500\n- 200",
            ],
        ),
        ("permutation count --items in", &["Phone\nLaptop\nTablet"]),
        ("board-cover count --size 4x4 --pieces in", &["AA BBBB\nAA", "T\nTTT\n T"]),
        ("boggle find in -w cat", &["A B C D\np e r s\nl a t g\ns i n e\nt e r s"]),
        ("clock-sync solve --clocks 9,6,9 --wiring in", &["0 | 0, 1\n1 | 1, 2"]),
        ("clock-sync lights in", &[",,\n,1,\n,,", "1\t\t\n\t\t\n\t\t1"]),
    ];
    for (line, texts) in refused {
        for text in texts {
            assert!(run(line, text).is_err(), "{line}: {text}");
        }
    }
    let with_total = "항목,금액\n사과,10\n배,20\n합계금액,30";
    assert_eq!(run("combination count --items in --sum 30", with_total).as_deref(), Ok("1\n"));
}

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
    assert_eq!(run("picnic solve in --encoding euc-kr", in_euc_kr).as_deref(), Ok("가 & 나\n"));
    assert!(run("picnic solve in --encoding klingon", in_euc_kr).is_err());
}

#[test]
fn a_table_is_marked_for_a_spreadsheet_only_if_it_is_not_ascii() {
    let table = |names| run("picnic rounds in --everyone --csv --seed 1", names).unwrap();
    assert!(table("Ann\nBo\n").starts_with("Round,"));
    assert!(table("가람\nBo\n").starts_with("\u{feff}Round,"));
}

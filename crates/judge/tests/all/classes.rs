//! Finds each student's sources in a class, as learning platforms export one.

use std::io::{Cursor, Write};
use std::path::Path;

use itertools::Itertools;
use judge::{Class, ClassError, JudgeError, Limits};
use zip::write::{SimpleFileOptions, ZipWriter};

/// A name that ends in `/` is a folder.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn open(zip: &[u8], encoding: Option<&str>) -> Result<Class, JudgeError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("class.zip"), zip).unwrap();
    Class::open(&folder.path().join("class.zip"), encoding, &Limits::default())
}

fn names_below(path: &Path) -> Vec<String> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|it| names_below(&it.unwrap().path())).sorted().collect(),
        Err(_) => vec![path.file_name().unwrap().display().to_string()],
    }
}

/// Each student as `name: their files`.
fn listing(class: &Class) -> Vec<String> {
    let files = |student: &judge::Student| match &student.sources {
        Ok(folder) => names_below(folder).join(" "),
        Err(error) => error.to_string(),
    };
    class.students.iter().map(|student| format!("{}: {}", student.name, files(student))).collect()
}

fn students(names: &[&str]) -> Vec<String> {
    listing(
        &open(&zipped(&names.iter().map(|&name| (name, &b""[..])).collect_vec()), None).unwrap(),
    )
}

#[test]
fn a_student_is_a_file_a_folder_or_a_zip() {
    let own =
        zipped(&[("hw\\Main.java", b""), ("__MACOSX/hw/._Main.java", b""), ("hw/Main.class", b"")]);
    for top in ["", "Week 3/"] {
        let files = [
            ("Di.zip", &own[..]),
            ("ann.c", b""),
            ("ann.h", b""),
            ("Bo/src/a.py", b""),
            ("Bo/venv/b.py", b""),
            ("cy/", b""),
            ("Ed/essay.pdf", b""),
            ("marks.csv", b""),
        ];
        let names = files.map(|(name, _)| format!("{top}{name}"));
        let class = open(
            &zipped(&names.iter().zip(files).map(|(name, file)| (&**name, file.1)).collect_vec()),
            None,
        )
        .unwrap();
        assert_eq!(
            listing(&class),
            ["ann: ann.c ann.h", "Bo: a.py", "cy: ", "Di: Main.java", "Ed: "]
        );
        assert_eq!(class.passed_over, ["marks.csv"]);
    }
    assert_eq!(students(&["all/ann.py", "all/bo.py"]), ["ann: ann.py", "bo: bo.py"]);
    assert_eq!(students(&["ann/main.c", "ann/util.h"]), ["ann: main.c util.h"]);
}

#[test]
fn the_platforms_names_are_understood() {
    let moodle = [
        "Ann Lee_11_assignsubmission_file_main.py",
        "Ann Lee_11_assignsubmission_file_util.py",
        "Ann Lee_12_assignsubmission_file/a.c",
        "Bo_13_assignsubmission_onlinetext_/onlinetext.html",
    ];
    assert_eq!(students(&moodle), ["Ann Lee_11: main.py util.py", "Ann Lee_12: a.c", "Bo_13: "]);
    let canvas =
        ["leeann_11_501_main.py", "leeann_11_502_my_util-1.py", "kim_bo_LATE_12_503_essay.pdf"];
    assert_eq!(students(&canvas), ["kim_bo_12: ", "leeann_11: main.py my_util.py"]);
    let blackboard = [
        "HW_ann_attempt_2026-03-01-09-15-00_old.c",
        "HW_ann_attempt_2026-03-02-08-00-00_new.c",
        "HW_bo_attempt_2026-03-01-10-00-00.txt",
    ];
    assert_eq!(students(&blackboard), ["HW_ann: new.c", "HW_bo: "]);
    assert_eq!(students(&["hw_1_2026_ann.py", "hw_1_2026_bo.py"]).len(), 2);
}

#[test]
fn a_zip_has_limits_and_a_bad_one_costs_only_its_student() {
    for path in ["../out.py", "/out.py", "a\\..\\..\\out.py", &("a/".repeat(40) + "deep.py")] {
        let error = open(&zipped(&[(path, b"")]), None).unwrap_err();
        assert!(matches!(error, JudgeError::Class(ClassError::BadPath { .. })), "{path}: {error}");
    }
    let nested = (0..3).fold(Vec::new(), |inner, _| zipped(&[("a.zip", &inner)]));
    let class = zipped(&[
        ("ann.py", b""),
        ("bo.zip", b"damaged"),
        ("cy.zip", &zipped(&[("../a.py", b"")])),
        ("di.zip", &nested),
    ]);
    let rows = listing(&open(&class, None).unwrap());
    let causes =
        ["ann: ann.py", "bo: cannot read bo.zip", "cy.zip leads out", "zips inside each other"];
    assert!(rows.iter().zip_eq(causes).all(|(row, cause)| row.contains(cause)), "{rows:?}");
    assert!(matches!(
        open(&zipped(&[("marks.csv", b"")]), None),
        Err(JudgeError::Class(ClassError::Nobody { .. }))
    ));
}

#[test]
#[ignore = "slow"]
fn a_zip_that_unpacks_to_too_much_is_refused() {
    let huge = zipped(&[("a.py", &vec![b' '; 65 << 20])]);
    let rows = listing(&open(&zipped(&[("ann.zip", &huge)]), None).unwrap());
    assert!(rows[0].contains("64 MB"), "{rows:?}");
}

#[test]
fn names_that_are_not_in_utf_8_need_their_encoding() {
    let mut zip = zipped(&[("????.py", b"")]);
    while let Some(at) = zip.windows(4).position(|bytes| bytes == b"????") {
        zip[at..at + 4].copy_from_slice(b"\xb0\xa1\xb6\xf7");
    }
    assert!(matches!(open(&zip, None), Err(JudgeError::Class(ClassError::UnknownEncoding { .. }))));
    assert_eq!(open(&zip, Some("euc-kr")).unwrap().students[0].name, "가람");
}

#[test]
#[cfg(unix)]
fn a_link_brings_no_file_in() {
    let (class, problem) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(problem.path().join("correct.py"), "").unwrap();
    std::fs::create_dir(class.path().join("ann")).unwrap();
    std::os::unix::fs::symlink(problem.path().join("correct.py"), class.path().join("ann/a.py"))
        .unwrap();
    assert_eq!(listing(&Class::open(class.path(), None, &Limits::default()).unwrap()), ["ann: "]);
}

#[test]
fn a_lone_folder_with_several_students_is_the_class() {
    assert_eq!(
        students(&["hw/ann/main.py", "hw/bo/a.py", "grades.csv"]),
        ["ann: main.py", "bo: a.py"]
    );
    assert_eq!(students(&["all/hw/ann.py", "all/hw/main.py"]), ["ann: ann.py", "main: main.py"]);
}

#[test]
fn nobody_is_lost_doubled_or_merged() {
    assert_eq!(
        students(&["ann.py", "bo.pdf", "cy.py.txt", "README"]),
        ["ann: ann.py", "bo: ", "cy.py: "]
    );
    assert_eq!(students(&["가.py", "\u{1100}\u{1161}/", "bo.py"]).len(), 2);
    assert_eq!(
        students(&["2026_1_11_kim.py", "2026_1_12_lee.py", "hw_01_13_ann.py", "hw_01_14_bo.py"])
            .len(),
        4
    );
    assert_eq!(
        students(&["ann/a.py", "ann/env/pyvenv.cfg", "ann/env/bin/b.py", "bo.py"])[0],
        "ann: a.py"
    );

    let files =
        [("ann_1_9_a.py", &b"first"[..]), ("ann_1_10_a-1.py", b"second"), ("bo_2_text.html", b"")];
    let class = open(&zipped(&files), None).unwrap();
    assert_eq!(listing(&class), ["ann_1: a.py", "bo_2: "]);
    assert_eq!(
        std::fs::read(class.students[0].sources.as_ref().unwrap().join("a.py")).unwrap(),
        b"second"
    );
}

#[test]
fn a_file_that_cannot_be_unpacked_costs_only_its_student() {
    let (long, deep) =
        (format!("bo/{}.py", "가".repeat(90)), format!("ann/venv/{}a.py", "a/".repeat(40)));
    let rows =
        listing(&open(&zipped(&[("ann/a.py", b""), (&deep, b""), (&long, b"")]), None).unwrap());
    assert!(rows[0] == "ann: a.py" && rows[1].starts_with("bo: cannot read"), "{rows:?}");
}

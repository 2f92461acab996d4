//! `judge grade`: a class's table and its reports.

use super::*;

#[test]
#[ignore = "slow"]
fn a_class_gets_one_table_whose_names_stay_text() {
    let folder = folder_with(&[("ann.py", BINOMIAL), ("=1+1.py", "print(56)"), ("c,y.py", "def")]);
    let graded = judge("grade 2407 --cases 1 --csv ann.py =1+1.py c,y.py", &folder);
    let rows: Vec<&str> = graded.output.lines().collect();
    assert_eq!((graded.status, rows.len()), (1, 4));
    for (row, start) in
        rows.iter().zip(["file,", "ann.py,AC,", "'=1+1.py,WA,1,1,", "\"c,y.py\",CE"])
    {
        assert!(row.starts_with(start), "{row}");
    }
    fs::write(folder.path().join("a.rs"), "fn main() { 1 }").unwrap();
    fs::write(folder.path().join("a.c"), "int gone(); int main() { return gone(); }").unwrap();
    let table = judge("grade 2407 a.rs a.c", &folder).output;
    assert!(table.contains("mismatched types") && table.contains("undefined reference"), "{table}");
    // A missing file is no verdict, and costs the others nothing.
    let graded = judge("grade 2407 --cases 1 gone.py ann.py", &folder);
    assert!(graded.status == 2 && graded.output.contains("ann.py   AC"), "{}", graded.output);
}

#[test]
#[ignore = "slow"]
fn a_class_is_graded_from_its_folder_and_gets_its_reports() {
    let add_c = "#include <stdio.h>\n#include \"add.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }";
    let add_java = "package hw; public class Main { public static void main(String[] all) {
        var in = new java.util.Scanner(System.in); System.out.println(Sum.of(in.nextInt(), in.nextInt())); } }";
    let add_rust = "mod sum;\nfn main() { print!(\"{}\", sum::of(&std::io::read_to_string(std::io::stdin()).unwrap())) }";
    let folder = folder_with(&[
        ("class/sum/correct.py", "print(sum(map(int, input().split())))"),
        ("class/sum/generator.py", "import sys\nprint(1000 - 111 * int(sys.argv[1]) % 1000, 1)"),
        ("class/ann/main.c", add_c),
        ("class/ann/include/add.h", "int add(int, int);"),
        ("class/ann/add.c", "int add(int a, int b) { return a + b; }"),
        ("class/ann/old.c", "int main() { not finished"),
        ("class/Bo/src/hw/Main.java", add_java),
        (
            "class/Bo/src/hw/Sum.java",
            "package hw; class Sum { static int of(int a, int b) { return a + b; } }",
        ),
        ("class/cy/solve.py", "from parts import add\nprint(add(input()))"),
        ("class/cy/parts.py", "def add(line): return sum(map(int, line.split()))"),
        ("class/di/src/main.rs", add_rust),
        (
            "class/di/src/sum.rs",
            "pub fn of(text: &str) -> i32 { text.split_whitespace().flat_map(str::parse::<i32>).sum() }",
        ),
        ("class/ed.py", "print(input()[0])"),
        ("class/flo/notes.txt", ""),
        ("class/gus/a.py", ""),
        ("class/gus/b.py", ""),
        ("class/hal.c", "int main() { return oops; }"),
    ]);
    // The second run finds the first one's reports among the students.
    for _ in 0..2 {
        let graded = judge("grade class/sum class --cases 3 --csv --save class/reports", &folder);
        let rows: Vec<_> = graded
            .output
            .trim_start_matches("\u{feff}")
            .lines()
            .map(|row| row.split(',').take(2).collect::<Vec<_>>().join(" "))
            .collect();
        let expected = "student verdict|ann AC|Bo AC|cy AC|di AC|ed WA|flo none|gus none|hal CE";
        assert_eq!(
            (graded.status, &*rows.join("|")),
            (1, expected),
            "{}{}",
            graded.output,
            graded.errors
        );
    }
    let saved =
        |name: &str| fs::read_to_string(folder.path().join("class/reports").join(name)).unwrap();
    assert_eq!([saved("ed/sum-1.in"), saved("ed/sum-1.out")], ["1 1\n", "2\n"]);
    assert!(!folder.path().join("class/reports/ed/sum-2.in").exists());
    fs::write(folder.path().join("class/ann/report.txt"), "mine").unwrap();
    assert_eq!(judge("grade class/sum class --cases 1 --save class", &folder).status, 2);
    assert_eq!(fs::read_to_string(folder.path().join("class/ann/report.txt")).unwrap(), "mine");
    for (student, words) in
        [("ed", "First difference"), ("flo", "sent no source"), ("hal", "\n  hal.c:1:21: error")]
    {
        let report = saved(&format!("{student}/report.txt"));
        assert!(report.contains(words) && !report.contains("/tmp"), "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn a_stub_of_a_compiler_is_no_students_fault() {
    use std::os::unix::fs::PermissionsExt;
    let stubs =
        [("bin/fails", "#!/bin/sh\necho no developer tools; exit 1"), ("bin/idles", "#!/bin/sh")];
    let folder = folder_with(&[
        stubs[0],
        stubs[1],
        ("bin/javac", stubs[0].1),
        ("a.c", "int main() {}"),
        ("a.cpp", ""),
        ("a.java", ""),
    ]);
    let path = |name| folder.path().join(name);
    for name in ["bin/fails", "bin/idles", "bin/javac"] {
        fs::set_permissions(path(name), PermissionsExt::from_mode(0o700)).unwrap();
    }
    for (variable, tool, file) in
        [("CC", "bin/fails", "a.c"), ("CXX", "bin/idles", "a.cpp"), ("PATH", "bin", "a.java")]
    {
        let graded = judge_with(&[(variable, &path(tool))], &format!("grade 2407 {file}"), &folder);
        assert!(
            graded.status == 2 && graded.output.contains("does not work here"),
            "{}",
            graded.output
        );
    }
}

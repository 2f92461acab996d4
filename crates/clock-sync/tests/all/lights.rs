//! The signs that lights are drawn in.

use clock_sync::*;

const CORNER: &str = "110\n100\n000\n";

fn read(text: &str, on: Option<&str>) -> Result<(String, Vec<Warning>), InputError> {
    let mut options = ReadOptions::default();
    options.on = on.map(str::to_owned);
    let (lights, warnings) = Lights::read(text, &options)?;
    Ok((lights.grid().draw(|&on| if on { '1' } else { '0' }), warnings))
}

#[test]
fn the_usual_signs_need_no_option_and_no_note() {
    for text in [
        "xx-\nx--\n---",
        "XX.\nX..\n...",
        "x, X, -\nx, -, .\n-, -, -",
        "OO-\nO--\n---",
        "Oo#\n1.0\n###",
        "+---+\n|xx-|\n|x--|\n|---|\n+---+",
        "| x | x | - |\n|---|---|---|\n| x | - | - |\n| - | - | - |",
        "|1|1|0|\n|-|-|-|\n|1|0|0|\n|0|0|0|",
    ] {
        assert_eq!(read(text, None), Ok((CORNER.to_owned(), vec![])), "{text}");
    }
}

#[test]
fn titles_and_rows_on_one_line_get_a_note() {
    for text in ["110,100,000", "xx- x-- ---", "110/100/000", "Box 1\nOO.\nO..\n..."] {
        let (lights, notes) = read(text, None).unwrap();
        assert_eq!(lights, CORNER, "{text}");
        assert!(matches!(&notes[..], [note] if note.is_note), "{text}");
    }
}

#[test]
fn named_signs_are_on_and_all_others_are_off() {
    for (text, on) in [
        ("##.\n#..\n...", "#"),
        ("001\n011\n111", "0"),
        ("--x\n-xx\nxxx", "-"),
        ("YYN\nYNN\nNNN", "Y"),
        ("*@_\n*__\n___", "*, @"),
        ("💡💡⬛\n💡⬛⬛\n⬛⬛⬛", "💡"),
    ] {
        assert_eq!(read(text, Some(on)), Ok((CORNER.to_owned(), vec![])), "{text}");
    }
}

#[test]
fn signs_that_do_not_show_what_is_on_are_refused() {
    let kind = |text| read(text, None).unwrap_err().kind::<ErrorKind>().cloned();
    for text in ["##.\n#..", "0.\n..", "-.\n.."] {
        assert!(matches!(kind(text), Some(ErrorKind::BothOff { .. })), "{text}");
    }
    for text in ["XO\nOX", "x#\n##", "Level\n-----\n01010"] {
        assert!(matches!(kind(text), Some(ErrorKind::ClashingSigns { .. })), "{text}");
    }
}

#[test]
fn a_grid_that_may_be_misread_is_refused() {
    let error = |text| read(text, None).unwrap_err();
    assert!(matches!(error("Oo\noo").kind(), Some(WarningKind::BothOn { .. })));
    assert_eq!(error("##\n##").kind(), Some(&WarningKind::NoneOn));
    assert_eq!(error("O\n O").kind(), Some(&InputWarningKind::SpacesIgnored));
    assert_eq!(read("OO\nOO", None).unwrap().1, []);
    assert!("#.\n.#".parse::<Lights>().is_err());
}

#[test]
fn as_written_each_sign_is_taken_at_its_word() {
    let mut options = clock_sync::ReadOptions::default();
    options.as_written = true;
    assert_eq!(Lights::read("#.\n.#", &options).map(|it| it.0), Lights::new(2, 2, |_, _| false));
}

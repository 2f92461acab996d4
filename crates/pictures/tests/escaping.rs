//! Users' text stays text.

use backtracking_core::Limits;
use pictures::{Scene, page, svg, terminal};

#[test]
fn names_cannot_add_markup() {
    let friends =
        picnic::Picnic::new(["</script><b>&\u{1}", "<!--\"DATA\"<!-- FILES -->"], [(0, 1)])
            .unwrap();
    let picture = svg::pairing(&friends, &friends.solve(&Limits::default()).unwrap()).unwrap();
    assert!(picture.contains("&lt;/script&gt;&lt;b&gt;&amp;\u{fffd}") && !picture.contains("<!--"));
    let trace = friends.explain(10, &Limits::default()).unwrap();
    let page = page("</title><b>", &[], Scene::Friends(&friends), &trace).unwrap();
    // Our own scripts each start a line. Neither a name nor one of the player's files adds a tag.
    let ours = page.matches("\n<script").count();
    assert_eq!((page.matches("</script").count(), page.matches("<script").count()), (ours, ours));
    assert!(!page.contains("<b>") && !page.contains("<!--"));
}

#[test]
fn wide_tiles_line_up() {
    let drawn = terminal::path(&"가 b/c Qu".parse().unwrap(), &[])
        .replace("\x1b[2m", "")
        .replace("\x1b[0m", "");
    assert_eq!(drawn, " 가  B  \n C   Qu \n");
}

//! The answers and messages of `picnic`, in its own words.

use picnic::{Limits, Picnic};

pub(crate) fn text() -> Result<String, Box<dyn std::error::Error>> {
    let (limits, mut lines) = (Limits::default(), Vec::new());
    let friends = Picnic::example();
    lines.push(format!(
        "{} pairings, such as {}",
        friends.count(&limits)?,
        friends.solve(&limits)?
    ));
    lines.extend(
        ["a b c", "a,\"b", "", "a\nb"]
            .map(|text| format!("{text:?}: {}", Picnic::parse(text, 0).unwrap_err())),
    );
    lines
        .extend(Picnic::parse("name,friend\na,a", 0)?.1.into_iter().map(|warning| warning.message));
    let trace = Picnic::parse("a b\na c\nb d", 0)?.0.explain(20, &limits)?;
    lines.extend(trace.steps().iter().map(|step| format!("{}: {}", step.kind.name(), step.text)));
    Ok(lines.join("\n"))
}

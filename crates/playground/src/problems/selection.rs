//! The fields of permutations and combinations.

use requests::Result;
use requests::selection::{Family, Items, Request, TypedSums, Verb};
use requests::values::sizes;

use crate::Fault;
use crate::budget::{MOST_INPUT, MOST_ITEMS, MOST_OUTPUT};
use crate::form::{Fields, Form};
use crate::values::words;

pub(super) const PERMUTATION_FIELDS: Fields =
    Fields { texts: &["items", "k"], flags: &["distinct", "repeat", "derangements"] };

pub(super) const COMBINATION_FIELDS: Fields =
    Fields { texts: &["items", "k", "sum"], flags: &["distinct", "repeat"] };

pub(super) fn permutation(form: &mut Form<'_>) -> Result<requests::Request> {
    let mut request = read(form, Family::Permutations)?;
    if form.flag("derangements") {
        request.family = Family::Derangements;
    }
    Ok(requests::Request::Selection(request))
}

pub(super) fn combination(form: &mut Form<'_>) -> Result<requests::Request> {
    let mut request = read(form, Family::Combinations)?;
    if request.repeat && request.sizes.is_none() {
        return Err(Fault::RepeatWithoutSize.in_field("k"));
    }
    if let Some(sums) = form.value("sum", TypedSums::new)? {
        request.family = Family::WithSum(sums);
    }
    Ok(requests::Request::Selection(request))
}

fn read(form: &mut Form<'_>, family: Family) -> Result<Request> {
    let request = Request {
        items: items(form)?,
        family,
        sizes: form.value("k", sizes)?,
        distinct: form.flag("distinct"),
        repeat: form.flag("repeat"),
        thousands: false,
        separator: " ".to_owned(),
        verb: match form.verb() {
            "count" => Verb::Count,
            "list" => Verb::List(form.cut()?),
            "sample" => Verb::Sample(form.sampling()?),
            "explain" => Verb::Explain(form.watching()?),
            "read" => Verb::Read,
            _ => return Err(form.unknown_verb()),
        },
    };
    if request.repeat {
        check_repetition(&request)?;
    }
    Ok(request)
}

fn items(form: &mut Form<'_>) -> Result<Items> {
    let typed = form.required("items")?.text;
    if typed.trim().contains('\n') {
        return Ok(Items::Lines(form.standard_input("items")?, Vec::new()));
    }
    let words = words(&typed).map_err(|fault| fault.in_field("items"))?;
    words.iter().for_each(|word| form.command.operand(word));
    Ok(Items::Words(words))
}

/// With repetition a short input can ask for a result that no tab holds.
fn check_repetition(request: &Request) -> Result {
    let (items, longest_item) = match &request.items {
        Items::Words(words) => (words.len(), words.iter().map(String::len).max()),
        Items::Lines(field, _) => {
            (field.text.lines().count(), field.text.lines().map(str::len).max())
        }
        Items::Characters(_) => unreachable!("the page has no such field"),
    };
    let most = request.sizes.as_ref().map_or(items, |sizes| *sizes.end());
    if most > MOST_ITEMS {
        return Err(Fault::OutOfRange { least: 0, most: MOST_ITEMS as u64 }.in_field("k"));
    }
    let longest_result = most.saturating_mul(longest_item.unwrap_or(0));
    if longest_result > MOST_INPUT && !matches!(request.verb, Verb::Count | Verb::Read) {
        return Err(Fault::LongAnswer { most: MOST_OUTPUT }.into());
    }
    Ok(())
}

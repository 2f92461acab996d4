//! Boggle's fields.

use boggle::{Board, Neighbours, ReadOptions, Rules, Score};
use requests::boggle::{Game, Request, Verb};
use requests::values::amount;
use requests::{Result, boggle_boards};

use crate::form::{Fields, Form};
use crate::values::choice;

pub(super) const FIELDS: Fields = Fields {
    texts: &["board", "word", "neighbours", "min-length", "dictionary"],
    flags: &["reuse", "qu"],
};

const NEIGHBOURS: [(&str, Neighbours); 2] = [("4", Neighbours::Four), ("8", Neighbours::Eight)];

pub(super) fn read(form: &mut Form<'_>) -> Result<requests::Request> {
    if form.verb() == "sample" {
        return new_board(form);
    }
    let board = Some(form.option_or_standard_input("board")?);
    let verb = match form.verb() {
        "find" => Verb::Find(vec![word(form)?]),
        "list" => Verb::List { cut: form.cut()?, in_detail: false },
        "score" => Verb::Score,
        "explain" => Verb::Explain(word(form)?, form.watching()?),
        "read" => Verb::Read(form.peek("word").map(|_| word(form)).transpose()?),
        _ => return Err(form.unknown_verb()),
    };
    let game = game(form, matches!(verb, Verb::List { .. } | Verb::Score))?;
    Ok(requests::Request::Boggle(Request { board, game, verb }))
}

/// A random board of the same size.
fn new_board(form: &mut Form<'_>) -> Result<requests::Request> {
    let field = form.required("board")?;
    // Only its size matters.
    let mut options = ReadOptions::default();
    options.as_written = true;
    let (board, _notes) = Board::read(&field.text, &options).map_err(|error| field.error(error))?;
    let (rows, columns) = (board.grid().rows(), board.grid().columns());
    form.command.option("size", format_args!("{rows}x{columns}"));
    let (sampling, least) = (form.sampling()?, Score::new(0, 0));
    Ok(requests::Request::BoggleBoards(boggle_boards::Request {
        size: (rows, columns),
        game: game(form, true)?,
        verb: boggle_boards::Verb::Sample { sampling, dice: None, least },
    }))
}

fn word(form: &mut Form<'_>) -> Result<String> {
    let field = form.required("word")?;
    form.command.option("word", field.text.trim());
    Ok(field.text.trim().to_owned())
}

fn game(form: &mut Form<'_>, uses_dictionary: bool) -> Result<Game> {
    let mut rules = Rules::default();
    rules.reuse = form.flag("reuse");
    rules.qu = form.flag("qu");
    let neighbours = form.value("neighbours", |text| choice(text, &NEIGHBOURS))?;
    rules.neighbours = neighbours.unwrap_or(Neighbours::Eight);
    let mut dictionary = None;
    if uses_dictionary {
        rules.min_length = form.value("min-length", amount)?.unwrap_or(rules.min_length);
        dictionary = form.file("dictionary", "dictionary");
    }
    Ok(Game { rules, letters: ReadOptions::default(), dictionary })
}

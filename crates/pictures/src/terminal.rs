//! Pictures made of text. Those with colour are meant for a terminal only.

use anstyle::{Ansi256Color, Style};
use board_cover::{Cell, Tiling};
use clock_sync::{Lights, Presses};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::layers::side_by_side;
use crate::palette::{PALETTE, piece_colours};

/// Dark text on a colour of the palette, from the 256 that every terminal has.
fn on_colour(index: usize) -> Style {
    let (red, green, blue) = PALETTE[index % PALETTE.len()];
    // From 16 on, the colours form a cube with six levels each of red, green and blue, and 16 is
    // black. Levels 1 to 5 are 95, 135, 175, 215 and 255, so this rounds a light channel to the
    // nearest.
    let level = |channel: u8| (channel - 35) / 40;
    Ansi256Color(16).on(Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue)))
}

/// Joins cells into lines of `columns`. `{style}` turns a style on, and `{style:#}` turns it off.
fn rows(columns: usize, cells: impl Iterator<Item = (Style, String)>) -> String {
    let cells = cells.map(|(style, text)| format!("{style}{text}{style:#}"));
    cells.chunks(columns).into_iter().map(|mut row| row.join("") + "\n").collect()
}

/// Pads by the columns that text takes on screen, which for Hangul is two a character.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A tiling in colour, two columns to a cell so that cells are square. The layers of a box stand
/// side by side.
pub fn tiling(tiling: &Tiling) -> String {
    let colours = piece_colours(tiling);
    let grid = side_by_side(tiling.grid(), tiling.layers());
    let cell = |&cell: &Option<Cell>| {
        let Some(cell) = cell else { return (Style::new(), "  ".to_owned()) };
        let style = if let Cell::Piece(piece) = cell {
            on_colour(colours[piece as usize])
        } else {
            Style::new().dimmed()
        };
        (style, padded(&tiling.symbol(cell).to_string(), 2))
    };
    rows(grid.columns(), grid.cells().iter().map(cell))
}

/// A board with the cells of a path coloured and numbered.
pub fn path(board: &boggle::Board, path: &[(usize, usize)]) -> String {
    let columns = board.grid().columns();
    // List the steps at each cell. Where cells may be reused, there can be several.
    let visits = path
        .iter()
        .zip(1..)
        .map(|(&(row, column), step)| (row * columns + column, step))
        .into_group_map();
    let label = |(cell, tile): (usize, &boggle::Tile)| match visits.get(&cell) {
        Some(steps) => (
            on_colour(3).bold(),
            format!(" {tile}{}", steps.iter().map(|&step| superscript(step)).join("˒")),
        ),
        None => (Style::new().dimmed(), format!(" {tile}")),
    };
    let labels = board.grid().cells().iter().enumerate().map(label).collect_vec();
    // Pad every label to the widest, so that the columns line up.
    let width = labels.iter().map(|(_, text)| text.width() + 1).max().unwrap_or(0);
    rows(columns, labels.into_iter().map(|(style, text)| (style, padded(&text, width))))
}

fn superscript(number: usize) -> String {
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

/// The presses as 1 and 0, on a colour where the light is on.
pub fn lights(lights: &Lights, presses: &Presses) -> String {
    let cell = |(&on, &times): (&bool, &u32)| {
        let style = if on { on_colour(3) } else { Style::new() };
        (if times == 1 { style.bold() } else { style.dimmed() }, format!("{times} "))
    };
    rows(lights.grid().columns(), lights.grid().cells().iter().zip(presses.per_switch()).map(cell))
}

/// Disks on their pegs, in colour if asked. Too many to draw are listed by number instead.
pub fn pegs(position: &hanoi::Position, pegs: u8, coloured: bool) -> String {
    const MOST_DRAWN: usize = 16;
    let disks = position.pegs().len();
    if disks > MOST_DRAWN {
        let listed = |peg| {
            format!(
                "peg {peg}:{}\n",
                position.disks_on(peg).format_with("", |disk, show| show(&format_args!(" {disk}")))
            )
        };
        return (1..=pegs).map(listed).collect();
    }
    let stacks = (1..=pegs).map(|peg| position.disks_on(peg).collect_vec()).collect_vec();
    let width = 2 * disks + 1;
    // One line of the picture shows every peg at one height. Disk 0 stands for the bare peg.
    let level = |height: usize| {
        let mut slots = stacks.iter().map(|stack| {
            let disk = stack.get(height).copied().unwrap_or(0);
            let style = if coloured && disk > 0 { on_colour(disk) } else { Style::new() };
            // A disk is its number, centred in `=` signs to a width of 2 · disk + 1: `==2==`.
            let shape =
                if disk == 0 { "|".to_owned() } else { format!("{disk:=^0$}", 2 * disk + 1) };
            format!("{0}{style}{shape}{style:#}{0}", " ".repeat(disks - disk))
        });
        slots.join(" ").trim_end().to_owned() + "\n"
    };
    // The base has each peg's number centred in dashes. The lines go above it, highest first.
    let base = (1..=pegs).map(|peg| format!("{peg:-^width$}")).join("-");
    (0..=disks).rev().map(level).collect::<String>() + &base + "\n"
}

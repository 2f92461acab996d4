//! Tells the boxes and bars of a grid from its cells.
//!
//! A *bar* is `|` or a box-drawing character, and a *stroke* is a character such as `-` or `+`. A
//! *border* is a line of those that is no row, such as `+---+`. The *listed* signs are those that
//! the caller has named as cells, and they are never bars.

use super::reader::GridReader;
use crate::Span;
use crate::span::is_gap;

/// What lines are drawn with, besides bars. Unlike a bar, each of these may be a cell as well.
const STROKES: &str = "-=+:_—";

/// A line of its own meaning, which may stand between two grids. It is never a border.
const DIVIDER: &str = "---";

/// How a row is written, whatever its cells are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Style {
    has_bars: bool,
    has_spaces: bool,
    /// Whether some characters stand together, with no separator between them.
    has_groups: bool,
}

impl GridReader {
    /// `|`, and Unicode's box-drawing characters but for the diagonal ones.
    #[inline]
    pub(super) fn is_bar(&self, character: char) -> bool {
        matches!(character, '|' | '｜' | '─'..='╰' | '╴'..='╿') && !self.listed.contains(character)
    }

    #[inline]
    pub(super) fn is_separator(&self, character: char) -> bool {
        is_gap(character) || self.is_bar(character)
    }

    pub(super) fn has_bars(&self, line: Span<'_>) -> bool {
        line.text().contains(|character| self.is_bar(character))
    }

    /// From the first cell of a row to its last.
    pub(super) fn unframed<'a>(&self, row: Span<'a>) -> Span<'a> {
        row.trim_by(|character| self.is_separator(character))
    }

    /// Whether a line is Markdown's fence around code, or tells a spreadsheet that bars separate.
    pub(super) fn is_markup(&self, line: Span<'_>) -> bool {
        let is_fence = line.text().starts_with("```") && !self.listed.contains('`');
        is_fence || line.text() == "sep=|"
    }

    /// Whether a line has nothing but strokes, bars and separators.
    pub(super) fn is_all_strokes(&self, line: Span<'_>) -> bool {
        let is_stroke = |character| self.is_separator(character) || STROKES.contains(character);
        line.text().chars().all(is_stroke)
    }

    pub(super) fn style(&self, row: Span<'_>) -> Style {
        Style {
            has_bars: self.has_bars(row),
            has_spaces: row.text().contains(char::is_whitespace),
            has_groups: self.words(row).any(|word| word.characters().nth(1).is_some()),
        }
    }

    /// Whether a line of strokes is a border. `row_style` is the style of a line that is surely a
    /// row, if there is one.
    pub(super) fn is_border(&self, line: Span<'_>, row_style: Option<Style>) -> bool {
        let text = line.text();
        if self.words(line).next().is_none() {
            return true;
        }
        let Some(row_style) = row_style else { return false };
        let is_sign = |stroke| self.takes_any_stroke || self.listed.contains(stroke);
        let is_all_signs = self.words(line).all(|word| word.text().chars().all(is_sign));
        if row_style.has_bars {
            // Among rows like `| x | - |`, the line `| - | - |` is a row and `|---|---|` is none.
            let is_row = is_all_signs && self.style(line) == row_style;
            !is_row && text != DIVIDER
        } else {
            // Bare dashes among bare rows are a row, if only a wrong one that must be reported.
            let has_corners = text.starts_with("+-") && text.ends_with("-+");
            self.has_bars(line) || (has_corners && !is_all_signs)
        }
    }
}

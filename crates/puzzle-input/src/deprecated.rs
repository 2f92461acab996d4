//! Released names that have a better one.

use itertools::Itertools;

use crate::{Drawing, Grid, InputError, Legend, Span};

impl<T> Grid<T> {
    /// Reads a [`Drawing`] in the characters that `symbol` accepts. `legend` lists them in errors.
    ///
    /// # Errors
    /// As [`Drawing::read`].
    #[deprecated(note = "use `Drawing::read`, which also tells how the text was read")]
    pub fn parse_symbols(
        text: &str,
        most_cells: usize,
        legend: &str,
        symbol: impl Fn(char) -> Option<T>,
    ) -> Result<Self, InputError> {
        let signs = text.chars().filter(|&sign| symbol(sign).is_some()).unique();
        let unknown = |cell: Span<'_>| cell.expected(legend);
        let (drawing, _) = Drawing::read(text, &Legend::only(signs, &unknown), most_cells)?;
        Ok(drawing.map(|sign| {
            let character = sign.and_then(|sign| sign.text.chars().next());
            character.and_then(&symbol).expect("each cell has a sign that `symbol` accepted")
        }))
    }
}

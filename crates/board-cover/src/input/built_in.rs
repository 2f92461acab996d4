//! The sets of pieces that have a name.

use crate::pieces::Pieces;

/// Each set as a piece file, with `/` for the end of a line.
const BUILT_IN: [(&str, &str); 5] = [
    ("l-tromino", "L/##/#."),
    ("domino", "D/##"),
    ("trominoes", "I/###/L/##/#."),
    ("tetrominoes", "I/####/L/###/#../O/##/##/S/.##/##./T/###/.#."),
    (
        "pentominoes",
        "F/.##/##./.#./I/#####/L/####/#.../N/###./..##/P/###/##./T/###/.#./.#./U/#.#/###/\
         V/#../#../###/W/#../##./.##/X/.#./###/.#./Y/####/.#../Z/##./.#./.##",
    ),
];

impl Pieces {
    /// The L of three cells.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(board_cover::Pieces::l_tromino().area(), 3);
    /// ```
    pub fn l_tromino() -> Self {
        Self::named("l-tromino").expect("it is built in")
    }

    /// `l-tromino`, `domino`, `trominoes`, `tetrominoes` or `pentominoes`.
    ///
    /// # Examples
    /// ```
    /// use board_cover::Pieces;
    ///
    /// assert_eq!(Pieces::named("pentominoes").unwrap().area(), 12 * 5);
    /// assert_eq!(Pieces::named("circles"), None);
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        let (_, pictures) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        pictures.replace('/', "\n").parse().ok()
    }
}

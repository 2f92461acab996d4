//! The sets of pieces that have a name.

use puzzle_input::InputError;

use crate::error::ErrorKind;
use crate::pieces::Pieces;

/// Each set as a piece file, with `/` for the end of a line.
const BUILT_IN: [(&str, &str); 7] = [
    ("l-tromino", "L/##/#."),
    ("domino", "D/##"),
    ("trominoes", "I/###/L/##/#."),
    ("tetrominoes", "I/####/L/###/#../O/##/##/S/.##/##./T/###/.#."),
    (
        "pentominoes",
        "F/.##/##./.#./I/#####/L/####/#.../N/###./..##/P/###/##./T/###/.#./.#./U/#.#/###/\
         V/#../#../###/W/#../##./.##/X/.#./###/.#./Y/####/.#../Z/##./.#./.##",
    ),
    (
        "hexominoes",
        "A/######/B/#####/#..../C/#####/.#.../D/#####/..#../E/####/##../\
         F/####/#.#./G/####/#..#/H/####/.##./I/####./...##/J/###/###/\
         K/###./#.##/L/###./.###/M/###../..###/N/####/#.../#.../O/####/.#../.#../\
         P/###/##./#../Q/###/##./.#./R/###/#.#/#../S/###/.#./##./T/###./..##/..#./\
         U/###./..##/...#/V/###./..#./..##/W/##./###/.#./X/##./###/..#/Y/##../.###/.#../\
         Z/##../.###/..#./a/##../.###/...#/b/##./.##/##./c/##../.##./..##/d/#.../####/#.../\
         e/#.../####/.#../f/#.../####/..#./g/#.../####/...#/h/.#../####/.#../i/.#../####/..#.",
    ),
    // The two screws, A and B, are mirror images of each other.
    (
        "soma",
        "V/##/#./L/###/#../T/###/.#./Z/##./.##/A/##/#./---/../#./B/##/#./---/.#/../P/##/#./---/#./..",
    ),
];

impl Pieces {
    /// The L of three cells.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(polyomino::Pieces::l_tromino().area(), 3);
    /// ```
    pub fn l_tromino() -> Self {
        Self::named("l-tromino").expect("it is built in")
    }

    /// `l-tromino`, `domino`, `trominoes`, `tetrominoes`, `pentominoes`, `hexominoes` or `soma`.
    ///
    /// # Examples
    /// ```
    /// use polyomino::Pieces;
    ///
    /// assert_eq!(Pieces::named("pentominoes").unwrap().area(), 12 * 5);
    /// assert_eq!(Pieces::named("circles"), None);
    /// ```
    pub fn named(name: &str) -> Option<Self> {
        let (_, pictures) = BUILT_IN.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        pictures.replace('/', "\n").parse().ok()
    }

    /// The pieces with these one-letter names, as in `LPUY`. A letter given twice is two pictures.
    /// Letter case matters only where the set has both cases.
    ///
    /// # Errors
    /// If a letter names no piece, or there is none.
    ///
    /// # Examples
    /// ```
    /// let some = polyomino::Pieces::named("pentominoes").unwrap().choose("LPUY")?;
    /// assert_eq!(some.area(), 20);
    /// # Ok::<(), polyomino::InputError>(())
    /// ```
    pub fn choose(&self, letters: &str) -> Result<Self, InputError> {
        let named = |name: &str| self.pictures.iter().find(|it| it.name.to_string() == name);
        let mut chosen = Vec::new();
        for letter in letters.chars().filter(|&symbol| symbol != ',' && symbol != ' ') {
            let name = letter.to_string();
            let Some(picture) = named(&name).or_else(|| named(&name.to_uppercase())) else {
                let known = self.pictures.iter().map(|it| it.name.to_string()).collect();
                return Err(InputError::of(ErrorKind::NoSuchPiece { name, known }));
            };
            chosen.push(picture.clone());
        }
        Ok(Self::new(chosen)?.turning(self.turning).flipping(self.flipping))
    }
}

//! From the options to a board with its pieces.

use backtracking_core::Shard;
use board_cover::{Board, BoardCover, Pieces, ReadOptions};
use pictures::Scene;
use puzzle_input::InputError;

use super::options::Input;
use super::{ErrorKind, NoteKind};
use crate::{Error, Host, Note, Purpose, Reading, Result, Text};

pub(super) struct Setup {
    pub(super) puzzle: BoardCover,
    /// The same with flipping on, if it was turned off.
    with_flipping: Option<BoardCover>,
}

impl Input {
    pub(super) fn read(&self, is_unique: bool, host: &mut dyn Host) -> Result<Setup> {
        let (pieces, is_built_in) = self.pieces(host)?;
        let (board, drawn) = self.board(host)?;
        let pieces = pieces.turning(!self.no_rotate);
        let free_cells = board.grid().cells().iter().filter(|&&free| free).count();
        let may_mean_once = !self.once
            && !self.at_most_once
            && pieces != pieces.clone().once()
            && pieces.area() == free_cells + board.placed_cells();
        // A file can state its supplies, and one piece is hardly a set.
        let is_in_doubt = may_mean_once && is_built_in && pieces.count() > 1;
        if may_mean_once && !is_in_doubt {
            host.note(Note::of(NoteKind::AreaOfOneEach));
        }
        let pieces = match (self.once, self.at_most_once) {
            (true, _) => pieces.once(),
            (_, true) => pieces.at_most_once(),
            _ => pieces,
        };

        let with_flipping =
            self.no_flip.then(|| BoardCover::new(board.clone(), pieces.clone()).ok()).flatten();
        // Only a fault in a board's letters has a place.
        let locate = |error: InputError| match &drawn {
            Some(text) if error.place().is_some() => text.error(error),
            _ => error.into(),
        };
        let puzzle = BoardCover::new(board, pieces.flipping(!self.no_flip)).map_err(locate)?;
        for names in puzzle.merged_pieces() {
            host.note(Note::of(NoteKind::SameShape(names.to_vec())));
        }
        host.before_search(Reading { scene: Scene::Board(puzzle.board()), cover: Some(&puzzle) })?;
        if is_in_doubt && !host.common().as_written {
            return Err(Error::of(ErrorKind::AreaOfOneEach).doubt());
        }
        Ok(Setup {
            puzzle: if is_unique { puzzle.up_to_symmetry() } else { puzzle },
            with_flipping,
        })
    }

    /// The pieces, and whether they are of a built-in set.
    fn pieces(&self, host: &dyn Host) -> Result<(Pieces, bool)> {
        let text = self.pieces.to_string_lossy();
        let (set, letters) =
            text.split_once(':').map_or((&*text, None), |(set, letters)| (set, Some(letters)));
        let refused = |kind| Err(Error::in_argument("pieces", InputError::of(kind)));
        match (Pieces::named(set), text == "-" || host.has_file(&self.pieces)) {
            (Some(_), true) => refused(ErrorKind::SetAndFile(text.to_string())),
            (None, false) => refused(ErrorKind::NeitherSetNorFile(text.to_string())),
            (None, true) => {
                let drawn = host.read(Some(&self.pieces), Purpose::Other, "a built-in set")?;
                Ok((drawn.parse(str::parse)?, false))
            }
            (Some(set), false) => {
                let named = Text::given("pieces", &format!("--pieces {text}"), "");
                let chosen = letters.map(|letters| named.parse(|_| set.choose(letters)));
                Ok((chosen.unwrap_or(Ok(set))?, true))
            }
        }
    }

    /// The board, and its text if it was drawn.
    fn board(&self, host: &mut dyn Host) -> Result<(Board, Option<Text>)> {
        if self.example {
            return Ok((Board::example(), None));
        } else if let Some([rows, columns, layers]) = self.size {
            return Ok((Board::cuboid(rows, columns, layers)?, None));
        }
        let drawn = host.read(self.file.as_deref(), Purpose::Puzzle, "--size 6x8 or --example")?;
        let board = drawn.read(host, |text, as_written| {
            let mut options = ReadOptions::default();
            (options.free, options.as_written) = (self.free.clone(), as_written);
            Board::read(text, &options)
        })?;
        Ok((board, Some(drawn)))
    }
}

impl Setup {
    /// Says why the whole puzzle has no tiling, where that is simple.
    pub(super) fn tell_why_none(&self, shard: Shard, host: &mut dyn Host) {
        if let Some(obstacle) = self.puzzle.obstacle() {
            host.note(Note::of(NoteKind::NoTiling(obstacle)));
        }
        if shard == Shard::WHOLE
            && let Some(with_flipping) = &self.with_flipping
            && with_flipping.is_soon_solved(&host.limits()) == Ok(true)
        {
            host.note(Note::of(NoteKind::NeedsFlipping));
        }
    }
}

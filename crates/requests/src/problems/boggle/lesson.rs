//! What `explain` tells beside the steps.

use boggle::{Board, Boggle, Neighbours, Rules, Tile, Word};
use pictures::Scene;
use pictures::listings::Problem;

use crate::Lesson;
use crate::explain::there_are;

/// A title, or a rule.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Briefing {
    #[error("Boggle: find {0}")]
    FindWord(String),
    #[error("Boggle: make a board for {}", .0.join(", "))]
    PlaceWords(Vec<String>),
    #[error("Each letter touches the one before, by an edge or a corner.")]
    EdgeOrCorner,
    #[error("Each letter shares an edge with the one before.")]
    EdgeOnly,
    #[error("A cell may be used again, but not twice in a row.")]
    Reuse,
    #[error("A word uses each cell at most once.")]
    NoReuse,
    #[error("The tile Q reads QU, so it fits only where the word has both letters.")]
    Qu,
    #[error("The tile ? stands for any letter.")]
    Blanks,
}

/// Every path that spells `word`, which was given as `text`.
pub fn paths<'a>(board: &'a Board, rules: &'a Rules, word: &'a Word, text: &str) -> Lesson<'a> {
    let tiles = board.grid().cells();
    let has_long_tiles = tiles.iter().any(|tile| matches!(tile, Tile::Letters(_)));
    let lesson =
        Lesson::new(Briefing::FindWord(text.to_owned()), Scene::Word(board, rules, Some(word)))
            .like(Problem::Boggle, rules.neighbours == Neighbours::Eight && !has_long_tiles);
    about_paths(lesson, rules)
        .with_twist(tiles.contains(&Tile::Blank), Briefing::Blanks)
        .answered_by(|limits| {
            let puzzle = Boggle::new(board.clone(), word.clone(), rules.clone());
            Ok(there_are(puzzle.count(limits)?, "path"))
        })
}

/// The search for a board with these words.
pub(super) fn placing<'a>(words: &[String], scene: Scene<'a>, rules: &Rules) -> Lesson<'a> {
    about_paths(Lesson::new(Briefing::PlaceWords(words.to_vec()), scene), rules)
}

fn about_paths<'a>(lesson: Lesson<'a>, rules: &Rules) -> Lesson<'a> {
    let steps = if rules.neighbours == Neighbours::Eight {
        Briefing::EdgeOrCorner
    } else {
        Briefing::EdgeOnly
    };
    let reuse = if rules.reuse { Briefing::Reuse } else { Briefing::NoReuse };
    lesson.with_rules([steps, reuse]).with_twist(rules.qu, Briefing::Qu)
}

//! The dice from which a board is rolled.

use backtracking_core::Random;

use crate::Tile;

/// Some dice, each with one face or more.
///
/// # Examples
/// ```
/// # use word_grid as boggle;
/// let dice: boggle::Dice = "AAEEGN\nQu H I M N U".parse()?;
/// assert_eq!(dice.faces()[1][0].to_string(), "Qu");
/// # Ok::<(), boggle::InputError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(pub(crate) Vec<Vec<Tile>>);

impl Dice {
    /// The 16 dice of the English game.
    pub fn classic() -> Self {
        Self::english(
            "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy \
             distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
        )
    }

    /// The 25 dice of the big English game.
    pub fn big() -> Self {
        Self::english(
            "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccnstw ceiilt ceilpt ceipst \
             ddlnor ddhnot dhhlor dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu",
        )
    }

    /// The faces of each die.
    pub fn faces(&self) -> &[Vec<Tile>] {
        &self.0
    }

    fn english(dice: &str) -> Self {
        let face =
            |letter| if letter == 'q' { Tile::Letters("qu".into()) } else { Tile::Letter(letter) };
        Self(dice.split(' ').map(|die| die.chars().map(face).collect()).collect())
    }

    /// Shuffles the dice, and rolls each.
    pub(super) fn roll(&self, random: &mut Random) -> Vec<&Tile> {
        let order = random.distinct(self.0.len(), self.0.len());
        order.into_iter().map(|die| &self.0[die][random.below(self.0[die].len())]).collect()
    }
}

//! Colours.

use board_cover::{Cell, Tiling};

use crate::layers::side_by_side;

/// Light colours that dark letters can be read on, as red, green and blue.
pub(crate) const PALETTE: [(u8, u8, u8); 13] = [
    (255, 179, 138),
    (141, 203, 255),
    (163, 224, 150),
    (255, 226, 122),
    (211, 178, 255),
    (125, 224, 214),
    (255, 168, 200),
    (206, 214, 120),
    (176, 190, 255),
    (232, 196, 160),
    (190, 232, 245),
    (255, 146, 138),
    (206, 206, 214),
];

/// For each piece, a colour of the palette that its neighbours do not have, while there is one.
pub(crate) fn piece_colours(tiling: &Tiling) -> Vec<usize> {
    let grid = side_by_side(tiling.grid(), tiling.layers());
    // First list, for each piece, the pieces with lower numbers that touch it in the picture.
    let mut earlier_neighbours = vec![Vec::new(); tiling.pieces()];
    for (index, cell) in grid.cells().iter().enumerate() {
        for other in grid.beside(index) {
            if let (&Some(Cell::Piece(piece)), Some(Cell::Piece(other))) = (cell, grid[other])
                && other < piece
            {
                earlier_neighbours[piece as usize].push(other as usize);
            }
        }
    }
    // Then colour the pieces in order, so that those neighbours have their colours already. Each
    // piece starts looking at its own number, which spreads the pieces over the whole palette.
    let mut colours = Vec::new();
    for (piece, neighbours) in earlier_neighbours.iter().enumerate() {
        let mut candidates = (piece..).take(PALETTE.len()).map(|colour| colour % PALETTE.len());
        let free =
            candidates.find(|&colour| neighbours.iter().all(|&other| colours[other] != colour));
        colours.push(free.unwrap_or(0));
    }
    colours
}

//! A [`Scene`] as the player reads it. This module is internal.

use boggle::Tile;
use itertools::Itertools;
use serde::Serialize;

use crate::layers::side_by_side;
use crate::scene::shown_cells;
use crate::{MAX_DRAWN, Scene};

/// Each kind has its drawing in the player's `scenes` folder.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Scene"))]
pub enum Sketch {
    Pegs(Disks),
    Positions(Disks),
    Slots {
        items: Vec<String>,
        /// Of each item. If it is empty, there is one of each.
        copies: Vec<usize>,
        places: usize,
        ordered: bool,
        repeat: bool,
    },
    Letters {
        columns: usize,
        tiles: Vec<String>,
        word: String,
    },
    Cells {
        rows: usize,
        columns: usize,
    },
    Squares {
        columns: usize,
        signs: Vec<char>,
    },
    Friends {
        names: Vec<String>,
        friendships: Vec<(usize, usize)>,
    },
    /// The layers of a box stand side by side, with a column of no cells between.
    Board {
        columns: usize,
        cells: Vec<Option<Ground>>,
        layers: usize,
        placed: Vec<Placed>,
    },
    Dials {
        modulus: u32,
        hours: bool,
        start: Vec<u32>,
        switches: Vec<Vec<usize>>,
        light_columns: Option<usize>,
    },
    Calls {
        source: String,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Disks {
    pegs: u8,
    start: Vec<u8>,
    goal: Vec<u8>,
}

/// A cell of a board to cover.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Ground {
    Free,
    Optional,
    Blocked,
}

/// A piece that lies on the board from the start.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Placed {
    name: char,
    cells: Vec<usize>,
}

impl Sketch {
    pub(crate) fn of(scene: Scene<'_>) -> Self {
        let disks = |puzzle: &hanoi::Hanoi| Disks {
            pegs: puzzle.pegs(),
            start: puzzle.start().pegs().into(),
            goal: puzzle.goal().pegs().into(),
        };
        match scene {
            Scene::Pegs(puzzle) => Self::Pegs(disks(puzzle)),
            Scene::Positions(puzzle) => Self::Positions(disks(puzzle)),
            Scene::Slots(values, places) => {
                Self::of(Scene::Picks { values, places, ordered: true, repeat: false })
            }
            Scene::Picks { values, places, ordered, repeat } => {
                let items = values.iter().map(|&value| value.to_owned()).collect();
                // There may be any number of places. If they outnumber the items, the search never
                // fills one, so cutting them short loses nothing.
                Self::Slots {
                    items,
                    copies: Vec::new(),
                    places: places.min(MAX_DRAWN),
                    ordered,
                    repeat,
                }
            }
            Scene::Letters(board) => letters(board, &boggle::Rules::default(), None),
            Scene::Word(board, rules, word) => letters(board, rules, word),
            Scene::EmptyCells(rows, columns) => Self::Cells { rows, columns },
            Scene::Squares(signs) => {
                Self::Squares { columns: signs.len().isqrt(), signs: signs.into() }
            }
            Scene::Friends(people) => Self::Friends {
                names: people.names().into(),
                friendships: people.friendships().collect(),
            },
            Scene::Calls(source) => Self::Calls { source: source.to_owned() },
            Scene::Board(board) => ground(board),
            Scene::Lights(lights) => {
                let grid = lights.grid();
                let cross = |cell| grid.beside(cell).chain([cell]).sorted().collect();
                Self::Dials {
                    modulus: 2,
                    hours: false,
                    start: grid.cells().iter().map(|&is_on| is_on.into()).collect(),
                    switches: (0..grid.cells().len()).map(cross).collect(),
                    light_columns: Some(grid.columns()),
                }
            }
            Scene::Clocks(clocks) => Self::Dials {
                modulus: clocks.wiring().dial().positions(),
                hours: clocks.wiring().dial() == clock_sync::Dial::HOURS,
                start: clocks.positions().into(),
                switches: clocks.wiring().switches().into(),
                light_columns: None,
            },
        }
    }
}

fn ground(board: &board_cover::Board) -> Sketch {
    let cells = board.grid().map(|cell, &is_free| match is_free {
        true if board.is_optional(cell) => Ground::Optional,
        true => Ground::Free,
        false => Ground::Blocked,
    });
    let (layers, shown) = (board.layers(), side_by_side(&cells, board.layers()));
    let placed = |(name, cells)| Placed { name, cells: shown_cells(board, cells) };
    let placed = board.placed_pieces().map(placed).collect();
    Sketch::Board { columns: shown.columns(), cells: shown.cells().into(), layers, placed }
}

/// Each tile is shown as what it spells, in capitals like the word.
fn letters(board: &boggle::Board, rules: &boggle::Rules, word: Option<&boggle::Word>) -> Sketch {
    let board = board.as_spelled(rules);
    let tiles = board.grid().cells();
    let has_dotted_i = tiles.contains(&Tile::DottedI);
    let capitals = |text: String| -> String {
        let tile = |letter| {
            if letter == 'i' && has_dotted_i { Tile::DottedI } else { Tile::Letter(letter) }
        };
        text.chars().map(tile).join("")
    };
    Sketch::Letters {
        columns: board.grid().columns(),
        tiles: tiles.iter().map(|tile| capitals(tile.to_string())).collect(),
        word: capitals(word.map(ToString::to_string).unwrap_or_default()),
    }
}

//! How `classic` reports its steps to "Inside the program". An ordinary game pays nothing for this.

use engine_rules::Point;

/// Our corrections to the commented listing. A game is always played with all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mends {
    /// Line 250 finds its row from the ball's row, and not from its column.
    pub row: bool,
    /// A ball at a side wall turns inwards before it moves.
    pub sides: bool,
    /// A ball at the ceiling turns down before it moves.
    pub ceiling: bool,
}

impl Mends {
    pub const ALL: Self = Self { row: true, sides: true, ceiling: true };
}

/// Something that a pass of the main loop did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// A mend turned the ball.
    Mended,
    Moved,
    Ceiling,
    Floor,
    Side,
    Bat,
    /// The ball is high enough to meet blocks, in this cell.
    InWall(Point),
    /// This line looked in the array, and if it found a block there, broke the one in `cell`.
    Looked {
        line: u16,
        at: Point,
        cell: Point,
        found: bool,
    },
    /// This line asked for an element that the array lacks, which stops a BASIC program.
    Subscript {
        line: u16,
        at: Point,
    },
    /// By this many half characters.
    BatMoved(i32),
}

pub trait Onlooker {
    fn mends(&self) -> Mends {
        Mends::ALL
    }

    fn note(&mut self, _note: Note) {}
}

/// The onlooker of an ordinary game, which has every mend and takes no notes.
impl Onlooker for () {}

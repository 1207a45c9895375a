//! What can be known of a maze by measuring it.

use super::{Maze, Side};
use crate::engine::Point;

/// The distance of a cell that cannot be reached.
pub const CUT_OFF: u16 = u16::MAX;

/// The steps from `origin` to every cell, in the order of the data.
pub fn distances(maze: &Maze, origin: Point) -> Vec<u16> {
    let mut distances = vec![CUT_OFF; maze.area()];
    distances[maze.index(origin)] = 0;
    let mut queue = vec![origin];
    let mut next = 0;
    while let Some(&cell) = queue.get(next) {
        next += 1;
        for &side in &Side::ALL {
            let beyond = side.of(cell);
            if maze.is_open(cell, side) && distances[maze.index(beyond)] == CUT_OFF {
                distances[maze.index(beyond)] = distances[maze.index(cell)] + 1;
                queue.push(beyond);
            }
        }
    }
    distances
}

/// The way from `cell` that leads nearer to where `distances` were measured from.
pub fn downhill(maze: &Maze, distances: &[u16], cell: Point) -> Option<Side> {
    let distance = |cell| distances[maze.index(cell)];
    let nearer = |side: Side| distance(side.of(cell)) < distance(cell);
    Side::ALL.iter().find(|&&side| maze.is_open(cell, side) && nearer(side)).copied()
}

pub struct Survey {
    /// The steps from S to each cell.
    pub distances: Vec<u16>,
    /// Whether each cell lies on the shortest way.
    pub on_way: Vec<bool>,
    /// The length of the shortest way from S to F, if there is one.
    pub shortest: Option<u32>,
    /// Walls that are one-sided or missing from the rim.
    pub faults: u32,
    /// Cells that cannot be reached from S.
    pub cut_off: u32,
}

impl Survey {
    pub fn of(maze: &Maze) -> Self {
        let distances = distances(maze, Maze::START);
        let length = distances[maze.area() - 1];
        let mut on_way = vec![false; maze.area()];
        let mut next = (length != CUT_OFF).then_some(maze.finish());
        while let Some(cell) = next {
            on_way[maze.index(cell)] = true;
            next = downhill(maze, &distances, cell).map(|side| side.of(cell));
        }
        let (mut faults, mut cut_off) = (0, 0);
        for cell in maze.cells() {
            cut_off += u32::from(distances[maze.index(cell)] == CUT_OFF);
            for &side in &Side::ALL {
                // A shared edge is counted once, from the cell that has the wall.
                let counts = side.among(maze.walls(cell)) || !maze.contains(side.of(cell));
                faults += u32::from(counts && maze.is_faulty(cell, side));
            }
        }
        let shortest = (length != CUT_OFF).then_some(length.into());
        Self { distances, on_way, shortest, faults, cut_off }
    }

    /// Says why the maze cannot be played, if it cannot.
    pub fn playable(&self) -> Result<(), String> {
        let total = self.distances.len() as u32;
        match self.shortest {
            Some(_) => Ok(()),
            None => Err(format!(
                "There is no way from S to F: walls shut S in with {} of the {total} cells.",
                total - self.cut_off
            )),
        }
    }
}

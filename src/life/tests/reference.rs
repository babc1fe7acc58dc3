//! Life by its definition, one cell at a time. It is slow, and shares no stepping code with the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use crate::life::geometry::Point;
use crate::life::{Board, RuleSpec, World};

/// The position of every live cell.
pub type CellSet = BTreeSet<Point>;

/// Lists a world's live cells one by one.
pub fn live_cells(world: &World) -> CellSet {
    let mut cells = CellSet::new();
    let Ok(()) = world.cells().each_run::<Infallible>(|start, y, length| {
        for x in start..start + length {
            cells.insert(Point { x, y });
        }
        Ok(())
    });
    cells
}

/// Computes the next generation. Each live cell adds one to the count of each of its neighbours.
pub fn step(cells: &CellSet, spec: RuleSpec) -> CellSet {
    let mut counts = BTreeMap::new();
    for &cell in cells {
        // A live cell with no neighbours must be decided too.
        counts.entry(cell).or_insert(0);
        for neighbour in neighbours(cell, spec.board) {
            *counts.entry(neighbour).or_insert(0) += 1;
        }
    }
    let mut next = CellSet::new();
    for (cell, count) in counts {
        if spec.rule.lives(cells.contains(&cell), count) {
            next.insert(cell);
        }
    }
    next
}

/// The eight cells around one, or fewer at a dead edge. On a tiny torus some come more than once.
fn neighbours(cell: Point, board: Option<Board>) -> Vec<Point> {
    let mut neighbours = Vec::new();
    for y in cell.y - 1..=cell.y + 1 {
        for x in cell.x - 1..=cell.x + 1 {
            let near = Point { x, y };
            if near != cell
                && let Some(neighbour) = apply_edges(near, board)
            {
                neighbours.push(neighbour);
            }
        }
    }
    neighbours
}

/// The cell that a position stands for. `None` past a dead edge.
fn apply_edges(point: Point, board: Option<Board>) -> Option<Point> {
    let Some(board) = board else {
        return Some(point);
    };
    let area = board.area();
    let wrapped = Point {
        x: area.left + (point.x - area.left).rem_euclid(area.extent.width),
        y: area.top + (point.y - area.top).rem_euclid(area.extent.height),
    };
    if board.wraps() || wrapped == point { Some(wrapped) } else { None }
}

//! Life worlds for people: printed, described and animated.

mod animation;
mod explain;
mod window;

use std::io;

pub use self::animation::animate;
use super::{Console, tr};
use crate::life::{Extent, RuleSpec, World, format};

/// `20×20`.
pub fn size(Extent { width, height }: Extent) -> String {
    format!("{width}×{height}")
}

/// The generation, the population, the rule and the edges, in one line.
fn caption(spec: RuleSpec, generation: u64, population: u64) -> String {
    let place = match spec.board {
        Some(board) if board.wraps() => tr!("life-torus", size = size(board.area().extent)),
        Some(board) => tr!("life-board", size = size(board.area().extent)),
        None => tr!("life-plane"),
    };
    let rule = RuleSpec { board: None, ..spec }.to_string();
    tr!(
        "life-caption",
        generation = generation.to_string(),
        population = population.to_string(),
        rule = rule,
        place = place
    )
}

/// Prints a caption and the whole world, two characters to a cell so that cells look square.
pub fn print(console: &mut Console, world: &World, generation: u64) -> io::Result<()> {
    console.announce(&caption(world.spec(), generation, world.cells().population()))?;
    let looks = if console.can_draw() { window::WIDE } else { [". ", "# "] };
    format::write_picture(world, format::Symbols { dead: looks[0], alive: looks[1] }, console.out())
}

/// Shows a world that has just been kept: whole, or on a terminal as much of it as fits.
pub fn preview(console: &mut Console, world: &World) -> io::Result<()> {
    let (frame, cells) = (world.frame(), world.cells());
    if let Some(screen) = console.screen_size().filter(|_| console.can_draw()) {
        let window = window::Window::onto(frame, true, (screen.0, screen.1.saturating_sub(3)));
        console.announce(&caption(world.spec(), 0, cells.population()))?;
        console.print(&window.lines(|x, y| cells.contains(x, y)))?;
        return if window.shows_all() {
            Ok(())
        } else {
            console.say(&tr!("life-part-shown", size = size(frame.extent)))
        };
    }
    if format::fits_picture(frame.extent) {
        return print(console, world, 0);
    }
    console.announce(&caption(world.spec(), 0, cells.population()))?;
    console.note(&tr!("life-not-shown", size = size(frame.extent)));
    Ok(())
}

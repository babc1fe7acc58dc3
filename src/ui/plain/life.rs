//! Life worlds as ordinary output.

use std::io;

use crate::life::format::{self, Symbols};
use crate::life::{AnyWorld, RuleSpec, World};
use crate::ui::i18n::extent_text;
use crate::ui::view::life_window::{WIDE, Window};
use crate::ui::{Console, tr};

/// The generation, the population, the rule and the edges, in one line.
pub fn caption(spec: RuleSpec, generation: u64, population: u128) -> String {
    let place = match spec.board {
        Some(board) if board.wraps() => tr!("life-torus", size = extent_text(board.area().extent)),
        Some(board) => tr!("life-board", size = extent_text(board.area().extent)),
        None => tr!("life-plane"),
    };
    let rule = RuleSpec { board: None, ..spec };
    tr!(
        "life-caption",
        generation = generation.to_string(),
        population = population.to_string(),
        rule = rule.to_string(),
        place = place,
    )
}

/// Prints a caption and the whole world, two characters to a cell so that cells look square.
pub fn print(console: &mut Console, world: &World, generation: u64) -> io::Result<()> {
    console.announce(&caption(world.spec(), generation, world.cells().population().into()))?;
    let symbols = if console.can_draw() { WIDE } else { Symbols { dead: ". ", alive: "# " } };
    format::write_picture(world, symbols, console.out())
}

/// Shows a world that has just been kept: whole, or on a terminal as much of it as fits.
pub fn preview(console: &mut Console, world: &AnyWorld) -> io::Result<()> {
    let AnyWorld::Cells(world) = world else {
        return console.announce(&caption(world.spec(), 0, world.population()));
    };
    let frame = world.frame();
    if !console.can_draw() && format::fits_picture(frame.extent) {
        return print(console, world, 0);
    }
    console.announce(&caption(world.spec(), 0, world.cells().population().into()))?;
    if !console.can_draw() {
        console.note(&tr!("life-not-shown", size = extent_text(frame.extent)));
        return Ok(());
    }
    let mut room = console.terminal_size();
    // The caption, the note and the shell's prompt take a line each.
    room.height = room.height.saturating_sub(3);
    let window = Window::onto_world(world, room);
    console.print(&window.lines(|x, y| world.cells().contains(x, y)))?;
    if !window.shows_all() {
        console.say(&tr!("life-part-shown", size = extent_text(frame.extent)))?;
    }
    Ok(())
}

//! The picture over the menu.

use std::io;

use crate::ui::Console;
use crate::ui::view::style::{self, Line};

/// A ship at sea, over the menu.
pub fn print(console: &mut Console) -> io::Result<()> {
    if !console.can_draw() {
        return Ok(());
    }
    let ship = ["            ▄█▄", "      ═▄▄ ▄█████▄▄ ▄▄═", "   ▀██████████████████████▀"];
    console.print(&ship.map(|row| Line::new(row, style::QUIET)))?;
    console.print(&[Line::new(&"~".repeat(30), style::WATER)])
}

//! The plaintext format of `.cells` files: `!` comments, then rows of `.` and `O`.

use super::{Located, add_row};
use crate::life::{Cells, RuleSpec, World};

/// Every line but a comment is a row, a blank one too.
pub fn read(text: &str) -> Result<World, Located> {
    let rows =
        || (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with(['!', '#']));
    // Where dots mark the dead cells, spaces are only indentation. Elsewhere they are the dead cells.
    let has_dots = rows().any(|(_, row)| row.contains('.'));
    let mut cells = Cells::default();
    for (y, (at, row)) in (0..).zip(rows()) {
        let row = row.trim_end().chars().filter(|c| !(has_dots && c.is_whitespace()));
        add_row(&mut cells, 0, y, row).map_err(|why| (at, why))?;
    }
    World::new(RuleSpec::default(), cells).map_err(|why| (1, why))
}

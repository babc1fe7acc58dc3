//! The plaintext format of `.cells` files: `!` comments, then rows of `.` and `O`.

use super::{Located, add_row, lines};
use crate::life::{Board, Cells, RuleSpec, World};

/// Every line but a comment is a row, a blank one too. A board starts at its top left.
pub fn read(text: &str) -> Result<World, Located> {
    let mut spec = RuleSpec::default();
    for (at, line) in lines(text) {
        if let Some(rule) =
            ["!Rule:", "#R ", "#r "].into_iter().find_map(|mark| line.strip_prefix(mark))
        {
            spec = rule.parse().map_err(|why| (at, why))?;
        }
    }
    // A row drawn with `#` has no words, and must not pass for a comment.
    let is_comment = |line: &str| {
        line.starts_with('!') || line.starts_with('#') && line.contains(char::is_alphabetic)
    };
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| !is_comment(line.trim_start()));
    // Where dots mark the dead cells, spaces are only indentation. Elsewhere they are the dead cells.
    let has_dots = rows().any(|(_, row)| row.contains('.'));
    let (corner, mut cells) = (spec.board.map(Board::area).unwrap_or_default(), Cells::default());
    for (y, (at, row)) in (corner.top..).zip(rows()) {
        let row = row.trim_end().chars().filter(|c| !(has_dots && c.is_whitespace()));
        add_row(&mut cells, corner.left, y, row).map_err(|why| (at, why))?;
    }
    World::new(spec, cells).map_err(|why| (1, why))
}

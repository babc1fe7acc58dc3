//! Life 1.05, which has blocks of `.` and `*` under `#P x y`, and Life 1.06, which has a cell a line.

use super::{Located, add_row, lines, pair};
use crate::life::{Cells, PatternError, RuleSpec, World};

/// What has been read so far.
#[derive(Default)]
struct Reader {
    spec: RuleSpec,
    cells: Cells,
    /// Where the next row of a block starts.
    next_row: (i64, i64),
}

/// Whether a line is `#Life 1.05` or `#Life 1.06`.
pub fn is_mark(line: &str) -> bool {
    line.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("#Life 1"))
}

/// One reader serves both, since no line means different things in them.
pub fn read(text: &str) -> Result<World, Located> {
    let mut reader = Reader::default();
    lines(text).try_for_each(|(at, line)| reader.take(line).map_err(|why| (at, why)))?;
    World::new(reader.spec, reader.cells).map_err(|why| (1, why))
}

impl Reader {
    /// Takes in one line.
    fn take(&mut self, line: &str) -> Result<(), PatternError> {
        match line.as_bytes() {
            [b'#', b'N' | b'n'] => self.spec = RuleSpec::default(),
            [b'#', b'R' | b'r', ..] => self.spec = line[2..].parse()?,
            [b'#', b'P' | b'p'] => self.next_row = (0, 0),
            [b'#', b'P' | b'p', ..] => self.next_row = pair(&line[2..], line)?,
            [] | [b'#', ..] => {}
            [b'0'..=b'9' | b'-' | b'+', ..] => {
                let (x, y) = pair(line, line)?;
                self.cells.add_run(x, y, 1)?;
            }
            _ => {
                add_row(&mut self.cells, self.next_row.0, self.next_row.1, line.chars())?;
                self.next_row.1 += 1;
            }
        }
        Ok(())
    }
}

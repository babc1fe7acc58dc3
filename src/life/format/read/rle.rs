//! Run-length encoding: `x = 3, y = 3, rule = B3/S23`, then `bo$2bo$3o!`.

use super::{Located, MAX_NUMBER, lines, number, pair, unexpected};
use crate::life::{Area, Cells, Extent, PatternError, RuleSpec, Unsupported, World};
use crate::text::excerpt;

/// What the lines before the body say.
#[derive(Default)]
struct Heading {
    spec: RuleSpec,
    extent: Extent,
    position: Option<(i64, i64)>,
}

/// The place that the body has reached.
struct Pen {
    cells: Cells,
    left: i64,
    x: i64,
    y: i64,
    /// A count may be split from its tag by a line end.
    count: Option<i64>,
}

/// Whether a line is `x = …`. A body can start with `x` too, but has no `=`.
pub fn is_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether a line could be a body with no header, no `$` and no `!`, such as `3o`.
pub fn is_bare_body(line: &str) -> bool {
    line.contains(|c: char| c == 'b' || c.is_ascii_digit())
        && line.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o'))
}

/// Reads up to the first `!` outside a comment, or else to the end.
pub fn read(text: &str) -> Result<World, Located> {
    let (mut heading, mut pen, mut first_line) = (Heading::default(), None, None);
    for (at, line) in lines(text).filter(|(_, line)| !line.is_empty()) {
        if pen.is_none() && (line.starts_with('#') || is_header(line)) {
            heading.read(line).map_err(|why| (at, why))?;
            first_line = is_header(line).then_some(at).or(first_line);
        } else if !line.starts_with('#') {
            let (body, ended) =
                line.split_once('!').map_or((line, false), |(body, _)| (body, true));
            pen.get_or_insert_with(|| heading.pen()).draw(body).map_err(|why| (at, why))?;
            if ended {
                break;
            }
        }
    }
    World::new(heading.spec, pen.map(|pen| pen.cells).unwrap_or_default())
        .map_err(|why| (first_line.unwrap_or(1), why))
}

impl Heading {
    /// Takes in a comment or the header. `#r` sets the rule; `#R` is an old way to give a position.
    fn read(&mut self, line: &str) -> Result<(), PatternError> {
        if let Some(rule) = line.strip_prefix("#r") {
            self.spec = rule.parse()?;
        } else if let Some((_, rest)) =
            line.strip_prefix("#CXRLE").and_then(|rest| rest.split_once("Pos"))
        {
            let rest = rest.split(char::is_alphabetic).next().unwrap_or_default();
            self.position = Some(pair(rest.trim_start_matches([' ', '=']), line)?);
        } else if is_header(line) {
            // The rule is the rest of the line, since its board has a comma.
            let (sizes, rule) = line.split_at(line.find(['r', 'R']).unwrap_or(line.len()));
            let bad_line = || PatternError::BadLine(excerpt(line));
            for field in sizes.split(',').filter(|field| !field.trim().is_empty()) {
                match field
                    .split_once('=')
                    .map(|(key, value)| (key.trim(), value))
                    .ok_or_else(bad_line)?
                {
                    ("x" | "X", value) => self.extent.width = number(value, line)?,
                    ("y" | "Y", value) => self.extent.height = number(value, line)?,
                    _ => return Err(bad_line()),
                }
            }
            if !rule.is_empty() {
                self.spec =
                    rule.split_once('=').ok_or_else(bad_line)?.1.trim_end_matches(',').parse()?;
            }
        }
        Ok(())
    }

    /// Where the body starts. On a board, the header's box is centred if it is known and fits.
    fn pen(&self) -> Pen {
        let corner = self.spec.board.map(|board| {
            let (own, known) =
                (Area::centred(self.extent), self.extent.width.min(self.extent.height) > 0);
            if known && board.area().contains(own) { own } else { board.area() }
        });
        let (left, y) =
            self.position.or(corner.map(|area| (area.left, area.top))).unwrap_or_default();
        Pen { cells: Cells::default(), left, x: left, y, count: None }
    }
}

impl Pen {
    /// Follows one line of the body.
    fn draw(&mut self, body: &str) -> Result<(), PatternError> {
        let mut chars = body.chars().filter(|c| !c.is_whitespace()).peekable();
        while let Some(c) = chars.next() {
            if let Some(digit) = c.to_digit(10) {
                let count = 10 * self.count.unwrap_or(0) + i64::from(digit);
                self.count = Some(
                    Some(count).filter(|&count| count <= MAX_NUMBER).ok_or(PatternError::TooFar)?,
                );
                continue;
            }
            // Golly reads a count of 0 as 1.
            let count = self.count.take().unwrap_or(1).max(1);
            let is_state = |c: &char| matches!(c, 'A'..='X');
            match c {
                'b' | '.' => self.x += count,
                '$' => (self.x, self.y) = (self.left, self.y + count),
                'B'..='X' => {
                    return Err(PatternError::Unsupported(Unsupported::MultiState, c.into()));
                }
                'p'..='y' if chars.peek().is_some_and(is_state) => {
                    return Err(PatternError::Unsupported(
                        Unsupported::MultiState,
                        [c].into_iter().chain(chars.next()).collect(),
                    ));
                }
                'o' | 'A' | 'p'..='z' => {
                    self.cells.add_run(self.x, self.y, count)?;
                    self.x += count;
                }
                _ => return Err(unexpected(c)),
            }
            if self.x.max(self.y) > Cells::REACH {
                return Err(PatternError::TooFar);
            }
        }
        Ok(())
    }
}

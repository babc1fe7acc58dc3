//! Run-length encoding: a header such as `x = 3, y = 3, rule = B3/S23`, then a body, `bo$2bo$3o!`.
//!
//! The body is a list of tags, each after an optional count: `b` is a dead cell, `o` a live one,
//! `$` the end of a row, and `!` the end of the pattern.

use std::io::{self, Write};

use super::syntax::{MAX_NUMBER, bad_line, read_number, read_point, trimmed_lines, unexpected};
use crate::life::geometry::Point;
use crate::life::{Area, Cells, Extent, PatternError, ReadError, RuleSpec, Unsupported, World};

/// The longest line that is written in a body, as other programs expect.
const MAX_LINE: usize = 70;

/// Whether a line is `x = …`. A body can start with `x` too, but has no `=`.
pub fn is_header(line: &str) -> bool {
    line.strip_prefix(['x', 'X']).is_some_and(|rest| rest.trim_start().starts_with('='))
}

/// Whether a line could be a body with no header, no `$` and no `!`, such as `3o`.
pub fn is_bare_body(line: &str) -> bool {
    // A line of nothing but `o` is a row of plaintext.
    let has_count_or_gap = line.contains(|c: char| c == 'b' || c.is_ascii_digit());
    has_count_or_gap && line.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o'))
}

/// Reads up to the first `!` outside a comment, or else to the end.
pub fn read(text: &str) -> Result<World, ReadError> {
    let mut lines = trimmed_lines(text).peekable();

    let mut preamble = Preamble::default();
    let mut header_line = 1;
    while let Some(line) = lines.next_if(|line| line.text.starts_with('#') || is_header(line.text))
    {
        preamble.read_line(line.text).map_err(|cause| cause.at_line(line.number))?;
        if is_header(line.text) {
            header_line = line.number;
        }
    }

    let mut body = BodyReader::new(preamble.body_start());
    for line in lines {
        if line.text.starts_with('#') {
            continue;
        }
        let end = line.text.find('!');
        let runs = &line.text[..end.unwrap_or(line.text.len())];
        body.read_runs(runs).map_err(|cause| cause.at_line(line.number))?;
        if end.is_some() {
            break;
        }
    }
    World::new(preamble.spec, body.cells).map_err(|cause| cause.at_line(header_line))
}

/// What the comments and the header before the body say.
#[derive(Default)]
struct Preamble {
    spec: RuleSpec,
    /// The size in the header, or zero if there is none. The body is not held to it.
    extent: Extent,
    /// Where Golly's `#CXRLE Pos=x,y` puts the top left cell.
    position: Option<Point>,
}

impl Preamble {
    /// Takes in a comment or the header. `#r` sets the rule. `#R` is not a rule but an old way to
    /// give a position, and is ignored.
    fn read_line(&mut self, line: &str) -> Result<(), PatternError> {
        if let Some(rule) = line.strip_prefix("#r") {
            self.spec = rule.parse()?;
        } else if line.starts_with("#CXRLE") {
            self.read_position(line)?;
        } else if is_header(line) {
            self.read_header(line)?;
        }
        Ok(())
    }

    /// Takes the position from a line such as `#CXRLE Pos=-3,5 Gen=100`, if it has one.
    fn read_position(&mut self, line: &str) -> Result<(), PatternError> {
        let Some((_, rest)) = line.split_once("Pos") else {
            return Ok(());
        };
        let next_key = rest.find(char::is_alphabetic).unwrap_or(rest.len());
        let value = rest[..next_key].trim_start_matches([' ', '=']);
        self.position = Some(read_point(value, line)?);
        Ok(())
    }

    /// Takes the size and the rule from a line such as `x = 3, y = 3, rule = B3/S23:T20,20`.
    fn read_header(&mut self, line: &str) -> Result<(), PatternError> {
        // The rule is the rest of the line, since its board has a comma.
        let rule_start = line.find(['r', 'R']).unwrap_or(line.len());
        let (size_fields, rule_field) = line.split_at(rule_start);
        for field in size_fields.split(',') {
            if field.trim().is_empty() {
                continue;
            }
            let (key, value) = field.split_once('=').ok_or_else(|| bad_line(line))?;
            match key.trim() {
                "x" | "X" => self.extent.width = read_number(value, line)?,
                "y" | "Y" => self.extent.height = read_number(value, line)?,
                _ => return Err(bad_line(line)),
            }
        }
        if !rule_field.is_empty() {
            let (_, rule) = rule_field.split_once('=').ok_or_else(|| bad_line(line))?;
            self.spec = rule.trim_end_matches(',').parse()?;
        }
        Ok(())
    }

    /// Where the body's first cell goes. On a board, and with no position given, the header's box
    /// is centred if it is known and fits.
    fn body_start(&self) -> Point {
        if let Some(position) = self.position {
            return position;
        }
        let Some(board) = self.spec.board else {
            return Point::default();
        };
        let is_known = self.extent.width > 0 && self.extent.height > 0;
        let centred = Area::centred(self.extent);
        if is_known && board.area().contains(centred) {
            centred.corner()
        } else {
            board.area().corner()
        }
    }
}

/// Turns a body into cells, a line at a time.
struct BodyReader {
    cells: Cells,
    /// The column in which each row starts.
    left: i64,
    /// Where the next cell goes.
    cursor: Point,
    /// The digits since the last tag, or 0. A line end may come between a count and its tag.
    count: i64,
}

impl BodyReader {
    /// Starts a body whose top left cell is at a position.
    fn new(start: Point) -> Self {
        Self { cells: Cells::default(), left: start.x, cursor: start, count: 0 }
    }

    /// Follows the counts and the tags in one line, which has no `!`.
    fn read_runs(&mut self, runs: &str) -> Result<(), PatternError> {
        let mut chars = runs.chars().filter(|c| !c.is_whitespace()).peekable();
        while let Some(c) = chars.next() {
            if let Some(digit) = c.to_digit(10) {
                self.read_digit(digit)?;
            } else if matches!(c, 'p'..='y')
                && let Some(&state @ 'A'..='X') = chars.peek()
            {
                // States from 25 on are written with two letters, such as `pA`.
                return Err(multi_state(format!("{c}{state}")));
            } else {
                self.read_tag(c)?;
            }
        }
        Ok(())
    }

    /// Appends a decimal digit to the count.
    fn read_digit(&mut self, digit: u32) -> Result<(), PatternError> {
        self.count = 10 * self.count + i64::from(digit);
        if self.count > MAX_NUMBER {
            return Err(PatternError::TooFar);
        }
        Ok(())
    }

    /// Applies a tag as many times as the count before it says.
    fn read_tag(&mut self, tag: char) -> Result<(), PatternError> {
        // No count means once, and Golly reads a count of 0 in the same way.
        let count = self.count.max(1);
        self.count = 0;
        match tag {
            'b' | '.' => self.cursor.x += count,
            // Some files mark live cells with other letters, such as `x`.
            'o' | 'A' | 'p'..='z' => {
                self.cells.add_run(self.cursor.x, self.cursor.y, count)?;
                self.cursor.x += count;
            }
            '$' => self.cursor = Point { x: self.left, y: self.cursor.y + count },
            'B'..='X' => return Err(multi_state(tag.to_string())),
            _ => return Err(unexpected(tag)),
        }
        if self.cursor.x > Cells::REACH || self.cursor.y > Cells::REACH {
            return Err(PatternError::TooFar);
        }
        Ok(())
    }
}

/// The error that quotes the tag of a state which is neither dead nor alive.
fn multi_state(tag: String) -> PatternError {
    PatternError::Unsupported(Unsupported::MultiState, tag)
}

/// Writes RLE that keeps the rule, the edges and the position.
pub fn write_rle(world: &World, out: &mut impl Write) -> io::Result<()> {
    let Area { left, top, extent } = world.cells().bounds().unwrap_or_default();
    writeln!(out, "#CXRLE Pos={left},{top}")?;
    writeln!(out, "x = {}, y = {}, rule = {}", extent.width, extent.height, world.spec())?;

    let mut body = BodyWriter { out, left, cursor: Point { x: left, y: top }, line_length: 0 };
    world.cells().each_run(|x, y, length| body.write_live_run(Point { x, y }, length))?;
    body.write_tag(1, b'!')?;
    writeln!(out)
}

/// Turns runs of live cells, given in reading order, into a body.
struct BodyWriter<'a, W> {
    out: &'a mut W,
    /// The column in which each row starts.
    left: i64,
    /// The first cell that has not been written.
    cursor: Point,
    /// How many characters the current line has so far.
    line_length: usize,
}

impl<W: Write> BodyWriter<'_, W> {
    /// Writes the row ends and the dead cells that lead up to a run, and then the run.
    fn write_live_run(&mut self, start: Point, length: i64) -> io::Result<()> {
        if start.y > self.cursor.y {
            self.write_tag(start.y - self.cursor.y, b'$')?;
            self.cursor.x = self.left;
        }
        if start.x > self.cursor.x {
            self.write_tag(start.x - self.cursor.x, b'b')?;
        }
        self.cursor = Point { x: start.x + length, y: start.y };
        self.write_tag(length, b'o')
    }

    /// Writes a positive count and its tag, on a new line if need be. A count of 1 is left out.
    fn write_tag(&mut self, count: i64, tag: u8) -> io::Result<()> {
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        let width = digits + 1;
        if self.line_length + width > MAX_LINE {
            self.out.write_all(b"\n")?;
            self.line_length = 0;
        }
        self.line_length += width;
        if count > 1 {
            write!(self.out, "{count}")?;
        }
        self.out.write_all(&[tag])
    }
}

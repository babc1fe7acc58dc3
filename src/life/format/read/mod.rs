//! Reads pattern files. The format is told from the content, never from the name.

mod life_1x;
mod matrix;
mod plaintext;
mod rle;

use crate::life::{Cells, PatternError, ReadError, Unsupported, World};
use crate::text::excerpt;

/// The largest count or side: from one end of the plane to the other.
const MAX_NUMBER: i64 = 2 * Cells::REACH;

/// A fault, and its line.
pub type Located = (usize, PatternError);

/// The lines of a text with their numbers, without the spaces around them.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().map(str::trim))
}

/// Reads decoded text in any of the formats.
pub fn read(text: &str) -> Result<World, ReadError> {
    world(text).map_err(|(line, cause)| ReadError { line, cause })
}

/// Tells the format, and hands the text to its reader.
fn world(text: &str) -> Result<World, Located> {
    let (number, first) =
        lines(text).find(|(_, line)| !line.is_empty()).ok_or((1, PatternError::NoPattern))?;
    let opens_with =
        |mark: &str| first.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    for (mark, what) in [
        ("[M2]", Unsupported::Macrocell),
        ("#MCell", Unsupported::Mcell),
        ("PK\u{3}\u{4}", Unsupported::Zip),
    ] {
        if opens_with(mark) {
            return Err((number, PatternError::Unsupported(what, String::new())));
        }
    }
    let body = || {
        lines(text)
            .map(|(_, line)| line)
            .filter(|line| !line.is_empty() && !line.starts_with(['#', '!']))
    };
    let is_rle = |line: &str| rle::is_header(line) || line.contains('$') || line.ends_with('!');
    let has_blocks = || {
        lines(text).any(|(_, line)| line.starts_with("#P")) && body().any(|line| line.contains('*'))
    };
    let starts_with =
        |any: &str| body().next().is_some_and(|line| line.starts_with(|c| any.contains(c)));
    if body().next().is_some_and(rle::is_header) {
        rle::read(text)
    } else if lines(text)
        .take_while(|(_, line)| !line.starts_with(['.', '*']))
        .any(|(_, line)| life_1x::is_mark(line))
        || has_blocks()
    {
        life_1x::read(text)
    } else if body().any(matrix::looks_like_row) && !body().any(is_rle) {
        matrix::read(text)
    } else if !opens_with("!")
        && starts_with("0123456789$.boxyA")
        && (body().any(is_rle) || body().all(rle::is_bare_body))
    {
        rle::read(text)
    } else if opens_with("!") || starts_with(".Oo*") {
        plaintext::read(text)
    } else {
        Err((number, PatternError::NoPattern))
    }
}

/// Reads a coordinate, a count or a side.
fn number(text: &str, line: &str) -> Result<i64, PatternError> {
    let digits = text.trim().strip_prefix(['-', '+']).unwrap_or(text.trim());
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(PatternError::BadLine(excerpt(line)));
    }
    text.trim()
        .parse()
        .ok()
        .filter(|number: &i64| number.unsigned_abs() <= MAX_NUMBER as u64)
        .ok_or(PatternError::TooFar)
}

/// Reads a position: two numbers with a comma or spaces between them.
fn pair(text: &str, line: &str) -> Result<(i64, i64), PatternError> {
    let halves = text.trim().split_once(|c: char| c == ',' || c.is_whitespace());
    let (x, y) = halves.ok_or_else(|| PatternError::BadLine(excerpt(line)))?;
    let (x, y) = (number(x, line)?, number(y, line)?);
    if x.abs().max(y.abs()) > Cells::REACH { Err(PatternError::TooFar) } else { Ok((x, y)) }
}

/// Adds a row of a picture, in which `.` is dead and `O` or `*` is alive.
fn add_row(
    cells: &mut Cells,
    left: i64,
    y: i64,
    row: impl Iterator<Item = char>,
) -> Result<(), PatternError> {
    (left..).zip(row).try_for_each(|(x, c)| match c {
        '.' | ' ' => Ok(()),
        'O' | 'o' | '*' => cells.add_run(x, y, 1),
        _ => Err(unexpected(c)),
    })
}

/// The fault of a stray character.
fn unexpected(c: char) -> PatternError {
    PatternError::Unexpected(excerpt(&c.to_string()))
}

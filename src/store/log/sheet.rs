//! Finds the rows of a log in whatever a spreadsheet has made of it.

use std::borrow::Cow;

use csv::StringRecord;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{LogError, LogErrorKind};
use crate::text::{SEPARATORS, line_at};

/// A line is a header only if it names at least this many of the log's columns.
const FEWEST_HEADER_NAMES: usize = 3;

/// The columns that are read. Any other is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Column {
    Format,
    Time,
    Rules,
    Size,
    Opponent,
    Seed,
    Turn,
    Player,
    Event,
    Cell,
    Result,
    Distance,
    /// Only the output of `flota log` has this one.
    Game,
}

/// The rows under a header, read one at a time and by column name.
pub struct Sheet<'a> {
    text: &'a str,
    /// Where the header starts in the text.
    start: usize,
    reader: csv::Reader<&'a [u8]>,
    /// For each column, the index of its field in a row.
    indices: [Option<usize>; Column::VARIANTS.len()],
    header_width: usize,
    row: StringRecord,
    /// The next row is read into this, so that the last one outlives the end of the text.
    spare: StringRecord,
}

/// Where a header was found.
struct Header {
    start: usize,
    separator: char,
}

impl Column {
    /// Whether a game cannot be read without this column.
    fn is_needed(self) -> bool {
        !matches!(self, Self::Time | Self::Seed | Self::Game)
    }

    /// The log's own columns, which leaves `game` out.
    fn of_log() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&column| column != Self::Game)
    }
}

impl<'a> Sheet<'a> {
    /// Finds the header, passing over a title or a `sep=` line. The header is the current row.
    pub fn open(text: &'a str) -> Result<Self, LogError> {
        let no_header = LogError { line: 1, kind: LogErrorKind::NoHeader };
        let Some(Header { start, separator }) = find_header(text) else { return Err(no_header) };
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        let mut row = StringRecord::new();
        reader.read_record(&mut row).map_err(|_| no_header)?;

        let mut indices = [None; Column::VARIANTS.len()];
        for (index, name) in row.iter().enumerate() {
            if let Ok(column) = bare(name).parse::<Column>() {
                indices[column as usize].get_or_insert(index);
            }
        }
        let spare = row.clone();
        Ok(Self { text, start, reader, indices, header_width: row.len(), row, spare })
    }

    /// The first column that a game cannot be read without, if any is missing.
    pub fn missing_column(&self) -> Option<Column> {
        Column::of_log()
            .find(|&column| column.is_needed() && self.indices[column as usize].is_none())
    }

    /// Moves to the next row that has something in the log's columns. False at the end.
    pub fn advance(&mut self) -> bool {
        // With valid text, no fixed width and no I/O, the csv crate has no error left to give.
        while self.reader.read_record(&mut self.spare).unwrap_or(false) {
            std::mem::swap(&mut self.row, &mut self.spare);
            if Column::of_log().any(|column| !self.field(column).is_empty()) {
                return true;
            }
        }
        false
    }

    /// A field of the current row, empty if the row does not have it.
    pub fn field(&self, column: Column) -> &str {
        let field = self.indices[column as usize].and_then(|index| self.row.get(index));
        bare(field.unwrap_or_default())
    }

    /// Whether the current row is the last and has no line end, as after a crash.
    pub fn is_unterminated(&self) -> bool {
        !self.text[self.offset()..].contains('\n')
    }

    /// Whether the current row has fewer fields than the header.
    pub fn is_short(&self) -> bool {
        self.row.len() < self.header_width
    }

    /// Where the current row starts in the text. Unlike its line, this costs nothing to find.
    pub fn offset(&self) -> usize {
        let in_table = self.row.position().map_or(0, |position| position.byte() as usize);
        // The csv crate counts from the blank lines above a row.
        let rest = self.text[self.start + in_table..].trim_start_matches('\n');
        self.text.len() - rest.len()
    }

    /// An error on the line of the current row.
    pub fn error(&self, kind: LogErrorKind) -> LogError {
        self.error_at(self.offset(), kind)
    }

    /// An error on the line of the row that started at an offset.
    pub fn error_at(&self, offset: usize, kind: LogErrorKind) -> LogError {
        LogError { line: line_at(self.text, offset), kind }
    }
}

/// A field without the spaces, quotes and leading apostrophe that editors leave around it.
fn bare(field: &str) -> &str {
    // Nearly every field is clean, and looking at two bytes is much quicker than trimming.
    let starts_clean = field.as_bytes().first().is_none_or(u8::is_ascii_alphanumeric);
    let ends_clean = field.as_bytes().last().is_none_or(u8::is_ascii_alphanumeric);
    if starts_clean && ends_clean {
        return field;
    }
    field.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, '"' | '\'' | '\u{feff}' | '\u{200b}')
    })
}

/// Drops the spaces before an opening quote, which would keep the csv crate from seeing it as one.
pub fn close_up_quotes(text: &str) -> Cow<'_, str> {
    if !text.contains(" \"") {
        return text.into();
    }
    let mut pieces = Vec::new();
    for piece in text.split('"') {
        let trimmed = piece.trim_end_matches(' ');
        let starts_field =
            trimmed.is_empty() || trimmed.ends_with('\n') || trimmed.ends_with(SEPARATORS);
        pieces.push(if starts_field { trimmed } else { piece });
    }
    pieces.join("\"").into()
}

/// The first line that names the most of the log's columns, with whichever separator.
fn find_header(text: &str) -> Option<Header> {
    let mut best = None;
    let mut most_names = FEWEST_HEADER_NAMES - 1;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        for separator in SEPARATORS {
            let names = line.split(separator).filter(|field| is_column_name(field)).count();
            if names > most_names {
                most_names = names;
                best = Some(Header { start, separator });
            }
        }
        if most_names >= Column::of_log().count() {
            break;
        }
        start += line.len();
    }
    best
}

/// Whether a field is the name of one of the log's own columns.
fn is_column_name(field: &str) -> bool {
    bare(field).parse().is_ok_and(|column: Column| column != Column::Game)
}

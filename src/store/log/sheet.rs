//! Finds the rows of a log in whatever a spreadsheet has made of it.

use std::borrow::Cow;

use csv::StringRecord;
use strum::VariantArray;

use super::Column;
use crate::store::Damage;
use crate::text::{SEPARATORS, line_at};

/// The header names at least this many of our columns.
const HEADER_NAMES: usize = 3;

/// The rows under a header, read one at a time and by column name.
pub struct Sheet<'a> {
    text: &'a str,
    /// Where the header starts in the text.
    start: usize,
    reader: csv::Reader<&'a [u8]>,
    places: Vec<Option<usize>>,
    /// Where the `game` column of `flota log` is.
    game_place: Option<usize>,
    width: usize,
    row: StringRecord,
    /// The next row is read into this, so that the last one outlives the end of the text.
    spare: StringRecord,
}

/// A field without the spaces, quotes and leading apostrophe that editors leave around it.
fn bare(field: &str) -> &str {
    let is_clean = |end: Option<&u8>| end.is_none_or(u8::is_ascii_alphanumeric);
    if is_clean(field.as_bytes().first()) && is_clean(field.as_bytes().last()) {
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
    let starts_field = |before: &str| {
        before.chars().last().is_none_or(|end| end == '\n' || SEPARATORS.contains(&end))
    };
    let pieces = text.split('"').map(|piece| {
        Some(piece.trim_end_matches(' ')).filter(|before| starts_field(before)).unwrap_or(piece)
    });
    pieces.collect::<Vec<_>>().join("\"").into()
}

/// Where the header starts, and its separator: the first line with the most of our column names.
fn find_header(text: &str) -> Option<(usize, char)> {
    let is_ours = |field: &&str| super::header().any(|name| name.eq_ignore_ascii_case(bare(field)));
    let (mut start, mut most, mut found) = (0, HEADER_NAMES - 1, None);
    for line in text.split_inclusive('\n') {
        for separator in SEPARATORS {
            let names = line.split(separator).filter(is_ours).count();
            if names > most {
                (most, found) = (names, Some((start, separator)));
            }
        }
        if most >= Column::VARIANTS.len() {
            break;
        }
        start += line.len();
    }
    found
}

impl<'a> Sheet<'a> {
    /// Finds the header, passing over a title or a `sep=` line.
    pub fn open(text: &'a str) -> Result<Self, Damage> {
        let (start, separator) = find_header(text).ok_or(Damage::NoHeader)?;
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator as u8)
            .has_headers(false)
            .flexible(true)
            .from_reader(&text.as_bytes()[start..]);
        let mut row = StringRecord::new();
        reader.read_record(&mut row).map_err(|_| Damage::NoHeader)?;
        let place =
            |name: &str| row.iter().position(|field| bare(field).eq_ignore_ascii_case(name));
        let (places, game_place) = (super::header().map(place).collect(), place("game"));
        Ok(Self {
            text,
            start,
            reader,
            places,
            game_place,
            width: row.len(),
            spare: row.clone(),
            row,
        })
    }

    /// The first column that a game cannot be read without, if any is missing.
    pub fn missing_column(&self) -> Option<&'static str> {
        let needed =
            Column::VARIANTS.iter().filter(|column| !matches!(column, Column::Time | Column::Seed));
        needed.copied().find(|&column| self.places[column as usize].is_none()).map(Into::into)
    }

    /// Moves to the next row that has something in our columns. False at the end.
    pub fn advance(&mut self) -> bool {
        // With valid text, no fixed width and no I/O, the csv crate has no error left to give.
        while self.reader.read_record(&mut self.spare).unwrap_or(false) {
            std::mem::swap(&mut self.row, &mut self.spare);
            if Column::VARIANTS.iter().any(|&column| !self.field(column).is_empty()) {
                return true;
            }
        }
        false
    }

    /// A field of the current row, empty if the row is too short to have it.
    pub fn field(&self, column: Column) -> &str {
        self.at(self.places[column as usize])
    }

    /// The current row's `game`, in the output of `flota log`.
    pub fn game(&self) -> &str {
        self.at(self.game_place)
    }

    /// The field at a place, if there is one.
    fn at(&self, place: Option<usize>) -> &str {
        place.and_then(|place| self.row.get(place)).map_or("", bare)
    }

    /// Whether the current row is the last and has no line end, as after a crash.
    pub fn is_unterminated(&self) -> bool {
        !self.text[self.offset()..].contains('\n')
    }

    /// Whether the current row has fewer fields than the header.
    pub fn is_short(&self) -> bool {
        self.row.len() < self.width
    }

    /// Where the current row starts in the text. The csv crate counts from the blank lines above.
    pub fn offset(&self) -> usize {
        let offset =
            self.start + self.row.position().map_or(0, |position| position.byte() as usize);
        self.text.len() - self.text[offset..].trim_start_matches('\n').len()
    }

    /// The line that the current row starts on.
    pub fn line(&self) -> usize {
        line_at(self.text, self.offset())
    }
}

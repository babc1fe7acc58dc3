//! Text from outside: any common encoding and line end on the way in, no control codes on the way out.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, BufRead};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The longest line that is read as an answer, in characters.
pub const MAX_LINE: usize = 4096;

/// The separators that spreadsheets save with.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Past this many characters without a line end, the input is not text and reading stops.
const ENDLESS_LINE: usize = 1 << 20;

/// The encoding that a BOM, or the zero bytes of UTF-16 without one, give away.
fn sniff(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// Decodes a whole file, from UTF-8, UTF-16 or else Windows-1252, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = || if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    let (text, ..) = sniff(bytes).unwrap_or_else(unmarked).decode(bytes);
    if !text.contains('\r') {
        return text;
    }
    // In place, since the text may be large. A CRLF that was converted twice is still one line end.
    let mut bytes = text.into_owned().into_bytes();
    let (mut read, mut written) = (0, 0);
    while read < bytes.len() {
        let (byte, length) = match bytes[read..] {
            [b'\r', b'\r', b'\n', ..] => (b'\n', 3),
            [b'\r', b'\n', ..] => (b'\n', 2),
            [b'\r', ..] => (b'\n', 1),
            _ => (bytes[read], 1),
        };
        bytes[written] = byte;
        (read, written) = (read + length, written + 1);
    }
    bytes.truncate(written);
    String::from_utf8(bytes).expect("only line ends have changed").into()
}

/// The number, from 1, of the line that holds a byte of decoded text.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// Replaces whatever a terminal would obey instead of showing, right-to-left overrides included.
pub fn printable(text: &str) -> String {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if obeyed(c) { '?' } else { c }).collect()
}

/// As much of someone's text as a message needs to quote.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Reads a whole number, also as a spreadsheet respells it: `8`, `8.0`, `8,00` or `8E+00`.
pub fn whole_number(text: &str) -> Option<u64> {
    text.parse().ok().or_else(|| {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        // `8.000` could be thousands.
        let is_grouped = text.ends_with(".000") || text.ends_with(",000");
        (number >= 0.0 && number.fract() == 0.0 && !is_grouped).then_some(number as u64)
    })
}

/// One line of a stream.
#[derive(Debug, PartialEq, Eq)]
pub enum InputLine {
    Text(String),
    /// Longer than [`MAX_LINE`], and skipped.
    TooLong,
    /// So long that its end was not waited for.
    Endless,
}

/// Reads lines as they arrive, in bounded memory, from UTF-8 or UTF-16 with any line end.
pub struct LineReader<R> {
    source: R,
    decoder: Option<Decoder>,
    decoded: VecDeque<char>,
    after_return: bool,
    ended: bool,
}

impl<R: BufRead> LineReader<R> {
    /// Reads nothing yet.
    pub fn new(source: R) -> Self {
        Self { source, decoder: None, decoded: VecDeque::new(), after_return: false, ended: false }
    }

    /// Waits for the next line. `None` is the end of the input.
    pub fn read(&mut self) -> io::Result<Option<InputLine>> {
        let (mut text, mut length) = (String::new(), 0);
        loop {
            let next = self.next_char()?;
            let after_return = std::mem::replace(&mut self.after_return, next == Some('\r'));
            match next {
                Some('\n') if after_return => {}
                Some('\u{feff}') => {}
                None if length == 0 => return Ok(None),
                None | Some('\n' | '\r') if length > MAX_LINE => {
                    return Ok(Some(InputLine::TooLong));
                }
                None | Some('\n' | '\r') => return Ok(Some(InputLine::Text(text))),
                Some(_) if length == ENDLESS_LINE => return Ok(Some(InputLine::Endless)),
                Some(c) => {
                    length += 1;
                    if length <= MAX_LINE {
                        text.push(c);
                    }
                }
            }
        }
    }

    /// Decodes only what has already arrived, so that a dialogue never waits for more than a line.
    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty() && !self.ended {
            let bytes = match self.source.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                bytes => bytes?,
            };
            self.ended = bytes.is_empty();
            let decoder =
                self.decoder.get_or_insert_with(|| sniff(bytes).unwrap_or(UTF_8).new_decoder());
            let mut text = String::with_capacity(3 * bytes.len() + 16);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, self.ended);
            self.source.consume(used);
            self.decoded.extend(text.chars());
        }
        Ok(self.decoded.pop_front())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every line of some bytes that arrive a few at a time.
    fn lines(bytes: &[u8]) -> Vec<InputLine> {
        let mut reader = LineReader::new(io::BufReader::with_capacity(3, bytes));
        std::iter::from_fn(|| reader.read().unwrap()).collect()
    }

    /// A file and a stream of the same bytes hold the same lines.
    #[test]
    fn encodings_and_line_ends_make_no_difference() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = ["a1", "", "ñ"].map(|line| InputLine::Text(line.into()));
        for bytes in [
            "a1\n\nñ".into(),
            "\u{feff}a1\r\n\r\nñ\r\n".into(),
            "a1\r\rñ\r".into(),
            utf16("\u{feff}a1\r\n\r\nñ"),
            utf16("a1\n\nñ\n"),
        ] {
            let bytes: Vec<u8> = bytes;
            assert_eq!(lines(&bytes), expected);
            assert_eq!(decode(&bytes).trim_end(), "a1\n\nñ");
        }
        assert_eq!(decode(b"a\xf1o"), "año");
    }

    /// The line after a long one is still read, and one without end is given up on.
    #[test]
    fn long_lines_are_bounded() {
        let long = "x".repeat(MAX_LINE + 1) + "\nb2\n";
        assert_eq!(lines(long.as_bytes()), [InputLine::TooLong, InputLine::Text("b2".into())]);
        let mut endless = LineReader::new(io::BufReader::new(io::repeat(b'x')));
        assert_eq!(endless.read().unwrap(), Some(InputLine::Endless));
    }

    /// A fraction, or what may be thousands, is never taken for a whole number.
    #[test]
    fn whole_numbers_may_be_respelt() {
        let read = ["8", "8E+00", "8,00", "8.5", "8.000", "-8", ""].map(whole_number);
        assert_eq!(read, [Some(8), Some(8), Some(8), None, None, None, None]);
    }
}

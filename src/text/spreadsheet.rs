//! What a spreadsheet does to separators and numbers when it saves a file.

/// The separators that spreadsheets save with.
pub const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// Reads a whole number, also as a spreadsheet respells it: `8`, `8.0`, `8,00` or `8E+00`.
pub fn whole_number(text: &str) -> Option<u64> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let may_be_thousands = text.ends_with(".000") || text.ends_with(",000");
    let number: f64 = text.replace(',', ".").parse().ok()?;
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    (is_whole && !may_be_thousands).then_some(number as u64)
}

/// Reads a whole number that is known to be under a thousand, so that `2.000` can only be 2.
pub fn small_number(text: &str) -> Option<u64> {
    whole_number(text).or_else(|| text.replace(',', ".").strip_suffix(".000")?.parse().ok())
}

/// Whether a field is empty, or has the word that R, pandas, a database or a spreadsheet writes
/// for an empty one.
pub fn is_missing_value(text: &str) -> bool {
    const WORDS: [&str; 14] = [
        "", "-", ".", "?", "na", "n/a", "#n/a", "#n/d", "<na>", "nan", "nat", "null", "none", "\\n",
    ];
    WORDS.iter().any(|word| text.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fraction, or what may be thousands, is never taken for a whole number.
    #[test]
    fn whole_numbers_may_be_respelt() {
        let read = ["8", "8E+00", "8,00", "8.5", "8.000", "-8", ""].map(whole_number);
        assert_eq!(read, [Some(8), Some(8), Some(8), None, None, None, None]);
    }
}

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

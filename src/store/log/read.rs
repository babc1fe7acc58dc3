//! Reads a log by playing it through the rules, and checks every row against what they give.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::sheet::{self, Sheet};
use super::{Column, FORMAT, Facts, Record, optional};
use crate::game::{
    Draft, Event, Game, Move, MoveError, PlacementError, Reason, RuleSet, Rules, Ship, Side, Size,
    notation,
};
use crate::seed::Seed;
use crate::shooter::Opponent;
use crate::store::Damage;
use crate::text::{excerpt, line_at, whole_number};

/// What to make of a faulty last row that has no line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tail {
    /// It is damage.
    Whole,
    /// A crash cut it short, and it is dropped.
    MayBeTorn,
}

/// The columns that are the same on every row.
struct Heading {
    set: RuleSet,
    size: Size,
    opponent: Opponent,
    seed: Option<Seed>,
    game: String,
}

/// A `place` row, kept until all are known, since between them they give the fleet's lengths.
struct Placed {
    side: Side,
    ship: Ship,
    time: Option<Timestamp>,
    offset: usize,
}

/// Reads decoded text. An error comes with its line.
pub fn parse(text: &str, tail: Tail) -> Result<Record, (usize, Damage)> {
    let text = &*sheet::close_up_quotes(text);
    let mut sheet = Sheet::open(text).map_err(|why| (1, why))?;
    let header_line = sheet.line();
    let mut more = sheet.advance();
    // A newer format may have other columns, so that is the first thing to say.
    if let Err(newer @ Damage::NewerFormat(_)) =
        Damage::check_format(sheet.field(Column::Format), FORMAT)
    {
        return Err((sheet.line(), newer));
    }
    if let Some(column) = sheet.missing_column() {
        return Err((header_line, Damage::MissingColumn(column)));
    }
    if !more {
        return Err((header_line, Damage::NoRows));
    }
    let mut heading = Heading::read(&sheet).map_err(|why| (sheet.line(), why))?;

    let mut placed = Vec::new();
    while more && sheet.field(Column::Event).eq_ignore_ascii_case("place") {
        placed.push(Placed::read(&sheet, &mut heading).map_err(|why| (sheet.line(), why))?);
        more = sheet.advance();
    }
    let may_be_torn = |sheet: &Sheet| tail == Tail::MayBeTorn && sheet.is_unterminated();
    if more && !may_be_torn(&sheet) {
        // A misspelt `place` is better named as such than as a missing ship.
        read_move(&sheet, heading.size).map_err(|why| (sheet.line(), why))?;
    }
    let mut record =
        start(&heading, placed, sheet.offset()).map_err(|(at, why)| (line_at(text, at), why))?;

    while more {
        if may_be_torn(&sheet) {
            let mut tried = record.clone();
            if !sheet.is_short() && follow(&mut tried, &sheet, &mut heading).is_ok() {
                record = tried;
            }
            break;
        }
        follow(&mut record, &sheet, &mut heading).map_err(|why| (sheet.line(), why))?;
        more = sheet.advance();
    }
    Ok(record)
}

impl Heading {
    /// From the first row.
    fn read(sheet: &Sheet) -> Result<Self, Damage> {
        Ok(Self {
            set: value(sheet, Column::Rules, |text| text.parse().ok())?,
            size: value(sheet, Column::Size, |text| {
                Size::new(whole_number(text)?.try_into().ok()?)
            })?,
            opponent: value(sheet, Column::Opponent, |text| text.parse().ok())?,
            seed: seed(sheet),
            game: sheet.game().into(),
        })
    }

    /// Checks that a row agrees. A seed that does not is no longer trusted.
    fn check(&mut self, sheet: &Sheet) -> Result<(), Damage> {
        if sheet.game() != self.game {
            return Err(Damage::SeveralGames);
        }
        Damage::check_format(sheet.field(Column::Format), FORMAT)?;
        self.seed = self.seed.filter(|&first| Some(first) == seed(sheet));
        expect_word(sheet, Column::Rules, self.set.into())?;
        expect_number(sheet, Column::Size, Some(self.size.side()))?;
        expect_word(sheet, Column::Opponent, self.opponent.into())
    }
}

impl Placed {
    /// From the current row.
    fn read(sheet: &Sheet, heading: &mut Heading) -> Result<Self, Damage> {
        heading.check(sheet)?;
        let is_named = |side: &Side, text| whole_number(text) == Some(side.number() as u64);
        let side = value(sheet, Column::Player, |text| {
            Side::BOTH.into_iter().find(|side| is_named(side, text))
        })?;
        let ship =
            notation::ship(sheet.field(Column::Cell), heading.size).map_err(Damage::Notation)?;
        check_facts(sheet, Event::Place { side, ship })?;
        Ok(Self { side, ship, time: time(sheet), offset: sheet.offset() })
    }
}

/// The game that the `place` rows set up. An error comes with its offset, which is `end` when
/// no one row is to blame.
fn start(
    heading: &Heading,
    mut placed: Vec<Placed>,
    end: usize,
) -> Result<Record, (usize, Damage)> {
    placed.sort_by_key(|row| row.side.number());
    let of = |side| placed.iter().filter(move |row| row.side == side);
    let lengths: Vec<u8> = of(Side::One).map(|row| row.ship.length()).collect();
    let rules = Rules::new(heading.set, heading.size, &lengths).map_err(|why| {
        (of(Side::One).next_back().map_or(end, |row| row.offset), Damage::Rules(why, heading.size))
    })?;
    let [one, two] = Side::BOTH.map(|side| {
        let mut draft = Draft::new(&rules);
        let blame = |offset| move |why: PlacementError| (offset, Damage::Fleet(why));
        of(side).try_for_each(|row| draft.add(row.ship).map_err(blame(row.offset)))?;
        draft.finish().map_err(blame(end))
    });
    Ok(Record {
        game: Game::new([one?, two?], heading.opponent.is_computer()),
        opponent: heading.opponent,
        seed: heading.seed,
        times: placed.iter().map(|row| row.time).collect(),
    })
}

/// Plays the current row, and checks that it says what happened.
fn follow(record: &mut Record, sheet: &Sheet, heading: &mut Heading) -> Result<(), Damage> {
    if record.is_finished() {
        let starts_again = matches!(&*sheet.field(Column::Event).to_lowercase(), "place" | "event");
        return Err(if starts_again {
            Damage::SeveralGames
        } else {
            Damage::Move(MoveError::GameOver)
        });
    }
    heading.check(sheet)?;
    if let Some(chosen) = read_move(sheet, heading.size)? {
        record.game.apply(chosen).map_err(Damage::Move)?;
    }
    let &event = record.game.events().get(record.times.len()).ok_or(Damage::EarlyEnd)?;
    check_facts(sheet, event)?;
    record.seed = heading.seed;
    record.times.push(time(sheet));
    Ok(())
}

/// The move on the current row. `None` for an end that follows from the shot before it.
fn read_move(sheet: &Sheet, size: Size) -> Result<Option<Move>, Damage> {
    let cell = || notation::cell(sheet.field(Column::Cell), size).map_err(Damage::Notation);
    let is = |word| sheet.field(Column::Event).eq_ignore_ascii_case(word);
    if is("shot") {
        Ok(Some(Move::Fire(cell()?)))
    } else if is("hint") {
        Ok(Some(Move::Hint(cell()?)))
    } else if is("end") {
        let reason: Reason = value(sheet, Column::Result, |text| text.parse().ok())?;
        Ok((reason == Reason::Resign).then_some(Move::Resign))
    } else {
        value(sheet, Column::Event, |_| None)
    }
}

/// Checks the current row against the event that the rules gave.
fn check_facts(sheet: &Sheet, event: Event) -> Result<(), Damage> {
    let facts = Facts::from(event);
    expect_number(sheet, Column::Turn, Some(facts.turn))?;
    expect_number(sheet, Column::Player, Some(facts.player))?;
    if facts.cell.is_none() {
        expect_word(sheet, Column::Cell, "")?;
    }
    expect_word(sheet, Column::Result, facts.result)?;
    expect_number(sheet, Column::Distance, facts.distance.map(usize::from))
}

/// A field as `read` understands it.
fn value<'a, T>(
    sheet: &'a Sheet,
    column: Column,
    read: impl Fn(&'a str) -> Option<T>,
) -> Result<T, Damage> {
    let text = sheet.field(column);
    read(text).ok_or_else(|| Damage::Value { name: column.into(), found: excerpt(text) })
}

/// Checks a word, in any letter case.
fn expect_word(sheet: &Sheet, column: Column, expected: &str) -> Result<(), Damage> {
    let found = sheet.field(column);
    if found.eq_ignore_ascii_case(expected) {
        return Ok(());
    }
    Err(Damage::Contradicts {
        column: column.into(),
        found: excerpt(found),
        expected: expected.into(),
    })
}

/// Checks a number, in any spelling, or that a field is empty.
fn expect_number(sheet: &Sheet, column: Column, expected: Option<usize>) -> Result<(), Damage> {
    match expected {
        Some(number) if whole_number(sheet.field(column)) == Some(number as u64) => Ok(()),
        _ => expect_word(sheet, column, &optional(expected)),
    }
}

/// The row's seed, unless it has been rounded or otherwise mangled.
fn seed(sheet: &Sheet) -> Option<Seed> {
    // With an exponent, its last digits are gone.
    let text = Some(sheet.field(Column::Seed)).filter(|text| !text.contains(['e', 'E']))?;
    Seed::new(whole_number(text)?)
}

/// The row's time, if it is still year first. Day and month in any other order would be a guess.
fn time(sheet: &Sheet) -> Option<Timestamp> {
    let text = sheet.field(Column::Time);
    let without_zone =
        || TimeZone::UTC.to_timestamp(text.replace('/', "-").parse::<DateTime>().ok()?).ok();
    let time = text.parse().ok().or_else(without_zone)?;
    // A year before 0 would be written with a leading minus, as a formula is.
    (time >= Timestamp::UNIX_EPOCH).then_some(time)
}

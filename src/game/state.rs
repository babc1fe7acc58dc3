//! A game: two sides, the list of its events, and the one function that adds to it.

use strum::{EnumString, IntoStaticStr};

use super::{Cell, Fleet, OwnBoard, Rules, Ship, Shot, TargetGrid};

/// One of the two players. Player 1 is a person and fires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    One,
    Two,
}

/// What the side to move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Fire(Cell),
    /// Be advised of a cell, which costs no turn.
    Hint(Cell),
    Resign,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    OffBoard(Cell),
    Repeated(Cell),
    GameOver,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Reason {
    Fleet,
    Limit,
    Resign,
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Side,
    pub reason: Reason,
    /// The last turn in which a shot was fired.
    pub turns: usize,
}

/// Something that happened: one row of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Place { side: Side, ship: Ship },
    Shot { turn: usize, side: Side, shot: Shot },
    Hint { turn: usize, side: Side, cell: Cell },
    End(Ending),
}

/// A game from the moment both fleets are placed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    waters: [OwnBoard; 2],
    limit: Option<usize>,
    events: Vec<Event>,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }

    /// 1 or 2, as logs and players say it.
    pub fn number(self) -> usize {
        self as usize + 1
    }
}

impl Event {
    /// The move that caused this event, unless it followed from another event.
    fn cause(self) -> Option<Move> {
        match self {
            Self::Shot { shot, .. } => Some(Move::Fire(shot.cell)),
            Self::Hint { cell, .. } => Some(Move::Hint(cell)),
            Self::End(Ending { reason: Reason::Resign, .. }) => Some(Move::Resign),
            Self::Place { .. } | Self::End(_) => None,
        }
    }
}

impl Game {
    /// Starts a game between two fleets of the same rules.
    pub fn new(fleets: [Fleet; 2], against_computer: bool) -> Self {
        assert_eq!(fleets[0].rules(), fleets[1].rules());
        let limit = fleets[0].rules().turn_limit(against_computer);
        let placed = |side: Side| {
            fleets[side as usize].ships().iter().map(move |&ship| Event::Place { side, ship })
        };
        let events = Side::BOTH.into_iter().flat_map(placed).collect();
        Self { waters: fleets.map(OwnBoard::new), limit, events }
    }

    /// The same game as it stood after a turn. Turn 0 is before the first shot, and the last
    /// turn includes the end.
    pub fn after_turn(&self, turn: usize) -> Self {
        let fleets = Side::BOTH.map(|side| self.waters(side).fleet().clone());
        let mut game = Self::new(fleets, self.limit.is_some());
        for chosen in self.events.iter().filter_map(|event| event.cause()) {
            if game.turn() > turn && turn < self.turns_begun() {
                break;
            }
            game.apply(chosen).expect("the move was legal the first time");
        }
        game
    }

    /// The rules of both sides.
    pub fn rules(&self) -> &Rules {
        self.waters[0].fleet().rules()
    }

    /// The turns that player 1 has to win in, if there is a limit.
    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    /// A side's own fleet, and the shots at it.
    pub fn waters(&self, side: Side) -> &OwnBoard {
        &self.waters[side as usize]
    }

    /// What a side has seen of the other's waters.
    pub fn seen_by(&self, side: Side) -> &TargetGrid {
        self.waters(side.other()).grid()
    }

    /// Everything so far, oldest first.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whose shot is next.
    pub fn to_move(&self) -> Side {
        if self.turns_begun() < self.turn() { Side::One } else { Side::Two }
    }

    /// The turn of the next shot, from 1.
    pub fn turn(&self) -> usize {
        self.seen_by(Side::Two).shots().len() + 1
    }

    /// The last turn in which a shot was fired.
    pub fn turns_begun(&self) -> usize {
        self.seen_by(Side::One).shots().len()
    }

    /// `None` while the game goes on.
    pub fn ending(&self) -> Option<Ending> {
        match self.events.last() {
            Some(Event::End(ending)) => Some(*ending),
            _ => None,
        }
    }

    /// Plays a move for the side whose turn it is, or refuses it and changes nothing.
    pub fn apply(&mut self, chosen: Move) -> Result<(), MoveError> {
        if self.ending().is_some() {
            return Err(MoveError::GameOver);
        }
        let (turn, side) = (self.turn(), self.to_move());
        match chosen {
            Move::Fire(cell) => {
                let shot = self.waters[side.other() as usize].fire(cell)?;
                self.events.push(Event::Shot { turn, side, shot });
                if self.waters(side.other()).is_sunk() {
                    self.end(side, Reason::Fleet);
                } else if side == Side::Two && Some(turn) == self.limit {
                    self.end(side, Reason::Limit);
                }
            }
            Move::Hint(cell) if !self.rules().size().contains(cell) => {
                return Err(MoveError::OffBoard(cell));
            }
            Move::Hint(cell) => self.events.push(Event::Hint { turn, side, cell }),
            Move::Resign => self.end(side.other(), Reason::Resign),
        }
        Ok(())
    }

    /// Closes the list of events.
    fn end(&mut self, winner: Side, reason: Reason) {
        self.events.push(Event::End(Ending { winner, reason, turns: self.turns_begun() }));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Size;
    use crate::testing::{any_game, cases};

    proptest! {
        #![proptest_config(cases(64))]

        /// Repeats, cells off the board and moves after the end.
        #[test]
        fn a_refused_move_changes_nothing(game in any_game()) {
            for cell in Size::new(Size::MAX).unwrap().cells() {
                let mut after = game.clone();
                let allowed = game.ending().is_none()
                    && game.seen_by(game.to_move()).unfired().contains(cell);
                prop_assert_eq!(after.apply(Move::Fire(cell)).is_ok(), allowed);
                prop_assert_eq!(after != game, allowed);
            }
        }

        /// The list of events is the whole game.
        #[test]
        fn the_events_rebuild_the_game(game in any_game()) {
            let half = game.after_turn(game.turns_begun() / 2);
            prop_assert_eq!(half.turns_begun(), game.turns_begun() / 2);
            prop_assert!(game.events().starts_with(half.events()));
            prop_assert_eq!(game.after_turn(game.turns_begun()), game);
        }
    }
}

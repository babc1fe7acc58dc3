//! The loop that plays every game, whoever its players are.

use super::host::Unwatched;
use super::{Host, Move, Players, Stop};
use crate::game::{Action, Answer, BySide, Cell, Fleet, Game, OwnBoard, Side};

/// Whatever knows the hidden fleets, and so can answer shots.
pub trait Boards {
    /// Answers a shot at a side's board.
    fn answer(&mut self, target: Side, cell: Cell) -> Answer;
}

impl Boards for BySide<OwnBoard> {
    /// Both fleets are known, and each answers for itself.
    fn answer(&mut self, target: Side, cell: Cell) -> Answer {
        self[target].answer(cell)
    }
}

impl Boards for OwnBoard {
    /// In a solo game there is only one board to fire at.
    fn answer(&mut self, _target: Side, cell: Cell) -> Answer {
        OwnBoard::answer(self, cell)
    }
}

/// The two boards as they stand after the shots that a game has had so far.
pub fn boards_for(game: &Game, fleets: &BySide<Fleet>) -> BySide<OwnBoard> {
    let mut boards = BySide::from_fn(|side| OwnBoard::new(fleets[side].clone()));
    for shot in game.shots() {
        boards[shot.side.other()].answer(shot.cell);
    }
    boards
}

/// Plays a game from where it stands to its end. After a [`Stop`] it can be played on.
///
/// No player can make it spin: a refused move ends the game, and every other move but a single
/// hint uses up a cell.
pub fn run(
    game: &mut Game,
    mut players: Players,
    boards: &mut dyn Boards,
    host: &mut dyn Host,
) -> Result<(), Stop> {
    while game.ending().is_none() {
        let side = game.turn().side;
        let player = &mut players[side];
        let mut chosen = player.choose(game, host)?;
        if let Err(cause) = chosen.check(game) {
            player.hear_refusal(cause);
            chosen = Move::Forfeit;
        }
        match chosen {
            Move::Fire(cells) => {
                for cell in cells {
                    let answer = boards.answer(side.other(), cell);
                    apply_checked(game, Action::Shot { cell, answer });
                    player.hear_answer(game.shots().next_back().expect("it has just been added"));
                    if game.ending().is_some() {
                        break;
                    }
                }
            }
            Move::Hint(cell) => apply_checked(game, Action::Hint(cell)),
            Move::Resign => apply_checked(game, Action::Resign),
            Move::Forfeit => apply_checked(game, Action::Forfeit),
        }
        host.hear_move(game)?;
    }
    Ok(())
}

/// Plays a game that has no person in it, and so nothing that could stop it.
pub fn run_unwatched(game: &mut Game, players: Players, boards: &mut dyn Boards) {
    run(game, players, boards, &mut Unwatched).expect("only a host or a person stops a game");
}

/// Applies a part of a move that has passed [`Move::check`].
fn apply_checked(game: &mut Game, action: Action) {
    game.apply(action).expect("the move has been checked");
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Draft, EndReason, RuleSet, Rules, Size};
    use crate::play::{Nobody, Player};
    use crate::testing::random;

    /// A player that makes the same move for ever, and counts how often it is asked.
    struct Stubborn {
        chosen: Move,
        asked: usize,
    }

    impl Player for Stubborn {
        /// Fails the test instead of hanging it, should the loop go on asking.
        fn choose(&mut self, _game: &Game, _host: &mut dyn Host) -> Result<Move, Stop> {
            self.asked += 1;
            assert!(self.asked < 10, "the loop spins on {:?}", self.chosen);
            Ok(self.chosen.clone())
        }
    }

    /// It forfeits at its first refused move, whichever way that move is wrong.
    #[test]
    fn a_player_cannot_spin_the_loop() {
        let rules = Rules::standard(RuleSet::Classic);
        let cell = rules.size().cell(0, 0).unwrap();
        let outside = Size::new(26).unwrap().cell(25, 25).unwrap();
        for (chosen, asked) in [
            (Move::Fire(vec![cell]), 2),
            (Move::Hint(cell), 2),
            (Move::Fire(vec![outside]), 1),
            (Move::Hint(outside), 1),
            (Move::Fire(Vec::new()), 1),
            (Move::Fire(vec![cell, cell]), 1),
        ] {
            let mut player = Stubborn { chosen, asked: 0 };
            let mut board = OwnBoard::new(Draft::new(&rules).fill(&mut random(1)).unwrap());
            let mut game = Game::solo(&rules);
            run_unwatched(&mut game, Players { one: &mut player, two: &mut Nobody }, &mut board);

            let ending = game.ending().unwrap();
            assert_eq!(ending.reason, EndReason::Forfeit);
            assert_eq!(ending.winner, Side::Two);
            assert_eq!(player.asked, asked);
        }
    }
}

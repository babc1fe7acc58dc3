//! `flota bot`: one of flota's shooters, on the bot's side of the protocol.

use std::io::{self, Write};

use clap::Args;

use super::flags::{SeedFlag, one_of};
use super::{Context, Outcome};
use crate::arena::{BotServer, Reply};
use crate::shooter::Level;
use crate::text::{InputLine, LineReader};
use crate::ui::{Explain, Stop};

/// The command's options.
#[derive(Args, Clone, Copy, Debug)]
pub struct Options {
    #[arg(long, value_parser = one_of::<Level>())]
    level: Option<Level>,
    #[command(flatten)]
    seed: SeedFlag,
}

/// Answers until the input ends.
pub fn run(context: &mut Context, options: Options) -> Outcome {
    let mut adviser =
        BotServer::new(options.level.unwrap_or(Level::Expert), options.seed.or_fresh());
    let (mut input, out) = (LineReader::new(io::stdin().lock()), context.console.out());
    while let Some(line) = input.read().map_err(Stop::Input)? {
        let reply = match line {
            InputLine::Text(line) => adviser.hear(&line),
            InputLine::TooLong => None,
            InputLine::Endless => return Err(Stop::EndlessLine.into()),
        };
        let text = match reply {
            None => continue,
            Some(Reply::Shot(cell)) => cell.to_string(),
            Some(Reply::Odds(odds)) => odds
                .chances
                .values()
                .iter()
                .map(|chance| format!("{chance:.6}"))
                .collect::<Vec<_>>()
                .join(" "),
            Some(Reply::Error(why)) => format!("error {}", why.explain()),
        };
        writeln!(out, "{text}")?;
        out.flush()?;
    }
    Ok(())
}

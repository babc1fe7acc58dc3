//! `flota simulate`: has levels and bots sink the same random fleets, and reports their scores.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;
use strum::VariantArray;

use super::flags::{FormatFlag, RuleFlags, SeedFlag, number_in, one_of};
use super::{Context, Failure, Outcome};
use crate::arena::{self, BotClient, Series, Trial};
use crate::report::Value;
use crate::report::simulation::{self, Scores};
use crate::shooter::Level;
use crate::text::printable;
use crate::ui::{Console, Explain, Table, path_text, progress_bar, tr};

/// The games that are played side by side, and so held at once.
const BATCH: u64 = 4096;

/// The command's options.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "N", default_value_t = 1000, hide_default_value = true)]
    #[arg(value_parser = |text: &str| number_in(text, 1..=1_000_000_000))]
    games: usize,
    #[arg(long, value_parser = one_of::<Level>())]
    level: Vec<Level>,
    #[arg(long, value_name = "COMMAND", value_parser = BotCommand::read)]
    bot: Vec<BotCommand>,
    #[command(flatten)]
    seed: SeedFlag,
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, 1..=256))]
    jobs: Option<usize>,
    #[arg(long, value_name = "MS", default_value_t = 5000, hide_default_value = true)]
    #[arg(value_parser = |text: &str| number_in(text, 1..=3_600_000))]
    timeout: usize,
    #[arg(long, value_name = "DIR")]
    transcripts: Option<PathBuf>,
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    format: FormatFlag,
}

/// A `--bot`, as it was given and as words.
#[derive(Clone, Debug)]
struct BotCommand {
    text: String,
    words: Vec<String>,
}

/// A simulation under way.
struct Run<'a> {
    options: &'a Options,
    series: Series,
    console: &'a mut Console,
    table: Table,
    bar: ProgressBar,
    /// Of the shooter being measured.
    scores: Scores,
}

/// Measures the levels, then the bots. With neither given, it measures every level.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let saved = context.data.settings()?.rules;
    let series = Series::new(&options.rules.resolve(context, &saved)?, options.seed.or_fresh());
    let levels = if options.level.is_empty() && options.bot.is_empty() {
        Level::VARIANTS
    } else {
        &options.level
    };
    if let Some(folder) = &options.transcripts {
        fs::create_dir_all(folder).map_err(|error| unwritable(folder, &error))?;
    }
    let timeout = Duration::from_millis(options.timeout as u64);
    let start = |bot: &BotCommand| {
        BotClient::start(bot.words.clone(), timeout).map_err(|error| bot.failure(&error))
    };
    let contenders = options.bot.iter().map(start).collect::<Outcome<Vec<_>>>()?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.jobs.unwrap_or(0)).build();
    let pool =
        pool.map_err(|error| Failure::Failed(tr!("no-threads", cause = error.to_string())))?;

    let console = &mut context.console;
    let columns = if options.each { simulation::EACH_COLUMNS } else { simulation::COLUMNS };
    let table = Table::new(console, options.format.format, columns);
    let bar = progress_bar(options.games as u64 * (levels.len() + contenders.len()) as u64);
    let mut run = Run { options, series, console, table, bar, scores: Scores::default() };
    levels.iter().try_for_each(|&level| run.level(level, &pool))?;
    contenders
        .into_iter()
        .enumerate()
        .try_for_each(|(index, contender)| run.bot(index, contender))?;
    run.bar.finish_and_clear();
    Ok(if options.each {
        run.table.finish(run.console)
    } else {
        run.table.finish_sideways(run.console)
    }?)
}

impl Run<'_> {
    /// Plays a level's games on all threads, and takes them in order.
    fn level(&mut self, level: Level, pool: &rayon::ThreadPool) -> Outcome {
        let (name, end) = (Value::Word(level.into()), self.options.games as u64 + 1);
        for first in (1..end).step_by(BATCH as usize) {
            let (series, bar) = (&self.series, &self.bar);
            let play = |game| series.play(level, game).inspect(|_| bar.inc(1));
            let trials: Result<Vec<Trial>, _> = pool
                .install(|| (first..end.min(first + BATCH)).into_par_iter().map(play).collect());
            (first..).zip(trials?).try_for_each(|(game, trial)| self.record(&name, game, trial))?;
        }
        self.sum_up(name)
    }

    /// Plays a bot's games one after another.
    fn bot(&mut self, index: usize, mut contender: BotClient) -> Outcome {
        let command = &self.options.bot[index];
        let name = Value::Text(command.text.clone());
        for game in 1..=self.options.games as u64 {
            let trial = contender
                .play(self.series.waters(game)?)
                .map_err(|error| command.failure(&error))?;
            if let (Some(folder), Some(why)) = (&self.options.transcripts, trial.forfeit) {
                let path =
                    folder.join(format!("bot{}-game{game}-{}.txt", index + 1, <&str>::from(why)));
                keep_transcript(&path, contender.transcript())?;
            }
            self.bar.inc(1);
            self.record(&name, game, trial)?;
        }
        self.sum_up(name)
    }

    /// Counts a game, and under `--each` reports it.
    fn record(&mut self, shooter: &Value, game: u64, trial: Trial) -> Outcome {
        self.scores.add(trial);
        if self.options.each {
            if self.console.is_terminal() {
                // The rows themselves show the progress, and the bar would be drawn among them.
                self.bar.finish_and_clear();
            }
            self.table.row(self.console, simulation::each_row(shooter.clone(), game, trial))?;
        }
        Ok(())
    }

    /// Ends a shooter's games.
    fn sum_up(&mut self, shooter: Value) -> Outcome {
        let scores = std::mem::take(&mut self.scores);
        if !self.options.each {
            self.table.row(self.console, scores.row(shooter, self.series.seed))?;
        }
        Ok(())
    }
}

/// Writes an exchange. A game that was forfeited without being played has none.
fn keep_transcript(path: &Path, transcript: &str) -> Outcome {
    if transcript.is_empty() {
        return Ok(());
    }
    fs::write(path, transcript).map_err(|error| unwritable(path, &error))
}

/// The failure for a place that transcripts cannot go to.
fn unwritable(path: &Path, error: &std::io::Error) -> Failure {
    Failure::Failed(tr!("cannot-keep-transcripts", path = path_text(path), cause = error.explain()))
}

impl BotCommand {
    /// Reads the flag's value.
    fn read(text: &str) -> Result<Self, String> {
        let words = arena::split_command(text).ok_or_else(|| tr!("not-a-command"))?;
        Ok(Self { text: text.into(), words })
    }

    /// The failure for a bot that cannot be started.
    fn failure(&self, error: &std::io::Error) -> Failure {
        Failure::Failed(tr!(
            "cannot-start-bot",
            program = printable(&self.words[0]),
            cause = error.explain()
        ))
    }
}

//! `flota simulate`: has levels and bots sink the same random fleets, and reports their scores.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use clap::Args;
use indicatif::ProgressBar;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use strum::VariantArray;

use super::shared::flags::{FormatFlag, RuleFlags, SeedFlag};
use super::shared::values::{number_in, one_of};
use super::shared::{Context, Failure, Outcome};
use crate::arena::{self, BotRun, Series, Trial};
use crate::protocol::{BotClient, BotCommand};
use crate::report::simulation::{Scores, ShooterName, SummaryRow, TrialRow};
use crate::shooter::Level;
use crate::text::printable;
use crate::ui::plain::progress_bar;
use crate::ui::{Console, Explain, ReportPrinter, path_text, tr};

/// The games that are played side by side, and so held at once.
const BATCH: u64 = 4096;

/// The options of `simulate`.
#[derive(Args, Clone, Debug)]
pub struct Options {
    #[command(flatten)]
    rules: RuleFlags,
    #[arg(long, value_name = "N", default_value_t = 1000, hide_default_value = true)]
    #[arg(value_parser = |text: &str| number_in(text, 1..=1_000_000_000_u64))]
    games: u64,
    #[arg(long, value_parser = one_of::<Level>())]
    level: Vec<Level>,
    #[arg(long, value_name = "COMMAND", value_parser = bot_command)]
    bot: Vec<BotCommand>,
    #[command(flatten)]
    seed: SeedFlag,
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, 1..=256_usize))]
    jobs: Option<usize>,
    #[arg(long, value_name = "MS", default_value_t = 5000, hide_default_value = true)]
    #[arg(value_parser = |text: &str| number_in(text, 1..=3_600_000_u64))]
    timeout: u64,
    #[arg(long, value_name = "DIR")]
    transcripts: Option<PathBuf>,
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    format: FormatFlag,
}

/// A simulation under way. Only one of its two reports is printed.
struct Simulation<'a> {
    options: &'a Options,
    series: Series,
    console: &'a mut Console,
    bar: ProgressBar,
    trial_report: ReportPrinter<TrialRow>,
    summary_report: ReportPrinter<SummaryRow>,
    /// The scores of the shooter that is being measured.
    scores: Scores,
}

/// Measures the levels, and then the bots. With neither given, it measures every level.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let saved = context.data.settings()?;
    let rules = options.rules.resolve(context, &saved.rules)?;
    let nobody_named = options.level.is_empty() && options.bot.is_empty();
    let levels = if nobody_named { Level::VARIANTS } else { &options.level };
    if let Some(folder) = &options.transcripts {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    let mut bots = Vec::new();
    for command in &options.bot {
        let client = BotClient::start(command, Duration::from_millis(options.timeout));
        bots.push(BotRun::new(client.map_err(|error| cannot_start(command, &error))?));
    }
    let threads = ThreadPoolBuilder::new()
        .num_threads(options.jobs.unwrap_or(0))
        .build()
        .map_err(|error| Failure::Failed(tr!("no-threads", cause = error.to_string())))?;

    let mut simulation = Simulation {
        options,
        series: Series::new(&rules, options.seed.or_fresh()),
        bar: progress_bar(options.games * (levels.len() + bots.len()) as u64),
        trial_report: ReportPrinter::new(&context.console, options.format.format),
        summary_report: ReportPrinter::new(&context.console, options.format.format),
        console: &mut context.console,
        scores: Scores::default(),
    };
    for &level in levels {
        simulation.measure_level(level, &threads)?;
    }
    for (index, bot) in bots.into_iter().enumerate() {
        simulation.measure_bot(index, bot)?;
    }
    simulation.finish()
}

impl Simulation<'_> {
    /// Plays a level's games on all threads, and takes them in order.
    fn measure_level(&mut self, level: Level, threads: &ThreadPool) -> Outcome {
        let name = ShooterName::of_level(level);
        let end = self.options.games + 1;
        for first in (1..end).step_by(BATCH as usize) {
            let games = first..end.min(first + BATCH);
            let play = |game| -> Outcome<Trial> {
                let fleet = self.series.fleet(game)?;
                self.bar.inc(1);
                Ok(arena::level_trial(level, self.series.game_seed(game), fleet))
            };
            let trials: Outcome<Vec<Trial>> =
                threads.install(|| games.clone().into_par_iter().map(play).collect());
            for (game, trial) in games.zip(trials?) {
                self.add_trial(&name, game, trial)?;
            }
        }
        self.sum_up(name)
    }

    /// Plays the games of the bot at an index of the options, one after another.
    fn measure_bot(&mut self, index: usize, mut bot: BotRun) -> Outcome {
        let command = &self.options.bot[index];
        let name = ShooterName::of_bot(&command.text);
        for game in 1..=self.options.games {
            let fleet = self.series.fleet(game)?;
            let trial = bot.trial(fleet).map_err(|error| cannot_start(command, &error))?;
            if let Some(folder) = &self.options.transcripts
                && let Some(forfeit) = trial.forfeit
                && let Some(transcript) = bot.transcript()
            {
                let forfeit: &str = forfeit.into();
                let path = folder.join(format!("bot{}-game{game}-{forfeit}.txt", index + 1));
                fs::write(&path, transcript).map_err(|error| cannot_write(&path, &error))?;
            }
            self.bar.inc(1);
            self.add_trial(&name, game, trial)?;
        }
        self.sum_up(name)
    }

    /// Counts a game, and under `--each` reports it.
    fn add_trial(&mut self, shooter: &ShooterName, game: u64, trial: Trial) -> Outcome {
        self.scores.add(trial);
        if self.options.each {
            if self.console.is_terminal() {
                // The rows themselves show the progress, and the bar would be drawn among them.
                self.bar.finish_and_clear();
            }
            self.trial_report.add(self.console, &TrialRow::new(shooter.clone(), game, trial))?;
        }
        Ok(())
    }

    /// Ends a shooter's games, and starts the scores afresh for the next.
    fn sum_up(&mut self, shooter: ShooterName) -> Outcome {
        let scores = std::mem::take(&mut self.scores);
        if !self.options.each {
            self.summary_report.add(self.console, &scores.summary(shooter, self.series.seed()))?;
        }
        Ok(())
    }

    /// Ends whichever report was asked for.
    fn finish(self) -> Outcome {
        self.bar.finish_and_clear();
        if self.options.each {
            self.trial_report.finish(self.console)?;
        } else {
            self.summary_report.finish_sideways(self.console)?;
        }
        Ok(())
    }
}

/// Reads the value of `--bot`.
fn bot_command(text: &str) -> Result<BotCommand, String> {
    BotCommand::parse(text).ok_or_else(|| tr!("not-a-command"))
}

/// The failure for a bot that cannot be started.
fn cannot_start(command: &BotCommand, error: &io::Error) -> Failure {
    let program = printable(&command.program);
    Failure::Failed(tr!("cannot-start-bot", program = program, cause = error.explain()))
}

/// The failure for a place that transcripts cannot go to.
fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Failed(tr!("cannot-keep-transcripts", path = path_text(path), cause = error.explain()))
}

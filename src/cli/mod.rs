//! The command line: declares it, dispatches it, and turns the outcome into an exit code.

mod globals;
mod help;
mod manual;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::globals::Globals;
use crate::commands::play::Mode;
use crate::commands::{self, Context, Exit, Outcome};
use crate::store::DataDir;
use crate::ui::{Console, i18n, modes, tr};

/// The whole command line. Its help texts are in the catalogues.
#[derive(Parser)]
#[command(name = "flota", bin_name = "flota", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

/// The subcommands, in the order of the help.
#[derive(Subcommand)]
enum Command {
    Play(commands::play::Options),
    Debug(commands::play::Options),
    Resume(commands::resume::Options),
    Replay(commands::replay::Options),
    Analyze(commands::analyze::Options),
    Log(commands::log::Options),
    Games(commands::games::Options),
    Stats(commands::stats::Options),
    Config {
        #[command(subcommand)]
        action: Option<commands::config::Action>,
    },
    Simulate(commands::simulate::Options),
    Bot(commands::bot::Options),
    Life {
        #[command(subcommand)]
        action: Option<commands::life::Action>,
    },
    Rules(commands::rules::Options),
    Menu,
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}

/// Runs the process's command line.
pub fn run() -> ExitCode {
    modes::handle_interrupts();
    let globals = Globals::scan(std::env::args_os());
    let data = DataDir::new(globals.data_dir());
    i18n::speak(globals.lang(&data));
    let mut context =
        Context { data, console: Console::new(globals.colour(), globals.plain()), welcomed: false };
    let outcome = globals.check().and_then(|()| parse_and_run(&mut context));
    // A report that could not be written has failed, whatever else there is to say of it.
    let outcome = match (context.console.close_scene(), outcome) {
        (Err(error), Ok(()) | Err(commands::Failure::LogsLeftOut(_))) => Err(error.into()),
        (_, outcome) => outcome,
    };
    let (exit, message) = outcome.map_or_else(commands::Failure::verdict, |()| (Exit::Done, None));
    if let Some(message) = message {
        context.console.note(&message);
    }
    ExitCode::from(exit as u8)
}

/// The command line's grammar, with its help in the language being spoken.
fn grammar() -> clap::Command {
    help::describe(globals::declare(Cli::command()))
}

/// Prints the help or the version if that is what was asked for, and otherwise runs a command.
fn parse_and_run(context: &mut Context) -> Outcome {
    let matches = match grammar().try_get_matches() {
        Err(asked) if !asked.use_stderr() => return print_help(context, &asked.render()),
        matches => matches?,
    };
    match Cli::from_arg_matches(&matches)?.command {
        Some(command) => dispatch(context, command),
        None if context.console.is_interactive() => commands::menu::run(context),
        None => print_help(context, &grammar().render_help()),
    }
}

/// Prints a text of clap's, in colour where the console has it.
fn print_help(context: &mut Context, text: &clap::builder::StyledStr) -> Outcome {
    let text =
        if context.console.has_colour() { text.ansi().to_string() } else { text.to_string() };
    // clap has no setting for these two words of a usage line.
    let text = text
        .replace("[OPTIONS]", &tr!("help-any-options"))
        .replace("[COMMAND]", &tr!("help-any-command"));
    Ok(context.console.out().write_all(text.as_bytes())?)
}

/// Calls a subcommand's code.
fn dispatch(context: &mut Context, command: Command) -> Outcome {
    match command {
        Command::Play(options) => commands::play::run(context, &options, Mode::Logged),
        Command::Debug(options) => commands::play::run(context, &options, Mode::Debug),
        Command::Resume(options) => commands::resume::run(context, options),
        Command::Replay(options) => commands::replay::run(context, &options),
        Command::Analyze(options) => commands::analyze::run(context, &options),
        Command::Log(options) => commands::log::run(context, &options),
        Command::Games(options) => commands::games::run(context, options),
        Command::Stats(options) => commands::stats::run(context, options),
        Command::Config { action } => commands::config::run(context, action),
        Command::Simulate(options) => commands::simulate::run(context, &options),
        Command::Bot(options) => commands::bot::run(context, options),
        Command::Life { action: Some(action) } => commands::life::run(context, action),
        Command::Life { action: None } if context.console.is_interactive() => {
            commands::life::menu(context)
        }
        Command::Life { action: None } => print_help(
            context,
            &grammar().find_subcommand_mut("life").expect("it is declared").render_help(),
        ),
        Command::Rules(options) => commands::rules::run(context, options),
        Command::Menu => commands::menu::run(context),
        Command::Completions { shell } => {
            Ok(context.console.out().write_all(&manual::completions(grammar(), shell))?)
        }
        Command::Man => Ok(context.console.out().write_all(&manual::page(grammar())?)?),
    }
}

//! `flota life run`: animates a world, or prints it after some generations.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Random, ShapeFlags, open};
use crate::commands::flags::{self, number_in, one_of};
use crate::commands::{Context, Failure, Outcome};
use crate::life::{Engine, World, format};
use crate::report::Value;
use crate::store::Source;
use crate::ui::{self, Console, Table, life, tr};

/// The generations that are run when there is no one to stop them.
const GENERATIONS: u64 = 100;
/// The pause between generations unless `--delay` says otherwise.
const PACE: Duration = Duration::from_millis(120);

/// How the result is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Format {
    Board,
    Rle,
    Cells,
    Matrix,
    Csv,
}

/// The command's options.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    file: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(long, value_name = "N", value_parser = |text: &str| number_in(text, 0..=u32::MAX as usize).map(|n| n as u64))]
    generations: Option<u64>,
    #[arg(long, value_parser = one_of::<Format>())]
    format: Option<Format>,
    #[arg(long, value_name = "K", value_parser = flags::count)]
    every: Option<usize>,
    #[arg(long, value_name = "MS", value_parser = flags::delay)]
    delay: Option<Duration>,
}

/// Runs a file or the current world from its start, and changes neither.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let mut engine = Engine::new(starting_world(context, options)?)?;
    let console = &mut context.console;
    if options.format.is_none()
        && let Some(screen) = console.open_screen(false)?
    {
        return Ok(life::animate(
            console,
            screen,
            engine,
            options.delay.unwrap_or(PACE),
            options.generations,
        )??);
    }
    let (format, generations) =
        (options.format.unwrap_or(Format::Board), options.generations.unwrap_or(GENERATIONS));
    if format == Format::Csv {
        return census(console, engine, generations, options.every.unwrap_or(1) as u64);
    }
    // A board's size is known before the work of running it.
    engine.spec().board.map_or(Ok(()), |board| check_size(format, board.area().extent))?;
    engine.advance(generations)?;
    let world = engine.world()?;
    check_size(format, world.frame().extent)?;
    Ok(match format {
        Format::Rle => format::write_rle(&world, console.out()),
        Format::Matrix => {
            format::write_picture(&world, format::Symbols { dead: "0", alive: "1" }, console.out())
        }
        Format::Cells => format::write_cells(&world, console.out()),
        Format::Board | Format::Csv => life::print(console, &world, generations),
    }?)
}

/// The file, or else the current world, or else a random one.
fn starting_world(context: &mut Context, options: &Options) -> Outcome<World> {
    let world = match &options.file {
        Some(file) => Some(open(Source::new(file))?),
        None => context.data.world()?,
    };
    if let Some(world) = world {
        return options.shape.apply(world);
    }
    context.console.forewarn(tr!("random-instead"));
    Random { shape: options.shape, ..Random::default() }.world()
}

/// Refuses a picture that is too large to print.
fn check_size(format: Format, extent: crate::life::Extent) -> Outcome {
    if format == Format::Rle || format::fits_picture(extent) {
        return Ok(());
    }
    Err(Failure::Failed(tr!(
        "picture-too-large",
        size = life::size(extent),
        millions = (format::MAX_PICTURE / 1_000_000)
    )))
}

/// Prints the population at generation 0, every so many after it, and at the last.
fn census(console: &mut Console, mut engine: Engine, last: u64, every: u64) -> Outcome {
    let mut table = Table::new(console, Some(ui::Format::Csv), &["generation", "population"]);
    let mut outcome = Ok(());
    while outcome.is_ok() {
        table.row(
            console,
            vec![Value::Count(engine.generation()), Value::Count(engine.population())],
        )?;
        if engine.generation() == last {
            break;
        }
        outcome = engine.advance(every.min(last - engine.generation()));
    }
    // The rows before a runaway pattern reached the limit are still true.
    table.finish(console)?;
    Ok(outcome?)
}

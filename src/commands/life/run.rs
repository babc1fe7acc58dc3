//! `flota life run`: animates a world, or prints it after some generations.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::shape::ShapeFlags;
use super::{open, random};
use crate::commands::shared::values::{self, number_in, one_of};
use crate::commands::shared::{Context, Failure, Outcome};
use crate::life::format::{self, Symbols};
use crate::life::{Engine, Extent, World};
use crate::report::export::Format;
use crate::report::population::PopulationRow;
use crate::store::Source;
use crate::ui::tui::screens::life::LifeScreen;
use crate::ui::{Console, ReportPrinter, i18n, plain, tr};

/// The generations that are run when there is no one to stop them.
const GENERATIONS: u64 = 100;
/// The pause between generations unless `--delay` says otherwise.
const PAUSE: Duration = Duration::from_millis(120);

/// How the result is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Printed {
    Board,
    Rle,
    Cells,
    Matrix,
    Csv,
}

/// The options of `life run`.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    file: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(long, value_name = "N")]
    #[arg(value_parser = |text: &str| number_in(text, 0..=u64::from(u32::MAX)))]
    generations: Option<u64>,
    #[arg(long, value_parser = one_of::<Printed>())]
    format: Option<Printed>,
    #[arg(long, value_name = "K", value_parser = values::count)]
    every: Option<usize>,
    #[arg(long, value_name = "MS", value_parser = values::delay)]
    delay: Option<Duration>,
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// Runs a file or the current world from its start, and changes neither.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    let engine = Engine::new(starting_world(context, options)?)?;
    context.redirect_output(options.output.as_deref())?;
    let console = &mut context.console;
    if options.every.is_some() && options.format != Some(Printed::Csv) {
        console.note_unused_flag("--every", "--format csv");
    }
    // Keys come from the terminal itself, so there may be none to animate on even here.
    if options.format.is_none() && console.can_draw() && console.full_screen().is_ok() {
        return animate(console, engine, options);
    }
    if options.delay.is_some() {
        console.note(&tr!("delay-needs-animation"));
    }
    let generations = options.generations.unwrap_or(GENERATIONS);
    match options.format.unwrap_or(Printed::Board) {
        Printed::Csv => {
            print_populations(console, engine, generations, options.every.unwrap_or(1) as u64)
        }
        printed => print_world(console, engine, generations, printed),
    }
}

/// Runs a world on the full screen. Its last picture stays on the terminal, or in a menu on the screen.
fn animate(console: &mut Console, engine: Engine, options: &Options) -> Outcome {
    let size = console.terminal_size();
    let waits_at_end = console.is_in_menu && console.has_full_screen();
    let tui = console.full_screen()?;
    let notes = std::mem::take(&mut tui.notes);
    let pause = options.delay.unwrap_or(PAUSE);
    let mut screen = LifeScreen::new(engine, pause, options.generations, size, notes);
    screen.waits_at_end = waits_at_end;
    tui.run(&mut screen)??;
    tui.parting_lines = screen.parting_lines();
    Ok(())
}

/// The file, or else the current world, or else a random one.
fn starting_world(context: &mut Context, options: &Options) -> Outcome<World> {
    if let Some(file) = &options.file {
        return options.shape.apply(open(&Source::new(file))?);
    }
    if let Some(world) = context.data.world()? {
        return options.shape.apply(world);
    }
    context.console.forewarn(tr!("random-instead"));
    random::Options::with_shape(options.shape).world()
}

/// Runs some generations, and prints the world that they lead to.
fn print_world(
    console: &mut Console,
    mut engine: Engine,
    generations: u64,
    printed: Printed,
) -> Outcome {
    // A board's size is known before the work of running it.
    if let Some(board) = engine.spec().board {
        check_size(printed, board.area().extent)?;
    }
    engine.advance(generations)?;
    let world = engine.world()?;
    check_size(printed, world.frame().extent)?;
    match printed {
        Printed::Rle => format::write_rle(&world, console.out())?,
        Printed::Cells => format::write_cells(&world, console.out())?,
        Printed::Matrix => {
            format::write_picture(&world, Symbols { dead: "0", alive: "1" }, console.out())?;
        }
        Printed::Board | Printed::Csv => plain::life::print(console, &world, generations)?,
    }
    Ok(())
}

/// Refuses a picture that is too large to print. RLE has no such limit.
fn check_size(printed: Printed, extent: Extent) -> Outcome {
    if printed == Printed::Rle || format::fits_picture(extent) {
        return Ok(());
    }
    let millions = format::MAX_PICTURE / 1_000_000;
    let size = i18n::extent_text(extent);
    Err(Failure::Failed(tr!("picture-too-large", size = size, millions = millions)))
}

/// Prints the population at generation 0, every so many after it, and at the last.
fn print_populations(console: &mut Console, mut engine: Engine, last: u64, every: u64) -> Outcome {
    let mut report = ReportPrinter::new(console, Some(Format::Csv));
    loop {
        let generation = engine.generation();
        report.add(console, &PopulationRow { generation, population: engine.population() })?;
        if generation == last {
            return Ok(report.finish(console)?);
        }
        // If a runaway pattern reaches the limit here, the rows so far are still true.
        engine.advance(every.min(last - generation))?;
    }
}

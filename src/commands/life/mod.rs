//! `flota life`: making, loading and running worlds.

pub mod menu;
mod random;
mod run;
mod shape;

use std::path::PathBuf;

use clap::Subcommand;

use self::shape::ShapeFlags;
use super::shared::{Context, Failure, Outcome};
use crate::life::{World, patterns};
use crate::store::Source;
use crate::ui::{path_text, plain, tr};

/// What to do with a world.
#[derive(Subcommand, Clone, Debug)]
pub enum Action {
    Random(random::Options),
    Load {
        file: PathBuf,
        #[command(flatten)]
        shape: ShapeFlags,
    },
    Run(run::Options),
    Menu,
}

/// Calls the code of one of the four actions.
pub fn run(context: &mut Context, action: Action) -> Outcome {
    match action {
        Action::Random(options) => keep(context, &options.world()?),
        Action::Load { file, shape } => {
            let world = open(&Source::new(&file))?;
            keep(context, &shape.apply(world)?)
        }
        Action::Run(options) => run::run(context, &options),
        Action::Menu => menu::run(context),
    }
}

/// Makes a world the current one, and shows it.
fn keep(context: &mut Context, world: &World) -> Outcome {
    context.data.keep_world(world)?;
    Ok(plain::life::preview(&mut context.console, world)?)
}

/// Reads a pattern file, or gives the built-in pattern of that name if there is no such file.
fn open(source: &Source) -> Outcome<World> {
    let name = source.name();
    if !name.is_file()
        && let Some(world) = name.to_str().and_then(patterns::named)
    {
        return Ok(world);
    }
    match source.read_world() {
        Ok(world) => Ok(world),
        Err(error) if error.is_missing() => {
            let message = tr!("no-such-pattern", name = path_text(name), names = patterns::names());
            Err(Failure::Failed(message))
        }
        Err(error) => Err(error.into()),
    }
}

//! `flota life`: making, loading and running worlds.

mod menu;
mod run;

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};

pub use self::menu::run as menu;
use super::flags::{SeedFlag, number_in, one_of};
use super::{Context, Failure, Outcome};
use crate::life::{Board, Edges, Extent, PatternError, Reshape, RuleSpec, World, patterns};
use crate::seed::Stream;
use crate::store::Source;
use crate::ui::{Explain, life, path_text, tr};

/// A random world's size unless another is asked for.
const SIZE: Extent = Extent { width: 20, height: 20 };
/// The chance that a cell of it is alive.
const DENSITY: f64 = 0.3;

/// What to do with a world.
#[derive(Subcommand, Clone, Debug)]
pub enum Action {
    Random(Random),
    Load {
        file: PathBuf,
        #[command(flatten)]
        shape: ShapeFlags,
    },
    Run(run::Options),
    Menu,
}

/// The options of `random`.
#[derive(Args, Clone, Debug, Default)]
pub struct Random {
    #[command(flatten)]
    shape: ShapeFlags,
    #[arg(long, value_name = "P", value_parser = density)]
    density: Option<f64>,
    #[command(flatten)]
    seed: SeedFlag,
}

/// The flags that change a world's rule, size and edges.
#[derive(Args, Clone, Copy, Debug, Default)]
pub struct ShapeFlags {
    #[arg(long, value_name = "B3/S23", value_parser = |text: &str| text.parse::<RuleSpec>().map_err(|why| why.explain()))]
    rule: Option<RuleSpec>,
    #[arg(id = "extent", long = "size", value_name = "N|WxH", value_parser = extent)]
    size: Option<Extent>,
    #[arg(long, value_parser = one_of::<Edges>())]
    edges: Option<Edges>,
}

/// Carries an action out.
pub fn run(context: &mut Context, action: Action) -> Outcome {
    match action {
        Action::Random(options) => keep(context, &options.world()?),
        Action::Load { file, shape } => keep(context, &shape.apply(open(Source::new(&file))?)?),
        Action::Run(options) => run::run(context, &options),
        Action::Menu => menu(context),
    }
}

/// Makes a world the current one, and shows it.
fn keep(context: &mut Context, world: &World) -> Outcome {
    context.data.keep_world(world)?;
    Ok(life::preview(&mut context.console, world)?)
}

/// A pattern file, or the built-in pattern of that name if there is no such file.
fn open(source: Source) -> Outcome<World> {
    let built_in = |path: &Path| patterns::named(path.to_str()?).filter(|_| !path.is_file());
    match built_in(source.name()).map_or_else(|| source.world(), Ok) {
        Err(error) if error.is_missing() => Err(Failure::Failed(tr!(
            "no-such-pattern",
            name = path_text(source.name()),
            names = patterns::names()
        ))),
        world => Ok(world?),
    }
}

impl Random {
    /// The world that these options describe.
    fn world(&self) -> Outcome<World> {
        let (change, random) =
            (self.shape.change(), &mut self.seed.or_fresh().stream(Stream::Soup, 0));
        let world =
            World::random(change.extent().unwrap_or(SIZE), self.density.unwrap_or(DENSITY), random);
        // It has its size already, and centring it again would move it.
        world.and_then(|world| world.reshaped(&change.without_size())).map_err(refused)
    }
}

impl ShapeFlags {
    /// The same, free of clap.
    fn change(self) -> Reshape {
        Reshape { spec: self.rule, size: self.size, edges: self.edges }
    }

    /// A world with these flags applied.
    fn apply(self, world: World) -> Outcome<World> {
        world.reshaped(&self.change()).map_err(refused)
    }
}

/// The failure for flags that a world cannot take.
fn refused(why: PatternError) -> Failure {
    Failure::Usage(match why {
        PatternError::DoesNotFit(..) => format!("{} {}", why.explain(), tr!("life-mend-flags")),
        _ => why.explain(),
    })
}

/// Reads `N` or `WxH`.
fn extent(text: &str) -> Result<Extent, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text| number_in(text, 1..=Board::MAX_SIDE as usize).map(|side| side as i64);
    Ok(Extent { width: side(width)?, height: side(height)? })
}

/// Reads a chance, with a decimal point or comma.
fn density(text: &str) -> Result<f64, String> {
    text.trim()
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|chance| (0.0..=1.0).contains(chance))
        .ok_or_else(|| tr!("not-a-chance"))
}

//! Shows a world in motion on the full screen.

use std::time::Duration;

use crate::commands::shared::{Context, Outcome};
use crate::life::{AnyWorld, Engine, EngineOptions};
use crate::ui::tui::screens::life::LifeScreen;

/// The pause between generations unless `--delay` says otherwise.
const PAUSE: Duration = Duration::from_millis(120);

/// How a world is to be watched.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watching {
    pub delay: Option<Duration>,
    /// The generation at which the run ends by itself.
    pub last: Option<u64>,
    pub options: EngineOptions,
}

/// Runs a world on the full screen. Its last picture stays on the terminal, or in a menu on the screen.
pub fn watch(context: &mut Context, world: AnyWorld, watching: Watching) -> Outcome {
    let engine = Engine::new(world, watching.options)?;
    let console = &mut context.console;
    let size = console.terminal_size();
    let waits_at_end = console.is_in_menu && console.has_full_screen();
    let tui = console.full_screen()?;
    let notes = std::mem::take(&mut tui.notes);
    let pause = watching.delay.unwrap_or(PAUSE);
    let mut screen = LifeScreen::new(engine, pause, watching.last, size, notes);
    screen.waits_at_end = waits_at_end;
    tui.run(&mut screen)??;
    tui.parting_lines = screen.parting_lines();
    Ok(())
}

//! `flota life edit`: draws a world, tries it out, and saves it.

use std::path::{Path, PathBuf};

use clap::Args;
use ratatui::text::Line;

use super::open::{open_argument, typed_path};
use super::save::{self, OwnFile};
use super::shape::ShapeFlags;
use super::watch::{self, Watching};
use crate::commands::shared::{Context, Failure, Outcome};
use crate::life::{Cells, Drawing, PatternError, RuleSpec, World, patterns};
use crate::play::Stop;
use crate::store::Source;
use crate::ui::tui::screens::life::Exit;
use crate::ui::tui::screens::life_editor::{EditorScreen, Request};
use crate::ui::view::life_camera::Camera;
use crate::ui::{path_text, tr};

/// The options of `life edit`.
#[derive(Args, Clone, Debug, Default)]
pub struct Options {
    file: Option<PathBuf>,
    #[command(flatten)]
    shape: ShapeFlags,
}

/// The editor's screen, with the file and the settings that its requests need.
pub struct Editor {
    screen: EditorScreen,
    own_file: Option<OwnFile>,
    /// How the drawing is run when it is tried out.
    watching: Watching,
    /// Where the drawing was last saved, to be said again on the terminal.
    last_saved: Option<String>,
}

/// Edits a file, or else the current world. Either starts empty if it does not exist.
pub fn run(context: &mut Context, options: &Options) -> Outcome {
    if !context.console.has_full_screen() {
        return Err(Failure::Failed(tr!("editor-needs-terminal")));
    }
    let file = options.file.as_deref();
    let found = match file {
        Some(path) if is_new(path) => None,
        Some(path) => Some(open_argument(&mut context.console, path)?),
        None => context.data.world()?,
    };
    let world = match found {
        Some(world) => world,
        None => World::new(RuleSpec::default(), Cells::default())?.into(),
    };
    let world = options.shape.apply(world)?.into_world().map_err(too_large)?;
    let mut editor = Editor::new(context, &world, None, Watching::default())?;
    if let Some(path) = file {
        editor.belong_to(path);
    }
    editor.run(context)
}

/// Whether an argument is the name for a file that is yet to be made.
fn is_new(path: &Path) -> bool {
    let is_built_in = path.to_str().and_then(patterns::named).is_some();
    let is_missing = matches!(path.try_exists(), Ok(false));
    is_missing && !is_built_in && Source::new(path) != Source::Stdin
}

/// The failure for a world that cannot be had cell by cell.
pub fn too_large(_cause: PatternError) -> Failure {
    Failure::Failed(tr!("editor-too-large"))
}

impl Editor {
    /// Opens a world, in a camera's view if one is given.
    pub fn new(
        context: &mut Context,
        world: &World,
        camera: Option<Camera>,
        watching: Watching,
    ) -> Outcome<Self> {
        let drawing = Drawing::new(world)?;
        let area = watch::screen_area(context);
        let notes = context.console.full_screen()?.take_notes();
        let screen = EditorScreen::new(drawing, camera, area, notes);
        Ok(Self { screen, own_file: None, watching, last_saved: None })
    }

    /// Makes a file the one that is being edited. If saving would change its format, a name beside
    /// it is offered instead.
    fn belong_to(&mut self, path: &Path) {
        if is_new(path) || save::keeps_its_format(path) {
            self.own_file = Some(OwnFile::new(path));
            self.screen.own_file = Some(path.into());
        } else {
            let is_packed = path.extension().is_some_and(|ending| ending == "gz");
            let unpacked = if is_packed { path.with_extension("") } else { path.into() };
            self.screen.offer_name(path_text(&unpacked.with_extension("rle")));
        }
    }

    /// Runs until it is left. With unsaved changes the first Ctrl-C only asks about them.
    pub fn run(&mut self, context: &mut Context) -> Outcome {
        let mut is_interrupted = false;
        loop {
            let outcome = self.serve_request(context);
            is_interrupted &= self.screen.is_leaving();
            match outcome {
                Ok(()) => {}
                Err(Failure::Stopped(Stop::Quit)) => break,
                Err(Failure::Stopped(Stop::Interrupted))
                    if self.screen.drawing().is_unsaved() && !is_interrupted =>
                {
                    is_interrupted = true;
                    self.screen.ask_to_leave();
                }
                Err(Failure::Stopped(stop)) => return Err(stop.into()),
                Err(failure) => self.screen.warn(failure.message().unwrap_or_default()),
            }
        }
        let parting_lines = self.last_saved.take().map(Line::raw).into_iter().collect();
        context.console.full_screen()?.parting_lines = parting_lines;
        if is_interrupted { Err(Stop::Interrupted.into()) } else { Ok(()) }
    }

    /// Shows the editor until it asks for something, and does that. Leaving is [`Stop::Quit`].
    fn serve_request(&mut self, context: &mut Context) -> Outcome {
        match context.console.full_screen()?.run(&mut self.screen)? {
            Request::Leave => Err(Stop::Quit.into()),
            Request::Run => self.try_out(context),
            Request::SaveAs(name) => self.save_with_care(typed_path(&name)),
            Request::SaveToOwnFile => {
                self.save_with_care(self.screen.own_file.clone().unwrap_or_default())
            }
            Request::Replace(path) => self.save_to(path),
            Request::SaveAsCurrentWorld => {
                context.data.keep_world(&self.screen.drawing().world()?.into())?;
                self.note_saved(tr!("editor-kept"))
            }
        }
    }

    /// Runs a copy of the drawing in the viewer.
    fn try_out(&mut self, context: &mut Context) -> Outcome {
        let world = self.screen.drawing().world()?;
        let mut viewer = watch::trial_viewer(context, world.into(), self.watching)?;
        viewer.look_through(self.screen.camera());
        match context.console.full_screen()?.run(&mut viewer)? {
            Exit::Leave => {}
            Exit::Failed(error) => return Err(error.into()),
            Exit::Edit => {
                let later = viewer.evolution.world().map_err(too_large)?;
                self.screen.continue_from(&later, viewer.camera());
            }
        }
        Ok(())
    }

    /// Saves to a path, but asks first if something else would be lost there.
    fn save_with_care(&mut self, path: PathBuf) -> Outcome {
        let is_own = self.own_file.as_ref().is_some_and(|own| own.is_untouched_at(&path));
        if is_own || !path.is_file() {
            return self.save_to(path);
        }
        let name = path_text(&path);
        let question = if self.own_file.as_ref().is_some_and(|own| own.path == path) {
            tr!("editor-ask-changed", name = name)
        } else {
            tr!("editor-ask-replace", name = name, format = save::format_name(&path))
        };
        self.screen.ask_to_replace(path, question);
        Ok(())
    }

    /// Saves to a path, which is from then on the file that is being edited.
    fn save_to(&mut self, path: PathBuf) -> Outcome {
        save::write(&self.screen.drawing().world()?, &path)?;
        let text = tr!("editor-saved", name = path_text(&path), format = save::format_name(&path));
        self.own_file = Some(OwnFile::new(&path));
        self.screen.own_file = Some(path);
        self.screen.offer_name(String::new());
        self.note_saved(text)
    }

    /// Says where the drawing now is, and leaves if that was all that kept the editor open.
    fn note_saved(&mut self, text: String) -> Outcome {
        self.screen.mark_saved(text.clone());
        self.last_saved = Some(text);
        if self.screen.is_leaving() { Err(Stop::Quit.into()) } else { Ok(()) }
    }
}

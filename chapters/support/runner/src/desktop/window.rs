//! The window host. It draws only when the picture can have changed, and otherwise sleeps.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use anyhow::Result;

use super::builds::{self, Session};
use super::options::Options;
use super::saves::Saves;
use super::stage::{Choices, Stage};
use super::{context, context_state, help, screen};
use crate::App;
use crate::demo::Entry;

/// The step of a frame that follows a sleep.
const WAKING_STEP: f32 = 1.0 / 60.0;

/// `Ok(false)` means that a later build failed, and has said why.
pub(super) fn run(app: &App, entry: Entry, options: &Options) -> Result<bool> {
    if let Some(session) = builds::lent_session() {
        let session = &mut *session.borrow_mut();
        let screen = &session.screen;
        let entry_point = |name: &str| screen.entry_point(name);
        context::load(options.api, options.checks, entry_point, screen.context_probe());
        context_state::reset(options.api, screen.size());
        let stage = Stage::open(app, entry, options, &session.choices)?;
        play(stage, session);
        return Ok(true);
    }
    let mut session =
        Session { screen: screen::open(options)?, choices: Choices::default(), next_build: None };
    let stage = Stage::open(app, entry, options, &session.choices)?;
    print!("{}", help::controls(app, &entry));
    play(stage, &mut session);
    Ok(builds::run_later_builds(&Rc::new(RefCell::new(session))))
}

/// Returns once the window is closed, the frames are drawn, or a new build has come.
fn play(mut stage: Stage, session: &mut Session) {
    let Session { screen, choices, next_build } = session;
    let options = stage.options;
    screen.show(&stage.title());

    let mut saves = Saves::new();
    let mut frames_left = options.frames;
    let mut last_frame: Option<Instant> = None;
    while !screen.should_close() && frames_left != Some(0) && next_build.is_none() {
        let input = screen.take_input();
        let due = frames_left.is_some() || (stage.wants_frame(input) && !screen.is_minimised());
        let size = due.then(|| screen.size()).filter(|size| !size.contains(&0));
        if let Some(size) = size {
            let now = Instant::now();
            let step =
                last_frame.replace(now).map_or(WAKING_STEP, |last| (now - last).as_secs_f32());
            stage.draw(size, input, step);
            screen.swap();
            frames_left = frames_left.map(|frames| frames - 1);
        } else {
            last_frame = None;
        }

        for command in screen.commands(size.is_none()) {
            stage.obey(command);
            screen.show(&stage.title());
        }
        let saved = saves.poll(stage.files());
        if !saved.is_empty() {
            stage.reload(&saved.join(", "));
        }
        *next_build = options.offer.as_deref().and_then(builds::take_offer);
    }
    *choices = stage.choices;
}

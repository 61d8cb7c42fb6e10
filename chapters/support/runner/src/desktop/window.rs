//! The window host. It draws only when the picture can have changed, and otherwise sleeps.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use anyhow::Result;

use super::builds::{self, Session};
use super::options::Options;
use super::saves::Saves;
use super::stage::{Choices, Stage};
use super::{context, context_state, screen};
use crate::App;
use crate::demo::Entry;

/// The step of a frame that follows a sleep.
const WAKING_STEP: f32 = 1.0 / 60.0;

/// `Ok(false)` means that a later build failed, and has said why.
pub(super) fn run(app: &App, entry: Entry, options: &Options) -> Result<bool> {
    if let Some(session) = builds::lent_session() {
        let session = &mut *session.borrow_mut();
        let screen = &session.screen;
        let load = |checks| {
            let entry_point = |name: &str| screen.entry_point(name);
            context::load(options.api, checks, entry_point, screen.context_probe());
        };
        // The checks must not take this for the new demo's work.
        load(false);
        context_state::reset(options.api, screen.size());
        context_state::erase();
        load(options.checks);
        play(Stage::open(app, entry, options, &session.choices)?, session);
        return Ok(true);
    }
    let (screen, choices) = (screen::open(options)?, Choices::default());
    let mut session = Session { screen, choices, controls: String::new(), next_build: None };
    play(Stage::open(app, entry, options, &session.choices)?, &mut session);
    Ok(builds::run_later_builds(&Rc::new(RefCell::new(session))))
}

/// Returns once the window is closed, the frames are drawn, or a new build has come.
fn play(mut stage: Stage, session: &mut Session) {
    let Session { screen, choices, controls, next_build } = session;
    let options = stage.options;
    if stage.controls() != *controls {
        print!("{}", stage.controls());
    }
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
    (*controls, *choices) = (stage.controls(), stage.choices);
}

//! The demo that the window shows, and what the reader does to it.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::Result;
use messages::tr;

use super::controls::Command;
use super::options::Options;
use super::{context_state, help};
use crate::demo::Entry;
use crate::frame::{Asked, Input, Keys};
use crate::player::Player;
use crate::shot::Shot;
use crate::{App, Files};

/// What the reader has chosen with the keys. It goes by names, so that it outlasts a rebuild.
#[derive(Clone, Default)]
pub(super) struct Choices {
    /// Set once Tab has left the demo of the command line.
    demo: Option<String>,
    /// The knobs that were turned, with their values as `--set` takes them.
    knobs: BTreeMap<String, String>,
    chosen_knob: Option<String>,
}

pub(super) struct Stage<'a> {
    app: &'a App,
    pub options: &'a Options,
    pub choices: Choices,
    player: Player,
    started: Instant,
    /// Whether the picture is out of date, whatever the input.
    stale: bool,
    asked: Asked,
}

impl<'a> Stage<'a> {
    /// Starts the demo of the command line, or carries on with `choices` as far as they still apply.
    pub fn open(
        app: &'a App,
        entry: Entry,
        options: &'a Options,
        choices: &Choices,
    ) -> Result<Self> {
        let chosen = choices.demo.as_ref().and_then(|name| app.find(name).ok());
        let is_gone = choices.demo.is_some() && chosen.is_none();
        let choices = if is_gone { Choices::default() } else { choices.clone() };
        let (mut player, shot) = match chosen {
            Some(entry) => {
                (Player::start(entry, super::files(app, &options.uses))?, &Shot::default())
            }
            None => (super::start(app, entry, options)?, &options.shot),
        };
        player.rewind(shot)?;
        for (name, value) in &choices.knobs {
            // The knob, or that value of it, may have been edited away.
            let _ = player.set_knob(name, value);
        }
        player.play_script(shot);
        Ok(Self::new(app, options, choices, player))
    }

    fn new(app: &'a App, options: &'a Options, choices: Choices, player: Player) -> Self {
        let (started, asked) = (Instant::now(), Asked::default());
        Self { app, options, choices, player, started, stale: true, asked }
    }

    pub fn files(&self) -> &Files {
        &self.player.files
    }

    pub fn title(&self) -> String {
        let title = format!("{}/{}", self.app.name, self.player.entry.name);
        match self.player.frame.knobs.get(self.chosen_knob()) {
            Some(&(knob, value)) => format!("{title}  {}={}", knob.name, knob.format(value)),
            None => title,
        }
    }

    pub fn controls(&self) -> String {
        help::controls(self.app, &self.player.entry)
    }

    pub fn wants_frame(&self, input: Input) -> bool {
        self.stale || self.asked.wants_frame(input)
    }

    pub fn draw(&mut self, size: [i32; 2], input: Input, step: f32) {
        let (frame, stopped_at) = (&mut self.player.frame, self.options.shot.time);
        [frame.width, frame.height] = size;
        frame.time = stopped_at.unwrap_or(self.started.elapsed().as_secs_f32());
        self.asked = self.player.draw(input, step);
        self.asked.time &= stopped_at.is_none();
        // One more frame after a key, so that the demo sees it come up.
        self.stale = input.keys != Keys::default();
    }

    pub fn obey(&mut self, command: Command) {
        self.stale = true;
        let mut index = self.chosen_knob();
        let knobs = &mut self.player.frame.knobs;
        match command {
            Command::Redraw => return,
            Command::SwitchDemo(by) => return self.switch_demo(by),
            _ if knobs.is_empty() => return,
            Command::ChooseKnob(by) => index = cycle(index, by, knobs.len()),
            Command::TurnKnob(notches) => {
                let (knob, value) = &mut knobs[index];
                *value = knob.turn(*value, notches);
                self.choices.knobs.insert(knob.name.to_owned(), knob.format(*value));
            }
        }
        let (knob, value) = knobs[index];
        self.choices.chosen_knob = Some(knob.name.to_owned());
        println!("{}={}", knob.name, knob.format(value));
    }

    fn chosen_knob(&self) -> usize {
        let chosen = self.choices.chosen_knob.as_deref();
        self.player.entry.knobs.iter().position(|knob| Some(knob.name) == chosen).unwrap_or(0)
    }

    /// Opens the nearest demo in that direction that starts, and reports those that do not.
    fn switch_demo(&mut self, by: isize) {
        let demos = &self.app.demos;
        let mut index =
            demos.iter().position(|entry| entry.name == self.player.entry.name).unwrap_or(0);
        for _ in 0..demos.len() {
            index = cycle(index, by, demos.len());
            let frame = &self.player.frame;
            context_state::reset(self.options.api, [frame.width, frame.height]);
            match Player::start(demos[index], self.player.files.clone()) {
                Ok(player) => {
                    let demo = Some(player.entry.name.to_owned());
                    let choices = Choices { demo, ..Choices::default() };
                    *self = Self::new(self.app, self.options, choices, player);
                    return print!("\n{}", self.controls());
                }
                Err(error) => messages::print_error(&error),
            }
        }
    }

    pub fn reload(&mut self, saved: &str) {
        match self.player.reload() {
            Ok(()) => {
                self.stale = true;
                println!("{}", tr!("Reloaded {saved}", "已重新载入 {saved}"));
            }
            Err(error) => {
                messages::print_error(&error);
                eprintln!(
                    "{}",
                    tr!(
                        "The last good picture stays until the next save.",
                        "窗口暂时保留上一个正常的画面，下次保存时会再试。"
                    )
                );
            }
        }
    }
}

fn cycle(index: usize, by: isize, length: usize) -> usize {
    (index as isize + by).rem_euclid(length as isize) as usize
}

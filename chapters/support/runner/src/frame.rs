//! Everything that a demo may know about the world while it draws.

use std::cell::Cell;

use crate::Knob;

/// A key, named after what stands in its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Key { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, Space }

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(pub u32);

impl Keys {
    /// The key of a letter or of a space.
    pub fn of(character: char) -> Option<Self> {
        match character.to_ascii_uppercase() {
            letter @ 'A'..='Z' => Some(Self(1 << (letter as u8 - b'A'))),
            ' ' => Some(Self(1 << Key::Space as u32)),
            _ => None,
        }
    }
}

/// What the reader did since the last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Input {
    pub keys: Keys,
    pub look: [f32; 2],
    pub scroll: f32,
}

/// What a demo asked for while it drew. Nothing else can change its picture.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Asked {
    pub time: bool,
    pub keys: Keys,
    pub look: bool,
    pub scroll: bool,
}

impl Asked {
    /// Whether another frame, given `input`, could look different from the last.
    pub fn wants_frame(&self, input: Input) -> bool {
        self.time
            || self.keys.0 & input.keys.0 != 0
            || (self.look && input.look != [0.0; 2])
            || (self.scroll && input.scroll != 0.0)
    }
}

/// The size, time, input and knobs of one frame.
#[derive(Debug, Default)]
pub struct Frame {
    /// The framebuffer's width in pixels, never 0.
    pub width: i32,
    /// The framebuffer's height in pixels, never 0.
    pub height: i32,
    /// Seconds since the last frame, at most 0.1.
    pub step: f32,
    pub(crate) time: f32,
    pub(crate) input: Input,
    pub(crate) knobs: Vec<(Knob, f32)>,
    pub(crate) asked: Cell<Asked>,
}

impl Frame {
    /// After a stall, a longer step would throw a moving camera far away.
    pub(crate) const LONGEST_STEP: f32 = 0.1;

    /// Width divided by height.
    pub fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    /// Seconds since the demo started. A demo that does not ask is redrawn only when something changes.
    pub fn time(&self) -> f32 {
        self.note(|asked| asked.time = true);
        self.time
    }

    /// Whether `key` is down.
    pub fn held(&self, key: Key) -> bool {
        let bit = 1 << key as u32;
        self.note(|asked| asked.keys.0 |= bit);
        self.input.keys.0 & bit != 0
    }

    /// How far the pointer was dragged, or moved while captured, since the last frame: right and down.
    pub fn look(&self) -> [f32; 2] {
        self.note(|asked| asked.look = true);
        self.input.look
    }

    /// How far the wheel turned since the last frame, about 1 to a notch; away from the reader is positive.
    pub fn scroll(&self) -> f32 {
        self.note(|asked| asked.scroll = true);
        self.input.scroll
    }

    /// The value of a [`Knob::range`].
    pub fn number(&self, knob: Knob) -> f32 {
        let listed = self.knobs.iter().find(|(listed, _)| listed.name == knob.name);
        listed.map_or(knob.default, |&(_, value)| value)
    }

    /// The index of what a [`Knob::choice`] is set to.
    pub fn choice(&self, knob: Knob) -> usize {
        self.number(knob) as usize
    }

    /// Whether a [`Knob::switch`] is on.
    pub fn is_on(&self, knob: Knob) -> bool {
        self.number(knob) != 0.0
    }

    fn note(&self, change: impl FnOnce(&mut Asked)) {
        let mut asked = self.asked.get();
        change(&mut asked);
        self.asked.set(asked);
    }
}

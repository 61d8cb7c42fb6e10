//! One demo on one canvas.

use std::rc::Rc;

use anyhow::{Context as _, Error, Result};
use image::{Rgba, RgbaImage};
use js_sys::{Map, Uint8Array};
use messages::Lang;
use wasm_bindgen::prelude::*;
use webgl::{Context, WebGl2RenderingContext};

use super::{APP, reports};
use crate::demo::Entry;
use crate::files::Place;
use crate::frame::{Input, Keys};
use crate::player::Player;
use crate::shot::Shot;
use crate::target::Target;
use crate::{Difference, Files, defaults, grade};

#[wasm_bindgen]
pub struct Stage {
    entry: Entry,
    shot: Shot,
    context: Option<Rc<Context>>,
    /// `None` until some files have loaded.
    player: Option<Player>,
}

#[wasm_bindgen]
impl Stage {
    /// `options` is a line such as `--set share=0.5`, and `lang` is `en` or `zh`.
    #[wasm_bindgen(constructor)]
    pub fn new(demo: &str, options: &str, lang: &str) -> Result<Self, JsError> {
        let new = || -> Result<Self> {
            Lang::from_code(lang).map_err(Error::msg)?.make_current();
            let entry = APP.with(|app| app.get().context("main has not run")?.find(demo))?;
            Ok(Self { entry, shot: Shot::parse(options)?, context: None, player: None })
        };
        new().map_err(|error| JsError::new(&format!("{error:#}")))
    }

    /// `{ width, height, time, controls }`
    pub fn setting(&self) -> JsValue {
        reports::setting(&self.entry, &self.shot)
    }

    /// Moves to a new context. Call [`Self::load`] next; the camera and the knobs stay as they are.
    pub fn attach(&mut self, webgl: WebGl2RenderingContext) {
        self.context = Some(Context::new(webgl));
    }

    /// Makes the demo from `files`, a map from names to bytes. If that fails, the old one stays
    /// and the result is a [failure](reports::failure).
    pub fn load(&mut self, files: &Map) -> JsValue {
        self.make_current();
        let files = in_memory(files);
        let loaded = match &mut self.player {
            Some(player) => {
                player.files = files;
                player.reload()
            }
            None => Player::start(self.entry, files).and_then(|player| {
                self.player = Some(player);
                self.play_from_start()
            }),
        };
        loaded.map_or_else(|error| reports::failure(&error), |()| JsValue::UNDEFINED)
    }

    /// Puts the camera and the knobs back as the options have them.
    pub fn rewind(&mut self) {
        self.make_current();
        self.play_from_start().expect("the options were accepted before");
    }

    /// An array of [knobs](reports::knob).
    pub fn knobs(&mut self) -> Vec<JsValue> {
        self.player().frame.knobs.iter().map(|(knob, value)| reports::knob(knob, *value)).collect()
    }

    pub fn turn(&mut self, knob: usize, value: f32) {
        self.player().frame.knobs[knob].1 = value;
    }

    /// `keys` holds the letter of each key that is down. Returns what the demo [asked](reports::asked) for.
    pub fn draw(
        &mut self,
        time: f32,
        step: f32,
        keys: &str,
        right: f32,
        down: f32,
        scroll: f32,
    ) -> JsValue {
        self.make_current();
        let keys = Keys(keys.chars().filter_map(Keys::of).fold(0, |all, key| all | key.0));
        self.player().frame.time = time;
        reports::asked(self.player().draw(Input { keys, look: [right, down], scroll }, step))
    }

    /// Whether what is drawn can be read back. Against fingerprinting, a browser may hand over a
    /// placeholder instead, which would make any two pictures differ, or any two alike.
    #[wasm_bindgen(js_name = readsBack)]
    pub fn reads_back(&self) -> bool {
        self.make_current();
        defaults::restore();
        let Ok(target) = Target::new([4, 4]) else { return false };
        unsafe {
            gl::ClearColor(0.2, 0.4, 0.6, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
        let drawn = RgbaImage::from_pixel(4, 4, Rgba([51, 102, 153, 255]));
        Difference::between(&target.read(), &drawn, grade::TOLERANCE).pixels.is_empty()
    }

    /// Nothing if the attempt draws what the answer does; else a [miss](reports::miss) or a failure.
    pub fn grade(&self, attempt: &Map, answer: &Map, cases: Vec<String>) -> JsValue {
        self.make_current();
        let [attempt, answer] = [attempt, answer].map(|files| (self.entry, in_memory(files)));
        match grade::grade(attempt, answer, &cases) {
            Ok(None) => JsValue::UNDEFINED,
            Ok(Some(miss)) => reports::miss(&miss),
            Err(error) => reports::failure(&error),
        }
    }
}

impl Stage {
    fn make_current(&self) {
        self.context.as_ref().expect("a context is attached").make_current();
    }

    fn player(&mut self) -> &mut Player {
        self.player.as_mut().expect("some files have loaded")
    }

    fn play_from_start(&mut self) -> Result<()> {
        let shot = self.shot.clone();
        self.player().rewind(&shot)?;
        self.player().play_script(&shot);
        Ok(())
    }
}

fn in_memory(map: &Map) -> Files {
    let mut files = Files::default();
    map.for_each(&mut |bytes, name| {
        let bytes = bytes.unchecked_into::<Uint8Array>().to_vec();
        files.place(&name.as_string().unwrap_or_default(), Place::Memory(bytes.into()));
    });
    files
}

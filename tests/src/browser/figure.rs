//! A live demo, exercise or explorer in a tab.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::RgbaImage;
use jzon::JsonValue;

use super::{Tab, poll};

const OPEN_EDITOR: &str = ".live-editor:not([hidden])";

pub struct Figure<'a> {
    tab: &'a Tab,
    /// JavaScript that gives the element.
    element: String,
}

impl<'a> Figure<'a> {
    #[track_caller]
    pub(super) fn new(tab: &'a Tab, element: String) -> Self {
        let figure = Self { tab, element };
        figure.eval("it.scrollIntoView({ block: 'center' })");
        figure.wait("it.dataset.state === 'live' || it.querySelector('.live-aside')");
        assert_eq!(figure.text(".live-aside"), "");
        figure
    }

    /// In `expression`, the element is `it`.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> JsonValue {
        self.tab.eval(&self.script(expression))
    }

    #[track_caller]
    pub fn wait(&self, condition: &str) {
        self.tab.wait(&self.script(condition));
    }

    /// The text of what matches `selector` and is shown, a line for each.
    pub fn text(&self, selector: &str) -> String {
        let all = format!("[...it.querySelectorAll({})]", jzon::stringify(selector));
        let shown = format!("{all}.filter((part) => part.checkVisibility())");
        self.eval(&format!("{shown}.map((part) => part.innerText).join('\\n')")).to_string()
    }

    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, part: &str) -> String {
        poll(part, || Some(self.text(selector)).filter(|text| text.contains(part)))
    }

    #[track_caller]
    pub fn locate(&self, selector: &str) -> [f64; 2] {
        self.tab.locate(&self.script(&format!("it.querySelector({})", jzon::stringify(selector))))
    }

    /// The middle of the button that is shown with this label.
    #[track_caller]
    pub fn locate_button(&self, label: &str) -> [f64; 2] {
        let test = format!("button.checkVisibility() && button.textContent === '{label}'");
        let button = format!("[...it.querySelectorAll('button')].find((button) => {test})");
        self.tab.locate(&self.script(&button))
    }

    #[track_caller]
    pub fn press(&self, label: &str) {
        self.tab.click(self.locate_button(label));
    }

    /// What the open editor holds.
    pub fn source(&self) -> String {
        self.eval(&format!("it.querySelector('{OPEN_EDITOR} textarea').value")).to_string()
    }

    /// Types `text` over all that the open editor holds, and lets the page's pause after typing pass.
    pub fn rewrite(&self, text: &str) {
        let area = format!("it.querySelector('{OPEN_EDITOR} textarea')");
        self.eval(&format!("({area}.focus(), {area}.select())"));
        self.tab.write(text);
        self.tab.eval("import('../theme/live/dom.js').then((dom) => new Promise((done) => dom.afterTyping(done)()))");
    }

    /// The lines that the open editor marks as wrong.
    pub fn marked_lines(&self) -> Vec<usize> {
        let marks = format!("[...it.querySelectorAll('{OPEN_EDITOR} [data-line]')]");
        let lines = self.eval(&format!("{marks}.map((mark) => Number(mark.dataset.line))"));
        lines.members().filter_map(JsonValue::as_usize).collect()
    }

    /// What the canvas shows, once all that was asked of it is drawn.
    #[track_caller]
    pub fn picture(&self) -> RgbaImage {
        self.tab.settle();
        let canvas = "it.querySelector('.live-screen canvas')";
        self.wait(&format!("{canvas}.checkVisibility({{ visibilityProperty: true }})"));
        let encoded = self.eval(&format!("{canvas}.toDataURL().split(',')[1]")).to_string();
        let png = BASE64_STANDARD.decode(encoded).expect("base64");
        image::load_from_memory(&png).expect("a PNG").into_rgba8()
    }

    /// Waits for a picture that is not `before`.
    #[track_caller]
    pub fn next_picture(&self, before: &RgbaImage) -> RgbaImage {
        poll("the picture to change", || Some(self.picture()).filter(|now| now != before))
    }

    fn script(&self, expression: &str) -> String {
        format!("((it) => {expression})({})", self.element)
    }
}

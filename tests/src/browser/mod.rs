//! The built book, served on loopback and read in headless Chromium.

mod chromium;
mod figure;
mod tab;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::wait_for;
use chromium::{Chromium, Window};
pub use figure::Figure;
pub use tab::Tab;

/// Windows that no tab is using, each in a browser of its own. A new one costs more than most tests.
type Idle = Arc<Mutex<Vec<Window>>>;

pub struct Book {
    idle: Idle,
    /// Such as `http://127.0.0.1:1234/`.
    address: String,
    server: Child,
}

impl Book {
    /// Builds the checkout's book, and serves it as `cargo xtask book --serve` does.
    pub fn serve() -> Self {
        // It stays in our process group, so Ctrl+C ends it too.
        let mut command = Command::new(xtask::cargo::build("book").expect("the generator builds"));
        command.args(["--serve", "--port", "0", "--lang", "en"]).stdout(Stdio::piped());
        let server = command.spawn().expect("the generator starts");
        let mut book = Self { idle: Idle::default(), address: String::new(), server };
        let printed = BufReader::new(book.server.stdout.as_mut().expect("a pipe")).lines();
        let mut built = false;
        let address = printed.map_while(Result::ok).find_map(|line| {
            built |= line.starts_with("Built in");
            line.strip_prefix("Serving ").map(str::to_owned)
        });
        assert!(built, "the book does not build");
        book.address = address.expect("the server prints its address");
        book
    }

    /// An empty tab of a reader who has stored nothing.
    pub fn new_reader(&self) -> Tab {
        let idle = self.idle.lock().expect("no panic holds it").pop();
        let window = idle.unwrap_or_else(|| Window::open(Arc::new(Chromium::start()), None));
        Tab::new(window, &self.address, Some(self.idle.clone()))
    }

    /// A new reader's tab, open at `page`, such as `en/ch02-textures.html`.
    pub fn open(&self, page: &str) -> Tab {
        let tab = self.new_reader();
        tab.open(page);
        tab
    }

    /// The kilobytes of a chapter's module and its bindings, gzipped.
    pub fn module_size(&self, chapter: &str) -> f64 {
        let number = xtask::catalog::number_of(chapter);
        let bytes = ["_bg.wasm", ".js"].map(|ending| {
            let path = xtask::root().join(format!("target/book/live/{number}{ending}"));
            let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
            gzip.write_all(&std::fs::read(path).expect("a built module")).expect("into memory");
            gzip.finish().expect("into memory").len()
        });
        bytes.iter().sum::<usize>() as f64 / 1e3
    }
}

impl Drop for Book {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

/// As [`wait_for`], but about once a frame. Asking more often takes the processor from the page.
#[track_caller]
fn poll<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    wait_for(what, || {
        probe().or_else(|| {
            thread::sleep(Duration::from_millis(20));
            None
        })
    })
}

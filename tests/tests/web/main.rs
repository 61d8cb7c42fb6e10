//! The book's pages in real headless Chromium. Every test also fails on an error in the console
//! and on a request that leaves the site.

mod bridge;
mod demos;
mod drivers;
mod editing;
mod exercises;
mod fallbacks;
mod reading;
mod site;
mod std140;
mod steering;

use std::process::ExitCode;
use std::sync::{Arc, LazyLock};
use std::thread;

use image::RgbaImage;
use libtest_mimic::{Arguments, Trial};
use tests::browser::{Book, Figure, Tab};
use tests::{check_likeness, shot};
use xtask::catalog;

const MOST_BROWSERS: usize = 4;

type Test = (&'static str, fn(&Book));

/// Lists test functions with their names.
#[macro_export]
macro_rules! tests {
    ($($test:ident),* $(,)?) => {
        pub const TESTS: &[$crate::Test] = &[$((stringify!($test), $test)),*];
    };
}

fn main() -> ExitCode {
    let book = Arc::new(LazyLock::new(Book::serve as fn() -> Book));
    let mut trials = vec![Trial::test("the bridge has every function", bridge::check)];
    let mut add = |name: String, test: Box<dyn FnOnce(&Book) + Send>| {
        let book = book.clone();
        let trial = Trial::test(name, move || {
            test(&book);
            Ok(())
        });
        // The pipe to Chromium needs a Unix shell.
        trials.push(trial.with_ignored_flag(cfg!(windows)));
    };

    // The long ones go first, so that no browser is left working alone.
    for chapter in catalog::chapters().expect("the catalog").into_iter().map(Arc::new) {
        let (name, copy) = (format!("{} exercises", chapter.name), chapter.clone());
        add(name, Box::new(move |book| exercises::check_chapter(book, &copy)));
        add(chapter.name.clone(), Box::new(move |book| demos::check_chapter(book, &chapter)));
    }
    let modules = [
        site::TESTS,
        demos::TESTS,
        drivers::TESTS,
        editing::TESTS,
        fallbacks::TESTS,
        reading::TESTS,
        std140::TESTS,
        steering::TESTS,
    ];
    for &(name, test) in modules.into_iter().flatten() {
        add(name.to_owned(), Box::new(test));
    }

    // Each thread has a browser. One more than the cores fills the waits for frames.
    let mut arguments = Arguments::from_args();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    arguments.test_threads.get_or_insert(MOST_BROWSERS.min(cores + 1));
    libtest_mimic::run(&arguments, trials).exit_code()
}

/// Asserts that `picture` is what `demo` draws on the desktop with `options`.
#[track_caller]
fn assert_as_on_desktop(picture: &RgbaImage, demo: &str, options: &str) {
    if let Err(difference) = check_likeness(&format!("web {demo}"), picture, &shot(demo, options)) {
        panic!("with `{options}`, {difference}");
    }
}

/// Opens `page` at a phone's size and has `look` at each demo. None may show an error, and the page
/// must fit with its folds open, both before they are live and after.
fn read_on_a_phone<T>(tab: &Tab, page: &str, look: impl Fn(&Figure) -> T) -> Vec<T> {
    const WIDTH: u32 = 375;
    let assert_fits = || {
        let width =
            tab.eval("document.fonts.ready.then(() => document.documentElement.scrollWidth)");
        assert!(width.as_u32().unwrap() <= WIDTH, "{page} is {width} pixels wide");
    };
    tab.resize(WIDTH, 700);
    tab.open(page);
    tab.eval("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
    assert_fits();
    let seen = tab.demos().map(|demo| {
        assert_eq!(demo.text(".live-error"), "", "{page}");
        look(&demo)
    });
    let seen = seen.collect();
    assert_fits();
    seen
}

//! Runs a new build of the program in the window that is open, for `--watch`.
//!
//! xtask builds the whole program as a shared library, and offers its path in a file. The first
//! build loads it and calls its `main`, which finds a window lent to it and opens none. Rust values
//! can cross between builds because all of them have the same compiler, runner and allocator.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::process::{ExitCode, Termination};
use std::rc::Rc;
use std::{fs, mem, panic};

use libloading::Library;

use super::screen::Screen;
use super::stage::Choices;

/// What one build hands to the next. Every GL object has been dropped by then.
pub struct Session {
    pub(super) screen: Box<dyn Screen>,
    pub(super) choices: Choices,
    /// The list of controls as it was last printed.
    pub(super) controls: String,
    pub(super) next_build: Option<Build>,
}

pub type SharedSession = Rc<RefCell<Session>>;

/// A build's `main`, which says whether it succeeded.
type Build = fn(SharedSession) -> bool;

thread_local! {
    static LENT: Cell<Option<SharedSession>> = const { Cell::new(None) };
}

/// Exports `main` as a [`Build`]. xtask adds this line to its copy of `main.rs`.
#[doc(hidden)]
#[macro_export]
macro_rules! export_main {
    () => {
        // A program with an allocator of its own fails to compile here, and so is started afresh.
        #[global_allocator]
        static SHARED_BY_ALL_BUILDS: std::alloc::System = std::alloc::System;

        #[unsafe(no_mangle)]
        fn runner_build(session: $crate::SharedSession) -> bool {
            $crate::run_in_session(session, main)
        }
    };
}

pub fn run_in_session<T: Termination>(session: SharedSession, main: fn() -> T) -> bool {
    LENT.set(Some(session));
    // A panic has to stop here, since the first build's runtime cannot catch this one's.
    panic::catch_unwind(|| main().report() == ExitCode::SUCCESS).unwrap_or(false)
}

/// The open window, unless this is the first build.
pub(super) fn lent_session() -> Option<SharedSession> {
    LENT.take()
}

/// Runs each build that comes, and says whether the last succeeded.
pub(super) fn run_later_builds(session: &SharedSession) -> bool {
    let next_build = || session.borrow_mut().next_build.take();
    std::iter::from_fn(next_build).all(|build| build(session.clone()))
}

/// Loads the build that the file `offer` names, and removes that file to say so.
/// An offer that stays makes xtask start the program afresh.
pub(super) fn take_offer(offer: &Path) -> Option<Build> {
    let path = fs::read_to_string(offer).ok()?;
    // SAFETY: it is this program, built again with `export_main!`.
    let library = unsafe { Library::new(path) }.ok()?;
    let build = *unsafe { library.get::<Build>(b"runner_build") }.ok()?;
    // Its threads, or a callback that it gave to the driver, may outlive its `main`.
    mem::forget(library);
    fs::remove_file(offer).ok().map(|()| build)
}

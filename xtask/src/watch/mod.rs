//! `--watch`: builds a program again whenever its Rust is saved.

mod rebuilder;
mod recipe;
mod saves;
mod window;

use std::path::PathBuf;
use std::process::{Child, Command};

use anyhow::{Context, Result};

use rebuilder::Rebuilder;
pub use recipe::{is_rustc_wrapper, wrap_rustc};
pub use saves::Watcher;

/// A chapter, an exercise or a sketch.
pub trait Program {
    /// Builds it with Cargo, and gives the command that starts it.
    fn build(&self) -> Result<Command>;
    /// The folder of its `main.rs`.
    fn sources(&self) -> PathBuf;
    /// The folder of the exercise that it shows, if it shows one.
    fn exercise_folder(&self) -> Option<PathBuf>;
    /// The options with which `cargo rustc` makes the same program, if there are any.
    fn cargo_target(&self) -> Option<Vec<String>>;
}

/// Keeps the program up to date until the reader closes its window. A save goes into the open
/// window where it can. Otherwise Cargo builds the program, and it starts afresh.
pub fn keep_open(program: &dyn Program, options: &[String]) -> Result<bool> {
    let opens_window = messages::run_options::has_display()
        && !options.iter().any(|word| word.starts_with("--shot") || word.starts_with("--frames"));
    let mut watcher =
        Watcher::new(vec![program.sources()], Vec::from_iter(program.exercise_folder()));
    // macOS would warn at each save that GLFW's classes are loaded twice.
    let target = program.cargo_target().filter(|_| opens_window && cfg!(target_os = "linux"));
    let mut rebuilder =
        target.map(|target| Rebuilder::new(program.sources(), target)).transpose()?;
    let mut running: Option<Child> = None;
    loop {
        // Windows cannot overwrite a running program. Elsewhere the old picture stays until the new one is built.
        if cfg!(windows) {
            close(running.take())?;
        }
        match program.build() {
            Ok(mut command) => {
                close(running.take())?;
                command.args(options);
                running = Some(match &mut rebuilder {
                    Some(rebuilder) => rebuilder.open_window(&mut command)?,
                    None => command.spawn()?,
                });
            }
            Err(error) => messages::print_error(&error),
        }
        Watcher::announce();
        loop {
            // A program that has stopped may be waiting for a shader to be mended; a running one reloads by itself.
            let saved = watcher.wait_briefly(running.is_none());
            if let Some(status) = running.as_mut().map(Child::try_wait).transpose()?.flatten() {
                if status.success() && opens_window {
                    return Ok(true);
                }
                running = None;
                if opens_window {
                    Watcher::announce();
                }
            }
            let rebuilder = rebuilder.as_mut().filter(|_| running.is_some());
            if !saved.is_empty() && !rebuilder.is_some_and(|rebuilder| rebuilder.deliver(&saved)) {
                break;
            }
        }
    }
}

fn close(child: Option<Child>) -> Result<()> {
    if let Some(mut child) = child {
        child.kill().and_then(|()| child.wait()).context("cannot close the old window")?;
    }
    Ok(())
}

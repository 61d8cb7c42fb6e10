//! Gets a save into the open window, with neither Cargo nor a new start of the driver.
//!
//! The program is built as a shared library and offered to the window, which loads it: see the
//! runner's `desktop/builds.rs`. This is only a short cut, so whatever goes wrong is left to Cargo.

use std::env::consts::DLL_SUFFIX;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use messages::tr;
use xtask::{cargo, copy_folder, relative};

use super::recipe::Recipe;
use super::window::Window;

/// A window that takes longer to accept a build is probably stuck in the reader's code.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Rebuilder {
    sources: PathBuf,
    cargo_target: Vec<String>,
    /// Its own folder under `target/watch/`, held by a lock.
    folder: PathBuf,
    _lock: File,
    /// `None` once the window is behind on something that only Cargo can build.
    window: Option<Window>,
}

impl Rebuilder {
    pub fn new(sources: PathBuf, cargo_target: Vec<String>) -> Result<Self> {
        let folders = cargo::target_folder().join("watch");
        fs::create_dir_all(&folders)?;
        let mut number = 0;
        loop {
            let folder = folders.join(number.to_string());
            let _lock = File::create(folder.with_extension("lock"))?;
            match _lock.try_lock() {
                Ok(()) => return Ok(Self { sources, cargo_target, folder, _lock, window: None }),
                Err(TryLockError::WouldBlock) => number += 1,
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Starts the program as Cargo has just built it, and gets ready for the first save.
    pub fn open_window(&mut self, command: &mut Command) -> Result<Child> {
        let _ = fs::remove_dir_all(&self.folder);
        let child = command.arg("--offer").arg(self.offer()).spawn()?;
        let learn = || -> Result<Window> {
            let program = Path::new(command.get_program());
            let window = Window::learn(child.id(), program, &self.sources, &self.cargo_target)?;
            // This fills the compiler's cache.
            self.build(&window.recipe)?;
            Ok(window)
        };
        self.window = learn().ok();
        Ok(child)
    }

    /// Says whether the window now runs what was `saved`.
    pub fn deliver(&mut self, saved: &[PathBuf]) -> bool {
        let Some(mut window) = self.window.take() else { return false };
        if !window.can_load(saved) {
            return false;
        }
        let delivered = self.build_and_offer(&mut window).is_ok();
        self.window = Some(window);
        if delivered {
            let saved = saved.iter().map(|path| relative(path)).collect::<Vec<_>>().join(", ");
            println!("{}", tr!("Rebuilt after saving {saved}", "已保存 {saved}，重新构建完成"));
        }
        delivered
    }

    fn build_and_offer(&self, window: &mut Window) -> Result<()> {
        let warnings = self.build(&window.recipe)?;
        // A loader takes a path that it has seen for the same library.
        window.builds += 1;
        let library = self.library(window.builds);
        fs::rename(self.library(0), &library)?;
        let unfinished = self.offer().with_extension("new");
        fs::write(&unfinished, library.to_str().context("a Unicode path")?)?;
        fs::rename(unfinished, self.offer())?;

        let offered = Instant::now();
        while self.offer().exists() {
            ensure!(offered.elapsed() < PATIENCE, "the window does not answer");
            thread::sleep(Duration::from_millis(5));
        }
        let _ = fs::remove_file(self.library(window.builds - 1));
        Ok(io::stderr().write_all(&warnings)?)
    }

    /// Builds library 0, and returns the compiler's warnings. A copy is compiled, because a
    /// library has to export `main`, and that line does not belong in the reader's file.
    fn build(&self, recipe: &Recipe) -> Result<Vec<u8>> {
        let copy = self.folder.join("src");
        let _ = fs::remove_dir_all(&copy);
        copy_folder(&self.sources, &copy)?;
        let mut main = File::options().append(true).open(copy.join("main.rs"))?;
        main.write_all(b"\nrunner::export_main!();\n")?;
        let output = recipe.library_command(&self.sources, &copy, &self.library(0)).output()?;
        ensure!(output.status.success(), "it does not compile");
        Ok(output.stderr)
    }

    fn library(&self, number: u32) -> PathBuf {
        self.folder.join(format!("{number}{DLL_SUFFIX}"))
    }

    fn offer(&self) -> PathBuf {
        self.folder.join("offer")
    }
}

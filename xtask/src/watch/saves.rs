//! Notices saved source files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use messages::tr;
use xtask::inputs::stamped;
use xtask::root;

const NEAR_INTERVAL: Duration = Duration::from_millis(50);
const FAR_INTERVAL: Duration = Duration::from_millis(500);
const RUST: [&str; 2] = ["rs", "toml"];
const SHADERS: [&str; 2] = ["vert", "frag"];

type Times = BTreeMap<PathBuf, SystemTime>;

/// Polls, which works the same for every editor and file system. It looks often at the folders
/// that the reader is likely to edit, and now and then at all that can matter.
pub struct Watcher {
    near_folders: Vec<PathBuf>,
    all_folders: Vec<PathBuf>,
    near: Times,
    all: Times,
    all_scanned: Instant,
}

impl Watcher {
    /// Of the exercises, only those in `exercise_folders` are watched.
    pub fn new(near_folders: Vec<PathBuf>, exercise_folders: Vec<PathBuf>) -> Self {
        let mut all_folders = exercise_folders;
        all_folders.extend(["chapters", "shaders", "sketches"].map(|name| root().join(name)));
        let (near, all) = (scan(&near_folders), scan_all(&all_folders));
        Self { near_folders, all_folders, near, all, all_scanned: Instant::now() }
    }

    pub fn announce() {
        eprintln!(
            "{}",
            tr!("Watching for saves; Ctrl-C stops.", "正在监视文件改动，按 Ctrl-C 停止。")
        );
    }

    /// Sleeps a moment, then gives the Rust (and, with `shaders_too`, the GLSL) that has been saved.
    pub fn wait_briefly(&mut self, shaders_too: bool) -> Vec<PathBuf> {
        thread::sleep(NEAR_INTERVAL);
        let near_before = std::mem::replace(&mut self.near, scan(&self.near_folders));
        if self.near == near_before && self.all_scanned.elapsed() < FAR_INTERVAL {
            return Vec::new();
        }
        self.all_scanned = Instant::now();
        let before = std::mem::replace(&mut self.all, scan_all(&self.all_folders));
        let saved = self.all.iter().filter(|&(path, time)| before.get(path) != Some(time));
        let saved = saved.map(|(path, _)| path);
        saved.filter(|path| shaders_too || has_extension(path, RUST)).cloned().collect()
    }
}

fn scan_all(folders: &[PathBuf]) -> Times {
    let mut all = scan(folders);
    all.extend(stamped(root().join("Cargo.toml")));
    all
}

fn scan(folders: &[PathBuf]) -> Times {
    let (mut folders, mut modified) = (folders.to_vec(), BTreeMap::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.extend((!is_skipped(&path)).then_some(path));
            } else if has_extension(&path, RUST) || has_extension(&path, SHADERS) {
                modified.extend(stamped(path));
            }
        }
    }
    modified
}

fn is_skipped(folder: &Path) -> bool {
    let is_in_chapter = || folder.ancestors().nth(2) == Some(&root().join("chapters"));
    folder.ends_with("target") || folder.ends_with("exercises") && is_in_chapter()
}

fn has_extension(path: &Path, extensions: [&str; 2]) -> bool {
    path.extension().is_some_and(|extension| extensions.iter().any(|known| extension == *known))
}

//! Shaders and images by name, wherever they are kept.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, ensure};
use messages::tr;

use crate::Source;

const MIB: u64 = 1 << 20;
const LARGEST_SHADER: u64 = MIB;
const LARGEST_FILE: u64 = 256 * MIB;

/// Paths in the checkout and their contents. Empty except in desktop release builds.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

// Has this crate rebuilt when the checkout moves.
const _: Option<&str> = option_env!("BOOK_CHECKOUT");

/// The checkout that this program was built in.
pub(crate) fn checkout() -> &'static Path {
    let runner = Path::new(env!("CARGO_MANIFEST_DIR"));
    runner.ancestors().nth(3).expect("the runner is in chapters/support/")
}

/// The files that a demo may read.
#[derive(Clone, Default)]
pub struct Files {
    /// Names that are not looked for in `folders`.
    placed: BTreeMap<String, Place>,
    folders: Vec<PathBuf>,
    asked: RefCell<Vec<Request>>,
}

/// A name that was asked for, found or not.
#[derive(Clone)]
struct Request {
    name: String,
    /// Where it may be on disk, in order.
    paths: Vec<PathBuf>,
    /// From just before it was read.
    stamp: Option<Stamp>,
}

#[derive(Clone)]
pub(crate) enum Place {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
}

/// Changes whenever a file on disk is saved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    modified: SystemTime,
    pub length: u64,
}

impl Stamp {
    fn of_first(paths: &[PathBuf]) -> Option<Self> {
        let metadata = paths.iter().find_map(|path| path.metadata().ok())?;
        Some(Self { modified: metadata.modified().ok()?, length: metadata.len() })
    }
}

impl Files {
    /// The files in `folders`, which are searched in order. A relative folder is in the checkout.
    pub fn new(folders: &[impl AsRef<Path>]) -> Self {
        let mut files = Self::default();
        for folder in folders.iter().map(AsRef::as_ref) {
            if EMBEDDED.is_empty() || folder.is_absolute() {
                files.folders.push(checkout().join(folder));
                continue;
            }
            for &(path, bytes) in EMBEDDED {
                if let Ok(name) = Path::new(path).strip_prefix(folder) {
                    let name = name.display().to_string();
                    if files.on_disk(&name).is_none() {
                        files.placed.entry(name).or_insert(Place::Memory(bytes.into()));
                    }
                }
            }
        }
        files
    }

    /// A shader's text, whichever way an editor saved it.
    pub fn shader(&self, name: &str) -> Result<Source> {
        Source::from_file(self.path(name), &self.read(name, LARGEST_SHADER)?)
    }

    /// A file's contents.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        self.read(name, LARGEST_FILE)
    }

    /// What a message should call the file: its full path, if it has one.
    pub fn path(&self, name: &str) -> String {
        self.on_disk(name).map_or_else(|| name.to_owned(), |path| path.display().to_string())
    }

    /// Has `name` read from `place` from now on.
    pub(crate) fn place(&mut self, name: &str, place: Place) {
        self.placed.insert(name.to_owned(), place);
    }

    /// The names asked for since [`Self::forget`], in order.
    pub(crate) fn asked(&self) -> Vec<String> {
        self.asked.borrow().iter().map(|request| request.name.clone()).collect()
    }

    /// Those that are no longer as they were read, with their present stamps. An idle window asks
    /// this all the time.
    pub(crate) fn changed(&self) -> Vec<(String, Option<Stamp>)> {
        let mut changed = Vec::new();
        for request in self.asked.borrow().iter() {
            let stamp = Stamp::of_first(&request.paths);
            if stamp != request.stamp {
                changed.push((request.name.clone(), stamp));
            }
        }
        changed
    }

    pub(crate) fn forget(&mut self) {
        self.asked.get_mut().clear();
    }

    fn paths(&self, name: &str) -> Vec<PathBuf> {
        match self.placed.get(name) {
            Some(Place::Disk(path)) => vec![path.clone()],
            Some(Place::Memory(_)) => Vec::new(),
            None => self.folders.iter().map(|folder| folder.join(name)).collect(),
        }
    }

    /// A placed name has its path even if nothing is there.
    fn on_disk(&self, name: &str) -> Option<PathBuf> {
        self.paths(name).into_iter().find(|path| self.placed.contains_key(name) || path.exists())
    }

    fn read(&self, name: &str, limit: u64) -> Result<Vec<u8>> {
        if !self.asked.borrow().iter().any(|request| request.name == name) {
            let paths = self.paths(name);
            let stamp = Stamp::of_first(&paths);
            self.asked.borrow_mut().push(Request { name: name.to_owned(), paths, stamp });
        }
        let shown = self.path(name);
        let check_length = |length: u64| {
            let mebibytes = limit / MIB;
            ensure!(
                length <= limit,
                tr!(
                    "{shown} has {length} bytes, and the limit is {mebibytes} MiB",
                    "{shown} 有 {length} 字节，超过了 {mebibytes} MiB 的上限"
                )
            );
            Ok(())
        };
        if let Some(Place::Memory(bytes)) = self.placed.get(name) {
            return check_length(bytes.len() as u64).map(|()| bytes.to_vec());
        }
        let path = self.on_disk(name).ok_or_else(|| self.missing(name))?;
        let unreadable = || tr!("cannot read {shown}", "无法读取 {shown}");
        let metadata = path.metadata().with_context(unreadable)?;
        ensure!(metadata.is_file(), tr!("{shown} is not a file", "{shown} 不是文件"));
        check_length(metadata.len())?;
        fs::read(path).with_context(unreadable)
    }

    fn missing(&self, name: &str) -> anyhow::Error {
        let entries =
            self.folders.iter().flat_map(fs::read_dir).flatten().filter_map(io::Result::ok);
        let on_disk = entries.filter(|entry| entry.path().is_file());
        let mut names: Vec<_> =
            on_disk.map(|entry| entry.file_name().display().to_string()).collect();
        names.extend(self.placed.keys().cloned());
        names.sort();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let mut message = messages::unknown(["file", "文件"], name, &names);
        for path in self.folders.iter().map(|folder| folder.join(name)) {
            let path = path.display();
            message += &tr!("\nLooked for {path}", "\n查找过的路径：{path}");
        }
        anyhow!(message)
    }
}

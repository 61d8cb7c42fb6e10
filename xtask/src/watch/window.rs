//! What is known of the program that has the window open, and so which saves it can load.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Result;
use xtask::inputs::{self, stamped};

use super::recipe::Recipe;

/// A window never unloads a build, so it is opened afresh once it has grown by this many kB.
const MOST_GROWTH: u64 = 300_000;

pub struct Window {
    pub recipe: Recipe,
    /// How many builds it has been offered.
    pub builds: u32,
    sources: PathBuf,
    /// A chapter's library lies beside its `main.rs`.
    library_sources: BTreeSet<PathBuf>,
    /// All else that went into the program, watched or not, as it was then.
    other_inputs: Vec<(PathBuf, SystemTime)>,
    process: u32,
    /// In kB, before it loaded a build.
    first_size: Option<u64>,
}

impl Window {
    /// `process` runs `program`, which Cargo made from `sources` as `cargo_target`.
    pub fn learn(
        process: u32,
        program: &Path,
        sources: &Path,
        cargo_target: &[String],
    ) -> Result<Self> {
        let mut other_inputs = inputs::of(program)?;
        other_inputs.retain(|(path, _)| !path.starts_with(sources));
        let recipe = Recipe::learn(cargo_target)?;
        Ok(Self {
            library_sources: recipe.library_sources()?,
            recipe,
            builds: 0,
            sources: sources.to_owned(),
            other_inputs,
            process,
            first_size: None,
        })
    }

    pub fn can_load(&mut self, saved: &[PathBuf]) -> bool {
        let is_own = |path: &PathBuf| {
            path.starts_with(&self.sources) && !self.library_sources.contains(path)
        };
        let is_unchanged = |input: &(PathBuf, _)| stamped(input.0.clone()).as_ref() == Some(input);
        let has_room = |size| size < *self.first_size.get_or_insert(size) + MOST_GROWTH;
        saved.iter().all(is_own)
            && self.other_inputs.iter().all(is_unchanged)
            && resident_size(self.process).is_some_and(has_room)
    }
}

fn resident_size(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
}

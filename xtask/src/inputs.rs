//! The files that went into a program, as Cargo lists them beside it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use anyhow::Result;

use crate::root;

/// Its sources, those of its local dependencies, and the checkout's settings, each with its time.
pub fn of(program: &Path) -> Result<Vec<(PathBuf, SystemTime)>> {
    let settings = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml"].map(|name| root().join(name));
    let sources = prerequisites(&program.with_extension("d"))?;
    Ok(sources.into_iter().chain(settings).filter_map(stamped).collect())
}

/// Whether they are all older than the program. So must xtask be, which a new toolchain, new flags
/// or a move of the checkout would have rebuilt.
pub fn are_older((program, built): &(PathBuf, SystemTime)) -> bool {
    let (Ok(inputs), Ok(xtask)) = (of(program), env::current_exe()) else { return false };
    inputs.into_iter().chain(stamped(xtask)).all(|(_, modified)| modified < *built)
}

/// The sources in a `.d` file, which is a makefile.
pub fn prerequisites(rules: &Path) -> Result<Vec<PathBuf>> {
    let text = fs::read_to_string(rules)?.replace("\\ ", "\0");
    let rule = text.lines().next().unwrap_or_default();
    Ok(rule.split(' ').skip(1).map(|path| path.replace('\0', " ").into()).collect())
}

/// `None` for a file that is missing, or empty and so still being saved.
pub fn stamped(path: PathBuf) -> Option<(PathBuf, SystemTime)> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.len() > 0)?;
    Some((path, metadata.modified().ok()?))
}

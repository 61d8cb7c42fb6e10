//! What the reader's commands know about the checkout. The site and the tests use it too.

pub mod cargo;
pub mod catalog;
pub mod exercise;
pub mod grading;
pub mod inputs;
pub mod needs;

use std::path::Path;
use std::{fs, io};

// Has this crate rebuilt when the checkout moves.
const _: Option<&str> = option_env!("BOOK_CHECKOUT");

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the checkout")
}

/// `path` from the top of the checkout, with forward slashes on every system.
pub fn relative(path: &Path) -> String {
    let parts = path.strip_prefix(root()).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}

/// Whether this is a run of continuous integration, where the checkout holds no reader's work.
pub fn under_ci() -> bool {
    std::env::var("CI").is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "false"))
}

/// Copies a folder with all that is in it, except links to nothing, such as the locks of Emacs.
pub fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else if entry.path().is_file() {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

//! Finds the program's own line in a backtrace.

use std::backtrace::Backtrace;
use std::fs;
use std::path::{self, Path};

// Has this crate rebuilt when the checkout moves.
const _: Option<&str> = option_env!("BOOK_CHECKOUT");

/// Enough to get from inside a `Shader` or `Texture` type to the line that used it.
const MOST_CALLERS: usize = 2;

#[derive(Clone, Debug)]
pub struct Site {
    /// As `src/main.rs:12:9`.
    pub place: String,
    pub line: usize,
    /// The text of the line, if the file is still there.
    pub code: Option<String>,
    /// The places in other files that led here, innermost first.
    pub callers: Vec<String>,
}

impl Site {
    /// `None` for a program built without line tables.
    pub fn find(backtrace: &Backtrace) -> Option<Self> {
        let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
        let is_in = |folder: &Path, file| path::absolute(file).is_ok_and(|f| f.starts_with(folder));
        // The printed form is the only way into a backtrace that stable Rust offers.
        let printed = backtrace.to_string();
        let mut frames = printed.lines().filter_map(frame).filter(|&(_, file, _)| {
            let is_gl_or_std = file.ends_with("bindings.rs")
                || file.ends_with("forwarders.rs")
                || file.starts_with("/rustc/")
                || file.contains("rustlib");
            !is_gl_or_std && !is_in(&this_crate.join("src"), file)
        });
        let (place, mut file, line) = frames.next()?;
        let source = fs::read_to_string(file).unwrap_or_default();
        let code = source.lines().nth(line.checked_sub(1)?);

        // Crates that lie beside this one are libraries too, such as the one that owns the loop.
        let libraries = this_crate.parent()?;
        let mut callers = Vec::new();
        for (place, caller_file, _) in frames {
            if is_in(libraries, caller_file) || callers.len() == MOST_CALLERS {
                break;
            }
            if caller_file != file {
                callers.push(place.to_owned());
                file = caller_file;
            }
        }
        Some(Self {
            place: place.to_owned(),
            line,
            code: code.map(|code| code.trim().to_owned()),
            callers,
        })
    }
}

/// Reads `at ./src/main.rs:12:9` as a place, a file and a line. Windows gives no column.
fn frame(text: &str) -> Option<(&str, &str, usize)> {
    let place = text.trim_start().strip_prefix("at ")?;
    let place = place.trim_start_matches("./").trim_start_matches(".\\");
    let end = place.rfind(".rs:")? + ".rs".len();
    let line = place[end..].split(':').nth(1)?.parse().ok()?;
    Some((place, &place[..end], line))
}

#[cfg(test)]
mod tests {
    use super::frame;

    #[test]
    fn reads_the_frames_of_each_platform() {
        let unix = frame("      at ./src/main.rs:12:9");
        assert_eq!(unix, Some(("src/main.rs:12:9", "src/main.rs", 12)));
        let windows = frame(r"  at C:\gl\src\main.rs:7");
        assert_eq!(windows.map(|f| (f.1, f.2)), Some((r"C:\gl\src\main.rs", 7)));
        assert_eq!(frame("  at ./csu/libc-start.c:360:3"), None);
        assert_eq!(frame("   4: main"), None);
    }
}

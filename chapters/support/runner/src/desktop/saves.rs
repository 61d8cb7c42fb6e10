//! Notices when a file that a demo read is saved.
//!
//! A demo reads a handful of files, so polling costs next to nothing. Unlike change notifications,
//! it works the same for renames, links and the shared folders of virtual machines.

use std::thread;
use std::time::{Duration, Instant};

use crate::Files;

pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(30);
/// A file counts as written once it has stayed the same for this long.
const SETTLING: Duration = Duration::from_millis(2);
/// An editor may empty or remove a file for this long on the way to saving it.
const GRACE: Duration = Duration::from_millis(250);

pub(super) struct Saves {
    last_poll: Instant,
    hollow_since: Option<Instant>,
}

impl Saves {
    pub fn new() -> Self {
        Self { last_poll: Instant::now(), hollow_since: None }
    }

    /// The names of the files that have been saved since `files` read them.
    pub fn poll(&mut self, files: &Files) -> Vec<String> {
        if self.last_poll.elapsed() < POLL_INTERVAL / 2 {
            return Vec::new();
        }
        self.last_poll = Instant::now();
        let saved = files.changed();
        let hollow = saved.iter().any(|(_, stamp)| stamp.is_none_or(|stamp| stamp.length == 0));
        self.hollow_since = hollow.then(|| self.hollow_since.unwrap_or(self.last_poll));
        if saved.is_empty() || self.hollow_since.is_some_and(|since| since.elapsed() < GRACE) {
            return Vec::new();
        }
        thread::sleep(SETTLING);
        if saved != files.changed() {
            return Vec::new();
        }
        saved.into_iter().map(|(name, _)| name).collect()
    }
}

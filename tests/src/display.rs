//! A virtual X display, with real input events and a framebuffer that can be read.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use image::RgbaImage;
use tempfile::{NamedTempFile, TempDir};

/// Long enough for a build on a busy machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Calls `probe` until it gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = probe() {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(1).max(started.elapsed() / 100));
    }
}

/// An Xvfb server. It has no window manager, so a window opens at the top left.
pub struct Display {
    server: Child,
    name: String,
    folder: TempDir,
}

impl Display {
    pub fn start(width: u32, height: u32) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb starts; `cargo xtask setup` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().expect("piped"))
            .read_line(&mut number)
            .expect("a line");
        Self { server, name: format!(":{}", number.trim()), folder }
    }

    /// Starts `command` on this display.
    pub fn open(&self, command: &mut Command) -> Running {
        Running::start(command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY"))
    }

    /// Runs xdotool with `arguments`, split at spaces, and returns what it printed.
    pub fn xdotool(&self, arguments: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.env("DISPLAY", &self.name).args(arguments.split(' ')).output();
        let output = output.expect("xdotool starts");
        assert!(output.status.success(), "xdotool {arguments}: {}", crate::text(&output));
        crate::text(&output)
    }

    /// A part of the screen, from its top left.
    pub fn read(&self, [x, y]: [u32; 2], [width, height]: [u32; 2]) -> RgbaImage {
        // The file is an XWD: big-endian header words, a colour map, then rows of BGRX.
        let mut file =
            File::open(self.folder.path().join("Xvfb_screen0")).expect("the framebuffer");
        let mut header = [0; 100];
        file.read_exact(&mut header).expect("a header");
        let word = |index: usize| {
            u32::from_be_bytes(header[index * 4..][..4].try_into().expect("4 bytes"))
        };
        let (start, row_length) = (word(0) + word(19) * 12, word(12));
        let mut picture = RgbaImage::new(width, height);
        for (row, y) in picture.chunks_exact_mut(width as usize * 4).zip(y..) {
            file.seek(SeekFrom::Start((start + y * row_length + x * 4).into())).expect("a row");
            file.read_exact(row).expect("a row");
            for pixel in row.chunks_exact_mut(4) {
                (pixel[0], pixel[2], pixel[3]) = (pixel[2], pixel[0], 255);
            }
        }
        picture
    }

    /// The colour at a point, from the top left.
    pub fn color(&self, point: [u32; 2]) -> [u8; 3] {
        crate::pixel(&self.read(point, [1, 1]), 0, 0)
    }

    /// Waits until the top left of the screen shows `expected`.
    #[track_caller]
    pub fn expect(&self, what: &str, expected: &RgbaImage) {
        let screen = || self.read([0, 0], expected.dimensions().into());
        wait_for(what, || crate::check_likeness(what, &screen(), expected).ok());
        let _ = fs::remove_file(crate::likeness::failure_path(what));
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Unlike `Child::kill`, this lets the server remove its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}

/// A program in the background. Dropping it ends it, with whatever it started.
pub struct Running {
    child: Child,
    log: NamedTempFile,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let log = NamedTempFile::new().expect("a temporary file");
        let stream = || log.as_file().try_clone().expect("the log");
        let child = command.stdin(Stdio::null()).stdout(stream()).stderr(stream()).spawn();
        Self { child: child.expect("the program starts"), log }
    }

    /// What it has printed so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).expect("the log")).into_owned()
    }

    #[track_caller]
    pub fn expect_output(&self, text: &str) {
        wait_for(text, || self.output().contains(text).then_some(()));
    }

    #[track_caller]
    pub fn expect_exit(&mut self) -> ExitStatus {
        wait_for("the program to exit", || self.child.try_wait().expect("a status"))
    }

    /// Its folder in `/proc`.
    pub fn proc(&self) -> PathBuf {
        format!("/proc/{}", self.child.id()).into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("The program printed:\n{}", self.output());
        }
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = Command::new("kill")
                .args(["-KILL", "--", &format!("-{}", self.child.id())])
                .status();
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

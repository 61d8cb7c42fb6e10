//! From a save to new pixels. Ours stays open; a peer is quit and run again.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use tests::{Checkout, Display, wait_for};

use crate::Peers;
use crate::measure::{first_frame, median, milliseconds, row};

pub const SCENE: &str = "run ch03-transforms ten-cubes";
pub const SHADER: &str = "shaders/ch03-transforms/crate.frag";
const RUST: &str = "chapters/ch03-transforms/src/ten_cubes.rs";
const LIBRARY: &str = "chapters/ch03-transforms/src/crates.rs";

/// A change to a file that sets the red of one point on the screen.
#[derive(Clone, Copy)]
pub struct Edit {
    point: [u32; 2],
    apply: fn(&str, &str) -> String,
}

pub const SHADER_EDIT: Edit = Edit {
    point: [400, 300],
    apply: |text, red| {
        let output = text.split("out vec4 ").nth(1).and_then(|rest| rest.split(';').next());
        let (body, _) = text.rsplit_once('}').expect("a main function");
        format!("{body}{}.r = {red};\n}}\n", output.expect("an output"))
    },
};

const RUST_EDIT: Edit = Edit {
    point: [10, 300],
    apply: |text, red| text.replace("ClearColor(0.2,", &format!("ClearColor({red},")),
};

const LIBRARY_EDIT: Edit = Edit {
    point: [10, 300],
    apply: |text, red| {
        let clear =
            format!("gl::ClearColor({red}, 0.0, 0.0, 1.0); gl::Clear(gl::COLOR_BUFFER_BIT);");
        text.replace("gl::BindVertexArray(", &format!("{clear} gl::BindVertexArray("))
    },
};

pub fn run(checkout: &Checkout, peers: &Peers) -> Result<()> {
    let display = Display::start(800, 600);
    for (what, edit, file, options, peer_file) in [
        ("Shader saved to new pixels", SHADER_EDIT, SHADER, "", &peers.shader),
        ("The same, with checks off", SHADER_EDIT, SHADER, "--no-checks", &None),
        ("Rust saved to new pixels, with `--watch`", RUST_EDIT, RUST, "--watch", &peers.rust),
        ("The same, in the chapter's library", LIBRARY_EDIT, LIBRARY, "--watch", &None),
    ] {
        let (running, _) =
            first_frame(&display, &mut checkout.xtask(&format!("{SCENE} {options}")));
        let ours = time_edits(&display, edit, &checkout.root.join(file), || ())?;
        drop(running);
        let theirs =
            peer_file.as_ref().map(|file| time_restarts(&display, edit, file)).transpose()?;
        row(what, "ms", ours, theirs.map(|theirs| ("peer", theirs)));
    }
    Ok(())
}

fn time_restarts(display: &Display, edit: Edit, file: &Path) -> Result<f64> {
    let folder = file.ancestors().find(|folder| folder.join("Cargo.toml").exists());
    let mut cargo = xtask::cargo::command("run");
    cargo.current_dir(folder.context("the peer's file is not in a crate")?);
    let mut running = Some(first_frame(display, &mut cargo).0);
    time_edits(display, edit, file, || {
        drop(running.take());
        running = Some(display.open(&mut cargo));
    })
}

/// The median time from a save, followed by `after_save`, to its pixels. Puts the file back.
pub fn time_edits(
    display: &Display,
    edit: Edit,
    file: &Path,
    mut after_save: impl FnMut(),
) -> Result<f64> {
    let original = fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let result = median(|run| {
        // A number never seen before keeps the driver's shader cache out of it.
        let now = SystemTime::UNIX_EPOCH.elapsed().expect("a clock").subsec_nanos();
        let level = 240 - 10 * run as u8;
        let red = format!("{:.8}", (f64::from(level) + f64::from(now) * 2e-10) / 255.0);
        sleep(Duration::from_millis(300) + Duration::from_nanos(u64::from(now) / 20));
        milliseconds(|| {
            fs::write(file, (edit.apply)(&original, &red)).expect("a writable file");
            after_save();
            wait_for("the edit", || (display.color(edit.point)[0] == level).then_some(()));
        })
    });
    fs::write(file, original)?;
    Ok(result)
}

//! What a running program costs: its start, its frames, its memory and its idle time.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use tests::{Checkout, Display, Running, text};

use crate::Peers;
use crate::edits::SCENE;
use crate::measure::{cpu_milliseconds, first_frame, median, milliseconds, peak_mebibytes, row};

const TEN_CUBES: &str = "ch03-transforms/ten-cubes";
const FOUR_CUBES: &str = "ch07-ubo/four-cubes";
/// Ours would otherwise draw a still scene once.
const WITHOUT_REST: &str = "--frames 1000000000";

type Measure = fn(&Display, Command) -> f64;

pub fn run(checkout: &Checkout, peers: &Peers) -> Result<()> {
    let display = Display::start(800, 600);
    let compare = |what: &str, unit, measure: Measure, ours: Command, peer: &Option<PathBuf>| {
        let theirs = peer.as_deref().map(|peer| ("peer", measure(&display, peer_command(peer))));
        row(what, unit, measure(&display, ours), theirs);
    };
    let ten_cubes = |options| tests::command(TEN_CUBES, options);
    compare("Start to first frame, ten cubes", "ms", start_time, ten_cubes(""), &peers.ten_cubes);
    compare(
        "Peak memory, ten cubes",
        "MiB",
        peak_memory,
        ten_cubes(WITHOUT_REST),
        &peers.ten_cubes,
    );
    compare("CPU on a still window", "%", still_cpu, ten_cubes(""), &peers.ten_cubes);
    let watched = checkout.xtask(&format!("{SCENE} --watch"));
    compare("The same with `--watch`, xtask included", "%", watched_cpu, watched, &None);
    let spinning = tests::command("ch03-transforms/turning-quad", "");
    compare("CPU on a minimised, animated window", "%", minimised_cpu, spinning, &peers.ten_cubes);
    for (scene, demo, peer) in
        [("ten cubes", TEN_CUBES, &peers.ten_cubes), ("four cubes", FOUR_CUBES, &peers.four_cubes)]
    {
        compare(
            &format!("CPU per frame, {scene}"),
            "ms",
            frame_cpu,
            tests::command(demo, WITHOUT_REST),
            peer,
        );
        let unchecked = tests::command(demo, "--frames 9 --no-checks --shot target/traced.png");
        compare(
            &format!("GL calls per frame, {scene}, checks off"),
            "calls",
            frame_calls,
            unchecked,
            peer,
        );
    }
    let [checked, unchecked] = ["", "--no-checks"].map(|option| {
        frame_cpu(&display, tests::command(TEN_CUBES, &format!("{WITHOUT_REST} {option}")))
    });
    row("CPU per frame, ten cubes, checks on", "ms", checked, Some(("checks off", unchecked)));
    Ok(())
}

fn peer_command(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(program.parent().expect("an absolute path"));
    command
}

fn start_time(display: &Display, mut command: Command) -> f64 {
    median(|_| first_frame(display, &mut command).1)
}

fn peak_memory(display: &Display, mut command: Command) -> f64 {
    let (running, _) = first_frame(display, &mut command);
    sleep(Duration::from_secs(1));
    peak_mebibytes(&running)
}

/// The share of one core that `running` uses over three seconds, once it has settled.
fn cpu_share(running: &Running) -> f64 {
    sleep(Duration::from_secs(1));
    let before = cpu_milliseconds(&running.proc());
    let elapsed = milliseconds(|| sleep(Duration::from_secs(3)));
    (cpu_milliseconds(&running.proc()) - before) / elapsed
}

fn still_cpu(display: &Display, mut command: Command) -> f64 {
    100.0 * cpu_share(&first_frame(display, &mut command).0)
}

fn watched_cpu(display: &Display, mut command: Command) -> f64 {
    let (running, _) = first_frame(display, &mut command);
    running.expect_output("Watching for saves");
    100.0 * cpu_share(&running)
}

fn minimised_cpu(_: &Display, mut command: Command) -> f64 {
    let display = Display::start(800, 600);
    let _manager = display.open(&mut Command::new("openbox"));
    sleep(Duration::from_secs(1));
    let (running, _) = first_frame(&display, &mut command);
    display.xdotool("sleep 0.5 getactivewindow windowminimize --sync");
    100.0 * cpu_share(&running)
}

/// Mesa logs any program's frame rate twice a second.
pub fn frame_cpu(display: &Display, mut command: Command) -> f64 {
    let folder = tempfile::tempdir().expect("a temporary folder");
    command.envs([("GALLIUM_HUD", "fps"), ("GALLIUM_HUD_VISIBLE", "false")]);
    let (running, _) = first_frame(display, command.env("GALLIUM_HUD_DUMP_DIR", folder.path()));
    let share = cpu_share(&running);
    let log = fs::read_to_string(folder.path().join("fps")).expect("the driver is Mesa");
    let rates: Vec<f64> =
        log.lines().rev().take(6).map(|line| line.parse().expect("a rate")).collect();
    1e3 * share / (rates.iter().sum::<f64>() / rates.len() as f64)
}

/// Ours is traced offscreen, because apitrace misses the library through which GLFW 3.4 reaches GLX.
fn frame_calls(display: &Display, command: Command) -> f64 {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let trace = folder.path().join("trace");
    let api = if command.get_args().any(|word| word == "--shot") { "egl" } else { "gl" };
    let mut traced = Command::new("apitrace");
    traced.current_dir(command.get_current_dir().expect("a folder"));
    traced.args(["trace", "--api", api, "--output"]).arg(&trace);
    traced.args(["timeout", "3"]).arg(command.get_program()).args(command.get_args());
    display.open(&mut traced).expect_exit();
    let dump = Command::new("apitrace").arg("dump").arg(trace).output().expect("apitrace starts");
    let dump = text(&dump);
    let frame = dump.split("glClearColor").nth(5).expect("six frames");
    let calls = frame.lines().filter_map(|line| line.split(' ').nth(1));
    let ends_frame = |call: &str| call.starts_with("glXSwapBuffers") || call.starts_with("glFlush");
    // The call that the split took out counts too.
    1.0 + calls.filter(|call| call.starts_with("gl") && !ends_frame(call)).count() as f64
}

//! Stopwatches, a process's accounts, and the rows of the table.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use tests::{Display, Running, text, wait_for};

const RUNS: usize = 9;

/// The median of several runs, each given its number. One before them warms the caches.
pub fn median(mut run: impl FnMut(usize) -> f64) -> f64 {
    run(0);
    let mut values: Vec<_> = (1..=RUNS).map(run).collect();
    values.sort_by(f64::total_cmp);
    values[RUNS / 2]
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

/// The milliseconds that `command` takes to succeed.
pub fn time(command: &mut Command) -> f64 {
    milliseconds(|| {
        let output = command.output().expect("the program starts");
        assert!(output.status.success(), "{command:?}\n{}", text(&output));
    })
}

/// Opens `command` on an empty display, and waits for its first frame.
pub fn first_frame(display: &Display, command: &mut Command) -> (Running, f64) {
    let lit = || display.color([10, 300]) != [0; 3];
    wait_for("the last window to close", || (!lit()).then_some(()));
    let started = Instant::now();
    let running = display.open(command);
    wait_for("a frame", || lit().then_some(()));
    (running, started.elapsed().as_secs_f64() * 1e3)
}

/// The CPU time so far of all the threads and children of `process`, a folder of `/proc`.
pub fn cpu_milliseconds(process: &Path) -> f64 {
    let threads = fs::read_dir(process.join("task")).expect("a live process").flatten();
    let times = threads.filter_map(|thread| {
        let read = |name| fs::read_to_string(thread.path().join(name)).ok();
        let own = first_number(&read("schedstat")?) / 1e6;
        let children = read("children").expect("a kernel that lists a thread's children");
        let children = children.split_whitespace().map(|id| process.with_file_name(id));
        Some(own + children.map(|child| cpu_milliseconds(&child)).sum::<f64>())
    });
    times.sum()
}

pub fn peak_mebibytes(running: &Running) -> f64 {
    let status = fs::read_to_string(running.proc().join("status")).expect("a live process");
    first_number(status.split("VmHWM:").nth(1).expect("a peak")) / 1024.0
}

fn first_number(text: &str) -> f64 {
    text.split_whitespace().next().and_then(|word| word.parse().ok()).expect("a number")
}

/// Prints a row. `against` names what ours is compared with, if that was measured.
pub fn row(what: &str, unit: &str, ours: f64, against: Option<(&str, f64)>) {
    let show = |value: f64| match value {
        10.0.. => format!("{value:.0} {unit}"),
        _ => format!("{value:.2} {unit}"),
    };
    let (other, ratio) = match against {
        Some((name, value)) => {
            (format!("{} ({name})", show(value)), format!("{:.2}", ours / value))
        }
        None => Default::default(),
    };
    println!("| {what} | {} | {other} | {ratio} |", show(ours));
}

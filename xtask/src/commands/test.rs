//! `cargo xtask test`

use std::{io, process, thread};

use anyhow::{Error, Result};
use xtask::cargo;
use xtask::needs::{self, Need};

use super::Command;

pub const COMMAND: Command = Command {
    name: "test",
    usage: "[units | demos | window | exercises | commands | book | web]...",
    help: ["Run all the tests, or the parts named", "运行全部测试，或只运行指定的部分"],
    run,
};

struct Part {
    name: &'static str,
    needs: &'static [Need],
    /// Packages whose own tests it runs.
    packages: &'static [&'static str],
    /// Test targets of the `tests` crate. Both lists take Cargo's globs.
    targets: &'static [&'static str],
}

#[rustfmt::skip]
const PARTS: &[Part] = &[
    Part { name: "units", needs: &[], packages: &["messages", "xtask", "runner", "gl-check", "mistakes", "image-file", "ch[0-9]*"], targets: &[] },
    Part { name: "demos", needs: &[], packages: &[], targets: &["pictures", "ch[0-9]*", "camera", "bad_input", "images", "shader_files", "reloads"] },
    Part { name: "window", needs: needs::WINDOW_TESTS, packages: &[], targets: &["window"] },
    Part { name: "exercises", needs: &[], packages: &[], targets: &["exercises"] },
    Part { name: "commands", needs: needs::WINDOW_TESTS, packages: &[], targets: &["commands", "watch", "setup"] },
    Part { name: "book", needs: needs::LIVE_DEMOS, packages: &["manuscript", "book"], targets: &["snippets"] },
    Part { name: "web", needs: needs::BROWSER_TESTS, packages: &[], targets: &["web"] },
];

/// This part mostly waits, and works in a copy of the checkout. It runs while the others do, and
/// reports last.
const BESIDE: &str = "commands";

fn run(words: &[String]) -> Result<bool> {
    let ([], names) = super::split_flags(words, [])?;
    let named =
        names.iter().map(|name| messages::find(["part", "部分"], name, PARTS, |part| part.name));
    let mut parts = named.collect::<Result<Vec<_>, _>>().map_err(Error::msg)?;
    if parts.is_empty() {
        parts.extend(PARTS);
    }
    needs::ensure(
        &parts.iter().map(|part| part.needs).chain([needs::CHAPTERS]).collect::<Vec<_>>(),
    )?;

    let (beside, rest): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.name == BESIDE);
    if beside.is_empty() || rest.is_empty() {
        return run_in_turn(&parts);
    }
    // Built first, where the progress shows. If that fails, so does the run below.
    target_tests(&beside).arg("--no-run").status()?;
    let (output, writer) = io::pipe()?;
    let mut beside = target_tests(&beside).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    let report = thread::spawn(move || io::read_to_string(output));
    let passed = run_in_turn(&rest);
    print!("{}", report.join().expect("reading does not panic")?);
    Ok(beside.wait()?.success() & passed?)
}

fn run_in_turn(parts: &[&Part]) -> Result<bool> {
    let mut passed = true;
    if parts.iter().any(|part| !part.packages.is_empty()) {
        passed &= package_tests(parts).status()?.success();
    }
    if parts.iter().any(|part| !part.targets.is_empty()) {
        passed &= target_tests(parts).status()?.success();
    }
    Ok(passed)
}

fn package_tests(parts: &[&Part]) -> process::Command {
    let packages = parts.iter().flat_map(|part| part.packages);
    let mut test = cargo::command("test");
    test.arg("--no-fail-fast").args(packages.flat_map(|package| ["--package", package]));
    test
}

fn target_tests(parts: &[&Part]) -> process::Command {
    let targets = parts.iter().flat_map(|part| part.targets);
    let mut test = cargo::command("test");
    test.args(["--no-fail-fast", "--package", "tests"]);
    test.args(targets.flat_map(|target| ["--test", target]));
    test
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_test_target_is_in_a_part() {
        for entry in std::fs::read_dir(xtask::root().join("tests/tests")).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let listed = PARTS.iter().any(|part| part.targets.contains(&name));
            let is_chapter =
                name.strip_prefix("ch").is_some_and(|n| n.starts_with(char::is_numeric));
            assert!(listed || is_chapter, "`cargo xtask test` leaves out {name}");
        }
    }
}

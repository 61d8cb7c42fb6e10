//! The reader's commands, typed in a copy of the checkout whose path has a space and Chinese in it.

use std::fs;
use std::process::Command;

use tests::{Checkout, assert_color, failure, pixel, shot_of, text};
use xtask::exercise::{Exercise, Version};
use xtask::{catalog, relative};

/// Prints far more than a pipe holds, and leaves the processor to the other tests.
const ENDLESS: &str =
    "loop { println!(\"{:9999}\", 0); std::thread::sleep(std::time::Duration::from_millis(9)); }";

fn success(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", text(&output));
    text(&output)
}

/// The name, the reader's file and the answer's text of chapter 0's first exercise in Rust, or in GLSL.
fn first_exercise(checkout: &Checkout, in_rust: bool) -> (String, String, String) {
    let chapters = catalog::chapters().unwrap();
    let wanted = |exercise: &&Exercise| exercise.shader.is_none() == in_rust;
    let exercise = chapters[0].exercises.iter().find(wanted).unwrap();
    let answer = checkout.read(&relative(&exercise.path(Version::Answer)));
    (exercise.name.clone(), relative(&exercise.path(Version::Attempt)), answer)
}

#[test]
fn list_agrees_with_the_chapters_themselves() {
    let checkout = Checkout::fresh();
    let listed = jzon::parse(&success(&mut checkout.xtask("list --json"))).unwrap();
    assert!(listed.len() >= 8);
    for chapter in listed.members() {
        let demos: Vec<_> = chapter["demos"].members().map(|demo| demo.as_str().unwrap()).collect();
        let message = failure(&mut tests::command(&format!("{}/none", chapter["chapter"]), ""));
        assert!(message.ends_with(&format!("Choose from: {}\n", demos.join(", "))), "{message}");
        for exercise in chapter["exercises"].members() {
            for key in ["edit", "answer"] {
                assert!(checkout.root.join(exercise[key].as_str().unwrap()).is_file());
            }
        }
    }
}

#[test]
fn unknown_names_get_the_nearest() {
    let checkout = Checkout::fresh();
    for (arguments, expected) in [
        ("rnu", "mean `run`"),
        ("run camra", "mean `ch04-camera`"),
        ("run ch0", "could be any of"),
        ("run ubo std14", "mean `std140`"),
        ("check ch07-pading", "mean `ch07-padding`"),
        ("test demo", "mean `demos`"),
        ("list --jsno", "mean `--json`"),
    ] {
        let message = failure(&mut checkout.xtask(arguments));
        assert!(message.contains(expected), "{arguments}: {message}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "there is always a display")]
fn without_a_display_run_saves_a_frame_from_any_folder() {
    let checkout = Checkout::fresh();
    let printed = success(checkout.xtask("run ubo").current_dir(checkout.root.join("book/zh")));
    let path = printed.lines().find(|line| line.ends_with(".png")).unwrap();
    assert!(std::path::Path::new(path).starts_with(checkout.root.join("target")));
    assert_color(pixel(&image::open(path).unwrap().into_rgba8(), 250, 450), [1.0, 0.0, 0.0]);
}

#[test]
fn check_reports_every_way_of_failing_and_one_failure_stops_nothing_else() {
    let checkout = Checkout::fresh();
    let (name, file, answer) = first_exercise(&checkout, true);
    let (shader_name, shader_file, shader_answer) = first_exercise(&checkout, false);
    checkout.write(&file, &answer);
    assert!(success(&mut checkout.xtask(&format!("check {name}"))).contains("solved"));

    let body = answer.find("pub fn").or(answer.find("pub unsafe fn")).unwrap();
    let body = body + answer[body..].find("{\n").unwrap() + 1;
    for (code, expected) in [
        ("panic!(\"oops\");", "Your attempt panicked"),
        ("std::process::abort();", "Your attempt crashed"),
        ("std::process::exit(0);", "before it was graded"),
        (ENDLESS, "did not finish within 10 seconds"),
        ("let", "does not compile"),
    ] {
        let attempt = format!("{}{code}{}", &answer[..body], &answer[body..]);
        checkout.write(&file, &attempt);
        let report = failure(&mut checkout.xtask(&format!("check {name}")));
        assert!(report.contains(expected), "{report}");
        assert_eq!(checkout.read(&file), attempt);
    }

    checkout.write(&shader_file, &shader_answer);
    let report = failure(&mut checkout.xtask("check ch00"));
    assert!(report.contains(&format!("solved   {shader_name}")), "{report}");
    assert!(report.contains(&format!("not yet  {name}")), "{report}");
    shot_of(&mut checkout.xtask(&format!("run {name} --answer")));
}

#[test]
fn a_sketch_runs_and_is_never_overwritten() {
    let checkout = Checkout::fresh();
    success(&mut checkout.xtask("new my-scene"));
    let picture = shot_of(
        checkout.xtask("run my-scene").current_dir(checkout.root.join("sketches/my-scene")),
    );
    assert_color(pixel(&picture, 0, 0), [0.2, 0.3, 0.3]);
    assert_ne!(pixel(&picture, 400, 300), pixel(&picture, 0, 0));

    // Only Cargo can tell that the program, which has a head start, is out of date.
    let (manifest, main) = ("sketches/my-scene/Cargo.toml", "sketches/my-scene/src/main.rs");
    let red = "ClearColor(env!(\"CARGO_PKG_DESCRIPTION\").len() as f32";
    checkout.write(main, &checkout.read(main).replace("ClearColor(0.2", red));
    assert_color(pixel(&shot_of(&mut checkout.xtask("run my-scene")), 0, 0), [0.0, 0.3, 0.3]);
    checkout
        .write(manifest, &checkout.read(manifest).replace("edition", "description = 'a'\nedition"));
    assert_color(pixel(&shot_of(&mut checkout.xtask("run my-scene")), 0, 0), [1.0, 0.3, 0.3]);

    checkout.write(manifest, "[broken");
    failure(&mut checkout.xtask("run my-scene"));
    for name in ["my-scene", "My_Scene", "ch07-ubo", "camera", "ch07-padding", "gl", "xtask"] {
        assert!(
            failure(&mut checkout.xtask(&format!("new {name}"))).contains("is taken"),
            "{name}"
        );
    }
    for name in ["../up", "3d", "fn", "a.b", "场景", "$(id)"] {
        assert!(
            failure(&mut checkout.xtask(&format!("new {name}"))).contains("not a crate name"),
            "{name}"
        );
    }
    assert_eq!(checkout.read(manifest), "[broken");
    shot_of(&mut checkout.xtask("run ubo"));
}

#[test]
fn a_moved_checkout_forgets_where_it_was() {
    let checkout = Checkout::fresh();
    success(&mut checkout.xtask("list"));
    let moved = checkout.root.with_file_name("moved");
    let _ = fs::remove_dir_all(&moved);
    fs::rename(&checkout.root, &moved).unwrap();
    let output = checkout.xtask("new here").current_dir(&moved).output().unwrap();
    let _ = fs::remove_dir_all(&checkout.root);
    fs::rename(&moved, &checkout.root).unwrap();
    assert!(checkout.root.join("sketches/here").is_dir(), "{}", text(&output));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "ends a process group")]
fn check_watch_grades_each_save() {
    let checkout = Checkout::fresh();
    let (name, file, answer) = first_exercise(&checkout, false);
    checkout.write(&file, "#version 330 core\noops");
    let watching = tests::Running::start(&mut checkout.xtask(&format!("check {name} --watch")));
    watching.expect_output("Watching for saves");
    assert!(watching.output().contains("not yet"));
    checkout.write(&file, &answer);
    watching.expect_output(&format!("solved   {name}"));
}

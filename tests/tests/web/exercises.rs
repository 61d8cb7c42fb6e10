//! A shader exercise gets the same verdicts in the page as on the desktop.

use std::fs;

use tests::browser::{Book, Tab};
use xtask::catalog::Chapter;
use xtask::exercise::{Exercise, Version};

pub fn check_chapter(book: &Book, chapter: &Chapter) {
    let tab = book.new_reader();
    let mut exercises = Vec::new();
    for exercise in &chapter.exercises {
        let Some(shader) = &exercise.shader else { continue };
        // The attempt on disk is the reader's. The page starts from a stored edit instead.
        let key = format!("learn-opengl-with-rust/1/edit/{}/{}", exercise.name, shader.file);
        tab.prepare(&format!("localStorage['{key}'] ??= 'x'"));
        exercises.push(exercise);
    }
    tab.open(&format!("en/{}.html", chapter.name));
    for exercise in exercises {
        check(&tab, exercise);
    }
}

fn check(tab: &Tab, exercise: &Exercise) {
    let name = &exercise.name;
    let figure = tab.figure(&format!("[data-exercise='{name}']"));
    let verdict = |version| {
        figure.rewrite(&fs::read_to_string(exercise.path(version)).unwrap());
        figure.press("Check");
        figure.wait_for_text(".live-verdict", ".")
    };

    let miss = verdict(Version::NearMiss);
    assert!(miss.contains("differ, within") || miss.contains("do not link"), "{name}: {miss}");
    assert_eq!(figure.text(".live-solved"), "", "{name}");
    assert_eq!(verdict(Version::Other), "✓ Solved.", "{name}");
    assert_eq!(figure.text(".live-solved"), "✓ You have solved this");
    let key = format!("learn-opengl-with-rust/1/solved/{name}");
    assert_eq!(tab.eval(&format!("localStorage['{key}']")).to_string(), figure.source());
}

//! `cargo xtask run --watch`, with a real window, in a copy of the checkout.

use std::fs;

use tests::{Checkout, Display, Running, shot, wait_for};

const SMALL: &str = "--size 200x150 --time 1";
const TEN_CUBES: &str = "chapters/ch03-transforms/src/ten_cubes.rs";
const CLEAR: &str = "gl::ClearColor(0.2, 0.3, 0.3, 1.0);";
const GREY_GREEN: [u8; 3] = [51, 76, 76];

/// Fields drop in this order.
struct Watch {
    running: Running,
    display: Display,
    checkout: Checkout,
}

impl Watch {
    fn start(checkout: Checkout, subject: &str) -> Self {
        let display = Display::start(200, 200);
        let running = display.open(&mut checkout.xtask(&format!("run {subject} --watch {SMALL}")));
        running.expect_output("Watching for saves");
        let watch = Self { running, display, checkout };
        watch.expect_corner(GREY_GREEN);
        // With no window manager, keys go to the window under the pointer.
        watch.display.xdotool("mousemove 100 75");
        watch
    }

    /// The id of the process that has the window.
    fn owner(&self) -> String {
        self.display.xdotool("search --name / getwindowpid")
    }

    /// Saves `file` with `code` in place of the first `old`.
    fn edit(&self, file: &str, old: &str, code: &str) {
        let text = self.checkout.read(file);
        assert!(text.contains(old), "{file} lacks {old}");
        self.checkout.write(file, &text.replacen(old, code, 1));
    }

    #[track_caller]
    fn expect_corner(&self, color: [u8; 3]) {
        let is_near = |seen: [u8; 3]| seen.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 1);
        wait_for("the clear colour", || is_near(self.display.color([1, 1])).then_some(()));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn a_save_keeps_the_window_and_the_choices_and_leaves_nothing_of_the_old_code() {
    let mut watch = Watch::start(Checkout::fresh(), "ch03 turning-quad");
    let owner = watch.owner();
    watch.display.xdotool("key shift+Tab Right");
    let chosen = shot("ch03-transforms/ten-cubes", &format!("{SMALL} --set depth-test=off"));
    watch.display.expect("the choices", &chosen);

    let wireframe =
        "gl::ClearColor(1.0, 0.0, 1.0, 1.0); gl::PolygonMode(gl::FRONT_AND_BACK, gl::LINE);";
    watch.edit(TEN_CUBES, CLEAR, wireframe);
    watch.expect_corner([255, 0, 255]);
    watch.edit(TEN_CUBES, wireframe, "oops");
    watch.running.expect_output("does not compile");
    watch.expect_corner([255, 0, 255]);
    watch.edit(TEN_CUBES, "oops", CLEAR);
    watch.display.expect("the choices after three saves", &chosen);
    assert!(!watch.running.output().contains("black-window"), "{}", watch.running.output());

    watch.edit(TEN_CUBES, "gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);", "");
    watch.expect_corner([0, 0, 0]);
    watch.edit(TEN_CUBES, "\"Depth test\"", "\"A new label\"");
    watch.running.expect_output("A new label");
    assert_eq!(watch.owner(), owner);

    watch.display.xdotool("key Escape");
    assert!(watch.running.expect_exit().success());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn each_build_names_the_readers_own_lines() {
    let watch = Watch::start(Checkout::fresh(), "ch03");
    let owner = watch.owner();
    let line =
        watch.checkout.read(TEN_CUBES).lines().position(|line| line.contains(CLEAR)).unwrap();
    // Each save moves the mistake one line down.
    let mistake = "gl::Enable(gl::TRIANGLES);";
    watch.edit(TEN_CUBES, CLEAR, &format!("{CLEAR}\n{mistake}"));
    watch.running.expect_output(&format!(" {TEN_CUBES}:{}:", line + 2));
    watch.edit(TEN_CUBES, mistake, &format!("let spare = 1;\n{mistake}"));
    watch.running.expect_output(&format!(" {TEN_CUBES}:{}:", line + 3));
    watch.running.expect_output("unused variable: `spare`");
    assert_eq!(watch.owner(), owner);

    watch.edit(TEN_CUBES, mistake, "assert!(frame.width < 0);");
    watch.running.expect_output(&format!("panicked at {TEN_CUBES}:{}:", line + 3));
    watch.edit(TEN_CUBES, "assert!(frame.width < 0);", "gl::ClearColor(0.0, 1.0, 1.0, 1.0);");
    watch.expect_corner([0, 255, 255]);
    let printed = watch.running.output();
    assert!(!printed.contains("target/watch") && !printed.contains("fatal"), "{printed}");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn a_library_or_a_hung_window_gets_a_new_start() {
    let watch = Watch::start(Checkout::fresh(), "ch03");
    let hang = "println!(\"hanging\"); while frame.width > 0 { std::thread::park(); }";
    watch.edit(TEN_CUBES, CLEAR, hang);
    watch.running.expect_output("hanging");
    watch.edit(TEN_CUBES, hang, "gl::ClearColor(0.0, 1.0, 0.0, 1.0);");
    watch.expect_corner([0, 255, 0]);

    // It lies beside `main.rs`, but is part of the chapter's library.
    let bind = "self.material.bind();";
    let paint = "unsafe { gl::ClearColor(0.0, 0.0, 1.0, 1.0); gl::Clear(gl::COLOR_BUFFER_BIT) };";
    watch.edit("chapters/ch03-transforms/src/crates.rs", bind, &format!("{bind}{paint}"));
    watch.expect_corner([0, 0, 255]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn an_attempt_keeps_its_window_too() {
    let checkout = Checkout::fresh();
    let file = |name| format!("chapters/ch03-transforms/exercises/moon/{name}.rs");
    let answer = checkout.read(&file("answer"));
    checkout.write(&file("attempt"), &answer);
    let watch = Watch::start(checkout, "ch03-moon");
    let owner = watch.owner();
    // Another exercise is no part of this program.
    watch.edit("chapters/ch04-camera/exercises/look-at/scene.rs", "\n", "\n\n");
    watch.edit(&file("scene"), CLEAR, "gl::ClearColor(1.0, 0.0, 0.0, 1.0);");
    watch.expect_corner([255, 0, 0]);
    assert_eq!(watch.owner(), owner);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Xvfb")]
fn a_sketch_keeps_its_window_until_a_dependency_changes_unwatched() {
    let checkout = Checkout::fresh();
    assert!(checkout.xtask("new my-scene").output().unwrap().status.success());
    let folder = tempfile::tempdir().unwrap();
    let set_red =
        |red| fs::write(folder.path().join("lib.rs"), format!("pub const RED: f32 = {red};"));
    set_red("0.2").unwrap();
    let manifest = "package = { name = 'libred', edition = '2024' }\nlib.path = 'lib.rs'";
    fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    let dependency = format!("[dependencies]\nlibred.path = '{}'", folder.path().display());
    let (manifest, main) = ("sketches/my-scene/Cargo.toml", "sketches/my-scene/src/main.rs");
    checkout.write(manifest, &checkout.read(manifest).replace("[dependencies]", &dependency));

    let watch = Watch::start(checkout, "my-scene");
    let owner = watch.owner();
    watch.edit(main, CLEAR, "gl::ClearColor(libred::RED, 0.0, 0.0, 1.0);");
    watch.expect_corner([51, 0, 0]);
    assert_eq!(watch.owner(), owner);
    set_red("1.0").unwrap();
    watch.edit(main, "RED, 0.0", "RED, 1.0");
    watch.expect_corner([255, 255, 0]);
}

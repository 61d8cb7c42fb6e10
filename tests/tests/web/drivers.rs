//! A driver that resets or has no context to give, and a browser that hides what was drawn.

use std::fs;

use tests::browser::{Book, Figure, Tab};
use tests::wait_for;

use crate::editing::{DEMO, PAGE, edit, flat, middle};

crate::tests!(
    an_edit_that_resets_the_driver_is_kept_but_not_run,
    an_edit_is_blamed_for_a_second_loss,
    a_reset_while_a_demo_starts_leaves_no_error,
    a_reset_during_a_check_gives_no_verdict,
    nothing_is_graded_from_placeholder_pixels,
    a_refused_context_is_explained_until_one_is_given,
    the_explorer_keeps_one_context_until_it_is_lost,
);

const EXERCISE: &str = "[data-exercise='ch00-kites']";

/// `resetAt(name)` loses the context of the next call of that name. As after a real reset in
/// Chromium, `isContextLost` denies it until a later task. `contexts` lists all that were made,
/// and none is made while `refusing` is set.
const DRIVER: &str = "
    const { prototype } = WebGL2RenderingContext;
    window.resetAt = (name) => {
        const real = prototype[name];
        prototype[name] = function (...values) {
            prototype[name] = real;
            this.getExtension('WEBGL_lose_context').loseContext();
            this.isContextLost = () => false;
            setTimeout(() => delete this.isContextLost);
            return this[name](...values);
        };
    };
    window.contexts = [];
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...values) {
        const context = window.refusing ? null : getContext.apply(this, values);
        if (context) contexts.push(context);
        return context;
    };";

fn open(book: &Book, page: &str) -> Tab {
    let tab = book.new_reader();
    tab.prepare(DRIVER);
    tab.open(page);
    tab
}

/// Loses the newest context between two frames.
fn lose_context(tab: &Tab) {
    tab.eval(
        "new Promise((done) => {
            contexts.at(-1).canvas.addEventListener('webglcontextlost', () => done());
            contexts.at(-1).getExtension('WEBGL_lose_context').loseContext();
        })",
    );
}

/// Types a shader that paints the triangle in a grey of `level`, and waits until it has.
fn paint(figure: &Figure, level: u8) {
    figure.rewrite(&flat(&format!("vec3({level}) / 255.0")));
    wait_for("the edit to be drawn", || (middle(&figure.picture()) == [level; 3]).then_some(()));
}

fn an_edit_that_resets_the_driver_is_kept_but_not_run(book: &Book) {
    let tab = open(book, PAGE);
    let triangle = edit(&tab);
    let start = triangle.picture();
    for call in ["compileShader", "linkProgram", "drawArrays"] {
        paint(&triangle, 100);
        assert_eq!(triangle.text(".live-error"), "");

        tab.eval(&format!("void resetAt('{call}')"));
        triangle.rewrite(&flat("1, 1, 1"));
        triangle.wait_for_text(".live-error", "stalled");
        assert!(triangle.picture() == start, "{call}");
    }

    tab.open(PAGE);
    let triangle = tab.demo(DEMO);
    assert!(triangle.text(".live-error").contains("stalled"));
    assert!(triangle.source() == flat("1, 1, 1") && triangle.picture() == start);
}

fn an_edit_is_blamed_for_a_second_loss(book: &Book) {
    let tab = open(book, PAGE);
    let triangle = edit(&tab);
    let start = triangle.picture();
    triangle.rewrite(&flat("1, 1, 1"));
    let white = triangle.next_picture(&start);
    lose_context(&tab);
    assert!(triangle.picture() == white && triangle.text(".live-error").is_empty());
    lose_context(&tab);
    assert!(triangle.picture() == start && triangle.source() == flat("1, 1, 1"));
    assert!(triangle.text(".live-error").contains("stalled"));
    assert_eq!(
        tab.eval(&format!("localStorage['learn-opengl-with-rust/1/stalled/{DEMO}']")),
        "yes"
    );
}

fn a_reset_while_a_demo_starts_leaves_no_error(book: &Book) {
    let tab = open(book, "en/ch07-ubo.html");
    tab.demo("ch07-ubo/four-cubes");
    // The last asks for an alignment, and divides by it.
    for (name, call) in [("ch07-ubo/lamp", "compileShader"), ("ch07-ubo/ranges", "getParameter")] {
        tab.eval(&format!("void resetAt('{call}')"));
        let demo = tab.demo(name);
        let options = demo.eval("it.dataset.options").to_string();
        crate::assert_as_on_desktop(&demo.picture(), name, &options);
        assert_eq!(tab.eval("contexts.at(-2).isContextLost()"), true, "{name}");
        assert_eq!(demo.text(".live-error"), "", "{name}");
    }
}

fn a_reset_during_a_check_gives_no_verdict(book: &Book) {
    let tab = open(book, PAGE);
    let kites = tab.figure(EXERCISE);
    for (level, call) in [(1, "createFramebuffer"), (2, "compileShader"), (3, "drawArrays")] {
        paint(&kites, level);
        tab.eval(&format!("void resetAt('{call}')"));
        kites.press("Check");
        assert!(kites.wait_for_text(".live-verdict", ".").contains("stalled"), "{call}");
        assert_eq!(kites.text(".live-solved"), "");
    }
    paint(&kites, 4);
    let answer = xtask::root().join("chapters/ch00-pipeline/exercises/kites/answer.frag");
    kites.rewrite(&fs::read_to_string(answer).unwrap());
    kites.press("Check");
    kites.wait_for_text(".live-verdict", "Solved");
}

fn nothing_is_graded_from_placeholder_pixels(book: &Book) {
    let tab = open(book, PAGE);
    let kites = tab.figure(EXERCISE);
    // What Firefox hands over when it resists fingerprinting: all white, or new stripes each time.
    for byte in ["255", "at % 32 * 8 + seed"] {
        tab.eval(&format!(
            "var seed = 0;
            WebGL2RenderingContext.prototype.readPixels = (...values) => {{
                seed += 50;
                values[6].set(values[6].map((_, at) => {byte}));
            }}"
        ));
        kites.rewrite(&flat("0, 0, 0"));
        kites.press("Check");
        assert!(kites.wait_for_text(".live-verdict", ".").contains("blocks reading"), "{byte}");
        assert_eq!(kites.text(".live-solved"), "");
    }
}

fn a_refused_context_is_explained_until_one_is_given(book: &Book) {
    let tab = open(book, PAGE);
    let triangle = tab.demo(DEMO);
    let start = triangle.picture();
    tab.eval("refusing = true");
    lose_context(&tab);
    triangle.wait_for_text(".live-error", "no WebGL context");
    assert_eq!(triangle.eval("it.dataset.state"), "still");

    tab.eval("refusing = false");
    tab.click(triangle.locate(".live-screen"));
    assert!(triangle.picture() == start && triangle.text(".live-error").is_empty());
}

fn the_explorer_keeps_one_context_until_it_is_lost(book: &Book) {
    let tab = open(book, "en/ch07-ubo.html");
    let explorer = tab.figure(".std140");
    let lay_out = |count: usize| {
        explorer.rewrite(&format!("vec4 a[{count}];"));
        explorer.wait_for_text(".std140-title", &format!("Block: {} bytes", 16 * count));
    };
    lay_out(2);
    lay_out(3);
    assert_eq!(tab.eval("contexts.length"), 1);
    for call in ["compileShader", "getActiveUniform"] {
        tab.eval(&format!("void resetAt('{call}')"));
        explorer.rewrite("float a;");
        explorer.wait_for_text(".live-error", "no WebGL context");
        lay_out(call.len());
    }
    assert_eq!(tab.eval("contexts.length"), 3);
}

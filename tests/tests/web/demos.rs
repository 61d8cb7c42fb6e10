//! Every demo draws in the page what it draws on the desktop, and lives within the browser's means.

use std::collections::BTreeSet;

use jzon::object;
use tests::browser::{Book, Tab};
use xtask::catalog::Chapter;

use crate::{assert_as_on_desktop, read_on_a_phone};

crate::tests!(
    knobs_are_labelled_and_turn,
    the_clock_runs_only_in_view,
    a_lost_context_comes_back_with_the_camera,
    many_demos_share_few_contexts,
    a_picture_of_the_readers_own,
);

const LARGEST_MODULE_KB: f64 = 400.0;

pub fn check_chapter(book: &Book, chapter: &Chapter) {
    let size = book.module_size(&chapter.name);
    assert!(size <= LARGEST_MODULE_KB, "the module is {size} kB gzipped");

    let tab = book.new_reader();
    let [english, chinese] = ["en", "zh"].map(|edition| {
        read_on_a_phone(&tab, &format!("{edition}/{}.html", chapter.name), |demo| {
            let [name, options] =
                ["demo", "options"].map(|key| demo.eval(&format!("it.dataset.{key}")).to_string());
            (name, options, demo.picture())
        })
    });
    assert!(english == chinese, "the editions draw different pictures");
    for (name, options, picture) in &english {
        assert_as_on_desktop(picture, name, options);
    }
    let shown: BTreeSet<_> = english.into_iter().map(|(name, ..)| name).collect();
    for demo in &chapter.demos {
        assert!(shown.contains(&format!("{}/{demo}", chapter.name)), "the page lacks {demo}");
    }
}

fn knobs_are_labelled_and_turn(book: &Book) {
    let tab = book.open("zh/ch02-textures.html");
    let mix = tab.demo("ch02-textures/mix");
    assert_eq!(mix.text(".live-knobs span"), "笑脸的比例\n0.2");
    let before = mix.picture();
    mix.eval("it.querySelector('input[name=share]').focus()");
    tab.press("End");
    assert_as_on_desktop(&mix.next_picture(&before), "ch02-textures/mix", "--set share=1");
    mix.press("重来");
    assert!(mix.picture() == before && mix.text(".live-value") == "0.2");

    let wrap = tab.demo("ch02-textures/wrap-filter");
    let before = wrap.picture();
    wrap.eval("it.querySelector('select[name=wrap-s]').focus()");
    tab.press("ArrowDown");
    assert_eq!(wrap.eval("document.activeElement.selectedOptions[0].text"), "镜像重复");
    let turned = wrap.next_picture(&before);
    assert_as_on_desktop(&turned, "ch02-textures/wrap-filter", "--set wrap-s=mirrored-repeat");
}

/// Keeps each context in `contexts`, and counts its frames in `clears`.
const SPY: &str = "
    window.contexts = new Set();
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (mask) {
        contexts.add(this);
        this.clears = (this.clears ?? 0) + 1;
        clear.call(this, mask);
    };";

fn spied_on(book: &Book) -> Tab {
    let tab = book.new_reader();
    tab.prepare(SPY);
    tab
}

fn the_clock_runs_only_in_view(book: &Book) {
    let tab = spied_on(book);
    tab.call("Emulation.setEmulatedMedia", object! { features: [] });
    tab.open("en/ch01-shader-class.html");
    let tint = tab.demo("ch01-shader-class/tint");
    let is_drawing = || {
        let frames = || {
            tab.settle();
            tab.eval("[...contexts][0].clears")
        };
        frames() != frames()
    };
    tint.next_picture(&tint.picture());
    assert!(is_drawing());
    tab.eval("scrollTo(0, document.body.scrollHeight)");
    assert!(!is_drawing());
    tint.locate("canvas");
    assert!(is_drawing());
    tint.press("Pause");
    assert!(!is_drawing());
}

fn a_lost_context_comes_back_with_the_camera(book: &Book) {
    let tab = spied_on(book);
    tab.open("en/ch07-ubo.html");
    let cubes = tab.demo("ch07-ubo/four-cubes");
    let start = cubes.picture();
    tab.drag(cubes.locate("canvas"), [60.0, 0.0]);
    let turned = cubes.next_picture(&start);
    tab.eval("[...contexts][0].getExtension('WEBGL_lose_context').loseContext()");
    tab.wait("contexts.size === 2");
    assert!(cubes.picture() == turned);
}

fn many_demos_share_few_contexts(book: &Book) {
    let tab = spied_on(book);
    // More copies than any browser has contexts.
    tab.prepare(
        "document.addEventListener('readystatechange', () => {
            const demo = document.querySelector('[data-demo]');
            for (let copy = 0; copy < 17; copy++) demo.after(demo.cloneNode(true));
        }, { once: true });",
    );
    tab.open("en/ch00-pipeline.html");
    assert!(tab.demos().count() > 17);
    assert!(
        tab.eval("[...contexts].filter((gl) => !gl.isContextLost()).length").as_u32() <= Some(8)
    );
    assert_eq!(tab.eval("document.querySelector('[data-demo]').dataset.state"), "still");
    let first = tab.demo("ch00-pipeline/triangle");
    assert_as_on_desktop(&first.picture(), "ch00-pipeline/triangle", "");
}

fn a_picture_of_the_readers_own(book: &Book) {
    let tab = book.open("en/ch02-textures.html");
    let image = tab.demo("ch02-textures/image");
    let drop_file = |path: &str| {
        let [x, y] = image.locate("canvas");
        let path = xtask::root().join(path).display().to_string();
        let data = object! { items: [], files: [path], dragOperationsMask: 1 };
        for kind in ["dragEnter", "dragOver", "drop"] {
            tab.call(
                "Input.dispatchDragEvent",
                object! { type: kind, x: x, y: y, data: data.clone() },
            );
        }
    };
    let before = image.picture();
    drop_file("assets/marble.jpg");
    let marble = image.next_picture(&before);
    assert_as_on_desktop(&marble, "ch02-textures/image", "--use picture.png=assets/marble.jpg");

    drop_file("rustfmt.toml");
    image.wait_for_text(".live-error", "rustfmt.toml");
    assert!(image.picture() == marble);
}

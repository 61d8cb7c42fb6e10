//! The live demos, in headless Chromium on loopback. The page's own clock does the timing.

use anyhow::Result;
use tests::Checkout;
use tests::browser::Book;

use crate::Peers;
use crate::measure::{median, row};

/// Sets `pixels` to a promise of the time when the next frame has been drawn to its last pixel.
const STOPWATCH: &str = "
    const { clear } = WebGL2RenderingContext.prototype;
    window.watch = () => (window.pixels = new Promise((resolve) => {
        WebGL2RenderingContext.prototype.clear = function (mask) {
            WebGL2RenderingContext.prototype.clear = clear;
            clear.call(this, mask);
            setTimeout(() => {
                this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
                resolve(performance.now());
            });
        };
    }));
    watch();
    addEventListener('input', (event) => (window.typed = event.timeStamp), true);";

/// A light demo and a textured one, each the first of its page, and a shader of it.
const DEMOS: [(&str, &str, &str); 2] =
    [("ch00-pipeline", "triangle", "triangle.frag"), ("ch02-textures", "mix", "mix.frag")];

/// In the real checkout, whose book is likely to be built.
pub fn run(_: &Checkout, _: &Peers) -> Result<()> {
    let book = Book::serve();
    for (chapter, demo, shader) in DEMOS {
        let open = || {
            let tab = book.new_reader().in_new_profile();
            tab.prepare(STOPWATCH);
            tab.open(&format!("en/{chapter}.html"));
            tab
        };
        let first_frame = median(|_| open().eval("pixels").as_f64().expect("a time"));
        row(&format!("Opening a page to its first live frame (`{demo}`)"), "ms", first_frame, None);

        let tab = open();
        let figure = tab.demo(&format!("{chapter}/{demo}"));
        figure.press(shader);
        let source = figure.source();
        let edit = median(|run| {
            tab.eval("void watch()");
            // A new number each time, so that the driver has not compiled it before.
            figure.rewrite(&format!("{} frag_color *= 0.9{run}; }}", source.trim_end_matches('}')));
            tab.eval("pixels.then((time) => time - typed)").as_f64().expect("a time")
        });
        row(
            &format!("Last key of a shader edit to new pixels in the page (`{demo}`)"),
            "ms",
            edit,
            None,
        );
    }
    let sizes =
        xtask::catalog::chapters()?.into_iter().map(|chapter| book.module_size(&chapter.name));
    let sizes: Vec<_> = sizes.collect();
    row(
        "Smallest chapter module, gzipped",
        "kB",
        sizes.iter().copied().fold(f64::MAX, f64::min),
        None,
    );
    row("Largest chapter module, gzipped", "kB", sizes.iter().copied().fold(0.0, f64::max), None);
    Ok(())
}

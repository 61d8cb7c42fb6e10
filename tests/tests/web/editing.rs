//! Shaders edited in the page: the picture, the errors, and what is stored.

use image::RgbaImage;
use tests::browser::{Book, Figure, Tab};
use tests::pixel;

crate::tests!(
    an_edit_shows_and_survives_a_reload_until_reset,
    a_bad_edit_is_marked_and_the_picture_stays,
    blocks_that_differ_do_not_link,
    extensions_and_the_built_in_block_compile,
    an_edit_stored_in_format_1_opens_though_the_book_has_changed,
    two_tabs_share_an_edit,
    an_edit_that_stalled_the_driver_is_not_run_again_unasked,
    editing_works_where_storage_is_refused,
);

pub const PAGE: &str = "en/ch00-pipeline.html";
pub const DEMO: &str = "ch00-pipeline/triangle";

pub fn flat(color: &str) -> String {
    format!("#version 330 core\nout vec4 c;\nvoid main() {{ c = vec4({color}, 1.0); }}")
}

pub fn middle(picture: &RgbaImage) -> [u8; 3] {
    pixel(picture, 400, 300)
}

pub fn edit(tab: &Tab) -> Figure<'_> {
    let triangle = tab.demo(DEMO);
    triangle.press("triangle.frag");
    triangle
}

fn an_edit_shows_and_survives_a_reload_until_reset(book: &Book) {
    let tab = book.open(PAGE);
    let triangle = edit(&tab);
    let (original, start) = (triangle.source(), triangle.picture());
    triangle.rewrite(&flat("1, 0, 1"));
    let magenta = triangle.next_picture(&start);
    assert_eq!(middle(&magenta), [255, 0, 255]);

    tab.open(PAGE);
    let triangle = tab.demo(DEMO);
    assert!(triangle.source() == flat("1, 0, 1") && triangle.picture() == magenta);
    triangle.press("Reset");
    assert!(triangle.source() == original && triangle.next_picture(&magenta) == start);
    assert_eq!(tab.eval("localStorage.length"), 0);
    triangle.press("Undo the reset");
    assert!(triangle.next_picture(&start) == magenta);
}

fn a_bad_edit_is_marked_and_the_picture_stays(book: &Book) {
    let tab = book.open(PAGE);
    let triangle = edit(&tab);
    let start = triangle.picture();
    let markup = "<img src=x onerror=alert(1)>";
    for (line, complaint) in
        [(markup, markup), ("float x = 1;", "write 1.0 for 1"), ("float x；", "full-width")]
    {
        triangle
            .rewrite(&flat("0, 0, 0").replace("{ ", &format!("{{\n// 注释 {markup}\n{line}\n")));
        assert!(triangle.wait_for_text(".live-error", complaint).contains("triangle.frag:5"));
        assert_eq!(triangle.marked_lines(), [5]);
        assert!(triangle.picture() == start);
        assert_eq!(triangle.eval("it.querySelectorAll('img').length"), 1);
    }

    tab.open(PAGE);
    let triangle = tab.demo(DEMO);
    assert!(triangle.marked_lines() == [5] && triangle.picture() == start);
    triangle.rewrite(&flat("0, 1, 0"));
    assert_eq!(middle(&triangle.next_picture(&start)), [0, 255, 0]);
    assert!(triangle.marked_lines().is_empty() && triangle.text(".live-error").is_empty());
}

fn blocks_that_differ_do_not_link(book: &Book) {
    let tab = book.open("en/ch06-interface-blocks.html");
    let blocks = tab.demo("ch06-interface-blocks/blocks");
    blocks.press("blocks.frag");
    let source = blocks.source();
    assert!(source.contains("in Surface {") && !source.contains("ANCHOR"), "{source}");
    blocks.rewrite(&source.replace("in Surface", "in Skin"));
    blocks.wait_for_text(".live-error", "do not link");

    let line = source.lines().count();
    blocks.rewrite(&format!("{}oops;}}", source.trim_end_matches('}')));
    blocks.wait_for_text(".live-error", "oops");
    assert_eq!(blocks.marked_lines(), [line]);
}

fn extensions_and_the_built_in_block_compile(book: &Book) {
    let tab = book.open(PAGE);
    let triangle = edit(&tab);
    let start = triangle.picture();
    let extension = "\n#if 1\n#extension all : warn\nout vec4 c;\n#endif\n";
    let green = flat("0, 1, 0").replace("\nout vec4 c;\n", extension);
    triangle.rewrite(&green.replace("{ ", "{ oops; "));
    triangle.wait_for_text(".live-error", "oops");
    assert_eq!(triangle.marked_lines(), [6]);
    triangle.rewrite(&green);
    let green = triangle.next_picture(&start);
    assert_eq!(middle(&green), [0, 255, 0]);

    triangle.press("triangle.vert");
    let halved = triangle.source().replace("position, 1.0", "position, 2.0");
    triangle.rewrite(&halved.replace("void", "out gl_PerVertex { vec4 gl_Position; };\nvoid"));
    assert_eq!(middle(&triangle.next_picture(&green)), [0, 255, 0]);
}

/// Readers' browsers hold these very keys. Never change them here to make the test pass.
fn store_in_format_1(tab: &Tab, kind: &str, text: &str) {
    let file = if kind == "stalled" { "" } else { "/triangle.frag" };
    let key = format!("learn-opengl-with-rust/1/{kind}/ch00-pipeline/triangle{file}");
    tab.eval(&format!("localStorage.setItem('{key}', {})", jzon::stringify(text)));
}

fn an_edit_stored_in_format_1_opens_though_the_book_has_changed(book: &Book) {
    let tab = book.open("index.html");
    store_in_format_1(&tab, "edit", &flat("0, 1, 1"));
    store_in_format_1(&tab, "base", "what an earlier release had");
    tab.open(PAGE);
    let triangle = tab.demo(DEMO);
    assert_eq!(middle(&triangle.picture()), [0, 255, 255]);
    assert!(triangle.text(".live-footer").contains("has changed since you began"));
}

fn two_tabs_share_an_edit(book: &Book) {
    let first = book.open(PAGE);
    let second = first.sibling();
    second.open(PAGE);
    let (here, there) = (edit(&first), edit(&second));
    let start = there.picture();
    here.rewrite(&flat("1, 1, 0"));
    assert_eq!(middle(&there.next_picture(&start)), [255, 255, 0]);
    assert_eq!(there.source(), flat("1, 1, 0"));
}

fn an_edit_that_stalled_the_driver_is_not_run_again_unasked(book: &Book) {
    let tab = book.open("index.html");
    store_in_format_1(&tab, "edit", &flat("1, 1, 1"));
    store_in_format_1(&tab, "stalled", "yes");
    tab.open(PAGE);
    let triangle = tab.demo(DEMO);
    triangle.wait_for_text(".live-error", "stalled");
    let start = triangle.picture();
    assert!(triangle.source() == flat("1, 1, 1") && middle(&start) != [255; 3]);
    triangle.rewrite(&flat("0, 0, 1"));
    assert_eq!(middle(&triangle.next_picture(&start)), [0, 0, 255]);
}

fn editing_works_where_storage_is_refused(book: &Book) {
    let tab = book.new_reader();
    tab.prepare("Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })");
    tab.open(PAGE);
    let triangle = edit(&tab);
    let start = triangle.picture();
    triangle.rewrite(&flat("1, 0, 0"));
    assert_eq!(middle(&triangle.next_picture(&start)), [255, 0, 0]);
    assert!(triangle.text(".live-footer").contains("refuses to store"));
}

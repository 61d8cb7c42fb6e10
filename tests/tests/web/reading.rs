//! Search and highlighting.

use tests::browser::{Book, Tab};

crate::tests!(
    a_gl_name_is_found_however_it_is_spelt,
    a_chapter_is_found_before_the_list_of_mistakes,
    a_query_stays_text,
    code_is_coloured_and_hidden_lines_stay_hidden,
    a_vector_stays_on_one_line,
    an_exercise_opens_at_its_todo,
);

/// Returns the first match that the results mark, or nothing.
fn search(tab: &Tab, query: &str) -> String {
    tab.eval("document.getElementById('search-open').click()");
    tab.wait("window.searchIndex");
    tab.write(query);
    tab.eval("document.querySelector('#search mark')?.textContent ?? ''").to_string()
}

fn a_gl_name_is_found_however_it_is_spelt(book: &Book) {
    for edition in ["en", "zh"] {
        let tab = book.open(&format!("{edition}/next.html"));
        for query in
            ["glBindBuffer", "BindBuffer", "gl::BindBuffer", "glbindbuffer", "glBindBuffer()"]
        {
            assert!(search(&tab, query).ends_with("BindBuffer"), "{query}");
        }
        assert_eq!(search(&tab, "gl_FragCoord"), "gl_FragCoord");
        assert!(search(&tab, "GL_DEPTH_TEST").ends_with("DEPTH_TEST"));
        assert_eq!(search(&tab, "glBindNothing"), "");
    }
}

fn a_chapter_is_found_before_the_list_of_mistakes(book: &Book) {
    for (edition, query) in [("en", "depth test"), ("zh", "深度测试")] {
        let tab = book.open(&format!("{edition}/next.html"));
        search(&tab, query);
        let first = tab.eval("document.querySelector('#search a').getAttribute('href')");
        assert!(first.to_string().starts_with("ch03-transforms.html#"), "{query}: {first}");
    }
}

fn a_query_stays_text(book: &Book) {
    let tab = book.open("en/next.html");
    assert_eq!(search(&tab, "<f32>"), "<f32>");
    assert_eq!(search(&tab, "[0"), "[0");
    assert_eq!(search(&tab, "<img src=lost.png>"), "");
    assert_eq!(tab.eval("document.querySelectorAll('#search img').length"), 0);
}

fn code_is_coloured_and_hidden_lines_stay_hidden(book: &Book) {
    let tab = book.open("en/ch02-textures.html");
    let texts = |selector: &str| {
        tab.eval(&format!(
            "[...document.querySelectorAll('{selector}')].map((found) => found.textContent)"
        ))
    };
    assert!(texts(".listing .language-glsl .hljs-type").contains("sampler2D"));
    assert!(texts(".listing .language-rust .gl-name").contains("gl::TexImage2D"));

    let shown = "document.querySelector('.boring').checkVisibility()";
    assert_eq!(tab.eval(shown), false);
    tab.eval("document.querySelector('pre:has(.boring) button').click()");
    assert_eq!(tab.eval(shown), true);
}

fn a_vector_stays_on_one_line(book: &Book) {
    let tab = book.open("en/ch03-transforms.html");
    let text = tab.eval("document.querySelector('main').textContent").to_string();
    assert!(text.contains("(0,\u{a0}0,\u{a0}−1,\u{a0}0)"));
    assert!(text.contains("// The quad covers the four pixels that meet at (50, 30)."));
}

fn an_exercise_opens_at_its_todo(book: &Book) {
    let tab = book.open("en/ch05-builtins.html");
    let exercise = "[data-exercise='ch05-second-light']";
    tab.figure(exercise);
    let scroller = format!("{exercise} .live-editor:not([hidden]) .live-scroller");
    // This TODO is in the last few lines of a long file.
    tab.wait(&format!(
        "((box) => box.scrollTop > box.scrollHeight / 2)(document.querySelector(\"{scroller}\"))"
    ));
}

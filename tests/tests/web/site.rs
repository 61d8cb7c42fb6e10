//! The site around the demos.

use std::fs;

use tests::browser::Book;
use tests::wait_for;

use crate::read_on_a_phone;

crate::tests!(
    search_finds_words_of_both_languages,
    the_language_switch_keeps_the_place,
    every_other_page_loads_and_fits_a_phone,
    an_error_and_a_request_elsewhere_are_noticed,
);

fn search_finds_words_of_both_languages(book: &Book) {
    for (edition, query) in [("en", "glGenerateMipmap"), ("zh", "多级渐远纹理")] {
        let tab = book.open(&format!("{edition}/next.html"));
        tab.click(tab.locate("document.getElementById('search-open')"));
        tab.write(query);
        let result = "document.querySelector('#search a[href*=\"ch02-textures.html#\"]')";
        tab.wait(&format!("{result}?.querySelector('mark')"));
        let link = tab.locate(result);
        tab.navigate(|| tab.click(link));
        assert_eq!(
            tab.eval("location.pathname").to_string(),
            format!("/{edition}/ch02-textures.html")
        );
    }
}

fn the_language_switch_keeps_the_place(book: &Book) {
    let tab = book.open("en/ch02-textures.html#cube-maps");
    tab.wait("document.getElementById('language').hash === '#cube-maps'");
    tab.navigate(|| drop(tab.eval("document.getElementById('language').click()")));
    assert_eq!(tab.eval("location.pathname + location.hash"), "/zh/ch02-textures.html#cube-maps");
}

/// The chapters have tests of their own.
fn every_other_page_loads_and_fits_a_phone(book: &Book) {
    let tab = book.new_reader();
    read_on_a_phone(&tab, "index.html", |_| ());
    let files = fs::read_dir(xtask::root().join("book/en")).unwrap();
    let files = files.map(|file| file.unwrap().file_name().display().to_string());
    let mut pages: Vec<_> =
        files.filter_map(|file| Some(file.strip_suffix(".md")?.to_owned())).collect();
    let chapters = xtask::catalog::chapters().unwrap();
    pages.retain(|page| page != "SUMMARY" && chapters.iter().all(|chapter| chapter.name != *page));
    assert!(pages.iter().any(|page| page == "introduction"), "{pages:?}");
    for page in pages {
        for edition in ["en", "zh"] {
            read_on_a_phone(&tab, &format!("{edition}/{page}.html"), |_| ());
        }
    }
}

fn an_error_and_a_request_elsewhere_are_noticed(book: &Book) {
    let tab = book.open("index.html");
    assert_eq!(tab.faults(), [""; 0]);
    tab.eval(
        "new Promise((done) => setTimeout(() => { setTimeout(done); throw new Error('oops'); }))",
    );
    // The same server under another name, which the browser is told not to resolve.
    tab.eval("fetch(`http://localhost:${location.port}/`).catch(() => {})");
    wait_for("the failed request", || {
        tab.faults().into_iter().find(|fault| fault.contains("ERR_"))
    });
    let faults = tab.faults();
    assert!(faults.iter().any(|fault| fault.contains("oops")), "{faults:?}");
    assert!(faults.iter().any(|fault| fault.starts_with("http://localhost:")), "{faults:?}");
    tab.forgive();
}

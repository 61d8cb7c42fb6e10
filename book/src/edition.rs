//! One language of the book, rendered by mdbook.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use manuscript::{Code, Page, Problems};
use mdbook_core::config::HtmlConfig;
use mdbook_driver::MDBook;
use mdbook_driver::book::{Chapter, SectionNumber};
use messages::Lang;

use crate::{Studio, expand, files, search};

pub struct Edition {
    pub lang: Lang,
    /// In the order of `SUMMARY.md`.
    pub contents: Vec<Entry>,
    mdbook: MDBook,
}

/// A line of `SUMMARY.md`.
pub struct Entry {
    pub name: String,
    pub title: String,
}

impl Edition {
    /// Reads the table of contents. mdbook will render into `stage`, which it empties each time.
    pub fn load(root: &Path, lang: Lang, stage: &Path) -> Result<Self> {
        let mut config: mdbook_driver::config::Config = include_str!("../mdbook.toml").parse()?;
        config.book.title =
            Some(lang.pick(["Learn OpenGL with Rust", "用 Rust 学 OpenGL"]).to_owned());
        config.book.language = Some(lang.code().to_owned());
        config.book.src = lang.code().into();
        config.build.build_dir = stage.to_owned();
        config.set("output.html.code.hidelines.glsl", Code::HIDDEN_GLSL)?;
        // The renderer would only log a mistake in this table, and then ignore all of it.
        config.get::<HtmlConfig>("output.html")?;
        let mdbook = MDBook::load_with_config(root.join("book"), config)?;
        let entry =
            |chapter: &Chapter| Entry { name: page_name(chapter), title: chapter.name.clone() };
        let contents = mdbook.book.chapters().map(entry).collect();
        Ok(Self { lang, contents, mdbook })
    }

    /// The pages whose names start with one of `prefixes`, or all of them if there is none.
    pub fn select(&self, prefixes: &[String]) -> Result<Vec<String>> {
        let names: Vec<&str> = self.contents.iter().map(|entry| entry.name.as_str()).collect();
        for prefix in prefixes {
            let found = names.iter().any(|name| name.starts_with(prefix));
            ensure!(found, messages::unknown(["page", "页面"], prefix, &names));
        }
        let wanted = |name: &&str| {
            prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix))
        };
        Ok(names.into_iter().filter(wanted).map(str::to_owned).collect())
    }

    /// Writes the `wanted` pages and the search index into `out`. mdbook sees the other pages as
    /// empty, so the time taken does not grow with them.
    pub fn build(
        &mut self,
        wanted: &[String],
        studio: &Studio,
        out: &Path,
        problems: &mut Problems,
    ) -> Result<()> {
        let code = self.lang.code();
        let stage = self.stage().to_owned();
        let entries_of = |name: &str| stage.with_file_name(format!("search/{code}-{name}"));
        let mut expanded = HashMap::new();
        for name in wanted {
            let page = Page::read(&studio.root, &format!("book/{code}/{name}.md"))?;
            manuscript::check::form(&page, problems);
            let markdown = expand(&page, self.lang, studio, problems);
            files::write(&entries_of(name), search::entries(name, &markdown))?;
            expanded.insert(name.clone(), markdown);
        }

        self.mdbook.book.for_each_chapter_mut(|chapter| {
            let name = page_name(chapter);
            chapter.content = expanded.remove(&name).unwrap_or_default();
            // mdbook would count from 1, and count the appendices too.
            chapter.number =
                manuscript::chapter_number(&name).map(|number| SectionNumber::new([number]));
            // The template links to this path in the other edition.
            chapter.path = Some(PathBuf::from(format!("{name}.html")));
        });
        self.mdbook.build()?;

        for name in wanted {
            let file = format!("{name}.html");
            files::copy(&stage.join(&file), &out.join(&file))?;
            if *name == self.contents[0].name {
                files::copy(&stage.join(&file), &out.join("index.html"))?;
            }
        }
        let built = self
            .contents
            .iter()
            .filter_map(|entry| fs::read_to_string(entries_of(&entry.name)).ok());
        let index = format!("window.searchIndex = [\n{}];\n", built.collect::<String>());
        files::write(&out.join("search-index.js"), index)
    }

    pub fn stage(&self) -> &Path {
        &self.mdbook.config.build.build_dir
    }
}

fn page_name(chapter: &Chapter) -> String {
    let stem = chapter.source_path.as_deref().and_then(Path::file_stem);
    stem.unwrap_or_default().to_string_lossy().into_owned()
}

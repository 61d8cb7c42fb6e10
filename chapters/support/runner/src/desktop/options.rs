//! The command line of a chapter.

use std::path::{self, PathBuf};

use anyhow::{Error, Result, anyhow, bail, ensure};
use lexopt::{Arg, ValueExt};
use messages::{Lang, tr};

use crate::adapter::Api;
use crate::shot::Shot;

pub(super) struct Options {
    pub demo: Option<String>,
    pub shot: Shot,
    /// Where `--shot` saves.
    pub output: Option<PathBuf>,
    pub frames: Option<u32>,
    pub api: Api,
    pub uses: Vec<(String, PathBuf)>,
    pub checks: bool,
    pub watch: bool,
    pub help: bool,

    // The rest is how `cargo xtask check` asks for a grade, and is not in the help.
    /// Where the picture of a miss goes.
    pub grade: Option<PathBuf>,
    /// How the answer differs from the attempt: by its demo, or by a file.
    pub answer_demo: Option<String>,
    pub answer_uses: Vec<(String, PathBuf)>,
    pub cases: Vec<String>,
    /// How the tests ask for a count of leaked objects after this many reloads.
    pub reloads: Option<u32>,
    /// How the site asks for the names of the files that a demo reads.
    pub list_files: bool,
    /// The file in which `--watch` offers the window a new build.
    pub offer: Option<PathBuf>,
}

impl Options {
    pub fn parse() -> Result<Self> {
        let mut options = Self {
            demo: None,
            shot: Shot::default(),
            output: None,
            frames: None,
            api: Api::Gl,
            uses: Vec::new(),
            checks: true,
            watch: false,
            help: false,
            grade: None,
            answer_demo: None,
            answer_uses: Vec::new(),
            cases: Vec::new(),
            reloads: None,
            list_files: false,
            offer: None,
        };
        Lang::choose_from_arguments().map_err(Error::msg)?;
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Value(demo) if options.demo.is_none() => options.demo = Some(demo.string()?),
                Arg::Short('h') => options.help = true,
                Arg::Long(name) => options.read_option(&format!("--{name}"), &mut parser)?,
                _ => bail!(argument.unexpected()),
            }
        }
        Ok(options)
    }

    fn read_option(&mut self, option: &str, parser: &mut lexopt::Parser) -> Result<()> {
        let mut text = || -> Result<String> { Ok(parser.value()?.string()?) };
        match option {
            "--shot" => self.output = Some(parse_output(parser.value()?.into())?),
            "--frames" => self.frames = Some(parse_frames(&text()?)?),
            "--api" => {
                let apis = [("gl", Api::Gl), ("gles", Api::Gles)];
                let api = messages::find(["API", "API"], &text()?, &apis, |api| api.0);
                self.api = api.map_err(Error::msg)?.1;
            }
            "--use" => self.uses.push(parse_use(&text()?)?),
            "--lang" => drop(text()?),
            "--no-checks" => self.checks = false,
            "--watch" => self.watch = true,
            "--help" => self.help = true,
            "--grade" => self.grade = Some(parser.value()?.into()),
            "--answer-demo" => self.answer_demo = Some(text()?),
            "--answer-use" => self.answer_uses.push(parse_use(&text()?)?),
            "--reloads" => self.reloads = Some(text()?.parse()?),
            "--list-files" => self.list_files = true,
            "--offer" => self.offer = Some(parser.value()?.into()),
            "--case" => self.cases.push(text()?),
            _ if Shot::OPTIONS.contains(&option) => self.shot.set(option, &text()?)?,
            _ => bail!(messages::unknown(
                ["option", "选项"],
                option,
                &messages::run_options::names()
            )),
        }
        Ok(())
    }
}

/// Insisting on the extension means that a slip cannot overwrite a shader with a picture.
fn parse_output(path: PathBuf) -> Result<PathBuf> {
    let shown = path.display();
    ensure!(
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")),
        tr!(
            "--shot saves a PNG, so its name must end in .png, unlike `{shown}`",
            "--shot 保存的是 PNG，文件名必须以 .png 结尾，不能是 `{shown}`"
        )
    );
    Ok(path::absolute(path)?)
}

fn parse_frames(text: &str) -> Result<u32> {
    text.parse().ok().filter(|&frames| frames > 0).ok_or_else(|| {
        anyhow!(tr!(
            "--frames takes a whole number from 1, not `{text}`",
            "--frames 的值必须是正整数，不能是 `{text}`"
        ))
    })
}

fn parse_use(text: &str) -> Result<(String, PathBuf)> {
    match text.split_once('=') {
        Some((name, path)) if !path.is_empty() => Ok((name.to_owned(), path::absolute(path)?)),
        _ => bail!(tr!(
            "--use takes NAME=PATH, not `{text}`",
            "--use 的格式是 `名称=路径`，不能是 `{text}`"
        )),
    }
}

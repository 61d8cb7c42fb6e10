//! `cargo xtask run`

use std::path::PathBuf;
use std::process;

use anyhow::{Result, bail};
use messages::{Lang, tr};
use xtask::catalog::{self, Chapter, name_of};
use xtask::exercise::{Exercise, Version};
use xtask::{cargo, grading, inputs, needs, relative, root};

use super::Command;
use crate::watch::{self, Program};

pub const COMMAND: Command = Command {
    name: "run",
    usage: "CHAPTER [DEMO] | EXERCISE [--answer] | SKETCH  [options]",
    help: [
        "Open a chapter's demo, your attempt at an exercise, or a sketch

CHAPTER may be a unique part of the name: ch07-ubo, ch07 or ubo.
--answer opens an exercise's answer. Without a display, one frame is saved under target/shots/.",
        "打开某一章的演示、你做的练习或草稿

CHAPTER 可以只写一部分，不与别的章混淆即可，如 ch07-ubo、ch07 或 ubo。
--answer 打开练习的参考答案。没有显示器时，会把一帧画面保存到 target/shots/。",
    ],
    run,
};

enum Subject<'a> {
    Chapter(&'a Chapter),
    Exercise(&'a Exercise, Version),
    Sketch(PathBuf),
}

fn run(words: &[String]) -> Result<bool> {
    let chapters = catalog::chapters()?;
    let Some((name, options)) = words.split_first().filter(|(name, _)| !name.starts_with('-'))
    else {
        let names: Vec<_> = chapters.iter().map(|chapter| chapter.name.as_str()).collect();
        let names = names.join(", ");
        bail!(tr!(
            "name what to run first. The chapters: {names}",
            "请先指定要运行的内容。可选的章：{names}"
        ));
    };
    let mut options = options.to_vec();
    let mut take = |flag: &str| options.extract_if(.., |word| word == flag).count() > 0;
    let watch = take("--watch");
    let mut subject = find(&chapters, name)?;
    match &mut subject {
        Subject::Exercise(exercise, version) => {
            if take("--answer") {
                *version = Version::Answer;
            }
            options.splice(..0, first_case_knobs(exercise));
        }
        // A misspelt demo should not cost a build.
        Subject::Chapter(chapter) => {
            if let Some(demo) = options.first().filter(|word| !word.starts_with('-')) {
                messages::find(["demo", "演示"], demo, &chapter.demos, |demo| demo)
                    .map_err(anyhow::Error::msg)?;
            }
        }
        Subject::Sketch(_) => {}
    }
    options.extend(["--lang", Lang::current().code()].map(String::from));

    needs::ensure(&[needs::CHAPTERS])?;
    if watch {
        return watch::keep_open(&subject, &options);
    }
    let status = subject.start(&options)?.wait()?;
    if status.code().is_none() {
        bail!(tr!("{name} was ended by {status}", "{name} 被信号终止（{status}）"));
    }
    Ok(status.success())
}

fn find<'a>(chapters: &'a [Chapter], name: &str) -> Result<Subject<'a>> {
    if let Some(exercise) = catalog::exercises(chapters).find(|exercise| exercise.name == name) {
        return Ok(Subject::Exercise(exercise, Version::Attempt));
    }
    let sketches = catalog::folders_in(&root().join("sketches"));
    if let Some(folder) = sketches.iter().find(|folder| name_of(folder) == name) {
        return Ok(Subject::Sketch(folder.clone()));
    }
    let sketches: Vec<_> = sketches.iter().map(|folder| name_of(folder)).collect();
    catalog::find_chapter(chapters, name, &sketches).map(Subject::Chapter)
}

/// The knobs of the book's target picture, so that the window opens on the same scene.
fn first_case_knobs(exercise: &Exercise) -> Vec<String> {
    let options = exercise.target_options();
    options.chunks(2).filter(|pair| pair[0] == "--set").flatten().cloned().collect()
}

impl Subject<'_> {
    /// Cargo takes as long to find nothing to do as a program takes to start. So a program that
    /// looks up to date starts meanwhile, and is replaced if Cargo disagrees.
    fn start(&self, options: &[String]) -> Result<process::Child> {
        let last_built = match self {
            Self::Chapter(chapter) => Some(chapter.name.clone()),
            Self::Sketch(folder) => Some(name_of(folder)),
            Self::Exercise(..) => None,
        };
        // Windows cannot overwrite a running program.
        let last_built = last_built.filter(|_| !cfg!(windows));
        let last_built = last_built.map(|name| cargo::target_folder().join("debug").join(name));
        let Some(before) = last_built.and_then(inputs::stamped).filter(inputs::are_older) else {
            return Ok(self.build()?.args(options).spawn()?);
        };
        let mut early = process::Command::new(&before.0).args(options).spawn()?;
        let built = self.build();
        let after =
            built.as_ref().ok().and_then(|built| inputs::stamped(built.get_program().into()));
        if after == Some(before) {
            return Ok(early);
        }
        early.kill().and_then(|()| early.wait())?;
        Ok(built?.args(options).spawn()?)
    }
}

impl Program for Subject<'_> {
    fn build(&self) -> Result<process::Command> {
        Ok(match self {
            Self::Chapter(chapter) => process::Command::new(cargo::build(&chapter.name)?),
            Self::Exercise(exercise, version) => {
                grading::command(&grading::build(exercise, *version)?, exercise, *version)
            }
            Self::Sketch(folder) => {
                process::Command::new(cargo::build_sketch(&name_of(folder), folder)?)
            }
        })
    }

    fn sources(&self) -> PathBuf {
        let of_chapter = |name: &str| root().join("chapters").join(name).join("src");
        match self {
            Self::Chapter(chapter) => of_chapter(&chapter.name),
            Self::Exercise(exercise, _) if exercise.shader.is_some() => {
                of_chapter(&exercise.chapter)
            }
            Self::Exercise(exercise, _) => exercise.folder.clone(),
            Self::Sketch(folder) => folder.join("src"),
        }
    }

    fn exercise_folder(&self) -> Option<PathBuf> {
        match self {
            Self::Exercise(exercise, _) => Some(exercise.folder.clone()),
            Self::Chapter(_) | Self::Sketch(_) => None,
        }
    }

    fn cargo_target(&self) -> Option<Vec<String>> {
        let words: &[&str] = match self {
            Self::Chapter(Chapter { name, .. })
            | Self::Exercise(Exercise { chapter: name, shader: Some(_), .. }, _) => {
                &["--package", name, "--bin", name]
            }
            Self::Exercise(Exercise { chapter, name, .. }, Version::Attempt) => {
                &["--package", chapter, "--features", "exercise", "--example", name]
            }
            // A test build, which no reader edits.
            Self::Exercise(..) => return None,
            Self::Sketch(folder) => &[
                "--manifest-path",
                &relative(&folder.join("Cargo.toml")),
                "--bin",
                &name_of(folder),
            ],
        };
        Some(words.iter().map(|&word| word.to_owned()).collect())
    }
}

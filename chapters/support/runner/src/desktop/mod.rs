//! The hosts of a desktop program: a window, or no window at all.

mod builds;
mod compiler_memory;
mod context;
mod context_state;
mod controls;
#[cfg(target_os = "linux")]
mod egl;
mod help;
mod leaks;
mod offscreen;
mod options;
mod saves;
mod screen;
mod stage;
#[cfg(target_os = "linux")]
mod wayland;
mod window;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use image::{ImageFormat, RgbaImage};
use messages::tr;

use crate::demo::Entry;
use crate::files::{Place, checkout};
use crate::player::Player;
use crate::{App, Files, grade};
pub use builds::{SharedSession, run_in_session};
use context::Headless;
pub use offscreen::Offscreen;
use options::Options;

pub(crate) fn run(app: &App) -> ExitCode {
    messages::exit_code(Options::parse().and_then(|options| dispatch(app, &options)))
}

/// `Ok(false)` is a failure that has been explained already.
fn dispatch(app: &App, options: &Options) -> Result<bool> {
    if options.help {
        print!("{}", help::usage(app));
        return Ok(true);
    }
    if options.watch {
        return hand_to_xtask(app);
    }
    let entry = match &options.demo {
        Some(name) => app.find(name)?,
        None => *app.demos.first().context("this program has no demo")?,
    };
    if let Some(path) = &options.grade {
        return run_grading(app, entry, options, path);
    }
    if let Some(reloads) = options.reloads {
        let _context = Headless::new(options.api, options.checks)?;
        println!("{} leaked", leaks::count(start(app, entry, options)?, reloads)?);
        return Ok(true);
    }
    if options.list_files {
        let _context = Headless::new(options.api, options.checks)?;
        for name in start(app, entry, options)?.files.asked() {
            println!("{name}");
        }
        return Ok(true);
    }
    if let Some(path) = &options.output {
        take_shot(app, entry, options, path)?;
    } else if messages::run_options::has_display() {
        let succeeded = window::run(app, entry, options)?;
        if options.frames.is_none() {
            return Ok(succeeded);
        }
    } else {
        let root = if checkout().exists() { checkout().to_owned() } else { env::current_dir()? };
        let path = root.join(format!("target/shots/{}-{}.png", app.name, entry.name));
        take_shot(app, entry, options, &path)?;
        let path = path.display();
        println!(
            "{}",
            tr!(
                "There is no display, so one frame was saved instead:\n{path}",
                "没有可用的显示器，已将一帧画面保存到：\n{path}"
            )
        );
    }
    Ok(gl_check::error_count() == 0)
}

fn take_shot(app: &App, entry: Entry, options: &Options, path: &Path) -> Result<()> {
    let _context = Headless::new(options.api, options.checks)?;
    let mut player = start(app, entry, options)?;
    save(&player.photograph(&options.shot, options.frames.unwrap_or(1))?, path)
}

fn run_grading(app: &App, entry: Entry, options: &Options, path: &Path) -> Result<bool> {
    let _context = Headless::new(options.api, options.checks)?;
    let attempt = (entry, files(app, &options.uses));
    let answer_entry = options.answer_demo.as_ref().map_or(Ok(entry), |name| app.find(name))?;
    let answer = (answer_entry, files(app, options.uses.iter().chain(&options.answer_uses)));
    if let Some(miss) = grade::grade(attempt, answer, &options.cases)? {
        save(&miss.picture, path)?;
        let (report, path) = (miss.report, path.display());
        println!(
            "{}",
            tr!(
                "{report}\nYours, the expected picture and their difference: {path}",
                "{report}\n你的画面、目标画面和两者之差：{path}"
            )
        );
        return Ok(false);
    }
    ensure!(
        gl_check::error_count() == 0,
        tr!(
            "the picture is right on this driver, but only by luck: see the finding above",
            "画面在这个驱动上碰巧是对的，但程序仍有错误，见上面的报告"
        )
    );
    print!("{}", messages::run_options::SOLVED);
    Ok(true)
}

/// Starts the demo that the command line names, and refuses a `--use` that it would ignore.
fn start(app: &App, entry: Entry, options: &Options) -> Result<Player> {
    let player = Player::start(entry, files(app, &options.uses))?;
    let asked = player.files.asked();
    for (name, _) in &options.uses {
        let demo = entry.name;
        messages::find(["file", "文件"], name, &asked, |name| name)
            .map_err(anyhow::Error::msg)
            .with_context(|| tr!("--use, in the demo `{demo}`", "--use（演示 `{demo}`）"))?;
    }
    Ok(player)
}

fn files<'a>(app: &App, uses: impl IntoIterator<Item = &'a (String, PathBuf)>) -> Files {
    let mut files = Files::new(&app.folders);
    for (name, path) in uses {
        files.place(name, Place::Disk(path.clone()));
    }
    files
}

fn save(picture: &RgbaImage, path: &Path) -> Result<()> {
    let write = || -> Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        Ok(picture.save_with_format(path, ImageFormat::Png)?)
    };
    let path = path.display();
    write().with_context(|| tr!("cannot write {path}", "无法写入 {path}"))
}

/// A program cannot rebuild itself, so `--watch` is `cargo xtask run`'s job.
fn hand_to_xtask(app: &App) -> Result<bool> {
    let manifest = checkout().join("Cargo.toml");
    if !manifest.exists() {
        bail!(tr!(
            "--watch rebuilds from the source, so it needs a checkout of the book",
            "--watch 要从源码重新构建，因此需要本书的代码仓库"
        ));
    }
    let mut cargo = Command::new("cargo");
    cargo.args(["run", "--quiet", "--package", "xtask", "--manifest-path"]).arg(manifest);
    cargo.args(["--", "run", app.name]).args(env::args_os().skip(1));
    Ok(cargo.status().context("cargo")?.success())
}

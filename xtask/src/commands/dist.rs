//! `cargo xtask dist`

use std::env::consts::{ARCH, OS};
use std::{fs, process};

use anyhow::{Context, Result, ensure};
use messages::tr;
use xtask::{cargo, catalog, copy_folder, root};

use super::{Command, book};

pub const COMMAND: Command = Command {
    name: "dist",
    usage: "",
    help: [
        "Pack the site and the chapters' programs into an archive in target/dist/",
        "把网站和各章的程序打包到 target/dist/",
    ],
    run,
};

fn run(words: &[String]) -> Result<bool> {
    super::only_flags(words, [])?;
    if !(book::COMMAND.run)(&[])? {
        return Ok(false);
    }
    // Release builds have their shaders and images inside them.
    let mut build = cargo::command("build");
    build.args(["--release", "--package", "ch[0-9]*"]).stderr(process::Stdio::inherit());
    let (built, programs) = cargo::programs(&mut build)?;
    ensure!(built, tr!("a chapter does not compile", "有一章编译失败"));

    let name = format!("learn-opengl-with-rust-{ARCH}-{OS}");
    let dist = root().join("target/dist");
    let folder = dist.join(&name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("bin"))?;
    for program in programs.values() {
        fs::copy(program, folder.join("bin").join(catalog::name_of(program)))?;
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root().join(licence), folder.join(licence))?;
    }
    copy_folder(&root().join("target/book"), &folder.join("book"))?;

    let archive = format!("{name}.tar.gz");
    let status =
        process::Command::new("tar").current_dir(&dist).args(["-czf", &archive, &name]).status();
    ensure!(status.context("tar")?.success(), "tar failed");
    fs::remove_dir_all(folder)?;
    println!("{}", dist.join(archive).display());
    Ok(true)
}

//! The rustc command that Cargo runs for a program, learnt so that it can be run without Cargo.
//!
//! xtask poses as Cargo's rustc wrapper for one build, and prints the command instead of running it.

use std::collections::BTreeSet;
use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use jzon::JsonValue;
use xtask::cargo;
use xtask::inputs::prerequisites;

const WRAPPER_VARIABLE: &str = "XTASK_IS_RUSTC_WRAPPER";
/// Tells the program's own command from Cargo's other uses of rustc.
const MARK: &str = "--cfg=xtask_recipe";

pub struct Recipe {
    /// The compiler, then its arguments.
    words: Vec<String>,
    variables: Vec<(String, String)>,
    folder: PathBuf,
}

pub fn is_rustc_wrapper() -> bool {
    env::var_os(WRAPPER_VARIABLE).is_some()
}

pub fn wrap_rustc() -> Result<bool> {
    let words: Vec<String> = env::args().skip(1).collect();
    if !words.iter().any(|word| word == MARK) {
        return Ok(Command::new(&words[0]).args(&words[1..]).status()?.success());
    }
    let variables = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    let variables = JsonValue::Object(variables.collect());
    let folder = env::current_dir()?.display().to_string();
    println!("{}", jzon::object! { words: words, variables: variables, folder: folder });
    // Cargo must not take the program for built.
    Ok(false)
}

impl Recipe {
    /// Asks Cargo about the program that the options in `target` select.
    pub fn learn(target: &[String]) -> Result<Self> {
        let mut cargo = cargo::command("rustc");
        cargo.args(target).args(["--", MARK]).stdin(Stdio::null());
        cargo.env("RUSTC_WRAPPER", env::current_exe()?).env(WRAPPER_VARIABLE, "1");
        // A new wrapper would otherwise empty that cache, and slow the next command down.
        let output = cargo.env("CARGO_CACHE_RUSTC_INFO", "0").output()?;
        let recipe = jzon::parse(str::from_utf8(&output.stdout)?)?;
        // That variable names a job server, which has ended with Cargo.
        let variables =
            recipe["variables"].entries().filter(|(name, _)| *name != "CARGO_MAKEFLAGS");
        Ok(Self {
            words: recipe["words"].members().map(JsonValue::to_string).collect(),
            variables: variables.map(|(name, value)| (name.into(), value.to_string())).collect(),
            folder: recipe["folder"].to_string().into(),
        })
    }

    /// The source files of the libraries that the program uses directly.
    pub fn library_sources(&self) -> Result<BTreeSet<PathBuf>> {
        let mut sources = BTreeSet::new();
        for pair in self.words.windows(2).filter(|pair| pair[0] == "--extern") {
            let library = Path::new(pair[1].split_once('=').context("a library's path")?.1);
            let stem = library.file_stem().unwrap_or_default().to_string_lossy();
            let rules = library.with_file_name(format!("{}.d", stem.replacen("lib", "", 1)));
            sources.extend(prerequisites(&rules)?.iter().map(|path| self.folder.join(path)));
        }
        Ok(sources)
    }

    /// Compiles `copy` of the folder `sources` into the shared library `output`. Messages and
    /// backtraces name the originals.
    pub fn library_command(&self, sources: &Path, copy: &Path, output: &Path) -> Command {
        let mut rustc = Command::new(&self.words[0]);
        rustc.current_dir(&self.folder).envs(self.variables.iter().cloned());
        for (before, word) in self.words.iter().zip(&self.words[1..]) {
            match (before.as_str(), word.split('=').next().unwrap_or_default()) {
                ("--crate-type", _) => rustc.arg("cdylib"),
                ("--out-dir", _) => rustc.arg(output.with_file_name("objects")),
                (_, "--emit") => rustc.arg(format!("--emit=link={}", output.display())),
                (_, "--error-format" | "--json") => continue,
                _ if word == MARK => continue,
                _ if self.folder.join(word) == sources.join("main.rs") => {
                    let original = Path::new(word).parent().unwrap_or(sources).display();
                    rustc.arg(format!("--remap-path-prefix={}={original}", copy.display()));
                    rustc.arg(copy.join("main.rs"))
                }
                _ => rustc.arg(word),
            };
        }
        // Merging strings and hashing the output take a tenth of the link.
        rustc.arg("-Clink-arg=-Wl,-O0,--build-id=none");
        rustc.args(io::stderr().is_terminal().then_some("--color=always"));
        rustc
    }
}

//! `cargo xtask`: the reader's commands.

mod commands;
mod watch;

use std::env;
use std::process::ExitCode;

use anyhow::{Error, Result, anyhow};
use messages::{Lang, tr};

use commands::COMMANDS;

fn main() -> ExitCode {
    messages::exit_code(if watch::is_rustc_wrapper() { watch::wrap_rustc() } else { dispatch() })
}

fn dispatch() -> Result<bool> {
    Lang::choose_from_arguments().map_err(Error::msg)?;
    let words = arguments()?;
    let is_help = |word: &String| word == "--help" || word == "-h";
    let Some((name, rest)) =
        words.split_first().filter(|(name, _)| !is_help(name) && *name != "help")
    else {
        println!(
            "{}",
            tr!(
                "Usage: cargo xtask COMMAND [--lang en|zh]\n",
                "用法：cargo xtask 命令 [--lang en|zh]\n"
            )
        );
        for command in COMMANDS {
            let summary = Lang::current().pick(command.help).lines().next().unwrap_or_default();
            println!("  {:<8}{summary}", command.name);
        }
        println!("{}", tr!("\nEvery command has --help.", "\n每个命令都有 --help。"));
        return Ok(true);
    };
    let command = messages::find(["command", "命令"], name, COMMANDS, |command| command.name);
    let command = command.map_err(Error::msg)?;
    if rest.iter().any(is_help) {
        let (usage, help) = (command.usage, Lang::current().pick(command.help));
        println!("cargo xtask {name} {usage}\n\n{help}");
        if name == "run" {
            print!("\n{}", messages::run_options::help());
        }
        return Ok(true);
    }
    (command.run)(rest)
}

/// The command line without `--lang`, which has been obeyed.
fn arguments() -> Result<Vec<String>> {
    let mut kept = Vec::new();
    let mut words = env::args_os().skip(1);
    while let Some(word) = words.next() {
        let word =
            word.into_string().map_err(|word| anyhow!("{} is not Unicode", word.display()))?;
        if word == "--lang" {
            words.next().ok_or_else(|| anyhow!("--lang en|zh"))?;
        } else if !word.starts_with("--lang=") {
            kept.push(word);
        }
    }
    Ok(kept)
}

//! The table of commands.

mod bench;
mod book;
mod check;
mod dist;
mod list;
mod new;
mod run;
mod setup;
mod test;

use anyhow::{Error, Result, ensure};
use messages::{Text, tr};

pub struct Command {
    pub name: &'static str,
    pub usage: &'static str,
    /// Its first line is the summary.
    pub help: Text,
    /// Takes the words after the name. `Ok(false)` is a failure that has been explained already.
    pub run: fn(&[String]) -> Result<bool>,
}

pub const COMMANDS: &[Command] = &[
    list::COMMAND,
    run::COMMAND,
    check::COMMAND,
    new::COMMAND,
    book::COMMAND,
    test::COMMAND,
    setup::COMMAND,
    bench::COMMAND,
    dist::COMMAND,
];

/// Which of `flags` are among `words`, and the other words. Any other option is an error.
fn split_flags<'a, const N: usize>(
    words: &'a [String],
    flags: [&str; N],
) -> Result<([bool; N], Vec<&'a str>)> {
    let (options, rest): (Vec<_>, _) =
        words.iter().map(String::as_str).partition(|word| word.starts_with('-'));
    let known = [&flags[..], &["--lang", "--help"]].concat();
    for option in &options {
        messages::find(["option", "选项"], option, &known, |flag| flag).map_err(Error::msg)?;
    }
    Ok((flags.map(|flag| options.contains(&flag)), rest))
}

/// As [`split_flags`], for a command that takes nothing else.
fn only_flags<const N: usize>(words: &[String], flags: [&str; N]) -> Result<[bool; N]> {
    let (given, rest) = split_flags(words, flags)?;
    let rest = rest.join(" ");
    ensure!(rest.is_empty(), tr!("this command does not take `{rest}`", "这个命令不接受 `{rest}`"));
    Ok(given)
}

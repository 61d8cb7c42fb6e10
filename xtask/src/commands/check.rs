//! `cargo xtask check`

use anyhow::Result;
use messages::{Lang, tr};
use xtask::catalog::{self, Chapter};
use xtask::exercise::{Exercise, Version};
use xtask::grading::{self, Grade};
use xtask::{needs, relative};

use super::Command;
use crate::watch::Watcher;

pub const COMMAND: Command = Command {
    name: "check",
    usage: "[EXERCISE | CHAPTER]... [--hint] [--watch]",
    help: [
        "Grade your attempts; with no name, show your progress through the book

Your picture is compared with the answer's, drawn on your own driver.
An attempt that runs for more than 10 seconds is stopped. The exit status is 0 only if all that you named are solved.

--hint   Show the hints of the first unsolved exercise
--watch  Grade again whenever a file is saved",
        "批改练习；不写名称则显示全书的进度

批改时，会用本机的驱动绘制参考答案，再与你的画面比较。
运行超过 10 秒的程序会被终止。只有所列练习全部通过，退出码才是 0。

--hint   显示第一道未通过的练习的提示
--watch  每次保存文件后重新批改",
    ],
    run,
};

fn run(words: &[String]) -> Result<bool> {
    let ([hint, watch], names) = super::split_flags(words, ["--hint", "--watch"])?;
    let chapters = catalog::chapters()?;
    let mut chosen = Vec::new();
    for name in &names {
        match catalog::exercises(&chapters).find(|exercise| exercise.name == *name) {
            Some(exercise) => chosen.push(exercise),
            None => chosen.extend(&catalog::find_chapter(&chapters, name, &[])?.exercises),
        }
    }
    needs::ensure(&[needs::CHAPTERS])?;
    let mut watcher = watch.then(|| {
        let near = chosen.iter().map(|exercise| exercise.folder.clone());
        let all = catalog::exercises(&chapters).map(|exercise| exercise.folder.clone());
        Watcher::new(near.collect(), all.collect())
    });
    loop {
        let unsolved =
            if names.is_empty() { show_progress(&chapters)? } else { grade_each(&chosen)? };
        if let Some(exercise) = unsolved {
            point_to(exercise, hint);
        }
        let Some(watcher) = &mut watcher else {
            return Ok(names.is_empty() || unsolved.is_none());
        };
        Watcher::announce();
        while watcher.wait_briefly(true).is_empty() {}
    }
}

/// Reports on each exercise, and returns the first that is unsolved.
fn grade_each<'a>(exercises: &[&'a Exercise]) -> Result<Option<&'a Exercise>> {
    let mut unsolved = None;
    for &exercise in exercises {
        let Grade { solved, report } = match grading::build(exercise, Version::Attempt) {
            Ok(program) => grading::grade(&program, exercise, Version::Attempt)?,
            Err(error) => Grade { solved: false, report: format!("{error:#}") },
        };
        println!("{}", verdict(exercise, solved));
        for line in report.lines() {
            println!("  {line}");
        }
        unsolved = unsolved.or((!solved).then_some(exercise));
    }
    Ok(unsolved)
}

/// Prints a line for each exercise of the book, and returns the first that is unsolved.
fn show_progress(chapters: &[Chapter]) -> Result<Option<&Exercise>> {
    let (mut unsolved, mut count) = (None, 0);
    for chapter in chapters {
        println!("{}", chapter.name);
        let programs = grading::build_chapter(chapter, Version::Attempt)?;
        for exercise in &chapter.exercises {
            let solved = match programs.get(&exercise.name) {
                Some(program) => grading::grade(program, exercise, Version::Attempt)?.solved,
                None => false,
            };
            println!("  {}", verdict(exercise, solved));
            count += usize::from(solved);
            unsolved = unsolved.or((!solved).then_some(exercise));
        }
    }
    let total = catalog::exercises(chapters).count();
    println!("{}", tr!("\n{count} of {total} solved.", "\n已通过 {count} 道，共 {total} 道。"));
    Ok(unsolved)
}

fn verdict(exercise: &Exercise, solved: bool) -> String {
    let name = &exercise.name;
    if solved {
        tr!("solved   {name}", "已通过  {name}")
    } else {
        tr!("not yet  {name}", "未通过  {name}")
    }
}

fn point_to(exercise: &Exercise, with_hints: bool) {
    let Exercise { name, chapter, .. } = exercise;
    let (file, lang) = (relative(&exercise.path(Version::Attempt)), Lang::current().code());
    println!(
        "{}",
        tr!(
            "\nNext: {name}, in book/{lang}/{chapter}.md\n  Edit {file}\n  See it with `cargo xtask run {name}`",
            "\n下一道：{name}，见 book/{lang}/{chapter}.md\n  编辑 {file}\n  用 `cargo xtask run {name}` 查看效果"
        )
    );
    if !with_hints {
        println!(
            "{}",
            tr!(
                "  Stuck? `cargo xtask check {name} --hint`",
                "  卡住了？试试 `cargo xtask check {name} --hint`"
            )
        );
        return;
    }
    for (number, hint) in (1..).zip(&exercise.hints) {
        let hint = Lang::current().pick(hint.each_ref());
        println!("{}", tr!("  Hint {number}: {hint}", "  提示 {number}：{hint}"));
    }
}

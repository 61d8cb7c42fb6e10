//! Compiles every Rust and GLSL block of the book, and runs the Rust ones.
//! `BOOK_PAGE=ch03` narrows that to the pages whose names start so.

use std::collections::HashSet;
use std::ffi::CString;
use std::io::{self, Write};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, panic, ptr, thread};

use anyhow::{Result, bail, ensure};
use manuscript::{Code, Fence, Page, Problems, Stage};
use messages::Lang;

type Block<'a> = (&'a Page, usize, &'a Code);

fn book() -> Result<Vec<Page>> {
    let prefix = env::var("BOOK_PAGE").unwrap_or_default();
    let mut pages = Vec::new();
    for lang in Lang::ALL {
        pages.extend(Page::read_edition(xtask::root(), lang.code())?);
    }
    pages.retain(|page| page.name().starts_with(&prefix));
    ensure!(!pages.is_empty(), "no page's name starts with {prefix}");
    Ok(pages)
}

/// Each block once, although both editions hold it.
fn distinct_blocks(pages: &[Page]) -> impl Iterator<Item = Block<'_>> {
    let blocks =
        pages.iter().flat_map(|page| page.blocks().map(move |(line, code)| (page, line, code)));
    let mut seen = HashSet::new();
    blocks.filter(move |&(_, _, code)| seen.insert((&code.info, &code.text)))
}

/// Returns a count of the blocks that ran.
fn check_rust(pages: &[Page]) -> Result<String> {
    let blocks: Vec<Block> =
        distinct_blocks(pages).filter(|(_, _, code)| code.fence() == Some(Fence::Rust)).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let mut failures = Vec::new();
        while let Some(&(page, line, code)) = blocks.get(next.fetch_add(1, Ordering::Relaxed)) {
            if let Err(fault) = run_with_skeptic(&code.source()) {
                eprintln!(
                    "^^^ {}:{line}, where line 1 of test.rs is line {}\n",
                    page.path,
                    line + 1
                );
                failures.push((page, line, fault));
            }
        }
        failures
    };
    let mut problems = Problems::default();
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        for (page, line, fault) in workers.into_iter().flat_map(|worker| worker.join().unwrap()) {
            problems.add(page, line, fault);
        }
    });
    problems.into_result()?;
    let with_gl = blocks.iter().filter(|(_, _, code)| code.uses_gl()).count();
    Ok(format!(
        "{} Rust blocks compiled and run, {with_gl} of them with a GL context",
        blocks.len()
    ))
}

/// This is the call that skeptic's generated tests make. Making it here needs no build script, so
/// a change to a page recompiles only the blocks that changed. Skeptic links the very builds of
/// the libraries that this test program was linked with, whatever else lies in `target/`.
fn run_with_skeptic(source: &str) -> Result<(), &'static str> {
    static PLACES: LazyLock<[String; 2]> = LazyLock::new(|| {
        // The panic after the compiler's own words would bury them under its command line.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !message_of(panic.payload()).starts_with("Command failed") {
                report(panic);
            }
        }));
        // Skeptic finds the profile's folder from a path shaped like a build script's OUT_DIR.
        // Cargo puts this program in such a folder, or in `deps/`, depending on its version.
        let program = env::current_exe().unwrap();
        let folder = program.parent().unwrap();
        let out_dir = match folder.ends_with("deps") {
            true => folder.with_file_name("build/tests/0/out"),
            false => folder.to_owned(),
        };
        let host = Command::new("rustc").arg("--print=host-tuple").output().unwrap().stdout;
        [out_dir.display().to_string(), String::from_utf8(host).unwrap().trim().to_owned()]
    });
    let [out_dir, host] = &*PLACES;
    let outcome = panic::catch_unwind(|| {
        skeptic::rt::run_test(env!("CARGO_MANIFEST_DIR"), out_dir, host, source)
    });
    let Err(panic) = outcome else { return Ok(()) };
    match message_of(&*panic) {
        // Another worker's child held the cached program open for a moment.
        message if message.contains("Text file busy") => run_with_skeptic(source),
        message if !message.starts_with("Command failed") => panic::resume_unwind(panic),
        message if message.contains("--crate-type") => Err("this block does not compile"),
        _ => Err("this block fails when it runs"),
    }
}

fn message_of(panic: &(dyn std::any::Any + Send)) -> &str {
    panic.downcast_ref::<String>().map_or("", String::as_str)
}

/// Returns a count of the blocks that the driver compiled or refused.
fn check_glsl(pages: &[Page]) -> Result<String> {
    let screen = runner::Offscreen::new(1, 1)?;
    screen.allow(&["compile-failed", "shader-encoding"]);
    let (mut problems, mut counts) = (Problems::default(), [0, 0]);
    for (page, line, code) in distinct_blocks(pages) {
        let Some(Fence::Glsl { stage, wrong }) = code.fence() else { continue };
        counts[usize::from(wrong)] += 1;
        match compile(stage, &code.source()) {
            Ok(()) if wrong => problems.add(page, line, "this block is marked wrong, but compiles"),
            Err(log) if !wrong => {
                problems.add(page, line, format!("this block does not compile:\n{log}"))
            }
            _ => {}
        }
    }
    problems.into_result()?;
    let [compiled, refused] = counts;
    Ok(format!("{compiled} GLSL blocks compiled, and {refused} marked wrong refused"))
}

fn compile(stage: Stage, source: &str) -> Result<()> {
    // Mesa's cache passes a source that it has compiled before, even for another stage.
    let source = CString::new(format!("{source}// {stage:?}\n"))?;
    let (mut compiled, mut log, mut length) = (0, [0_u8; 4096], 0);
    // SAFETY: the caller's context is current, and the pointers outlive the calls.
    unsafe {
        let shader = gl::CreateShader(match stage {
            Stage::Vertex => gl::VERTEX_SHADER,
            Stage::Fragment => gl::FRAGMENT_SHADER,
        });
        gl::ShaderSource(shader, 1, &source.as_ptr(), ptr::null());
        gl::CompileShader(shader);
        gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut compiled);
        gl::GetShaderInfoLog(shader, log.len() as i32, &mut length, log.as_mut_ptr().cast());
        gl::DeleteShader(shader);
    }
    if compiled == 0 {
        bail!("{}", String::from_utf8_lossy(&log[..length as usize]).trim_end());
    }
    Ok(())
}

/// Prints the count past the harness, which would hide it, or fails with the problems.
fn report(outcome: Result<String>) {
    let count = outcome.unwrap_or_else(|problems| panic!("\n{problems:#}"));
    io::stderr().write_all(format!("Checked: {count}\n").as_bytes()).unwrap();
}

#[test]
fn book_rust_blocks_run() {
    report(check_rust(&book().unwrap()));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "a context needs the main thread here")]
fn book_glsl_blocks_compile() {
    report(check_glsl(&book().unwrap()));
}

#[test]
fn a_block_can_use_the_library_of_every_chapter() {
    let chapters = xtask::catalog::chapters().unwrap();
    let libraries = chapters.iter().filter(|chapter| chapter.has_library);
    let uses = libraries.map(|chapter| format!("use {} as _;\n", chapter.name.replace('-', "_")));
    let page = page_with("rust", &(uses.collect::<String>() + "fn main() {}"));
    check_rust(&page).expect("tests/Cargo.toml lists each of them");
}

/// A page with one block, which opens on line 3.
fn page_with(fence: &str, code: &str) -> [Page; 1] {
    [Page::parse("book/en/sample.md", &format!("# Title\n\n```{fence}\n{code}\n```\n"))]
}

#[test]
fn a_rust_block_can_fail() {
    let outcome =
        |code: &str| check_rust(&page_with("rust", code)).map_err(|error| error.to_string());
    let with_gl = |call: &str| {
        format!(
            "# fn main() {{\nlet _screen = runner::Offscreen::new(4, 4).unwrap();\nunsafe {{ {call} }}\n# }}"
        )
    };
    assert_eq!(
        outcome(&with_gl("gl::Enable(gl::DEPTH_TEST)")).unwrap(),
        "1 Rust blocks compiled and run, 1 of them with a GL context"
    );
    for (code, fault) in [
        ("fn main() { let one: u8 = 1.0; }", "does not compile"),
        ("fn main() { assert_eq!(1 + 1, 3); }", "fails when it runs"),
        (&with_gl("gl::Enable(gl::TRIANGLES)"), "fails when it runs"),
    ] {
        assert_eq!(
            outcome(code),
            Err(format!("book/en/sample.md:3: this block {fault}")),
            "{code}"
        );
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "a context needs the main thread here")]
fn a_glsl_block_can_fail() {
    let right = "~#version 330 core\nvoid main() { gl_Position = vec4(1.0); }";
    let wrong = "~#version 330 core\nvoid main() { gl_Position = vec3(1.0); }";
    for (fence, code, expected) in [
        ("glsl,vert", right, "1 GLSL blocks compiled, and 0"),
        ("glsl,vert,wrong", wrong, "0 GLSL blocks compiled, and 1"),
        ("glsl,vert", wrong, "book/en/sample.md:3: this block does not compile"),
        ("glsl,frag", right, "book/en/sample.md:3: this block does not compile"),
        ("glsl,vert,wrong", right, "book/en/sample.md:3: this block is marked wrong"),
    ] {
        let said = check_glsl(&page_with(fence, code)).unwrap_or_else(|error| error.to_string());
        assert!(said.starts_with(expected), "{fence}: {said}");
    }
}

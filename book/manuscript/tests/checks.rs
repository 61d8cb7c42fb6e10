//! Each check passes a sound page, and names the page and line of a fault.

use manuscript::{Page, Problems, check};

const SOUND: &str = "\
# Title

See [below](#one), [the end](next.md#more) and [Khronos](https://www.khronos.org/): $x$, \\$5, **片段**。

## One {#one}

```rust
# fn main() {
assert_eq!(1 + 1, 2);
# }
```

> [!NOTE] A box
> {{#figure ch00/stages.svg | Stages}}

### Try {#ch00-try}

{{#exercise ch00-try}}

{{#end}}
";

/// What the checks say about an English page beside a Chinese one.
fn problems(english: &str, chinese: &str) -> String {
    let edition = |lang: &str, text: &str| {
        let next = Page::parse(&format!("{lang}/next.md"), "# Next\n## More {#more}");
        [Page::parse(&format!("{lang}/page.md"), text), next]
    };
    let editions = [edition("en", english), edition("zh", chinese)];
    let mut problems = Problems::default();
    for (own, other) in editions.iter().zip(editions.iter().rev()) {
        check::form(&own[0], &mut problems);
        check::links(&own[0], own, &mut problems);
        check::twin(&own[0], other, &mut problems);
    }
    said(problems)
}

fn said(problems: Problems) -> String {
    problems.into_result().err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn a_sound_page_passes() {
    assert_eq!(problems(SOUND, &SOUND.replace("Stages", "阶段").replace('\n', "\r\n")), "");
}

#[test]
fn faults_of_form_are_found() {
    for (sound, faulty, expected) in [
        ("```rust", "```rust,ignore", "7: no check covers this block"),
        ("```rust", "```rust,no_run", "7: no check covers this block"),
        ("```rust", "```", "7: no check covers this block"),
        ("```rust", "```glsl,frag", "7: a GLSL block is a whole shader"),
        ("assert_eq!", "// assert_eq!", "7: a Rust block needs an assertion"),
        ("fn main", "fn other", "7: a Rust block needs a fn main"),
        ("# }", "{{#listing a.rs}}", "10: a directive stands outside any fence"),
        ("> {{#figure", "> See {{#figure", "14: a directive stands alone"),
        ("Stages}}", "Stages}", "14: a directive ends with }}"),
        (" {#one}", "", "5: this heading needs an {#id}"),
        ("{#ch00-try}", "{#one}", "16: the id one is already taken"),
        ("{#ch00-try}", "{#try}", "18: this exercise's heading needs the id"),
        ("{{#end}}", "", "18: this exercise has no {{#end}}"),
        ("{{#exercise ch00-try}}", "", "20: this {{#end}} closes no exercise"),
        ("$x$", "$ x $", "3: this $ opens no formula"),
        ("**片段**。", "**片段：**后文", "3: this ** would be printed"),
        ("$x$", "Vec<f32>", "3: a browser would take this for a tag"),
        ("$x$", "--set", "3: this -- would be printed as a dash"),
        ("[below]", "![below]", "3: a picture comes from"),
        ("(#one)", "(#two)", "3: en/page.md has no heading #two"),
        ("next.md#more", "next.md#less", "3: en/next.md has no heading #less"),
        ("next.md#more", "last.md", "3: there is no page last.md"),
    ] {
        let page = SOUND.replace(sound, faulty);
        let found = problems(&page, &page);
        assert!(found.contains(&format!("en/page.md:{expected}")), "{faulty}: {found}");
    }
}

#[test]
fn editions_must_agree() {
    for (english, chinese, expected) in [
        (
            "## One {#one}",
            "",
            "en/page.md:5: the heading ## one is missing or different at zh/page.md:7",
        ),
        ("## One", "### One", "en/page.md:5: the heading ## one is missing"),
        ("1 + 1", "2 * 1", "en/page.md:7: this rust block is missing"),
        ("stages.svg", "other.svg", "en/page.md:14: {{#figure ch00/stages.svg}} is missing"),
        (
            "{{#end}}",
            "{{#end}}\n## 多余 {#extra}",
            "zh/page.md:21: the heading ## extra is missing",
        ),
    ] {
        let found = problems(SOUND, &SOUND.replace(english, chinese));
        assert!(found.contains(expected), "{chinese}: {found}");
    }

    let mut problems = Problems::default();
    check::twin(&Page::parse("en/page.md", SOUND), &[], &mut problems);
    assert_eq!(said(problems), "en/page.md:1: the other edition lacks this page");
}

#[test]
fn all_problems_are_reported_at_once() {
    let page = SOUND.replace("```rust", "```c").replace("(#one)", "(#two)").replace("{{#end}}", "");
    let found = problems(&page, &page);
    let places: Vec<&str> = found.lines().filter_map(|line| line.split(": ").next()).collect();
    assert_eq!(places[..3], ["en/page.md:3", "en/page.md:7", "en/page.md:18"]);
}

#[test]
fn a_chapter_needs_four_snippets_and_a_context() {
    let (plain, with_gl) = ("```rust\n```\n", "```rust\nrunner::Offscreen::new(1, 1)\n```\n");
    for (text, enough) in [
        (plain.repeat(3) + with_gl, true),
        (plain.repeat(2) + with_gl, false),
        (plain.repeat(4), false),
    ] {
        let mut problems = Problems::default();
        check::enough_snippets(&Page::parse("en/ch01-a.md", &text), &mut problems);
        assert_eq!(said(problems).is_empty(), enough, "{text}");
    }
}

//! Finds the pieces of a page.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};

use crate::{Code, Directive, Kind, Piece};

type Found = (Range<usize>, Kind);

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut found = markdown(text);
    let mut line_starts = Vec::new();
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        line_starts.push(start);
        found.extend(directive(line, start, &found));
        start += line.len();
    }
    found.sort_by_key(|(range, _)| range.start);
    let piece = |(range, kind): Found| {
        let line = line_starts.partition_point(|&start| start <= range.start);
        Piece { line, range, kind }
    };
    found.into_iter().map(piece).collect()
}

fn markdown(text: &str) -> Vec<Found> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_MATH;
    let mut events = Parser::new_ext(text, options).into_offset_iter();
    let mut found = Vec::new();
    while let Some((event, range)) = events.next() {
        let formula = |latex: &str, display| Kind::Formula { latex: latex.to_owned(), display };
        let kind = match event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                Kind::Heading { level: level as usize, id: id.map(|id| id.to_string()) }
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                let info = match kind {
                    CodeBlockKind::Fenced(info) => info.to_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                let mut text = String::new();
                while let Some((Event::Text(part), _)) = events.next() {
                    text.push_str(&part);
                }
                Kind::Code(Code { info, text })
            }
            Event::Start(Tag::BlockQuote(_)) => {
                found.extend(box_title(text, range.start).into_iter().flatten());
                continue;
            }
            Event::Start(Tag::Link { dest_url, .. }) => Kind::Link(dest_url.to_string()),
            Event::Start(Tag::Image { .. }) => {
                Kind::Slip("a picture comes from {{#figure}} or {{#shot}}")
            }
            Event::Html(tag) | Event::InlineHtml(tag) if !tag.ends_with("kbd>") => {
                Kind::Slip("a browser would take this for a tag and hide it: put it in backticks")
            }
            Event::Code(code) => Kind::InlineCode(code.to_string()),
            Event::InlineMath(latex) => formula(&latex, false),
            Event::DisplayMath(latex) => formula(&latex, true),
            Event::Text(words) => match slip(&words, &text[..range.start], &text[range.start..]) {
                Some(advice) => Kind::Slip(advice),
                None => continue,
            },
            _ => continue,
        };
        found.push((range, kind));
    }
    found
}

/// Notices markup that Markdown took for plain `words`, which stand between `before` and `rest`.
fn slip(words: &str, before: &str, rest: &str) -> Option<&'static str> {
    let line_so_far = before.rsplit('\n').next().unwrap_or_default();
    let opens_line = line_so_far.trim_matches(['>', ' ']).is_empty();
    if before.ends_with('\\') {
        None
    } else if words.contains('$') {
        Some(
            "this $ opens no formula: leave no space inside the dollars, and start no line of a \
             formula with +, - or > (a dollar sign is \\$)",
        )
    } else if words.starts_with('*') && rest.starts_with("**") {
        Some("this ** would be printed: keep punctuation outside the bold")
    } else if words.match_indices("{{#").any(|(at, _)| at > 0 || !opens_line) {
        Some("a directive stands alone on its line")
    } else if words.contains("--") && ![line_so_far, words].concat().contains("{{#") {
        Some("this -- would be printed as a dash: put it in backticks")
    } else {
        None
    }
}

/// Reads `> [!KIND] Title` at the `start` of a block quote.
fn box_title(text: &str, start: usize) -> Option<[Found; 2]> {
    let line = text[start..].lines().next()?;
    let marked = line.trim_start_matches(['>', ' ']);
    let (kind, _) = marked.strip_prefix("[!")?.split_once(']')?;
    let (mark, end) = (start + line.len() - marked.len(), start + line.trim_end().len());
    Some([
        (mark..mark + "[!]".len() + kind.len(), Kind::BoxMark(kind.to_owned())),
        (end..end, Kind::BoxTitleEnd),
    ])
}

/// Reads a directive from the `line` at `line_start`.
fn directive(line: &str, line_start: usize, found: &[Found]) -> Option<Found> {
    let unquoted = line.trim_start_matches(['>', ' ']);
    let inside = unquoted.trim_end().strip_prefix("{{#")?;
    let start = line_start + line.len() - unquoted.len();
    let range = start..line_start + line.trim_end().len();
    if found.iter().any(|(block, kind)| matches!(kind, Kind::Code(_)) && block.contains(&start)) {
        return Some((range, Kind::Slip("a directive stands outside any fence")));
    }
    let Some(inside) = inside.strip_suffix("}}") else {
        return Some((range, Kind::Slip("a directive ends with }} on the line where it starts")));
    };
    let (head, caption) = inside.split_once('|').unwrap_or((inside, ""));
    let (name, arguments) = head.split_once(' ').unwrap_or((head, ""));
    let caption_start = range.end - "}}".len() - caption.trim_start().len();
    let directive = Directive {
        name: name.to_owned(),
        arguments: arguments.trim().to_owned(),
        caption: caption_start..caption_start + caption.trim().len(),
    };
    Some((range, Kind::Directive(directive)))
}

//! GLSL 3.30 as GLSL ES 3.00.

use gl::types::GLenum;

use super::{blank_comments, blocks};

/// ES has no default precision for these types.
const PRECISIONS: &str = "\
precision highp float; precision highp int; precision highp sampler2D; precision highp samplerCube;
precision highp sampler3D; precision highp sampler2DArray; precision highp sampler2DShadow;
precision highp samplerCubeShadow; precision highp sampler2DArrayShadow;
precision highp isampler2D; precision highp isampler3D; precision highp isamplerCube;
precision highp usampler2D; precision highp usampler3D; precision highp usamplerCube;
precision highp isampler2DArray; precision highp usampler2DArray;";

/// Rewrites a `#version 330` shader for ES. Any other is left for the driver to judge.
pub(crate) fn to_es(text: &str, stage: GLenum) -> String {
    // Vertex inputs and fragment outputs cannot be blocks on the desktop either.
    let storage = if stage == gl::VERTEX_SHADER { "out" } else { "in" };
    let code = blank_comments(text);
    let start = code.len() - code.trim_start().len();
    let end = code[start..].find('\n').map_or(code.len(), |length| start + length);
    let directive = code[start..end].strip_prefix('#').unwrap_or_default();
    match directive.split_whitespace().collect::<Vec<_>>()[..] {
        ["version", "330"] | ["version", "330", "core"] => {
            let body = code[..start].to_owned() + &blocks::lower(&code[end..], storage);
            // ES wants its version on the very first line.
            format!("#version 300 es\n#line 1\n{}", with_precisions(&body))
        }
        _ => text.to_owned(),
    }
}

/// An `#extension` must come before any statement, so the precisions follow the last of them.
/// If that is inside an `#if`, they are repeated in each branch that may be taken instead.
fn with_precisions(body: &str) -> String {
    let lines: Vec<_> = body.split('\n').collect();
    let last_extension = lines.iter().rposition(|line| directive_name(line) == "extension");
    // Without any, they follow the first line, which is blank: no code precedes the version.
    let first = last_extension.unwrap_or(0);
    // How many `#if`s are open, and how many of those were open at `first`.
    let (mut depth, mut around) = (0, 0);
    let mut text = String::new();
    for (index, line) in lines.into_iter().enumerate() {
        let name = directive_name(line);
        let ends_branch = ["elif", "else", "endif"].contains(&name) && depth == around;
        depth += i32::from(name.starts_with("if")) - i32::from(name == "endif");
        text += line;
        if index == first || (index > first && ends_branch) {
            around = depth;
            text += &format!("\n{PRECISIONS}\n#line {}", index + 2);
        }
        text.push('\n');
    }
    text
}

/// Such as `ifdef`. Empty for a line of code.
fn directive_name(line: &str) -> &str {
    let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
    directive.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines that are not blank, with `P` for the precisions.
    fn outline(text: &str) -> String {
        let es = to_es(text, gl::VERTEX_SHADER).replace(PRECISIONS, "P");
        let body = es.strip_prefix("#version 300 es\n#line 1\n").unwrap();
        body.trim().lines().map(str::trim).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn keeps_line_numbers() {
        assert_eq!(outline("// A comment\n\n#version 330 core\nint a;"), "P|#line 2|||int a;");
    }

    #[test]
    fn precisions_follow_the_extensions_in_every_branch() {
        assert_eq!(
            outline("#version 330\n#extension A : warn\n # extension B : warn\nint a;"),
            "#extension A : warn|# extension B : warn|P|#line 4|int a;"
        );
        let branches = "#ifdef A\n#extension A : warn\n#if 1\n#endif\n#else\n#endif\n#if 1\n#endif";
        assert_eq!(
            outline(&format!("#version 330\n{branches}")),
            "#ifdef A|#extension A : warn|P|#line 4|#if 1|#endif|#else|P|#line 7|#endif|P|#line 8|#if 1|#endif"
        );
    }
}

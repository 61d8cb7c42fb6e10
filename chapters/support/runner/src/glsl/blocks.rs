//! Lowers in/out blocks, which GLSL ES 3.00 lacks, to plain variables.
//!
//! A variable's name spells out its whole block: `uv_in_block_Surface_of_vec2_uv_and_vec3_normal`.
//! So two stages link only where the desktop would link their blocks, and the driver's complaint
//! about a mismatch says what this stage expected.

use std::ops::Range;

const INTERPOLATIONS: [&str; 4] = ["flat", "smooth", "noperspective", "centroid"];
/// Words in a member's declaration that play no part in matching the stages.
const IGNORED: [&str; 5] = ["in", "out", "highp", "mediump", "lowp"];

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    start: usize,
}

struct Block<'a> {
    /// From `in` or `out` to the closing semicolon.
    tokens: Range<usize>,
    name: &'a str,
    instance: Option<&'a str>,
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    /// The index of the token that names it.
    token: usize,
    name: &'a str,
    interpolation: Vec<&'a str>,
    type_name: &'a str,
    /// Such as `[3]`, or empty.
    array: String,
}

/// Rewrites the blocks of `code` that have `storage`, `in` or `out`. The code has no comments.
pub(super) fn lower(code: &str, storage: &str) -> String {
    let tokens = tokenize(code);
    let mut replaced: Vec<Option<String>> = vec![None; tokens.len()];
    let starts = (0..tokens.len()).filter(|&index| tokens[index].text == storage);
    for block in starts.filter_map(|index| parse_block(&tokens, index)) {
        replaced[block.tokens.clone()].fill(Some(String::new()));
        // This only declares again what is built in.
        if block.name == "gl_PerVertex" {
            continue;
        }
        for member in &block.members {
            let Member { type_name, array, .. } = member;
            let (interpolation, variable) =
                (member.interpolation.join(" "), block.variable(member));
            replaced[member.token] =
                Some(format!("{interpolation} {storage} {type_name} {variable}{array};"));
        }
        rename_uses(&block, &tokens, &mut replaced);
    }

    let (mut lowered, mut copied) = (String::new(), 0);
    for (token, replacement) in tokens.iter().zip(replaced) {
        if let Some(replacement) = replacement {
            lowered += &code[copied..token.start];
            lowered += &replacement;
            copied = token.start + token.text.len();
        }
    }
    lowered + &code[copied..]
}

impl Block<'_> {
    fn variable(&self, member: &Member) -> String {
        let describe = |member: &Member| {
            let Member { interpolation, type_name, name, array, .. } = member;
            format!("{} {type_name} {name} {array}", interpolation.join(" "))
        };
        let members: Vec<_> = self.members.iter().map(describe).collect();
        let phrase = format!("{} in block {} of {}", member.name, self.name, members.join(" and "));
        // Two underscores in a row are reserved.
        let words = phrase.split(|c: char| !c.is_ascii_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
    }
}

fn rename_uses(block: &Block, tokens: &[Token], replaced: &mut [Option<String>]) {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let variable = |name: &str| {
        let member = block.members.iter().find(|member| member.name == name);
        member.map(|member| block.variable(member))
    };
    // Inside a struct or another block, the same word declares something else.
    let mut in_fields = false;
    for index in 0..tokens.len() {
        match text(index) {
            "struct" | "uniform" | "in" | "out" if text(index + 2) == "{" => in_fields = true,
            "}" => in_fields = false,
            _ => {}
        }
        if in_fields || (index > 0 && text(index - 1) == ".") {
            continue;
        }
        match block.instance {
            Some(instance) if text(index) == instance && text(index + 1) == "." => {
                if let Some(variable) = variable(text(index + 2)) {
                    replaced[index..index + 2].fill(Some(String::new()));
                    replaced[index + 2] = Some(variable);
                }
            }
            Some(_) => {}
            None => {
                if let Some(variable) = variable(text(index)) {
                    replaced[index] = Some(variable);
                }
            }
        }
    }
}

/// The block that starts at `tokens[start]`. A malformed one is left for the compiler to report.
fn parse_block<'a>(tokens: &[Token<'a>], start: usize) -> Option<Block<'a>> {
    let text = |index: usize| tokens.get(index).map(|token| token.text);
    if text(start + 2)? != "{" {
        return None;
    }
    let mut members = Vec::new();
    let mut next = start + 3;
    while text(next)? != "}" {
        let end = (next..tokens.len()).find(|&index| tokens[index].text == ";")?;
        members.extend(parse_members(tokens, next..end)?);
        next = end + 1;
    }
    let instance = text(next + 1).filter(|word| is_word(word));
    let end = next + 1 + usize::from(instance.is_some());
    let name = text(start + 1)?;
    (text(end)? == ";").then_some(Block { tokens: start..end + 1, name, instance, members })
}

/// Reads one declaration, such as `flat vec3 a, b[2]`.
fn parse_members<'a>(tokens: &[Token<'a>], declaration: Range<usize>) -> Option<Vec<Member<'a>>> {
    let words = declaration.map(|index| (index, tokens[index].text));
    let words: Vec<_> = words.filter(|(_, word)| !IGNORED.contains(word)).collect();
    let type_at = words.iter().position(|(_, word)| !INTERPOLATIONS.contains(word))?;
    let interpolation: Vec<_> = words[..type_at].iter().map(|&(_, word)| word).collect();
    let (type_array, declarators) = split_array(&words[type_at + 1..]);
    let members = declarators.split(|&(_, word)| word == ",").map(|declarator| {
        let (&(token, name), rest) = declarator.split_first()?;
        let (array, rest) = split_array(rest);
        (is_word(name) && rest.is_empty()).then(|| Member {
            token,
            name,
            interpolation: interpolation.clone(),
            type_name: words[type_at].1,
            array: array + &type_array,
        })
    });
    members.collect()
}

/// Takes a leading `[...]` off `words`.
fn split_array<'a, 'b>(words: &'b [(usize, &'a str)]) -> (String, &'b [(usize, &'a str)]) {
    let close = words.iter().position(|&(_, word)| word == "]");
    let length = close.filter(|_| words[0].1 == "[").map_or(0, |close| close + 1);
    (words[..length].iter().map(|&(_, word)| word).collect(), &words[length..])
}

/// Words and numbers, and every other character by itself.
fn tokenize(code: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word_length = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
        let (text, after) = rest.split_at(word_length.max(first.len_utf8()));
        tokens.push(Token { text, start: code.len() - rest.len() });
        rest = after.trim_start();
    }
    tokens
}

fn is_word(text: &str) -> bool {
    text.starts_with(is_word_character)
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    fn storage_of(code: &str) -> &str {
        if code.starts_with("in") { "in" } else { "out" }
    }

    fn lowered(code: &str) -> String {
        lower(code, storage_of(code)).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keeps_qualifiers_arrays_and_lines() {
        let code = "out B {\nflat int a;\nvec2 b[2];\n} o;\nvoid main() { o.b[0].x = f.o.a; }";
        let [a, b] = ["a", "b"].map(|name| format!("{name}_in_block_B_of_flat_int_a_and_vec2_b_2"));
        let expected =
            format!("flat out int {a}; out vec2 {b}[2]; void main() {{ {b}[0].x = f.o.a; }}");
        assert_eq!(lowered(code), expected);
        assert_eq!(lower(code, "out").lines().count(), code.lines().count());
    }

    #[test]
    fn without_an_instance_fields_and_swizzles_keep_their_names() {
        let code = "in B { float x; }; struct S { float x; }; float f(S s) { return s.x + x; }";
        let x = "x_in_block_B_of_float_x";
        let expected =
            format!("in float {x}; struct S {{ float x; }}; float f(S s) {{ return s.x + {x}; }}");
        assert_eq!(lowered(code), expected);
    }

    #[test]
    fn only_matching_blocks_share_names() {
        let names = |code: &str| lowered(code).replace("out ", "in ");
        let vertex = names("out B { vec2 a; vec2 b; } o;");
        assert_eq!(vertex, names("in B { highp vec2 a, b; };"));
        for other in ["C { vec2 a; vec2 b; }", "B { vec2 b; vec2 a; }", "B { vec2 a; vec3 b; }"] {
            assert!(!names(&format!("in {other};")).contains("a_in_block_B_of_vec2_a_and_vec2_b"));
        }
    }

    #[test]
    fn the_built_in_block_is_dropped() {
        let main = "void main() { gl_Position = vec4(0); }";
        let code =
            format!("out gl_PerVertex {{ vec4 gl_Position; float gl_ClipDistance[]; }}; {main}");
        assert_eq!(lowered(&code), main);
    }

    #[test]
    fn leaves_uniform_and_malformed_blocks_alone() {
        for code in
            ["uniform U { mat4 m; } u;", "in B { vec2 a } i;", "out B { vec2 a;", "in B {;};"]
        {
            assert_eq!(lower(code, storage_of(code)), code);
        }
        assert_eq!(lower("in B { vec2 a; };", "out"), "in B { vec2 a; };");
    }
}

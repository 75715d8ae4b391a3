//! A YAML syntax error in a designer's words.

use granit_parser::{ErrorKind, ScanError};

use crate::spelling::shorten;

pub const CURLY_QUOTES: [char; 6] = ['“', '”', '‘', '’', '„', '«'];

/// A space that is not the ordinary one, as text copied from a web page has.
pub fn is_odd_space(c: char) -> bool {
    c.is_whitespace() && !c.is_ascii()
}

pub const ODD_SPACE: &str =
    "this line has a non-breaking or wide space, as pasted text often does; retype its spaces";

/// One line of the text, and where it starts.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    fn at(text: &'a str, offset: usize) -> Self {
        let start = text[..offset].rfind(['\n', '\r']).map_or(0, |newline| newline + 1);
        Self { start, text: text[start..].split(['\n', '\r']).next().unwrap_or_default() }
    }

    /// The nearest line above that holds more than a comment.
    fn previous(self, text: &'a str) -> Option<Self> {
        let above = |line: &Self| Some(Self::at(text, line.start.checked_sub(1)?));
        std::iter::successors(above(&self), above)
            .find(|line| line.text.trim_start().starts_with(|first| first != '#'))
    }

    fn indentation(self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// Without its indentation, dashes and comment.
    fn content(self) -> &'a str {
        let content = self.text.trim_start().trim_start_matches("- ");
        content.split(" #").next().unwrap_or_default().trim()
    }

    fn content_start(self) -> usize {
        self.start + self.indentation().len()
    }

    fn is_entry(self) -> bool {
        self.content().contains(": ") || self.content().ends_with(':')
    }

    /// Why a line that stands among `key: value` lines is not one.
    fn without_colon(self) -> (usize, String) {
        let content = self.content();
        let message = if let Some((key, value)) = content.split_once(':') {
            format!("a space is missing after the colon; write `{}: {}`", key, shorten(value))
        } else if let Some(item) = content.strip_prefix('-') {
            format!("a space is missing after the dash; write `- {}`", shorten(item))
        } else if let Some((key, value)) = content.split_once(['=', ';', '：']) {
            format!("a key takes a plain colon; write `{}: {}`", key.trim(), shorten(value.trim()))
        } else if content.starts_with("//") {
            "a comment starts with `#` in YAML".to_owned()
        } else {
            let (key, value) = content.split_once(' ').unwrap_or((content, ""));
            let fixed = format!("{key}: {}", value.trim());
            format!("a colon is missing; write `{}`", shorten(fixed.trim_end()))
        };
        (self.content_start(), message)
    }

    /// Advises quotes around the line's value.
    fn in_quotes(self, reason: &str) -> String {
        let (key, value) = self.content().split_once(": ").unwrap_or(("", self.content()));
        let value = shorten(value.trim());
        let quoted = if value.contains(['"', '\\']) {
            format!("'{}'", value.replace('\'', "''"))
        } else {
            format!("\"{value}\"")
        };
        let key = if key.is_empty() { String::new() } else { format!("{key}: ") };
        format!("{reason}; write `{key}{quoted}`")
    }
}

/// The byte of `text` to point at for an error found at `offset`, and what to say.
pub fn explain(text: &str, offset: usize, error: &ScanError) -> (usize, String) {
    let offset = text.floor_char_boundary(offset);
    let line = Line::at(text, offset);
    let previous = line.previous(text);
    for line in [Some(line), previous].into_iter().flatten() {
        if let Some(tab) = line.indentation().find('\t') {
            let message = "this line is indented with a tab; YAML allows only spaces there";
            return (line.start + tab, message.into());
        }
        if let Some(space) = line.text.find(is_odd_space) {
            return (line.start + space, ODD_SPACE.into());
        }
    }
    if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|marker| line.text.starts_with(marker)) {
        return (line.start, "this is a mark of a merge conflict; keep one version".into());
    }
    let value = line.content().split_once(": ").map_or("", |(_, value)| value.trim_start());
    if value.starts_with(CURLY_QUOTES) {
        let quote = line.text.find(CURLY_QUOTES).unwrap_or(0);
        let message = "these are curly quotes, which YAML takes as letters; use straight ones, \"";
        return (line.start + quote, message.into());
    }
    by_kind(error.kind(), offset, line, previous).unwrap_or_else(|| {
        if line.text.contains(['{', '[']) {
            (offset, format!("{}; {}", error.info(), crate::syntax::QUOTE_HINT))
        } else {
            (offset, format!("this is not valid YAML: {}", error.info()))
        }
    })
}

fn by_kind(
    kind: &ErrorKind,
    offset: usize,
    line: Line,
    previous: Option<Line>,
) -> Option<(usize, String)> {
    use ErrorKind::*;
    let before = line.text.get(..offset - line.start).unwrap_or_default();
    let opens_line = before.trim().is_empty();
    let value = line.content().split_once(": ").map_or("", |(_, value)| value.trim_start());
    let is_prose = ["text: ", "name: ", "doc: "].iter().any(|key| line.content().starts_with(key));
    let message = match kind {
        UnclosedQuotedScalar | InvalidQuotedScalarIndent | DocumentIndicatorInQuotedScalar => {
            "this quote is never closed".into()
        }
        UnclosedFlowCollection { open } => format!("this `{open}` is never closed"),
        MismatchedFlowCollectionEnd { open, close } => {
            let wanted = if *open == '[' { ']' } else { '}' };
            format!("a `{open}` is closed by `{close}`; it needs `{wanted}`")
        }
        MisplacedFlowCollectionEnd => "this closes a bracket that is not open".into(),
        UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape => {
            "inside double quotes, `\\` starts an escape; write `\\\\`, or use single quotes".into()
        }
        _ if is_prose && !opens_line && value.starts_with(|c: char| c.is_ascii_punctuation()) => {
            line.in_quotes("text that starts with a sign needs quotes around all of it")
        }
        InvalidTrailingSingleQuotedScalar | InvalidTrailingDoubleQuotedScalar => {
            line.in_quotes("what starts with a quote must end with it")
        }
        UnexpectedCharacter { character } => {
            line.in_quotes(&format!("YAML needs quotes around what starts with `{character}`"))
        }
        InvalidBlockScalarHeader => {
            "YAML takes a leading `>` or `|` as the start of a text block; a test has both sides, \
             as in `turn > 2`"
                .into()
        }
        BlockSequenceEntryNotAllowed if !opens_line => {
            "a list's first `-` goes on a line of its own".into()
        }
        MappingValueNotAllowed | InvalidColonPlacement if before.contains(": ") => {
            if is_prose {
                line.in_quotes("text with a colon in it needs quotes")
            } else {
                "one line holds two keys; put the second on a line of its own, indented, or \
                 inside `{}`"
                    .into()
            }
        }
        SimpleKeyExpected | InvalidSimpleKey | MappingValueNotAllowed | InvalidColonPlacement => {
            let is_bare = |line: &Line| !line.is_entry() && !line.text.trim().starts_with("- ");
            let candidates = [previous, Some(line).filter(|line| !line.content().is_empty())];
            if let Some(bare) = candidates.into_iter().flatten().find(is_bare) {
                return Some(bare.without_colon());
            }
            let previous = previous?;
            if !previous.is_entry() {
                return Some(previous.without_colon());
            }
            let message = format!(
                "this line is indented under `{}`, which already has its value; line the two up",
                shorten(previous.content())
            );
            return Some((line.content_start(), message));
        }
        ExpectedBlockSequenceEntry | ExpectedBlockMappingKey | InvalidIndentation
            if opens_line || !line.text.contains(['{', '[', '"']) =>
        {
            let message = "this line does not line up with the ones above it: keys of one map, \
                           and the dashes of one list, start in the same column";
            return Some((line.content_start(), message.into()));
        }
        ExpectedFlowMappingSeparator | ExpectedFlowSequenceSeparator if opens_line => {
            return Some((offset, "a comma or a closing bracket is missing before this".into()));
        }
        ExpectedFlowMappingSeparator if line.text[before.len()..].starts_with(':') => {
            "a comma is missing before this key".into()
        }
        _ => return None,
    };
    Some((offset, message))
}

//! Where the cursor is in a file of YAML. It goes by the lines, since a file that is being typed
//! may not parse.

use onplay_engine::pack::{Name, Node, Pos, Value, yaml};
use onplay_engine::problem::Problems;

pub struct Cursor<'t> {
    lines: Vec<&'t str>,
    /// From 0.
    pub line: usize,
    /// Its line up to the word that it is in or at the end of.
    pub before: &'t str,
    pub word: &'t str,
    pub after: &'t str,
}

/// A name that only one definition knows.
pub struct Local<'t> {
    pub name: String,
    pub doc: String,
    pub line: usize,
    /// That line, up to the name.
    pub before: &'t str,
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// None for a blank line or a comment.
fn indent(line: &str) -> Option<usize> {
    let content = line.trim_start();
    (!content.is_empty() && !content.starts_with('#')).then_some(line.len() - content.len())
}

fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_in_word).len()..]
}

fn key_of(line: &str) -> Option<&str> {
    Some(line.split_once(':')?.0.trim_matches([' ', '-', '"', '\'']))
}

impl<'t> Cursor<'t> {
    /// `character` is in UTF-16 code units, as the protocol counts.
    pub fn new(text: &'t str, (line, character): (usize, usize)) -> Option<Self> {
        let lines = Vec::from_iter(
            text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')),
        );
        let own = *lines.get(line)?;
        let ends = own.char_indices().scan(0, |units, (at, letter)| {
            *units += letter.len_utf16();
            Some((at, *units))
        });
        let at = ends.into_iter().find(|(_, end)| *end > character).map_or(own.len(), |(at, _)| at);
        let start = at - last_word(&own[..at]).len();
        let end = own.len() - own[at..].trim_start_matches(is_in_word).len();
        Some(Self {
            lines,
            line,
            before: &own[..start],
            word: &own[start..end],
            after: &own[end..],
        })
    }

    pub fn is_in_comment(&self) -> bool {
        self.before.trim_start().starts_with('#') || self.before.contains(" #")
    }

    /// Whether its word is a key by itself, as a step's name is.
    pub fn is_key(&self) -> bool {
        self.after.starts_with(':') && !self.before.ends_with('.')
    }

    /// Whether nothing but indentation is ahead of its word, which can then only be a key.
    pub fn starts_line(&self) -> bool {
        self.before.trim().is_empty()
    }

    /// What is before the dot, in `it.|`.
    pub fn holder(&self) -> Option<&'t str> {
        self.before.strip_suffix('.').map(last_word)
    }

    /// The word before its own, past any `not`.
    pub fn previous_word(&self) -> &'t str {
        let before = self.before.trim_end();
        last_word(before.strip_suffix(" not").unwrap_or(before))
    }

    /// The lines that it is nested in, from the innermost out.
    fn enclosing(&self) -> impl Iterator<Item = usize> {
        let depth =
            |line: &str| Some(indent(line)? + usize::from(line.trim_start().starts_with('-')));
        let mut inner = depth(self.lines[self.line]).unwrap_or(self.before.len());
        (0..self.line).rev().filter(move |&line| {
            depth(self.lines[line])
                .filter(|outer| *outer < inner)
                .map(|outer| inner = outer)
                .is_some()
        })
    }

    /// The key whose value it is in.
    pub fn key(&self) -> &'t str {
        let on_line = self.before.rsplit_once(": ").map(|(ahead, _)| last_word(ahead));
        on_line
            .or_else(|| self.enclosing().find_map(|line| key_of(self.lines[line])))
            .unwrap_or_default()
    }

    /// The section that it is in, and the first line of the definition.
    fn definition_line(&self) -> Option<(&'t str, usize)> {
        let lines = Vec::from_iter([self.line].into_iter().chain(self.enclosing()));
        let [.., definition, section] = lines[..] else { return None };
        Some((key_of(self.lines[section])?, definition))
    }

    /// The section and the id.
    pub fn definition(&self) -> Option<(&'t str, &'t str)> {
        let (section, line) = self.definition_line()?;
        Some((section, key_of(self.lines[line])?))
    }

    /// The value of the nearest `trigger`, `after` or `before` above it in its definition.
    pub fn trigger(&self) -> Option<&'t str> {
        let (_, first) = self.definition_line()?;
        self.lines[first..=self.line].iter().rev().find_map(|line| {
            let (_, rest) = ["after: ", "before: ", "trigger: "]
                .iter()
                .find_map(|key| line.rsplit_once(key))?;
            rest.split(|letter| !is_in_word(letter)).next()
        })
    }

    /// The `numbers`, `params`, `let` and `as` names of its definition.
    pub fn locals(&self) -> Vec<Local<'t>> {
        let Some((_, first)) = self.definition_line() else { return Vec::new() };
        let is_inside =
            |line: &&&str| indent(line).is_none_or(|own| Some(own) > indent(self.lines[first]));
        let lines = &self.lines
            [first..=first + self.lines[first + 1..].iter().take_while(is_inside).count()];
        let parsed =
            |text: String| Some((yaml::parse(&text, 1, &mut Problems::default())?.pop()?, text));
        let without_own = lines
            .iter()
            .enumerate()
            .map(|(at, line)| if first + at == self.line { "" } else { line });
        let Some((node, text)) =
            parsed(lines.join("\n")).or_else(|| parsed(Vec::from_iter(without_own).join("\n")))
        else {
            return Vec::new();
        };
        let mut found = Vec::new();
        add_locals(&node, &mut found);
        let local = |(Name { value: name, pos: Pos { start, .. }, .. }, doc)| {
            let above = text.get(..start as usize)?;
            let (line, column) = (
                first + above.matches('\n').count(),
                above.len() - above.rfind('\n').map_or(0, |at| at + 1),
            );
            Some(Local { name, doc, line, before: self.lines[line].get(..column)? })
        };
        found.into_iter().filter_map(local).collect()
    }
}

fn add_locals(node: &Node, found: &mut Vec<(Name, String)>) {
    if let Value::List(items) = &node.value {
        items.iter().for_each(|item| add_locals(item, found));
    }
    for (key, value) in node.entries() {
        let what = match key.as_str() {
            "numbers" => "One of this card's numbers",
            "params" | "fields" => "A parameter",
            "let" => "Named by `let`",
            "as" => {
                found.extend(value.name().map(|name| (name, "The result of a step.".to_owned())));
                continue;
            }
            _ => {
                add_locals(value, found);
                continue;
            }
        };
        let doc = |value: &Node| {
            value.scalar().map_or(format!("{what}."), |value| format!("{what}: {value}"))
        };
        found.extend(value.entries().iter().map(|(name, value)| (name.clone(), doc(value))));
    }
}

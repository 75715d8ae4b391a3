//! A deck as players write one down.

use indexmap::IndexMap;
use onplay_engine::{limits, spelling};

use crate::{Error, ErrorKind, Result, Rules};

/// Lines that only head a part of a list.
const HEADINGS: [&str; 4] = ["deck", "main", "maindeck", "mainboard"];

impl Rules {
    /// Reads a list with a line such as `2x Fireball` for each card, into the ids and counts that
    /// [`check_deck`](Self::check_deck) and [`Setup::set_deck`](crate::Setup::set_deck) take. A card
    /// is given by its id or its name. The error names the first line that is no card.
    pub fn read_deck_list(&self, list: &str) -> Result<Vec<(String, i64)>> {
        let cards = self.0.catalog.cards.iter();
        let names =
            Vec::from_iter(cards.map(|(entry, card)| (card.name.as_str(), self.card_names(entry))));
        let find = |written: &str| {
            let (exact, folded) = (names.iter().find(|(id, _)| *id == written), fold(written));
            let is_named =
                |(_, names): &&(&str, [String; 2])| names.iter().any(|name| fold(name) == folded);
            let named = Vec::from_iter(names.iter().filter(is_named).map(|(id, _)| *id));
            // A token may share the name of the card that makes it.
            let by_id = names
                .iter()
                .find(|(id, _)| fold(id) == folded && (named.is_empty() || named.contains(id)));
            exact.or(by_id).map_or(named, |(id, _)| vec![*id])
        };
        let mut counts = IndexMap::<&str, i64>::new();
        let lines =
            list.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r')).zip(1..);
        for (place, (line, number)) in
            lines.filter_map(|(line, number)| Some((content(line)?, number))).enumerate()
        {
            let wrong =
                |cause: String| Error::new(ErrorKind::Invalid, format!("line {number}: {cause}"));
            if place >= limits::DECK_CARDS {
                return Err(wrong(format!("a list has at most {} cards", limits::DECK_CARDS)));
            }
            let (count, name) = if find(line).is_empty() { counted(line) } else { (1, line) };
            match find(name)[..] {
                [id] => {
                    let total = counts.entry(id).or_default();
                    *total = total.saturating_add(count);
                }
                [] if HEADINGS.contains(&&*fold(name)) => {}
                [] => {
                    let known = names.iter().map(|(_, [name, _])| name.as_str());
                    let (name, hint) = (spelling::shorten(name), spelling::suggestion(name, known));
                    return Err(wrong(format!("there is no card `{name}`{hint}")));
                }
                ref ids => {
                    return Err(wrong(format!(
                        "several cards are called `{name}`; write one of their ids: {}",
                        ids.join(", ")
                    )));
                }
            }
        }
        Ok(counts.into_iter().map(|(id, count)| (id.to_owned(), count)).collect())
    }

    /// In these rules' language, and as the pack has it.
    fn card_names(&self, entry: usize) -> [String; 2] {
        [self.wording().card_name(entry), self.0.wording().card_name(entry)]
    }
}

/// None for a blank line or a comment.
fn content(line: &str) -> Option<&str> {
    let line = line.trim().trim_start_matches(['-', '*', '•']).trim_start();
    (!line.is_empty() && !line.starts_with('#') && !line.starts_with("//")).then_some(line)
}

/// Without case, spaces or the punctuation that people leave out.
fn fold(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric() || *c == '+').flat_map(char::to_lowercase).collect()
}

/// `2 Fireball`, `2x Fireball`, `2 x Fireball`, `Fireball x2` or `Fireball (2)`.
fn counted(line: &str) -> (i64, &str) {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let ahead = || {
        let (count, name) = line.split_once(char::is_whitespace)?;
        let name = name.trim_start();
        let unmarked = name
            .strip_prefix(TIMES)
            .filter(|rest| rest.starts_with(' ') && !count.ends_with(TIMES));
        Some((count.trim_end_matches(TIMES).parse::<u32>().ok()?, unmarked.unwrap_or(name)))
    };
    let behind = || {
        let (name, count) = line.rsplit_once(char::is_whitespace)?;
        let digits =
            count.strip_prefix(TIMES).or_else(|| count.strip_prefix('(')?.strip_suffix(')'));
        let spaced = || Some((name.strip_suffix(TIMES)?.strip_suffix(' ')?, count));
        let (name, digits) = digits.map(|digits| (name, digits)).or_else(spaced)?;
        Some((digits.parse().ok()?, name))
    };
    ahead().or_else(behind).map_or((1, line), |(count, name)| (count.into(), name.trim()))
}

//! A card's flavour text, wherever in its JSON a model put it.

use serde_json::{Map, Value};

use super::{Text, printable};

const LONGEST: usize = 120;

/// A line of story on a card. It has no effect on play.
pub type Flavour = Text<LONGEST>;

/// Keys that hold flavour, in lower case and without separators. The first one found is kept.
const FLAVOUR_KEYS: [&str; 7] =
    ["flavour", "flavor", "flavourtext", "flavortext", "lore", "quote", "story"];
/// Under these a model writes either flavour or the rules, which a repair would make untrue.
const DOUBTFUL_KEYS: [&str; 2] = ["description", "desc"];

/// Leaves the card with a `flavour` that fits or with none, so no card is rejected for it.
pub fn gather(card: &mut Map<String, Value>) {
    let plain = |key: &str| key.to_lowercase().replace(['_', '-', ' '], "");
    let texts = card.iter().filter_map(|(key, value)| Some((value.as_str()?, plain(key))));
    let texts: Vec<(&str, String)> = texts.collect();
    let under = |wanted: &&str| {
        let found = texts.iter().filter(|(_, key)| key == wanted);
        found.map(|(text, _)| printable(text)).find(|text| !text.is_empty())
    };
    let states_no_rule = |text: &String| !text.contains(|c: char| c.is_ascii_digit());
    let described = DOUBTFUL_KEYS.iter().filter_map(under).filter(states_no_rule);
    let found = FLAVOUR_KEYS.iter().filter_map(under).chain(described).next();
    card.insert("flavour".into(), found.map(shortened).into());
}

/// Cuts a text that is too long after its last whole word.
fn shortened(text: String) -> String {
    let length = text.chars().count();
    // A server that enforces the schema stops at the limit, even in the middle of a word.
    let was_stopped = length == LONGEST && !text.ends_with(['.', '!', '?', '…', '"', '”']);
    if length <= LONGEST && !was_stopped {
        return text;
    }
    let start: String = text.chars().take(LONGEST - 1).collect();
    let words = start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words);
    format!("{}…", words.trim_end_matches([',', ';', ':', '.']))
}

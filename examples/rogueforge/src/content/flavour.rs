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
    let under = |wanted: &&str| {
        let is_wanted =
            |key: &str| key.to_lowercase().replace(['_', '-', ' '], "").as_str() == *wanted;
        let texts = card.iter().filter(|(key, _)| is_wanted(key)).filter_map(|(_, v)| v.as_str());
        texts.map(printable).find(|text| !text.is_empty())
    };
    let states_no_rule = |text: &String| !text.contains(|c: char| c.is_ascii_digit());
    let described = DOUBTFUL_KEYS.iter().filter_map(under).filter(states_no_rule);
    let found = FLAVOUR_KEYS.iter().filter_map(under).chain(described).next();
    card.insert("flavour".into(), found.map(shortened).into());
}

/// Cuts a text that is too long after its last whole word.
fn shortened(text: String) -> String {
    if text.chars().count() <= LONGEST {
        return text;
    }
    let start: String = text.chars().take(LONGEST - 1).collect();
    let words = start.rsplit_once(' ').map_or(start.as_str(), |(words, _)| words);
    format!("{}…", words.trim_end_matches([',', ';', ':', '.']))
}

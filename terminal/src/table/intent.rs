//! What an enemy means to do next.

use onplay::Thing;

use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::phrase;

/// For each value of `intent` that has a sign: that, its name and its meaning.
fn kind_of(intent: &str) -> Option<(char, String, String)> {
    Some(match intent {
        "attack" => ('⚔', phrase("attack"), phrase("It means to attack.")),
        "defend" => ('▣', phrase("defend"), phrase("It means to defend.")),
        "buff" => ('▲', phrase("buff"), phrase("It means to grow stronger.")),
        "debuff" => ('▼', phrase("debuff"), phrase("It means to weaken you.")),
        "heal" => ('✚', phrase("heal"), phrase("It means to heal.")),
        _ => return None,
    })
}

#[derive(Debug, Clone, PartialEq)]
pub struct Intent {
    /// With its sign: `⚔ 2×5 damage (Thrash)`.
    pub text: String,
    /// What the sign stands for.
    pub meaning: String,
    pub is_attack: bool,
}

pub fn is_of_intent(id: &str) -> bool {
    id == "intent" || id.starts_with("intent_")
}

impl Intent {
    pub fn of(thing: &Thing, glossary: &Glossary) -> Option<Self> {
        let word = |id: &str| thing.fields.get(id).or(thing.vars.get(id))?.as_str();
        let name = thing.intent.as_ref().map_or("", |intent| &intent.name);
        let words = match (word("intent_text").unwrap_or_default(), amounts(thing, glossary)) {
            ("", amounts) if amounts.is_empty() => name.to_owned(),
            ("", amounts) if name.is_empty() => amounts,
            ("", amounts) => format!("{amounts} ({name})"),
            (text, _) => text.to_owned(),
        };
        let (sign, name, meaning) = match word("intent").and_then(kind_of) {
            Some(kind) => kind,
            None if words.is_empty() => return None,
            None => ('»', String::new(), phrase("Its next move.")),
        };
        let (words, meaning) =
            (if words.is_empty() { name } else { words }, format!("{sign} {meaning}"));
        let is_attack = word("intent") == Some("attack");
        Some(Self { text: format!("{sign} {words}"), meaning, is_attack })
    }
}

/// The numbers `intent_…`, as they would come out now. Damage comes first.
fn amounts(thing: &Thing, glossary: &Glossary) -> String {
    let hits = thing.number("intent_hits");
    let mut values = Vec::from_iter(thing.fields.iter().chain(&thing.vars));
    values.sort_by_key(|(id, _)| *id != "intent_damage");
    let parts = values.into_iter().filter_map(|(id, value)| {
        let amount = value.as_i64().filter(|&amount| amount != 0)?;
        let name = glossary.unit(id, amount)?;
        let name = name.strip_prefix("intent ").unwrap_or(&name);
        match id.strip_prefix("intent_")? {
            "hits" => None,
            "damage" if hits > 1 => Some(format!("{hits}×{amount} {name}")),
            _ => Some(format!("{amount} {name}")),
        }
    });
    joined(parts, ", ")
}

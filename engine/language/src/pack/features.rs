//! The parts of the language that make every card larger, and so are only there for a pack that
//! names them.

use indexmap::IndexSet;

use super::defs::StatDef;
use super::levels::Level;
use super::{Catalog, Files, Name, Node, Value};

/// The level of the engine's own names, and that of the vocabulary which every pack gets.
const GIVEN_LEVELS: usize = 2;

#[derive(Debug, Default)]
pub struct Features {
    pub turns_face_down: bool,
    pub copies: bool,
    /// Whether a seat may act out of turn.
    pub lets_act: bool,
    pub knows_original_owners: bool,
    /// Each with its entry among the stats.
    pub marks: Vec<(Mark, usize)>,
    /// The words of each question that asks for one.
    pub asked_words: IndexSet<Vec<String>>,
    /// If a script asks for a word: every text that the scripts write in quotes.
    pub script_words: Option<IndexSet<String>>,
    pub scripts_read_giver: bool,
}

/// What is on or off for each thing. It is kept as a stat that no name finds, so that it lasts,
/// expires and comes from an aura as any stat does.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Mark {
    Tag(String),
    /// An ability is switched off, by its id.
    Off(String),
    AllOff,
}

impl Mark {
    /// Saves know it by this.
    fn key(&self) -> String {
        match self {
            Self::Tag(tag) => format!("is {tag}"),
            Self::Off(ability) => format!("{ability} is off"),
            Self::AllOff => "all are off".to_owned(),
        }
    }
}

#[derive(Default)]
pub struct Mentioned {
    /// What steps give as tags and abilities. Some may be the names of parameters.
    marks: IndexSet<Mark>,
    asked_words: IndexSet<Vec<String>>,
}

impl Mentioned {
    pub fn look_in(&mut self, node: &Node) {
        let entries = match &node.value {
            Value::List(items) => return items.iter().for_each(|item| self.look_in(item)),
            Value::Map(entries) => entries,
            _ => return,
        };
        for (key, value) in entries {
            let word =
                |parameter| Some(value.get(parameter).unwrap_or(value).scalar()?.into_owned());
            match key.as_str() {
                "add_tag" | "remove_tag" => self.marks.extend(word("tag").map(Mark::Tag)),
                "switch_off" => self.marks.extend(word("ability").map(Mark::Off)),
                "switchable" => self.marks.extend(node.get("id").and_then(Node::name).map(off)),
                "ask" if let Some(words) = value.get("one_of") => {
                    let words = words.items().iter().filter_map(Node::name);
                    self.asked_words.insert(words.map(|word| word.value).collect());
                }
                _ => {}
            }
            self.look_in(value);
        }
    }
}

fn off(ability: Name) -> Mark {
    Mark::Off(ability.value)
}

/// Some of these are no texts, as in a comment, which does no harm.
fn quoted_in(script: &str) -> impl Iterator<Item = &str> {
    let lines = script.lines();
    lines.flat_map(|line| ['"', '\''].into_iter().flat_map(|q| line.split(q).skip(1).step_by(2)))
}

impl Catalog {
    pub(super) fn find_features(&mut self, mentioned: Mentioned, levels: &[Level], files: &Files) {
        let Mentioned { mut marks, asked_words } = mentioned;
        // Scripts count, so it goes by the text.
        let names = |word: &str| {
            files.iter().any(|file| file.level >= GIVEN_LEVELS && file.text.contains(word))
        };
        let modules = levels.iter().flat_map(|level| &level.modules);
        let scripts = modules.filter_map(|(_, pos)| Some(&*files.get(pos.file)?.text));
        let scripts_name = |word| scripts.clone().any(|script| script.contains(word));
        let quoted = || scripts.clone().flat_map(quoted_in).map(String::from).collect();
        marks.retain(|mark| !matches!(mark, Mark::Tag(tag) if !self.is_tag_or_type(tag)));
        let tags = self.tags.iter().filter(|(_, tag)| tag.def.changes);
        marks.extend(tags.map(|(_, tag)| Mark::Tag(tag.name.value.clone())));
        let abilities = self.abilities.iter().filter(|(_, ability)| ability.def.switchable);
        marks.extend(abilities.map(|(_, ability)| off(ability.name.clone())));
        marks.extend(names("switch_off").then_some(Mark::AllOff));
        let stat = StatDef { min: Some(0), max: Some(1), private: true, ..StatDef::default() };
        let with_stat = |mark: Mark| {
            let name = Name::new(mark.key(), Default::default());
            (mark, self.stats.push_unnamed(name, 0, stat.clone()))
        };
        self.features = Features {
            marks: marks.into_iter().map(with_stat).collect(),
            asked_words,
            script_words: scripts_name("choose_word").then(quoted),
            scripts_read_giver: scripts_name(".giver"),
            turns_face_down: names("face_down"),
            lets_act: names("let_act"),
            copies: names("become_copy"),
            // A redeal must know whose deck list a face-down card is from.
            knows_original_owners: ["original_owner", "returns_cards", "face_down"]
                .into_iter()
                .any(names),
        };
    }

    fn is_tag_or_type(&self, name: &str) -> bool {
        let has_it = |tags: &[Name]| tags.iter().any(|tag| tag.value == name);
        self.tags.top(name).or(self.card_types.top(name)).is_some()
            || self.cards.iter().any(|(_, card)| has_it(&card.def.tags))
            || self.card_types.iter().any(|(_, of_type)| has_it(&of_type.def.tags))
    }
}

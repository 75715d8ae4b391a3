//! Which lines and abilities of a pack cost the most, out of what the engine's profiler has counted.

mod outline;
mod text;

use std::collections::BTreeMap;

use onplay_engine::ids::AbilityId;
use onplay_engine::pack::Pos;
use onplay_engine::program::Address;
use onplay_engine::run::{Rules, Work};
use onplay_engine::schema::{Holder, Rule};
use serde::Serialize;

use outline::Outlines;

/// A line's text is cut off after so many characters.
const LINE_LETTERS: usize = 200;

/// Both lists cover all the work, the dearest first.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Profile {
    /// For one game, in units of about one of the machine's simplest instructions.
    pub work: f64,
    /// By where a step or an expression is written, whatever uses it.
    pub lines: Vec<Cost>,
    /// By the ability, rule or bot that it is done for, with the definitions that this names.
    pub abilities: Vec<Cost>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Cost {
    /// Of all the work, from 0 to 1.
    pub share: f64,
    pub work: f64,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// None for what the engine does of itself.
    pub file: Option<String>,
    pub line: Option<usize>,
    /// For a line, the keys that it stands under, as in `values.piles`.
    pub name: String,
    /// What is written on the line.
    pub text: String,
}

impl Profile {
    /// For rules that have been [profiled](Rules::profiled), and have played so many games since.
    pub fn of(rules: &Rules, games: u64) -> Option<Self> {
        let mut by_address = BTreeMap::<_, u64>::new();
        for Work { address, script, units } in rules.profiler.as_ref()?.work() {
            *by_address.entry((address, script)).or_default() += units;
        }
        let total = by_address.values().sum::<u64>() as f64;
        let mut finder = Finder { rules, outlines: Outlines::new(&rules.files) };
        let [mut lines, mut abilities] = [(); 2].map(|()| BTreeMap::<Place, u64>::new());
        for ((address, script), units) in by_address {
            let line = script.and_then(|script| finder.script(&script));
            *lines.entry(line.unwrap_or_else(|| finder.line(address))).or_default() += units;
            *abilities.entry(finder.ability(address)).or_default() += units;
        }
        let games = games.max(1) as f64;
        let ranked = |places: BTreeMap<Place, u64>| {
            let cost = |(place, units): (Place, u64)| Cost {
                share: units as f64 / total,
                work: units as f64 / games,
                place,
            };
            let mut costs = Vec::from_iter(places.into_iter().map(cost));
            costs.sort_by(|a, b| b.work.total_cmp(&a.work));
            costs
        };
        Some(Self { work: total / games, lines: ranked(lines), abilities: ranked(abilities) })
    }
}

/// Of a table that says what holds from each address on.
fn entry_for<T: Copy + Default>(table: &[(Address, T)], address: Address) -> (Address, T) {
    let after = table.partition_point(|&(start, _)| start <= address);
    after.checked_sub(1).map_or_else(Default::default, |at| table[at])
}

struct Finder<'a> {
    rules: &'a Rules,
    outlines: Outlines<'a>,
}

impl Finder<'_> {
    fn place(&self, pos: Pos, name: String) -> Place {
        let Some(file) = self.rules.files.get(pos.file) else {
            return Place { file: None, line: None, name, text: String::new() };
        };
        let (line, bytes) = file.line_at(pos.start as usize);
        let text = file.text[bytes].trim_start().chars().take(LINE_LETTERS).collect::<String>();
        let text = text.trim_end().to_owned();
        Place { file: Some(file.path.to_string()), line: Some(line), name, text }
    }

    fn line(&mut self, address: Address) -> Place {
        let (_, origin) = entry_for(&self.rules.program.origins, address);
        let name = self.outlines.entry(origin).map_or("the engine".into(), |entry| entry.path());
        self.place(origin, name)
    }

    /// For `path:line`.
    fn script(&self, place: &str) -> Option<Place> {
        let files = &self.rules.files;
        let (path, line) = place.rsplit_once(':')?;
        let (file, _) = (1..).zip(files.iter()).find(|(_, file)| *file.path == *path)?;
        Some(self.place(files.line(file, line.parse().ok()?), "Lua".into()))
    }

    fn ability(&mut self, address: Address) -> Place {
        let rules = self.rules;
        let (_, ability) = entry_for::<AbilityId>(&rules.program.routines, address);
        let own = &rules.schema.abilities[ability];
        // The set-up, the turn and the actions' options are one routine.
        if !ability.is_none() && own.holder != Holder::Rule(Rule::Setup) {
            return self.place(own.pos, rules.describe_ability(ability));
        }
        let (_, pos) = entry_for(&rules.program.positions, address);
        let Some(entry) = self.outlines.entry(pos) else {
            return self.place(Pos::NOWHERE, "the engine".into());
        };
        let name = match (entry.section.as_str(), &entry.id) {
            ("actions", Some(id)) => format!("the options of `{id}`"),
            ("bots", Some(id)) => format!("the bot `{id}`"),
            ("checks", Some(id)) => format!("what the check `{id}` looks for"),
            ("setup", _) => "the set-up".into(),
            ("turn", _) => "the turn".into(),
            _ => format!("`{}`", entry.path()),
        };
        self.place(entry.pos, name)
    }
}

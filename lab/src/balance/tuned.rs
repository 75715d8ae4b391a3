//! A study's `tune` and `step`: the numbers that may change, and where to.

use onplay_engine::pack::defs::{CardDef, StudyDef};
use onplay_engine::pack::{At, Catalog, Name, Node, Pos, Short};
use onplay_engine::problem::Problems;
use onplay_engine::spelling;

use super::Knob;

/// The largest size of either end of a range.
const LARGEST: i64 = 1_000_000_000;

/// One line of `tune`.
#[derive(Debug, Clone)]
pub struct Tuned {
    pub card: String,
    /// The key of the card that holds it: `stats` or `numbers`.
    pub section: &'static str,
    pub name: String,
    pub knob: Knob,
    /// Where the card prints it. Cards that get it through `extends` share the place.
    pub(super) printed_at: Option<Pos>,
}

impl Tuned {
    /// The lines of `tune` that name a number. Mistakes are reported.
    pub(super) fn read_all(
        def: &StudyDef,
        catalog: &Catalog,
        problems: &mut Problems,
    ) -> Vec<Self> {
        for key in def.step.keys().filter(|key| !def.tune.contains_key(*key)) {
            let known = def.tune.keys().map(|key| key.as_str());
            problems.error(key.pos, spelling::unknown("tuned number", key, known));
        }
        let read = |(key, range): (&Name, &At<Vec<i64>>)| {
            let ends = read_range(range).map_err(|text| problems.error(range.pos, text));
            let (low, high) = ends.unwrap_or_default();
            let step = def.step.get(key).map_or(1, |step| {
                let fitting = read_step(step.value, low, high);
                fitting.map_err(|text| problems.error(step.pos, text)).unwrap_or(1)
            });
            let fixed =
                Self::fixed(key, catalog).map_err(|text| problems.error(key.pos, text)).ok()?;
            Some(Self { knob: Knob { low, high, step, ..fixed.knob }, ..fixed })
        };
        def.tune.iter().filter_map(read).collect()
    }

    /// Whether a change to one of the two may reach the other through `extends`.
    pub(super) fn shares_place(&self, other: &Self) -> bool {
        (&self.name, self.printed_at) == (&other.name, other.printed_at)
    }

    /// The number that `CARD.STAT` names, with no room to move.
    pub(super) fn fixed(key: &str, catalog: &Catalog) -> Result<Self, String> {
        let Some((id, name)) = key.rsplit_once('.') else {
            return Err(format!("`{key}` should be `CARD.STAT`, such as `alpha.attack`"));
        };
        let card = catalog
            .cards
            .get(id)
            .ok_or_else(|| spelling::unknown("card", id, catalog.cards.names(usize::MAX)))?;
        let whole = |node: &Node| {
            let found = node.describe();
            node.int()
                .ok_or_else(|| format!("only whole numbers can be tuned, but `{key}` is {found}"))
        };
        let (section, printed) = match card.numbers.get(name) {
            Some(number) => ("numbers", Some(number)),
            None => ("stats", card.stats.get(name)),
        };
        let start = match printed {
            Some(node) => whole(node)?,
            None => match default_of(card, name, catalog) {
                Some(node) => whole(&node)?,
                None => {
                    let own = card.numbers.keys().map(|name| name.as_str());
                    let known = own.chain(catalog.stats.names(usize::MAX));
                    let unknown = spelling::unknown("stat or number", name, known);
                    return Err(format!("the card `{id}` has an {unknown}"));
                }
            },
        };
        Ok(Self {
            card: id.to_owned(),
            section,
            name: name.to_owned(),
            knob: Knob { start, low: start, high: start, step: 1 },
            printed_at: printed.map(|node| node.pos),
        })
    }
}

fn read_range(range: &[i64]) -> Result<(i64, i64), String> {
    match *range {
        [low, high] if low > high => {
            Err(format!("the lowest value comes first: `[{high}, {low}]`"))
        }
        [low, high] if low < -LARGEST || high > LARGEST => {
            Err(format!("a range lies between -{LARGEST} and {LARGEST}"))
        }
        [low, high] => Ok((low, high)),
        _ => Err("a range is `[lowest, highest]`, such as `[1, 6]`".to_owned()),
    }
}

fn read_step(step: i64, low: i64, high: i64) -> Result<i64, String> {
    if !(1..=LARGEST).contains(&step) {
        Err(format!("a step is a whole number from 1 to {LARGEST}"))
    } else if (high - low) % step != 0 {
        Err(format!(
            "steps of {step} do not lead from {low} to {high}; change the step or the range"
        ))
    } else {
        Ok(step)
    }
}

/// What a card has of a stat or a var that it does not print.
fn default_of(card: &CardDef, name: &str, catalog: &Catalog) -> Option<Node> {
    let number = |value| Node::from(onplay_engine::pack::Value::Int(value));
    let kind = card.r#type.as_ref();
    let of_type = kind.and_then(|kind| catalog.card_types.get(kind)?.stats.get(name));
    let applies = |to: &[Name]| {
        to.is_empty() || to.iter().any(|name| name.value == "card" || Some(name) == kind)
    };
    if let Some(node) = of_type {
        return Some(node.clone());
    }
    if let Some(stat) = catalog.stats.get(name) {
        return Some(number(if applies(&stat.applies_to) { stat.default } else { 0 }));
    }
    let default = match &catalog.vars.get(name)?.value {
        Short::Full(var) if applies(&var.applies_to) => var.default.clone(),
        _ => None,
    };
    Some(default.unwrap_or_else(|| number(0)))
}

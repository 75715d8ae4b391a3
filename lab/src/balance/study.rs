//! A study of a pack, checked against that pack.

use onplay_engine::pack::defs::{CardDef, GoalDef, StudyDef};
use onplay_engine::pack::{At, Catalog, Name, Node, Pos, Short};
use onplay_engine::problem::{Problem, Problems};
use onplay_engine::run::Rules;
use onplay_engine::spelling;

use super::{Goal, Knob};

/// The largest size of either end of a range.
const LARGEST: i64 = 1_000_000_000;

#[derive(Debug, Clone)]
pub struct Study {
    pub id: String,
    pub matches: Vec<String>,
    pub goal: Goal,
    pub tuned: Vec<Tuned>,
}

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

impl Study {
    /// Every mistake of every study of the pack.
    pub fn check_all(rules: &Rules) -> Vec<Problem> {
        let mut problems = Problems::default();
        for (_, entry) in rules.catalog.studies.visible() {
            Self::read(&entry.name, &entry.def, &rules.catalog, &mut problems);
        }
        problems.finish(&rules.files)
    }

    /// None if the pack has no such study; else the study, or its mistakes.
    pub fn named(rules: &Rules, id: &str) -> Option<Result<Self, Vec<Problem>>> {
        let (_, entry) =
            rules.catalog.studies.visible().find(|(_, entry)| entry.name.value == id)?;
        let mut problems = Problems::default();
        let study = Self::read(&entry.name, &entry.def, &rules.catalog, &mut problems);
        Some(study.ok_or_else(|| problems.finish(&rules.files)))
    }

    /// None if it has mistakes, which are all reported.
    fn read(id: &Name, def: &StudyDef, catalog: &Catalog, problems: &mut Problems) -> Option<Self> {
        let errors = problems.error_count();
        if def.matches.is_empty() {
            problems
                .error(id.pos, format!("the study `{id}` needs `matches`, a list of match ids"));
        }
        for (index, name) in def.matches.iter().enumerate() {
            if catalog.matches.get(name).is_none() {
                let known = catalog.matches.names(usize::MAX);
                problems.error(name.pos, spelling::unknown("match", name, known));
            } else if def.matches[..index].contains(name) {
                problems.error(name.pos, format!("the match `{name}` is listed twice"));
            }
        }
        if def.tune.is_empty() {
            let message = format!(
                "the study `{id}` needs `tune`, with `CARD.STAT: [lowest, highest]` for each number that may change"
            );
            problems.error(id.pos, message);
        }
        let goal = read_goal(&def.goal, problems);
        let tuned = def.tune.iter().filter_map(|(key, range)| {
            let range = read_range(range).map_err(|text| problems.error(range.pos, text));
            read_tuned(key, range.unwrap_or_default(), catalog)
                .map_err(|text| problems.error(key.pos, text))
                .ok()
        });
        let tuned = tuned.collect();
        let matches = def.matches.iter().map(|name| name.value.clone()).collect();
        (problems.error_count() == errors).then(|| Self {
            id: id.value.clone(),
            matches,
            goal,
            tuned,
        })
    }

    /// What the pack has for each line of `tune`.
    pub fn own_values(&self) -> Vec<i64> {
        self.tuned.iter().map(|tuned| tuned.knob.start).collect()
    }

    pub fn knobs(&self) -> Vec<Knob> {
        self.tuned.iter().map(|tuned| tuned.knob).collect()
    }
}

fn read_goal(def: &GoalDef, problems: &mut Problems) -> Goal {
    let mut share = |key: &str, given: &Option<At<f64>>, least: f64, default: f64| match given {
        Some(given) if !(least..=1.0).contains(&given.value) => {
            let percent = default * 100.0;
            let message =
                format!("`{key}` is a share from {least} to 1, such as {default} for {percent}%");
            problems.error(given.pos, message);
            default
        }
        _ => given.as_deref().copied().unwrap_or(default),
    };
    let win_rate = share("win_rate", &def.win_rate, 0.0, 0.5);
    let within = share("within", &def.within, 0.002, 0.02);
    let turns = def.turns.as_ref().and_then(|turns| match turns.value[..] {
        [low, high] if 0.0 <= low && low <= high && high.is_finite() => Some([low, high]),
        _ => {
            problems.error(turns.pos, "`turns` is `[lowest, highest]`, such as `[10, 30]`");
            None
        }
    });
    Goal { win_rate, within, turns }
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

fn read_tuned(key: &str, (low, high): (i64, i64), catalog: &Catalog) -> Result<Tuned, String> {
    let Some((id, name)) = key.rsplit_once('.') else {
        return Err(format!("`{key}` should be `CARD.STAT`, such as `alpha.attack`"));
    };
    let card = catalog
        .cards
        .get(id)
        .ok_or_else(|| spelling::unknown("card", id, catalog.cards.names(usize::MAX)))?;
    let whole = |node: &Node| {
        let found = node.describe();
        node.int().ok_or_else(|| format!("only whole numbers can be tuned, but `{key}` is {found}"))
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
    Ok(Tuned {
        card: id.to_owned(),
        section,
        name: name.to_owned(),
        knob: Knob { start, low, high },
        printed_at: printed.map(|node| node.pos),
    })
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

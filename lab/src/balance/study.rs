//! A study of a pack, checked against that pack.

use onplay_engine::pack::defs::{GoalDef, StudyDef};
use onplay_engine::pack::{At, Name};
use onplay_engine::problem::{Problem, Problems};
use onplay_engine::run::Rules;
use onplay_engine::spelling;

use super::{Goal, Keep, Knob, Tuned};
use crate::sim::Matchup;

const DEFAULT_GOAL: Goal = Goal { win_rate: 0.5, within: 0.02, turns: None };

#[derive(Debug, Clone)]
pub struct Study {
    pub id: String,
    pub matches: Vec<String>,
    /// For a bot that has no goal of its own.
    goal: Goal,
    /// At least one.
    pub bots: Vec<BotGoal>,
    pub tuned: Vec<Tuned>,
    pub keep: Keep,
}

/// Who plays a study's matches, and what their games should show.
#[derive(Debug, Clone)]
pub struct BotGoal {
    /// As for [`Matchup::named`].
    pub names: Vec<String>,
    pub goal: Goal,
}

impl BotGoal {
    /// As `--bots` takes them. None for the matches' own.
    pub fn label(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| self.names.join(","))
    }
}

impl Study {
    /// Every mistake of every study of the pack.
    pub fn check_all(rules: &Rules) -> Vec<Problem> {
        let mut problems = Problems::default();
        for (_, entry) in rules.catalog.studies.visible() {
            Self::read(&entry.name, &entry.def, rules, &mut problems);
        }
        problems.finish(&rules.files)
    }

    /// None if the pack has no such study; else the study, or its mistakes.
    pub fn named(rules: &Rules, id: &str) -> Option<Result<Self, Vec<Problem>>> {
        let (_, entry) =
            rules.catalog.studies.visible().find(|(_, entry)| entry.name.value == id)?;
        let mut problems = Problems::default();
        let study = Self::read(&entry.name, &entry.def, rules, &mut problems);
        Some(study.ok_or_else(|| problems.finish(&rules.files)))
    }

    /// None if it has mistakes, which are all reported.
    fn read(id: &Name, def: &StudyDef, rules: &Rules, problems: &mut Problems) -> Option<Self> {
        let catalog = &rules.catalog;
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
        let goal = read_goal(&def.goal, DEFAULT_GOAL, problems);
        let bots = def.bots.iter().map(|(key, own)| {
            let names = Vec::from_iter(key.split(',').map(|name| name.trim().to_owned()));
            if let Err(error) = Matchup::check_bots(rules, &names) {
                problems.error(key.pos, error.to_string());
            }
            BotGoal { names, goal: read_goal(own, goal, problems) }
        });
        let mut bots = Vec::from_iter(bots);
        if bots.is_empty() {
            bots.push(BotGoal { names: Vec::new(), goal });
        }
        let tuned = Tuned::read_all(def, catalog, problems);
        let keep = Keep::read(&def.keep, &tuned, catalog, problems);
        let matches = def.matches.iter().map(|name| name.value.clone()).collect();
        let study = Self { id: id.value.clone(), matches, goal, bots, tuned, keep };
        // A range that could not be read would make a good rule look impossible.
        if problems.error_count() == errors {
            study.keep.check_possible(&study.knobs(), problems);
        }
        (problems.error_count() == errors).then_some(study)
    }

    /// Has only these bots play, with their own goal if the study gives them one. None changes nothing.
    pub fn played_by(mut self, names: &[String]) -> Self {
        if !names.is_empty() {
            let own = self.bots.iter().find(|bot| bot.names == names);
            let goal = own.map_or(self.goal, |bot| bot.goal);
            self.bots = vec![BotGoal { names: names.to_vec(), goal }];
        }
        self
    }

    /// What the pack has for each line of `tune`.
    pub fn own_values(&self) -> Vec<i64> {
        self.tuned.iter().map(|tuned| tuned.knob.start).collect()
    }

    pub fn knobs(&self) -> Vec<Knob> {
        self.tuned.iter().map(|tuned| tuned.knob).collect()
    }
}

/// What `def` leaves out is as in `base`.
fn read_goal(def: &GoalDef, base: Goal, problems: &mut Problems) -> Goal {
    let mut share = |key: &str, given: &Option<At<f64>>, least: f64, default: f64| match given {
        Some(given) if !(least..=1.0).contains(&given.value) => {
            let percent = (default * 1e4).round() / 100.0;
            let message =
                format!("`{key}` is a share from {least} to 1, such as {default} for {percent}%");
            problems.error(given.pos, message);
            default
        }
        _ => given.as_deref().copied().unwrap_or(default),
    };
    let win_rate = share("win_rate", &def.win_rate, 0.0, base.win_rate);
    let within = share("within", &def.within, 0.002, base.within);
    let turns = def.turns.as_ref().and_then(|turns| match turns.value[..] {
        [low, high] if 0.0 <= low && low <= high && high.is_finite() => Some([low, high]),
        _ => {
            problems.error(turns.pos, "`turns` is `[lowest, highest]`, such as `[10, 30]`");
            None
        }
    });
    Goal { win_rate, within, turns: turns.or(base.turns) }
}

//! From an action or an answer, as a test writes it, to the options that it means.

use onplay_engine::ids::{ActionId, Thing};
use onplay_engine::kinds::Kinds;
use onplay_engine::pack::{Node, Pos};
use onplay_engine::program::ActionParam;
use onplay_engine::run::{Choice, Game, Question};
use onplay_engine::types::Item;

use super::cast::{Cast, Meaning};
use super::step::Move;
use super::{Failure, Outcome};

/// How many ways of reading an answer's card ids are tried, and how many options a message lists.
const TRIES: usize = 10_000;
const SHOWN: usize = 20;

pub enum Reading {
    Legal {
        picks: Vec<usize>,
        unlisted: Vec<(usize, Thing)>,
    },
    /// It is legal in several ways, and says too little to tell which.
    Unclear(String),
    Illegal(String),
}

pub struct Reader<'a> {
    pub cast: &'a Cast,
    pub game: &'a mut Game,
    pub pos: Pos,
}

impl Reader<'_> {
    pub fn read(&mut self, written: &Move) -> Outcome<Reading> {
        match written {
            Move::Act { action, given } => {
                let rules = self.game.rules().clone();
                let meaning = |(node, param): (&Option<&Node>, &ActionParam)| {
                    node.map(|node| self.cast.option(self.game, param.item, node)).transpose()
                };
                let params = &rules.program.actions[*action].params;
                let given = Failure::all(given.iter().zip(params).map(meaning))?;
                self.action(*action, &given)
            }
            Move::Choose(picks) => {
                let picks = self.meanings(picks)?;
                Ok(self.answer(&picks))
            }
        }
    }

    /// The step `options`.
    pub fn check_options(&mut self, written: &[Node]) -> Outcome {
        let mut wanted = self.meanings(written)?;
        let Some(question) = self.game.question() else {
            return Err(Failure::at(
                self.pos,
                format!("no question is waiting: {}", self.status()),
            ));
        };
        wanted.sort_by_key(|meaning| !meaning.is_exact());
        let item = self.item(question);
        let mut left = question.options.clone();
        let has_all = wanted.iter().all(|meaning| {
            let found = left.iter().position(|&option| meaning.fits(self.game, item, option));
            found.map(|at| left.remove(at)).is_some()
        });
        if has_all && left.is_empty() {
            return Ok(());
        }
        let written: Vec<String> = written.iter().map(|node| super::step::flow(node)).collect();
        let written = written.join(", ");
        let found = self.list(item, &question.options);
        Err(Failure::at(self.pos, format!("expected the options [{written}], found [{found}]")))
    }

    /// The step `as`.
    pub fn turn_to(&mut self, seat: Thing) -> Outcome {
        if self.game.turn_to(seat) {
            return Ok(());
        }
        let seat = self.label(Item::Thing(Kinds::empty()), seat);
        Err(Failure::at(self.pos, format!("{seat} has nothing to decide: {}", self.status())))
    }

    /// What the game waits for.
    pub fn status(&self) -> String {
        let seat =
            self.label(Item::Thing(Kinds::empty()), self.game.asked().unwrap_or(Thing::NONE));
        match self.game.question() {
            None if self.game.is_over() => "the game is over".into(),
            None => format!("{seat} is to act"),
            Some(question) => {
                let min = question.min;
                let max = question.max;
                let count = if min == max { min.to_string() } else { format!("{min} to {max}") };
                let options = self.list(self.item(question), &question.options);
                format!("{seat} is asked to choose {count} of [{options}]")
            }
        }
    }

    fn meanings(&mut self, nodes: &[Node]) -> Outcome<Vec<Meaning>> {
        let item = self.game.question().map_or(Item::Ability, |question| self.item(question));
        Failure::all(nodes.iter().map(|node| self.cast.option(self.game, item, node)))
    }

    fn item(&self, question: &Question) -> Item {
        self.game.rules().program.asks[question.ask].item
    }

    fn label(&self, item: Item, value: Thing) -> String {
        self.cast.label(self.game.rules(), self.game.state(), item, value)
    }

    fn list(&self, item: Item, values: &[Thing]) -> String {
        let shown = values.iter().take(SHOWN).map(|&value| self.label(item, value));
        let more = (values.len() > SHOWN).then(|| format!("and {} more", values.len() - SHOWN));
        shown.chain(more).collect::<Vec<_>>().join(", ")
    }

    fn action(&mut self, action: ActionId, given: &[Option<Meaning>]) -> Outcome<Reading> {
        let rules = self.game.rules().clone();
        let id = &rules.program.actions[action].id;
        let params = &rules.program.actions[action].params;
        let all = self.game.choices().iter().copied().enumerate();
        let mut options: Vec<(usize, Choice)> =
            all.filter(|(_, choice)| choice.action == action).collect();
        if options.is_empty() {
            let why = format!("{}, and no `{id}` is possible", self.status());
            let is_stopped = self.game.choices().is_empty();
            return Ok(Reading::Illegal(if is_stopped { self.status() } else { why }));
        }
        for (at, meaning) in given.iter().enumerate() {
            let (Some(meaning), param) = (meaning, &params[at]) else { continue };
            let mut possible = Vec::new();
            let mut kept = Vec::new();
            for (index, mut choice) in options {
                let mut values = vec![choice.params[at]];
                if param.unlisted.is_some() {
                    let more = self.game.probe().unlisted(choice, at);
                    values.extend(more.map_err(|error| Failure::at(self.pos, error.to_string()))?);
                }
                if let Some(&value) =
                    values.iter().find(|&&v| meaning.fits(self.game, param.item, v))
                {
                    choice.params[at] = value;
                    kept.push((index, choice));
                }
                possible.extend(values);
            }
            if kept.is_empty() {
                let status = self.status();
                let possible = self.list(param.item, &distinct(possible));
                let why = format!("{status}, and `{}` may only be [{possible}]", param.id);
                return Ok(Reading::Illegal(why));
            }
            options = kept;
        }
        // What is named is settled first, since what is left out may depend on it.
        let (named, omitted): (Vec<_>, Vec<_>) =
            (0..given.len()).partition(|&at| given[at].is_some());
        for at in named.iter().copied().chain(omitted) {
            let values = distinct(options.iter().map(|(_, choice)| choice.params[at]).collect());
            let value = match &given[at] {
                None if values.contains(&Thing::NONE) => Thing::NONE,
                None if values.len() > 1 => {
                    let name = &params[at].id;
                    let values = self.list(params[at].item, &values);
                    return Ok(Reading::Unclear(format!("its `{name}` may be any of [{values}]")));
                }
                _ => values[0],
            };
            options.retain(|(_, choice)| choice.params[at] == value);
        }
        let (index, choice) = options[0];
        let unlisted = named.into_iter().filter(|&at| params[at].unlisted.is_some());
        let unlisted =
            unlisted.map(|at| (at, choice.params[at])).filter(|(_, value)| !value.is_none());
        Ok(Reading::Legal { picks: vec![index], unlisted: unlisted.collect() })
    }

    fn answer(&mut self, wanted: &[Meaning]) -> Reading {
        let Some(question) = self.game.question().cloned() else {
            return Reading::Illegal(format!("no question is waiting: {}", self.status()));
        };
        let wanted = if matches!(wanted, [only] if only.is_none) { &[] } else { wanted };
        let item = self.item(&question);
        let fitting = |meaning: &Meaning| -> Vec<usize> {
            let fits = |at: &usize| meaning.fits(self.game, item, question.options[*at]);
            (0..question.options.len()).filter(fits).collect()
        };
        let places: Vec<Vec<usize>> = wanted.iter().map(fitting).collect();
        let mut picks = Vec::new();
        let mut tries = TRIES;
        let mut refused = false;
        let mut accepts = |picks: &[usize]| {
            refused = true;
            // An error in `valid` is left for the answer itself to meet.
            self.game.is_valid(picks).unwrap_or(true)
        };
        if (question.min..=question.max).contains(&places.len())
            && assign(&places, &mut picks, &mut tries, &mut accepts)
        {
            return Reading::Legal { picks, unlisted: Vec::new() };
        }
        let cause = if refused { ", and its `valid` does not accept these" } else { "" };
        Reading::Illegal(format!("{}{cause}", self.status()))
    }
}

/// Gives each name one of its places, the earliest first, until the whole is accepted.
fn assign(
    places: &[Vec<usize>],
    picks: &mut Vec<usize>,
    tries: &mut usize,
    accepts: &mut impl FnMut(&[usize]) -> bool,
) -> bool {
    let mut next = 0;
    loop {
        match places.get(picks.len()) {
            None if accepts(picks) => return true,
            None => {}
            Some(own) => {
                if let Some(&place) = own.iter().find(|&&at| at >= next && !picks.contains(&at)) {
                    picks.push(place);
                    next = 0;
                    continue;
                }
            }
        }
        let Some(last) = picks.pop().filter(|_| *tries > 0) else { return false };
        next = last + 1;
        *tries -= 1;
    }
}

fn distinct(values: Vec<Thing>) -> Vec<Thing> {
    values.into_iter().collect::<indexmap::IndexSet<_>>().into_iter().collect()
}

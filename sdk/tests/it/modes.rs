//! Plays one game in several ways at once, and compares them at every decision.

use std::sync::Arc;

use onplay::{Answer, Game, Rules};
use onplay_engine::ids::Thing;
use onplay_engine::run as engine;
use onplay_engine::run::{self, Cause, ErrorKind, GameError, Happening, Observer};
use onplay_engine::save::{Keys, Snapshot};
use onplay_engine::state;
use onplay_engine::state::State;

use crate::support::Dice;

/// One way to run a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Unobserved,
    Observed,
    /// By the loop that `onplay sim` uses.
    Simulated,
    /// Through the SDK, with a save and a load at every decision.
    Reloaded,
}

/// What a runner's rules may do otherwise than the first's, without being another game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leeway {
    None,
    /// They keep the history of more events.
    History,
    /// They have scripts, which set each other off less deep than abilities, and have smaller numbers.
    ScriptLimits,
}

pub struct Entrant<'a> {
    pub name: &'static str,
    pub rules: &'a Rules,
    pub way: Way,
    pub leeway: Leeway,
}

/// The four modes. The first is the definition.
pub fn four_modes<'a>(plain: &'a Rules, optimized: &'a Rules) -> Vec<Entrant<'a>> {
    let entrant = |name, rules, way| Entrant { name, rules, way, leeway: Leeway::None };
    vec![
        entrant("plain", plain, Way::Unobserved),
        entrant("plain and observed", plain, Way::Observed),
        entrant("optimised", optimized, Way::Simulated),
        entrant("optimised and observed", optimized, Way::Observed),
    ]
}

enum Move {
    /// With the place of a slot among those that the option may take.
    Answer(Vec<usize>, Option<usize>),
    Concede(Thing),
}

/// The events and abilities that an observer was told of.
#[derive(Default)]
struct Told(Vec<String>);

impl Observer for Told {
    fn observe(&mut self, rules: &engine::Rules, _: &State, cause: Cause, happening: Happening) {
        match happening {
            Happening::Event { event, .. } => self.0.push(rules.schema.events[event].id.clone()),
            Happening::Began => self.0.push(rules.ability_key(cause.ability)),
            _ => {}
        }
    }
}

struct Runner<'a> {
    entrant: &'a Entrant<'a>,
    keys: Keys<'a>,
    game: run::Game,
    hosted: Option<Game>,
    told: Told,
    /// The [`size`] that its last step came to, even if that failed.
    last_size: usize,
}

/// Why a step failed. A host is told only the message.
#[derive(Debug)]
struct Failed(Option<ErrorKind>, String);

impl From<GameError> for Failed {
    fn from(error: GameError) -> Self {
        Self(Some(error.kind), error.to_string())
    }
}

impl From<onplay::Error> for Failed {
    fn from(error: onplay::Error) -> Self {
        Self(None, error.to_string())
    }
}

impl<'a> Runner<'a> {
    fn new(entrant: &'a Entrant) -> Self {
        let rules: &Arc<_> = entrant.rules.engine();
        let game = run::Game::blank(rules.clone());
        Self {
            entrant,
            keys: Keys::new(rules),
            game,
            hosted: None,
            told: Told::default(),
            last_size: 0,
        }
    }

    fn deal(&mut self, id: &str, seed: u64) -> Result<(), Failed> {
        let rules = self.entrant.rules;
        if self.entrant.way == Way::Reloaded {
            return self.reload(rules.start(&rules.setup(id)?, seed)?);
        }
        let setup = state::Setup::of_match(rules.engine(), id).unwrap();
        let observer = (self.entrant.way == Way::Observed).then_some(&mut self.told as _);
        let dealt = self.game.deal(&setup, seed, observer);
        self.last_size = size(self.game.state());
        Ok(dealt?)
    }

    fn reload(&mut self, game: Game) -> Result<(), Failed> {
        let loaded = game.rules().restore(&game.save())?;
        self.game = loaded.asked().map_or(loaded.engine(), |seat| loaded.engine_for(seat)).clone();
        self.hosted = Some(loaded);
        Ok(())
    }

    /// Of several seats that decide at once, makes this the one that answers and is compared.
    fn turn_to(&mut self, seat: Thing) {
        match &self.hosted {
            Some(game) => self.game = game.engine_for(&self.keys.seat_id(seat)).clone(),
            None => drop(self.game.turn_to(seat)),
        }
    }

    fn make(&mut self, made: &Move) -> Result<(), Failed> {
        if let Some(mut game) = self.hosted.clone() {
            let asked = &self.keys.seat_id(self.game.asked().unwrap_or_default());
            match made {
                Move::Concede(seat) => game.concede(&self.keys.seat_id(*seat))?,
                Move::Answer(picks, None) => game.answer(Answer::from(picks).by(asked))?,
                Move::Answer(picks, Some(place)) => {
                    let slot =
                        game.decision_for(asked)?.unwrap().options[picks[0]].slots[*place].clone();
                    game.answer(Answer::from(picks).by(asked).with("slot", slot))?
                }
            }
            return self.reload(game);
        }
        self.told.0.clear();
        let observer = (self.entrant.way == Way::Observed).then_some(&mut self.told as _);
        let mut game = self.game.clone();
        let outcome = match made {
            Move::Concede(seat) => game.concede(*seat, observer),
            Move::Answer(picks, None)
                if self.entrant.way == Way::Simulated && game.question().is_none() =>
            {
                let mut pick = picks.first().copied();
                game.act_while(|_, _| pick.take())
            }
            Move::Answer(picks, place) => {
                let slot = place.map(|place| slots(&mut game, picks[0])[place]);
                game.answer_or_break(run::Answer { picks, unlisted: slot.as_slice() }, observer)
            }
        };
        self.last_size = size(game.state());
        outcome?;
        self.game = game;
        Ok(())
    }

    fn snapshot(&self, keeps_history: bool) -> Snapshot {
        let mut game = self.game.clone();
        if !keeps_history {
            game.state_mut().history.clear();
        }
        Snapshot::of(&self.keys, &game)
    }
}

/// How many cards, changes, abilities and waiting steps a game holds.
fn size(state: &State) -> usize {
    let changes = state.grants.len() + state.layered.len() + state.lent.len();
    state.records.len() + changes + state.watchers.len()
}

/// The values that an option's `slot` may have, each after that parameter's place.
fn slots(game: &mut run::Game, pick: usize) -> Vec<(usize, Thing)> {
    let Some(&choice) = game.choices().get(pick) else { return Vec::new() };
    let params = &game.rules().program.actions[choice.action].params;
    let Some(param) = params.iter().position(|param| param.id == "slot") else { return Vec::new() };
    let slots = game.probe().unlisted(choice, param).unwrap_or_default();
    slots.into_iter().map(|slot| (param, slot)).collect()
}

fn any_move(game: &mut run::Game, dice: &mut Dice) -> Move {
    if dice.below(100) == 0 {
        return Move::Concede(Thing::seat(dice.below(game.rules().schema.seats.len())));
    }
    let Some(question) = game.question() else {
        let pick = dice.below(game.choices().len());
        let count = slots(game, pick).len();
        return Move::Answer(
            vec![pick],
            (count > 0 && dice.below(2) == 0).then(|| dice.below(count)),
        );
    };
    if !question.known_answers.is_empty() {
        return Move::Answer(dice.pick(&question.known_answers).clone(), None);
    }
    let mut left: Vec<usize> = (0..question.options.len()).collect();
    let count = question.min + dice.below(question.max - question.min + 1);
    Move::Answer((0..count).map(|_| left.remove(dice.below(left.len()))).collect(), None)
}

/// Drops a runner that has used up its leeway, and gives the first difference among the rest.
fn compare(runners: &mut Vec<Runner>, outcomes: Vec<Result<(), Failed>>) -> Result<(), String> {
    let is_past_script_limit = |Failed(_, why): &Failed| {
        ["scripts set each other off", "out of range"].iter().any(|limit| why.contains(limit))
    };
    let [whole, timeless] =
        [true, false].map(|history| outcomes[0].is_ok().then(|| runners[0].snapshot(history)));
    let first_told =
        runners.iter().find(|runner| runner.entrant.way == Way::Observed).map(|at| &at.told.0);
    let mut kept = vec![true];
    for (runner, outcome) in runners.iter().zip(&outcomes).skip(1) {
        let Entrant { name, way, leeway, .. } = *runner.entrant;
        let differs =
            |how: String| Err(format!("`{}` against `{name}`: {how}", runners[0].entrant.name));
        kept.push(
            leeway != Leeway::ScriptLimits || !outcome.as_ref().is_err_and(is_past_script_limit),
        );
        match (&outcomes[0], outcome) {
            _ if kept.last() == Some(&false) => {}
            (Err(Failed(wanted, _)), Err(Failed(found, _)))
                if found.is_none() || found == wanted => {}
            (Ok(()), Ok(())) => {
                let keeps_history = leeway != Leeway::History;
                let wanted = if keeps_history { &whole } else { &timeless }.as_ref().unwrap();
                wanted.difference(&runner.snapshot(keeps_history)).map_or(Ok(()), differs)?;
                if way == Way::Observed && first_told != Some(&runner.told.0) {
                    return differs(format!(
                        "{first_told:?} is told in one, {:?} in the other",
                        runner.told.0
                    ));
                }
            }
            (wanted, found) => {
                return differs(format!("{wanted:?} in one, and {found:?} in the other"));
            }
        }
    }
    let mut kept = kept.into_iter();
    runners.retain(|_| kept.next().unwrap());
    Ok(())
}

/// Has every runner take a step. None if the game grows so large that the plain mode, whose time
/// goes by the square of that, would take minutes. The quickest runner goes first to find that out.
fn step_all(
    runners: &mut [Runner],
    step: impl Fn(&mut Runner) -> Result<(), Failed>,
) -> Option<Vec<Result<(), Failed>>> {
    const LARGEST: usize = 300;
    let scout = runners.iter().position(|runner| runner.entrant.way == Way::Simulated).unwrap();
    let scouted = step(&mut runners[scout]);
    if runners[scout].last_size > LARGEST {
        return None;
    }
    let others = runners.iter_mut().enumerate().filter(|(at, _)| *at != scout);
    let mut outcomes = Vec::from_iter(others.map(|(_, runner)| step(runner)));
    outcomes.insert(scout, scouted);
    Some(outcomes)
}

fn turn_to_any_seat(runners: &mut [Runner], dice: &mut Dice) {
    if runners[0].game.has_parts() {
        let seat = *dice.pick(&runners[0].game.waiting_seats());
        runners.iter_mut().for_each(|runner| runner.turn_to(seat));
    }
}

/// Makes up to `most` random moves, and gives how many went through, or else the first difference.
pub fn play_alike(entrants: &[Entrant], id: &str, seed: u64, most: usize) -> Result<usize, String> {
    /// Such a game is stuck, often in an endless loop that takes long to give up on.
    const MOST_FAILURES: usize = 6;
    let mut runners: Vec<Runner> = entrants.iter().map(Runner::new).collect();
    let (mut dice, mut made) = (Dice::new(seed), 0);
    let Some(dealt) = step_all(&mut runners, |runner| runner.deal(id, seed)) else { return Ok(0) };
    turn_to_any_seat(&mut runners, &mut dice);
    compare(&mut runners, dealt).map_err(|how| format!("after the deal, {how}"))?;
    for count in 1..=most {
        if runners[0].game.asked().is_none() || count - made > MOST_FAILURES {
            break;
        }
        let next = any_move(&mut runners[0].game, &mut dice);
        let Some(outcomes) = step_all(&mut runners, |runner| runner.make(&next)) else { break };
        made += usize::from(outcomes[0].is_ok());
        turn_to_any_seat(&mut runners, &mut dice);
        compare(&mut runners, outcomes).map_err(|how| format!("after move {count}, {how}"))?;
    }
    Ok(made)
}

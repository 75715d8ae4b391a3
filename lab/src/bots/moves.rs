//! The answers that a bot which looks ahead considers.

use std::hash::BuildHasher;

use onplay_engine::ids::Thing;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::Rng;
use smallvec::{SmallVec, smallvec};

use super::chance;

/// How many answers are drawn for a question with several picks.
const SAMPLES: usize = 24;
/// How many changes to such an answer are tried at a time.
const NEIGHBORS: usize = 200;

#[derive(Debug, Clone)]
pub struct Move {
    pub picks: SmallVec<[usize; 2]>,
    /// The same for moves that do the same, in any deal of the hidden cards.
    pub key: u64,
    /// It only ends the turn, or passes.
    pub is_pass: bool,
    /// How good it looks, once it is ranked.
    pub value: f64,
    /// It was found to lead back to a decision like this one.
    pub leads_back: bool,
}

/// Fills `moves`. Of those that do the same, it has the first.
pub fn list(game: &mut Game, rng: &mut Rng, moves: &mut Vec<Move>) -> Result<(), GameError> {
    answers(game, rng).map(|answers| list_with(game, answers, moves))
}

/// The same, given the [`answers`].
pub fn list_with(game: &Game, answers: Vec<Vec<usize>>, moves: &mut Vec<Move>) {
    moves.clear();
    let actions = &game.rules().program.actions;
    for (pick, choice) in game.choices().iter().enumerate() {
        let action = &actions[choice.action];
        let params = action.params.iter().zip(choice.params);
        let key = params.fold(choice.action.raw().into(), |key, (param, value)| {
            mix(
                key,
                if param.item.ty().kinds().is_empty() {
                    value.raw().into()
                } else {
                    likeness(game, value)
                },
            )
        });
        let is_pass = chance::is_pass(game.rules(), choice);
        moves.push(Move { picks: smallvec![pick], key, is_pass, value: 0.0, leads_back: false });
    }
    for picks in answers {
        let Some(question) = game.question() else { break };
        let are_things = !game.rules().program.asks[question.ask].item.ty().kinds().is_empty();
        let key = picks.iter().map(|&pick| question.options[pick]).fold(u64::MAX, |key, value| {
            mix(key, if are_things { likeness(game, value) } else { value.raw().into() })
        });
        moves.push(Move {
            picks: picks.into(),
            key,
            is_pass: false,
            value: 0.0,
            leads_back: false,
        });
    }
    let mut seen = SmallVec::<[u64; 32]>::new();
    moves.retain(|each| {
        seen.binary_search(&each.key).map_err(|at| seen.insert(at, each.key)).is_err()
    });
}

/// Valid answers, if a question waits.
pub fn answers(game: &mut Game, rng: &mut Rng) -> Result<Vec<Vec<usize>>, GameError> {
    let Some(question) = game.question() else { return Ok(Vec::new()) };
    let mut answers = question.known_answers.clone();
    if chance::has_candidates(game) {
        return Ok(answers);
    }
    if question.max > 1 {
        for _ in 0..SAMPLES {
            let mut picks = Vec::new();
            chance::answer(game, rng, &mut picks)?;
            answers.push(picks);
        }
        return Ok(answers);
    }
    let none = (question.min == 0).then(Vec::new);
    for picks in (0..question.options.len()).map(|pick| vec![pick]).chain(none) {
        if game.is_valid(&picks)? {
            answers.push(picks);
        }
    }
    Ok(answers)
}

/// The valid answers to the waiting question that differ from one by a pick more, less or other.
pub fn neighbors(
    game: &mut Game,
    picks: &[usize],
    rng: &mut Rng,
) -> Result<Vec<Vec<usize>>, GameError> {
    let Some(question) = game.question().filter(|it| it.max > 1 && !chance::has_candidates(game))
    else {
        return Ok(Vec::new());
    };
    let sizes = question.min..=question.max;
    let count = question.options.len();
    // A place or an option past the end stands for none.
    let changes = (picks.len() + 1) * (count + 1);
    let mut answers = Vec::new();
    for tried in 0..changes.min(NEIGHBORS) {
        let change = if changes > NEIGHBORS { chance::below(rng, changes) } else { tried };
        let (place, option) = (change / (count + 1), change % (count + 1));
        let mut answer = picks.to_vec();
        answer.splice(place..picks.len().min(place + 1), (option < count).then_some(option));
        let is_new = !picks.contains(&option) && answer != picks;
        if is_new && sizes.contains(&answer.len()) && game.is_valid(&answer)? {
            answers.push(answer);
        }
    }
    Ok(answers)
}

/// Unchanged copies of a card in one pile out of play are alike.
fn likeness(game: &Game, thing: Thing) -> u64 {
    let record = game.state().record(game.rules(), thing);
    let is_in_play = game.rules().schema.zones[record.zone].is_in_play;
    let is_unchanged = record.is_live_card() && !is_in_play && !record.has_own_row();
    // No thing has the top bit, so a pile is not taken for one.
    let which = if is_unchanged { 1 << 31 | u32::from(record.pile.raw()) } else { thing.raw() };
    u64::from(record.definition.raw()) << 32 | u64::from(which)
}

fn mix(key: u64, value: u64) -> u64 {
    fnv::FnvBuildHasher::default().hash_one((key, value))
}

//! Picking at random.

use onplay_engine::run::{Choice, Game, GameError, Rules};
use onplay_engine::state::Rng;

/// How many random answers are put to a question's `valid` before the known one is taken.
const TRIES: usize = 32;

#[inline(always)]
pub fn below(rng: &mut Rng, count: usize) -> usize {
    if count > 1 { rng.below(count as u64) as usize } else { 0 }
}

/// Evenly among the options that do not end the turn or pass, if there are any.
#[inline(always)]
pub fn eager(rules: &Rules, choices: &[Choice], rng: &mut Rng) -> usize {
    let actions = rules.program.actions.as_slice();
    let goes_on =
        |choice: &Choice| actions.get(choice.action.index()).is_some_and(|action| !action.is_idle);
    let mut likely = choices;
    while let [rest @ .., last] = likely
        && !goes_on(last)
    {
        likely = rest;
    }
    if likely.is_empty() {
        return below(rng, choices.len());
    }
    loop {
        let pick = below(rng, likely.len());
        if likely.get(pick).is_some_and(goes_on) {
            return pick;
        }
    }
}

/// Whether an option only ends the turn or passes.
pub fn is_pass(rules: &Rules, choice: &Choice) -> bool {
    let action = &rules.program.actions[choice.action];
    action.is_idle && action.params.is_empty()
}

/// The first such option.
pub fn pass(rules: &Rules, choices: &[Choice]) -> Option<usize> {
    choices.iter().position(|choice| is_pass(rules, choice))
}

/// Any answer to the waiting decision. An action is picked eagerly.
pub fn any(game: &mut Game, rng: &mut Rng, picks: &mut Vec<usize>) -> Result<(), GameError> {
    picks.clear();
    if game.question().is_none() {
        picks.push(eager(game.rules(), game.choices(), rng));
    }
    answer(game, rng, picks)
}

/// Any valid answer to the waiting question; one of the pack's candidates, if it lists some.
pub fn answer(game: &mut Game, rng: &mut Rng, picks: &mut Vec<usize>) -> Result<(), GameError> {
    let Some(question) = game.question() else { return Ok(()) };
    let count = question.options.len();
    let min = question.min;
    let max = question.max;
    let is_free = question.known_answers.is_empty();
    for _ in 0..if has_candidates(game) { 0 } else { TRIES } {
        let size = min + below(rng, max - min + 1);
        picks.clear();
        picks.extend(0..count);
        (0..size).for_each(|next| picks.swap(next, next + below(rng, count - next)));
        picks.truncate(size);
        if is_free || game.is_valid(picks)? {
            return Ok(());
        }
    }
    let known = game.question().map_or(&[][..], |question| &question.known_answers);
    picks.clone_from(&known[below(rng, known.len())]);
    Ok(())
}

/// Whether the waiting question's known answers are all that a bot should consider.
pub fn has_candidates(game: &Game) -> bool {
    game.question().is_some_and(|question| {
        let ask = &game.rules().program.asks[question.ask];
        !ask.candidates.is_none() && !question.known_answers.is_empty()
    })
}

/// Keeps the item with the best score, and evenly one of several.
pub struct Best<S, T> {
    found: Option<(S, T)>,
    ties: usize,
}

impl<S: PartialOrd, T> Best<S, T> {
    pub fn new() -> Self {
        Self { found: None, ties: 0 }
    }

    #[inline]
    pub fn offer(&mut self, rng: &mut Rng, score: S, item: T) {
        match &self.found {
            Some((best, _)) if score < *best => return,
            Some((best, _)) if score == *best => self.ties += 1,
            _ => self.ties = 1,
        }
        if below(rng, self.ties) == 0 {
            self.found = Some((score, item));
        }
    }

    pub fn take(self) -> Option<T> {
        self.found.map(|(_, item)| item)
    }
}

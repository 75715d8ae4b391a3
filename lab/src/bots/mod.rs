//! What answers decisions in place of a person. No bot sees what its seat may not.

mod aim;
mod chance;
mod features;
mod greedy;
mod judge;
mod judge_trial;
mod lookahead;
mod mcts;
mod moves;
mod regression;
mod scored;
mod training;

use std::fmt;
use std::sync::Arc;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Dealer, Past, Redeal, Witness};
use onplay_engine::run::{Choice, Game, GameError, Input, Question, Rules, work};
use onplay_engine::spelling;
use onplay_engine::state::{Rng, Setup};

use greedy::Greedy;
use mcts::{DEFAULT_ITERATIONS, MOST_ITERATIONS, Mcts};
pub use training::Training;

/// The work that is counted for one answer, beyond its loops and scripts: a copy of the game, and a
/// look at it.
fn count_answer(game: &Game) {
    work::count(40 + game.state().records.len() as u64);
}

pub const BUILT_IN: [&str; 4] = ["random", "eager", "greedy", "mcts"];

/// A way to play. It keeps nothing between decisions, and rolls only with [`Decision::rng`], so a
/// game is the same on whichever thread it is played.
pub trait Bot: Send + Sync {
    /// Puts the indexes of its options in `picks`, which comes empty.
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError>;

    /// Whether it plays on copies of the game, for which it needs [`Mind::witness`].
    fn looks_ahead(&self) -> bool {
        true
    }
}

/// The waiting decision, as its seat may know it.
pub struct Decision<'a> {
    game: &'a mut Game,
    pub rng: &'a mut Rng,
    /// Memory for copies of the game.
    spare: &'a mut Vec<Game>,
    past: Past<'a>,
}

impl Decision<'_> {
    pub fn rules(&self) -> &Arc<Rules> {
        self.game.rules()
    }

    pub fn seat(&self) -> Thing {
        self.game.asked().unwrap_or(Thing::NONE)
    }

    /// The options, if an action is awaited.
    pub fn choices(&self) -> &[Choice] {
        self.game.choices()
    }

    pub fn question(&self) -> Option<&Question> {
        self.game.question()
    }

    /// Whether picks pass the waiting question's `valid`.
    pub fn is_valid(&mut self, picks: &[usize]) -> Result<bool, GameError> {
        self.game.is_valid(picks)
    }

    /// A copy with the same options, and all that the seat does not know dealt afresh. None at a
    /// question that no other deal is found to lead to.
    pub fn redealt(&mut self) -> Result<Option<Redeal>, GameError> {
        let dealer = Dealer::new(self.game, self.past, self.seat());
        match dealer.and_then(|dealer| dealer.deal(self.rng.word())) {
            Err(_) if self.question().is_some() => Ok(None),
            dealt => dealt.map(Some),
        }
    }

    /// Any valid answer to the waiting question.
    pub fn answer_by_chance(&mut self, picks: &mut Vec<usize>) -> Result<(), GameError> {
        chance::answer(self.game, self.rng, picks)
    }

    /// The moves as they look in `deal`, so that they tell nothing of hidden options.
    fn list_moves(&mut self, deal: &Game, list: &mut Vec<moves::Move>) -> Result<(), GameError> {
        let answers = moves::answers(self.game, self.rng)?;
        moves::list_with(deal, answers, list);
        Ok(())
    }

    fn spare_game(&mut self) -> Game {
        self.spare.pop().unwrap_or_else(|| Game::blank(self.game.rules().clone()))
    }
}

/// The bots' generator and working memory, for one game at a time.
#[derive(Debug, Default)]
pub struct Mind {
    rng: Rng,
    picks: Vec<usize>,
    spare: Vec<Game>,
    /// What the seats remember of the game, which bots that look ahead need.
    pub witness: Option<Arc<Witness>>,
}

impl Mind {
    /// Starts to follow a game for these seats. It is at no question, and its set-up may be to come.
    pub fn follow(&mut self, game: &Game, seats: impl IntoIterator<Item = Thing>) {
        let seats = seats.into_iter().map(|seat| (seat, None));
        self.witness = Witness::new(game, seats).ok().map(Arc::new);
    }

    /// Keeps up with an answer that is about to be given. If that fails, so will the game.
    pub fn note(&mut self, game: &Game, picks: &[usize]) {
        let input = Input::Answer { picks: picks.to_vec(), unlisted: Vec::new() };
        let seat = game.asked().unwrap_or_default();
        self.witness.take_if(|witness| Arc::make_mut(witness).take(seat, &input).is_err());
    }

    pub fn new(seed: u64) -> Self {
        let mut mind = Self::default();
        mind.reseed(seed);
        mind
    }

    /// The bots' rolls have nothing in common with those of a game of the same seed.
    #[inline]
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed ^ 0xB075_5EED_D1CE_CA57);
    }
}

/// A bot with its name.
#[derive(Clone)]
pub struct Player {
    name: String,
    style: Style,
}

/// The two that simulations mostly use are no trait objects, so that they are inlined.
#[derive(Clone)]
enum Style {
    Random,
    Eager,
    Other(Arc<dyn Bot>),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownBot(String);

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Player").field(&self.name).finish()
    }
}

impl Player {
    pub fn new(name: impl Into<String>, bot: impl Bot + 'static) -> Self {
        Self { name: name.into(), style: Style::Other(Arc::new(bot)) }
    }

    /// One of the pack's bots, or else a built-in one. `greedy` and `mcts` learn what a good
    /// position is from games of `setup`; without one, from the first decision that they meet.
    pub fn named(rules: &Rules, name: &str, setup: Option<&Setup>) -> Result<Self, UnknownBot> {
        let training = || setup.cloned().map_or_else(Training::default, Training::of_match);
        Self::trained(rules, name, &mut || Arc::new(training()))
    }

    /// The same, sharing what is learnt. `training` is called only for a bot that learns.
    pub fn trained(
        rules: &Rules,
        name: &str,
        training: &mut dyn FnMut() -> Arc<Training>,
    ) -> Result<Self, UnknownBot> {
        let own = &rules.program.bots;
        let mcts = |training, iterations| {
            Style::Other(Arc::new(Mcts { greedy: Greedy(training), iterations }))
        };
        let style = match (own.iter().rfind(|bot| bot.id == name), name) {
            (Some(bot), _) => Style::Other(Arc::new(scored::Scored::new(rules, bot))),
            (_, "random") => Style::Random,
            (_, "eager") => Style::Eager,
            (_, "greedy") => Style::Other(Arc::new(Greedy(training()))),
            (_, "mcts") => mcts(training(), DEFAULT_ITERATIONS),
            _ if name.starts_with("mcts:") => match name["mcts:".len()..].parse() {
                Ok(iterations @ 1..=MOST_ITERATIONS) => mcts(training(), iterations),
                _ => {
                    let wanted =
                        format!("from 1 to {MOST_ITERATIONS} iterations, as in `mcts:200`");
                    return Err(UnknownBot(format!("`{name}` is no bot: mcts takes {wanted}")));
                }
            },
            _ => {
                let known = own.iter().map(|bot| bot.id.as_str()).chain(BUILT_IN);
                return Err(UnknownBot(spelling::unknown("bot", name, known)));
            }
        };
        Ok(Self { name: name.to_owned(), style })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn looks_ahead(&self) -> bool {
        matches!(&self.style, Style::Other(bot) if bot.looks_ahead())
    }

    /// Its picks for the waiting decision. The game is left as it is.
    #[inline(always)]
    pub fn decide<'m>(
        &self,
        game: &mut Game,
        mind: &'m mut Mind,
    ) -> Result<&'m [usize], GameError> {
        let choices = Some(game.choices()).filter(|choices| !choices.is_empty());
        let Some(pick) =
            choices.and_then(|choices| self.pick_by_chance(game.rules(), choices, mind))
        else {
            return self.think(game, mind);
        };
        mind.picks.clear();
        mind.picks.push(pick);
        Ok(&mind.picks)
    }

    /// Its pick among actions, if it picks by chance alone.
    #[inline(always)]
    pub(crate) fn pick_by_chance(
        &self,
        rules: &Rules,
        choices: &[Choice],
        mind: &mut Mind,
    ) -> Option<usize> {
        match self.style {
            Style::Random => Some(chance::below(&mut mind.rng, choices.len())),
            Style::Eager => Some(chance::eager(rules, choices, &mut mind.rng)),
            Style::Other(_) => None,
        }
    }

    #[inline(never)]
    fn think<'m>(&self, game: &mut Game, mind: &'m mut Mind) -> Result<&'m [usize], GameError> {
        let Mind { rng, picks, spare, witness } = mind;
        picks.clear();
        match &self.style {
            _ if game.asked().is_none() => Err(GameError::refused("no decision is waiting")),
            Style::Other(bot) => {
                let past = witness.as_ref().zip(game.asked()).map(|(it, seat)| it.past(seat));
                bot.decide(
                    &mut Decision { game, rng, spare, past: past.unwrap_or_default() },
                    picks,
                )
            }
            Style::Random | Style::Eager => chance::answer(game, rng, picks),
        }?;
        Ok(picks)
    }
}

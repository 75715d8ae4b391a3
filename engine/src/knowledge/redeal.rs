//! Copies of a game in which all that one seat does not know is dealt afresh.

use std::borrow::Cow;

use super::appearance::appearance;
use super::rebuild::{Forgotten, GivenSecrets, Rebuilt};
use super::retrace::Retracer;
use super::{Memory, Past, Trail, Viewer};
use crate::ids::{Cell, Thing};
use crate::run::{Answer, Choice, Game, GameError, Input, Waiting};
use crate::schema::AttrKind;
use crate::state::{Rng, State};
use crate::types::{Item, Ty};

/// How often a number in sight is corrected in a copy. An ability that sets it defeats every try.
const MOST_CORRECTIONS: usize = 64;

/// Makes such copies of one game, for one seat.
pub struct Dealer<'a> {
    /// The seat's own copy, where several decide at once.
    game: Cow<'a, Game>,
    seat: Thing,
    memory: Option<&'a Memory>,
    /// At a question.
    retracer: Option<Retracer<'a>>,
}

/// A copy that looks the same to the seat, and can be played on.
pub struct Redeal {
    pub game: Game,
    /// At a question: the copy's own way there.
    pub trail: Option<Trail>,
    /// By the true game's record: the copy's, or none. At a question, of where their trails start.
    pub counterparts: Vec<Thing>,
}

/// A copy of a game's state alone, to work out expressions on.
pub struct StateCopy {
    /// It waits on nothing.
    pub game: Game,
    /// The waiting question's options, as the copy has them.
    pub options: Vec<Thing>,
    /// What asks it, likewise.
    pub asker: Thing,
}

impl<'a> Dealer<'a> {
    /// A game that waits on a question needs the past's trail.
    pub fn new(game: &'a Game, past: Past<'a>, seat: Thing) -> Result<Self, GameError> {
        let Past { trail, memory, .. } = past;
        let game =
            if game.has_parts() { Cow::Owned(game.alone_for(seat)) } else { Cow::Borrowed(game) };
        let retracer = match (needs_trail(&game), trail) {
            (false, _) => None,
            (true, _) if game.state().rare.sealing().is_some_and(|sealing| !sealing.is_private) => {
                return Err(GameError::refused("sealed answers are being carried out"));
            }
            (true, Some(trail)) => Some(Retracer::new(&game, trail, memory, seat)?),
            (true, None) => {
                return Err(GameError::refused("the way to this question was not kept"));
            }
        };
        Ok(Self { game, seat, memory, retracer })
    }

    /// It fails if the pack's code does on the new deal, or if no deal leads to the question.
    pub fn deal(&self, seed: u64) -> Result<Redeal, GameError> {
        let mut redeal = match &self.retracer {
            Some(retracer) => retracer.deal(seed)?,
            None => self.deal_in_place(seed)?,
        };
        let is_private = redeal.game.state().private_seat().is_some();
        redeal.game = if is_private {
            self.with_other_seats(&mut redeal)?
        } else {
            redeal.game.unhosted()?
        };
        Ok(redeal)
    }

    fn deal_in_place(&self, seed: u64) -> Result<Redeal, GameError> {
        let original = &*self.game;
        let viewer = Viewer::of(original, self.seat);
        let mut rng = Rng::new(seed);
        let contents = viewer.deal(self.memory, &mut rng);
        let built = viewer.rebuild(&contents, &GivenSecrets::default(), rng);
        let (game, copy) = built.into_game(original, viewer)?;
        let mut game = game.hosted();
        if original.asked() != Some(self.seat) {
            game.wait_like(original)?;
        } else if let Some(listed) = relisted(original, &game, viewer) {
            game = listed;
        } else {
            // The seat keeps its options, even if they come from a rule that reads a secret.
            game.offer_like(original, copy.choices(viewer, original.choices()));
        }
        Ok(Redeal { game, trail: None, counterparts: copy.counterparts })
    }

    /// The whole game around a redealt private copy. The other seats have yet to decide anything.
    fn with_other_seats(&self, redeal: &mut Redeal) -> Result<Game, GameError> {
        let own = &redeal.game;
        let mut alone = own.clone();
        let (start, inputs) = match &mut redeal.trail {
            Some(trail) => (&mut trail.start, &trail.inputs[..]),
            None => (&mut alone, &[][..]),
        };
        start.reseal()?;
        let mut game = start.clone().unhosted()?;
        if *game.waiting() == Waiting::Nothing {
            game.set_up(None)?;
        }
        for (seat, input) in inputs {
            game.turn_to(*seat);
            match input {
                Input::Answer { picks, unlisted } => {
                    game.answer_or_break(Answer { picks, unlisted }, None)?
                }
                Input::Concede(seat) => game.concede(*seat, None)?,
            }
        }
        if own.asked().is_some() && !game.turn_to(self.seat) {
            return Err(GameError::refused("the seat has no decision in the new deal"));
        }
        if !own.choices().is_empty() {
            game.offer_like(own, own.choices().to_vec());
        }
        game.state_mut().dice = None;
        Ok(game)
    }
}

/// Whether a game is in the middle of some steps, so that a copy must be played forward to there.
pub fn needs_trail(game: &Game) -> bool {
    game.waiting().is_amid_steps()
        || game.state().rare.sealing().is_some_and(|sealing| sealing.stage.is_none())
}

impl Game {
    /// A copy with all that `seat` does not see dealt afresh. For what it remembers, and at a
    /// question, that takes a [`Dealer`].
    pub fn redealt(&self, seat: Thing, seed: u64) -> Result<Self, GameError> {
        Ok(Dealer::new(self, Past::default(), seat)?.deal(seed)?.game)
    }
}

impl StateCopy {
    pub fn redealt(original: &Game, seat: Thing, seed: u64) -> Result<Self, GameError> {
        let viewer = Viewer::of(original, seat);
        let mut rng = Rng::new(seed);
        let contents = viewer.deal(None, &mut rng);
        let (game, copy) =
            viewer.rebuild(&contents, &GivenSecrets::default(), rng).into_game(original, viewer)?;
        let mut blind = Vec::new();
        let options = original.question().map(|question| {
            let item = viewer.rules.program.asks[question.ask].item;
            question.options.iter().map(|&at| copy.option(viewer, item, at, &mut blind)).collect()
        });
        let source = original.question().map_or(Thing::NONE, |question| question.source);
        let asker = copy.counterparts.get(source.index()).copied().unwrap_or(Thing::NONE);
        Ok(Self { game, options: options.unwrap_or_default(), asker })
    }
}

/// Options that are hidden cards are listed anew, if they then look the same.
fn relisted(original: &Game, copy: &Game, viewer: Viewer) -> Option<Game> {
    let mut copy = has_blind_options(viewer, original.choices()).then(|| copy.clone())?;
    copy.wait_like(original).ok()?;
    (appearance(&copy, viewer.seat) == appearance(original, viewer.seat)).then_some(copy)
}

fn has_blind_options(viewer: Viewer, choices: &[Choice]) -> bool {
    choices.iter().any(|choice| {
        let params = &viewer.rules.program.actions[choice.action].params;
        let mut things = params.iter().zip(choice.params);
        things.any(|(param, value)| param.item.ty().is_entity() && !viewer.sees(value))
    })
}

/// Where the true game's things are in a copy.
pub(super) struct Mapping {
    pub counterparts: Vec<Thing>,
    pub hidden: Vec<Thing>,
    pub forgotten: Vec<(Forgotten, Ty)>,
}

impl Mapping {
    pub fn choices(&self, viewer: Viewer, choices: &[Choice]) -> Vec<Choice> {
        let mut choices = choices.to_vec();
        let mut blind = Vec::new();
        for choice in &mut choices {
            let params = &viewer.rules.program.actions[choice.action].params;
            for (param, value) in params.iter().zip(&mut choice.params) {
                *value = self.option(viewer, param.item, *value, &mut blind);
            }
        }
        choices
    }

    /// Hidden cards become the first of their piles, in the order in which `blind` meets them.
    fn option(&self, viewer: Viewer, item: Item, value: Thing, blind: &mut Vec<Thing>) -> Thing {
        let state = viewer.state;
        match self.counterparts.get(value.index()) {
            // Its place in the history is another in the copy.
            _ if matches!(item, Item::Happened(_)) => return Thing::NONE,
            Some(&Thing::NONE) if !value.is_none() && item.ty().is_entity() => {}
            Some(&counterpart) if item.ty().is_entity() => return counterpart,
            _ => return value,
        }
        let card = state.latest(value);
        if !self.counterparts[card.index()].is_none() {
            return self.counterparts[card.index()];
        }
        if !blind.contains(&card) {
            blind.push(card);
        }
        let is_near = |other: Thing| state.records[other].pile == state.records[card].pile;
        let rank = blind.iter().filter(|&&other| is_near(other)).position(|&other| other == card);
        let mut near = viewer.hidden_cards().zip(&self.hidden).filter(|&(other, _)| is_near(other));
        near.nth(rank.unwrap_or(0)).map_or(Thing::NONE, |(_, &counterpart)| counterpart)
    }
}

impl Rebuilt {
    /// A game of this state, with its layers worked out. It waits on nothing.
    pub fn into_game(self, original: &Game, viewer: Viewer) -> Result<(Game, Mapping), GameError> {
        let Self { state, counterparts, hidden, forgotten } = self;
        let mut game = original.with_state(state);
        keep_numbers(&mut game, viewer, &counterparts)?;
        Ok((game, Mapping { counterparts, hidden, forgotten }))
    }
}

/// Works out a copy's layers. A number in sight that hidden `Ongoing` abilities would change, by
/// being there or by being gone, stays as the seat sees it.
pub(super) fn keep_numbers(
    copy: &mut Game,
    viewer: Viewer,
    counterparts: &[Thing],
) -> Result<(), GameError> {
    let rules = viewer.rules;
    let truth = viewer.state;
    let mut layered = copy.state().layered.clone();
    copy.work_out_layers()?;
    layered.extend(&copy.state().layered);
    layered.sort_unstable();
    layered.dedup();
    let seen = |&(counterpart, cell): &(Thing, Cell)| {
        let thing = Thing::from_index(counterparts.iter().position(|&known| known == counterpart)?);
        (viewer.sees(thing) && viewer.knows_cell(thing, cell)).then_some((thing, counterpart, cell))
    };
    let shown = Vec::from_iter(layered.iter().filter_map(seen));
    let lack = |state: &State, thing, counterpart, cell| {
        truth.get(rules, thing, cell).saturating_sub(state.get(rules, counterpart, cell))
    };
    let mut unsettled = shown.clone();
    for _ in 0..MOST_CORRECTIONS {
        let state = copy.state_mut();
        unsettled.retain(|&(thing, counterpart, cell)| {
            let lack = lack(state, thing, counterpart, cell);
            if lack == 0 {
                return false;
            }
            let attr = &rules.schema.attrs[cell];
            let was_at_bound = [attr.min, attr.max].contains(&state.get(rules, counterpart, cell));
            let base = state.get(rules, counterpart, cell.base()).saturating_add(lack);
            state.set_base(rules, counterpart, cell, base);
            // A number at its bound hides how far past that it went, so this may not be enough.
            was_at_bound
        });
        copy.work_out_layers()?;
        if unsettled.is_empty() {
            break;
        }
    }
    for &(thing, counterpart, cell) in &shown {
        if let AttrKind::PoolMax(_) = rules.schema.attrs[cell].kind {
            let pool = cell.pool_value();
            copy.state_mut().put(rules, counterpart, pool, truth.get(rules, thing, pool));
        }
    }
    Ok(())
}

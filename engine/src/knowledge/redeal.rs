//! Copies of a game in which all that one seat does not know is dealt afresh.

use super::appearance::appearance;
use super::rebuild::{Forgotten, Rebuilt, Told};
use super::retrace::Retracer;
use super::{Trail, Viewer};
use crate::rules::{AttrKind, Cell, Item, POOL_OFFSET, Ref, Ty};
use crate::run::{Choice, Game, GameError};
use crate::state::{Rng, State};

/// Makes such copies of one game, for one seat.
pub struct Dealer<'a> {
    game: &'a Game,
    seat: Ref,
    /// At a question.
    retracer: Option<Retracer<'a>>,
}

/// A copy that looks the same to the seat, and can be played on.
pub struct Redeal {
    pub game: Game,
    /// At a question: the copy's own way there.
    pub trail: Option<Trail>,
    /// By the true game's record: the copy's, or none. At a question, of where their trails start.
    pub homes: Vec<Ref>,
}

/// A copy of a game's state alone, to work out expressions on.
pub struct Snapshot {
    /// It waits on nothing.
    pub game: Game,
    /// The waiting question's options, as the copy has them.
    pub options: Vec<Ref>,
}

impl<'a> Dealer<'a> {
    /// A game that waits on a question needs its `trail`.
    pub fn new(game: &'a Game, trail: Option<&'a Trail>, seat: Ref) -> Result<Self, GameError> {
        let retracer = match (game.question(), trail) {
            (None, _) => None,
            (Some(_), Some(trail)) => Some(Retracer::new(game, trail, seat)?),
            (Some(_), None) => {
                return Err(GameError::refused("the way to this question was not kept"));
            }
        };
        Ok(Self { game, seat, retracer })
    }

    /// It fails if the pack's code does on the new deal, or if no deal leads to the question.
    pub fn deal(&self, seed: u64) -> Result<Redeal, GameError> {
        if let Some(retracer) = &self.retracer {
            return retracer.deal(seed);
        }
        let (viewer, mut rng) = (Viewer::of(self.game, self.seat), Rng::new(seed));
        let contents = viewer.deal(&viewer.places(), &[], &mut rng);
        let built = viewer.rebuild(&contents, &Told::default(), rng);
        let (mut game, copy) = built.into_game(self.game, viewer)?;
        let choices = self.game.choices();
        if self.game.asked() != Some(self.seat) {
            game.wait_like(self.game)?;
        } else if let Some(listed) = relisted(self.game, &game, viewer) {
            game = listed;
        } else {
            // The seat keeps its options, even if they come from a rule that reads a secret.
            game.offer_like(self.game, copy.choices(viewer, choices));
        }
        Ok(Redeal { game, trail: None, homes: copy.homes })
    }
}

impl Game {
    /// A copy with all that `seat` does not know dealt afresh. At a question that takes a [`Dealer`].
    pub fn redealt(&self, seat: Ref, seed: u64) -> Result<Self, GameError> {
        Ok(Dealer::new(self, None, seat)?.deal(seed)?.game)
    }
}

impl Snapshot {
    pub fn redealt(original: &Game, seat: Ref, seed: u64) -> Result<Self, GameError> {
        let (viewer, mut rng) = (Viewer::of(original, seat), Rng::new(seed));
        let contents = viewer.deal(&viewer.places(), &[], &mut rng);
        let (game, copy) =
            viewer.rebuild(&contents, &Told::default(), rng).into_game(original, viewer)?;
        let mut blind = Vec::new();
        let options = original.question().map(|question| {
            let item = viewer.rules.program.asks[question.site as usize].item;
            question.options.iter().map(|&at| copy.option(viewer, item, at, &mut blind)).collect()
        });
        Ok(Self { game, options: options.unwrap_or_default() })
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
        let params = &viewer.rules.program.actions[choice.action as usize].params;
        let mut things = params.iter().zip(choice.params);
        things.any(|(param, value)| param.item.ty().is_entity() && !viewer.sees(value))
    })
}

/// Where the true game's things are in a copy.
pub(super) struct Whereabouts {
    pub homes: Vec<Ref>,
    pub covered: Vec<Ref>,
    pub forgotten: Vec<(Forgotten, Ty)>,
}

impl Whereabouts {
    pub fn choices(&self, viewer: Viewer, choices: &[Choice]) -> Vec<Choice> {
        let (mut choices, mut blind) = (choices.to_vec(), Vec::new());
        for choice in &mut choices {
            let params = &viewer.rules.program.actions[choice.action as usize].params;
            for (param, value) in params.iter().zip(&mut choice.params) {
                *value = self.option(viewer, param.item, *value, &mut blind);
            }
        }
        choices
    }

    /// Hidden cards become the first of their piles, in the order in which `blind` meets them.
    fn option(&self, viewer: Viewer, item: Item, value: Ref, blind: &mut Vec<Ref>) -> Ref {
        let state = viewer.state;
        match self.homes.get(value as usize) {
            // Its place in the history is another in the copy.
            _ if matches!(item, Item::Happened(_)) => return 0,
            Some(0) if value != 0 && item.ty().is_entity() => {}
            Some(&home) if item.ty().is_entity() => return home,
            _ => return value,
        }
        let card = state.latest(value);
        if self.homes[card as usize] != 0 {
            return self.homes[card as usize];
        }
        if !blind.contains(&card) {
            blind.push(card);
        }
        let is_near =
            |other: Ref| state.records[other as usize].pile == state.records[card as usize].pile;
        let rank = blind.iter().filter(|&&other| is_near(other)).position(|&other| other == card);
        let mut near =
            viewer.covered_cards().zip(&self.covered).filter(|&(other, _)| is_near(other));
        near.nth(rank.unwrap_or(0)).map_or(0, |(_, &home)| home)
    }
}

impl Rebuilt {
    /// A game of this state, with its layers worked out. It waits on nothing.
    pub fn into_game(
        self,
        original: &Game,
        viewer: Viewer,
    ) -> Result<(Game, Whereabouts), GameError> {
        let Self { state, homes, covered, forgotten } = self;
        let mut game = original.with_state(state);
        keep_numbers(&mut game, viewer, &homes)?;
        Ok((game, Whereabouts { homes, covered, forgotten }))
    }
}

/// Works out a copy's layers. A number in sight that hidden `Ongoing` abilities would change, by
/// being there or by being gone, stays as the seat sees it.
pub(super) fn keep_numbers(
    copy: &mut Game,
    viewer: Viewer,
    homes: &[Ref],
) -> Result<(), GameError> {
    let (rules, truth) = (viewer.rules, viewer.state);
    let mut layered = copy.state().layered.clone();
    copy.work_out_layers()?;
    layered.extend(&copy.state().layered);
    layered.sort_unstable();
    layered.dedup();
    let seen = |&(home, cell): &(Ref, Cell)| {
        let thing = homes.iter().position(|&known| known == home)? as Ref;
        (viewer.sees(thing) && viewer.knows_cell(thing, cell)).then_some((thing, home, cell))
    };
    let shown = Vec::from_iter(layered.iter().filter_map(seen));
    let lack = |state: &State, thing, home, cell| {
        truth.get(rules, thing, cell).saturating_sub(state.get(rules, home, cell))
    };
    for &(thing, home, cell) in &shown {
        let state = copy.state_mut();
        let lack = lack(state, thing, home, cell);
        if lack != 0 {
            let base = state.get(rules, home, cell + 1).saturating_add(lack);
            state.set_base(rules, home, cell, base);
        }
    }
    copy.work_out_layers()?;
    for &(thing, home, cell) in &shown {
        if let AttrKind::PoolMax(_) = rules.schema.attrs[cell as usize].kind {
            let pool = cell + POOL_OFFSET;
            copy.state_mut().put(rules, home, pool, truth.get(rules, thing, pool));
        }
    }
    Ok(())
}

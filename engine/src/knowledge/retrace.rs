//! Redealing a game that waits on a question.
//!
//! The ability in progress holds values of the true game, in registers that have no types. So the
//! copy is not made from it. The last action decision is redealt, and played forward until it looks
//! the same to the seat, with hidden cards swapped so that the right ones come to light. If that
//! is not enough, a secret has had an effect in sight. Then the copy is given the fewest secrets
//! that it needs, each with a made-up value where one has the same effect.

use super::appearance::appearance;
use super::deal::{Content, HiddenSpot, Leeway};
use super::guessed_values::likely_numbers;
use super::rebuild::{GivenSecrets, Secret};
use super::redeal::{Redeal, needs_trail};
use super::replay::{SeenInput, Sighting, Trail, Walk, throws};
use super::{Memory, Viewer, Witnessed, things};
use crate::compiled::RecordId;
use crate::ids::Thing;
use crate::number::SCALE;
use crate::run::work::{self, Budget};
use crate::run::{Game, GameError, Waiting};
use crate::schema::AttrKind;
use crate::state::{Rng, Throw};
use crate::types::Ty;

/// How many deals are tried for a set of secrets: at first, and before it is given up altogether.
const FEW_DEALS: u64 = 3;
const MOST_DEALS: u64 = 200;
/// The work that one copy may take, and what is counted for each card at each step of a try.
const MOST_WORK: u64 = 20_000_000;
const WORK_PER_CARD: u64 = 8;
/// How many outcomes of a roll are tried in place of the true one.
const MOST_ROLLS: usize = 128;
/// How many random answers are tried in place of another seat's.
const OTHER_ANSWERS: i64 = 6;
/// How often one deal is amended before the next is tried. Putting one card right may upset another.
const AMENDMENTS: usize = 8;
const AMENDMENTS_PER_SIGHTING: usize = 4;
/// The value with which [`Secret::Answer`] is the true answer, as far as the seat saw it.
const AS_GIVEN: i64 = 0;

pub(super) struct Retracer<'a> {
    start: &'a Game,
    /// As in its trail.
    unsealed: usize,
    memory: Option<&'a Memory>,
    /// Of `start`.
    viewer: Viewer<'a>,
    spots: Vec<HiddenSpot>,
    /// The hidden cards of `start` that the seat has seen since, in that order.
    seen: Vec<Thing>,
    inputs: Vec<SeenInput>,
    sightings: Vec<Sighting>,
    throws: Vec<Throw>,
    goal: Vec<i64>,
}

/// One way that the action may have gone.
struct Guess<'m> {
    contents: Vec<Content>,
    /// As `contents`.
    leeways: Vec<Leeway<'m>>,
    throws: Vec<Vec<i64>>,
}

impl<'a> Retracer<'a> {
    pub fn new(
        game: &Game,
        trail: &'a Trail,
        memory: Option<&'a Memory>,
        seat: Thing,
    ) -> Result<Self, GameError> {
        let diverged = || GameError::refused("the answers that were kept lead to another question");
        let start = &trail.start;
        let mut inputs = Vec::new();
        let mut walk = Walk::new(start, trail.unsealed, seat)?;
        if *start.waiting() == Waiting::Nothing {
            walk.take(None)?;
        }
        for (giver, input) in &trail.inputs {
            walk.game.turn_to(*giver);
            inputs.push(walk.describe(input).ok_or_else(diverged)?);
            walk.take(Some((*giver, input.clone())))?;
        }
        let viewer = Viewer::of(start, seat);
        let goal = appearance(game, seat);
        if appearance(&walk.game, seat) != goal {
            return Err(diverged());
        }
        let identity = |card: Thing| start.state().records[card].identity;
        let hidden = Vec::from_iter(viewer.hidden_cards());
        let origin =
            |at: &Sighting| hidden.iter().copied().find(|&card| identity(card) == at.identity);
        Ok(Self {
            start,
            unsealed: trail.unsealed,
            memory,
            viewer,
            spots: viewer.spots(),
            seen: walk.sightings().iter().filter_map(origin).collect(),
            inputs,
            sightings: walk.sightings().to_vec(),
            throws: throws(walk.game.state()).to_vec(),
            goal,
        })
    }

    pub fn deal(&self, seed: u64) -> Result<Redeal, GameError> {
        let budget = Budget::new(MOST_WORK);
        let search = |given: &GivenSecrets, deals: u64| self.search(given, seed, deals, budget);
        if let Some((found, _)) = search(&GivenSecrets::default(), FEW_DEALS)? {
            return Ok(found);
        }
        let mut given = self.secrets();
        let (mut found, deals) = search(&given, MOST_DEALS)?.ok_or_else(no_deal)?;
        let deals = FEW_DEALS.max(2 * deals);
        for (secret, _) in given.0.clone() {
            for value in self.made_up_values(secret, seed) {
                let mut fewer = given.clone();
                fewer.0.retain(|(other, _)| *other != secret);
                fewer.0.extend(value.map(|value| (secret, value)));
                if let Some((better, _)) = search(&fewer, deals)? {
                    found = better;
                    given = fewer;
                    break;
                }
            }
        }
        Ok(found)
    }

    /// All that may have had an effect in sight, but for where the hidden cards are.
    fn secrets(&self) -> GivenSecrets {
        let viewer = self.viewer;
        let mut given = Vec::new();
        let Viewer { rules, state, seat, .. } = viewer;
        let is_seen = |card: &Thing| viewer.is_open(*card) || self.seen.contains(card);
        for thing in things(rules, state).filter(is_seen) {
            for cell in rules.schema.attrs.ids().filter(|&at| !viewer.knows_cell(thing, at)) {
                let is_status = rules.schema.attrs[cell].kind == AttrKind::Status;
                let value = state.get(rules, thing, if is_status { cell.base() } else { cell });
                if value != state.printed(rules, thing, cell) {
                    given.push((Secret::Cell(thing, cell), value));
                }
            }
        }
        given.extend((0..state.watchers.len()).map(|index| (Secret::Watcher(index), 0)));
        let missed =
            state.past_events(rules).filter(|past| viewer.witnessed(past.start) != Witnessed::All);
        given.extend(missed.map(|past| (Secret::Event(past.start), 0)));
        for (index, throw) in self.throws.iter().enumerate() {
            match *throw {
                Throw::Roll { value, .. } => given.push((Secret::Throw(index), value)),
                Throw::Shuffle { pile, .. } if viewer.sees_pile(pile) => {
                    given.push((Secret::Throw(index), 0));
                }
                Throw::Shuffle { .. } => {}
            }
        }
        let others = self.inputs.iter().enumerate().filter(|(_, input)| !input.is_known_to(seat));
        given.extend(others.map(|(index, _)| (Secret::Answer(index), AS_GIVEN)));
        GivenSecrets(given)
    }

    /// What is tried in place of a secret's true value, in order. None leaves it out.
    fn made_up_values(&self, secret: Secret, seed: u64) -> Vec<Option<i64>> {
        let rules = self.viewer.rules;
        let (salt, mut values) = match secret {
            Secret::Cell(_, cell) if rules.schema.attrs[cell].ty.is_number() => {
                let attr = &rules.schema.attrs[cell];
                let unit = if attr.ty == Ty::Decimal { SCALE } else { 1 };
                let around = |number: i64| [number - 1, number, number.saturating_add(1), -number];
                let numbers = likely_numbers(rules).flat_map(around);
                (cell.index(), numbers.map(|size| attr.clamp(size.saturating_mul(unit))).collect())
            }
            Secret::Throw(index) if let Throw::Roll { low, high, .. } = self.throws[index] => {
                let step = high.abs_diff(low) as usize / MOST_ROLLS + 1;
                (index, (low..=high).step_by(step).collect())
            }
            Secret::Answer(index) => (index, (1..=OTHER_ANSWERS).collect()),
            _ => (0, Vec::new()),
        };
        // In a random order, so that the first which fits is no likelier than another to be true.
        values.sort_unstable();
        values.dedup();
        Rng::new(seed.wrapping_add(salt as u64)).shuffle(&mut values);
        [None].into_iter().chain(values.into_iter().map(Some)).collect()
    }

    /// A copy that is given only these secrets, and how many deals it took.
    fn search(
        &self,
        given: &GivenSecrets,
        seed: u64,
        deals: u64,
        budget: Budget,
    ) -> Result<Option<(Redeal, u64)>, GameError> {
        let mut rng = Rng::new(seed);
        for deal in 1..=deals {
            let (contents, leeways) =
                self.viewer.deal_seen(&self.spots, &self.seen, self.memory, &mut rng);
            let mut guess = Guess { contents, leeways, throws: self.given_throws(given) };
            let game_seed = rng.word();
            let answer_seed = rng.word();
            for _ in 0..AMENDMENTS + AMENDMENTS_PER_SIGHTING * self.sightings.len() {
                if budget.is_spent() {
                    return Err(no_deal());
                }
                let size = self.viewer.state.records.len() * (1 + self.inputs.len());
                work::count(WORK_PER_CARD * size as u64);
                let built = self.viewer.rebuild(&guess.contents, given, Rng::new(game_seed));
                let Ok((mut start, copy)) = built.into_game(self.start, self.viewer) else { break };
                start = start.hosted();
                if start.wait_like(self.start).is_err() || start.asked() != self.start.asked() {
                    break;
                }
                start.state_mut().give_throws(guess.throws.clone());
                let Ok(mut walk) = Walk::new(&start, self.unsealed, self.viewer.seat) else {
                    break;
                };
                let has_arrived = self.walk(&mut walk, given, answer_seed).is_some();
                let got = walk.sightings();
                let wanted = &self.sightings;
                let alike = got.iter().zip(wanted).take_while(|(a, b)| a.is_like(b)).count();
                if alike < got.len().max(wanted.len()) {
                    let identity = |&card: &Thing| start.state().records[card].identity;
                    let hidden = Vec::from_iter(copy.hidden.iter().map(identity));
                    if self.amend(&mut guess, &walk, alike, &hidden, &mut rng).is_some() {
                        continue;
                    }
                } else if has_arrived
                    && needs_trail(&walk.game)
                    && appearance(&walk.game, self.viewer.seat) == self.goal
                {
                    guess.throws.truncate(throws(walk.game.state()).len());
                    start.state_mut().give_throws(guess.throws);
                    let Walk { mut game, inputs, .. } = walk;
                    game.state_mut().dice = None;
                    let trail = Some(Trail { start, inputs, unsealed: self.unsealed });
                    return Ok(Some((
                        Redeal { game, trail, counterparts: copy.counterparts },
                        deal,
                    )));
                }
                break;
            }
        }
        Ok(None)
    }

    fn given_throws(&self, given: &GivenSecrets) -> Vec<Vec<i64>> {
        let given = |(index, throw): (usize, &Throw)| match (given.get(Secret::Throw(index)), throw)
        {
            (None, _) => Vec::new(),
            (Some(value), Throw::Roll { .. }) => vec![value],
            (Some(_), Throw::Shuffle { order, .. }) => order.clone(),
        };
        self.throws.iter().enumerate().map(given).collect()
    }

    /// None if it does not get to the end.
    fn walk(&self, walk: &mut Walk, given: &GivenSecrets, seed: u64) -> Option<()> {
        if *walk.game.waiting() == Waiting::Nothing {
            walk.take(None).ok()?;
        }
        for (index, seen) in self.inputs.iter().enumerate() {
            let given = given.get(Secret::Answer(index));
            let variant = (given.unwrap_or(0) as u64) << 32 | index as u64;
            let mut rng = Rng::new(seed.wrapping_add(variant));
            walk.game.turn_to(seen.seat());
            let input = if seen.is_known_to(self.viewer.seat) || given == Some(AS_GIVEN) {
                let coming = self.sightings.get(walk.sightings().len()..).unwrap_or_default();
                walk.follow(seen, coming, &mut rng)
            } else {
                walk.any_answer(&mut rng).filter(|_| walk.game.asked() == Some(seen.seat()))
            };
            walk.take(Some((seen.seat(), input?))).ok()?;
        }
        Some(())
    }

    /// Changes a guess whose sightings go wrong after the first `alike`. `hidden` has the identity
    /// of the card in each hidden place. None if it sees no way.
    fn amend(
        &self,
        guess: &mut Guess,
        walk: &Walk,
        alike: usize,
        hidden: &[RecordId],
        rng: &mut Rng,
    ) -> Option<()> {
        let (got, wanted, settled) = first_difference(walk.sightings(), &self.sightings, alike);
        if let Some((got, wanted)) = got.zip(wanted).filter(|(a, b)| a.from == b.from) {
            let earlier = throws(walk.game.state()).iter().enumerate().take(got.throws);
            for (index, throw) in earlier.rev() {
                let Throw::Shuffle { cards, order, .. } = throw else { continue };
                let card = |at: usize| cards[order[at] as usize];
                let Some(wrong) = (0..order.len()).find(|&at| card(at).0 == got.identity) else {
                    continue;
                };
                let is_spare = |identity: RecordId| {
                    !settled.iter().any(|seen| seen.throws > index && seen.identity == identity)
                };
                let fits = |&at: &usize| {
                    at != wrong && card(at).1 == wanted.definition && is_spare(card(at).0)
                };
                if let Some(right) = any_of((0..order.len()).filter(fits), rng) {
                    guess.throws.resize(guess.throws.len().max(index + 1), Vec::new());
                    guess.throws[index].clone_from(order);
                    guess.throws[index].swap(wrong, right);
                    return Some(());
                }
            }
        }
        let spare = || {
            (0..hidden.len()).filter(|&at| !settled.iter().any(|seen| seen.identity == hidden[at]))
        };
        let got_place = got.and_then(|got| spare().find(|&at| hidden[at] == got.identity));
        let (place, wanted) = match (got_place, wanted) {
            (Some(place), Some(wanted)) if got?.from == wanted.from => (place, Some(wanted)),
            // A card came that should not have, or else the one that should was not there to come.
            (Some(place), _) if wanted.is_none() || rng.below(2) == 0 => (place, None),
            _ => {
                let pile = wanted?.from?;
                let is_in_pile = |&at: &usize| self.spots[at].pile == pile;
                (any_of(spare().filter(is_in_pile), rng)?, wanted)
            }
        };
        let fits = |&at: &usize| {
            at != place
                && self.spots[at].stock == self.spots[place].stock
                && wanted.is_none_or(|wanted| guess.contents[at].definition == wanted.definition)
        };
        // Neither card should leave the piles in which the seat remembers it.
        let may_go = |from: usize, to: usize| guess.leeways[from].allows(self.spots[to].pile);
        let keeps_memory = |&at: &usize| may_go(at, place) && may_go(place, at);
        let other = any_of(spare().filter(fits).filter(keeps_memory), rng);
        let other = other.or_else(|| any_of(spare().filter(fits), rng))?;
        guess.contents.swap(place, other);
        guess.leeways.swap(place, other);
        Some(())
    }
}

/// A sighting that should not have been, one that should, and those that are right as they are.
fn first_difference<'s>(
    got: &'s [Sighting],
    wanted: &'s [Sighting],
    alike: usize,
) -> (Option<&'s Sighting>, Option<&'s Sighting>, Vec<&'s Sighting>) {
    // What one question shows is compared as a whole. So are cards that come from one pile in a row,
    // since they may have been sorted.
    let batch = |all: &'s [Sighting]| {
        let occasion = |it: &Sighting| it.question.ok_or((it.from, it.throws));
        let first = all.get(alike).map(occasion);
        let together = all.iter().skip(alike).take_while(|next| Some(occasion(next)) == first);
        Vec::from_iter(together)
    };
    let mut settled = Vec::from_iter(&got[..alike]);
    let mut missing = batch(wanted);
    let mut surplus = None;
    for sighting in batch(got) {
        match missing.iter().position(|other| other.is_like(sighting)) {
            Some(at) => {
                missing.remove(at);
                settled.push(sighting);
            }
            None => surplus = surplus.or(Some(sighting)),
        }
    }
    if surplus.is_none() && missing.is_empty() {
        // The right cards come in the wrong order.
        settled.truncate(alike);
        return (got.get(alike), wanted.get(alike), settled);
    }
    (surplus, missing.first().copied(), settled)
}

fn any_of(items: impl Iterator<Item = usize>, rng: &mut Rng) -> Option<usize> {
    let items = Vec::from_iter(items);
    (!items.is_empty()).then(|| items[rng.below(items.len() as u64) as usize])
}

fn no_deal() -> GameError {
    GameError::refused("no other deal of the hidden cards was found that leads to this question")
}

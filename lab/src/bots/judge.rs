//! How good a position is, learnt from random games, so that no bot has to know the game.
//!
//! A position is its seats' numbers, the size of each pile, and the sum of each number over each
//! pile that is in play or held. A regression finds what each of those adds to a seat's chance of winning.

use std::collections::BTreeMap;

use onplay_engine::ids::{Cell, Thing, ZoneId};
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{Game, GameError, Rules, Waiting};
use onplay_engine::schema::AttrKind;
use onplay_engine::state::{Rng, Seats, Setup, State};
use onplay_engine::types::Ty;

use super::chance;
use super::regression::Regression;

const GAMES: u64 = 2000;
/// The decisions of all those games together, and of any one.
const DECISIONS: usize = 200_000;
const GAME_DECISIONS: usize = 2000;
/// What a question counts as, if the pack searches for its answers.
const SEARCHED: usize = 200;
/// One decision in so many is random, and the others eager.
const WHIM: u64 = 3;
/// Positions are kept as a turn is ended, when nothing more will come of it, and one in so many others.
const STRIDE: u64 = 30;
/// Cards out of play go with winning more than they cause it, since a seat that is ahead can spare
/// them. So they get this part of their weight.
const OUT_OF_PLAY: f64 = 0.3;
const MOST_FEATURES: usize = 400;
const CAUTION: f64 = 300.0;

#[derive(Debug)]
pub struct Judge {
    /// The numbers that are looked at.
    cells: Vec<Cell>,
    /// By feature.
    weights: Vec<f64>,
}

/// The features of a position that are not 0, and how it ended for the seat.
struct Sample {
    features: Vec<(u32, f32)>,
    seat: Thing,
    share: f64,
}

impl Judge {
    /// From games of `setup`, or else from ways in which `game`, which is at no question, may go on.
    pub fn learn(game: &Game, setup: Option<&Setup>) -> Self {
        let rules = &**game.rules();
        let attrs = rules.schema.attrs.with_ids().filter(|(_, attr)| {
            matches!(attr.ty, Ty::Int | Ty::Bool) && attr.kind != AttrKind::Hidden
        });
        let mut judge = Self { cells: attrs.map(|(cell, _)| cell).collect(), weights: Vec::new() };
        let mut samples = Vec::new();
        let mut left = DECISIONS;
        let mut table = game.clone();
        for seed in 0..GAMES {
            let dealt = setup.map_or(Ok(()), |setup| table.deal_table(setup, seed));
            // As an onlooker knows it, so that all seats can share what is learnt.
            let played =
                dealt.and_then(|()| table.redealt(Thing::NONE, !seed)).and_then(|mut copy| {
                    if *copy.waiting() == Waiting::Nothing {
                        copy.set_up(None)?;
                    }
                    judge.sample(&mut copy, seed, &mut left)
                });
            samples.extend(played.unwrap_or_default());
            if left == 0 {
                break;
            }
        }
        judge.fit(rules, &samples);
        judge
    }

    /// About the seat's chance of winning, though it may pass 0 and 1.
    pub fn value(&self, game: &Game, seat: Thing) -> f64 {
        let mut value = 0.0;
        self.each_feature(game.rules(), game.state(), seat, |feature, amount| {
            value += self.weights[feature] * amount as f64;
        });
        value
    }

    fn sample(
        &self,
        game: &mut Game,
        seed: u64,
        left: &mut usize,
    ) -> Result<Vec<Sample>, GameError> {
        let mut rng = Rng::new(seed + GAMES);
        let mut samples = Vec::new();
        let mut picks = Vec::new();
        let rules = game.rules().clone();
        for _ in 0..GAME_DECISIONS {
            let cost = if chance::has_candidates(game) { SEARCHED } else { 1 };
            *left = left.saturating_sub(cost);
            if game.asked().is_none() {
                break;
            }
            if game.question().is_some() {
                chance::answer(game, &mut rng, &mut picks)?;
                game.answer_or_break(picks[..].into(), None)?;
                continue;
            }
            let pick = match rng.below(WHIM) {
                0 => chance::below(&mut rng, game.choices().len()),
                _ => chance::eager(&rules, game.choices(), &mut rng),
            };
            let is_last = rules.program.actions[game.choices()[pick].action].is_idle;
            if is_last || rng.below(STRIDE) == 0 {
                let other = 1 + chance::below(&mut rng, rules.schema.seats.len());
                let seat = if rules.schema.seats[other - 1].is_passive {
                    game.state().table.active
                } else {
                    Thing::from_index(other)
                };
                let mut features = Vec::new();
                self.each_feature(&rules, game.state(), seat, |feature, amount| {
                    features.push((feature as u32, amount as f32));
                });
                samples.push(Sample { features, seat, share: 0.0 });
            }
            game.answer_or_break([pick][..].into(), None)?;
        }
        samples.iter_mut().for_each(|sample| sample.share = share(game, sample.seat));
        Ok(samples)
    }

    /// Feature 0 is always 1. Then come the seats from `seat` on, each with a block for itself and
    /// one for each zone. A block is a count and then a place for each cell.
    #[inline]
    fn each_feature(
        &self,
        rules: &Rules,
        state: &State,
        seat: Thing,
        mut visit: impl FnMut(usize, i64),
    ) {
        let zones = &rules.schema.zones;
        let block = rules.schema.width() + 1;
        visit(0, 1);
        for (order, holder) in State::seats_from(rules, seat).enumerate() {
            for (index, zone) in zones.iter().enumerate() {
                let (things, count) = match index {
                    0 => (&[holder][..], usize::from(state.table.active == holder)),
                    _ if zone.is_shared && order > 0 => continue,
                    _ => {
                        let cards = state.piles.get(zone.pile(holder));
                        let is_held = zone.is_in_play || zone.seen_by == SeenBy::Owner;
                        (if is_held { cards } else { &[] }, cards.len())
                    }
                };
                let start = 1 + (order * zones.len() + index) * block;
                if count > 0 {
                    visit(start, count as i64);
                }
                for &thing in things {
                    for &cell in &self.cells {
                        match state.get(rules, thing, cell) {
                            0 => {}
                            amount => visit(start + 1 + cell.index(), amount),
                        }
                    }
                }
            }
        }
    }

    fn fit(&mut self, rules: &Rules, samples: &[Sample]) {
        let mut counts = BTreeMap::<u32, usize>::new();
        for &(feature, _) in samples.iter().flat_map(|sample| &sample.features) {
            *counts.entry(feature).or_default() += 1;
        }
        counts.insert(0, usize::MAX);
        let mut kept = Vec::from_iter(counts.keys().copied());
        kept.sort_by_key(|feature| std::cmp::Reverse(counts[feature]));
        kept.truncate(MOST_FEATURES);
        kept.sort_unstable();

        let mut regression = Regression::new(kept.len());
        let mut row = vec![0.0; kept.len()];
        for sample in samples {
            row.fill(0.0);
            for (feature, amount) in &sample.features {
                if let Ok(column) = kept.binary_search(feature) {
                    row[column] += f64::from(*amount);
                }
            }
            regression.add(&row, sample.share);
        }
        let schema = &rules.schema;
        let block = rules.schema.width() + 1;
        self.weights = vec![0.0; 1 + schema.seats.len() * schema.zones.len() * block];
        for (&feature, weight) in kept.iter().zip(regression.weights(CAUTION)) {
            let zone = ZoneId::from_index(
                (feature as usize).saturating_sub(1) / block % schema.zones.len(),
            );
            self.weights[feature as usize] = weight
                * if zone.is_none() || schema.zones[zone].is_in_play { 1.0 } else { OUT_OF_PLAY };
        }
        let is_kept =
            |cell: usize| kept[1..].iter().any(|&at| (at as usize - 1) % block == cell + 1);
        self.cells.retain(|&cell| is_kept(cell.index()));
    }
}

/// 1 for a win, 0 for a loss, and a half for anything else.
pub fn share(game: &Game, seat: Thing) -> f64 {
    let state = game.state();
    match state.table.winners {
        Seats::EMPTY if !state.has_lost(seat) || game.is_over() && state.is_draw(game.rules()) => {
            0.5
        }
        winners => f64::from(winners.has(seat)),
    }
}

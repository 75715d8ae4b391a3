//! A pack's own bot, which takes the option that its code scores best.

mod questions;

use onplay_engine::analysis::{ByCard, Reach};
use onplay_engine::ids::{ActionId, ById, DefinitionId};
use onplay_engine::kinds::Kinds;
use onplay_engine::knowledge::Viewer;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::program::{self, BotScore, Mode};
use onplay_engine::run::{Game, GameError, Rules};
use onplay_engine::schema::Zones;
use onplay_engine::state::Rng;
use onplay_engine::tree;

use super::chance::Best;
use super::{Bot, Decision};

pub struct Scored {
    plan: tree::Bot,
    scores: ById<ActionId, BotScore>,
    /// By action: what an option scores, where its first parameter's definition alone tells that.
    by_card: ById<ActionId, ById<DefinitionId, Option<i64>>>,
    /// The most that any of those might read.
    reach: Reach,
    /// By action: bit `i` is set if its parameter `i` may be a card.
    card_params: Vec<u8>,
    /// Those that all seats see.
    open_zones: Zones,
}

impl Bot for Scored {
    fn decide(&self, decision: &mut Decision, picks: &mut Vec<usize>) -> Result<(), GameError> {
        if decision.question().is_some() {
            return questions::answer(&self.plan, decision, picks);
        }
        if decision.choices().len() == 1 {
            picks.push(0);
            return Ok(());
        }
        let reach = if self.has_blind_options(decision) { Reach::Secrets } else { self.reach };
        match seed_of_copy(decision, reach) {
            Some(seed) => {
                let mut copy = decision.game.redealt(decision.seat(), seed)?;
                picks.extend(self.action(&mut copy, decision.rng)?);
            }
            None => picks.extend(self.action(decision.game, decision.rng)?),
        }
        Ok(())
    }

    fn looks_ahead(&self) -> bool {
        false
    }
}

/// The seed of the redealt copy that code must run on. None if the game itself tells it no secret.
fn seed_of_copy(decision: &mut Decision, reach: Reach) -> Option<u64> {
    if reach == Reach::InSight {
        return None;
    }
    // It is rolled either way, so that later rolls do not tell whether a copy was needed.
    let seed = decision.rng.word();
    let is_known =
        reach == Reach::OwnCards && Viewer::of(decision.game, decision.seat()).knows_own_cards();
    (!is_known).then_some(seed)
}

impl Scored {
    pub fn new(rules: &Rules, code: &program::Bot) -> Self {
        let card_params = |action: &program::Action| {
            let may_be_card =
                |at: &program::ActionParam| at.item.ty().kinds().intersects(Kinds::CARD);
            action.params.iter().rfold(0, |bits, param| bits << 1 | u8::from(may_be_card(param)))
        };
        let scores: ById<ActionId, BotScore> =
            code.plan.scores.iter().map(|&score| rules.program.bot_scores[score]).collect();
        let by_card = |&score: &tree::ScoreId| {
            let known = ByCard::of(&rules.tree.bots.scores[score]);
            let known = known.filter(|_| rules.program.mode == Mode::Optimized);
            let each = |ByCard { named, others }| {
                let ids = rules.schema.definitions.ids();
                ids.map(|id| named.get(&id).copied().unwrap_or(others)).collect()
            };
            known.map(each).unwrap_or_default()
        };
        let open = rules.schema.zones.with_ids().filter(|(_, zone)| zone.seen_by == SeenBy::All);
        Self {
            open_zones: open.map(|(zone, _)| zone).collect(),
            by_card: code.plan.scores.iter().map(by_card).collect(),
            plan: code.plan.clone(),
            reach: scores.iter().map(|score| score.reach).max().unwrap_or_default(),
            scores,
            card_params: rules.program.actions.iter().map(card_params).collect(),
        }
    }

    fn has_blind_options(&self, decision: &Decision) -> bool {
        let game = &*decision.game;
        let choices = decision.choices();
        let viewer = Viewer::new(game.rules(), game.state(), game.state().table.acting());
        for choice in choices {
            let mut bits = self.card_params[choice.action.index()];
            let first = game.state().records.get(choice.params[0]);
            if bits <= 1 && first.is_some_and(|it| self.open_zones.has(it.zone)) {
                continue;
            }
            let mut params = &choice.params[..];
            while let (1.., [value, rest @ ..]) = (bits, params) {
                if bits & 1 != 0 && !viewer.is_open(*value) {
                    return true;
                }
                bits >>= 1;
                params = rest;
            }
        }
        false
    }

    fn action(&self, game: &mut Game, rng: &mut Rng) -> Result<Option<usize>, GameError> {
        let seat = game.state().table.acting();
        let mut best = Best::new();
        let mut index = 0;
        loop {
            // Those that need no code come in runs.
            let records = &game.state().records;
            for choice in &game.choices()[index..] {
                let by_card = || {
                    *self.by_card[choice.action].get(records.get(choice.params[0])?.definition)?
                };
                let Some(score) = by_card().or(self.scores[choice.action].constant) else { break };
                best.offer(rng, score, index);
                index += 1;
            }
            let Some(&choice) = game.choices().get(index) else { break };
            let address = self.scores[choice.action].address;
            best.offer(
                rng,
                game.probe().call(address, seat, &choice.params.map(i64::from))?,
                index,
            );
            index += 1;
        }
        Ok(best.take())
    }
}

//! The request `bot`. What bots learn of a match is shared by all games of that match.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use onplay_lab::bots::Training;

use super::Server;
use super::asker::Asker;
use super::dispatch::{check_decision, status};
use super::games::{Table, game_in_hand};
use super::reply::{Body, Failure};
use super::request::Whole;
use crate::history::Origin;
use crate::lab::{self, Bot};
use crate::{Result, Rules, Setup, random_seed};

/// Players' own decks make matches without end, so only the latest are kept for later games.
const MATCHES_KEPT: usize = 64;

/// What bots have learnt of a pack's matches, the last used first.
#[derive(Debug, Default)]
pub(super) struct MatchBots(Mutex<VecDeque<(Setup, Arc<Training>)>>);

/// What bots have learnt for one game.
#[derive(Debug, Default)]
pub(super) struct TableBots(Option<Arc<Training>>);

impl MatchBots {
    fn training(&self, rules: &Rules, setup: &Setup) -> Result<Arc<Training>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // A name means what it does where it is written.
        let is_same = |known: &Setup| known.0.pos == setup.0.pos && known == setup;
        let place = kept.iter().position(|(known, _)| is_same(known));
        let training = match place.and_then(|place| kept.remove(place)) {
            Some((_, training)) => training,
            None => lab::training(rules, setup)?,
        };
        kept.push_front((setup.clone(), training.clone()));
        kept.truncate(MATCHES_KEPT);
        Ok(training)
    }
}

/// Training that is still to come would be done on whichever of two copies asked first.
impl Clone for TableBots {
    fn clone(&self) -> Self {
        Self(self.0.clone().filter(|training| training.is_done()))
    }
}

impl Server {
    /// Whatever could refuse the request is checked before a bot is trained.
    pub(super) fn play_bot(
        &self,
        asker: Asker,
        name: Option<String>,
        seed: Option<Whole>,
        id: Option<Whole>,
    ) -> Result<Body, Failure> {
        // The function might be running as part of the very training that it would wait for.
        if game_in_hand().is_some() {
            return Err(Failure::new("busy", "a host's function cannot ask for a bot"));
        }
        self.with_table(asker, |table| {
            let seat = check_decision(asker, &table.game, id)?;
            let name = name.as_deref().unwrap_or("eager");
            if asker.seat.is_some() && name.contains(':') {
                return Err(Failure::forbidden("only the host may set how long a bot thinks"));
            }
            let seed = seed.map_or_else(random_seed, |seed| Ok(seed.0))?;
            let rules = table.game.rules.clone();
            let mut bot = Bot::trained(&rules, name, seed, &mut || self.training(table))?;
            let answer =
                bot.choose_for(&table.game, &rules.0.schema.seats[seat.seat_entry()].id)?;
            let picks = answer.picks().to_vec();
            table.game_mut().answer(answer)?;
            table.playback = None;
            status(asker, &table.game, Some(picks))
        })
    }

    fn training(&self, Table { game, bots, .. }: &mut Table) -> Arc<Training> {
        let find = || {
            let Origin::Dealt { setup, .. } = game.history.origin() else { return None };
            let pack = self.pack();
            if Arc::ptr_eq(&pack.rules.0, &game.rules.0) {
                pack.bots.training(&game.rules, setup).ok()
            } else {
                lab::training(&game.rules, setup).ok()
            }
        };
        // A game that was loaded, reloaded or redealt has no match, and is learnt as it stands.
        bots.0.get_or_insert_with(|| find().unwrap_or_default()).clone()
    }
}

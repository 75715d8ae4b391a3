//! Abilities on the stack, where a card stands in for each.

use std::collections::{BTreeMap, BTreeSet};

use onplay_engine::run::Rules;
use onplay_engine::text::log::{Template, Told};
use onplay_engine::text::translation::{Language, usual};

use super::reading::{Reading, recent};
use super::{LogEntry, LogKind};
use crate::events::{Detail, NamedEvent};
use crate::{Change, Game, Handle, Result};

/// How far back the making of a stand-in is first looked for.
const NEAR_EVENTS: usize = 32;

/// The stand-in that an event makes.
fn made<'a>(rules: &Rules, change: &'a Change) -> Option<&'a Handle> {
    let (_, stand_in) = rules.schema.extras.stack?;
    let Change::Moved { from: None, shown: Some(card), .. } = change else { return None };
    (card.id == rules.schema.definitions[stand_in].id).then_some(&card.handle)
}

/// That, and its name: `Wolf's ability`.
fn christening(
    rules: &Rules,
    language: Language,
    seat: &str,
    named: &NamedEvent,
) -> Option<(Handle, String)> {
    let card = made(rules, &named.event.change)?;
    let source = named.event.cause.as_ref().map(|cause| &cause.source);
    let holder = named.names.iter().find(|(known, _)| Some(known) == source);
    let holder = holder.map(|(source, name)| match source.as_str() == seat {
        true => Told::You,
        false => Told::Name(name.clone()),
    });
    Some((
        card.clone(),
        holder
            .map_or(language.phrase("an ability").to_owned(), |holder| holder.ability_of(language)),
    ))
}

impl Game {
    /// Calls each stand-in after its ability's source. `events` are the seat's from `start` on.
    pub(super) fn name_stand_ins(
        &self,
        seat: &str,
        start: usize,
        events: &mut [NamedEvent],
    ) -> Result<()> {
        let rules = &*self.rules.0;
        let Some((_, stand_in)) = rules.schema.extras.stack else { return Ok(()) };
        let words = self.rules.words_for(self.rules.viewer(seat)?);
        let printed = &words.printed(rules, stand_in).name;
        let mut older = BTreeSet::new();
        let mut newer = BTreeSet::new();
        for named in events.iter() {
            newer.extend(made(rules, &named.event.change));
            let mentioned = named.names.iter().filter(|(_, name)| name == printed);
            older.extend(mentioned.map(|(card, _)| card).filter(|card| !newer.contains(card)));
        }
        let mut names = BTreeMap::new();
        let mut from = start;
        while from > 0 && !older.iter().all(|&card| names.contains_key(card)) {
            from = from.saturating_sub((start - from).max(NEAR_EVENTS));
            let earlier = self.named_events(seat, from)?;
            let earlier = earlier.iter().take(start - from);
            names = earlier
                .filter_map(|named| christening(rules, words.language(), seat, named))
                .collect();
        }
        for named in events {
            names.extend(christening(rules, words.language(), seat, named));
            if named.names.first().is_some_and(|(_, name)| name == printed) {
                named.details.push(Detail::OfStandIn);
            }
            for (card, name) in named.names.iter_mut().filter(|(_, name)| name == printed) {
                names.get(card).into_iter().for_each(|known| name.clone_from(known));
            }
        }
        Ok(())
    }
}

impl Reading<'_> {
    pub fn stacking(&self, at: usize) -> Option<LogEntry> {
        let card = made(self.rules, self.change(at))?;
        let Change::Moved { to, .. } = self.change(at) else { return None };
        let told = [("card", self.told(at, card.as_str())?), ("to", self.pile(at, to))];
        let text = self.sentence([Template::Plain(usual("$card go(es) on $to"))], &told)?;
        let source = self.cause(at).map(|cause| cause.source.clone());
        Some(
            self.entry(at, LogKind::Move, text)
                .about(&to.zone, source.into_iter().chain([card.clone()])),
        )
    }

    /// Whether a pass has had an ability resolve, which the ability's own line has told already.
    /// `card` is what the event at `at` is about.
    pub fn is_resolved_ability(&self, at: usize, card: &str) -> bool {
        self.events[at].details.contains(&Detail::OfStandIn)
            && self.cause(at).is_some_and(|cause| self.is_pass(cause))
            && !recent(at).any(|earlier| self.is_move_of(earlier, card))
    }

    /// Whether an event makes a stand-in.
    pub fn is_stacking(&self, at: usize) -> bool {
        self.events.get(at).is_some_and(|named| made(self.rules, &named.event.change).is_some())
    }

    /// Whether a stand-in comes or goes. Its going is told by what resolves or counters it.
    pub fn is_move_of_stand_in(&self, at: usize) -> bool {
        let Some((stack, _)) = self.rules.schema.extras.stack else { return false };
        let Change::Moved { from, to, .. } = self.change(at) else { return false };
        let is_from_stack =
            from.as_ref().is_some_and(|from| from.zone == self.rules.schema.zones[stack].id);
        self.is_stacking(at) || is_from_stack && self.zone(to).is_some_and(|zone| zone.is_gone)
    }
}

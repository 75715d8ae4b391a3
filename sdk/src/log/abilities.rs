//! Abilities that start to work.

use onplay_engine::ids::AbilityId;
use onplay_engine::schema::Holder;
use onplay_engine::text::log::{Template, Told};
use onplay_engine::text::translation::usual;
use onplay_engine::tree::Behaviour;
use rustc_hash::FxHashMap;

use super::reading::{Reading, recent};
use super::{LogEntry, LogKind};
use crate::view::ability_id;
use crate::{Change, Handle};

impl<'a> Reading<'a> {
    pub fn ability(&self, at: usize) -> Option<LogEntry> {
        let Change::Resolving { text } = self.change(at) else { return None };
        // One that only goes on the stack is quoted when it resolves.
        let cause = self.cause(at).filter(|_| !self.is_stacking(at + 1))?;
        let source = cause.source.as_str();
        let quoted = || Some(format!("{}: {}", self.name(at, source)?, text.replace('\n', " ")));
        let sentence = |template, name| {
            let told = [("thing", self.told(at, source)?), ("name", Told::Name(name))];
            self.sentence([Template::Plain(template)], &told)
        };
        let rules = self.rules;
        let text = match self.cause_ability(at) {
            Some(id) if rules.schema.abilities[id].is_chained() => None,
            // A generated text has already spelt out all that its ability runs.
            Some(id) if let Some(caller) = self.caller(at, id) => {
                let def = rules.schema.abilities[caller].def(&rules.catalog);
                def.and_then(|def| def.text.as_ref()).and_then(|_| quoted())
            }
            Some(id) if let Holder::Status(entry) = rules.schema.abilities[id].holder => {
                let name = self.wording().name_of_cell(rules.schema.statuses[entry]);
                sentence(usual("$thing's $name takes effect"), name)
            }
            Some(id) if matches!(rules.tree.abilities[id].behaviour, Behaviour::Performed(_)) => {
                self.wording()
                    .ability_name(id)
                    .and_then(|name| sentence(usual("$thing use(s) $name"), name))
                    .or_else(quoted)
            }
            Some(id) if self.is_played_by_reader(at, id) => None,
            _ => quoted(),
        };
        Some(self.entry(at, LogKind::Ability, text?).about(&cause.ability, [cause.source.clone()]))
    }

    /// Cards may give the same id to abilities of their own.
    fn cause_ability(&self, at: usize) -> Option<AbilityId> {
        let rules = self.rules;
        let cause = self.cause(at)?;
        let by_id = rules.text_cache.causes.get_or_init(|| {
            let mut by_id = FxHashMap::<_, Vec<_>>::default();
            for id in rules.schema.abilities.ids().skip(1) {
                by_id.entry(ability_id(rules, id)).or_default().push(id);
            }
            by_id
        });
        let alike = by_id.get(&cause.ability)?;
        let source = self.name(at, cause.source.as_str());
        let card = |id: &AbilityId| rules.schema.abilities[*id].card();
        let is_its =
            |id: &&AbilityId| card(id).map(|card| self.wording().card_name(card)) == source;
        let named = || alike.iter().rfind(|id| card(id).is_none());
        alike.iter().find(is_its).or_else(named).or(alike.first()).copied()
    }

    /// The ability of the same thing that has chained or run it.
    fn caller(&self, at: usize, ability: AbilityId) -> Option<AbilityId> {
        let source = |at| Some(&self.cause(at)?.source);
        let is_start = |&at: &usize| matches!(self.change(at), Change::Resolving { .. });
        let earlier = recent(at).filter(|&other| source(other) == source(at)).filter(is_start);
        earlier.filter_map(|other| self.cause_ability(other)).find(|&other| {
            let other = &self.rules.program.abilities[other];
            other.chain.contains(&ability) || other.runs.contains(&ability)
        })
    }

    /// A player has just read a card that they play.
    fn is_played_by_reader(&self, at: usize, ability: AbilityId) -> bool {
        let trigger = self.rules.tree.abilities[ability].trigger.entry();
        let is_aimed =
            trigger.is_some_and(|entry| self.rules.catalog.triggers[entry].def.aim.is_some());
        let Some(card) = self.cause(at).filter(|_| is_aimed).map(|cause| cause.source.as_str())
        else {
            return false;
        };
        let is_played = |&at: &usize| {
            matches!(self.change(at), Change::Happened { fields, .. }
                if fields.values().any(|value| value == card))
        };
        recent(at).filter(is_played).any(|at| self.owner(at, card) == Some(self.seat))
    }

    /// Indents what an ability does once it has started, or goes on to do after a question.
    pub fn indent(&self, entries: &mut [LogEntry]) {
        let source = |at| self.cause(at).filter(|_| self.is_by_ability(at)).map(|at| &at.source);
        let mut starts = FxHashMap::default();
        for at in (0..self.events.len()).rev() {
            if let (Change::Resolving { .. }, Some(source)) = (self.change(at), source(at)) {
                starts.insert(source, at);
            }
        }
        let goes_on = |thing: &Handle| {
            source(0) == Some(thing) && self.rules.schema.seat(thing.as_str()).is_none()
        };
        for entry in entries {
            let has_started = source(entry.event).is_some_and(|thing| {
                starts.get(thing).map_or_else(|| goes_on(thing), |start| *start < entry.event)
            });
            let is_outer = matches!(entry.kind, LogKind::Ability | LogKind::Turn | LogKind::End)
                || self.is_stacking(entry.event);
            entry.depth = u32::from(has_started && !is_outer);
        }
    }

    /// A status is not announced if all that it does in sight is to wear off.
    pub fn without_idle_statuses(&self, entries: Vec<LogEntry>) -> Vec<LogEntry> {
        let mut kept = Vec::with_capacity(entries.len());
        let mut entries = entries.into_iter().peekable();
        while let Some(entry) = entries.next() {
            let ability = (entry.kind == LogKind::Ability).then(|| self.cause_ability(entry.event));
            let holder = ability.flatten().map(|id| self.rules.schema.abilities[id].holder);
            let Some(Holder::Status(status)) = holder else {
                kept.push(entry);
                continue;
            };
            let id = self.rules.catalog.statuses[status].name.as_str();
            let is_its = |next: &LogEntry| {
                next.kind != LogKind::Ability && self.cause(next.event) == self.cause(entry.event)
            };
            let wearing_off =
                entries.next_if(|next| is_its(next) && next.id.as_deref() == Some(id));
            if entries.peek().is_some_and(is_its) {
                kept.extend([entry].into_iter().chain(wearing_off));
            } else {
                kept.extend(wearing_off.map(|next| LogEntry { depth: 0, ..next }));
            }
        }
        kept
    }
}

//! Watches the machine for one answer, and keeps the handles and any log up with it.

use onplay_engine::ids::{EventId, Thing};
use onplay_engine::knowledge::Witnessed;
use onplay_engine::run::{self, Happening, Observer, Rules};
use onplay_engine::schema::Holder;
use onplay_engine::state::{Piles, State};
use onplay_engine::text::Shown;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::announcer::Announcer;
use super::{Cause, Change, Handles, Log, Sight, ability_id};

pub(crate) struct Recorder<'a> {
    handles: &'a mut Handles,
    log: Option<&'a mut Log>,
    /// The piles that the handles were last refreshed for.
    piles: Piles,
    announcer: Announcer,
}

impl<'a> Recorder<'a> {
    pub fn new(handles: &'a mut Handles, log: Option<&'a mut Log>) -> Self {
        Self { handles, log, piles: Piles::default(), announcer: Announcer::default() }
    }

    pub fn finish(self, game: &run::Game) {
        self.handles.refresh(game.rules(), game.state(), game.question());
        if let Some(log) = self.log {
            log.settle(game, self.handles);
        }
    }
}

impl Observer for Recorder<'_> {
    fn observe(&mut self, rules: &Rules, state: &State, cause: run::Cause, happening: Happening) {
        if !happening.may_follow_a_change() {
            return;
        }
        if self.piles.items != state.piles.items || self.piles != state.piles {
            self.piles.clone_from(&state.piles);
            self.handles.refresh(rules, state, None);
        }
        let (Some(log), handles) = (&mut self.log, &*self.handles) else { return };
        let sight = |seat| Sight { rules, state, handles, seat };
        for (seat, witness) in (0..).map(Thing::seat).zip(&mut log.witnesses) {
            witness.cause = sight(seat).cause(cause);
        }
        let mut resolving = None;
        if happening == Happening::Began {
            resolving = self.announcer.start(rules, state, cause);
        } else {
            log.follow(rules, state, handles);
        }
        for (seat, witness) in (0..).map(Thing::seat).zip(&mut log.witnesses) {
            let sight = sight(seat);
            let is_seen = witness.cause.is_some();
            let change = match happening {
                Happening::Shuffled { seat, zone } => {
                    Some(Change::Shuffled { pile: sight.place(zone, seat) })
                }
                Happening::Began if is_seen => resolving.clone(),
                Happening::Event { event, fields } if event != EventId::MOVE => {
                    sight.happened(event, fields, cause)
                }
                _ => None,
            };
            change.into_iter().for_each(|change| witness.tell(change));
        }
    }
}

impl Sight<'_> {
    fn cause(&self, run::Cause { ability, source, .. }: run::Cause) -> Option<Cause> {
        let rules = self.rules;
        let is_seen = rules.program.abilities.get(ability)?.holder != Holder::Nobody
            && self.viewer().knows_cause(source, ability);
        let source = self.handle(source).filter(|_| is_seen)?;
        Some(Cause { source, ability: ability_id(rules, ability) })
    }

    fn happened(&self, event: EventId, values: &[i64], cause: run::Cause) -> Option<Change> {
        let def = &self.rules.schema.events[event];
        let viewer = self.viewer();
        let witnessed = viewer.witnesses(event, values, cause.source, cause.ability);
        if witnessed == Witnessed::Nothing {
            return None;
        }
        let mut fields = indexmap::IndexMap::new();
        let mut words = Vec::new();
        for ((name, ty), &value) in def.fields.iter().zip(values) {
            let thing = Thing::from_value(value);
            let is_thing = matches!(ty, Ty::Thing(_)) && value != 0;
            let is_shown = witnessed == Witnessed::All || viewer.is_basic(*ty, value);
            let shown = if is_shown { self.value(*ty, value) } else { Value::Null };
            let word = match &shown {
                Value::Null | Value::Bool(false) => None,
                _ if is_thing && thing == self.seat => Some(Shown::You),
                _ if is_thing => Some(Shown::Name(self.name(thing))),
                Value::String(text) => Some(Shown::Name(text.clone())),
                other => Some(other.as_i64().map_or(Shown::Name(other.to_string()), Shown::Number)),
            };
            words.extend(word.map(|word| (name.as_str(), word)));
            fields.insert(name.clone(), shown);
        }
        let text = self.rules.wording().event(event, &words);
        Some(Change::Happened { event: def.id.clone(), fields, text })
    }
}

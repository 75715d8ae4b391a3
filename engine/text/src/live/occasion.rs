//! What the rest of a pack does around an ability: the action that sets it off, and the abilities
//! that come before an event.

use onplay_language::analysis::{self, Peek};
use onplay_language::ids::{EventId, TriggerId};
use onplay_language::schema::{AttrKind, Channel};
use onplay_language::tree::{Behaviour, Expr, Listening, Piece, Pieces, Resolution, StepKind};

use super::footprint::{Footprint, Needs, each_piece_within};
use crate::Wording;

/// How things stand as an ability starts, against how they stand now.
#[derive(Default)]
pub struct Occasion {
    pub written: Footprint,
    /// For each field of its event: the constant that every action raises it with, if there is one.
    pub fields: Vec<Option<i64>>,
    pub played_by: Option<TriggerId>,
}

/// What all the `before` abilities of an event depend on.
#[derive(Default)]
pub struct Interference {
    pub reads: Footprint,
    pub may_peek: bool,
}

impl<'a> Wording<'a> {
    pub(crate) fn written_by(&self, steps: &dyn Pieces) -> Footprint {
        Footprint::written_by(self.schema, self.tree, steps)
    }

    /// An ability that is aimed with an action fires once that has paid for its card and moved it.
    /// Any other is worked out as if it fired now.
    pub(super) fn occasion(&self, listening: &Listening) -> Occasion {
        let trigger = listening.trigger.entry().map(|entry| &self.catalog.triggers[entry].def);
        let mut occasion = Occasion::default();
        if trigger.is_none_or(|trigger| trigger.aim.is_none()) {
            return occasion;
        }
        let mut raises = Vec::new();
        for action in &self.tree.actions {
            let steps = &action.body.content.steps;
            let written = self.written_by(steps);
            if written.events.contains(&listening.event) {
                occasion.written.add(&written);
                each_piece_within(self.tree, steps, &mut |piece| match piece {
                    Piece::Step(step) if let StepKind::Raise(raise) = &step.kind => {
                        raises.extend((raise.event == listening.event).then_some(raise))
                    }
                    Piece::Step(_) | Piece::Expr(_) => {}
                });
            }
        }
        let constant = |field: usize| {
            let mut values = raises.iter().map(|raise| raise.fields.get(field)?.value.constant());
            let first = values.next()??;
            values.all(|other| other == Some(first)).then_some(first)
        };
        occasion.fields = (0..listening.fields.len()).map(constant).collect();
        if self.tree.live.card_zones.iter().any(|(id, _)| *id == listening.trigger) {
            occasion.written.places = false;
            occasion.played_by = Some(listening.trigger);
        }
        occasion
    }

    /// An `Ongoing` ability reads stats and statuses without the layers that come after its own.
    pub(super) fn layered(&self) -> Footprint {
        let is_layered =
            |kind| matches!(kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status);
        let attrs = self.schema.attrs.with_ids().filter(|(_, attr)| is_layered(attr.kind));
        Footprint { cells: attrs.map(|(cell, _)| cell).collect(), ..Footprint::default() }
    }

    pub(super) fn interference(&self, event: EventId) -> Interference {
        let mut found = Interference::default();
        for (id, ability) in self.tree.abilities.with_ids() {
            let Behaviour::Listener(body) = &ability.behaviour else { continue };
            if ability.channel != Some(Channel::of_event(event, true)) {
                continue;
            }
            found.reads.places = true;
            let carriers = self.schema.carriers.iter();
            let carriers =
                carriers.filter(|cell| self.schema.attrs[**cell].abilities.contains(&id));
            found.reads.cells.extend(carriers);
            let mut note = |expr: &Expr| {
                found.reads.add(&Needs::of(self.schema, expr).reads);
                found.may_peek |= analysis::peek(self.schema, expr, &[]) != Peek::Never;
            };
            for pieces in self.with_chain(&body.content, &body.content.resolution) {
                each_piece_within(self.tree, pieces, &mut |piece| {
                    if let Piece::Expr(expr) = piece {
                        note(expr);
                    }
                });
            }
        }
        found
    }

    /// An ability's own body, and those of all that it chains.
    pub(super) fn with_chain(
        &self,
        own: &'a dyn Pieces,
        resolution: &'a Resolution,
    ) -> Vec<&'a dyn Pieces> {
        let mut runs = Vec::from_iter(resolution.chain.iter().map(|link| link.run));
        let mut bodies = vec![own];
        while let Some(&run) = runs.get(bodies.len() - 1) {
            let body = &self.tree.runs[run].body.content;
            bodies.push(body);
            for link in &body.resolution.chain {
                if !runs.contains(&link.run) {
                    runs.push(link.run);
                }
            }
        }
        bodies
    }
}

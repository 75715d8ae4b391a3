//! An event's path: proposed, changed or cancelled, happened, heard.

use onplay_language::ids::{AbilityId, EventId};
use onplay_language::kinds::Kinds;
use onplay_language::pack::defs::Takes;
use onplay_language::schema::Channel;
use onplay_language::tree::{Expr, FieldChange, Happening, Proposal, Raise, Role};
use onplay_language::types::Ty;

use super::calls::Callee;
use super::results::Results;
use super::{Frame, Lowerer};
use crate::program::{Address, Op, Read, Reg};
use crate::routine::{BlockKind, Formula, Label, Node, Statement};

/// One of an event's `void_if_moved` fields, with where its card was before an ability ran.
struct Watched {
    field: Reg,
    zone: Formula,
    owner: Formula,
}

/// None for a card that has left play.
fn living(thing: Reg) -> Formula {
    Formula::read(Read::Living, Ty::ENTITY, Formula::reg(thing, Ty::ENTITY))
}

fn zone_of(thing: Reg) -> Formula {
    Formula::read(Read::Zone, Ty::Zone, living(thing))
}

fn owner_of(thing: Reg) -> Formula {
    Formula::read(Read::Owner, Ty::SEAT_OR_NONE, living(thing))
}

/// Whether an event does nothing but tell its `after` listeners.
fn is_only_told(happening: &Happening) -> bool {
    let Happening { void_when, adjust, steps, done_if, result, .. } = happening;
    void_when.is_none()
        && adjust.is_empty()
        && steps.is_empty()
        && done_if.is_none()
        && result.is_none()
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn raise(&mut self, raise: &'a Raise, wants: bool) -> Formula {
        let event = raise.event;
        let mut fields: Vec<Formula> =
            raise.fields.iter().map(|field| self.expr(&field.value)).collect();
        let context = [&raise.source, &raise.owner].map(|expr| self.expr(expr));
        let mut results = Results::new(&mut self.out, wants && !raise.always_gives_true, false);
        let mark = self.out.top;
        let void = self.out.label();
        // The fields of an event that is only told need not be worked out unless it is heard.
        let is_lazy = is_only_told(&raise.happening.body.content)
            && raise.then.is_none()
            && !fields.iter().any(Formula::may_fail);
        let frame = (self.schema.events[event].is_proposed || !is_lazy)
            .then(|| self.hold_fields(event, &mut fields));
        raise.fields.iter().zip(fields).for_each(|(field, value)| self.set(field.var, value));
        let happened = self.inline(&raise.happening, |l, happening| {
            l.skip_if(&happening.void_when, void);
            if let Some(Some(top)) = frame {
                l.call_before_abilities(event, top, context, void);
            }
            l.happen(event, happening, void, &mut results)
        });
        if let Some(then) = &raise.then {
            then.fields.iter().zip(happened).for_each(|(&var, value)| self.set(var, value));
            self.steps(&then.steps);
        }
        self.out.release(mark);
        self.out.place(void);
        if raise.always_gives_true { Formula::bool(true) } else { results.finish(&mut self.out) }
    }

    fn skip_if(&mut self, test: &'a Option<Expr>, to: Label) {
        if let Some(test) = test {
            let test = self.expr(test);
            self.out.jump_if(test, true, to);
        }
    }

    /// Works the fields out. Those of an event that is proposed are made where the routine that
    /// calls its `before` abilities will find them, and this gives the `top` of that one's frame.
    fn hold_fields(&mut self, event: EventId, fields: &mut [Formula]) -> Option<Reg> {
        let declared = &self.schema.events[event];
        let top = declared.is_proposed.then(|| self.out.reserve_many(Reg::ARGS.index()));
        for (field, &(_, ty)) in fields.iter_mut().zip(&declared.fields) {
            *field = if declared.is_proposed {
                let reg = self.out.fresh(field.take());
                self.out.track(reg, ty);
                Formula::reg(reg, ty)
            } else {
                self.out.bind(field.take())
            };
        }
        top
    }

    /// `context` is `self` and `owner`.
    fn call_before_abilities(
        &mut self,
        event: EventId,
        top: Reg,
        context: [Formula; 2],
        void: Label,
    ) {
        let outer = self.out.open();
        for (reg, value) in [Reg::SELF, Reg::OWNER].into_iter().zip(context) {
            self.out.assign(top.plus(reg.index()), value);
        }
        self.call_routine(top, Callee::Proposal(event));
        self.out.jump_if(Formula::reg(top, Ty::Bool), false, void);
        let first = top.plus(Reg::ARGS.index());
        self.out.close(outer, |body| Statement::Block(BlockKind::Propose { event, first }, body));
    }

    /// Gives the fields as the event happened with them.
    fn happen(
        &mut self,
        event: EventId,
        happening: &'a Happening,
        void: Label,
        results: &mut Results,
    ) -> Vec<Formula> {
        for adjusted in &happening.adjust {
            self.bind(adjusted.var, &adjusted.value);
        }
        self.skip_if(&happening.void_once_adjusted, void);
        // The result may read the names that the steps bind.
        match happening.result {
            Some(_) => drop(self.steps(&happening.steps)),
            None => self.block(&happening.steps),
        }
        if let Some(test) = &happening.done_if {
            let test = self.expr(test);
            self.out.jump_if(test, false, void);
        }
        let fields: Vec<Formula> = happening.fields.iter().map(|field| self.expr(field)).collect();
        self.announce(event, fields.clone());
        let result =
            happening.result.as_ref().map_or(Formula::bool(true), |result| self.expr(result));
        results.add(&mut self.out, result);
        fields
    }

    /// For one of the engine's own events: runs the `before` abilities, and gives the fields as
    /// they leave them.
    pub(super) fn propose(
        &mut self,
        event: EventId,
        mut fields: Vec<Formula>,
        void: Label,
    ) -> Vec<Formula> {
        let top = self.hold_fields(event, &mut fields);
        if let Some(body) = &self.tree.proposals[event] {
            let [source, owner] = self.own_context();
            let input = |input: &onplay_language::tree::Input| match input.role {
                Role::EventField(at) => fields[at].clone(),
                Role::Owner => owner.clone(),
                _ => source.clone(),
            };
            let inputs = body.inputs.iter().map(input).collect();
            self.inside(body, inputs, |l| l.skip_if(&body.content.void_when, void));
        }
        if let Some(top) = top {
            self.call_before_abilities(event, top, self.own_context(), void);
        }
        fields
    }

    pub(super) fn announce(&mut self, event: EventId, fields: Vec<Formula>) {
        if self.catalog.events[event.index()].def.takes == Takes::Before {
            return;
        }
        let outer = self.out.open();
        let held: Vec<Reg> = fields.into_iter().map(|field| self.out.value(field)).collect();
        let first = self.out.reserve_many(held.len());
        let mark = self.out.reserve();
        for (at, &from) in held.iter().enumerate() {
            self.out.emit(Op::Copy { dst: first.plus(at), from });
        }
        self.out.emit(Op::FindListeners { event, is_before: false, first, mark });
        let then = self.out.here().into();
        let top = self.out.reserve();
        self.out.emit(Op::CallNextListener { top, first, count: held.len() as u8, mark, then });
        self.out.close(outer, |body| {
            Statement::Block(BlockKind::Tell(Channel::of_event(event, false)), body)
        });
    }

    /// A routine that calls an event's `before` abilities, and gives whether it goes on.
    pub(super) fn proposal(&mut self, event: EventId) -> Address {
        let Some(body) = &self.tree.proposals[event] else { return Address::NONE };
        let declared = &self.schema.events[event].fields;
        let pos = self.catalog.events[event.index()].name.pos;
        self.routine_of(
            Frame::new(AbilityId::NONE, pos).with_args(declared.len() + 1),
            body,
            |l, proposal| {
                let whole = Reg::ARGS.onward().zip(declared).filter(|(_, (_, ty))| *ty == Ty::Int);
                let whole: Vec<(Reg, Reg)> = whole.map(|(reg, _)| (reg, l.out.reserve())).collect();
                whole.iter().for_each(|&(reg, kept)| l.out.emit(Op::ToDecimal { reg, kept }));
                let mark = l.out.reserve();
                let stopped = l.out.label();
                l.call_each_before_ability(event, proposal, mark, stopped);
                whole.iter().for_each(|&(reg, kept)| l.out.emit(Op::ToWhole { reg, kept }));
                l.skip_if(&proposal.void_when, stopped);
                l.out.give(Formula::bool(true));
                l.out.place(stopped);
                l.out.emit(Op::DropListeners { mark });
            },
        )
    }

    fn call_each_before_ability(
        &mut self,
        event: EventId,
        proposal: &'a Proposal,
        mark: Reg,
        stopped: Label,
    ) {
        let declared = &self.schema.events[event].fields;
        let cancelled = Reg::arg(declared.len());
        let count = declared.len() + 1;
        self.out.assign(cancelled, Formula::NOTHING);
        self.out.emit(Op::FindListeners { event, is_before: true, first: Reg::ARGS, mark });
        let next = self.out.here();
        self.pick_replacement(event, mark);
        let watch = |&at: &usize| {
            let field = Reg::arg(at);
            Watched {
                field,
                zone: self.out.bind(zone_of(field)),
                owner: self.out.bind(owner_of(field)),
            }
        };
        let watched: Vec<Watched> = proposal.watched.iter().map(watch).collect();
        let top = self.out.reserve_many(Reg::ARGS.index() + count);
        let [heard, done] = [self.out.label(), self.out.label()];
        self.out.emit(Op::CallNextListener {
            top,
            first: Reg::ARGS,
            count: count as u8,
            mark,
            then: heard.into(),
        });
        self.out.jump(done);
        self.out.place(heard);
        watched.iter().for_each(|watched| self.stop_if_moved(watched, top, stopped));
        // An ability follows a card that it moves out of play, but the event goes on naming the
        // card as it was there.
        for (dst, (_, ty)) in Reg::ARGS.onward().zip(declared) {
            let from = top.plus(dst.index());
            let kept = self.out.label();
            if ty.is_entity() {
                self.out.emit(Op::JumpIfSame { a: dst, b: from, wanted: true, to: kept.into() });
            }
            self.out.emit(Op::Copy { dst, from });
            self.out.place(kept);
        }
        self.out.emit(Op::Copy { dst: cancelled, from: top.plus(cancelled.index()) });
        self.out.jump_if(Formula::reg(cancelled, Ty::Bool), true, stopped);
        self.skip_if(&proposal.void_meanwhile, stopped);
        self.out.jump(next);
        self.out.place(done);
    }

    /// Jumps if the ability whose frame was at `top` has moved the card, or left none in its field.
    fn stop_if_moved(&mut self, Watched { field, zone, owner }: &Watched, top: Reg, to: Label) {
        let changed = top.plus(field.index());
        let [old, new] = [*field, changed].map(|reg| Formula::reg(reg, Ty::Thing(Kinds::all())));
        // A change of control in play is no move.
        let is_in_play = Formula::read(Read::IsInPlay, Ty::Bool, old.clone());
        let is_taken =
            Formula::all([!is_in_play, !Formula::equal(owner_of(*field), owner.clone())]);
        let has_moved = Formula::either([!Formula::equal(zone_of(*field), zone.clone()), is_taken]);
        let is_kept = Formula::compare(Node::Same, old, new);
        self.out.jump_if(Formula::all([is_kept.clone(), has_moved]), true, to);
        self.out.jump_if(Formula::all([!is_kept, !living(changed).nonzero()]), true, to);
    }

    /// All the values are worked out before any field changes.
    pub(super) fn set_event(&mut self, changes: &'a [FieldChange]) {
        let change = |change: &'a FieldChange| {
            let value = self.expr(&change.value);
            (self.expr(&change.field).node, self.out.fresh(value))
        };
        for (field, from) in changes.iter().map(change).collect::<Vec<_>>() {
            if let Node::Reg(dst) = field {
                self.out.emit(Op::Copy { dst, from });
            }
        }
    }
}

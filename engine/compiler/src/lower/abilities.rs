//! An ability's routines.

use onplay_language::ids::{AbilityId, EventId};
use onplay_language::number::Math;
use onplay_language::pack::defs::Timing;
use onplay_language::pack::{At, Pos};
use onplay_language::tree::*;
use onplay_language::types::{Item, Ty};

use super::{Frame, Lowerer};
use crate::program::{
    self, Address, DeferredId, Method, NO_AIM, Op, Read, Reg, Rehearsed, Verdict,
};
use crate::routine::{Formula, Label, Node, Purpose, Statement};

impl<'a> Lowerer<'a, '_> {
    pub(super) fn frame_of(&self, ability: AbilityId) -> Frame {
        Frame::new(ability, self.schema.abilities[ability].pos)
    }

    pub(super) fn ability(&mut self, id: AbilityId, ability: &'a Ability) {
        let frame = self.frame_of(id);
        let code = &mut self.program.abilities[id];
        code.listen_on(ability.channel);
        code.trigger = ability.trigger;
        code.zones = ability.zones;
        code.priority = ability.priority;
        code.per_turn = ability.per_turn;
        code.per_game = ability.per_game;
        code.is_limited_by_seat = ability.is_limited_by_seat;
        code.limit_resets = ability.limit_resets;
        code.reads_giver = ability.reads_giver;
        match &ability.behaviour {
            Behaviour::None => {}
            Behaviour::Performed(body) => {
                self.program.abilities[id].methods[Method::Perform] =
                    self.routine_of(frame, body, Self::run);
            }
            Behaviour::Ongoing(body) => {
                code.reads = onplay_language::aspects::Aspects::all();
                self.program.abilities[id].entry =
                    self.routine_of(frame.made_for(Purpose::Ongoing(id)), body, |l, run| {
                        l.out.is_ongoing = true;
                        l.require_switched_on();
                        l.run(run);
                    });
            }
            Behaviour::Listener(body) => {
                let is_rehearsed =
                    ability.aiming.as_ref().is_some_and(|aiming| aiming.rehearsal.is_some());
                self.program.abilities[id].entry = self.listener(id, body, is_rehearsed);
                self.program.abilities[id].applies = self.applies_routine(id, body);
            }
            Behaviour::Manual(body) => self.manual(id, body),
        }
        if let Some(aiming) = &ability.aiming {
            self.aiming(id, aiming);
        }
        for preview in &ability.previews {
            let [amount, repeats] = [&preview.amount, &preview.repeats]
                .map(|body| self.value_routine(Frame::new(id, Pos::default()), body));
            self.program.abilities[id].previews.push(program::Preview {
                effect: preview.effect,
                amount,
                repeats,
            });
        }
    }

    pub(super) fn ability_run(&mut self, run: &'a AbilityRun) -> Address {
        let fields =
            run.body.inputs.iter().filter(|input| matches!(input.role, Role::EventField(_)));
        self.routine_of(
            self.frame_of(run.ability).with_args(fields.count() + 1),
            &run.body,
            |l, content| {
                l.out.is_ongoing = run.is_ongoing;
                l.run(content);
            },
        )
    }

    fn run(&mut self, run: &'a Run) {
        self.out.follows_reads = !self.out.is_ongoing;
        self.require_all(&run.conditions);
        self.pass_gates(&run.gates);
        self.resolve(&run.resolution);
    }

    /// Returns unless a test holds. An observer is told where the `reason` is written.
    pub(super) fn require(&mut self, test: Formula, reason: Option<Pos>) {
        if test.value().is_none_or(|holds| holds == 0) {
            let reason = reason.map(|pos| self.program.reasons.push(pos));
            self.out.push(Statement::Require { test, reason });
        }
    }

    /// Whether `self` has not had the routine's ability switched off.
    pub(super) fn is_switched_on(&self) -> Formula {
        let id = self.out.ability;
        let switches = [AbilityId::NONE, id].map(|ability| self.schema.switch_of(ability));
        let switches = switches.into_iter().flatten();
        let [source, _] = self.own_context();
        let is_on = |cell| !Formula::new(Node::Get(cell), Ty::Int, [source.clone()]).nonzero();
        Formula::all(switches.filter(|_| !self.schema.abilities[id].is_of_type()).map(is_on))
    }

    pub(super) fn require_switched_on(&mut self) {
        self.require(self.is_switched_on(), None);
    }

    fn require_all(&mut self, conditions: &'a [At<Expr>]) {
        for condition in conditions {
            let test = self.test(condition);
            self.require(test, Some(condition.pos).filter(|_| !self.out.is_ongoing));
        }
    }

    /// Returns if `test` jumps.
    pub(super) fn gate(&mut self, reason: Option<Pos>, test: impl FnOnce(&mut Self, Label)) {
        let [fails, passes] = [self.out.label(), self.out.label()];
        test(self, fails);
        self.out.jump(passes);
        self.out.place(fails);
        self.require(Formula::bool(false), reason);
        self.out.place(passes);
    }

    /// Returns unless the ability is within its `limit` and passes its `chance`, and counts the use.
    fn pass_gates(&mut self, gates: &'a Gates) {
        let ability = self.out.ability;
        if gates.limit.is_some() {
            self.gate(gates.limit, |l, fails| {
                l.out.emit(Op::JumpIfSpent { ability, to: fails.into() })
            });
        }
        self.pass_chance(gates);
        if gates.limit.is_some() {
            self.out.emit(Op::CountUse { ability });
        }
    }

    pub(super) fn pass_chance(&mut self, gates: &'a Gates) {
        if let Some(chance) = &gates.chance {
            self.gate(Some(chance.pos), |l, fails| l.roll_chance(chance, fails));
        }
    }

    pub(super) fn resolve(&mut self, resolution: &'a Resolution) {
        let owner = self.expr(&resolution.owner);
        self.require_owner_in(&owner);
        if !self.out.is_ongoing {
            self.out.emit(Op::BeginAbility);
        }
        self.out.follows_reads = !self.out.is_ongoing;
        let targets = match &resolution.targeting {
            Targeting::Found(targets) => self.expr(targets),
            Targeting::Aimed { aim, .. } => {
                let aim = Formula::read(Read::Living, aim.ty, self.expr(aim));
                self.still_in(aim)
            }
            Targeting::Asked(ask) => self.ask(ask),
        };
        let targets = self.out.bind(targets);
        self.set(resolution.targets, targets);
        self.block(&resolution.steps);
        self.program.abilities[self.out.ability].chain =
            resolution.chain.iter().map(|link| link.ability).collect();
        match &resolution.choice {
            Some(choice) => self.choose_links(&resolution.chain, choice),
            None => resolution.chain.iter().for_each(|link| self.link(link)),
        }
    }

    fn choose_links(&mut self, links: &'a [Link], choice: &'a ChainChoice) {
        let options = self.out.fresh(Formula::NOTHING);
        for (link, test) in links.iter().zip(&choice.tests) {
            let skip = self.out.label();
            let test = self.test(test);
            self.out.jump_if(test, false, skip);
            let ability = &self.tree.abilities[link.ability];
            if ability.per_turn.or(ability.per_game).is_some() {
                self.out.emit(Op::JumpIfSpent { ability: link.ability, to: skip.into() });
            }
            let item = self.out.fresh(Formula::int(link.ability.value()));
            self.out.emit(Op::Push { list: options, item });
            self.out.release(item);
            self.out.place(skip);
        }
        self.set(choice.options, Formula::reg(options, Ty::List(Item::Ability)));
        let picks = self.ask(&choice.ask);
        // The picks are a list of abilities, which no step changes.
        self.for_each(picks, false, |l, pick| {
            for link in links {
                let skip = l.out.label();
                l.out.jump_if(
                    Formula::equal(pick.clone(), Formula::int(link.ability.value())),
                    false,
                    skip,
                );
                l.link(link);
                l.out.place(skip);
            }
        });
    }

    /// Starts a routine that hears an event, and returns unless its conditions hold.
    pub(super) fn listen(&mut self, listening: &'a Listening) {
        let declared = &self.schema.events[listening.event].fields;
        for ((reg, &var), &(_, ty)) in Reg::ARGS.onward().zip(&listening.fields).zip(declared) {
            self.out.track(reg, ty);
            self.set(var, Formula::reg(reg, ty));
        }
        if let Some(flag) = listening.cancelled {
            self.out.routine.changing = Reg::ARGS..Reg::arg(declared.len());
            self.set(flag, Formula::reg(Reg::arg(declared.len()), Ty::Bool));
        }
        if let Some(when) = &listening.when {
            let test = self.test(when);
            self.require(test, None);
        }
        if let Some(triggerer) = &listening.triggerer {
            let mut value = self.expr(&triggerer.value);
            if !value.is_leaf() {
                let ty = value.ty;
                self.out.assign(Reg::TRIGGERER, value);
                self.out.track(Reg::TRIGGERER, ty);
                value = Formula::reg(Reg::TRIGGERER, ty);
            }
            self.set(triggerer.var, value);
        }
        self.require_all(&listening.conditions);
        for (reg, (_, ty)) in Reg::ARGS.onward().zip(declared) {
            if listening.is_before && *ty == Ty::Int {
                self.out.emit(Op::RequireDecimal { reg });
            }
        }
    }

    fn listener(&mut self, id: AbilityId, body: &'a Body<Listener>, is_rehearsed: bool) -> Address {
        let Listener { listening, timing, is_proposed, stacking, gates, resolution } =
            &body.content;
        let fields = listening.fields.len();
        let purpose = if listening.is_before { Purpose::Other } else { Purpose::AfterListener(id) };
        self.routine_of(self.frame_of(id).with_args(fields + 1).made_for(purpose), body, |l, _| {
            if is_rehearsed {
                l.out.emit(Op::Rehearse { ability: id, fields: fields as u8 });
            }
            l.listen(listening);
            l.require_switched_on();
            let owner = l.expr(&resolution.owner);
            l.require_owner_in(&owner);
            l.pass_gates(gates);
            if *timing == Timing::Immediate {
                return l.trigger(*is_proposed, |l| l.resolve(resolution));
            }
            let mut deferred = DeferredId::default();
            l.trigger(*is_proposed, |l| deferred = l.put_off(listening));
            l.out.give(Formula::NOTHING);
            l.resume(deferred);
            if *timing == Timing::Stacked {
                l.resolve_from_stack(resolution, l.needs_of(listening), stacking.as_deref());
            } else {
                l.resolve(resolution);
            }
        })
    }

    /// Runs the `on_trigger` steps of the type of the card whose ability has triggered.
    pub(super) fn on_trigger(&mut self) {
        let id = self.out.ability;
        if !self.schema.abilities[id].is_of_type()
            && self.tree.types.iter().any(|of| of.on_trigger.is_some())
        {
            let top = self.out.reserve();
            self.out.emit(Op::CallOnTrigger { top, trigger: self.tree.abilities[id].trigger });
            self.out.release(top);
        }
    }

    /// Does `each_time` once, or else proposes `Trigger` and does it as often as that says.
    fn trigger(&mut self, is_proposed: bool, each_time: impl FnOnce(&mut Self)) {
        let id = self.out.ability;
        if !is_proposed {
            self.on_trigger();
            return each_time(self);
        }
        let mark = self.out.top;
        let done = self.out.label();
        let [source, _] = self.own_context();
        let trigger = Formula::constant(Ty::Trigger, self.tree.abilities[id].trigger.value());
        let mut proposed =
            self.propose(EventId::TRIGGER, vec![source, trigger, Formula::int(1)], done);
        let times = proposed.pop().unwrap_or(Formula::NOTHING);
        let left = self.out.value(times.clone());
        self.out.jump_if(Formula::less(times.clone(), Formula::int(1)), true, done);
        self.on_trigger();
        // The first is no repeat, so it costs what it would if nothing listened.
        self.out.assign(left, Formula::math(Math::Subtract, Ty::Int, times, Formula::int(1)));
        let again = self.out.here();
        each_time(self);
        self.out.emit(Op::Repeat { left, to: again.into() });
        self.out.place(done);
        self.out.release(mark);
    }

    fn aiming(&mut self, id: AbilityId, aiming: &'a Aiming) {
        let frame = self.frame_of(id);
        let purpose = if aiming.rehearsal.is_some() { Purpose::Other } else { Purpose::Aims(id) };
        self.program.abilities[id].methods[Method::Aims] = self.routine_of(
            frame.made_for(purpose),
            &aiming.aims,
            |l, Aims { test, candidates }| {
                if !candidates.is_error() {
                    let no_aim = Formula::constant(Ty::ENTITIES, NO_AIM);
                    let test = Formula::all([l.is_switched_on(), l.test(test)]);
                    let aims = Formula::choose(test, candidates.ty, l.expr(candidates), no_aim);
                    l.out.give(aims);
                }
            },
        );
        let Some(Rehearsal { candidates, verdict }) = aiming.rehearsal.as_deref() else { return };
        let event = &self.schema.events[verdict.content.0.event];
        self.program.abilities[id].rehearsed = Some(Rehearsed {
            candidates: self.value_routine(frame, candidates),
            verdict: self.routine_of(
                frame.with_args(event.fields.len() + 1),
                verdict,
                |l, (listening, fits)| {
                    l.listen(listening);
                    l.require_switched_on();
                    let [fires, unfit] = [Verdict::Fires, Verdict::Unfit]
                        .map(|verdict| Formula::int(verdict.value()));
                    let verdict = Formula::choose(l.test(fits), Ty::Int, fires, unfit);
                    l.out.give(verdict);
                },
            ),
            named: event.named.iter().fold(0, |bits, field| bits | 1 << field),
        });
    }
}

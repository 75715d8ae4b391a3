//! How a game goes: its actions, its set-up, its turn and its checks.

use onplay_language::analysis;
use onplay_language::aspects::Aspects;
use onplay_language::ids::{AbilityId, ActionId};
use onplay_language::kinds::Kinds;
use onplay_language::limits::ACTION_PARAMS;
use onplay_language::schema::Rule;
use onplay_language::tree::{self, ActionBody, ActionParameter, Check};
use onplay_language::types::{Item, Ty};

use super::calls::Callee;
use super::{Frame, Lowerer};
use crate::program::{Action, ActionParam, Address, Listing, NO_AIM, Op, Reg, Stage, StageId};
use crate::routine::{BlockKind, Entry, Formula, Label, Node, Purpose, Statement};

const ACTIVE_SEAT: Formula = Formula::reg(Reg::SELF, Ty::SEAT);

impl<'a> Lowerer<'a, '_> {
    pub(super) fn rules(&mut self) {
        let tree = self.tree;
        tree.actions.iter().for_each(|action| self.action(action));
        self.program.setup =
            self.routine(self.frame_of(self.schema.rules[&Rule::Setup]), Self::game);
        let frame = Frame::new(AbilityId::NONE, self.catalog.game.pos).with_args(Reg::ROUND.len());
        self.program.checks_read =
            if tree.checks.is_empty() { Aspects::empty() } else { Aspects::all() };
        self.program.checks = self.routine(frame.made_for(Purpose::Checks), |l| {
            let round = l.out.here();
            tree.checks.iter().for_each(|check| l.check(check));
            l.out.emit(Op::EndRound { to: round.into() });
        });
        self.bots();
    }

    fn action(&mut self, action: &'a tree::Action) {
        let ability = self.schema.rules[&Rule::Action(action.entry)];
        let entry = &self.catalog.actions[action.entry];
        let frame = self.frame_of(ability).with_args(ACTION_PARAMS);
        let param = |parameter: &'a ActionParameter| ActionParam {
            id: parameter.id.clone(),
            item: parameter.ty.item().unwrap_or(Item::Thing(Kinds::empty())),
            unlisted: parameter.is_unlisted.then(|| {
                self.routine_of(Frame { pos: parameter.pos, ..frame }, &action.body, |l, body| {
                    l.receive_parameters(body);
                    let among = l.expr(&parameter.among);
                    l.out.give(among);
                })
            }),
        };
        let code = Action {
            id: entry.name.value.clone(),
            entry: action.entry,
            params: action.body.content.parameters.iter().map(param).collect(),
            ends_turn: entry.def.ends_turn,
            is_pass: entry.def.pass && !entry.def.ends_turn,
            is_idle: entry.def.pass || entry.def.ends_turn,
            ability,
            ..Action::default()
        };
        let id = self.program.actions.push(code);
        self.program.actions[id].body = self.routine_of(frame, &action.body, |l, body| {
            l.receive_parameters(body);
            l.out.emit(Op::BeginAbility);
            l.out.push(Statement::Entry(Entry::Steps(id)));
            l.steps(&body.steps);
            l.out.emit(Op::ReturnToStage);
        });
    }

    fn receive_parameters(&mut self, action: &ActionBody) {
        for (reg, parameter) in Reg::ARGS.onward().zip(&action.parameters) {
            self.out.track(reg, parameter.ty);
            self.set(parameter.var, Formula::reg(reg, parameter.ty));
        }
    }

    fn drain(&mut self) {
        let top = self.out.reserve();
        self.out.emit(Op::Drain { top });
        self.out.release(top);
    }

    /// The set-up, and then turns without end.
    fn game(&mut self) {
        let tree = self.tree;
        self.in_frame(&tree.setup, |l, steps| l.block(steps));
        self.drain();
        self.out.ability = self.schema.rules[&Rule::Turn];
        self.out.emit(Op::BeginTurn);
        let again = self.out.here();
        tree.turn.iter().for_each(|stage| self.in_frame(stage, Self::stage));
        self.out.emit(Op::EndTurn);
        self.drain();
        self.out.emit(Op::PassTurn { to: again.into() });
    }

    fn stage(&mut self, stage: &'a tree::Stage) {
        let done = self.out.label();
        self.out.pos = stage.pos;
        let test = self.test(&stage.test);
        self.out.jump_if(test, false, done);
        self.block(&stage.steps);
        match &stage.offer {
            Some(offer) => self.actions_stage(offer),
            None => self.drain(),
        }
        self.out.place(done);
    }

    fn actions_stage(&mut self, offer: &'a tree::Offer) {
        let stage = self.program.stages.push(Stage {
            id: offer.id.clone(),
            starts: Default::default(),
            seal: None,
            starts_tests: offer.starts_tests,
            actions: offer.actions.clone(),
        });
        if let Some(seats) = &offer.sealed {
            self.drain();
            self.out.push(Statement::Entry(Entry::Seal(stage)));
            let seats = self.expr(seats);
            self.sealed(seats, Some(stage), |l, _, next| l.take_actions(stage, offer, next));
        } else {
            let ended = self.out.label();
            self.take_actions(stage, offer, ended);
            self.out.place(ended);
        }
        if self.passes_around(offer) {
            self.out.emit(Op::EndStage);
        }
    }

    /// Whether another seat than the active one may come to act.
    fn passes_around(&self, offer: &tree::Offer) -> bool {
        offer.sealed.is_some() || self.catalog.features.lets_act
    }

    fn take_actions(&mut self, stage: StageId, offer: &tree::Offer, ended: Label) {
        self.out.push(Statement::Entry(Entry::Drain(stage)));
        self.drain();
        self.out.push(Statement::Entry(Entry::Options(stage)));
        self.out.emit(Op::BeginOptions { may_change: self.passes_around(offer), to: ended.into() });
        self.out.jump_if(self.has_lost(&ACTIVE_SEAT), true, ended);
        offer.actions.iter().for_each(|&action| self.offer(action));
        self.out.emit(Op::Decide { stage, to: ended.into() });
    }

    /// Offers each way of taking an action.
    fn offer(&mut self, id: ActionId) {
        let action = &self.tree.actions[id];
        self.out.pos = self.catalog.actions[action.entry].name.pos;
        let outer = self.out.open();
        self.in_frame(&action.body, |l, body| {
            let skip = l.out.label();
            let test = l.test(&body.test);
            l.out.jump_if(test, false, skip);
            l.offer_parameters(id, &body.parameters, &mut Vec::new());
            l.out.place(skip);
        });
        self.out.close(outer, |body| Statement::Block(BlockKind::Offer, body));
    }

    fn offer_parameters(
        &mut self,
        action: ActionId,
        rest: &'a [ActionParameter],
        picked: &mut Vec<Reg>,
    ) {
        let Some((parameter, rest)) = rest.split_first() else {
            let params = std::array::from_fn(|at| picked.get(at).copied().unwrap_or(Reg::ZERO));
            return self.out.emit(Op::Offer { action, params });
        };
        let mut next = |l: &mut Self, pick: Reg| {
            l.set(parameter.var, Formula::reg(pick, parameter.ty));
            picked.push(pick);
            l.offer_parameters(action, rest, picked);
        };
        if parameter.is_unlisted {
            return next(self, Reg::ZERO);
        }
        let outer = self.out.open();
        let mut list = self.expr(&parameter.among);
        if let Some(optional) = &parameter.optional {
            let ty = list.ty;
            let listed = Formula::reg(self.out.value(list), ty);
            let offers_none = Formula::all([!listed.clone().any(), self.test(optional)]);
            list = Formula::new(Node::If, ty, [offers_none, Formula::constant(ty, NO_AIM), listed]);
        }
        self.for_each(list, false, |l, pick| {
            let pick = l.out.value(pick);
            next(l, pick);
        });
        self.out.close(outer, |body| Statement::Block(BlockKind::Choose, body));
    }

    fn check(&mut self, check: &'a Check) {
        let ability = self.schema.rules[&Rule::Check(check.entry)];
        let frame = self.frame_of(ability);
        self.program.checks_read_history |= check.each.content.reads_history;
        self.program.abilities[ability].reads = Aspects::all();
        self.out.pos = frame.pos;
        let outer = self.out.open();
        let mut found = self.in_frame(&check.each, Self::expr);
        // A seat that has lost is not found, unless the check looks for just those.
        if !analysis::asks_who_lost(&check.each.content) {
            found = self.keep_where(found, |l, it| !l.has_lost(&it));
        }
        let ty = found.ty;
        let found = Formula::reg(self.out.fresh(found), ty);
        let next = self.out.label();
        self.out.jump_if(found.clone().any(), false, next);
        self.out.emit(Op::CheckFound { check: ability, to: next.into() });
        let steps = self.check_steps(frame, check);
        let function = self.address_of(Callee::Written(steps));
        let top = self.out.reserve();
        let targets = Formula::list(Listing::InOrder, ty, found, Formula::NOTHING);
        self.out.line_up([ACTIVE_SEAT, ACTIVE_SEAT, Formula::NOTHING, Formula::NOTHING, targets]);
        self.out.emit(Op::CallAbility { top, ability, function });
        self.out.place(next);
        self.out.close(outer, |body| Statement::Block(BlockKind::Check, body));
    }

    fn check_steps(&mut self, frame: Frame, check: &'a Check) -> Address {
        self.routine_of(frame, &check.body, |l, body| {
            let keep_listening = |l: &mut Self, listens| {
                if body.see_each_other {
                    l.out.emit(Op::KeepListening { list: Reg::EXTRA, listens });
                }
            };
            l.out.emit(Op::BeginAbility);
            l.out.emit(Op::StopFollowing);
            l.out.emit(Op::HoldLayers { holds: true });
            l.steps(&body.together);
            l.out.emit(Op::HoldLayers { holds: false });
            keep_listening(l, true);
            l.steps(&body.then);
            keep_listening(l, false);
        })
    }
}

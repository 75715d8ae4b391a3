//! The flow of turns, and the end of the game.

use crate::aspects::Aspects;
use crate::ids::{AbilityId, Thing};
use crate::kinds::Traits;
use crate::program::{Op, Reg, StageStarts};
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::run::{Machine, Rules, lists};
use crate::schema::{Holder, Rule};
use crate::state::EndedBy;
use crate::state::Table;

handlers!(|m| match op {
    Op::ReturnToStage => {
        let starts = StageStarts::from_value(m[Reg::EXTRA]);
        let address = if m.is_drained() { starts.options } else { starts.drain };
        m.access().frame.ability = AbilityId::NONE;
        m.go_to(address)
    }
    Op::BeginTurn => {
        let rules = m.rules;
        let Access { regs, state, .. } = m.access();
        state.settle_first_seat(rules);
        state.begin_turn();
        regs[Reg::SELF.index()..=Reg::OWNER.index()].fill(state.table.active.into());
        m.written()
    }
    Op::EndTurn => {
        if m.state().has_turn_to_forget(m.rules) { m.out_of_line(end_turn) } else { m.next() }
    }
    Op::PassTurn { ref to } => {
        if !m.state().departures.is_empty() {
            std::hint::cold_path();
            m.forget_departures();
        }
        let rules = m.rules;
        let Access { regs, state, frame, space, .. } = m.access();
        if state.table.turn >= rules.max_turns {
            return m.delegate();
        }
        state.pass_turn(rules);
        state.begin_turn();
        frame.activation = state.work.activations;
        regs[Reg::SELF.index()..=Reg::OWNER.index()].fill(state.table.active.into());
        lists::clear(space);
        if m.is_stale() { m.pause_at(*to) } else { m.jump_back() }
    }
    Op::NextTurn { seat } => {
        let rules = m.rules;
        let seat = m.thing(seat);
        let author = m.author();
        m.state_mut().give_next_turn(rules, seat, author);
        m.next()
    }
    Op::ExtraTurn { seat } => {
        let (rules, seat, author) = (m.rules, m.thing(seat), m.author());
        m.state_mut().give_extra_turn(rules, seat, author);
        m.next()
    }
    Op::LetAct { seat } => {
        if !m.rules.catalog.features.lets_act {
            return m.fail(super::faces::not_named("let_act"));
        }
        let (rules, seat) = (m.rules, m.thing(seat));
        m.state_mut().let_act(rules, seat);
        m.written()
    }
    Op::EndActions { seat } => {
        let seat = m.thing(seat);
        let state = m.state_mut();
        // In a sealed stage each seat ends only its own part.
        let is_sealed = || state.rare.sealing().is_some_and(|sealing| sealing.stage.is_some());
        let Table { active, acting, .. } = state.table;
        if seat == acting || seat == active && !is_sealed() {
            state.table.is_stage_ended = true;
        }
        m.next()
    }
    Op::EndStage => {
        let Access { regs, state, .. } = m.access();
        regs[Reg::SELF.index()..=Reg::OWNER.index()].fill(state.table.active.into());
        if state.table.responder.is_none() {
            return m.next();
        }
        state.table.set_responder(Thing::NONE);
        state.touch(Aspects::TURN);
        m.written()
    }
    Op::Seal { .. } => m.delegate(),
    Op::NextSealed { dst, is_stage, to } => {
        m.leave_or_wait(|machine| machine.next_sealed(dst, is_stage, to))
    }
    Op::MarkOutcome { seat, wins } => {
        if m.record(seat).is(Traits::SEAT) {
            let rules = m.rules;
            let seat = m.thing(seat);
            let cause = (m.thing(Reg::SELF), m.machine().ability_at_work(rules));
            let by = if wins { EndedBy::Win } else { EndedBy::Lose };
            m.state_mut().mark_outcome(rules, seat, by, cause);
        }
        m.next()
    }
    Op::EndGame { .. } => m.delegate(),
    Op::SettleOutcome => {
        let rules = m.rules;
        let state = m.state_mut();
        state.settle_outcome(rules);
        if state.table.is_over { m.delegate() } else { m.written() }
    }
});

impl Machine {
    /// An effect that a script calls has a frame of its own, but acts for the script's ability.
    #[cold]
    pub(in crate::run) fn ability_at_work(&self, rules: &Rules) -> AbilityId {
        let is_effect = |ability: &AbilityId| {
            matches!(rules.schema.abilities[*ability].holder, Holder::Rule(Rule::Effect(_)))
        };
        let frames = [&self.frame].into_iter().chain(self.callers.iter().rev());
        frames.map(|frame| frame.ability).find(|ability| !is_effect(ability)).unwrap_or_default()
    }
}

impl Cursor<'_> {
    /// For the turn's frame, when nothing is in progress.
    #[inline(always)]
    pub(super) fn forget_departures(&mut self) {
        let rules = self.rules;
        let Access { state, frame, .. } = self.access();
        frame.followed = 0;
        state.tidy_departures(rules);
    }
}

#[inline(always)]
fn end_turn(mut m: Cursor) -> Exit {
    let rules = m.rules;
    m.state_mut().end_turn(rules);
    m.written()
}

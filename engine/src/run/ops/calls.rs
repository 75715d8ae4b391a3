//! Calls and returns.

use crate::ids::{AbilityId, Thing};
use crate::program::{Address, Method, Op, QuickOffer, Reg};
use crate::run::List;
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::schema::Holder;

handlers!(|m| match op {
    Op::BeginAbility => {
        let is_too_deep = m.machine().callers.len() > crate::limits::CALL_DEPTH;
        if m.step() || is_too_deep { m.delegate() } else { m.next() }
    }
    Op::Return { value: Reg::ZERO } => m.finish(),
    Op::Return { value } => {
        m[Reg::ZERO] = m[value];
        m.finish()
    }
    Op::Refuse { .. } => {
        if m.machine().is_traced { m.delegate() } else { m.finish() }
    }
    Op::Call { top, function } => {
        let then = m.after();
        m.call(
            (top, function, then),
            #[inline(always)]
            |_| {},
        )
    }
    Op::CallAbility { top, ability, function } => {
        let then = m.after();
        m.call(
            (top, function, then),
            #[inline(always)]
            |m| m.access().frame.ability = ability,
        )
    }
    Op::CallMethod { method: Method::Perform, top, of, ability } => {
        let thing = m.thing(of);
        let ability = AbilityId::from_value(m[ability]);
        let then = m.after();
        let Some(code) = m.rules.program.abilities.get(ability) else {
            return Exit::OutOfBounds;
        };
        let address = code.methods[Method::Perform];
        if address.is_none()
            || matches!(code.holder, Holder::Status(_))
            || !m.state().is_live(thing)
        {
            return m.out_of_line(call_method);
        }
        m.call(
            (top, address, then),
            #[inline(always)]
            |m| m.start_ability(ability, thing),
        )
    }
    Op::CallMethod { .. } => m.out_of_line(call_method),
    Op::RunPattern { top, of } => {
        let address = m.code_of(of).map_or(Address::NONE, |code| code.pattern);
        m.call_as(top, address, of)
    }
    Op::Requirements { top, of } => {
        if m.has_requirements(of) { m.out_of_line(call_requirements) } else { m.give(true, top) }
    }
    Op::RequirementsOrJump { top, of, .. } => {
        if m.has_requirements(of) {
            return m.out_of_line(call_requirements);
        }
        m[top] = true.into();
        m.jump()
    }
    Op::Aims { top, of, trigger } => {
        let code = m.code_of(of).filter(|_| m.record(of).aims_as_printed(m.rules));
        match code.map(|code| &code.aims[..]) {
            Some([(_, Address::NONE)]) => m.delegate(),
            Some(&[(only, address)]) if only == trigger => m.call_as(top, address, of),
            Some([] | [_]) => m.give(List::NO_AIM, top),
            _ => m.delegate(),
        }
    }
    Op::Preview { top, of, ability, effect, is_repeats } => {
        let step = m.rules.program.abilities[AbilityId::from_value(m[ability])].preview(effect);
        let address =
            step.map_or(Address::NONE, |step| if is_repeats { step.repeats } else { step.amount });
        m.call_as(top, address, of)
    }
    Op::CallOnTrigger { top, trigger } => {
        let address = m.code_of(Reg::SELF).map_or(Address::NONE, |code| code.on_trigger);
        if address.is_none() {
            return m.next();
        }
        let card = m.thing(Reg::SELF);
        let ability = m.machine().frame.ability;
        let then = m.after();
        m.call(
            (top, address, then),
            #[inline(always)]
            |m| {
                m.start_ability(ability, card);
                m[Reg::ARGS] = trigger.into();
            },
        )
    }
    Op::CallScript { .. } => m.delegate(),
    Op::Ask { .. } => m.delegate(),
    Op::Rehearse { .. } => m.delegate(),
    Op::PlanPayment { .. } => m.delegate(),
    Op::BeginPayment => m.delegate(),
    Op::BeginCost => m.delegate(),
    Op::EndPayment { .. } => m.delegate(),
});

#[inline(always)]
fn call_method(m: Cursor) -> Exit {
    let Op::CallMethod { method, top, of, ability } = *m.op() else { return Exit::OutOfBounds };
    let thing = m.thing(of);
    let ability = AbilityId::from_value(m[ability]);
    m.leave(|machine, rules| machine.enter_method(rules, method, top, thing, ability))
}

#[inline(always)]
fn call_requirements(m: Cursor) -> Exit {
    let (Op::Requirements { top, of } | Op::RequirementsOrJump { top, of, .. }) = *m.op() else {
        return Exit::OutOfBounds;
    };
    let address = m.requirements(of);
    m.call_as(top, address, of)
}

impl Cursor<'_> {
    #[inline(always)]
    fn has_requirements(&self, of: Reg) -> bool {
        self.record(of).quick_offer != QuickOffer::UNAIMED && !self.requirements(of).is_none()
    }

    #[inline(always)]
    fn requirements(&self, of: Reg) -> Address {
        self.code_of(of).map_or(Address::NONE, |code| code.requires)
    }

    /// Calls a function of something's, for the same ability.
    #[inline(always)]
    fn call_as(self, top: Reg, address: Address, of: Reg) -> Exit {
        let thing = self.thing(of);
        let owner = self.record(of).owner;
        let then = self.after();
        self.call(
            (top, address, then),
            #[inline(always)]
            |m| (m[Reg::SELF], m[Reg::OWNER]) = (thing.into(), owner.into()),
        )
    }

    #[inline(always)]
    pub(super) fn act_as(&mut self, thing: Thing) {
        let owner = self.state().record(self.rules, thing).owner;
        self[Reg::SELF] = thing.into();
        self[Reg::OWNER] = owner.into();
    }

    /// Makes the frame just entered a new run of an ability of something's.
    #[inline(always)]
    pub(super) fn start_ability(&mut self, ability: AbilityId, thing: Thing) {
        self.act_as(thing);
        self.activate(ability);
    }

    #[inline(always)]
    pub(super) fn activate(&mut self, ability: AbilityId) {
        let Access { state, frame, space, .. } = self.access();
        frame.activate(ability, state, space);
    }
}

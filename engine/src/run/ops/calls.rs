//! Calls and returns.

use crate::rules::{Address, Holder, Op, Part, PlainAim, Ref, Reg, reg};
use crate::run::NO_AIM;
use crate::run::cursor::{Cursor, Exit, Parts, handlers};

handlers!(|m| match op {
    Op::Begin => {
        let is_too_deep = m.machine().callers.len() > crate::limits::CALL_DEPTH;
        if m.step() || is_too_deep { m.delegate() } else { m.next() }
    }
    Op::Return { value } => {
        m[reg::ZERO] = m[value];
        m.finish()
    }
    Op::Refuse { .. } => {
        if m.machine().is_observed { m.delegate() } else { m.finish() }
    }
    Op::Call { top, to } => {
        let then = m.after();
        m.call(
            (top, to, then),
            #[inline(always)]
            |_| {},
        )
    }
    Op::CallAbility { top, ability, to } => {
        let then = m.after();
        m.call(
            (top, to, then),
            #[inline(always)]
            |m| m.parts().frame.ability = ability,
        )
    }
    Op::CallPart { part: Part::Perform, top, of, ability } => {
        let (thing, ability, then) = (m.thing(of), m[ability] as u32, m.after());
        let Some(code) = m.rules.program.abilities.get(ability as usize) else {
            return Exit::Astray;
        };
        let address = code.parts[Part::Perform as usize];
        if address == 0 || matches!(code.holder, Holder::Status(_)) || !m.state().is_live(thing) {
            return m.aside(call_part);
        }
        m.call(
            (top, address, then),
            #[inline(always)]
            |m| m.start_ability(ability, thing),
        )
    }
    Op::CallPart { .. } => m.aside(call_part),
    Op::Plan { top, of } => {
        let address = m.code_of(of).map_or(0, |code| code.pattern);
        m.call_as(top, address, of)
    }
    Op::Requirements { top, of, .. } => {
        if m.record(of).aim != PlainAim::NONE && m.requirements(of) != 0 {
            return m.aside(call_requirements);
        }
        m[top] = 1;
        m.jump()
    }
    Op::OfferPlain { card, action, .. } => {
        if m.offer_unaimed(card, action) {
            return m.jump();
        }
        if m.requirements(card) == 0 { m.skip() } else { m.aside(call_requirements) }
    }
    Op::Aims { top, of, trigger } => {
        let code = m.code_of(of).filter(|_| m.record(of).aims_as_printed(m.rules));
        match code.map(|code| &code.aims[..]) {
            Some([(_, 0)]) => m.delegate(),
            Some(&[(only, address)]) if only == trigger => m.call_as(top, address, of),
            Some([] | [_]) => m.give(NO_AIM, top),
            _ => m.delegate(),
        }
    }
    Op::Preview { top, of, ability, effect, is_repeats } => {
        let step = m.rules.program.abilities[m[ability] as usize].preview(effect);
        let address = step.map_or(0, |step| if is_repeats { step.repeats } else { step.amount });
        m.call_as(top, address, of)
    }
    Op::Hook { top, trigger } => {
        let address @ 1.. = m.code_of(reg::SELF).map_or(0, |code| code.hook) else {
            return m.next();
        };
        let (card, ability, then) = (m.thing(reg::SELF), m.machine().frame.ability, m.after());
        m.call(
            (top, address, then),
            #[inline(always)]
            |m| {
                m.start_ability(ability, card);
                m[reg::ARGS] = trigger.into();
            },
        )
    }
    Op::Script { .. } => m.delegate(),
    Op::Ask { .. } => m.delegate(),
    Op::Rehearse { .. } => m.delegate(),
    Op::PlanPayment { .. } => m.delegate(),
    Op::BeginPayment => m.delegate(),
    Op::BeginCost => m.delegate(),
    Op::EndPayment { .. } => m.delegate(),
});

#[inline(always)]
fn call_part(m: Cursor) -> Exit {
    let Op::CallPart { part, top, of, ability } = *m.op() else { return Exit::Astray };
    let (thing, ability) = (m.thing(of), m[ability] as u32);
    m.leave(|machine, rules| machine.enter_part(rules, part, top, thing, ability))
}

#[inline(always)]
fn call_requirements(m: Cursor) -> Exit {
    let (Op::Requirements { top, of, .. } | Op::OfferPlain { top, card: of, .. }) = *m.op() else {
        return Exit::Astray;
    };
    let address = m.requirements(of);
    m.call_as(top, address, of)
}

impl Cursor<'_> {
    #[inline(always)]
    fn requirements(&self, of: Reg) -> Address {
        self.code_of(of).map_or(0, |code| code.requires)
    }

    /// Calls a function of something's, for the same ability.
    #[inline(always)]
    fn call_as(self, top: Reg, address: Address, of: Reg) -> Exit {
        let (thing, owner, then) = (self.thing(of), self.record(of).owner, self.after());
        self.call(
            (top, address, then),
            #[inline(always)]
            |m| (m[reg::SELF], m[reg::OWNER]) = (thing.into(), owner.into()),
        )
    }

    #[inline(always)]
    pub(super) fn act_as(&mut self, thing: Ref) {
        let owner = self.state().record(self.rules, thing).owner;
        (self[reg::SELF], self[reg::OWNER]) = (thing.into(), owner.into());
    }

    /// Makes the frame just entered a new run of an ability of something's.
    #[inline(always)]
    pub(super) fn start_ability(&mut self, ability: u32, thing: Ref) {
        self.act_as(thing);
        self.activate(ability);
    }

    #[inline(always)]
    pub(super) fn activate(&mut self, ability: u32) {
        let Parts { state, frame, space, .. } = self.parts();
        frame.activate(ability, state, space);
    }
}

//! Giving and taking abilities, and their limits.

use crate::rules::{Op, Ref, kind, part, reg};
use crate::run::cursor::{Parts, handlers};
use crate::run::lists;
use crate::state::{Lasting, Uses, flag};

handlers!(|m| match op {
    Op::AddAbility { of, ability, lasting } => {
        let (rules, thing, ability, lasting) = (m.rules, m.thing(of), m[ability], m[lasting]);
        m.state_mut().add_ability(rules, thing, ability as u32, Lasting::from_code(lasting));
        m.told()
    }
    Op::LendAbility { of, ability } => {
        let (rules, thing, ability) = (m.rules, m.thing(of), m[ability] as u32);
        m.state_mut().lend(rules, thing, ability);
        m.next()
    }
    Op::Silence { of } => {
        let (rules, thing, state) = (m.rules, m.thing(of), m.state_mut());
        state.silence(rules, thing);
        state.touch(!0);
        m.written()
    }
    Op::Uses { dst, ability, effect } => {
        let step = m.rules.program.abilities[m[ability] as usize].preview(effect);
        m.give(step.is_some(), dst)
    }
    Op::JumpIfSpent { ability, .. } => {
        let (limits, own) = (&m.rules.program.abilities[ability as usize], m.record(reg::SELF));
        let uses = m.state().uses.iter().find(|uses| uses.is_of(own.identity.into(), ability));
        let (this_turn, this_game) = uses.map_or((0, 0), |uses| (uses.this_turn, uses.this_game));
        m.jump_if(
            limits.per_turn.is_some_and(|most| this_turn >= most)
                || limits.per_game.is_some_and(|most| this_game >= most),
        )
    }
    Op::CountUse { ability } => {
        let (identity, all) = (Ref::from(m.record(reg::SELF).identity), &mut m.state_mut().uses);
        match all.iter_mut().find(|uses| uses.is_of(identity, ability)) {
            Some(uses) => {
                (uses.this_turn, uses.this_game) = (uses.this_turn + 1, uses.this_game + 1)
            }
            None => all.push(Uses { identity, ability, this_turn: 1, this_game: 1 }),
        }
        m.state_mut().touch(part::ABILITIES);
        m.written()
    }
    Op::Linger { list, lingers } => {
        let (rules, list, Parts { state, space, .. }) = (m.rules, m[list], m.parts());
        state.work.lingering =
            state.work.lingering.saturating_add_signed(if lingers { 1 } else { -1 });
        for index in 0..lists::len(list) {
            let thing = lists::items(state, space, list)[index];
            if state.record(rules, thing).is(kind::GHOST) {
                let flags = &mut state.records[thing as usize].flags;
                *flags = *flags & !flag::LINGERS | if lingers { flag::LINGERS } else { 0 };
                state.relist(rules, thing);
            }
        }
        m.written()
    }
});

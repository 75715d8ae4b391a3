//! Giving and taking abilities, and their limits.

use crate::aspects::Aspects;
use crate::compiled::Flags;
use crate::ids::{AbilityId, Thing};
use crate::kinds::Traits;
use crate::program::{Op, Reg};
use crate::run::cursor::{Access, Cursor, handlers};
use crate::run::{ErrorKind, Fault, lists};
use crate::state::{Lasting, Uses};

handlers!(|m| match op {
    Op::AddAbility { of, ability, lasting } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let ability = AbilityId::from_value(m[ability]);
        let lasting = Lasting::from_value(m[lasting]);
        let giver = m.thing(Reg::SELF);
        m.state_mut().add_ability(rules, thing, (ability, giver), lasting);
        m.reported()
    }
    Op::LendAbility { of, ability } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let ability = AbilityId::from_value(m[ability]);
        let giver = m.thing(Reg::SELF);
        m.state_mut().lend(rules, thing, (ability, giver));
        m.next()
    }
    Op::SwitchOf { dst, ability } => {
        match m.rules.schema.switch_of(AbilityId::from_value(m[ability])) {
            Some(cell) => m.give(cell, dst),
            None => m.fail(Fault::new(ErrorKind::Script, crate::limits::NOT_SWITCHABLE)),
        }
    }
    Op::RunHeld { top, of, ability, held } => {
        let meant = (m.thing(of), AbilityId::from_value(m[ability]));
        m.leave(|machine, rules| machine.run_held(rules, top, held, meant))
    }
    Op::ListApplying { .. } => m.delegate(),
    Op::PreferListener { of, ability, mark } => {
        let meant = (m.thing(of), AbilityId::from_value(m[ability]));
        let mark = m[mark] as usize;
        m.leave(|machine, rules| {
            machine.prefer_listener(rules, mark, meant);
            Ok(())
        })
    }
    Op::Silence { of } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let state = m.state_mut();
        state.silence(rules, thing);
        state.touch(Aspects::all());
        m.written()
    }
    Op::Uses { dst, ability, effect } => {
        let step = m.rules.program.abilities[AbilityId::from_value(m[ability])].preview(effect);
        m.give(step.is_some(), dst)
    }
    Op::JumpIfSpent { ability, .. } => {
        let limits = &m.rules.program.abilities[ability];
        let user = m.user(ability);
        let uses = m.state().uses.iter().find(|uses| uses.is_of(user, ability));
        let (this_turn, this_game) = uses.map_or((0, 0), |uses| (uses.this_turn, uses.this_game));
        m.jump_if(
            limits.per_turn.is_some_and(|most| this_turn >= most)
                || limits.per_game.is_some_and(|most| this_game >= most),
        )
    }
    Op::CountUse { ability } => {
        let identity = m.user(ability);
        let all = &mut m.state_mut().uses;
        match all.iter_mut().find(|uses| uses.is_of(identity, ability)) {
            Some(uses) => {
                uses.this_turn += 1;
                uses.this_game += 1;
            }
            None => all.push(Uses { identity, ability, this_turn: 1, this_game: 1 }),
        }
        m.state_mut().touch(Aspects::ABILITIES);
        m.written()
    }
    Op::KeepListening { list, listens } => {
        let rules = m.rules;
        let list = m.list(list);
        let Access { state, space, .. } = m.access();
        state.work.listening_ghosts =
            state.work.listening_ghosts.saturating_add_signed(if listens { 1 } else { -1 });
        for index in 0..list.len() {
            let thing = lists::items(state, space, list)[index];
            if state.record(rules, thing).is(Traits::GHOST) {
                state.note(rules, thing);
                state.records[thing].flags.set(Flags::KEEPS_LISTENING, listens);
                state.update_listeners(rules, thing);
            }
        }
        m.written()
    }
});

impl Cursor<'_> {
    /// Whose uses of an ability count towards its `limit`.
    #[inline(always)]
    fn user(&self, ability: AbilityId) -> Thing {
        let own = self.record(Reg::SELF);
        let is_by_seat = self.rules.program.abilities[ability].is_limited_by_seat;
        if is_by_seat && !own.owner.is_none() { own.owner() } else { own.identity.thing() }
    }
}

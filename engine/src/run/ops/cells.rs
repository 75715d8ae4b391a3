//! Reading things, and changing their stats, vars and statuses.

use crate::rules::{AttrKind, Cell, Op, POOL_OFFSET, Read, Reg, part, reg};
use crate::run::cursor::{Cursor, Exit, handlers};
use crate::state::{Grant, Granted, Lasting};

/// As the `max` of a `Set` or a `Change`.
const POOL: i32 = i32::MIN;

handlers!(|m| match op {
    Op::Get { ref dst, of, cell } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, value| m.give(value, *dst)
    ),
    Op::GetPlus { ref dst, of, cell, ref value } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, held| m.work_out(*dst, |_| held.checked_add(*value))
    ),
    Op::GetAtMost { ref dst, of, cell, ref most } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, held| m.work_out(*dst, |m| Some(held.min(m[*most])))
    ),
    Op::GetOrJump { ref dst, of, cell, .. } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, value| m.give_or_jump(value, *dst)
    ),
    Op::GetAtMostOrJump { ref dst, of, cell, ref most, .. } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, held| {
            let value = held.min(m[*most]);
            m.give_or_jump(value, *dst)
        }
    ),
    Op::GetNamed { dst, of, cell } => m.work_out(dst, |m| Some(m.cell(of, m[cell] as Cell))),
    Op::Read { read: Read::Owner, dst, of } => m.read(Read::Owner, dst, of),
    Op::Read { read: Read::Living, dst, of } => m.read(Read::Living, dst, of),
    Op::Read { read: Read::Opponent, dst, of } => m.read(Read::Opponent, dst, of),
    Op::Read { read: Read::Zone, dst, of } => m.read(Read::Zone, dst, of),
    Op::Read { read: Read::Slot, dst, of } => m.read(Read::Slot, dst, of),
    Op::Read { read: Read::Reach, dst, of } => m.read(Read::Reach, dst, of),
    Op::Read { read: Read::Definition, dst, of } => m.read(Read::Definition, dst, of),
    Op::Read { read, dst, of } => m.read(read, dst, of),
    Op::HasTag { dst, of, tag } => {
        let definition = &m.rules.schema.definitions[m.record(of).definition as usize];
        m.give(definition.tags.contains(&tag), dst)
    }
    Op::Variant { .. } => m.delegate(),
    Op::Remembered { dst, of, field } => {
        let value = m.state().history.get(m[of] as usize + field as usize).filter(|_| m[of] != 0);
        let value = value.copied().unwrap_or(0);
        m.give(value, dst)
    }

    Op::Set { of, cell, value, sign: 1, ref part, ref min, ref max } if value.is_reg() => {
        let value = m[value.as_reg()];
        m.store((of, cell, part), (min, Some(max)), |_| Some(value))
    }
    Op::Set { of, cell, value, sign: 1, ref part, ref min, ref max } => {
        m.store((of, cell, part), (min, Some(max)), |_| Some(value.as_number()))
    }
    Op::Set { of, cell, value, ref part, ref min, ref max, .. } => {
        let value = m.arg(value);
        m.store((of, cell, part), (min, Some(max)), |_| value.checked_neg())
    }
    Op::Change { of, cell, by, sign: -1, ref part, ref min, max: POOL } if by.is_reg() => {
        let by = m[by.as_reg()];
        m.store((of, cell, part), (min, None), |old| old.checked_sub(by))
    }
    Op::Change { of, cell, by, sign, ref part, ref min, max: POOL } => {
        let by = m.arg(by).checked_mul(sign.into());
        m.store((of, cell, part), (min, None), |old| old.checked_add(by?))
    }
    Op::Change { of, cell, by, sign: -1, ref part, ref min, ref max } if by.is_reg() => {
        let by = m[by.as_reg()];
        m.store((of, cell, part), (min, Some(max)), |old| old.checked_sub(by))
    }
    Op::Change { of, cell, by, ref part, ref min, ref max, .. } if by.is_reg() => {
        let by = m[by.as_reg()];
        m.store((of, cell, part), (min, Some(max)), |old| old.checked_add(by))
    }
    Op::Change { of, cell, by, sign: 1, ref part, ref min, ref max } => {
        let by = by.as_number();
        m.store((of, cell, part), (min, Some(max)), |old| old.checked_add(by))
    }
    Op::Change { .. } => m.aside(write),
    Op::Write { .. } => m.aside(write),
    Op::Commit { pick } => {
        let (rules, card, pick) = (m.rules, m.thing(reg::SELF), m[pick]);
        if m.state_mut().commit_own(rules, card, pick) { m.written() } else { m.aside(commit) }
    }

    Op::Lasting { dst, turns, until, source } => {
        let (rules, turns, until, source) = (m.rules, m.arg(turns), m.arg(until), m.thing(source));
        let code = m.state_mut().lasting_code(rules, turns, until as usize, source);
        m.give(code, dst)
    }
    Op::ChangeStat { of, stat, value, lasting, replaces } => {
        let change = if replaces { Granted::Set } else { Granted::Add };
        let (granted, lasting) =
            (change(m.arg(stat) as Cell, m.arg(value)), Lasting::from_code(m[lasting]));
        let (rules, thing) = (m.rules, m.thing(of));
        let changed = m.state_mut().change_stat(rules, Grant { thing, granted, lasting });
        m.attempted(changed)
    }
    Op::FillPool { of, stat } => {
        let (rules, thing, max) = (m.rules, m.thing(of), m.arg(stat) as Cell);
        let AttrKind::PoolMax(_) = rules.schema.attrs[max as usize].kind else { return m.next() };
        let full = (m.cell(of, max), 1, false);
        let filled = m.state_mut().write_signed(rules, thing, max + POOL_OFFSET, full);
        m.attempted(filled)
    }
    Op::AddStatus { of, status, value, lasting: reg::ZERO } if !status.is_reg() => {
        let (rules, thing, value) = (m.rules, m.thing(of), m.arg(value));
        let added = m.state_mut().add_stacks(rules, thing, status.as_number() as Cell, value);
        if added.is_some() { m.written() } else { m.aside(add_status) }
    }
    Op::AddStatus { .. } => m.aside(add_status),
    Op::RemoveStatus { dst, of, status, .. } => {
        let (thing, status) = (m.thing(of), m.arg(status) as Cell);
        if m.state().get(m.rules, thing, status.wrapping_add(1)) == 0 {
            m.give(0, dst)
        } else {
            m.aside(remove_status)
        }
    }
    Op::Layer { of, cell, value, replaces } => {
        let (rules, thing, cell, value) = (m.rules, m.thing(of), m.arg(cell) as Cell, m.arg(value));
        let layered = m.state_mut().layer(rules, thing, cell, value, replaces);
        m.attempted(layered)
    }
    Op::HoldLayers { holds: true } => {
        m.state_mut().work.layer_holds += 1;
        m.next()
    }
    Op::HoldLayers { .. } => {
        let work = &mut m.state_mut().work;
        work.layer_holds -= 1;
        work.stale |= std::mem::take(&mut work.held);
        m.written()
    }
});

#[inline(always)]
fn write(mut m: Cursor) -> Exit {
    let (of, cell, value, sign, adds) = match *m.op() {
        Op::Write { of, cell, value, sign, adds } => (of, cell, value, sign, adds),
        Op::Set { of, cell, value, sign, .. } => (of, cell, value, sign, false),
        Op::Change { of, cell, by, sign, .. } => (of, cell, by, sign, true),
        _ => return Exit::Astray,
    };
    let (rules, thing, value) = (m.rules, m.thing(of), m.arg(value));
    let written = m.state_mut().write_signed(rules, thing, cell, (value, sign, adds));
    m.attempted(written)
}

#[inline(always)]
fn commit(mut m: Cursor) -> Exit {
    let Op::Commit { pick } = *m.op() else { return Exit::Astray };
    let (rules, card, pick) = (m.rules, m.thing(reg::SELF), m[pick]);
    m.state_mut().commit(rules, card, pick);
    m.written()
}

#[inline(always)]
fn add_status(mut m: Cursor) -> Exit {
    let Op::AddStatus { of, status, value, lasting } = *m.op() else { return Exit::Astray };
    let (rules, thing, status) = (m.rules, m.thing(of), m.arg(status) as Cell);
    let (value, lasting) = (m.arg(value), Lasting::from_code(m[lasting]));
    let added = m.state_mut().add_status(rules, thing, status, value, lasting);
    m.attempted(added)
}

#[inline(always)]
fn remove_status(mut m: Cursor) -> Exit {
    let Op::RemoveStatus { dst, of, status, value } = *m.op() else { return Exit::Astray };
    let (rules, thing, status, value) = (m.rules, m.thing(of), m.arg(status), m.arg(value));
    m[dst] = m.state_mut().remove_status(rules, thing, status as Cell, value);
    m.written()
}

impl Cursor<'_> {
    #[inline(always)]
    fn read(self, read: Read, dst: Reg, of: Reg) -> Exit {
        let value = self.state().read(self.rules, read, self.thing(of));
        self.give(value, dst)
    }

    /// Writes a cell that is already the thing's own. `change` gives its new value from the old. With
    /// no `max`, any rise needs a closer look.
    #[inline(always)]
    fn store(
        mut self,
        (of, cell, part): (Reg, Cell, &u8),
        (min, max): (&i32, Option<&i32>),
        change: impl FnOnce(i64) -> Option<i64>,
    ) -> Exit {
        let (thing, state) = (self.thing(of), self.state_mut());
        let Some([place, ..]) = state.own_cells(thing, cell) else { return self.aside(write) };
        let Some(mut new) = change(*place) else { return self.aside(write) };
        if new == *place {
            return self.next();
        }
        if new < i64::from(*min) {
            std::hint::cold_path();
            if *min == i32::MIN {
                return self.aside(write);
            }
            new = i64::from(*min);
            if new == *place {
                return self.next();
            }
        }
        if new > max.map_or(*place, |&max| max.into()) {
            return self.aside(write);
        }
        *place = new;
        let part = part::BITS[*part as usize];
        state.work.unchecked |= part;
        if state.work.watched & part == 0 {
            return self.next();
        }
        state.work.stale |= part;
        self.written()
    }
}

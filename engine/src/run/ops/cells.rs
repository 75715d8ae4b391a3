//! Reading things, and changing their stats, vars and statuses.

use crate::ids::{Cell, TriggerId};
use crate::kinds::Traits;
use crate::program::{AspectBit, Minimum, Op, Read, Reg, Relation, Sign};
use crate::run::cursor::{Cursor, Exit, handlers};
use crate::schema::AttrKind;
use crate::state::{Grant, Granted, Lasting, State};

handlers!(|m| match op {
    Op::Get { ref dst, of, cell } => m.with_cell(
        of,
        cell,
        #[inline(always)]
        |m, value| m.give(value, *dst)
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
            let least = held.min(m[*most]);
            m.give_or_jump(least, *dst)
        }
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
    Op::GetNamed { dst, of, cell } =>
        m.work_out(dst, |m| Some(m.cell(of, Cell::from_value(m[cell])))),
    Op::Read { read: Read::Owner, dst, of } => m.read(Read::Owner, dst, of),
    Op::Read { read: Read::Living, dst, of } => m.read(Read::Living, dst, of),
    Op::Read { read: Read::Opponent, dst, of } => m.read(Read::Opponent, dst, of),
    Op::Read { read: Read::Zone, dst, of } => m.read(Read::Zone, dst, of),
    Op::Read { read: Read::Slot, dst, of } => m.read(Read::Slot, dst, of),
    Op::Read { read: Read::Card, dst, of } => m.read(Read::Card, dst, of),
    Op::Read { read: Read::Column, dst, of } => m.read(Read::Column, dst, of),
    Op::Read { read: Read::Reach, dst, of } => m.read(Read::Reach, dst, of),
    Op::Read { read: Read::Definition, dst, of } => m.read(Read::Definition, dst, of),
    Op::Read { read: Read::IsLost, dst, of } => m.read(Read::IsLost, dst, of),
    Op::Read { read: Read::IsOut, dst, of } => {
        if m.state().table.lost.is_empty() {
            m.give(false, dst)
        } else {
            m.read(Read::IsOut, dst, of)
        }
    }
    Op::Read { read: Read::NextSeat, dst, of } => m.read(Read::NextSeat, dst, of),
    Op::Read { read: Read::Turn, dst, of } => m.read(Read::Turn, dst, of),
    Op::Read { read: Read::Acting, dst, of } => m.read(Read::Acting, dst, of),
    Op::Read { read: Read::Unlisted, dst, of } => {
        let number = crate::number::unlisted(m[of]);
        m.give(number, dst)
    }
    Op::Read { read, dst, of } => m.read(read, dst, of),
    Op::Relate { relation: Relation::FirstSlot, dst, a, b } =>
        m.relate(Relation::FirstSlot, dst, a, b),
    Op::Relate { relation: Relation::InColumn, dst, a, b } =>
        m.relate(Relation::InColumn, dst, a, b),
    Op::Relate { relation: Relation::InRow, dst, a, b } => m.relate(Relation::InRow, dst, a, b),
    Op::Relate { relation, dst, a, b } => m.relate(relation, dst, a, b),
    Op::StoreList { dst, list } => {
        let items = m.items(list).to_vec();
        match m.state_mut().store(items) {
            Ok(number) => m.give(number, dst),
            Err(excess) => m.fail(excess),
        }
    }
    Op::HasTag { dst, of, tag } => {
        let definition = &m.rules.schema.definitions[m.record(of).definition];
        m.give(definition.tags.contains(&tag), dst)
    }
    Op::Variant { .. } => m.delegate(),
    Op::HistoryField { dst, of, field } => {
        let value = m.state().history.get(m[of] as usize + field as usize).filter(|_| m[of] != 0);
        let value = value.copied().unwrap_or(0);
        m.give(value, dst)
    }

    Op::SetVar { of, cell, value, sign: Sign::Plus, ref aspect, ref min, ref max }
        if value.is_reg() =>
    {
        let value = m[value.as_reg()];
        m.store((of, cell, aspect), (min, Some(max)), |_| Some(value))
    }
    Op::SetVar { of, cell, value, sign: Sign::Plus, ref aspect, ref min, ref max } => {
        m.store((of, cell, aspect), (min, Some(max)), |_| Some(value.as_number()))
    }
    Op::SetVar { of, cell, value, ref aspect, ref min, ref max, .. } => {
        let value = m.arg(value);
        m.store((of, cell, aspect), (min, Some(max)), |_| value.checked_neg())
    }
    Op::ChangePool { of, cell, by, sign: Sign::Minus, ref aspect, ref min } if by.is_reg() => {
        let by = m[by.as_reg()];
        m.store((of, cell, aspect), (min, None), |old| old.checked_sub(by))
    }
    Op::ChangePool { of, cell, by, sign, ref aspect, ref min } => {
        let by = m.arg(by).checked_mul(sign.factor());
        m.store((of, cell, aspect), (min, None), |old| old.checked_add(by?))
    }
    Op::ChangeVar { of, cell, by, sign: Sign::Minus, ref aspect, ref min, ref max }
        if by.is_reg() =>
    {
        let by = m[by.as_reg()];
        m.store((of, cell, aspect), (min, Some(max)), |old| old.checked_sub(by))
    }
    Op::ChangeVar { of, cell, by, ref aspect, ref min, ref max, .. } if by.is_reg() => {
        let by = m[by.as_reg()];
        m.store((of, cell, aspect), (min, Some(max)), |old| old.checked_add(by))
    }
    Op::ChangeVar { of, cell, by, sign: Sign::Plus, ref aspect, ref min, ref max } => {
        let by = by.as_number();
        m.store((of, cell, aspect), (min, Some(max)), |old| old.checked_add(by))
    }
    Op::ChangeVar { .. } => m.out_of_line(write),
    Op::Write { .. } => m.out_of_line(write),
    Op::SetPlanned { pick } => {
        let rules = m.rules;
        let card = m.thing(Reg::SELF);
        let pick = m[pick];
        if !m.state().journal.is_on() && m.state_mut().set_planned_in_own_row(rules, card, pick) {
            m.written()
        } else {
            m.out_of_line(set_planned)
        }
    }

    Op::Lasting { dst, turns, until, source } => {
        let rules = m.rules;
        let turns = m.arg(turns);
        let until = TriggerId::from_value(m.arg(until));
        let source = m.thing(source);

        let lasting = m.state_mut().begin_lasting(rules, turns, until, source);
        m.give(lasting.value(), dst)
    }
    Op::ChangeStat { of, stat, value, lasting, replaces } => {
        let change = if replaces { Granted::Set } else { Granted::Add };
        let granted = change(Cell::from_value(m.arg(stat)), m.arg(value));
        let lasting = Lasting::from_value(m[lasting]);
        let rules = m.rules;
        let thing = m.thing(of);
        let changed = m.state_mut().change_stat(rules, Grant { thing, granted, lasting });
        m.attempted(changed)
    }
    Op::FillPool { of, stat } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let max = Cell::from_value(m.arg(stat));
        let AttrKind::PoolMax(_) = rules.schema.attrs[max].kind else { return m.next() };
        let full = (m.cell(of, max), Sign::Plus, false);
        let filled = m.state_mut().write_signed(rules, thing, max.pool_value(), full);
        m.attempted(filled)
    }
    Op::AddStatus { of, status, value, lasting: Reg::ZERO } if !status.is_reg() => {
        let rules = m.rules;
        let thing = m.thing(of);
        let value = m.arg(value);
        let added =
            m.state_mut().add_stacks(rules, thing, Cell::from_value(status.as_number()), value);
        if added.is_some() { m.written() } else { m.out_of_line(add_status) }
    }
    Op::AddStatus { .. } => m.out_of_line(add_status),
    Op::RemoveStatus { dst, of, status, .. } => {
        let thing = m.thing(of);
        let status = Cell::from_value(m.arg(status));
        if m.state().get(m.rules, thing, status.base()) == 0 {
            m.give(0, dst)
        } else {
            m.out_of_line(remove_status)
        }
    }
    Op::AddLayer { of, cell, value, replaces } => {
        let rules = m.rules;
        let thing = m.thing(of);
        let cell = Cell::from_value(m.arg(cell));
        let value = m.arg(value);
        let layered = m.state_mut().add_layer(rules, thing, cell, value, replaces);
        m.attempted(layered)
    }
    Op::RedoLayers => {
        m.state_mut().invalidate_layers();
        m.written()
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
        Op::SetVar { of, cell, value, sign, .. } => (of, cell, value, sign, false),
        Op::ChangeVar { of, cell, by, sign, .. } | Op::ChangePool { of, cell, by, sign, .. } => {
            (of, cell, by, sign, true)
        }
        _ => return Exit::OutOfBounds,
    };
    let rules = m.rules;
    let thing = m.thing(of);
    let value = m.arg(value);
    let written = m.state_mut().write_signed(rules, thing, cell, (value, sign, adds));
    m.attempted(written)
}

#[inline(always)]
fn set_planned(mut m: Cursor) -> Exit {
    let Op::SetPlanned { pick } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let card = m.thing(Reg::SELF);
    let pick = m[pick];
    m.state_mut().set_planned(rules, card, pick);
    m.written()
}

#[inline(always)]
fn add_status(mut m: Cursor) -> Exit {
    let Op::AddStatus { of, status, value, lasting } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let thing = m.thing(of);
    let status = Cell::from_value(m.arg(status));
    let value = m.arg(value);
    let lasting = Lasting::from_value(m[lasting]);
    let added = m.state_mut().add_status(rules, thing, status, value, lasting);
    m.attempted(added)
}

#[inline(always)]
fn remove_status(mut m: Cursor) -> Exit {
    let Op::RemoveStatus { dst, of, status, value } = *m.op() else { return Exit::OutOfBounds };
    let rules = m.rules;
    let thing = m.thing(of);
    let status = m.arg(status);
    let value = m.arg(value);
    m[dst] = m.state_mut().remove_status(rules, thing, Cell::from_value(status), value);
    m.written()
}

impl Cursor<'_> {
    #[inline(always)]
    fn read(self, read: Read, dst: Reg, of: Reg) -> Exit {
        let value = self.state().read(self.rules, read, self.thing(of));
        self.give(value, dst)
    }

    #[inline(always)]
    fn relate(self, relation: Relation, dst: Reg, a: Reg, b: Reg) -> Exit {
        let value = self.state().relate(self.rules, relation, self.thing(a), self[b]);
        self.give(value, dst)
    }

    /// Writes a cell that is already the thing's own. `change` gives its new value from the old. With
    /// no `max`, any rise needs a closer look.
    #[inline(always)]
    fn store(
        mut self,
        (of, cell, aspect): (Reg, Cell, &AspectBit),
        (min, max): (&Minimum, Option<&i32>),
        change: impl FnOnce(i64) -> Option<i64>,
    ) -> Exit {
        let thing = self.thing(of);
        let State { records, cells, work, journal, .. } = self.state_mut();
        let record = records.get(thing).filter(|record| !record.is(Traits::GHOST));
        let Some(place) = record.and_then(|at| cells.get_mut(at.row as usize + cell.index()))
        else {
            return self.out_of_line(write);
        };
        let Some(mut new) = change(*place) else { return self.out_of_line(write) };
        if new == *place {
            return self.next();
        }
        if new < min.value() {
            std::hint::cold_path();
            if *min == Minimum::NONE {
                return self.out_of_line(write);
            }
            new = min.value();
            if new == *place {
                return self.next();
            }
        }
        if new > max.map_or(*place, |&max| max.into()) {
            return self.out_of_line(write);
        }
        let aspect = aspect.aspects();
        work.unchecked |= aspect;
        if !work.watched.intersects(aspect) {
            *place = new;
            return self.next();
        } else if journal.is_on() {
            return self.out_of_line(write);
        }
        *place = new;
        work.stale |= aspect;
        self.written()
    }
}

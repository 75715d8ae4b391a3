//! Running the checks in rounds, until one finds nothing or a further one changes nothing.

use crate::aspects::Aspects;
use crate::ids::AbilityId;
use crate::program::{Op, Reg};
use crate::run::cursor::{Cursor, Exit, handlers};

const PROGRESS: Reg = Reg::ROUND[0];
const BEFORE: Reg = Reg::ROUND[1];

const FIRST_ROUND: i64 = 0;
const FURTHER_ROUND: i64 = 1;
/// Added to either once a check has found something in it.
const FOUND: i64 = 2;

handlers!(|m| match op {
    Op::CheckFound { check, .. } => {
        // It may find the same again, whether or not anything is written.
        let reads = m.rules.program.abilities[check].reads;
        m.state_mut().work.unchecked |= reads;
        if m.machine().callers.iter().any(|frame| frame.ability == check) {
            return m.jump();
        }
        if m[PROGRESS] == FURTHER_ROUND {
            m[BEFORE] = m.state().digest(m.rules).cast_signed();
        }
        m[PROGRESS] |= FOUND;
        m.next()
    }
    Op::EndRound { .. } => m.end_round(),
});

#[inline(always)]
fn next_round(mut m: Cursor) -> Exit {
    if m[PROGRESS] & FURTHER_ROUND != 0 && m[BEFORE] == m.state().digest(m.rules).cast_signed() {
        return m.end_checks();
    }
    let work = &mut m.state_mut().work;
    work.checking = std::mem::take(&mut work.unchecked);
    m[PROGRESS] = FURTHER_ROUND;
    m.jump_back()
}

impl Cursor<'_> {
    /// Prepares the frame of the checks' function.
    #[inline(always)]
    pub(super) fn begin_checks(&mut self) {
        let state = self.state_mut();
        // Inside a check's own steps, what the outer round has yet to look at is still due.
        state.work.checking |= std::mem::take(&mut state.work.unchecked);
        let active = state.table.active.into();
        self[Reg::SELF] = active;
        self[Reg::OWNER] = active;
        self[PROGRESS] = FIRST_ROUND;
        self.activate(AbilityId::NONE);
    }

    #[inline(always)]
    pub(super) fn end_round(self) -> Exit {
        if self[PROGRESS] & FOUND == 0 { self.end_checks() } else { self.out_of_line(next_round) }
    }

    #[inline(always)]
    fn end_checks(mut self) -> Exit {
        let checked = self.rules.program.checks_read;
        let work = &mut self.state_mut().work;
        work.checking = Aspects::empty();
        work.has_just_checked = work.unchecked.intersects(checked);
        self.finish()
    }
}

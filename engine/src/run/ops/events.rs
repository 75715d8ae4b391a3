//! Calling an event's listeners.

use crate::rules::{Channel, Op, Reg, reg};
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::run::events::Audience;

/// How many fields `Dispatch` copies without a loop.
const FEW: usize = 6;

handlers!(|m| match op {
    Op::Announce { count: ..=1, subjects: 0, .. } => m.announce_to_others(),
    Op::Announce { event, count: ..=3, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<3>(event, subjects)
    }
    Op::Announce { event, count: 4..=5, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<5>(event, subjects)
    }
    Op::Announce { count: ..=3, .. } => m.aside(announce::<3>),
    Op::Announce { .. } => m.aside(announce::<8>),
    Op::Gather { event, is_before, first, mark } => {
        m.gather(event, is_before, (first, mark))
    }
    Op::Dispatch { mark, .. } => {
        if m.machine().pending.len() > m[mark] as usize { m.aside(dispatch) } else { m.next() }
    }
    Op::DropListeners { mark } => {
        let (mark, pending) = (m[mark], m.parts().pending);
        pending.truncate(mark as usize);
        m.next()
    }
    Op::EndWatch => {
        let (rules, id) = (m.rules, m[reg::EXTRA] as u32);
        m.state_mut().end_watch(rules, id);
        m.written()
    }
});

/// For an event with at most so many fields.
#[inline(always)]
fn announce<const FIELDS: usize>(m: Cursor) -> Exit {
    let Op::Announce { event, subjects, ref from, .. } = *m.op() else { return Exit::Astray };
    let audience = m.state().audience(m.rules, event, subjects, |at| m.thing(from[at as usize % 8]));
    m.tell::<FIELDS>(audience)
}

#[inline(always)]
fn announce_to_all(mut m: Cursor) -> Exit {
    let Op::Announce { event, first, count, ref from, .. } = *m.op() else { return Exit::Astray };
    (first..).zip(from.iter().take(count.into())).for_each(|(dst, &from)| m[dst] = m[from]);
    m.gather(event, false, (first, first + count))
}

#[inline(always)]
fn dispatch(m: Cursor) -> Exit {
    let Op::Dispatch { top, first, count, mark, then } = *m.op() else { return Exit::Astray };
    let listener = m.machine().pending.last().filter(|listener| listener.thing != 0);
    let fields = m.regs()[first as usize..].first_chunk::<FEW>().filter(|_| count as usize <= FEW);
    if let (Some(&listener), Some(&fields)) = (listener, fields)
        && let stacks = listener.stacks(m.rules, m.state())
        && stacks != 0
    {
        return m.call((top, listener.entry, then), #[inline(always)] |m| {
            m.parts().pending.pop();
            m.parts().regs[reg::ARGS as usize..][..FEW].copy_from_slice(&fields);
            m[reg::STACKS] = stacks;
            m.start_ability(listener.ability, listener.thing);
        });
    }
    let mark = m[mark] as usize;
    m.leave(|machine, rules| machine.dispatch(rules, top, (first, count), mark, then))
}

impl Cursor<'_> {
    /// For an event with at most one field, which no ability is about.
    #[inline(always)]
    fn announce_to_others(self) -> Exit {
        let Op::Announce { event, .. } = *self.op() else { return Exit::Astray };
        let audience = self.state().audience(self.rules, event, 0, |_| 0);
        self.tell::<1>(audience)
    }

    /// For an event with one field that abilities are about.
    #[inline(always)]
    fn announce_to_subject<const FIELDS: usize>(self, event: u16, subjects: u8) -> Exit {
        if Channel::of_event(event, false).is_in(self.state().work.overheard) {
            return self.aside(announce::<FIELDS>);
        }
        let Op::Announce { ref from, .. } = *self.op() else { return Exit::Astray };
        let field = subjects.trailing_zeros() as u8 % 8;
        let subject = (self.thing(from[field as usize]), field);
        let audience = self.state().own_audience(self.rules, Channel::of_event(event, false), subject);
        self.tell::<FIELDS>(audience)
    }

    /// A lone listener is called at once, and returns past the `Dispatch` that follows.
    #[inline(always)]
    fn tell<const FIELDS: usize>(mut self, audience: Audience) -> Exit {
        let Op::Announce { first, ref from, .. } = *self.op() else { return Exit::Astray };
        let listener = match audience {
            Audience::Nobody => return self.jump(),
            Audience::Unknown => return self.aside(announce_to_all),
            Audience::One(listener) => listener,
        };
        let (stacks, then) = (listener.stacks(self.rules, self.state()), self.after() + 1);
        if stacks == 0 {
            return self.jump();
        }
        // Its frame lies above all that the fields are taken from.
        let top @ ..=232 = first as usize else { return Exit::Astray };
        for (at, &from) in (0..).zip(&from[..FIELDS]) {
            self.parts().regs[top + reg::ARGS as usize + at] = self[from];
        }
        self.parts().regs[top + reg::STACKS as usize] = stacks;
        self.call((first, listener.entry, then), #[inline(always)] |m| m.start_ability(listener.ability, listener.thing))
    }



    #[inline(always)]
    fn gather(mut self, event: u16, is_before: bool, (first, mark): (Reg, Reg)) -> Exit {
        let (rules, Parts { regs, state, pending, .. }) = (self.rules, self.parts());
        let start = pending.len();
        regs[mark as usize] = start as i64;
        state.gather(rules, event, is_before, &regs[first as usize..], pending);
        if !is_before {
            return self.told();
        }
        self.leave(|machine, rules| {
            machine.order_before_listeners(rules, start);
            Ok(())
        })
    }
}

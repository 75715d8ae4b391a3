//! Calling an event's listeners.

use crate::rules::{Address, Channel, Op, Queuing, Reg, part, reg};
use crate::run::audience::Audience;
use crate::run::cursor::{Cursor, Exit, Parts, handlers};
use crate::state::Listener;

/// How many fields `Dispatch` copies without a loop.
const FEW: usize = 6;

handlers!(|m| match op {
    Op::Announce { count: ..=5, is_kept: true, .. } => m.remember_and_announce(),
    Op::Announce { count: ..=1, subjects: 0, .. } => m.announce_to_others(),
    Op::Announce { event, count: ..=3, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<3>(event, subjects)
    }
    Op::Announce { event, count: 4..=5, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<5>(event, subjects)
    }
    Op::Announce { event, count: ..=3, subjects: 0b11, from: [first, second, ..], .. } => {
        let (state, bit) = (m.state(), Channel::of_event(event, false).bit());
        let is_unheard = state.work.overheard & bit == 0
            && state.is_deaf(m.thing(first), bit)
            && state.is_deaf(m.thing(second), bit);
        if is_unheard { m.jump() } else { m.aside(announce::<3>) }
    }
    Op::Announce { count: ..=3, .. } => m.aside(announce::<3>),
    Op::Announce { .. } => m.aside(announce::<8>),
    Op::JumpUnlessMinded { event, first, .. } => {
        let (state, bit) = (m.state(), Channel::of_event(event, true).bit());
        let is_deaf = |&field: &u8| state.is_deaf(m.thing(first.wrapping_add(field)), bit);
        let is_unminded = state.are_all_self_centred(m.rules, bit)
            && m.rules
                .schema
                .events
                .get(event as usize)
                .is_some_and(|def| def.named.iter().all(is_deaf));
        m.jump_if(is_unminded)
    }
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
    let (state, field) = (m.state(), |at| m.thing(from[at as usize % 8]));
    let audience = state.audience(m.rules, event, subjects, state.work.always_heard, field);
    m.tell::<FIELDS>(audience)
}

#[inline(always)]
fn announce_to_all(mut m: Cursor) -> Exit {
    let Op::Announce { event, first, count, ref from, .. } = *m.op() else { return Exit::Astray };
    (first..).zip(from.iter().take(count.into())).for_each(|(dst, &from)| m[dst] = m[from]);
    m.gather(event, false, (first, first + count))
}

#[inline(always)]
fn dispatch(mut m: Cursor) -> Exit {
    let Op::Dispatch { top, first, count, then, .. } = *m.op() else { return Exit::Astray };
    let listener = m.machine().pending.last().filter(|listener| listener.thing != 0);
    let fields = m.regs()[first as usize..].first_chunk::<FEW>().filter(|_| count as usize <= FEW);
    let (Some(&listener), Some(&fields)) = (listener, fields) else { return m.aside(dispatch_any) };
    let Some(args) = m.frame_at(top) else { return Exit::Astray };
    args[reg::ARGS as usize..][..FEW].copy_from_slice(&fields);
    m.start_listener(
        listener,
        (top, then),
        #[inline(always)]
        |m| {
            m.parts().pending.pop();
        },
    )
}

#[inline(always)]
fn dispatch_any(m: Cursor) -> Exit {
    let Op::Dispatch { top, first, count, mark, then } = *m.op() else { return Exit::Astray };
    let mark = m[mark] as usize;
    m.leave(|machine, rules| machine.dispatch(rules, top, (first, count), mark, then))
}

impl Cursor<'_> {
    /// For an event with at most five fields, which the history keeps.
    #[inline(always)]
    fn remember_and_announce(mut self) -> Exit {
        let Op::Announce { event, first, count, subjects, ref from, .. } = *self.op() else {
            return Exit::Astray;
        };
        let field = |at| self.thing(from[at as usize % 8]);
        let audience = self.state().audience(self.rules, event, subjects, 0, field);
        // Nothing may come between this and the listener, nor make it run again.
        let is_watched =
            self.state().work.watched & part::HISTORY != 0 || self.machine().is_observed;
        if matches!(audience, Audience::Unknown) || is_watched || !self.can_call(first) {
            return self.aside(announce_to_all);
        }
        let Parts { regs, state, .. } = self.parts();
        // So many are copied at once, whether or not they are all wanted.
        let start = state.history.len();
        state.remember(event, &[0, 1, 2, 3, 4].map(|at| regs[from[at] as usize]));
        state.history.truncate(start + 1 + count as usize);
        self.note_witnesses(start);
        self.tell::<5>(audience)
    }

    #[inline(always)]
    pub(super) fn author(&self) -> crate::knowledge::Author {
        let (source, frame) = (self.thing(reg::SELF), self.machine().frame);
        crate::knowledge::Author { source, ability: frame.ability, activation: frame.activation }
    }

    #[inline(always)]
    pub(super) fn note_witnesses(&mut self, start: usize) {
        let (rules, cause) = (self.rules, (self.thing(reg::SELF), self.machine().frame.ability));
        crate::knowledge::note_witnesses(rules, self.state_mut(), start, cause);
    }

    /// For an event with at most one field, which no ability is about.
    #[inline(always)]
    fn announce_to_others(self) -> Exit {
        let Op::Announce { event, .. } = *self.op() else { return Exit::Astray };
        let audience =
            self.state().audience(self.rules, event, 0, self.state().work.always_heard, |_| 0);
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
        let audience =
            self.state().own_audience(self.rules, Channel::of_event(event, false), subject);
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
        // Its frame lies above all that the fields are taken from.
        for (at, &from) in (reg::ARGS as usize..).zip(&from[..FIELDS]) {
            let value = self[from];
            let Some(args) = self.frame_at(first) else { return Exit::Astray };
            args[at] = value;
        }
        let then = self.after() + 1;
        self.start_listener(listener, (first, then), |_| {})
    }

    /// The first registers of a frame that is yet to be entered.
    #[inline(always)]
    fn frame_at(&mut self, top: Reg) -> Option<&mut [i64; 16]> {
        self.parts().regs[top as usize..].first_chunk_mut()
    }

    /// The event's fields are in place for a frame at `top`. It goes on at `then`, which is the
    /// instruction's landing. `begin` is called once it is sure not to be run again.
    #[inline(always)]
    fn start_listener(
        mut self,
        listener: Listener,
        (top, then): (Reg, Address),
        begin: impl Fn(&mut Self),
    ) -> Exit {
        let Some(code) = self.rules.program.abilities.get(listener.ability as usize) else {
            return Exit::Astray;
        };
        let Some(record) = self.state().records.get(listener.thing as usize) else {
            return Exit::Astray;
        };
        let (owner, is_observed) = (record.owner, self.machine().is_observed);
        let stacks = listener.stacks(self.rules, self.state());
        let Parts { regs, queue, .. } = self.parts();
        let Some(frame) = regs[top as usize..].first_chunk_mut::<16>() else { return Exit::Astray };
        frame[reg::SELF as usize] = listener.thing.into();
        frame[reg::OWNER as usize] = owner.into();
        frame[reg::STACKS as usize] = stacks;
        let is_done = match (code.queuing, frame[reg::SELF as usize..].first_chunk()) {
            _ if stacks == 0 => true,
            (Some(Queuing { site, owners }), Some(values)) => {
                frame.get(owners as usize).is_some_and(|&named| named != i64::from(owner))
                    || !is_observed && queue.push_in_place(site, values)
            }
            _ => false,
        };
        if is_done {
            begin(&mut self);
            return self.jump_back();
        }
        self.call(
            (top, code.entry, then),
            #[inline(always)]
            |m| {
                begin(m);
                m.activate(listener.ability);
            },
        )
    }

    #[inline(always)]
    fn gather(mut self, event: u16, is_before: bool, (first, mark): (Reg, Reg)) -> Exit {
        let (rules, Parts { regs, state, pending, .. }) = (self.rules, self.parts());
        let start = pending.len();
        regs[mark as usize] = start as i64;
        let remembered = state.history.len();
        state.gather(rules, event, is_before, &regs[first as usize..], pending);
        if state.history.len() > remembered {
            self.note_witnesses(remembered);
        }
        self.order_listeners(is_before, start)
    }

    /// Puts the listeners that were gathered from `start` on so that the next to be called is last.
    #[inline(always)]
    pub(super) fn order_listeners(mut self, is_before: bool, start: usize) -> Exit {
        if !is_before {
            self.parts().pending[start..].reverse();
            return self.told();
        }
        self.leave(|machine, rules| {
            machine.order_before_listeners(rules, start);
            Ok(())
        })
    }
}

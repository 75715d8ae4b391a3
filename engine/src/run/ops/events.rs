//! Calling an event's listeners.

use crate::aspects::Aspects;
use crate::ids::EventId;
use crate::program::{ANNOUNCED_FIELDS, Address, Op, Queuing, Reg};
use crate::run::audience::Audience;
use crate::run::cursor::{Access, Cursor, Exit, handlers};
use crate::schema::{Channel, Channels};
use crate::state::{Author, Listener, WatcherId};

/// The registers that starting a listener may write: the usual ones, and the fields of an
/// event that is small enough to be started without a loop.
const FIRST_REGISTERS: usize = 16;
/// How many fields `CallNextListener` copies without a loop. Hardly any event has more.
const FEW: usize = 6;
/// Each field that is copied costs instructions, so `Announce` has forms for up to so many.
const USUAL: u8 = 3;
const MANY: u8 = 5;
const USUAL_FIELDS: usize = USUAL as usize;
const MANY_FIELDS: usize = MANY as usize;

handlers!(|m| match op {
    Op::Announce { count: ..=MANY, is_kept: true, .. } => m.remember_and_announce(),
    Op::Announce { count: ..=1, subjects: 0, .. } => m.announce_one_field(0),
    Op::Announce { count: 1, subjects: 1, .. } => m.announce_one_field(1),
    Op::Announce { event, count: ..=USUAL, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<USUAL_FIELDS>(event, subjects)
    }
    Op::Announce { event, count: ..=MANY, subjects, .. } if subjects.is_power_of_two() => {
        m.announce_to_subject::<MANY_FIELDS>(event, subjects)
    }
    Op::Announce { event, count: ..=USUAL, subjects: 0b11, from: [first, second, ..], .. } => {
        let state = m.state();
        let bit = Channel::of_event(event, false).bit();
        let is_unheard = !state.work.general_heard.intersects(bit)
            && state.ignores(m.thing(first), bit)
            && state.ignores(m.thing(second), bit);
        if is_unheard { m.jump() } else { m.out_of_line(announce::<USUAL_FIELDS>) }
    }
    Op::Announce { event, count: ..=MANY, subjects: 0b11, from: [first, second, ..], .. } => {
        let state = m.state();
        let channel = Channel::of_event(event, false);
        if channel.is_in(state.work.general_heard) || !state.ignores(m.thing(second), channel.bit())
        {
            return m.out_of_line(announce::<MANY_FIELDS>);
        }
        let audience = state.own_audience(m.rules, channel, (m.thing(first), 0));
        m.tell::<MANY_FIELDS>(audience)
    }
    Op::Announce { count: ..=USUAL, .. } => m.out_of_line(announce::<USUAL_FIELDS>),
    Op::Announce { .. } => m.out_of_line(announce::<ANNOUNCED_FIELDS>),
    Op::JumpUnlessHeardBefore { event, first, .. } => {
        let state = m.state();
        let bit = Channel::of_event(event, true).bit();
        let ignores = |&field: &u8| state.ignores(m.thing(first.plus(field.into())), bit);
        let is_unheard = state.all_listen_only_to_own_card(m.rules, bit)
            && m.rules.schema.events.get(event).is_some_and(|def| def.named.iter().all(ignores));
        m.jump_if(is_unheard)
    }
    Op::FindListeners { event, is_before, first, mark } => {
        m.gather(event, is_before, (first, mark))
    }
    Op::CallNextListener { mark, .. } => {
        if m.machine().pending.len() > m[mark] as usize {
            m.out_of_line(dispatch)
        } else {
            m.next()
        }
    }
    Op::DropListeners { mark } => {
        let mark = m[mark];
        let pending = m.access().pending;
        pending.truncate(mark as usize);
        m.next()
    }
    Op::EndWatch => {
        let rules = m.rules;
        let id = WatcherId::from_value(m[Reg::EXTRA]);
        m.state_mut().end_watch(rules, id);
        m.written()
    }
});

/// For an event with at most so many fields.
#[inline(always)]
fn announce<const FIELDS: usize>(m: Cursor) -> Exit {
    let Op::Announce { event, subjects, ref from, .. } = *m.op() else { return Exit::OutOfBounds };
    let state = m.state();
    let field = |at| m.thing(from[usize::from(at) % ANNOUNCED_FIELDS]);
    let audience = state.audience(m.rules, event, subjects, state.work.always_heard, field);
    m.tell::<FIELDS>(audience)
}

#[inline(always)]
fn announce_to_all(mut m: Cursor) -> Exit {
    let Op::Announce { event, first, count, ref from, .. } = *m.op() else {
        return Exit::OutOfBounds;
    };
    first.onward().zip(from.iter().take(count.into())).for_each(|(dst, &from)| m[dst] = m[from]);
    m.gather(event, false, (first, first.plus(count.into())))
}

#[inline(always)]
fn dispatch(mut m: Cursor) -> Exit {
    let Op::CallNextListener { top, first, count, then, .. } = *m.op() else {
        return Exit::OutOfBounds;
    };
    let listener = m.machine().pending.last().filter(|listener| listener.watcher().is_none());
    let fields = m.regs()[first.index()..].first_chunk::<FEW>().filter(|_| count as usize <= FEW);
    let (Some(&listener), Some(&fields)) = (listener, fields) else {
        return m.out_of_line(dispatch_any);
    };
    let Some(args) = m.frame_at(top) else { return Exit::OutOfBounds };
    args[Reg::ARGS.index()..][..FEW].copy_from_slice(&fields);
    m.start_listener(
        listener,
        (top, then),
        #[inline(always)]
        |m| {
            m.access().pending.pop();
        },
    )
}

#[inline(always)]
fn dispatch_any(m: Cursor) -> Exit {
    let Op::CallNextListener { top, first, count, mark, then } = *m.op() else {
        return Exit::OutOfBounds;
    };
    let mark = m[mark] as usize;
    m.leave(|machine, rules| machine.dispatch(rules, top, (first, count), mark, then))
}

impl Cursor<'_> {
    /// For an event with at most five fields, which the history keeps.
    #[inline(always)]
    fn remember_and_announce(mut self) -> Exit {
        let Op::Announce { event, first, count, subjects, ref from, .. } = *self.op() else {
            return Exit::OutOfBounds;
        };
        let field = |at| self.thing(from[usize::from(at) % ANNOUNCED_FIELDS]);
        let audience = self.state().audience(self.rules, event, subjects, Channels::empty(), field);
        // Nothing may come between this and the listener, nor make it run again.
        let is_watched =
            self.state().work.watched.intersects(Aspects::HISTORY) || self.machine().is_observed;
        if matches!(audience, Audience::Unknown) || is_watched || !self.can_call(first) {
            return self.out_of_line(announce_to_all);
        }
        let Access { regs, state, .. } = self.access();
        // Copying the most fields and cutting the extra ones off is cheaper than a loop.
        let start = state.history.len();
        state.remember(
            event,
            &std::array::from_fn::<_, MANY_FIELDS, _>(|at| regs[from[at].index()]),
        );
        state.history.truncate(start + 1 + count as usize);
        self.note_witnesses(start);
        self.tell::<MANY_FIELDS>(audience)
    }

    #[inline(always)]
    pub(super) fn author(&self) -> Author {
        let source = self.thing(Reg::SELF);
        let frame = self.machine().frame;
        Author { source, ability: frame.ability, activation: frame.activation }
    }

    #[inline(always)]
    pub(super) fn note_witnesses(&mut self, start: usize) {
        let rules = self.rules;
        let cause = (self.thing(Reg::SELF), self.machine().frame.ability);
        self.state_mut().note_witnesses(rules, start, cause);
    }

    /// For an event with at most one field. `subjects` is the instruction's, as a constant.
    #[inline(always)]
    fn announce_one_field(self, subjects: u8) -> Exit {
        let Op::Announce { event, from: [field, ..], .. } = *self.op() else {
            return Exit::OutOfBounds;
        };
        let state = self.state();
        let field = |_| self.thing(field);
        let audience = state.audience(self.rules, event, subjects, state.work.always_heard, field);
        self.tell::<1>(audience)
    }

    /// For an event with one field that abilities are about.
    #[inline(always)]
    fn announce_to_subject<const FIELDS: usize>(self, event: EventId, subjects: u8) -> Exit {
        if Channel::of_event(event, false).is_in(self.state().work.general_heard) {
            return self.out_of_line(announce::<FIELDS>);
        }
        let Op::Announce { ref from, .. } = *self.op() else { return Exit::OutOfBounds };
        let field = subjects.trailing_zeros() as u8 % ANNOUNCED_FIELDS as u8;
        let subject = (self.thing(from[usize::from(field)]), field);
        let audience =
            self.state().own_audience(self.rules, Channel::of_event(event, false), subject);
        self.tell::<FIELDS>(audience)
    }

    /// A lone listener is called at once, so the `CallNextListener` that follows is skipped.
    #[inline(always)]
    fn tell<const FIELDS: usize>(mut self, audience: Audience) -> Exit {
        let Op::Announce { first, ref from, .. } = *self.op() else { return Exit::OutOfBounds };
        let listener = match audience {
            Audience::Nobody => return self.jump(),
            Audience::Unknown => return self.out_of_line(announce_to_all),
            Audience::One(listener) => listener,
        };
        // Its frame lies above all that the fields are taken from.
        for (at, &from) in (Reg::ARGS.index()..).zip(&from[..FIELDS]) {
            let value = self[from];
            let Some(args) = self.frame_at(first) else { return Exit::OutOfBounds };
            args[at] = value;
        }
        let landing = self.address().past_next();
        self.start_listener(listener, (first, landing), |_| {})
    }

    /// The first registers of a frame that is yet to be entered.
    #[inline(always)]
    fn frame_at(&mut self, top: Reg) -> Option<&mut [i64; FIRST_REGISTERS]> {
        self.access().regs[top.index()..].first_chunk_mut()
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
        let Some(code) = self.rules.program.abilities.get(listener.ability) else {
            return Exit::OutOfBounds;
        };
        let Some(record) = self.state().records.get(listener.thing) else {
            return Exit::OutOfBounds;
        };
        let owner = record.owner;
        let is_traced = self.machine().is_traced;
        let stacks = listener.stacks(self.rules, self.state());
        let Access { regs, queue, .. } = self.access();
        let Some(frame) = regs[top.index()..].first_chunk_mut::<FIRST_REGISTERS>() else {
            return Exit::OutOfBounds;
        };
        frame[Reg::SELF.index()] = listener.thing.into();
        frame[Reg::OWNER.index()] = owner.into();
        frame[Reg::STACKS.index()] = stacks;
        let is_done = match (code.queuing, frame[Reg::SELF.index()..].first_chunk()) {
            _ if stacks == 0 => true,
            (Some(Queuing { deferred, owner_in }), Some(values)) => {
                frame.get(owner_in.index()).is_some_and(|&named| named != i64::from(owner))
                    || !is_traced && queue.push_in_place(deferred, values)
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
    fn gather(mut self, event: EventId, is_before: bool, (first, mark): (Reg, Reg)) -> Exit {
        let rules = self.rules;
        let Access { regs, state, pending, .. } = self.access();
        let start = pending.len();
        regs[mark.index()] = start as i64;
        let remembered = state.history.len();
        state.gather(rules, event, is_before, &regs[first.index()..], pending);
        if state.history.len() > remembered {
            self.note_witnesses(remembered);
        }
        self.order_listeners(is_before, start)
    }

    /// Puts the listeners that were gathered from `start` on so that the next to be called is last.
    #[inline(always)]
    pub(super) fn order_listeners(mut self, is_before: bool, start: usize) -> Exit {
        if !is_before {
            self.access().pending[start..].reverse();
            return self.reported();
        }
        self.leave(|machine, rules| {
            machine.order_before_listeners(rules, start);
            Ok(())
        })
    }
}

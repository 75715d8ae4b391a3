//! Fills in what the quick forms can only be told once all the code is written.

use onplay_language::ids::{ById, EventId};
use onplay_language::schema::Schema;

use crate::program::{
    ANNOUNCED_FIELDS, Address, Deferred, DeferredId, Op, PrintedAim, Program, Queuing, Reg, When,
};

/// It needs `usual_aim`, from [`tables`](crate::optimize::tables), and `remembered`.
pub fn complete(schema: &Schema, program: &mut Program) {
    for ability in program.abilities.iter_mut() {
        ability.queuing = queuing(&program.code, ability.entry, &program.deferred);
        ability.listens_only_to_own_card = listens_only_to_own_card(&program.code, ability.entry);
    }
    if let PrintedAim::Pile { trigger, pile } = program.usual_aim {
        for sieve in program.sieves.iter_mut().filter(|sieve| sieve.trigger == trigger) {
            sieve.usual_aim = pile;
        }
    }
    let subject_fields = subject_fields(schema, program);
    for op in program.code.iter_mut() {
        if let Op::Announce { event, subjects, is_kept, .. } = op {
            *is_kept = program.remembered.contains(event);
            *subjects = subject_fields[*event];
        }
    }
}

/// For each event, a bit for each field through which an `after` ability may hear of its own card.
fn subject_fields(schema: &Schema, program: &Program) -> ById<EventId, u8> {
    let mut subjects = ById::from(vec![0; schema.events.len()]);
    for ability in &program.abilities {
        let Some(channel) = ability.channel.filter(|channel| channel.is_after()) else { continue };
        // One that hears everything also hears, once its card has left play, of what names that.
        let named = &schema.events[channel.event()].named;
        let fields = if ability.subject.is_some() { ability.subject.as_slice() } else { named };
        for field in fields.iter().filter(|&&field| usize::from(field) < ANNOUNCED_FIELDS) {
            subjects[channel.event()] |= 1 << field;
        }
    }
    subjects
}

/// What a listener's function comes to, if it only queues the rest, perhaps for its owner's event.
fn queuing(code: &[Op], entry: Address, table: &ById<DeferredId, Deferred>) -> Option<Queuing> {
    let (owner_in, rest) = match code.get(entry.index()..)? {
        [Op::JumpIfEqual { a, b: Reg::OWNER, wanted: true, to }, Op::Return { .. }, rest @ ..]
            if *to == entry.past_next() =>
        {
            (*a, rest)
        }
        rest => (Reg::OWNER, rest),
    };
    let [Op::Defer { when: When::Queued, first: Reg::SELF, deferred }, Op::Return { .. }, ..] =
        *rest
    else {
        return None;
    };
    table[deferred].is_short.then_some(Queuing { deferred, owner_in })
}

/// Whether a listener's function starts by refusing unless a field of its event is `self`.
fn listens_only_to_own_card(code: &ById<Address, Op>, entry: Address) -> bool {
    let Some(&Op::JumpIfSame { a, b, wanted, to }) = code.get(entry) else { return false };
    let otherwise = if wanted { entry.next() } else { to };
    a.min(b) == Reg::SELF
        && a.max(b) >= Reg::ARGS
        && matches!(code.get(otherwise), Some(Op::Refuse { .. }))
}

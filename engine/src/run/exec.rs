//! The interpreter's loop, with the instructions that are run most.

use super::lists::{self, ADVANCE, NO_AIM};
use super::machine::WINDOW;
use super::{Choice, ErrorKind, Fault, Happening, Machine, Outcome, Run, Stop, options};
use crate::number;
use crate::rules::{Cell, Channel, MOVE, Math, Op, PileAt, Ref, position, reg};
use crate::state::{Lasting, flag};

pub(super) const MOVE_BITS: u64 =
    Channel::of_event(MOVE, false).bit() | Channel::of_event(MOVE, true).bit();

#[cold]
fn arithmetic_fault(divides_by_zero: bool) -> Fault {
    Fault::new(
        ErrorKind::Arithmetic,
        if divides_by_zero { "division by zero" } else { "a number overflows" },
    )
}

#[cold]
#[inline(never)]
fn query_op<'a>(query: &'a [Op], code: &[Op], pc: usize) -> &'a Op {
    &query[pc - code.len()]
}

impl Run<'_> {
    /// Runs until the game waits, or a return leaves `floor` callers.
    pub(super) fn run(&mut self, floor: usize) -> Outcome<Stop> {
        let rules = self.rules;
        let code = &rules.program.code[..];
        'frame: loop {
            if self.machine.state.work.stale != 0 {
                self.catch_up()?;
            }
            let Machine {
                state,
                stack,
                lists: space,
                frame,
                choices,
                steps,
                pending,
                queue,
                idle,
                ..
            } = &mut *self.machine;
            let base = frame.base as usize;
            let Some(Ok(regs)) =
                stack.get_mut(base..base + WINDOW).map(<&mut [i64; WINDOW]>::try_from)
            else {
                return Err(Fault::new(ErrorKind::Limit, "the machine's stack is too short"));
            };
            let mut pc = frame.pc as usize;

            macro_rules! r {
                ($reg:expr) => {
                    regs[$reg as usize]
                };
            }
            macro_rules! thing {
                ($reg:expr) => {
                    regs[$reg as usize] as Ref
                };
            }
            macro_rules! jump_if {
                ($test:expr, $to:expr) => {
                    if $test {
                        pc = $to as usize;
                    }
                };
            }
            macro_rules! attempt {
                ($result:expr) => {
                    match $result {
                        Ok(value) => value,
                        Err(fault) => {
                            frame.pc = pc as u32;
                            return Err(fault.into());
                        }
                    }
                };
            }
            macro_rules! checked {
                ($option:expr) => {
                    attempt!($option.ok_or_else(|| arithmetic_fault(false)))
                };
            }
            // For what needs the whole machine, after which the frame is looked up again.
            macro_rules! leave {
                ($action:expr) => {{
                    frame.pc = pc as u32;
                    $action;
                    continue 'frame;
                }};
            }
            macro_rules! written {
                () => {
                    if state.work.stale != 0 {
                        leave!({})
                    }
                };
            }

            macro_rules! is_drained {
                () => {
                    state.work.unchecked & rules.program.checked_parts
                        | (queue.size() | idle.size()) as u64
                        == 0
                };
            }
            // Writes a cell that is already the thing's own, within bounds that fit the instruction.
            macro_rules! store {
                ($of:expr, $cell:expr, $value:expr, $sign:expr, $adds:expr, $part:expr, $min:expr, $max:expr) => {{
                    let value = $value.get(regs);
                    let stored = state.own_cell(thing!($of), $cell).and_then(|place| {
                        let new = value.checked_mul($sign.into())?.checked_add(if $adds {
                            *place
                        } else {
                            0
                        })?;
                        let most = if $max == i32::MIN { *place } else { $max.into() };
                        let new = if new >= i64::from($min) {
                            new
                        } else {
                            i64::from(Some($min).filter(|&min| min != i32::MIN)?)
                        };
                        (new <= most).then(|| std::mem::replace(place, new) != new)
                    });
                    match stored {
                        Some(false) => continue,
                        Some(true) => state.touch(1 << ($part % 64)),
                        None => attempt!(state.write_signed(
                            rules,
                            thing!($of),
                            $cell,
                            (value, $sign, $adds)
                        )),
                    }
                    written!();
                }};
            }

            loop {
                let op = match code.get(pc) {
                    Some(op) => op,
                    None => query_op(self.query, code, pc),
                };
                pc += 1;
                match *op {
                    Op::Const { dst, value } => r!(dst) = value,
                    Op::Copy { dst, from } => r!(dst) = r!(from),
                    Op::Add { dst, a, b } => r!(dst) = checked!(r!(a).checked_add(r!(b))),
                    Op::Subtract { dst, a, b } => r!(dst) = checked!(r!(a).checked_sub(r!(b))),
                    Op::Min { dst, a, b } => r!(dst) = r!(a).min(r!(b)),
                    Op::AddConst { dst, a, value } => r!(dst) = checked!(r!(a).checked_add(value)),
                    Op::MultiplyConst { dst, a, value } => {
                        r!(dst) = checked!(r!(a).checked_mul(value))
                    }
                    Op::MaxConst { dst, a, value } => r!(dst) = r!(a).max(value),
                    Op::Floor { dst, a } => r!(dst) = number::floor(r!(a)),
                    Op::Math { math, dst, a, b } => {
                        let by_zero = r!(b) == 0 && math != Math::Subtract;
                        r!(dst) = attempt!(
                            math.apply(r!(a), r!(b)).ok_or_else(|| arithmetic_fault(by_zero))
                        );
                    }

                    Op::Jump { to } => pc = to as usize,
                    Op::JumpIfLess { a, b, to } => jump_if!(r!(a) < r!(b), to),
                    Op::JumpIfAtLeast { a, b, to } => jump_if!(r!(a) >= r!(b), to),
                    Op::JumpIfEqual { a, b, wanted, to } => {
                        jump_if!((r!(a) == r!(b)) == wanted, to)
                    }
                    Op::JumpIfSame { a, b, wanted, to } => {
                        jump_if!(state.same(thing!(a), thing!(b)) == wanted, to)
                    }
                    Op::JumpIfBelow { a, value, to } => jump_if!(r!(a) < value, to),
                    Op::JumpIfReaches { a, value, to } => jump_if!(r!(a) >= value, to),
                    Op::JumpIfIs { a, value, to } => jump_if!(r!(a) == value, to),
                    Op::JumpIfIsNot { a, value, to } => jump_if!(r!(a) != value, to),
                    Op::JumpIfCellBelow { of, cell, value, to } => {
                        jump_if!(state.get(rules, thing!(of), cell) < value, to)
                    }
                    Op::JumpIfCellReaches { of, cell, value, to } => {
                        jump_if!(state.get(rules, thing!(of), cell) >= value, to)
                    }
                    Op::JumpIfCellSet { of, cell, to } => {
                        jump_if!(state.get(rules, thing!(of), cell) != 0, to)
                    }
                    Op::JumpIfCellZero { of, cell, to } => {
                        jump_if!(state.get(rules, thing!(of), cell) == 0, to)
                    }
                    Op::JumpIfCellIs { of, cell, value, wanted, to } => jump_if!(
                        (state.get(rules, thing!(of), cell) == i64::from(value)) == wanted,
                        to
                    ),
                    Op::JumpIfCellExceeds { of, cell, bound, wanted, to } => {
                        jump_if!((state.get(rules, thing!(of), cell) > r!(bound)) == wanted, to)
                    }
                    Op::JumpIfInZone { of, zone, wanted, to } => {
                        jump_if!((state.record(rules, thing!(of)).zone == zone) == wanted, to)
                    }
                    Op::JumpIfInPlay { of, wanted, to } => {
                        jump_if!(state.is_in_play(rules, thing!(of)) == wanted, to)
                    }
                    Op::JumpIfEmpty { list, wanted, to } => {
                        jump_if!((lists::len(r!(list)) == 0) == wanted, to)
                    }
                    Op::SkipQuiet { bit, ahead, all, past } => {
                        if state.work.heard & all == 0 && is_drained!() {
                            pc = past as usize;
                        } else if state.work.heard >> (bit % 64) & 1 == 0 {
                            pc += ahead as usize;
                        }
                    }
                    Op::Enter { item, list, keeps, to } => {
                        let whole = r!(list);
                        if lists::len(whole) == 0 {
                            pc = to as usize;
                            continue;
                        }
                        let all = if whole < 0 { &state.piles.items } else { &*space };
                        (r!(item), r!(list)) = (all[lists::start(whole)].into(), whole + ADVANCE);
                        if lists::len(whole) > 1 && keeps && whole < 0 {
                            r!(list) = attempt!(lists::keep(state, space, whole + ADVANCE));
                        }
                    }
                    Op::Sift { item, list, sieve, to } => {
                        let sieve = &rules.program.sieves[sieve as usize];
                        let is_spent = lists::len(r!(list)) == 0;
                        let mut sift =
                            || state.sift(rules, sieve, (regs, item, list), space, choices);
                        pc = if is_spent { to } else { sift().unwrap_or(to) } as usize;
                    }
                    Op::JumpIfTraits { of, any, to } => {
                        jump_if!(state.record(rules, thing!(of)).traits & any != 0, to)
                    }
                    Op::JumpUnlessTraits { of, any, to } => {
                        jump_if!(state.record(rules, thing!(of)).traits & any == 0, to)
                    }
                    Op::JumpUnlessApplies { of, any, none, to } => {
                        let record = state.record(rules, thing!(of));
                        jump_if!(!record.is(any) || record.is(none), to);
                    }
                    Op::JumpIfHeard { bits, to } => jump_if!(state.work.heard & bits != 0, to),
                    Op::JumpUnlessHeard { bits, to } => jump_if!(state.work.heard & bits == 0, to),
                    Op::JumpIfChecked { parts, to } => {
                        jump_if!((state.work.checking | state.work.unchecked) & parts == 0, to)
                    }
                    Op::Next { item, list, to } => {
                        let rest = r!(list);
                        if lists::len(rest) != 0 {
                            let all = if rest < 0 { &state.piles.items } else { &*space };
                            (r!(item), r!(list)) = (all[lists::start(rest)].into(), rest + ADVANCE);
                            pc = to as usize;
                        }
                    }
                    Op::Repeat { left, to } => {
                        if r!(left) > 0 {
                            (r!(left), *steps, pc) = (r!(left) - 1, *steps + 1, to as usize);
                            if *steps > self.alarm {
                                leave!(self.watch_step(false)?);
                            }
                        }
                    }
                    Op::Begin => {
                        *steps += 1;
                        if *steps > self.alarm {
                            leave!(self.watch_step(true)?);
                        }
                    }

                    Op::Get { dst, of, cell } => r!(dst) = state.get(rules, thing!(of), cell),
                    Op::Read { read, dst, of } => r!(dst) = state.read(rules, read, thing!(of)),
                    Op::Owner { dst, of } => r!(dst) = state.record(rules, thing!(of)).owner.into(),
                    Op::Pile { dst, seat, first, mask } => {
                        r!(dst) =
                            state.pile_at(thing!(seat), PileAt { first, mask, is_opponents: false })
                    }
                    Op::OpponentsPile { dst, seat, first, mask } => {
                        r!(dst) =
                            state.pile_at(thing!(seat), PileAt { first, mask, is_opponents: true })
                    }
                    Op::AnyonesPile { dst, of, zone } => {
                        r!(dst) = state.pile_list(rules, thing!(of), zone)
                    }
                    Op::PileSize { dst, seat, first, mask, sign, base } => {
                        let size = lists::len(
                            state
                                .pile_at(thing!(seat), PileAt { first, mask, is_opponents: false }),
                        );
                        r!(dst) = i64::from(base) + i64::from(sign) * size as i64;
                    }
                    Op::MarkLists { dst } => r!(dst) = space.len() as i64,
                    Op::DropLists { mark } => space.truncate(r!(mark) as usize),
                    Op::Roll { dst, low, high } => {
                        r!(dst) = state.roll(low.get(regs), high.get(regs))
                    }
                    Op::Count { dst, list } => r!(dst) = lists::len(r!(list)) as i64,
                    Op::Index { dst, list, index } => {
                        let (items, index) =
                            (lists::items(state, space, r!(list)), index.get(regs));
                        let at = if index < 0 { index + items.len() as i64 } else { index - 1 };
                        r!(dst) = items.get(at as usize).map_or(0, |&item| item.into());
                    }
                    Op::First { dst, list, count } => {
                        let held = lists::len(r!(list)) as i64;
                        r!(dst) = r!(list) - held + count.get(regs).clamp(0, held);
                    }
                    Op::Push { list, item } => {
                        if r!(item) != 0 {
                            let start = attempt!(lists::open(state, space, r!(list)));
                            space.push(thing!(item));
                            r!(list) = lists::since(space, start);
                        }
                    }
                    Op::Append { list, other } => {
                        if lists::len(r!(other)) != 0 {
                            let start = attempt!(lists::open(state, space, r!(list)));
                            attempt!(lists::copy(state, space, r!(other)));
                            r!(list) = lists::since(space, start);
                        }
                    }
                    Op::Keep { list } => {
                        if r!(list) < 0 {
                            r!(list) = attempt!(lists::keep(state, space, r!(list)));
                        }
                    }
                    Op::List { listing, dst, a, b } => {
                        r!(dst) =
                            attempt!(state.list(rules, space, listing, a.get(regs), b.get(regs)));
                    }

                    Op::Set { of, cell, value, sign, part, min, max } => {
                        store!(of, cell, value, sign, false, part, min, max)
                    }
                    Op::Change { of, cell, by, sign, part, min, max } => {
                        store!(of, cell, by, sign, true, part, min, max)
                    }
                    Op::Commit { pick } => {
                        state.commit(rules, thing!(reg::SELF), r!(pick));
                        written!();
                    }
                    Op::AddStatus { of, status, value, lasting } => {
                        let (status, lasting) =
                            (status.get(regs) as Cell, Lasting::from_code(r!(lasting)));
                        attempt!(state.add_status(
                            rules,
                            thing!(of),
                            status,
                            value.get(regs),
                            lasting
                        ));
                        written!();
                    }
                    Op::RemoveStatus { dst, of, status, value } => {
                        r!(dst) = state.remove_status(
                            rules,
                            thing!(of),
                            status.get(regs) as Cell,
                            value.get(regs),
                        );
                        written!();
                    }
                    Op::Layer { of, cell, value, replaces } => {
                        attempt!(state.layer(
                            rules,
                            thing!(of),
                            cell.get(regs) as Cell,
                            value.get(regs),
                            replaces
                        ));
                    }
                    Op::Shift { top, card, zone, skips } => {
                        let card = thing!(card);
                        if state.work.heard & MOVE_BITS != 0 || !state.shift(rules, card, zone) {
                            leave!(self.machine.move_card(
                                rules,
                                top,
                                card,
                                (zone, 0, position::USUAL),
                                false
                            )?);
                        }
                        (r!(top), pc) = (card.into(), pc + skips as usize);
                        written!();
                    }
                    Op::ShiftTop { dst, seat, zone, from, count, to } => {
                        let (start, moved) =
                            (space.len(), (dst != reg::ZERO).then_some(&mut *space));
                        if state.work.heard & MOVE_BITS == 0
                            && state.shift_top(
                                rules,
                                thing!(seat),
                                from,
                                count.get(regs),
                                zone,
                                moved,
                            )
                        {
                            if dst != reg::ZERO {
                                r!(dst) = lists::since(space, start);
                            }
                            pc = to as usize;
                            written!();
                        }
                    }
                    Op::Follow { names } => {
                        if state.work.latest_mover >= frame.activation {
                            leave!(self.machine.follow(rules, names));
                        }
                    }

                    Op::Call { top, to } => leave!(self.machine.enter(top.into(), to)?),
                    Op::CallAbility { top, ability, to } => leave!({
                        self.machine.enter(top.into(), to)?;
                        self.machine.frame.ability = ability;
                    }),
                    Op::CallPart { part, top, of, ability } => {
                        let (thing, ability) = (thing!(of), r!(ability) as u32);
                        leave!(self.machine.enter_part(rules, part, top, thing, ability)?);
                    }
                    Op::Plan { top, of } => {
                        let card = thing!(of);
                        let code = &rules.program.definitions
                            [state.record(rules, card).definition as usize];
                        leave!(self.machine.enter_as(rules, top.into(), code.pattern, card)?);
                    }
                    Op::Return { value } => {
                        r!(reg::ZERO) = r!(value);
                        if self.machine.leave() == floor {
                            return Ok(Stop::Returned);
                        }
                        continue 'frame;
                    }
                    Op::Refuse { reason } => {
                        self.tell(Happening::Refused {
                            reason: rules.program.reasons[reason as usize],
                        });
                        if self.machine.leave() == floor {
                            return Ok(Stop::Returned);
                        }
                        continue 'frame;
                    }
                    Op::Requirements { top, of, skips } => {
                        let (card, definitions) = (thing!(of), &rules.program.definitions);
                        match definitions[state.record(rules, card).definition as usize].requires {
                            0 => (r!(top), pc) = (1, pc + skips as usize),
                            address => {
                                leave!(self.machine.enter_as(rules, top.into(), address, card)?)
                            }
                        }
                    }
                    Op::Aims { top, of, trigger } => {
                        let (card, record) = (thing!(of), state.record(rules, thing!(of)));
                        let is_as_printed = record.flags & (flag::SILENCED | flag::GRANTED) == 0
                            && record.carried == 0;
                        match rules.program.definitions[record.definition as usize].aims[..] {
                            [] if is_as_printed => r!(top) = NO_AIM,
                            [(only, address)] if is_as_printed && only == trigger => {
                                leave!(self.machine.enter_as(rules, top.into(), address, card)?)
                            }
                            _ => leave!(
                                *self.machine.reg(top) = self.shared_aims(top, card, trigger)?
                            ),
                        }
                    }
                    Op::Announce { event, first, count, ref from } => {
                        let (mark, bit) = (first + count, Channel::of_event(event, false).bit());
                        let field = |at: u8| regs[from[at as usize % 8] as usize] as Ref;
                        let lone = if state.work.overheard & bit == 0 {
                            state.lone_listener(rules, event, field)
                        } else {
                            Err(())
                        };
                        // A lone listener's frame lies where the fields would have been lined up.
                        let top = if let Ok(Some(_)) = lone {
                            mark.wrapping_add(reg::ARGS)
                        } else {
                            first
                        };
                        for at in 0..count.min(8) {
                            r!(top.wrapping_add(at)) = r!(from[at as usize]);
                        }
                        let Ok(lone) = lone else { leave!(self.gather(event, false, first, mark)) };
                        pc += 1;
                        if let Some((thing, lone)) = lone {
                            leave!({
                                self.machine.enter_as(rules, mark.into(), lone.entry, thing)?;
                                self.machine.activate(lone.ability);
                            });
                        }
                    }
                    Op::Dispatch { top, first, count, mark, then } => {
                        let mark = r!(mark) as usize;
                        if pending.len() > mark {
                            leave!(self.machine.dispatch(
                                rules,
                                top,
                                (first, count),
                                mark,
                                then
                            )?);
                        }
                    }
                    Op::Drain { top, all, past } => {
                        if !is_drained!() {
                            pc -= 1;
                            leave!(self.machine.start_next(rules, top)?);
                        }
                        jump_if!(state.work.heard & all == 0, past);
                    }
                    Op::Defer { when, first, site } => leave!(self.defer(when, first, site)?),
                    Op::Resume => {
                        // The stage's `Drain` stands just before its options.
                        (pc, frame.ability) =
                            (r!(reg::EXTRA) as usize - usize::from(!is_drained!()), 0);
                    }
                    Op::EndTurn => {
                        state.end_turn(rules);
                        written!();
                    }
                    Op::PassTurn { .. } if state.table.turn >= rules.max_turns => {
                        return self.end();
                    }
                    Op::PassTurn { to } => {
                        state.pass_turn(rules);
                        state.begin_turn();
                        (pc, frame.activation) = (to as usize, state.work.activations);
                        (r!(reg::SELF), r!(reg::OWNER)) =
                            (state.table.active.into(), state.table.active.into());
                        space.truncate(1);
                        written!();
                    }
                    Op::OfferAims { card, action, trigger, to } => {
                        let card = (thing!(card), state.record(rules, thing!(card)));
                        let aim = rules.program.definitions[card.1.definition as usize].quick_aim;
                        jump_if!(state.offer_aims(card, aim, (action, trigger), choices), to);
                    }
                    Op::BeginOptions { to } => {
                        choices.clear();
                        space.truncate(1);
                        jump_if!(std::mem::take(&mut state.table.is_stage_ended), to);
                    }
                    Op::Offer { action, params } => {
                        choices.push(Choice { action, params: params.map(|param| thing!(param)) });
                        attempt!(options::check(choices));
                    }
                    Op::OfferEach { list, action, params, place, to } => {
                        let choice = Choice { action, params: params.map(|param| thing!(param)) };
                        attempt!(options::offer_each_of(
                            choice,
                            place,
                            lists::items(state, space, r!(list)),
                            choices
                        ));
                        pc = to as usize;
                    }
                    Op::Decide { stage, to } => {
                        if !choices.is_empty() {
                            self.machine.waiting = super::Waiting::Action { stage };
                            return Ok(Stop::Waiting);
                        }
                        pc = to as usize;
                    }
                    Op::GetNamed { .. }
                    | Op::HasTag { .. }
                    | Op::Room { .. }
                    | Op::Variant { .. }
                    | Op::Remembered { .. }
                    | Op::Contains { .. }
                    | Op::Chance { .. }
                    | Op::RandomItem { .. }
                    | Op::Write { .. }
                    | Op::Lasting { .. }
                    | Op::ChangeStat { .. }
                    | Op::FillPool { .. }
                    | Op::AddAbility { .. }
                    | Op::LendAbility { .. }
                    | Op::Silence { .. }
                    | Op::Move { .. }
                    | Op::MoveAll { .. }
                    | Op::PlanMove { .. }
                    | Op::Create { .. }
                    | Op::Become { .. }
                    | Op::Shuffle { .. }
                    | Op::Decides { .. }
                    | Op::Settle
                    | Op::NextTurn { .. }
                    | Op::EndActions { .. }
                    | Op::Preview { .. }
                    | Op::Uses { .. }
                    | Op::Hook { .. }
                    | Op::Script { .. }
                    | Op::JumpIfSpent { .. }
                    | Op::CountUse { .. }
                    | Op::Gather { .. }
                    | Op::DropListeners { .. }
                    | Op::EndWatch
                    | Op::HoldLayers { .. }
                    | Op::Linger { .. }
                    | Op::Ask { .. }
                    | Op::BeginTurn => {
                        frame.pc = pc as u32;
                        if self.step(op)? == Stop::Waiting {
                            return Ok(Stop::Waiting);
                        }
                        continue 'frame;
                    }
                }
            }
        }
    }
}

impl Machine {
    /// Returns to the caller, and gives how many callers that has.
    #[inline(always)]
    fn leave(&mut self) -> usize {
        self.lists.truncate(self.frame.lists as usize);
        self.frame = self.callers.pop().unwrap_or_default();
        self.callers.len()
    }
}

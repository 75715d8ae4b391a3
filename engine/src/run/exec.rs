//! The interpreter's loop, with the instructions that are run most.

use super::lists::{self, ADVANCE, NO_AIM};
use super::machine::WINDOW;
use super::{Choice, ErrorKind, Fault, Happening, Machine, Outcome, Run, Stop};
use crate::rules::{Cell, Channel, MOVE, Math, Op, Ref, kind, reg};
use crate::state::flag;
use crate::{limits, number};

pub(super) const MOVE_BITS: u64 =
    Channel::of_event(MOVE, false).bit() | Channel::of_event(MOVE, true).bit();

#[cold]
fn arithmetic_fault(divides_by_zero: bool) -> Fault {
    Fault::new(
        ErrorKind::Arithmetic,
        if divides_by_zero { "division by zero" } else { "a number overflows" },
    )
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
            let Machine { state, stack, lists: space, frame, choices, steps, .. } =
                &mut *self.machine;
            let Some(regs) =
                stack.get_mut(frame.base as usize..).and_then(<[i64]>::first_chunk_mut::<WINDOW>)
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

            loop {
                let op = match code.get(pc) {
                    Some(op) => op,
                    None => &self.query[pc - code.len()],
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
                    Op::GetNamed { dst, of, cell } => {
                        r!(dst) = state.get(rules, thing!(of), r!(cell) as Cell)
                    }
                    Op::Read { read, dst, of } => r!(dst) = state.read(rules, read, thing!(of)),
                    Op::Pile { dst, seat, zone } => {
                        r!(dst) = state.pile_list(rules, thing!(seat), zone)
                    }
                    Op::Room { dst, seat, zone } => {
                        let zone = zone.get(regs) as u8;
                        let held = lists::len(state.pile_list(rules, thing!(seat), zone));
                        r!(dst) = (i64::from(rules.schema.zones[zone as usize].limit)
                            - held as i64)
                            .max(0);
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
                            let start = space.len();
                            attempt!(lists::copy(state, space, r!(list)));
                            r!(list) = lists::since(space, start);
                        }
                    }
                    Op::List { listing, dst, a, b } => {
                        r!(dst) =
                            attempt!(state.list(rules, space, listing, a.get(regs), b.get(regs)));
                    }

                    Op::Set { of, cell, value } => {
                        attempt!(state.write(rules, thing!(of), cell, |_| Some(value.get(regs))));
                        written!();
                    }
                    Op::Change { of, cell, by } => {
                        attempt!(
                            state.write(rules, thing!(of), cell, |old| old
                                .checked_add(by.get(regs)))
                        );
                        written!();
                    }
                    Op::Move { top, card, zone, seat, position, is_quiet } => {
                        let (card, to) = (
                            thing!(card),
                            (zone.get(regs) as u8, thing!(seat), position.get(regs)),
                        );
                        if !is_quiet && state.work.heard & MOVE_BITS != 0 {
                            leave!(self.machine.enter_move(rules, top, card, to)?);
                        }
                        r!(top) =
                            attempt!(state.relocate(rules, card, to, frame.activation)).into();
                        written!();
                    }
                    Op::MoveAll { list, zone } => {
                        if !state.relocate_run(
                            rules,
                            &space[lists::start(r!(list))..][..lists::len(r!(list))],
                            zone,
                        ) {
                            leave!(self.machine.move_each(rules, list, zone)?);
                        }
                        written!();
                    }
                    Op::Follow { names } => {
                        if state.work.latest_mover >= frame.activation {
                            leave!(self.machine.follow(rules, names));
                        }
                    }

                    Op::Call { top, to } => leave!(self.machine.enter(top.into(), to)?),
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
                    Op::Requirements { top, of } => {
                        let (card, definitions) = (thing!(of), &rules.program.definitions);
                        match definitions[state.record(rules, card).definition as usize].requires {
                            0 => r!(top) = 1,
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
                    Op::Gather { event, is_before, first, mark } => {
                        leave!(self.gather(event, is_before, first, mark))
                    }
                    Op::Dispatch { top, first, count, mark, then } => {
                        let mark = r!(mark) as usize;
                        leave!(self.machine.dispatch(rules, top, (first, count), mark, then)?)
                    }
                    Op::Drain { top } => {
                        let is_checked = state.work.unchecked & rules.program.checked_parts == 0;
                        if !(is_checked
                            && self.machine.queue.is_empty()
                            && self.machine.idle.is_empty())
                        {
                            self.machine.frame.pc = pc as u32 - 1;
                            self.machine.start_next(rules, top)?;
                        } else {
                            self.machine.frame.pc = pc as u32;
                        }
                        continue 'frame;
                    }

                    Op::BeginOptions { to } => {
                        choices.clear();
                        space.truncate(1);
                        jump_if!(std::mem::take(&mut state.table.is_stage_ended), to);
                    }
                    Op::Offer { action, params } => {
                        choices.push(Choice { action, params: params.map(|param| thing!(param)) });
                        if choices.len() > limits::OPTIONS {
                            let message =
                                format!("a decision has at most {} options", limits::OPTIONS);
                            attempt!(Err(Fault::new(ErrorKind::Limit, message)));
                        }
                    }
                    Op::Decide { stage, to } => {
                        if !choices.is_empty() {
                            self.machine.waiting = super::Waiting::Action { stage };
                            return Ok(Stop::Waiting);
                        }
                        pc = to as usize;
                    }
                    Op::EndActions { seat } => {
                        let is_active = state.record(rules, thing!(seat)).is(kind::SEAT)
                            && thing!(seat) == state.table.active;
                        state.table.is_stage_ended |= is_active;
                    }
                    _ => {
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

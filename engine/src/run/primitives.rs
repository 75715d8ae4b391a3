//! The instructions that are run less often than those in the interpreter's own loop.

use super::machine::WINDOW;
use super::{Happening, Machine, Outcome, Run, Stop, Waiting, lists};
use crate::number::SCALE;
use crate::rules::{
    AttrKind, Cell, DEFINITION_BASE, Op, POOL_OFFSET, Ref, Reg, Rules, kind, position, reg,
};
use crate::state::{Grant, Granted, Lasting, Uses, flag};

impl Run<'_> {
    /// Carries out one instruction, with the frame already past it.
    #[inline(never)]
    pub(super) fn step(&mut self, op: &Op) -> Outcome<Stop> {
        let rules = self.rules;
        let Machine { state, stack, lists: space, frame, pending, .. } = &mut *self.machine;
        let Some(regs) = stack[frame.base as usize..].first_chunk_mut::<WINDOW>() else {
            return Ok(Stop::Waiting);
        };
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
        let code_of =
            |thing: Ref| &rules.program.definitions[state.record(rules, thing).definition as usize];
        let previews = |ability: i64| rules.program.abilities[ability as usize].previews.iter();
        match *op {
            Op::HasTag { dst, of, tag } => {
                let definition = state.record(rules, thing!(of)).definition;
                r!(dst) = rules.schema.definitions[definition as usize].tags.contains(&tag).into();
            }
            Op::Variant { dst, of, ending } => {
                let id = &rules.schema.definitions
                    [state.record(rules, thing!(of)).definition as usize]
                    .id;
                let id = format!("{id}{}", self.tables.texts[ending as usize]);
                r!(dst) = rules.schema.card(&id).filter(|_| r!(of) != 0).unwrap_or(0).into();
            }
            Op::Remembered { dst, of, field } => {
                let value =
                    state.history.get(r!(of) as usize + field as usize).filter(|_| r!(of) != 0);
                r!(dst) = value.copied().unwrap_or(0);
            }
            Op::Contains { dst, list, item, are_things } => {
                let is_it = |&other: &Ref| {
                    other == thing!(item) || are_things && state.same(other, thing!(item))
                };
                r!(dst) = lists::items(state, space, r!(list)).iter().any(is_it).into();
            }
            Op::Chance { chance, otherwise } => {
                let fixed = state.rigged.pop_if(|_| (1..SCALE).contains(&r!(chance)));
                if !fixed.map_or_else(
                    || (state.rng.below(SCALE as u64) as i64) < r!(chance),
                    |fixed| fixed != 0,
                ) {
                    frame.pc = otherwise;
                }
            }
            Op::RandomItem { dst, list } => {
                let place = state.roll(1, lists::len(r!(list)) as i64) as usize;
                r!(dst) = lists::items(state, space, r!(list))
                    .get(place - 1)
                    .map_or(0, |&item| item.into());
            }

            Op::Lasting { dst, turns, until, source } => {
                let (turns, until, source) = (turns.get(regs), until.get(regs), thing!(source));
                r!(dst) = state.lasting_code(rules, turns, until as usize, source);
            }
            Op::ChangeStat { of, stat, value, lasting, replaces } => {
                let change = if replaces { Granted::Set } else { Granted::Add };
                let (granted, lasting) = (
                    change(stat.get(regs) as Cell, value.get(regs)),
                    Lasting::from_code(r!(lasting)),
                );
                state.change_stat(rules, Grant { thing: thing!(of), granted, lasting })?;
            }
            Op::FillPool { of, stat } => {
                let max = stat.get(regs) as Cell;
                if let AttrKind::PoolMax(_) = rules.schema.attrs[max as usize].kind {
                    let full = state.get(rules, thing!(of), max);
                    state.write(rules, thing!(of), max + POOL_OFFSET, |_| Some(full))?;
                }
            }
            Op::AddAbility { of, ability, lasting } => {
                state.add_ability(
                    rules,
                    thing!(of),
                    r!(ability) as u32,
                    Lasting::from_code(r!(lasting)),
                );
                self.tell(Happening::Changed);
            }
            Op::LendAbility { of, ability } => state.lend(thing!(of), r!(ability) as u32),
            Op::Silence { of } => {
                state.silence(rules, thing!(of));
                state.touch(!0);
            }
            Op::PlanMove { dst, card, zone, seat, position } => {
                let record = state.record(rules, thing!(card));
                let place =
                    || state.place(rules, thing!(card), r!(zone) as u8, thing!(seat), r!(position));
                let is_in_play = rules.schema.zones[record.zone as usize].is_in_play;
                let place = record.is_live_card().then(place).flatten();
                let place = place.filter(|to| {
                    to.zone != record.zone || !is_in_play && to.pile != record.pile as usize
                });
                r!(dst) = place.map_or(0, |place| place.zone.into());
            }
            Op::Create { dst, model, zone, seat, position, is_copy } => {
                let to = (zone.get(regs) as u8, thing!(seat), position.get(regs));
                r!(dst) = state.create(rules, thing!(model), is_copy, to)?.into();
            }
            Op::Become { card, model, keeps } => {
                state.redefine(rules, thing!(card), thing!(model), keeps.get(regs) != 0)
            }
            Op::Shuffle { seat, zone } => {
                let (seat, zone) = (thing!(seat), zone.get(regs) as u8);
                state.shuffle(rules, seat, zone);
                self.tell(Happening::Shuffled { seat, zone });
            }
            Op::Decides { seat, wins } if state.record(rules, thing!(seat)).is(kind::SEAT) => {
                *if wins { &mut state.table.winners } else { &mut state.table.lost } |=
                    1 << r!(seat);
            }
            Op::Settle => {
                state.settle_outcome(rules);
                if state.table.is_over {
                    return self.end();
                }
            }
            Op::NextTurn { seat } => state.table.next_active = thing!(seat),

            Op::Uses { dst, ability, effect } => {
                r!(dst) = previews(r!(ability)).any(|step| step.effect == effect).into()
            }
            Op::Preview { top, of, ability, effect, is_repeats } => {
                let step = previews(r!(ability)).find(|step| step.effect == effect);
                let (thing, address) = (
                    thing!(of),
                    step.map_or(0, |step| if is_repeats { step.repeats } else { step.amount }),
                );
                self.machine.enter_as(rules, top.into(), address, thing)?;
            }
            Op::Hook { top, trigger } => {
                let (card, address, ability) =
                    (thing!(reg::SELF), code_of(thing!(reg::SELF)).hook, frame.ability);
                if address != 0 {
                    self.machine.enter_as(rules, top.into(), address, card)?;
                    self.machine.activate(ability);
                    *self.machine.reg(reg::ARGS) = trigger.into();
                }
            }
            Op::Script { top, site } => return self.call_script(top, site),
            Op::JumpIfSpent { ability, to } => {
                let (limits, identity) = (
                    &rules.program.abilities[ability as usize],
                    state.record(rules, thing!(reg::SELF)).identity,
                );
                let uses = state
                    .uses
                    .iter()
                    .find(|uses| (uses.identity, uses.ability) == (identity.into(), ability));
                let (this_turn, this_game) =
                    uses.map_or((0, 0), |uses| (uses.this_turn, uses.this_game));
                if limits.per_turn.is_some_and(|most| this_turn >= most)
                    || limits.per_game.is_some_and(|most| this_game >= most)
                {
                    frame.pc = to;
                }
            }
            Op::CountUse { ability } => {
                let identity = state.record(rules, thing!(reg::SELF)).identity.into();
                match state
                    .uses
                    .iter_mut()
                    .find(|uses| (uses.identity, uses.ability) == (identity, ability))
                {
                    Some(uses) => {
                        (uses.this_turn, uses.this_game) = (uses.this_turn + 1, uses.this_game + 1)
                    }
                    None => state.uses.push(Uses { identity, ability, this_turn: 1, this_game: 1 }),
                }
            }

            Op::DropListeners { mark } => pending.truncate(r!(mark) as usize),
            Op::EndWatch => state.end_watch(rules, r!(reg::EXTRA) as u32),
            Op::HoldLayers { holds: true } => state.work.layer_holds += 1,
            Op::HoldLayers { holds: false } => {
                state.work.layer_holds -= 1;
                state.work.stale |= std::mem::take(&mut state.work.held);
            }
            Op::Linger { list, lingers } => {
                for index in 0..lists::len(r!(list)) {
                    let thing = lists::items(state, space, r!(list))[index];
                    if thing < DEFINITION_BASE {
                        let flags = &mut state.records[thing as usize].flags;
                        *flags = *flags & !flag::LINGERS | if lingers { flag::LINGERS } else { 0 };
                        state.relist(rules, thing);
                    }
                }
            }
            Op::Ask { first, site } => return self.ask(first, site),
            Op::BeginTurn => state.begin_turn(),
            Op::GetNamed { dst, of, cell } => {
                r!(dst) = state.get(rules, thing!(of), r!(cell) as Cell)
            }
            Op::Room { dst, seat, zone } => {
                let zone = zone.get(regs) as u8;
                let held = lists::len(state.pile_list(rules, thing!(seat), zone));
                r!(dst) = (i64::from(rules.schema.zones[zone as usize].limit) - held as i64).max(0);
            }
            Op::Write { of, cell, value, sign, adds } => {
                state.write_signed(rules, thing!(of), cell, (value.get(regs), sign, adds))?
            }
            Op::Move { top, card, zone, seat, position, is_quiet } => {
                let (card, to) =
                    (thing!(card), (zone.get(regs) as u8, thing!(seat), position.get(regs)));
                self.machine.move_card(rules, top, card, to, is_quiet)?;
            }
            Op::MoveAll { list, zone } => self.machine.move_each(rules, list, zone)?,
            Op::Gather { event, is_before, first, mark } => {
                self.gather(event, is_before, first, mark)
            }
            Op::EndActions { seat } => {
                state.table.is_stage_ended |= thing!(seat) == state.table.active
            }
            _ => {}
        }
        Ok(Stop::Returned)
    }

    /// Ends the game as it stands.
    pub(super) fn end(&mut self) -> Outcome<Stop> {
        self.machine.state.table.is_over = true;
        self.machine.state.work.layer_holds = 0;
        self.machine.waiting = Waiting::Over;
        self.machine.state.restack();
        self.catch_up().map(|()| Stop::Waiting)
    }
}

impl Machine {
    /// Moves a card and leaves it in `top`, or starts the routine that also raises `Move`.
    #[inline(never)]
    pub(super) fn move_card(
        &mut self,
        rules: &Rules,
        top: Reg,
        card: Ref,
        (zone, seat, at): (u8, Ref, i64),
        is_quiet: bool,
    ) -> Outcome {
        if is_quiet || self.state.work.heard & super::exec::MOVE_BITS == 0 {
            let is_usual = at == position::USUAL
                && zone != 0
                && (seat == 0 || seat == self.state.record(rules, card).owner());
            let is_shifted = is_usual && self.state.shift(rules, card, zone);
            let activation = self.frame.activation;
            *self.reg(top) = if is_shifted {
                card
            } else {
                self.state.relocate(rules, card, (zone, seat, at), activation)?
            }
            .into();
            return Ok(());
        }
        let source = *self.reg(reg::SELF) as Ref;
        self.enter_as(rules, top.into(), rules.program.move_routine, source)?;
        (reg::ARGS..)
            .zip([card.into(), zone.into(), seat.into(), at])
            .for_each(|(at, value)| *self.reg(at) = value);
        Ok(())
    }

    /// Moves the cards of a list one by one, with no event, and leaves it holding those that moved.
    pub(super) fn move_each(&mut self, rules: &Rules, list: Reg, zone: u8) -> Outcome {
        let (cards, start) = (*self.reg(list), self.lists.len());
        for index in 0..lists::len(cards) {
            let card = self.items(cards)[index];
            let to = (zone, 0, position::USUAL);
            let moved = if self.state.shift(rules, card, zone) {
                card
            } else {
                self.state.relocate(rules, card, to, self.frame.activation)?
            };
            self.lists.extend((moved != 0).then_some(moved));
        }
        *self.reg(list) = lists::since(&self.lists, start);
        Ok(())
    }

    pub(super) fn follow(&mut self, rules: &Rules, names: u32) {
        let activation = self.frame.activation;
        for &(name, is_list) in &rules.program.followed[names as usize] {
            let value = *self.reg(name);
            if !is_list {
                *self.reg(name) = self.state.follow(value as Ref, activation).into();
            } else if value > 0 {
                let items = self
                    .lists
                    .get_mut(lists::start(value)..lists::start(value) + lists::len(value));
                items
                    .into_iter()
                    .flatten()
                    .for_each(|item| *item = self.state.follow(*item, activation));
            }
        }
        let source = *self.reg(reg::SELF) as Ref;
        let record = self.state.record(rules, source);
        if record.mover == activation && record.is_live_card() {
            *self.reg(reg::OWNER) = record.owner.into();
        }
    }
}

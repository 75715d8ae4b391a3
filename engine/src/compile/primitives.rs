//! The effects that the machine itself does, declared in `pack/primitives.yaml`.

use super::Compiler;
use super::control::{Control, NOT_ONGOING};
use super::function::Label;
use super::ir::{Ir, Node};
use super::scope::Scope;
use super::steps::Action;
use crate::pack::{Name, Pos, Step};
use crate::rules::{AttrKind, Cell, MOVE, Op, Part, Reg, Ty, kind, position, reg};

const CARD: Ty = Ty::Thing(kind::ANY_TYPE | kind::NOTHING);

impl<'a> Compiler<'a> {
    pub(super) fn primitive(
        &mut self,
        builtin: &Name,
        pos: Pos,
        values: Vec<(String, Ir)>,
        scope: &Scope,
        wants: bool,
    ) -> Ir {
        let args: Vec<Ir> = values.into_iter().map(|(_, value)| value).collect();
        let of = if builtin.value == "resolve" { reg::ZERO } else { self.value(&scope.recipients) };
        if scope.is_ongoing {
            return self.layer_step(builtin, pos, of, &args);
        }
        let op = match (builtin.as_str(), &args[..]) {
            (name @ ("add_stat" | "set_stat"), [stat, value, turns, until]) => {
                let is_pool = |cell: i64| matches!(self.names.attr(cell as Cell).kind, AttrKind::PoolMax(_));
                let fills = name == "set_stat" && stat.value().is_none_or(is_pool);
                let (stat, value, lasting) = (self.arg(stat), self.arg(value), self.lasting(turns, until, pos, scope));
                self.f.emit(Op::ChangeStat { of, stat, value, lasting, replaces: name == "set_stat" });
                fills.then_some(Op::FillPool { of, stat })
            }
            ("add_status", [status, value, turns, until]) => {
                Some(Op::AddStatus { of, status: self.arg(status), value: self.arg(value), lasting: self.lasting(turns, until, pos, scope) })
            }
            ("remove_status", [status, value]) => {
                let (dst, status, value) = (self.f.alloc(), self.arg(status), self.arg(value));
                self.f.emit(Op::RemoveStatus { dst, of, status, value });
                return Ir::reg(dst, Ty::Int);
            }
            ("add_ability", [ability, turns, until]) => {
                Some(Op::AddAbility { of, ability: self.value(ability), lasting: self.lasting(turns, until, pos, scope) })
            }
            ("silence", []) => Some(Op::Silence { of }),
            ("move", [zone, seat, at]) => {
                let (zone, seat, position) = (self.arg(zone), self.value(seat), self.arg(at));
                let top = self.f.alloc();
                self.f.emit(Op::Move { top, card: of, zone, seat, position, is_quiet: false });
                self.follow();
                return self.card_result(top, wants);
            }
            ("create", [model, zone, at]) => return self.create([model, zone, &scope.recipients, at], false, wants),
            ("duplicate", [zone, seat, at]) => return self.create([&scope.recipients, zone, seat, at], true, wants),
            ("become", [model, keeps]) => Some(Op::Become { card: of, model: self.value(model), keeps: self.arg(keeps) }),
            ("shuffle", [zone]) => Some(Op::Shuffle { seat: of, zone: self.arg(zone) }),
            ("perform", [ability]) => Some(Op::CallPart { part: Part::Perform, of, ability: self.value(ability), top: self.f.alloc() }),
            ("use", [ability, aim]) => {
                let (ability, top) = (self.value(ability), self.f.alloc_many(reg::ARGS.into()));
                self.fresh(aim);
                Some(Op::CallPart { part: Part::Use, top, of, ability })
            }
            ("plan", []) => {
                let top = self.f.alloc();
                self.f.emit(Op::Plan { top, of });
                return Ir::reg(top, Ty::Ability);
            }
            (name @ ("win" | "lose"), []) => Some(Op::Decides { seat: of, wins: name == "win" }),
            ("next_turn", []) => Some(Op::NextTurn { seat: of }),
            ("end_actions", []) => Some(Op::EndActions { seat: of }),
            ("resolve", []) => Some(Op::Drain { top: self.f.alloc(), all: 0, past: 0 }),
            _ => return self.error(pos, format!("`{builtin}` is one of the engine's own effects, and its parameters cannot be changed")),
        };
        op.into_iter().for_each(|op| self.f.emit(op));
        Ir::NOTHING
    }

    fn card_result(&mut self, reg: Reg, wants: bool) -> Ir {
        if wants {
            self.f.name(reg, CARD);
        }
        Ir::reg(reg, CARD)
    }

    fn create(&mut self, [model, zone, seat, at]: [&Ir; 4], is_copy: bool, wants: bool) -> Ir {
        let dst = self.f.alloc();
        let op = Op::Create {
            dst,
            model: self.value(model),
            zone: self.arg(zone),
            seat: self.value(seat),
            position: self.arg(at),
            is_copy,
        };
        self.f.emit(op);
        self.card_result(dst, wants)
    }

    fn lasting(&mut self, turns: &Ir, until: &Ir, pos: Pos, scope: &Scope) -> Reg {
        match (turns.value(), until.value()) {
            (Some(..=-1), _) => self.problems.error(pos, "`duration` cannot be negative"),
            (Some(1..), Some(1..)) => {
                self.problems.error(pos, "give `duration` or `until`, not both")
            }
            (_, Some(trigger @ 1..)) if self.heard_by(trigger as usize - 1).is_none() => {
                self.problems.error(
                    pos,
                    "`until` takes a trigger that follows an event, such as `EndOfTurn`",
                );
            }
            (Some(_), Some(0)) => return self.value(turns),
            _ => {}
        }
        let dst = self.f.alloc();
        let op = Op::Lasting {
            dst,
            turns: self.arg(turns),
            until: self.arg(until),
            source: self.value(&scope.source),
        };
        self.f.emit(op);
        dst
    }

    fn layer_step(&mut self, builtin: &Name, pos: Pos, of: Reg, args: &[Ir]) -> Ir {
        let (op, lasting) = match (builtin.as_str(), args) {
            (name @ ("add_stat" | "set_stat" | "add_status"), [cell, value, lasting @ ..]) => {
                let carried =
                    cell.value().map_or(&[][..], |cell| &self.names.attr(cell as Cell).abilities);
                self.lends_unknown |= cell.value().is_none();
                self.lent.extend(carried.iter().map(|&ability| (ability, pos)));
                (
                    Op::Layer {
                        of,
                        cell: self.arg(cell),
                        value: self.arg(value),
                        replaces: name == "set_stat",
                    },
                    lasting,
                )
            }
            ("add_ability", [ability, lasting @ ..]) => {
                self.lends_unknown |= ability.value().is_none();
                self.lent.extend(ability.value().map(|ability| (ability as u32, pos)));
                (Op::LendAbility { of, ability: self.value(ability) }, lasting)
            }
            _ => return self.error(pos, format!("{NOT_ONGOING}, and not `{builtin}`")),
        };
        if lasting.iter().any(|given| given.value() != Some(0)) {
            return self.error(pos, "an `Ongoing` change lasts as long as its ability, so it takes no `duration` or `until`");
        }
        self.f.emit(op);
        Ir::NOTHING
    }

    fn builtin_of(&self, action: Action) -> Option<&'a str> {
        let Action::Effect(entry) = action else { return None };
        self.catalog.effects[entry].def.builtin.as_deref().map(String::as_str)
    }

    /// Seats that win or lose in one step do so together.
    pub(super) fn after_recipients(&mut self, action: Action) {
        if matches!(self.builtin_of(action), Some("win" | "lose")) {
            self.f.emit(Op::Settle);
        }
    }

    /// Does as much of a list at once as nothing would notice, and jumps to `done` if that is all.
    /// Gives the rest.
    pub(super) fn shortcut(
        &mut self,
        action: Action,
        step: &Step<'a>,
        scope: &Scope,
        list: Ir,
        (result, done): (Option<Reg>, Label),
    ) -> Ir {
        let condition = step.condition.filter(|node| !self.only_tests_zone(node, &list, scope));
        let (Some(argument), None, None, true) =
            (step.argument, condition, step.chance, self.optimizes() && !scope.is_ongoing)
        else {
            return list;
        };
        if let (Action::Control(Control::Do), [only], None) = (action, argument.items(), result) {
            let bits = self.unheard_raise(only).filter(|_| !list.may_fail());
            bits.into_iter().for_each(|bits| self.f.emit(Op::JumpUnlessHeard { bits, to: done }));
            return list;
        }
        let zone = argument.scalar().filter(|_| self.builtin_of(action) == Some("move"));
        let bound = |name: &str| scope.get(name).map(|ir| ir.value().filter(|_| ir.ty == Ty::Zone));
        let zone = zone.and_then(|name| {
            bound(&name).unwrap_or(self.names.symbol(Ty::Zone, &name, self.layer(argument.pos)))
        });
        let Some(zone) =
            zone.filter(|&zone| zone != 0 && !self.schema.zones[zone as usize].is_in_play)
        else {
            return list;
        };
        self.shift_top(&list, zone as u8, result.unwrap_or(reg::ZERO), done);
        let rest = self.fresh(&list);
        self.f.emit(Op::Keep { list: rest });
        self.f.name(rest, list.ty);
        self.f.emit(Op::MoveAll {
            list: rest,
            zone: zone as u8,
            moved: result.unwrap_or(reg::ZERO),
        });
        self.follow();
        self.f.emit(Op::JumpIfEmpty { list: rest, wanted: true, to: done });
        Ir::reg(rest, list.ty)
    }

    /// For a seat's pile, or the top of one, that goes to another of its plain piles.
    fn shift_top(&mut self, list: &Ir, zone: u8, dst: Reg, to: Label) {
        let all = Ir::int(crate::limits::ENTITIES as i64);
        let (pile, count) =
            if list.node == Node::First { (&list.args[0], &list.args[1]) } else { (list, &all) };
        let is_plain = |zone: u8| {
            self.schema.zones[zone as usize].is_plain && !self.schema.zones[zone as usize].is_shared
        };
        if let Node::Pile(from) = pile.node
            && pile.args[0].ty == Ty::SEAT
            && from != zone
            && is_plain(from)
            && is_plain(zone)
            && !list.rolls()
        {
            let (mark, seat, count) = (self.f.top, self.value(&pile.args[0]), self.arg(count));
            self.f.emit(Op::ShiftTop {
                dst,
                seat,
                from,
                first: self.schema.pile_at(from, false).first,
                routes: self.schema.routes_to(zone),
                count,
                to,
            });
            self.f.release(mark);
        }
    }

    /// The function that `Op::Move` calls while something listens to `Move`.
    pub(super) fn move_routine(&mut self) {
        let written = self.function(0, Pos::default(), 4, |c| {
            let [held, zone, seat, position] = [0, 1, 2, 3].map(|at| reg::ARGS + at);
            let card = Ir::reg(
                c.fresh(&Ir::read(crate::rules::Read::Reach, CARD, Ir::reg(held, CARD))),
                CARD,
            );
            let zone_of = |card: &Ir| Ir::read(crate::rules::Read::Zone, Ty::Zone, card.clone());
            let (from, to, quietly, done) =
                (c.bind(zone_of(&card)), c.f.alloc(), c.f.label(), c.f.label());
            let relocate = |c: &mut Self, zone: Reg| {
                let (top, [zone, position]) =
                    (c.f.alloc(), [zone, position].map(crate::rules::Arg::reg));
                c.f.emit(Op::Move { top, card: held, zone, seat, position, is_quiet: true });
                top
            };
            let reached = c.value(&card);
            c.f.emit(Op::PlanMove { dst: to, card: reached, zone, seat, position });
            c.f.emit(Op::JumpIfIs { a: to, value: 0, to: quietly });
            let (planned, stopped) = (Ir::reg(to, Ty::Zone), c.f.label());
            let fields = c.propose(
                MOVE,
                vec![card.clone(), from.clone(), planned.clone()],
                &Scope::of(kind::IN_GAME),
                stopped,
            );
            let to = c.value(&fields[2]);
            let moved = Ir::reg(relocate(c, to), CARD);
            c.jump_if(&moved.clone().nonzero(), false, done);
            let reached = c.bind(zone_of(&moved));
            c.announce(MOVE, &[card, from, reached.clone()]);
            c.after_redirect(&moved, &planned, &reached);
            c.f.place(done);
            let value = c.value(&moved);
            c.f.emit(Op::Return { value });
            c.f.place(quietly);
            let value = relocate(c, zone);
            c.f.emit(Op::Return { value });
            c.f.place(stopped);
        });
        self.program.move_routine = written.address;
        debug_assert_eq!(self.program.tables.find_text("usual"), Some(position::USUAL));
    }
}

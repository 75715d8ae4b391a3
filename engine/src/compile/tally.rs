//! Gathering a step's results.

use super::Compiler;
use super::coerce::as_list;
use super::ir::Ir;
use crate::rules::{Item, Math, Op, Reg, Ty, kind};

/// Gathers a step's results: numbers summed, things listed.
pub struct Tally {
    /// None if nothing uses them.
    pub reg: Option<Reg>,
    ty: Ty,
    is_repeated: bool,
}

impl Tally {
    pub fn result(&self) -> Ir {
        self.reg.filter(|_| self.ty != Ty::Nothing).map_or(Ir::NOTHING, |reg| Ir::reg(reg, self.ty))
    }

    pub fn is_wanted(&self) -> bool {
        self.reg.is_some()
    }
}

impl Compiler<'_> {
    pub(super) fn tally(&mut self, wants: bool, is_repeated: bool) -> Tally {
        Tally { reg: wants.then(|| self.fresh(&Ir::NOTHING)), ty: Ty::Nothing, is_repeated }
    }

    /// A result of another sort than the first is left out.
    pub(super) fn count(&mut self, tally: &mut Tally, result: Ir) {
        let Some(reg) = tally.reg.filter(|_| result.ty != Ty::Nothing) else { return };
        let (is_first, kinds) = (tally.ty == Ty::Nothing, tally.ty.kinds() | result.ty.kinds());
        let is_things = result.ty.kinds() != 0 && (is_first || tally.ty.kinds() != 0);
        match (tally.ty, result.ty) {
            (Ty::Error, _) | (_, Ty::Error) => tally.ty = Ty::Error,
            _ if is_things
                && (tally.is_repeated || tally.ty.is_list() || is_first && result.ty.is_list()) =>
            {
                tally.ty = Ty::List(Item::Result(kinds & !kind::NOTHING));
                let value = self.value(&result);
                self.f.emit(match result.ty.is_list() {
                    true if !tally.is_repeated => Op::Copy { dst: reg, from: value },
                    true => Op::Append { list: reg, other: value },
                    false => Op::Push { list: reg, item: value },
                });
                if result.ty.is_list() && !tally.is_repeated {
                    self.f.emit(Op::Keep { list: reg });
                }
            }
            _ if is_things => {
                tally.ty = Ty::Thing(kinds | kind::NOTHING);
                self.put(&Ir::index(as_list(result), Ir::int(1)), reg);
            }
            (so_far, found) if found.is_number() && (is_first || so_far.is_number()) => {
                tally.ty = if is_first { found } else { so_far };
                let result = self.coerce(result, tally.ty, self.f.pos);
                let result = if tally.is_repeated {
                    Ir::math(Math::Add, tally.ty, Ir::reg(reg, tally.ty), self.bind(result))
                } else {
                    result
                };
                self.put(&result, reg);
            }
            (so_far, found) if is_first || so_far == found => {
                let keep = self.f.label();
                tally.ty = found;
                if found == Ty::Bool {
                    self.f.emit(Op::JumpIfIsNot { a: reg, value: 0, to: keep });
                }
                self.put(&result, reg);
                self.f.place(keep);
            }
            _ => {}
        }
    }

    pub(super) fn close(&mut self, tally: Tally) -> Ir {
        tally.reg.into_iter().for_each(|reg| self.f.name(reg, tally.ty));
        tally.result()
    }
}

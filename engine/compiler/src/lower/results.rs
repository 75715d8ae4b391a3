//! Gathers the results of a step's runs and branches in a register.

use onplay_language::number::Math;
use onplay_language::tree::{Gathered, Merge};
use onplay_language::types::Ty;

use super::writer::Writer;
use crate::program::{Op, Reg};
use crate::routine::Formula;

pub struct Results {
    /// None if nothing uses them.
    reg: Option<Reg>,
    gathered: Gathered,
}

impl Results {
    pub fn new(out: &mut Writer, is_wanted: bool, is_repeated: bool) -> Self {
        Self {
            reg: is_wanted.then(|| out.fresh(Formula::NOTHING)),
            gathered: Gathered::new(is_repeated),
        }
    }

    pub fn add(&mut self, out: &mut Writer, result: Formula) {
        let Some(reg) = self.reg else { return };
        let merge = self.gathered.add(result.ty);
        let Gathered { ty, is_repeated } = self.gathered;
        match merge {
            Merge::Dropped => {}
            Merge::Listed if !result.ty.is_list() => {
                let item = out.value(result);
                out.emit(Op::Push { list: reg, item });
            }
            Merge::Listed if is_repeated => {
                let other = out.value(result);
                out.emit(Op::Append { list: reg, other });
            }
            Merge::Listed => {
                out.assign(reg, result);
                out.emit(Op::Keep { list: reg });
            }
            Merge::OneThing => out.assign(reg, result.into_list().first()),
            Merge::Summed => {
                let mut value = if ty == Ty::Int { result.floor() } else { result.into_decimal() };
                if is_repeated {
                    value = Formula::math(Math::Add, ty, Formula::reg(reg, ty), out.bind(value));
                }
                out.assign(reg, value);
            }
            Merge::Replaces => {
                let stays = out.label();
                if ty == Ty::Bool {
                    out.jump_if(Formula::reg(reg, ty), true, stays);
                }
                out.assign(reg, result);
                out.place(stays);
            }
        }
    }

    pub fn finish(self, out: &mut Writer) -> Formula {
        let ty = self.gathered.ty;
        let Some(reg) = self.reg.filter(|_| ty != Ty::Nothing) else { return Formula::NOTHING };
        out.track(reg, ty);
        Formula::reg(reg, ty)
    }
}

//! The instructions for each primitive.

use onplay_language::builtins::Primitive;
use onplay_language::ids::{AbilityId, Cell};
use onplay_language::schema::AttrKind;
use onplay_language::tree::{Expr, Layer};
use onplay_language::types::Ty;

use super::Lowerer;
use crate::program::{Arg, Held, LayerRank, Method, Op, Reg};
use crate::routine::{Formula, Statement};

impl<'a> Lowerer<'a, '_> {
    /// `args` come in the order of `primitives.yaml`.
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        source: &'a Expr,
        it: Formula,
        args: Vec<Formula>,
        wants: bool,
    ) -> Formula {
        let mut args = args.into_iter();
        let mut next = || args.next().unwrap_or(Formula::NOTHING);
        let of = if primitive.facts().uses_recipient { self.out.value(it) } else { Reg::ZERO };
        let op = match primitive {
            Primitive::AddStat | Primitive::SetStat => {
                let replaces = primitive == Primitive::SetStat;
                let stat = next();
                let is_pool = |cell| {
                    matches!(self.schema.attrs[Cell::from_value(cell)].kind, AttrKind::PoolMax(_))
                };
                let fills = replaces && stat.value().is_none_or(is_pool);
                let stat = self.out.arg(stat);
                let value = self.out.arg(next());
                let lasting = self.lasting(next(), next(), source);
                let change = Op::ChangeStat { of, stat, value, lasting, replaces };
                if !fills {
                    change
                } else {
                    self.out.emit(change);
                    Op::FillPool { of, stat }
                }
            }
            Primitive::AddStatus => Op::AddStatus {
                of,
                status: self.out.arg(next()),
                value: self.out.arg(next()),
                lasting: self.lasting(next(), next(), source),
            },
            Primitive::RemoveStatus => {
                let dst = self.out.reserve();
                let op = Op::RemoveStatus {
                    dst,
                    of,
                    status: self.out.arg(next()),
                    value: self.out.arg(next()),
                };
                self.out.emit(op);
                return Formula::reg(dst, Ty::Int);
            }
            Primitive::AddAbility => Op::AddAbility {
                of,
                ability: self.out.value(next()),
                lasting: self.lasting(next(), next(), source),
            },
            Primitive::AddTag | Primitive::RemoveTag => Op::ChangeStat {
                of,
                stat: self.out.arg(next()),
                value: self.out.arg(Formula::bool(primitive == Primitive::AddTag)),
                lasting: self.lasting(next(), next(), source),
                replaces: true,
            },
            Primitive::SwitchOff => Op::ChangeStat {
                of,
                stat: self.switch_of(next()),
                value: self.out.arg(Formula::int(1)),
                lasting: self.lasting(next(), next(), source),
                replaces: true,
            },
            Primitive::Silence => Op::Silence { of },
            Primitive::Move => {
                let zone = self.out.arg(next());
                let seat = self.out.value(next());
                let position = self.out.arg(next());
                let top = self.out.reserve();
                self.out.emit(Op::Move { top, card: of, zone, seat, position, is_quiet: false });
                self.out.push(Statement::Follow);
                return self.card_result(top, wants);
            }
            Primitive::Create => {
                let dst = self.out.reserve();
                let model = self.out.value(next());
                let zone = self.out.arg(next());
                let position = self.out.arg(next());
                self.out.emit(Op::Create { dst, model, zone, seat: of, position, is_copy: false });
                return self.card_result(dst, wants);
            }
            Primitive::Duplicate => {
                let dst = self.out.reserve();
                let zone = self.out.arg(next());
                let seat = self.out.value(next());
                let position = self.out.arg(next());
                self.out.emit(Op::Create { dst, model: of, zone, seat, position, is_copy: true });
                return self.card_result(dst, wants);
            }
            Primitive::Become => {
                Op::Become { card: of, model: self.out.value(next()), keeps: self.out.arg(next()) }
            }
            Primitive::BecomeCopy => Op::BecomeCopy {
                card: of,
                model: self.out.value(next()),
                for_good: self.out.arg(next()),
            },
            Primitive::TurnFaceDown => Op::TurnFaceDown {
                card: of,
                back: self.out.value(next()),
                is_known: self.out.arg(next()),
            },
            Primitive::TurnFaceUp => Op::TurnFaceUp { card: of },
            Primitive::Reveal => Op::Reveal { card: of, seat: self.out.value(next()) },
            Primitive::Conceal => Op::Conceal { card: of },
            Primitive::Unstack => {
                let top = self.out.reserve();
                self.out.emit(Op::RunHeld { top, of, ability: Reg::ZERO, held: Held::Stacked });
                return Formula::reg(top, Ty::Bool);
            }
            Primitive::Shuffle => Op::Shuffle { seat: of, zone: self.out.arg(next()) },
            Primitive::Perform => Op::CallMethod {
                method: Method::Perform,
                of,
                ability: self.out.value(next()),
                top: self.out.reserve(),
            },
            Primitive::Use => {
                let ability = self.out.value(next());
                let top = self.out.reserve_many(Reg::ARGS.index());
                self.out.fresh(next());
                Op::CallMethod { method: Method::Use, top, of, ability }
            }
            Primitive::Plan => {
                let top = self.out.reserve();
                self.out.emit(Op::RunPattern { top, of });
                return Formula::reg(top, Ty::Ability);
            }
            Primitive::Win => Op::MarkOutcome { seat: of, wins: true },
            Primitive::Lose => Op::MarkOutcome { seat: of, wins: false },
            Primitive::EndByScore => Op::EndGame { by_score: true },
            Primitive::EndInDraw => Op::EndGame { by_score: false },
            Primitive::NextTurn => Op::NextTurn { seat: of },
            Primitive::ExtraTurn => Op::ExtraTurn { seat: of },
            Primitive::LetAct => Op::LetAct { seat: of },
            Primitive::EndActions => Op::EndActions { seat: of },
            Primitive::Resolve => Op::Drain { top: self.out.reserve() },
        };
        self.out.emit(op);
        Formula::NOTHING
    }

    /// The cell that switches an ability off.
    fn switch_of(&mut self, ability: Formula) -> Arg {
        let known = ability.value().and_then(|at| self.schema.switch_of(AbilityId::from_value(at)));
        if let Some(cell) = known {
            return self.out.arg(Formula::constant(Ty::Stat, cell.value()));
        }
        let [dst, ability] = [self.out.reserve(), self.out.value(ability)];
        self.out.emit(Op::SwitchOf { dst, ability });
        Arg::reg(dst)
    }

    fn card_result(&mut self, reg: Reg, wants: bool) -> Formula {
        if wants {
            self.out.track(reg, Ty::CARD_OR_NONE);
        }
        Formula::reg(reg, Ty::CARD_OR_NONE)
    }

    /// The register for a change's `lasting`. A constant duration with no `until` needs no `Op::Lasting`.
    fn lasting(&mut self, turns: Formula, until: Formula, source: &'a Expr) -> Reg {
        if let (Some(0..), Some(0)) = (turns.value(), until.value()) {
            return self.out.value(turns);
        }
        let dst = self.out.reserve();
        let source = self.expr(source);
        let op = Op::Lasting {
            dst,
            turns: self.out.arg(turns),
            until: self.out.arg(until),
            source: self.out.value(source),
        };
        self.out.emit(op);
        dst
    }

    fn go_early(&mut self, rank: LayerRank) {
        let layer = &mut self.program.abilities[self.out.ability].layer;
        *layer = rank.min(*layer);
    }

    pub(super) fn layer(&mut self, layer: Layer, it: Formula, args: Vec<Formula>) -> Formula {
        let mut args = args.into_iter();
        let mut next = || args.next().unwrap_or(Formula::NOTHING);
        let of = self.out.value(it);
        let op = match layer {
            Layer::Adds | Layer::Sets => Op::AddLayer {
                of,
                cell: self.out.arg(next()),
                value: self.out.arg(next()),
                replaces: layer == Layer::Sets,
            },
            Layer::Lends => Op::LendAbility { of, ability: self.out.value(next()) },
            Layer::Tags(gives) => {
                self.go_early(LayerRank::Tags);
                let [cell, value] = [next(), Formula::bool(gives)].map(|at| self.out.arg(at));
                Op::AddLayer { of, cell, value, replaces: true }
            }
            Layer::SwitchesOff => {
                self.go_early(LayerRank::SwitchesOff);
                let cell = self.switch_of(next());
                Op::AddLayer { of, cell, value: self.out.arg(Formula::int(1)), replaces: true }
            }
        };
        self.out.emit(op);
        Formula::NOTHING
    }
}

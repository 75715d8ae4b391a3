//! Abilities that run inside another, by a chain or by `run`.

use super::function::CardTypes;
use super::ir::{Ir, Node as IrNode};
use super::scope::Scope;
use super::{Compiler, Job};
use crate::pack::defs::{AbilityDef, Asks};
use crate::pack::{Name, Node, Short};
use crate::rules::{Address, Item, Op, Part, Power, Ty, reg};

/// An ability, with all that it inherits. Each is compiled once.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Instance {
    ability: u32,
    source: u32,
    /// With whether it is being proposed, and the types of its fields.
    event: Option<(u16, bool, Vec<Ty>)>,
    triggerer: Option<Ty>,
    parent_targets: Option<Ty>,
    has_stacks: bool,
    is_ongoing: bool,
    is_open: bool,
    card_types: CardTypes,
}

impl<'a> Compiler<'a> {
    pub(super) fn named_ability(&mut self, name: &Name, card: Option<usize>) -> Option<u32> {
        let layer = self.layer(name.pos);
        self.find_ability(name, card, layer).or_else(|| {
            let known = self.names.symbols(Ty::Ability, layer).1;
            self.meant("ability", name, known.into_iter())
                .and_then(|meant| self.find_ability(meant, card, layer))
        })
    }

    pub(super) fn chain(&mut self, index: u32, def: &'a AbilityDef, scope: &Scope) {
        let mut links = Vec::new();
        for (place, link) in def.chain_abilities.iter().enumerate() {
            links.extend(match &link.value {
                Short::Name(name) => {
                    self.named_ability(&Name::new(name.clone(), link.pos), scope.card)
                }
                Short::Full(_) => self.program.abilities[index as usize].chain.get(place).copied(),
            });
        }
        let Some((Asks::ForChain, _)) = self.asking_target(def) else {
            return links.into_iter().for_each(|link| self.run_ability(link, scope));
        };
        if let (Some(target), true) = (&def.target, def.chain_abilities.is_empty()) {
            self.problems.error(
                target.pos,
                "this target picks among the `chain_abilities`, and there are none",
            );
        }
        let options = self.fresh(&Ir::NOTHING);
        for &link in &links {
            let (Some(link_def), skip) = (self.def_of(link), self.f.label()) else { continue };
            let tested =
                Scope { card: self.card_of(link), it: scope.triggerer.clone(), ..scope.inside() };
            let test = self.conditions(&link_def.trigger_conditions, &tested);
            self.jump_if(&test, false, skip);
            if link_def.limit.is_some() {
                self.f.emit(Op::JumpIfSpent { ability: link, to: skip });
            }
            let item = self.fresh(&Ir::int(link.into()));
            self.f.emit(Op::Push { list: options, item });
            self.f.release(item);
            self.f.place(skip);
        }
        let picks = self.ask_owner(def, Ir::reg(options, Ty::List(Item::Ability)), false, scope);
        self.each(&picks, &mut |c, pick| {
            for &link in &links {
                let skip = c.f.label();
                c.jump_if(
                    &Ir::compare(IrNode::Equal, Ir::reg(pick, Ty::Ability), Ir::int(link.into())),
                    false,
                    skip,
                );
                c.run_ability(link, scope);
                c.f.place(skip);
            }
        });
    }

    pub(super) fn run_step(&mut self, node: &Node, scope: &Scope) {
        let ability = self.typed(node, Ty::Ability, scope);
        match ability.value() {
            Some(0) => {}
            Some(known) => {
                self.program.abilities[self.f.ability as usize].runs.push(known as u32);
                self.run_ability(
                    known as u32,
                    &Scope { parent_targets: scope.targets.clone(), ..scope.clone() },
                );
            }
            None => {
                let op = Op::CallPart {
                    part: Part::Perform,
                    of: reg::SELF,
                    ability: self.value(&ability),
                    top: self.f.alloc(),
                };
                self.f.emit(op);
            }
        }
    }

    fn run_ability(&mut self, ability: u32, scope: &Scope) {
        let fields = scope.event.as_ref().map_or(&[][..], |event| &event.fields);
        let cancel = scope
            .event
            .as_ref()
            .and_then(|event| event.cancel)
            .map(|cancel| Ir::reg(cancel, Ty::Bool));
        let instance = Instance {
            ability,
            source: scope.source.ty.kinds(),
            event: scope.event.as_ref().map(|event| {
                (event.event, cancel.is_some(), fields.iter().map(|field| field.ty).collect())
            }),
            triggerer: scope.triggerer.as_ref().map(|ir| ir.ty),
            parent_targets: scope.parent_targets.as_ref().map(|ir| ir.ty),
            has_stacks: scope.stacks.is_some(),
            is_ongoing: scope.is_ongoing,
            is_open: scope.is_open,
            card_types: self.f.card_types,
        };
        let (to, top) = (
            self.slot(Job::Instance(instance)),
            self.open_frame(scope, scope.parent_targets.as_ref()),
        );
        let copies: Vec<_> =
            fields.iter().chain(&cancel).map(|field| (field.node, self.fresh(field))).collect();
        self.f.emit(Op::CallAbility { top, ability, to });
        for (field, from) in copies.into_iter().filter(|_| cancel.is_some()) {
            if let IrNode::Reg(dst) = field {
                self.f.emit(Op::Copy { dst, from });
            }
        }
        self.f.release(top);
        if !scope.is_ongoing {
            self.follow();
        }
    }

    pub(super) fn instance(&mut self, instance: &Instance) -> Address {
        let (index, Some(def)) = (instance.ability, self.def_of(instance.ability)) else {
            return 0;
        };
        let fields = instance.event.as_ref().map_or(0, |(_, _, types)| types.len() + 1);
        let written =
            self.function(index, self.program.abilities[index as usize].pos, fields, |c| {
                let mut scope = Scope { card: c.card_of(index), ..c.frame_scope(instance.source) };
                scope.event = instance.event.as_ref().map(|(event, is_before, types)| {
                    let mut event = (*c.event_in_frame(*event, *is_before)).clone();
                    event.fields.iter_mut().zip(types).for_each(|(field, ty)| field.ty = *ty);
                    event.into()
                });
                let mut inherit = |reg, ty: Option<Ty>| {
                    ty.inspect(|ty| c.f.name(reg, *ty)).map(|ty| Ir::reg(reg, ty))
                };
                (scope.triggerer, scope.parent_targets) = (
                    inherit(reg::TRIGGERER, instance.triggerer),
                    inherit(reg::EXTRA, instance.parent_targets),
                );
                scope.stacks = inherit(reg::STACKS, instance.has_stacks.then_some(Ty::Int));
                c.f.card_types = instance.card_types;
                (scope.is_ongoing, scope.is_open) = (instance.is_ongoing, instance.is_open);
                scope.power = if instance.is_ongoing { Power::Look } else { Power::Roll };
                if let Some(target) = def
                    .target
                    .as_ref()
                    .filter(|_| instance.is_ongoing && c.asking_target(def).is_some())
                {
                    c.problems.error(target.pos, "the chain of an `Ongoing` ability cannot ask");
                }
                c.conditions_then_resolve(index, def, scope, None);
            });
        written.address
    }
}

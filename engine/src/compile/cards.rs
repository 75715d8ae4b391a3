//! The code that belongs to a card: `requires`, its type's `on_trigger`, and previews of its moves.

use indexmap::IndexMap;

use super::Compiler;
use super::ir::Ir;
use super::scope::Scope;
use crate::pack::{Node, Pos, Step};
use crate::problem::Problems;
use crate::rules::{
    Ability, Address, Channel, Definition, DefinitionCode, LoneListener, Part, PlainAim, Preview,
    QuickAim, Ty, kind, reg,
};

impl<'a> Compiler<'a> {
    pub(super) fn card_code(&mut self) {
        let (catalog, schema) = (self.catalog, self.schema);
        let mut by_type = vec![((0, Ir::bool(true)), 0)];
        let mut never = vec![false; schema.first_card];
        for (entry, card_type) in catalog.card_types.iter() {
            by_type.push((
                self.requirements(&card_type.def.requires, None, entry + 1, card_type.name.pos),
                self.on_trigger(entry),
            ));
        }
        self.program.definitions = schema.definitions[..schema.first_card]
            .iter()
            .map(|definition| self.shortcuts(definition))
            .collect();
        for ((entry, card), definition) in
            catalog.cards.iter().zip(&schema.definitions[schema.first_card..])
        {
            let card_type = definition.card_type as usize;
            let (mut requires, hook) = by_type[card_type].clone();
            if !card.def.requires.is_empty() {
                let shared = card_type
                    .checked_sub(1)
                    .map_or(&[][..], |at| &catalog.card_types[at].def.requires);
                requires = self.requirements(shared, Some(entry), card_type, card.name.pos);
            }
            let verdict =
                requires.1.for_traits(reg::SELF, crate::state::State::printed_traits(definition));
            let verdict = verdict.filter(|_| self.optimizes() && !requires.1.may_fail());
            let requires = if verdict == Some(true) { 0 } else { requires.0 };
            never.push(verdict == Some(false));
            let scope = Scope { card: Some(entry), ..Scope::of(kind::IN_GAME) };
            card.def.numbers.keys().for_each(|name| drop(self.card_number(name, &scope)));
            let pattern =
                card.def.pattern.as_ref().map_or(0, |pattern| self.pattern(entry, pattern));
            self.program.definitions.push(DefinitionCode {
                requires,
                hook,
                pattern,
                ..self.shortcuts(definition)
            });
        }
        if self.optimizes() {
            self.find_plain_aims(never);
        }
        let is_aimed = |&ability: &u32| self.program.abilities[ability as usize].is_aimed();
        let aiming = schema.attrs.iter().filter(|attr| attr.abilities.iter().any(is_aimed));
        self.program.aiming_carriers = aiming.fold(0, |bits, attr| bits | attr.carrier_bit);
    }

    /// `never` says of each definition whether its requirements can never hold.
    fn find_plain_aims(&mut self, never: Vec<bool>) {
        let mut counts = IndexMap::<QuickAim, usize>::new();
        for aim in self.program.definitions.iter().map(|code| code.quick_aim) {
            *counts.entry(aim).or_default() += usize::from(matches!(aim, QuickAim::Pile { .. }));
        }
        let usual =
            counts.into_iter().filter(|&(_, count)| count > 0).max_by_key(|&(_, count)| count);
        self.program.usual_aim = usual.map_or(QuickAim::Unknown, |(aim, _)| aim);
        for (code, is_never) in self.program.definitions.iter_mut().zip(never) {
            code.plain_aim = match code.quick_aim {
                _ if is_never => PlainAim::NEVER,
                QuickAim::Unknown => PlainAim::CODED,
                _ if code.requires != 0 => PlainAim::UNKNOWN,
                QuickAim::None => PlainAim::NONE,
                aim @ QuickAim::Pile { .. } if aim == self.program.usual_aim => PlainAim::USUAL,
                _ => PlainAim::UNKNOWN,
            };
        }
    }

    /// What saves looking through the abilities of something that is as printed.
    fn shortcuts(&self, definition: &Definition) -> DefinitionCode {
        let all =
            || definition.abilities.iter().map(|&at| (at, &self.program.abilities[at as usize]));
        let aimed = || all().map(|(_, ability)| ability).filter(|ability| ability.is_aimed());
        let quick_aim = match (aimed().next(), aimed().count()) {
            (None, _) => QuickAim::None,
            (Some(&Ability { trigger, aim_pile: Some(pile), .. }), 1) => {
                QuickAim::Pile { trigger, pile }
            }
            _ => QuickAim::Unknown,
        };
        let mut listeners = all().filter_map(|(ability, code)| {
            Some(LoneListener {
                ability,
                zones: code.zones,
                channel: code.channel?,
                about: code.about?,
            })
        });
        let lone_listener = listeners.next().filter(|_| listeners.next().is_none());
        let code =
            |at: &Ability| if at.rehearsed.is_some() { 0 } else { at.parts[Part::Aims as usize] };
        let aims = aimed().map(|ability| (ability.trigger, code(ability))).collect();
        let overhearing = all().filter(|(_, code)| code.channel.is_some() && code.about.is_none());
        let listens_in = overhearing.fold(0, |zones, (_, code)| zones | code.zones);
        let own = all().filter_map(|(_, code)| code.own_channel());
        let own = own.fold(0, |bits, channel| bits | channel.bit())
            | self.moves_heard_by_statuses(definition);
        let reacts_in = all().fold(0, |zones, (_, code)| zones | code.reacts_in());
        DefinitionCode {
            aims,
            own,
            listens_in,
            reacts_in,
            quick_aim,
            lone_listener,
            ..DefinitionCode::default()
        }
    }

    /// The bit of `Channel::MOVED`, if a status that is printed on a definition listens on it.
    fn moves_heard_by_statuses(&self, definition: &Definition) -> u64 {
        let carried = self.schema.carriers.iter().map(|&status| self.names.attr(status));
        let printed = carried.filter(|attr| attr.carrier_bit & definition.record.carried != 0);
        let hears = |&at: &u32| self.program.abilities[at as usize].channel == Some(Channel::MOVED);
        let is_heard =
            definition.record.carried != 0 && printed.flat_map(|attr| &attr.abilities).any(hears);
        if is_heard { Channel::MOVED.bit() } else { 0 }
    }

    fn requirements(
        &mut self,
        shared: &[Node],
        card: Option<usize>,
        card_type: usize,
        pos: Pos,
    ) -> (Address, Ir) {
        let mut test = Ir::bool(true);
        if shared.is_empty() && card.is_none() {
            return (0, test);
        }
        let written = self.function(0, pos, 0, |c| {
            let kinds = if card_type == 0 { kind::ANY_TYPE } else { kind::of_type(card_type) };
            // A definition may be asked too, and has no owner.
            let mut scope = Scope::of(kinds | kind::DEFINITION);
            scope.owner.ty = Ty::Thing(kind::SEAT | kind::NOTHING);
            let scope = scope.with_it(scope.source.clone());
            let own = card.map_or(&[][..], |card| &c.catalog.cards[card].def.requires);
            test = Ir::all([
                c.conditions(shared, &scope),
                c.conditions(own, &Scope { card, ..scope }),
            ]);
            c.give(&test);
        });
        (written.address, test)
    }

    fn on_trigger(&mut self, entry: usize) -> Address {
        let (name, steps) =
            (&self.catalog.card_types[entry].name, &self.catalog.card_types[entry].def.on_trigger);
        if steps.is_empty() {
            return 0;
        }
        let ability = self.rule_ability(format!("`on_trigger` of the type `{name}`"), name.pos);
        let written = self.function(ability, name.pos, 1, |c| {
            let mut scope = c.frame_scope(kind::of_type(entry + 1));
            scope.aim_at(scope.source.clone());
            scope.bind("trigger", Ir::reg(reg::ARGS, Ty::Trigger));
            c.group(steps, &scope, false);
        });
        written.address
    }

    /// For `uses`, `amount` and `repeats`: what the abilities that have an id do with those effects.
    pub(super) fn previews(&mut self) {
        for index in (1..self.program.abilities.len() as u32)
            .take_while(|_| !self.previewed.is_empty())
            .collect::<Vec<_>>()
        {
            let Some(def) =
                self.def_of(index).filter(|_| self.program.abilities[index as usize].id.is_some())
            else {
                continue;
            };
            for node in &def.effects {
                let (effects, layer) = (&self.catalog.effects, self.layer(node.pos));
                let Some(step) = Step::parse(
                    node,
                    |name| effects.find(name, layer).is_some(),
                    &mut Problems::default(),
                ) else {
                    continue;
                };
                let Some(effect) = effects
                    .find(&step.name, layer)
                    .filter(|&at| self.previewed.contains(&(at as u32)))
                else {
                    continue;
                };
                let first = effects[effect].def.params.first();
                let given = step.argument.and_then(|node| {
                    if node.entries().is_empty() { Some(node) } else { node.get(first?.0) }
                });
                let amount = given.or_else(|| self.param(first?.1).1);
                let (amount, repeats) =
                    (self.preview(index, amount, 0), self.preview(index, step.times, 1));
                self.program.abilities[index as usize].previews.push(Preview {
                    effect: effect as u32,
                    amount,
                    repeats,
                });
            }
        }
    }

    /// A function that gives a number, or `otherwise` where that cannot be known ahead.
    fn preview(&mut self, ability: u32, node: Option<&Node>, otherwise: i64) -> Address {
        let written = self.function(ability, Pos::default(), 0, |c| {
            let scope = c.ability_scope(ability).looking();
            let value = node.and_then(|node| c.attempt(|c| c.typed(node, Ty::Int, &scope)));
            c.give(&value.unwrap_or(Ir::int(otherwise)));
        });
        written.address
    }

    /// Each computed field as a function of `self`, for views and scripts.
    pub(super) fn field_functions(&mut self) {
        for (entry, field) in self.catalog.fields.iter() {
            for var in field
                .def
                .sets
                .iter()
                .filter(|var| self.names.var(var, self.files.layer(var.pos)).is_none())
            {
                self.problems.error(
                    var.pos,
                    crate::spelling::unknown("var", var, self.catalog.vars.names(usize::MAX)),
                );
            }
            let mut ty = Ty::Nothing;
            let written = self.function(0, field.name.pos, 0, |c| {
                let value = c.computed_field(
                    entry,
                    Ir::reg(reg::SELF, Ty::Thing(!kind::GHOST & !kind::CARD)),
                    field.name.pos,
                );
                ty = value.ty;
                c.give(&value);
            });
            self.program.fields.push((written.address, ty));
        }
    }
}

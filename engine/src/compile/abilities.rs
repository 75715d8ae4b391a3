//! An ability's functions.

use std::rc::Rc;

use super::Compiler;
use super::function::Entry;
use super::ir::Ir;
use super::scope::{EventScope, Scope};
use super::triggers::{Heard, Moment};
use crate::pack::Name;
use crate::pack::defs::{AbilityDef, Timing};
use crate::rules::{Channel, Holder, Op, Part, Power, TRIGGER, Ty, When, kind, reg};

impl<'a> Compiler<'a> {
    pub(super) fn def_of(&self, ability: u32) -> Option<&'a AbilityDef> {
        self.program.abilities[ability as usize].def(self.catalog)
    }

    /// The scope that an ability's own frame starts with.
    pub(super) fn ability_scope(&mut self, index: u32) -> Scope {
        let ability = &self.program.abilities[index as usize];
        // One that has an id can be given to anything, or performed by it.
        let is_fixed = ability.id.is_none();
        let (holder, first_card) = (ability.holder.clone(), self.schema.first_card);
        let kinds = match holder {
            Holder::Card(card) if is_fixed => {
                Some(self.schema.definitions[first_card + card].card_type as usize)
                    .filter(|&at| at != 0)
                    .map_or(kind::ANY_TYPE, kind::of_type)
            }
            Holder::CardType(entry) if is_fixed => kind::of_type(entry + 1),
            Holder::Seat(_) if is_fixed => kind::SEAT,
            _ => kind::IN_GAME,
        };
        let stacks = matches!(holder, Holder::Status(_)).then_some(Ir::reg(reg::STACKS, Ty::Int));
        let stacks = stacks.or_else(|| {
            self.schema
                .attrs
                .iter()
                .any(|attr| attr.abilities.contains(&index))
                .then_some(Ir::reg(reg::STACKS, Ty::Int))
        });
        Scope { stacks, card: self.card_of(index), ..self.frame_scope(kinds) }
    }

    pub(super) fn card_of(&self, ability: u32) -> Option<usize> {
        if let Holder::Card(card) = self.program.abilities[ability as usize].holder {
            Some(card)
        } else {
            None
        }
    }

    pub(super) fn ability(&mut self, index: u32) {
        let (ability, Some(def)) = (&self.program.abilities[index as usize], self.def_of(index))
        else {
            return;
        };
        let pos = ability.pos;
        let is_chained =
            ability.path.len() > usize::from(!matches!(ability.holder, Holder::Section(_)));
        self.read_limit(index, def);
        if is_chained {
            return;
        }
        let moment = self.moment(def.trigger.as_ref());
        if let (Some((key, _)), Some(Moment::Never | Moment::Ongoing | Moment::Event(_))) =
            (def.cost.first(), moment)
        {
            self.problems.error(key.pos, "only an ability that a player uses, such as one with `trigger: Activate`, has a `cost`");
        }
        let (channel, trigger, listens_in) = match moment {
            Some(Moment::Ongoing) => (Some(Channel::ONGOING), 0, None),
            Some(Moment::Manual(trigger, own)) => {
                (Some(Channel::manual(trigger.into())), trigger, own.active_in.as_ref())
            }
            Some(Moment::Event(heard)) => (
                Some(Channel::of_event(heard.event, heard.is_before)),
                heard.trigger,
                heard.def.and_then(|def| def.active_in.as_ref()),
            ),
            _ => (None, 0, None),
        };
        let zones = self.zone_mask(def.active_in.as_ref().or(listens_in));
        let ability = &mut self.program.abilities[index as usize];
        (ability.channel, ability.trigger, ability.zones, ability.priority) =
            (channel, trigger, zones, def.priority);
        match moment {
            Some(Moment::Ongoing) => self.ongoing(index, def),
            Some(Moment::Manual(..)) => self.manual(index, def),
            Some(Moment::Event(heard)) => self.listener(index, def, heard),
            // With a wrong trigger, the rest is still worth checking.
            Some(Moment::Never) | None => {
                let written = self.function(index, pos, 0, |c| {
                    let scope = c.ability_scope(index);
                    let scope = Scope {
                        triggerer: Some(scope.source.clone().typed(Ty::ENTITY)),
                        is_open: true,
                        ..scope
                    };
                    c.conditions_then_resolve(
                        index,
                        def,
                        scope,
                        moment.is_none().then_some(Ir::constant(Ty::ENTITY, 0)),
                    );
                });
                self.program.abilities[index as usize].parts[Part::Perform as usize] =
                    written.address;
            }
        }
    }

    fn read_limit(&mut self, index: u32, def: &AbilityDef) {
        let Some(limit) = &def.limit else { return };
        if limit.per_turn.or(limit.per_game).is_none()
            || limit.per_turn.into_iter().chain(limit.per_game).any(|most| most < 0)
        {
            self.problems
                .error(limit.pos, "`limit` needs `per_turn` or `per_game`, as a number from 0 up");
        }
        let ability = &mut self.program.abilities[index as usize];
        (ability.per_turn, ability.per_game) = (limit.per_turn, limit.per_game);
    }

    fn zone_mask(&mut self, names: Option<&Vec<Name>>) -> u64 {
        let Some(names) = names else { return self.schema.in_play };
        let zones = &self.catalog.zones;
        let bit = |name: &Name| match zones.top(name) {
            None if name.value == "all" => !0,
            found => found
                .or_else(|| zones.top(self.meant("zone", name, zones.names(usize::MAX))?))
                .map_or(0, |at| 2 << at),
        };
        names.iter().map(bit).fold(1, |mask, bit| mask | bit)
    }

    /// Returns unless the ability is within its `limit` and passes its `chance`, and counts the use.
    pub(super) fn spend(&mut self, index: u32, def: &AbilityDef, scope: &Scope) {
        let mut gate = |pos, test: &dyn Fn(&mut Self, u32)| {
            let (fails, passes) = (self.f.label(), self.f.label());
            test(self, fails);
            self.f.emit(Op::Jump { to: passes });
            self.f.place(fails);
            self.refuse(Some(pos));
            self.f.place(passes);
        };
        def.limit.iter().for_each(|limit| {
            gate(limit.pos, &|c, to| c.f.emit(Op::JumpIfSpent { ability: index, to }))
        });
        let scope = Scope { it: scope.triggerer.clone(), ..scope.clone() };
        def.chance
            .iter()
            .for_each(|chance| gate(chance.pos, &|c, fails| c.roll_chance(chance, &scope, fails)));
        if def.limit.is_some() {
            self.f.emit(Op::CountUse { ability: index });
        }
    }

    /// For an ability that is run, as opposed to triggered.
    pub(super) fn conditions_then_resolve(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        scope: Scope,
        aim: Option<Ir>,
    ) {
        self.f.follows_reads = !scope.is_ongoing;
        for node in &def.trigger_conditions {
            let test =
                self.condition(node, &Scope { it: scope.triggerer.clone(), ..scope.clone() });
            self.require(&test, Some(node.pos).filter(|_| !scope.is_ongoing));
        }
        self.spend(index, def, &scope);
        self.resolve(index, def, scope, aim);
    }

    pub(super) fn resolve(
        &mut self,
        index: u32,
        def: &'a AbilityDef,
        scope: Scope,
        aim: Option<Ir>,
    ) {
        self.require_owner_in(&scope);
        if !scope.is_ongoing {
            self.f.emit(Op::Begin);
        }
        self.f.follows_reads = !scope.is_ongoing;
        let targets = self.fix_targets(def, aim, &scope);
        let mut inner = scope.clone();
        inner.aim_at(targets);
        let mark = self.f.top;
        self.group(&def.effects, &inner, false);
        self.f.release(mark);
        self.chain(index, def, &Scope { parent_targets: inner.targets, ..scope });
    }

    fn ongoing(&mut self, index: u32, def: &'a AbilityDef) {
        let pos = self.program.abilities[index as usize].pos;
        let asks = self.asking_target(def).and(def.target.as_ref()).map(|node| node.pos);
        if let Some(pos) = asks.or(def.limit.as_ref().map(|limit| limit.pos)) {
            self.problems
                .error(pos, "an `Ongoing` ability just applies: it cannot ask, or have a `limit`");
        }
        let written = self.function(index, pos, 0, |c| {
            let scope = c.ability_scope(index);
            let scope = Scope {
                triggerer: Some(scope.source.clone()),
                power: Power::Look,
                is_ongoing: true,
                ..scope
            };
            c.conditions_then_resolve(index, def, scope, None);
        });
        let ability = &mut self.program.abilities[index as usize];
        (ability.entry, ability.reads) = (written.address, written.reads);
    }

    /// Runs the `on_trigger` steps of the type of the card whose ability has triggered.
    pub(super) fn hook(&mut self, index: u32, scope: &Scope) {
        let ability = &self.program.abilities[index as usize];
        let hooked =
            self.catalog.card_types.iter().filter(|(_, entry)| !entry.def.on_trigger.is_empty());
        if !ability.is_rule()
            && hooked
                .into_iter()
                .any(|(at, _)| self.possible_kinds(&scope.source) & kind::of_type(at + 1) != 0)
        {
            let (trigger, top) = (ability.trigger, self.f.alloc());
            self.f.emit(Op::Hook { top, trigger });
            self.f.release(top);
        }
    }

    fn listener(&mut self, index: u32, def: &'a AbilityDef, heard: Heard<'a>) {
        let (pos, fields) = (
            self.program.abilities[index as usize].pos,
            &self.schema.events[heard.event as usize].fields,
        );
        let aim = heard
            .def
            .and_then(|def| def.aim.as_ref())
            .and_then(|name| self.event_field(heard.event, name, name.pos));
        let is_rehearsed = aim.is_some() && self.needs_rehearsal(index, def, heard);
        let (mut about, timing) =
            (None, def.timing.as_ref().map_or(heard.timing(), |timing| timing.value));
        let written = self.function(index, pos, fields.len() + 1, |c| {
            let mut scope = c.ability_scope(index);
            if is_rehearsed {
                c.f.emit(Op::Rehearse { ability: index, fields: fields.len() as u8 });
            }
            // An earlier `before` ability may change whom the event names, so those are all asked.
            about = c.listen(heard, &def.trigger_conditions, &mut scope, !heard.is_before);
            c.require_owner_in(&scope);
            c.spend(index, def, &scope);
            if heard.is_before || timing == Timing::Immediate {
                c.hook(index, &scope);
            } else {
                c.queue_listener(index, fields.len(), &scope);
            }
            let aim = aim.and_then(|at| scope.event.as_ref().map(|event| event.fields[at].clone()));
            c.resolve(index, def, scope, aim);
        });
        let looked_up_by = about.filter(|_| self.optimizes());
        let ability = &mut self.program.abilities[index as usize];
        (ability.entry, ability.about) = (written.address, looked_up_by);
        if ability.is_rule() && def.effects.is_empty() && def.chain_abilities.is_empty() {
            ability.channel = None;
        }
        if aim.is_some() {
            let known = |at: usize| {
                if about == Some(at as u8) { Ir::reg(reg::SELF, Ty::ENTITY) } else { Ir::ERROR }
            };
            let event = EventScope {
                event: heard.event,
                fields: (0..fields.len()).map(known).collect(),
                cancel: None,
            };
            self.aims(
                index,
                def,
                Some(Rc::new(event)),
                heard.def.is_some_and(|def| def.triggerer.is_none()),
            );
            if let Some(aim) = aim.filter(|_| is_rehearsed) {
                self.rehearsed(index, def, heard, aim, about);
            }
        }
    }

    /// Proposes `Trigger`, and queues the rest of the function as often as that says.
    fn queue_listener(&mut self, index: u32, fields: usize, scope: &Scope) {
        let (ability, mark) = (&self.program.abilities[index as usize], self.f.top);
        let layout = vec![(String::new(), Ty::Nothing); reg::ARGS as usize - 1 + fields];
        if ability.is_rule() || !self.schema.events[TRIGGER as usize].is_proposed {
            self.hook(index, scope);
            return self.enqueue(layout, false);
        }
        let (proposed, done) = (
            vec![
                scope.source.clone(),
                Ir::constant(Ty::Trigger, ability.trigger.into()),
                Ir::int(1),
            ],
            self.f.label(),
        );
        let times = self.propose(TRIGGER, proposed, scope, done).swap_remove(2);
        let (left, site) = (self.value(&times), self.add_site(layout, false));
        self.f.emit(Op::JumpIfBelow { a: left, value: 1, to: done });
        self.hook(index, scope);
        // The first is no repeat, so it costs what it would if nothing listened.
        self.f.emit(Op::AddConst { dst: left, a: left, value: -1 });
        let body = self.f.here();
        self.f.emit(Op::Defer { when: When::Queued, first: reg::SELF, site: site as u32 });
        self.f.emit(Op::Repeat { left, to: body });
        self.f.place(done);
        self.f.emit(Op::Return { value: reg::ZERO });
        self.f.release(mark);
        self.f.entry(Entry::Site(site));
    }
}

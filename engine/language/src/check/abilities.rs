//! Abilities.

use super::Checker;
use super::scope::Scope;
use super::steps::mentions;
use super::triggers::{Heard, Moment};
use crate::builtins::Redefines;
use crate::ids::{AbilityId, ById, CardTypeId, EventId, ZoneId};
use crate::kinds::Kinds;
use crate::pack::defs::{AbilityDef, LimitBy, LimitReset, Timing};
use crate::pack::{At, Name};
use crate::schema::{Channel, Holder, Names, Zones};
use crate::tree::*;
use crate::types::Ty;

pub(super) const GIVER: &str = "giver";

impl<'a> Checker<'a> {
    pub(super) fn def_of(&self, ability: AbilityId) -> Option<&'a AbilityDef> {
        self.schema.abilities[ability].def(self.catalog)
    }

    pub(super) fn abilities(&mut self) -> ById<AbilityId, Ability> {
        let schema = self.schema;
        // What one ability may grant depends on the triggers of the others.
        let moment = |id| {
            let def = self.def_of(id).filter(|_| !self.schema.abilities[id].is_chained())?;
            let moment = self.moment(def.trigger.as_ref());
            self.ongoing.extend(matches!(moment, Some(Moment::Ongoing)).then_some(id));
            Some((def, moment))
        };
        let moments: ById<AbilityId, _> = schema.abilities.ids().map(moment).collect();
        let ability = |(id, &moment)| {
            let mut ability = match moment {
                Some((def, moment)) => self.ability(id, def, moment),
                None => Ability::default(),
            };
            if let Some(limit) = self.def_of(id).and_then(|def| def.limit.as_ref()) {
                let mut given = limit.per_turn.into_iter().chain(limit.per_game).peekable();
                if given.peek().is_none() || given.any(|most| most < 0) {
                    let message = "`limit` needs `per_turn` or `per_game`, as a number from 0 up";
                    self.problems.error(limit.pos, message);
                }
                ability.per_turn = limit.per_turn;
                ability.per_game = limit.per_game;
                ability.is_limited_by_seat = limit.by == LimitBy::Seat;
                ability.limit_resets = limit.resets == LimitReset::OnLeaving;
                if ability.is_limited_by_seat && ability.limit_resets {
                    self.problems
                        .error(limit.pos, "a seat never leaves play, so its `limit` cannot reset");
                }
            }
            ability
        };
        moments.with_ids().map(ability).collect()
    }

    /// `moment` is none if its trigger is wrong. The rest is still worth checking then.
    fn ability(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        moment: Option<Moment<'a>>,
    ) -> Ability {
        if let (Some((key, _)), Some(Moment::Never | Moment::Ongoing | Moment::Event(_))) =
            (def.cost.first(), moment)
        {
            self.problems.error(key.pos, "only an ability that a player uses, such as one with `trigger: Activate`, has a `cost`");
        }
        let mut ability = Ability {
            priority: def.priority,
            reads_giver: self.reads_giver(id),
            ..Ability::default()
        };
        let mut trigger_def = None;
        match moment {
            Some(Moment::Ongoing) => {
                ability.channel = Some(Channel::ONGOING);
                ability.behaviour = Behaviour::Ongoing(self.ongoing(id, def).into());
            }
            Some(Moment::Manual(trigger, own)) => {
                trigger_def = Some(own);
                ability.trigger = trigger;
                ability.channel = Some(Channel::manual(trigger));
                ability.behaviour =
                    Behaviour::Manual(self.manual(id, def, self.usual_timing(Some(own))).into());
                ability.aiming = self.manual_aiming(id, def).map(Box::new);
            }
            Some(Moment::Event(heard)) => {
                trigger_def = heard.def;
                ability.trigger = heard.trigger;
                // A rule set's ability that a pack has emptied need not be asked at all.
                let is_empty = def.effects.is_empty() && def.chain_abilities.is_empty();
                if !is_empty || !self.schema.abilities[id].is_of_type() {
                    ability.channel = Some(Channel::of_event(heard.event, heard.is_before));
                }
                let aim = heard.def.and_then(|def| def.aim.as_ref());
                let aim = aim.and_then(|name| self.event_field(heard.event, name, name.pos));
                let body = self.listener(id, def, heard, aim);
                ability.aiming = aim
                    .and_then(|aim| self.listener_aiming(id, def, heard, aim, &body))
                    .map(Box::new);
                ability.behaviour = Behaviour::Listener(body.into());
            }
            Some(Moment::Never) | None => {
                let body = self.body(|c| {
                    let mut scope = c.ability_scope(id);
                    scope.triggerer = Some(scope.source.clone().typed(Ty::ENTITY));
                    scope.allowed.is_open = true;
                    c.run(id, def, scope, moment.is_none().then_some(Expr::literal(Ty::ENTITY, 0)))
                });
                ability.behaviour = Behaviour::Performed(body.into());
            }
        }
        let usual = trigger_def.and_then(|def| def.active_in.as_ref());
        ability.zones =
            def.active_in.as_ref().or(usual).map_or(self.schema.in_play, |names| self.zones(names));
        ability
    }

    fn zones(&mut self, names: &[Name]) -> Zones {
        let table = &self.catalog.zones;
        let named = |name: &Name| match table.top(name) {
            None if name.value == "all" => Zones::ALL,
            found => found
                .or_else(|| table.top(self.meant("zone", name, table.names(Names::TOP))?))
                .map_or(Zones::EMPTY, |entry| Zones::of(ZoneId::of_entry(entry))),
        };
        names.iter().map(named).fold(Zones::of(ZoneId::NONE), |all, zones| all | zones)
    }

    /// The scope that an ability's own body starts with.
    pub(super) fn ability_scope(&mut self, id: AbilityId) -> Scope<'a> {
        let ability = &self.schema.abilities[id];
        let kinds = match ability.holder {
            // One that has an id can be given to anything, or performed by it.
            _ if ability.id.is_some() => Kinds::IN_GAME,
            Holder::Card(card) => {
                Kinds::of_type(self.schema.definitions[self.schema.card_definition(card)].card_type)
            }
            Holder::CardType(entry) => Kinds::of_type(CardTypeId::of_entry(entry)),
            Holder::Seat(_) => Kinds::SEAT,
            Holder::Nobody | Holder::Section(_) | Holder::Status(_) | Holder::Rule(_) => {
                Kinds::IN_GAME
            }
        };
        let mut scope = self.holder_scope(kinds);
        scope.card = ability.card();
        if matches!(ability.holder, Holder::Status(_)) || self.carried.contains(&id) {
            scope.stacks = Some(self.input(Role::Stacks, Ty::Int));
        } else if self.reads_giver(id) {
            let giver = self.input(Role::Stacks, Ty::Int).implicit(Implicit::Giver, Ty::ENTITY);
            scope.bind(GIVER, giver);
        }
        scope
    }

    /// Whether an ability or a script names `giver`, and the pack has no meaning of its own for that.
    fn reads_giver(&self, id: AbilityId) -> bool {
        let (catalog, ability) = (self.catalog, &self.schema.abilities[id]);
        let Some(def) = self.def_of(id).filter(|_| ability.id.is_some()) else { return false };
        let lists =
            [&def.effects, &def.trigger_conditions, &def.target_conditions, &def.target_filters];
        let single = [&def.target, &def.among, &def.chance, &def.choose].into_iter().flatten();
        let mut nodes = lists.into_iter().flatten().chain(single).chain(def.cost.values());
        let is_named = nodes.any(|node| mentions(node, GIVER))
            || def.cost.keys().any(|key| key.starts_with("giver."))
            || catalog.features.scripts_read_giver;
        is_named
            && !self.carried.contains(&id)
            && self.find_named_expr(GIVER, Names::TOP).is_none()
            && catalog.targets.top(GIVER).or(catalog.zones.top(GIVER)).is_none()
            && ability
                .card()
                .is_none_or(|card| !catalog.cards[card].def.numbers.contains_key(GIVER))
    }

    pub(super) fn gates(&mut self, def: &AbilityDef, scope: &Scope<'a>) -> Gates {
        let chance = def.chance.as_ref();
        Gates {
            limit: def.limit.as_ref().map(|limit| limit.pos),
            chance: chance
                .map(|node| At::new(self.chance(node, &scope.with_triggerer_as_it()), node.pos)),
        }
    }

    pub(super) fn run(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        scope: Scope<'a>,
        aim: Option<Expr>,
    ) -> Run {
        Run {
            conditions: self.trigger_conditions(&def.trigger_conditions, &scope),
            gates: self.gates(def, &scope),
            resolution: self.resolution(id, def, scope, aim),
        }
    }

    /// `aim` was picked with the action.
    pub(super) fn resolution(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        mut scope: Scope<'a>,
        aim: Option<Expr>,
    ) -> Resolution {
        let asking = self.asking_target(def);
        let (targeting, (targets, named)) = self.targeting(def, asking, aim, &scope);
        let mut inner = scope.clone();
        inner.aim_at(named);
        let steps = self.block(&def.effects, &inner);
        scope.parent_targets = inner.targets;
        let (chain, choice) = self.chain(id, def, asking, &scope);
        let asking_target = asking.map(|asking| asking.entry);
        Resolution { owner: scope.owner, asking_target, targeting, targets, steps, chain, choice }
    }

    fn ongoing(&mut self, id: AbilityId, def: &'a AbilityDef) -> Body<Run> {
        let asks = self.asking_target(def).and(def.target.as_ref()).map(|node| node.pos);
        if let Some(pos) = asks.or(def.limit.as_ref().map(|limit| limit.pos)) {
            let message = "an `Ongoing` ability just applies: it cannot ask, or have a `limit`";
            self.problems.error(pos, message);
        }
        self.body(|c| {
            let mut scope = c.ability_scope(id).looking();
            scope.triggerer = Some(scope.source.clone());
            scope.allowed.is_ongoing = true;
            c.run(id, def, scope, None)
        })
    }

    /// `aim` is the field of the event that holds the target picked with the action.
    fn listener(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        heard: Heard<'a>,
        aim: Option<usize>,
    ) -> Body<Listener> {
        self.body(|c| {
            let mut scope = c.ability_scope(id);
            let listening = c.listen_as_ability(id, heard, &def.trigger_conditions, &mut scope);
            let timing =
                if heard.is_before { Timing::Immediate } else { c.timing(def, listening.timing) };
            let gates = c.gates(def, &scope);
            // Where all abilities run at once, that does not set one apart from the others.
            let is_ordinary = timing != Timing::Immediate
                || !heard.is_before
                    && def.timing.is_none()
                    && c.catalog.game.timing == Some(timing);
            let is_proposed = is_ordinary
                && c.schema.events[EventId::TRIGGER].is_proposed
                && !c.schema.abilities[id].is_of_type();
            if is_ordinary && c.schema.events[EventId::TRIGGER].is_proposed {
                c.may_redefine(Redefines::Indirectly);
            }
            let aim = aim.zip(scope.event.as_ref()).map(|(at, event)| event.fields[at].clone());
            let picks_itself = timing == Timing::Stacked && aim.is_none();
            let aim = if picks_itself { c.own_aim(def, listening.fields.len()) } else { aim };
            let resolution = c.resolution(id, def, scope.clone(), aim);
            let stacking = picks_itself.then(|| c.stacking_question(def, &resolution, &scope));
            Listener {
                listening,
                timing,
                is_proposed,
                stacking: stacking.flatten(),
                gates,
                resolution,
            }
        })
    }
}

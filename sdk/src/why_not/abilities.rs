//! Why a card's own rules refuse: its `requires`, and its abilities' costs, limits and targets.

use onplay_engine::builtins::Function;
use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::state::Held;
use onplay_engine::syntax::PartKey;
use onplay_engine::tree::{Behaviour, Body, Call, Cost, Expr, Manual, Payment, Role};
use onplay_engine::types::Ty;

use super::inquiry::Inquiry;
use super::scope::Scope;
use super::words::Words;

impl<'a> Inquiry<'a> {
    /// The abilities that the seat knows a thing to have.
    pub fn held(&self, thing: Thing) -> Vec<Held> {
        let mut all = Vec::new();
        self.state().each_ability(self.rules, thing, |held| all.push(held));
        all.retain(|held| self.viewer().knows_cause(thing, held.ability));
        all
    }

    /// The scope of a body whose `self` is `holder`, with the `numbers` of the card at an entry.
    fn scope_of<T>(
        &self,
        body: &Body<T>,
        holder: Thing,
        stacks: i64,
        card: Option<usize>,
        outer: &Scope<'a>,
    ) -> Scope<'a> {
        let own = self.thing(holder);
        let owner = self.thing(self.state().record(self.rules, holder).owner());
        let scope = outer.in_body(body, |input| match input.role {
            Role::Source | Role::Triggerer => own.clone(),
            Role::Owner => owner.clone(),
            Role::Stacks => Expr::int(stacks),
            _ => Expr::literal(input.ty, 0),
        });
        let numbers = card.into_iter().flat_map(|entry| {
            let names = self.rules.catalog.cards[entry].def.numbers.keys();
            names.map(|name| name.as_str()).zip(self.rules.tree.cards[entry].numbers.clone())
        });
        let blanks =
            [("self", own.clone()), ("it", own), ("owner", owner)].into_iter().chain(numbers);
        blanks.fold(scope, |scope, (name, value)| scope.with_blank(name, value))
    }

    fn ability_scope<T>(
        &self,
        body: &Body<T>,
        holder: Thing,
        held: &Held,
        outer: &Scope<'a>,
    ) -> Scope<'a> {
        let rules = self.rules;
        let written = &rules.schema.abilities[held.ability];
        let stacks =
            if held.status.is_none() { 0 } else { self.state().get(rules, holder, held.status) };
        let mut scope = self.scope_of(body, holder, stacks, written.card(), outer);
        let target = match &rules.tree.abilities[held.ability].behaviour {
            Behaviour::Listener(body) => body.content.resolution.asking_target,
            Behaviour::Manual(body) => body.content.resolution.asking_target,
            Behaviour::None | Behaviour::Performed(_) | Behaviour::Ongoing(_) => None,
        };
        scope.usual_reasons = target.map(|entry| &rules.catalog.targets[entry].def.reasons);
        scope.with_reasons(written.def(&rules.catalog).map(|def| &def.reasons))
    }

    pub fn of_requirements(&self, card: Thing, outer: &Scope<'a>) -> Option<Words> {
        let rules = self.rules;
        let definition = self.state().record(rules, card).definition;
        let entry = rules.schema.card_entry(definition)?;
        let card_type = rules.schema.definitions[definition].card_type;
        let own = rules.tree.cards[entry].requires.as_deref();
        let body = own.or(rules.tree.types[card_type].requires.as_ref())?;
        let mut scope = self.scope_of(body, card, 0, Some(entry), outer);
        scope.reasons = Some(&rules.catalog.cards[entry].def.reasons);
        scope.usual_reasons = card_type.entry().map(|at| &rules.catalog.card_types[at].def.reasons);
        let never = || Words::generated(self.say_of("{name} cannot be played", card));
        Some(self.of_condition(&body.content, true, &scope).unwrap_or_else(never))
    }

    /// For `aims(CARD, …)`. The words are of a list only if the card takes no target at all.
    pub fn of_aim(&self, aim: &Expr, call: &Call, outer: &Scope<'a>) -> Option<Words> {
        let card = self.thing_of(&outer.close(&call.args[0]))?;
        let wanted = &call.args[1];
        let wanted = wanted.constant().or_else(|| outer.close(wanted).constant())?;
        let mut is_aimed = false;
        for held in self.held(card) {
            let ability = &self.rules.tree.abilities[held.ability];
            let own = match call.function {
                Function::AimsByTrigger => ability.trigger.value(),
                _ => held.ability.value(),
            };
            let Some(aiming) = ability.aiming.as_ref().filter(|_| own == wanted) else { continue };
            let scope = self.ability_scope(&aiming.aims, card, &held, outer);
            let aims = &aiming.aims.content;
            // A rehearsed ability's conditions may hold by the time that the card is played.
            is_aimed |= aiming.rehearsal.is_some();
            if self.holds(&aims.test, &scope) == Some(false) {
                continue;
            }
            is_aimed = true;
            if self.contains(&aims.candidates, aim, &scope) == Some(false) {
                let words =
                    self.of_absence(aim, &aims.candidates, &scope).or_else(|| self.unfit(aim))?;
                return Some(Words { are_of_a_list: false, ..words });
            }
        }
        let words = Words::generated(self.say_of("{name} takes no target", card));
        if is_aimed { self.unfit(aim) } else { Some(Words { are_of_a_list: true, ..words }) }
    }

    /// For `usable(X, TRIGGER)`. The words are of a list only if X has no such ability.
    pub fn of_use(&self, ability: &Expr, call: &Call, outer: &Scope<'a>) -> Option<Words> {
        let holder = self.thing_of(&outer.close(&call.args[0]))?;
        let id = AbilityId::from_value(ability.constant()?);
        let ability = self.rules.tree.abilities.get(id)?;
        let held = self.held(holder).into_iter().find(|held| held.ability == id);
        let held = held.filter(|_| call.args[1].constant() == Some(ability.trigger.value()));
        let (Some(held), Behaviour::Manual(body)) = (held, &ability.behaviour) else {
            let words = Words::generated(self.say_of("{name} has no such ability", holder));
            return Some(Words { are_of_a_list: true, ..words });
        };
        let scope = self.ability_scope(body, holder, &held, outer);
        let Manual { conditions, costs, .. } = &body.content;
        let def = self.rules.schema.abilities[id].def(&self.rules.catalog)?;
        let words = (self.if_it_fails(conditions, true, &scope))
            .or_else(|| self.of_limit(holder, id, &scope).map(Some))
            .or_else(|| {
                costs
                    .iter()
                    .zip(def.cost.keys())
                    .find_map(|(cost, key)| self.of_cost(cost, key, &scope))
            });
        let usual = match words {
            None if costs.len() > 1 => {
                self.say_of("{name} cannot pay all its costs together", holder)
            }
            _ => self.say_of("{name} cannot use that ability now", holder),
        };
        Some(words.flatten().unwrap_or(Words::generated(usual)))
    }

    /// None unless it is used up.
    fn of_limit(&self, holder: Thing, id: AbilityId, scope: &Scope<'a>) -> Option<Words> {
        let ability = &self.rules.tree.abilities[id];
        let record = &self.state().records[holder];
        let is_shared = ability.is_limited_by_seat && !record.owner().is_none();
        let user = if is_shared { record.owner() } else { record.identity.thing() };
        let uses = self.state().uses.iter().find(|uses| uses.is_of(user, id));
        let (this_turn, this_game) = uses.map_or((0, 0), |uses| (uses.this_turn, uses.this_game));
        let limits = [(ability.per_game, this_game, "game"), (ability.per_turn, this_turn, "turn")];
        let (most, period) = limits
            .into_iter()
            .find_map(|(most, used, period)| Some((most.filter(|&most| used >= most)?, period)))?;
        let (language, values) =
            (self.language(), [("name", self.name(holder).into()), ("times", most.into())]);
        let usual = match (period, most) {
            (_, 0) => self.say_of("{name} cannot use that ability", holder),
            ("game", 1) if is_shared => {
                language.phrase("your cards can do that only once a game between them").into()
            }
            ("game", _) if is_shared => language
                .say("your cards can do that only {times} times a game between them", &values),
            (_, 1) if is_shared => {
                language.phrase("your cards can do that only once a turn between them").into()
            }
            _ if is_shared => language
                .say("your cards can do that only {times} times a turn between them", &values),
            ("game", 1) if ability.limit_resets => {
                language.say("{name} can do that only once until it leaves play", &values)
            }
            ("game", _) if ability.limit_resets => {
                language.say("{name} can do that only {times} times until it leaves play", &values)
            }
            ("game", 1) => language.say("{name} can do that only once a game", &values),
            ("game", _) => language.say("{name} can do that only {times} times a game", &values),
            (_, 1) => language.say("{name} can do that only once a turn", &values),
            _ => language.say("{name} can do that only {times} times a turn", &values),
        };
        let worded = self.worded(PartKey::of_word("limit"), true, &Expr::NOTHING, scope);
        Some(worded.unwrap_or(Words::generated(usual)))
    }

    /// None unless it surely cannot be paid. `key` is as the ability's `cost` has it.
    fn of_cost(&self, cost: &Cost, key: &str, outer: &Scope<'a>) -> Option<Option<Words>> {
        let amount = outer.close(&cost.amount.value);
        let scope =
            outer.clone().with_var(cost.amount.var, amount.clone()).with_blank("amount", amount);
        if self.holds(&cost.test, &scope)? {
            return None;
        }
        let worded = self.worded(PartKey::of_word(key), true, &cost.test, &scope);
        Some(worded.or_else(|| match cost.payment {
            Payment::Named { entry, .. } => {
                let reasons = &self.rules.catalog.costs[entry].def.reasons;
                self.of_condition(&cost.test, true, &scope.with_reasons(Some(reasons)))
            }
            Payment::Var { cell, .. } => {
                let name = self.rules.wording().in_language(self.language()).name_of_cell(cell);
                Some(Words::generated(
                    self.language().say("not enough {stat}", &[("stat", name.into())]),
                ))
            }
        }))
    }

    pub fn ability(ability: AbilityId) -> Expr {
        Expr::literal(Ty::Ability, ability.value())
    }
}

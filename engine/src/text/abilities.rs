//! Saying whole abilities, statuses and cards.

use super::english;
use super::fill::Blanks;
use super::leads::Moment;
use super::steps::{Clause, Place, run_on, sentences};
use super::template;
use super::term::{Scope, Sort, Term};
use super::writer::Writer;
use crate::pack::defs::{AbilityDef, AbilityRef, StatusDef};
use crate::pack::{Name, Node, Short, Value};
use crate::spelling;

impl<'a> Writer<'a> {
    pub fn card_scope(&mut self) -> Scope<'a> {
        let mut scope = Scope::default();
        for (name, value) in self.card.into_iter().flat_map(|card| &card.numbers) {
            let term = self.term(value, &scope);
            scope.bind(name, term);
        }
        scope
    }

    pub fn card(&mut self) -> String {
        let Some(card) = self.card else { return String::new() };
        let scope = self.card_scope();
        if let Some(text) = &card.text {
            return self.written(text, &scope);
        }
        let mut lines =
            vec![card.statuses.as_ref().map(|list| self.statuses(list)).unwrap_or_default()];
        let requires = self.all_of(&card.requires, &scope.with("it", Term::name("self")));
        lines.push(match requires {
            Term::Bool(true) => String::new(),
            Term::Bool(false) => "Cannot be played.".into(),
            test => english::sentence(&format!("play only if {}", self.condition(&test, true))),
        });
        for (id, ability) in
            card.abilities.iter().filter_map(|ability| self.resolve(ability)).collect::<Vec<_>>()
        {
            let line = self.ability_line(ability, &scope);
            // Only a pattern or another ability can run it, so it is known by its name.
            let is_called = self.moment(ability.trigger.as_ref()).is_never() && !line.is_empty();
            let name = ability.name.clone().or(id.map(spelling::title)).filter(|_| is_called);
            lines.push(name.map_or(line.clone(), |name| format!("{name}: {line}")));
        }
        for tag in &card.tags {
            let text = self.catalog.tags.get(tag).and_then(|tag| tag.text.as_ref());
            lines.extend(text.map(|text| self.written(text, &scope)));
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    /// A `text` that stands in for a generated one.
    fn written(&mut self, text: &'a str, scope: &Scope<'a>) -> String {
        let mut scope = scope.clone();
        for (name, value) in self.card.into_iter().flat_map(|card| &card.stats) {
            if scope.get(name).is_none() {
                scope.bind(name, self.term(value, &Scope::default()));
            }
        }
        let words = self.fill(&template::parse(text.trim_end()), &mut Blanks::new(&scope));
        if text.starts_with('$') { english::sentence(&words) } else { words }
    }

    fn statuses(&mut self, statuses: &Node) -> String {
        let listed = statuses.items().iter().flat_map(|item| match &item.value {
            Value::Map(entries) => {
                entries.iter().map(|(id, stacks)| (id.clone(), stacks.int().unwrap_or(1))).collect()
            }
            _ => Vec::from_iter(item.name().map(|id| (id, 1))),
        });
        let said = listed.filter(|(_, stacks)| *stacks != 0).map(|(id, stacks)| {
            let status = self.find(&self.catalog.statuses, &id, id.pos);
            match (self.status_name(&id), status.is_some_and(|(_, status)| status.keyword)) {
                (name, true) => name,
                (name, false) => format!("{name} {stacks}"),
            }
        });
        english::sentence(&said.collect::<Vec<_>>().join(". "))
    }

    pub fn status(&mut self, status: &'a StatusDef, stacks: Term<'a>, holder: Term<'a>) -> String {
        let mut scope = Scope::default();
        scope.bind("stacks", stacks);
        scope.bind("self", holder);
        if let Some(text) = &status.text {
            return self.written(text, &scope);
        }
        let abilities: Vec<_> =
            status.abilities.iter().filter_map(|ability| self.resolve(ability)).collect();
        let lines = abilities.into_iter().map(|(_, ability)| self.ability_text(ability, &scope));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// `${status.text}` in the template of the step whose parameters are `step`.
    pub fn status_as_given(&mut self, id: &Name, step: &Scope<'a>) -> String {
        let Some((_, status)) = self.find(&self.catalog.statuses, id, id.pos) else {
            return self.status_name(id);
        };
        let stacks = step.get("value").cloned().unwrap_or(Term::Int(1));
        let text = self.within(status, |writer| writer.status(status, stacks, step.term("target")));
        text.filter(|text| !text.is_empty()).unwrap_or_else(|| self.status_name(id))
    }

    pub fn resolve(&self, ability: &'a AbilityRef) -> Option<(Option<&'a str>, &'a AbilityDef)> {
        match &ability.value {
            Short::Full(def) => Some((def.id.as_ref().map(|id| id.as_str()), def)),
            Short::Name(id) => {
                self.ability_named(id, ability.pos).map(|def| (Some(id.as_str()), def))
            }
        }
    }

    fn ability_named(&self, id: &str, pos: crate::pack::Pos) -> Option<&'a AbilityDef> {
        let inline =
            self.card.into_iter().flat_map(|card| &card.abilities).find_map(
                |ability| match &ability.value {
                    Short::Full(def) if def.id.as_ref().is_some_and(|own| own.value == id) => {
                        Some(&**def)
                    }
                    _ => None,
                },
            );
        inline.or_else(|| Some(self.find(&self.catalog.abilities, id, pos)?.1))
    }

    /// An ability that is given to something else, which is then its `self`.
    pub fn quoted_ability(&mut self, id: &Name) -> String {
        let text = self.ability_named(id, id.pos).map(|ability| {
            let scope = self.card_scope();
            let (card, latest) = (self.card.take(), self.latest.take());
            let own_name = std::mem::replace(&mut self.own_name, "this card".into());
            let text = self.ability_text(ability, &scope);
            (self.card, self.latest, self.own_name) = (card, latest, own_name);
            text
        });
        format!(
            "\"{}\"",
            text.filter(|text| !text.is_empty()).unwrap_or_else(|| spelling::title(id))
        )
    }

    pub fn run(&mut self, ability: &Node, scope: &Scope<'a>) -> Vec<Clause> {
        let id = ability.name().map(|name| match scope.get(&name) {
            Some(Term::Id(Sort::Ability, id)) => id.clone(),
            _ => name,
        });
        match id.and_then(|id| self.ability_named(&id, id.pos)) {
            Some(ability) => self.follower(ability, scope),
            None => {
                let ability = self.term(ability, scope);
                vec![Clause::order(format!("use {}", self.amount(&ability)))]
            }
        }
    }

    pub fn ability_line(&mut self, ability: &'a AbilityDef, scope: &Scope<'a>) -> String {
        self.start_line();
        let text = self.ability_text(ability, scope);
        if self.ran_out {
            format!("{} …", text.trim_end_matches('.')).trim().into()
        } else {
            text
        }
    }

    fn ability_text(&mut self, ability: &'a AbilityDef, scope: &Scope<'a>) -> String {
        if let Some(text) = &ability.text {
            return self.written(text, scope);
        }
        let moment = self.moment(ability.trigger.as_ref());
        let clauses = self.within(ability, |writer| {
            writer.nested(|writer| writer.triggered(ability, moment, scope))
        });
        english::sentence(&sentences(clauses.into_iter().flatten().map(|clause| clause.words)))
    }

    /// An ability that a chain or `run` runs, whatever its own trigger.
    pub fn follower(&mut self, ability: &'a AbilityDef, scope: &Scope<'a>) -> Vec<Clause> {
        if let Some(text) = &ability.text {
            let words = english::uncapitalized(self.written(text, scope).trim_end_matches('.'));
            let stands_alone = words.contains(". ");
            return Vec::from_iter(
                (!words.is_empty()).then(|| Clause { stands_alone, ..Clause::order(words) }),
            );
        }
        let clauses = self.within(ability, |writer| {
            writer.nested(|writer| writer.triggered(ability, Moment::default(), scope))
        });
        clauses.unwrap_or_else(|| vec![Clause::order("repeat this".into())])
    }

    fn triggered(
        &mut self,
        ability: &'a AbilityDef,
        moment: Moment<'a>,
        scope: &Scope<'a>,
    ) -> Vec<Clause> {
        let mut place = Place {
            scope: scope.clone(),
            is_ongoing: moment.is_builtin("ongoing"),
            ..Place::default()
        };
        let mut lead = self.lead(moment, &ability.trigger_conditions, &mut place.scope, None);
        if lead.unsaid.iter().any(|test| matches!(test, Term::Bool(false))) {
            return Vec::new();
        }
        if moment.is_manual() {
            lead.words =
                format!("{}{}:", lead.words.trim_end_matches(':'), self.costs(ability, scope));
        }
        let zones: Vec<String> =
            ability.active_in.iter().flatten().map(|zone| zone.value.clone()).collect();
        if !zones.is_empty()
            && zones.iter().all(|zone| self.catalog.zones.get(zone).is_some_and(|def| !def.in_play))
        {
            let zone = |zone: String| Term::Field(Term::name("owner").into(), zone);
            let all = zones
                .into_iter()
                .map(zone)
                .reduce(|a, b| Term::binary(crate::expr::Operator::Add, a, b));
            lead.unsaid.insert(
                0,
                Term::binary(
                    crate::expr::Operator::In,
                    scope.term("self"),
                    all.unwrap_or_default(),
                ),
            );
        }
        let lead = self.with_conditions(lead, if place.is_ongoing { "while" } else { "if" });
        let mut clauses = self.body(ability, &mut place);
        if let Some(chance) = &ability.chance {
            clauses = self.by_chance(clauses, chance, &place.scope);
        }
        let mut clauses = Clause::under(&lead, clauses);
        let limit = ability.limit.as_ref().filter(|_| !clauses.is_empty());
        let limits = limit
            .into_iter()
            .flat_map(|limit| [(limit.per_turn, "turn"), (limit.per_game, "game")]);
        let limits: Vec<String> = limits
            .filter_map(|(most, span)| Some(format!("{} per {span}", english::how_often(most?))))
            .collect();
        clauses.extend((!limits.is_empty()).then(|| Clause::alone(english::list(&limits, "and"))));
        clauses
    }

    /// ` (2 mana, exhaust)`.
    fn costs(&mut self, ability: &'a AbilityDef, scope: &Scope<'a>) -> String {
        let mut costs = Vec::new();
        for (name, amount) in &ability.cost {
            let amount = self.term(amount, scope);
            let def = self.catalog.costs.get(name);
            let blanks = scope.with("amount", amount.clone());
            let form =
                def.and_then(|def| self.form(def.text.as_ref()?, &[], |test| blanks.passes(test)));
            let field = name.rsplit('.').next().unwrap_or(name);
            costs.push(match (form, &amount) {
                (_, Term::Bool(false) | Term::Int(0)) => continue,
                (Some(form), _) => {
                    self.aside(|writer| writer.fill_clause(&form.parts, &mut Blanks::new(&blanks)))
                }
                (_, Term::Bool(true)) => english::words(field),
                _ => format!("{} {}", self.amount(&amount), self.attribute_name(field)),
            });
        }
        costs.retain(|cost| !cost.is_empty());
        if costs.is_empty() { String::new() } else { format!(" ({})", costs.join(", ")) }
    }

    fn body(&mut self, ability: &'a AbilityDef, place: &mut Place<'a>) -> Vec<Clause> {
        let aim = self.aim(ability, &place.scope);
        for name in ["targets", "target", "it"] {
            place.scope.bind(name, aim.targets.clone());
        }
        place.recipient = aim.targets;
        let mut clauses = self.steps(&ability.effects, place);
        let condition = aim.condition.map(|condition| format!("if {condition}"));
        clauses = Clause::under(&condition.unwrap_or_default(), clauses);
        let chain: Vec<_> =
            ability.chain_abilities.iter().filter_map(|link| self.resolve(link)).collect();
        let Some(choose) = aim.chain_choice else {
            clauses.extend(
                chain
                    .into_iter()
                    .flat_map(|(_, link)| self.follower(link, &place.scope))
                    .collect::<Vec<_>>(),
            );
            return clauses;
        };
        let latest = self.latest.clone();
        let mut options = Vec::new();
        for (_, link) in chain {
            self.latest = latest.clone();
            options.push(run_on(self.follower(link, &place.scope)).words);
        }
        options.retain(|option| !option.is_empty());
        clauses.push(Clause::alone(format!("choose {choose}: {}", options.join("; or "))));
        clauses
    }
}

//! Saying whole abilities.

use onplay_language::ids::{AbilityId, ZoneId};
use onplay_language::pack::At;
use onplay_language::spelling;
use onplay_language::tree::{Behaviour, Cost, Expr, Gates, Link, Manual, Payment, Resolution, Run};

use crate::bindings::{Bindings, Possessor};
use crate::clause::{Clause, run_on, sentences};
use crate::english;
use crate::leads::{Lead, Occasion};
use crate::rough::Flaw;
use crate::term::{Core, Id, Property, Term};
use crate::writer::{Topic, Writer};

impl<'a> Writer<'a> {
    /// An ability of the card that is being written, if there is one, as a line of its own.
    pub fn ability_line(&mut self, ability: AbilityId) -> String {
        self.start_line();
        let text = self.ability_text(ability, &Possessor::card(self.card));
        if !self.ran_out {
            return text;
        }
        let trail = self.rough(Flaw::TooLong, "…".into());
        format!("{} {trail}", text.trim_end_matches('.')).trim().into()
    }

    /// An ability that is given to something else, which is then its `self`.
    pub fn quoted_ability(&mut self, ability: AbilityId) -> String {
        let card = self.card.take();
        let latest = self.latest.take();
        let own_name = std::mem::replace(&mut self.own_name, "this card".into());
        let possessor = Possessor::card(self.schema.abilities[ability].card().or(card));
        let giver = std::mem::replace(&mut self.giver, card.filter(|_| self.is_giving));
        let is_offering = std::mem::take(&mut self.is_offering);
        let is_sealed = std::mem::take(&mut self.is_sealed);
        let mut text = self.ability_text(ability, &possessor);
        self.giver = giver;
        self.is_offering = is_offering;
        self.is_sealed = is_sealed;
        self.card = card;
        self.latest = latest;
        self.own_name = own_name;
        if text.is_empty() {
            text = spelling::title(self.id_spelling(Id::Ability(ability)));
        }
        format!("\"{text}\"")
    }

    fn own_text(&self, ability: AbilityId) -> Option<&'a str> {
        self.schema.abilities.get(ability)?.def(self.catalog)?.text.as_deref()
    }

    pub fn ability_text(&mut self, ability: AbilityId, possessor: &Possessor<'a>) -> String {
        if let Some(text) = self.own_text(ability) {
            return self.written(text, possessor);
        }
        let say = |writer: &mut Self| writer.nested(|writer| writer.behaviour(ability, possessor));
        let clauses = self.within(Topic::Ability(ability), say).into_iter().flatten();
        english::sentence(&sentences(clauses.map(|clause| clause.words)))
    }

    fn behaviour(&mut self, id: AbilityId, possessor: &Possessor<'a>) -> Vec<Clause> {
        let Some(ability) = self.tree.abilities.get(id) else { return Vec::new() };
        match &ability.behaviour {
            // A chain may give it an event and a triggerer, which it has not got by itself.
            Behaviour::None | Behaviour::Performed(_) if let Some(run) = ability.typical_run => {
                let run = &self.tree.runs[run];
                let event = run.event.map(|event| &self.schema.events[event]);
                let mut bindings = possessor.bindings(&run.body, event);
                bindings.is_ongoing = run.is_ongoing;
                self.run(id, &run.body.content, Lead::default(), &mut bindings)
            }
            Behaviour::None => Vec::new(),
            Behaviour::Performed(body) => {
                self.run(id, &body.content, Lead::default(), &mut possessor.bindings(body, None))
            }
            Behaviour::Ongoing(body) => {
                let mut bindings = possessor.bindings(body, None);
                bindings.is_ongoing = true;
                let text = self.catalog.triggers.get("Ongoing").and_then(|def| def.text.as_ref());
                let words = self.eventless_lead(text, &bindings).unwrap_or_default();
                let unsaid = Vec::from_iter(self.zone_test(id, &bindings));
                self.run(id, &body.content, Lead { words, unsaid }, &mut bindings)
            }
            Behaviour::Listener(body) => {
                let listener = &body.content;
                let mut bindings = possessor.bindings(body, None);
                let mut lead = self.lead(&listener.listening, Occasion::EveryTime, &mut bindings);
                lead.unsaid.splice(..0, self.zone_test(id, &bindings));
                self.led(id, lead, &listener.gates, &listener.resolution, &mut bindings)
            }
            Behaviour::Manual(body) => {
                self.manual(id, &body.content, &mut possessor.bindings(body, None))
            }
        }
    }

    /// An ability that a chain or `run` runs, whatever its own trigger.
    pub fn link(&mut self, link: &'a Link, outer: &mut Bindings<'a>) -> Vec<Clause> {
        let Some(text) = self.own_text(link.ability) else {
            let say = |writer: &mut Self| writer.nested(|writer| writer.linked_run(link, outer));
            let clauses = self.within(Topic::Ability(link.ability), say);
            return clauses.unwrap_or_else(|| vec![Clause::order("repeat this".into())]);
        };
        let words = self.nested(|writer| writer.written(text, &outer.possessor));
        let words = english::uncapitalized(words.trim_end_matches('.'));
        let stands_alone = words.contains(". ");
        Vec::from_iter((!words.is_empty()).then(|| Clause { stands_alone, ..Clause::order(words) }))
    }

    fn linked_run(&mut self, link: &'a Link, outer: &mut Bindings<'a>) -> Vec<Clause> {
        let run = &self.tree.runs[link.run];
        let mut bindings = Bindings::new(outer.possessor.clone(), run.is_ongoing);
        for input in &run.body.inputs {
            if let Some((_, given)) = link.inputs.iter().find(|(role, _)| *role == input.role) {
                bindings.bind(input.var, self.term(given, outer));
            }
        }
        self.run(link.ability, &run.body.content, Lead::default(), &mut bindings)
    }

    pub fn conditions(&mut self, tests: &'a [At<Expr>], bindings: &mut Bindings<'a>) -> Term<'a> {
        Term::all(self.terms(tests.iter().map(|test| &test.value), bindings))
    }

    fn run(
        &mut self,
        ability: AbilityId,
        run: &'a Run,
        mut lead: Lead<'a>,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        lead.unsaid.push(self.conditions(&run.conditions, bindings));
        self.led(ability, lead, &run.gates, &run.resolution, bindings)
    }

    fn manual(
        &mut self,
        id: AbilityId,
        manual: &'a Manual,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let name = self.manual_lead(self.tree.abilities[id].trigger, bindings);
        let mut unsaid = Vec::from_iter(self.zone_test(id, bindings));
        unsaid.push(self.term(&manual.conditions, bindings));
        let costs = manual.costs.iter().map(|cost| self.cost(cost, bindings));
        let costs: Vec<String> = costs.filter(|cost| !cost.is_empty()).collect();
        let costs =
            if costs.is_empty() { String::new() } else { format!(" ({})", costs.join(", ")) };
        let words = format!("{}{costs}:", name.trim_end_matches(':'));
        self.led(id, Lead { words, unsaid }, &manual.gates, &manual.resolution, bindings)
    }

    /// `2 mana`, or `exhaust`.
    fn cost(&mut self, cost: &'a Cost, bindings: &mut Bindings<'a>) -> String {
        let amount = self.term(&cost.amount.value, bindings);
        if matches!(amount, Term::Bool(false) | Term::Int(0)) {
            return String::new();
        }
        let name = match cost.payment {
            Payment::Var { cell, .. } => self.cell_unit(cell),
            Payment::Named { entry, .. } => {
                let named = &self.catalog.costs[entry];
                let blanks = bindings.blanks().with("amount", amount.clone());
                let text = named.def.text.as_ref();
                if let Some(form) = text.and_then(|text| self.form_for(text, &[], &blanks)) {
                    return self.aside(|writer| writer.fill_clause(&form.parts, &blanks));
                }
                self.cost_unit(&named.name)
            }
        };
        match amount {
            Term::Bool(true) => name.many,
            Term::Int(1) => format!("{} {}", self.amount(&amount), name.one),
            amount => format!("{} {}", self.amount(&amount), name.many),
        }
    }

    /// That `self` is where the ability listens, if the ability says where, and it is out of play.
    fn zone_test(&self, ability: AbilityId, bindings: &Bindings<'a>) -> Option<Term<'a>> {
        let written = self.schema.abilities[ability].def(self.catalog)?.active_in.as_ref()?;
        let listens_in = self.tree.abilities[ability].zones;
        let all = &self.schema.zones;
        let mut zones: Vec<ZoneId> = all.ids().skip(1).filter(|id| listens_in.has(*id)).collect();
        if zones.is_empty() || zones.iter().any(|id| all[*id].is_in_play) {
            return None;
        }
        zones.sort_by_key(|id| written.iter().position(|name| name.value == all[*id].id));
        let piles =
            zones.into_iter().map(|id| self.property(Core::Owner.into(), Property::Pile(id)));
        Some(Term::In(bindings.possessor.source.clone().into(), Term::Join(piles.collect()).into()))
    }

    /// All that follows an ability's trigger.
    fn led(
        &mut self,
        ability: AbilityId,
        lead: Lead<'a>,
        gates: &'a Gates,
        resolution: &'a Resolution,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        if lead.unsaid.iter().any(|test| matches!(test, Term::Bool(false))) {
            return Vec::new();
        }
        let lead = self.with_conditions(lead, if bindings.is_ongoing { "while" } else { "if" });
        let mut clauses = self.resolution(ability, resolution, bindings);
        if let Some(chance) = &gates.chance {
            clauses = self.by_chance(clauses, &chance.value, bindings);
        }
        let mut clauses = Clause::under(&lead, clauses);
        let limit = self.limit(ability).filter(|_| !clauses.is_empty());
        clauses.extend(limit.map(Clause::alone));
        clauses
    }

    /// `once per turn`.
    fn limit(&self, ability: AbilityId) -> Option<String> {
        let ability = &self.tree.abilities[ability];
        let limits: Vec<String> = [(ability.per_turn, "turn"), (ability.per_game, "game")]
            .into_iter()
            .filter_map(|(most, span)| Some(format!("{} per {span}", english::how_often(most?))))
            .collect();
        let limits = english::list(&limits, "and");
        let leaves = format!("{} leaves play", self.own_name);
        Some(match (ability.per_turn, ability.per_game) {
            (None, None) => return None,
            _ if ability.is_limited_by_seat => {
                format!("{limits}, shared by all your cards with this ability")
            }
            _ if !ability.limit_resets => limits,
            (None, Some(most)) => format!("only {} until {leaves}", english::how_often(most)),
            _ => format!("{limits}, counted afresh when {leaves}"),
        })
    }

    fn resolution(
        &mut self,
        ability: AbilityId,
        resolution: &'a Resolution,
        bindings: &mut Bindings<'a>,
    ) -> Vec<Clause> {
        let targets = self.targets(ability, resolution, bindings);
        bindings.bind(resolution.targets, targets.term.clone());
        let mut clauses = self.announced_choices();
        clauses.extend(self.steps(&resolution.steps, bindings));
        if !targets.condition.is_empty() {
            clauses = Clause::under(&format!("if {}", targets.condition), clauses);
        }
        let Some(choice) = &resolution.choice else {
            clauses.extend(resolution.chain.iter().flat_map(|link| self.link(link, bindings)));
            return self.with_unused_choice(&targets.term, clauses);
        };
        let (min, max) = self.how_many(&choice.ask, bindings);
        let most = if matches!(max, Term::Int(1)) { "one".into() } else { self.amount(&max) };
        let how_many = english::spaced([if min.is_same(&max) { "" } else { "up to" }, &most]);
        let latest = self.latest.clone();
        let mut options = Vec::new();
        for link in &resolution.chain {
            self.latest = latest.clone();
            options.push(run_on(self.link(link, bindings)).words);
        }
        options.retain(|option| !option.is_empty());
        clauses
            .push(Clause::alone(format!("choose {how_many}: {}", english::alternatives(&options))));
        clauses
    }
}

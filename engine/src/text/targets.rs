//! What an ability goes to: its target, narrowed by its conditions, filters and question.

use std::rc::Rc;

use super::english;
use super::term::{Defined, Pick, Scope, Section, Term};
use super::writer::Writer;
use crate::pack::defs::{AbilityDef, Asks, TargetDef};
use crate::pack::{Node, Step};
use crate::problem::Problems;

#[derive(Default)]
pub struct Aim<'a> {
    pub targets: Term<'a>,
    /// Target conditions that read better as an `if`, since there is only one candidate.
    pub condition: Option<String>,
    /// How many of the chain the owner picks, for a target that asks that.
    pub chain_choice: Option<String>,
}

/// Whether its conditions leave only slots, which a target that asks then offers.
fn picks_a_slot(ability: &AbilityDef) -> bool {
    let mut tests = ability.target_conditions.iter().filter_map(|node| node.scalar());
    ability.among.is_none()
        && tests.any(|test| matches!(&*test, "is_slot" | "is_empty" | "it is slot"))
}

impl<'a> Writer<'a> {
    pub fn aim(&mut self, ability: &'a AbilityDef, scope: &Scope<'a>) -> Aim<'a> {
        let name =
            ability.target.as_ref().and_then(Node::name).filter(|name| scope.get(name).is_none());
        let def = name.and_then(|name| {
            self.find(&self.catalog.targets, &name, name.pos)
                .filter(|(id, _)| id.starts_with(char::is_uppercase) || **id == name.value)
        });
        // It may be written in another spelling.
        let target = ability.target.as_ref().map(|node| match def {
            Some((id, _)) => Node::new(crate::pack::Value::Text(id.to_owned()), node.pos),
            None => node.clone(),
        });
        let def = def.map(|(_, def)| def);
        let asks = def.and_then(|def| def.asks);
        let (min, max) = self.how_many(ability.choose.as_ref(), scope);
        if asks == Some(Asks::ForChain) {
            let most = if matches!(max, Term::Int(1)) { "one".into() } else { self.amount(&max) };
            let choice = english::spaced([if min.is_same(&max) { "" } else { "up to" }, &most]);
            return Aim {
                targets: scope.term("self"),
                chain_choice: Some(choice),
                ..Aim::default()
            };
        }
        let mut list = match (def, &target) {
            (Some(TargetDef { builtin: Some(_), .. }), _) => scope.term("targets"),
            (Some(_), Some(target)) if asks.is_some() && picks_a_slot(ability) => {
                self.term(&Node::new(crate::pack::Value::Text("slots".into()), target.pos), scope)
            }
            (Some(_), Some(target)) if asks.is_some() => {
                self.term(ability.among.as_ref().unwrap_or(target), scope)
            }
            (Some(TargetDef { value: Some(value), text: None, .. }), _) => self.term(value, scope),
            (_, Some(target)) => self.term(target, scope),
            (_, None) => scope.term("self"),
        };
        let is_whole = ability.among.is_none()
            && ability.target_conditions.is_empty()
            && ability.target_filters.is_empty();
        let mut condition = None;
        if !ability.target_conditions.is_empty() && asks.is_none() && !self.peek(&list).is_many() {
            list = self.referable(list);
            let test = self.all_of(&ability.target_conditions, &scope.with("it", list.clone()));
            condition = Some(self.condition(&test, true)).filter(|words| !words.is_empty());
        } else if !ability.target_conditions.is_empty() {
            let each = self.element();
            let test = self.all_of(&ability.target_conditions, &scope.with("it", Term::Ref(each)));
            list = Term::Where(list.into(), each, test.into());
        }
        list = self.filtered(list, &ability.target_filters, scope);
        let text = def.and_then(|def| def.text.as_ref());
        let own_words = self.plain_form(text, &[]).filter(|_| is_whole && ability.choose.is_none());
        if asks.is_some() {
            list = list.picked(Pick::Chosen { min, max });
            if let Some(words) = own_words.filter(|words| !words.is_empty()) {
                let (meaning, scope) = (Some(list), Scope::default());
                list = Term::Defined(Rc::new(Defined {
                    section: Section::Target,
                    id: words,
                    text,
                    scope,
                    meaning,
                }));
            }
        }
        let (targets, again) = (self.referable(list), self.plain_form(text, &["again"]));
        if let (Term::Ref(id), true) = (&targets, def.is_some_and(|def| def.builtin.is_none())) {
            let referent = &mut self.referents[*id];
            if !referent.is_told {
                (referent.is_chosen, referent.is_implied) = (asks.is_some(), own_words == Some(""));
                referent.again = again.filter(|_| is_whole).map(String::from);
            }
        }
        Aim { targets, condition, chain_choice: None }
    }

    fn how_many(&mut self, choose: Option<&Node>, scope: &Scope<'a>) -> (Term<'a>, Term<'a>) {
        let Some(choose) = choose else { return (Term::Int(1), Term::Int(1)) };
        let mut bound = |key: &str| {
            let node = if choose.entries().is_empty() { Some(choose) } else { choose.get(key) };
            node.map_or(Term::Int(1), |node| self.term(node, scope))
        };
        (bound("min"), bound("max"))
    }

    fn filtered(&mut self, mut list: Term<'a>, filters: &'a [Node], scope: &Scope<'a>) -> Term<'a> {
        for node in filters {
            let Some(step) = Step::parse(node, |_| true, &mut Problems::default()) else {
                continue;
            };
            list = self.nested(|writer| writer.filter(list, &step, scope)).unwrap_or_default();
        }
        list
    }

    fn filter(&mut self, list: Term<'a>, step: &Step<'a>, scope: &Scope<'a>) -> Option<Term<'a>> {
        let (id, def) = self.find(&self.catalog.filters, &step.name, step.name.pos)?;
        let each = self.element();
        let mut inner = scope.for_definition(Term::Ref(each)).with("targets", list.clone());
        self.bind_arguments(
            &def.params,
            step.argument,
            &scope.with("it", Term::Ref(each)),
            &mut inner,
        );
        let first = def.params.keys().next().map(|name| inner.term(name)).unwrap_or_default();
        let meaning = match (def.builtin.as_ref().map(|name| name.as_str()), &def.value) {
            (Some("random"), _) => Some(list.clone().picked(Pick::Random(first))),
            (Some("first"), _) => Some(list.clone().picked(Pick::First(first))),
            (Some("last"), _) => Some(list.clone().picked(Pick::Last(first))),
            (Some("highest"), _) => {
                Some(list.clone().picked(Pick::Extreme("highest", each, first)))
            }
            (Some("lowest"), _) => Some(list.clone().picked(Pick::Extreme("lowest", each, first))),
            (Some(_), _) => Some(list.clone().picked(Pick::Duplicates)),
            (_, Some(value)) => Some(self.term(value, &inner)),
            _ if def.filters.is_empty() => None,
            _ => self.within(def, |writer| writer.filtered(list.clone(), &def.filters, &inner)),
        };
        Some(match (meaning, &def.text) {
            (Some(meaning), None) => meaning,
            (None, None) => list.picked(Pick::Named(id)),
            (meaning, text) => {
                let (text, meaning) = (text.as_ref(), meaning.or(Some(list)));
                Term::Defined(Rc::new(Defined {
                    section: Section::Filter,
                    id,
                    text,
                    scope: inner,
                    meaning,
                }))
            }
        })
    }
}

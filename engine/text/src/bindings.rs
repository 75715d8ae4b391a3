//! The terms that take the place of the tree's variables.

use std::collections::BTreeMap;

use onplay_language::schema::Event;
use onplay_language::tree::{Body, Input, Role, Var};
use onplay_language::types::Ty;

use crate::blanks::Blanks;
use crate::term::{Core, Term};

/// The terms for one body, at one place where it is spelt out.
#[derive(Debug, Clone)]
pub struct Bindings<'a> {
    terms: BTreeMap<Var, Term<'a>>,
    /// A template may name it where the body does not.
    pub possessor: Possessor<'a>,
    pub is_ongoing: bool,
}

impl<'a> Bindings<'a> {
    pub fn new(possessor: Possessor<'a>, is_ongoing: bool) -> Self {
        Self { terms: BTreeMap::new(), possessor, is_ongoing }
    }

    pub fn bind(&mut self, var: Var, term: Term<'a>) {
        self.terms.insert(var, term);
    }

    pub fn get(&self, var: Var) -> Option<&Term<'a>> {
        self.terms.get(&var)
    }

    pub fn terms_mut(&mut self) -> impl Iterator<Item = &mut Term<'a>> {
        self.terms.values_mut()
    }

    /// What any template here may name.
    pub fn blanks(&self) -> Blanks<'a> {
        Blanks::default().with("self", self.possessor.source.clone())
    }
}

/// What has an ability.
#[derive(Debug, Clone)]
pub struct Possessor<'a> {
    /// `self`.
    pub source: Term<'a>,
    pub stacks: Term<'a>,
    /// The entry of the card whose `numbers` a written `text` may name.
    pub card: Option<usize>,
}

impl<'a> Possessor<'a> {
    pub fn card(card: Option<usize>) -> Self {
        Self { source: Core::Source.into(), stacks: Term::unknown_stacks(), card }
    }

    /// The bindings for a body that nothing else in the text leads to.
    pub fn bindings<T>(&self, body: &Body<T>, event: Option<&Event>) -> Bindings<'a> {
        // A seat is its own owner, and the tree has one variable for both.
        let is_seat = |input: &Input| input.role == Role::Source && input.ty == Ty::SEAT;
        let source =
            if body.inputs.iter().any(is_seat) { Core::Owner.into() } else { self.source.clone() };
        let mut bindings = Bindings::new(Self { source: source.clone(), ..self.clone() }, false);
        for input in &body.inputs {
            let term = match input.role {
                Role::Source | Role::It | Role::Recipients => source.clone(),
                Role::Owner => Core::Owner.into(),
                Role::Stacks => self.stacks.clone(),
                Role::Triggerer => Term::unknown_triggerer(),
                Role::Targets | Role::ParentTargets => Term::unknown_targets(),
                Role::EventField(field) => {
                    let name = event.map_or("value", |event| &event.fields[field].0);
                    Term::unknown_field(name, input.ty)
                }
                Role::Target | Role::Cancelled | Role::Parameter(_) => Term::unknown_thing(),
            };
            bindings.bind(input.var, term);
        }
        bindings
    }
}

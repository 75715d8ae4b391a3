//! Working expressions out on guesses at the secrets. Nothing here reads the true game, so no
//! answer can tell of it.

use std::cell::{Cell, RefCell};

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::{Guesses, Viewer};
use onplay_engine::query;
use onplay_engine::run::{Game, Rules};
use onplay_engine::script::Value;
use onplay_engine::state::State;
use onplay_engine::text::translation::Language;
use onplay_engine::tree::{Comparison, Expr, ExprKind, Var};
use onplay_engine::types::Ty;

use super::scope::{Scope, expr};
use crate::pack_words::thing_of;
use crate::view::Sight;

/// How many expressions one refusal may have worked out. The standard rule sets need about 20.
const MOST_QUERIES: usize = 400;

pub(super) struct Inquiry<'a> {
    pub rules: &'a Rules,
    pub seat: Thing,
    sight: &'a Sight<'a>,
    guesses: &'a Guesses,
    /// A copy of each guess, to run code on.
    games: RefCell<Vec<Game>>,
    queries: Cell<usize>,
    /// The things that have been spoken of. Each is the variable of its index, outside any scope.
    things: RefCell<Vec<Thing>>,
}

impl<'a> Inquiry<'a> {
    pub fn new(sight: &'a Sight<'a>, guesses: &'a Guesses) -> Self {
        let games = [guesses.first().clone()].into_iter().chain(guesses.others()).collect();
        Self {
            rules: sight.rules,
            seat: sight.seat,
            sight,
            guesses,
            games: RefCell::new(games),
            queries: Cell::new(0),
            things: RefCell::default(),
        }
    }

    /// That of the first guess. It is right about all that the seat sees.
    pub fn state(&self) -> &'a State {
        self.guesses.first().state()
    }

    pub fn viewer(&self) -> Viewer<'a> {
        Viewer::of(self.guesses.first(), self.seat)
    }

    /// What comes out the same in every guess.
    pub fn agreed(&self, mut find: impl FnMut(&mut Game) -> Option<Value>) -> Option<Value> {
        let mut games = self.games.borrow_mut();
        let (first, others) = games.split_first_mut()?;
        let found = find(first)?;
        others.iter_mut().all(|game| find(game).as_ref() == Some(&found)).then_some(found)
    }

    pub fn language(&self) -> Language<'a> {
        self.sight.language()
    }

    /// A fixed sentence about one thing, which is its `{name}`.
    pub fn say_of(&self, english: &str, thing: Thing) -> String {
        self.language().say(english, &[("name", self.name(thing).into())])
    }

    pub fn name(&self, thing: Thing) -> String {
        if thing.as_definition().is_some() {
            return self.sight.name(thing);
        }
        let original = self.guesses.counterparts().iter().position(|&known| known == thing);
        original.map_or(self.language().phrase("a hidden card").to_owned(), |at| {
            self.sight.name(Thing::from_index(at))
        })
    }

    /// An expression for one thing, which text can also name.
    pub fn thing(&self, thing: Thing) -> Expr {
        if thing.is_none() || thing.as_definition().is_some() {
            return Expr::literal(Ty::DEFINITION.or_none(), thing.value());
        }
        let mut things = self.things.borrow_mut();
        let known = things.iter().position(|&known| known == thing).unwrap_or(things.len());
        if known == things.len() {
            things.push(thing);
        }
        expr(ExprKind::Var(Var::from_index(known)), Ty::ENTITY)
    }

    pub fn things(&self) -> Vec<Thing> {
        self.things.borrow().clone()
    }

    /// The value of an expression that [`Scope::close`] has made, unless it turns on a secret.
    pub fn value(&self, closed: &Expr) -> Option<Value> {
        if closed.is_error() || self.queries.replace(self.queries.get() + 1) >= MOST_QUERIES {
            return None;
        }
        let things =
            self.things().into_iter().map(|thing| Expr::literal(Ty::ENTITY, thing.value()));
        let query = query::of_tree(self.rules, Scope::of_values(things).close(closed))?;
        self.agreed(|game| game.probe().query(&query, self.seat).ok())
    }

    pub fn holds(&self, test: &Expr, scope: &Scope) -> Option<bool> {
        if let Value::Bool(holds) = self.value(&scope.close(test))? { Some(holds) } else { None }
    }

    /// `item` is closed.
    pub fn contains(&self, list: &Expr, item: &Expr, scope: &Scope) -> Option<bool> {
        Some(self.value(&membership(item, list, scope))? == Value::Bool(true))
    }

    pub fn thing_of(&self, closed: &Expr) -> Option<Thing> {
        thing_of(&self.value(closed)?)
    }
}

/// The closed test of whether a list, or one thing that stands for a list, has an item.
pub(super) fn membership(item: &Expr, list: &Expr, scope: &Scope) -> Expr {
    let pair = [item.clone(), scope.close(list)].into();
    let kind = match list.ty {
        Ty::List(_) => ExprKind::In(pair),
        _ => ExprKind::Compare(Comparison::Equal, pair),
    };
    expr(kind, if list.is_error() { Ty::Error } else { Ty::Bool })
}

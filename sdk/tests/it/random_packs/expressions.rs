//! Random expressions of each type.

use super::builtins::{EXPRESSIONS, Expression, Type};
use super::parts::Part;
use super::world::{Event, Sort};
use super::writer::Writer;

/// The names that may be used at some place in a pack.
#[derive(Clone, Default)]
pub struct Scope {
    pub it: Option<Sort>,
    pub things: Vec<(String, Sort)>,
    pub lists: Vec<String>,
    pub numbers: Vec<String>,
    pub conditions: Vec<String>,
    pub event: Option<&'static Event>,
    /// In a `before` ability.
    pub is_proposed: bool,
    pub may_roll: bool,
    pub is_ongoing: bool,
    /// How many expressions or steps it lies in. Past a few, only the simplest are picked.
    pub depth: usize,
}

impl Scope {
    pub fn acting() -> Self {
        Self { may_roll: true, ..Self::default() }
    }

    pub fn inner(&self) -> Self {
        Self { depth: self.depth + 1, ..self.clone() }
    }

    fn is_deep(&self) -> bool {
        self.depth >= 3
    }

    pub fn may_nest_steps(&self) -> bool {
        self.depth < 2
    }

    pub fn looking(&self) -> Self {
        Self { may_roll: false, ..self.clone() }
    }

    pub fn with_it(&self, sort: Sort) -> Self {
        Self { it: Some(sort), ..self.clone() }
    }

    /// For what is worked out with each item of a list.
    pub fn of_items(&self) -> Self {
        self.inner().looking().with_it(Sort::Any)
    }
}

impl Writer<'_> {
    /// One of so many forms, or of the first `leaves` where the scope is deep already.
    fn form(&mut self, scope: &Scope, leaves: usize, all: usize) -> usize {
        self.below(if scope.is_deep() { leaves } else { all })
    }

    /// An expression with one of the engine's functions, fields or lists.
    fn builtin(&mut self, gives: Type, scope: &Scope) -> String {
        let fits = |form: &&Expression| {
            form.gives == gives
                && (form.is_simple || !scope.is_deep())
                && (scope.may_roll || !form.rolls)
                && self.can_fill(form.template, form.part)
        };
        let forms = EXPRESSIONS.iter().filter(fits).map(|form| (form.weight, form.template));
        let template = self.choices.weighted(&Vec::from_iter(forms));
        self.fill(template, scope)
    }

    pub fn zone(&mut self) -> &'static str {
        self.choices.pick(&self.zones)
    }

    pub fn stat(&mut self) -> &'static str {
        self.choices.pick(self.world.stats)
    }

    pub fn status(&mut self) -> &'static str {
        let own = ["s0", "s1", "s2"];
        self.choices.pick(&[&own, &own, self.world.statuses].concat())
    }

    pub fn card_id(&mut self) -> String {
        format!("c{}", self.below(self.recipe.cards.len()))
    }

    pub fn event(&mut self) -> &'static Event {
        &self.world.events[self.below(self.world.events.len())]
    }

    pub fn seat(&mut self, scope: &Scope) -> String {
        match self.form(scope, 5, 6) {
            0 | 2 => "owner".into(),
            1 => "opponent".into(),
            3 if self.uses(Part::Responses, 2) => "acting".into(),
            3 => "active".into(),
            _ => self.builtin(Type::Seat, scope),
        }
    }

    /// A card, a seat, a slot or none.
    pub fn thing(&mut self, scope: &Scope) -> (String, Sort) {
        let inner = &scope.inner();
        let text = match self.form(scope, 8, 15) {
            0..=2 if let Some(sort) = scope.it => return ("it".into(), sort),
            3..=5 if !scope.things.is_empty() => return self.choices.pick(&scope.things),
            7 => return (self.seat(inner), Sort::Seat),
            8 | 9 => format!("{}.pal", self.thing(inner).0),
            10 => format!("{}[{}]", self.list(inner).0, self.choices.pick(&[1, -1, 2])),
            12..=14 => self.builtin(Type::Thing, scope),
            11 => {
                let (test, then) = (self.condition(inner), self.thing(inner).0);
                format!("(if {test} then {then} else {})", self.thing(inner).0)
            }
            _ => "self".into(),
        };
        (text, Sort::Any)
    }

    pub fn cards(&mut self, scope: &Scope) -> String {
        let inner = &scope.inner();
        match self.form(scope, 4, 10) {
            0 => "board".into(),
            1 | 2 => format!("{}.{}", self.seat(inner), self.zone()),
            3 => self.zone().into(),
            4 | 5 => format!("({} where {})", self.cards(inner), self.condition(&scope.of_items())),
            6 if self.one_in(2) => "Strong".into(),
            6..=8 => self.builtin(Type::Cards, scope),
            _ => format!("({} + {})", self.cards(inner), self.cards(inner)),
        }
    }

    pub fn fighters(&mut self, scope: &Scope) -> String {
        match self.below(5) {
            0 => "board".into(),
            1 => format!("{}.board", self.seat(scope)),
            2 => self.seat(scope),
            3 => "(board + seats)".into(),
            _ => format!("((seats + board) where {})", self.choices.pick(&["is_ally", "is_enemy"])),
        }
    }

    pub fn list(&mut self, scope: &Scope) -> (String, Sort) {
        let (inner, items) = (&scope.inner(), &scope.of_items());
        let text = match self.form(scope, 7, 16) {
            4 if !scope.lists.is_empty() => self.choices.pick(&scope.lists),
            3 | 6 if self.uses(Part::Values, 2) => {
                let list = self.choices.pick(&["game.roster", "self.crowd", "owner.crowd"]);
                format!("({list} + first(board, 0))")
            }
            5 => return (self.choices.pick(&["seats", "opponents"]).into(), Sort::Seat),
            6 => "(board + seats)".into(),
            7 => format!("({} where {})", self.list(inner).0, self.condition(items)),
            8 => format!("({} + {})", self.list(inner).0, self.thing(inner).0),
            9..=13 => self.builtin(Type::List, scope),
            14 => {
                let list = self.list(inner).0;
                format!("({list} where x -> x.power > {})", self.number(&inner.looking()))
            }
            _ => return (self.cards(scope), Sort::Card),
        };
        (text, Sort::Any)
    }

    pub fn vast_number(&mut self) -> &'static str {
        self.choices.pick(&[
            "2147483648",
            "-2147483648",
            "4294967297",
            "9223372036854",
            "9223372036854775807",
            "-9223372036854775807",
        ])
    }

    pub fn number(&mut self, scope: &Scope) -> String {
        let inner = &scope.inner();
        match self.form(scope, 8, 24) {
            1 if self.recipe.has_vast_numbers => self.vast_number().into(),
            3 if self.recipe.has_vast_numbers => format!("{}.scars", self.thing(inner).0),
            2 => self.choices.pick(&["3", "0", "-1", "-2", "-3", "5"]).into(),
            3 if !scope.numbers.is_empty() => self.choices.pick(&scope.numbers),
            5 if self.uses(Part::Values, 2) => {
                self.choices.pick(&["game.pot", "sum(owner.bids, it)", "count(self.bids)"]).into()
            }
            4 | 5 => format!("{}.{}", self.thing(inner).0, self.stat()),
            6 if self.one_in(4) => self.builtin(Type::Number, scope),
            6 => {
                let fields = ["n", "might", "max_hp", "scars", "secret"];
                format!("{}.{}", self.thing(inner).0, self.choices.pick(&fields))
            }
            7 => format!("{}.{}", self.thing(inner).0, self.status()),
            8 | 9 => {
                let (a, sign) = (self.number(inner), self.choices.pick(&["+", "-", "*", "+", "-"]));
                format!("({a} {sign} {})", self.number(inner))
            }
            10 => {
                let (a, sign) = (self.number(inner), self.choices.pick(&["//", "%"]));
                let by = if self.one_in(4) { self.number(inner) } else { "2".into() };
                format!("({a} {sign} {by})")
            }
            11 => {
                let (test, then) = (self.condition(inner), self.number(inner));
                format!("(if {test} then {then} else {})", self.number(inner))
            }
            12 => self.choices.pick(&["turn", "rank(self)"]).into(),
            13 if self.one_in(2) => format!("twice({})", self.number(inner)),
            13.. => self.builtin(Type::Number, scope),
            1 => "2".into(),
            _ => "1".into(),
        }
    }

    pub fn condition(&mut self, scope: &Scope) -> String {
        let inner = &scope.inner().looking();
        match self.form(scope, 9, 20) {
            0..=4 if !scope.conditions.is_empty() => self.choices.pick(&scope.conditions),
            1 | 2 => {
                let names = [self.world.types, &["wolf", "owl", "seat", "card", "slot", "c0"]];
                format!("{} is {}", self.thing(inner).0, self.choices.pick(&names.concat()))
            }
            3 => {
                let (a, sign) = (self.thing(inner).0, self.choices.pick(&["==", "!="]));
                format!("{a} {sign} {}", self.choices.pick(&["self", "owner", "none", "self.pal"]))
            }
            4 if scope.it.is_some() => {
                self.choices.pick(&["is_ally", "is_enemy", "is_other", "is_wild"]).into()
            }
            5 => format!("{} has {}", self.thing(inner).0, self.status()),
            6 if self.one_in(3) => format!("is_wild({})", self.thing(inner).0),
            6 => {
                let fields = ["flag", "mood == wild", "model == none"];
                format!("{}.{}", self.thing(inner).0, self.choices.pick(&fields))
            }
            7 | 8 | 14..=16 => self.builtin(Type::Condition, &scope.looking()),
            9..=12 => {
                let (a, join) = (self.condition(inner), self.choices.pick(&["or", "and"]));
                format!("({a} {join} {})", self.condition(inner))
            }
            13 => format!("not ({})", self.condition(inner)),
            17 => format!("{} in {}", self.thing(inner).0, self.list(inner).0),
            _ => {
                let signs = [">", "<", ">=", "<=", "==", "!="];
                let (a, sign) = (self.number(inner), self.choices.pick(&signs));
                format!("{a} {sign} {}", self.number(inner))
            }
        }
    }
}

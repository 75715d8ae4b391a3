//! Random steps.

use onplay_engine::builtins::Control;

use super::builtins::{EFFECTS, Effect, Gives};
use super::expressions::Scope;
use super::parts::Part;
use super::world::{SHARED_EFFECTS, Sort};
use super::writer::{Variant, Writer};

/// An expression, as it must be written inside YAML's braces.
pub fn quoted(expression: String) -> String {
    format!("'{expression}'")
}

/// What a step does for each recipient.
enum Action {
    Control(Control),
    Effect { takes: Sort, template: String, gives: Gives },
}

impl Writer<'_> {
    /// A list of steps, for the recipients that are `scope.it`.
    pub fn steps(&mut self, scope: &Scope) -> String {
        let (mut scope, mut steps) = (scope.clone(), Vec::new());
        for _ in 0..=self.below(if scope.depth == 0 { 4 } else { 2 }) {
            if self.variant == Variant::Padded && !scope.is_ongoing {
                steps.push("{move: discard, to: 'first(board, 0)'}".to_owned());
            }
            steps.push(self.step(&mut scope));
        }
        format!("[{}]", steps.join(", "))
    }

    pub fn new_name(&mut self) -> String {
        self.names += 1;
        format!("x{}", self.names)
    }

    fn step(&mut self, scope: &mut Scope) -> String {
        if !scope.is_ongoing && self.one_in(4) {
            return self.single_step(scope);
        }
        if !scope.is_ongoing && scope.may_nest_steps() && self.uses(Part::Values, 10) {
            return self.repeated(&scope.inner());
        }
        let action = self.action(scope);
        let takes = match action {
            Action::Control(Control::Sealed) => {
                let seats = self.choices.pick(&["seats", "opponents", "opponents + owner"]);
                return format!("{{{}, to: {seats}}}", self.control(Control::Sealed, scope));
            }
            Action::Control(_) => Sort::Any,
            Action::Effect { takes, .. } => takes,
        };
        let mut keys = Vec::new();
        let fits = takes == Sort::Any || takes == Sort::Seat || scope.it == Some(takes);
        let mut own = scope.clone();
        if !fits || scope.it.is_none() || self.one_in(3) {
            let (to, sort) = self.recipients(takes, scope);
            keys.push(format!("to: {}", quoted(to)));
            own.it = Some(sort);
        } else if takes == Sort::Seat {
            own.it = Some(Sort::Seat);
        }
        let (body, mut gives) = match action {
            Action::Control(control) => (self.control(control, &mut own), Gives::Nothing),
            Action::Effect { template, gives, .. } => (self.fill(&template, &own), gives),
        };
        keys.insert(0, body);
        if keys[0].starts_with("duplicate") || keys[0].starts_with("copy") {
            // Cards that double without end would make a single move take hours.
            keys.push("if: count(every_card) < 100".into());
        } else if self.tests(&own, &mut keys) {
            gives = Gives::Nothing;
        }
        if !scope.is_ongoing && self.one_in(8) {
            keys.push(format!("times: 'min(3, {})'", self.number(&scope.inner())));
        }
        if gives != Gives::Nothing && self.one_in(2) {
            let name = self.new_name();
            keys.push(format!("as: {name}"));
            match gives {
                Gives::Things => scope.lists.push(format!("({name} + first(board, 0))")),
                _ => scope.numbers.push(name),
            }
        }
        format!("{{{}}}", keys.join(", "))
    }

    /// A step with `while`, or one for each number of a range.
    fn repeated(&mut self, scope: &Scope) -> String {
        let mut scope = scope.with_it(Sort::Any);
        let (start, repeat) = if self.one_in(2) {
            let test = self.condition(&Scope { it: None, ..scope.clone() });
            ("change: {game.pot: 1}".into(), format!("while: 'game.pot < 4 and ({test})'"))
        } else {
            let (name, last) = (self.new_name(), self.number(&Scope { it: None, ..scope.clone() }));
            scope.numbers.push(name.clone());
            (format!("let: {{{name}: it}}"), format!("to: 'range(1, min(3, {last}))'"))
        };
        format!("{{do: [{start}, {{do: {}, to: self}}], {repeat}}}", self.steps(&scope))
    }

    pub fn recipients(&mut self, takes: Sort, scope: &Scope) -> (String, Sort) {
        let inner = &scope.inner();
        let (text, sort) = match takes {
            _ if self.one_in(3) => self.thing(inner),
            Sort::Any => self.list(inner),
            Sort::Card => (self.cards(inner), Sort::Card),
            Sort::Seat => (self.seat(inner), Sort::Seat),
            Sort::Fighter => (self.fighters(inner), Sort::Fighter),
        };
        if takes == Sort::Any || takes == sort {
            return (text, sort);
        }
        // The loader refuses an effect that can never apply, so give it reason to think that it can.
        (format!("if turn >= 0 then {text} else self.pal"), Sort::Any)
    }

    /// Adds `if`, `chance` and `else`. True if there is an `else`, which may give another result.
    fn tests(&mut self, scope: &Scope, keys: &mut Vec<String>) -> bool {
        let count = keys.len();
        if self.one_in(3) {
            keys.push(format!("if: {}", quoted(self.condition(scope))));
        }
        if !scope.is_ongoing && self.one_in(12) {
            keys.push("chance: 50%".into());
        }
        let has_else = keys.len() > count && scope.may_nest_steps() && self.one_in(3);
        if has_else {
            keys.push(format!("else: {}", self.steps(&scope.inner())));
        }
        has_else
    }

    fn action(&mut self, scope: &Scope) -> Action {
        if scope.is_ongoing {
            let is_group = self.one_in(5) && scope.may_nest_steps();
            return if is_group { Action::Control(Control::Do) } else { self.primitive(scope) };
        }
        let (takes, template) = match self.below(32) {
            13 if self.one_in(3) => return self.primitive(scope),
            13 => self.choices.pick(SHARED_EFFECTS),
            14..=19 => return Action::Control(self.pick_control(true, scope)),
            20 | 21 if self.effects > 0 => {
                // Every second one takes only cards.
                let index = self.below(self.effects);
                let takes = [Sort::Any, Sort::Card][index % 2];
                let template = format!("e{index}: '$number'");
                return Action::Effect { takes, template, gives: Gives::Nothing };
            }
            22 | 23 => (Sort::Any, "twin: '$number'"),
            24 if !self.part_effects.is_empty() => self.choices.pick(&self.part_effects),
            24.. => self.choices.pick(self.world.effects),
            _ => return self.primitive(scope),
        };
        Action::Effect { takes, template: template.into(), gives: result_of(template) }
    }

    fn primitive(&mut self, scope: &Scope) -> Action {
        let fits = |effect: &&Effect| {
            (effect.suits_ongoing() || !scope.is_ongoing)
                && self.can_fill(effect.template, effect.part)
        };
        let effects = Vec::from_iter(EFFECTS.iter().filter(fits).map(|it| (it.weight, *it)));
        let Effect { takes, template, gives, .. } = self.choices.weighted(&effects);
        Action::Effect { takes, template: template.into(), gives }
    }

    /// A step that runs once, whatever the recipients.
    fn single_step(&mut self, scope: &mut Scope) -> String {
        let control = self.pick_control(false, scope);
        let mut keys = vec![self.control(control, scope)];
        // Later steps use the names that these bind, so they must always run.
        if !matches!(control, Control::Let | Control::Ask) {
            self.tests(scope, &mut keys);
        }
        format!("{{{}}}", keys.join(", "))
    }
}

/// Of an effect that a rule set or the pack defines.
fn result_of(template: &str) -> Gives {
    match template.split(':').next().unwrap() {
        "send" | "summon" | "held" => Gives::Things,
        "damage" | "heal" | "hit" => Gives::Number,
        _ => Gives::Nothing,
    }
}

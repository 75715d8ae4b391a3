//! Questions.

use super::Checker;
use super::scope::Scope;
use crate::builtins::{Control, Function};
use crate::pack::defs::AbilityDef;
use crate::pack::{Name, Node, Value};
use crate::syntax::template;
use crate::tree::{Ask, Expr, StepKind};
use crate::types::{Item, Ty};

impl<'a> Checker<'a> {
    /// The owner picks out of a list, and is shown no more than it sees anyway.
    fn ask(
        &mut self,
        among: Expr,
        [min, max]: [Option<&Node>; 2],
        prompt: Name,
        scope: &Scope<'a>,
    ) -> (Ask, Expr) {
        let (min, max) = self.pick_range(min, max, scope);
        let item = match among.ty.item() {
            Some(Item::Thing(kinds)) if max.constant() == Some(1) => Item::Result(kinds),
            other => other.unwrap_or(Item::Ability),
        };
        let (var, picks) =
            self.variable(if among.ty.is_list() { Ty::List(item) } else { Ty::Error });
        let ask = Ask {
            among,
            seat: scope.owner.clone(),
            min,
            max,
            blanks: self.blanks(&prompt, scope),
            prompt: prompt.value,
            is_ordered: false,
            reveals: false,
            picks: var,
            item,
            valid: None,
            candidates: None,
        };
        (ask, picks)
    }

    /// The values that a prompt names. What follows a dot is read as the asked seat sees it, so
    /// only an event's fields are worked out here.
    fn blanks(&mut self, prompt: &Name, scope: &Scope<'a>) -> Vec<(String, Expr)> {
        let mut found = Vec::<(String, Expr)>::new();
        for blank in template::blanks(&template::parse(prompt)) {
            let (key, dotted) = match blank.member {
                Some(field) if blank.name == "event" => (format!("event.{field}"), String::new()),
                Some(member) => (blank.name.to_owned(), format!(".{member}")),
                None => (blank.name.to_owned(), String::new()),
            };
            let [whole, own] = [format!("{key}{dotted}"), key.clone()].map(|text| {
                let node = Node::new(Value::Text(text), prompt.pos);
                self.attempt(|c| c.expression(&node, None, &scope.clone().looking()))
            });
            let can_be_said = |value: &Expr| {
                !matches!(value.ty, Ty::Answers | Ty::Happened(_) | Ty::List(Item::Happened(_)))
            };
            match whole.and(own).filter(can_be_said) {
                Some(_) if found.iter().any(|(known, _)| *known == key) => {}
                Some(value) => found.push((key, value)),
                None => {
                    let message = format!(
                        "in this `prompt`, `{key}{dotted}` means nothing, so it is shown as it is written (a plain `$` is written `$$`)"
                    );
                    self.problems.warn(prompt.pos, message);
                }
            }
        }
        found
    }

    /// The fewest and the most picks, of which either may be given.
    fn pick_range(
        &mut self,
        min: Option<&Node>,
        max: Option<&Node>,
        scope: &Scope<'a>,
    ) -> (Expr, Expr) {
        let [low, high] = [min, max].map(|node| node.map(|node| self.typed(node, Ty::Int, scope)));
        let low = low.unwrap_or(Expr::int(1));
        let high = high.unwrap_or_else(|| Expr::call(Function::Max, [low.clone(), Expr::int(1)]));
        if let (Some(fewest), Some(most), Some(min)) = (low.constant(), high.constant(), min)
            && !(0..=most).contains(&fewest)
        {
            self.problems.error(min.pos, "the fewest picks must be from 0 up to the most");
        }
        (low, high)
    }

    /// The question of a target that asks, and its picks.
    pub(super) fn ask_for_targets(
        &mut self,
        def: &'a AbilityDef,
        among: Expr,
        scope: &Scope<'a>,
    ) -> (Ask, Expr) {
        let range = match &def.choose {
            Some(range) if !range.entries().is_empty() => {
                let keys = self.keys(range, &["min", "max"], "choose: {min: 0, max: 2}");
                [keys.get("min"), keys.get("max")]
            }
            count => [count.as_ref(); 2],
        };
        let pos = def.target.as_ref().map(|node| node.pos).unwrap_or_default();
        self.ask(among, range, Name::new(def.prompt.clone().unwrap_or_default(), pos), scope)
    }

    pub(super) fn ask_step(&mut self, node: &'a Node, scope: &Scope<'a>) -> Option<(StepKind, Ty)> {
        let keys = self.control_keys(Control::Ask, node);
        let Some(among) = keys.get("among") else {
            return self.fail(node.pos, "`ask` needs `among`, the things to pick from");
        };
        let listed = self.target_expression(among, scope);
        let among = self.list(listed, among.pos);
        if let Ty::List(Item::Happened(_)) = among.ty {
            return self.fail(node.pos, "`ask` picks among things or abilities, not events");
        }
        let prompt = keys.get("prompt");
        let words = prompt.and_then(|node| node.scalar()).unwrap_or_default().into_owned();
        let prompt = Name::new(words, prompt.unwrap_or(node).pos);
        let (mut ask, picks) = self.ask(among, [keys.get("min"), keys.get("max")], prompt, scope);
        ask.reveals = true;
        if let Some(seat) = keys.get("seat") {
            ask.seat = self.typed(seat, Ty::SEAT_OR_NONE, scope);
        }
        if let Some(ordered) = keys.get("ordered") {
            let flag =
                ordered.bool().or_else(|| self.fail(ordered.pos, "`ordered` is `true` or `false`"));
            ask.is_ordered = flag == Some(true);
        }
        if let Some(valid) = keys.get("valid") {
            let mut scope = Scope { targets: Some(picks.clone()), ..scope.clone() };
            scope.bind("picks", picks.clone());
            ask.valid = Some(self.condition(valid, &scope));
        }
        let looking = scope.clone().looking();
        ask.candidates = keys.get("candidates").map(|node| self.typed(node, Ty::Answers, &looking));
        Some((StepKind::Ask(ask.into()), picks.ty))
    }
}

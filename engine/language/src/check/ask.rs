//! Questions.

use super::Checker;
use super::controls::Keys;
use super::scope::Scope;
use crate::builtins::{Control, Function};
use crate::pack::defs::AbilityDef;
use crate::pack::{Name, Node, Value};
use crate::syntax::template;
use crate::tree::{Ask, Expr, ExprKind, May, Options, StepKind};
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
            id: None,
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
        let prompt = Name::new(def.prompt.clone().unwrap_or_default(), pos);
        let (mut ask, picks) = self.ask(among, range, prompt, scope);
        def.id.iter().for_each(|id| self.name_question(&mut ask, id));
        (ask, picks)
    }

    fn name_question(&mut self, ask: &mut Ask, id: &str) {
        self.questions.insert((id.to_owned(), Options::of(ask.item)));
        ask.id = Some(id.to_owned());
    }

    fn read_question_id(&mut self, ask: &mut Ask, written: Option<&Node>) {
        let Some(node) = written else { return };
        match node.name().filter(|id| !id.contains('.')) {
            Some(id) => self.name_question(ask, &id),
            None => self.problems.error(node.pos, "a question's `id` is one name, with no dot"),
        }
    }

    /// A question that has just these options, of which one is picked.
    fn ask_one_of(
        &mut self,
        options: Vec<Expr>,
        item: Item,
        prompt: Name,
        scope: &Scope<'a>,
    ) -> (Ask, Expr) {
        self.ask(
            Expr::new(ExprKind::Join(options.into()), Ty::List(item)),
            [None; 2],
            prompt,
            scope,
        )
    }

    fn ask_yes_or_no(&mut self, prompt: Name, scope: &Scope<'a>) -> (Ask, Expr) {
        let options = [1, 0].map(|flag| Expr::int(flag).listed());
        self.ask_one_of(options.into(), Item::YesOrNo, prompt, scope)
    }

    fn ask_word(&mut self, node: &Node, prompt: Name, scope: &Scope<'a>) -> Option<(Ask, Expr)> {
        let words =
            Vec::from_iter(node.items().iter().filter_map(Node::name).map(|word| word.value));
        let set = self.schema.word_sets.find(|set| *set == words);
        let Some(set) = set.filter(|_| words.len() == node.items().len() && !words.is_empty())
        else {
            return self.fail(node.pos, "`one_of` lists words, as in `one_of: [red, green]`");
        };
        let word = |word: &String| self.text(word).typed(Ty::Text(Some(set)));
        let options = words.iter().map(word).collect();
        Some(self.ask_one_of(options, Item::Word(set), prompt, scope))
    }

    fn flag(&mut self, keys: &Keys, key: &str) -> bool {
        let read = |node: &Node| {
            node.bool().or_else(|| self.fail(node.pos, format!("`{key}` is `true` or `false`")))
        };
        keys.get(key).and_then(read) == Some(true)
    }

    pub(super) fn may_step(&mut self, node: &'a Node, scope: &Scope<'a>) -> Option<(StepKind, Ty)> {
        let keys = node.get("effects").map(|_| self.control_keys(Control::May, node));
        let key = |key| keys.as_ref()?.get(key);
        let (mut ask, _) = self.ask_yes_or_no(words_of(key("prompt"), node), scope);
        self.read_question_id(&mut ask, key("id"));
        if let Some(seat) = key("seat") {
            ask.seat = self.typed(seat, Ty::SEAT_OR_NONE, scope);
        }
        let steps = self.block(key("effects").unwrap_or(node).items(), scope);
        Some((StepKind::May(May { ask, steps }.into()), Ty::Bool))
    }

    pub(super) fn ask_step(&mut self, node: &'a Node, scope: &Scope<'a>) -> Option<(StepKind, Ty)> {
        let keys = self.control_keys(Control::Ask, node);
        let prompt = words_of(keys.get("prompt").or(keys.get("yes_or_no")), node);
        let range = [keys.get("min"), keys.get("max")];
        let (mut ask, picks) = match (keys.get("among"), keys.get("one_of"), keys.get("yes_or_no"))
        {
            (Some(among), None, None) => {
                let listed = self.target_expression(among, scope);
                let among = self.list(listed, among.pos);
                if let Ty::List(Item::Happened(_)) = among.ty {
                    return self
                        .fail(node.pos, "`ask` picks among things or abilities, not events");
                }
                self.ask(among, range, prompt, scope)
            }
            (None, None, None) => {
                return self.fail(
                    node.pos,
                    "`ask` needs `among`, the things to pick from; or `one_of` or `yes_or_no`",
                );
            }
            _ if let Some(bound) = range[0].or(range[1]) => {
                return self
                    .fail(bound.pos, "`min` and `max` count picks, and are only for `among`");
            }
            (None, Some(words), None) => self.ask_word(words, prompt, scope)?,
            (None, None, Some(_)) => self.ask_yes_or_no(prompt, scope),
            _ => {
                return self
                    .fail(node.pos, "`ask` takes just one of `among`, `one_of` and `yes_or_no`");
            }
        };
        self.read_question_id(&mut ask, keys.get("id"));
        ask.reveals = !self.flag(&keys, "blind");
        ask.is_ordered = self.flag(&keys, "ordered");
        if let Some(seat) = keys.get("seat") {
            ask.seat = self.typed(seat, Ty::SEAT_OR_NONE, scope);
        }
        if let Some(valid) = keys.get("valid") {
            let mut scope = scope.clone();
            if matches!(ask.item, Item::Thing(_) | Item::Result(_) | Item::Ability) {
                scope.targets = Some(picks.clone());
            }
            scope.bind("picks", picks.clone());
            ask.valid = Some(self.condition(valid, &scope));
        }
        let looking = scope.clone().looking();
        ask.candidates = keys.get("candidates").map(|node| self.typed(node, Ty::Answers, &looking));
        let result = ask.single_result().unwrap_or(picks.ty);
        Some((StepKind::Ask(ask.into()), result))
    }
}

/// A prompt as it is written, or an empty one at its step.
fn words_of(prompt: Option<&Node>, step: &Node) -> Name {
    let words = prompt.and_then(Node::scalar).unwrap_or_default().into_owned();
    Name::new(words, prompt.unwrap_or(step).pos)
}

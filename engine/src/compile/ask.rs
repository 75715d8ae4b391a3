//! Questions.

use super::Compiler;
use super::function::Entry;
use super::ir::Ir;
use super::scope::Scope;
use crate::pack::{Name, Node, Pos, Value};
use crate::rules::{AskSite, Item, Op, Ty, kind, reg};

pub struct Asking<'a> {
    pub among: Ir,
    pub seat: Ir,
    pub min: Ir,
    pub max: Ir,
    pub prompt: Name,
    pub is_ordered: bool,
    pub reveals: bool,
    pub valid: Option<&'a Node>,
    pub candidates: Option<&'a Node>,
}

impl Asking<'_> {
    /// For one pick out of a list.
    pub fn new(among: Ir, seat: Ir, reveals: bool) -> Self {
        let (min, max) = (Ir::int(1), Ir::int(1));
        Self {
            among,
            seat,
            min,
            max,
            prompt: Name::new(String::new(), Pos::default()),
            is_ordered: false,
            reveals,
            valid: None,
            candidates: None,
        }
    }
}

impl<'a> Compiler<'a> {
    /// Gives the picks.
    pub(super) fn ask(&mut self, asking: Asking<'a>, scope: &Scope) -> Ir {
        let Asking { among, seat, min, max, prompt, is_ordered, reveals, valid, candidates } =
            asking;
        let item = match among.ty {
            Ty::List(Item::Thing(kinds)) if max.value() == Some(1) => Item::Result(kinds),
            Ty::List(item) => item,
            _ => return Ir::ERROR,
        };
        let (site, first) = (self.program.asks.len(), self.f.top);
        let listed = if let Item::Result(kinds) = item { Item::Thing(kinds) } else { item };
        let (names, values): (Vec<_>, Vec<_>) = self.blanks(&prompt, scope).into_iter().unzip();
        self.program.asks.push(AskSite {
            prompt: prompt.value,
            blanks: names.into_iter().zip(values.iter().map(|value| value.ty)).collect(),
            item: listed,
            is_ordered,
            reveals,
            valid: 0,
            candidates: 0,
        });
        self.line_up([among, seat, min, max].iter().chain(&values));
        self.f.emit(Op::Ask { first, site: site as u32 });
        self.f.release(first + 1);
        let (picks, answered) = (Ir::reg(first, Ty::List(item)), self.f.label());
        self.f.emit(Op::Jump { to: answered });
        if let Some(node) = valid {
            let mut scope = Scope { targets: Some(picks.clone()), ..scope.clone() };
            scope.bind("picks", picks.clone());
            self.f.entry(Entry::Valid(site));
            let test = self.condition(node, &scope);
            self.give(&test);
        }
        if let Some(node) = candidates {
            self.f.entry(Entry::Candidates(site));
            let answers = self.typed(node, Ty::Answers, &scope.looking());
            self.give(&answers);
        }
        self.f.place(answered);
        self.f.name(first, picks.ty);
        picks
    }

    /// The values that a prompt names. What follows a dot is read as the asked seat sees it, so
    /// only an event's fields are worked out here.
    fn blanks(&mut self, prompt: &Name, scope: &Scope) -> Vec<(String, Ir)> {
        let mut found = Vec::<(String, Ir)>::new();
        for (name, member) in crate::text::names_in(prompt) {
            let (key, member) = match member {
                Some(field) if name == "event" => (format!("event.{field}"), None),
                _ => (name.to_owned(), member),
            };
            let [whole, own] = [member, None].map(|member| {
                let text = member.map_or(key.clone(), |member| format!("{key}.{member}"));
                let node = Node::new(Value::Text(text), prompt.pos);
                self.attempt(|c| c.expression(&node, None, &scope.looking()))
            });
            let can_be_said = |ir: &Ir| {
                !matches!(ir.ty, Ty::Answers | Ty::Happened(_) | Ty::List(Item::Happened(_)))
            };
            match whole.and(own).filter(can_be_said) {
                Some(_) if found.iter().any(|(known, _)| *known == key) => {}
                Some(value) => found.push((key, value)),
                None => {
                    let dotted = member.map(|member| format!(".{member}")).unwrap_or_default();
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
    pub(super) fn pick_range(
        &mut self,
        min: Option<&Node>,
        max: Option<&Node>,
        scope: &Scope,
    ) -> (Ir, Ir) {
        let [low, high] = [min, max].map(|node| node.map(|node| self.typed(node, Ty::Int, scope)));
        let low = low.unwrap_or(Ir::int(1));
        let high = high
            .unwrap_or_else(|| Ir::math(crate::rules::Math::Max, Ty::Int, low.clone(), Ir::int(1)));
        if let (Some(fewest), Some(most), Some(min)) = (low.value(), high.value(), min)
            && (fewest < 0 || fewest > most)
            && !high.is_error()
        {
            self.problems.error(min.pos, "the fewest picks must be from 0 up to the most");
        }
        (low, high)
    }

    pub(super) fn ask_step(&mut self, node: &'a Node, scope: &Scope) -> Ir {
        let keys = ["seat", "among", "min", "max", "ordered", "valid", "candidates", "prompt"];
        let [seat, among, min, max, ordered, valid, candidates, prompt] =
            self.keys(node, keys, "ask: {among: owner.hand}");
        let Some(among) = among else {
            return self.error(node.pos, "`ask` needs `among`, the things to pick from");
        };
        let listed = self.target_expression(among, scope);
        let (among, item) = self.list(listed, among.pos);
        if let Item::Happened(_) = item {
            return self.error(node.pos, "`ask` picks among things or abilities, not events");
        }
        let seat = seat.map_or(scope.owner.clone(), |seat| {
            self.typed(seat, Ty::Thing(kind::SEAT | kind::NOTHING), scope)
        });
        let (min, max) = self.pick_range(min, max, scope);
        let is_ordered = ordered.is_some_and(|node| {
            node.bool()
                .unwrap_or_else(|| self.error(node.pos, "`ordered` is `true` or `false`").is_leaf())
        });
        let words = prompt.and_then(|node| node.scalar()).unwrap_or_default().into_owned();
        let prompt = Name::new(words, prompt.unwrap_or(node).pos);
        self.ask(
            Asking {
                min,
                max,
                prompt,
                is_ordered,
                valid,
                candidates,
                ..Asking::new(among, seat, true)
            },
            scope,
        )
    }

    /// The function behind a script's `choose`.
    pub(super) fn choose_routine(&mut self) {
        let written = self.function(0, Pos::default(), 2, |c| {
            let among =
                Ir::reg(reg::ARGS + 1, Ty::List(Item::Thing(kind::IN_GAME | kind::DEFINITION)));
            let picks = c.ask(
                Asking::new(among, Ir::reg(reg::ARGS, Ty::SEAT), true),
                &Scope::of(kind::IN_GAME),
            );
            c.give(&Ir::index(picks, Ir::int(1)));
        });
        self.program.choose = written.address;
    }
}

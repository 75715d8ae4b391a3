//! From written expressions and arguments to terms.

use std::rc::Rc;

use super::english;
use super::term::{Defined, Pick, Scope, Section, Sort, Sub, Term};
use super::writer::Writer;
use crate::expr::{self, Expr, Kind};
use crate::number;
use crate::pack::defs::{ParamDef, Params};
use crate::pack::{At, Name, Node, Pos, Short, Value};

/// A definition's expression is spelt out only if it is written in at most this many bytes.
const SHORT: usize = 100;

/// The parts that conditions, values and targets have in common.
struct Source<'a> {
    section: Section,
    id: &'a str,
    params: Option<&'a Params>,
    body: Option<&'a Node>,
    text: Option<&'a Node>,
}

pub fn type_of(param: &Short<ParamDef>) -> String {
    match param {
        Short::Name(name) => name.clone(),
        Short::Full(def) => match def.r#type.as_ref().map(|kind| kind.scalar()) {
            Some(Some(name)) => name.into_owned(),
            None if def.one_of.is_empty() => "int".into(),
            _ => "one_of".into(),
        },
    }
}

fn sort_of(param: &Short<ParamDef>) -> Option<Sort> {
    Some(match type_of(param).as_str() {
        "card" => Sort::Card,
        "stat" => Sort::Attribute,
        "status" => Sort::Status,
        "zone" => Sort::Zone,
        "ability" => Sort::Ability,
        "trigger" => Sort::Trigger,
        "one_of" => Sort::Word,
        _ => return None,
    })
}

fn sorted<'a>(term: Term<'a>, sort: Option<Sort>, pos: Pos) -> Term<'a> {
    match (term, sort) {
        (Term::Name(id) | Term::Text(id), Some(sort)) => Term::Id(sort, At::new(id, pos)),
        (term, _) => term,
    }
}

impl<'a> Writer<'a> {
    pub fn term(&mut self, node: &Node, scope: &Scope<'a>) -> Term<'a> {
        match &node.value {
            Value::Null => Term::None,
            Value::Bool(flag) => Term::Bool(*flag),
            Value::Int(number) => Term::Int(*number),
            Value::Decimal(text) => number::parse_decimal(text).map_or(Term::None, Term::Decimal),
            Value::Text(text) => match expr::parse(text) {
                Ok(expr) => self.lower(&expr, scope, node.pos),
                Err(_) => Term::Words(text.clone()),
            },
            Value::List(items) => self.nested(|writer| {
                let terms = items.iter().map(|item| writer.term(item, scope));
                terms.reduce(|a, b| Term::binary(expr::Operator::Add, a, b)).unwrap_or_default()
            }),
            // A condition with parameters: `{is_bigger: 3}`.
            Value::Map(entries) => self
                .nested(|writer| {
                    let (name, argument) = entries.first()?;
                    let source = writer.source(name, name.pos)?;
                    let mut inner = scope.for_definition(scope.term("it"));
                    if let Some(params) = source.params {
                        writer.bind_arguments(params, Some(argument), scope, &mut inner);
                    }
                    Some(writer.defined(source, inner))
                })
                .unwrap_or_default(),
        }
    }

    pub fn all_of(&mut self, tests: &[Node], scope: &Scope<'a>) -> Term<'a> {
        Term::all(tests.iter().map(|test| self.nested(|writer| writer.term(test, scope))).take(200))
    }

    /// Binds `FIRST` or `{parameter: …}`, written in `outer`, and the defaults of the rest.
    pub fn bind_arguments(
        &mut self,
        params: &'a Params,
        argument: Option<&Node>,
        outer: &Scope<'a>,
        inner: &mut Scope<'a>,
    ) {
        for (index, (name, param)) in params.iter().enumerate() {
            let given = argument.and_then(|argument| match argument.value {
                Value::Map(_) => argument.get(name),
                Value::Null => None,
                _ => (index == 0).then_some(argument),
            });
            match given {
                Some(node) => inner.bind(name, self.argument(param, node, outer)),
                None => self.bind_default(name, param, inner),
            }
        }
    }

    fn bind_default(&mut self, name: &Name, param: &Short<ParamDef>, scope: &mut Scope<'a>) {
        let default = if let Short::Full(def) = param { def.default.as_ref() } else { None };
        let term = default.map(|node| self.argument(param, node, scope));
        scope.bind_default(name, term.unwrap_or_default());
    }

    fn argument(&mut self, param: &Short<ParamDef>, node: &Node, scope: &Scope<'a>) -> Term<'a> {
        let sort = sort_of(param);
        let word = node.name().filter(|word| scope.get(word).is_none());
        let is_bare = |word: &Name| word.chars().all(|c| c.is_alphanumeric() || c == '_');
        match (sort, word) {
            (Some(Sort::Card), Some(id)) if self.catalog.cards.get(&id).is_some() => {
                Term::Id(Sort::Card, id)
            }
            (Some(Sort::Card), _) => match self.term(node, scope) {
                id @ Term::Text(_) => sorted(id, sort, node.pos),
                other => other,
            },
            (Some(sort), Some(id)) if is_bare(&id) && id.value != "none" => Term::Id(sort, id),
            (None, Some(text)) if type_of(param) == "text" && !text.contains(['"', '.', '(']) => {
                Term::Text(text.value)
            }
            _ => match self.term(node, scope) {
                outcome @ Term::Outcome(_) if type_of(param) == "entity" => self.referable(outcome),
                other => sorted(other, sort, node.pos),
            },
        }
    }

    fn lower(&mut self, expr: &Expr, scope: &Scope<'a>, pos: Pos) -> Term<'a> {
        self.nested(|writer| writer.lower_kind(&expr.kind, scope, pos))
    }

    fn lower_kind(&mut self, kind: &Kind, scope: &Scope<'a>, pos: Pos) -> Term<'a> {
        let sub =
            |writer: &mut Self, expr: &Expr| -> Sub<'a> { writer.lower(expr, scope, pos).into() };
        match kind {
            Kind::Int(number) => Term::Int(*number),
            Kind::Decimal(number) => Term::Decimal(*number),
            Kind::Bool(flag) => Term::Bool(*flag),
            Kind::None => Term::None,
            Kind::Text(text) => Term::Text(text.clone()),
            Kind::Name(name) => match scope.get(name) {
                Some(term) => term.clone(),
                None => self.call(name, Vec::new(), scope, pos).unwrap_or_else(|| Term::name(name)),
            },
            Kind::Field(of, field) if of.as_name() == Some("event") => {
                let bound = scope.get(&format!("event.{}", field.text)).cloned();
                bound.unwrap_or_else(|| Term::Much(english::the(&field.text)))
            }
            Kind::Field(of, field) => Term::Field(sub(self, of), field.text.clone()),
            Kind::Index(list, index) => {
                let pick = match self.lower(index, scope, pos) {
                    Term::Int(1) => Pick::First(Term::Int(1)),
                    Term::Int(-1) => Pick::Last(Term::Int(1)),
                    other => Pick::At(other),
                };
                self.lower(list, scope, pos).picked(pick)
            }
            Kind::Call(name, args) => self.lower_call(&name.text, args, scope, pos),
            Kind::Not(test) => match self.lower(test, scope, pos) {
                Term::Bool(flag) => Term::Bool(!flag),
                other => Term::Not(other.into()),
            },
            Kind::Negate(number) => self.lower(number, scope, pos).negated(),
            Kind::Binary(operator, a, b) => {
                Term::binary(*operator, self.lower(a, scope, pos), self.lower(b, scope, pos))
            }
            Kind::Is(thing, name) => Term::Is(sub(self, thing), name.text.clone()),
            Kind::Has(thing, status) => match scope.get(&status.text) {
                Some(Term::Id(_, id)) => Term::Has(sub(self, thing), id.value.clone()),
                _ => Term::Has(sub(self, thing), status.text.clone()),
            },
            Kind::Where { list, element, test } => {
                let (list, each) = (sub(self, list), self.element());
                let name = element.as_ref().map_or("it", |element| &element.text);
                let test = self.lower(test, &scope.with(name, Term::Ref(each)), pos);
                Term::Where(list, each, test.into())
            }
            Kind::If { test, then, otherwise } => match self.lower(test, scope, pos) {
                Term::Bool(flag) => self.lower(if flag { then } else { otherwise }, scope, pos),
                test => Term::If(test.into(), sub(self, then), sub(self, otherwise)),
            },
        }
    }

    /// A new referent for the element of a list.
    pub fn element(&mut self) -> usize {
        let each = self.introduce(Term::Anything(None));
        self.referents[each].as_pronoun = Some(false);
        each
    }

    fn lower_call(&mut self, name: &str, args: &[Expr], scope: &Scope<'a>, pos: Pos) -> Term<'a> {
        let mut terms: Vec<Term<'a>> = Vec::new();
        let mut inner = scope.clone();
        for arg in args {
            if name == "this_turn" {
                terms.extend(arg.as_name().map(Term::name));
                continue;
            }
            // In `sum(LIST, EXPR)`, `it` is the element, whose referent is kept ahead of EXPR.
            let is_over_list = matches!(name, "sum" | "max" | "min" | "each" | "distinct")
                && matches!(&terms[..], [list] if self.is_thing(list));
            if is_over_list {
                let each = Term::Ref(self.element());
                inner.bind("it", each.clone());
                terms.push(each);
            }
            terms.push(self.lower(arg, &inner, pos));
        }
        match (name, &terms[..]) {
            _ if self.source(name, pos).is_some() => {
                self.call(name, terms, scope, pos).unwrap_or_default()
            }
            ("card", [id @ Term::Text(_)]) => sorted(id.clone(), Some(Sort::Card), pos),
            ("random", [list]) => list.clone().picked(Pick::Random(Term::Int(1))),
            ("first", [list, count]) => list.clone().picked(Pick::First(count.clone())),
            ("in_order" | "floor", [same]) => same.clone(),
            ("max", [Term::Int(a), Term::Int(b)]) => Term::Int(*a.max(b)),
            ("min", [Term::Int(a), Term::Int(b)]) => Term::Int(*a.min(b)),
            _ => Term::Call(name.to_owned(), terms),
        }
    }

    fn source(&self, name: &str, pos: Pos) -> Option<Source<'a>> {
        let (catalog, layer) = (self.catalog, self.files.layer(pos));
        if catalog.conditions.find(name, layer).is_some() {
            let (id, def) = self.find(&catalog.conditions, name, pos)?;
            let (params, body, text) = (Some(&def.params), def.test.as_ref(), def.text.as_ref());
            return Some(Source { section: Section::Condition, id, params, body, text });
        }
        if catalog.values.find(name, layer).is_some() {
            let (id, def) = self.find(&catalog.values, name, pos)?;
            let (params, body, text) = (Some(&def.params), def.value.as_ref(), def.text.as_ref());
            return Some(Source { section: Section::Value, id, params, body, text });
        }
        catalog.targets.find(name, layer)?;
        let (id, def) = self.find(&catalog.targets, name, pos)?;
        let (body, text) = (def.value.as_ref().or(def.among.as_ref()), def.text.as_ref());
        Some(Source { section: Section::Target, id, params: None, body, text })
    }

    fn call(
        &mut self,
        name: &str,
        args: Vec<Term<'a>>,
        scope: &Scope<'a>,
        pos: Pos,
    ) -> Option<Term<'a>> {
        let source = self.source(name, pos)?;
        let params = source.params.filter(|params| !params.is_empty());
        let it = args.first().filter(|_| params.is_none()).cloned();
        let mut inner = scope.for_definition(it.unwrap_or_else(|| scope.term("it")));
        let mut args = args.into_iter();
        for (name, param) in params.into_iter().flatten() {
            match args.next() {
                Some(arg) => inner.bind(name, sorted(arg, sort_of(param), pos)),
                None => self.bind_default(name, param, &mut inner),
            }
        }
        Some(self.defined(source, inner))
    }

    fn defined(&mut self, source: Source<'a>, scope: Scope<'a>) -> Term<'a> {
        let Source { section, id, body, text, .. } = source;
        let meaning = body.and_then(|body| self.within(body, |writer| writer.term(body, &scope)));
        let is_short = body.and_then(|body| body.scalar()).is_none_or(|body| body.len() <= SHORT);
        match meaning {
            Some(meaning) if text.is_none() && (is_short || meaning.word().is_some()) => meaning,
            meaning => Term::Defined(Rc::new(Defined { section, id, text, scope, meaning })),
        }
    }
}

//! Uses of named conditions, values, targets, fields and filters, as terms.

use std::rc::Rc;

use onplay_language::pack::Node;
use onplay_language::pack::defs::Params;
use onplay_language::tree::{self, Argument, Defined, ExprKind};

use crate::bindings::Bindings;
use crate::blanks::Blanks;
use crate::expressions::as_written;
use crate::term::{Named, Pick, Property, Term, are_things};
use crate::writer::Writer;

/// A definition without `text` is spelt out only if it is written in at most this many bytes. That
/// is about a line, and a longer one says less to a player than its id does.
const LONGEST_SPELT_OUT: usize = 100;

/// The catalog's words for a definition.
#[derive(Default)]
struct DefinitionWords<'a> {
    text: Option<&'a Node>,
    params: Option<&'a Params>,
    /// Its expression, of which only the length matters here.
    written: Option<&'a Node>,
}

impl<'a> Writer<'a> {
    /// `subject` is the term for its subject, if it has one.
    pub fn named(
        &mut self,
        named: &'a tree::Named,
        subject: Option<Term<'a>>,
        bindings: &mut Bindings<'a>,
    ) -> Term<'a> {
        if let (Some(binding), Some(term)) = (&named.subject, &subject) {
            bindings.bind(binding.var, term.clone());
        }
        let it = named.it.as_ref().map(|it| self.term(it, bindings));
        if let Defined::Field(entry) = named.defined {
            return self.property(subject.or(it).unwrap_or_default(), Property::Computed(entry));
        }
        let DefinitionWords { text, params, written } = self.definition_words(named.defined);
        let mut blanks = bindings.blanks().about(it.unwrap_or_else(Term::unknown_thing));
        let list = subject.filter(|_| matches!(named.defined, Defined::Filter(_)));
        if let Some(list) = list.clone().filter(|_| self.plain_form(text, &[]) == Some("")) {
            return list;
        }
        list.iter().for_each(|list| blanks.give("targets", list.clone()));
        if let Some(params) = params {
            self.bind_arguments(params, &named.arguments, bindings, &mut blanks);
        }
        let is_script = matches!(as_written(&named.meaning).kind, ExprKind::Script(_));
        let meaning = match (is_script, list) {
            (false, _) => Some(self.term(&named.meaning, bindings)),
            (true, Some(list)) if text.is_none() => {
                Some(list.picked(Pick::Script(named.defined.name(self.catalog))))
            }
            (true, list) => list,
        };
        let written = written.and_then(Node::scalar);
        let is_short = written.is_none_or(|written| written.len() <= LONGEST_SPELT_OUT);
        match meaning {
            Some(meaning) if text.is_none() && (is_short || meaning.is_simple()) => meaning,
            meaning => {
                let is_thing =
                    are_things(named.meaning.ty) || meaning.as_ref().is_some_and(Term::is_thing);
                let defined = named.defined;
                Term::Named(Rc::new(Named { defined, text, blanks, meaning, is_thing }))
            }
        }
    }

    fn definition_words(&self, defined: Defined) -> DefinitionWords<'a> {
        let catalog = self.catalog;
        let (text, params, written) = match defined {
            Defined::Condition(entry) => {
                let def = &catalog.conditions[entry].def;
                (&def.text, Some(&def.params), def.test.as_ref())
            }
            Defined::Value(entry) => {
                let def = &catalog.values[entry].def;
                (&def.text, Some(&def.params), def.value.as_ref())
            }
            Defined::Target(entry) => {
                let def = &catalog.targets[entry].def;
                (&def.text, None, def.value.as_ref())
            }
            Defined::Filter(entry) => {
                let def = &catalog.filters[entry].def;
                (&def.text, Some(&def.params), None)
            }
            Defined::Field(_) | Defined::Effect(_) | Defined::Event(_) => {
                return DefinitionWords::default();
            }
        };
        DefinitionWords { text: text.as_ref(), params, written }
    }

    /// Gives each argument's term to its variable, and to the `$name` of its parameter.
    pub fn bind_arguments(
        &mut self,
        params: &'a Params,
        arguments: &'a [Argument],
        bindings: &mut Bindings<'a>,
        blanks: &mut Blanks<'a>,
    ) {
        for (name, argument) in params.keys().zip(arguments) {
            let term = match self.term(&argument.value, bindings) {
                result @ Term::Noun(_) if argument.value.ty.is_entity() => self.referable(result),
                other => other,
            };
            bindings.bind(argument.var, term.clone());
            blanks.set(name, term, argument.is_given);
        }
    }
}

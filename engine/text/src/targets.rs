//! What an ability goes to: its target, narrowed by its conditions, filters and question.

use std::rc::Rc;

use onplay_language::ids::AbilityId;
use onplay_language::tree::{Defined, Expr, ExprKind, Resolution, Targeting};

use crate::bindings::Bindings;
use crate::blanks::Blanks;
use crate::expressions::as_written;
use crate::noun::Count;
use crate::term::{Named, Pick, Term};
use crate::writer::Writer;

#[derive(Default)]
pub struct Targets<'a> {
    pub term: Term<'a>,
    /// Target conditions that read better as an `if`, since there is only one candidate.
    pub condition: String,
}

impl<'a> Writer<'a> {
    pub fn targets(
        &mut self,
        ability: AbilityId,
        resolution: &'a Resolution,
        bindings: &mut Bindings<'a>,
    ) -> Targets<'a> {
        let (candidates, (min, max)) = match &resolution.targeting {
            Targeting::Found(targets) => return self.found(ability, targets, bindings),
            Targeting::Aimed { candidates, .. } => {
                (self.term(candidates, bindings), (Term::Int(1), Term::Int(1)))
            }
            Targeting::Asked(ask) => {
                (self.term(&ask.among, bindings), self.how_many(ask, bindings))
            }
        };
        // The target's own words are for one pick out of its usual candidates.
        let usual = as_target(&candidates)
            .filter(|named| Some(named.defined) == resolution.asking_target.map(Defined::Target));
        let text = usual.as_ref().and_then(|named| named.text);
        let is_one = matches!((&min, &max), (Term::Int(1), Term::Int(1)));
        let own_words = self.plain_form(text, &[]).filter(|_| is_one);
        // A target that is `target creature` stays one when it is narrowed.
        let asking = resolution.asking_target.map(|entry| &self.catalog.targets[entry].def);
        let asking_words = self.plain_form(asking.and_then(|def| def.text.as_ref()), &[]);
        let is_target = is_one && asking_words.is_some_and(|words| words.starts_with("target "));
        let mut picks =
            candidates.picked(if is_target { Pick::Target } else { Pick::Chosen { min, max } });
        if let Some(usual) = usual.filter(|_| own_words.is_some_and(|words| !words.is_empty())) {
            let meaning = Some(picks);
            picks = Term::Named(Rc::new(Named { meaning, blanks: Blanks::default(), ..*usual }));
        }
        let again = self.plain_form(text, &["again"]).map(String::from);
        let id = self.introduce(picks);
        // `Draw one of 3 cards` does not say who picks it.
        let is_from_few =
            self.aside(|writer| writer.amount(&Term::Referent(id))).starts_with("one of ");
        self.choices.extend((is_from_few && own_words != Some("")).then_some(id));
        let referent = &mut self.referents[id];
        referent.is_chosen = true;
        referent.is_implied = own_words == Some("");
        referent.again = again;
        Targets { term: Term::Referent(id), ..Targets::default() }
    }

    /// Targets that nobody picks.
    fn found(
        &mut self,
        ability: AbilityId,
        targets: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Targets<'a> {
        let def = self.schema.abilities[ability].def(self.catalog);
        let Targets { term: list, condition } = match def {
            Some(def) if !def.target_conditions.is_empty() => {
                self.with_condition_apart(targets, bindings)
            }
            _ => Targets { term: self.term(targets, bindings), ..Targets::default() },
        };
        let text = as_target(&list).and_then(|named| named.text);
        let is_rolled = matches!(self.peek(&list).count, Count::Random(_));
        let term = self.referable(list);
        if let Term::Referent(id) = term {
            self.referents[id].is_rolled |= is_rolled;
        }
        if let (Term::Referent(id), Some(_)) = (&term, text)
            && !self.referents[*id].is_told
        {
            self.referents[*id].is_implied = self.plain_form(text, &[]) == Some("");
            self.referents[*id].again = self.plain_form(text, &["again"]).map(String::from);
        }
        Targets { term, condition }
    }

    /// Candidates that have gone through the target conditions, and perhaps then through filters.
    fn with_condition_apart(
        &mut self,
        targets: &'a Expr,
        bindings: &mut Bindings<'a>,
    ) -> Targets<'a> {
        let term = match &as_written(targets).kind {
            ExprKind::Named(named)
                if let (Defined::Filter(_), Some(list)) = (named.defined, &named.subject) =>
            {
                let Targets { term, condition } = self.with_condition_apart(&list.value, bindings);
                return Targets { term: self.named(named, Some(term), bindings), condition };
            }
            ExprKind::Where(filtered) => {
                let among = self.term(&filtered.among, bindings);
                if !self.peek(&among).is_many() {
                    let term = self.referable(among);
                    bindings.bind(filtered.item, term.clone());
                    let condition = match self.term(&filtered.test, bindings) {
                        Term::Bool(true) => String::new(),
                        test => self.condition(&test, true),
                    };
                    return Targets { term, condition };
                }
                self.those_passing(among, filtered, bindings)
            }
            _ => self.term(targets, bindings),
        };
        Targets { term, ..Targets::default() }
    }
}

/// The named target that a term is, if nothing narrows it.
fn as_target<'a>(term: &Term<'a>) -> Option<Rc<Named<'a>>> {
    match term {
        Term::Named(named) if matches!(named.defined, Defined::Target(_)) => Some(named.clone()),
        _ => None,
    }
}

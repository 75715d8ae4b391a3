//! The words for each function. Most new ones need only a [`Term::phrase`] here.

use std::rc::Rc;

use onplay_language::builtins::Function;
use onplay_language::number::Math;
use onplay_language::tree::{Call, Comparison};
use onplay_language::types::Ty;

use crate::amounts::needs_brackets;
use crate::bindings::Bindings;
use crate::english;
use crate::rough::Flaw;
use crate::term::{DISTINCT, Id, Measure, Pick, Summary, Term};
use crate::writer::Writer;

impl<'a> Writer<'a> {
    pub fn call(&mut self, call: &'a Call, ty: Ty, bindings: &mut Bindings<'a>) -> Term<'a> {
        let item = self.introduce_item();
        call.item.into_iter().for_each(|var| bindings.bind(var, Term::Referent(item)));
        let mut args = self.terms(&call.args, bindings);
        let [first, second] = [0, 1].map(|place| args.get(place).cloned().unwrap_or_default());
        let measure = Measure { item, value: second.clone() };
        let summary = |adjective, preposition, measure| {
            Term::Summary(Rc::new(Summary { adjective, preposition, list: first.clone(), measure }))
        };
        let in_play = || Term::Predicate(first.clone().into(), "is_in_play");
        match call.function {
            Function::Count => Term::Count(first.into()),
            Function::Any => {
                Term::compare(Comparison::NotEqual, Term::Count(first.into()), Term::Int(0))
            }
            Function::First => first.picked(Pick::First(second)),
            Function::Sum => summary("total", "of", measure),
            Function::Max => self.calculated(Math::Max, [first, second], &call.args, ty),
            Function::MaxOver => summary("highest", "among", measure),
            Function::Min => self.calculated(Math::Min, [first, second], &call.args, ty),
            Function::MinOver => summary("lowest", "among", measure),
            Function::Each => Term::Each(first.into(), measure.into()),
            Function::Distinct => first.picked(Pick::By(DISTINCT, measure)),
            Function::Sort => first.picked(match &second {
                Term::Negate(value) => {
                    Pick::By("in falling order of", Measure { item, value: (**value).clone() })
                }
                _ => Pick::By("in rising order of", measure),
            }),
            Function::Abs => match &first {
                Term::Arithmetic(Math::Subtract, a, b) => {
                    let values = vec![(**a).clone(), (**b).clone()];
                    Term::phrase("the difference between {} and {}", values, ty)
                }
                sum if needs_brackets(sum) => Term::phrase("the size of ({})", args, ty),
                _ => Term::phrase("the size of {}", args, ty),
            },
            Function::Floor => first.rounded_down(),
            Function::Pow => Term::arithmetic(Math::Power, first, second),
            Function::Range => Term::Range(first.into(), second.into()),
            Function::Sees => Term::Sees(first.into(), second.into()),
            Function::Distance => Term::Distance(first.into(), second.into()),
            Function::SlotsIn
            | Function::SlotAt
            | Function::Adjacent
            | Function::Around
            | Function::Within
            | Function::Line
            | Function::Between
            | Function::Reachable
            | Function::ReachableOver => Term::Slots(call.function, args.into()),
            Function::Roll => Term::phrase("a random number from {} to {}", args, ty),
            Function::RandomItem => first.picked(Pick::Random(Term::Int(1))),
            Function::ThisTurn => call.event.map_or(Term::None, Term::Events),
            // On a card, what has left play is understood to be as it last was.
            Function::InOrder | Function::Card | Function::LastInPlay => first,
            Function::InPlay => in_play(),
            Function::LeftPlay => in_play().opposite(),
            Function::Owned => Term::phrase("all of {}'s cards", args, ty),
            Function::Room => Term::phrase("the number of free places in {}'s {}", args, ty),
            Function::Variant => Term::phrase("another version of {}", args, ty),
            Function::RequirementsMet => Term::Predicate(first.into(), call.function.name()),
            // These are for a game's rules, which seldom reach a card's text.
            Function::AimsByTrigger
            | Function::AimsOfAbility
            | Function::Listening
            | Function::Usable
            | Function::Uses
            | Function::Amount
            | Function::Repeats => {
                let effect = call.effect.map(|effect| &self.catalog.effects[effect.index()].name);
                args.extend(effect.map(|id| Term::Id(Id::Word(id))));
                self.rough(Flaw::Value, format!("the {} of", english::words(call.function.name())));
                by_name(call.function.name(), args, ty)
            }
        }
    }
}

/// `the aims of it and on play`.
fn by_name<'a>(name: &str, args: Vec<Term<'a>>, ty: Ty) -> Term<'a> {
    let blanks = english::list(&vec!["{}".to_owned(); args.len()], "and");
    Term::phrase(format!("the {} of {blanks}", english::words(name)), args, ty)
}

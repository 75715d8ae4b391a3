//! Saying one key of `set` or `change`.

use onplay_language::number::Math;
use onplay_language::schema::Field;
use onplay_language::syntax::template;
use onplay_language::tree::{Comparison, Write};
use onplay_language::types::Ty;

use crate::bindings::Bindings;
use crate::blanks::Blanks;
use crate::clause::Clause;
use crate::english::{self, Pair};
use crate::fill::Manner;
use crate::live::Slot;
use crate::term::{Core, Property, Term};
use crate::writer::Writer;

/// A flag's name without any verb that it starts with, and the templates for off and for on.
fn flag_templates(name: &str) -> (&str, [&'static str; 2]) {
    match name.split_once(' ') {
        Some(("can", rest)) => (rest, ["$target can no longer $name", "$target can now $name"]),
        Some(("has", rest)) => (
            rest,
            ["$target no longer count(s) as having $name", "$target now count(s) as having $name"],
        ),
        Some(("was", rest)) => {
            (rest, ["$target no longer count(s) as $name", "$target now count(s) as $name"])
        }
        _ => (
            name.strip_prefix("is ").unwrap_or(name),
            ["$target (is/are) no longer $name", "$target (is/are) now $name"],
        ),
    }
}

impl<'a> Writer<'a> {
    /// None for a private var.
    pub fn write(
        &mut self,
        (place, write): (usize, &'a Write),
        is_set: bool,
        bindings: &mut Bindings<'a>,
    ) -> Option<Clause> {
        let is_private =
            matches!(write.field, Field::Cell(cell) if self.schema.attrs[cell].is_private);
        if is_private || !self.has_fuel() {
            return None;
        }
        let holder = self.term(&write.of, bindings);
        let written = &write.values.first()?.1;
        let value = self.term(written, bindings);
        let property = Property::from(write.field);
        if is_set && let Some(words) = self.reworked(&holder, property, &value, written.ty) {
            return Some(Clause::order(words));
        }
        let is_you = self.unaliased(&holder).is(Core::Owner);
        let is_game = holder.is(Core::Game);
        let mut name = self.unit(property);
        let flag = (written.ty == Ty::Bool).then(|| {
            let whole = name.many.clone();
            let (rest, templates) = flag_templates(&whole);
            name = Pair::same(rest.to_owned());
            templates
        });
        let source = match (&value, is_set, value.without_minus().is_some()) {
            (Term::Bool(holds), ..) if let Some(flag) = flag => flag[usize::from(*holds)],
            (_, true, _) if let Some([_, on]) = flag => {
                let blanks =
                    Blanks::default().with("target", holder).with("name", Term::Unit(name.into()));
                let test = self.condition(&value, true);
                let words = self.fill_clause(&template::parse(on), &blanks);
                return Some(Clause::alone(format!("if {test}, {words}, and otherwise not")));
            }
            (_, true, _) if is_game => "set the $name to $value",
            (_, true, _) => "set $target's $name to $value",
            (_, _, true) if is_game => "reduce the $name by $-value",
            (_, _, true) if is_you => "lose $-value $name",
            (_, _, true) => "$target lose(s) $-value $name",
            _ if is_game => "increase the $name by $value",
            _ if is_you => "gain $value $name",
            _ => "$target gain(s) $value $name",
        };
        let value = match value {
            Term::Answer(question) => Term::Words(self.answer_words(question)),
            value => value,
        };
        let name = Term::Unit(name.into());
        let mut blanks =
            Blanks::default().with("target", holder).with("name", name).with("value", value);
        blanks.set_now("value", self.now(Slot::Write(place)));
        Some(self.step_clause(&template::parse(source), &blanks, &mut Manner::default()))
    }

    /// For a `set` that is better said by what it changes: `double the pot`, `add it to your marks`.
    fn reworked(
        &mut self,
        holder: &Term<'a>,
        property: Property,
        value: &Term<'a>,
        ty: Ty,
    ) -> Option<String> {
        let is_old = |term: &Term<'a>| matches!(term, Term::Property(of, own, _) if *own == property && of.is_same(holder));
        let is_list = matches!(ty, Ty::Stored(_));
        let (verb, items, link) = match value {
            Term::Arithmetic(Math::Multiply, by, old)
                if matches!(**by, Term::Int(2)) && is_old(old) =>
            {
                ("double", None, "")
            }
            _ if !is_list => return None,
            Term::None => ("clear", None, ""),
            Term::Join(parts) => match &parts[..] {
                [] => ("clear", None, ""),
                [old, new] if is_old(old) => ("add", Some(new.clone()), "to"),
                [old, new @ ..] if is_old(old) => ("add", Some(Term::Join(new.into())), "to"),
                _ => return None,
            },
            Term::Where(old, item, test) if is_old(old) => match &**test {
                Term::Compare(Comparison::NotEqual, own, gone)
                    if own.is_same(&Term::Referent(*item)) && !gone.mentions(*item) =>
                {
                    ("remove", Some((**gone).clone()), "from")
                }
                _ => return None,
            },
            _ => return None,
        };
        let items = items.map(|items| self.amount(&items)).unwrap_or_default();
        let whose = self.whose(holder);
        Some(english::spaced([verb, &items, link, &whose, &self.property_name(property)]))
    }
}

//! Saying one test by itself, as a reason or a deck rule does.

use onplay_language::ids::Cell;
use onplay_language::kinds::Kinds;
use onplay_language::tree::{Body, Expr, Input, Role};

use crate::Wording;
use crate::bindings::{Bindings, Possessor};
use crate::noun::Noun;
use crate::term::{Core, Term};
use crate::translation::Context;
use crate::writer::Writer;

/// What one of a body's inputs is to the reader.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    You,
    Opponent,
    /// One thing of these kinds, by its name.
    Named(String, Kinds),
    /// Several cards, in words.
    Cards(String),
}

fn bindings<'a>(body: &Body<Expr>, mut term: impl FnMut(&Input) -> Term<'a>) -> Bindings<'a> {
    let mut bindings = Bindings::new(Possessor::card(None), false);
    body.inputs.iter().for_each(|input| bindings.bind(input.var, term(input)));
    bindings
}

impl Subject {
    fn into_term<'a>(self) -> Term<'a> {
        match self {
            Self::You => Core::Owner.into(),
            Self::Opponent => Core::Opponent.into(),
            Self::Named(name, kinds) => Noun::opaque(name, kinds, false).into(),
            Self::Cards(words) => Noun::opaque(words, Kinds::CARD, true).into(),
        }
    }
}

impl Wording<'_> {
    /// A clause that says that a test holds, or that it does not: `Pup is not damaged`. None if
    /// there are no words for it, or too many.
    pub fn statement(
        &self,
        test: &Body<Expr>,
        holds: bool,
        subject: impl Fn(&Input) -> Subject,
    ) -> Option<String> {
        let mut writer = Writer::new(*self, None);
        let term = writer.term(&test.content, &mut bindings(test, |at| subject(at).into_term()));
        let words = writer.condition(&term, holds);
        (!words.is_empty() && !writer.ran_out && !matches!(term, Term::Bool(_))).then_some(words)
    }

    /// The noun for the cards that pass a test of `It`: `spells`.
    pub fn cards_that(
        &self,
        test: &Body<Expr>,
        is_many: bool,
        subject: impl Fn(&Input) -> Subject,
    ) -> String {
        let mut writer = Writer::new(*self, None);
        let item = writer.introduce_item();
        let term = |input: &Input| match input.role {
            Role::It => Term::Referent(item),
            _ => subject(input).into_term(),
        };
        let test = writer.term(&test.content, &mut bindings(test, term));
        let noun = writer.narrowed(&Noun::of(Kinds::CARD).into(), item, &test);
        writer.bare(&noun, is_many)
    }

    /// What the pack calls a slot.
    pub fn slot_name(&self) -> crate::Pair {
        self.as_word(Writer::new(*self, None).slot_name())
    }

    fn as_word(&self, english: crate::Pair) -> crate::Pair {
        self.language
            .find(Context::Word, &english.one)
            .map_or(english, |word| crate::Pair::same(word.into()))
    }

    /// What the pack calls a lane.
    pub fn lane_name(&self) -> crate::Pair {
        self.as_word(Writer::new(*self, None).lane_name())
    }

    /// What a stat, a var or a status is called.
    pub fn name_of_cell(&self, cell: Cell) -> String {
        self.language.pair(self.unit_of_cell(cell)).many
    }

    /// The same in English, after 1 and after any other number.
    pub fn unit_of_cell(&self, cell: Cell) -> crate::Pair {
        Writer::new(*self, None).cell_unit(cell)
    }
}

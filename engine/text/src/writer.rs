//! What is remembered while one text is written.

use std::cell::RefCell;

use onplay_language::ids::{AbilityId, ById, CardTypeId, Cell, TriggerId};
use onplay_language::pack::{Catalog, Files, Pos};
use onplay_language::schema::{Names, Schema, Texts};
use onplay_language::tree::Tree;

use crate::live::{Now, Present, Slot};
use crate::parts::Marks;
use crate::questions::Question;
use crate::rough::RoughSpot;
use crate::term::{Core, ReferentId, Term};
use crate::translation::Generic;
use crate::{Wording, english};

/// The pieces of work that one line may take, after which it trails off. Definitions can double at
/// each level, and this is many times what the longest real card needs.
const FUEL: usize = 4_000;
/// How deeply that work may nest, so that it fits a small thread's stack.
const MOST_DEPTH: usize = 48;

/// Something that is introduced once, and is `it` or `that unit` from then on.
#[derive(Debug, Clone, Default)]
pub struct Referent<'a> {
    pub thing: Term<'a>,
    pub is_told: bool,
    /// Its words once it is told, where its definition has some.
    pub again: Option<String>,
    /// It goes without saying, as the enemy that a card is played on may.
    pub is_implied: bool,
    /// The owner picks it, so it cannot first turn up inside a condition.
    pub is_chosen: bool,
    /// It is picked at random, once for the whole ability.
    pub is_rolled: bool,
    /// The lead says whose it is, so its noun need not.
    pub is_sideless: bool,
    /// For the item of a list, which is only ever a pronoun.
    pub pronoun: Option<Pronoun>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pronoun {
    It,
    They,
}

/// What can turn up inside its own text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Topic {
    Ability(AbilityId),
    Status(Cell),
}

pub struct Writer<'a> {
    pub schema: &'a Schema,
    pub texts: &'a Texts,
    pub tree: &'a Tree,
    pub catalog: &'a Catalog,
    pub files: &'a Files,
    /// The entry of the card that is `self`, if that is known.
    pub card: Option<usize>,
    /// What `self` is called.
    pub own_name: String,
    pub referents: ById<ReferentId, Referent<'a>>,
    /// What `it` would mean to the reader.
    pub latest: Option<Term<'a>>,
    /// Picks that the step being written needs to have announced ahead of it.
    pub choices: Vec<ReferentId>,
    /// The words are part of a noun, where a pronoun would seem to mean that noun.
    pub is_in_noun: bool,
    /// There while a text is proofread.
    pub rough_spots: Option<Vec<RoughSpot>>,
    /// The innermost step that is being written, of those that the designer wrote.
    pub own_step: Pos,
    /// Those of this line that are for a word, or for yes or no.
    pub questions: Vec<Question>,
    /// The one of them that the reader has only just been told of.
    pub just_asked: Option<usize>,
    /// How many letters stand for a number for the rest of the line.
    pub letters_taken: usize,
    /// The steps are those of a `may`, and so must all read as orders.
    pub is_offering: bool,
    /// That of the line above, in a card's text.
    pub trigger_above: TriggerId,
    /// The steps are sealed, so `you` is each seat in turn, and need not own `self`.
    pub is_sealed: bool,
    /// The step is one by which `self` gives an ability.
    pub is_giving: bool,
    /// The entry of the card that gives the ability that is being quoted.
    pub giver: Option<usize>,
    /// For a live text.
    pub present: Option<Present<'a>>,
    /// The addresses of the step that is being written, and before it of those around it.
    pub path: Vec<usize>,
    /// For a text that is the key of its translation.
    pub generic: Option<Generic>,
    /// For a text that is wanted in parts.
    pub marks: Option<RefCell<Marks>>,
    open_topics: Vec<Topic>,
    fuel: usize,
    depth: usize,
    pub ran_out: bool,
}

impl<'a> Writer<'a> {
    pub fn new(wording: Wording<'a>, card: Option<usize>) -> Self {
        let Wording { schema, texts, tree, catalog, files, .. } = wording;
        let mut writer = Self {
            schema,
            texts,
            tree,
            catalog,
            files,
            card,
            own_name: String::new(),
            referents: ById::default(),
            latest: None,
            choices: Vec::new(),
            is_in_noun: false,
            rough_spots: None,
            own_step: Pos::NOWHERE,
            questions: Vec::new(),
            just_asked: None,
            letters_taken: 0,
            is_offering: false,
            trigger_above: TriggerId::NONE,
            is_sealed: false,
            is_giving: false,
            giver: None,
            present: None,
            path: Vec::new(),
            generic: None,
            marks: None,
            open_topics: Vec::new(),
            fuel: FUEL,
            depth: 0,
            ran_out: false,
        };
        let kind = writer.own_type().map_or("card".into(), |id| writer.type_name(id).one);
        writer.own_name = english::spaced(["this", &kind]);
        writer
    }

    pub fn wording(&self) -> Wording<'a> {
        Wording::new(self.schema, self.texts, self.tree, self.catalog, self.files)
    }

    /// What one of the present step's numbers comes to, in a live text.
    pub fn now(&self, slot: Slot) -> Option<Now> {
        self.present?.at(&self.path, slot)
    }

    pub fn names(&self) -> Names<'a> {
        Names { schema: self.schema, catalog: self.catalog }
    }

    pub fn own_type(&self) -> Option<CardTypeId> {
        let definition = &self.schema.definitions[self.schema.card_definition(self.card?)];
        Some(definition.card_type).filter(|id| !id.is_none())
    }

    pub fn start_line(&mut self) {
        self.referents.clear();
        self.questions.clear();
        self.just_asked = None;
        self.letters_taken = 0;
        self.latest = None;
        self.fuel = FUEL;
        self.ran_out = false;
    }

    /// A loop over what a pack wrote asks this, and stops once the text is to trail off.
    pub fn has_fuel(&mut self) -> bool {
        self.ran_out |= self.fuel == 0;
        self.fuel > 0
    }

    /// Does one more piece of work, unless too much has been done.
    pub fn nested<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.fuel == 0 || self.depth == MOST_DEPTH {
            self.ran_out = true;
            return T::default();
        }
        self.fuel -= 1;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Spells a topic out; none if that is already being done.
    pub fn within<T>(&mut self, topic: Topic, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.open_topics.contains(&topic) {
            return None;
        }
        self.open_topics.push(topic);
        let result = work(self);
        self.open_topics.pop();
        Some(result)
    }

    /// Tries words out, without the reader being told anything.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let told: Vec<bool> = self.referents.iter().map(|referent| referent.is_told).collect();
        let latest = self.latest.clone();
        let choices = self.choices.len();
        let result = work(self);
        self.referents.iter_mut().zip(told).for_each(|(referent, was)| referent.is_told = was);
        self.latest = latest;
        self.choices.truncate(choices);
        result
    }

    pub fn introduce(&mut self, thing: Term<'a>) -> ReferentId {
        self.referents.push(Referent { thing, ..Referent::default() })
    }

    /// A new referent for the item of a list.
    pub fn introduce_item(&mut self) -> ReferentId {
        let item = self.introduce(Term::Anything(None));
        self.referents[item].pronoun = Some(Pronoun::It);
        item
    }

    pub fn is_item(&self, term: &Term) -> bool {
        matches!(term, Term::Referent(id) if self.referents[*id].pronoun.is_some())
    }

    /// Makes a thing one that later steps can refer back to.
    pub fn referable(&mut self, thing: Term<'a>) -> Term<'a> {
        match self.unaliased(&thing) {
            known if is_referable(&known) => known,
            _ => Term::Referent(self.introduce(thing)),
        }
    }

    /// Sees through other names for `self`, a seat or a referent.
    pub fn unaliased(&self, term: &Term<'a>) -> Term<'a> {
        let mut term = term;
        // Two fields of an event may each be said to be the other, so this needs an end.
        for _ in 0..MOST_DEPTH {
            let meant = match term {
                Term::Referent(id) if self.referents[*id].pronoun.is_none() => {
                    Some(&self.referents[*id].thing)
                }
                Term::Named(named) => named.meaning.as_ref(),
                _ => None,
            };
            let Some(meant) = meant.filter(|meant| is_referable(meant)) else { break };
            term = meant;
        }
        term.clone()
    }
}

fn is_referable(term: &Term) -> bool {
    matches!(term, Term::Referent(_) | Term::Core(Core::Source | Core::Owner | Core::Opponent))
}

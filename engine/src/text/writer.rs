//! What is remembered while one text is written.

use super::Wording;
use super::english;
use super::term::Term;
use crate::pack::defs::CardDef;
use crate::pack::{Catalog, Files, Pos, Table};

/// The work that one line may take. Definitions can name each other without end, or double at
/// each level; the text then trails off.
const FUEL: usize = 4_000;
const DEPTH: usize = 48;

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
    /// The lead says whose it is, so its noun need not.
    pub is_sideless: bool,
    /// It is the element of a list, in a clause about one (`false`) or many (`true`).
    pub as_pronoun: Option<bool>,
}

pub struct Writer<'a> {
    pub catalog: &'a Catalog,
    pub files: &'a Files,
    pub card: Option<&'a CardDef>,
    /// What `self` is called.
    pub own_name: String,
    pub referents: Vec<Referent<'a>>,
    /// What `it` would mean to the reader.
    pub latest: Option<Term<'a>>,
    /// Choices to announce ahead of the step that is being written.
    pub choices: Vec<String>,
    /// The definitions that are being spelt out, by address.
    pub open: Vec<usize>,
    fuel: usize,
    depth: usize,
    pub ran_out: bool,
}

impl<'a> Writer<'a> {
    pub fn new(wording: Wording<'a>, card: Option<usize>) -> Self {
        let mut writer = Self {
            catalog: wording.catalog,
            files: wording.files,
            card: card.map(|index| &wording.catalog.cards[index].def),
            own_name: String::new(),
            referents: Vec::new(),
            latest: None,
            choices: Vec::new(),
            open: Vec::new(),
            fuel: FUEL,
            depth: 0,
            ran_out: false,
        };
        let kind = writer.own_type().map_or("card".into(), |id| writer.type_name(id).one);
        writer.own_name = english::spaced(["this", &kind]);
        writer
    }

    pub fn own_type(&self) -> Option<&'a str> {
        Some(self.card?.r#type.as_ref()?.as_str())
    }

    pub fn start_line(&mut self) {
        self.referents.clear();
        (self.latest, self.fuel, self.ran_out) = (None, FUEL, false);
    }

    /// Does one more piece of work, unless too much has been done.
    pub fn nested<T: Default>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if self.fuel == 0 || self.depth == DEPTH {
            self.ran_out = true;
            return T::default();
        }
        self.fuel -= 1;
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result
    }

    /// Spells a definition out; none if that is already being done.
    pub fn within<D, T>(&mut self, def: &D, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.is_open(def) {
            return None;
        }
        self.open.push(std::ptr::from_ref(def).addr());
        let result = work(self);
        self.open.pop();
        Some(result)
    }

    pub fn is_open<D>(&self, def: &D) -> bool {
        self.open.contains(&std::ptr::from_ref(def).addr())
    }

    /// Tries words out, without the reader being told anything.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let told: Vec<bool> = self.referents.iter().map(|referent| referent.is_told).collect();
        let (latest, choices) = (self.latest.clone(), self.choices.len());
        let result = work(self);
        self.referents.iter_mut().zip(told).for_each(|(referent, was)| referent.is_told = was);
        self.latest = latest;
        self.choices.truncate(choices);
        result
    }

    pub fn introduce(&mut self, thing: Term<'a>) -> usize {
        self.referents.push(Referent { thing, ..Referent::default() });
        self.referents.len() - 1
    }

    /// Makes a thing one that later steps can refer back to.
    pub fn referable(&mut self, thing: Term<'a>) -> Term<'a> {
        match self.plain(&thing) {
            known @ Term::Ref(_) => known,
            known if ["self", "owner", "opponent"].iter().any(|name| known.is(name)) => known,
            _ => Term::Ref(self.introduce(thing)),
        }
    }

    /// Sees through names for `self`, a seat or a referent.
    pub fn plain(&self, term: &Term<'a>) -> Term<'a> {
        let is_plain = |term: &Term| {
            matches!(term, Term::Ref(_)) || ["self", "owner", "opponent"].iter().any(|n| term.is(n))
        };
        let mut term = term;
        for _ in 0..DEPTH {
            let meant = match term {
                Term::Ref(id) if self.referents[*id].as_pronoun.is_none() => {
                    Some(&self.referents[*id].thing)
                }
                Term::Defined(defined) => defined.meaning.as_ref(),
                _ => None,
            };
            let Some(meant) = meant.filter(|meant| is_plain(meant)) else { break };
            term = meant;
        }
        term.clone()
    }

    /// What a name means where it is written. An override's own name means what it overrode.
    pub fn find<T>(&self, table: &'a Table<T>, name: &str, pos: Pos) -> Option<(&'a str, &'a T)> {
        let layer = self.files.layer(pos);
        let respelt = || table.find(crate::spelling::respelt(name, table.names(layer))?, layer);
        let index = table.find(name, layer).or_else(respelt)?;
        let mut entry = &table[index];
        while let Some(older) = entry.overrode.filter(|_| self.is_open(&entry.def)) {
            entry = &table[older];
        }
        Some((&entry.name, &entry.def))
    }
}

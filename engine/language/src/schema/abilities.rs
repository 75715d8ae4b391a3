//! Where each ability is written, and what it is called.

use smallvec::SmallVec;

use crate::ids::{AbilityId, EffectId};
use crate::pack::defs::AbilityDef;
use crate::pack::{Catalog, Pos, Short};
use crate::spelling;

/// What has an ability, by the catalog's entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Holder {
    #[default]
    Nobody,
    /// It is in the section `abilities`.
    Section(usize),
    Card(usize),
    Status(usize),
    Seat(usize),
    CardType(usize),
    Rule(Rule),
}

/// Steps of the rules, which act as an ability does. Each is by its entry in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Rule {
    Setup,
    Turn,
    Action(usize),
    Check(usize),
    /// A card type's `on_trigger`.
    OnTrigger(usize),
    /// An effect that a script calls, or that calls itself.
    Effect(EffectId),
}

#[derive(Debug, Clone, Default)]
pub struct Ability {
    pub holder: Holder,
    /// Its place in its holder's `abilities`, and then in each `chain_abilities`.
    pub path: SmallVec<[u32; 2]>,
    pub id: Option<String>,
    pub pos: Pos,
    /// Those of its `chain_abilities` that are written in place, and none for the others.
    pub chain: SmallVec<[AbilityId; 2]>,
}

impl Rule {
    fn describe(self, catalog: &Catalog) -> String {
        match self {
            Self::Setup => "the set-up".into(),
            Self::Turn => "the turn".into(),
            Self::Action(entry) => format!("the action `{}`", catalog.actions[entry].name),
            Self::Check(entry) => format!("the check `{}`", catalog.checks[entry].name),
            Self::OnTrigger(entry) => {
                format!("`on_trigger` of the type `{}`", catalog.card_types[entry].name)
            }
            Self::Effect(effect) => {
                format!("the effect `{}`", catalog.effects[effect.index()].name)
            }
        }
    }
}

impl Holder {
    /// Its sort, and its name.
    fn describe(self, catalog: &Catalog) -> (&'static str, String) {
        let (sort, name) = match self {
            Self::Nobody => return ("rule", String::new()),
            Self::Rule(rule) => return ("rule", rule.describe(catalog)),
            Self::Section(entry) => ("ability", &catalog.abilities[entry].name),
            Self::Card(entry) => ("card", &catalog.cards[entry].name),
            Self::Status(entry) => ("status", &catalog.statuses[entry].name),
            Self::Seat(entry) => ("seat", &catalog.seats[entry].name),
            Self::CardType(entry) => ("type", &catalog.card_types[entry].name),
        };
        (sort, name.value.clone())
    }
}

impl Ability {
    pub fn def<'a>(&self, catalog: &'a Catalog) -> Option<&'a AbilityDef> {
        let mut list = match self.holder {
            Holder::Nobody | Holder::Rule(_) => return None,
            Holder::Section(entry) if self.path.is_empty() => {
                return Some(&catalog.abilities[entry].def);
            }
            Holder::Section(entry) => &catalog.abilities[entry].def.chain_abilities,
            Holder::Card(entry) => &catalog.cards[entry].def.abilities,
            Holder::Status(entry) => &catalog.statuses[entry].def.abilities,
            Holder::Seat(entry) => &catalog.seats[entry].def.abilities,
            Holder::CardType(entry) => &catalog.card_types[entry].def.abilities,
        };
        let mut found = None;
        for &place in &self.path {
            let Short::Full(def) = &list.get(place as usize)?.value else { return None };
            found = Some(&**def);
            list = &def.chain_abilities;
        }
        found
    }

    /// The entry of the card on which it is written.
    pub fn card(&self) -> Option<usize> {
        if let Holder::Card(card) = self.holder { Some(card) } else { None }
    }

    /// Whether it is written in place in another's `chain_abilities`.
    pub fn is_chained(&self) -> bool {
        self.path.len() > usize::from(!matches!(self.holder, Holder::Section(_)))
    }

    /// Whether it comes with a card's type, so that silence leaves it alone.
    #[inline]
    pub fn is_of_type(&self) -> bool {
        matches!(self.holder, Holder::CardType(_))
    }

    /// A name that is the same after any edit that leaves the ability where it is written:
    /// `card/well/sip`, `card/alpha/1`, `ability/grow`.
    pub fn key(&self, catalog: &Catalog) -> String {
        let (sort, holder) = self.holder.describe(catalog);
        let mut key = format!("{sort}/{holder}");
        match &self.id {
            Some(id) if !self.path.is_empty() => key += &format!("/{id}"),
            _ => self.path.iter().for_each(|place| key += &format!("/{}", place + 1)),
        }
        key
    }

    /// As errors name it: "`sip` of the card `well`".
    pub fn describe(&self, catalog: &Catalog) -> String {
        let (sort, holder) = self.holder.describe(catalog);
        let place = match (&self.id, self.path.first()) {
            _ if matches!(self.holder, Holder::Rule(_)) => return holder,
            (_, None) => return format!("the ability `{holder}`"),
            (Some(id), _) => format!("`{id}`"),
            (None, Some(_)) if matches!(self.holder, Holder::Section(_)) => "a chain".into(),
            (None, Some(place)) => format!("ability {}", place + 1),
        };
        format!("{place} of the {sort} `{holder}`")
    }

    /// As players read it.
    pub fn name(&self, catalog: &Catalog) -> Option<String> {
        let written = self.def(catalog)?.name.clone();
        written.or_else(|| self.id.as_deref().map(spelling::title))
    }
}

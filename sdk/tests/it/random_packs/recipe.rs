//! What proptest draws and shrinks: for each definition of a pack, a string of bytes.
//!
//! The writer spends one byte on each choice. Zero picks the simplest, and so does a string that
//! has run out, so fewer and smaller bytes make a smaller pack that is still valid.

use std::{fmt, iter};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;

use super::parts::Part;
use super::world::Base;
use super::writer::{Variant, write};

pub type Bytes = Vec<u8>;

#[derive(Clone)]
pub struct Recipe {
    pub base: Base,
    pub parts: Vec<Part>,
    /// The switches of the rules, and who starts with what.
    pub table: Bytes,
    pub cards: Vec<CardRecipe>,
    /// Named effects, of which each may use those before it.
    pub effects: Vec<Bytes>,
    /// Statuses' abilities, named abilities, checks, actions and the like.
    pub extras: Vec<Bytes>,
    /// The statements of the effect that is written both in YAML and in Lua.
    pub twin: Vec<Bytes>,
    /// Whether some numbers lie at the edges of 32 and 64 bits.
    pub has_vast_numbers: bool,
    /// For the game and its answers.
    pub seed: u64,
}

#[derive(Debug, Clone)]
pub struct CardRecipe {
    pub face: Bytes,
    pub abilities: Vec<Bytes>,
}

pub fn recipes() -> impl Strategy<Value = Recipe> {
    let bytes = |most: usize| vec(any::<u8>(), 0..=most);
    let card = (bytes(30), vec(bytes(90), 0..=3))
        .prop_map(|(face, abilities)| CardRecipe { face, abilities });
    let base =
        prop_oneof![3 => Just(Base::Own), 2 => Just(Base::Tcg), 2 => Just(Base::Deckbuilder)];
    let rules = (base, subsequence(Part::ALL, 0..=4));
    let definitions = (vec(card, 1..=7), vec(bytes(50), 0..=4), vec(bytes(70), 0..=8));
    let (twin, has_vast_numbers) = (vec(bytes(8), 0..=5), proptest::bool::weighted(0.15));
    (rules, bytes(140), definitions, twin, has_vast_numbers, any::<u16>()).prop_map(
        |((base, parts), table, (cards, effects, extras), twin, has_vast_numbers, seed)| Recipe {
            base,
            parts,
            table,
            cards,
            effects,
            extras,
            twin,
            has_vast_numbers,
            seed: seed.into(),
        },
    )
}

/// A failure shows the pack, not the bytes.
impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seed {} of\n{}", self.seed, write(self, Variant::Yaml).yaml)
    }
}

/// The choices that are left for one definition.
#[derive(Default)]
pub struct Choices(std::vec::IntoIter<u8>);

impl Choices {
    pub fn new(bytes: &Bytes) -> Self {
        Self(bytes.clone().into_iter())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.0.next().unwrap_or(0)) % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    /// One of `(weight, item)`.
    pub fn weighted<T: Copy>(&mut self, items: &[(usize, T)]) -> T {
        const BYTES: usize = 256;
        let total: usize = items.iter().map(|(weight, _)| weight).sum();
        assert!(total <= BYTES, "with weights of {total} in all, one byte cannot reach each item");
        let mut shares = items.iter().flat_map(|&(weight, item)| iter::repeat_n(item, weight));
        shares.nth(self.below(BYTES) * total / BYTES).expect("something can be written here")
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

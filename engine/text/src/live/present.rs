//! What a game has made of a subject's numbers.

use onplay_language::ids::Cell;

use super::{Site, Sites, Slot};

/// All that a live text takes from a game.
#[derive(Clone, Copy)]
pub struct Present<'a> {
    pub sites: &'a Sites,
    /// For each site: what it comes to, if that is known.
    pub numbers: &'a [Option<i64>],
    /// Whether a card has lost its printed abilities.
    pub is_silenced: bool,
    /// The stacks that the thing has of a status; none if the reader may not know.
    pub stacks: &'a dyn Fn(Cell) -> Option<i64>,
}

/// A number as it is now.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Now {
    pub number: i64,
    /// Whether its effect may have made more or less of it.
    pub is_adjusted: bool,
}

impl Present<'_> {
    pub(crate) fn at(&self, path: &[usize], slot: Slot) -> Option<Now> {
        self.agreed(|site| site.place.slot == slot && site.place.path == path)
    }

    /// None unless all of these sites come to the same.
    pub(super) fn agreed(&self, is_meant: impl Fn(&Site) -> bool) -> Option<Now> {
        let mut meant = self.sites.all.iter().zip(self.numbers).filter(|(site, _)| is_meant(site));
        let (site, &first) = meant.next()?;
        let now = Now { number: first?, is_adjusted: site.is_adjusted };
        meant.all(|(_, other)| *other == first).then_some(now)
    }
}

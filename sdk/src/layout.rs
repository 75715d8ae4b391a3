//! What a pack says about how its table is laid out.

use crate::Rules;

data! {
    /// What a UI needs to know of a game's zones and stats, whatever they are called.
    pub struct Layout {
        /// The ids of the zones whose cards their owner holds as a hand.
        pub hands: Vec<String>,
        /// The id of the stat that is a card's price.
        pub price: Option<String>,
    }
}

impl Rules {
    /// The pack's `layout`.
    pub fn layout(&self) -> Layout {
        let catalog = &self.0.catalog;
        let layouts = || catalog.layouts.iter().rev();
        let hands = layouts().find_map(|layout| layout.hands.as_ref()).into_iter().flatten();
        let hands = hands.filter(|id| catalog.zones.top(id).is_some());
        let price = layouts().find_map(|layout| layout.price.as_ref());
        Layout {
            hands: hands.map(ToString::to_string).collect(),
            price: price.filter(|id| catalog.stats.top(id).is_some()).map(ToString::to_string),
        }
    }
}

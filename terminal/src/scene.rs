//! A seat's view, with the live text of all that is in it.

use std::collections::BTreeMap;

use onplay::{Game, Handle, LiveText, View};

pub struct Scene {
    pub view: View,
    pub texts: BTreeMap<Handle, LiveText>,
}

impl Scene {
    pub fn of(game: &Game, seat: &str) -> onplay::Result<Self> {
        Ok(Self { view: game.view(seat)?, texts: game.texts(seat)? })
    }
}

//! A seat's view, with the live text of all that is in it.

use std::collections::BTreeMap;

use onplay::{Game, Handle, LiveText, Text, TextPart, View};

use crate::glossary::Tone;

pub struct Scene {
    pub view: View,
    pub texts: BTreeMap<Handle, LiveText>,
}

impl Scene {
    pub fn of(game: &Game, seat: &str) -> onplay::Result<Self> {
        Ok(Self { view: game.view(seat)?, texts: game.texts(seat)? })
    }
}

/// Each letter of a text, with whether it is of a number that is higher or lower than printed.
pub fn toned(text: &Text) -> impl Iterator<Item = (char, Tone)> {
    text.parts.iter().flat_map(|part| {
        let tone = match *part {
            TextPart::Number { printed: Some(printed), now, .. } if now > printed => Tone::Raised,
            TextPart::Number { printed: Some(printed), now, .. } if now < printed => Tone::Lowered,
            _ => Tone::Plain,
        };
        part.text().chars().map(move |letter| (letter, tone))
    })
}

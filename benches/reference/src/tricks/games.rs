//! How a recording's deal, choices and returns are said in each pack. The rules are the packs' own.

use anyhow::{Context, Result, bail, ensure};
use onplay::{Choice, Loader, Rules, Setup, View};
use serde_json::json;

use super::cards;
use super::recording::Recording;
use crate::gallery;

#[derive(Clone, Copy)]
enum Kind {
    Hearts,
    Euchre,
}

pub struct Pack {
    kind: Kind,
    pub rules: Rules,
    /// The ids of its cards.
    deck: Vec<String>,
}

pub struct Packs {
    hearts: Pack,
    euchre: Pack,
}

impl Packs {
    pub fn load() -> Result<Self> {
        let hearts = Pack::load("hearts", Kind::Hearts)?;
        let euchre = Pack::load("euchre", Kind::Euchre)?;
        Ok(Self { hearts, euchre })
    }

    pub fn get(&self, game: &str) -> Result<&Pack> {
        match game {
            "hearts" => Ok(&self.hearts),
            "euchre" => Ok(&self.euchre),
            _ => bail!("unknown game `{game}`; there are `hearts` and `euchre`"),
        }
    }
}

impl Pack {
    fn load(folder: &str, kind: Kind) -> Result<Self> {
        let rules = gallery::load(&Loader::new(), folder)?;
        let deck = rules.catalog().cards.into_iter().map(|card| card.id).collect();
        Ok(Self { kind, rules, deck })
    }

    /// The match in which all that chance decided is as recorded.
    pub fn setup(&self, recording: &Recording) -> Result<Setup> {
        let seats = Vec::from_iter(self.rules.seats());
        let hand_size = match self.kind {
            Kind::Hearts => 13,
            Kind::Euchre => 5,
        };
        let hands = &recording.hands;
        ensure!(
            hands.len() == seats.len() && hands.iter().all(|hand| hand.len() == hand_size),
            "`hands` must be {} hands of {hand_size} cards",
            seats.len()
        );
        let mut deck = self.deck.clone();
        let mut take = |code: &String| {
            let id = cards::id_of(code)?;
            let place = deck.iter().position(|left| *left == id);
            let place =
                place.with_context(|| format!("{code} is dealt twice, or not in the deck"))?;
            anyhow::Ok(deck.remove(place))
        };
        let mut table = json!({});
        for (&seat, hand) in seats.iter().zip(hands) {
            table[seat] = json!({"hand": hand.iter().map(&mut take).collect::<Result<Vec<_>>>()?});
        }
        match self.kind {
            Kind::Hearts => {
                let ways = ["nowhere", "left", "across", "right"];
                let way = recording.pass_offset.and_then(|offset| ways.get(offset));
                table["game"] = json!({"passing": way.context("`pass_offset` must be 0 to 3")?});
            }
            Kind::Euchre => {
                let dealer = recording.dealer.and_then(|seat| seats.get(seat.checked_sub(1)?));
                table["first"] = json!(dealer.context("`dealer` must be 1 to 4")?);
                let upcard = recording.upcard.as_ref().context("`upcard` is missing")?;
                table["upcard"] = json!([take(upcard)?]);
            }
        }
        table["deck"] = json!(deck);
        Ok(serde_json::from_value(table)?)
    }

    /// OpenSpiel maximises, so for Hearts it gives the points that a seat has avoided.
    pub fn return_for(&self, score: i64) -> i64 {
        match self.kind {
            Kind::Hearts => 26 - score,
            Kind::Euchre => score,
        }
    }
}

/// An option as a recording writes it. One that no recording can have keeps its label.
pub fn written(option: &Choice, view: &View) -> String {
    let word = || {
        if let Some(card) = &option.card {
            return cards::code_of(&view.get(card)?.id);
        }
        let word = match option.action.as_deref()? {
            "pass" => "pass",
            "go_alone" => "alone",
            "with_partner" => "partner",
            "order_up" => {
                let upcard = view.zones.iter().find(|zone| zone.id == "upcard")?.cards.first()?;
                cards::suit_letter(upcard.vars.get("suit")?.as_str()?)?
            }
            action => cards::suit_letter(action.strip_prefix("name_")?)?,
        };
        Some(word.to_owned())
    };
    word().unwrap_or_else(|| format!("\"{}\"", option.label))
}

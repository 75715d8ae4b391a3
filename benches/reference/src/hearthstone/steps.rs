//! A recorded step, and the option of ours that it is.

use std::fmt;

use anyhow::{Context, Result, ensure};
use onplay::{Answer, Choice, Game, Handle, View};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::fields::cards;

#[derive(Deserialize)]
pub struct Step {
    /// How many legal moves there are before it.
    options: usize,
    #[serde(rename = "do")]
    action: String,
    card: Option<String>,
    target: Option<String>,
    /// From 1, as the card lists them.
    mode: Option<usize>,
    /// In the row, from 1.
    place: Option<usize>,
    /// The card that answers a question.
    pick: Option<String>,
    /// The fields that it changes. The last step has none.
    pub then: Option<Map<String, Value>>,
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.action)?;
        [&self.card, &self.target].into_iter().flatten().try_for_each(|name| write!(f, " {name}"))
    }
}

impl Step {
    pub fn take(&self, game: &mut Game) -> Result<()> {
        let decision = game.decision().context("our game is over, but the recording goes on")?;
        let (ours, recorded) = (decision.options.len(), self.options);
        ensure!(ours == recorded, "there are {ours} options, but {recorded} in the recording");

        let view = game.view(&decision.seat)?;
        let [card, target] = [&self.card, &self.target]
            .map(|name| name.as_deref().map(|name| named(&view, name)).transpose());
        let (card, target) = (card?, target?);
        let mode = self.mode.map(|number| mode_of(game, &view, card, number)).transpose()?;
        let is_power = self.action == "power";
        let is_meant = |option: &Choice| {
            option.action.as_deref() == Some(if is_power { "use_power" } else { &self.action })
                && (is_power || option.card.as_ref() == card)
                && option.target.as_ref() == target
                && option.id == mode
        };
        let pick = decision.options.iter().position(is_meant).context("it is not an option")?;
        let mut answer = Answer::new([pick]);
        if let Some(place) = self.place {
            let slot = place.checked_sub(1).and_then(|at| decision.options[pick].slots.get(at));
            answer = answer.with("slot", slot.context("it cannot go to that `place`")?.clone());
        }
        game.answer(answer)?;
        self.pick.as_deref().map_or(Ok(()), |id| answer_question(game, id))
    }
}

/// `p1` is a hero, and `p1.hand.4` a card.
fn named<'a>(view: &'a View, name: &str) -> Result<&'a Handle> {
    let thing = || match name.split('.').collect::<Vec<_>>()[..] {
        [seat] => view.seats.iter().find(|hero| hero.id == seat),
        [seat, zone, place] => {
            cards(view, seat, zone).get(place.parse::<usize>().ok()?.checked_sub(1)?)
        }
        _ => None,
    };
    Ok(&thing().with_context(|| format!("there is no `{name}`"))?.handle)
}

fn mode_of(game: &Game, view: &View, card: Option<&Handle>, number: usize) -> Result<String> {
    let mode = || {
        let card = game.rules().card(&view.get(card?)?.id)?;
        // Its type's abilities come first, and their keys do not name it.
        let own = card.abilities.iter().filter(|key| key.split('/').any(|part| part == card.id));
        Some(own.filter_map(|key| key.rsplit('/').next()).nth(number.checked_sub(1)?)?.to_owned())
    };
    mode().with_context(|| format!("there is no mode {number}"))
}

fn answer_question(game: &mut Game, id: &str) -> Result<()> {
    let decision = game.decision().context("our game is over before the `pick`")?;
    let view = game.view(&decision.seat)?;
    let is_meant = |option: &Choice| {
        let card = option.card.as_ref().and_then(|card| view.get(card));
        option.action.is_none() && card.is_some_and(|card| card.id == id)
    };
    let pick = decision.options.iter().position(is_meant);
    Ok(game.answer(pick.with_context(|| format!("we do not offer the pick `{id}`"))?)?)
}

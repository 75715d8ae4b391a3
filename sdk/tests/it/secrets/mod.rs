//! Two games that differ only in what a seat may not know give that seat the same bytes.

#[cfg(feature = "lab")]
mod bots;
mod by_card;
mod by_hand;
mod layers;
mod pairs;
pub mod sealed;
mod stocks;
pub mod twins;

use std::sync::LazyLock;

use onplay::{Answer, Game, Loader, Rules};
use serde_json::{Value, json};

/// A pack with each kind of secret.
fn secrets() -> &'static Rules {
    static RULES: LazyLock<Rules> =
        LazyLock::new(|| Loader::new().load("tests/fixtures/secrets").unwrap());
    &RULES
}

/// What a seat is sent without asking.
fn shown(game: &Game, seat: &str) -> Value {
    json!({
        "view": game.view(seat).unwrap(),
        "events": game.events(seat, 0).unwrap(),
        "log": game.log(seat, 0).unwrap(),
        "decision": game.decision_for(seat).unwrap(),
    })
}

/// What it can find out by asking, with previews of at most so many options.
fn worked_out(game: &Game, seat: &str, previews: usize) -> Value {
    let text = |error: onplay::Error| error.to_string();
    let (view, decision) = (game.view(seat).unwrap(), game.decision_for(seat).unwrap());
    let options = decision.map_or(Vec::new(), |decision| decision.options);
    let tried = (0..options.len()).step_by(options.len().div_ceil(previews).max(1));
    let previews =
        Vec::from_iter(tried.map(|pick| game.preview(Answer::from(pick).by(seat)).map_err(text)));
    let mut reasons = Vec::new();
    for (_, action) in game.rules().engine().catalog.actions.visible() {
        reasons.push(game.why_not(seat, &action.name, &[]).map_err(text));
        for card in view.zones.iter().filter_map(|zone| zone.cards.first()) {
            reasons.push(game.why_not(seat, &action.name, &[("card", &card.handle)]).map_err(text));
        }
    }
    let refusal = (!options.is_empty())
        .then(|| game.clone().answer(Answer::from(options.len()).by(seat)).map_err(text));
    let aimed =
        options.iter().filter_map(|option| option.card.as_ref().zip(option.target.as_ref()));
    let aimed = aimed.take(previews.len()).map(|(card, at)| game.text(seat, card, Some(at)));
    let texts =
        json!([game.texts(seat).unwrap(), Vec::from_iter(aimed.map(|it| it.map_err(text)))]);
    json!({"texts": texts, "previews": previews, "reasons": reasons, "refusal": refusal})
}

/// The save and the replay of a redealt copy, which must load as the same game.
fn redealt(game: &Game, seat: &str, seed: u64) -> Result<Value, String> {
    let copy = game.redealt(seat, seed).map_err(|error| error.to_string())?;
    let loaded = game.rules().restore(&copy.save()).unwrap();
    assert!(!copy.can_undo() && copy.events(seat, 0).is_err());
    assert_same(&json!(loaded.view(seat).unwrap()), &json!(copy.view(seat).unwrap()));
    assert_eq!(loaded.save(), copy.save());
    let [save, replay] = [copy.save(), copy.replay().to_string()].map(|text| {
        let mut file: Value = serde_json::from_str(&text).unwrap();
        // It would be the first difference that is shown.
        file["checksum"].take();
        file
    });
    Ok(json!([save, replay]))
}

/// Shows the lines around the first difference.
#[track_caller]
fn assert_same(one: &Value, other: &Value) {
    let [one, other] = [one, other].map(|value| format!("{value:#}"));
    let first = one.lines().zip(other.lines()).position(|(a, b)| a != b).unwrap_or(0);
    let around = |text: &str| {
        String::from_iter(text.lines().skip(first.saturating_sub(24)).take(40).map(str::trim))
    };
    assert!(one == other, "they differ:\n{}\n{}", around(&one), around(&other));
}

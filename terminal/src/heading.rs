//! Where the game stands, and what is asked, in words.

use onplay::{Decision, Game};

use crate::glossary::Glossary;
use crate::page::joined;
use crate::phrases::{phrase, say, word};
use crate::scene::Scene;

/// The turn. Where seats respond, also whose it is, its stage, and who has the right to act.
pub fn turn(game: &Game, scene: &Scene, glossary: &Glossary) -> String {
    let view = &scene.view;
    let name = |seat: &str| view.get(seat).map(|seat| seat.name.clone()).unwrap_or_default();
    let turn = say("Turn {turn}", &[("turn", &view.turn)]);
    match game.asked() {
        Some(_) if game.is_sealed() => format!("{} · {turn}", phrase("All decide in secret")),
        Some(asked) if glossary.has_responses() => {
            // Whether another seat gets a stage may turn on its secrets.
            let stage = game.stage().filter(|_| asked == view.seat).map(word).unwrap_or_default();
            let turn = joined([format!("{turn}: {}", name(&view.active)), stage], ", ");
            let actor = if asked == view.seat {
                phrase("you to act")
            } else {
                say("{seat} to act", &[("seat", &name(asked))])
            };
            format!("{turn} · {actor}")
        }
        _ => turn,
    }
}

pub fn prompt(decision: &Decision, scene: &Scene, glossary: &Glossary) -> String {
    let may_pass = decision.options.iter().any(|option| option.passes);
    if let Some(top) = scene.stack(glossary).first().filter(|_| may_pass) {
        return say("Respond to {card}?", &[("card", &scene.name(top, glossary))]);
    }
    let source = decision.source.as_ref().and_then(|at| scene.view.get(at));
    let source = source.filter(|thing| thing.kind != "seat");
    // A question for yes or no may name its source already.
    let source = source.filter(|thing| !decision.prompt.starts_with(&format!("{}:", thing.name)));
    let source = source.map(|thing| scene.name(thing, glossary));
    joined(source.iter().chain([&decision.prompt]), ": ")
}

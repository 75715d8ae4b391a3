//! The property, for any pack. A twin is made by editing a save, as the pack's own words allow.

use onplay::defs::{SeenBy, Short};
use onplay::{Game, Rules, Setup};
use serde_json::{Value, json};

use super::{assert_same, redealt, secrets, shown, worked_out};
use crate::support::{Dice, setting, shipped};

/// How many decisions twins are followed for, if the seat does not tell them apart sooner.
const FOLLOWED: usize = 4;

/// How often each case came up.
#[derive(Debug, Default)]
pub struct CaseCounts {
    pub compared: usize,
    pub at_questions: usize,
    /// Twins that looked different at once, since the pack's own rules show a secret.
    pub told_apart: usize,
    /// Copies that could not be made.
    pub refused: usize,
}

fn is_hidden(seen_by: SeenBy, owner: &str, seat: &str) -> bool {
    seen_by == SeenBy::Nobody || seen_by == SeenBy::Owner && owner != seat
}

/// Gives other values to the whole numbers and truths that `seat` does not see on something.
fn change_secrets(rules: &Rules, changed: &mut Value, owner: &str, seat: &str, dice: &mut Dice) {
    let catalog = &rules.engine().catalog;
    for (_, var) in catalog.vars.visible() {
        let Short::Full(def) = &var.def.value else { continue };
        let is_secret = match def.seen_by {
            Some(SeenBy::All) => false,
            seen_by => def.private || is_hidden(seen_by.unwrap_or_default(), owner, seat),
        };
        match def.r#type.as_ref().and_then(|ty| ty.scalar()).as_deref() {
            _ if !is_secret || !def.one_of.is_empty() => {}
            None | Some("int") => changed["vars"][var.name.as_str()] = dice.below(4).into(),
            Some("bool") => changed["vars"][var.name.as_str()] = (dice.below(2) == 0).into(),
            Some(_) => {}
        }
    }
    for (_, status) in catalog.statuses.visible() {
        if is_hidden(status.def.seen_by, owner, seat) {
            changed["by"][status.name.as_str()] = dice.below(3).into();
        }
    }
}

/// Such a save holds an earlier position, and editing that would change what the seat has seen since.
fn has_answers_in_save(game: &Game) -> bool {
    let save: Value = serde_json::from_str(&game.save()).unwrap();
    game.engine().waiting().is_amid_steps()
        || save["answers"].as_array().is_some_and(|all| !all.is_empty())
}

fn lists(seats: &Value, seat: &str) -> bool {
    seats.as_array().is_some_and(|seats| seats.iter().any(|listed| listed == seat))
}

/// The same game with another generator, other secrets, and its hidden cards and faces in other places.
fn twin(game: &Game, seat: &str, dice: &mut Dice) -> onplay::Result<Game> {
    let (rules, view) = (game.rules(), game.view(seat).unwrap());
    let mut save: Value = serde_json::from_str(&game.save()).unwrap();
    let tracked = save["memories"][seat]["tracked"].as_array().cloned().unwrap_or_default();
    let is_tracked = |card: &Value| tracked.iter().any(|known| known[0] == card["n"]);
    let state = &mut save["start"]["position"]["state"];
    state["generator"] = String::from_iter((0..64).map(|_| format!("{:x}", dice.below(16)))).into();
    let mut places = state["places"].as_array().cloned().unwrap_or_default();
    for owner in rules.seats() {
        let name = format!("seat/{owner}");
        if !places.iter().any(|place| place["of"] == name) {
            places.push(json!({"of": name, "changed": {}}));
        }
        let place = places.iter_mut().find(|place| place["of"] == name).unwrap();
        change_secrets(rules, &mut place["changed"], owner, seat, dice);
    }
    state["places"] = places.into();

    let mut piles = state["piles"].as_array().cloned().unwrap_or_default();
    let (mut hidden, mut face_down) = (Vec::new(), Vec::new());
    for (at, pile) in piles.iter_mut().enumerate() {
        let (holder, zone) = (pile["seat"].clone(), pile["zone"].as_str().unwrap().to_owned());
        let def = rules.engine().catalog.zones.get(&zone).unwrap();
        // The cards of a stock change places only with each other.
        let stock = def.stock.as_ref().map(|name| format!("stock/{}", name.value));
        let is_revealed = |card: &Value| lists(&card["shown_to"], seat);
        let revealed = pile["cards"].as_array().unwrap().iter().filter(|card| is_revealed(card));
        let seen =
            view.zone(holder.as_str().unwrap_or(""), &zone).map_or(0, |zone| zone.cards.len());
        let is_hidden =
            def.seen_by != SeenBy::All && seen == revealed.count() && !def.in_play && !def.gone;
        for (index, card) in pile["cards"].as_array_mut().unwrap().iter_mut().enumerate() {
            let owner = holder.as_str().or(card["owner"].as_str()).unwrap().to_owned();
            if card["changed"].is_null() {
                card["changed"] = json!({});
            }
            change_secrets(rules, &mut card["changed"], &owner, seat, dice);
            let changed = &card["changed"];
            if is_tracked(card) {
                continue;
            } else if is_hidden && !is_revealed(card) {
                hidden.push((stock.clone().map_or(holder.clone(), Value::from), at, index));
            } else if !changed["face"].is_null() && !lists(&changed["face_seen_by"], seat) {
                face_down.push((stock.clone().unwrap_or(owner), at, index));
            }
        }
    }
    for (holder, pile, index) in &hidden {
        let (other_holder, other_pile, other_index) = dice.pick(&hidden);
        let cards = [(pile, index), (other_pile, other_index)];
        let [one, other] = cards.map(|(&pile, &index)| piles[pile]["cards"][index].clone());
        if holder == other_holder && one["slot"].is_null() && other["slot"].is_null() {
            piles[*pile]["cards"][*index] = other;
            piles[*other_pile]["cards"][*other_index] = one;
        }
    }
    for (owner, pile, index) in face_down {
        let is_plain =
            |pile: usize, at: usize| piles[pile]["cards"][at]["changed"]["face"].is_null();
        let own = Vec::from_iter(hidden.iter().filter(|at| at.0 == owner && is_plain(at.1, at.2)));
        if !own.is_empty() {
            let &(_, other_pile, other_index) = *dice.pick(&own);
            let id = piles[other_pile]["cards"][other_index]["id"].take();
            let face = std::mem::replace(&mut piles[pile]["cards"][index]["changed"]["face"], id);
            piles[other_pile]["cards"][other_index]["id"] = face;
            let cards = [(pile, index), (other_pile, other_index)];
            let [one, other] = cards.map(|(pile, at)| piles[pile]["cards"][at]["taken_for"].take());
            piles[pile]["cards"][index]["taken_for"] = other;
            piles[other_pile]["cards"][other_index]["taken_for"] = one;
        }
    }
    state["piles"] = piles.into();
    rules.restore(&crate::saves::resealed(save))
}

/// The picks of the pack's own bots, and of those that need not learn the game.
#[cfg(feature = "lab")]
pub fn bots_picks(game: &Game, seat: &str, seed: u64) -> Value {
    let own = game.rules().engine().program.bots.iter().map(|bot| bot.id.as_str());
    let picks = own.chain(["random", "eager"]).map(|name| {
        let answer =
            onplay::lab::Bot::new(game.rules(), name, seed).unwrap().choose_for(game, seat);
        json!([
            name,
            answer.map(|answer| answer.picks().to_vec()).map_err(|error| error.to_string())
        ])
    });
    picks.collect()
}

#[cfg(not(feature = "lab"))]
pub fn bots_picks(_: &Game, _: &str, _: u64) -> Value {
    Value::Null
}

/// Plays twins on for as long as `seat` is shown the same of them.
fn follow(mut twins: [Game; 2], seat: &str, dice: &mut Dice, tally: &mut CaseCounts) {
    twins.iter_mut().for_each(Game::keep_events);
    for count in 0..FOLLOWED {
        if shown(&twins[0], seat) != shown(&twins[1], seat) {
            tally.told_apart += usize::from(count == 0);
            return;
        }
        let Some(decision) = dice.decision(&twins[0]) else { return };
        let seed = dice.below(1000) as u64;
        let [one, other] = twins.each_ref().map(|game| {
            let bots = (decision.seat == seat).then(|| bots_picks(game, seat, seed));
            let copy = redealt(game, seat, seed);
            tally.refused += usize::from(copy.is_err());
            json!([worked_out(game, seat, 2), bots, copy])
        });
        assert_same(&one, &other);
        tally.compared += 1;
        tally.at_questions += usize::from(twins[0].engine_for(&decision.seat).question().is_some());
        let answer = dice.answer(&decision);
        if twins.iter_mut().any(|game| game.answer(answer.clone()).is_err()) {
            return;
        }
    }
}

/// Plays a random game, and checks twins of it at one action decision in every `stride`.
pub fn assert_keeps_secrets(
    rules: &Rules,
    setup: &Setup,
    seed: u64,
    (decisions, stride): (usize, usize),
    tally: &mut CaseCounts,
) {
    let (Ok(mut game), mut dice) = (rules.start(setup, seed), Dice::new(seed)) else { return };
    let seats = Vec::from_iter(rules.seats());
    for count in 0..decisions {
        let Some(decision) = dice.decision(&game) else { break };
        let seat = if dice.below(3) == 0 { *dice.pick(&seats) } else { &decision.seat };
        if has_answers_in_save(&game) {
            tally.refused += usize::from(redealt(&game, seat, seed).is_err());
        } else if count % stride == 0
            && let Ok(twin) = twin(&game, seat, &mut dice)
        {
            println!("seed {seed}, decision {count}, as {seat}");
            follow([rules.restore(&game.save()).unwrap(), twin], seat, &mut dice, tally);
        }
        if game.answer(dice.answer(&decision)).is_err() {
            break;
        }
    }
}

#[test]
fn twins_of_the_shipped_games_give_a_seat_the_same_bytes() {
    let (mut tally, games) = (CaseCounts::default(), setting("ONPLAY_GAMES"));
    for pack in shipped() {
        let ids = pack.rules.matches();
        for id in ids.iter().step_by(if games.is_some() { 1 } else { ids.len().max(1) }) {
            println!("{}, match {id}", pack.path.display());
            for seed in 0..games.unwrap_or(1) {
                let length = if games.is_some() { (300, 8) } else { (24, 8) };
                assert_keeps_secrets(
                    &pack.rules,
                    &pack.rules.setup(id).unwrap(),
                    seed,
                    length,
                    &mut tally,
                );
            }
        }
    }
    println!("{tally:?}");
    assert!(tally.compared > 0);
    if std::env::var_os("ONPLAY_PACK").is_none() {
        assert_eq!((tally.told_apart, tally.refused), (0, 0));
    }
}

#[test]
fn twins_with_every_kind_of_secret_give_a_seat_the_same_bytes() {
    let mut tally = CaseCounts::default();
    for seed in 0..setting("ONPLAY_GAMES").unwrap_or(4) {
        assert_keeps_secrets(
            secrets(),
            &secrets().setup("duel").unwrap(),
            seed,
            (24, 4),
            &mut tally,
        );
    }
    println!("{tally:?}");
    assert!(tally.at_questions > 0 && tally.compared > tally.told_apart, "{tally:?}");
    assert_eq!(tally.refused, 0);
}

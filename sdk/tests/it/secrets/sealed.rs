//! Seats that decide at once learn nothing of each other meanwhile, and may answer in any order.

use onplay::{Answer, Game, Replay, Rules, SPECTATOR, Setup};
use serde_json::{Value, json};

use super::twins::bots_picks;
use super::{assert_same, shown, worked_out};
use crate::support::{Dice, setting, shipped};

/// A seat that is not done after so many answers may never be.
const LONGEST_PART: usize = 20;

/// An answer, and the id of the decision that it was made for.
type Step = (Answer, u64);

/// Random answers, until the seat is done. Another seat must still be waiting.
fn part(game: &Game, seat: &str, dice: &mut Dice) -> Option<Vec<Step>> {
    let (mut game, mut steps) = (game.clone(), Vec::new());
    while game.waiting().contains(&seat) {
        let decision = game.decision_for(seat).unwrap().filter(|_| steps.len() < LONGEST_PART)?;
        let answer = dice.answer(&decision);
        game.answer(answer.clone()).ok()?;
        steps.push((answer, decision.id));
    }
    Some(steps)
}

/// The parts' steps in a random order that keeps each part's own, each after its seat.
fn interleaved<'a>(parts: &'a [(&str, Vec<Step>)], dice: &mut Dice) -> Vec<(&'a str, &'a Step)> {
    let mut left = Vec::from_iter(parts.iter().map(|(seat, steps)| (*seat, steps.iter())));
    let mut all = Vec::new();
    while !left.is_empty() {
        let at = dice.below(left.len());
        match left[at].1.next() {
            Some(step) => all.push((left[at].0, step)),
            None => drop(left.remove(at)),
        }
    }
    all
}

fn viewers(game: &Game) -> Vec<&str> {
    game.rules().seats().chain([SPECTATOR]).collect()
}

/// A save does not keep the spectator's handles.
fn views(game: &Game) -> Value {
    game.rules().seats().map(|seat| json!(game.view(seat).unwrap())).collect()
}

/// All that the others may learn from an answer is that its seat is done.
fn assert_tells_nothing(games: [&Game; 2], answerer: &str, dice: &mut Dice) {
    let waiting = games[1].waiting();
    let others = Vec::from_iter(viewers(games[0]).into_iter().filter(|&seat| seat != answerer));
    let (curious, seed) = (*dice.pick(&others), dice.below(1000) as u64);
    for viewer in others {
        let waits_for_another = !waiting.contains(&viewer) && !waiting.contains(&answerer);
        let [before, after] = games.map(|game| {
            let mut given = shown(game, viewer);
            if waits_for_another {
                given["decision"] = given["decision"]["id"].take();
            } else if viewer == curious && viewer != SPECTATOR {
                given["asked for"] = worked_out(game, viewer, 2);
                given["copy"] = json!(game.redealt(viewer, seed).ok().map(|copy| copy.save()));
                given["bots"] =
                    json!(waiting.contains(&viewer).then(|| bots_picks(game, viewer, seed)));
            }
            given
        });
        assert_same(&before, &after);
    }
}

/// The game after the steps, each of which names its decision by id. None if the last one fails.
fn watched(start: &Game, steps: &[(&str, &Step)], dice: &mut Dice) -> Option<Game> {
    let ((_, (last, _)), earlier) = steps.split_last()?;
    let mut game = start.clone();
    for (seat, (answer, id)) in earlier {
        let before = game.clone();
        game.answer(answer.clone().to(*id)).unwrap();
        assert_tells_nothing([&before, &game], seat, dice);
    }
    game.answer(last.clone()).ok().map(|()| game)
}

/// The same, with a save, a replay or an undo beside each step.
fn interrupted(start: &Game, steps: &[(&str, &Step)], dice: &mut Dice) -> Option<Game> {
    let mut game = start.clone();
    for (_, (answer, _)) in steps {
        let before = json!([views(&game), game.waiting()]);
        match dice.below(3) {
            0 => game = game.rules().restore(&game.save()).unwrap(),
            1 => {
                let replay: Replay = game.replay().to_string().parse().unwrap();
                let mut playback = replay.play(game.rules()).unwrap();
                while playback.step().unwrap().is_some() {}
                assert!(playback.has_ended_as_recorded());
                game = playback.into_game();
            }
            _ => {
                game.answer(answer.clone()).ok()?;
                game.undo().unwrap();
            }
        }
        assert_same(&before, &json!([views(&game), game.waiting()]));
        game.answer(answer.clone()).ok()?;
    }
    Some(game)
}

/// Plays the rest of a round in three orders, and gives the game after it.
fn play_round(start: &Game, dice: &mut Dice) -> Option<Game> {
    let parts = start.waiting().into_iter().map(|seat| Some((seat, part(start, seat, dice)?)));
    let parts = parts.collect::<Option<Vec<_>>>()?;
    let ended = watched(start, &interleaved(&parts, dice), dice);

    let mut other = start.clone();
    let mut steps = interleaved(&parts, dice).into_iter();
    let has_worked = steps.all(|(_, (answer, id))| other.answer(answer.clone().to(*id)).is_ok());
    let resumed = interrupted(start, &interleaved(&parts, dice), dice);
    assert_eq!([has_worked, resumed.is_some()], [ended.is_some(); 2]);

    let (ended, resumed) = ended.zip(resumed)?;
    assert!(ended.engine().state() == other.engine().state(), "the states differ");
    for viewer in viewers(start) {
        assert_same(&shown(&ended, viewer), &shown(&other, viewer));
    }
    assert_same(&views(&ended), &views(&resumed));
    assert_eq!(ended.engine().state().rng, resumed.engine().state().rng);
    Some(ended)
}

/// Plays a random game, and gives how many rounds of several seats it checked.
pub fn check_rounds(rules: &Rules, setup: &Setup, seed: u64, decisions: usize) -> usize {
    let Ok(mut game) = rules.start_with_events(setup, seed) else { return 0 };
    let (mut dice, mut rounds) = (Dice::new(seed), 0);
    for _ in 0..decisions {
        let Some(decision) = game.decision() else { break };
        if game.waiting().len() > 1 {
            let Some(next) = play_round(&game, &mut dice) else { break };
            (game, rounds) = (next, rounds + 1);
        } else if game.answer(dice.answer(&decision)).is_err() {
            break;
        }
    }
    rounds
}

#[test]
fn sealed_answers_tell_nothing_and_their_order_changes_nothing() {
    let (games, mut rounds) = (setting("ONPLAY_GAMES"), 0);
    for pack in shipped().iter().filter(|pack| pack.rules.engine().program.has_seals) {
        for id in pack.rules.matches().into_iter().take(games.map_or(1, |_| usize::MAX)) {
            for seed in 0..games.unwrap_or(2) {
                println!("{}, match {id}, seed {seed}", pack.path.display());
                let setup = pack.rules.setup(id).unwrap();
                rounds += check_rounds(&pack.rules, &setup, seed, games.map_or(4, |_| 100));
            }
        }
    }
    println!("{rounds} rounds checked");
    assert!(rounds > 0 || std::env::var_os("ONPLAY_PACK").is_some());
}

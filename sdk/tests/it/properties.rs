//! What must hold for every pack, in random games.
//!
//! `ONPLAY_GAMES=N` plays N whole games of every match, and `ONPLAY_PACK=PATH` tries another pack.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use onplay::{Answer, Decision, ErrorKind, Event, Game, Handle, Setup, View};
use serde_json::json;

use crate::hosted::host_alike;
use crate::modes::{four_modes, play_alike};
use crate::support::{Dice, Pack, repository, setting, shipped};

const MATCHES: usize = 3;
const DECISIONS: usize = 40;
const DECISIONS_OF_A_WHOLE_GAME: usize = 600;

/// Crazy Eights, for its three seats, shared piles and menus.
static TUTORIAL: LazyLock<Option<Pack>> = LazyLock::new(|| {
    let path = repository().join("docs/crazy-eights.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let blocks = page.split("```yaml").skip(1).map(|rest| rest.split("```").next().unwrap());
    let files = blocks.enumerate().map(|(at, text)| (format!("{at}.yaml"), text));
    let loaders = [onplay::Loader::new(), onplay::Loader::new().plain()];
    let [rules, plain] = loaders.map(|loader| loader.load_memory(files.clone(), "").unwrap());
    std::env::var_os("ONPLAY_PACK").is_none().then_some(Pack { path, rules, plain })
});

/// One decision of a random game.
struct Moment<'a> {
    setup: &'a Setup,
    seed: u64,
    /// How many answers came before.
    count: usize,
    game: &'a Game,
    decision: &'a Decision,
    answer: &'a Answer,
    /// The game after that answer.
    next: &'a Game,
}

fn at_every_decision(keeps_events: bool, mut check: impl FnMut(Moment)) {
    let games = setting("ONPLAY_GAMES");
    let (matches, decisions) =
        games.map_or((MATCHES, DECISIONS), |_| (usize::MAX, DECISIONS_OF_A_WHOLE_GAME));
    let mut checked = 0;
    let packs = shipped().iter().chain(&*TUTORIAL);
    for (pack, is_plain) in packs.flat_map(|pack| [(pack, false), (pack, true)]) {
        let (rules, ids) = (if is_plain { &pack.plain } else { &pack.rules }, pack.rules.matches());
        // The plain mode is slow.
        let matches = if is_plain && games.is_none() { 1 } else { matches };
        for (place, id) in (0..).zip(ids.iter().step_by(ids.len().div_ceil(matches).max(1))) {
            let setup = &rules.setup(id).unwrap();
            for seed in (0..games.unwrap_or(1)).map(|game| game * 100 + place) {
                println!("{}, match {id}, seed {seed}, plain: {is_plain}", pack.path.display());
                let start = if keeps_events {
                    onplay::Rules::start_with_events
                } else {
                    onplay::Rules::start
                };
                let (mut game, mut dice) = (start(rules, setup, seed).unwrap(), Dice::new(seed));
                for count in 0..decisions {
                    let Some(decision) = &dice.decision(&game) else { break };
                    let (answer, mut next) = (&dice.answer(decision), game.clone());
                    next.answer(answer.clone()).unwrap();
                    check(Moment {
                        setup,
                        seed,
                        count,
                        game: &game,
                        decision,
                        answer,
                        next: &next,
                    });
                    (game, checked) = (next, checked + 1);
                }
            }
        }
    }
    println!("{checked} decisions checked");
    assert!(checked > 0);
}

fn views(game: &Game) -> Vec<View> {
    game.rules().seats().map(|seat| game.view(seat).unwrap()).collect()
}

#[track_caller]
fn assert_same(a: &Game, b: &Game) {
    assert!(a.engine().state() == b.engine().state(), "the states differ");
    assert_eq!((a.status(), a.waiting()), (b.status(), b.waiting()));
    for seat in a.waiting() {
        assert!(a.engine_for(seat).state() == b.engine_for(seat).state(), "{seat}'s copies differ");
        assert_eq!(a.decision_for(seat).unwrap(), b.decision_for(seat).unwrap());
    }
    assert_eq!(views(a), views(b));
}

fn all_events<'a>(game: &'a Game, seat: &str) -> &'a [Event] {
    game.events(seat, 0).unwrap()
}

#[test]
fn each_listed_option_is_accepted() {
    at_every_decision(false, |Moment { game, decision, .. }| {
        let accepts = |answer: Answer| game.clone().answer(answer.by(&decision.seat)).unwrap();
        decision.valid_answers.iter().take(5).for_each(|picks| accepts(picks.into()));
        let (count, size) = (decision.options.len(), decision.min.max(1));
        for (index, option) in decision.options.iter().enumerate() {
            assert!(!option.label.is_empty() && !option.label.contains('$'), "{option:?}");
            let answer = Answer::new((index..index + size).map(|pick| pick % count));
            if decision.valid_answers.is_empty() {
                assert!(game.accepts_for(&decision.seat, answer.picks()).unwrap());
                option
                    .slots
                    .last()
                    .into_iter()
                    .for_each(|slot| accepts(answer.clone().with("slot", slot.clone())));
                accepts(answer);
            }
        }
    });
}

#[test]
fn a_refused_answer_changes_nothing() {
    at_every_decision(false, |Moment { game, decision, answer, next, .. }| {
        let (count, mut tried) = (decision.options.len(), game.clone());
        let wrong = [
            (Answer::from(count), ErrorKind::Refused),
            (Answer::new(vec![0; decision.max + 1]), ErrorKind::Refused),
            (answer.clone().with("slot", "nowhere".into()), ErrorKind::Refused),
            (answer.clone().to(decision.id + 1), ErrorKind::Stale),
        ];
        for (answer, kind) in wrong {
            assert_eq!(tried.answer(answer.by(&decision.seat)).unwrap_err().kind(), kind);
        }
        assert_eq!(tried.decision_for(&decision.seat).unwrap().as_ref(), Some(decision));
        tried.answer(answer.clone().to(decision.id)).unwrap();
        assert_same(&tried, next);
    });
}

#[test]
fn a_game_is_the_same_plain_and_optimised_observed_and_not() {
    let games = setting("ONPLAY_GAMES");
    let decisions = games.map_or(2 * DECISIONS, |_| DECISIONS_OF_A_WHOLE_GAME);
    for pack in shipped().iter().chain(&*TUTORIAL) {
        let (entrants, ids) = (four_modes(&pack.plain, &pack.rules), pack.rules.matches());
        for id in ids.iter().step_by(games.map_or(ids.len().div_ceil(MATCHES).max(1), |_| 1)) {
            for seed in 0..games.unwrap_or(1) {
                let played = play_alike(&entrants, id, seed, decisions);
                assert!(
                    played.is_ok(),
                    "{}, match {id}, seed {seed}: {played:?}",
                    pack.path.display()
                );
                if let Err(how) = host_alike([&pack.plain, &pack.rules], id, seed, decisions) {
                    panic!("{}, match {id}, seed {seed}: {how}", pack.path.display());
                }
            }
        }
    }
}

/// Each moment's `next` is a clone that has played on, so this also shows that clones are apart.
#[test]
fn the_same_seed_and_answers_give_the_same_game_with_events_or_without() {
    let mut logged = None;
    at_every_decision(false, |Moment { setup, seed, count, game, answer, .. }| {
        if count == 0 {
            logged = Some(game.rules().start_with_events(setup, seed).unwrap());
        }
        let logged = logged.as_mut().unwrap();
        assert_same(logged, game);
        logged.answer(answer.clone()).unwrap();
    });
}

#[test]
fn saving_and_loading_changes_nothing() {
    at_every_decision(false, |Moment { game, decision, answer, next, .. }| {
        let mut loaded = game.rules().restore(&game.save()).unwrap();
        assert_eq!(loaded.decision_for(&decision.seat).unwrap().as_ref(), Some(decision));
        assert_eq!((loaded.waiting(), views(&loaded)), (game.waiting(), views(game)));
        loaded.answer(answer.clone()).unwrap();
        assert_eq!(loaded.save(), next.save());
    });
}

#[test]
fn a_view_plus_the_events_since_is_the_next_view() {
    at_every_decision(true, |Moment { count, game, next, .. }| {
        let mut undone = next.clone();
        let undoes = count % 8 == 0 && undone.undo().is_ok();
        for mut view in views(game) {
            let seat = &view.seat.clone();
            for (from, to) in
                [(game, next), (next, &undone)].into_iter().take(1 + usize::from(undoes))
            {
                let events = to.events(seat, all_events(from, seat).len()).unwrap();
                let sent: Vec<Event> = serde_json::from_str(&json!(events).to_string()).unwrap();
                sent.iter().for_each(|event| view.apply(event));
                assert_eq!(json!(view).to_string(), json!(to.view(seat).unwrap()).to_string());
            }
        }
    });
}

#[test]
fn options_name_what_the_view_holds() {
    at_every_decision(false, |Moment { game, decision, .. }| {
        let view = game.view(&decision.seat).unwrap();
        let seen: BTreeSet<&Handle> = view.things().map(|thing| &thing.handle).collect();
        assert_eq!(seen.len(), view.things().count(), "two things share a handle");
        for option in &decision.options {
            let named = option.card.iter().chain(&option.target).chain(option.params.values());
            assert!(named.chain(&option.slots).all(|handle| seen.contains(handle)), "{option:?}");
        }
    });
}

/// What a seat is given about the waiting decision.
fn shown(game: &Game, seat: &str, answer: Option<&Answer>) -> String {
    let (view, decision) = (game.view(seat).unwrap(), game.decision_for(seat).unwrap().unwrap());
    // In a copy, no other seat is done with its sealed answers.
    let awaits_others = game.engine().seal().is_some() && decision.seat != seat;
    let decision = if awaits_others { json!(decision.id) } else { json!(decision) };
    let preview = answer.map(|answer| game.preview(answer.clone()).unwrap());
    let card = view.zones.iter().rev().find_map(|zone| zone.cards.first());
    let reason = card.map(|card| game.why_not(seat, "play", &[("card", &card.handle)]).ok());
    format!("{:#}", json!([view, decision, preview, reason]))
}

#[test]
fn games_that_differ_only_in_what_is_hidden_look_the_same() {
    let (mut different, mut followed) = (0, 0);
    at_every_decision(false, |Moment { count, game, decision, answer, .. }| {
        let seats: Vec<&str> = game.rules().seats().collect();
        let seat = if count % 3 == 0 { seats[count / 3 % seats.len()] } else { &decision.seat };
        let mut twins = [game.clone(), game.redealt(seat, count as u64).unwrap()];
        different +=
            usize::from(twins[0].engine().state().records != twins[1].engine().state().records);
        let own_answer = (decision.seat == seat).then_some(answer);
        let [real, dealt] = twins.each_ref().map(|twin| shown(twin, seat, own_answer));
        let first = real.lines().zip(dealt.lines()).position(|(a, b)| a != b).unwrap_or(0);
        let around =
            |text: &str| text.lines().skip(first.saturating_sub(12)).take(24).collect::<String>();
        assert!(real == dealt, "{}\n{}", around(&real), around(&dealt));
        // An action that a preview shows whole, and that springs no trap, must also play the same.
        let Some(preview) =
            game.preview(answer.clone()).ok().filter(|at| at.complete && seat == decision.seat)
        else {
            return;
        };
        for twin in &mut twins {
            twin.keep_events();
            twin.answer(answer.clone()).unwrap();
        }
        // The last sealed answer brings all the others' to light.
        let unseals = game.engine().seal().is_some() && game.waiting().len() == 1;
        if !unseals && twins[0].view(seat).unwrap() == twins[1].view(seat).unwrap() {
            assert_eq!(all_events(&twins[0], seat), all_events(&twins[1], seat));
            followed += usize::from(all_events(&twins[0], seat) == preview.events);
        }
    });
    println!("{different} twins differed, and {followed} previews came true");
    // One pack may well hide nothing.
    assert!(different > 0 && followed > 0 || std::env::var_os("ONPLAY_PACK").is_some());
}

//! Moving a running game to an edited pack.

use std::collections::BTreeSet;

use onplay::{Answer, ErrorKind, Game, Loader, Rules, SPECTATOR, View};
use serde_json::json;

use crate::support::{Dice, handle, laid_out, shipped, table, take};

fn edited(from: &str, to: &str) -> Rules {
    let text = std::fs::read_to_string("tests/fixtures/table/game.yaml").unwrap();
    assert!(text.contains(from));
    Loader::new().load_text(&text.replace(from, to)).unwrap()
}

fn id(game: &Game) -> u64 {
    game.decision().unwrap().id
}

/// Each viewer's view, kept up by its events alone.
struct Screens(Vec<(String, View, usize)>);

impl Screens {
    fn of(game: &Game) -> Self {
        let screen = |seat: &str| {
            (seat.to_owned(), game.view(seat).unwrap(), game.event_count(seat).unwrap())
        };
        Self(game.rules().seats().chain([SPECTATOR]).map(screen).collect())
    }

    #[track_caller]
    fn follow(&mut self, game: &Game) {
        for (seat, view, seen) in &mut self.0 {
            let events = game.read_events(seat, *seen).unwrap();
            events.iter().for_each(|event| view.apply(event));
            *seen += events.len();
            assert_eq!(json!(view), json!(game.view(seat).unwrap()));
        }
    }
}

#[test]
fn the_game_goes_on_with_its_damage_handles_and_events() {
    let mut game = laid_out(json!({"p1": {"hand": ["zap", "zap"]}, "p2": {"board": ["ogre"]}}), 0);
    let mut screens = Screens::of(&game);
    take(&mut game, "Play Zap → Ogre");
    let (ogre, old_id) = (handle(&game, "p1", "ogre"), id(&game));
    let events = game.read_events("p1", 0).unwrap();

    game.reload(&edited("attack: 6, hp: 6", "attack: 6, hp: 9")).unwrap();
    screens.follow(&game);
    assert_eq!(game.evaluate("p2.board[1].hp").unwrap(), 7);
    assert_eq!(handle(&game, "p1", "ogre"), ogre);
    assert_eq!(game.read_events("p1", 0).unwrap()[..events.len()], events);
    assert_eq!(game.answer(Answer::from(0).to(old_id)).unwrap_err().kind(), ErrorKind::Stale);

    game.reload(&edited("damage: 2", "damage: 3")).unwrap();
    take(&mut game, "Play Zap → Ogre");
    screens.follow(&game);
    assert_eq!(game.evaluate("p2.board[1].hp").unwrap(), 1);
}

#[test]
fn undo_leads_to_what_really_happened_under_the_rules_of_now() {
    let mut game = laid_out(json!({"p1": {"hand": ["zap", "zap", "zap"]}}), 0);
    let mut screens = Screens::of(&game);
    let mut ids = BTreeSet::from([id(&game)]);
    for damage in ["damage: 5", "damage: 1", "damage: 9"] {
        take(&mut game, "Play Zap → Player 2");
        assert!(ids.insert(id(&game)));
        game.reload(&edited("damage: 2", damage)).unwrap();
        assert!(ids.insert(id(&game)));
    }
    assert_eq!(game.evaluate("p2.hp").unwrap(), 22);
    for health in [23, 28, 30] {
        assert!(game.can_undo());
        game.undo().unwrap();
        screens.follow(&game);
        assert_eq!(game.evaluate("p2.hp").unwrap(), health);
        assert!(ids.insert(id(&game)));
    }
    assert!(!game.can_undo());
    take(&mut game, "Play Zap → Player 2");
    assert_eq!(game.evaluate("p2.hp").unwrap(), 21);
}

#[test]
fn a_name_that_is_gone_refuses_a_reload_or_an_undo_and_changes_nothing() {
    let mut game = laid_out(json!({"p1": {"hand": ["zap"]}, "p2": {"board": ["pup"]}}), 0);
    let facts = |game: &Game| (game.save(), game.event_count("p1").unwrap(), game.can_undo());
    let before = facts(&game);
    let error = game.reload(&edited("zap", "bolt")).unwrap_err();
    assert_eq!((error.kind(), facts(&game)), (ErrorKind::PackChanged, before));
    assert!(error.to_string().contains("`zap`"), "{error}");

    // Only the first position has a plan.
    let plans = |var: &str| {
        let pack = format!(
            "
game: {{format: 1, name: Plans}}
seats: {{solo: {{}}}}
vars: {{{var}: {{applies_to: [seat]}}}}
actions: {{drop: {{do: [set: {{owner.{var}: 0}}]}}}}
turn: [actions: [drop]]
matches: {{alone: {{solo: {{{var}: 3}}}}}}"
        );
        Loader::new().load_text(&pack).unwrap()
    };
    let rules = plans("plan");
    let mut game = rules.start(&rules.setup("alone").unwrap(), 0).unwrap();
    game.answer(0).unwrap();
    game.reload(&plans("scheme")).unwrap();
    let save = game.save();
    let error = game.undo().unwrap_err();
    assert_eq!((error.kind(), game.save()), (ErrorKind::PackChanged, save));
    game.reload(&rules).unwrap();
    game.undo().unwrap();
    assert_eq!(game.evaluate("solo.plan").unwrap(), 3);
}

#[test]
fn undo_goes_back_across_sixteen_reloads_that_follow_an_answer() {
    let mut game = laid_out(
        json!({"p1": {"hand": [{"card": "zap", "count": 9}], "hp": 999}, "p2": {"hp": 999}}),
        0,
    );
    for _ in 0..20 {
        take(&mut game, "End Turn");
        game.reload(table()).unwrap();
        game.reload(table()).unwrap();
    }
    assert_eq!(std::iter::from_fn(|| game.undo().ok()).count(), 16);
    assert_eq!(game.view("p1").unwrap().turn, 5);
}

/// That includes questions in the set-up, in an ability and in a script.
#[test]
fn reloading_at_every_decision_changes_no_game() {
    let looks = |game: &Game| {
        let views = Vec::from_iter(game.rules().seats().map(|seat| game.view(seat).unwrap()));
        json!([views, game.decision().map(|decision| decision.options)])
    };
    for pack in shipped() {
        let Some(&id) = pack.rules.matches().first() else { continue };
        let mut steady = pack.rules.start(&pack.rules.setup(id).unwrap(), 3).unwrap();
        let (mut reloaded, mut dice) = (steady.clone(), Dice::new(3));
        reloaded.keep_events();
        let mut screens = Screens::of(&reloaded);
        for rules in [&pack.plain, &pack.rules].into_iter().cycle().take(12) {
            let Some(decision) = steady.decision() else { break };
            let answer = dice.answer(&decision);
            steady.answer(answer.clone()).unwrap();
            reloaded.answer(answer).unwrap();
            reloaded.reload(rules).unwrap();
            assert_eq!(looks(&reloaded), looks(&steady), "{}", pack.path.display());
        }
        screens.follow(&reloaded);
        while steady.undo().is_ok() {
            reloaded.undo().unwrap();
            assert_eq!(looks(&reloaded), looks(&steady), "{}", pack.path.display());
        }
        screens.follow(&reloaded);
        assert!(!reloaded.can_undo());
    }
}

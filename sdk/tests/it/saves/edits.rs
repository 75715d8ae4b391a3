//! Saves and replays meet a pack that has been edited.

use onplay::{ErrorKind, Game};

use super::{asks, assert_fails, edited, keep, played, position, views};

fn holding(words: &str) -> Game {
    position(|game| asks("Choose an action")(game) && game.save().contains(words))
}

#[test]
fn new_names_ahead_of_the_old_change_nothing() {
    let rules = edited(&[
        (
            "\ncards:\n",
            "\ncards:\n  aardvark: {type: unit, stats: {hp: 1}, abilities: [{trigger: Dawn, effects: [later: {trigger: Dawn, effects: [silence]}]}]}\n",
        ),
        ("\nstats:\n", "\nstats:\n  agility: {}\n"),
        ("\nvars:\n", "\nvars:\n  age: {}\n"),
        ("\nstatuses:\n", "\nstatuses:\n  asleep: {}\n"),
        ("\nevents:\n", "\nevents:\n  Alarm: {fields: {seat: entity}}\n"),
        ("\ntriggers:\n", "\ntriggers:\n  OnAlarm: {after: Alarm}\n"),
        ("\nabilities:\n", "\nabilities:\n  awe: {effects: [silence]}\n"),
        ("\nzones:\n", "\nzones:\n  attic: {slots: 2}\n"),
        ("owner.slots where", "owner.slots where it.zone == yard and"),
        ("[calm, cross]", "[bored, calm, cross]"),
    ]);
    let content = |game: &Game| {
        let save: serde_json::Value = serde_json::from_str(&game.save()).unwrap();
        (save["start"].clone(), save["answers"].clone(), game.status())
    };
    for game in (0..3).flat_map(|seed| played(keep(), "duel", seed, 200)) {
        assert_eq!(content(&rules.restore(&game.save()).unwrap()), content(&game));
    }
}

#[test]
fn changed_numbers_show_through_damage_auras_and_grants() {
    let setup = r#"{"north": {"yard": [{"card": "squire", "hp": 3}, "banner"], "hand": ["hush"]}}"#;
    let mut game = keep().start(&onplay::Setup::from_json(setup).unwrap(), 0).unwrap();
    game.answer(Vec::new()).unwrap();
    let squire = |game: &Game| {
        ["hp", "max_hp", "might"]
            .map(|stat| game.evaluate(&format!("north.yard[1].{stat}")).unwrap())
    };
    assert_eq!(squire(&game), [3, 4, 2]);
    let after = |edit| squire(&edited(&[edit]).restore(&game.save()).unwrap());
    assert_eq!(after(("{hp: 2, might: 2}", "{hp: 5, might: 7}")), [6, 7, 7]);
    assert_eq!(after(("{stat: hp, value: 2}", "{stat: hp, value: 4}")), [5, 6, 2]);
    assert_eq!(after(("{stat: hp, value: 2}", "{stat: might, value: 2}")), [2, 2, 4]);
}

#[test]
fn a_grant_that_ends_leaves_the_new_printed_value() {
    let setup = r#"{"north": {"yard": ["squire"], "hand": ["banner"]}}"#;
    let mut game = keep().start(&onplay::Setup::from_json(setup).unwrap(), 0).unwrap();
    game.answer(Vec::new()).unwrap();
    crate::support::take(&mut game, "Play Banner");
    let mut game = edited(&[("might: 2}", "might: 7}")]).restore(&game.save()).unwrap();
    assert_eq!(game.evaluate("north.yard[1].might").unwrap(), 8);
    (0..3).for_each(|_| crate::support::take(&mut game, "Rest"));
    assert_eq!(game.evaluate("north.yard[1].might").unwrap(), 7);
}

#[test]
fn what_is_gone_is_named() {
    let cases = [
        ("golem", "golem", "giant", "no card `golem`"),
        ("crypt", "crypt", "tomb", "no zone `crypt`"),
        ("south", "south", "west", "no seat `south`"),
        ("\"might\"", "might", "force", "no stat or status `might`"),
        ("burning", "burning", "ablaze", "`burning`"),
        ("rival", "rival", "foe", "no var `rival`"),
        ("cross", "cross", "angry", "no choice `cross`"),
        ("cheer", "cheer", "shout", "no ability `card/squire/cheer`"),
        ("growth", "growth", "surge", "no ability `ability/growth`"),
        ("\"toll\"", "toll", "fee", "it now needs `fee`"),
        ("until/Dawn", "Dawn", "Daybreak", "no waiting step `until/Dawn`"),
        ("Played", "Played", "Cast", "no event `Played`"),
        ("day", "id: day", "id: noon", "no `actions` stage `day`"),
        ("\"slot\":3", "slots: 3", "slots: 2", "no slot 3 in `yard`"),
        ("\"luck\":\"0.25\"", "{type: decimal}", "{}", "`luck`: the pack takes a whole number"),
    ];
    for (held, old, new, words) in cases {
        let edits = [(old, new), ("+ 0.25", "+ 1")];
        let result = edited(&edits).restore(&holding(held).save());
        assert_fails(result, ErrorKind::PackChanged, words);
    }
}

#[test]
fn an_option_that_is_gone_is_named() {
    let save = position(asks("Give up a card")).save();
    let no_seer = edited(&[("where it is trick or", "where it is curse or it is unit and")]);
    assert_fails(no_seer.restore(&save), ErrorKind::PackChanged, "seer` is no longer possible");
    let other_cards = edited(&[("ctx.owner.deck", "{ ctx.owner }")]);
    assert_fails(other_cards.restore(&save), ErrorKind::PackChanged, "the option `#");
}

#[test]
fn an_answer_finds_its_option_in_a_new_place() {
    let game = position(asks("Give up a card"));
    let reordered = edited(&[("[play, strike, rest]", "[rest, strike, play]")]);
    assert_eq!(views(&reordered.restore(&game.save()).unwrap()), views(&game));
}

#[test]
fn a_save_of_another_game_says_so() {
    let result = crate::support::table().restore(&holding("day").save());
    assert_fails(result, ErrorKind::PackChanged, "the save is of `Keep`");
}

#[test]
fn a_replay_tells_where_it_parts_from_the_pack() {
    let replay = played(keep(), "duel", 0, 200).pop().unwrap().replay();
    let run = |rules| {
        let mut playback = replay.play(&rules)?;
        while playback.step()?.is_some() {}
        Ok(playback.has_ended_as_recorded())
    };
    assert!(run(edited(&[("name: Keep", "name: Keep, doc: Only words.")])).unwrap());
    assert!(!run(edited(&[("\"omen \"", "\"sign \"")])).unwrap());
    assert_fails(run(edited(&[("strike", "smite")])), ErrorKind::PackChanged, "no action `strike`");
}

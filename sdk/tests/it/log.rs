//! The log, as a player reads it.

use onplay::{ErrorKind, Game, Loader, LogEntry, LogKind, Rules, SPECTATOR, Setup};
use serde_json::{Value, json};

use crate::support::{Dice, handle, repository, shipped, take};

/// Rules of its own, and not a word for the log.
const MARKET: &str = "
game: {format: 1, name: Market}
seats: {ann: {}, bob: {}}
zones:
  the_bag: {name: bag, shared: true, seen_by: nobody}
  hand: {seen_by: owner}
  market_stall: {in_play: true}
stats: {cost: {}, shelf_life: {}}
vars:
  gold_coins: {applies_to: [seat]}
  trade_mood: {one_of: [calm, very_keen], applies_to: [seat]}
  passes: {private: true}
statuses: {on_sale: {keyword: true}}
events:
  Haggle: {fields: {who: entity, offer: status}, text: $who haggle(s) for $offer}
card_types: {ware: {}}
abilities:
  priority:
    effects: [{change: {active.passes: 1}}, {run: priority, if: active.passes < 2}]
cards:
  fig: {type: ware, stats: {cost: 2, shelf_life: 3}}
  bell:
    type: ware
    abilities:
      - trigger: {after: Haggle}
        text: Ring.
        effects:
          - {add_stat: {stat: shelf_life, value: -1}, to: owner.hand}
          - {add_stat: {stat: cost, value: -1}, to: 'first(owner.hand, 1)'}
          - {add_status: on_sale}
          - {change: {owner.gold_coins: 2}}
          - {set: {owner.trade_mood: very_keen}}
turn: [actions: [stock, haggle, dump, rest]]
actions:
  stock: {do: [{move: {zone: hand, seat: owner}, to: 'first(the_bag, 2)'}, change: {owner.gold_coins: -1}]}
  haggle: {do: [raise: {event: Haggle, who: owner, offer: on_sale}]}
  dump: {do: [{move: the_bag, to: owner.hand}, shuffle: the_bag]}
  rest: {do: [{set: {active.passes: 0}}, {run: priority}, end_actions]}
matches:
  fair: {ann: {the_bag: [fig, fig, fig], market_stall: [bell]}}
";

fn example(name: &str) -> Rules {
    Loader::new().load(repository().join("examples").join(name).join("pack")).unwrap()
}

fn start(rules: &Rules, seats: Value) -> Game {
    rules.start_with_events(&Setup::from_json(&seats.to_string()).unwrap(), 1).unwrap()
}

fn market(patch: &str) -> onplay::Result<Game> {
    let rules = Loader::new().patch(patch).load_text(MARKET)?;
    rules.start_with_events(&rules.setup("fair")?, 1)
}

fn lines(entries: &[LogEntry]) -> Vec<String> {
    entries.iter().map(|entry| "  ".repeat(entry.depth as usize) + &entry.text).collect()
}

/// What a seat reads of these options being taken.
#[track_caller]
fn told(game: &mut Game, seat: &str, labels: &[&str]) -> Vec<String> {
    let since = game.event_count(seat).unwrap();
    labels.iter().for_each(|label| take(game, label));
    lines(&game.log(seat, since).unwrap().entries)
}

#[test]
fn a_fight_reads_from_cause_to_effect() {
    let player = json!({"deck": [{"card": "strike", "count": 5}], "hp": 50});
    let enemy = json!({"board": [{"card": "jaw_worm", "thorns": 1}]});
    let mut game = start(&example("rogueforge"), json!({"player": player, "enemy": enemy}));
    assert_eq!(
        lines(&game.log("player", 0).unwrap().entries),
        ["Your draw pile is shuffled.", "The fight starts.", "Turn 1", "You draw 5 Strikes."]
    );
    assert_eq!(
        told(&mut game, "player", &["Play Strike → Jaw Worm", "End Turn"]),
        [
            "You play Strike at Jaw Worm.",
            "  You hit Jaw Worm for 6.",
            "  Jaw Worm loses 6 HP.",
            "Jaw Worm's Thorns takes effect.",
            "  You lose 1 HP.",
            "You discard 4 Strikes.",
            "Jaw Worm uses Chomp.",
            "  Jaw Worm hits you for 11.",
            "  You lose 11 HP.",
            "Turn 2",
            "Your discard pile is shuffled into your draw pile.",
            "You draw 5 Strikes.",
        ]
    );
    let watched = lines(&game.log(SPECTATOR, 0).unwrap().entries);
    assert_eq!(
        watched[3..6],
        ["Player draws 5 cards.", "Player plays Strike at Jaw Worm.", "Strike: Hit for 6."]
    );
}

#[test]
fn an_entry_has_its_kind_id_handles_and_event() {
    let enemy = json!({"board": [{"card": "cultist", "hp": 1, "extra_hp": 0}, "jaw_worm"]});
    let mut game =
        start(&example("rogueforge"), json!({"player": {"deck": ["strike"]}, "enemy": enemy}));
    let [strike, cultist] = ["strike", "cultist"].map(|id| handle(&game, "player", id));
    let since = game.event_count("player").unwrap();
    take(&mut game, "Play Strike → Cultist");
    let page = game.log("player", since).unwrap();
    assert_eq!(page.next, game.event_count("player").unwrap());
    let play = &page.entries[0];
    assert_eq!((play.kind, play.id.as_deref()), (LogKind::Event, Some("Play")));
    assert_eq!(play.things, [strike, cultist]);
    assert_eq!(
        json!(game.read_events("player", play.event).unwrap()[0])["to"]["zone"],
        "resolving"
    );
    assert_eq!(
        lines(&page.entries[1..]),
        ["  You hit Cultist for 6.", "  Cultist loses 1 HP.", "  Cultist dies."]
    );
    assert_eq!(game.log("player", page.next + 1).unwrap_err().kind(), ErrorKind::Invalid);
    assert_eq!(game.log("nobody", 0).unwrap_err().kind(), ErrorKind::Unknown);
}

#[test]
fn a_duel_tells_of_a_play_before_its_aura_and_keeps_a_secret() {
    let rules = Loader::new().patch("setup: []").load(repository().join("examples/skirmish/pack"));
    let p1 = json!({"hand": ["alpha", "snare"], "board": ["cub"], "max_mana": 9, "deck": ["cub"]});
    let p2 = json!({"hand": ["toadify"], "max_mana": 9, "board": ["scribe"]});
    let mut game = start(&rules.unwrap(), json!({"p1": p1, "p2": p2}));
    assert_eq!(
        told(&mut game, "p2", &["Play Alpha Wolf", "Play Snare", "End Turn"]),
        [
            "Player 1 plays Alpha Wolf.",
            "Cub gains 1 attack.",
            "Player 1 plays a secret.",
            "Turn 2: Player 2",
            "You have no cards left to draw.",
            "You take 1 damage.",
        ]
    );
    assert_eq!(
        told(&mut game, "p2", &["Play Toadify → Alpha Wolf"]),
        ["You play Toadify on Alpha Wolf.", "  Cub loses 1 attack.", "  Alpha Wolf becomes Toad."]
    );
    let since = game.event_count("p2").unwrap();
    game.concede("p1").unwrap();
    let end = &game.log("p2", since).unwrap().entries[0];
    assert_eq!((end.kind, &*end.text), (LogKind::End, "Player 1 has conceded. You win."));
}

#[test]
fn a_pack_that_says_nothing_reads_well() {
    let mut game = market("").unwrap();
    assert_eq!(
        told(&mut game, "ann", &["Stock", "Haggle", "Dump", "Rest", "Stock"]),
        [
            "You draw 2 Figs.",
            "You haggle for On Sale.",
            "Bell: Ring.",
            "  2 Figs lose 1 shelf life.",
            "  Fig costs 1 less.",
            "  Bell gains On Sale.",
            "  You gain 2 gold coins.",
            "  Your trade mood is now very keen.",
            "2 Figs are shuffled from your hand into the bag.",
            "Turn 2: Bob",
            "Bob draws 2 cards.",
        ]
    );
    let layout = game.rules().layout();
    assert_eq!((layout.hands, layout.price), (vec!["hand".to_owned()], Some("cost".to_owned())));
}

#[test]
fn a_pack_has_its_own_words() {
    let words = "
layout: {hands: [], price: shelf_life}
log:
  events: {Haggle: {text: $owner argue(s)}}
  moves:
    the_bag to hand: {seen: $owner buy(s) $names, default: $owner buy(s) $count ware(s)}
    to the_bag: ''
  changes:
    gold_coins: {rules down: $thing pay(s) $amount, up: ''}
    cost: ''
    on_sale: ''
    trade_mood: $thing feel(s) $value
";
    let mut game = market(words).unwrap();
    assert_eq!(
        told(&mut game, "ann", &["Stock", "Haggle", "Dump", "Rest", "Stock"]),
        [
            "You buy Fig and Fig.",
            "You pay 1.",
            "You argue.",
            "Bell: Ring.",
            "  2 Figs cost 1 less.",
            "  You feel very keen.",
            "Turn 2: Bob",
            "Bob buys 2 wares.",
            "Bob pays 1.",
        ]
    );
}

#[test]
fn an_event_that_a_pack_rewords_is_so_in_its_log() {
    let pack = "
game: {extends: tcg}
setup: []
events: {Play: {extends: Play, text: {default: $card is cast}}}
cards: {zap: {type: spell}}
";
    let rules = Loader::new().load_text(pack).unwrap();
    let mut game = start(&rules, json!({"p1": {"hand": ["zap"]}}));
    assert_eq!(told(&mut game, "p1", &["Play Zap"]), ["Zap is cast."]);
}

#[test]
fn mistakes_are_load_errors() {
    for (patch, message) in [
        ("log: {events: {Hagle: ''}}", "did you mean `Haggle`"),
        ("log: {events: {Haggle: $whom haggles}}", "unknown name `whom`"),
        ("log: {events: {Haggle: {ahead_of: [gold]}}}", "`gold`"),
        ("log: {events: {Haggle: {implied_by: [Buy]}}}", "unknown event `Buy`"),
        ("log: {moves: {hand -> the_bag: ''}}", "a key of `moves` is"),
        ("log: {moves: {to hnad: ''}}", "did you mean `hand`"),
        ("log: {moves: {to hand: {up: Up}}}", "unknown form of `text` `up`"),
        ("log: {changes: {cots: ''}}", "did you mean `cost`"),
        ("log: {changes: {cost: $cards}}", "unknown name `cards`"),
        ("layout: {hands: [fist]}", "unknown zone `fist`"),
        ("layout: {price: gold_coins}", "unknown stat `gold_coins`"),
    ] {
        let error = market(patch).unwrap_err().to_string();
        assert!(error.contains(message) && error.contains(":1:"), "{patch}: {error}");
    }
}

#[test]
fn an_undo_is_one_line() {
    let mut game = market("").unwrap();
    take(&mut game, "Stock");
    let since = game.event_count("ann").unwrap();
    game.undo().unwrap();
    take(&mut game, "Rest");
    let entries = game.log("ann", since).unwrap().entries;
    assert_eq!(lines(&entries), ["The last move is taken back.", "Turn 2: Bob"]);
    assert_eq!(entries[0].kind, LogKind::Undo);
}

#[test]
fn a_reload_is_one_line_and_the_log_goes_on() {
    let mut game = market("").unwrap();
    take(&mut game, "Stock");
    let edited = market("log: {moves: {to hand: $owner grab(s) $cards}}").unwrap();
    let since = game.event_count("ann").unwrap();
    game.reload(edited.rules()).unwrap();
    take(&mut game, "Stock");
    let entries = game.log("ann", since).unwrap().entries;
    assert_eq!(lines(&entries), ["The rules are reloaded.", "You grab Fig."]);
}

#[test]
fn any_split_of_any_game_gives_the_same_plain_sentences() {
    for pack in shipped() {
        let rules = &pack.rules;
        let is_example = pack.path.starts_with(repository().join("examples"));
        for (seed, id) in rules.matches().into_iter().take(2).enumerate() {
            let Ok(mut game) = rules.start_with_events(&rules.setup(id).unwrap(), 3) else {
                continue;
            };
            let seat = rules.seats().chain([SPECTATOR]).nth(2 * seed).unwrap_or(SPECTATOR);
            let mut dice = Dice::new(seed as u64);
            let mut read = Vec::new();
            let mut since = 0;
            for _ in 0..120 {
                let Some(decision) = game.decision() else { break };
                let is_undo = dice.below(20) == 0 && game.can_undo();
                _ = if is_undo { game.undo() } else { game.answer(dice.answer(&decision)) };
                let page = game.log(seat, since).unwrap();
                since = page.next;
                read.extend(page.entries);
            }
            assert_eq!(game.log(seat, 0).unwrap().entries, read, "{}", pack.path.display());
            for _ in 0..5 {
                let middle = dice.below(since + 1);
                let later = read.iter().filter(|entry| entry.event >= middle);
                assert!(game.log(seat, middle).unwrap().entries.iter().eq(later), "{middle}");
            }
            for LogEntry { text, .. } in read.iter().filter(|_| is_example) {
                let has_engine_words =
                    text.contains(['_', '→', '$', '#']) || text.contains("resolving");
                assert!(!has_engine_words && text.starts_with(char::is_alphanumeric), "{text}");
            }
        }
    }
}

//! `greedy` and `mcts` on games that they might not cope with.

use crate::support::{onplay, simulated};

/// One seat, whose `$ACTIONS` are offered for 12 turns.
const SOLO: &str = "
game: {format: 1, name: Solo}
seats: {me: {}}
zones: {shelf: {in_play: true}}
card_types: {toy: {}}
cards: {top: {type: toy}, ball: {type: toy}}
vars: {gold: {applies_to: [seat]}, dust: {applies_to: [seat]}}
turn:
  - actions: [$NAMES]
  - do: [{win: , if: $WINS}, {lose: , if: turn == 12}]
actions:
  dig: {do: [{change: {owner.gold: 3}}, end_actions]}
  spill: {do: [{change: {owner.gold: -3}}, end_actions]}
  sweep: {do: [{change: {owner.dust: 1}}, end_actions]}
  rest: {ends_turn: true}
  swap: {params: {toy: shelf where it.position > 1}, do: [{move: {zone: shelf, position: top}, to: toy}]}
  hoard: {do: [{change: {owner.gold: 1}}]}
  build: {do: [{create: {card: top, zone: shelf}}]}
  ponder: {do: [{may: {effects: [{change: {owner.dust: 0}}]}}]}
matches: {alone: {me: {shelf: [top, ball]}}}
";

fn solo(actions: &str, wins: &str, bot: &str) -> serde_json::Value {
    simulated(
        &SOLO.replace("$NAMES", actions).replace("$WINS", wins),
        &format!("--bots {bot} --games 4"),
    )
}

#[test]
fn they_win_where_random_play_never_does() {
    for wins in ["owner.gold >= 36", "owner.gold + 36 <= 0", "owner.dust == 12"] {
        for (bot, won) in [("random", 0), ("greedy", 4), ("mcts", 4)] {
            assert_eq!(
                solo("dig, spill, sweep, rest", wins, bot)["wins"]["me"],
                won,
                "{bot}: {wins}"
            );
        }
    }
}

#[test]
fn they_do_not_dither_over_a_move_that_changes_nothing() {
    for bot in ["greedy", "mcts:8"] {
        for (actions, most) in [("swap, spill", 12.0), ("ponder, spill", 60.0)] {
            let decisions =
                solo(actions, "owner.gold > 0", bot)["actions"]["mean"].as_f64().unwrap();
            assert!(decisions <= most, "{bot}, {actions}: {decisions}");
        }
    }
}

#[test]
fn they_end_a_turn_in_which_a_gain_can_be_repeated_for_ever() {
    for (actions, wins) in [
        ("hoard, rest", "owner.gold > 1000000"),
        ("hoard, spill", "owner.gold > 1000000"),
        ("build, rest", "count(shelf) > 400 and turn < 3"),
    ] {
        let pack = SOLO.replace("$NAMES", actions).replace("$WINS", wins).replace("== 12", "== 2");
        assert_eq!(simulated(&pack, "--bots greedy --games 1")["errors"], 0);
    }
}

fn gallery(pack: &str, bots: &str, games: u32) -> serde_json::Value {
    onplay(&format!("sim examples/gallery/{pack} --bots {bots} --games {games} --json"))
        .exits(0)
        .json()
}

#[test]
fn they_play_for_the_score_and_for_the_team() {
    let mean =
        |pack, bots, games| gallery(pack, bots, games)["scores"]["p1"]["mean"].as_f64().unwrap();
    // Random play has 6.6 points, -0.08 chips, and 0.45 points.
    assert!(mean("hearts", "greedy,random,random,random", 40) < 4.5);
    assert!(mean("leduc", "mcts,random", 600) > 0.8);
    assert!(mean("euchre", "greedy,random,greedy,random", 150) > 0.9);
}

#[test]
fn they_cope_with_sealed_turns_and_with_responses() {
    for (pack, games, least) in [("lanes", 40, 28), ("goofspiel", 100, 57), ("stack", 12, 10)] {
        let wins = gallery(pack, "greedy,random", games)["wins"]["p1"].as_u64().unwrap();
        assert!(wins >= least, "{pack}: {wins}");
    }
    assert_eq!(gallery("hearts", "mcts:4,greedy,greedy,greedy", 4)["errors"], 0);
}

#[test]
fn mcts_does_not_put_the_best_move_off_with_a_free_one() {
    let pack = "
game: {format: 1, name: Charge, max_turns: 60}
seats: {a: {}, b: {}}
vars: {points: {applies_to: [seat]}, charge: {applies_to: [seat]}}
turn: [actions: [charge, fire, done]]
actions:
  charge: {do: [{change: {owner.charge: 1}}]}
  fire: {do: [{change: {owner.points: 'min(owner.charge, 3)'}}, {set: {owner.charge: 0}}, end_actions]}
  done: {ends_turn: true}
checks: {victory: {each: seats where it.points >= 10, together: [win]}}
matches: {duel: {}}";
    assert!(simulated(pack, "--bots mcts,random --games 10")["wins"]["a"].as_u64().unwrap() >= 9);
}

#[test]
fn they_play_a_game_out_where_no_sum_of_numbers_tells_who_is_ahead() {
    let pack = "
game: {format: 1, name: Exact, score: it.points}
seats: {a: {}, b: {}}
vars: {points: {applies_to: [seat]}, total: {applies_to: [seat]}}
turn:
  - actions: [add]
  - if: turn == 6
    do: [{set: {it.points: 1}, to: seats where it.total % 5 == 2}, end_by_score]
actions: {add: {params: {n: 'range(0, 4)'}, do: [{change: {owner.total: n}}, end_actions]}}
matches: {duel: {}}";
    for bots in ["greedy,random", "mcts,random"] {
        assert_eq!(
            simulated(pack, &format!("--bots {bots} --games 20"))["scores"]["a"]["mean"],
            1.0
        );
    }
}

#[test]
fn greedy_finds_the_best_of_many_picks() {
    let pack = "
game: {format: 1, name: Sums, score: it.points, play_for: score}
seats: {me: {}}
vars: {points: {applies_to: [seat]}}
turn:
  - do:
      - {ask: {among: 'range(-10, 10)', min: 0, max: 6}, as: picks}
      - change: {owner.points: 'sum(picks, it)'}
      - end_by_score
matches: {alone: {}}";
    assert_eq!(simulated(pack, "--bots greedy --games 3")["scores"]["me"]["mean"], 45.0);
}

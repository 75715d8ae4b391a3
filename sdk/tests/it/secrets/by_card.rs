//! Twins that differ in one card of `b`'s, which is face down, shown to a seat, or picked blind.

use onplay::{Game, Loader, SPECTATOR};
use serde_json::{Value, json};

use super::{assert_same, redealt, shown, worked_out};
use crate::support::take;

const PACK: &str = "
game: {format: 1}
seats: {a: {}, b: {}, c: {}}
zones: {hand: {seen_by: owner}, deck: {seen_by: nobody}, table: {in_play: true}}
stats: {power: {}}
card_types: {unit: {}}
cards:
  ant: {type: unit, stats: {power: 1}}
  bee: {type: unit, stats: {power: 2}, abilities: [{trigger: Ongoing, target: Self, effects: [add_stat: {stat: power, value: 1}]}]}
  husk: {type: unit}
actions:
  peek: {do: [{reveal: owner, to: opponent.hand}]}
  tell: {do: [{reveal: 'seats[3]', to: opponent.hand}]}
  lay: {do: [{do: [turn_face_down: husk, move: table], to: opponent.hand}]}
  bury: {do: [{do: [turn_face_down: {back: husk, known: false}, move: table], to: opponent.hand}]}
  pry: {do: [{reveal: owner, to: opponent.table}]}
  flip: {do: [{turn_face_up: , to: opponent.table}]}
  seize: {do: [{move: {zone: table, seat: owner}, to: opponent.table}]}
  grope: {do: [{ask: {among: opponent.hand + opponent.deck, blind: true}, as: loot}]}
  search: {do: [{ask: {among: opponent.hand + opponent.deck}, as: loot}]}
turn: [actions: [peek, tell, lay, bury, pry, flip, seize, grope, search]]
matches:
  one: {b: {hand: [ant], deck: [bee]}}
  other: {b: {hand: [bee], deck: [ant]}}
";

fn given(game: &Game, viewer: &str) -> Value {
    let asked_for = |seat| json!([worked_out(game, seat, 9), redealt(game, seat, 1).unwrap()]);
    json!([shown(game, viewer), (viewer != SPECTATOR).then(|| asked_for(viewer))])
}

#[test]
fn of_the_others_just_those_who_may_see_the_card_tell_them_apart() {
    let rules = Loader::new().load_text(PACK).unwrap();
    let cases: [(&[&str], &[&str]); 9] = [
        (&["Peek"], &["a"]),
        (&["Tell"], &["c"]),
        (&["Lay"], &[]),
        (&["Bury"], &[]),
        (&["Lay", "Pry"], &["a"]),
        (&["Bury", "Seize"], &[]),
        (&["Lay", "Flip"], &["a", "c", SPECTATOR]),
        (&["Grope"], &[]),
        (&["Search"], &["a"]),
    ];
    for (actions, seers) in cases {
        let twins = ["one", "other"].map(|id| {
            let mut game = rules.start_with_events(&rules.setup(id).unwrap(), 1).unwrap();
            actions.iter().for_each(|label| take(&mut game, label));
            game
        });
        for viewer in ["a", "c", SPECTATOR] {
            println!("{actions:?}, as {viewer}");
            if seers.contains(&viewer) {
                assert_ne!(shown(&twins[0], viewer), shown(&twins[1], viewer));
            } else {
                assert_same(&given(&twins[0], viewer), &given(&twins[1], viewer));
            }
        }
    }
}

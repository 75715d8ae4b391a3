//! A redealt copy keeps the numbers in sight, wherever hidden `Ongoing` abilities land in it.

use onplay::Loader;

use super::redealt;

/// The lamp works only from a hand, which a new deal puts it into or takes it out of.
const PACK: &str = "
game: {format: 1}
seats: {a: {}, b: {}}
zones:
  deck: {seen_by: nobody}
  hand: {seen_by: owner}
statuses: {glow: {max: 3}}
card_types: {unit: {}}
cards:
  ant: {type: unit}
  lamp:
    type: unit
    abilities: [{trigger: Ongoing, active_in: [hand], effects: [{add_status: {status: glow, value: CHANGE}, to: opponent}]}]
setup: [{add_status: {status: glow, value: STACKS}, to: seats}]
actions: {pass: {ends_turn: true}}
turn: [actions: [pass]]
matches:
  held: {b: {hand: [lamp], deck: [ant]}}
  buried: {b: {hand: [ant], deck: [lamp]}}
";

#[test]
fn a_copy_shows_the_same_stacks_also_after_a_save() {
    for (stacks, change) in (0..=3).flat_map(|stacks| [-5, -2, 2, 5].map(|by| (stacks, by))) {
        let pack = PACK.replace("STACKS", &stacks.to_string());
        let rules = Loader::new().load_text(&pack.replace("CHANGE", &change.to_string())).unwrap();
        for id in ["held", "buried"] {
            let game = rules.start(&rules.setup(id).unwrap(), 1).unwrap();
            for seed in 0..8 {
                println!("{stacks} stacks, changed by {change}, {id}, seed {seed}");
                redealt(&game, "a", seed).unwrap();
                assert_eq!(
                    game.redealt("a", seed).unwrap().view("a").unwrap(),
                    game.view("a").unwrap()
                );
            }
        }
    }
}

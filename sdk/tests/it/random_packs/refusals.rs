//! Any pack's refusals can be traced, and are the same however it is compiled.

use onplay::Loader;
use proptest::strategy::{Strategy, ValueTree};

use super::{MOVES, PACKS, Variant, load, recipes, runner};
use crate::support::{Dice, setting};

#[test]
fn a_random_pack_has_the_same_reasons_in_both_modes() {
    let mut runner = runner(1);
    let mut reasons = 0;
    let mut unexplained = 0;
    for _ in 0..setting("ONPLAY_PACKS").unwrap_or(PACKS) / 3 {
        let recipe = recipes().new_tree(&mut runner).unwrap().current();
        let start = |loader| {
            let rules = load(&recipe, Variant::Yaml, loader).ok()?;
            rules.start(&rules.setup("game").ok()?, recipe.seed).ok()
        };
        let (Some(mut game), Some(mut plain)) =
            (start(Loader::new()), start(Loader::new().plain()))
        else {
            continue;
        };
        let actions = game.rules().catalog().actions;
        let mut dice = Dice::new(recipe.seed);
        for _ in 0..MOVES / 3 {
            let Some(decision) = game.decision() else { break };
            let view = game.view(&decision.seat).unwrap();
            let seen = Vec::from_iter(view.things().map(|thing| &thing.handle));
            let offered = decision.options.iter().filter_map(|option| option.card.as_ref());
            let likely = Vec::from_iter(offered.chain([*dice.pick(&seen)]));
            for action in &actions {
                let is_thing = |id: &&String| !["ability", "size"].contains(&id.as_str());
                let named = action.params.iter().filter(is_thing).take(dice.below(3));
                let pick = |id| (id, *dice.pick(if id == "card" { &likely } else { &seen }));
                let params = Vec::from_iter(named.map(String::as_str).map(pick));
                let [reason, in_plain] = [&game, &plain]
                    .map(|game| game.why_not(&decision.seat, &action.id, &params).unwrap());
                assert_eq!(reason, in_plain, "{} with {params:?}", action.id);
                reasons += usize::from(reason.is_some());
                unexplained +=
                    usize::from(reason.is_some_and(|it| it.message == "That cannot be done now"));
            }
            let answer = dice.answer(&decision);
            if game.answer(answer.clone()).and(plain.answer(answer)).is_err() {
                break;
            }
        }
    }
    println!("{unexplained} of {reasons} reasons say nothing");
    assert!(reasons > 100 && unexplained * 10 < reasons);
}

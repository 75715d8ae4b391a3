//! What makes the gallery's games and bots fast changes nothing that a simulation counts.

use onplay::Loader;
use onplay::lab::simulate;

#[test]
fn a_simulation_is_the_same_in_the_plain_mode() {
    for (folder, id, bots) in [
        ("dominion", "two", &["throne_engine", "gardens_workshop"][..]),
        ("dominion", "three", &["money", "remodel_artisan", "random"]),
        ("hearthstone", "mage_warrior", &["eager"]),
        ("hearthstone", "hunter_paladin", &["eager"]),
        ("hearthstone", "rogue_shaman", &["random"]),
        ("hearts", "one_hand", &["random"]),
        ("euchre", "any_dealer", &["random"]),
        ("goofspiel", "thirteen", &["random"]),
    ] {
        let [optimised, plain] = [Loader::new(), Loader::new().plain()].map(|loader| {
            let rules = loader.load(format!("../../examples/gallery/{folder}")).unwrap();
            simulate(&rules, &rules.setup(id).unwrap(), bots, 20, 1).unwrap()
        });
        assert_eq!((optimised.errors(), &optimised), (0, &plain), "{folder}");
    }
}

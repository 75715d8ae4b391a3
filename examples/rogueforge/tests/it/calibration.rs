use rogueforge::budget::calibration::Calibration;
use rogueforge::budget::ratings::Ratings;
use rogueforge::budget::{Band, Prices, real_cards};
use rogueforge::content::Rarity;
use serde_json::{Value, json};

#[test]
fn the_shipped_calibration_follows_from_the_shipped_ratings() {
    assert_eq!(Calibration::search(Ratings::shipped().mechanics()), Calibration::shipped());
}

#[test]
fn the_real_cards_lie_in_their_bands_and_the_gate_passes() {
    let gate = Calibration::shipped().gate();
    assert_eq!((gate.cards, gate.failures()), (75, vec![]));
    assert!(gate.in_band_at_1_5_sigma >= 65 && gate.in_band_at_2_sigma >= 74, "{gate}");
    assert!(Ratings::shipped().upgrades_above_base() >= 68);
}

#[test]
fn no_real_card_scores_zero_and_no_ceiling_falls_as_rarity_rises() {
    let calibration = Calibration::shipped();
    assert!(real_cards().iter().all(|card| calibration.score(card) > 0.0));
    for cost in 0..=3 {
        let ceilings = Rarity::ALL.map(|rarity| calibration.budget.bands.of(rarity, cost).high);
        assert!(ceilings.is_sorted() && ceilings[3] < ceilings[4], "{ceilings:?}");
    }
}

#[test]
fn the_gate_fails_a_scorer_that_reads_no_mechanics() {
    let failures = Calibration::at(Prices::ORIGINAL, Default::default()).gate().failures();
    assert!(failures.iter().any(|failure| failure.contains("left out")), "{failures:?}");
}

#[test]
fn the_gate_fails_bands_that_take_a_blank_or_a_tripled_card_or_cannot_be_hit() {
    let with_bands = |band: Band| {
        let mut written = json!(Calibration::shipped());
        let rows = written["budget"]["bands"].as_object_mut().unwrap();
        rows.values_mut().for_each(|row| *row = Value::from(vec![json!(band); 4]));
        rows["ancient"] = json!(vec![[band.high, 2.0 * band.high]; 4]);
        Calibration::parse(&written.to_string()).unwrap().gate().failures().join("; ")
    };
    assert_eq!(with_bands(Band { low: 0.0, high: 4.0 }), "a band takes a card that does nothing");
    assert!(with_bands(Band { low: 1.0, high: 99.0 }).ends_with("numbers are tripled"));
    let narrow = with_bands(Band { low: 2.0, high: 4.0 });
    assert_eq!(narrow, "a band is narrower than a point of damage");
}

#[test]
fn ratings_that_lack_a_card_are_refused() {
    let text = include_str!("../../data/ratings.json").replace("\"exhume_plus\"", "\"other\"");
    assert_eq!(Ratings::parse(&text).err().unwrap().to_string(), "it does not rate exhume_plus");
}

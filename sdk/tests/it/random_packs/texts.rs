//! The texts and logs of random packs.

use onplay::{Loader, SPECTATOR, TextPart};
use proptest::prelude::*;

use super::recipe::{Recipe, recipes};
use super::writer::Variant;
use super::{load, runner};
use crate::support::{Dice, setting};

const PACKS: u64 = 40;
const MOVES: usize = 8;

fn read(recipe: &Recipe) -> Result<(), TestCaseError> {
    let optimized = load(recipe, Variant::Yaml, Loader::new())?;
    let plain = load(recipe, Variant::Yaml, Loader::new().plain())?;
    for card in optimized.cards() {
        let text = optimized.card_text(&card.id).unwrap();
        prop_assert_eq!(&text.text, &card.text);
        // Where marks upset the grammar, all of a text is one part.
        let is_lost = matches!(text.parts[..], [TextPart::Words { .. }])
            && (1..=9).any(|number| card.text.contains(&format!("Deal {number} damage")));
        prop_assert!(!is_lost, "{}", card.text);
    }
    let start = |rules: onplay::Rules| rules.start_with_events(&rules.setup("game")?, recipe.seed);
    let (Ok(mut optimized), Ok(mut plain)) = (start(optimized), start(plain)) else {
        return Ok(());
    };
    let mut dice = Dice::new(recipe.seed);
    for _ in 0..MOVES {
        let Some(decision) = plain.decision() else { break };
        let seat = if dice.below(4) == 0 { SPECTATOR } else { &decision.seat };
        prop_assert_eq!(optimized.texts(seat).unwrap(), plain.texts(seat).unwrap());
        let answer = dice.answer(&decision);
        if optimized.answer(answer.clone()).and(plain.answer(answer)).is_err() {
            return Ok(());
        }
    }
    prop_assert_eq!(optimized.log(SPECTATOR, 0).unwrap(), plain.log(SPECTATOR, 0).unwrap());
    Ok(())
}

#[test]
fn they_read_the_same_whether_or_not_they_are_optimised() {
    let mut runner = runner(setting("ONPLAY_PACKS").unwrap_or(PACKS));
    if let Err(failure) = runner.run(&recipes(), |recipe| read(&recipe)) {
        panic!("{failure}");
    }
}

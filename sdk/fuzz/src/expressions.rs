//! Parses an expression, and works it out in a running game or plays a pack that has it in a card.
//!
//! An input is a letter that says where it goes, a space, and the expression.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use onplay::Game;
use onplay_engine::syntax;

use crate::dice::Dice;
use crate::play::positions;
use crate::repository::{self, PACKS, texts};

/// Abilities, by their letters from `a`, each with an expression that fits in place of its `@`.
const PLACES: [(&str, &str); 10] = [
    ("OnPlay, target: board, effects: [{let: {x: @}}, {queue: [{let: {y: x}}]}]", "owner.hand[1]"),
    ("OnPlay, target: board, effects: [{damage: @}]", "max(it.attack, random(1, 3)) * 3 // 2"),
    ("OnPlay, target: board, effects: [{damage: 1, to: @}]", "it.neighbors + opponent"),
    ("OnPlay, target: board, effects: [{damage: 1, if: @}]", "it has taunt or it.hp < 3"),
    ("OnPlay, target: board, target_conditions: [@], effects: [silence]", "it.owner != owner"),
    ("OnPlay, target: board, target_filters: [{highest: @}], effects: [silence]", "it.hp % 2"),
    ("OnPlay, target: owner, effects: [{ask: {among: @}}]", "distinct(owner.deck, it.cost)"),
    ("OnDamaged, trigger_conditions: [@], effects: [{damage: 1}]", "count(this_turn(Damage)) < 3"),
    ("Ongoing, target: board, effects: [{add_stat: {stat: hp, value: @}}]", "sum(hand, it.cost)"),
    ("Ongoing, target: @, effects: [{add_stat: {stat: hp, value: 1}}]", "board where it is wolf"),
];

fn pack_with(place: &str, expression: &str) -> String {
    let ability = place.replace('@', &serde_json::Value::from(expression).to_string());
    include_str!("small.yaml.in").replace("ABILITY", &format!("{{trigger: {ability}}}"))
}

/// One small pack for each place.
pub(crate) fn packs() -> [String; PLACES.len()] {
    PLACES.map(|(place, sample)| pack_with(place, sample))
}

static GAMES: LazyLock<Vec<Game>> =
    LazyLock::new(|| PACKS.iter().filter_map(|rules| positions(rules, 1).pop()).collect());

pub fn prepare() {
    LazyLock::force(&GAMES);
    for pack in packs() {
        repository::loader().load_text(&pack).unwrap_or_else(|error| panic!("{error}"));
    }
}

pub fn run(input: &[u8]) {
    let [letter, _, text @ ..] = input else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    let parsed = syntax::parse(text);
    let span = parsed.as_ref().map_or_else(|error| error.span.clone(), |expr| expr.span.clone());
    assert!(text.get(span).is_some(), "the parser points outside the text");
    let place = PLACES.get(usize::from(letter.wrapping_sub(b'a'))).filter(|_| parsed.is_ok());
    let Some((place, _)) = place else {
        return drop(GAMES[usize::from(*letter) % GAMES.len()].evaluate(text));
    };
    if let Ok(rules) = repository::loader().load_text(&pack_with(place, text)) {
        rules.card("odd");
        crate::loader::play(&rules, &mut Dice::new(1));
    }
}

/// Every key and value in the packs and the manual that is an expression of more than a word.
pub fn seeds() -> Vec<String> {
    let files: Vec<_> = ["stdlib", "engine/text/tests", "conformance", "docs"]
        .into_iter()
        .flat_map(texts)
        .collect();
    let files = files.iter().filter(|(path, _)| path.ends_with(".yaml") || path.ends_with(".md"));
    let parts = files.flat_map(|(_, text)| text.lines()).flat_map(|line| line.split(": "));
    let found: BTreeSet<&str> = parts
        .map(|part| part.trim_start_matches([' ', '-']))
        .filter(|part| part.contains([' ', '(']) && syntax::parse(part).is_ok())
        .collect();
    // The letters past the last place only work the expression out, which is much quicker.
    let letters = ('a'..='t').cycle();
    let texts = PLACES.iter().map(|(_, sample)| *sample).chain(found);
    letters.zip(texts).map(|(letter, text)| format!("{letter} {text}")).collect()
}

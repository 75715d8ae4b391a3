//! The standard vocabulary and rule sets, as embedded YAML. Internal to `onplay`.

use onplay_language::pack::Library;

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../", $path)))),*]
    };
}

/// What every pack gets, and the rule sets that `extends` may name.
pub const LIBRARY: Library = Library {
    prelude: embed!["core/vocabulary.yaml", "core/display.yaml"],
    rule_sets: &[
        (
            "tcg",
            embed![
                "shared/health.yaml",
                "shared/deaths.yaml",
                "shared/turns.yaml",
                "duel/table.yaml",
                "tcg/table.yaml",
                "tcg/turn.yaml",
                "tcg/play.yaml",
                "tcg/attack.yaml",
                "tcg/activate.yaml",
                "tcg/targets.yaml",
                "duel/targets.yaml",
                "tcg/damage.yaml",
                "duel/fights.yaml",
                "duel/cards.yaml",
                "tcg/board.yaml",
                "tcg/statuses.yaml",
                "duel/log.yaml",
                "tcg/log.yaml",
            ],
        ),
        (
            "heroes",
            embed![
                "shared/health.yaml",
                "shared/turns.yaml",
                "duel/table.yaml",
                "heroes/table.yaml",
                "heroes/turn.yaml",
                "heroes/play.yaml",
                "heroes/attack.yaml",
                "heroes/hero.yaml",
                "heroes/targets.yaml",
                "duel/targets.yaml",
                "heroes/damage.yaml",
                "duel/fights.yaml",
                "duel/cards.yaml",
                "heroes/board.yaml",
                "heroes/deaths.yaml",
                "heroes/cards.yaml",
                "heroes/statuses.yaml",
                "duel/log.yaml",
                "heroes/log.yaml",
            ],
        ),
        (
            "deckbuilder",
            embed![
                "shared/health.yaml",
                "shared/deaths.yaml",
                "shared/turns.yaml",
                "deckbuilder/table.yaml",
                "deckbuilder/turn.yaml",
                "deckbuilder/play.yaml",
                "deckbuilder/piles.yaml",
                "deckbuilder/damage.yaml",
                "deckbuilder/block.yaml",
                "deckbuilder/statuses.yaml",
                "deckbuilder/log.yaml",
                "deckbuilder/enemies.yaml"
            ],
        ),
    ],
    modules: &[
        ("control", embed!["modules/control.yaml"]),
        ("priority", embed!["modules/priority.yaml"]),
        ("reshuffle", embed!["modules/reshuffle.yaml"]),
        ("standard_deck", embed!["modules/standard_deck.yaml"]),
        ("tricks", embed!["modules/tricks.yaml"]),
    ],
    synonyms: &[
        ("atk", "attack"),
        ("battlefield", "board"),
        ("battlecry", "OnPlay"),
        ("creature", "character"),
        ("deathrattle", "OnDeath"),
        ("graveyard", "discard"),
        ("health", "hp"),
        ("kill", "destroy"),
        ("library", "deck"),
        ("life", "hp"),
        ("mana_cost", "cost"),
        ("minion", "character"),
        ("monster", "character enemy"),
        ("power", "attack"),
        ("toughness", "hp"),
        ("unit", "character"),
    ],
};

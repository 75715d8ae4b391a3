//! Matches, decks and the steps of tests.

use serde_json::{Value, json};

use super::names::offered;
use super::steps::keys;
use super::{Builder, described, either, key, link, list, map_of, nothing, object};
use crate::vocabulary::Term;

const ITEM: &[(&str, &str, &str)] = &[
    ("card", "CardId", "The card's id."),
    ("count", "WholeNumber", "How many. The default is 1."),
    ("as", "Text", "A name for this card in the test."),
    ("planned", "Text", "For a card with a `pattern`: the ability that it has picked."),
    ("slot", "WholeNumber", "Its slot, from 1. The default is the lowest free one."),
];

/// More keys of an item, which a pack's own stat or var of the same name comes before.
const ITEM_FIELDS: &[(&str, &str, &str)] = &[
    ("family", "Text", "In place of `card`: each card of this family."),
    ("column", "WholeNumber", "Its column on a grid, from 1."),
    ("row", "WholeNumber", "Its row on a grid, or its place in a lane, from 1."),
    ("lane", "WholeNumber", "Its lane, from 1. With no `row`, it takes the first free place."),
    ("face_down", "CardId", "Has it lie face down, with this card as its back."),
    ("original_owner", "Seat", "The seat that it began with, if another holds it now."),
];

const MATCH: &[(&str, &str, &str)] = &[
    ("doc", "Text", "A note for readers of the pack."),
    ("extends", "MatchId", "Starts from this match: maps merge, lists and scalars replace."),
    ("override", "Flag", "Replaces the parent pack's match of this id."),
    ("meta", "Anything", "Anything; handed to the host untouched."),
];

const DECK: &[(&str, &str, &str)] = &[
    ("cards", "Pile", "Card ids, and maps such as `{card: pup, count: 2}`."),
    ("name", "Text", "As shown to players. The default is made from the id."),
    ("doc", "Text", "A note for readers of the pack."),
    ("extends", "DeckId", "Starts from this deck: maps merge, lists and scalars replace."),
    ("override", "Flag", "Replaces the parent pack's deck of this id."),
    ("meta", "Anything", "Anything; handed to the host untouched."),
];

/// The steps of a test that are not actions.
pub const CHECKS: &[(&str, &str, &str)] = &[
    (
        "choose",
        "Picks",
        "Answers the waiting question: with things, a number, a word, `yes` or `no`.",
    ),
    ("options", "Picks", "The waiting question offers exactly these, in any order."),
    ("expect", "Expectations", "`EXPRESSION: VALUE`. Also `over`, `winner`, `scores` and `asked`."),
    ("refuse", "TestStep", "That action or answer is illegal, and changes nothing."),
    ("fails", "TestStep", "That step is legal, but ends in a run-time error and changes nothing."),
    ("as", "Seat", "While several seats decide at once: the seat that takes the next steps."),
    ("rolls", "Anything", "Fixes the next random outcomes: a number, a place, `true` or `false`."),
];

impl Builder<'_> {
    pub(super) fn define_scenarios(&mut self) {
        let words = self.words;
        let state = [&words.stats, &words.vars, &words.fields, &words.statuses];
        let state = Self::numbers(state.into_iter().flatten());
        let item = self.keyed([keys(ITEM_FIELDS), state.clone(), keys(ITEM)].concat());
        self.define("PileItem", either([item, link("CardId")]));
        self.define("Pile", either([list(link("PileItem")), link("DeckId")]));
        self.define("Deck", object(keys(DECK)));

        let piles: Vec<_> =
            words.zones.iter().map(|z| key(&z.name, link("Pile"), &z.doc)).collect();
        let bot = key("bot", either([offered(&words.bots), link("Text")]), "Who plays this seat.");
        let name = key("name", link("Text"), "What players call this seat in this match.");
        let seat = self.keyed([vec![name], state, piles.clone(), vec![bot]].concat());
        self.define("SeatSetup", either([seat, nothing()]));
        let first = either([link("Seat"), json!({"const": "random"})]);
        let first = key("first", first, "Who begins. The default is the first seat.");
        let seats = words.seats.iter().map(|seat| key(&seat.name, link("SeatSetup"), &seat.doc));
        let game = either([self.keyed(Self::numbers(&words.game_vars)), nothing()]);
        let game = [key("game", game, "The values that the game's own vars start with.")];
        let shared = piles.into_iter().filter(|(zone, _)| words.shared_zones.contains(zone));
        let setup = self.keyed(shared.chain(game).chain(seats).chain([first]).chain(keys(MATCH)));
        self.define("Match", either([setup, nothing()]));

        self.define("Pick", either([offered(&words.seats), link("CardId"), link("Expression")]));
        self.define("Picks", list(link("Pick")));
        self.define("Expectations", map_of(link("Anything")));
        let actions = words.actions.iter().map(|action| (action.name.clone(), taken(action)));
        self.define("TestStep", either([self.keyed(actions.chain(keys(CHECKS))), link("Action")]));
    }
}

fn taken(action: &Term) -> Value {
    let params = object(action.params.iter().map(|param| (param.name.clone(), link("Pick"))));
    described(either([params, link("Pick"), nothing()]), &action.doc)
}

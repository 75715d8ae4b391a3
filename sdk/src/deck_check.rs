//! Whether a player's list of cards keeps the pack's `deck_rules`.

use indexmap::IndexMap;
use onplay_engine::ids::Thing;
use onplay_engine::kinds::Kinds;
use onplay_engine::knowledge::Viewer;
use onplay_engine::limits::DECK_CARDS;
use onplay_engine::program::Address;
use onplay_engine::run::{self, Machine, Probe};
use onplay_engine::spelling;
use onplay_engine::state::State;
use onplay_engine::text::translation::{Context, Language, Listing, escaped};
use onplay_engine::text::{Filling, Subject};
use onplay_engine::tree::{Body, DeckRule, Demand, Expr, Input, Role};

use crate::pack_words::{capitalized, filling, public_name, shown_member};
use crate::{Error, ErrorKind, Result, Rules};

/// How many unknown ids get a "did you mean", which searches every card.
const SUGGESTIONS: usize = 10;

data! {
    /// One way in which a deck is not allowed.
    pub struct BrokenRule {
        /// The id of one of the pack's `deck_rules`, or else `@unknown_card` or `@count`.
        pub rule: String,
        /// In words for the player.
        pub message: String,
        /// The ids of the cards at fault. Empty if it is the list as a whole.
        pub cards: Vec<String>,
    }
}

/// The entries of a player's list, unless there are too many to be a deck.
pub(crate) fn entries<T>(list: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
    let entries = Vec::from_iter(list.into_iter().take(DECK_CARDS + 1));
    let message = || format!("a deck's list has at most {DECK_CARDS} entries");
    if entries.len() > DECK_CARDS {
        Err(Error::new(ErrorKind::Limit, message()))
    } else {
        Ok(entries)
    }
}

impl Rules {
    /// Every way in which a list of card ids and counts breaks the pack's `deck_rules`. A rule about
    /// single cards comes once for each card at fault. An id may be listed more than once.
    ///
    /// It fails only for a list of more than 1,000 entries, and if a rule's own code fails.
    pub fn check_deck(
        &self,
        list: impl IntoIterator<Item = (impl AsRef<str>, i64)>,
    ) -> Result<Vec<BrokenRule>> {
        let rules = &*self.0;
        let mut deck = Deck::new(rules, self.language());
        entries(list)?.iter().for_each(|(id, count)| deck.add(id.as_ref(), *count));
        if deck.size > DECK_CARDS as i64 {
            let message = format!(
                "No deck can have more than {DECK_CARDS} cards, and this one has {}",
                deck.size
            );
            deck.broken.push(BrokenRule { rule: "@count".to_owned(), message, cards: Vec::new() });
            return Ok(deck.broken);
        }
        let copies = deck.counts.iter().map(|(&card, &count)| vec![card; count as usize]);
        deck.cards = copies.flatten().collect();
        for (written, code) in rules.tree.deck_rules.iter().zip(&rules.program.deck_rules) {
            deck.check(written, code)?;
        }
        Ok(deck.broken)
    }
}

struct Deck<'a> {
    rules: &'a run::Rules,
    language: Language<'a>,
    /// A table with no cards, for the rules' code to run on.
    table: Machine,
    counts: IndexMap<Thing, i64>,
    /// Each copy, as the rules have `cards`.
    cards: Vec<Thing>,
    /// With the unknown cards, so that one misspelt id breaks one rule.
    size: i64,
    broken: Vec<BrokenRule>,
}

/// What a broken rule's `$names` stand for.
#[derive(Default)]
struct Blanks {
    card: Thing,
    count: i64,
    min: Option<i64>,
    max: Option<i64>,
}

impl<'a> Deck<'a> {
    fn new(rules: &'a run::Rules, language: Language<'a>) -> Self {
        let table = Machine::of(State::empty(rules));
        Self {
            rules,
            language,
            table,
            counts: IndexMap::new(),
            cards: Vec::new(),
            size: 0,
            broken: Vec::new(),
        }
    }

    fn add(&mut self, id: &str, count: i64) {
        let schema = &self.rules.schema;
        let is_sane = (0..=DECK_CARDS as i64).contains(&count);
        self.size += if is_sane { count } else { 0 };
        let shown = spelling::shorten(id);
        let (rule, message) = match schema.card(id) {
            None => {
                let known = schema.card_ids().take_while(|_| self.broken.len() < SUGGESTIONS);
                let suggestion = spelling::suggestion(&shown, known);
                ("@unknown_card", format!("There is no card `{shown}`{suggestion}"))
            }
            Some(card) if !is_sane => (
                "@count",
                format!(
                    "A deck cannot have {count} copies of {}",
                    public_name(self.rules, card, self.language)
                ),
            ),
            Some(_) if count == 0 => return,
            Some(card) => return *self.counts.entry(card).or_default() += count,
        };
        self.broken.push(BrokenRule { rule: rule.to_owned(), message, cards: vec![id.to_owned()] });
    }

    fn run(&mut self, code: Address, card: Thing) -> Result<i64> {
        Ok(Probe::new(self.rules, &mut self.table).call_on_list(code, card, &self.cards)?)
    }

    fn check(&mut self, rule: &DeckRule, code: &DeckRule<Address>) -> Result<()> {
        let mut meant = Vec::new();
        for (card, count) in self.counts.clone() {
            if code.only.map_or(Ok(1), |only| self.run(only, card))? != 0 {
                meant.push(Blanks { card, count, ..Blanks::default() });
            }
        }
        match code.demand {
            Demand::Size { min, max } => {
                let min = min.map(|min| self.run(min, Thing::NONE)).transpose()?;
                let max = max.map(|max| self.run(max, Thing::NONE)).transpose()?;
                let count = code.only.map_or(self.size, |_| meant.iter().map(|at| at.count).sum());
                let is_over = max.is_some_and(|max| count > max);
                if is_over || min.is_some_and(|min| count < min) {
                    meant.retain(|_| is_over && code.only.is_some());
                    let cards = Vec::from_iter(meant.iter().map(|at| at.card));
                    self.report(rule, &Blanks { card: Thing::NONE, count, min, max }, &cards);
                }
            }
            Demand::Copies(most) => {
                for blanks in meant {
                    let max = self.run(most, blanks.card)?;
                    if blanks.count > max {
                        self.report(rule, &Blanks { max: Some(max), ..blanks }, &[blanks.card]);
                    }
                }
            }
            Demand::Each(test) => {
                for blanks in meant {
                    if self.run(test, blanks.card)? == 0 {
                        self.report(rule, &blanks, &[blanks.card]);
                    }
                }
            }
            Demand::Test(test) => {
                if self.run(test, Thing::NONE)? == 0 {
                    self.report(rule, &Blanks { count: self.size, ..Blanks::default() }, &[]);
                }
            }
        }
        Ok(())
    }

    fn report(&mut self, rule: &DeckRule, blanks: &Blanks, cards: &[Thing]) {
        let rules = self.rules;
        let entry = &rules.catalog.deck_rules[rule.entry];
        let message = match &entry.def.text {
            Some(text) => self.filled(text, blanks),
            None => self.usual_message(rule, blanks),
        };
        let id = |&card| self.table.state.record(rules, card).definition;
        self.broken.push(BrokenRule {
            rule: entry.name.to_string(),
            message: capitalized(&message),
            cards: cards.iter().map(|card| rules.schema.definitions[id(card)].id.clone()).collect(),
        });
    }

    fn filled(&mut self, template: &str, blanks: &Blanks) -> String {
        let rules = self.rules;
        let state = self.table.state.clone();
        let viewer = Viewer::new(rules, &state, Viewer::ONLOOKER);
        let probe = &mut Probe::new(rules, &mut self.table);
        let language = self.language;
        let name = |thing| public_name(rules, thing, language);
        let bound = |bound: Option<i64>| bound.map_or(Filling::Names(Vec::new()), Filling::Number);
        language.fill_in(template, |blank, member| {
            Some(match (blank, member) {
                ("card", None) => Filling::Names(vec![name(blanks.card)]),
                ("card", Some(member)) => {
                    filling(shown_member(viewer, probe, blanks.card, member), language, name)
                }
                ("min", _) => bound(blanks.min),
                ("max", _) => bound(blanks.max),
                _ => Filling::Number(blanks.count),
            })
        })
    }
}

/// How a list can break a rule.
#[derive(Clone, Copy)]
enum Breach {
    /// Of a size that must be just so, or of a test.
    Plain,
    TooFew,
    TooMany,
}

impl Deck<'_> {
    fn usual_message(&self, rule: &DeckRule, &Blanks { card, count, min, max }: &Blanks) -> String {
        let (breach, limit) = match (&rule.demand, min, max) {
            (Demand::Copies(_), _, Some(..=0)) => (Breach::Plain, 0),
            (_, Some(min), Some(max)) if min == max => (Breach::Plain, min),
            (_, Some(min), _) if count < min => (Breach::TooFew, min),
            _ => (Breach::TooMany, max.unwrap_or_default()),
        };
        let [one, many] =
            [false, true].map(|is_many| usual_message(self.rules, rule, breach, is_many));
        let card = public_name(self.rules, card, self.language);
        self.language.say_counted(
            &one,
            &many,
            &[("limit", limit.into()), ("count", count.into()), ("card", card.into())],
        )
    }
}

/// Gives translators what may be said of the rules that have no `text`.
pub(crate) fn list_usual_messages(rules: &run::Rules, listing: &mut Listing) {
    for rule in rules
        .tree
        .deck_rules
        .iter()
        .filter(|rule| rules.catalog.deck_rules[rule.entry].def.text.is_none())
    {
        for breach in [Breach::Plain, Breach::TooFew, Breach::TooMany] {
            let [one, many] =
                [false, true].map(|is_many| usual_message(rules, rule, breach, is_many));
            listing.add(Context::Sentence, [&one, &many], "Why a deck is not allowed.");
        }
    }
}

/// With placeholders. `is_many` is whether the limit is other than 1.
fn usual_message(rules: &run::Rules, rule: &DeckRule, breach: Breach, is_many: bool) -> String {
    let subject = |input: &Input| match input.role {
        Role::It => Subject::Named("it".to_owned(), Kinds::CARD),
        Role::Parameter(_) => Subject::Cards("the deck's cards".to_owned()),
        _ => Subject::You,
    };
    let because = |test: &Body<Expr>| {
        let clause = rules.wording().statement(test, false, subject);
        clause.map(|clause| format!(": {}", escaped(&clause))).unwrap_or_default()
    };
    match (&rule.demand, breach) {
        (Demand::Size { .. }, _) => {
            let demand = match breach {
                Breach::Plain => "must have",
                Breach::TooFew => "must have at least",
                Breach::TooMany => "may have at most",
            };
            let cards = match &rule.only {
                Some(only) => rules.wording().cards_that(only, is_many, subject),
                None => (if is_many { "cards" } else { "card" }).to_owned(),
            };
            format!("A deck {demand} {{limit}} {}, and this one has {{count}}", escaped(&cards))
        }
        (Demand::Copies(_), Breach::Plain) => "{card} cannot be in this deck".into(),
        (Demand::Copies(_), _) if is_many => {
            "A deck may have at most {limit} copies of {card}, and this one has {count}".into()
        }
        (Demand::Copies(_), _) => {
            "A deck may have only {limit} copy of {card}, and this one has {count}".into()
        }
        (Demand::Each(test), _) => format!("{{card}} cannot be in this deck{}", because(test)),
        (Demand::Test(test), _) => format!("This deck is not allowed{}", because(test)),
    }
}

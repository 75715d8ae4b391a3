//! The tables that a rating needs: each match as it is, and again with each card added.

use std::sync::Arc;

use indexmap::IndexSet;
use onplay_engine::ids::{CardTypeId, Thing, ZoneId};
use onplay_engine::pack::{Node, Value};
use onplay_engine::run::Rules;
use onplay_engine::schema::Names;
use onplay_engine::spelling;
use onplay_engine::state::Setup;

use crate::sim::{Matchup, MatchupError, Simulation};

/// What to rate, and how. Whatever is empty or `None` is worked out from the pack.
#[derive(Debug, Clone)]
pub struct Request {
    /// By default, every card of a type that the zone starts with.
    pub cards: Vec<String>,
    /// By default, all of the topmost pack that has any.
    pub matches: Vec<String>,
    /// Who gets the card. By default, the first seat that plays.
    pub seat: Option<String>,
    /// Where it goes. By default, where that seat starts with the most cards.
    pub zone: Option<String>,
    pub copies: usize,
    /// What takes the card's place in the games without it.
    pub against: Option<String>,
    /// The seat's stat to compare as each game ends, in place of who won.
    pub stat: Option<String>,
    pub bots: Vec<String>,
    /// Pairs of games for each card and match.
    pub games: u64,
    pub seed: u64,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            cards: Vec::new(),
            matches: Vec::new(),
            seat: None,
            zone: None,
            copies: 1,
            against: None,
            stat: None,
            bots: Vec::new(),
            games: 1000,
            seed: 1,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RateError {
    #[error("{0}")]
    Unknown(String),
    #[error("`{seat}` starts with no cards there, so name the cards and the zone")]
    NoDeck { seat: String },
    #[error("`{card}` cannot be added to the match `{id}`: {why}")]
    DoesNotFit { card: String, id: String, why: String },
    #[error(transparent)]
    Matchup(#[from] MatchupError),
}

/// What is compared as each game ends.
#[derive(Debug, Clone, Copy)]
pub(super) enum Measure {
    Win,
    /// Turned so that more is better.
    Score {
        sign: i64,
    },
    /// Its place in a record's stats.
    Stat(usize),
}

#[derive(Debug)]
pub(super) struct Lineup {
    /// From 0.
    pub seat: usize,
    pub zone: String,
    pub measure: Measure,
    pub without: Vec<Matchup>,
    pub cards: Vec<(String, Vec<Matchup>)>,
}

impl Lineup {
    pub fn new(rules: &Arc<Rules>, request: &Request) -> Result<Self, RateError> {
        let schema = &rules.schema;
        let ids = if request.matches.is_empty() { &top_matches(rules) } else { &request.matches };
        let simulation = Simulation::new(rules, ids, &request.bots)?;
        let seat = match &request.seat {
            Some(id) => find("seat", id, schema.seats.iter().map(|seat| seat.id.as_str()))?,
            None => schema.seats.iter().position(|seat| !seat.is_passive).unwrap_or(0),
        };
        let stats = simulation.info().stats;
        let is_lowest_best = schema.scoring.is_some_and(|it| it.is_lowest_best);
        // A stat that is called so comes first.
        let known = stats.iter().map(String::as_str).chain(schema.scoring.map(|_| "score"));
        let measure = match request.stat.as_ref().map(|id| find("stat", id, known)).transpose()? {
            None => Measure::Win,
            Some(stat) if stat == stats.len() => {
                Measure::Score { sign: if is_lowest_best { -1 } else { 1 } }
            }
            Some(stat) => Measure::Stat(seat * stats.len() + stat),
        };

        let seat_id = &schema.seats[seat].id;
        let no_deck = || RateError::NoDeck { seat: seat_id.clone() };
        let held = starting_cards(rules, &simulation.matchups, seat);
        let zone = match &request.zone {
            Some(id) => ZoneId::of_entry(find(
                "zone",
                id,
                schema.zones.iter().skip(1).map(|zone| zone.id.as_str()),
            )?),
            None => {
                let size = |zone: &ZoneId| held.iter().filter(|(at, _)| at == zone).count();
                held.iter()
                    .map(|&(zone, _)| zone)
                    .max_by_key(|zone| (!schema.zones[*zone].is_shared, size(zone)))
                    .ok_or_else(no_deck)?
            }
        };
        for id in request.cards.iter().chain(&request.against) {
            find("card", id, schema.card_ids())?;
        }
        let mut cards = IndexSet::<&str>::from_iter(request.cards.iter().map(String::as_str));
        if cards.is_empty() {
            let type_of =
                |id: &str| Some(schema.definitions[*schema.cards_by_id.get(id)?].card_type);
            let belongs = |id: &&str| type_of(id).is_some_and(|kind| held.contains(&(zone, kind)));
            cards.extend(schema.card_ids().filter(belongs));
        }
        if cards.is_empty() {
            return Err(no_deck());
        }

        let zone = schema.zones[zone].id.clone();
        let with = |card: &str| {
            let addition = Addition { seat: seat_id, zone: &zone, copies: request.copies };
            simulation
                .matchups
                .iter()
                .map(|plain| addition.add(rules, plain, card))
                .collect::<Result<Vec<_>, _>>()
        };
        let without =
            request.against.as_deref().map_or_else(|| Ok(simulation.matchups.clone()), with)?;
        let cards = cards.into_iter().map(|card| Ok((card.to_owned(), with(card)?)));
        let cards = cards.collect::<Result<_, RateError>>()?;
        Ok(Self { seat, zone, measure, without, cards })
    }
}

fn find<'a>(
    what: &str,
    id: &str,
    known: impl Iterator<Item = &'a str>,
) -> Result<usize, RateError> {
    let known = Vec::from_iter(known);
    let found = known.iter().position(|&each| each == id);
    found.ok_or_else(|| RateError::Unknown(spelling::unknown(what, id, known)))
}

fn top_matches(rules: &Rules) -> Vec<String> {
    let matches = || rules.catalog.matches.visible().map(|(_, entry)| entry);
    let top = matches().map(|entry| entry.level).max();
    matches()
        .filter(|entry| Some(entry.level) == top)
        .map(|entry| entry.name.value.clone())
        .collect()
}

/// The zone and the card type of each card that the seat starts with, in any of the matches.
fn starting_cards(rules: &Rules, matchups: &[Matchup], seat: usize) -> Vec<(ZoneId, CardTypeId)> {
    let records = matchups.iter().flat_map(|matchup| &matchup.setup().state.records);
    let own = records.filter(|card| card.is_live_card() && card.owner() == Thing::seat(seat));
    own.map(|card| (card.zone, rules.schema.definitions[card.definition].card_type)).collect()
}

struct Addition<'a> {
    seat: &'a str,
    zone: &'a str,
    copies: usize,
}

impl Addition<'_> {
    /// The bots are those of the plain match, so that only the card differs.
    fn add(&self, rules: &Arc<Rules>, plain: &Matchup, card: &str) -> Result<Matchup, RateError> {
        let mut node = rules.catalog.matches.get(&plain.id).cloned().unwrap_or_default();
        let pile = node.entry(self.seat).entry(self.zone);
        let deck = pile.name().and_then(|id| rules.catalog.decks.find(&id, Names::TOP));
        let listed = deck.map_or(&*pile, |deck| &rules.catalog.decks[deck].def.cards).items();
        let added = std::iter::repeat_n(Node::from(Value::Text(card.to_owned())), self.copies);
        pile.value = Value::List(listed.iter().cloned().chain(added).collect());
        let setup = Setup::of_node(rules, &node).map_err(|problems| RateError::DoesNotFit {
            card: card.to_owned(),
            id: plain.id.clone(),
            why: problems.first().map(|problem| problem.message.clone()).unwrap_or_default(),
        })?;
        let mut matchup = Matchup::new(rules, &plain.id, setup, &["random".to_owned()])?;
        matchup.players_mut().clone_from_slice(plain.players());
        Ok(matchup)
    }
}

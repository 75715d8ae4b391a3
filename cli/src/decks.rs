//! `--decks`: a pairing that needs no match of its own.

use std::hash::{Hash, Hasher};
use std::path::Path;

use anyhow::{Context, anyhow};
use onplay::{Catalog, Rules, Setup};
use onplay_engine::spelling;
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome};
use crate::output::Output;

/// A list is a few lines; anything far larger is some other file.
const MOST_LIST_BYTES: u64 = 1 << 20;

#[derive(Debug, Clone, clap::Args)]
pub struct DecksArg {
    /// A deck's id, or a file with lines such as `2x Fireball`, for each seat in order; one serves
    /// every seat. All else is as in the match
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub decks: Vec<String>,
}

pub struct Pairing {
    pub id: String,
    pub setup: Setup,
    /// Each seat that got a deck, with what reports call that.
    pub sides: Vec<(String, String)>,
}

struct Deck {
    id: String,
    name: String,
    /// As a match gives it to a zone.
    cards: Value,
    /// Tells two lists of one name apart, so that their shards are not added up.
    stamp: String,
}

impl DecksArg {
    /// One for a deck to each seat. With more decks than two seats can take, one for each pair.
    /// `base` is the id of the match that gives all else, or else that is the pack's first.
    pub fn pairings(
        &self,
        rules: &Rules,
        base: Option<&str>,
        output: &Output,
    ) -> Outcome<Vec<Pairing>> {
        let catalog = rules.catalog();
        let base = base.or(rules.matches().first().copied()).map(|id| rules.setup(id));
        let base = base.transpose().map_err(Failure::usage)?.unwrap_or_default();
        let places = places(&catalog, &base);
        let decks = self.decks.iter().map(|given| Deck::named(given, rules, &catalog, output));
        let decks = decks.collect::<Outcome<Vec<_>>>()?;
        let hands: Vec<Vec<&Deck>> = match (decks.len(), places.len()) {
            (_, 0) => {
                return Err(Failure::usage(
                    "no seat of this game has a deck of its own, so it takes no `--decks`",
                ));
            }
            (1, seats) => vec![vec![&decks[0]; seats]],
            (given, seats) if given == seats => vec![decks.iter().collect()],
            (given, 2) => (0..given)
                .flat_map(|a| (a + 1..given).map(move |b| (a, b)))
                .map(|(a, b)| vec![&decks[a], &decks[b]])
                .collect(),
            (given, _) => {
                let seats = Vec::from_iter(places.iter().map(|(seat, _)| *seat)).join(", ");
                return Err(Failure::usage(format!(
                    "`--decks` has {given} decks; give one, or one for each of: {seats}"
                )));
            }
        };
        let pairing = |decks: Vec<&Deck>| {
            let mut setup = base.clone();
            for (&(seat, zone), deck) in places.iter().zip(&decks) {
                setup.set(seat, zone, deck.cards.clone());
                // The match's name for a seat is of the deck that it had.
                if base.get(seat, "name").is_some() {
                    let is_twin = decks.iter().filter(|other| other.name == deck.name).count() > 1;
                    setup.set(
                        seat,
                        "name",
                        if is_twin { format!("{} ({seat})", deck.name) } else { deck.name.clone() },
                    );
                }
            }
            let ids = Vec::from_iter(decks.iter().map(|deck| format!("{}{}", deck.id, deck.stamp)));
            let sides = places
                .iter()
                .zip(decks)
                .map(|((seat, _), deck)| ((*seat).to_owned(), deck.id.clone()));
            Pairing { id: ids.join("_vs_"), setup, sides: sides.collect() }
        };
        Ok(hands.into_iter().map(pairing).collect())
    }
}

/// The seats that take a deck, each with its zone: where the match names a deck, or else `deck`.
fn places<'c>(catalog: &'c Catalog, base: &Setup) -> Vec<(&'c str, &'c str)> {
    let zones = || catalog.zones.iter().filter(|zone| !zone.shared).map(|zone| zone.id.as_str());
    let written = serde_json::to_value(base).unwrap_or_default();
    let seats = catalog
        .seats
        .iter()
        .filter(|seat| !seat.passive && (!seat.optional || written.get(&seat.id).is_some()));
    let place = |seat: &'c str| {
        let has_deck = |zone: &&str| written[seat][*zone].is_string();
        let is_usual = |zone: &&str| *zone == "deck";
        let zone = zones().find(|zone| is_usual(zone) && !written[seat][*zone].is_null());
        Some((seat, zone.or_else(|| zones().find(has_deck)).or_else(|| zones().find(is_usual))?))
    };
    let all = Vec::from_iter(seats.filter_map(|seat| place(&seat.id)));
    // A seat to which the match gives no such cards, as a monster's, is not meant.
    let dealt =
        Vec::from_iter(all.iter().copied().filter(|(seat, zone)| !written[seat][zone].is_null()));
    if dealt.is_empty() { all } else { dealt }
}

impl Deck {
    fn named(given: &str, rules: &Rules, catalog: &Catalog, output: &Output) -> Outcome<Self> {
        if let Some(deck) = catalog.decks.iter().find(|deck| deck.id == given) {
            return Ok(Self {
                id: deck.id.clone(),
                name: deck.name.clone(),
                cards: json!(deck.id),
                stamp: String::new(),
            });
        }
        let path = Path::new(given);
        let Some(file) = path.metadata().ok().filter(|file| file.is_file()) else {
            let unknown =
                spelling::unknown("deck", given, catalog.decks.iter().map(|deck| deck.id.as_str()));
            return Err(Failure::usage(format!("no file has this path, and it is an {unknown}")));
        };
        if file.len() > MOST_LIST_BYTES {
            return Err(anyhow!("{given} is larger than the limit of 1 MB for a list").into());
        }
        let read = || -> anyhow::Result<_> {
            let list = rules.read_deck_list(&onplay_disk::decode(&std::fs::read(path)?)?)?;
            anyhow::ensure!(list.iter().any(|(_, count)| *count > 0), "it lists no card");
            Ok((rules.check_deck(list.iter().map(|(id, count)| (id, *count)))?, list))
        };
        let (broken, list) = read().with_context(|| given.to_owned())?;
        for rule in broken {
            if rule.rule == "@count" {
                return Err(anyhow!("{given}: {}", rule.message).into());
            }
            output.note(format_args!("warning: {given}: {}", rule.message));
        }
        let mut hasher = fnv::FnvHasher::default();
        json!(list).to_string().hash(&mut hasher);
        let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let cards =
            list.iter().map(|(card, count)| json!({"card": card, "count": count})).collect();
        Ok(Self {
            name: spelling::title(&id),
            id,
            cards,
            stamp: format!("@{:04x}", hasher.finish() as u16),
        })
    }
}

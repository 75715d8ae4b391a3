//! A match that is ready to be played: its table and its bots.

use std::collections::HashMap;
use std::sync::Arc;

use onplay_engine::ids::{Cell, DefinitionId, Thing, ZoneId};
use onplay_engine::kinds::Kinds;
use onplay_engine::pack::Node;
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::problem::Problem;
use onplay_engine::run::Rules;
use onplay_engine::schema::{AttrKind, Names, Zones};
use onplay_engine::spelling;
use onplay_engine::state::{Setup, State};
use onplay_engine::types::{Item, Ty};

use super::MatchInfo;
use crate::bots::{Player, UnknownBot};

const DEFAULT_BOT: &str = "random";

#[derive(Debug, Clone)]
pub struct Matchup {
    pub id: String,
    /// What each seat plays: its decks' ids, or else its name in the match, or else its id.
    pub sides: Vec<String>,
    pub(super) rules: Arc<Rules>,
    pub(super) setup: Setup,
    /// For each seat.
    pub(super) players: Vec<Player>,
    /// The cards that start out of play, each with its definition.
    pub(super) dealt: Vec<(Thing, DefinitionId)>,
    pub(super) stats: Vec<Cell>,
    /// For each action, the first of its parameters that may be a card.
    pub(super) card_params: Vec<Option<u8>>,
    /// The zones from which to pick a card is to play it.
    pub(super) plays_from: Zones,
}

#[derive(Debug, thiserror::Error)]
pub enum MatchupError {
    #[error("{0}")]
    UnknownMatch(String),
    #[error("the pack has no `matches`, so there is nothing to play")]
    NoMatch,
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    #[error("{given} bots are named, but the seats that play are {}: name one bot, or one for each", .seats.join(", "))]
    BotCount { given: usize, seats: Vec<String> },
    #[error("the match is not valid: {}", .0.first().map_or("", |problem| &problem.message))]
    Invalid(Vec<Problem>),
}

impl Matchup {
    /// The pack's matches. Its own come before those of the packs that it extends.
    pub fn ids(rules: &Rules) -> Vec<String> {
        let mut matches = Vec::from_iter(rules.catalog.matches.visible().map(|(_, entry)| entry));
        matches.sort_by_key(|entry| std::cmp::Reverse(rules.files.level(entry.name.pos)));
        matches.into_iter().map(|entry| entry.name.value.clone()).collect()
    }

    /// One of the pack's matches. `bots` are in seat order, or one for all, or none for the match's.
    pub fn named(rules: &Arc<Rules>, id: &str, bots: &[String]) -> Result<Self, MatchupError> {
        let matches = &rules.catalog.matches;
        let Some(node) = matches.get(id) else {
            let known = matches.names(Names::TOP);
            return Err(MatchupError::UnknownMatch(spelling::unknown("match", id, known)));
        };
        let setup = Setup::of_node(rules, node).map_err(MatchupError::Invalid)?;
        let mut matchup = Self::new(rules, id, setup, bots)?;
        for (side, seat) in matchup.sides.iter_mut().zip(&rules.schema.seats) {
            if let Some(name) = node.get(&seat.id).and_then(|seat| side_name(rules, seat)) {
                *side = name;
            }
        }
        Ok(matchup)
    }

    /// Any table, such as [`Setup::of_node`] gives.
    pub fn new(
        rules: &Arc<Rules>,
        id: &str,
        setup: Setup,
        bots: &[String],
    ) -> Result<Self, MatchupError> {
        let is_out_of_play = |zone: ZoneId| !rules.schema.zones[zone].is_in_play;
        let cards = setup.state.records.with_ids().filter(|(_, record)| record.is_live_card());
        let dealt = cards.filter(|(_, record)| is_out_of_play(record.zone));
        let card_params = rules.program.actions.iter().map(|action| {
            action.params.iter().position(|param| may_be_card(param.item)).map(|at| at as u8)
        });
        let seats = rules.schema.seats.iter().zip(&setup.seat_names);
        let sides = seats.map(|(seat, name)| name.as_ref().unwrap_or(&seat.id).clone());
        Ok(Self {
            id: id.to_owned(),
            sides: sides.collect(),
            rules: rules.clone(),
            players: players(rules, &setup, bots)?,
            dealt: dealt.map(|(card, record)| (card, record.definition)).collect(),
            stats: seat_stats(rules),
            card_params: card_params.collect(),
            plays_from: super::card_events::plays_from(rules),
            setup,
        })
    }

    /// Whether [`Matchup::named`] would take these bots.
    pub(crate) fn check_bots(rules: &Rules, bots: &[String]) -> Result<(), MatchupError> {
        // How many play depends on the match where seats are optional.
        if !rules.schema.has_optional_seats() {
            check_bot_count(rules, &State::empty(rules), bots)?;
        }
        Ok(bots.iter().try_for_each(|name| Player::named(rules, name, None).map(drop))?)
    }

    /// For each seat, passive ones too. A host may put its own bots here.
    pub fn players_mut(&mut self) -> &mut [Player] {
        &mut self.players
    }

    pub(crate) fn players(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn info(&self) -> MatchInfo {
        let bots = self.players.iter().map(|player| player.name().to_owned()).collect();
        let absent = State::seats(&self.rules).filter(|&it| self.setup.state.table.absent.has(it));
        let is_shared = |&(card, _): &(Thing, _)| self.first_owner(card).is_none();
        MatchInfo {
            id: self.id.clone(),
            bots,
            sides: self.sides.clone(),
            absent: absent.map(Thing::seat_entry).collect(),
            shares_cards: !self.dealt.is_empty() && self.dealt.iter().all(is_shared),
        }
    }

    /// The same for the matches of a run. A side that has only its seat's id for a name is called
    /// after a match too, if that seat has other cards in another.
    pub(super) fn infos(all: &[Self]) -> Vec<MatchInfo> {
        let mut infos = Vec::from_iter(all.iter().map(Self::info));
        let seats = all.first().map_or(&[][..], |first| &first.rules.schema.seats[..]);
        for (seat, id) in seats.iter().map(|seat| &seat.id).enumerate() {
            let mut first_with = HashMap::new();
            let unnamed = all
                .iter()
                .zip(&mut infos)
                .filter(|(each, info)| each.sides[seat] == *id && info.has(seat));
            let firsts = Vec::from_iter(unnamed.map(|(each, info)| {
                (*first_with.entry(each.cards_of(seat)).or_insert(&each.id), info)
            }));
            if first_with.len() > 1 {
                for (first, info) in firsts {
                    info.sides[seat] = format!("{id} of {first}");
                }
            }
        }
        infos
    }

    /// The seat that a card starts with. None if it is no seat's.
    pub(super) fn first_owner(&self, card: Thing) -> Option<usize> {
        let card = &self.setup.state.records[card];
        let zone = &self.rules.schema.zones[card.zone];
        let is_nobodys = zone.is_shared && !zone.is_in_play && zone.seen_by != SeenBy::Owner;
        State::seats(&self.rules).position(|seat| seat == card.owner() && !is_nobodys)
    }

    /// The definitions of the cards that a seat starts with, sorted.
    fn cards_of(&self, seat: usize) -> Vec<usize> {
        let records = self.setup.state.records.with_ids();
        let own = records.filter(|&(card, record)| {
            record.is_live_card() && self.first_owner(card) == Some(seat)
        });
        let mut cards = Vec::from_iter(own.map(|(_, record)| record.definition.index()));
        cards.sort_unstable();
        cards
    }
}

pub(super) fn may_be_card(item: Item) -> bool {
    item.ty().kinds().intersects(Kinds::CARD | Kinds::DEFINITION)
}

/// The stats and whole-number vars that seats have.
pub(super) fn seat_stats(rules: &Rules) -> Vec<Cell> {
    let attrs = rules.schema.attrs.with_ids().filter(|(_, attr)| {
        let is_number =
            attr.ty == Ty::Int && !matches!(attr.kind, AttrKind::Hidden | AttrKind::Status);
        is_number && attr.holders.intersects(Kinds::SEAT) && !attr.is_private
    });
    attrs.map(|(cell, _)| cell).collect()
}

fn check_bot_count(rules: &Rules, state: &State, bots: &[String]) -> Result<(), MatchupError> {
    let playing = Vec::from_iter(state.present_players(rules));
    if ![0, 1, playing.len(), state.present(rules).count()].contains(&bots.len()) {
        let id = |seat: &Thing| rules.schema.seats[seat.seat_entry()].id.clone();
        let seats = playing.iter().map(id).collect();
        return Err(MatchupError::BotCount { given: bots.len(), seats });
    }
    Ok(())
}

fn players(rules: &Rules, setup: &Setup, bots: &[String]) -> Result<Vec<Player>, MatchupError> {
    check_bot_count(rules, &setup.state, bots)?;
    let present = setup.state.present(rules).count();
    let seats = &rules.schema.seats;
    let mut given = bots.iter().cycle();
    let mut players = Vec::<Player>::new();
    for ((id, seat), written) in State::seats(rules).zip(seats).zip(&setup.bots) {
        let is_absent = setup.state.table.absent.has(id);
        let is_given = !is_absent && (!seat.is_passive || bots.len() == present);
        let name = is_given.then(|| given.next()).flatten().or(written.as_ref());
        let name = name.map_or(DEFAULT_BOT, |name| name.trim());
        // Seats with the same bot share what it has learnt.
        let same = players.iter().find(|player| player.name() == name).cloned();
        players.push(same.map_or_else(|| Player::named(rules, name, Some(setup)), Ok)?);
    }
    Ok(players)
}

/// The ids of the decks that a seat starts with.
fn side_name(rules: &Rules, seat: &Node) -> Option<String> {
    let zones = seat.entries().iter().filter(|(key, _)| rules.schema.zone(key).is_some());
    let names = zones.filter_map(|(_, cards)| cards.name().map(|name| name.value));
    let decks = Vec::from_iter(names.filter(|name| rules.catalog.decks.get(name).is_some()));
    (!decks.is_empty()).then(|| decks.join("+"))
}

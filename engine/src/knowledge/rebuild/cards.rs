//! The copy's cards: their records, piles and owners.

use std::borrow::Cow;

use super::Builder;
use crate::compiled::{Flags, Record, RecordId, SeatId};
use crate::ids::Thing;
use crate::kinds::Traits;
use crate::knowledge::deal::Content;
use crate::pack::defs::SeenBy;
use crate::state::{State, Viewer};

impl Builder<'_> {
    pub(super) fn cards(&mut self, contents: &[Content]) {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let mut contents = contents.iter();
        let mut in_play = Vec::new();
        let mut copies = Vec::with_capacity(truth.records.len());
        let (mut of_others, mut of_anyone) = self.shared_owners();
        for pile in State::card_piles(rules) {
            let held = self.reordered(truth.piles.get(pile));
            let Some(&first) = held.first() else { continue };
            let zone = &rules.schema.zones[truth.records[first].zone];
            copies.clear();
            for &card in held.iter() {
                let place = &truth.records[card];
                let own = Content { definition: place.definition, model: card };
                let counterpart = if place.open_to(rules).has(self.viewer.seat) {
                    self.open_card(place, own)
                } else {
                    let content = *contents.next().unwrap_or(&own);
                    let counterpart = self.record(place, content);
                    self.copy.hidden.push(counterpart);
                    if zone.is_shared {
                        let is_of_others = zone.seen_by == SeenBy::Owner;
                        let owners = if is_of_others { &mut of_others } else { &mut of_anyone };
                        let owner = owners.pop().unwrap_or(place.owner);
                        let model = &truth.records[content.model];
                        let has_stayed = model.pile == place.pile && !content.model.is_none();
                        self.copy.state.records[counterpart].owner =
                            if has_stayed { model.owner } else { owner };
                    }
                    counterpart
                };
                copies.push(counterpart);
                if !place.link.is_none() {
                    self.copy.state.records[place.link.thing()].link = RecordId::of(counterpart);
                }
                if zone.is_in_play {
                    in_play.push((place.entered, counterpart));
                } else {
                    self.stamp(counterpart);
                }
            }
            self.copy.state.piles.extend(pile, &copies);
        }
        if rules.schema.extras.has_masks {
            let faces = self.viewer.unknown_faces().zip(contents);
            self.faces = faces.map(|(card, content)| (card, content.definition)).collect();
        }
        in_play.sort_unstable();
        in_play.into_iter().for_each(|(_, counterpart)| self.stamp(counterpart));
    }

    /// The owners of the hidden cards in shared zones, dealt afresh: for the zones that would show
    /// the seat its own, and for the rest.
    fn shared_owners(&mut self) -> (Vec<SeatId>, Vec<SeatId>) {
        let Viewer { rules, state: truth, seat, .. } = self.viewer;
        if !rules.schema.zones.iter().any(|zone| zone.is_shared) {
            return Default::default();
        }
        let mut owners = Vec::new();
        let mut others_wanted = 0;
        for record in self.viewer.hidden_cards().map(|card| &truth.records[card]) {
            let zone = &rules.schema.zones[record.zone];
            if zone.is_shared {
                owners.push(record.owner);
                others_wanted += usize::from(zone.seen_by == SeenBy::Owner);
            }
        }
        owners.sort_unstable();
        self.copy.state.rng.shuffle(&mut owners);
        let of_others = owners.extract_if(.., |owner| owner.thing() != seat).take(others_wanted);
        (of_others.collect(), owners)
    }

    #[inline(always)]
    fn stamp(&mut self, counterpart: Thing) {
        let state = &mut self.copy.state;
        state.table.entered += 1;
        state.records[counterpart].entered = state.table.entered;
    }

    /// Adds a card, after its ghost if it has only just left play.
    fn open_card(&mut self, place: &Record, content: Content) -> Thing {
        let ghost = place.flags.contains(Flags::UNMOVED).then(|| {
            let was = &self.viewer.state.records[place.previous.thing()];
            self.record(was, Content { definition: was.definition, model: place.previous.thing() })
        });
        let counterpart = self.record(place, content);
        if let Some(ghost) = ghost {
            let records = &mut self.copy.state.records;
            records[ghost].traits |= Traits::GHOST;
            records[ghost].next = RecordId::of(counterpart);
            let card = &mut records[counterpart];
            card.previous = RecordId::of(ghost);
            card.identity = RecordId::of(ghost);
            card.flags |= Flags::UNMOVED;
        }
        counterpart
    }

    #[inline(always)]
    fn record(&mut self, place: &Record, Content { definition, model }: Content) -> Thing {
        let Viewer { rules, state: truth, .. } = self.viewer;
        let printed = State::printed_record(rules, definition);
        let counterpart = self.copy.state.records.next_id();
        let silenced = truth.records[model].flags & Flags::SILENCED;
        self.copy.state.table.last_number += 1;
        self.copy.state.records.push(Record {
            number: self.copy.state.table.last_number,
            identity: RecordId::of(counterpart),
            owner: place.owner,
            link: place.link,
            pile: place.pile,
            zone: place.zone,
            flags: printed.flags | silenced | Flags::on_entering(&rules.schema.zones[place.zone]),
            ..printed
        });
        // Who has been shown a place is no secret, whichever card is dealt there.
        if place.flags.contains(Flags::SHOWN) {
            self.copy.state.records[counterpart].show_to(place.shown_to());
        }
        if !model.is_none() {
            self.note_counterpart(model, counterpart);
        }
        counterpart
    }

    /// A pile's cards. Where the seat sees only some, it does not see where they lie among the rest.
    fn reordered<'p>(&mut self, held: &'p [Thing]) -> Cow<'p, [Thing]> {
        let viewer = self.viewer;
        if !held.first().is_some_and(|&card| viewer.is_in_mixed_pile(card)) {
            return held.into();
        }
        let mut is_open = Vec::from_iter(held.iter().map(|&card| viewer.is_open(card)));
        is_open.sort_unstable();
        self.copy.state.rng.shuffle(&mut is_open);
        let mut sorts = [false, true]
            .map(|wanted| held.iter().copied().filter(move |&card| viewer.is_open(card) == wanted));
        is_open.into_iter().filter_map(|is_open| sorts[usize::from(is_open)].next()).collect()
    }
}

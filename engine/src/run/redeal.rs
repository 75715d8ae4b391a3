//! Copies of a game that hold nothing which one seat cannot see.
//!
//! The seat is taken to know which cards are hidden, as from a deck list, but not where each is.
//! Records stay where they are and what they hold is shuffled among them, so whatever names a
//! hidden card, such as an ability in progress, names the card that is now in its place.

use super::{Game, GameError, Machine, Waiting};
use crate::pack::defs::SeenBy;
use crate::rules::{AttrKind, Cell, DEFINITION_BASE, Ref, Rules, Ty};
use crate::state::{PRINTED, Record, Rng, State, flag};

impl Game {
    /// A copy with the generator, and all that `seat` cannot see, dealt afresh from `seed`. A
    /// decision of that seat's keeps its options. It fails if the pack's code does on the new deal.
    pub fn redealt(&self, seat: Ref, seed: u64) -> Result<Self, GameError> {
        let mut copy = self.clone();
        copy.redeal(seat, seed).map(|()| copy)
    }

    /// Turns this game into what [`redealt`](Self::redealt) gives.
    pub fn redeal(&mut self, seat: Ref, seed: u64) -> Result<(), GameError> {
        let is_asked = self.asked() == Some(seat);
        let (rules, machine) = (&*self.rules, &mut self.machine);
        machine.state.rng = Rng::new(seed);
        machine.state.rigged.clear();
        if !is_asked {
            machine.choices.clear();
        }
        // The options of a question about abilities are numbers of another kind.
        let (offers_things, shown) = match &machine.waiting {
            Waiting::Question(asked) => {
                let site = &rules.program.asks[asked.site as usize];
                let offers_things = matches!(site.item.ty(), Ty::Thing(_));
                let shows = is_asked && offers_things && site.reveals;
                (offers_things, if shows { asked.options.clone() } else { Vec::new() })
            }
            _ => (false, Vec::new()),
        };
        let mut hidden = machine.state.hidden_cards(rules, seat);
        hidden.retain(|card| !shown.contains(card));
        if offers_things {
            machine.order_blind_options(&hidden);
        }
        let named = machine.named_cards(rules);
        let state = &mut machine.state;
        state.deal_contents(rules, &mut hidden, &named);
        state.scatter(rules, seat, &shown);
        state.forget_hidden_vars(rules, seat);
        state.touch(!0);
        match machine.waiting {
            Waiting::Action { stage } if !is_asked => self.open_stage(stage.into(), None),
            Waiting::Action { .. } | Waiting::Question(_) => {
                self.probe().look(|run| run.catch_up())
            }
            Waiting::Nothing | Waiting::Over => Ok(()),
        }
    }
}

fn is_hidden(seen_by: SeenBy, owner: Ref, seat: Ref) -> bool {
    match seen_by {
        SeenBy::All => false,
        SeenBy::Owner => owner != seat,
        SeenBy::Nobody => true,
    }
}

impl Machine {
    /// A question may list hidden cards by what they are. In the copy it lists them by their places.
    fn order_blind_options(&mut self, hidden: &[Ref]) {
        if let Waiting::Question(question) = &mut self.waiting {
            let listed = question.options.clone();
            let by_place = hidden.iter().filter(|card| listed.contains(card));
            let blind = question.options.iter_mut().filter(|option| hidden.contains(option));
            if by_place.clone().count() == listed.iter().filter(|at| hidden.contains(at)).count() {
                blind.zip(by_place).for_each(|(option, &card)| *option = card);
            }
        }
    }

    /// By record: whether anything but its pile may name it.
    fn named_cards(&self, rules: &Rules) -> Vec<bool> {
        let (state, schema) = (&self.state, &rules.schema);
        // Registers have no types, so an ability in progress may name any.
        let mut named = vec![matches!(self.waiting, Waiting::Question(_)); state.records.len()];
        let mut name = |value: i64| {
            named.get_mut(value as usize).into_iter().for_each(|is_named| *is_named = true);
        };
        self.choices.iter().flat_map(|choice| choice.params).for_each(|at| name(at.into()));
        state.watchers.iter().flat_map(|watcher| &watcher.values).for_each(|&at| name(at));
        let mut history = &state.history[..];
        while let Some((&event, rest)) = history.split_first() {
            let event = &schema.events[event as usize];
            let Some((fields, later)) = rest.split_at_checked(event.fields.len()) else { break };
            event.named.iter().for_each(|&field| name(fields[field as usize]));
            history = later;
        }
        for (cell, _) in (0..).zip(&schema.attrs).filter(|(_, attr)| attr.ty.is_entity()) {
            (1..state.records.len() as Ref).for_each(|thing| name(state.get(rules, thing, cell)));
        }
        named
    }
}

impl State {
    /// Pile by pile, in their order.
    fn hidden_cards(&self, rules: &Rules, seat: Ref) -> Vec<Ref> {
        let cards = (0..rules.schema.card_piles).flat_map(|pile| self.piles.get(pile));
        cards.copied().filter(|&card| self.hides(rules, card, seat)).collect()
    }

    fn hides(&self, rules: &Rules, card: Ref, seat: Ref) -> bool {
        let record = self.record(rules, card);
        let seen_by = rules.schema.zones[record.zone as usize].seen_by;
        record.is_live_card() && is_hidden(seen_by, record.owner(), seat)
    }

    /// Shuffles what the `places` hold. Each seat's cards stay its own, unless they share a pile.
    fn deal_contents(&mut self, rules: &Rules, places: &mut [Ref], named: &[bool]) {
        let zones = &rules.schema.zones;
        let is_one_stock = zones.iter().any(|zone| zone.is_shared && zone.seen_by != SeenBy::All);
        let stock = |record: &Record| if is_one_stock { 0 } else { record.owner };
        self.listeners.retain(|listener| !places.contains(&listener.thing));
        places.sort_by_key(|&card| {
            let record = &self.records[card as usize];
            (stock(record), !zones[record.zone as usize].is_in_play)
        });
        let stocks = Vec::from_iter(places.iter().map(|&at| stock(&self.records[at as usize])));
        let before = self.records.clone();
        let mut new_homes = Vec::from_iter(0..before.len() as Ref);
        let mut rest = &mut *places;
        for count in stocks.chunk_by(|a, b| a == b).map(<[_]>::len) {
            let (places, later) = rest.split_at_mut(count);
            let contents = self.shuffled_contents(rules, places);
            self.renumber(rules, places, named);
            for (&place, &card) in places.iter().zip(&contents) {
                let (from, to) = (&before[card as usize], &mut self.records[place as usize]);
                (to.definition, to.traits, to.row) = (from.definition, from.traits, from.row);
                (to.carried, to.general) = (from.carried, 0);
                to.flags = to.flags & !flag::ALTERED | from.flags & flag::ALTERED;
                new_homes[card as usize] = place;
            }
            rest = later;
        }
        let rehome = |card: &mut Ref| *card = new_homes[*card as usize];
        self.grants.iter_mut().for_each(|grant| rehome(&mut grant.thing));
        self.layered.iter_mut().for_each(|(thing, _)| rehome(thing));
        self.lent.iter_mut().for_each(|(thing, _)| rehome(thing));
        for index in 0..self.uses.len() {
            let home = new_homes[self.latest(self.uses[index].identity) as usize];
            self.uses[index].identity = self.records[home as usize].identity.into();
        }
        places.iter().for_each(|&card| self.relist(rules, card));
        self.recount_heard(rules);
        self.restack();
    }

    /// The card whose content each of the `places` gets. Those in play come first.
    fn shuffled_contents(&mut self, rules: &Rules, places: &[Ref]) -> Vec<Ref> {
        let mut cards = places.to_vec();
        // Sorted first, so that where the cards really are has no bearing on the deal.
        cards.sort_unstable_by(|&a, &b| {
            let [one, other] = [a, b].map(|card| &self.records[card as usize]);
            let is_plain = |at: &Record| at.row >= PRINTED && at.flags & flag::ALTERED == 0;
            one.definition.cmp(&other.definition).then_with(|| {
                if is_plain(one) && is_plain(other) {
                    return std::cmp::Ordering::Equal;
                }
                self.own_values(rules, a).cmp(self.own_values(rules, b))
            })
        });
        self.rng.shuffle(&mut cards);
        for (index, &place) in places.iter().enumerate() {
            let zone = self.records[place as usize].zone;
            if !rules.schema.zones[zone as usize].is_in_play {
                break;
            }
            let fits = |&card: &Ref| self.belongs_in(rules, card, zone);
            // Among the cards left, so that those which are passed over keep an even chance.
            let fitting = Vec::from_iter((index..cards.len()).filter(|&at| fits(&cards[at])));
            if !fitting.is_empty() {
                cards.swap(index, fitting[self.rng.below(fitting.len() as u64) as usize]);
            }
        }
        cards
    }

    /// What tells a card from others of its definition, apart from the layers of its place.
    fn own_values(&self, rules: &Rules, card: Ref) -> impl Iterator<Item = i64> {
        let attrs = &rules.schema.attrs;
        let is_layered = move |cell: usize| {
            let is_sum = cell >= 2 && matches!(attrs[cell - 2].kind, AttrKind::PoolMax(_));
            let kind = attrs[cell].kind;
            is_sum || matches!(kind, AttrKind::Stat | AttrKind::PoolMax(_) | AttrKind::Status)
        };
        let cells = (0..attrs.len()).filter(move |&cell| !is_layered(cell));
        let grants = self.grants.iter().filter(move |grant| grant.thing == card);
        let added = grants.map(|grant| match grant.granted {
            crate::state::Granted::Ability(ability) => ability.into(),
            _ => 0,
        });
        let is_silenced = self.records[card as usize].flags & flag::SILENCED;
        let values = cells.map(move |cell| self.get(rules, card, cell as Cell));
        values.chain([is_silenced.into()]).chain(added)
    }

    /// Whether a printed var of the card names the zone, as one that says where it is played does.
    fn belongs_in(&self, rules: &Rules, card: Ref, zone: u8) -> bool {
        let model = DEFINITION_BASE + self.records[card as usize].definition;
        rules.schema.vars.iter().any(|&cell| {
            rules.schema.attrs[cell as usize].ty == Ty::Zone
                && self.get(rules, model, cell) == i64::from(zone)
        })
    }

    /// A record's number tells its line in the deck list, so those that nothing names are laid
    /// out in order.
    fn renumber(&mut self, rules: &Rules, places: &mut [Ref], named: &[bool]) {
        let is_loose = |card: Ref| {
            let record = &self.records[card as usize];
            let is_in_play = rules.schema.zones[record.zone as usize].is_in_play;
            !named[card as usize] && record.previous == 0 && record.link == 0 && !is_in_play
        };
        let mut loose = Vec::from_iter(places.iter_mut().filter(|card| is_loose(**card)));
        let mut sorted = Vec::from_iter(loose.iter().map(|card| **card));
        sorted.sort_unstable();
        let spot = |card: Ref| {
            let record = self.records[card as usize];
            (record, self.piles.get(record.pile as usize).iter().position(|&at| at == card))
        };
        let spots = Vec::from_iter(loose.iter().map(|card| spot(**card)));
        for ((place, card), (old, index)) in loose.iter_mut().zip(sorted).zip(spots) {
            let record = &mut self.records[card as usize];
            (record.zone, record.pile, record.owner) = (old.zone, old.pile, old.owner);
            record.flags = rules.schema.zones[old.zone as usize].marks;
            self.piles.get_mut(old.pile as usize)[index.unwrap_or(0)] = card;
            **place = card;
        }
    }

    /// A question that shows hidden cards tells their piles, but not their places there.
    fn scatter(&mut self, rules: &Rules, seat: Ref, shown: &[Ref]) {
        let hidden = shown.iter().filter(|&&card| self.hides(rules, card, seat));
        let records = hidden.map(|&card| &self.records[card as usize]);
        let mut piles = Vec::from_iter(records.filter(|at| at.link == 0).map(|at| at.pile));
        piles.sort_unstable();
        piles.dedup();
        for pile in piles {
            let cards = self.piles.get_mut(pile.into());
            cards.sort_by_key(|card| shown.iter().position(|option| option == card));
            self.rng.shuffle(cards);
        }
    }

    /// Nothing says what else a hidden var might hold, so it gets its first value.
    fn forget_hidden_vars(&mut self, rules: &Rules, seat: Ref) {
        for &cell in &rules.schema.vars {
            let seen_by = rules.schema.attrs[cell as usize].seen_by;
            if seen_by == SeenBy::All {
                continue;
            }
            for thing in 1..self.records.len() as Ref {
                let record = &self.records[thing as usize];
                if record.row < PRINTED && is_hidden(seen_by, record.owner(), seat) {
                    self.put(rules, thing, cell, self.printed(rules, thing, cell));
                }
            }
        }
    }
}

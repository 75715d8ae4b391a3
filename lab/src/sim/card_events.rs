//! When a card counts as drawn, played, used and gained. `docs/simulation.md` says the same in words.

use onplay_engine::compiled::{Flags, SeatId};
use onplay_engine::ids::{DefinitionId, Thing};
use onplay_engine::pack::defs::SeenBy;
use onplay_engine::run::{Choice, Question, Rules};
use onplay_engine::schema::{Holder, Rule, Zones};
use onplay_engine::state::{LoggedMove, State};

use super::matchup::may_be_card;
use super::{Held, Matchup, Record, Use};

fn held(definition: DefinitionId, seat: Thing) -> Held {
    Held { card: definition.raw(), seat: seat.seat_entry() as u8 }
}

#[inline(always)]
pub(super) fn note_action(
    matchup: &Matchup,
    state: &State,
    seat: Thing,
    choice: &Choice,
    uses: &mut Vec<Use>,
) {
    let rules = &*matchup.rules;
    let Some(&Some(param)) = matchup.card_params.get(choice.action.index()) else { return };
    let card = state.record(rules, choice.params[param as usize % choice.params.len()]);
    let is_in_play = !card.zone.is_none() && rules.schema.in_play.has(card.zone);
    if card.definition >= rules.schema.first_card && (!is_in_play || card.owner() == seat) {
        let is_play = matchup.plays_from.has(card.zone);
        uses.push(Use { held: held(card.definition, seat), is_pick: true, is_play });
    }
}

/// The zones from which a pick is a play: those out of play, but for piles that all take from. There
/// are none if the pack says where cards are played to.
pub(super) fn plays_from(rules: &Rules) -> Zones {
    let zones = &rules.schema.zones;
    let is_by_picks = !zones.iter().any(|zone| zone.takes_plays);
    let own = zones.with_ids().filter(|(_, zone)| {
        is_by_picks && !zone.is_in_play && (!zone.is_shared || zone.seen_by == SeenBy::Owner)
    });
    own.map(|(zone, _)| zone).collect()
}

/// The cards that were picked in questions and may yet be put into play, each with its place in `uses`.
#[derive(Debug, Default)]
pub(super) struct Picked(Vec<(Thing, usize)>);

impl Picked {
    pub fn note(
        &mut self,
        matchup: &Matchup,
        state: &State,
        (question, picks): (&Question, &[usize]),
        uses: &mut Vec<Use>,
    ) {
        let rules = &*matchup.rules;
        if !may_be_card(rules.program.asks[question.ask].item) {
            return;
        }
        let is_played_by_asking = match rules.schema.abilities[question.ability].holder {
            Holder::Rule(Rule::Action(_)) => true,
            Holder::Rule(Rule::Turn) => matchup.card_params.iter().all(Option::is_none),
            _ => false,
        };
        for &thing in picks.iter().filter_map(|&pick| question.options.get(pick)) {
            let card = state.record(rules, thing);
            if card.definition < rules.schema.first_card || rules.schema.zones[card.zone].is_in_play
            {
                continue;
            }
            let is_own = card.owner() == question.seat && matchup.plays_from.has(card.zone);
            self.0.extend((is_own && !is_played_by_asking).then_some((thing, uses.len())));
            let is_play = is_own && is_played_by_asking;
            uses.push(Use { held: held(card.definition, question.seat), is_pick: true, is_play });
        }
    }

    /// After the answer.
    #[inline]
    pub fn settle(&mut self, rules: &Rules, state: &State, uses: &mut [Use]) {
        for (card, place) in self.0.drain(..) {
            // One that has left play again is a ghost there.
            uses[place].is_play = rules.schema.zones[state.records[card].zone].is_in_play;
        }
    }
}

/// Reads a finished game's moves.
#[derive(Debug, Default)]
pub(super) struct MoveReader {
    /// By identity: the first seat that has given a card up after holding it.
    first_holders: Vec<SeatId>,
}

impl MoveReader {
    pub fn read(&mut self, matchup: &Matchup, state: &State, record: &mut Record) {
        let rules = &*matchup.rules;
        let zones = &rules.schema.zones;
        let moves = state.move_log.moves();
        self.first_holders.clear();
        record.drawn.clear();
        record.gained.clear();
        for moved in moves.iter().filter(|moved| !moved.owner.is_none()) {
            let held = held(moved.definition, moved.owner.thing());
            if moved.was_held && moved.owner != moved.old_owner {
                self.first_holders.resize(state.records.len(), SeatId::NONE);
                let first = &mut self.first_holders[moved.card.index()];
                *first = if first.is_none() { moved.old_owner } else { *first };
            }
            if zones[moved.to].takes_plays
                && !zones[moved.from].takes_plays
                && !moved.from.is_none()
            {
                record.uses.push(Use { held, is_pick: false, is_play: true });
            } else if is_gain(rules, moved) {
                record.gained.push(held);
            }
        }
        let mut note_if_drawn = |card: Thing, definition| {
            let now = &state.records[state.latest(card)];
            if now.flags.contains(Flags::WAS_HELD) {
                let first = self.first_holders.get(card.index()).filter(|seat| !seat.is_none());
                record.drawn.push(held(definition, first.map_or(now.owner(), |seat| seat.thing())));
            }
        };
        matchup.dealt.iter().for_each(|&(card, definition)| note_if_drawn(card, definition));
        let made = moves.iter().filter(|moved| moved.from.is_none());
        made.for_each(|moved| note_if_drawn(moved.card.thing(), moved.definition));
    }
}

fn is_gain(rules: &Rules, moved: &LoggedMove) -> bool {
    let zones = &rules.schema.zones;
    let from = &zones[moved.from];
    let to = &zones[moved.to];
    // Its own card may only have passed through, as over a stack.
    let is_returned = moved.was_held && moved.owner == moved.old_owner && !from.takes_plays;
    let is_taken =
        from.is_shared && from.seen_by == SeenBy::All && !from.is_in_play && !is_returned;
    !moved.is_setup && !to.is_shared && !to.is_in_play && (moved.from.is_none() || is_taken)
}

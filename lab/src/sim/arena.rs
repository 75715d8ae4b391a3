//! Plays one game after another in the same memory.

use onplay_engine::rules::{Item, Ref, kind};
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::flag;

use super::matchup::may_be_card;
use super::{Held, Matchup, Record, Use, game_seed};
use crate::bots::Mind;
use crate::report::csv::{ActionRow, Rows};

/// A turn that outlasts so many decisions is taken never to end.
const TURN_DECISIONS: u32 = 10_000;

/// One thread's table for a match.
#[derive(Debug)]
pub struct Arena<'a> {
    matchup: &'a Matchup,
    game: Game,
    mind: Mind,
    record: Record,
}

impl<'a> Arena<'a> {
    pub fn new(matchup: &'a Matchup) -> Self {
        let game = Game::blank(matchup.rules.clone());
        Self { matchup, game, mind: Mind::default(), record: Record::default() }
    }

    /// Plays game `number`, from 0, of the run with this seed. Game 0 has the seed itself.
    pub fn play(&mut self, seed: u64, number: u64) -> &Record {
        self.play_noting(seed, number, |_, _, _| ())
    }

    /// The game that was played last, as it ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn play_into(&mut self, seed: u64, number: u64, rows: &mut Rows) -> &Record {
        let id = &self.matchup.id;
        self.play_noting(seed, number, |game, picks, record| {
            write_row(id, game, picks, record, rows)
        })
    }

    /// `note` is shown each decision, just before it is answered.
    #[inline(always)]
    fn play_noting(
        &mut self,
        seed: u64,
        number: u64,
        note: impl FnMut(&Game, &[usize], &Record),
    ) -> &Record {
        let record = &mut self.record;
        (record.number, record.seed, record.actions) = (number, game_seed(seed, number), 0);
        record.uses.clear();
        self.mind.reseed(record.seed);
        self.record.error = self.play_out(note).err().map(|error| error.to_string());

        let (Matchup { rules, stats, dealt, .. }, record) = (self.matchup, &mut self.record);
        let state = self.game.state();
        (record.winners, record.turns) = (state.table.winners >> 1, state.table.turn);
        record.first = state.table.first.saturating_sub(1) as u8;
        record.stats.clear();
        for seat in 1..=rules.schema.seats.len() as Ref {
            let row = state.row_of(rules, state.record(rules, seat));
            record.stats.extend(stats.iter().map(|&cell| row[cell as usize]));
        }
        record.drawn.clear();
        for &(card, definition) in dealt {
            let card = &state.records[card as usize];
            if card.flags & flag::WAS_SEEN != 0 {
                record.drawn.push(Held { card: definition, seat: card.owner as u8 - 1 });
            }
        }
        &self.record
    }

    #[inline(always)]
    fn play_out(
        &mut self,
        mut note: impl FnMut(&Game, &[usize], &Record),
    ) -> Result<(), GameError> {
        let Self { matchup, game, mind, record } = self;
        game.deal(&matchup.setup, record.seed, None)?;
        loop {
            let turn = game.state().table.turn;
            for _ in 0..TURN_DECISIONS {
                let active = game.state().table.active;
                let player = matchup.players.get((active as usize).wrapping_sub(1));
                if let Some(pick) = player.and_then(|player| player.pick_action(game, mind)) {
                    count_action(matchup, game, active, pick, record);
                    note(game, &[pick], record);
                    game.act(pick).map_err(|error| *error)?;
                    continue;
                }
                let Some(seat) = game.asked() else { return Ok(()) };
                let picks = matchup.players[seat as usize - 1].decide(game, mind)?;
                if count(matchup, game, seat, picks, record) {
                    note(game, picks, record);
                }
                match (picks, game.question()) {
                    (&[pick], None) => game.act(pick).map_err(|error| *error)?,
                    _ => game.answer_or_break(picks.into(), None)?,
                }
            }
            if game.state().table.turn == turn && !game.is_over() {
                return Err(GameError::refused(format!(
                    "turn {turn} has not ended after {TURN_DECISIONS} decisions; \
                     can an action be repeated for ever?"
                )));
            }
        }
    }
}

/// Notes the cards that an answer is about. False for a question that leaves no choice.
fn count(matchup: &Matchup, game: &Game, seat: Ref, picks: &[usize], record: &mut Record) -> bool {
    // A host's bot may pick what is not there; the game refuses that next.
    let Some(question) = game.question() else {
        count_action(matchup, game, seat, picks.first().copied().unwrap_or(usize::MAX), record);
        return true;
    };
    if may_be_card(matchup.rules.program.asks[question.site as usize].item) {
        let things = picks.iter().filter_map(|&pick| question.options.get(pick));
        things.for_each(|&thing| count_card(game, seat, (thing, false), record));
    }
    let is_choice = question.options.len() > 1 || question.min == 0;
    record.actions += u64::from(is_choice);
    is_choice
}

#[inline(always)]
fn count_action(matchup: &Matchup, game: &Game, seat: Ref, pick: usize, record: &mut Record) {
    record.actions += 1;
    if let Some(choice) = game.choices().get(pick)
        && let Some(&Some(param)) = matchup.card_params.get(choice.action as usize)
        && let Some(&card) = choice.params.get(param as usize)
    {
        count_card(game, seat, (card, true), record);
    }
}

#[inline(always)]
fn count_card(game: &Game, seat: Ref, (thing, is_action): (Ref, bool), record: &mut Record) {
    let (schema, card) = (&game.rules().schema, game.state().record(game.rules(), thing));
    let is_in_play = card.zone != 0 && schema.in_play >> (card.zone % 64) & 1 != 0;
    if card.definition as usize >= schema.first_card && (!is_in_play || is_action && card.owner() == seat) {
        let held = Held { card: card.definition, seat: seat as u8 - 1 };
        record.uses.push(Use { held, is_play: is_action && !is_in_play });
    }
}

fn write_row(id: &str, game: &Game, picks: &[usize], record: &Record, rows: &mut Rows) {
    let (rules, state) = (&**game.rules(), game.state());
    let seat_id = |seat: Ref| rules.schema.seats[seat as usize - 1].id.as_str();
    let (mut card, mut others) = ("", String::new());
    let mut add = |item: Item, value: Ref| {
        let thing = state.record(rules, value);
        let name = match item {
            _ if value == 0 => return,
            Item::Ability => {
                rules.program.abilities[value as usize].id.as_deref().unwrap_or("ability")
            }
            Item::Happened(_) => "event",
            _ if thing.is(kind::SEAT) => seat_id(value),
            _ if thing.is(kind::SLOT) => "slot",
            _ if card.is_empty() => {
                card = &rules.schema.definitions[thing.definition as usize].id;
                return;
            }
            _ => &rules.schema.definitions[thing.definition as usize].id,
        };
        others.extend([if others.is_empty() { "" } else { " " }, name]);
    };
    let action = if let Some(question) = game.question() {
        let item = rules.program.asks[question.site as usize].item;
        picks.iter().filter_map(|&pick| question.options.get(pick)).for_each(|&at| add(item, at));
        "choose"
    } else {
        let Some(choice) = picks.first().and_then(|&pick| game.choices().get(pick)) else { return };
        let action = &rules.program.actions[choice.action as usize];
        action.params.iter().zip(choice.params).for_each(|(param, value)| add(param.item, value));
        &action.id
    };
    let (turn, seat) = (state.table.turn, game.asked().map_or("", seat_id));
    rows.action(id, record, ActionRow { turn, seat, action, card, picks: &others });
}

//! Plays one game after another in the same memory.

use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::kinds::Traits;
use onplay_engine::run::{Game, GameError, Rules};
use onplay_engine::state::State;
use onplay_engine::types::Item;

use super::card_events::{MoveReader, Picked, note_action};
use super::{Matchup, Record, game_seed};
use crate::bots::{Mind, Player};
use crate::report::csv::{ActionRow, Rows};

/// A turn that outlasts so many decisions is taken never to end.
const TURN_DECISIONS: u32 = 10_000;

/// Is shown each decision, just before it is answered.
type Note<'n> = &'n mut dyn FnMut(&Game, &[usize], &Record);

/// One thread's table for a match.
#[derive(Debug)]
pub struct Arena<'a> {
    matchup: &'a Matchup,
    game: Game,
    mind: Mind,
    record: Record,
    reader: MoveReader,
}

impl<'a> Arena<'a> {
    pub fn new(matchup: &'a Matchup) -> Self {
        let game = Game::blank(matchup.rules.clone());
        Self {
            matchup,
            game,
            mind: Mind::default(),
            record: Record::default(),
            reader: MoveReader::default(),
        }
    }

    /// Plays game `number`, from 0, of the run with this seed. Game 0 has the seed itself.
    pub fn play(&mut self, seed: u64, number: u64) -> &Record {
        self.play_noting(seed, number, None)
    }

    /// The game that was played last, as it ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn play_into(&mut self, seed: u64, number: u64, rows: &mut Rows) -> &Record {
        let id = &self.matchup.id;
        let note: Note = &mut |game, picks, record| write_row(id, game, picks, record, rows);
        self.play_noting(seed, number, Some(note))
    }

    fn play_noting(&mut self, seed: u64, number: u64, note: Option<Note>) -> &Record {
        let record = &mut self.record;
        record.number = number;
        record.seed = game_seed(seed, number);
        record.actions = 0;
        record.uses.clear();
        self.mind.reseed(record.seed);
        self.record.error = self.play_out(note).err().map(|error| error.to_string());

        let Matchup { rules, stats, .. } = self.matchup;
        let record = &mut self.record;
        record.scores.clear();
        if rules.program.score.is_some() && record.error.is_none() {
            let scored = self.game.state().rivals(rules);
            let score = |seat| scored.has(seat).then(|| self.game.probe().score(seat).ok())?;
            record.scores.extend(State::seats(rules).map(score));
        }
        let state = self.game.state();
        record.winners = state.table.winners.entry_bits();
        record.is_shared = is_shared(rules, state);
        record.turns = state.table.turn;
        record.is_lost = state.is_lost_alone(rules);
        record.first = state.table.first.index().saturating_sub(1) as u8;
        record.stats.clear();
        for seat in State::seats(rules) {
            let row = state.row_of(rules, state.record(rules, seat));
            record.stats.extend(stats.iter().map(|&cell| row[cell.index()]));
        }
        self.reader.read(self.matchup, state, record);
        &self.record
    }

    fn play_out(&mut self, mut note: Option<Note>) -> Result<(), GameError> {
        let Self { matchup, game, mind, record, .. } = self;
        let mut picked = Picked::default();
        let keeps_trail = matchup.players.iter().any(Player::looks_ahead);
        if keeps_trail {
            game.deal_table(&matchup.setup, record.seed)?;
            let looks_ahead = |seat: &Thing| matchup.players[seat.seat_entry()].looks_ahead();
            mind.follow(game, State::seats(&matchup.rules).filter(looks_ahead));
        }
        game.state_mut().move_log.restart();
        game.deal(&matchup.setup, record.seed, None)?;
        loop {
            let turn = game.state().table.turn;
            let mut left = TURN_DECISIONS;
            while left > 0 {
                if note.is_none() && !keeps_trail {
                    act_by_chance(matchup, game, mind, record, &mut left)?;
                }
                let Some(seat) = game.asked() else { return Ok(()) };
                let picks = matchup.players[seat.seat_entry()].decide(game, mind)?;
                if count(matchup, game, picks, &mut picked, record)
                    && let Some(note) = &mut note
                {
                    note(game, picks, record);
                }
                if keeps_trail {
                    let picks = picks.to_vec();
                    mind.note(game, &picks);
                    game.answer_or_break(picks[..].into(), None)?;
                } else {
                    game.answer_or_break(picks.into(), None)?;
                }
                picked.settle(&matchup.rules, game.state(), &mut record.uses);
                left -= 1;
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

/// Takes the actions of the bots that need not think, until only one decision is `left`.
#[inline(always)]
fn act_by_chance(
    matchup: &Matchup,
    game: &mut Game,
    mind: &mut Mind,
    record: &mut Record,
    left: &mut u32,
) -> Result<(), GameError> {
    let rules = &*matchup.rules;
    let before = *left;
    let acted = game.act_while(
        #[inline(always)]
        |state, choices| {
            let seat = Some(state.table.acting()).filter(|_| *left > 1)?;
            let player = matchup.players.get(seat.seat_entry())?;
            let pick = player.pick_by_chance(rules, choices, mind)?;
            note_action(matchup, state, seat, choices.get(pick)?, &mut record.uses);
            *left -= 1;
            Some(pick)
        },
    );
    record.actions += u64::from(before - *left);
    acted
}

/// Notes the cards that an answer is about. False for a question that leaves no choice.
fn count(
    matchup: &Matchup,
    game: &Game,
    picks: &[usize],
    picked: &mut Picked,
    record: &mut Record,
) -> bool {
    let state = game.state();
    // A host's bot may pick what is not there; the game refuses that next.
    if let Some(choice) = picks.first().and_then(|&pick| game.choices().get(pick)) {
        note_action(matchup, state, state.table.acting(), choice, &mut record.uses);
    }
    let question = game.question();
    if let Some(question) = question {
        picked.note(matchup, state, (question, picks), &mut record.uses);
    }
    let is_choice = question.is_none_or(|question| question.options.len() > 1 || question.min == 0);
    record.actions += u64::from(is_choice);
    is_choice
}

/// Passive seats that beat a lone player do so together.
#[inline]
fn is_shared(rules: &Rules, state: &State) -> bool {
    let winners = state.table.winners;
    winners.len() > 1 && State::count_teams(rules, winners & State::players(rules).collect()) > 1
}

fn write_row(id: &str, game: &Game, picks: &[usize], record: &Record, rows: &mut Rows) {
    let rules = &**game.rules();
    let state = game.state();
    let seat_id = |seat: Thing| rules.schema.seats[seat.seat_entry()].id.as_str();
    let mut card = "";
    let mut others = String::new();
    let mut add = |item: Item, value: Thing| {
        let thing = state.record(rules, value);
        let number = onplay_engine::number::unlisted(value.into());
        let name = match item {
            _ if value.is_none() => return,
            Item::Number => &number.to_string(),
            Item::YesOrNo => {
                if number == 0 {
                    "no"
                } else {
                    "yes"
                }
            }
            Item::Word(_) => state.text(&rules.program.tables, value.into()),
            Item::Ability => rules.schema.abilities[AbilityId::new(value.raw())]
                .id
                .as_deref()
                .unwrap_or("ability"),
            Item::Happened(_) => "event",
            _ if thing.is(Traits::SEAT) => seat_id(value),
            _ if thing.is(Traits::SLOT) => "slot",
            _ if card.is_empty() => {
                card = &rules.schema.definitions[thing.definition].id;
                return;
            }
            _ => &rules.schema.definitions[thing.definition].id,
        };
        others.extend([if others.is_empty() { "" } else { " " }, name]);
    };
    let action = if let Some(question) = game.question() {
        let item = rules.program.asks[question.ask].item;
        picks.iter().filter_map(|&pick| question.options.get(pick)).for_each(|&at| add(item, at));
        "choose"
    } else {
        let Some(choice) = picks.first().and_then(|&pick| game.choices().get(pick)) else { return };
        let action = &rules.program.actions[choice.action];
        action.params.iter().zip(choice.params).for_each(|(param, value)| add(param.item, value));
        &action.id
    };
    let turn = state.table.turn;
    let seat = game.asked().map_or("", seat_id);
    rows.action(id, record, ActionRow { turn, seat, action, card, picks: &others });
}

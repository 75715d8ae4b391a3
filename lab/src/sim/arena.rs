//! Plays one game after another in the same memory.

use onplay_engine::knowledge::Trail;
use onplay_engine::rules::{Item, Ref, Rules, kind};
use onplay_engine::run::{Choice, Game, GameError};
use onplay_engine::state::{State, flag};

use super::matchup::may_be_card;
use super::{Held, Matchup, Record, Use, game_seed};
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
}

impl<'a> Arena<'a> {
    pub fn new(matchup: &'a Matchup) -> Self {
        let game = Game::blank(matchup.rules.clone());
        Self { matchup, game, mind: Mind::default(), record: Record::default() }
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
        (record.number, record.seed, record.actions) = (number, game_seed(seed, number), 0);
        record.uses.clear();
        self.mind.reseed(record.seed);
        self.record.error = self.play_out(note).err().map(|error| error.to_string());

        let (Matchup { rules, stats, dealt, .. }, record) = (self.matchup, &mut self.record);
        let state = self.game.state();
        (record.winners, record.turns) = (state.table.winners >> 1, state.table.turn);
        record.is_lost = state.is_lost_alone(rules);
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

    fn play_out(&mut self, mut note: Option<Note>) -> Result<(), GameError> {
        let Self { matchup, game, mind, record } = self;
        let keeps_trail = matchup.players.iter().any(Player::looks_ahead);
        if keeps_trail {
            game.deal_table(&matchup.setup, record.seed)?;
            mind.trail = Some(Trail { start: game.clone(), inputs: Vec::new() });
        }
        game.deal(&matchup.setup, record.seed, None)?;
        loop {
            let (turn, mut left) = (game.state().table.turn, TURN_DECISIONS);
            while left > 0 {
                if note.is_none() && !keeps_trail {
                    act_by_chance(matchup, game, mind, record, &mut left)?;
                }
                let Some(seat) = game.asked() else { return Ok(()) };
                let picks = matchup.players[seat as usize - 1].decide(game, mind)?;
                if count(matchup, game, seat, picks, record)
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
    let (rules, before) = (&*matchup.rules, *left);
    let acted = game.act_while(
        #[inline(always)]
        |state, choices| {
            let seat = Some(state.table.active).filter(|_| *left > 1)?;
            let player = matchup.players.get((seat as usize).wrapping_sub(1))?;
            let pick = player.pick_by_chance(rules, choices, mind)?;
            count_action(matchup, state, seat, choices.get(pick)?, &mut record.uses);
            *left -= 1;
            Some(pick)
        },
    );
    record.actions += u64::from(before - *left);
    acted
}

/// Notes the cards that an answer is about. False for a question that leaves no choice.
fn count(matchup: &Matchup, game: &Game, seat: Ref, picks: &[usize], record: &mut Record) -> bool {
    let (rules, state, uses) = (&*matchup.rules, game.state(), &mut record.uses);
    // A host's bot may pick what is not there; the game refuses that next.
    if let Some(choice) = picks.first().and_then(|&pick| game.choices().get(pick)) {
        count_action(matchup, state, seat, choice, uses);
    }
    let question = game.question();
    if let Some(question) =
        question.filter(|at| may_be_card(rules.program.asks[at.site as usize].item))
    {
        let things = picks.iter().filter_map(|&pick| question.options.get(pick));
        things.for_each(|&thing| count_card(rules, state, seat, (thing, false), uses));
    }
    let is_choice = question.is_none_or(|question| question.options.len() > 1 || question.min == 0);
    record.actions += u64::from(is_choice);
    is_choice
}

#[inline(always)]
fn count_action(matchup: &Matchup, state: &State, seat: Ref, choice: &Choice, uses: &mut Vec<Use>) {
    if let Some(&Some(param)) = matchup.card_params.get(choice.action as usize) {
        let card = choice.params[param as usize % choice.params.len()];
        count_card(&matchup.rules, state, seat, (card, true), uses);
    }
}

#[inline(always)]
fn count_card(
    rules: &Rules,
    state: &State,
    seat: Ref,
    (thing, is_action): (Ref, bool),
    uses: &mut Vec<Use>,
) {
    let (schema, card) = (&rules.schema, state.record(rules, thing));
    let is_in_play = (schema.in_play & !1) >> (card.zone % 64) & 1 != 0;
    if card.definition as usize >= schema.first_card
        && (!is_in_play || is_action && card.owner() == seat)
    {
        let held = Held { card: card.definition, seat: seat as u8 - 1 };
        uses.push(Use { held, is_play: is_action && !is_in_play });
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

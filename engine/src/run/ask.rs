//! Questions in the middle of an ability.

use super::calls::ABOVE;
use super::{GameError, List, Outcome, Question, Run, Stop, Waiting};
use crate::ids::Thing;
use crate::limits;
use crate::program::{Address, Ask, AskId, Reg};
use crate::run::machine::UNTIL_WAITING;
use crate::state::Viewer;
use crate::types::Ty;

/// The candidates, the seat, and the fewest and most picks. The prompt's values follow.
const ASK_REGISTERS: usize = 4;

impl Run<'_> {
    pub(super) fn ask(&mut self, first: Reg, id: AskId) -> Outcome<Stop> {
        let rules = self.rules;
        let machine = &mut *self.machine;
        let ask = &rules.program.asks[id];
        let [among, seat, min, max] =
            std::array::from_fn::<_, ASK_REGISTERS, _>(|at| *machine.reg(first.plus(at)));
        let mut options = machine.items(List::from_value(among)).to_vec();
        let seat = machine.state.record(rules, Thing::from_value(seat)).owner();
        if !machine.state.table.lost.is_empty() {
            options.retain(|&it| !ask.item.is_thing() || !machine.state.is_out(rules, it));
        }
        if ask.item.is_thing() {
            // A list may hold a thing twice. A definition is no one thing, and may be picked twice.
            let mut is_offered = vec![false; machine.state.records.len()];
            options.retain(|&it| {
                let record = machine.state.records.get(it);
                record
                    .is_none_or(|at| !std::mem::replace(&mut is_offered[at.identity.index()], true))
            });
        }
        let count = options.len() as i64;
        let min = min.clamp(0, count).min(max.max(0)) as usize;
        let max = max.clamp(0, count) as usize;
        // Cards that stay hidden stay as they lie: sorted, their places would tell what they are.
        if ask.reveals && ask.item.is_thing() {
            self.hide_order(&mut options, seat);
        }
        let ability = self.machine.frame.ability;
        let source = Thing::from_value(*self.machine.reg(Reg::SELF));
        let mut question = Question {
            ask: id,
            seat,
            min,
            max,
            options,
            known_answers: Vec::new(),
            prompt: None,
            blanks: self.blanks(first, ask),
            must_leave_enough: false,
            ability,
            source,
            first,
        };
        let state = &self.machine.state;
        // Another seat is only asked once what was decided in private is carried out.
        let can_answer =
            !state.has_lost(seat) && state.private_seat().is_none_or(|own| own == seat);
        let mut is_asked = max > 0 && !seat.is_none() && can_answer;
        if is_asked && !ask.candidates.is_none() {
            question.known_answers = self.candidates(&question, ask.candidates)?;
        }
        if is_asked && !ask.valid.is_none() && question.known_answers.is_empty() {
            question.known_answers.extend(self.search(&question)?);
            is_asked = !question.known_answers.is_empty();
        }
        if !is_asked {
            *self.machine.reg(first) = 0;
            return Ok(Stop::Returned);
        }
        self.machine.waiting = Waiting::Question(Box::new(question));
        Ok(Stop::Waiting)
    }

    fn blanks(&self, first: Reg, ask: &Ask) -> Vec<Vec<i64>> {
        let values = self.machine.regs()[first.index() + ASK_REGISTERS..].iter().zip(&ask.blanks);
        let held = |(&value, (_, ty)): (&i64, &(String, Ty))| match ty.is_list() {
            true => self
                .machine
                .items(List::from_value(value))
                .iter()
                .map(|&item| item.into())
                .collect(),
            false => vec![value],
        };
        values.map(held).collect()
    }

    /// Asks a question that was waiting once more, after a seat has conceded.
    pub(super) fn ask_again(&mut self, old: Question) -> Outcome<Stop> {
        self.catch_up()?;
        if self.ask(old.first, old.ask)? == Stop::Returned {
            return self.run(UNTIL_WAITING);
        }
        if let Waiting::Question(question) = &mut self.machine.waiting {
            question.prompt = old.prompt;
        }
        Ok(Stop::Waiting)
    }

    /// Sorts the options that lie in piles which the seat does not see, so that they tell no order.
    fn hide_order(&self, options: &mut [Thing], seat: Thing) {
        let rules = self.rules;
        let state = &self.machine.state;
        let is_hidden = |&place: &usize| !Viewer::new(rules, state, seat).is_open(options[place]);
        let places: Vec<usize> = (0..options.len()).filter(is_hidden).collect();
        let mut hidden: Vec<Thing> = places.iter().map(|&place| options[place]).collect();
        let name = |card: Thing| {
            let record = state.record(rules, card);
            (record.pile, &rules.schema.definitions[record.definition].id, record.owner)
        };
        let values = |card: Thing| {
            let mut values = Vec::new();
            Viewer::new(rules, state, seat).describe(card, &mut values);
            (values, state.record(rules, card).identity)
        };
        hidden.sort_by(|&a, &b| name(a).cmp(&name(b)).then_with(|| values(a).cmp(&values(b))));
        places.into_iter().zip(hidden).for_each(|(place, card)| options[place] = card);
    }

    /// Runs code of the asking frame on a copy of its registers.
    fn beside_question(
        &mut self,
        question: &Question,
        address: Address,
        picks: List,
    ) -> Outcome<i64> {
        let asking = self.machine.frame.base as usize;
        self.machine.enter(ABOVE, address)?;
        self.machine.stack.copy_within(asking..asking + Reg::COUNT, asking + ABOVE);
        *self.machine.reg(question.first) = picks.value();
        self.finish_call()
    }

    fn candidates(&mut self, question: &Question, address: Address) -> Outcome<Vec<Vec<usize>>> {
        let listed = self.beside_question(question, address, List::EMPTY)?;
        let listed = self.machine.items(List::from_value(listed)).to_vec();
        let mut answers = Vec::new();
        for things in listed.split(|&item| item.is_none()).filter(|things| !things.is_empty()) {
            let place = |thing: &Thing| question.options.iter().position(|option| option == thing);
            if let Some(picks) = things.iter().map(place).collect::<Option<Vec<usize>>>()
                && question.check(&picks).is_ok()
                && self.is_valid(question, &picks)?
            {
                answers.push(picks);
            }
        }
        Ok(answers)
    }

    pub(super) fn is_valid(&mut self, question: &Question, picks: &[usize]) -> Outcome<bool> {
        Ok(self.passes_valid(question, picks)?
            && (!question.must_leave_enough || self.leaves_enough(question, picks)))
    }

    fn passes_valid(&mut self, question: &Question, picks: &[usize]) -> Outcome<bool> {
        let valid = self.rules.program.asks[question.ask].valid;
        if valid.is_none() {
            return Ok(true);
        }
        let mark = self.machine.lists.len();
        let picks = self.picked(question, picks);
        let verdict = self.beside_question(question, valid, picks)?;
        self.machine.lists.truncate(mark);
        Ok(verdict != 0)
    }

    /// The list of what was picked.
    pub(super) fn picked(&mut self, question: &Question, picks: &[usize]) -> List {
        self.machine.make_list(picks.iter().map(|&pick| question.options[pick]))
    }

    /// Looks for one valid answer, giving each number of picks its share of the tries.
    pub(super) fn search(&mut self, question: &Question) -> Outcome<Option<Vec<usize>>> {
        let mut left = limits::ANSWER_TRIES;
        for size in question.min..=question.max {
            let mut picks = Vec::new();
            let share = (left / (question.max - size + 1)).max(1);
            let mut tries = share;
            if self.complete(question, &mut picks, size, &mut tries)? {
                return Ok(Some(picks));
            }
            left = left.saturating_sub(share - tries);
        }
        Ok(None)
    }

    /// Tries the answers of one size in turn, leaving the first valid one in `picks`.
    fn complete(
        &mut self,
        question: &Question,
        picks: &mut Vec<usize>,
        size: usize,
        tries: &mut usize,
    ) -> Outcome<bool> {
        let is_ordered = self.rules.program.asks[question.ask].is_ordered;
        let count = question.options.len();
        let mut next = 0;
        while *tries > 0 {
            if picks.len() == size {
                *tries -= 1;
                if self.is_valid(question, picks)? {
                    return Ok(true);
                }
            } else {
                let end = if is_ordered { count } else { count + picks.len() + 1 - size };
                if let Some(pick) = (next..end).find(|pick| !is_ordered || !picks.contains(pick)) {
                    picks.push(pick);
                    next = if is_ordered { 0 } else { pick + 1 };
                    continue;
                }
            }
            let Some(last) = picks.pop() else { break };
            next = last + 1;
        }
        Ok(false)
    }
}

impl Question {
    /// Refuses picks that are too few, too many, repeated or no options. It does not run `valid`.
    pub fn check(&self, picks: &[usize]) -> Result<(), GameError> {
        let min = self.min;
        let max = self.max;
        let count = self.options.len();
        if !(min..=max).contains(&picks.len()) {
            let wanted = if min == max { min.to_string() } else { format!("{min} to {max}") };
            return Err(GameError::refused(format!(
                "pick {wanted} of the options, not {}",
                picks.len()
            )));
        }
        let mut sorted = smallvec::SmallVec::<[usize; 8]>::from_slice(picks);
        sorted.sort_unstable();
        if let Some(pick) = sorted.last().filter(|&&pick| pick >= count) {
            return Err(GameError::refused(format!(
                "there is no option {pick}: they go from 0 to {}",
                count - 1
            )));
        }
        match sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(GameError::refused(format!("option {} is picked twice", pair[0]))),
            None => Ok(()),
        }
    }
}

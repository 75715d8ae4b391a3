//! The questions that a script asks.

use super::script::{Call, Reply, THING, THINGS, failed};
use super::{List, Waiting};
use crate::kinds::Traits;
use crate::program::Address;
use crate::script::{Interrupt, Value};
use crate::spelling;
use crate::types::{Item, Power, Ty};

/// The routine that asks, the type of its options, and that of what it gives.
type Asker = (Address, Ty, Ty);

fn items(list: &Value) -> &[Value] {
    if let Value::List(items) = list { items } else { std::slice::from_ref(list) }
}

impl Call<'_, '_> {
    /// `routine` is for things. A text is a card's id.
    pub fn ask_among(
        &mut self,
        routine: Address,
        seat: &Value,
        among: &Value,
        prompt: &str,
    ) -> Reply {
        match items(among).first() {
            Some(Value::Int(_) | Value::Decimal(_)) => {
                if !items(among).iter().all(|item| matches!(item, Value::Int(_))) {
                    return failed("a list of numbers to pick from holds only whole numbers");
                }
                self.ask_plainly(Item::Number, seat, among, prompt)
            }
            Some(Value::Text(word)) if self.run.rules.schema.card(word).is_none() => {
                let level = self.script.level;
                let unknown = self.run.rules.names().unknown_symbol(THING, word, level);
                failed(format!("{unknown} (`choose_word` asks for a word)"))
            }
            Some(Value::Bool(_)) => failed("`yes_or_no` asks for `true` or `false`"),
            _ => self.ask((routine, THINGS, THING), seat, among, prompt),
        }
    }

    pub fn ask_for_word(&mut self, seat: &Value, words: &Value, prompt: &str) -> Reply {
        let schema = &self.run.rules.schema;
        let Some(set) = schema.extras.script_words else {
            return failed(
                "write `ctx:choose_word` out, so that the pack is seen to ask for words",
            );
        };
        for word in items(words) {
            if let Value::Text(word) = word
                && !schema.word_sets[set].contains(word)
            {
                return failed(format!(
                    "\"{}\" cannot be offered: write each word out in quotes in a script, or in a `one_of`",
                    spelling::shorten(word)
                ));
            }
        }
        self.ask_plainly(Item::Word(set), seat, words, prompt)
    }

    pub fn ask_yes_or_no(&mut self, seat: &Value, prompt: &str) -> Reply {
        let options = Value::List(vec![Value::Int(1), Value::Int(0)]);
        let pick = self.ask_plainly(Item::YesOrNo, seat, &options, prompt)?;
        Ok(Value::Bool(pick == Value::Int(1)))
    }

    fn ask_plainly(&mut self, item: Item, seat: &Value, among: &Value, prompt: &str) -> Reply {
        let routines = &self.run.rules.program.plain_questions;
        // Only a pack that calls no effect of a script lacks them, and `ask` refuses what is no effect.
        let routine = routines.iter().find(|(known, _)| *known == item).map(|&(_, at)| at);
        self.ask((routine.unwrap_or_default(), Ty::List(item), Ty::List(item)), seat, among, prompt)
    }

    fn ask(&mut self, asker: Asker, seat: &Value, among: &Value, prompt: &str) -> Reply {
        let (routine, options, result) = asker;
        self.needs(Power::Change)?;
        let pick = self.journaled(|call| {
            let rules = call.run.rules;
            let seat = call.thing(seat)?;
            if !call.run.machine.state.record(rules, seat).is(Traits::SEAT) {
                return failed("only a seat can be asked");
            }
            let among = call.run.script_to(options, among, call.script.level).or_else(failed)?;
            if List::from_value(among).is_empty() {
                return Ok(Value::None);
            }
            let reply = call.perform(routine, &[seat.into(), among], result);
            if let Waiting::Question(question) = &mut call.run.machine.waiting {
                question.prompt = Some(prompt.to_owned()).filter(|prompt| !prompt.is_empty());
            }
            reply
        })?;
        let pick =
            if let Value::List(mut picks) = pick { picks.pop().unwrap_or_default() } else { pick };
        // A script may count on a pick from a list that is not empty.
        if pick == Value::None && matches!(among, Value::List(items) if !items.is_empty()) {
            self.is_abandoned = true;
            return Err(Interrupt::Suspended);
        }
        Ok(pick)
    }
}

//! Running code that only looks at a game.

use std::mem::replace;
use std::sync::LazyLock;

use super::calls::ABOVE;
use super::{Choice, GameError, LinkedQuery, List, Machine, Outcome, Rules, Run};
use crate::ids::Thing;
use crate::program::{Address, FieldCode};
use crate::script::Value;
use crate::state::Rng;
use crate::types::Ty;

static FIXED_RNG: LazyLock<Rng> = LazyLock::new(Rng::default);

pub struct Probe<'a> {
    pub(super) rules: &'a Rules,
    machine: &'a mut Machine,
}

impl<'a> Probe<'a> {
    /// For a state alone, use [`Machine::of`] on a copy.
    pub fn new(rules: &'a Rules, machine: &'a mut Machine) -> Self {
        Self { rules, machine }
    }

    /// Leaves the machine's frames and lists as they were, even on failure.
    #[inline]
    pub(super) fn look<T>(
        &mut self,
        look: impl FnOnce(&mut Run) -> Outcome<T>,
    ) -> Result<T, GameError> {
        self.look_with(None, look)
    }

    #[inline]
    fn look_with<T>(
        &mut self,
        query: Option<&LinkedQuery>,
        look: impl FnOnce(&mut Run) -> Outcome<T>,
    ) -> Result<T, GameError> {
        let mut run = Run::new(self.rules, self.machine, None);
        if let Some(query) = query {
            run.tables = &query.tables;
            run.query = Some(&query.code);
        }
        let machine = &mut *run.machine;
        let frame = machine.frame;
        let depth = machine.callers.len();
        let lists = machine.lists.len();
        let texts = machine.state.texts.len();
        let result = look(&mut run).map_err(|fault| run.explain(fault));
        let machine = &mut *run.machine;
        machine.frame = frame;
        machine.callers.truncate(depth);
        machine.lists.truncate(lists);
        machine.state.texts.truncate(texts);
        result
    }

    /// The result of a function of `source` and `args`, such as a bot's score. Not for a list or text.
    #[inline]
    pub fn call(
        &mut self,
        address: Address,
        source: Thing,
        args: &[i64],
    ) -> Result<i64, GameError> {
        self.look(|run| run.evaluate(address, source, args))
    }

    /// A computed field, by its entry in the catalog.
    pub fn field(&mut self, entry: usize, thing: Thing) -> Result<Value, GameError> {
        let FieldCode { address, ty } = self.rules.program.fields[entry];
        // Whatever it rolls, that must not be the game's next roll, nor tell of it.
        let state = &mut self.machine.state;
        let chance = (
            replace(&mut state.rng, FIXED_RNG.clone()),
            state.dice.take(),
            state.work.last_surprise,
        );
        let value = self
            .look(|run| run.evaluate(address, thing, &[]).map(|value| run.to_script(ty, value)));
        let state = &mut self.machine.state;
        (state.rng, state.dice, state.work.last_surprise) = chance;
        value
    }

    /// A cell's or an event field's content, with names as texts.
    pub fn value(&mut self, ty: Ty, value: i64) -> Value {
        Run::new(self.rules, self.machine, None).to_script(ty, value)
    }

    /// An expression, with `source` as `self`.
    pub fn query(&mut self, query: &LinkedQuery, source: Thing) -> Result<Value, GameError> {
        self.look_with(Some(query), |run| {
            run.machine.enter_as(run.rules, ABOVE, query.start, source)?;
            run.finish_call().map(|value| run.to_script(query.ty, value))
        })
    }

    /// What an unlisted parameter of an option may be. Empty for any other parameter.
    pub fn unlisted(&mut self, choice: Choice, param: usize) -> Result<Vec<Thing>, GameError> {
        let params = &self.rules.program.actions[choice.action].params;
        let Some(address) = params.get(param).and_then(|param| param.unlisted) else {
            return Ok(Vec::new());
        };
        let acting = self.machine.state.table.acting();
        self.look(|run| {
            let list = run.evaluate(address, acting, &choice.params.map(i64::from))?;
            Ok(run.machine.items(List::from_value(list)).to_vec())
        })
    }
}

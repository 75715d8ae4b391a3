//! Calling a script or a host's function, with a journal so that it can be run again.

use super::machine::Journal;
use super::{ErrorKind, Fault, List, Outcome, Run, Stop};
use crate::builtins::BuiltinField;
use crate::ids::{Cell, EffectId, Thing};
use crate::kinds::Kinds;
use crate::program::{
    Address, EffectParam, FieldCode, FieldRead, Listing, Reg, ScriptCall, ScriptCallId,
};
use crate::schema::{AttrKind, Field};
use crate::script::{EntityRef, Interrupt, Value};
use crate::state::State;
use crate::tree::Callee;
use crate::types::{Item, Power, Ty};
use crate::{limits, spelling};

pub(super) const THING: Ty = Ty::Thing(Kinds::all());
pub(super) const THINGS: Ty = Ty::List(Item::Thing(Kinds::all()));

pub(super) struct Call<'r, 'a> {
    pub run: &'r mut Run<'a>,
    pub script: &'a ScriptCall,
    /// The instruction that calls it.
    pub address: Address,
    /// Where its registers are on the stack, and where in the caller's frame its own calls start.
    base: usize,
    top: usize,
    /// How much of the journal has been used.
    replayed: usize,
    fault: Option<Fault>,
    /// It asked a seat that is out, or only about what is, so it ends there.
    pub is_abandoned: bool,
}

pub(super) type Reply<T = Value> = Result<T, Interrupt>;

impl<'a> Run<'a> {
    pub(super) fn call_script(&mut self, top: Reg, id: ScriptCallId) -> Outcome<Stop> {
        let script = &self.tables.script_calls[id];
        if self.script_depth >= limits::SCRIPT_DEPTH {
            let message = format!(
                "an endless loop: scripts set each other off more than {} deep",
                limits::SCRIPT_DEPTH
            );
            return Err(Fault::new(ErrorKind::EndlessLoop, message));
        }
        let base = self.machine.frame.base as usize + top.index();
        let past = self.machine.frame.pc;
        let inner = top.index() + Reg::ARGS.index() + 1 + script.params.len() + script.event.len();
        let mut departures = self.machine.state.departures.len();
        if script.power == Power::Change {
            self.open_journal(inner);
            departures = self.machine.journals.last().map_or(0, |journal| journal.departures);
            // If it is interrupted, the frames above return to this instruction, which runs it again.
            self.machine.frame.pc = past.previous();
        }
        let outer_departures = std::mem::replace(&mut self.departures_before_script, departures);
        let stopped = self.run_script(script, base, inner, top, past);
        self.departures_before_script = outer_departures;
        stopped
    }

    /// `base` and `inner` are as a [`Call`] has them. The frame then goes on at `past`.
    #[inline(always)]
    fn run_script(
        &mut self,
        script: &'a ScriptCall,
        base: usize,
        inner: usize,
        top: Reg,
        past: Address,
    ) -> Outcome<Stop> {
        let rules = self.rules;
        self.script_depth += 1;
        let mut call = Call {
            run: self,
            script,
            address: past.previous(),
            base,
            top: inner,
            replayed: 0,
            fault: None,
            is_abandoned: false,
        };
        let result = match (script.callee, &rules.scripts) {
            (Callee::Script(function), Some(scripts)) => scripts.call(function, &mut call),
            (Callee::Script(_), None) => {
                Err(Interrupt::Failed("this build runs no scripts".into()))
            }
            (Callee::Host(function), _) => (rules.host_functions[function])(&mut call),
        };
        let result = if call.is_abandoned { Ok(Value::None) } else { result };
        let fault = call.fault.take();
        self.script_depth -= 1;
        let failed = |message: String| {
            Fault::new(ErrorKind::Script, format!("{} failed: {message}", script.name))
        };
        let is_waiting =
            script.power == Power::Change && self.machine.waiting != super::Waiting::Nothing;
        let value = match (result, fault) {
            // The script's own account is the fault's, after its file and line.
            (Err(Interrupt::Failed(placed)), Some(fault))
                if placed
                    .strip_suffix(fault.message())
                    .is_some_and(|place| !fault.message().contains(place)) =>
            {
                return Err(Fault::new(fault.kind(), placed));
            }
            (_, Some(fault)) => return Err(fault),
            _ if is_waiting => return Ok(Stop::Waiting),
            (Ok(value), None) => value,
            (Err(interrupt), None) => {
                self.machine.frame.pc = past;
                let Interrupt::Failed(message) = interrupt else {
                    return Err(failed("it stopped with no question".into()));
                };
                return Err(failed(message));
            }
        };
        self.machine.frame.pc = past;
        if script.power == Power::Change {
            self.machine.journals.pop();
        }
        let value = if value == Value::None && script.power == Power::Change {
            Ok(0)
        } else {
            self.script_to(script.result, &value, script.level)
        };
        let value = value.map_err(|wrong| {
            failed(format!(
                "it gave a wrong result: {wrong}; `type` beside `lua` says what it gives"
            ))
        })?;
        let targets =
            || self.machine.items(List::from_value(self.machine.stack[base + Reg::EXTRA.index()]));
        if script.is_filter
            && !self
                .machine
                .items(List::from_value(value))
                .iter()
                .all(|kept| targets().contains(kept))
        {
            return Err(failed("it kept something that is not in `ctx.targets`".into()));
        }
        *self.machine.reg(top) = value;
        Ok(Stop::Returned)
    }

    /// Starts a journal, or adds to this call's the result that it was waiting for.
    fn open_journal(&mut self, result: usize) {
        let depth = self.machine.callers.len();
        match self
            .machine
            .journals
            .last_mut()
            .filter(|journal| journal.depth == depth)
            .and_then(|journal| journal.awaited.take())
        {
            Some(ty) => {
                let value = self
                    .to_script(ty, self.machine.stack[self.machine.frame.base as usize + result]);
                self.machine
                    .journals
                    .last_mut()
                    .into_iter()
                    .for_each(|journal| journal.entries.push(value.clone()));
            }
            None => {
                let departures = self.machine.state.departures.len();
                self.machine.journals.push(Journal { depth, departures, ..Journal::default() });
            }
        }
    }
}

pub(super) fn failed<T>(message: impl Into<String>) -> Reply<T> {
    Err(Interrupt::Failed(message.into()))
}

impl Call<'_, '_> {
    /// What the request gave before the call was interrupted, or else what it gives now.
    #[inline]
    pub fn journaled(&mut self, request: impl FnOnce(&mut Self) -> Reply) -> Reply {
        if self.script.power != Power::Change {
            return request(self);
        }
        if self.fault.is_some()
            || self.is_abandoned
            || self.run.machine.waiting != super::Waiting::Nothing
        {
            return Err(Interrupt::Suspended);
        }
        self.replayed += 1;
        let journals = &self.run.machine.journals;
        let own = journals.len() - 1;
        if let Some(value) = journals[own].entries.get(self.replayed - 1) {
            return Ok(value.clone());
        }
        let value = request(self)?;
        self.run.machine.journals[own].entries.push(value.clone());
        Ok(value)
    }

    pub fn reg(&self, reg: Reg) -> i64 {
        self.run.machine.stack[self.base + reg.index()]
    }

    pub fn named_values(&self, first: usize, names: &[(String, Ty)]) -> Vec<(String, Value)> {
        let values = &self.run.machine.stack[self.base + Reg::ARGS.index() + 1 + first..];
        names
            .iter()
            .zip(values)
            .map(|((name, ty), &value)| (name.clone(), self.run.to_script(*ty, value)))
            .collect()
    }

    pub fn thing(&self, value: &Value) -> Reply<Thing> {
        let thing = self.run.thing_from_script(value).or_else(failed)?;
        if let Some(peeks) = &self.run.machine.peeks {
            peeks.note_whole(self.run.rules, &self.run.machine.state, thing);
        }
        Ok(thing)
    }

    pub fn needs(&self, power: Power) -> Reply<()> {
        match power {
            _ if self.script.power >= power => Ok(()),
            Power::Roll => failed("only an effect or a filter may draw random numbers"),
            _ => failed("only an effect may change the game"),
        }
    }

    /// Keeps a fault for the caller, so that its kind and its frames outlast the script.
    fn keep<T>(&mut self, outcome: Outcome<T>) -> Reply<T> {
        outcome.or_else(|fault| failed(self.fault.insert(fault).message()))
    }

    pub fn make_list(&mut self, listing: Listing, a: i64, b: i64) -> Reply<List> {
        let machine = &mut *self.run.machine;
        let list = machine.state.list(self.run.rules, &mut machine.lists, listing, a, b);
        self.keep(list)
    }

    pub fn list(&mut self, listing: Listing, of: i64) -> Reply {
        self.make_list(listing, of, 0).map(|list| self.run.to_script(THINGS, list.value()))
    }

    /// `self` and `owner`, as the script's own moves have left them.
    pub fn source_and_owner(&self) -> (Thing, i64) {
        let state = &self.run.machine.state;
        let activation = self.run.machine.frame.activation;
        let since = self.run.departures_before_script;
        let source = state.follow(Thing::from_value(self.reg(Reg::SELF)), activation, since);
        let owner = state
            .owner_if_moved(source, activation, since)
            .filter(|_| self.script.power == Power::Change);
        (source, owner.map_or(self.reg(Reg::OWNER), i64::from))
    }

    /// Runs a function that may ask, for the same `self` and targets.
    pub fn perform(&mut self, address: Address, args: &[i64], result: Ty) -> Reply {
        let machine = &mut *self.run.machine;
        let return_depth = machine.callers.len();
        let own = machine.journals.len() - 1;
        let entered = machine.enter(self.top, address);
        self.keep(entered)?;
        let (source, owner) = self.source_and_owner();
        let machine = &mut *self.run.machine;
        let base = machine.frame.base as usize;
        machine.frame.followed = machine.state.departures.len() as u32;
        machine.stack.copy_within(
            self.base + Reg::SELF.index()..self.base + Reg::ARGS.index(),
            base + Reg::SELF.index(),
        );
        *machine.reg(Reg::SELF) = source.into();
        *machine.reg(Reg::OWNER) = owner;
        machine.stack[base + Reg::ARGS.index()..][..args.len()].copy_from_slice(args);
        let stopped = self.run.run(return_depth);
        if self.keep(stopped)? == Stop::Waiting {
            self.run.machine.journals[own].awaited = Some(result);
            return Err(Interrupt::Suspended);
        }
        Ok(self.run.to_script(result, self.run.machine.stack[base]))
    }

    pub fn apply(&mut self, name: &str, recipient: &Value, args: &Value) -> Reply {
        let rules = self.run.rules;
        let level = self.script.level;
        let Some(entry) = rules.catalog.effects.find(name, level) else {
            return failed(spelling::unknown("effect", name, rules.catalog.effects.names(level)));
        };
        let Some(effect) = &rules.program.effects[EffectId::from_index(entry)] else {
            return failed(format!(
                "`{name}` uses its ability's event, so a script cannot call it"
            ));
        };
        // The recipient, a bit for each parameter that is given, and the parameters.
        let mut values = smallvec::SmallVec::<[i64; 8]>::from_elem(0, 2 + effect.params.len());
        values[0] = self.thing(recipient)?.into();
        let mut give = |index: usize, value: &Value| {
            let EffectParam { name: param, ty, .. } = &effect.params[index];
            values[1] |= 1 << index;
            values[2 + index] = self
                .run
                .script_to(*ty, value, level)
                .or_else(|wrong| failed(format!("`{param}` of `{name}`: {wrong}")))?;
            Ok(())
        };
        match args {
            Value::None => {}
            Value::List(items)
                if items.is_empty()
                    && !effect.params.first().is_some_and(|param| param.ty.is_list()) => {}
            Value::Map(entries) => {
                for (key, value) in entries {
                    let known = || effect.params.iter().map(|param| param.name.as_str());
                    let index = known().position(|param| param == key);
                    give(
                        index.ok_or_else(|| {
                            Interrupt::Failed(spelling::unknown("parameter", key, known()))
                        })?,
                        value,
                    )?;
                }
            }
            _ if effect.params.is_empty() => {
                return failed(format!("`{name}` takes no parameters"));
            }
            first => give(0, first)?,
        }
        let mut params = effect.params.iter().enumerate();
        if let Some((_, EffectParam { name: param, .. })) =
            params.find(|(index, param)| !param.has_default && values[1] & 1 << index == 0)
        {
            return failed(format!("`{name}` needs its parameter `{param}`"));
        }
        self.perform(effect.address, &values, effect.result)
    }

    /// What has the field, and the field. The game's vars lie in the first seat's row.
    fn find_field(&self, of: &Value, name: &str) -> Reply<(Thing, Field)> {
        let rules = self.run.rules;
        let level = self.script.level;
        let is_game = matches!(of, Value::Entity(EntityRef::GAME));
        let first_seat = Value::Entity(EntityRef::of(State::FIRST_SEAT));
        let thing = self.thing(if is_game { &first_seat } else { of })?;
        let Some(field) = rules.field(name, level) else {
            return failed(spelling::unknown("field", name, rules.names().fields(level)));
        };
        match (is_game, matches!(field, Field::Cell(cell) if rules.schema.attrs[cell].is_of_game)) {
            (true, false) => {
                failed(format!("`{name}` is not the game's; a var is, with `applies_to: [game]`"))
            }
            (false, true) => failed(format!("`{name}` is the game's own; write `ctx.game.{name}`")),
            _ => Ok((thing, field)),
        }
    }

    pub fn read_field(&mut self, of: &Value, name: &str) -> Reply {
        let rules = self.run.rules;
        let (thing, field) = self.find_field(of, name)?;
        let state = &self.run.machine.state;
        let (ty, value) = match field {
            // A var follows all that the ability has moved, as it does in YAML.
            Field::Cell(cell) if rules.schema.attrs[cell].ty.is_entity() => {
                let named = Thing::from_value(state.get(rules, thing, cell));
                let frame = self.run.machine.frame;
                (THING, state.follow(named, frame.activation, 0).into())
            }
            Field::Cell(cell) if rules.schema.attrs[cell].ty.names_things() => {
                let activation = self.run.machine.frame.activation;
                let named = state.stored(state.get(rules, thing, cell)).iter();
                let followed = named.map(|&named| state.follow(named, activation, 0).into());
                return Ok(Value::List(followed.map(|at| self.run.to_script(THING, at)).collect()));
            }
            Field::Cell(cell) => (rules.schema.attrs[cell].ty, state.get(rules, thing, cell)),
            Field::Zone(zone) => (THINGS, state.pile_list(rules, thing, zone).into()),
            Field::Builtin(BuiltinField::Id) => {
                return Ok(Value::Text(
                    rules.schema.definitions[state.record(rules, thing).definition].id.clone(),
                ));
            }
            Field::Builtin(field) => match FieldRead::from(field) {
                FieldRead::Value(read) => (field.facts(), state.read(rules, read, thing)),
                FieldRead::List(listing) => return self.list(listing, thing.into()),
                FieldRead::IsFaceDown => {
                    (Ty::Bool, state.face_seers(rules, thing).is_some().into())
                }
                FieldRead::Face => {
                    return Ok(Value::Text(
                        rules.schema.definitions[state.face(rules, thing)].id.clone(),
                    ));
                }
            },
            Field::Computed(entry) => {
                let FieldCode { address, ty } = rules.program.fields[entry];
                let value = self.run.evaluate(address, thing, &[]);
                (ty, self.keep(value)?)
            }
        };
        Ok(self.run.to_script(ty, value))
    }

    pub fn write(&mut self, of: &Value, name: &str, value: &Value) -> Reply {
        let rules = self.run.rules;
        let (thing, field) = self.find_field(of, name)?;
        let is_settable =
            |cell: Cell| matches!(rules.schema.attrs[cell].kind, AttrKind::Var(_) | AttrKind::Pool);
        let cell = match field {
            Field::Cell(cell) if is_settable(cell) => cell,
            _ => return failed(format!("`{name}` is not a var or a pool, so it cannot be set")),
        };
        let value = self
            .run
            .script_to(rules.schema.attrs[cell].ty, value, self.script.level)
            .or_else(failed)?;
        let written =
            self.run.machine.state.write(rules, thing, cell, |_| Some(value)).map_err(Fault::from);
        let caught_up = written.and_then(|()| self.run.catch_up());
        self.keep(caught_up).map(|()| Value::None)
    }

    pub fn test(&mut self, request: impl FnOnce(&mut Self) -> Reply<bool>) -> Reply<bool> {
        self.journaled(|call| request(call).map(Value::Bool))
            .map(|value| value == Value::Bool(true))
    }
}

//! The game as a script sees it.

use super::Happening;
use super::script::{Call, Reply, THING, failed};
use crate::ids::Thing;
use crate::program::{Listing, Read, Reg};
use crate::script::{EntityRef, Host, Role, Value};
use crate::spelling;
use crate::tree::ScriptCall;
use crate::types::{Power, Ty};

const NO_GIVER: &str = "the giver is only known where an ability that has an id, and that no \
                        status has, uses this in its own keys; from elsewhere, pass `giver` as a \
                        parameter";

impl Host for Call<'_, '_> {
    fn note_steps(&mut self, place: &str, steps: u64) {
        if let Some(profiler) = &self.run.rules.profiler {
            profiler.note_script(self.address, place, steps);
        }
    }

    fn args(&mut self) -> Reply<Vec<(String, Value)>> {
        let mut args = self.named_values(0, &self.script.params);
        args.pop_if(|(name, _)| name == ScriptCall::GIVER);
        Ok(args)
    }

    fn role(&mut self, role: Role) -> Reply {
        let rules = self.run.rules;
        let owner = self.source_and_owner().1;
        let read = |call: &mut Self, ty, read| {
            Ok(call
                .run
                .to_script(ty, call.run.machine.state.read(rules, read, Thing::from_value(owner))))
        };
        let (ty, reg) = match role {
            Role::Source => (THING, Reg::SELF),
            Role::Owner => return self.journaled(|call| Ok(call.run.to_script(THING, owner))),
            Role::Triggerer => (THING, Reg::TRIGGERER),
            Role::Target => (self.script.target, Reg::ARGS),
            Role::Targets => (self.script.targets, Reg::EXTRA),
            Role::Event if self.script.event.is_empty() => return Ok(Value::None),
            Role::Event => {
                return Ok(Value::Map(
                    self.named_values(self.script.params.len(), &self.script.event),
                ));
            }
            Role::Opponent => {
                let opponent = Read::opponent(&self.run.rules.schema);
                return self.journaled(|call| read(call, THING, opponent));
            }
            Role::Active => return self.journaled(|call| read(call, THING, Read::Active)),
            Role::Acting => return self.journaled(|call| read(call, THING, Read::Acting)),
            Role::Game => return Ok(Value::Entity(EntityRef::GAME)),
            Role::Giver => match self.script.params.last() {
                Some((name, _)) if name == ScriptCall::GIVER => {
                    (THING, Reg::arg(self.script.params.len()))
                }
                _ => return failed(NO_GIVER),
            },
            Role::Turn => return self.journaled(|call| read(call, Ty::Int, Read::Turn)),
            Role::Opponents => return self.journaled(|call| call.list(Listing::Opponents, owner)),
        };
        Ok(self.run.to_script(ty, self.reg(reg)))
    }

    fn zone(&mut self, name: &str) -> Reply {
        let names = self.run.rules.names();
        let level = self.script.level;
        let Some(zone) = names.symbol(Ty::Zone, name, level) else {
            return failed(names.unknown_symbol(Ty::Zone, name, level));
        };
        self.journaled(|call| call.list(Listing::Zone, zone))
    }

    fn field(&mut self, of: &Value, name: &str) -> Reply {
        self.journaled(|call| call.read_field(of, name))
    }

    fn is(&mut self, of: &Value, name: &str) -> Reply<bool> {
        let rules = self.run.rules;
        let level = self.script.level;
        let Some(identity) = rules.names().identity(name, level) else {
            return failed(spelling::unknown(
                "tag, type or card",
                name,
                rules.names().identities(level),
            ));
        };
        self.test(|call| {
            let record = call.run.machine.state.record(rules, call.thing(of)?);
            let has_tag = |tag| rules.schema.definitions[record.definition].tags.contains(&tag);
            Ok(record.is(identity.traits)
                || identity.tag.is_some_and(has_tag)
                || identity
                    .cell
                    .is_some_and(|cell| call.run.machine.state.cell_of(rules, record, cell) != 0)
                || identity.definition == Some(record.definition))
        })
    }

    fn has(&mut self, of: &Value, status: &str) -> Reply<bool> {
        let rules = self.run.rules;
        let level = self.script.level;
        let Some(cell) = rules.names().status(status, level) else {
            return failed(rules.names().unknown_symbol(Ty::Status, status, level));
        };
        self.test(|call| Ok(call.run.machine.state.get(rules, call.thing(of)?, cell) != 0))
    }

    fn function(&mut self, name: &str, args: &[Value]) -> Reply {
        self.journaled(|call| call.work_out(name, args))
    }

    fn same(&mut self, a: EntityRef, b: EntityRef) -> Reply<bool> {
        Ok(self.run.machine.state.same(a.thing(), b.thing()))
    }

    fn rank(&mut self, of: EntityRef) -> (u32, u32) {
        let record = self.run.machine.state.records.get(of.thing());
        (record.map_or(0, |record| record.number), of.0)
    }

    fn effect(&mut self, name: &str, recipient: Value, args: Value) -> Reply {
        self.needs(Power::Change)?;
        let Value::List(recipients) = recipient else {
            return self.journaled(|call| call.apply(name, &recipient, &args));
        };
        let mut total = Value::None;
        for recipient in &recipients {
            total = match (total, self.journaled(|call| call.apply(name, recipient, &args))?) {
                (total, Value::None) => total,
                (Value::Int(sum), Value::Int(more)) => Value::Int(sum.saturating_add(more)),
                (Value::Bool(any), Value::Bool(more)) => Value::Bool(any || more),
                (Value::List(all), Value::List(more)) => Value::List([all, more].concat()),
                (Value::List(all), more) => Value::List([all, vec![more]].concat()),
                (_, first @ Value::Entity(_)) => Value::List(vec![first]),
                (_, result) => result,
            };
        }
        Ok(total)
    }

    fn set(&mut self, of: &Value, name: &str, value: Value) -> Reply<()> {
        self.needs(Power::Change)?;
        self.journaled(|call| call.write(of, name, &value)).map(drop)
    }

    fn random(&mut self, low: i64, high: i64) -> Reply<i64> {
        self.needs(Power::Roll)?;
        match self.journaled(|call| Ok(Value::Int(call.run.machine.state.roll(low, high))))? {
            Value::Int(roll) => Ok(roll),
            _ => failed("the script did something else when it was run again"),
        }
    }

    fn choose(&mut self, seat: &Value, among: &Value, prompt: &str) -> Reply {
        self.ask_among(self.run.rules.program.choose, seat, among, prompt)
    }

    fn choose_blindly(&mut self, seat: &Value, among: &Value, prompt: &str) -> Reply {
        self.ask_among(self.run.rules.program.choose_blindly, seat, among, prompt)
    }

    fn choose_word(&mut self, seat: &Value, words: &Value, prompt: &str) -> Reply {
        self.ask_for_word(seat, words, prompt)
    }

    fn yes_or_no(&mut self, seat: &Value, prompt: &str) -> Reply {
        self.ask_yes_or_no(seat, prompt)
    }

    fn print(&mut self, line: &str) {
        self.journaled(|call| {
            call.run.tell(Happening::Printed(line));
            Ok(Value::None)
        })
        .ok();
    }
}

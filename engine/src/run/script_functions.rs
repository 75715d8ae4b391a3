//! The functions of expressions that a script could not work out from fields: boards and sight.

use super::List;
use super::script::{Call, Reply, THING, THINGS, failed};
use crate::builtins::{Function, Parameter};
use crate::ids::{Thing, ZoneId};
use crate::kinds::Traits;
use crate::program::{Listing, Relation};
use crate::script::{FUNCTIONS, Value};
use crate::spelling;
use crate::types::{Item, Ty};

impl Call<'_, '_> {
    pub fn work_out(&mut self, name: &str, args: &[Value]) -> Reply {
        let forms = || Function::ALL.iter().filter(|function| function.name() == name);
        let function = forms().find(|function| function.facts().parameters.len() == args.len());
        let Some(&function) = function else {
            let usages = Vec::from_iter(forms().map(|function| function.facts().usage));
            return failed(format!("the arguments are as in `{}`", usages.join("` or `")));
        };
        let mut values = [0; 4];
        for (at, (&parameter, arg)) in function.facts().parameters.iter().zip(args).enumerate() {
            values[at] = self.argument(parameter, arg).or_else(|wrong| {
                failed(format!("argument {} of `{}`: {wrong}", at + 1, function.facts().usage))
            })?;
        }
        let [a, b, c, d] = values;
        let rules = self.run.rules;
        let machine = &mut *self.run.machine;
        let relate = |relation| machine.state.relate(rules, relation, Thing::from_value(a), b);
        let (listing, a) = match function {
            Function::Sees => return Ok(Value::Bool(relate(Relation::Sees) != 0)),
            Function::Distance => return Ok(Value::Int(relate(Relation::Distance))),
            Function::SlotAt => return Ok(self.slot_at(a, b, [c, d])),
            Function::Range => {
                let numbers = self.make_list(Listing::Range, a, b)?;
                return Ok(self.run.to_script(Ty::List(Item::Number), numbers.value()));
            }
            Function::SlotsIn => (Listing::SlotsIn, a),
            Function::Adjacent => (Listing::Adjacent, a),
            Function::Around => (Listing::Around, a),
            Function::Within => (Listing::Within, a),
            Function::Line => (Listing::Line, a),
            Function::Between => (Listing::Between, a),
            Function::Reachable => (Listing::Reachable, a),
            Function::ReachableOver => {
                let all = [&[Thing::from_value(a)], machine.items(List::from_value(c))].concat();
                (Listing::ReachableOver, machine.make_list(all).value())
            }
            _ => return failed(spelling::unknown("function", name, FUNCTIONS)),
        };
        let slots = self.make_list(listing, a, b)?;
        Ok(self.run.to_script(THINGS, slots.value()))
    }

    fn argument(&mut self, parameter: Parameter, value: &Value) -> Result<i64, String> {
        let rules = self.run.rules;
        let ty = match parameter {
            Parameter::Int => Ty::Int,
            Parameter::Zone if *value == Value::None => {
                return Err("expected a zone, found nil".into());
            }
            Parameter::Zone => Ty::Zone,
            Parameter::Things => Ty::ENTITIES,
            _ => Ty::ENTITY,
        };
        let held = self.run.script_to(ty, value, self.script.level)?;
        let machine = &*self.run.machine;
        let thing = [Thing::from_value(if ty == Ty::ENTITY { held } else { 0 })];
        if parameter == Parameter::Seat && !machine.state.record(rules, thing[0]).is(Traits::SEAT) {
            return Err("expected a seat".into());
        }
        let things = if ty.is_list() { machine.items(List::from_value(held)) } else { &thing };
        if let Some(peeks) = &machine.peeks {
            let things = things.iter().filter(|thing| !thing.is_none());
            things.for_each(|&thing| peeks.note_whole(rules, &machine.state, thing));
        }
        Ok(held)
    }

    fn slot_at(&self, seat: i64, zone: i64, [column, row]: [i64; 2]) -> Value {
        let (rules, machine) = (self.run.rules, &*self.run.machine);
        let slots =
            machine.state.slots_in(rules, Thing::from_value(seat), ZoneId::from_value(zone));
        let is_there = |slot: &&Thing| machine.state.coordinates(rules, **slot) == (column, row);
        let slot = machine.items(slots).iter().find(is_there);
        slot.map_or(Value::None, |&slot| self.run.to_script(THING, slot.into()))
    }
}

//! Going through an ability's steps in order, with what is known at each.

use std::rc::Rc;

use onplay_language::ids::{AbilityId, EventId, TriggerId};
use onplay_language::tree::{
    self, Behaviour, Body, EffectBody, EffectCall, Expr, FinalAmount, Link, Payment, Raise,
    Resolution, Role, RunId, Step, StepKind, Targeting, Use,
};
use onplay_language::types::Ty;

use super::footprint::Footprint;
use super::formula::{Value, Values};
use super::{
    Amount, Argument, Path, Place, Proposal, Recipients, Site, Sites, Slot, Source, Subject,
    address,
};
use crate::Wording;

/// Effects can double at each level, and this is many times what the longest real card needs.
const MOST_STEPS: usize = 2_000;
/// How deeply chains and steps are followed, so that it fits a small thread's stack.
const MOST_DEPTH: usize = 32;

type Known = Option<Rc<Value>>;

/// A list whose items get a step, or of which one is picked.
struct List {
    items: Known,
    is_picked: bool,
}

/// An event as a step raises it.
struct Raised {
    fields: Vec<Known>,
    /// What has changed by then.
    written: Footprint,
}

struct Walk<'a> {
    wording: Wording<'a>,
    written: Footprint,
    played_by: Option<TriggerId>,
    path: Path,
    open_runs: Vec<RunId>,
    lists: Vec<List>,
    sites: Vec<Site>,
    /// While an effect's steps are searched for this event, they are no part of the text.
    sought: Option<(EventId, Vec<Raised>)>,
    steps_left: usize,
}

impl<'a> Wording<'a> {
    pub fn sites(&self, subject: Subject) -> Sites {
        let abilities = match subject {
            Subject::Card(entry) => self.own_abilities(entry).to_vec(),
            Subject::Status(entry) => {
                self.schema.attrs[self.schema.statuses[entry]].abilities.clone()
            }
            Subject::Ability(ability) => vec![ability],
        };
        let mut all = Vec::new();
        let mut done: Vec<(AbilityId, Footprint)> = Vec::new();
        for &id in &abilities {
            let mut walk = Walk {
                wording: *self,
                written: Footprint::default(),
                played_by: None,
                path: Path::new(),
                open_runs: Vec::new(),
                lists: Vec::new(),
                sites: Vec::new(),
                sought: None,
                steps_left: MOST_STEPS,
            };
            // Those that hear the same event run in the order in which they are written.
            let channel = self.tree.abilities[id].channel.filter(|channel| channel.is_after());
            for (earlier, written) in &done {
                if channel.is_some() && channel == self.tree.abilities[*earlier].channel {
                    walk.written.add(written);
                }
            }
            walk.ability(id);
            all.extend(walk.sites);
            done.push((id, walk.written));
        }
        Sites { abilities, all }
    }
}

/// For a body that nothing in the text leads to.
fn first_values<T>(body: &Body<T>) -> Values {
    Values::of(body, |input| match input.role {
        Role::Source if input.ty == Ty::SEAT => Some(Value::owner()),
        Role::Source => Some(Value::source()),
        Role::Owner => Some(Value::owner()),
        Role::Stacks => Some(Value::stacks()),
        Role::It | Role::Target | Role::Targets | Role::Recipients | Role::Triggerer => None,
        Role::ParentTargets | Role::EventField(_) | Role::Cancelled | Role::Parameter(_) => None,
    })
}

impl<'a> Walk<'a> {
    fn value(&self, expr: &Expr, values: &Values) -> Known {
        values.value(self.wording.schema, expr, &self.written)
    }

    fn inside<T>(&self, used: &Use<T>, outer: &Values) -> Values {
        let mut given = used.inputs.iter();
        Values::of(&used.body, |_| self.value(given.next()?, outer))
    }

    /// It takes the same body as the text does.
    fn ability(&mut self, id: AbilityId) {
        let wording = self.wording;
        let ability = &wording.tree.abilities[id];
        match &ability.behaviour {
            Behaviour::None | Behaviour::Performed(_) if let Some(run) = ability.typical_run => {
                let run = &wording.tree.runs[run];
                if run.is_ongoing {
                    self.written.add(&wording.layered());
                }
                self.resolution(&run.body.content.resolution, &mut first_values(&run.body));
            }
            Behaviour::None => {}
            Behaviour::Performed(body) => {
                self.resolution(&body.content.resolution, &mut first_values(body))
            }
            Behaviour::Ongoing(body) => {
                self.written.add(&wording.layered());
                self.resolution(&body.content.resolution, &mut first_values(body));
            }
            Behaviour::Listener(body) => {
                let listening = &body.content.listening;
                let occasion = wording.occasion(listening);
                self.written.add(&occasion.written);
                self.played_by = occasion.played_by;
                let mut values = first_values(body);
                let types = wording.schema.events[listening.event].fields.iter();
                for ((var, (_, ty)), field) in
                    listening.fields.iter().zip(types).zip(occasion.fields)
                {
                    let field = field.filter(|_| !listening.is_before);
                    values.set(*var, field.map(|field| Value::constant(*ty, field)));
                }
                if let Some(triggerer) = &listening.triggerer {
                    values.set(triggerer.var, self.value(&triggerer.value, &values));
                }
                self.resolution(&body.content.resolution, &mut values);
            }
            Behaviour::Manual(body) => {
                for cost in &body.content.costs {
                    match &cost.payment {
                        Payment::Named { steps, .. } => {
                            self.written.add(&wording.written_by(steps))
                        }
                        Payment::Var { cell, .. } => self.written.note_cell(wording.schema, *cell),
                    }
                }
                self.resolution(&body.content.resolution, &mut first_values(body));
            }
        }
    }

    fn item_of(&mut self, items: Known, is_picked: bool) -> Rc<Value> {
        let items = items.filter(|items| items.item_of.is_none());
        self.lists.push(List { items, is_picked });
        Value::item_of(self.lists.len() - 1)
    }

    fn resolution(&mut self, resolution: &'a Resolution, values: &mut Values) {
        let targets = match &resolution.targeting {
            Targeting::Found(found) => self.value(found, values),
            Targeting::Aimed { candidates, .. } => {
                let candidates =
                    values.value(self.wording.schema, candidates, &Footprint::default());
                Some(self.item_of(candidates, true))
            }
            Targeting::Asked(ask) if ask.max.constant() == Some(1) => {
                let among = self.value(&ask.among, values);
                Some(self.item_of(among, true).as_only_item(ask.among.ty))
            }
            Targeting::Asked(_) => None,
        };
        values.set(resolution.targets, targets);
        self.steps(&resolution.steps, values);
        let start = self.written.clone();
        let picks_one = |choice: &tree::ChainChoice| choice.ask.max.constant() == Some(1);
        for link in &resolution.chain {
            if resolution.choice.as_deref().is_some_and(picks_one) {
                let by_others = std::mem::replace(&mut self.written, start.clone());
                self.link(link, values);
                self.written.add(&by_others);
            } else {
                self.link(link, values);
            }
        }
    }

    fn link(&mut self, link: &'a Link, outer: &Values) {
        let is_open = self.open_runs.contains(&link.run);
        if is_open || self.open_runs.len() == MOST_DEPTH || self.steps_left == 0 {
            self.written.is_everything = true;
            return;
        }
        self.steps_left -= 1;
        let body = &self.wording.tree.runs[link.run].body;
        let mut values = Values::of(body, |input| {
            let (_, given) = link.inputs.iter().find(|(role, _)| *role == input.role)?;
            self.value(given, outer)
        });
        self.open_runs.push(link.run);
        self.resolution(&body.content.resolution, &mut values);
        self.open_runs.pop();
    }

    fn steps(&mut self, steps: &'a [Step], values: &mut Values) {
        for step in steps {
            if self.steps_left == 0 || self.path.len() == MOST_DEPTH {
                self.written.is_everything = true;
                return;
            }
            self.steps_left -= 1;
            self.path.push(address(step));
            self.step(step, values);
            self.path.pop();
        }
    }

    fn step(&mut self, step: &'a Step, values: &mut Values) {
        let written = self.wording.written_by(step);
        if let Some(times) = &step.times {
            self.note(Slot::Times, self.value(times, values));
            self.written.add(&written);
        }
        if step.repeats_while.is_some() {
            self.written.add(&written);
        }
        // A number has no view to be worked out for, and a sealed seat plays on a copy of its own.
        let is_sealed = matches!(step.kind, StepKind::Sealed(_));
        if let Some(recipients) = &step.recipients
            && (is_sealed || recipients.each.ty == Ty::Listed)
        {
            self.written.add(&written);
            values.set(recipients.each.var, None);
        } else if let Some(recipients) = &step.recipients {
            let all = self.value(&recipients.all, values);
            let each = match all {
                Some(one) if !recipients.all.ty.is_list() => one,
                Some(ref list) if let Some(only) = &list.only => only.clone(),
                all => {
                    if recipients.all.ty.is_list() {
                        // The second recipient's number comes after the first one's step.
                        self.written.add(&written);
                    }
                    self.item_of(all, false)
                }
            };
            values.set(recipients.each.var, Some(each));
        }
        let start = step.otherwise.as_ref().map(|_| self.written.clone());
        self.action(step, values);
        if let Some((otherwise, start)) = step.otherwise.as_ref().zip(start) {
            let by_action = std::mem::replace(&mut self.written, start);
            self.steps(otherwise, values);
            self.written.add(&by_action);
        }
        self.written.add(&written);
    }

    fn action(&mut self, step: &'a Step, values: &mut Values) {
        match &step.kind {
            StepKind::Effect(call) => self.effect(step, call, values),
            StepKind::Do(steps) | StepKind::Sealed(steps) => self.steps(steps, values),
            StepKind::May(may) => self.steps(&may.steps, values),
            StepKind::OneOf(branches) => {
                let start = self.written.clone();
                for branch in branches {
                    self.written.clone_from(&start);
                    self.steps(&branch.steps, values);
                }
            }
            StepKind::Set(writes) | StepKind::Change(writes) => {
                for (place, write) in writes.iter().enumerate() {
                    for (cell, value) in &write.values {
                        if value.ty == Ty::Int {
                            self.note(Slot::Write(place), self.value(value, values));
                        }
                        self.written.note_cell(self.wording.schema, *cell);
                    }
                }
            }
            StepKind::Let(names) => {
                for (_, name) in names {
                    values.set(name.var, self.value(&name.value, values));
                }
            }
            StepKind::Run(link) => self.link(link, values),
            StepKind::Raise(raise) => self.raise(step, raise, values),
            // The game will have moved on by the time that their steps run.
            StepKind::Later(_) | StepKind::Queue(_) | StepKind::WhenIdle(_) => {}
            StepKind::Ask(_) | StepKind::RunComputed(_) => {}
            StepKind::SetEvent(_) | StepKind::CancelEvent(_) => {}
        }
    }

    /// Gives each its variable.
    fn arguments(&self, arguments: &[tree::Argument], values: &mut Values) -> Vec<Known> {
        let bind = |argument: &tree::Argument| {
            let mut value = self.value(&argument.value, values);
            if self.sought.is_none() {
                value = value.map(Value::as_argument);
            }
            values.set(argument.var, value.clone());
            value
        };
        arguments.iter().map(bind).collect()
    }

    fn raise(&mut self, step: &'a Step, raise: &'a Raise, values: &mut Values) {
        let fields = self.arguments(&raise.fields, values);
        for (place, (field, value)) in raise.fields.iter().zip(&fields).enumerate() {
            if field.value.ty == Ty::Int {
                self.note(Slot::Argument(place), value.clone());
            }
        }
        if let Some((_, found)) = self.sought.as_mut().filter(|(id, _)| *id == raise.event) {
            found.push(Raised { fields, written: self.written.clone() });
        }
        if let Some(then) = &raise.then {
            self.written.add(&self.wording.written_by(step));
            self.steps(&then.steps, values);
        }
    }

    fn effect(&mut self, step: &'a Step, call: &'a EffectCall, values: &mut Values) {
        let arguments = self.arguments(&call.arguments, values);
        let numbers = call.arguments.iter().enumerate().filter(|(_, at)| at.value.ty == Ty::Int);
        let is_in_text = self.sought.is_none();
        for (parameter, _) in numbers.filter(|_| is_in_text) {
            let mut said = self.wording.tree.live.comes_to.iter();
            let said = said.find(|said| said.effect == call.effect && said.parameter == parameter);
            let amount = match said.map(|said| &said.amount) {
                None => self.unless_constant(arguments[parameter].clone()),
                Some(FinalAmount::Expression(body)) => {
                    let it = step.recipients.as_ref().and_then(|all| values.get(all.each.var));
                    self.final_expression(body, it, &arguments)
                }
                Some(FinalAmount::Field(event, field)) => {
                    self.final_field(call, (*event, *field), values)
                }
            };
            self.sites.push(Site {
                place: Place { path: self.path.clone(), slot: Slot::Argument(parameter) },
                argument: Some(Argument { effect: call.effect, parameter, pos: step.pos }),
                is_adjusted: said.is_some(),
                amount,
            });
        }
        let is_spelt_out = self.wording.catalog.effects[call.effect.index()].def.text.is_none();
        if let EffectBody::Steps(used) = &call.body
            && (is_spelt_out || self.sought.is_some())
        {
            self.steps(&used.body.content.steps, &mut self.inside(used, values));
        }
    }

    fn final_expression(&self, body: &Body<Expr>, it: Known, given: &[Known]) -> Option<Amount> {
        let values = Values::of(body, |input| match input.role {
            Role::Source => Some(Value::source()),
            Role::Owner => Some(Value::owner()),
            Role::Parameter(place) => given.get(place)?.clone(),
            _ => it.clone(),
        });
        let value = self.value(&body.content, &values)?;
        self.amount(Source::Formula(value.formula()), &[value])
    }

    /// None unless just one of the effect's steps raises the event.
    fn final_field(
        &mut self,
        call: &'a EffectCall,
        (event, field): (EventId, usize),
        values: &Values,
    ) -> Option<Amount> {
        let EffectBody::Steps(used) = &call.body else { return None };
        let start = self.written.clone();
        self.sought = Some((event, Vec::new()));
        self.steps(&used.body.content.steps, &mut self.inside(used, values));
        self.written = start;
        let (_, found) = self.sought.take()?;
        let [Raised { fields, written }] = <[Raised; 1]>::try_from(found).ok()?;

        let declared = &self.wording.schema.events[event];
        if !declared.is_proposed {
            let value = fields.get(field)?.clone()?;
            return self.amount(Source::Formula(value.formula()), &[value]);
        }
        let interference = self.wording.interference(event);
        if interference.reads.overlaps(&written) || declared.fields.iter().any(|at| at.1.is_list())
        {
            return None;
        }
        let fields: Vec<Rc<Value>> = fields.into_iter().collect::<Option<_>>()?;
        let proposal = Proposal {
            event,
            fields: fields.iter().map(|field| field.formula()).collect(),
            field,
            follows_another: written.events.contains(&event),
            may_peek: interference.may_peek,
        };
        self.amount(Source::Proposal(proposal), &fields)
    }

    /// `parts` are what `source` was made of.
    fn amount(&self, source: Source, parts: &[Rc<Value>]) -> Option<Amount> {
        let mut lists = parts.iter().filter_map(|part| part.item_of);
        let list = lists.next();
        if lists.any(|other| Some(other) != list) {
            return None;
        }
        let recipients = list.map(|list| Recipients {
            list: self.lists[list].items.as_ref().map(|items| items.formula()),
            is_picked: self.lists[list].is_picked,
            is_needed: parts.iter().any(|part| part.needs_item),
        });
        Some(Amount { source, recipients, played_by: self.played_by })
    }

    fn unless_constant(&self, value: Known) -> Option<Amount> {
        let value = value.filter(|value| !value.is_constant())?.as_argument();
        self.amount(Source::Formula(value.formula()), &[value])
    }

    /// For a number that is no parameter of an effect.
    fn note(&mut self, slot: Slot, value: Known) {
        if self.sought.is_none() {
            let place = Place { path: self.path.clone(), slot };
            let amount = self.unless_constant(value);
            self.sites.push(Site { place, argument: None, is_adjusted: false, amount });
        }
    }
}

//! Stats, vars and statuses that change.

use onplay_engine::ids::Cell;
use onplay_engine::schema::AttrKind;
use onplay_engine::text::log::{Template, Told};
use onplay_engine::text::translation::usual;
use onplay_engine::types::Ty;
use serde_json::Value;

use super::reading::{Reading, tests};
use super::{LogEntry, LogKind};
use crate::{Change, Handle};

/// How many things one sentence may list.
const MOST_LISTED: usize = 12;

/// What an event of a stat, a var or a status says.
pub(super) struct Difference<'a> {
    pub thing: &'a Handle,
    pub id: &'a str,
    from: Value,
    to: Value,
}

/// One that is to be told, of one thing or of several alike.
pub(super) struct Changed<'a> {
    /// Each with its event.
    things: Vec<(usize, &'a Handle)>,
    cell: Cell,
    difference: Difference<'a>,
    /// The sentence with the thing left open, which is the same for those that can share one.
    pattern: String,
}

/// Changes that have one cause, and of which no two are of the same number.
#[derive(Default)]
pub(super) struct Changes<'a>(Vec<Changed<'a>>);

impl Difference<'_> {
    /// By how much a whole number has changed.
    pub fn step(&self) -> Option<i64> {
        let number = |value: &Value| value.as_i64().or(value.is_null().then_some(0));
        let is_number = self.from.is_i64() || self.to.is_i64();
        number(&self.to)?.checked_sub(number(&self.from)?).filter(|_| is_number)
    }

    fn is_gone(&self) -> bool {
        self.to.is_null() || self.to == 0 || self.to == false
    }
}

impl<'a> Changes<'a> {
    pub fn takes(&self, reading: &Reading, next: &Changed) -> bool {
        let (at, thing) = next.things[0];
        self.0.iter().all(|changed| {
            let is_again = || changed.things.iter().any(|(_, known)| *known == thing);
            reading.cause(changed.things[0].0) == reading.cause(at)
                && changed.things.len() < MOST_LISTED
                && self.0.len() < MOST_LISTED
                && !(changed.cell == next.cell && is_again())
        })
    }

    pub fn add(&mut self, next: Changed<'a>) {
        match self.0.iter_mut().find(|at| at.cell == next.cell && at.pattern == next.pattern) {
            Some(changed) => changed.things.extend(next.things),
            None => self.0.push(next),
        }
    }

    pub fn entries(self, reading: &Reading<'a>) -> Vec<LogEntry> {
        let entry = |Changed { things, cell, difference, .. }: Changed<'a>| {
            let at = things[0].0;
            let names = things.iter().filter_map(|(at, thing)| reading.told(*at, thing.as_str()));
            let text = reading.change_sentence(
                at,
                cell,
                &difference,
                Told::list(names, reading.language()),
            )?;
            let things = things.into_iter().map(|(_, thing)| thing.clone());
            Some(reading.entry(at, LogKind::Change, text).about(difference.id, things))
        };
        self.0.into_iter().filter_map(entry).collect()
    }
}

impl<'a> Reading<'a> {
    pub fn difference(&self, at: usize) -> Option<Difference<'a>> {
        let (thing, id, from, to) = match self.change(at) {
            Change::Stat { thing, id, from, to } | Change::Status { thing, id, from, to } => {
                (thing, id, (*from).into(), (*to).into())
            }
            Change::Var { thing, id, from, to } => (thing, id, from.clone(), to.clone()),
            _ => return None,
        };
        Some(Difference { thing, id, from, to })
    }

    /// None for what goes unsaid, as does all that a game's set-up does to its numbers.
    pub fn changed(&self, at: usize) -> Option<Changed<'a>> {
        let difference = self.difference(at)?;
        let is_of_kind = |kind| match self.change(at) {
            Change::Status { .. } => kind == AttrKind::Status,
            Change::Var { .. } => matches!(kind, AttrKind::Var(_)),
            _ => matches!(kind, AttrKind::Stat | AttrKind::Pool | AttrKind::PoolMax(_)),
        };
        let mut attrs = self.rules.schema.attrs.with_ids();
        let (cell, _) = attrs.rfind(|(_, attr)| {
            attr.id == difference.id && !attr.is_private && is_of_kind(attr.kind)
        })?;
        let is_set_up = at < self.set_up && !self.is_by_ability(at);
        if is_set_up || self.goes_with_its_pool(at, cell, &difference) {
            return None;
        }
        let anything = Told::Name(String::new());
        let pattern = self.change_sentence(at, cell, &difference, anything)?;
        Some(Changed { things: vec![(at, difference.thing)], cell, difference, pattern })
    }

    /// Whether it is a pool's maximum that has changed just as the pool has.
    fn goes_with_its_pool(&self, at: usize, cell: Cell, maximum: &Difference) -> bool {
        let attrs = &self.rules.schema.attrs;
        if !matches!(attrs[cell].kind, AttrKind::PoolMax(_)) {
            return false;
        }
        let of_same = |at| self.difference(at).filter(|other| other.thing == maximum.thing);
        let near =
            (0..at).rev().map_while(of_same).chain((at..self.events.len()).map_while(of_same));
        let mut pools =
            near.take(attrs.len()).filter(|other| other.id == attrs[cell.pool_value()].id);
        pools.any(|pool| pool.step() == maximum.step())
    }

    fn change_sentence(
        &self,
        at: usize,
        cell: Cell,
        difference: &Difference,
        thing: Told,
    ) -> Option<String> {
        let wording = self.wording();
        let step = difference.step();
        let mut told = Vec::from_iter(tests([
            ("you", thing == Told::You),
            ("many", matches!(thing, Told::Several(_))),
            ("up", step.is_some_and(|step| step > 0)),
            ("down", step.is_some_and(|step| step < 0)),
            ("gone", difference.is_gone()),
            ("rules", !self.is_by_ability(at)),
        ]));
        let value = self.value(at, self.rules.schema.attrs[cell].ty, &difference.to);
        let general = self.usual_change(at, cell, difference, value.as_ref());
        told.extend([
            ("thing", thing),
            ("name", Told::Unit(wording.unit_of_cell(cell))),
            ("amount", Told::Number(step.unwrap_or(0).saturating_abs())),
            (
                "value",
                value.unwrap_or(
                    step.map_or(Told::Name(self.language().phrase("none").into()), |_| {
                        Told::Number(0)
                    }),
                ),
            ),
        ]);
        let own = wording.change_template(difference.id);
        self.sentence(own.into_iter().chain([Template::Plain(general)]), &told)
    }

    fn usual_change(
        &self,
        at: usize,
        cell: Cell,
        difference: &Difference,
        value: Option<&Told>,
    ) -> &'static str {
        let attr = &self.rules.schema.attrs[cell];
        let is_keyword =
            attr.kind == AttrKind::Status && self.rules.catalog.statuses[attr.entry].def.keyword;
        let is_price = self.layout.price.as_deref() == Some(difference.id);
        let is_aim = difference.id == "aim" && self.rules.schema.extras.stack.is_some();
        let is_list = matches!(attr.ty, Ty::Stored(_));
        match (difference.step(), value) {
            (None, Some(_)) if is_aim => usual("$thing (is/are) aimed at $value"),
            // The rules pay and refill all the time, and the table shows that.
            _ if matches!(attr.kind, AttrKind::Var(_)) && !self.is_by_ability(at) => "",
            (Some(_), _) if attr.is_of_game => usual("the $name is now $value"),
            (None, Some(Told::Holds)) if attr.is_of_game => usual("$name is now on"),
            (None, _) if attr.is_of_game && difference.from == true => usual("$name is now off"),
            (None, Some(_)) if attr.is_of_game && !is_list => usual("the $name is now $value"),
            (None, Some(_)) if attr.is_of_game => usual("the $name list is now $value"),
            (None, None) if attr.is_of_game && is_list => usual("the $name list is now empty"),
            (None, Some(_)) if is_list => usual("$thing's $name list is now $value"),
            (None, None) if is_list => usual("$thing's $name list is now empty"),
            _ if is_keyword && difference.is_gone() => usual("$thing lose(s) $name"),
            _ if is_keyword && difference.from == 0 => usual("$thing gain(s) $name"),
            _ if is_keyword => "",
            (Some(1..), _) if is_price => usual("$thing cost(s) $amount more"),
            (Some(_), _) if is_price => usual("$thing cost(s) $amount less"),
            (Some(1..), _) => usual("$thing gain(s) $amount $name"),
            (Some(_), _) => usual("$thing lose(s) $amount $name"),
            (None, Some(Told::Holds)) => usual("$thing (is/are) now $name"),
            (None, _) if difference.from == true => usual("$thing (is/are) no longer $name"),
            (None, Some(_)) => usual("$thing's $name is now $value"),
            (None, None) => "",
        }
    }
}

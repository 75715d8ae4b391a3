//! Prompts and the labels of actions, filled in with what their seat may know.

use onplay_engine::ids::Thing;
use onplay_engine::program::Action;
use onplay_engine::run::{self, Question};
use onplay_engine::text::{Filling, fill_in};
use onplay_engine::types::{Item, Ty};
use onplay_engine::{number, spelling};
use serde_json::Value;

use crate::view::Sight;

fn one(name: impl Into<String>) -> Filling {
    Filling::Names(vec![name.into()])
}

impl Sight<'_> {
    /// Empty if the pack gives none. `game` is a copy to run code on.
    pub(crate) fn prompt(&self, question: &Question, game: &mut run::Game) -> String {
        let ask = &self.rules.program.asks[question.ask];
        let filled = || {
            fill_in(&ask.prompt, |name, member| {
                let (key, member) = match member {
                    Some(field) if name == "event" => (format!("event.{field}"), None),
                    _ => (name.to_owned(), member),
                };
                let place = ask.blanks.iter().position(|(known, _)| *known == key)?;
                Some(self.filling(ask.blanks[place].1, &question.blanks[place], member, game))
            })
        };
        question.prompt.clone().unwrap_or_else(filled)
    }

    /// The action's `text`, and then the parameters that it omits.
    pub(crate) fn action_label(
        &self,
        action: &Action,
        choice: run::Choice,
        game: &mut run::Game,
    ) -> String {
        let def = &self.rules.catalog.actions[action.entry].def;
        let text = def.text.clone().or_else(|| def.name.clone());
        let text = text.unwrap_or_else(|| spelling::title(&action.id));
        let mut unsaid = choice.params.map(|value| !value.is_none());
        let active = self.state.table.active;
        let mut label = fill_in(&text, |name, member| {
            let (ty, value) = match (action.params.iter().position(|at| at.id == name), name) {
                (Some(place), _) => {
                    unsaid[place] &= member.is_some();
                    (action.params[place].item.ty(), choice.params[place])
                }
                (None, "self" | "owner") => (Ty::SEAT, active),
                (None, "opponent") => (Ty::SEAT, self.state.records[active].link.thing()),
                _ => return None,
            };
            Some(self.filling(ty, &[value.into()], member, game))
        });
        for place in (0..action.params.len()).filter(|&place| unsaid[place]) {
            let words = self.label(action.params[place].item, choice.params[place]);
            label += &format!("{}{words}", if place == 0 { " " } else { " → " });
        }
        label
    }

    fn filling(
        &self,
        ty: Ty,
        values: &[i64],
        member: Option<&str>,
        game: &mut run::Game,
    ) -> Filling {
        let value = values.first().copied().unwrap_or(0);
        let item = match (ty, member) {
            (Ty::List(Item::Ability) | Ty::Ability, _) => Item::Ability,
            (Ty::List(_) | Ty::Thing(_), Some(member)) => {
                return self.member(Thing::from_value(value), member, game);
            }
            (Ty::List(_) | Ty::Thing(_), None) => Item::Thing(ty.kinds()),
            (Ty::Int, _) => return Filling::Number(value),
            // An event's whole numbers are decimals while it is proposed.
            (Ty::Decimal, _) if value % number::SCALE == 0 => {
                return Filling::Number(value / number::SCALE);
            }
            _ => return self.plain(self.value(ty, value)),
        };
        let named = values.iter().filter(|&&value| value != 0);
        Filling::Names(named.map(|&value| self.label(item, Thing::from_value(value))).collect())
    }

    /// What follows a dot comes from the seat's view, so it tells no secret.
    fn member(&self, thing: Thing, member: &str, game: &mut run::Game) -> Filling {
        let record = self.state.record(self.rules, thing);
        match member {
            _ if thing.is_none() => return Filling::Names(Vec::new()),
            _ if self.is_hidden(thing) => return one("?"),
            "id" => return one(self.name(thing)),
            "owner" => return one(self.name(record.owner())),
            _ => {}
        }
        let Some(shown) = self.worked_out(thing, game) else { return one("?") };
        let number = shown.stats.get(member).or(shown.statuses.get(member));
        let value = shown.vars.get(member).or(shown.fields.get(member)).cloned();
        let is_open = |attr: &&onplay_engine::schema::Attr| {
            attr.id == member
                && attr.seen_by == onplay_engine::pack::defs::SeenBy::All
                && !attr.is_private
        };
        match (number, value, self.rules.schema.attrs.iter().find(is_open)) {
            (Some(&number), ..) => Filling::Number(number),
            (_, Some(value), _) => self.plain(value),
            // A view leaves out what is 0.
            (.., Some(attr)) => self.filling(attr.ty, &[0], None, game),
            _ => one("?"),
        }
    }

    fn plain(&self, value: Value) -> Filling {
        match value {
            Value::Null => Filling::Names(Vec::new()),
            Value::Bool(holds) => one(if holds { "yes" } else { "no" }),
            Value::String(text) => match self.find(&text.as_str().into()) {
                Some(thing) => one(self.name(thing)),
                None => one(text),
            },
            other => other.as_i64().map_or_else(|| one(other.to_string()), Filling::Number),
        }
    }
}

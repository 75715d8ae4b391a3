//! What to say of a name that is unknown here, but that shows what its writer meant.

use super::Checker;
use crate::pack::defs::Params;
use crate::spelling;
use crate::types::Ty;

impl Checker<'_> {
    pub(super) fn advise_step(&self, name: &str, level: usize) -> Option<String> {
        let effects = &self.catalog.effects;
        let effect = name.split(' ').find(|word| effects.find(word, level).is_some());
        Some(match effect {
            Some(effect) if spelling::respelt(name, effects.names(level)).is_none() => {
                let number = name.split(' ').find(|word| word.parse::<i64>().is_ok());
                let step = number.map_or(effect.to_owned(), |n| format!("{effect}: {n}"));
                format!("a step is a name, or a name, a colon and a value; write `{step}`")
            }
            _ if name == "then" => {
                "a step has no `then`; put `if` beside an effect, or beside `do: [steps]`".into()
            }
            _ if self.names.status(name, level).is_some() => {
                format!("`{name}` is a status, not an effect; write `add_status: {name}`")
            }
            _ if self.schema.zone(name).is_some() => {
                format!(
                    "`{name}` is a zone, not an effect; to put a card there, write `move: {name}`"
                )
            }
            _ => return None,
        })
    }

    pub(super) fn advise_param(
        &self,
        effect: &str,
        params: &Params,
        key: &str,
        level: usize,
    ) -> Option<String> {
        let first = params.keys().next()?.as_str();
        let is_first = first == "stat" && self.names.stat(key, level).is_some()
            || first == "status" && self.names.status(key, level).is_some();
        let beside = match key {
            _ if is_first => {
                return Some(format!("write `{effect}: {{{first}: {key}, value: …}}`"));
            }
            "target" | "targets" => "to",
            "count" | "repeat" if !params.contains_key("value") => "times",
            _ => return None,
        };
        self.catalog.effects.find(effect, level)?;
        Some(format!("`{effect}` has no parameter `{key}`; put `{beside}: …` on the line below it"))
    }

    pub(super) fn advise_name(&self, name: &str, hint: Option<Ty>, level: usize) -> Option<String> {
        let catalog = self.catalog;
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        let trigger = || spelling::respelt(name, catalog.triggers.names(level));
        Some(match hint {
            Some(Ty::Stat) if self.names.var(name, level).is_some() => {
                format!("`{name}` is a var, not a stat; write `change: {{target.{name}: …}}`")
            }
            Some(Ty::Stat) if self.names.status(name, level).is_some() => {
                format!("`{name}` is a status, not a stat; use `add_status`")
            }
            Some(Ty::Status) if self.names.stat(name, level).is_some() => {
                format!("`{name}` is a stat, not a status; use `add_stat`")
            }
            Some(ty) if ty.is_symbol() || ty == Ty::DEFINITION => return None,
            Some(Ty::Int) if trigger().is_some() => {
                format!("`{name}` is no number; to last until then, write `until: {}`", trigger()?)
            }
            _ if name.split_once('d').is_some_and(|(count, sides)| {
                (count.is_empty() || is_number(count)) && is_number(sides)
            }) =>
            {
                format!(
                    "`{name}` is not a number; one die is `random(1, {})`",
                    name.split_once('d')?.1
                )
            }
            _ if self.schema.seat(name).is_some() => {
                format!("name a seat by `owner` or `opponent`, or test it with `X is {name}`")
            }
            _ if catalog.filters.find(name, level).is_some() => {
                format!("`{name}` is a filter; list it under `target_filters`")
            }
            _ => return None,
        })
    }
}

//! Prompts and the labels of actions, filled in with what their seat may know.

use std::borrow::Cow;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Viewer;
use onplay_engine::program::{Action, ActionParam};
use onplay_engine::run::{self, Question, Rules};
use onplay_engine::schema::{Field, Names};
use onplay_engine::syntax::template::{self, Part};
use onplay_engine::text::Filling;
use onplay_engine::text::translation::{Context, Language};
use onplay_engine::types::{Item, Ty};
use onplay_engine::{number, spelling};
use serde_json::Value;

use crate::pack_words::{coordinate, filling, shown_game_var, yes_or_no};
use crate::view::Sight;

/// Enough for most labels.
const LABEL_BYTES: usize = 56;

/// An action's `text`.
pub(crate) enum Label {
    /// The words before each parameter that it names, with that parameter's place, and the rest.
    Plain(Vec<(String, usize)>, String),
    /// It uses more of a template's syntax, or is to be translated.
    Template(String),
}

impl Label {
    pub fn of(rules: &Rules, action: &Action, language: Language) -> Self {
        let def = &rules.catalog.actions[action.entry].def;
        let text = def.text.clone().or_else(|| def.name.clone());
        let text = text.unwrap_or_else(|| spelling::title(&action.id));
        Self::plain(&text, action).filter(|_| language.is_english()).unwrap_or(Self::Template(text))
    }

    fn plain(text: &str, action: &Action) -> Option<Self> {
        let (mut named, mut rest) = (Vec::new(), String::new());
        for part in template::parse(text) {
            match part {
                Part::Text(words) => rest += words,
                Part::Blank(blank) if blank.member.is_none() && !blank.is_possessive => {
                    let is_meant = |param: &ActionParam| {
                        param.id == blank.name && !matches!(param.item, Item::Happened(_))
                    };
                    named.push((
                        std::mem::take(&mut rest),
                        action.params.iter().position(is_meant)?,
                    ));
                }
                _ => return None,
            }
        }
        Some(Self::Plain(named, rest))
    }
}

fn one(name: impl Into<String>) -> Filling {
    Filling::Names(vec![name.into()])
}

impl Sight<'_> {
    /// Empty if the pack gives none. `game` is copied if code must run on it.
    pub(crate) fn prompt(&self, question: &Question, game: &mut Cow<run::Game>) -> String {
        let ask = &self.rules.program.asks[question.ask];
        let filled = || {
            self.language().fill_in(&ask.prompt, |name, member| {
                let (key, member) = match member {
                    Some(field) if name == "event" => (format!("event.{field}"), None),
                    _ => (name.to_owned(), member),
                };
                let place = ask.blanks.iter().position(|(known, _)| *known == key)?;
                Some(self.filling(ask.blanks[place].1, &question.blanks[place], member, game))
            })
        };
        question
            .prompt
            .as_ref()
            .map_or_else(filled, |words| self.language().name(Context::Interface, words).to_owned())
    }

    /// The action's `text`, and then the parameters that it omits.
    pub(crate) fn action_label(
        &self,
        action: &Action,
        choice: run::Choice,
        game: &mut Cow<run::Game>,
    ) -> String {
        let mut unsaid = choice.params.map(|value| !value.is_none());
        let words = |place: usize| self.label(action.params[place].item, choice.params[place]);
        let mut label = match &self.words.labels[choice.action] {
            Label::Template(text) => self.filled_label(text, action, choice, &mut unsaid, game),
            Label::Plain(named, rest) => {
                let mut label = String::with_capacity(LABEL_BYTES);
                for (before, place) in named {
                    label += before;
                    label += &words(*place);
                    unsaid[*place] = false;
                }
                label + rest
            }
        };
        for place in (0..action.params.len()).filter(|&place| unsaid[place]) {
            label += if place == 0 { " " } else { " → " };
            label += &words(place);
        }
        label
    }

    /// It takes the parameters that it names out of `unsaid`.
    fn filled_label(
        &self,
        text: &str,
        action: &Action,
        choice: run::Choice,
        unsaid: &mut [bool],
        game: &mut Cow<run::Game>,
    ) -> String {
        let acting = self.state.table.acting();
        self.language().fill_in(text, |name, member| {
            let (ty, value) = match (action.params.iter().position(|at| at.id == name), name) {
                (Some(place), _) => {
                    unsaid[place] &= member.is_some();
                    (action.params[place].item.ty(), choice.params[place])
                }
                (None, "self" | "owner") => (Ty::SEAT, acting),
                (None, "opponent") => (Ty::SEAT, self.state.opponent(self.rules, acting)),
                (None, "game") => (Ty::Game, Thing::NONE),
                _ => return None,
            };
            Some(self.filling(ty, &[value.into()], member, game))
        })
    }

    fn filling(
        &self,
        ty: Ty,
        values: &[i64],
        member: Option<&str>,
        game: &mut Cow<run::Game>,
    ) -> Filling {
        let value = values.first().copied().unwrap_or(0);
        let item = match (ty, member) {
            (Ty::List(Item::Ability) | Ty::Ability, _) => Item::Ability,
            (Ty::List(Item::Number), _) => Item::Number,
            (Ty::Listed, _) if value == 0 => return Filling::Names(Vec::new()),
            (Ty::Listed, _) => return Filling::Number(number::unlisted(value)),
            (Ty::Game, None) => return one(self.language().phrase("the game")),
            (Ty::Game, Some(var)) => {
                let viewer = Viewer::new(self.rules, self.state, self.seat);
                let value = shown_game_var(viewer, &mut game.to_mut().probe(), var);
                return filling(value, self.language(), |thing| self.name(thing));
            }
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
        Filling::Names(
            named.map(|&value| self.label(item, Thing::from_value(value)).into_owned()).collect(),
        )
    }

    /// What follows a dot comes from the seat's view, so it tells no secret.
    fn member(&self, thing: Thing, member: &str, game: &mut Cow<run::Game>) -> Filling {
        let record = self.state.record(self.rules, thing);
        match member {
            _ if thing.is_none() => return Filling::Names(Vec::new()),
            _ if self.is_hidden(thing) => return one("?"),
            "id" => return one(self.name(thing)),
            "owner" => return one(self.name(record.owner())),
            _ => {}
        }
        if let Some(Field::Builtin(field)) = self.rules.names().field(member, Names::TOP)
            && let Some(place) =
                coordinate(Viewer::new(self.rules, self.state, self.seat), thing, field)
        {
            return Filling::Number(place);
        }
        let Some(shown) = self.worked_out(thing, game.to_mut()) else { return one("?") };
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
            Value::Bool(holds) => one(yes_or_no(holds, self.language())),
            Value::String(text) => match self.find(&text.as_str().into()) {
                Some(thing) => one(self.name(thing)),
                None => one(self.words.word(&text).unwrap_or(&text)),
            },
            Value::Array(items) => {
                let words = items.into_iter().flat_map(|item| match self.plain(item) {
                    Filling::Number(number) => vec![number.to_string()],
                    Filling::Names(names) => names,
                });
                Filling::Names(words.collect())
            }
            other => other.as_i64().map_or_else(|| one(other.to_string()), Filling::Number),
        }
    }
}

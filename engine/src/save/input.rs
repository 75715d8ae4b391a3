//! One answer, in a form that still means the same after the options have changed places.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::Values;
use super::error::{Loaded, ensure};
use super::{Keys, SaveError};
use crate::ids::{AbilityId, ActionId, DefinitionId, Thing};
use crate::run::{Answer, Game, Input};
use crate::types::{Item, Ty};
use crate::{limits, spelling};

/// A message names no more picks than this, since a damaged file may have any number.
const PICKS_SHOWN: usize = 20;

/// As a running game keeps it: small, and given names only when it is stored.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedInput {
    seat: Thing,
    what: What,
}

#[derive(Debug, Clone, PartialEq)]
enum What {
    /// Few actions are given more parameters than these.
    Act(ActionId, [Pick; 2]),
    ActWithMore(ActionId, Box<[Pick]>),
    Choose(Item, Box<[Pick]>),
    Concede,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Pick {
    value: Thing,
    /// A thing's definition at the time, or an event's place in the turn.
    detail: u32,
    /// A card's, since its record may come to be another's.
    number: u32,
}

/// Has one of `action`, `picks`, `concedes` and `redeals`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedInput {
    seat: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<String>,
    #[serde(skip_serializing_if = "Values::is_empty")]
    with: Values,
    #[serde(skip_serializing_if = "Option::is_none")]
    picks: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    concedes: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    redeals: Option<u64>,
}

impl Pick {
    fn new(game: &Game, item: Item, value: Thing) -> Self {
        let rules = &**game.rules();
        let state = game.state();
        let detail = match item.ty() {
            Ty::Thing(_) => state.record(rules, value).definition.raw(),
            Ty::Happened(_) => state
                .past_events(rules)
                .take_while(|past| past.first_field() < value.index())
                .count() as u32,
            _ => 0,
        };
        let number = if item.ty().is_entity() { state.record(rules, value).number } else { 0 };
        Self { value, detail, number }
    }

    fn name(self, keys: &Keys, item: Item) -> Value {
        match item {
            _ if self.value.is_none() => Value::Null,
            Item::Thing(_) | Item::Result(_) => {
                keys.thing_name(self.value, DefinitionId::new(self.detail), self.number).into()
            }
            Item::Ability => keys.abilities().key(AbilityId::new(self.value.raw())).into(),
            Item::Happened(_) => self.detail.into(),
            Item::Number | Item::YesOrNo => crate::number::unlisted(self.value.into()).into(),
            Item::Word(_) => keys
                .rules
                .program
                .tables
                .texts
                .all()
                .as_slice()
                .get(self.value.index())
                .cloned()
                .into(),
        }
    }
}

impl NamedInput {
    /// Of an input that is about to be given. None for picks that are not even options.
    pub fn of(game: &Game, input: &Input) -> Option<Self> {
        match *input {
            Input::Answer { ref picks, ref unlisted } => {
                Self::of_answer(game, Answer { picks, unlisted })
            }
            Input::Concede(seat) => Some(Self { seat, what: What::Concede }),
        }
    }

    fn of_answer(game: &Game, answer: Answer) -> Option<Self> {
        let seat = game.asked()?;
        let program = &game.rules().program;
        if let Some(question) = game.question() {
            let item = program.asks[question.ask].item;
            let pick = |&at: &usize| Some(Pick::new(game, item, *question.options.get(at)?));
            let picks = answer.picks.iter().map(pick).collect::<Option<_>>()?;
            return Some(Self { seat, what: What::Choose(item, picks) });
        }
        let mut choice = *game.choices().get(*answer.picks.first()?)?;
        for &(param, value) in answer.unlisted {
            *choice.params.get_mut(param)? = value;
        }
        let params = &program.actions[choice.action].params;
        let pick = |at: usize| {
            Pick::new(game, params.get(at).map_or(Item::Ability, |at| at.item), choice.params[at])
        };
        let what = if choice.params[2..].iter().all(|param| param.is_none()) {
            What::Act(choice.action, [pick(0), pick(1)])
        } else {
            What::ActWithMore(choice.action, (0..params.len()).map(pick).collect())
        };
        Some(Self { seat, what })
    }

    pub fn seat(&self) -> Thing {
        self.seat
    }

    /// The action that it takes, if any.
    pub fn action(&self) -> Option<ActionId> {
        match self.what {
            What::Act(action, _) | What::ActWithMore(action, _) => Some(action),
            What::Choose(..) | What::Concede => None,
        }
    }

    pub fn named(&self, keys: &Keys) -> SavedInput {
        let mut saved = SavedInput { seat: keys.seat_id(self.seat), ..SavedInput::default() };
        match &self.what {
            What::Act(action, picks) => saved.name_action(keys, *action, picks),
            What::ActWithMore(action, picks) => saved.name_action(keys, *action, picks),
            What::Choose(item, picks) => {
                saved.picks = Some(picks.iter().map(|pick| pick.name(keys, *item)).collect());
            }
            What::Concede => saved.concedes = true,
        }
        saved
    }
}

impl SavedInput {
    fn name_action(&mut self, keys: &Keys, action: ActionId, picks: &[Pick]) {
        let action = &keys.rules.program.actions[action];
        let given = action.params.iter().zip(picks).filter(|(_, pick)| !pick.value.is_none());
        self.with =
            given.map(|(param, pick)| (param.id.clone(), pick.name(keys, param.item))).collect();
        self.action = Some(action.id.clone());
    }

    /// Refuses what cannot be the way from an action to a question, and would take long to load.
    pub fn check_since_checkpoint(keys: &Keys, steps: &[Self]) -> Loaded {
        let is_sealed = keys.rules.program.stages.iter().any(|stage| stage.seal.is_some());
        let is_one_action = steps.iter().skip(1).all(|step| step.action.is_none());
        ensure(is_one_action || is_sealed, "it has more than one action")
    }

    /// Release 0.1.0 stored a redealt copy as the true game and this step. It is passed over.
    pub fn is_redeal(&self) -> bool {
        self.redeals.is_some()
    }

    pub fn seat(&self, keys: &Keys) -> Loaded<Thing> {
        keys.seat(&self.seat)
    }

    /// Finds it among the options of the decision that waits.
    pub fn find(&self, keys: &Keys, game: &Game) -> Loaded<Input> {
        let seat = keys.seat(&self.seat)?;
        let found = match (&self.action, &self.picks, self.concedes) {
            (None, None, true) => return Ok(Input::Concede(seat)),
            _ if game.is_over() => Err(SaveError::changed("the game is over by then")),
            _ if game.asked() != Some(seat) => Err(SaveError::changed("another seat is asked")),
            (Some(action), None, false) => self.action(keys, game, action),
            (None, Some(picks), false) => Self::picks(keys, game, picks),
            _ => return Err(SaveError::damaged("an answer must be of just one sort")),
        };
        found.map_err(|error| error.within(format_args!("`{self}` is no longer possible")))
    }

    fn action(&self, keys: &Keys, game: &Game, id: &str) -> Loaded<Input> {
        let actions = &keys.rules.program.actions;
        let action =
            actions.with_ids().rfind(|(_, action)| action.id == id).map(|(found, _)| found);
        let action = action.ok_or_else(|| SaveError::gone("action", id))?;
        let params = &actions[action].params;
        let mut listed = [Thing::NONE; limits::ACTION_PARAMS];
        let mut unlisted = Vec::new();
        for (key, value) in &self.with {
            let at = params.iter().position(|param| param.id == *key);
            let at = at.ok_or_else(|| SaveError::gone("parameter", key))?;
            let value =
                Thing::from_value(keys.decode(game.state(), params[at].item.ty(), value)?);
            match params[at].unlisted {
                Some(_) => unlisted.push((at, value)),
                None => listed[at] = value,
            }
        }
        if game.question().is_some() {
            return Err(SaveError::changed("a question is asked first"));
        }
        let is_it =
            |choice: &crate::run::Choice| choice.action == action && choice.params == listed;
        let pick = game.choices().iter().position(is_it);
        let pick = pick.ok_or_else(|| SaveError::changed("that option is gone"))?;
        Ok(Input::Answer { picks: vec![pick], unlisted })
    }

    fn picks(keys: &Keys, game: &Game, names: &[Value]) -> Loaded<Input> {
        let question = game.question().ok_or_else(|| SaveError::changed("nothing is asked"))?;
        let ty = keys.rules.program.asks[question.ask].item.ty();
        let (mut left, mut picks): (Vec<_>, _) =
            (question.options.iter().map(Some).collect(), Vec::new());
        for name in names {
            let wanted = Thing::from_value(keys.decode(game.state(), ty, name)?);
            let gone = || SaveError::changed(format!("the option `{}` is gone", plain(name)));
            let pick = left.iter().position(|option| *option == Some(&wanted)).ok_or_else(gone)?;
            left[pick] = None;
            picks.push(pick);
        }
        Ok(Input::Answer { picks, unlisted: Vec::new() })
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| spelling::shorten(&value.to_string()), spelling::shorten)
}

/// "p1: play, card #12 pup, target seat/p2".
impl std::fmt::Display for SavedInput {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let verb =
            self.action.as_deref().unwrap_or(if self.concedes { "concede" } else { "choose" });
        write!(f, "{}: {}", spelling::shorten(&self.seat), spelling::shorten(verb))?;
        for (key, value) in self.with.iter().take(limits::ACTION_PARAMS) {
            write!(f, ", {} {}", spelling::shorten(key), plain(value))?;
        }
        let picks = self.picks.iter().flatten().take(PICKS_SHOWN).enumerate();
        picks.into_iter().try_for_each(|(at, pick)| {
            write!(f, "{} {}", if at == 0 { "" } else { "," }, plain(pick))
        })
    }
}

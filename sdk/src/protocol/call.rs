//! A host's function that is written in another language, and reaches the game through JSON.

use std::collections::HashSet;

use onplay_engine::number::SCALE;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::MAX_REQUEST_BYTES;
use super::reply::{Body, Failure, Reply};
use crate::host::{Call, DefinitionRef, EntityRef, Interrupt, Role, Value};

const ENTITY: &str = "$entity";
const DEFINITION: &str = "$definition";

/// What a host's function asks of the game that called it. Each reply has a `value`. A seat, slot
/// or card is `{"$entity": N}` and a card's definition `{"$definition": N}`, for this call only.
#[derive(Debug, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum CallRequest {
    /// Whether the host's own request set this off, rather than a preview, a bot or a load.
    IsLive {},
    /// The id of the game that the request is about. Null outside a game.
    Game {},
    /// One of the parameters that the pack declares, with its default filled in.
    Arg { name: String },
    /// One of the names that a call is about.
    Role { name: RoleName },
    /// Every seat's cards in a zone.
    Zone { name: String },
    /// A stat, var, status, zone or other field.
    Field { of: Json, name: String },
    /// Whether `name` is its id, its type or one of its tags.
    Is { of: Json, name: String },
    /// Whether it has any stacks of the status `name`.
    Has { of: Json, name: String },
    /// Applies one of the pack's effects, and gives its result.
    Effect {
        name: String,
        /// The recipient, or a list of them.
        #[serde(default)]
        to: Json,
        /// The first parameter, or an object of them.
        #[serde(default)]
        args: Json,
    },
    /// Writes a var or a pool.
    Set { of: Json, name: String, value: Json },
    /// A whole number from `low` to `high`, both included, from the game's generator.
    Random { low: Json, high: Json },
    /// Asks a seat to pick one of a list. It gives null, without asking, if the list is empty.
    Choose {
        seat: Json,
        among: Json,
        #[serde(default)]
        prompt: String,
        /// Whether the options that the seat does not see stay hidden from it.
        #[serde(default)]
        blind: bool,
    },
    /// Asks a seat a question, and gives true or false.
    YesOrNo { seat: Json, prompt: String },
    /// `range`, `sees` or a function of boards, with the arguments that it has in an expression.
    Function { name: String, args: Vec<Json> },
    /// Sets what the function gives. The default is null.
    Return { value: Json },
    /// Makes the function fail, and with it the answer that set it off.
    Fail { message: String },
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum RoleName {
    #[serde(rename = "self")]
    Source,
    Owner,
    Opponent,
    Opponents,
    Active,
    Turn,
    Target,
    Targets,
    Triggerer,
    Event,
    Acting,
    Game,
    Giver,
}

impl From<RoleName> for Role {
    fn from(name: RoleName) -> Self {
        match name {
            RoleName::Source => Self::Source,
            RoleName::Owner => Self::Owner,
            RoleName::Opponent => Self::Opponent,
            RoleName::Opponents => Self::Opponents,
            RoleName::Active => Self::Active,
            RoleName::Turn => Self::Turn,
            RoleName::Target => Self::Target,
            RoleName::Targets => Self::Targets,
            RoleName::Triggerer => Self::Triggerer,
            RoleName::Event => Self::Event,
            RoleName::Acting => Self::Acting,
            RoleName::Game => Self::Game,
            RoleName::Giver => Self::Giver,
        }
    }
}

/// A [`Call`] that takes its requests as JSON, for a binding to another language.
///
/// The first request that fails or meets a question ends the call: every later one gets the same
/// error, and so does [`finish`](Self::finish). So a function need not pass an [`Interrupt`] on.
pub struct JsonCall<'a, 'game> {
    call: &'a mut Call<'game>,
    /// The references that the function has been given. The engine trusts any that it gets back.
    given: HashSet<(&'static str, u32)>,
    result: Result<Value, Interrupt>,
}

impl<'a, 'game> JsonCall<'a, 'game> {
    /// Begins a call.
    pub fn new(call: &'a mut Call<'game>) -> Self {
        Self { call, given: HashSet::new(), result: Ok(Value::None) }
    }

    /// The reply to one of the schema's `CallRequest`s, on one line.
    pub fn request(&mut self, json: &[u8]) -> String {
        let value = match &self.result {
            Ok(_) => self.serve(json),
            Err(interrupt) => Err(interrupt.clone()),
        };
        let body = value.map(|value| Body::Value { value: self.write(value) });
        let body = body.map_err(|interrupt| {
            self.result = Err(interrupt.clone());
            match interrupt {
                Interrupt::Failed(message) => Failure::new("script", message),
                _ => Failure::new("suspended", "a question waits or the game is over, so return"),
            }
        });
        Reply::write(None, body)
    }

    /// What the function comes to.
    pub fn finish(self) -> Result<Value, Interrupt> {
        self.result
    }

    fn serve(&mut self, json: &[u8]) -> Result<Value, Interrupt> {
        if json.len() > MAX_REQUEST_BYTES {
            return Err(failed(format!("a request has at most {} MB", MAX_REQUEST_BYTES >> 20)));
        }
        let request = serde_json::from_slice(json)
            .map_err(|error| failed(format!("a host's function sent a bad request: {error}")))?;
        let read = |json| read(&self.given, json);
        let call = &mut *self.call;
        match request {
            CallRequest::IsLive {} => Ok(Value::Bool(call.is_live())),
            CallRequest::Game {} => Ok(call.game_id().map_or(Value::None, Value::Text)),
            CallRequest::Arg { name } => call.arg(&name),
            CallRequest::Role { name } => call.role(name.into()),
            CallRequest::Zone { name } => call.zone(&name),
            CallRequest::Field { of, name } => call.field(&read(of)?, &name),
            CallRequest::Is { of, name } => call.is(&read(of)?, &name).map(Value::Bool),
            CallRequest::Has { of, name } => call.has(&read(of)?, &name).map(Value::Bool),
            CallRequest::Effect { name, to, args } => call.effect(&name, read(to)?, read(args)?),
            CallRequest::Set { of, name, value } => {
                call.set(&read(of)?, &name, read(value)?).map(|()| Value::None)
            }
            CallRequest::Random { low, high } => match (read(low)?, read(high)?) {
                (Value::Int(low), Value::Int(high)) => call.random(low, high).map(Value::Int),
                _ => Err(failed("`low` and `high` are whole numbers")),
            },
            CallRequest::Choose { seat, among, prompt, blind } => {
                let choose = if blind { Call::choose_blindly } else { Call::choose };
                choose(call, &read(seat)?, &read(among)?, &prompt)
            }
            CallRequest::YesOrNo { seat, prompt } => {
                call.yes_or_no(&read(seat)?, &prompt).map(Value::Bool)
            }
            CallRequest::Function { name, args } => {
                call.function(&name, &args.into_iter().map(read).collect::<Result<Vec<_>, _>>()?)
            }
            CallRequest::Return { value } => {
                self.result = Ok(read(value)?);
                Ok(Value::None)
            }
            CallRequest::Fail { message } => Err(failed(message)),
        }
    }

    fn write(&mut self, value: Value) -> Json {
        let mut reference = |key, number| {
            self.given.insert((key, number));
            json!({key: number})
        };
        match value {
            Value::Bool(flag) => flag.into(),
            Value::Int(whole) => whole.into(),
            Value::Decimal(millionths) => (millionths as f64 / SCALE as f64).into(),
            Value::Text(text) => text.into(),
            Value::Entity(EntityRef(number)) => reference(ENTITY, number),
            Value::Definition(DefinitionRef(number)) => reference(DEFINITION, number),
            Value::List(items) => items.into_iter().map(|item| self.write(item)).collect(),
            Value::Map(map) => map.into_iter().map(|(key, at)| (key, self.write(at))).collect(),
            _ => Json::Null,
        }
    }
}

fn read(given: &HashSet<(&str, u32)>, json: Json) -> Result<Value, Interrupt> {
    let read = |json| read(given, json);
    Ok(match json {
        Json::Null => Value::None,
        Json::Bool(flag) => Value::Bool(flag),
        Json::Number(number) => read_number(&number)?,
        Json::String(text) => Value::Text(text),
        Json::Array(items) => Value::List(items.into_iter().map(read).collect::<Result<_, _>>()?),
        Json::Object(map) if map.contains_key(ENTITY) => {
            Value::Entity(EntityRef(read_reference(given, &map, ENTITY)?))
        }
        Json::Object(map) if map.contains_key(DEFINITION) => {
            Value::Definition(DefinitionRef(read_reference(given, &map, DEFINITION)?))
        }
        Json::Object(map) => {
            let entries = map.into_iter().map(|(key, value)| Ok((key, read(value)?)));
            Value::Map(entries.collect::<Result<_, _>>()?)
        }
    })
}

/// Some hosts write every number as a float, so `2.0` is whole.
fn read_number(number: &serde_json::Number) -> Result<Value, Interrupt> {
    let fits = |float: f64| float.abs() < i64::MAX as f64;
    match (number.as_i64(), number.as_f64().unwrap_or(f64::INFINITY)) {
        (Some(whole), _) => Ok(Value::Int(whole)),
        (_, float) if float.fract() == 0.0 && fits(float) => Ok(Value::Int(float as i64)),
        (_, float) if fits(float * SCALE as f64) => {
            Ok(Value::Decimal((float * SCALE as f64).round() as i64))
        }
        _ => Err(failed(format!("{number} is too large for the game"))),
    }
}

fn read_reference(
    given: &HashSet<(&str, u32)>,
    map: &Map<String, Json>,
    key: &str,
) -> Result<u32, Interrupt> {
    let whole = map[key].as_f64().filter(|float| f64::from(*float as u32) == *float);
    let number = whole.map(|float| float as u32).filter(|&number| given.contains(&(key, number)));
    number.ok_or_else(|| failed(format!("that `{key}` is not one that this call was given")))
}

fn failed(message: impl Into<String>) -> Interrupt {
    Interrupt::Failed(message.into())
}

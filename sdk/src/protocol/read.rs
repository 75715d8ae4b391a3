//! Reading one request. A good one is read in one pass; a bad one is read again, to say why.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::{EnumAccessDeserializer, MapAccessDeserializer, StrDeserializer};
use serde::de::{self, DeserializeSeed, EnumAccess, Error as _, MapAccess, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::MAX_REQUEST_BYTES;
use super::reply::Failure;
use super::request::{OPS, Request};

const MAX_REQUEST_ID_BYTES: usize = 200;

/// The keys that any request may have.
#[derive(Default)]
pub(super) struct Envelope<'a> {
    /// `as`.
    pub seat: Option<Cow<'a, str>>,
    pub game: Option<Cow<'a, str>>,
    pub request_id: Option<Value>,
}

/// A bad request's envelope has only its `request_id`, if that can be made out.
pub(super) fn read(json: &[u8]) -> (Envelope<'_>, Result<Request, Failure>) {
    let mut envelope = Envelope::default();
    if json.len() > MAX_REQUEST_BYTES {
        let message = format!("a request has at most {} MB", MAX_REQUEST_BYTES >> 20);
        return (envelope, Err(Failure::bad(message)));
    }
    let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
    let mut reader = serde_json::Deserializer::from_slice(json);
    let request = reader.deserialize_map(&mut envelope);
    if let Ok(request) = request.and_then(|request| reader.end().map(|()| request)) {
        return (envelope, Ok(request));
    }
    let mut envelope = Envelope::default();
    let request = read_with_care(json, &mut envelope);
    (envelope, request)
}

fn is_request_id(id: &Value) -> bool {
    id.is_number() || id.as_str().is_some_and(|text| text.len() <= MAX_REQUEST_ID_BYTES)
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
#[serde(transparent)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Envelope<'de> {
    /// The next key that is not the envelope's. Those that are, it reads on the way.
    fn next_key<A: MapAccess<'de>>(
        &mut self,
        map: &mut A,
    ) -> Result<Option<Cow<'de, str>>, A::Error> {
        while let Some(Text(key)) = map.next_key()? {
            let is_sound = match &*key {
                "as" => self.seat.replace(map.next_value::<Text>()?.0).is_none(),
                "game" => self.game.replace(map.next_value::<Text>()?.0).is_none(),
                "request_id" => {
                    let id = map.next_value()?;
                    is_request_id(&id) && self.request_id.replace(id).is_none()
                }
                _ => return Ok(Some(key)),
            };
            if !is_sound {
                return Err(A::Error::custom("a key is repeated or wrong"));
            }
        }
        Ok(None)
    }
}

impl<'de> Visitor<'de> for &mut Envelope<'de> {
    type Value = Request;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a request")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Request, A::Error> {
        let mut early = Vec::new();
        let op = loop {
            match self.next_key(&mut map)? {
                Some(key) if key == "op" => break map.next_value::<Text>()?.0,
                Some(key) => early.push((key, map.next_value()?)),
                None => return Err(A::Error::missing_field("op")),
            }
        };
        let keys = OwnKeys { op, early, early_value: None, envelope: self, map };
        Request::deserialize(EnumAccessDeserializer::new(keys))
    }
}

/// Shows serde a request as the variant `op`, with the keys that are not the envelope's. A second
/// `op` is among those, and is refused as an unknown key.
struct OwnKeys<'a, 'de, A> {
    op: Cow<'de, str>,
    /// Those that came before `op`, when it was not yet known what they mean.
    early: Vec<(Cow<'de, str>, Value)>,
    early_value: Option<Value>,
    envelope: &'a mut Envelope<'de>,
    map: A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for OwnKeys<'_, 'de, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let key = match self.early.pop() {
            Some((key, value)) => {
                self.early_value = Some(value);
                Some(key)
            }
            None => self.envelope.next_key(&mut self.map)?,
        };
        key.map(|key| seed.deserialize(StrDeserializer::new(&key))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        match self.early_value.take() {
            Some(value) => seed.deserialize(value).map_err(A::Error::custom),
            None => self.map.next_value_seed(seed),
        }
    }
}

impl<'de, A: MapAccess<'de>> EnumAccess<'de> for OwnKeys<'_, 'de, A> {
    type Error = A::Error;
    type Variant = Self;

    fn variant_seed<V: DeserializeSeed<'de>>(self, seed: V) -> Result<(V::Value, Self), A::Error> {
        Ok((seed.deserialize(StrDeserializer::<A::Error>::new(&self.op))?, self))
    }
}

impl<'de, A: MapAccess<'de>> VariantAccess<'de> for OwnKeys<'_, 'de, A> {
    type Error = A::Error;

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self)
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Result<T::Value, A::Error> {
        seed.deserialize(MapAccessDeserializer::new(self))
    }

    fn unit_variant(self) -> Result<(), A::Error> {
        Err(A::Error::invalid_type(de::Unexpected::Map, &"a request with braces"))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, A::Error> {
        Err(A::Error::invalid_type(de::Unexpected::Map, &visitor))
    }
}

/// The keys that must not be repeated, lest a server and this read different ones.
#[derive(Deserialize)]
struct SingleKeys {
    op: Option<Value>,
    #[serde(default, rename = "as", deserialize_with = "present")]
    seat: Option<Value>,
    #[serde(default, deserialize_with = "present")]
    game: Option<Value>,
    request_id: Option<Value>,
}

/// A null is a mistake, and must give neither the host's rights nor the default game.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

#[cold]
fn read_with_care(json: &[u8], envelope: &mut Envelope) -> Result<Request, Failure> {
    if json.trim_ascii().is_empty() {
        return Err(Failure::bad("a request is one JSON object, but this one is empty"));
    }
    let not_json = |error| Failure::bad(format!("a request is one JSON object: {error}"));
    let mut keys: Map<String, Value> = serde_json::from_slice(json).map_err(not_json)?;
    envelope.request_id = keys.shift_remove("request_id").filter(is_request_id);
    let SingleKeys { op, seat, game, request_id } =
        serde_json::from_slice(json).map_err(not_json)?;
    if request_id.is_some_and(|id| !is_request_id(&id)) {
        let wanted = format!("a number, or a string of at most {MAX_REQUEST_ID_BYTES} bytes");
        return Err(Failure::bad(format!("`request_id` takes {wanted}")));
    }
    let op = match op {
        Some(Value::String(op)) if OPS.contains(&op.as_str()) => op,
        Some(Value::String(op)) => {
            return Err(Failure::bad(onplay_engine::spelling::unknown("op", &op, OPS)));
        }
        _ => return Err(Failure::bad(format!("a request needs an `op`: {}", OPS.join(", ")))),
    };
    let text = |given, wanted: &str| match given {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(Cow::Owned(text))),
        Some(_) => Err(Failure::bad(wanted)),
    };
    envelope.seat = text(seat, "`as` takes the id of a seat")?;
    envelope.game = text(game, "`game` takes the id of a game, as a string")?;
    keys.retain(|key, _| !matches!(key.as_str(), "op" | "as" | "game"));
    let tagged = Value::Object(Map::from_iter([(op, keys.into())]));
    serde_path_to_error::deserialize(tagged)
        .map_err(|error| Failure::bad(format!("`{}`: {}", error.path(), error.inner())))
}

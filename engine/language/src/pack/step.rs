//! The parts of a step.

use std::borrow::Cow;

use super::{At, Name, Node, Value};
use crate::problem::Problems;
use crate::spelling;

/// The keys that may stand beside a step's name.
pub const STEP_KEYS: &[&str] = &["times", "while", "to", "if", "chance", "else", "as"];

/// `name`, `name: FIRST_PARAMETER` or `name: {parameter: …}`, and what stands beside it.
#[derive(Debug, Clone)]
pub struct Step<'a> {
    pub name: Cow<'a, Name>,
    /// None for `name` and `name:`.
    pub argument: Option<&'a Node>,
    pub times: Option<&'a Node>,
    pub repeats_while: Option<&'a Node>,
    pub to: Option<&'a Node>,
    pub condition: Option<&'a Node>,
    pub chance: Option<&'a Node>,
    pub otherwise: Option<&'a Node>,
    pub named: Option<&'a Node>,
}

impl<'a> Step<'a> {
    /// `is_step` tells which key is the name, where a step has a key too many.
    pub fn parse(
        node: &'a Node,
        is_step: impl Fn(&Name) -> bool,
        problems: &mut Problems,
    ) -> Option<Self> {
        let (name, argument) = match &node.value {
            Value::Text(name) => (Cow::Owned(At::new(name.clone(), node.pos)), None),
            Value::Map(entries) => {
                let named = || {
                    entries.iter().filter(|(key, _)| {
                        !STEP_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key))
                    })
                };
                let Some((name, argument)) =
                    named().find(|(key, _)| is_step(key)).or(named().next())
                else {
                    problems.error(node.pos, "this step has no name, such as an effect or `do`; its keys belong beside one, under the same `-`");
                    return None;
                };
                for (key, _) in named().filter(|(key, _)| key != name) {
                    problems.error(key.pos, extra_key(name, key, is_step(key)));
                }
                (
                    Cow::Borrowed(name),
                    Some(argument).filter(|argument| argument.value != Value::Null),
                )
            }
            other => {
                problems
                    .error(node.pos, format!("expected a step here, found {}", other.describe()));
                return None;
            }
        };
        let mut key = |wanted: &str| {
            let (key, value) =
                node.entries().iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted))?;
            super::known_key("key", key, STEP_KEYS, problems).map(|_| value)
        };
        let (times, to, condition) = (key("times"), key("to"), key("if"));
        Some(Self {
            name,
            argument,
            times,
            repeats_while: key("while"),
            to,
            condition,
            chance: key("chance"),
            otherwise: key("else"),
            named: key("as"),
        })
    }
}

fn extra_key(name: &str, key: &str, is_step: bool) -> String {
    if let Some(message) = crate::syntax::half_expression(key) {
        return message;
    }
    if is_step {
        return format!("`{name}` and `{key}` are two steps; start each with its own `-`");
    }
    if key == "target" {
        return "a step names its recipients with `to`; `target` lines up with `trigger`".into();
    }
    match spelling::nearest(key, STEP_KEYS.iter().copied()) {
        Some(known) => format!("unknown key `{key}`{}", spelling::did_you_mean(known)),
        None => format!(
            "`{key}` cannot stand beside `{name}`, where only `{}` may; a parameter goes inside, as in `{name}: {{{key}: …}}`",
            STEP_KEYS.join("`, `")
        ),
    }
}

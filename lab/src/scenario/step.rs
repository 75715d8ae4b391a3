//! A test's steps, as they are written.

use onplay_engine::ids::{ActionId, Thing};
use onplay_engine::pack::{Name, Node, Pos, Value};
use onplay_engine::program::Action;
use onplay_engine::run::Rules;
use onplay_engine::spelling;

use super::{Failure, Outcome};

const KEYWORDS: [&str; 7] = ["choose", "options", "expect", "refuse", "fails", "rolls", "as"];

pub struct Step<'a> {
    pub pos: Pos,
    pub written: &'a Node,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Make(Move<'a>),
    Refuse(Move<'a>),
    Fails(Move<'a>),
    Options(&'a [Node]),
    Expect(&'a [(Name, Node)]),
    Rolls(Vec<i64>),
    /// The seat that the next moves are from.
    As(Thing),
}

/// Something that a seat does.
pub enum Move<'a> {
    /// With what is said of each of the action's parameters.
    Act {
        action: ActionId,
        given: Vec<Option<&'a Node>>,
    },
    Choose(&'a [Node]),
}

impl<'a> Step<'a> {
    pub fn read(rules: &Rules, written: &'a Node) -> Outcome<Self> {
        let (name, value) = split(written)?;
        let known = || actions(rules).chain(KEYWORDS);
        let word = resolve("step or action", &name, known)?;
        let needed = |example: &str| {
            let message = format!("`{word}` needs something after it, as in `{word}: {example}`");
            value.ok_or_else(|| Failure::at(name.pos, message))
        };
        let kind = match word {
            "refuse" => Kind::Refuse(Move::read(rules, needed("{play: pup}")?)?),
            "fails" => Kind::Fails(Move::read(rules, needed("{play: pup}")?)?),
            "options" => Kind::Options(needed("[pup, ogre]")?.items()),
            "expect" => match needed("{p1.hp: 30}")?.entries() {
                [] => {
                    let message = "`expect` maps expressions to values, as in `{p1.hp: 30}`";
                    return Err(Failure::at(name.pos, message));
                }
                entries => Kind::Expect(entries),
            },
            "rolls" if !actions(rules).any(|id| id == word) => {
                Kind::Rolls(Failure::all(needed("[6, 1]")?.items().iter().map(roll))?)
            }
            "as" if !actions(rules).any(|id| id == word) => Kind::As(seat(rules, needed("p2")?)?),
            _ => Kind::Make(Move::read(rules, written)?),
        };
        Ok(Self { pos: name.pos, written, kind })
    }

    pub fn asserts(&self) -> bool {
        !matches!(self.kind, Kind::Make(_) | Kind::Rolls(_) | Kind::As(_))
    }
}

impl<'a> Move<'a> {
    fn read(rules: &Rules, written: &'a Node) -> Outcome<Self> {
        let (name, value) = split(written)?;
        let word = resolve("action", &name, || actions(rules).chain(["choose"]))?;
        let found = rules.program.actions.find(|action| action.id == word);
        match (found, value) {
            (Some(action), _) => {
                Ok(Self::Act { action, given: parameters(&rules.program.actions[action], value)? })
            }
            (None, Some(picks)) => Ok(Self::Choose(picks.items())),
            (None, None) => {
                Err(Failure::at(name.pos, "`choose` needs its picks; `choose: []` picks nothing"))
            }
        }
    }
}

fn actions(rules: &Rules) -> impl Iterator<Item = &str> {
    rules.program.actions.iter().map(|action| action.id.as_str())
}

fn resolve<'k, I: Iterator<Item = &'k str>>(
    what: &str,
    name: &Name,
    known: impl Fn() -> I,
) -> Outcome<&'k str> {
    let found = known().find(|id| *id == name.value).or_else(|| spelling::respelt(name, known()));
    found.ok_or_else(|| Failure::at(name.pos, spelling::unknown(what, name, known())))
}

fn split(node: &Node) -> Outcome<(Name, Option<&Node>)> {
    match (node.entries(), node.name()) {
        ([(name, value)], _) => Ok((name.clone(), (value.value != Value::Null).then_some(value))),
        ([(first, _), (second, _), ..], _) => Err(Failure::at(
            second.pos,
            format!(
                "a step does one thing: put `- ` before `{second}` if it is the next step, \
                 or write `{first}: {{card: …, {second}: …}}` if it is a parameter"
            ),
        )),
        (_, Some(name)) => Ok((name, None)),
        _ => Err(Failure::at(
            node.pos,
            format!("expected a step such as `play: pup`, found {}", node.describe()),
        )),
    }
}

fn parameters<'a>(action: &Action, value: Option<&'a Node>) -> Outcome<Vec<Option<&'a Node>>> {
    let mut given = vec![None; action.params.len()];
    let ids = || action.params.iter().map(|param| param.id.as_str());
    match value {
        None => {}
        Some(node) if matches!(node.value, Value::Map(_)) => {
            for (name, node) in node.entries() {
                let id = resolve("parameter", name, ids)?;
                given[ids().position(|known| known == id).unwrap_or(0)] = Some(node);
            }
        }
        Some(node) if given.is_empty() => {
            return Err(Failure::at(node.pos, format!("`{}` has no parameters", action.id)));
        }
        Some(node) => given[ids().position(|id| id == "card").unwrap_or(0)] = Some(node),
    }
    Ok(given)
}

fn seat(rules: &Rules, node: &Node) -> Outcome<Thing> {
    let id = node.scalar().unwrap_or_default();
    let seats = rules.schema.seats.iter().map(|seat| seat.id.as_str());
    rules
        .schema
        .seat(&id)
        .ok_or_else(|| Failure::at(node.pos, spelling::unknown("seat", &id, seats)))
}

fn roll(node: &Node) -> Outcome<i64> {
    node.int().or(node.bool().map(i64::from)).ok_or_else(|| {
        let found = node.describe();
        Failure::at(node.pos, format!("a roll is a whole number, `true` or `false`, not {found}"))
    })
}

/// A value on one line, as it could be written.
pub fn flow(value: &Value) -> String {
    match value {
        Value::List(items) => {
            format!("[{}]", items.iter().map(|item| flow(item)).collect::<Vec<_>>().join(", "))
        }
        Value::Map(entries) => {
            let entry = |(key, value): &(Name, Node)| format!("{key}: {}", flow(value));
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        scalar => scalar.scalar().map_or("none".into(), String::from),
    }
}

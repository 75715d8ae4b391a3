//! What the cards of a family differ in.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::{Result, Room, mistake};
use crate::pack::defs::FamilyDef;
use crate::pack::{Name, Node, Pos, Value};
use crate::spelling;

/// One of the values along an axis.
pub struct Point {
    pub value: Node,
    pub properties: IndexMap<String, Node>,
}

pub struct Axis {
    pub points: Vec<Point>,
    /// Those that any value has, also one that `only` leaves out.
    pub properties: FxHashSet<String>,
}

pub struct Axes(pub IndexMap<String, Axis>);

impl Axes {
    pub fn read(family: &FamilyDef, pos: Pos, room: &mut Room) -> Result<Self> {
        if family.for_each.is_empty() {
            return mistake(
                pos,
                "a family needs `for_each`, as in `for_each: {suit: [sun, moon]}`",
            );
        }
        let mut axes = IndexMap::new();
        for (name, values) in &family.for_each {
            axes.insert(name.value.clone(), Axis::read(name, values, room)?);
        }
        for (name, kept) in &family.only {
            let Some(axis) = axes.get_mut(name.as_str()) else {
                let known = axes.keys().map(String::as_str);
                return mistake(name.pos, spelling::unknown("axis", name, known));
            };
            axis.keep(name, &points(name, kept, room)?)?;
        }
        Ok(Self(axes))
    }

    pub fn combinations(&self) -> usize {
        self.0.values().fold(1, |count, axis| count.saturating_mul(axis.points.len()))
    }

    /// Its value on each axis.
    pub fn combination(&self, mut number: usize) -> Vec<&Point> {
        let mut picks = Vec::from_iter(self.0.values().rev().map(|axis| {
            let point = &axis.points[number % axis.points.len()];
            number /= axis.points.len();
            point
        }));
        picks.reverse();
        picks
    }
}

impl Axis {
    fn read(name: &Name, values: &Node, room: &mut Room) -> Result<Self> {
        let points = points(name, values, room)?;
        let properties = points.iter().flat_map(|point| point.properties.keys()).cloned().collect();
        Ok(Self { points, properties })
    }

    fn keep(&mut self, name: &Name, kept: &[Point]) -> Result<()> {
        let all: FxHashSet<String> = self.points.iter().map(Point::word).collect();
        if let Some(stranger) = kept.iter().find(|point| !all.contains(&point.word())) {
            let known = all.iter().map(String::as_str);
            return mistake(stranger.value.pos, spelling::unknown(name, &stranger.word(), known));
        }
        let kept: FxHashSet<String> = kept.iter().map(Point::word).collect();
        self.points.retain(|point| kept.contains(&point.word()));
        Ok(())
    }
}

impl Point {
    fn plain(value: Node) -> Self {
        Self { value, properties: IndexMap::new() }
    }

    pub fn word(&self) -> String {
        self.value.scalar().unwrap_or_default().into_owned()
    }
}

/// The values of a list, of a range, or of a map that gives each its properties.
fn points(axis: &Name, values: &Node, room: &mut Room) -> Result<Vec<Point>> {
    let points: Vec<Point> = match &values.value {
        Value::Map(entries) => entries.iter().map(with_properties).collect::<Result<_>>()?,
        Value::Text(text) if text.starts_with("range(") => range(text, values.pos, room)?,
        _ => values.items().iter().cloned().map(Point::plain).collect(),
    };
    if let Some(wrong) = points.iter().find(|point| point.value.scalar().is_none()) {
        let found = wrong.value.describe();
        let message = format!(
            "a value of `{axis}` is a word or a number, but this is {found}; \
             to give values properties, write `{axis}` as a map, with no `-`"
        );
        return mistake(wrong.value.pos, message);
    }
    if points.is_empty() {
        return mistake(axis.pos, format!("`{axis}` has no values"));
    }
    Ok(points)
}

fn with_properties((word, properties): &(Name, Node)) -> Result<Point> {
    if !matches!(properties.value, Value::Map(_) | Value::Null) {
        let found = properties.describe();
        let message = format!("`{word}` maps its properties to their values, but this is {found}");
        return mistake(properties.pos, message);
    }
    let number = word.parse().ok().filter(|number: &i64| number.to_string() == word.value);
    let value = number.map_or_else(|| Value::Text(word.value.clone()), Value::Int);
    let properties = properties.entries().iter();
    Ok(Point {
        value: Node::new(value, word.pos),
        properties: properties.map(|(key, node)| (key.value.clone(), node.clone())).collect(),
    })
}

fn range(text: &str, pos: Pos, room: &mut Room) -> Result<Vec<Point>> {
    let bounds = || {
        let (low, high) = text.strip_prefix("range(")?.strip_suffix(')')?.split_once(',')?;
        Some((low.trim().parse::<i64>().ok()?, high.trim().parse::<i64>().ok()?))
    };
    let Some((low, high)) = bounds() else {
        return mistake(pos, "a range has two whole numbers, as in `\"range(1, 13)\"`");
    };
    room.take_values((low..=high).size_hint().0.saturating_mul(RANGE_ITEM_COST), pos)?;
    Ok((low..=high).map(|number| Point::plain(Node::new(Value::Int(number), pos))).collect())
}

/// Keeps a range that is refused for its cards from first taking much memory.
const RANGE_ITEM_COST: usize = 4;

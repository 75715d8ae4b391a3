//! Puts one combination's values in place of `$(AXIS)` and `$(AXIS.PROPERTY)`.

use super::axes::{Axes, Point};
use super::{Result, Room, mistake};
use crate::pack::merge::{LETTERS_IN_A_VALUE, size};
use crate::pack::{Name, Node, Pos, Value};
use crate::spelling;

pub struct Filler<'a> {
    pub axes: &'a Axes,
    /// By axis.
    pub picks: Vec<&'a Point>,
    pub room: &'a mut Room,
}

/// The name in a text that is one placeholder and nothing else.
fn whole_placeholder(node: &Node) -> Option<&str> {
    let Value::Text(text) = &node.value else { return None };
    text.strip_prefix("$(")?.strip_suffix(')').filter(|name| !name.contains(')'))
}

impl<'a> Filler<'a> {
    /// None for a property that this combination lacks, which is then left out.
    pub fn node(&mut self, template: &Node) -> Result<Option<Node>> {
        if let Some(name) = whole_placeholder(template) {
            let value = self.value(name, template.pos)?;
            self.room.take_values(value.map_or(1, size), template.pos)?;
            return Ok(value.cloned());
        }
        self.room.take_values(1, template.pos)?;
        let value = match &template.value {
            Value::Text(text) => Value::Text(self.text(text, template.pos)?),
            Value::List(items) => Value::List(self.items(items)?),
            Value::Map(entries) => Value::Map(self.entries(entries)?),
            other => other.clone(),
        };
        Ok(Some(Node { value, ..*template }))
    }

    fn items(&mut self, templates: &[Node]) -> Result<Vec<Node>> {
        let mut items = Vec::new();
        for template in templates {
            match self.node(template)? {
                Some(Node { value: Value::List(several), .. })
                    if whole_placeholder(template).is_some() =>
                {
                    items.extend(several)
                }
                item => items.extend(item),
            }
        }
        Ok(items)
    }

    fn entries(&mut self, templates: &[(Name, Node)]) -> Result<Vec<(Name, Node)>> {
        let mut entries = Vec::new();
        for (key, template) in templates {
            self.room.take_values(1, key.pos)?;
            if let Some(node) = self.node(template)? {
                entries.push((Name { value: self.text(key, key.pos)?, ..*key }, node));
            }
        }
        Ok(entries)
    }

    pub fn text(&mut self, template: &str, pos: Pos) -> Result<String> {
        self.room.take_values(template.len() / LETTERS_IN_A_VALUE, pos)?;
        let mut text = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once('$') {
            text += before;
            rest = match after.strip_prefix('(') {
                Some(inside) => {
                    let Some((name, after)) = inside.split_once(')') else {
                        return mistake(pos, "this `$(` has no `)`");
                    };
                    text += &self.word(name, pos)?;
                    after
                }
                // A template's `$name` and `$$` are filled in later.
                None => {
                    let (second, after) = after.split_at(usize::from(after.starts_with('$')));
                    text.extend(["$", second]);
                    after
                }
            };
        }
        Ok(text + rest)
    }

    pub fn default_id(&mut self, pos: Pos) -> Result<String> {
        let id = Vec::from_iter(self.picks.iter().map(|point| point.word())).join("_");
        self.room.take_values(id.len() / LETTERS_IN_A_VALUE, pos)?;
        Ok(id)
    }

    fn word(&mut self, name: &str, pos: Pos) -> Result<String> {
        let Some(word) = self.value(name, pos)?.and_then(Node::scalar) else {
            let card = self.default_id(pos)?;
            let message = format!(
                "`$({name})` is part of a text, so it must be a word or a number, \
                 but `{}` has no such value",
                spelling::shorten(&card)
            );
            return mistake(pos, message);
        };
        self.room.take_values(word.len().div_ceil(LETTERS_IN_A_VALUE), pos)?;
        Ok(word.into_owned())
    }

    fn value(&self, name: &str, pos: Pos) -> Result<Option<&'a Node>> {
        let (axis, property) = match name.split_once('.') {
            Some((axis, property)) => (axis, Some(property)),
            None => (name, None),
        };
        let Some((place, _, found)) = self.axes.0.get_full(axis) else {
            let known = self.axes.0.keys().map(String::as_str);
            return mistake(pos, spelling::unknown("axis", axis, known));
        };
        let point = self.picks[place];
        match property {
            None => Ok(Some(&point.value)),
            Some(key) if found.properties.contains(key) => Ok(point.properties.get(key)),
            Some(key) => {
                let known = found.properties.iter().map(String::as_str);
                mistake(pos, spelling::unknown(&format!("property of `{axis}`"), key, known))
            }
        }
    }
}

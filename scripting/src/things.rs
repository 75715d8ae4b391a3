//! Entities and card definitions, as scripts see them.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::Lua;
use onplay_engine::script::{DefinitionRef, EntityRef, Host, Interrupt, Value};
use rustc_hash::FxHashMap;

use crate::class;
use crate::convert::push;
use crate::session::Session;
use crate::stack::{self, Entrance, Handle, Kept, Seen, Stack, THING_TAG};

const MOST_KEPT_BETWEEN_CALLS: usize = 2048;
const FIELD: &str = "the name of an entity's field";

/// The entity or definition that a script holds, if it is one.
pub fn thing(seen: Seen) -> Option<Value> {
    match seen {
        Seen::Handle(Handle::Entity(number)) => Some(Value::Entity(EntityRef(number))),
        Seen::Handle(Handle::Definition(number)) => Some(Value::Definition(DefinitionRef(number))),
        _ => None,
    }
}

/// One Lua object for each reference, so that it can be a table's key. An object holds only the
/// reference's number, so it can serve later calls too.
#[derive(Default)]
pub struct Things(RefCell<FxHashMap<Handle, Kept>>);

impl Things {
    #[inline(always)]
    pub fn push(&self, stack: &Stack, handle: Handle) -> stack::Result<()> {
        if let Some(object) = self.0.borrow().get(&handle) {
            return stack.push_kept(object);
        }
        self.push_new(stack, handle)
    }

    #[cold]
    fn push_new(&self, stack: &Stack, handle: Handle) -> stack::Result<()> {
        stack.push_handle(handle)?;
        let object = stack.keep()?;
        self.0.borrow_mut().insert(handle, object);
        Ok(())
    }

    pub fn end_call(&self, entrance: &Entrance) {
        let mut objects = self.0.borrow_mut();
        if objects.len() > MOST_KEPT_BETWEEN_CALLS {
            objects.drain().for_each(|(_, object)| entrance.release(object));
        }
    }
}

/// Gives entities their fields, methods and operators.
pub fn register(lua: &Lua, session: &Rc<Session>) -> mlua::Result<()> {
    let is = test(lua, session, "is", |host, of, name| host.is(of, name))?;
    let has = test(lua, session, "has", |host, of, name| host.has(of, name))?;
    let this = |stack: &Stack| thing(stack.get(1)).unwrap_or_default();

    let index = session.function(lua, move |s, stack| {
        match s.text(stack, 2, FIELD)? {
            "is" => stack.push_kept(&is)?,
            "has" => stack.push_kept(&has)?,
            name => {
                let value = s.ask(stack, |host| host.field(&this(stack), name))?;
                push(s, stack, value)?;
            }
        }
        Ok(1)
    })?;
    let assign = session.function(lua, |s, stack| {
        let name = s.text(stack, 2, FIELD)?;
        let advice = format!("use an effect, or `ctx:set(entity, \"{name}\", value)`");
        Err(s.fail(stack, format!("an entity's fields are read-only: {advice}")))
    })?;
    let equals = session.function(lua, |s, stack| {
        stack.push_bool(match (stack.get(1), stack.get(2)) {
            (Seen::Handle(Handle::Entity(a)), Seen::Handle(Handle::Entity(b))) if a != b => {
                s.ask(stack, |host| host.same(EntityRef(a), EntityRef(b)))?
            }
            (a, b) => a == b,
        })?;
        Ok(1)
    })?;
    let show = session.function(lua, move |s, stack| {
        let id = match this(stack) {
            Value::Entity(EntityRef::GAME) => Value::Text("game".to_owned()),
            thing => s.ask(stack, |host| host.field(&thing, "id"))?,
        };
        match id {
            Value::Text(id) if !id.is_empty() => stack.push_text(&id)?,
            _ => stack.push_text("entity")?,
        }
        Ok(1)
    })?;
    let events =
        [("__index", index), ("__newindex", assign), ("__eq", equals), ("__tostring", show)];
    class::define(lua, THING_TAG, "entity", events)
}

fn test(
    lua: &Lua,
    session: &Rc<Session>,
    method: &'static str,
    request: fn(&mut dyn Host, &Value, &str) -> Result<bool, Interrupt>,
) -> mlua::Result<Kept> {
    let function = session.function(lua, move |s, stack| {
        let Some(this) = thing(stack.get(1)) else {
            return Err(s.fail(stack, format!("write `:{method}(…)`, with a colon")));
        };
        let name = s.text(stack, 2, "the name to look for")?;
        stack.push_bool(s.ask(stack, |host| request(host, &this, name))?)?;
        Ok(1)
    })?;
    class::keep(lua, function)
}

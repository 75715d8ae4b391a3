//! Entities and card definitions, as scripts see them.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{AnyUserData, Lua, MetaMethod, UserDataMethods, Value as LuaValue};
use onplay_engine::script::{DefinitionRef, EntityRef, Value};
use rustc_hash::FxHashMap;

use crate::convert::to_lua;
use crate::session::Session;

const MOST_KEPT_BETWEEN_CALLS: usize = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Thing {
    Entity(u32),
    Definition(u32),
}

impl Thing {
    pub fn of(value: &LuaValue) -> Option<Self> {
        value.as_userdata()?.borrow::<Self>().ok().map(|thing| *thing)
    }

    pub fn value(self) -> Value {
        match self {
            Self::Entity(number) => Value::Entity(EntityRef(number)),
            Self::Definition(number) => Value::Definition(DefinitionRef(number)),
        }
    }
}

/// One Lua object for each reference, so that it can be a table's key. An object holds only the
/// reference's number, so it can serve later calls too.
#[derive(Default)]
pub struct Things(RefCell<FxHashMap<Thing, AnyUserData>>);

impl Things {
    pub fn object(&self, lua: &Lua, thing: Thing) -> mlua::Result<LuaValue> {
        if let Some(object) = self.0.borrow().get(&thing) {
            return Ok(LuaValue::UserData(object.clone()));
        }
        let object = lua.create_any_userdata(thing)?;
        self.0.borrow_mut().insert(thing, object.clone());
        Ok(LuaValue::UserData(object))
    }

    pub fn end_call(&self) {
        let mut objects = self.0.borrow_mut();
        if objects.len() > MOST_KEPT_BETWEEN_CALLS {
            objects.clear();
        }
    }
}

/// Gives entities their fields, methods and operators.
pub fn register(lua: &Lua, session: &Rc<Session>) -> mlua::Result<()> {
    lua.register_userdata_type::<Thing>(|class| {
        mlua::UserDataFields::add_meta_field(class, MetaMethod::Type, "entity");
        for method in ["is", "has"] {
            let session = session.clone();
            class.add_function(method, move |lua, (thing, name): (LuaValue, LuaValue)| {
                let Some(thing) = Thing::of(&thing) else {
                    return Err(session.fail(lua, format!("write `:{method}(…)`, with a colon")));
                };
                let name = session.text(lua, &name, "the name to look for")?;
                session.ask(lua, |host| match method {
                    "is" => host.is(&thing.value(), &name),
                    _ => host.has(&thing.value(), &name),
                })
            });
        }

        let s = session.clone();
        class.add_meta_method(MetaMethod::Index, move |lua, thing, name: LuaValue| {
            let name = s.text(lua, &name, "the name of an entity's field")?;
            to_lua(lua, &s, &s.ask(lua, |host| host.field(&thing.value(), &name))?)
        });

        let s = session.clone();
        class.add_meta_method(MetaMethod::NewIndex, move |lua, _, name: LuaValue| {
            let name = s.text(lua, &name, "the name of an entity's field")?;
            let advice = format!("use an effect, or `ctx:set(entity, \"{name}\", value)`");
            Err::<(), _>(s.fail(lua, format!("an entity's fields are read-only: {advice}")))
        });

        let s = session.clone();
        class.add_meta_method(MetaMethod::Eq, move |lua, thing, other: LuaValue| {
            match (*thing, Thing::of(&other)) {
                (Thing::Entity(a), Some(Thing::Entity(b))) if a != b => {
                    s.ask(lua, |host| host.same(EntityRef(a), EntityRef(b)))
                }
                (thing, other) => Ok(Some(thing) == other),
            }
        });

        let s = session.clone();
        class.add_meta_method(MetaMethod::ToString, move |lua, thing, ()| {
            Ok(match s.ask(lua, |host| host.field(&thing.value(), "id"))? {
                Value::Text(id) if !id.is_empty() => id,
                _ => "entity".to_owned(),
            })
        });
    })
}

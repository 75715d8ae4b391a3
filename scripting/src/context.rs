//! `ctx`: the one read-only object through which a script reaches the game.

use std::rc::Rc;

use mlua::{Function, Lua, Table, Value as LuaValue};
use onplay_engine::script::{Role, Value};

use crate::convert::{from_lua, to_lua};
use crate::session::{Session, kind_of, suggestion};

const ROLES: [(&str, Role); 10] = [
    ("target", Role::Target),
    ("owner", Role::Owner),
    ("self", Role::Source),
    ("targets", Role::Targets),
    ("opponent", Role::Opponent),
    ("opponents", Role::Opponents),
    ("active", Role::Active),
    ("turn", Role::Turn),
    ("triggerer", Role::Triggerer),
    ("event", Role::Event),
];
const METHODS: [&str; 5] = ["zone", "random", "choose", "set", "data"];

type Answer = mlua::Result<LuaValue>;

pub fn create(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Table> {
    let ctx = lua.create_table()?;
    let builder = Builder { lua, session, ctx: &ctx };
    for name in &session.program.effects {
        if !ROLES.iter().any(|(role, _)| role == name) {
            let effect = name.clone();
            builder.method(name, move |lua, s, args| apply(lua, s, &effect, args))?;
        }
    }
    builder.method("zone", |lua, s, [name, ..]| {
        let name = s.text(lua, name, "the name of a zone")?;
        to_lua(lua, s, &s.ask(lua, |host| host.zone(&name))?)
    })?;
    builder.method("random", |lua, s, [first, second, _]| match first {
        LuaValue::Table(list) => random_item(lua, s, list),
        low => roll(lua, s, whole(lua, s, low)?, whole(lua, s, second)?),
    })?;
    builder.method("choose", choose)?;
    builder.method("set", |lua, s, [entity, name, value]| {
        let name = s.text(lua, name, "the name of a var")?;
        let (entity, value) = (from_lua(lua, s, entity)?, from_lua(lua, s, value)?);
        s.ask(lua, |host| host.set(&entity, &name, value)).map(|()| LuaValue::Nil)
    })?;
    let data = crate::data::objects(lua, session)?;
    builder.method("data", move |lua, s, [name, ..]| {
        let name = s.text(lua, name, "the name of the data")?;
        let names = || s.program.data.iter().map(|data| data.name.as_str());
        names().position(|known| known == &*name).map(|index| data[index].clone()).ok_or_else(
            || s.fail(lua, format!("the pack has no data `{name}`{}", suggestion(&name, names()))),
        )
    })?;

    let metatable = lua.create_table()?;
    let s = session.clone();
    let index = move |lua: &Lua, (_, name): (LuaValue, LuaValue)| role(lua, &s, &name);
    metatable.raw_set("__index", lua.create_function(index)?)?;
    metatable.raw_set("__metatable", false)?;
    metatable.set_readonly(true);
    ctx.set_metatable(Some(metatable))?;
    ctx.set_readonly(true);
    Ok(ctx)
}

struct Builder<'a> {
    lua: &'a Lua,
    session: &'a Rc<Session>,
    ctx: &'a Table,
}

impl Builder<'_> {
    fn method(
        &self,
        name: &str,
        body: impl Fn(&Lua, &Session, &[LuaValue; 3]) -> Answer + 'static,
    ) -> mlua::Result<()> {
        let (session, ctx, label) = (self.session.clone(), self.ctx.to_pointer(), name.to_owned());
        let method = move |lua: &Lua, (this, a, b, c): (LuaValue, LuaValue, LuaValue, LuaValue)| {
            if this.to_pointer() != ctx {
                return Err(session.fail(lua, format!("write `ctx:{label}(…)`, with a colon")));
            }
            body(lua, &session, &[a, b, c])
        };
        self.ctx.raw_set(name, self.lua.create_function(method)?)
    }
}

fn role(lua: &Lua, session: &Session, name: &LuaValue) -> Answer {
    let name = session.text(lua, name, "a key of `ctx`")?;
    let Some(&(_, role)) = ROLES.iter().find(|(known, _)| *known == &*name) else {
        let effects = session.program.effects.iter().map(String::as_str);
        let known = ROLES.iter().map(|role| role.0).chain(METHODS).chain(effects);
        return Err(session.fail(lua, format!("`ctx` has no `{name}`{}", suggestion(&name, known))));
    };
    if let Some((_, list)) = session.call.borrow().lists.iter().find(|list| list.0 == role) {
        return Ok(list.clone());
    }
    let value = to_lua(lua, session, &session.ask(lua, |host| host.role(role))?)?;
    // The event is read afresh, since an effect may change it.
    if matches!(role, Role::Targets | Role::Opponents) {
        session.call.borrow_mut().lists.push((role, value.clone()));
    }
    Ok(value)
}

fn apply(lua: &Lua, session: &Session, effect: &str, args: &[LuaValue; 3]) -> Answer {
    let [recipient, parameters, extra] = args;
    if !extra.is_nil() {
        let form = format!("`ctx:{effect}(recipient, {{name = value, …}})`");
        return Err(session.fail(lua, format!("give several parameters as a table: {form}")));
    }
    let recipient = from_lua(lua, session, recipient)?;
    let parameters = from_lua(lua, session, parameters)?;
    to_lua(lua, session, &session.ask(lua, |host| host.effect(effect, recipient, parameters))?)
}

fn choose(lua: &Lua, session: &Session, [seat, among, prompt]: &[LuaValue; 3]) -> Answer {
    let (seat, options) = (from_lua(lua, session, seat)?, from_lua(lua, session, among)?);
    if !matches!(options, Value::List(_)) {
        return Err(session.fail(lua, "`ctx:choose` takes a seat and then a list"));
    }
    let prompt = (!prompt.is_nil()).then(|| session.text(lua, prompt, "a prompt")).transpose()?;
    let prompt = prompt.as_deref().unwrap_or_default();
    to_lua(lua, session, &session.ask(lua, |host| host.choose(&seat, &options, prompt))?)
}

/// `math.random`, from the game's generator.
pub fn math_random(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Function> {
    let s = session.clone();
    lua.create_function(move |lua, bounds: (LuaValue, LuaValue)| match &bounds {
        (LuaValue::Nil, LuaValue::Nil) => {
            // In millionths, which the game holds exactly: a roll never rounds up to 1.
            let millionths = s.ask(lua, |host| host.random(0, 999_999))?;
            to_lua(lua, &s, &Value::Decimal(millionths))
        }
        (high, LuaValue::Nil) => roll(lua, &s, 1, whole(lua, &s, high)?),
        (low, high) => roll(lua, &s, whole(lua, &s, low)?, whole(lua, &s, high)?),
    })
}

fn random_item(lua: &Lua, session: &Session, list: &Table) -> Answer {
    match list.raw_len() {
        0 => Ok(LuaValue::Nil),
        length => list.raw_get(roll(lua, session, 1, length as i64)?),
    }
}

fn roll(lua: &Lua, session: &Session, low: i64, high: i64) -> Answer {
    if low > high {
        return Err(session.fail(lua, format!("there is no number from {low} to {high} to roll")));
    }
    to_lua(lua, session, &Value::Int(session.ask(lua, |host| host.random(low, high))?))
}

fn whole(lua: &Lua, session: &Session, bound: &LuaValue) -> mlua::Result<i64> {
    let found = match from_lua(lua, session, bound)? {
        Value::Int(number) => return Ok(number),
        Value::Decimal(_) => "a fraction",
        _ => kind_of(bound),
    };
    Err(session.fail(lua, format!("the bounds of a roll must be whole numbers, not {found}")))
}

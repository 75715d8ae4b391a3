//! `ctx`: the one read-only object through which a script reaches the game.

use std::ffi::c_int;
use std::rc::Rc;

use mlua::{Lua, Table};
use onplay_engine::script::{FUNCTIONS, Host, Interrupt, Role, Value};
use onplay_engine::spelling::suggestion;

use crate::class;
use crate::convert::{push, read};
use crate::session::{Held, Session, kind_of};
use crate::stack::{Result, Seen, Slot, Stack};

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
/// An effect of the same name comes before these.
const LATER_ROLES: [(&str, Role); 3] =
    [("acting", Role::Acting), ("game", Role::Game), ("giver", Role::Giver)];
const METHODS: [&str; 8] =
    ["zone", "random", "choose", "choose_blindly", "choose_word", "yes_or_no", "set", "data"];

type Question = fn(&mut dyn Host, &Value, &Value, &str) -> std::result::Result<Value, Interrupt>;

pub fn create(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Table> {
    let ctx = lua.create_table()?;
    let builder = Builder { lua, session, ctx: &ctx };
    // These come first, so that an effect of the same name takes their place.
    for name in FUNCTIONS {
        builder.method(name, move |s, stack| function(s, stack, name))?;
    }
    builder.question("choose_blindly", |host, seat, list, prompt| {
        host.choose_blindly(seat, list, prompt)
    })?;
    builder
        .question("choose_word", |host, seat, list, prompt| host.choose_word(seat, list, prompt))?;
    builder.method("yes_or_no", |s, stack| {
        let seat = read(s, stack, 2)?;
        let prompt = s.text(stack, 3, "the question")?;
        let answer = s.ask(stack, |host| host.yes_or_no(&seat, prompt));
        push_answer(s, stack, answer)
    })?;
    for name in &session.program.effects {
        if !ROLES.iter().any(|(role, _)| role == name) {
            let effect = name.clone();
            builder.method(name, move |s, stack| apply(s, stack, &effect))?;
        }
    }
    builder.method("zone", |s, stack| {
        let name = s.text(stack, 2, "the name of a zone")?;
        let cards = s.ask(stack, |host| host.zone(name))?;
        push(s, stack, cards)
    })?;
    builder.method("random", random)?;
    builder.question("choose", |host, seat, list, prompt| host.choose(seat, list, prompt))?;
    builder.method("set", |s, stack| {
        let (entity, value) = (read(s, stack, 2)?, read(s, stack, 4)?);
        let name = s.text(stack, 3, "the name of a var")?;
        s.ask(stack, |host| host.set(&entity, name, value))?;
        stack.push_nil()
    })?;
    let data = crate::data::objects(lua, session)?;
    builder.method("data", move |s, stack| {
        let name = s.text(stack, 2, "the name of the data")?;
        let names = || s.program.data.iter().map(|data| data.name.as_str());
        let Some(index) = names().position(|known| known == name) else {
            let hint = suggestion(name, names());
            return Err(s.fail(stack, format!("the pack has no data `{name}`{hint}")));
        };
        stack.push_kept(&data[index])
    })?;
    ctx.set_metatable(Some(class::sealed(lua, [("__index", session.function(lua, role)?)])?))?;
    ctx.set_readonly(true);
    Ok(ctx)
}

struct Builder<'a> {
    lua: &'a Lua,
    session: &'a Rc<Session>,
    ctx: &'a Table,
}

impl Builder<'_> {
    /// `body` finds its arguments from slot 2, and pushes one result.
    fn method(
        &self,
        name: &str,
        body: impl Fn(&Session, &mut Stack) -> Result<()> + 'static,
    ) -> mlua::Result<()> {
        let (ctx, label) = (self.ctx.to_pointer().addr(), name.to_owned());
        let method = self.session.function(self.lua, move |s, stack| {
            if stack.address(1) != ctx {
                return Err(s.fail(stack, format!("write `ctx:{label}(…)`, with a colon")));
            }
            body(s, stack).map(|()| 1)
        })?;
        self.ctx.raw_set(name, method)
    }

    /// A method that takes a seat, a list and perhaps a prompt.
    fn question(&self, name: &'static str, question: Question) -> mlua::Result<()> {
        self.method(name, move |s, stack| {
            let (seat, options) = (read(s, stack, 2)?, read(s, stack, 3)?);
            if !matches!(options, Value::List(_)) {
                return Err(s.fail(stack, format!("`ctx:{name}` takes a seat and then a list")));
            }
            let prompt = if stack.get(4) == Seen::Nil { "" } else { s.text(stack, 4, "a prompt")? };
            let answer = s.ask(stack, |host| question(host, &seat, &options, prompt));
            push_answer(s, stack, answer)
        })
    }
}

fn role(session: &Session, stack: &mut Stack) -> Result<c_int> {
    let key = stack.get(2);
    let roles = || ROLES.iter().chain(&LATER_ROLES);
    let Some(&(_, role)) = roles().find(|role| key == Seen::Bytes(role.0.as_bytes())) else {
        let name = session.text(stack, 2, "a key of `ctx`")?;
        let effects = session.program.effects.iter().map(String::as_str);
        let keys = roles().map(|role| role.0).chain(METHODS).chain(FUNCTIONS);
        let hint = suggestion(name, keys.chain(effects));
        return Err(session.fail(stack, format!("`ctx` has no `{name}`{hint}")));
    };
    if role == Role::Targets && session.push_held(stack, Held::Targets)? {
        return Ok(1);
    }
    let value = session.ask(stack, |host| host.role(role))?;
    push(session, stack, value)?;
    if role == Role::Targets {
        session.hold(stack, Held::Targets)?;
    }
    Ok(1)
}

fn apply(session: &Session, stack: &mut Stack, effect: &str) -> Result<()> {
    if stack.get(4) != Seen::Nil {
        let form = format!("`ctx:{effect}(recipient, {{name = value, …}})`");
        return Err(session.fail(stack, format!("give several parameters as a table: {form}")));
    }
    let (recipient, parameters) = (read(session, stack, 2)?, read(session, stack, 3)?);
    let result = session.ask(stack, |host| host.effect(effect, recipient, parameters))?;
    push(session, stack, result)
}

fn function(session: &Session, stack: &mut Stack, name: &str) -> Result<()> {
    let args = (2..=stack.top()).map(|slot| read(session, stack, slot));
    let args = args.collect::<Result<Vec<_>>>()?;
    let result = session.ask(stack, |host| host.function(name, &args))?;
    push(session, stack, result)
}

fn push_answer(session: &Session, stack: &mut Stack, answer: Result<Value>) -> Result<()> {
    match answer {
        Ok(pick) => push(session, stack, pick),
        // With no pick most scripts soon return, and that takes far less than to raise an error.
        Err(_) if session.meter.lets_run_out() => push(session, stack, Value::None),
        Err(stopped) => Err(stopped),
    }
}

fn random(session: &Session, stack: &mut Stack) -> Result<()> {
    if stack.get(2) != Seen::Table {
        let (low, high) = (whole(session, stack, 2)?, whole(session, stack, 3)?);
        return roll(session, stack, low, high);
    }
    match stack.length(2) {
        0 => stack.push_nil()?,
        length => {
            roll(session, stack, 1, length as i64)?;
            stack.look_up(2);
        }
    }
    Ok(())
}

/// `math.random`, from the game's generator.
pub fn math_random(session: &Session, stack: &mut Stack) -> Result<c_int> {
    let (low, high) = match stack.top() {
        0 => {
            // In millionths, which the game holds exactly: a roll never rounds up to 1.
            let millionths = session.ask(stack, |host| host.random(0, 999_999))?;
            return push(session, stack, Value::Decimal(millionths)).map(|()| 1);
        }
        1 => (1, whole(session, stack, 1)?),
        _ => (whole(session, stack, 1)?, whole(session, stack, 2)?),
    };
    roll(session, stack, low, high).map(|()| 1)
}

fn roll(session: &Session, stack: &mut Stack, low: i64, high: i64) -> Result<()> {
    if low > high {
        return Err(session.fail(stack, format!("there is no number from {low} to {high} to roll")));
    }
    let rolled = session.ask(stack, |host| host.random(low, high))?;
    push(session, stack, Value::Int(rolled))
}

fn whole(session: &Session, stack: &mut Stack, slot: Slot) -> Result<i64> {
    let found = match read(session, stack, slot)? {
        Value::Int(number) => return Ok(number),
        Value::Decimal(_) => "a fraction",
        _ => kind_of(stack.get(slot)),
    };
    Err(session.fail(stack, format!("the bounds of a roll must be whole numbers, not {found}")))
}

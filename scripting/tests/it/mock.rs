//! A tiny game for scripts to run in, and short ways to load and call them.

use onplay_engine::script::*;
use onplay_scripting::Lua;

pub const P1: Value = Value::Entity(EntityRef(1));
pub const P2: Value = Value::Entity(EntityRef(2));
pub const PUP: Value = Value::Entity(EntityRef(10));
pub const OGRE: Value = Value::Entity(EntityRef(11));
/// The pup as it last was in play.
const OLD_PUP: Value = Value::Entity(EntityRef(110));

#[derive(Default)]
pub struct Game<'a> {
    /// Every request that changes or asks something, and every printed line.
    pub log: Vec<String>,
    /// What the effect `again` calls: function 0, with its value as the argument `value`.
    pub scripts: Option<&'a dyn Scripts>,
    pub value: i64,
    pub answer: Option<usize>,
}

pub fn text(text: &str) -> Value {
    Value::Text(text.to_owned())
}

impl Host for Game<'_> {
    fn args(&mut self) -> Result<Vec<(String, Value)>, Interrupt> {
        Ok(vec![("value".to_owned(), Value::Int(self.value))])
    }

    fn role(&mut self, role: Role) -> Result<Value, Interrupt> {
        Ok(match role {
            Role::Source => PUP,
            Role::Owner | Role::Active => P1,
            Role::Opponent => P2,
            Role::Opponents => Value::List(vec![P2]),
            Role::Turn => Value::Int(7),
            Role::Target => OGRE,
            Role::Targets => Value::List(vec![OGRE, PUP, P2]),
            Role::Triggerer => OLD_PUP,
            Role::Event => Value::Map(vec![("amount".to_owned(), Value::Decimal(1_500_000))]),
            _ => panic!("the mock has no {role:?}"),
        })
    }

    fn zone(&mut self, name: &str) -> Result<Value, Interrupt> {
        match name {
            "board" => Ok(Value::List(vec![PUP, OGRE])),
            "crowd" => Ok(Value::List((200..240).map(|n| Value::Entity(EntityRef(n))).collect())),
            _ => Err(Interrupt::Failed(format!("no zone `{name}`"))),
        }
    }

    fn field(&mut self, of: &Value, name: &str) -> Result<Value, Interrupt> {
        match (of, name) {
            (&PUP | &OLD_PUP, "id") | (Value::Definition(_), "id") => Ok(text("pup")),
            (&OGRE, "id") => Ok(text("ogre")),
            (Value::Entity(entity), "attack") => Ok(Value::Int(entity.0.into())),
            (_, "printed") => Ok(Value::Definition(DefinitionRef(10))),
            (_, "bearer") => Ok(Value::None),
            (_, "huge") => Ok(Value::Int(i64::MAX)),
            _ => Err(Interrupt::Failed(format!("no field `{name}`"))),
        }
    }

    fn is(&mut self, of: &Value, name: &str) -> Result<bool, Interrupt> {
        Ok(*of == PUP && name == "wolf")
    }

    fn has(&mut self, of: &Value, status: &str) -> Result<bool, Interrupt> {
        Ok(*of == OGRE && status == "taunt")
    }

    fn function(&mut self, name: &str, args: &[Value]) -> Result<Value, Interrupt> {
        self.log.push(format!("{name} {args:?}"));
        Ok(Value::None)
    }

    fn same(&mut self, a: EntityRef, b: EntityRef) -> Result<bool, Interrupt> {
        Ok(a.0 % 100 == b.0 % 100)
    }

    fn rank(&mut self, of: EntityRef) -> (u32, u32) {
        (0, of.0)
    }

    fn effect(&mut self, name: &str, recipient: Value, args: Value) -> Result<Value, Interrupt> {
        self.log.push(format!("{name} {recipient:?} {args:?}"));
        match (name, args, self.scripts) {
            ("again", Value::Int(value), Some(scripts)) => {
                self.value = value;
                scripts.call(0, self)
            }
            ("explode", ..) => panic!("the host's own bug"),
            ("damage", Value::Int(value), _) => Ok(Value::Int(value - 1)),
            _ => Ok(Value::None),
        }
    }

    fn set(&mut self, of: &Value, name: &str, value: Value) -> Result<(), Interrupt> {
        self.log.push(format!("set {of:?} {name} {value:?}"));
        Ok(())
    }

    fn random(&mut self, low: i64, high: i64) -> Result<i64, Interrupt> {
        self.log.push(format!("random {low} {high}"));
        Ok(high)
    }

    fn choose(&mut self, _: &Value, among: &Value, prompt: &str) -> Result<Value, Interrupt> {
        self.log.push(format!("choose {prompt}"));
        match (among, self.answer) {
            (Value::List(options), Some(answer)) => Ok(options[answer].clone()),
            _ => Err(Interrupt::Suspended),
        }
    }

    fn choose_blindly(
        &mut self,
        seat: &Value,
        among: &Value,
        prompt: &str,
    ) -> Result<Value, Interrupt> {
        self.log.push("blindly".into());
        self.choose(seat, among, prompt)
    }

    fn choose_word(
        &mut self,
        seat: &Value,
        words: &Value,
        prompt: &str,
    ) -> Result<Value, Interrupt> {
        self.choose(seat, words, prompt)
    }

    fn yes_or_no(&mut self, seat: &Value, prompt: &str) -> Result<Value, Interrupt> {
        self.choose(seat, &Value::List(vec![Value::Bool(true), Value::Bool(false)]), prompt)
    }

    fn print(&mut self, line: &str) {
        self.log.push(line.to_owned());
    }
}

/// The modules, with these functions of the first.
pub fn sources(modules: &[(&str, &str)], functions: &[&str]) -> Sources {
    let module = |&(name, source): &(&str, &str)| Module {
        level: 0,
        name: name.to_owned(),
        path: format!("scripts/{name}.lua"),
        source: source.into(),
    };
    let function = |name: &&str| Function { module: 0, name: (*name).to_owned() };
    Sources {
        modules: modules.iter().map(module).collect(),
        functions: functions.iter().map(function).collect(),
        data: Vec::new(),
        effects: ["damage", "heal", "again", "explode"].map(str::to_owned).into(),
    }
}

/// One function, whose `body` starts on line 1 of `scripts/m.lua`.
pub fn function(body: &str) -> Sources {
    sources(&[("m", &format!("return {{f = function(ctx, args) {body}\nend}}"))], &["f"])
}

pub fn load(sources: Sources) -> Box<dyn Scripts> {
    Lua.load(sources).unwrap_or_else(|problems| panic!("{problems:?}"))
}

pub fn call(scripts: &dyn Scripts, function: usize) -> (Result<Value, Interrupt>, Vec<String>) {
    let mut game = Game { scripts: Some(scripts), value: 3, ..Game::default() };
    (scripts.call(function, &mut game), game.log)
}

pub fn run(body: &str) -> (Result<Value, Interrupt>, Vec<String>) {
    call(&*load(function(body)), 0)
}

#[track_caller]
pub fn value(body: &str) -> Value {
    run(body).0.unwrap()
}

#[track_caller]
pub fn failure(result: Result<Value, Interrupt>) -> String {
    match result {
        Err(Interrupt::Failed(message)) => message,
        other => panic!("expected a failure, got {other:?}"),
    }
}

/// Asserts that `body` fails on its first line with a message that holds `expected`.
#[track_caller]
pub fn assert_fails(body: &str, expected: &str) {
    let message = failure(run(body).0);
    assert!(message.starts_with("scripts/m.lua:1: "), "{body}: {message}");
    assert!(message.contains(expected), "{body}: {message}");
}

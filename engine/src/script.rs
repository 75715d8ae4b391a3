//! The seam between the engine and code that a pack calls: scripts and host functions.
//!
//! A call may meet a question. It is then abandoned, and later run again from its start, with
//! every read, roll, effect and answer so far coming from a journal in the game. So a function must
//! do the same thing whenever it is given the same answers, and keep nothing between calls.

use std::sync::Arc;

use crate::ids::{DefinitionId, Thing};

/// A seat, slot or card in a running game. It means something only during the call that got it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct EntityRef(#[doc(hidden)] pub u32);

/// A card's definition, as opposed to a card in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DefinitionRef(#[doc(hidden)] pub u32);

impl EntityRef {
    /// Stands for `game`, which has vars and nothing else.
    #[doc(hidden)]
    pub const GAME: Self = Self(u32::MAX);

    #[doc(hidden)]
    #[inline]
    pub fn of(thing: Thing) -> Self {
        Self(thing.raw())
    }

    #[doc(hidden)]
    #[inline]
    pub fn thing(self) -> Thing {
        Thing::new(self.0)
    }
}

impl DefinitionRef {
    #[doc(hidden)]
    #[inline]
    pub fn id(self) -> DefinitionId {
        DefinitionId::new(self.0)
    }
}

/// What passes between the engine and a script or a host's function.
#[derive(Debug, Clone, PartialEq, Default)]
#[non_exhaustive]
pub enum Value {
    /// `none`, or nothing given.
    #[default]
    None,
    /// `true` or `false`.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// In millionths.
    Decimal(i64),
    /// Text, and also the name of a stat, status, zone, card type, ability, trigger or card id.
    Text(String),
    /// A seat, slot or card in the game.
    Entity(EntityRef),
    /// A card's definition.
    Definition(DefinitionRef),
    /// Values in order, such as a zone's cards.
    List(Vec<Value>),
    /// Values by name, such as an event's fields.
    Map(Vec<(String, Value)>),
}

/// Why a request to the game gave no value. Either way the call must end at once, and the script
/// must not be able to catch it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interrupt {
    /// A question waits, or the game is over.
    Suspended,
    /// The request was wrong, or what it set off failed.
    Failed(String),
}

/// The names that a call is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// `self`.
    Source,
    /// The seat that holds `self`.
    Owner,
    /// The seat after the owner.
    Opponent,
    /// Every other seat.
    Opponents,
    /// Whose turn it is.
    Active,
    /// The turn's number.
    Turn,
    /// The recipient of an effect, or what a condition or value is asked about.
    Target,
    /// The ability's targets; in a filter, the list to filter; in a question's `valid`, the picks.
    Targets,
    /// What set the ability off.
    Triggerer,
    /// A map of the event's fields, or none.
    Event,
    /// The seat that has the right to act.
    Acting,
    /// The game itself, whose fields are the vars with `applies_to: [game]`.
    Game,
    /// What gave the ability, or none.
    Giver,
}

/// The functions of expressions that [`Host::function`] works out.
pub const FUNCTIONS: [&str; 11] = [
    "range",
    "sees",
    "slots_in",
    "slot_at",
    "distance",
    "adjacent",
    "around",
    "within",
    "line",
    "between",
    "reachable",
];

/// The game, as one call sees it.
pub trait Host {
    /// The call's parameters by name, with defaults filled in.
    fn args(&mut self) -> Result<Vec<(String, Value)>, Interrupt>;
    fn role(&mut self, role: Role) -> Result<Value, Interrupt>;
    /// Every seat's cards in a zone, in seat order.
    fn zone(&mut self, name: &str) -> Result<Value, Interrupt>;
    /// A field of an entity or a definition. An unknown name fails, with the nearest known one.
    fn field(&mut self, of: &Value, name: &str) -> Result<Value, Interrupt>;
    /// Whether `name` is its id, its type or one of its tags.
    fn is(&mut self, of: &Value, name: &str) -> Result<bool, Interrupt>;
    fn has(&mut self, of: &Value, status: &str) -> Result<bool, Interrupt>;
    /// One of [`FUNCTIONS`], with the arguments that it has in an expression.
    fn function(&mut self, name: &str, args: &[Value]) -> Result<Value, Interrupt>;
    /// What `==` means: two different references may be one card, before and after it left play.
    fn same(&mut self, a: EntityRef, b: EntityRef) -> Result<bool, Interrupt>;
    /// Sorts seats before slots, and those before cards in the order in which they were numbered.
    /// A reference itself says nothing of order, since records are used again.
    fn rank(&mut self, of: EntityRef) -> (u32, u32);
    /// Applies an effect at once and gives its result. `args` is none, the first parameter, or a
    /// [`Value::Map`] of parameters. A list as `recipient` applies it to each.
    fn effect(&mut self, name: &str, recipient: Value, args: Value) -> Result<Value, Interrupt>;
    /// Writes a var or a pool, as the step `set` does.
    fn set(&mut self, of: &Value, name: &str, value: Value) -> Result<(), Interrupt>;
    /// A whole number from `low` to `high`, both included, from the game's generator.
    fn random(&mut self, low: i64, high: i64) -> Result<i64, Interrupt>;
    /// Asks `seat` to pick one of `among`, which holds things or else whole numbers. Gives none,
    /// without asking, if `among` is empty.
    fn choose(&mut self, seat: &Value, among: &Value, prompt: &str) -> Result<Value, Interrupt>;
    /// The same, but the options that the seat does not see stay hidden from it.
    fn choose_blindly(
        &mut self,
        seat: &Value,
        among: &Value,
        prompt: &str,
    ) -> Result<Value, Interrupt>;
    /// The same for a list of words.
    fn choose_word(
        &mut self,
        seat: &Value,
        words: &Value,
        prompt: &str,
    ) -> Result<Value, Interrupt>;
    /// Asks `seat` a question, and gives a [`Value::Bool`].
    fn yes_or_no(&mut self, seat: &Value, prompt: &str) -> Result<Value, Interrupt>;
    /// Adds a line to the game's trace.
    fn print(&mut self, line: &str);
    /// For a profile: the function whose first line is at `path:line: ` has taken so many steps.
    #[doc(hidden)]
    fn note_steps(&mut self, _place: &str, _steps: u64) {}
}

/// One file of a pack's `scripts/` folder.
#[derive(Debug, Clone)]
pub struct Module {
    /// The place of its pack in the `extends` chain. `require` finds the module of that name with
    /// the highest level that is not above the requiring module's.
    pub level: usize,
    /// `words` for `scripts/words.lua`, `ai.greedy` for `scripts/ai/greedy.lua`.
    pub name: String,
    /// As shown in messages.
    pub path: String,
    pub source: Arc<str>,
}

/// A function that the pack names with `lua:`.
#[derive(Debug, Clone)]
pub struct Function {
    /// An index into [`Sources::modules`].
    pub module: usize,
    pub name: String,
}

/// A read-only file of the pack's `data` section, which scripts reach as `ctx:data(name)`.
#[derive(Debug, Clone)]
pub struct Data {
    pub name: String,
    pub content: DataContent,
}

#[derive(Debug, Clone)]
pub enum DataContent {
    /// A word list: lower case, sorted, without repeats.
    Words(Arc<crate::pack::WordList>),
    /// Any other file: a YAML or JSON table, an array of lines, or one text.
    Value(Arc<Value>),
}

/// All the scripts of a pack and of those that it extends.
#[derive(Debug, Clone, Default)]
pub struct Sources {
    pub modules: Vec<Module>,
    pub functions: Vec<Function>,
    pub data: Vec<Data>,
    /// The names that [`Host::effect`] may be given.
    pub effects: Vec<String>,
}

/// A fault found in the scripts at load.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SourceProblem {
    /// A module does not compile, or its top level fails. `line` counts from 1.
    InModule { module: usize, line: usize, message: String },
    /// The module has no such function; `known` are those that it has.
    NoFunction { function: usize, known: Vec<String> },
}

/// A scripting language.
pub trait Language: Send + Sync {
    /// Checks every module and function, and reports all the problems.
    fn load(&self, sources: Sources) -> Result<Box<dyn Scripts>, Vec<SourceProblem>>;
}

/// A pack's scripts, ready to run on any thread.
pub trait Scripts: Send + Sync {
    /// Calls `Sources::functions[function]`. Calls nest: `host` may call again before it returns.
    /// A failure's message starts with the script's file and line.
    fn call(&self, function: usize, host: &mut dyn Host) -> Result<Value, Interrupt>;
}

/// A function that a host registers for `host:`.
pub type HostFunction = Arc<dyn Fn(&mut dyn Host) -> Result<Value, Interrupt> + Send + Sync>;

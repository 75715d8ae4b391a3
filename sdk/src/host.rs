//! Effects, conditions and values written in Rust, which a pack names with `host:`.
//!
//! A call that meets a question ends with [`Interrupt::Suspended`], and is later run again from its
//! start, every read, roll, effect and answer so far coming from a journal. So pass each
//! [`Interrupt`] on with `?`, do the same thing given the same answers, and keep nothing between calls.

use std::cell::Cell;

use onplay_engine::script::Host;
pub use onplay_engine::script::{DefinitionRef, EntityRef, Interrupt, Role, Value};

type Reply<T = Value> = Result<T, Interrupt>;

thread_local! {
    static IS_LIVE: Cell<bool> = const { Cell::new(false) };
}

/// Runs a step that the host itself asked for, as [`Call::is_live`] tells.
pub(crate) fn live<T>(step: impl FnOnce() -> T) -> T {
    with_liveness(true, step)
}

/// Runs work that is live only where it says so itself, even within a live step.
pub(crate) fn not_live<T>(work: impl FnOnce() -> T) -> T {
    with_liveness(false, work)
}

fn with_liveness<T>(is_live: bool, step: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            IS_LIVE.set(self.0);
        }
    }
    let _restore = Restore(IS_LIVE.replace(is_live));
    step()
}

/// The game, as one call of a host's function sees it.
pub struct Call<'a>(pub(crate) &'a mut dyn Host);

impl Call<'_> {
    /// Whether the host's own `start`, `answer` or `concede` set this off, rather than a preview, a
    /// bot, a redealt copy, a simulation or a load. Only then should it touch anything outside the game,
    /// and as its last step. What it does to the game must not depend on this.
    pub fn is_live(&self) -> bool {
        IS_LIVE.get()
    }

    /// Which of a [`Server`](crate::protocol::Server)'s games the request under way is about. None
    /// outside a request. What the function does to the game must not depend on this.
    pub fn game_id(&self) -> Option<String> {
        crate::protocol::game_in_hand().map(|id| id.to_string())
    }

    /// One of the parameters that the pack declares, with its default filled in.
    pub fn arg(&mut self, name: &str) -> Reply {
        let found = self.0.args()?.into_iter().find(|(known, _)| known == name);
        found
            .map(|(_, value)| value)
            .ok_or_else(|| Interrupt::Failed(format!("there is no parameter `{name}`")))
    }

    /// The recipient of an effect, or what a condition or value is asked about.
    pub fn target(&mut self) -> Reply {
        self.role(Role::Target)
    }

    /// `self`, `owner`, `opponent` and the other names that a call is about.
    pub fn role(&mut self, role: Role) -> Reply {
        self.0.role(role)
    }

    /// Every seat's cards in a zone.
    pub fn zone(&mut self, name: &str) -> Reply {
        self.0.zone(name)
    }

    /// A stat, var, status, zone or other field.
    pub fn field(&mut self, of: &Value, name: &str) -> Reply {
        self.0.field(of, name)
    }

    /// A field that is a whole number.
    pub fn int(&mut self, of: &Value, name: &str) -> Reply<i64> {
        match self.field(of, name)? {
            Value::Int(number) => Ok(number),
            _ => Err(Interrupt::Failed(format!("`{name}` is not a whole number"))),
        }
    }

    /// Whether `name` is its id, its type or one of its tags.
    pub fn is(&mut self, of: &Value, name: &str) -> Reply<bool> {
        self.0.is(of, name)
    }

    /// Whether it has any stacks of a status.
    pub fn has(&mut self, of: &Value, status: &str) -> Reply<bool> {
        self.0.has(of, status)
    }

    /// Applies one of the pack's effects. `args` is none, the first parameter, or a map of them.
    pub fn effect(&mut self, name: &str, recipient: Value, args: Value) -> Reply {
        self.0.effect(name, recipient, args)
    }

    /// Writes a var or a pool.
    pub fn set(&mut self, of: &Value, name: &str, value: Value) -> Reply<()> {
        self.0.set(of, name, value)
    }

    /// A whole number from `low` to `high`, both included, from the game's generator.
    pub fn random(&mut self, low: i64, high: i64) -> Reply<i64> {
        self.0.random(low, high)
    }

    /// Asks a seat to pick one of a list of things or numbers. It gives none, without asking, if the list is empty.
    pub fn choose(&mut self, seat: &Value, among: &Value, prompt: &str) -> Reply {
        self.0.choose(seat, among, prompt)
    }

    /// The same, but the options that the seat does not see stay hidden from it.
    pub fn choose_blindly(&mut self, seat: &Value, among: &Value, prompt: &str) -> Reply {
        self.0.choose_blindly(seat, among, prompt)
    }

    /// Asks a seat a question.
    pub fn yes_or_no(&mut self, seat: &Value, prompt: &str) -> Reply<bool> {
        Ok(matches!(self.0.yes_or_no(seat, prompt)?, Value::Bool(true)))
    }

    /// `range`, `sees` or a function of boards, with the arguments that it has in an expression.
    pub fn function(&mut self, name: &str, args: &[Value]) -> Reply {
        self.0.function(name, args)
    }
}

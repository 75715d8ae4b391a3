//! Forged content as ordinary pack definitions, such as a designer would write.
//!
//! A generator's words go only into `name` and `meta`, which the engine never evaluates.

mod fight;
mod road;

pub use fight::{Might, card, enemy, modifier, upgraded};
pub use road::{choice, wagers};

use serde_json::{Value, json};

/// A step that goes to one recipient, whatever its ability's target is.
fn to(recipient: &str, mut step: Value) -> Value {
    step["to"] = json!(recipient);
    step
}

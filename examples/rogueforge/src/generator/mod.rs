//! Where candidates come from. Nothing that a generator says is trusted.

mod endpoint;
mod procedural;
mod prompt;
mod reply;

pub use endpoint::{Endpoint, Settings};
pub use procedural::Procedural;
pub use prompt::prompt;
pub use reply::extract_json;

use crate::budget::Budget;
use crate::order::{Order, Want};

pub trait Generator: Send + Sync {
    /// What the player and the log are told that it is.
    fn label(&self) -> String;

    /// Whether a draft is so quick and sure that the game may simply wait for it.
    fn is_instant(&self) -> bool {
        false
    }

    /// Why the draft in hand takes longer than one request, for whoever waits for it.
    fn status(&self) -> Option<String> {
        None
    }

    /// Text that should hold one JSON object. `rejections` has the reasons for the earlier tries.
    fn draft(
        &self,
        order: &Order,
        budget: &Budget,
        rejections: &[String],
    ) -> Result<String, Failure>;

    /// What it makes of the player's words, if it can tell.
    fn remark(&self, _: &Want) -> Option<Remark> {
        None
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Remark {
    pub text: String,
    /// Whether any of the words meant something to it.
    pub is_understood: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Failure {
    /// A reply that is of no use, such as a refusal. Asking again may help.
    Spoiled { reason: String, reply: String },
    /// No reply, even after backing off. Asking again will not help.
    Unavailable(String),
}

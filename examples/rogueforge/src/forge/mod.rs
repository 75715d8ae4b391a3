//! Filling an order: up to three candidates, and then a fallback.

mod ahead;
mod fallback;

pub use ahead::Ahead;
pub use fallback::{fallback, fallbacks};

use serde::{Deserialize, Serialize};

use crate::budget::trials::confirm;
use crate::budget::{Budget, Judgement};
use crate::content::Content;
use crate::generator::{Failure, Generator, extract_json};
use crate::log::{Candidate, Entry, Log, Served};
use crate::order::{Order, Want};

pub const TRIES: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Forged {
    pub content: Content,
    /// Why it is a fallback, if it is one.
    pub fallback: Option<String>,
}

impl Forged {
    pub fn instead(order: &Order, why: String) -> Self {
        Self { content: fallback(order), fallback: Some(why) }
    }
}

pub struct Forge {
    pub generator: Box<dyn Generator>,
    pub budget: Budget,
    pub log: Log,
}

impl Forge {
    pub fn new(generator: Box<dyn Generator>, log: Log) -> Self {
        Self { generator, budget: Budget::shipped().clone(), log }
    }

    /// Always gives something that can be played. Every candidate is logged.
    pub fn fill(&self, order: &Order) -> Forged {
        let mut rejections = Vec::new();
        while rejections.len() < TRIES {
            let (judged, reply) = match self.generator.draft(order, &self.budget, &rejections) {
                Ok(reply) => (self.judge(&order.want, &reply), reply),
                Err(Failure::Spoiled { reason, reply }) => (Judgement::malformed(reason), reply),
                Err(Failure::Unavailable(why)) => return Forged::instead(order, why),
            };
            self.write(Entry::Candidate(Candidate::new(
                order,
                rejections.len() + 1,
                &judged,
                &reply,
            )));
            match judged.served {
                Some(content) => return Forged { content, fallback: None },
                None => rejections.push(judged.reason),
            }
        }
        let last = rejections.pop().unwrap_or_default();
        Forged::instead(order, format!("{TRIES} candidates were rejected; the last: {last}"))
    }

    /// Logs that this reached the player, which is what the fallback rate counts.
    pub fn serve(&self, order: &Order, forged: &Forged) {
        self.write(Entry::Served(Served {
            kind: order.want.kind(),
            name: forged.content.name().into(),
            fallback: forged.fallback.clone(),
        }));
    }

    /// The whole budget on one reply, simulated fights included.
    pub fn judge(&self, want: &Want, reply: &str) -> Judgement<Content> {
        let content = extract_json(reply).and_then(|json| Content::read(want, json));
        content.map_or_else(Judgement::malformed, |content| confirm(self.budget.judge(content)))
    }

    fn write(&self, entry: Entry) {
        self.log.append(self.generator.label(), entry);
    }
}

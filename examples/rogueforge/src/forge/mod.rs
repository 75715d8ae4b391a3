//! Filling an order: up to three candidates, and then a fallback.

mod ahead;
mod fallback;
mod names;

pub use ahead::Ahead;
pub use fallback::{fallback, fallbacks};
pub use names::Names;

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
        self.fill_avoiding(order, Names::default())
    }

    /// The same, under names that are not `used`. A generator that repeats one is asked once more,
    /// and after that its work gets an epithet.
    pub fn fill_avoiding(&self, order: &Order, mut used: Names) -> Forged {
        let mut forged = self.best_of_tries(order, &used);
        used.claim(&mut forged.content);
        forged
    }

    fn best_of_tries(&self, order: &Order, used: &Names) -> Forged {
        let mut rejections = Vec::new();
        // What passed but for its name, which is still better than a fallback.
        let mut namesake = None;
        let give_up = |namesake, why| match namesake {
            Some(content) => Forged { content, fallback: None },
            None => Forged::instead(order, why),
        };
        while rejections.len() < TRIES {
            let (mut judged, reply) = match self.generator.draft(order, &self.budget, &rejections) {
                Ok(reply) => (self.judge(&order.want, &reply), reply),
                Err(Failure::Spoiled { reason, reply }) => (Judgement::malformed(reason), reply),
                Err(Failure::Unavailable(why)) => return give_up(namesake, why),
            };
            let may_ask_again = namesake.is_none() && rejections.len() + 1 < TRIES;
            let repeated = judged.served.as_ref().and_then(|content| used.repeated_in(content));
            if let Some(name) = repeated.filter(|_| may_ask_again) {
                namesake = judged.served.clone();
                judged = judged.rejected(format!("the name {name:?} is taken; use a new one"));
            }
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
        give_up(namesake, format!("{TRIES} candidates were rejected; the last: {last}"))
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
        judge(&self.budget, want, reply)
    }

    fn write(&self, entry: Entry) {
        self.log.append(self.generator.label(), entry);
    }
}

fn judge(budget: &Budget, want: &Want, reply: &str) -> Judgement<Content> {
    let content = extract_json(reply).and_then(|json| Content::read(want, json));
    content.map_or_else(Judgement::malformed, |content| confirm(budget.judge(content)))
}

//! The log's entry for one draft and its verdict.

use serde::{Deserialize, Serialize};

use crate::budget::{Band, Judgement, Verdict};
use crate::content::{Card, Content, printable};
use crate::generator::extract_json;
use crate::order::{Order, Want};

const LONGEST_REPLY: usize = 8000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub want: Want,
    /// From 1.
    pub attempt: usize,
    pub name: String,
    pub verdict: Verdict,
    pub reason: String,
    pub score: Option<f64>,
    pub band: Option<Band>,
    pub changes: Vec<String>,
    /// The rules text of what passed.
    pub text: Option<String>,
    /// The cards among what passed, after any repair.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<Card>,
    /// As the generator wrote it.
    pub reply: String,
}

impl Candidate {
    pub fn new(order: &Order, attempt: usize, judged: &Judgement<Content>, reply: &str) -> Self {
        let written = extract_json(reply).unwrap_or_default();
        Self {
            want: order.want.clone(),
            attempt,
            name: printable(written["name"].as_str().unwrap_or("")).chars().take(60).collect(),
            verdict: judged.verdict,
            reason: judged.reason.clone(),
            score: judged.score,
            band: judged.band,
            changes: judged.changes.clone(),
            text: judged.served.as_ref().map(Content::text),
            cards: judged.served.iter().flat_map(Content::cards).cloned().collect(),
            reply: reply.chars().take(LONGEST_REPLY).collect(),
        }
    }

    /// A line without [`Self::cards`] still has them, as its reply and its changes.
    pub(super) fn passed_cards(&self) -> Vec<Card> {
        if !self.cards.is_empty() || self.verdict == Verdict::Reject {
            return self.cards.clone();
        }
        let content = extract_json(&self.reply).and_then(|json| Content::read(&self.want, json));
        let mut cards: Vec<Card> = content.iter().flat_map(Content::cards).cloned().collect();
        for change in &self.changes {
            cards.iter_mut().any(|card| redo(change, card).is_some());
        }
        cards
    }
}

/// Makes a change such as `deal_damage 12→11`, or a character's `Cut: draw 3→2`, if it is this card's.
fn redo(change: &str, card: &mut Card) -> Option<()> {
    let change = change.strip_prefix(&format!("{}: ", card.name)).unwrap_or(change);
    let (before, after) = change.split_once('→')?;
    let mut dials = card.effects.iter_mut().map(|effect| effect.dial());
    let dial = dials.find(|dial| format!("{} {}", dial.name, dial.value) == before)?;
    *dial.value = after.parse::<i32>().ok()?.clamp(dial.min, dial.max);
    Some(())
}

//! The rules of a card's form, which hold whatever it scores: its type and when it must Exhaust.

use crate::content::{Buff, Card, CardType, Effect, Keyword, List, word};

/// Gives the card the type that its effects call for, and Exhaust if it heals for free. Returns
/// the changes, each with its reason.
pub fn mend(card: &mut Card) -> Vec<(String, &'static str)> {
    let mut changes = Vec::new();
    let fitting = CardType::fitting(&card.effects);
    if card.card_type != fitting {
        let change = format!("type {}→{}", word(card.card_type), word(fitting));
        changes.push((change, "its effects do not fit its type"));
        card.card_type = fitting;
    }
    let written: Vec<Keyword> = card.keywords().collect();
    let exhausts = written.contains(&Keyword::Exhaust);
    let others = written.into_iter().filter(|&keyword| keyword != Keyword::Exhaust);
    if fitting == CardType::Power && exhausts {
        card.keywords = List::truncated(others);
        changes.push(("exhaust removed".into(), "a power is played only once anyway"));
    } else if fitting != CardType::Power && !exhausts && heals(card) && is_free(card) {
        changes.push(("exhaust added".into(), "free healing must Exhaust"));
        card.keywords = List::truncated([Keyword::Exhaust].into_iter().chain(others.clone()));
        let crowded_out = others.filter(|keyword| !card.keywords.contains(keyword));
        let reason = "a card has at most two keywords";
        changes.extend(crowded_out.map(|keyword| (format!("{} removed", word(keyword)), reason)));
    }
    changes
}

pub fn heals(card: &Card) -> bool {
    card.effects.iter().any(|effect| {
        matches!(effect, Effect::Heal { .. } | Effect::GainStatus { status: Buff::Regen, .. })
    })
}

/// A card that gives back its cost is as free as one that costs nothing.
fn is_free(card: &Card) -> bool {
    let refunds = card.effects.iter().filter(|effect| matches!(effect, Effect::GainEnergy { .. }));
    refunds.map(|effect| effect.amount()).sum::<i32>() >= card.cost.get()
}

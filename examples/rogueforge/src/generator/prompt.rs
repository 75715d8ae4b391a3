//! What a model is told. The shape of the answer is left to the schema, so the two cannot differ.

use crate::budget::{
    Budget, EVENT_BAND, GAMBLE_BAND, MODIFIER_BAND, Prices, TierBudget, hazard_price,
};
use crate::content::{Buff, Debuff, Hazard, Rarity, Tier, When, printable, word};
use crate::order::{Order, Want};

/// The system message and the user message. The first depends only on the kind, so that a server
/// can cache it.
pub fn prompt(order: &Order, budget: &Budget, rejections: &[String]) -> [String; 2] {
    let bands = |rarity: Rarity| {
        let each = (0..=3).map(|cost| format!("{} at cost {cost}", budget.bands.of(rarity, cost)));
        each.collect::<Vec<_>>().join(", ")
    };
    let theme = order.theme();
    let (rules, mut task) = match &order.want {
        Want::Card(rarity) => (
            card_prices(&budget.prices),
            format!(
                "Invent a {} card with the theme {theme}. It must score {}.",
                word(rarity),
                bands(*rarity)
            ),
        ),
        Want::Wish(words) => (
            card_prices(&budget.prices),
            format!(
                "Invent a card that grants this wish: {:?}. It must score {}.",
                printable(words),
                bands(Rarity::Ancient)
            ),
        ),
        Want::Character(words) => (
            card_prices(&budget.prices),
            format!(
                "Invent a hero with the theme {:?}. Its deck has four copies of an attack card, \
                 which deals damage, and four of a guard card; each must score {}. It also has two \
                 signature cards; each must score {}.",
                if words.is_empty() { theme.into() } else { printable(words) },
                bands(Rarity::Basic),
                bands(Rarity::Common)
            ),
        ),
        Want::Enemy(tier) => (
            "An enemy makes one move a turn. At least one move deals damage.".into(),
            enemy_task(*tier, theme),
        ),
        Want::Event => (
            "An event is a short story with choices. In gold, 1 HP is worth 3, 1 max HP 8, and \
             removing or upgrading a card 50."
                .into(),
            format!(
                "Invent an event with the theme {theme}. Its best choice must be worth \
                 {EVENT_BAND} gold."
            ),
        ),
        Want::Gamble => (
            "The player pays the stake. A wheel pays one of its prizes. Shells pay the prize for \
             the one right cup. Dice pay the prize if two dice add up to at_least or more. It must \
             be possible to lose and to win."
                .into(),
            format!(
                "Invent a gamble with the theme {theme}. On average it must pay back \
                 {GAMBLE_BAND} percent of the stake."
            ),
        ),
        Want::Modifier => (
            hazard_prices(),
            format!(
                "Invent a room modifier with the theme {theme}. It must score {MODIFIER_BAND}."
            ),
        ),
    };
    for reason in rejections {
        task += &format!("\nAn earlier try was rejected: {reason}");
    }
    let schema = order.want.kind().schema();
    let system = format!(
        "You design content for a deck-building game. Answer with one JSON object that follows \
         this schema, and nothing else.\n{schema}\n{rules}"
    );
    [system, task]
}

fn card_prices(prices: &Prices) -> String {
    let Prices { damage, block, draw, energy, hp_lost, .. } = prices;
    let debuffs = Debuff::ALL.map(|s| format!("{} {:.1}", word(s), prices.per_debuff(s)));
    let buffs = Buff::ALL.map(|s| format!("{} {:.1}", word(s), prices.per_buff(s)));
    format!(
        "A card's score is the sum of amount times price over its effects. Prices: deal_damage \
         {damage} for each hit, gain_block {block}, draw {draw}, gain_energy {energy}, lose_hp \
         {hp_lost}, heal {}; apply_status, on an enemy: {}; gain_status: {}. Most cards have one \
         or two effects. A card that deals damage is an attack, one that only has gain_status is a \
         power, and any other is a skill. A card that heals and costs 0 must have exhaust. Its \
         flavour is one short sentence of story, with no rules or numbers in it.",
        prices.per_heal(),
        debuffs.join(", "),
        buffs.join(", ")
    )
}

fn enemy_task(tier: Tier, theme: &str) -> String {
    let TierBudget { hp, damage_taken, threat } = TierBudget::of(tier);
    let turns = f64::from(hp.start() + hp.end()) / 2.0 / damage_taken;
    format!(
        "Invent an enemy of the {} tier with the theme {theme}. Its hp must be {} to {}. It should \
         deal about {:.0} damage a turn, and must deal {threat} in all before it dies.",
        word(tier),
        hp.start(),
        hp.end(),
        threat.at(0.5) / turns
    )
}

fn hazard_prices() -> String {
    let prices = Hazard::ALL.map(|hazard| {
        let [once, each] = [When::FightStart, When::EachTurn].map(|w| hazard_price(hazard, w));
        format!("{} {once} or {each}", hazard.id())
    });
    format!(
        "A room modifier makes one fight harder. Its score is the sum of amount times price over \
         its rules. Prices at fight_start or each_turn: {}.",
        prices.join(", ")
    )
}

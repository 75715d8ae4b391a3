//! The shop: forged cards, and services that can each be had once.

use serde::{Deserialize, Serialize};

use super::layout::LAYOUT;
use super::{Hero, Menu, Offer, Shown, Step, menus};
use crate::content::Card;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    /// Each with its price.
    cards: Vec<(Card, u16)>,
    services: Vec<Service>,
    /// The player is picking a card for this, and pays only on picking one.
    picking_for: Option<Service>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    Heal,
    Upgrade,
    Remove,
}

impl Service {
    fn price(self) -> i32 {
        LAYOUT.shop.services[&self]
    }

    fn offer(self, hero: &Hero) -> Offer {
        let (label, is_of_use, why_not) = match self {
            Self::Heal => (
                format!("Heal {} HP", LAYOUT.shop.heals),
                hero.hp < hero.max_hp,
                "You are not hurt.",
            ),
            Self::Upgrade => {
                let has_one = !menus::upgrades(hero).is_empty();
                ("Upgrade a card…".into(), has_one, "All your cards are upgraded.")
            }
            Self::Remove => {
                let has_one = !menus::removals(hero).is_empty();
                ("Remove a card…".into(), has_one, "Your last card must stay.")
            }
        };
        let offer = Offer::new(tag(self.price()) + &label, "", Step::Hire(self));
        let refusal = (!is_of_use).then(|| why_not.into());
        Offer { refusal, ..offer }.costing(self.price(), hero.gold)
    }
}

fn tag(price: i32) -> String {
    format!("{price:>3} gold  ")
}

impl Shop {
    /// `cards` are those of the layout's price list, in its order.
    pub fn new(cards: impl Iterator<Item = Card>) -> Self {
        let cards = cards.zip(LAYOUT.shop.cards.iter().map(|&(_, price)| price)).collect();
        Self { cards, services: LAYOUT.shop.services.keys().copied().collect(), picking_for: None }
    }

    pub fn menu(&self, hero: &Hero) -> Menu {
        let picks = |title, service: Service, offers| {
            let story = format!("It costs {} gold, once you pick one.", service.price());
            Menu::new(title, story, offers).or_skip("Back to the shop")
        };
        match self.picking_for {
            Some(service @ Service::Remove) => {
                picks("Remove a card", service, menus::removals(hero))
            }
            Some(service) => picks("Upgrade a card", service, menus::upgrades(hero)),
            None => {
                let cards = self.cards.iter().enumerate().map(|(at, (card, price))| {
                    let (card, price) = (Shown::New(card.clone()), i32::from(*price));
                    Offer::of_card(tag(price), card, Step::Buy(at)).costing(price, hero.gold)
                });
                let services = self.services.iter().map(|service| service.offer(hero));
                Menu::new("The shop", "", cards.chain(services).collect()).or_skip("Leave the shop")
            }
        }
    }

    /// Takes a step of its menu. False if the player leaves.
    pub fn take(&mut self, step: &Step, hero: &mut Hero) -> bool {
        match (step, self.picking_for.take()) {
            (&Step::Buy(at), _) => {
                let (card, price) = self.cards.remove(at);
                hero.gold -= i32::from(price);
                hero.take(card, 1);
            }
            (Step::Hire(Service::Heal), _) => {
                hero.hp = hero.max_hp.min(hero.hp.saturating_add(LAYOUT.shop.heals));
                self.charge(Service::Heal, hero);
            }
            (&Step::Hire(service), _) => self.picking_for = Some(service),
            (&Step::Remove(at), _) => {
                hero.deck.remove(at);
                self.charge(Service::Remove, hero);
            }
            (&Step::Upgrade(at), _) => {
                hero.upgrade(at);
                self.charge(Service::Upgrade, hero);
            }
            (_, picking_for) => return picking_for.is_some(),
        }
        true
    }

    fn charge(&mut self, service: Service, hero: &mut Hero) {
        hero.gold -= service.price();
        self.services.retain(|&other| other != service);
    }
}

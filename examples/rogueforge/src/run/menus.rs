//! What is on offer outside a fight.

use anyhow::Result;

use super::layout::LAYOUT;
use super::{Hero, Menu, Moment, Offer, Room, Run, Shown, Stage, Step, acts};
use crate::content::{Card, Gamble, Tier};
use crate::tables::Road;

impl Run {
    /// It has no offers in a fight, while a model is at work, or once the run is over.
    pub fn menu(&self) -> Result<Menu> {
        let hero = &self.hero;
        if let Some(Moment { title, headline, story }) = &self.moment {
            let menu =
                Menu::new(title, story.join("\n"), vec![Offer::new("Go on", "", Step::GoOn)]);
            return Ok(Menu { headline: headline.clone(), ..menu });
        } else if hero.removals > 0 {
            let story = "It leaves your deck for good.";
            return Ok(Menu::new("Remove a card", story, removals(hero)).or_skip("Keep them all"));
        } else if hero.upgrades > 0 {
            let menu = Menu::new("Upgrade a card", "Each is shown as it would be.", upgrades(hero));
            return Ok(menu.or_skip("Leave them as they are"));
        }
        Ok(match &self.stage {
            Stage::Heroes => heroes(),
            Stage::Meeting(story) => {
                let offers = vec![Offer::new("Set out", "", Step::GoOn)];
                Menu::new(&hero.name, story, offers).or_skip("Choose another hero")
            }
            Stage::Doors => {
                let doors = self.floor.doors().into_iter().map(door).collect();
                Menu::new(&self.floor.act().name, "Choose the next room.", doors)
            }
            Stage::Rewards(cards) => {
                let take = |card: &Card| {
                    Offer::of_card("", Shown::New(card.clone()), Step::Take(card.clone()))
                };
                Menu::new("Add a card to your deck", "", cards.iter().map(take).collect())
                    .or_skip("Take none")
            }
            Stage::Den(gambles) => {
                let table = |gamble: &Gamble| {
                    Offer::new(&gamble.name, gamble.text(), Step::SitAt(gamble.clone()))
                        .costing(gamble.stake.get(), hero.gold)
                };
                let tables = gambles.iter().map(table).collect();
                Menu::new("A gambling den", "There is time for one game.", tables)
                    .or_skip("Walk on")
            }
            Stage::Stop(stop) => {
                let choices = Road::new(hero, stop, self.game_seed())?.choices()?;
                let offers =
                    choices.into_iter().map(|c| Offer::new(c.name, c.text, Step::Choose(c.id)));
                let (name, story) = stop.telling();
                Menu::new(name, story, offers.collect())
            }
            Stage::Wish => {
                let wish = Offer::new("Make a wish…", "", Step::Wish(String::new()));
                let story =
                    "Describe a card, and the forge makes it Ancient: better than any Rare.";
                Menu::new("A wishing anvil", story, vec![wish]).or_skip("Walk on")
            }
            Stage::Shop(shop) => shop.menu(hero),
            Stage::Fight(_) | Stage::Forging(_) => Menu::default(),
            Stage::Over { won } => self.ending(*won),
        })
    }

    fn ending(&self, won: bool) -> Menu {
        let Hero { name, hp, max_hp, gold, deck, .. } = &self.hero;
        let (floor, act) = (self.floor.number + 1, &self.floor.act().name);
        let (title, headline, fate) = match won {
            true => (
                "Victory",
                "The forge is yours!",
                format!(
                    "{name} has climbed all {floor} floors, and stands with {hp} of {max_hp} HP."
                ),
            ),
            false => (
                "Defeat",
                "The forge goes cold",
                format!("{name} fell on floor {floor}, in {act}."),
            ),
        };
        let cards = if deck.len() == 1 { "card" } else { "cards" };
        let story = format!(
            "{fate}\nThe deck had {} {cards}, and the purse {gold} gold.\n\n\
             Start again, and all is forged anew.",
            deck.len()
        );
        Menu { headline: headline.into(), ..Menu::new(title, story, Vec::new()) }
    }
}

fn heroes() -> Menu {
    let offers = vec![
        Offer::new("A stranger", "The forge makes a hero and a deck.", Step::Stranger),
        Offer::new(
            "Describe a hero…",
            "Such as \"a poisoner\" or \"a knight covered in spikes\".",
            Step::Describe(String::new()),
        ),
        Offer::new("The Ironclad", "Strikes, Defends and a Bash.", Step::Ironclad),
    ];
    let story = format!("Climb {} acts, and beat the boss of each. Who will go?", acts());
    Menu { headline: "RogueForge".into(), ..Menu::new("A new run", story, offers) }
}

fn door(room: Room) -> Offer {
    let (label, detail) = match room {
        Room::Fight { tier, hazard } => {
            let (label, detail) = match tier {
                Tier::Normal => ("Fight", "Win gold and a card."),
                Tier::Elite => ("Elite", "A hard fight, for more gold and a rarer card."),
                Tier::Boss => ("Boss", "The hardest fight of this act, and its last."),
            };
            if hazard {
                let bonus = LAYOUT.hazard_gold;
                let detail = format!("{detail} The room is against you: {bonus} extra gold.");
                return Offer::new(format!("{label}, with a hazard"), detail, Step::Enter(room));
            }
            (label, detail)
        }
        Room::Event => ("Event", "No fight, but a choice."),
        Room::Den => ("Gambling den", "Stake gold on one of three games."),
        Room::Camp => ("Camp", "Rest, or work on your deck."),
        Room::Wish => ("A wishing anvil", "It makes the card that you describe."),
        Room::Shop => ("Shop", "Spend gold on cards, healing, an upgrade or a removal."),
    };
    Offer::new(label, detail, Step::Enter(room))
}

/// The last card stays, since a fight without any could never end.
pub fn removals(hero: &Hero) -> Vec<Offer> {
    let offer =
        |at: usize| Offer::of_card("", Shown::Known(hero.deck[at].clone()), Step::Remove(at));
    hero.distinct().into_iter().filter(|_| hero.deck.len() > 1).map(offer).collect()
}

pub fn upgrades(hero: &Hero) -> Vec<Offer> {
    let offer = |at: usize| {
        Some(Offer::of_card("", Shown::Known(Hero::upgrade_of(&hero.deck[at])?), Step::Upgrade(at)))
    };
    hero.distinct().into_iter().filter_map(offer).collect()
}

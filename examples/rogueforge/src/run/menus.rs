//! What is on offer outside a fight.

use anyhow::Result;

use super::{Hero, Menu, Offer, Room, Run, Stage, Step};
use crate::content::{Card, Tier, title, word};
use crate::tables::{self, Road};

impl Run {
    /// It has no offers in a fight, or once the run is over.
    pub fn menu(&self) -> Result<Menu> {
        let menu = |title: &str, story: &str, offers: Vec<Offer>| {
            Ok(Menu { title: title.into(), story: story.into(), offers })
        };
        let or_skip = |mut offers: Vec<Offer>, label: &str| {
            offers.push(Offer::new(label, "", Step::Skip));
            offers
        };
        let hero = &self.hero;
        if hero.removals > 0 {
            return menu("Remove a card", "", or_skip(removals(hero)?, "Keep them all"));
        } else if hero.upgrades > 0 {
            return menu("Upgrade a card", "", or_skip(upgrades(hero)?, "Leave them as they are"));
        }
        match &self.stage {
            Stage::Doors => {
                let doors: Result<_> =
                    self.floor.doors().into_iter().map(|room| door(hero, room)).collect();
                menu("The way on", "", doors?)
            }
            Stage::Rewards(cards) => {
                menu("Take a card", "", or_skip(cards.iter().map(reward).collect(), "Take none"))
            }
            Stage::Den(gambles) => {
                let tables =
                    gambles.iter().map(|g| Offer::new(&g.name, g.text(), Step::SitAt(g.clone())));
                let story = "There is time for one game.";
                menu("A gambling den", story, or_skip(tables.collect(), "Walk on"))
            }
            Stage::Stop(stop) => {
                let choices = Road::new(hero, stop, self.game_seed())?.choices()?;
                let offers =
                    choices.into_iter().map(|c| Offer::new(c.name, c.text, Step::Choose(c.id)));
                let (name, story) = stop.telling();
                menu(name, story, offers.collect())
            }
            Stage::Wish => {
                let wish = Offer::new("Make a wish", "", Step::Wish(String::new()));
                let story = "Describe a card, and the forge makes an Ancient one.";
                menu("The first anvil", story, or_skip(vec![wish], "Walk on"))
            }
            Stage::Fight(_) => menu("A fight", "", Vec::new()),
            Stage::Over { won: true } => menu("Victory", "The last floor is yours.", Vec::new()),
            Stage::Over { won: false } => menu("Defeat", "The forge goes cold.", Vec::new()),
        }
    }
}

fn door(hero: &Hero, room: Room) -> Result<Offer> {
    let (label, detail) = match &room {
        Room::Fight { tier, foes, hazard } => {
            let label = if *tier == Tier::Normal { "Fight".into() } else { title(tier) };
            let names: Result<Vec<_>> =
                foes.iter().map(|id| Ok(tables::face(hero, id)?.name)).collect();
            let who = if foes.is_empty() { "A forged enemy".into() } else { names?.join(", ") };
            (label, format!("{who}{}.", if *hazard { ", and a hazard" } else { "" }))
        }
        Room::Event => ("Event".into(), "Something is waiting.".into()),
        Room::Den => ("Gambling den".into(), "A wheel, cups, dice, and a new game.".into()),
        Room::Camp => ("Camp".into(), "Rest, or work on your deck.".into()),
        Room::Wish => ("The first anvil".into(), "It grants one wish.".into()),
    };
    Ok(Offer::new(label, detail, Step::Enter(room)))
}

fn reward(card: &Card) -> Offer {
    let (rarity, card_type) = (word(card.rarity), word(card.card_type));
    let label = format!("{} ({rarity} {card_type}, cost {})", card.name, card.cost);
    Offer::new(label, card.text(), Step::Take(card.clone()))
}

/// The last card stays, since a fight without any could never end.
fn removals(hero: &Hero) -> Result<Vec<Offer>> {
    let places = hero.distinct().into_iter().filter(|_| hero.deck.len() > 1);
    places.map(|at| card_offer(hero, &hero.deck[at], Step::Remove(at))).collect()
}

fn upgrades(hero: &Hero) -> Result<Vec<Offer>> {
    let offer =
        |at: usize| Some(card_offer(hero, &Hero::upgrade_of(&hero.deck[at])?, Step::Upgrade(at)));
    hero.distinct().into_iter().filter_map(offer).collect()
}

fn card_offer(hero: &Hero, id: &str, step: Step) -> Result<Offer> {
    tables::face(hero, id).map(|face| Offer::new(face.name, face.text, step))
}

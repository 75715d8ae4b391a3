//! What each step does to the run, and what follows a fight.

use anyhow::{Context, Result, bail};

use super::layout::LAYOUT;
use super::{Hero, Job, Moment, Run, Stage, Step};
use crate::content::{Text, Tier};
use crate::tables::{self, Road, Stop};

impl Run {
    /// Takes a step that the menu offers. Any other is refused, and changes nothing. With a model,
    /// see [`Self::progress`] next.
    pub fn take(&mut self, step: Step) -> Result<()> {
        let bare = match step {
            Step::Wish(_) => Step::Wish(String::new()),
            Step::Describe(_) => Step::Describe(String::new()),
            _ => step.clone(),
        };
        let offer = self.menu()?.offers.into_iter().find(|offer| offer.step == bare);
        if let Some(refusal) = offer.context("that is not on offer")?.refusal {
            bail!(refusal);
        } else if self.moment.take().is_some() {
            return self.progress().map(drop);
        }
        let hero = &mut self.hero;
        match (step, &mut self.stage) {
            (Step::Skip, _) if hero.removals > 0 => hero.removals -= 1,
            (Step::Skip, _) if hero.upgrades > 0 => hero.upgrades -= 1,
            (Step::Remove(at), _) if hero.removals > 0 => {
                hero.deck.remove(at);
                hero.removals -= 1;
            }
            (Step::Upgrade(at), _) if hero.upgrades > 0 => {
                hero.upgrade(at);
                hero.upgrades -= 1;
            }
            (step, Stage::Shop(shop)) => {
                if !shop.take(&step, hero) {
                    self.climb();
                }
            }
            (Step::Stranger, _) => self.begin(Job::Hero(String::new()))?,
            (Step::Describe(words), _) => self.begin(Job::Hero(clipped(&words)))?,
            (Step::Ironclad, _) => {
                *hero = Hero { gold: hero.gold, ..tables::ironclad()? };
                self.open_act();
            }
            (Step::GoOn, _) => self.open_act(),
            (Step::Skip, Stage::Meeting(_)) => self.go_to(Stage::Heroes),
            (Step::Skip, _) => self.climb(),
            (Step::Take(card), _) => {
                hero.take(card, 1);
                self.climb();
            }
            (Step::Enter(room), _) => self.begin(Job::Room(room))?,
            (Step::SitAt(gamble), _) => self.go_to(Stage::Stop(Stop::Gamble(gamble))),
            (Step::Choose(id), Stage::Stop(stop)) => {
                let stop = stop.clone();
                self.choose(&stop, &id)?;
            }
            (Step::Wish(words), _) => self.wish(clipped(&words))?,
            (step, _) => bail!("{step:?} cannot be taken here"),
        }
        Ok(())
    }

    /// Carries the outcome of a finished fight into the run.
    pub fn leave_fight(&mut self) -> Result<()> {
        let (Some(fight), Stage::Fight(encounter)) = (&self.fight, &self.stage) else {
            bail!("there is no fight to leave");
        };
        let (tier, hazard) = (encounter.tier, encounter.modifier.is_some());
        let (won, foe) = (fight.settle(&mut self.hero)?, encounter.name()?);
        self.fight = None;
        if won && !self.floor.is_last() {
            return self.celebrate(format!("Victory over {foe}!"), tier, hazard);
        }
        self.go_to(Stage::Over { won });
        Ok(())
    }

    pub(super) fn celebrate(&mut self, headline: String, tier: Tier, hazard: bool) -> Result<()> {
        let (gold, hero) = (self.floor.gold(tier, hazard), &mut self.hero);
        hero.gold = hero.gold.saturating_add(gold);
        let mut story = vec![format!("You find {gold} gold.")];
        if tier == Tier::Boss {
            hero.hp = hero.max_hp;
            story.insert(0, format!("Act {} is won.", self.floor.act_number() + 1));
            story.push("You rest, and heal to full HP.".into());
            story.push("From its hoard you may take a Rare card.".into());
        } else {
            let healed = LAYOUT.healed_by_a_win.min(hero.max_hp - hero.hp);
            hero.hp += healed;
            story.extend(
                (healed > 0).then(|| format!("You catch your breath, and heal {healed} HP.")),
            );
            story.push("You may add one of three cards to your deck.".into());
        }
        self.moment = Some(Moment { title: "Victory".into(), headline, story });
        self.begin(Job::Spoils(tier))
    }

    /// Words that the generator can make nothing of do not spend the wish.
    fn wish(&mut self, words: String) -> Result<()> {
        match self.forge().generator.remark(&self.floor.wish(&words).want) {
            Some(remark) if !remark.is_understood => {
                self.news
                    .push(format!("{} Wish again, or with no words for any card.", remark.text));
                Ok(())
            }
            _ => self.begin(Job::Wish(words)),
        }
    }

    fn choose(&mut self, stop: &Stop, id: &str) -> Result<()> {
        let purse = self.hero.gold;
        let story = Road::new(&self.hero, stop, self.game_seed())?.choose(id, &mut self.hero)?;
        self.climb();
        match stop {
            Stop::Gamble(gamble) if !story.is_empty() => {
                let headline = match self.hero.gold - purse {
                    0 => "You break even".into(),
                    gain @ 1.. => format!("You win {gain} gold!"),
                    loss => format!("You lose {} gold", -loss),
                };
                self.moment = Some(Moment { title: gamble.name.to_string(), headline, story });
            }
            _ => self.news.extend(story),
        }
        Ok(())
    }

    fn climb(&mut self) {
        let act = self.floor.act_number();
        if self.floor.is_last() {
            return self.go_to(Stage::Over { won: true });
        }
        self.floor = self.floor.next();
        if self.floor.act_number() == act { self.go_to(Stage::Doors) } else { self.open_act() }
    }

    fn open_act(&mut self) {
        let (act, number) = (self.floor.act(), self.floor.act_number() + 1);
        let mut story = vec![act.story.clone()];
        if number > 1 {
            let (hp, damage) = (act.might.hp - 100, act.might.damage - 100);
            story.push(format!(
                "\nEnemies have {hp}% more HP than in Act 1, and hit {damage}% harder."
            ));
        }
        let headline = format!("Act {number}: {}", act.name);
        self.moment = Some(Moment { title: self.hero.name.clone(), headline, story });
        self.go_to(Stage::Doors);
    }
}

/// A player's words, cut to what a prompt should carry.
pub fn clipped(words: &str) -> String {
    if words.trim().is_empty() { String::new() } else { Text::<240>::new(words).to_string() }
}

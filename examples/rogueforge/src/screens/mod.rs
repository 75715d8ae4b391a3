//! A run in the terminal. It is saved after every step, so leaving at any moment loses nothing.

mod cards;

use anyhow::{Context, Result};
use onplay::Game;
use onplay_files::GameFile;
use onplay_terminal::{Chosen, Ending, Host, Menu, Session, Terminal};

use crate::content::{Tier, title};
use crate::run::{Job, Offer, Progress, Run, Stage, Step, floors};

/// Plays until the run is over or the player leaves.
pub fn play(terminal: &mut Terminal, run: &mut Run, save: &mut GameFile) -> Result<()> {
    Screens { run, save, trouble: None, refusal: None }.play(terminal)
}

struct Screens<'a> {
    run: &'a mut Run,
    save: &'a mut GameFile,
    /// Why the last save failed.
    trouble: Option<String>,
    /// Why the last choice could not be taken.
    refusal: Option<String>,
}

impl Screens<'_> {
    fn play(&mut self, terminal: &mut Terminal) -> Result<()> {
        loop {
            self.trouble = self.write().err();
            let stays = if let Some(progress) = self.run.progress()? {
                self.wait(terminal, progress)?
            } else if self.run.fight().is_some() {
                self.fight(terminal)?
            } else {
                self.choose(terminal)?
            };
            if !stays {
                return Ok(self.save.write(self.run.save()?)?);
            }
        }
    }

    fn write(&mut self) -> Result<(), String> {
        let written = self.run.save().and_then(|text| Ok(self.save.write(text)?));
        written.map_err(|error| format!("The run is not saved: {error:#}."))
    }

    fn has_hero(&self) -> bool {
        !matches!(self.run.stage(), Stage::Heroes | Stage::Forging(Job::Hero(_)))
    }

    fn page(&self, title: &str) -> Menu {
        let (hero, log) = (&self.run.hero, &self.run.forge().log);
        let warning = log.summary().warning();
        let notices = [self.refusal.clone(), self.trouble.clone(), log.trouble(), warning];
        let status = format!("{} · {}/{} HP", self.place(), hero.hp, hero.max_hp);
        Menu::new(title)
            .status(if self.has_hero() { status } else { String::new() })
            .notice(Vec::from_iter(notices.into_iter().flatten()).join(" "))
    }

    fn place(&self) -> String {
        let Run { floor, hero, .. } = &self.run;
        let (act, number) = (floor.act_number() + 1, floor.number + 1);
        format!("Act {act} · Floor {number}/{} · {} gold", floors(), hero.gold)
    }

    /// Until one more thing is forged, which is then saved. False if the player leaves.
    fn wait(&mut self, terminal: &mut Terminal, mut progress: Progress) -> Result<bool> {
        let done = progress.done;
        while progress.done == done {
            let Progress { what, orders, waited, patience, .. } = progress;
            let generator = &self.run.forge().generator;
            let story = format!(
                "Waiting for the {}.\nAfter {} s, what is not ready will be a fallback.\n\
                 Ctrl-C leaves. The run is saved, and goes on from here.\n{}",
                generator.label(),
                patience.as_secs(),
                generator.status().map(|status| title(status) + ".").unwrap_or_default()
            );
            let bar = "■".repeat(done) + &"□".repeat(orders - done);
            let prompt = format!("{bar} {done} of {orders} ready · {} s", waited.as_secs());
            let page = self.page(&format!("Forging {what} ({done}/{orders})"));
            if !terminal.busy(&page.story(story).prompt(prompt))? {
                return Ok(false);
            }
            let Some(later) = self.run.progress()? else { break };
            progress = later;
        }
        Ok(true)
    }

    /// False if the player leaves.
    fn fight(&mut self, terminal: &mut Terminal) -> Result<bool> {
        let mut game = self.run.fight().context("there is no fight")?.game.clone();
        let mut news = self.run.news();
        if let Stage::Fight(encounter) = self.run.stage() {
            news.extend(
                encounter.modifier.iter().map(|m| format!("Hazard: {}. {}", m.name, m.text())),
            );
            if encounter.tier == Tier::Boss {
                let act = self.run.floor.act_number() + 1;
                news.insert(
                    0,
                    format!("It bars the way out of Act {act}, and there is no way round."),
                );
            }
            let title = match encounter.tier {
                Tier::Normal => "A fight",
                Tier::Elite => "An elite",
                Tier::Boss => "The boss",
            };
            // In a resumed fight, the hero still has the HP that it began with.
            let (hp, max_hp) = (game.evaluate("player.hp")?, game.evaluate("player.max_hp")?);
            let page = self.page(title).status(format!("{} · {hp}/{max_hp} HP", self.place()));
            let page = page.headline(encounter.name()?).story(news.join("\n"));
            if !news.is_empty() && terminal.choose(&page)? == Chosen::Quit {
                return Ok(false);
            }
        }
        if Session::new().play(terminal, &mut game, self)? == Ending::Quit {
            return Ok(false);
        }
        self.run.leave_fight().map(|()| true)
    }

    /// False if the player leaves, or the run is over.
    fn choose(&mut self, terminal: &mut Terminal) -> Result<bool> {
        let mut menu = self.run.menu()?;
        let mut story = Vec::from_iter((!menu.story.is_empty()).then_some(menu.story));
        if matches!(self.run.stage(), Stage::Meeting(_)) {
            story.push(String::new());
            story.extend(cards::deck(&self.run.hero)?.into_iter().map(|(label, _)| label));
        }
        // News goes first, since a small screen may cut off the end of a story.
        let news = self.run.news();
        let gap = (!story.is_empty() && !news.is_empty()).then(String::new);
        let story = Vec::from_iter(news.into_iter().chain(gap).chain(story));
        let page = self.page(&menu.title).headline(menu.headline).story(story.join("\n"));
        self.refusal = None;
        match &menu.offers[..] {
            [] => return terminal.choose(&page).map(|_| false).map_err(Into::into),
            [Offer { step: Step::GoOn, .. }] if terminal.choose(&page)? == Chosen::Quit => {
                return Ok(false);
            }
            [Offer { step: Step::GoOn, .. }] => return self.run.take(Step::GoOn).map(|()| true),
            _ => {}
        }
        let offer = match terminal.choose(&self.with_offers(page, &menu.offers)?)? {
            Chosen::Item(at) if at < menu.offers.len() => menu.offers.swap_remove(at),
            Chosen::Item(_) => return Ok(terminal.choose(&self.deck()?)? != Chosen::Quit),
            Chosen::Save | Chosen::Quit => return Ok(false),
        };
        let mut ask = |example: &str, prompt: &str| {
            terminal.read_line(&self.page(&menu.title).story(example).prompt(prompt))
        };
        let step = match offer.step {
            _ if offer.refusal.is_some() => None,
            Step::Wish(_) => {
                ask("Such as \"a cheap shield that poisons\".", "I wish for")?.map(Step::Wish)
            }
            Step::Describe(_) => ask(&offer.detail, "My hero is")?.map(Step::Describe),
            step => Some(step),
        };
        self.refusal = offer.refusal;
        step.map_or(Ok(()), |step| self.run.take(step)).map(|()| true)
    }

    fn with_offers(&self, mut page: Menu, offers: &[Offer]) -> Result<Menu> {
        let shown = offers.iter().filter_map(|at| Some((at.label.clone(), at.card.clone()?)));
        let mut cards = cards::items(&self.run.hero, shown.collect())?.into_iter();
        for offer in offers {
            let card = offer.card.as_ref().and_then(|_| cards.next());
            let (label, detail) = card.unwrap_or((offer.label.clone(), offer.detail.clone()));
            page = page.item(label, detail);
        }
        Ok(if self.has_hero() { page.item("Look at your deck", "") } else { page })
    }

    fn deck(&self) -> Result<Menu> {
        let page = self.page(&self.run.hero.name).prompt("Your deck (Enter goes back)");
        let items = cards::deck(&self.run.hero)?.into_iter();
        Ok(items.fold(page, |page, (label, detail)| page.item(label, detail)))
    }
}

impl Host for Screens<'_> {
    fn title(&self, _: &Game) -> String {
        self.run.hero.name.clone()
    }

    fn status(&self, _: &Game) -> String {
        self.place()
    }

    fn farewell(&self) -> String {
        "The fight is over.".into()
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn save(&mut self, game: &Game) -> Result<String, String> {
        self.changed(game).map(|()| format!("Saved to {}.", self.save.path().display()))
    }

    fn changed(&mut self, game: &Game) -> Result<(), String> {
        if let Some(fight) = self.run.fight() {
            fight.game = game.clone();
        }
        self.write()
    }
}

//! A run in the terminal. It is saved after every step, so leaving at any moment loses nothing.

use anyhow::{Context, Result};
use onplay::Game;
use onplay_files::GameFile;
use onplay_terminal::{Chosen, Ending, Host, Menu, Session, Terminal};

use crate::run::{Run, Stage, Step, floors};
use crate::tables;

/// Plays until the run is over or the player leaves.
pub fn play(terminal: &mut Terminal, run: &mut Run, save: &mut GameFile) -> Result<()> {
    Screens { run, save, trouble: None }.play(terminal)
}

struct Screens<'a> {
    run: &'a mut Run,
    save: &'a mut GameFile,
    /// Why the last save failed.
    trouble: Option<String>,
}

impl Screens<'_> {
    fn play(&mut self, terminal: &mut Terminal) -> Result<()> {
        loop {
            self.trouble = self.write().err();
            let in_fight = self.run.fight().is_some();
            if !(if in_fight { self.fight(terminal)? } else { self.choose(terminal)? }) {
                return Ok(self.save.write(self.run.save()?)?);
            }
        }
    }

    fn write(&mut self) -> Result<(), String> {
        let written = self.run.save().and_then(|text| Ok(self.save.write(text)?));
        written.map_err(|error| format!("The run is not saved: {error:#}."))
    }

    fn page(&self, title: &str) -> Menu {
        let hero = &self.run.hero;
        let log = &self.run.forge().log;
        let warnings = [self.trouble.clone(), log.trouble(), log.summary().warning()];
        Menu::new(title)
            .status(format!("{} · {}/{} HP", self.place(), hero.hp, hero.max_hp))
            .notice(Vec::from_iter(warnings.into_iter().flatten()).join(" "))
    }

    fn place(&self) -> String {
        format!("Floor {}/{} · {} gold", self.run.floor.number + 1, floors(), self.run.hero.gold)
    }

    fn show_work(&self, terminal: &mut Terminal) -> Result<()> {
        if self.run.may_wait() {
            terminal.show(&self.page("The forge is at work…"))?;
        }
        Ok(())
    }

    /// False if the player leaves.
    fn fight(&mut self, terminal: &mut Terminal) -> Result<bool> {
        let mut news = self.run.news();
        if let Stage::Fight(encounter) = self.run.stage() {
            news.extend(
                encounter.modifier.iter().map(|m| format!("Hazard: {}. {}", m.name, m.text())),
            );
        }
        if !news.is_empty()
            && terminal.choose(&self.page("A fight").story(news.join("\n")))? == Chosen::Quit
        {
            return Ok(false);
        }
        let mut game = self.run.fight().context("there is no fight")?.game.clone();
        if Session::new().play(terminal, &mut game, self)? == Ending::Quit {
            return Ok(false);
        }
        self.show_work(terminal)?;
        self.run.leave_fight().map(|()| true)
    }

    /// False if the player leaves, or the run is over.
    fn choose(&mut self, terminal: &mut Terminal) -> Result<bool> {
        let mut menu = self.run.menu()?;
        let mut story = self.run.news();
        story.extend((!menu.story.is_empty()).then_some(menu.story));
        let mut page = self.page(&menu.title).story(story.join("\n"));
        if menu.offers.is_empty() {
            return terminal.choose(&page).map(|_| false).map_err(Into::into);
        }
        for offer in &menu.offers {
            page = page.item(&offer.label, &offer.detail);
        }
        let step = match terminal.choose(&page.item("Look at your deck", ""))? {
            Chosen::Item(at) if at < menu.offers.len() => menu.offers.swap_remove(at).step,
            Chosen::Item(_) => return Ok(terminal.choose(&self.deck()?)? != Chosen::Quit),
            Chosen::Save | Chosen::Quit => return Ok(false),
        };
        let step = match step {
            Step::Wish(_) => {
                match terminal.read_line(&self.page(&menu.title).prompt("I wish for"))? {
                    Some(words) => Step::Wish(words),
                    None => return Ok(true),
                }
            }
            step => step,
        };
        self.show_work(terminal)?;
        self.run.take(step).map(|()| true)
    }

    fn deck(&self) -> Result<Menu> {
        let hero = &self.run.hero;
        let mut page = self.page(&hero.name).prompt("Pick any card to go back");
        for id in hero.distinct().into_iter().map(|at| &hero.deck[at]) {
            let copies = hero.deck.iter().filter(|other| *other == id).count();
            let face = tables::face(hero, id)?;
            page = page.item(format!("{copies} × {} (cost {})", face.name, face.cost), face.text);
        }
        Ok(page)
    }
}

impl Host for Screens<'_> {
    fn title(&self, _: &Game) -> String {
        self.run.hero.name.clone()
    }

    fn status(&self, _: &Game) -> String {
        self.place()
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

//! What this game adds to the shared terminal: typed words, the intent in a sentence, and saves.

use onplay::{Decision, Game, Thing, View};
use onplay_files::GameFile;
use onplay_terminal::{Host, Typed};

use crate::edition::Edition;
use crate::play::Play;
use crate::save::Save;
use crate::{ENEMY, PLAYER};

/// At the end of a word, it keeps the special tiles that the word can do without.
const KEEP: char = '-';

pub struct Screen {
    pub edition: Edition,
    pub save: GameFile,
}

impl Host for Screen {
    fn status(&self, game: &Game) -> String {
        let Ok(view) = game.view(PLAYER) else { return String::new() };
        let count = |zone| view.zone(ENEMY, zone).map_or(0, |zone| zone.count);
        let met = count("beaten") + count("board");
        format!("Duel {met} of {}", met + count("waiting"))
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn save(&mut self, game: &Game) -> Result<String, String> {
        let saved = Save::of(&self.edition, game).and_then(|save| save.write(&mut self.save));
        saved.map_err(|error| format!("{error:#}"))?;
        Ok(format!("Saved to {}.", self.save.path().display()))
    }

    fn changed(&mut self, game: &Game) -> Result<(), String> {
        if game.outcome().is_none() {
            return self.save(game).map(drop);
        }
        // A save that stays behind only offers the last turn again.
        self.save.remove().ok();
        Ok(())
    }

    fn typing_prompt(&self, game: &Game, decision: &Decision) -> Option<String> {
        let offers = |id| decision.options.iter().any(|at| at.action.as_deref() == Some(id));
        let view = offers("pass").then(|| game.view(PLAYER).ok())??;
        let request = if offers("play") { "Type a word" } else { "Your tiles spell no word" };
        Some(format!("{}. {request}", intent(foe(&view)?)))
    }

    fn read(&mut self, game: &Game, line: &str) -> Result<Typed, String> {
        let word = line.trim().trim_end_matches(KEEP);
        let play = Play::typed(game, word, word != line.trim());
        let play = play.map_err(|error| format!("{error:#}."))?;
        let mut preview = format!("{} hits for {}", play.word, play.damage);
        if !play.specials.is_empty() {
            preview += &format!(", with {}", play.specials.join(" and "));
        }
        let block = game.view(PLAYER).ok().and_then(|view| Some(foe(&view)?.number("block")));
        if let Some(blocked @ 1..) = block.map(|block| block.min(play.damage)) {
            preview += &format!("; Block takes {blocked}");
        }
        if Play::typed(game, word, true).is_ok_and(|thrifty| thrifty != play) {
            preview += &format!(". End with {KEEP} to keep special tiles");
        }
        Ok(Typed::new(play.answers(), preview + "."))
    }

    fn hint(&mut self, game: &Game) -> Option<String> {
        Some(Play::best(game).ok()??.word)
    }
}

fn foe(view: &View) -> Option<&Thing> {
    view.zone(ENEMY, "board")?.cards.first()
}

/// The move that an enemy shows.
fn intent(enemy: &Thing) -> String {
    let number = |part: &str| enemy.number(&format!("intent_{part}"));
    let attack = match number("hits") {
        0 => None,
        1 => Some(format!("attack for {}", number("damage"))),
        hits => Some(format!("attack {hits} times for {}", number("damage"))),
    };
    let others = [
        ("block", "gain # Block"),
        ("strength", "gain # Strength"),
        ("weakness", "give you # Weakness"),
        ("bleed", "give you # Bleed"),
        ("silence", "silence you"),
        ("heal", "heal #"),
    ];
    let others = others.into_iter().filter(|(part, _)| number(part) > 0);
    let others = others.map(|(part, words)| words.replace('#', &number(part).to_string()));
    let parts: Vec<String> = attack.into_iter().chain(others).collect();
    let deeds = if parts.is_empty() { "pass".to_owned() } else { parts.join(", ") };
    format!("{} will {deeds}", enemy.name)
}

//! What this game adds to the shared terminal: typed words, the intent in a sentence, and saves.

use onplay::{Decision, Game};
use onplay_files::GameFile;
use onplay_terminal::{Host, Typed};

use crate::PLAYER;
use crate::edition::Edition;
use crate::play::Play;
use crate::save::Save;
use crate::standing::{Standing, offers};

/// At the end of a word, it keeps the special tiles that the word can do without.
const KEEP: char = '-';

pub struct Screen {
    pub edition: Edition,
    pub save: GameFile,
}

impl Host for Screen {
    fn status(&self, game: &Game) -> String {
        let Ok(view) = game.view(PLAYER) else { return String::new() };
        let Standing { foe, beaten, duels } = Standing::of(&view);
        match foe {
            Some(_) => format!("Duel {} of {duels}", beaten + 1),
            None => format!("Duel {beaten} of {duels} won"),
        }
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
        let view = offers(decision, "pass").then(|| game.view(PLAYER).ok())??;
        let foe = Standing::of(&view).foe?;
        let intent = foe.fields.get("intent_text").and_then(|text| text.as_str());
        let threat = intent.map(|intent| format!("{} {intent}. ", foe.name));
        let request =
            if offers(decision, "play") { "Type a word" } else { "Your tiles spell no word" };
        Some(threat.unwrap_or_default() + request)
    }

    fn read(&mut self, game: &Game, line: &str) -> Result<Typed, String> {
        let word = line.trim().trim_end_matches(KEEP);
        let play = Play::typed(game, word, word != line.trim());
        let play = play.map_err(|error| format!("{error:#}."))?;
        let mut preview = format!("{} hits for {}", play.word, play.damage);
        if !play.specials.is_empty() {
            preview += &format!(", with {}", play.specials.join(" and "));
        }
        let view = game.view(PLAYER).ok();
        let block = view.and_then(|view| Some(Standing::of(&view).foe?.number("block")));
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

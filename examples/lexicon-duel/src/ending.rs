//! The screen that closes a run.

use anyhow::{Context, Result};
use onplay::Game;
use onplay_terminal::Menu;

use crate::PLAYER;
use crate::standing::Standing;

/// Tells how a game that is over went.
pub fn summary(game: &Game) -> Result<Menu> {
    let view = game.view(PLAYER)?;
    let player = view.get(PLAYER).context("the pack has no player")?;
    let Standing { foe, beaten, duels } = Standing::of(&view);
    let (headline, result) = match foe {
        None => {
            ("Victory!", format!("You had the last word, with {} HP left.", player.number("hp")))
        }
        Some(foe) => {
            let result =
                format!("{} had the last word, with {} HP left.", foe.name, foe.number("hp"));
            (if player.lost { "Defeat" } else { "A draw" }, result)
        }
    };
    let mut story =
        format!("{result}\n\nDuels won   {beaten} of {duels}\nTurns       {}", view.turn);
    let top_word = player.vars.get("top_word").and_then(|word| word.as_str());
    if let Some(word) = top_word.filter(|word| !word.is_empty()) {
        story += &format!("\nBest word   {word}, for {}", player.number("top_hit"));
    }
    if player.lost {
        story += "\n\nTab fills in your best word. The gentlest run is `--match easy`.";
    }
    Ok(Menu::new(game.rules().name()).headline(headline).story(story))
}

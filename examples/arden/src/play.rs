//! A person picks a duel and plays it against a bot, until they quit.

use anyhow::Result;
use onplay::Rules;
use onplay::lab::Bots;
use onplay_terminal::{Chosen, Ending, Menu, Session, Terminal};

use crate::duel::{Duel, SEATS};

/// `seed` deals the first duel.
pub fn play(
    terminal: &mut Terminal,
    rules: &Rules,
    duels: &[Duel],
    bot: &str,
    mut seed: u64,
) -> Result<()> {
    let mut sides = Vec::from_iter(duels.iter().flat_map(|duel| [(duel, 0), (duel, 1)]));
    sides.sort_by_key(|&(duel, own)| [&duel.heroes[own].name, &duel.heroes[1 - own].name]);
    let menu = menu(rules, &sides);
    while let Chosen::Item(index) = terminal.choose(&menu)? {
        let (duel, own) = sides[index];
        let mut game = rules.start_with_events(&duel.setup, seed)?;
        let rival = Bots::new(rules, &duel.setup)?.bot(bot, seed)?;
        let session = Session::new().bot(SEATS[1 - own], rival);
        if matches!(session.play(terminal, &mut game, &mut ())?, Ending::Quit) {
            break;
        }
        seed = seed.wrapping_add(1);
    }
    Ok(())
}

/// `sides` has each duel with the seat that the person would take.
fn menu(rules: &Rules, sides: &[(&Duel, usize)]) -> Menu {
    let meta = rules.catalog().meta;
    let mut menu = Menu::new(rules.name()).story(meta["how_to_play"].as_str().unwrap_or_default());
    for &(duel, own) in sides {
        let [hero, rival] = [own, 1 - own].map(|seat| &duel.heroes[seat].name);
        let detail = format!(
            "{}\nWith the bot on both sides, the {hero} wins {:.0}% of the time, in {:.0} turns.",
            meta["heroes"][hero].as_str().unwrap_or_default(),
            duel.percent_won(own),
            duel.mean_turns,
        );
        menu = menu.item(format!("Play the {hero} against the {rival}"), detail);
    }
    menu.prompt("Pick a duel")
}

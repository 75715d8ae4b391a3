//! Plays whole games through the public API alone, for `benches/peers/speed.py` to time.
//!
//! `games simulate|answer PACK BOT GAMES SEED [MATCH]` prints their means as JSON.

use onplay::lab::{Bots, simulate};
use onplay::{Loader, Rules, Setup};
use serde::Serialize;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: games simulate|answer PACK BOT GAMES SEED [MATCH]";

struct Run {
    rules: Rules,
    setup: Setup,
    bot: String,
    games: u64,
    seed: u64,
}

#[derive(Serialize)]
struct Means {
    decisions: f64,
    /// Only a simulation counts them.
    turns: Option<f64>,
}

impl Run {
    /// It uses every core that the process may run on.
    fn simulate(&self) -> Result<Means> {
        let tally = simulate(&self.rules, &self.setup, &[&self.bot], self.games, self.seed)?;
        if let Some(failed) = tally.failures().next() {
            return Err(format!("game {} failed: {}", failed.game, failed.message).into());
        }
        Ok(Means { decisions: tally.mean_decisions(), turns: Some(tally.mean_turns()) })
    }

    /// As a host plays: one answer at a time, each of which can be undone.
    fn answer(&self) -> Result<Means> {
        let mut bot = Bots::new(&self.rules, &self.setup)?.bot(&self.bot, self.seed)?;
        let mut answers = 0_u64;
        for number in 0..self.games {
            let mut game = self.rules.start(&self.setup, self.seed.wrapping_add(number))?;
            while let Some(seat) = game.asked() {
                let answer = bot.choose_for(&game, seat)?;
                game.answer(answer)?;
                answers += 1;
            }
        }
        Ok(Means { decisions: answers as f64 / self.games as f64, turns: None })
    }
}

fn main() -> Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    let [way, pack, bot, games, seed, named @ ..] = &args[..] else { return Err(USAGE.into()) };
    let rules = Loader::new().load(pack)?;
    let id = named.first().map(String::as_str).or(rules.matches().first().copied());
    let setup = rules.setup(id.ok_or("the pack has no match")?)?;
    let run = Run { rules, setup, bot: bot.clone(), games: games.parse()?, seed: seed.parse()? };
    let means = match way.as_str() {
        "simulate" => run.simulate()?,
        "answer" => run.answer()?,
        _ => return Err(USAGE.into()),
    };
    println!("{}", serde_json::to_string(&means)?);
    Ok(())
}

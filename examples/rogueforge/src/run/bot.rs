//! A bot that plays a run to its end.

use anyhow::{Context, Result};

use super::map::Purpose;
use super::{Offer, Room, Run, Service, Stage, Step};

const WISHES: [&str; 3] = ["a sword that hits many times", "a wall of thorns", "deadly poison"];
const HEROES: [&str; 3] = ["a poisoner", "a knight covered in spikes", "a berserker"];

/// Gives whether it won.
pub fn play_out(run: &mut Run) -> Result<bool> {
    loop {
        match *run.stage() {
            Stage::Over { won } => return Ok(won),
            _ => play_step(run)?,
        }
    }
}

/// One fight, or one pick. The pack's bot fights. Elsewhere it picks at random, so that many runs
/// try everything, except that it takes what is free, spends its gold, heals when it is hurt and
/// removes its oldest card.
pub fn play_step(run: &mut Run) -> Result<()> {
    run.wait()?;
    let seed = run.floor.dice(Purpose::Bot, 0).seed();
    if let Some(fight) = run.fight() {
        fight.play_out(seed)?;
        return run.leave_fight();
    }
    let mut offers = run.menu()?.offers;
    offers.retain(|offer| offer.refusal.is_none());
    let hurt = run.hero.hp < run.hero.max_hp * 2 / 3;
    let merit = |offer: &Offer| match &offer.step {
        Step::Skip => 0,
        Step::Enter(Room::Camp) | Step::Hire(Service::Heal) if hurt => 2,
        Step::Choose(_) if hurt && offer.detail.contains("Heal") => 2,
        Step::Remove(0) => 2,
        _ => 1,
    };
    let best = offers.iter().map(merit).max().context("the run has nothing on offer")?;
    offers.retain(|offer| merit(offer) == best);
    // Each menu of a floor gets a roll of its own.
    let menu_length = offers.iter().map(|offer| 1 + offer.label.len() as u64).sum();
    let mut dice = run.floor.dice(Purpose::Bot, menu_length);
    run.take(match dice.pick(&offers).step {
        Step::Wish(_) => Step::Wish(dice.pick(&WISHES).into()),
        Step::Describe(_) => Step::Describe(dice.pick(&HEROES).into()),
        step => step,
    })
}

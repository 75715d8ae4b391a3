//! Plays a game that OpenSpiel recorded, move by move. The error is the first difference.

mod cards;
mod games;
mod recording;

use anyhow::{Context, Result, bail, ensure};
use onplay::Game;

pub use self::games::Packs;
use self::games::{Pack, written};
use self::recording::Move;
pub use self::recording::Recording;

pub fn compare(packs: &Packs, recording: &Recording) -> Result<()> {
    let pack = packs.get(&recording.game)?;
    replay(pack, recording).with_context(|| recording.game.clone())
}

fn replay(pack: &Pack, recording: &Recording) -> Result<()> {
    let mut game = pack.rules.start(&pack.setup(recording)?, 0)?;
    for (number, recorded) in (1..).zip(&recording.moves) {
        make_move(&mut game, recorded).with_context(|| format!("move {number}"))?;
    }
    let Some(outcome) = game.outcome() else {
        let moves = recording.moves.len();
        bail!("the recording ends after {moves} moves, but our game goes on");
    };
    let score = |seat| outcome.scores.get(seat).with_context(|| format!("{seat} has no score"));
    let ours = pack.rules.seats().map(|seat| Ok(pack.return_for(*score(seat)?) as f64));
    let ours = ours.collect::<Result<Vec<_>>>()?;
    let recorded = &recording.returns;
    ensure!(ours == *recorded, "the returns are {ours:?}, but {recorded:?} in the recording");
    Ok(())
}

fn make_move(game: &mut Game, Move(seat, choice, options): &Move) -> Result<()> {
    let decision = game.decision().context("our game is over, but the recording goes on")?;
    let asked = &decision.seat;
    ensure!(*asked == format!("p{seat}"), "{asked} is to act, but seat {seat} in the recording");

    let view = game.view(asked)?;
    let ours = Vec::from_iter(decision.options.iter().map(|option| written(option, &view)));
    let mut only_ours = Vec::from_iter(ours.iter().map(String::as_str));
    let mut only_recorded = Vec::new();
    for option in options.split_whitespace() {
        match only_ours.iter().position(|own| *own == option) {
            Some(place) => drop(only_ours.remove(place)),
            None => only_recorded.push(option),
        }
    }
    ensure!(
        only_ours.is_empty() && only_recorded.is_empty(),
        "the options of {asked} differ: only we have [{}], only the recording has [{}]",
        only_ours.join(" "),
        only_recorded.join(" ")
    );

    let pick = ours.iter().position(|option| option == choice);
    let pick = pick.with_context(|| format!("the choice `{choice}` is not among the options"))?;
    Ok(game.answer(pick)?)
}

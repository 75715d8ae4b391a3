//! Finding out whether a judge is of any help. Where it is not, short games are played out instead.

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Pace;
use onplay_engine::run::work::Budget;
use onplay_engine::run::{Game, GameError};
use onplay_engine::state::Rng;

use super::judge::Judge;
use super::lookahead::Lookahead;
use super::{chance, count_answer, moves};

/// Games of no more decisions than this can be played out.
pub const SHORT_GAME: usize = 100;
/// The pairs of games, and the work, that may go into it.
const TRIALS: u64 = 200;
const TRIAL_WORK: u64 = 8_000_000;

/// Whether a seat that goes by the judge does clearly better than by chance, on the same deals.
/// Their seeds start at `first_seed`.
pub fn helps(
    judge: &Judge,
    deal: &mut impl FnMut(u64) -> Result<Game, GameError>,
    first_seed: u64,
) -> bool {
    let budget = Budget::new(TRIAL_WORK);
    let mut gains = Vec::new();
    for seed in (first_seed..first_seed + TRIALS).take_while(|_| !budget.is_spent()) {
        let gain = deal(seed).and_then(|game| {
            let players = Vec::from_iter(game.state().present_players(game.rules()));
            let seat = players[seed as usize % players.len()];
            let [judged, unjudged] =
                [true, false].map(|it| trial(game.clone(), judge, seat, it, seed));
            Ok((seat, judged? - unjudged?))
        });
        gains.extend(gain);
    }
    let sum = |seat: Option<Thing>| -> f64 {
        gains.iter().filter(|it| seat.is_none_or(|seat| it.0 == seat)).map(|it| it.1).sum()
    };
    // The mean must be two standard errors above 0, and above 0 for each seat.
    let squares: f64 = gains.iter().map(|(_, gain)| gain * gain).sum();
    let is_clear = sum(None) > 2.0 * squares.sqrt() && gains.iter().all(|it| sum(Some(it.0)) > 0.0);
    // Too few games tell nothing against it.
    is_clear || gains.len() < TRIALS as usize / 4
}

/// How a game ends for a seat, if all else is left to chance.
fn trial(
    mut game: Game,
    judge: &Judge,
    seat: Thing,
    is_judged: bool,
    seed: u64,
) -> Result<f64, GameError> {
    let mut rng = Rng::new(seed);
    let mut lookahead = Lookahead::new(judge, Game::blank(game.rules().clone()), Pace::default());
    let (mut picks, mut options) = (Vec::new(), Vec::new());
    for _ in 0..4 * SHORT_GAME {
        if game.asked().is_none() {
            break;
        }
        chance::any(&mut game, &mut rng, &mut picks)?;
        if is_judged && game.asked() == Some(seat) {
            let mut own = Rng::new(rng.clone().word());
            // A question cannot be redealt without its trail, so there the seat sees too much.
            let mut copy = game.redealt(seat, own.word()).unwrap_or_else(|_| game.clone());
            moves::list(&mut copy, &mut own, &mut options)?;
            lookahead.rank(&mut copy, &mut options, &mut own, Budget::new(TRIAL_WORK / TRIALS));
            picks = options.first().map_or(picks, |best| best.picks.to_vec());
        }
        count_answer(&game);
        game.answer_or_break(picks[..].into(), None)?;
    }
    Ok(judge.outcome(&mut game, seat))
}

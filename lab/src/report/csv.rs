//! Games, actions and cards as three spreadsheets, written while the games are played.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use onplay_disk::WholeFile;
use onplay_engine::pack::sheets::Text;

use super::{CardReport, Figures, Report};
use crate::sim::{MatchInfo, Record, RunInfo, SeatInfo};

/// One decision of a bot.
#[derive(Debug, Clone, Copy)]
pub struct ActionRow<'a> {
    pub turn: u32,
    pub seat: &'a str,
    /// An action's id, or `choose` for the answer to a question.
    pub action: &'a str,
    pub card: &'a str,
    /// All else that was picked, with spaces between.
    pub picks: &'a str,
}

/// The lines of some games.
#[derive(Debug, Default)]
pub struct Rows {
    games: String,
    actions: String,
}

// Writing to a `String` cannot fail.
impl Rows {
    /// `game` is as it stands after the action.
    pub fn action(&mut self, id: &str, game: &Record, row: ActionRow) {
        let [id, seat, action, card, picks] =
            [id, row.seat, row.action, row.card, row.picks].map(Text);
        let number = game.number + 1;
        let step = game.actions;
        let turn = row.turn;
        let _ =
            writeln!(self.actions, "{id},{number},{step},{turn},{seat},{action},{card},{picks}");
    }

    pub fn game(&mut self, about: &MatchInfo, game: &Record, run: &RunInfo) {
        let seats = || run.seats.iter().map(|seat| seat.id.as_str());
        let won = |&(seat, _): &(usize, &str)| game.error.is_none() && game.won(seat);
        let winners = Vec::from_iter(seats().enumerate().filter(won).map(|(_, id)| id)).join(" ");
        let first = seats().nth(game.first.into()).unwrap_or("");
        let [id, first, winners, error] =
            [&about.id, first, &winners, game.error.as_deref().unwrap_or("")].map(Text);
        let Record { number, seed, turns, actions, .. } = game;
        // A spreadsheet would round a number of 16 digits.
        let number = number + 1;
        let mark = if *seed < 10_u64.pow(15) { "" } else { "'" };
        let line = &mut self.games;
        let _ =
            write!(line, "{id},{number},{mark}{seed},{first},{winners},{turns},{actions},{error}");
        for column in 0..run.seats.len() * run.stats.len() {
            line.push(',');
            let is_known = game.error.is_none() && about.has(column / run.stats.len());
            if let Some(value) = game.stats.get(column).filter(|_| is_known) {
                let _ = write!(line, "{value}");
            }
        }
        line.push_str(match game {
            Record { error: Some(_), .. } => ",error",
            Record { is_lost: true, .. } => ",loss",
            Record { winners: 0, .. } => ",draw",
            _ => ",win",
        });
        for (seat, side) in about.sides.iter().enumerate() {
            let _ = write!(line, ",{}", Text(if about.has(seat) { side } else { "" }));
        }
        for seat in (0..run.seats.len()).filter(|_| run.has_scores) {
            line.push(',');
            if let Some(Some(score)) = game.scores.get(seat) {
                let _ = write!(line, "{score}");
            }
        }
        line.push('\n');
    }
}

/// `games.csv`, `actions.csv` and `cards.csv` in one folder.
#[derive(Debug)]
pub struct Sheets {
    games: WholeFile,
    actions: WholeFile,
    cards: WholeFile,
}

const GAMES: &str = "match,game,seed,first,winner,turns,actions,error";
const ACTIONS: &str = "match,game,step,turn,seat,action,card,picks";
const CARDS: &str = "match,id,name,games,drawn,played,used,games_drawn,games_played,\
                     win_rate_drawn,win_rate_played";
const CARD_BOUNDS: &str =
    ",win_rate_drawn_low,win_rate_drawn_high,win_rate_played_low,win_rate_played_high";
const CARD_SIDE: &str = ",side";
const CARD_GAINS: &str =
    ",gained,games_gained,win_rate_gained,win_rate_gained_low,win_rate_gained_high";

/// The headings after `known`, if the file starts as we write it. A sheet that a spreadsheet has
/// saved again has other line ends or more columns, and is its user's.
fn headings_after<'a>(start: &'a str, known: &str) -> Option<&'a str> {
    Some(start.strip_prefix('\u{feff}')?.strip_prefix(known)?.split_once('\n')?.0)
}

/// Whether a file that starts with this text is a `games.csv` of ours.
pub fn is_games_start(start: &str) -> bool {
    let is_ours = |heading: &str| heading == "result" || heading.contains('.');
    headings_after(start, GAMES)
        .is_some_and(|rest| !rest.ends_with('\r') && rest.split(',').skip(1).all(is_ours))
}

pub fn is_actions_start(start: &str) -> bool {
    headings_after(start, ACTIONS) == Some("")
}

pub fn is_cards_start(start: &str) -> bool {
    let later = [CARD_BOUNDS, CARD_SIDE, CARD_GAINS];
    headings_after(start, CARDS)
        .is_some_and(|rest| (0..=later.len()).any(|n| rest == later[..n].concat()))
}

impl Sheets {
    pub fn new(
        [mut games, mut actions, mut cards]: [WholeFile; 3],
        run: &RunInfo,
    ) -> io::Result<Self> {
        let mut stats = String::new();
        for seat in &run.seats {
            let heading = |stat| format!(",{}", Text(&format!("{}.{stat}", seat.id)));
            stats.extend(run.stats.iter().map(heading));
        }
        let by_seat = |what: &str| {
            let heading = |seat: &SeatInfo| format!(",{}", Text(&format!("{what}.{}", seat.id)));
            String::from_iter(run.seats.iter().map(heading))
        };
        let sides = by_seat("side");
        let scores = if run.has_scores { by_seat("score") } else { String::new() };
        // Without the byte order mark, Excel does not read a file as UTF-8.
        writeln!(games, "\u{feff}{GAMES}{stats},result{sides}{scores}")?;
        writeln!(actions, "\u{feff}{ACTIONS}")?;
        writeln!(cards, "\u{feff}{CARDS}{CARD_BOUNDS}{CARD_SIDE}{CARD_GAINS}")?;
        Ok(Self { games, actions, cards })
    }

    pub fn append(&mut self, rows: &Rows) -> io::Result<()> {
        self.games.write_all(rows.games.as_bytes())?;
        self.actions.write_all(rows.actions.as_bytes())
    }

    /// Adds the cards, and gives the files back to be finished.
    pub fn end(mut self, report: &Report) -> io::Result<[WholeFile; 3]> {
        for each in &report.matches {
            for (side, card) in card_rows(&each.figures) {
                let [name_of_match, id, name] = [&each.id, &card.id, &card.name].map(|s| Text(s));
                write!(self.cards, "{name_of_match},{id},{name},{}", card.games)?;
                [card.drawn, card.played, card.used, card.games_drawn, card.games_played]
                    .iter()
                    .try_for_each(|count| write!(self.cards, ",{count}"))?;
                let [drawn, played] = [card.win_rate_drawn, card.win_rate_played];
                let bounds =
                    [drawn, played].map(|rate| [rate.map(|r| r.low), rate.map(|r| r.high)]);
                let rates = [drawn, played].map(|rate| rate.map(|rate| rate.rate));
                write_shares(&mut self.cards, rates.iter().chain(bounds.as_flattened()).copied())?;
                write!(self.cards, ",{},{},{}", Text(side), card.gained, card.games_gained)?;
                let gained = card.win_rate_gained.map(|rate| [rate.rate, rate.low, rate.high]);
                write_shares(&mut self.cards, (0..3).map(|at| Some(gained?[at])))?;
                writeln!(self.cards)?;
            }
        }
        Ok([self.games, self.actions, self.cards])
    }
}

fn write_shares(
    sheet: &mut WholeFile,
    mut shares: impl Iterator<Item = Option<f64>>,
) -> io::Result<()> {
    shares.try_for_each(|share| match share {
        Some(share) => write!(sheet, ",{share:.4}"),
        None => write!(sheet, ","),
    })
}

/// The cards of each side, and then those that no side ever had, such as an untouched supply.
fn card_rows(figures: &Figures) -> impl Iterator<Item = (&str, &CardReport)> {
    let sides = figures.by_side.iter();
    let owned = sides.flat_map(|side| side.cards.iter().map(|card| (&*side.name, card)));
    let ids = HashSet::<&str>::from_iter(owned.clone().map(|(_, card)| &*card.id));
    let others = figures.cards.iter().filter(move |card| !ids.contains(&*card.id));
    owned.chain(others.map(|card| ("", card)))
}

//! The report for a terminal.

use std::fmt::{self, Display, Formatter};

use indexmap::IndexMap;

use super::cards::CardColumns;
use super::{CardReport, Figures, FirstTurn, MatchReport, Matrix, Report, Turns};
use crate::columns::{Columns, counted, grouped, printable};
use crate::stats::{Rate, Spread, percent};

/// Of a longer list, only the best and the worst cards are shown.
const CARDS_SHOWN: usize = 30;
const CARDS_SHOWN_OF_A_SIDE: usize = 20;
/// How many fit in 80 columns.
const STAT_COLUMNS: usize = 4;
const BAR_WIDTH: f64 = 40.0;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", printable(&self.pack), printable(&self.subject()))?;
        for each in &self.matches {
            outcomes(f, each, self.matches.len() > 1)?;
        }
        self.notes().try_for_each(|note| writeln!(f, "{note}"))?;
        if let Some(matrix) = &self.matrix {
            write!(f, "\nWin rate of each row against each column\n{}", matrix.columns())?;
        }
        let total = &self.total;
        if total.errors < total.games {
            if let Some(first) = &total.first {
                writeln!(f, "\n{first}")?;
            }
            writeln!(f, "\n{}", total.length())?;
            histogram(f, &total.turns)?;
            end_stats(f, &self.stat_columns())?;
            cards(f, total)?;
        }
        self.failures().fmt(f)
    }
}

impl Report {
    /// The first few failed games of each match, and how to repeat them.
    pub fn failures(&self) -> impl Display {
        fmt::from_fn(|f| self.matches.iter().try_for_each(|each| failures(f, each)))
    }

    /// What it takes to read the win rates and scores.
    pub(super) fn notes(&self) -> impl Iterator<Item = &'static str> {
        let total = &self.total;
        let notes = [
            (
                !total.teams.is_empty(),
                "Teammates win together, so each has all of its team's wins.",
            ),
            (
                total.shared > 0,
                "A shared win counts for each of its winners, so the win rates add up to over 100%.",
            ),
            (self.lowest_score_is_best, "The lowest score is the best."),
        ];
        notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
    }

    /// `2,000 games of mirror, seed 1`.
    pub(super) fn subject(&self) -> String {
        let what = match &self.matches[..] {
            [only] => only.id.clone(),
            all => format!("{} matches", all.len()),
        };
        format!("{} of {what}, seed {}", counted(self.total.games, "game"), self.seed)
    }
}

impl Figures {
    pub(super) fn length(&self) -> String {
        let Turns { spread, min, max, .. } = self.turns;
        format!(
            "A game takes {:.1} turns (sd {:.1}, from {min} to {max}) and {:.1} decisions.",
            spread.mean, spread.sd, self.actions.mean
        )
    }
}

impl Figures {
    pub(super) fn team_of(&self, seat: &str) -> &str {
        let team = self.teams.iter().find(|team| team.seats.iter().any(|own| own == seat));
        team.map_or("", |team| &team.id)
    }
}

impl Display for Turns {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} turns (from {} to {})", self.spread.mean, self.min, self.max)
    }
}

impl MatchReport {
    /// A seat with what it plays and its bot, unless it is passive and never wins.
    pub(super) fn contenders(&self) -> impl Iterator<Item = ([&str; 3], u64, Option<Rate>)> {
        let seats = self.figures.wins.iter().zip(self.figures.win_rates.values());
        seats.filter(|&((seat, &wins), _)| wins > 0 || self.bots.contains_key(seat)).map(
            |((seat, &wins), &rate)| {
                let [side, bot] =
                    [&self.sides, &self.bots].map(|map| map.get(seat).map_or("", String::as_str));
                ([seat.as_str(), side, bot], wins, rate)
            },
        )
    }
}

impl Display for FirstTurn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "The seat that goes first wins {} of decided games: ", self.win_rate)?;
        if self.win_rate.differs_from(self.win_rate.rate - self.edge) {
            write!(f, "an edge of {:+.1} points.", self.edge * 100.0)
        } else {
            write!(f, "no clear edge.")
        }
    }
}

pub(super) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

fn outcomes(f: &mut Formatter<'_>, report: &MatchReport, is_one_of_many: bool) -> fmt::Result {
    let figures = &report.figures;
    writeln!(f)?;
    if is_one_of_many {
        writeln!(f, "{}, {}", printable(&report.id), figures.turns)?;
    }
    let has_teams = !figures.teams.is_empty();
    let is_shown =
        [true, has_teams, true, true, true, true, figures.shared > 0, !figures.scores.is_empty()];
    let shown = |cells: [&str; 8]| {
        let cells = cells.into_iter().zip(is_shown);
        Vec::from_iter(cells.filter(|&(_, is_shown)| is_shown).map(|(cell, _)| cell.to_owned()))
    };
    let headings = [
        "Seat",
        "Team",
        "Side",
        "Bot",
        "Wins",
        "Win rate (95% interval)",
        "Wins shared",
        "Mean score",
    ];
    let mut table = Columns::new(shown(headings)).flush_left(3 + usize::from(has_teams));
    for ([seat, side, bot], wins, rate) in report.contenders() {
        let shared = grouped(figures.shared_wins[seat]);
        let score = or_dash(figures.scores.get(seat));
        let team = figures.team_of(seat);
        table.row(shown([seat, team, side, bot, &grouped(wins), &or_dash(rate), &shared, &score]));
    }
    let others = [("shared", figures.shared), ("losses", figures.losses), ("draws", figures.draws)];
    for (label, games) in others.into_iter().filter(|&(_, games)| games > 0) {
        let rate = Rate::new(games, figures.games - figures.errors);
        table.row(shown([label, "", "", "", &grouped(games), &or_dash(rate), "", ""]));
    }
    if figures.errors > 0 {
        table.row(shown(["errors", "", "", "", &grouped(figures.errors), "", "", ""]));
    }
    table.fmt(f)
}

impl Matrix {
    fn columns(&self) -> Columns {
        let sides = self.sides.iter().map(String::as_str);
        let mut table = Columns::new([""].into_iter().chain(sides).chain(["all"]));
        for (side, rates) in self.rows() {
            let cells = rates.iter().map(|rate| or_dash(rate.map(|rate| percent(rate.rate))));
            table.row([side.clone()].into_iter().chain(cells));
        }
        table
    }
}

fn histogram(f: &mut Formatter<'_>, turns: &Turns) -> fmt::Result {
    let bins = turns.bins(12);
    let tallest = bins.iter().map(|bin| bin.games).max().unwrap_or(0).max(1);
    let width = bins.iter().map(|bin| bin.label().len()).max().unwrap_or(0);
    for bin in bins {
        let bar = "█".repeat((bin.games as f64 / tallest as f64 * BAR_WIDTH).round() as usize);
        let gap = if bar.is_empty() { "" } else { " " };
        writeln!(f, "  {:>width$} {bar}{gap}{}", bin.label(), grouped(bin.games))?;
    }
    Ok(())
}

/// A heading, and the stats under it.
pub(super) type StatColumn<'a> = (String, &'a IndexMap<String, Spread>);

impl Report {
    /// One for each seat of a single match. Over several, where a seat's deck changes, one for each side.
    pub(super) fn stat_columns(&self) -> Vec<StatColumn<'_>> {
        let [only] = &self.matches[..] else {
            return self
                .total
                .by_side
                .iter()
                .map(|side| (side.name.clone(), &side.stats))
                .collect();
        };
        let heading = |seat: &String| match only.sides.get(seat) {
            Some(side) if side != seat => format!("{seat} {side}"),
            _ => seat.clone(),
        };
        self.total.seats.iter().map(|(seat, stats)| (heading(seat), stats)).collect()
    }
}

/// A row for each stat that was ever other than 0: its name, then each column's mean.
pub(super) fn stat_rows(columns: &[StatColumn]) -> Vec<Vec<String>> {
    let stats = columns.first().into_iter().flat_map(|(_, stats)| stats.keys());
    let row = |stat: &String| {
        let spreads = || columns.iter().filter_map(|(_, stats)| stats.get(stat));
        let cells = spreads().map(|each| format!("{:.1} (sd {:.1})", each.mean, each.sd));
        spreads()
            .any(|each| each.mean != 0.0 || each.sd != 0.0)
            .then(|| [stat.clone()].into_iter().chain(cells).collect())
    };
    stats.filter_map(row).collect()
}

fn end_stats(f: &mut Formatter<'_>, columns: &[StatColumn]) -> fmt::Result {
    let mut heading = "At the end, on average\n";
    for columns in columns.chunks(STAT_COLUMNS) {
        let rows = stat_rows(columns);
        if !rows.is_empty() {
            let mut table =
                Columns::new([""].into_iter().chain(columns.iter().map(|(name, _)| &**name)));
            rows.iter().for_each(|row| table.row(row));
            write!(f, "\n{}{table}", std::mem::take(&mut heading))?;
        }
    }
    Ok(())
}

pub(super) fn cards_heading(side: Option<&str>) -> String {
    side.map_or_else(|| "Cards".to_owned(), |side| format!("Cards of {side}"))
}

fn cards(f: &mut Formatter<'_>, figures: &Figures) -> fmt::Result {
    let groups = figures.card_groups();
    let each_end = if groups.len() > 1 { CARDS_SHOWN_OF_A_SIDE } else { CARDS_SHOWN } / 2;
    let mut is_cut = false;
    for (side, cards) in groups {
        let hidden = each_end..cards.len().saturating_sub(each_end);
        let columns = CardColumns::of(cards);
        let mut table = Columns::new(columns.headings());
        for (rank, card) in CardReport::ranked(cards).iter().enumerate() {
            if hidden.len() < 2 || !hidden.contains(&rank) {
                table.row(columns.cells(card));
            } else if rank == hidden.start {
                table.row([format!("… {} more", hidden.len())]);
                is_cut = true;
            }
        }
        let heading = cards_heading(side);
        write!(f, "\n{}: times a game, and how their seat did\n{table}", printable(&heading))?;
    }
    if is_cut {
        writeln!(f, "  --html has the rest, and --csv and --json have every card.")?;
    }
    match &figures.unused_cards()[..] {
        [] => Ok(()),
        unused => writeln!(f, "\nNever played: {}", printable(&unused.join(", "))),
    }
}

fn failures(f: &mut Formatter<'_>, report: &MatchReport) -> fmt::Result {
    let Some(first) = report.failures.first() else { return Ok(()) };
    let id = printable(&report.id);
    writeln!(f, "\n{} of {id} failed.", counted(report.figures.errors, "game"))?;
    let mut last_message = "";
    for failure in &report.failures {
        write!(f, "  game {}, seed {}:", failure.game, failure.seed)?;
        if failure.message == std::mem::replace(&mut last_message, &failure.message) {
            writeln!(f, " the same")?;
            continue;
        }
        writeln!(f)?;
        failure.message.lines().try_for_each(|line| writeln!(f, "    {}", printable(line)))?;
    }
    let bots = printable(&Vec::from_iter(report.bots.values().cloned()).join(","));
    writeln!(f, "To repeat one: --match {id} --bots {bots} --seed {} --games 1", first.seed)
}

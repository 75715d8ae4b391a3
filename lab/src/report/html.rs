//! The report as one web page, which loads nothing and runs no script.

use std::fmt::{self, Display, Formatter, Write};

use super::text::{CARD_HEADINGS, or_dash};
use super::{Figures, MatchReport, Matrix, Report, VERSION, charts};
use crate::columns::{counted, grouped};
use crate::stats::{Rate, percent};

/// Text from a pack, made safe between tags and in quoted attributes.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '&' | '<' | '>' | '"' | '\'' => write!(f, "&#{};", u32::from(letter)),
            _ => f.write_char(letter),
        })
    }
}

impl Report {
    pub fn html(&self) -> String {
        fmt::from_fn(|f| page(f, self)).to_string()
    }

    /// Whether a file that starts with this text is such a page.
    pub fn is_html_start(start: &str) -> bool {
        let is_mark =
            |line: &str| line.starts_with(r#"<meta name="generator" content="onplay report "#);
        start.starts_with("<!doctype html>") && start.lines().take(8).any(is_mark)
    }
}

fn page(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let (pack, total, subject) = (Escaped(&report.pack), &report.total, report.subject());
    write!(
        f,
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="onplay report {VERSION}">
<title>{pack}: simulation</title>
<style>
{}</style>
<header><h1>{pack}</h1><p>{}. Intervals are 95%.</p></header>
<main>
"#,
        include_str!("report.css"),
        Escaped(&subject),
    )?;
    report.matches.iter().try_for_each(|each| failures(f, each))?;
    section(f, "", "Win rates", |f| win_rates(f, report))?;
    if let Some(matrix) = &report.matrix {
        section(f, "", "Match-ups", |f| match_ups(f, matrix))?;
    }
    section(f, "", "Length", |f| {
        writeln!(f, "<p>{}</p>", total.length())?;
        charts::histogram(f, &total.turns)
    })?;
    if !total.cards.is_empty() {
        section(f, "", "Cards at a glance", |f| {
            writeln!(f, "<p>Point at a dot to see its card.</p>")?;
            charts::card_scatter(f, &total.ranked_cards())
        })?;
    }
    if !total.cards.is_empty() {
        section(f, "wide", "Cards", |f| cards(f, total))?;
    }
    if !total.end_stats().is_empty() {
        section(f, "", "Seats at the end", |f| end_stats(f, total))?;
    }
    writeln!(f, "</main>\n<footer>Pack fingerprint {}</footer>", Escaped(&report.fingerprint))
}

fn section(
    f: &mut Formatter<'_>,
    class: &str,
    title: &str,
    body: impl FnOnce(&mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    writeln!(f, r#"<section class="{class}"><h2>{}</h2>"#, Escaped(title))?;
    body(f)?;
    writeln!(f, "</section>")
}

/// Opens a row, with a cell for each text.
fn row(
    f: &mut Formatter<'_>,
    tag: &str,
    cells: impl IntoIterator<Item = impl AsRef<str>>,
) -> fmt::Result {
    write!(f, "\n<tr>")?;
    cells.into_iter().try_for_each(|cell| write!(f, "<{tag}>{}</{tag}>", Escaped(cell.as_ref())))
}

fn failures(f: &mut Formatter<'_>, report: &MatchReport) -> fmt::Result {
    if report.failures.is_empty() {
        return Ok(());
    }
    let title = format!("{} of {} failed", counted(report.figures.errors, "game"), report.id);
    section(f, "wide failed", &title, |f| {
        report.failures.iter().try_for_each(|failure| {
            let message = Escaped(&failure.message);
            writeln!(f, "<p>Game {}, seed {}</p><pre>{message}</pre>", failure.game, failure.seed)
        })
    })
}

fn win_rates(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    write!(f, "<table>")?;
    for each in &report.matches {
        let Figures { draws, losses, turns, .. } = &each.figures;
        let lost = if *losses > 0 { format!(", {} lost", grouped(*losses)) } else { String::new() };
        write!(f, r#"<tr class="match"><th colspan="3">{}"#, Escaped(&each.id))?;
        write!(
            f,
            " <small>{:.1} turns, {}{lost}</small>",
            turns.spread.mean,
            counted(*draws, "draw")
        )?;
        for (names, wins, rate) in each.contenders() {
            let names = Vec::from_iter(names.into_iter().filter(|name| !name.is_empty()));
            row(f, "td", [names.join(" · "), or_dash(rate)])?;
            write!(f, r#"<td class="bar" title="{} won">"#, grouped(wins))?;
            charts::rate_bar(f, rate)?;
        }
    }
    writeln!(f, "</table>")?;
    report.total.first.map_or(Ok(()), |first| writeln!(f, "<p>{first}</p>"))
}

fn match_ups(f: &mut Formatter<'_>, matrix: &Matrix) -> fmt::Result {
    write!(f, r#"<p>The win rate of each row against each column.</p><table class="matrix">"#)?;
    row(f, "th", [""].into_iter().chain(matrix.sides.iter().map(String::as_str)).chain(["all"]))?;
    for (side, rates) in matrix.rows() {
        row(f, "th", [side])?;
        for rate in rates {
            let Some(Rate { rate, low, high }) = rate else {
                write!(f, "<td>")?;
                continue;
            };
            let colour = if rate < 0.5 { "low" } else { "high" };
            let strength = ((rate - 0.5).abs() * 250.0).min(65.0);
            write!(
                f,
                r#"<td style="background: color-mix(in srgb, var(--{colour}) {strength:.0}%, var(--page))">"#
            )?;
            write!(f, "{}<small>{:.1} to {:.1}</small>", percent(rate), low * 100.0, high * 100.0)?;
        }
    }
    writeln!(f, "</table>")
}

fn end_stats(f: &mut Formatter<'_>, figures: &Figures) -> fmt::Result {
    write!(f, "<table>")?;
    row(f, "th", ["Mean"].into_iter().chain(figures.seats.keys().map(String::as_str)))?;
    figures.end_stats().iter().try_for_each(|cells| row(f, "td", cells))?;
    writeln!(f, "</table>")
}

fn cards(f: &mut Formatter<'_>, figures: &Figures) -> fmt::Result {
    writeln!(f, "<p>Times a game, and how the card's seat did when that happened.</p>")?;
    if let unused @ [_, ..] = &figures.unused_cards()[..] {
        writeln!(f, "<p><b>Never played:</b> {}</p>", Escaped(&unused.join(", ")))?;
    }
    write!(f, r#"<table id="cards">"#)?;
    row(f, "th", CARD_HEADINGS.into_iter().chain(["Wins if drawn, 0 to 100%"]))?;
    for card in figures.ranked_cards() {
        row(f, "td", card.cells())?;
        write!(f, r#"<td class="bar">"#)?;
        charts::rate_bar(f, card.win_rate_drawn)?;
    }
    writeln!(f, "</table>")
}

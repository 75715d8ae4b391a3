//! The report as one web page, which loads nothing and runs no script.

use indexmap::IndexSet;
use maud::{Markup, PreEscaped, Render, html};

use super::cards::CardColumns;
use super::text::{StatColumn, cards_heading, or_dash, stat_rows};
use super::{CardReport, Figures, MatchReport, Matrix, Report, VERSION, charts};
use crate::columns::{counted, grouped};
use crate::stats::{Rate, percent};

const DOCTYPE: &str = "<!doctype html>";

impl Report {
    pub fn html(&self) -> String {
        page(self).into_string()
    }

    /// Whether a file that starts with this text is such a page.
    pub fn is_html_start(start: &str) -> bool {
        let head = start.split_once("<title>").map_or(start, |(head, _)| head);
        head.starts_with(DOCTYPE)
            && head.contains(r#"<meta name="generator" content="onplay report "#)
    }
}

fn page(report: &Report) -> Markup {
    html! {
        (PreEscaped(DOCTYPE))
        html lang="en" {
            meta charset="utf-8";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta name="generator" content={ "onplay report " (VERSION) };
            title { (report.pack) ": simulation" }
            style { (PreEscaped(include_str!("report.css"))) }
            header {
                h1 { (report.pack) }
                p { (report.subject()) ". Intervals are 95%." }
            }
            main { (sections(report)) }
            footer { "Pack fingerprint " (report.fingerprint) }
        }
    }
}

fn sections(report: &Report) -> Markup {
    let total = &report.total;
    let groups = total.card_groups();
    let unused = total.unused_cards();
    let stats = report.stat_columns();
    html! {
        @for each in report.matches.iter().filter(|each| !each.failures.is_empty()) {
            section.wide.failed { (failures(each)) }
        }
        section { h2 { "Win rates" } (win_rates(report)) }
        @if let Some(matrix) = &report.matrix {
            section { h2 { "Match-ups" } (match_ups(matrix)) }
        }
        section {
            h2 { "Length" }
            p { (total.length()) }
            (charts::histogram(&total.turns))
        }
        @if !groups.is_empty() {
            section {
                h2 { "Cards at a glance" }
                p { "Point at a dot to see its card." }
                (charts::card_scatter(&groups))
                @if groups.len() > 1 { (charts::legend(&groups)) }
            }
        }
        @for (index, &(side, of_side)) in groups.iter().enumerate() {
            section.wide id=[(index == 0).then_some("cards")] {
                h2 { (cards_heading(side)) }
                (cards(of_side))
            }
        }
        @if !unused.is_empty() {
            section.wide { p { b { "Never played:" } " " (unused.join(", ")) } }
        }
        @if !stat_rows(&stats).is_empty() { section { h2 { "At the end" } (end_stats(&stats)) } }
    }
}

fn headings(texts: impl IntoIterator<Item = impl Render>) -> Markup {
    html! { @for text in texts { th { (text) } } }
}

fn cells(texts: impl IntoIterator<Item = impl Render>) -> Markup {
    html! { @for text in texts { td { (text) } } }
}

fn failures(report: &MatchReport) -> Markup {
    html! {
        h2 { (counted(report.figures.errors, "game")) " of " (report.id) " failed" }
        @for failure in &report.failures {
            p { "Game " (failure.game) ", seed " (failure.seed) }
            pre { (failure.message) }
        }
    }
}

fn win_rates(report: &Report) -> Markup {
    html! {
        table { @for each in &report.matches { (match_rows(each)) } }
        @for note in report.notes() { p { (note) } }
        @if let Some(first) = report.total.first { p { (first) } }
    }
}

fn match_rows(report: &MatchReport) -> Markup {
    let Figures { draws, losses, shared, scores, turns, .. } = &report.figures;
    html! {
        tr class="match" {
            th colspan="3" {
                (report.id) " "
                small {
                    (turns) ", " (counted(*draws, "draw"))
                    @if *losses > 0 { ", " (grouped(*losses)) " lost" }
                    @if *shared > 0 { ", " (counted(*shared, "shared win")) }
                }
            }
        }
        @for (names, wins, rate) in report.contenders() {
            @let seat = names[0];
            @let team = report.figures.team_of(seat);
            @let names = IndexSet::<_>::from_iter(names.into_iter().filter(|name| !name.is_empty()));
            tr {
                td {
                    (Vec::from_iter(names).join(" · "))
                    @if !team.is_empty() { " · team " (team) }
                    @if let Some(score) = scores.get(seat) { br; small { "mean score " (score) } }
                }
                td { (or_dash(rate)) }
                td.bar title={ (grouped(wins)) " won" } { (charts::rate_bar(rate)) }
            }
        }
    }
}

fn match_ups(matrix: &Matrix) -> Markup {
    html! {
        p { "The win rate of each row against each column." }
        table.matrix {
            tr { th {} (headings(&matrix.sides)) th { "all" } }
            @for (side, rates) in matrix.rows() {
                tr { th { (side) } @for rate in rates { (match_up(rate)) } }
            }
        }
    }
}

/// A cell whose colour is the stronger, the further the rate is from one half.
fn match_up(rate: Option<Rate>) -> Markup {
    let Some(Rate { rate, low, high }) = rate else { return html! { td {} } };
    let colour = if rate < 0.5 { "low" } else { "high" };
    let strength = ((rate - 0.5).abs() * 250.0).min(65.0);
    let style =
        format!("background: color-mix(in srgb, var(--{colour}) {strength:.0}%, var(--page))");
    html! {
        td style=(style) {
            (percent(rate))
            small { (format!("{:.1} to {:.1}", low * 100.0, high * 100.0)) }
        }
    }
}

fn end_stats(columns: &[StatColumn]) -> Markup {
    html! {
        table {
            tr { th { "Mean" } (headings(columns.iter().map(|(name, _)| name))) }
            @for row in stat_rows(columns) { tr { (cells(row)) } }
        }
    }
}

fn cards(cards: &[CardReport]) -> Markup {
    let columns = CardColumns::of(cards);
    html! {
        p { "Times a game, and how the card's seat did when that happened." }
        table.cards {
            tr { (headings(columns.headings())) th { "Wins if drawn, 0 to 100%" } }
            @for card in CardReport::ranked(cards) {
                tr { (cells(columns.cells(card))) td.bar { (charts::rate_bar(card.win_rate_drawn)) } }
            }
        }
    }
}

//! The log as one HTML page, with no script and nothing to fetch.

use std::collections::BTreeMap;

use maud::{Markup, PreEscaped, html};

use super::{Candidate, Entry, History, Rates, Summary, chart};
use crate::budget::Verdict;
use crate::budget::calibration::Calibration;
use crate::content::{Card, printable, word};

/// A table longer than this starts folded.
const LONG_TABLE: usize = 40;

pub fn report(history: &History, calibration: &Calibration) -> String {
    let summary = history.summary();
    let cards = history.cards();
    let page = html! {
        (PreEscaped("<!doctype html>"))
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width";
            meta http-equiv="Content-Security-Policy"
                content="default-src 'none'; style-src 'unsafe-inline'";
            title { "RogueForge log" }
            style { (PreEscaped(include_str!("report.css"))) }
            h1 { "RogueForge log" }
            (headline(history, &summary))
            h2 { "Verdicts by kind" }
            (verdicts(&summary))
            h2 { "Why fallbacks were served" }
            (fallbacks(history))
            h2 { "Bands, and the cards in them" }
            (chart::bands(calibration, &cards))
            h2 { "Forged cards" }
            (forged(&cards, calibration))
            h2 { "Repairs" }
            (repairs(history))
            h2 { "Rejections" }
            (rejections(history))
        }
    };
    page.into_string()
}

fn headline(history: &History, summary: &Summary) -> Markup {
    let Rates { fallbacks, served, .. } = summary.all;
    let mut generators: BTreeMap<&str, Summary> = BTreeMap::new();
    for line in &history.lines {
        generators.entry(&line.generator).or_default().add(&line.entry);
    }
    html! {
        p.rate { "Fallback rate " b { (summary.all.fallback_rate()) } }
        p { (fallbacks) " of the " (served) " things served were fallbacks." }
        @if let Some(warning) = summary.warning() { p.high { (warning) } }
        @for (generator, Summary { all, .. }) in generators {
            p.note {
                "With the " (printable(generator)) ": " (all.candidates())
                " candidates, and a fallback rate of " (all.fallback_rate()) "."
            }
        }
        @if !history.damaged.is_empty() {
            p.note { "Damaged lines left out: " (history.damaged.len()) "." }
        }
    }
}

fn verdicts(summary: &Summary) -> Markup {
    html! {
        div.scroll {
            table.numbers {
                tr { th {} @for heading in Rates::HEADINGS { th { (heading) } } th {} }
                @for (kind, rates) in summary.rows() { (verdict_row(&kind, rates)) }
            }
        }
    }
}

fn verdict_row(kind: &str, rates: Rates) -> Markup {
    let [fallback_rate, rest @ ..] = rates.cells();
    let shares =
        [("accept", rates.accepted), ("repair", rates.repaired), ("reject", rates.rejected)];
    html! {
        tr {
            th { (kind) }
            td class=[rates.falls_back_often().then_some("high")] { (fallback_rate) }
            @for cell in rest { td { (cell) } }
            td {
                div.bar {
                    @for (class, count) in shares { i class=(class) style={ "flex:" (count) } {} }
                }
            }
        }
    }
}

fn fallbacks(history: &History) -> Markup {
    let mut counts: BTreeMap<(String, &str), usize> = BTreeMap::new();
    for line in &history.lines {
        if let Entry::Served(served) = &line.entry
            && let Some(why) = &served.fallback
        {
            // The rejections have a table of their own.
            let cause = why.split("; the last").next().unwrap_or(why);
            *counts.entry((word(served.kind), cause)).or_default() += 1;
        }
    }
    let rows = counts.into_iter().map(|((kind, cause), n)| [kind, n.to_string(), cause.into()]);
    table(["Kind", "Times", "Cause"], rows.collect())
}

fn candidates(history: &History, verdict: Verdict) -> impl Iterator<Item = &Candidate> {
    history.lines.iter().filter_map(move |line| match &line.entry {
        Entry::Candidate(candidate) if candidate.verdict == verdict => Some(candidate),
        _ => None,
    })
}

fn forged(cards: &[Card], calibration: &Calibration) -> Markup {
    let row = |card: &Card| {
        [
            card.name.to_string(),
            format!("{} {}", word(card.rarity), word(card.card_type)),
            card.cost.to_string(),
            calibration.budget.prices.score(card).to_string(),
            card.text(),
            card.flavour.as_deref().unwrap_or_default().into(),
        ]
    };
    table(["Name", "Kind", "Cost", "Score", "Text", "Flavour"], cards.iter().map(row).collect())
}

fn repairs(history: &History) -> Markup {
    let row = |c: &Candidate| {
        let score = c.score.zip(c.band).map(|(score, band)| format!("{score} for {band}"));
        let (kind, text) = (word(c.want.kind()), c.text.clone().unwrap_or_default());
        [kind, c.name.clone(), c.changes.join(", "), score.unwrap_or_default(), text]
    };
    let rows = candidates(history, Verdict::Repair).map(row).collect();
    table(["Kind", "Name", "Change", "Score as written", "Served as"], rows)
}

fn rejections(history: &History) -> Markup {
    let row = |c: &Candidate| {
        [word(c.want.kind()), c.name.clone(), c.attempt.to_string(), c.reason.clone()]
    };
    table(
        ["Kind", "Name", "Try", "Reason"],
        candidates(history, Verdict::Reject).map(row).collect(),
    )
}

fn table<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> Markup {
    let table = html! {
        div.scroll {
            table {
                tr { @for heading in headings { th { (heading) } } }
                @for row in &rows { tr { @for cell in row { td { (printable(cell)) } } } }
            }
        }
    };
    match rows.len() {
        0 => html! { p.note { "None." } },
        1..=LONG_TABLE => table,
        count => html! { details { summary { "All " (count) } (table) } },
    }
}

//! The log as one HTML page, with no script and nothing to fetch.

use std::collections::BTreeMap;

use super::{Candidate, Entry, History, Rates, Tally, chart};
use crate::budget::Verdict;
use crate::budget::calibration::Calibration;
use crate::content::{printable, word};

/// A table longer than this starts folded.
const LONG_TABLE: usize = 40;

/// Everything from the log goes through here.
pub(super) fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

pub fn report(history: &History, calibration: &Calibration) -> String {
    let tally = history.tally();
    let sections = [
        headline(history, &tally),
        format!("<h2>Verdicts by kind</h2>{}", verdicts(&tally)),
        format!("<h2>Why fallbacks were served</h2>{}", fallbacks(history)),
        format!("<h2>Bands, and the real cards in them</h2>{}", chart::bands(calibration)),
        format!("<h2>Repairs</h2>{}", repairs(history)),
        format!("<h2>Rejections</h2>{}", rejections(history)),
    ];
    format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <title>RogueForge log</title>\n<style>\n{}</style>\n<h1>RogueForge log</h1>\n{}\n</html>\n",
        include_str!("report.css"),
        sections.join("\n")
    )
}

fn headline(history: &History, tally: &Tally) -> String {
    let Rates { fallbacks, served, .. } = tally.all;
    let mut html = format!(
        "<p class=\"rate\">Fallback rate <b>{}</b></p>\
         <p>{fallbacks} of the {served} things served were curated fallbacks.</p>",
        tally.all.fallback_rate()
    );
    if let Some(warning) = tally.warning() {
        html += &format!("<p class=\"high\">{warning}</p>");
    }
    let mut generators: BTreeMap<&str, Tally> = BTreeMap::new();
    for line in &history.lines {
        generators.entry(&line.generator).or_default().add(&line.entry);
    }
    for (generator, Tally { all, .. }) in generators {
        html += &format!(
            "<p class=\"note\">With the {}: {} candidates, and a fallback rate of {}.</p>",
            escape(generator),
            all.candidates(),
            all.fallback_rate()
        );
    }
    if !history.damaged.is_empty() {
        html +=
            &format!("<p class=\"note\">Damaged lines left out: {}.</p>", history.damaged.len());
    }
    html
}

fn verdicts(tally: &Tally) -> String {
    let row = |(kind, rates): (String, Rates)| {
        let [rate, rest @ ..] = rates.cells().map(|cell| escape(&cell));
        let class = if rates.falls_back_often() { " class=\"high\"" } else { "" };
        let shares =
            [("accept", rates.accepted), ("repair", rates.repaired), ("reject", rates.rejected)];
        let bar = shares
            .map(|(class, count)| format!("<i class=\"{class}\" style=\"flex:{count}\"></i>"));
        format!(
            "<tr><th>{kind}<td{class}>{rate}<td>{}<td><div class=\"bar\">{}</div>\n",
            rest.join("<td>"),
            bar.concat()
        )
    };
    format!(
        "<div class=\"scroll\"><table class=\"numbers\"><tr><th><th>{}<th>\n{}</table></div>",
        Rates::HEADINGS.join("<th>"),
        tally.rows().map(row).collect::<String>()
    )
}

fn fallbacks(history: &History) -> String {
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

fn repairs(history: &History) -> String {
    let row = |c: &Candidate| {
        let score = c.score.zip(c.band).map(|(score, band)| format!("{score} for {band}"));
        let (kind, text) = (word(c.want.kind()), c.text.clone().unwrap_or_default());
        [kind, c.name.clone(), c.changes.join(", "), score.unwrap_or_default(), text]
    };
    let rows = candidates(history, Verdict::Repair).map(row).collect();
    table(["Kind", "Name", "Change", "Score as written", "Served as"], rows)
}

fn rejections(history: &History) -> String {
    let row = |c: &Candidate| {
        [word(c.want.kind()), c.name.clone(), c.attempt.to_string(), c.reason.clone()]
    };
    table(
        ["Kind", "Name", "Try", "Reason"],
        candidates(history, Verdict::Reject).map(row).collect(),
    )
}

fn table<const N: usize>(headings: [&str; N], rows: Vec<[String; N]>) -> String {
    let count = rows.len();
    if count == 0 {
        return "<p class=\"note\">None.</p>".into();
    }
    let row = |cells: [String; N]| format!("<tr><td>{}\n", cells.map(|c| escape(&c)).join("<td>"));
    let body: String = rows.into_iter().map(row).collect();
    let html = format!(
        "<div class=\"scroll\"><table><tr><th>{}\n{body}</table></div>",
        headings.join("<th>")
    );
    if count > LONG_TABLE {
        format!("<details><summary>All {count}</summary>{html}</details>")
    } else {
        html
    }
}

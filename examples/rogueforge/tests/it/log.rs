use rogueforge::budget::calibration::Calibration;
use rogueforge::content::Kind;
use rogueforge::log::{Entry, History, Log, Served, Summary, report};

use crate::endpoint::{ORDER, PATIENT, card};
use crate::stand_in::{StandIn, says};

const FIXTURE: &str = include_str!("../fixtures/log-v1.jsonl");

fn served(kind: Kind, fallback: bool) -> Entry {
    Entry::Served(Served { kind, name: "A".into(), fallback: fallback.then(|| "down".into()) })
}

fn file_with(bytes: &[u8]) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn the_report_leads_with_the_fallback_rate_and_keeps_text_as_text() {
    let history = History::read(file_with(FIXTURE.as_bytes()).path()).unwrap();
    let html = report(&history, &Calibration::shipped());
    assert!(html.contains("</h1><p class=\"rate\">Fallback rate <b>50%</b>"));
    assert!(html.contains("deal_damage 12→11") && html.contains("&lt;script&gt;"));
    assert!(!html.contains("<script") && !html.contains("<img") && !html.contains('\u{1b}'));
    assert_eq!(html.matches("<circle").count(), 75);
}

#[test]
fn the_report_charts_and_lists_the_forged_cards_with_their_flavour() {
    let file = file_with(b"");
    let flavoured = card(14).replacen('{', r#"{"flavor": "<b>Timber!", "#, 1);
    let mut forge = StandIn::new(vec![says(card(40)), says(flavoured)]).forge(PATIENT);
    forge.log = Log::open(file.path()).unwrap();
    forge.fill(&ORDER);
    let html = report(&History::read(file.path()).unwrap(), &Calibration::shipped());
    assert_eq!(html.matches("<path class=\"made\"").count(), 1);
    assert!(html.contains("<title>Chop: 7.2. Deal 12 damage.</title></path>"));
    assert!(html.contains("<td>&lt;b&gt;Timber!</td>"));
}

#[test]
fn a_log_without_cards_gives_them_as_they_were_served() {
    let log = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/smollm2.jsonl");
    let history = History::read(log.as_ref()).unwrap();
    let has_cards = [Kind::Card, Kind::Wish, Kind::Character];
    let texts = history.lines.iter().filter_map(|line| match &line.entry {
        Entry::Candidate(candidate) if has_cards.contains(&candidate.want.kind()) => {
            candidate.text.clone()
        }
        _ => None,
    });
    let (texts, cards): (Vec<_>, _) = (texts.collect(), history.cards());
    assert!(texts.len() >= 10 && cards.len() >= texts.len(), "{}", cards.len());
    assert!(cards.iter().all(|card| texts.iter().any(|text| text.contains(&card.text()))));
    // Some passed under another budget, and lie outside today's bands.
    assert!(report(&history, &Calibration::shipped()).contains("<path class=\"outside\""));
}

#[test]
fn a_torn_last_line_costs_only_itself() {
    // It is torn in the middle of a character.
    let file = file_with(&FIXTURE.as_bytes()[..FIXTURE.find('→').unwrap() + 1]);
    Log::open(file.path()).unwrap().append("test".into(), served(Kind::Card, false));
    let history = History::read(file.path()).unwrap();
    assert_eq!((history.lines.len(), history.damaged), (2, vec![2]));
}

#[test]
fn a_later_version_is_refused_by_line() {
    let file = file_with(format!("{FIXTURE}{{\"version\":2}}\n").as_bytes());
    assert!(
        History::read(file.path()).unwrap_err().to_string().contains(":5: this line has version 2")
    );
}

#[test]
fn one_kind_that_always_falls_back_warns_despite_a_good_total() {
    let mut summary = Summary::default();
    (0..100).for_each(|_| summary.add(&served(Kind::Card, false)));
    assert_eq!(summary.warning(), None);
    (0..4).for_each(|_| summary.add(&served(Kind::Gamble, true)));
    assert!(summary.warning().unwrap().contains("(gamble): 100%"));
}

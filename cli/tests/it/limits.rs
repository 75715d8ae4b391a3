//! Past a limit, or on a cycle, a pack gets a short refusal.

use std::fs::File;

use onplay_engine::limits;

use crate::support::{folder, onplay_in, repository};

const TITLE: &str = "game: {format: 1, extends: tcg}\n";

#[track_caller]
fn refuses(files: &[(&str, &str)], pack: &str, words: &str) {
    let ran = onplay_in(folder(files).path(), ["check", pack]).exits(1).complains(words);
    assert!(ran.stderr.len() < 6_000, "{}", ran.stderr);
}

#[track_caller]
fn refuses_file(text: &str, words: &str) {
    refuses(&[("game.yaml", TITLE), ("more.yaml", text)], ".", words);
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn spell(step: &str) -> String {
    format!(
        "cards:\n  a:\n    type: spell\n    abilities:\n      - trigger: OnPlay\n        effects:\n          - {step}\n"
    )
}

#[test]
fn size() {
    let pack = folder(&[("game.yaml", TITLE)]);
    File::create(pack.path().join("big.yaml")).unwrap().set_len(limits::FILE_BYTES + 1).unwrap();
    onplay_in(pack.path(), ["check", "."]).exits(1).complains("larger than the limit");
    refuses_file(&format!("decks: {{a: [{}]}}", "a,".repeat(limits::MARKS)), "passes the limit");
    let cards = lines(limits::CARDS + 1, |index| format!("  c{index}:"));
    refuses_file(&format!("cards:\n{cards}"), "at most 250000 entries");
    let matches =
        lines(3_000, |n| format!("  m{n}: {{p1: {{deck: [{{card: a, count: 29000}}]}}}}"));
    refuses_file(&format!("cards: {{a: {{type: spell}}}}\nmatches:\n{matches}"), "cards in all");
}

#[test]
fn aliases() {
    let laughs = |levels: usize| {
        let more =
            lines(levels, |n| format!("    l{0}: &l{0} [{1}]", n + 1, format!("*l{n},").repeat(9)));
        format!("    l0: &l0 [ha]\n{more}")
    };
    let card =
        |id: usize, levels| format!("cards:\n c{id}:\n  type: spell\n  meta:\n{}", laughs(levels));
    refuses_file(&card(0, 30), "aliases");
    refuses_file("cards: &all {a: *all}", "inside its own anchor");
    // No one of these files passes the limit.
    let files: Vec<_> = (0..20).map(|id| (format!("{id}.yaml"), card(id, 5))).collect();
    let files = files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    refuses(&files.chain([("game.yaml", TITLE)]).collect::<Vec<_>>(), ".", "aliases");
}

#[test]
fn nesting() {
    refuses_file(&format!("cards: {}", "[".repeat(100_000)), "nested more than");
    refuses_file(&format!("cards:\n{}a", "- ".repeat(100_000)), "nested more than");
    refuses_file(&spell(&format!("draw: {}1{}", "(".repeat(200), ")".repeat(200))), "nested");
    refuses_file(&spell(&format!("draw: {}1", "1+".repeat(100_000))), "longer than");
}

#[test]
fn definitions_that_use_each_other() {
    let values = |more: &str| format!("values:\n  v0: {{value: turn}}\n{more}{}", spell("draw: v"));
    refuses_file(&values("  v: {value: w}\n  w: {value: v + 1}\n"), "itself");
    let doubling = lines(50, |n| format!("  v{}: {{value: v{n} + v{n}}}", n + 1));
    refuses_file(&values(&format!("{doubling}  v: {{value: v50}}\n")), "too");
    let long = lines(5_000, |n| format!("  v{}: {{value: v{n} + 1}}", n + 1));
    refuses_file(&values(&format!("{long}  v: {{value: v5000}}\n")), "too");
    let doubling = lines(50, |n| format!("  e{}: {{do: [e{n}, e{n}]}}", n + 1));
    refuses_file(&format!("effects:\n  e0: {{do: [draw]}}\n{doubling}{}", spell("e50")), "too");
    let long = lines(5_000, |n| format!("  e{}: {{do: [e{n}]}}", n + 1));
    refuses_file(&format!("effects:\n  e0: {{do: [draw]}}\n{long}{}", spell("e5000")), "too");
}

#[test]
fn extends() {
    refuses_file("cards:\n  a: {extends: b}\n  b: {extends: a}\n", "a → b → a");
    let heirs = lines(100, |n| format!("  c{}: {{extends: c{n}}}", n + 1));
    refuses_file(&format!("cards:\n  c0: {{type: spell}}\n{heirs}"), "more than 32 deep");
    let twice = "abilities:\n  a:\n    chain_abilities: [{extends: a}, {extends: a}]\n";
    refuses_file(twice, "contains itself");

    let title = |parent: &str| format!("game: {{format: 1, extends: ../{parent}}}");
    refuses(&[("a/game.yaml", &title("b")), ("b/game.yaml", &title("a"))], "a", "cycle");
    let packs: Vec<_> =
        (0..40).map(|n| (format!("{n}/g.yaml"), title(&(n + 1).to_string()))).collect();
    let packs: Vec<_> = packs.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    refuses(&packs, "0", "more than 32 packs deep");
}

#[test]
fn a_flood_of_errors_is_cut_short_and_says_so() {
    let cards = lines(5_000, |index| format!("  c{index}: {{type: spel}}"));
    let pack = folder(&[("game.yaml", &format!("{TITLE}cards:\n{cards}"))]);
    let report = onplay_in(pack.path(), ["check", ".", "--json"]).exits(1).json();
    let problems = report["problems"].as_array().unwrap();
    assert_eq!(problems.len(), limits::PROBLEMS + 1);
    assert!(problems[limits::PROBLEMS]["message"].as_str().unwrap().contains("more errors"));
}

#[test]
fn the_manual_states_every_limit() {
    let manual = std::fs::read_to_string(repository().join("docs/limits.md")).unwrap();
    let stated: Vec<&str> = manual.lines().filter_map(|row| row.rsplit('|').nth(1)).collect();
    let stated: Vec<String> = stated.iter().map(|cell| cell.trim().replace(',', "")).collect();
    let sizes = [limits::FILE_BYTES, limits::PACK_BYTES].map(|bytes| format!("{} MB", bytes >> 20));
    let counts = {
        use limits::*;
        [
            MARKS,
            FILES,
            DATA_LINES,
            FOLDER_DEPTH,
            NESTING,
            ALIAS_GROWTH,
            EXTENDS_GROWTH,
            EXTENDS_DEPTH,
            EXPRESSION_DEPTH,
            EXPRESSION_TOKENS,
            EXPANDED_NODES,
            CALLED_NODES,
            CARDS,
            DEALT_CARDS,
            CARD_TYPES,
            SEATS,
            ZONES,
            ATTRIBUTES,
            EVENT_FIELDS,
            ACTION_PARAMS,
            PROBLEMS,
            ENTITIES,
            OPTIONS,
        ]
    };
    for limit in sizes.into_iter().chain(counts.map(|count| count.to_string())) {
        assert!(stated.contains(&limit), "{limit}");
    }
}

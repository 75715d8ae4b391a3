//! Runs the examples in the manual.
//!
//! The `yaml` blocks of a page are the files of one pack, which extends `tcg` unless a block has a
//! `game` section; each further `game` starts a new pack. A `lua` block whose first line is
//! `-- scripts/NAME.lua` is that file. A `csv` block is `cards.csv` and a `po` block
//! `locale/de.po`, in each pack of the page. A block fenced as `yaml ignore` is left out.

use std::fs;

use tempfile::TempDir;

use crate::support::{folder, onplay_in, repository};

const DEFAULT_GAME: &str = "game: {format: 1, name: Example, extends: tcg}";

/// `(path, text)` files.
type Pack = Vec<(String, String)>;

/// Each fenced block, as the line of its fence, its language and its text.
fn blocks(page: &str) -> Vec<(usize, &str, String)> {
    let mut found = Vec::new();
    let mut lines = page.lines().enumerate();
    while let Some((index, line)) = lines.next() {
        if let Some(language) = line.strip_prefix("```") {
            let body = lines.by_ref().map(|(_, line)| line).take_while(|line| *line != "```");
            found.push((index + 1, language, body.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

fn has_section(text: &str, key: &str) -> bool {
    text.lines().any(|line| line.starts_with(key))
}

fn packs(page: &str) -> Vec<Pack> {
    let mut packs: Vec<Pack> = Vec::new();
    let mut shared = Pack::new();
    for (line, language, text) in blocks(page) {
        let name = [("csv", "cards.csv"), ("po", "locale/de.po")]
            .into_iter()
            .find(|(known, _)| *known == language);
        shared.extend(name.map(|(_, name)| (name.to_owned(), text.clone())));
        let file = match (language, text.lines().next().and_then(|l| l.strip_prefix("-- "))) {
            // Padded, so that a message's line number is the page's.
            ("yaml", _) => (format!("block_{line:04}.yaml"), "\n".repeat(line) + &text),
            ("lua", Some(path)) if path.starts_with("scripts/") => (path.to_owned(), text.clone()),
            _ => continue,
        };
        match packs.last_mut() {
            _ if has_section(&text, "game:") => packs.push(vec![file]),
            Some(pack) => pack.push(file),
            None => packs.push(vec![("game.yaml".into(), DEFAULT_GAME.into()), file]),
        }
    }
    packs.iter_mut().for_each(|pack| pack.extend(shared.clone()));
    packs
}

fn written(pack: &Pack) -> TempDir {
    let files: Vec<_> = pack.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect();
    folder(&files)
}

fn page(name: &str) -> String {
    let page = fs::read_to_string(repository().join("docs").join(name)).unwrap();
    // A page's packs are written elsewhere, so a parent among the examples needs its full path.
    page.replace("extends: ../examples", &format!("extends: {}/examples", repository().display()))
}

#[test]
fn every_example_loads_and_passes_its_tests() {
    let mut failures = String::new();
    let mut passed = 0;
    for entry in fs::read_dir(repository().join("docs")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".md") {
            continue;
        }
        for pack in packs(&page(&name)) {
            let has_tests = pack.iter().any(|(_, text)| has_section(text, "tests:"));
            let args = if has_tests { &["test", ".", "--all-modes"][..] } else { &["check", "."] };
            let ran = onplay_in(written(&pack).path(), args);
            match ran.status {
                0 => passed += ran.stdout.lines().filter(|line| line.starts_with("ok ")).count(),
                _ => {
                    failures += &{
                        let failed =
                            ran.stdout.find("FAIL").map_or("", |start| &ran.stdout[start..]);
                        format!("docs/{name}:\n{failed}{}\n", ran.stderr)
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
    assert!(passed >= 40, "only {passed} tests were found in the manual");
}

#[test]
fn the_readmes_card_prints_as_it_says() {
    let readme = page("../README.md");
    let cards =
        onplay_in(written(&packs(&readme)[0]).path(), ["cards", ".", "--json"]).exits(0).json();
    assert!(readme.contains(&format!("prints as {}", cards["cards"][0]["text"])), "{cards}");
}

#[test]
fn the_translations_example_is_used() {
    let pack = written(&packs(&page("translation.md"))[0]);
    let cards = onplay_in(pack.path(), ["cards", "--lang", "de", "--json"]).exits(0).json();
    assert_eq!(cards["cards"][0]["text"], "Ziehe 2 Karten.");
    assert_eq!(cards["cards"][1]["text"], "Erhalte 3 Leben zurück. Ziehe 1 Karte.");
}

#[test]
fn every_recipe_has_a_test() {
    let cookbook = ["cookbook.md", "cookbook-cards.md", "cookbook-rules.md"].map(page).concat();
    let recipes: Vec<&str> = cookbook.split("\n### ").skip(1).collect();
    assert!(recipes.len() >= 60);
    for recipe in recipes {
        assert!(has_section(recipe, "tests:"), "no test in: {recipe}");
    }
}

#[test]
fn bots_play_the_tutorials_to_the_end() {
    for (name, seats) in [("first-card.md", 2), ("crazy-eights.md", 3), ("deckbuilder.md", 2)] {
        let pack = written(&packs(&page(name))[0]);
        let args = ["sim", ".", "--games", "300", "--bots", "random", "--json"];
        let results = onplay_in(pack.path(), args).exits(0).json();
        assert_eq!(results["errors"], 0, "{name}");
        let wins = results["wins"].as_object().unwrap();
        assert_eq!(wins.values().filter(|wins| **wins != 0).count(), seats, "{name}: {wins:?}");
    }
}

/// Types its commands and saves its files, in the page's order.
#[test]
fn the_first_tutorial_works_as_it_is_written() {
    let work = folder(&[]);
    let mut outputs = String::new();
    for (_, language, text) in blocks(&page("first-card.md")) {
        if language == "sh" {
            for line in text.lines() {
                let ran = onplay_in(work.path(), line.split(' ').skip(1)).exits(0);
                assert!(!ran.stderr.contains("warning"), "{line}: {}", ran.stderr);
                outputs += &ran.stdout;
            }
            continue;
        }
        let (name, body) = text.trim_start_matches("# ").split_once('\n').unwrap();
        let path = work.path().join("wolves").join(name);
        match fs::read_to_string(&path) {
            Ok(made) => assert!(made.contains(body), "`new` wrote another {name}: {made}"),
            Err(_) => fs::write(path, body).unwrap(),
        }
    }
    for shown in ["give your other wolves +2 attack", "ok   the den mother feeds", "Den Mother"] {
        assert!(outputs.contains(shown), "no `{shown}` in: {outputs}");
    }
}

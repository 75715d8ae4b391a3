//! Each crate's `phrases.txt` lists the texts in its code that translators are given.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The calls whose first texts are looked up, each with how many it has.
const MARKERS: [(&str, usize); 6] = [
    ("phrase", 1),
    ("say", 1),
    ("say_of", 1),
    ("say_counted", 2),
    ("usual", 1),
    ("usual_label", 1),
];

/// The text in quotes at the start, and what follows it.
fn literal(code: &str) -> Option<(&str, &str)> {
    let code = code.trim_start();
    let after_rules =
        ["rules,", "&rules,", "game.rules(),"].iter().find_map(|rules| code.strip_prefix(rules));
    after_rules.unwrap_or(code).trim_start().strip_prefix('"')?.split_once('"')
}

fn add_phrases(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            add_phrases(&path, found);
            continue;
        }
        let code = fs::read_to_string(&path).unwrap();
        for (marker, count) in MARKERS {
            for (at, _) in code.match_indices(&format!("{marker}(")) {
                let is_whole = !code[..at]
                    .ends_with(|last: char| last.is_alphanumeric() || last == '_')
                    && !code[..at].ends_with("Term::");
                let Some((first, rest)) =
                    literal(&code[at + marker.len() + 1..]).filter(|_| is_whole)
                else {
                    continue;
                };
                let second = (count == 2).then(|| literal(&rest[1..]).unwrap().0);
                assert!(!first.contains('\\'), "{}: {first} has an escape", path.display());
                found.insert(
                    Vec::from_iter([marker, first].into_iter().chain(second)).join("\t") + "\n",
                );
            }
        }
    }
}

#[test]
fn the_lists_of_phrases_are_fresh() {
    for name in ["engine/text", "sdk", "terminal", "cli"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        let mut found = BTreeSet::new();
        add_phrases(&source, &mut found);
        let (path, fresh) = (source.join("phrases.txt"), String::from_iter(found));
        if std::env::var_os("ONPLAY_REGENERATE").is_some() {
            fs::write(&path, &fresh).unwrap();
        }
        let advice = "run `ONPLAY_REGENERATE=1 cargo test -p onplay-cli phrases`";
        assert_eq!(fs::read_to_string(&path).unwrap(), fresh, "{name}: {advice}");
    }
}

//! The committed schemas and reference are what the standard library gives today.

use std::fs;

use onplay_editor_schemas::{Names, editor_files, keys_reference, names_reference, read_rule_set};
use onplay_stdlib::LIBRARY;

use crate::repository;

fn generated() -> Vec<(String, String)> {
    let mut files = vec![("docs/reference/keys.md".to_owned(), keys_reference())];
    let core = read_rule_set(None, LIBRARY).unwrap();
    files.push(("docs/reference/core.md".to_owned(), names_reference(&core)));
    for (name, _) in LIBRARY.rule_sets {
        let catalog = read_rule_set(Some(name), LIBRARY).unwrap();
        files.push((format!("docs/reference/{name}.md"), names_reference(&catalog)));
        for (file, text) in editor_files(&catalog, Names::Open) {
            files.push((format!("editor-schemas/{name}/{file}"), text));
        }
    }
    files
}

#[test]
fn the_generated_files_are_fresh() {
    let mut stale = Vec::new();
    for (path, text) in generated() {
        let file = repository().join(&path);
        if std::env::var_os("ONPLAY_REGENERATE").is_some() {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, &text).unwrap();
        }
        if fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n") != text {
            stale.push(path);
        }
    }
    assert!(
        stale.is_empty(),
        "run `ONPLAY_REGENERATE=1 cargo test -p onplay-editor-schemas` to renew {stale:?}"
    );
}

#[test]
fn the_reference_explains_every_name_that_cards_use() {
    let kinds = ["trigger", "target", "condition", "filter", "effect", "status", "event"];
    for (path, text) in generated().iter().filter(|(path, _)| path.ends_with(".md")) {
        let is_filler = |line: &&str| {
            let name = line.split(" | ").next().unwrap().trim_start_matches("| ");
            kinds.iter().any(|kind| line.contains(&format!("| The {kind} {name}. |")))
        };
        assert_eq!(text.lines().filter(is_filler).collect::<Vec<_>>(), [""; 0], "in {path}");
    }
}

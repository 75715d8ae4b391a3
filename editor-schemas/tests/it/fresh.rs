//! The committed schemas and reference are what the standard library gives today.

use std::fs;

use onplay_editor_schemas::{
    Names, editor_files, functions_reference, keys_reference, names_reference, read_module,
    read_rule_set,
};
use onplay_language::pack::defs::PackFile;
use onplay_stdlib::LIBRARY;
use schemars::generate::SchemaSettings;

use crate::{manual_page, repository};

/// The page with what lies between its two markers renewed.
fn expressions_page() -> String {
    let start = "<!-- Generated from here; see docs/editor.md. -->\n";
    let end = "<!-- Generated up to here. -->";
    let page = manual_page("expressions.md");
    let (before, rest) = page.split_once(start).expect(start);
    let (_, after) = rest.split_once(end).expect(end);
    format!("{before}{start}{}\n{end}{after}", functions_reference())
}

fn generated() -> Vec<(String, String)> {
    let mut files = vec![("docs/reference/keys.md".to_owned(), keys_reference())];
    files.push(("docs/expressions.md".to_owned(), expressions_page()));
    let core = read_rule_set(None, LIBRARY).unwrap();
    files.push(("docs/reference/core.md".to_owned(), names_reference(&core)));
    for (name, _) in LIBRARY.rule_sets {
        let catalog = read_rule_set(Some(name), LIBRARY).unwrap();
        files.push((format!("docs/reference/{name}.md"), names_reference(&catalog)));
        for (file, text) in editor_files(&catalog, Names::Open).into_iter().take(2) {
            files.push((format!("editor-schemas/{name}/{file}"), text));
        }
    }
    for (name, _) in LIBRARY.modules {
        let catalog = read_module(name, LIBRARY).unwrap();
        files.push((format!("docs/reference/{name}.md"), names_reference(&catalog)));
    }
    files
}

const RENEW: &str = "ONPLAY_REGENERATE=1 cargo test -p onplay-editor-schemas";

/// Whether the file had this text. With `ONPLAY_REGENERATE` it has it afterwards.
fn was_fresh(path: &str, text: &str) -> bool {
    let file = repository().join(path);
    let was_fresh = fs::read_to_string(&file).unwrap_or_default().replace("\r\n", "\n") == text;
    if !was_fresh && is_renewing() {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, text).unwrap();
    }
    was_fresh
}

fn is_renewing() -> bool {
    std::env::var_os("ONPLAY_REGENERATE").is_some()
}

#[test]
fn the_generated_files_are_fresh() {
    let derived = SchemaSettings::draft07().into_generator().into_root_schema_for::<PackFile>();
    // The other files are made from the copy of this one that was compiled in.
    assert!(
        was_fresh("editor-schemas/src/schema/derived.json", &format!("{:#}\n", derived.to_value())),
        "the definition types have changed; run `{RENEW}` {}",
        if is_renewing() { "once more" } else { "twice" }
    );
    let mut stale = generated();
    stale.retain(|(path, text)| !was_fresh(path, text));
    let stale = Vec::from_iter(stale.iter().map(|(path, _)| path));
    assert!(stale.is_empty() || is_renewing(), "run `{RENEW}` to renew {stale:?}");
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

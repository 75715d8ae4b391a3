//! The repository's own packs and texts, which the fuzzers start from.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use onplay::{Loader, Rules};

pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

/// Every text file under a folder, with its path from there, in order.
pub fn texts(folder: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in path(folder).read_dir().unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = texts(&format!("{folder}/{name}"));
            found.extend(inner.into_iter().map(|(path, text)| (format!("{name}/{path}"), text)));
        } else if let Ok(text) = fs::read_to_string(entry.path()) {
            found.push((name, text));
        }
    }
    found.sort();
    found
}

pub fn loader() -> Loader {
    Loader::new().allow_missing_functions()
}

/// The packs that saves and requests are tried on.
pub static PACKS: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let folders = [
        "sdk/tests/fixtures/keep",
        "sdk/tests/fixtures/table",
        "examples/skirmish/pack",
        "examples/arden/pack",
        "examples/rogueforge/pack",
    ];
    folders.map(|folder| loader().load(path(folder)).unwrap()).into()
});

pub fn pack_named(name: &str) -> &'static Rules {
    PACKS.iter().find(|rules| rules.name() == name).unwrap_or(&PACKS[0])
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Every word that the manual sets as code: the keys, names and functions of packs and requests.
pub static VOCABULARY: LazyLock<Vec<String>> = LazyLock::new(|| {
    let pages = texts("docs");
    let pages = pages.iter().filter(|(name, _)| name.ends_with(".md"));
    let code =
        pages.flat_map(|(_, page)| page.lines().flat_map(|it| it.split('`').skip(1).step_by(2)));
    let words = code.flat_map(|code| code.split(|character| !is_in_word(character)));
    let words: BTreeSet<&str> = words.filter(|word| word.is_ascii() && word.len() > 1).collect();
    words.into_iter().map(str::to_owned).collect()
});

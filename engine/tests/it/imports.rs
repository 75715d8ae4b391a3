//! Cargo holds the order of the crates, and this the order of the modules in each.
//!
//! A crate's `lib.rs` lists them in groups, with a blank line between. A module may use those of
//! its own group, and those above.

use std::fs;
use std::path::{Path, PathBuf};

fn groups(root: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(root.join("lib.rs")).unwrap().replace('\r', "");
    let declared = |line: &str| {
        let name = line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?;
        Some(name.to_owned())
    };
    text.split("\n\n").map(|group| group.lines().filter_map(declared).collect()).collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(Some(path.with_extension("rs")).filter(|file| file.is_file())),
    }
}

/// The first name of each path that follows `prefix`, as `a` and `c` in `crate::{a::b, c}`.
fn used<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let first_name = |path: &'a str| {
        let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
        path.trim_start().split(|letter| !is_in_name(letter)).next().unwrap()
    };
    let mut names = Vec::new();
    for path in code.split(prefix).skip(1) {
        names.push(first_name(path));
        let mut depth = 0;
        for (at, letter) in path.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && matches!(letter, '{' | ',') {
                names.push(first_name(&path[at + 1..]));
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn paths_are_found_in_and_out_of_braces() {
    let code = "use crate::a::{b, c}; use crate::{d::{e, f}, g}; crate::h(i, j)";
    assert_eq!(used(code, "crate::"), ["a", "d", "g", "h"]);
}

#[test]
fn no_import_runs_backward() {
    let mut backward = Vec::new();
    for folder in ["language/src", "compiler/src", "src"] {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
        let groups = groups(&root);
        for (rank, group) in groups.iter().enumerate() {
            let later = groups[rank + 1..].concat();
            for file in group.iter().flat_map(|module| sources(&root.join(module))) {
                let text = fs::read_to_string(&file).unwrap();
                let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
                let code = code.collect::<Vec<_>>().join("\n");
                let depth = file.strip_prefix(&root).unwrap().components().count()
                    - usize::from(file.ends_with("mod.rs"));
                for prefix in ["crate::".to_owned(), "super::".repeat(depth)] {
                    let names = used(&code, &prefix).into_iter();
                    let wrong = names.filter(|name| later.iter().any(|module| module == name));
                    backward.extend(wrong.map(|name| format!("{} uses `{name}`", file.display())));
                }
            }
        }
    }
    assert!(backward.is_empty(), "{backward:#?}");
}

//! The manual's own tables have a row for each name that the language declares.

use onplay_language::builtins::{BuiltinField, BuiltinFilter, BuiltinList, Control};
use onplay_language::pack::STEP_KEYS;

use crate::manual_page;

/// Each name must start a piece of code, after `prefix`, in that column of a table of the section.
#[track_caller]
fn assert_listed(names: &[&str], prefix: &str, page: &str, heading: &str, column: usize) {
    let text = manual_page(page);
    let (_, rest) = text.split_once(&format!("\n## {heading}\n")).expect(heading);
    let rows = rest.lines().take_while(|line| !line.starts_with("## "));
    let cells = rows.filter_map(|row| row.strip_prefix("| ")?.split(" | ").nth(column));
    let code = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let listed: Vec<&str> =
        code.filter_map(|code| code.strip_prefix(prefix)?.split(':').next()).collect();
    let missing: Vec<_> = names.iter().filter(|name| !listed.contains(name)).collect();
    assert!(missing.is_empty(), "add {missing:?} to a table under \"{heading}\" in docs/{page}");
}

#[test]
fn each_control_step_has_a_row() {
    assert_listed(Control::NAMES, "", "abilities.md", "Steps", 0);
}

#[test]
fn each_key_beside_a_step_has_a_row() {
    assert_listed(STEP_KEYS, "", "abilities.md", "Steps", 0);
    assert_listed(STEP_KEYS, "", "reference/keys.md", "Keys beside a step", 0);
}

#[test]
fn each_filter_is_in_a_row() {
    assert_listed(BuiltinFilter::NAMES, "", "abilities.md", "Keys", 1);
}

#[test]
fn each_field_is_in_a_row() {
    assert_listed(BuiltinField::NAMES, ".", "expressions.md", "Fields", 1);
}

#[test]
fn each_list_has_a_row() {
    assert_listed(BuiltinList::NAMES, "", "expressions.md", "Names", 0);
}

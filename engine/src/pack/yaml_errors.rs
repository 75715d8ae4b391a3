//! A YAML syntax error in a designer's words.

use granit_parser::ScanError;

/// What went wrong at byte `offset` of `text`.
pub fn explain(text: &str, offset: usize, error: &ScanError) -> String {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let indentation = &line[..line.len() - line.trim_start().len()];
    let cause = error.info();
    if indentation.contains('\t') {
        return "this line is indented with a tab; YAML allows only spaces there".into();
    }
    if line.contains(['“', '”', '‘', '’']) {
        return format!(
            "this line has curly quotes, which YAML takes as ordinary letters; use \" ({cause})"
        );
    }
    if line.contains(['{', '[']) {
        return format!(
            "this is not valid YAML: {cause}. Inside `{{}}` or `[]`, an expression with a comma or a bracket needs quotes"
        );
    }
    format!("this is not valid YAML: {cause}")
}

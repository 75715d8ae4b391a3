//! The manual's pictures, which tests keep true to the games.

use std::path::Path;

use crate::files::read_text;

/// For tests: fails unless the manual's picture `name` is this SVG. With `ONPLAY_REGENERATE` set, it
/// writes the picture.
#[track_caller]
pub fn keep_picture(name: &str, svg: impl AsRef<str>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../docs/images/{name}.svg"));
    if std::env::var_os("ONPLAY_REGENERATE").is_some() {
        std::fs::write(&path, svg.as_ref()).expect("the picture can be written");
    }
    let is_current = read_text(&path).is_ok_and(|kept| kept.replace('\r', "") == svg.as_ref());
    assert!(is_current, "docs/images/{name}.svg is out of date: test with ONPLAY_REGENERATE=1");
}

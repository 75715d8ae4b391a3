//! The packs that `onplay new` starts from: one for each rule set, and the games of the gallery.

use include_dir::{Dir, DirEntry, include_dir};

static RULE_SETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/packs");
static GALLERY: Dir = include_dir!("$CARGO_MANIFEST_DIR/$GALLERY");

fn all() -> impl Iterator<Item = (&'static str, &'static Dir<'static>)> {
    let folders = RULE_SETS.dirs().chain(GALLERY.dirs());
    folders.filter_map(|folder| Some((folder.path().to_str()?, folder)))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|(name, _)| name)
}

/// Each file's path in the pack, and its text. `title` is the new game's name, in YAML.
pub fn files(name: &str, title: &str) -> Option<Vec<(String, String)>> {
    let (_, folder) = all().find(|(known, _)| *known == name)?;
    let inside = folder.find("**/*").ok()?.filter_map(DirEntry::as_file);
    let file = |file: &include_dir::File| {
        let path = file.path().strip_prefix(name).ok()?.to_str()?.replace('\\', "/");
        let text = file.contents_utf8()?;
        let text = if path == "game.yaml" { renamed(text, title) } else { text.to_owned() };
        Some((path, text))
    };
    Some(inside.filter_map(file).collect())
}

/// Each `game.yaml` here starts with the section `game`, which has its `name` on a line of its own.
fn renamed(text: &str, title: &str) -> String {
    let old = text.lines().find(|line| line.starts_with("  name: "));
    old.map_or(text.to_owned(), |old| text.replacen(old, &format!("  name: {title}"), 1))
}

//! Changed numbers as YAML, and the pack that holds them.

use std::fmt::Write;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use onplay_disk::real_path;
use onplay_engine::pack::{Catalog, FORMAT, Source};

use super::{Study, Tuned};

const FILE: &str = "balanced.yaml";
/// By this line the balancer knows the one file that it may replace.
const MARK: &str =
    "# Written by `onplay balance`, which replaces this file as long as this line is here.";

#[derive(Debug, thiserror::Error)]
pub enum OutError {
    #[error("`{}` is inside the pack `{}`, which would then read it; name a folder beside that pack", .0.display(), .1.display())]
    InsidePack(PathBuf, PathBuf),
    #[error("`{}` is or holds the pack `{}`; name a folder beside that pack", .0.display(), .1.display())]
    HoldsPack(PathBuf, PathBuf),
    #[error("`{}` was not written by `onplay balance`; name a new or empty folder, or give --force", .0.display())]
    Foreign(PathBuf),
    #[error("cannot use `{}`: {}", .0.display(), .1)]
    Unusable(PathBuf, io::Error),
}

/// A scalar that YAML reads back as this text.
fn scalar(text: &str) -> String {
    let is_plain = (text.starts_with(|first: char| first.is_ascii_alphabetic())
        || text.starts_with("../"))
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-./".contains(letter))
        && !["true", "false", "null", "yes", "no", "on", "off"].contains(&&*text.to_lowercase());
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

impl Study {
    /// A `cards` section that gives the pack these values; empty if it has them already.
    pub fn patch(&self, values: &[i64]) -> String {
        let all = || self.tuned.iter().zip(values.iter().copied());
        let changed = || all().filter(|(tuned, value)| *value != tuned.knob.start);
        // A card would follow the one that it extends, unless its own value is written too.
        let is_written = |(tuned, value): &(&Tuned, i64)| {
            *value != tuned.knob.start || changed().any(|(other, _)| other.shares_place(tuned))
        };
        let mut written: Vec<_> = all().filter(is_written).collect();
        written.sort_by_key(|(tuned, _)| (&tuned.card, tuned.section));

        let mut text = String::from(if written.is_empty() { "" } else { "cards:\n" });
        for of_card in written.chunk_by(|a, b| a.0.card == b.0.card) {
            let card = scalar(&of_card[0].0.card);
            let _ = writeln!(text, "  {card}:\n    extends: {card}");
            for of_section in of_card.chunk_by(|a, b| a.0.section == b.0.section) {
                let _ = writeln!(text, "    {}:", of_section[0].0.section);
                for (Tuned { name, knob, .. }, value) in of_section {
                    let _ = writeln!(text, "      {}: {value} # was {}", scalar(name), knob.start);
                }
            }
        }
        text
    }
}

/// A folder that is safe to write the result to.
#[derive(Debug)]
pub struct PatchPack {
    folder: PathBuf,
    extends: String,
}

fn relative(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return to.display().to_string();
    }
    let up = from.components().skip(shared).map(|_| "..".into());
    let down = to.components().skip(shared).map(|part| part.as_os_str().to_string_lossy());
    up.chain(down).collect::<Vec<_>>().join("/")
}

impl PatchPack {
    /// Checks, before any game is played, that `out` lies apart from the pack.
    pub fn prepare(pack: &Path, catalog: &Catalog, out: &Path) -> Result<Self, OutError> {
        let unusable = |error| OutError::Unusable(out.to_owned(), error);
        let folder = real_path(out).map_err(unusable)?;
        for level in &catalog.levels {
            let Source::Disk(path) = &level.source else { continue };
            let real = level.source.identity();
            if real.starts_with(&folder) {
                return Err(OutError::HoldsPack(out.to_owned(), path.clone()));
            }
            let is_hidden = |part: Component| part.as_os_str().as_encoded_bytes().starts_with(b".");
            if folder.strip_prefix(&real).is_ok_and(|rest| !rest.components().any(is_hidden)) {
                return Err(OutError::InsidePack(out.to_owned(), path.clone()));
            }
        }
        if folder.is_file() {
            return Err(unusable(io::Error::other("it is a file, and a folder is needed")));
        }
        let extends = relative(&folder, &real_path(pack).map_err(unusable)?);
        Ok(Self { folder: out.to_owned(), extends })
    }

    /// The one file of the pack.
    pub fn file(&self) -> PathBuf {
        self.folder.join(FILE)
    }

    /// Whether a file that starts with this text is an earlier result.
    pub fn is_start(start: &str) -> bool {
        start.starts_with(MARK)
    }

    /// Any other YAML would become part of the pack. What was added beside an earlier result, such
    /// as tests, may stay.
    pub fn refuse_foreign_files(&self) -> Result<(), OutError> {
        let out = &self.folder;
        let file = self.file();
        if file.symlink_metadata().is_ok() {
            let is_ours =
                file.is_file() && fs::read_to_string(&file).is_ok_and(|text| Self::is_start(&text));
            return if is_ours { Ok(()) } else { Err(OutError::Foreign(file)) };
        }
        let is_yaml = |path: &String| {
            let path = path.to_lowercase();
            path.ends_with(".yaml") || path.ends_with(".yml")
        };
        let present = Source::Disk(out.to_owned()).list().unwrap_or_default();
        present
            .into_iter()
            .find(is_yaml)
            .map_or(Ok(()), |path| Err(OutError::Foreign(out.join(path))))
    }

    /// What its file holds, with `notes` as a comment at the top.
    pub fn text(&self, study: &Study, values: &[i64], notes: &str) -> String {
        let mut text = format!("{MARK}\n#\n");
        for line in notes.trim_end().split(['\n', '\r']) {
            let _ = writeln!(text, "{}", format!("# {line}").trim_end());
        }
        let extends = scalar(&self.extends);
        let _ = write!(text, "\ngame:\n  format: {FORMAT}\n  extends: {extends}\n\n");
        text += &study.patch(values);
        format!("{}\n", text.trim_end())
    }
}

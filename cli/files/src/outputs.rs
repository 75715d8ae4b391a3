//! The paths that one run of a program may write to.

use std::path::{Path, PathBuf};
use std::{fs, io};

use onplay_disk::{WholeFile, cannot_write, real_path};

use crate::{Kind, signals};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Writing there would lose a file.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Claims paths. A claim changes nothing on the disk, so a later refusal leaves no trace.
#[derive(Debug)]
pub struct Outputs {
    force: bool,
    /// Real paths, each with the flag or the words that name it.
    in_use: Vec<(String, PathBuf)>,
}

/// A path that may be written to.
#[derive(Debug)]
pub struct Output {
    path: PathBuf,
    kind: Kind,
    force: bool,
}

impl Outputs {
    /// With `force`, a file of any kind is replaced.
    pub fn new(force: bool) -> Self {
        Self { force, in_use: Vec::new() }
    }

    /// Names a file that the program reads. No later claim gets it, even with `force`.
    pub fn input(&mut self, role: &str, path: &Path) {
        self.in_use.extend(real_path(path).map(|real| (role.to_owned(), real)));
    }

    /// Checks that `path` can be written and that nothing is lost by it. `role` is its flag.
    pub fn claim(&mut self, role: &str, path: &Path, kind: Kind) -> Result<Output, Error> {
        signals::let_writes_finish()?;
        let output = Output { path: path.to_owned(), kind, force: self.force };
        // A pipe or a device keeps nothing, and opening it to try it would disturb its reader.
        if fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir()) {
            return Ok(output);
        }
        let real = real_path(path).map_err(|error| cannot_write(path, &error))?;
        if let Some((other_role, _)) = self.in_use.iter().find(|(_, other)| overlap(&real, other)) {
            let path = path.display();
            return Err(Error::Refused(format!(
                "{path} is needed for {other_role}; give {role} another path"
            )));
        }
        output.check()?;
        output.start()?;
        self.in_use.push((role.to_owned(), real));
        Ok(output)
    }

    /// The same, for a flag that may be left out.
    pub fn claim_if_given(
        &mut self,
        role: &str,
        path: Option<&Path>,
        kind: Kind,
    ) -> Result<Option<Output>, Error> {
        path.map(|path| self.claim(role, path, kind)).transpose()
    }
}

/// They are one file, or one would have to be the other's folder.
fn overlap(a: &Path, b: &Path) -> bool {
    a.starts_with(b)
        || b.starts_with(a)
        || a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

impl Output {
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.check()?;
        Ok(WholeFile::write(&self.path, bytes)?)
    }

    /// For a file that is written bit by bit, or together with others.
    pub fn start(&self) -> io::Result<WholeFile> {
        WholeFile::create(&self.path)
    }

    /// Finishes what these outputs [started](Self::start). If one fails early, none is replaced.
    pub fn finish_all(
        outputs: &[Self],
        files: impl IntoIterator<Item = WholeFile>,
    ) -> Result<(), Error> {
        outputs.iter().try_for_each(Self::check)?;
        Ok(WholeFile::finish_all(files)?)
    }

    /// It is asked again at the end, since a file may have come while the work went on.
    fn check(&self) -> Result<(), Error> {
        let old = fs::metadata(&self.path).ok().filter(|old| old.is_file() && !self.force);
        let Some(old) = old else { return Ok(()) };
        let is_ours = self.kind.fits(&self.path).map_err(|why| cannot_write(&self.path, &why))?;
        let objection = match (is_ours, old.permissions().readonly()) {
            (true, false) => return Ok(()),
            (true, true) => "is read-only".to_owned(),
            (false, _) => format!("is not {}", self.kind.name),
        };
        Err(Error::Refused(format!(
            "{} already exists and {objection}; name another path, or give --force to write there",
            self.path.display()
        )))
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    pub const OURS: Kind = Kind { name: "ours", is_start: |start| start.starts_with("ours") };

    #[test]
    fn a_file_that_comes_during_the_work_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report");
        let output = Outputs::new(false).claim("--out", &path, OURS).unwrap();
        fs::write(&path, "mine").unwrap();
        assert!(matches!(output.write("ours"), Err(Error::Refused(_))));
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    }

    #[cfg(unix)]
    #[test]
    fn a_file_is_known_by_any_of_its_names() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("input"), "ours").unwrap();
        fs::hard_link(at("input"), at("hard")).unwrap();
        std::os::unix::fs::symlink("input", at("soft")).unwrap();
        std::os::unix::fs::symlink("new", at("dangling")).unwrap();
        let mut outputs = Outputs::new(true);
        outputs.input("the input", &at("input"));
        outputs.claim("--first", &at("new"), OURS).unwrap();
        for name in ["input", "hard", "soft", "absent/../input", "dangling", "./new", "new/inner"] {
            let claimed = outputs.claim("--second", &at(name), OURS);
            assert!(matches!(claimed, Err(Error::Refused(_))), "{name}");
        }
    }
}

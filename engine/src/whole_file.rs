//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// Collects its bytes beside `path`, and takes that name at [`finish`](Self::finish). If it is
/// dropped before that, nothing has changed. Its errors name the file.
#[derive(Debug)]
pub struct WholeFile {
    path: PathBuf,
    out: BufWriter<File>,
    /// The temporary file and its final name. A pipe or a device is written directly.
    draft: Option<(TempPath, PathBuf)>,
}

fn named(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

impl WholeFile {
    /// Makes the file's folder too, if it is missing.
    pub fn create(path: &Path) -> io::Result<Self> {
        let (file, draft) = open(path).map_err(|error| named(path, &error))?;
        Ok(Self { path: path.to_owned(), out: BufWriter::new(file), draft })
    }

    pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        Self::create(path)?.finish_with(bytes)
    }

    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_all(bytes.as_ref())?;
        self.finish()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Self { path, out, draft } = self;
        let Some((draft, target)) = draft else { return Ok(()) };
        out.get_ref().sync_all().map_err(|error| named(&path, &error))?;
        drop(out);
        draft.persist(target).map_err(|failed| named(&path, &failed.error))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok((File::options().write(true).open(path)?, None));
    }
    // A link stays a link: the file that it points to is replaced.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let create = |path: &Path| File::create_new(path);
    let (file, draft) = Builder::new().prefix(".onplay-").make_in(folder, create)?.into_parts();
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some((draft, target))))
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| named(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| named(&self.path, &error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_file_leaves_the_old_one_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/result.json");
        WholeFile::write(&path, "old").unwrap();
        let mut unfinished = WholeFile::create(&path).unwrap();
        unfinished.write_all(&[b'x'; 100_000]).unwrap();
        drop(unfinished);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_folder_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let error = WholeFile::create(folder.path()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("cannot write {}", folder.path().display())));
    }
}

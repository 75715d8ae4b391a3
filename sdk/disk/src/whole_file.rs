//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use tempfile::{Builder, TempPath};

/// As many as Linux follows.
const MOST_LINKS: u32 = 40;

/// Is read-locked for as long as a file has a temporary name.
static NAMING: RwLock<()> = RwLock::new(());

/// Collects its bytes in a file with no name, which [`finish`](Self::finish) puts at `path`. If it
/// is dropped or the process is killed before that, nothing has changed. Its errors name the file.
#[derive(Debug)]
pub struct WholeFile {
    path: PathBuf,
    out: BufWriter<File>,
    /// The real path to replace, so that a link stays a link. A pipe or a device has none, and is
    /// written directly.
    target: Option<PathBuf>,
}

pub fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

/// Waits until no file has a temporary name, and keeps it so while the guard lives.
pub fn pause() -> RwLockWriteGuard<'static, ()> {
    NAMING.write().unwrap_or_else(PoisonError::into_inner)
}

/// The path without links or `..` of something that need not exist yet.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    follow(&std::path::absolute(path)?, &mut 0)
}

fn follow(path: &Path, links: &mut u32) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if let Ok(found) = real.canonicalize() {
            real = found;
        } else if let Ok(absent) = real.read_link() {
            *links += 1;
            if *links > MOST_LINKS {
                return Err(io::Error::other("its links go in a circle"));
            }
            real.pop();
            real = follow(&real.join(absent), links)?;
        }
    }
    Ok(real)
}

impl WholeFile {
    /// If the file's folder is missing, that too is made at the end.
    pub fn create(path: &Path) -> io::Result<Self> {
        let (file, target) = open(path).map_err(|error| cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), out: BufWriter::new(file), target })
    }

    pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        let mut file = Self::create(path)?;
        file.write_all(bytes.as_ref())?;
        file.finish()
    }

    pub fn finish(self) -> io::Result<()> {
        Self::finish_all([self])
    }

    /// All of them are on the disk before the first replaces anything.
    pub fn finish_all(files: impl IntoIterator<Item = Self>) -> io::Result<()> {
        let mut files = Vec::from_iter(files);
        files.iter_mut().try_for_each(Self::sync)?;
        let _naming = NAMING.read().unwrap_or_else(PoisonError::into_inner);
        let mut drafts = Vec::new();
        for Self { path, out, target } in &files {
            let Some(target) = target else { continue };
            let draft =
                name_beside(out.get_ref(), target).map_err(|why| cannot_write(path, &why))?;
            drafts.push((draft, target, path));
        }
        drafts.into_iter().try_for_each(|(draft, target, path)| {
            draft.persist(target).map_err(|failed| cannot_write(path, &failed.error))
        })
    }

    fn sync(&mut self) -> io::Result<()> {
        self.flush()?;
        let synced = if self.target.is_some() { self.out.get_ref().sync_all() } else { Ok(()) };
        synced.map_err(|error| cannot_write(&self.path, &error))
    }
}

fn open(path: &Path) -> io::Result<(File, Option<PathBuf>)> {
    match fs::metadata(path) {
        Ok(old) if !old.is_file() => return Ok((File::options().write(true).open(path)?, None)),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let target = real_path(path)?;
    let nearest_folder = target.ancestors().skip(1).find(|folder| folder.exists());
    Ok((tempfile::tempfile_in(nearest_folder.unwrap_or(&target))?, Some(target)))
}

/// Gives the bytes of `file` a temporary name, and the permissions of `target` if that exists.
fn name_beside(file: &File, target: &Path) -> io::Result<TempPath> {
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    let mut names = Builder::new();
    names.prefix(".onplay-");
    let draft = match names.make_in(folder, |name| link(file, name)) {
        Ok(linked) => linked.into_temp_path(),
        Err(_) => copy(file, &names, folder)?,
    };
    if let Ok(old) = fs::metadata(target) {
        fs::set_permissions(&draft, old.permissions())?;
    }
    Ok(draft)
}

/// The way that open(2) gives for `O_TMPFILE`.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;

    let open_file = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

fn copy(mut file: &File, names: &Builder, folder: &Path) -> io::Result<TempPath> {
    let (mut copy, draft) = names.make_in(folder, |name| File::create_new(name))?.into_parts();
    file.rewind()?;
    io::copy(&mut file, &mut copy)?;
    copy.sync_all()?;
    Ok(draft)
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes).map_err(|error| cannot_write(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| cannot_write(&self.path, &error))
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
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
        drop(unfinished);
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_that_cannot_be_linked_is_copied() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = tempfile::tempfile_in(folder.path()).unwrap();
        file.write_all(b"new").unwrap();
        let draft = copy(&file, &Builder::new(), folder.path()).unwrap();
        assert_eq!(fs::read_to_string(&draft).unwrap(), "new");
    }

    #[test]
    fn if_one_of_several_fails_none_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["old", "blocked/new"].map(|name| folder.path().join(name));
        fs::write(&paths[0], "old").unwrap();
        let files = paths.each_ref().map(|path| WholeFile::create(path).unwrap());
        fs::write(folder.path().join("blocked"), "").unwrap();
        assert!(WholeFile::finish_all(files).is_err());
        assert_eq!(fs::read_to_string(&paths[0]).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_folder_is_refused_by_name() {
        let folder = tempfile::tempdir().unwrap();
        let error = WholeFile::create(folder.path()).unwrap_err().to_string();
        assert!(error.starts_with(&format!("cannot write {}", folder.path().display())));
    }
}

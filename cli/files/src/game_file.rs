//! Saves and recordings: files that one game writes again and again.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use onplay_disk::{WholeFile, cannot_write, real_path};

use crate::{Output, signals};

/// It replaces only what it last saw there. If another game has written to the path meanwhile,
/// this one moves to a numbered name beside it, so that both are kept.
#[derive(Debug)]
pub struct GameFile {
    path: PathBuf,
    /// What the file held when this game last read or wrote it.
    seen: Option<Vec<u8>>,
    /// It has no file yet, and takes the first numbered name that is free.
    needs_name: bool,
}

impl From<Output> for GameFile {
    fn from(output: Output) -> Self {
        Self { path: output.path().to_owned(), seen: content(output.path()), needs_name: false }
    }
}

impl GameFile {
    /// The file that the game is read from. If that is read-only, the game is saved beside it.
    pub fn resumed(path: &Path) -> Self {
        let needs_name = fs::metadata(path).is_ok_and(|file| file.permissions().readonly());
        Self { path: path.to_owned(), seen: content(path), needs_name }
    }

    /// For `game.save`, the first of `game-1.save`, `game-2.save`… that is free when it is written.
    pub fn numbered(pattern: &Path) -> Self {
        Self { path: pattern.to_owned(), seen: None, needs_name: true }
    }

    /// Where it was last written.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> io::Result<()> {
        self.write_with(|path| WholeFile::write(path, bytes))
    }

    /// `write` must replace the file that it is given whole, as `Game::save_to` does.
    pub fn write_with(&mut self, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
        signals::let_writes_finish()?;
        let _lock = lock_folder_of(&self.path);
        if self.needs_name || self.is_taken() {
            let free = reserve_numbered(&self.path)?;
            write(&free).inspect_err(|_| drop(fs::remove_file(&free)))?;
            (self.path, self.needs_name) = (free, false);
        } else {
            write(&self.path)?;
        }
        self.seen = content(&self.path);
        Ok(())
    }

    /// Removes the file, unless another game has taken it.
    pub fn remove(&mut self) -> io::Result<()> {
        let _lock = lock_folder_of(&self.path);
        if self.needs_name || self.is_taken() || !self.path.is_file() {
            return Ok(());
        }
        fs::remove_file(&self.path)
    }

    fn is_taken(&self) -> bool {
        content(&self.path).is_some_and(|now| Some(now) != self.seen)
    }
}

/// Copies a file to `wanted`, or if that is taken to a numbered name beside it. Gives the name.
pub fn keep_copy(path: &Path, wanted: &Path) -> io::Result<PathBuf> {
    let needs_name = wanted.symlink_metadata().is_ok();
    let mut copy = GameFile { path: wanted.to_owned(), seen: None, needs_name };
    copy.write(fs::read(path)?)?;
    Ok(copy.path)
}

fn content(path: &Path) -> Option<Vec<u8>> {
    path.is_file().then(|| fs::read(path).ok())?
}

/// Makes an empty file, so that no other program gets the same name.
fn reserve_numbered(pattern: &Path) -> io::Result<PathBuf> {
    let mut number = 0_u64;
    loop {
        number += 1;
        let mut name = pattern.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        let extension = pattern.extension().unwrap_or_default();
        let path = pattern.with_file_name(name).with_added_extension(extension);
        match File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(cannot_write(&path, &error)),
        }
    }
}

/// Keeps other games out between a look at a file and its replacement. Not every system locks
/// folders, and a holder may be suspended, so a save goes on without the lock after some seconds.
fn lock_folder_of(path: &Path) -> Option<File> {
    let real = real_path(path).ok()?;
    let folder = real.parent()?;
    fs::create_dir_all(folder).ok()?;
    let folder = File::open(folder).ok()?;
    for _ in 0..5000 {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outputs;
    use crate::outputs::tests::OURS;

    #[test]
    fn games_that_were_given_one_path_each_keep_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/run.json");
        let claim = |_| GameFile::from(Outputs::new(false).claim("--save", &path, OURS).unwrap());
        let mut games = Vec::from_iter((0..4).map(claim));
        std::thread::scope(|scope| {
            for (number, game) in games.iter_mut().enumerate() {
                let text = move |turn| format!("ours {number} {turn}");
                scope.spawn(move || (0..3).for_each(|turn| game.write(text(turn)).unwrap()));
            }
        });
        for (number, game) in games.iter().enumerate() {
            assert_eq!(fs::read_to_string(game.path()).unwrap(), format!("ours {number} 2"));
        }
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 4);
    }

    #[test]
    fn a_game_removes_only_its_own_save() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.json");
        fs::write(&path, "shared").unwrap();
        let [mut ended, mut going] = [&path, &path].map(|path| GameFile::resumed(path));
        going.write("later").unwrap();
        ended.remove().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "later");
        going.remove().unwrap();
        assert!(!path.exists());
    }
}

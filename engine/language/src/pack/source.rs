//! Where a pack's files come from: a folder, or memory.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use crate::limits;

/// Files by their paths, with `/` between folders.
pub type MemoryFiles = BTreeMap<String, Arc<[u8]>>;

/// One pack's folder.
#[derive(Debug, Clone)]
pub enum Source {
    /// A folder, or a pack that is one file.
    Disk(PathBuf),
    /// The files under `root`. The rest are there for `extends` to name.
    Memory { files: Arc<MemoryFiles>, root: String },
    /// One on disk as an editor has it: with the unsaved files, by their real paths.
    Edited { path: PathBuf, edits: Arc<BTreeMap<PathBuf, Arc<[u8]>>> },
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

/// Resolves `.` and `..` without touching the disk.
fn normalize(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        match parts.last() {
            Some(&last) if part == ".." && last != ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

impl Source {
    pub fn memory(
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
        root: &str,
    ) -> Self {
        let files = files
            .into_iter()
            .map(|(path, bytes)| (normalize(path.as_ref()), bytes.as_ref().into()));
        Self::Memory { files: Arc::new(files.collect()), root: normalize(root) }
    }

    fn folder(path: &Path) -> &Path {
        if path.is_file() { path.parent().unwrap_or(path) } else { path }
    }

    /// The pack that `extends: path` names.
    pub fn relative(&self, path: &str) -> Self {
        match self {
            Self::Disk(own) => Self::Disk(Self::folder(own).join(path.replace('\\', "/"))),
            Self::Edited { path: own, edits } => Self::Edited {
                path: Self::folder(own).join(path.replace('\\', "/")),
                edits: edits.clone(),
            },
            Self::Memory { files, root } => {
                Self::Memory { files: files.clone(), root: normalize(&format!("{root}/{path}")) }
            }
        }
    }

    /// The same for two sources if they are one folder.
    pub fn identity(&self) -> PathBuf {
        match self {
            Self::Disk(path) | Self::Edited { path, .. } => {
                path.canonicalize().unwrap_or_else(|_| path.clone())
            }
            Self::Memory { root, .. } => Path::new("\0").join(root),
        }
    }

    /// A file's path as messages show it.
    pub fn label(&self, path: &str) -> String {
        match self {
            Self::Disk(own) | Self::Edited { path: own, .. } if path.is_empty() => {
                own.display().to_string()
            }
            Self::Disk(own) | Self::Edited { path: own, .. } => {
                let full = Self::folder(own).join(path);
                full.strip_prefix(".").unwrap_or(&full).display().to_string()
            }
            Self::Memory { root, .. } => normalize(&format!("{root}/{path}")),
        }
    }

    /// Every file that is not hidden, in path order.
    pub fn list(&self) -> io::Result<Vec<String>> {
        let mut paths = Vec::new();
        match self {
            Self::Disk(path) | Self::Edited { path, .. } if path.is_file() => {
                paths.extend(path.file_name().map(|name| name.to_string_lossy().into_owned()));
                for name in ["scripts/", "locale/"] {
                    let folder = Self::folder(path).join(name);
                    if folder.is_dir() {
                        walk(&folder, name, &mut Vec::new(), &mut 0, &mut paths)?;
                    }
                }
            }
            Self::Disk(path) | Self::Edited { path, .. } => {
                walk(path, "", &mut Vec::new(), &mut 0, &mut paths)?
            }
            Self::Memory { files, root } => {
                let prefix = if root.is_empty() { String::new() } else { format!("{root}/") };
                let inside = files.keys().filter_map(|path| path.strip_prefix(&prefix));
                paths.extend(
                    inside.filter(|path| !path.split('/').any(is_hidden)).map(str::to_owned),
                );
            }
        }
        paths.sort();
        Ok(paths)
    }

    /// Reads a file of the pack. A path that leads out of the pack is refused.
    pub fn read(&self, path: &str) -> io::Result<Arc<[u8]>> {
        let path = path.replace('\\', "/");
        if Path::new(&path)
            .components()
            .any(|part| !matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(io::Error::other("it must be inside the pack's folder"));
        }
        let too_big = || {
            io::Error::other(format!(
                "it is larger than the limit of {} MB",
                limits::FILE_BYTES >> 20
            ))
        };
        match self {
            Self::Edited { path: own, edits } => {
                match edits.get(&Self::folder(own).join(&path).canonicalize()?) {
                    Some(bytes) => Ok(bytes.clone()),
                    None => Self::Disk(own.clone()).read(&path),
                }
            }
            Self::Disk(own) => {
                let path = Self::folder(own).join(path);
                let metadata = path.metadata()?;
                if !metadata.is_file() {
                    return Err(io::Error::other("it is not an ordinary file"));
                }
                if metadata.len() > limits::FILE_BYTES {
                    return Err(too_big());
                }
                let mut bytes = Vec::with_capacity(metadata.len() as usize);
                std::fs::File::open(path)?.take(limits::FILE_BYTES).read_to_end(&mut bytes)?;
                Ok(bytes.into())
            }
            Self::Memory { files, .. } => match files.get(&self.label(&path)) {
                Some(bytes) if bytes.len() as u64 > limits::FILE_BYTES => Err(too_big()),
                Some(bytes) => Ok(bytes.clone()),
                None => Err(io::ErrorKind::NotFound.into()),
            },
        }
    }
}

/// `above` holds the folders on the way here, so that a link back to one is not followed.
fn walk(
    folder: &Path,
    prefix: &str,
    above: &mut Vec<PathBuf>,
    seen: &mut usize,
    paths: &mut Vec<String>,
) -> io::Result<()> {
    let real = folder.canonicalize()?;
    if above.contains(&real) {
        return Ok(());
    }
    if above.len() >= limits::FOLDER_DEPTH {
        return Err(io::Error::other(format!(
            "its folders are nested more than {} deep",
            limits::FOLDER_DEPTH
        )));
    }
    above.push(real);
    for entry in std::fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if is_hidden(&name) {
            continue;
        }
        let kind = entry.file_type()?;
        if kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()) {
            walk(&entry.path(), &format!("{prefix}{name}/"), above, seen, paths)?;
        } else {
            paths.push(format!("{prefix}{name}"));
        }
        *seen += 1;
        if *seen > limits::FILES {
            return Err(io::Error::other(format!(
                "it holds more than {} files and folders",
                limits::FILES
            )));
        }
    }
    above.pop();
    Ok(())
}

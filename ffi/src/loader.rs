//! Opening a pack with what the host adds to it.

use std::ffi::{c_char, c_void};

use onplay::Loader;
use onplay::protocol::{MAX_GAMES, Server};

use crate::Onplay;
use crate::open::{Failure, open};
use crate::text::{self, guarded, utf8};

/// What a host adds to a pack: files, patches, data and functions. One thread may change it at a
/// time. It copies what it is given. A wrong argument, such as NULL, is reported when it opens a pack.
pub struct OnplayLoader {
    pub(crate) loader: Loader,
    files: Vec<(String, Vec<u8>)>,
    max_games: usize,
    first_mistake: Option<String>,
}

/// A loader with nothing added, for `onplay_loader_free`.
#[unsafe(no_mangle)]
pub extern "C" fn onplay_loader_new() -> *mut OnplayLoader {
    Box::into_raw(Box::new(OnplayLoader {
        loader: Loader::new(),
        files: Vec::new(),
        max_games: MAX_GAMES,
        first_mistake: None,
    }))
}

/// Adds a file for `onplay_loader_open_files`. Its bytes need not be UTF-8.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed. `path` is NULL or ends in a zero byte. `bytes`
/// is NULL or has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_file(
    loader: *mut OnplayLoader,
    path: *const c_char,
    bytes: *const c_void,
    length: usize,
) {
    // SAFETY: the caller vouches for all three pointers.
    unsafe {
        change(loader, |own| {
            let path = utf8(path, "a file's path")?.to_owned();
            own.files.push((path, text::bytes(bytes, length)?.to_vec()));
            Ok(())
        });
    }
}

/// Supplies the content of one of the pack's `data` files, by its id.
///
/// # Safety
///
/// As for `onplay_loader_file`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_data(
    loader: *mut OnplayLoader,
    id: *const c_char,
    bytes: *const c_void,
    length: usize,
) {
    // SAFETY: the caller vouches for all three pointers.
    unsafe {
        change(loader, |own| {
            let (id, content) = (utf8(id, "a data file's id")?, text::bytes(bytes, length)?);
            own.loader = std::mem::take(&mut own.loader).data(id, content);
            Ok(())
        });
    }
}

/// Lays YAML (or JSON) over the pack, as a pack that `extends` it would, with no `game` section.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed. `yaml` is NULL or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_patch(loader: *mut OnplayLoader, yaml: *const c_char) {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        change(loader, |own| {
            let yaml = utf8(yaml, "a patch")?;
            own.loader = std::mem::take(&mut own.loader).patch(yaml);
            Ok(())
        });
    }
}

/// Lets a pack load without its `host:` functions, for tools. Calling one then fails.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_allow_missing_functions(loader: *mut OnplayLoader) {
    // SAFETY: the caller vouches for it.
    if let Some(own) = unsafe { loader.as_mut() } {
        own.loader = std::mem::take(&mut own.loader).allow_missing_functions();
    }
}

/// Sets how many games each `Onplay` that it opens holds at most. The default is 100,000.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_max_games(loader: *mut OnplayLoader, most: usize) {
    // SAFETY: the caller vouches for it.
    if let Some(own) = unsafe { loader.as_mut() } {
        own.max_games = most;
    }
}

/// Loads a pack's folder, or its one YAML file. The loader can be used again, or freed at once.
///
/// On failure it gives NULL and sets `*error`, for `onplay_free`, to an error reply of the
/// protocol, whose `problems` each have a file, a line, a column and a message. On success it sets
/// `*error` to NULL.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed. `pack` is NULL or ends in a zero byte. `error`
/// is NULL or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_open(
    loader: *const OnplayLoader,
    pack: *const c_char,
    error: *mut *mut c_char,
) -> *mut Onplay {
    // SAFETY: the caller vouches for all three pointers.
    unsafe {
        open_with(loader, error, |own| {
            Ok(Server::load(own.loader.clone(), utf8(pack, "the pack")?)?)
        })
    }
}

/// As `onplay_loader_open`, for the pack in the folder `root` ("" for the top) of the files that
/// the loader was given. The files outside it are there for `extends` to name.
///
/// # Safety
///
/// As for `onplay_loader_open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_open_files(
    loader: *const OnplayLoader,
    root: *const c_char,
    error: *mut *mut c_char,
) -> *mut Onplay {
    // SAFETY: the caller vouches for all three pointers.
    unsafe {
        open_with(loader, error, |own| {
            let files = own.files.iter().map(|(path, bytes)| (path, bytes));
            Ok(Server::load_memory(own.loader.clone(), files, utf8(root, "the root")?)?)
        })
    }
}

/// Frees a loader. What it has opened stays open. NULL is ignored.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_free(loader: *mut OnplayLoader) {
    if !loader.is_null() {
        // SAFETY: `onplay_loader_new` made it.
        let loader = unsafe { Box::from_raw(loader) };
        guarded(|| drop(loader)).ok();
    }
}

/// `loader` is null, or was made and not yet freed.
pub(crate) unsafe fn change(
    loader: *mut OnplayLoader,
    change: impl FnOnce(&mut OnplayLoader) -> Result<(), String>,
) {
    // SAFETY: the caller vouches for it.
    if let Some(own) = unsafe { loader.as_mut() }
        && let Err(mistake) = guarded(|| change(own)).flatten()
    {
        own.first_mistake.get_or_insert(mistake);
    }
}

/// `loader` is null, or was made and not yet freed. `error` is null or can be written.
unsafe fn open_with(
    loader: *const OnplayLoader,
    error: *mut *mut c_char,
    load: impl FnOnce(&OnplayLoader) -> Result<Server, Failure>,
) -> *mut Onplay {
    let load = || {
        // SAFETY: the caller vouches for it.
        let own = unsafe { loader.as_ref() }.ok_or("the loader is NULL".to_owned())?;
        own.first_mistake.clone().map_or(Ok(()), Err)?;
        Ok(load(own)?.with_max_games(own.max_games))
    };
    // SAFETY: the caller vouches for it.
    unsafe { open(load, error, Failure::into_reply) }
}

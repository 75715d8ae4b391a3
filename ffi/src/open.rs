//! Opening a pack in one call, and saying why that failed.

use std::collections::BTreeMap;
use std::ffi::c_char;
use std::ptr::null_mut;

use onplay::Loader;
use onplay::protocol::{Server, error_reply};

use crate::Onplay;
use crate::text::{give, guarded, refusal, utf8};

/// Loads a pack's folder, or its one YAML file. All texts in this interface are UTF-8.
///
/// On failure it gives NULL and sets `*error` to the problems, for `onplay_free`. On success it
/// sets `*error` to NULL. The pack's `host:` functions fail when they are called; an
/// `OnplayLoader` can supply them.
///
/// # Safety
///
/// `pack` is NULL or ends in a zero byte. `error` is NULL or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_open(pack: *const c_char, error: *mut *mut c_char) -> *mut Onplay {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        let load = || Ok(Server::load(without_functions(), utf8(pack, "the pack")?)?);
        open(load, error, Failure::into_words)
    }
}

/// As `onplay_open`, for a pack that is not on disk: `files` is a JSON object that maps each
/// file's path to its text, as in `{"game.yaml": "..."}`.
///
/// # Safety
///
/// As for `onplay_open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_open_files(
    files: *const c_char,
    error: *mut *mut c_char,
) -> *mut Onplay {
    // SAFETY: it asks what this function does.
    unsafe { onplay_open_files_in(files, c"".as_ptr(), error) }
}

/// As `onplay_open_files`, for the pack in the folder `root` of those files. The files outside it
/// are there for `extends` to name.
///
/// # Safety
///
/// As for `onplay_open`, and `root` is NULL or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_open_files_in(
    files: *const c_char,
    root: *const c_char,
    error: *mut *mut c_char,
) -> *mut Onplay {
    // SAFETY: the caller vouches for all three pointers.
    unsafe {
        let load = || {
            let files: BTreeMap<String, String> = serde_json::from_str(utf8(files, "the pack")?)
                .map_err(|error| format!("`files` must map each path to a text: {error}"))?;
            Ok(Server::load_memory(without_functions(), files, utf8(root, "the root")?)?)
        };
        open(load, error, Failure::into_words)
    }
}

fn without_functions() -> Loader {
    Loader::new().allow_missing_functions()
}

pub(crate) enum Failure {
    Argument(String),
    Pack(onplay::Error),
    Bug(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Argument(message)
    }
}

impl From<onplay::Error> for Failure {
    fn from(error: onplay::Error) -> Self {
        Self::Pack(error)
    }
}

impl Failure {
    fn into_words(self) -> String {
        match self {
            Self::Argument(message) | Self::Bug(message) => message,
            Self::Pack(error) => error.to_string(),
        }
    }

    pub(crate) fn into_reply(self) -> String {
        match self {
            Self::Argument(message) => refusal("bad_request", &message, None),
            Self::Bug(message) => refusal("internal", &message, None),
            Self::Pack(error) => error_reply(error),
        }
    }
}

/// `error` is null or can be written.
pub(crate) unsafe fn open(
    load: impl FnOnce() -> Result<Server, Failure>,
    error: *mut *mut c_char,
    tell: fn(Failure) -> String,
) -> *mut Onplay {
    let (onplay, failure) = match guarded(load).map_err(Failure::Bug).flatten() {
        Ok(server) => (Box::into_raw(Box::new(Onplay(server))), None),
        Err(failure) => (null_mut(), Some(failure)),
    };
    if !error.is_null() {
        // SAFETY: the caller vouches for it. It need not hold a value yet.
        unsafe { error.write(failure.map(tell).map_or(null_mut(), give)) };
    }
    onplay
}

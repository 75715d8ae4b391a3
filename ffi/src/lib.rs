//! onplay as a C library: the host protocol behind a few functions. `include/onplay.h` is made
//! from this file.

#![allow(unsafe_code)]

use std::collections::BTreeMap;
use std::ffi::{CStr, CString, c_char};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, PoisonError};

use onplay::protocol::Server;
use onplay::{Loader, Rules};

/// A loaded pack, and at most one game of it. Any thread may use it; requests take turns.
pub struct Onplay(Mutex<Server>);

/// Loads a pack's folder, or its one YAML file. All texts in this interface are UTF-8.
///
/// On failure it gives NULL and sets `*error` to the problems, for `onplay_free`. On success it
/// sets `*error` to NULL.
///
/// # Safety
///
/// `pack` is NULL or ends in a zero byte. `error` is NULL or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_open(pack: *const c_char, error: *mut *mut c_char) -> *mut Onplay {
    let load = |path: &str| loader().load(path).map_err(|error| error.to_string());
    // SAFETY: `open` asks what this function does.
    unsafe { open(pack, error, load) }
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
    let load = |json: &str| {
        let files: BTreeMap<String, String> = serde_json::from_str(json)
            .map_err(|error| format!("`files` must map each path to a text: {error}"))?;
        loader().load_memory(files, "").map_err(|error| error.to_string())
    };
    // SAFETY: `open` asks what this function does.
    unsafe { open(files, error, load) }
}

/// Sends one request of the host protocol. The reply is one line of JSON, for `onplay_free`, and
/// is never NULL.
///
/// # Safety
///
/// `onplay` is NULL, or was opened and not yet closed. `json` is NULL or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_request(onplay: *mut Onplay, json: *const c_char) -> *mut c_char {
    // SAFETY: the caller vouches for both pointers.
    let reply = match unsafe { (onplay.as_ref(), text(json)) } {
        (None, _) => refusal("bad_request", "no pack is open"),
        (_, None) => refusal("bad_request", "the request is NULL"),
        (Some(Onplay(server)), Some(json)) => {
            // A request works on a copy of the game, so after a panic the game is still whole.
            let mut server = server.lock().unwrap_or_else(PoisonError::into_inner);
            guarded(|| server.request(json.to_bytes()))
                .unwrap_or_else(|bug| refusal("internal", &bug))
        }
    };
    give(reply)
}

/// Frees a reply or an error. NULL is ignored.
///
/// # Safety
///
/// `text` is NULL, or came from this library and has been neither changed nor freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: `give` made it.
        drop(unsafe { CString::from_raw(text) });
    }
}

/// Frees a pack and its game. NULL is ignored.
///
/// # Safety
///
/// `onplay` is NULL, or was opened and not yet closed. No request on it is under way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_close(onplay: *mut Onplay) {
    if !onplay.is_null() {
        // SAFETY: `open` made it.
        let onplay = unsafe { Box::from_raw(onplay) };
        guarded(|| drop(onplay)).ok();
    }
}

/// A C host registers no functions, so a pack's `host:` fails only when it is called.
fn loader() -> Loader {
    Loader::new().allow_missing_functions()
}

/// `pack` is null or ends in a zero byte. `error` is null or can be written.
unsafe fn open(
    pack: *const c_char,
    error: *mut *mut c_char,
    load: impl FnOnce(&str) -> Result<Rules, String>,
) -> *mut Onplay {
    // SAFETY: the caller vouches for it.
    let rules = match unsafe { text(pack) }.map(CStr::to_str) {
        Some(Ok(pack)) => guarded(|| load(pack)).flatten(),
        Some(Err(error)) => Err(format!("the pack is not given in UTF-8: {error}")),
        None => Err("the pack is NULL".to_owned()),
    };
    if !error.is_null() {
        let message = rules.as_ref().err().cloned().map_or(std::ptr::null_mut(), give);
        // SAFETY: the caller vouches for it. It need not hold a value yet.
        unsafe { error.write(message) };
    }
    let boxed = |rules| Box::into_raw(Box::new(Onplay(Mutex::new(Server::new(rules)))));
    rules.map_or(std::ptr::null_mut(), boxed)
}

/// `text` is null, or ends in a zero byte and outlives `'a`.
unsafe fn text<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller vouches for it.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

fn give(mut text: String) -> *mut c_char {
    text.retain(|letter| letter != '\0');
    CString::new(text).unwrap_or_default().into_raw()
}

fn refusal(code: &str, message: &str) -> String {
    serde_json::json!({"ok": false, "error": {"code": code, "message": message}}).to_string()
}

/// Turns a panic, which would end the host's process, into a message.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied());
        format!("this is a bug in onplay: {}", cause.unwrap_or("it panicked"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_reply_and_leaves_the_game() {
        let pack = "
game: {format: 1, name: Bug}
seats: {solo: {}}
effects: {fail: {text: Fail., host: fail}}
actions: {act: {do: [fail]}}
turn: [actions: [act]]
matches: {alone: {}}";
        let rules = Loader::new().effect("fail", |_| panic!("on purpose")).load_text(pack).unwrap();
        let mut onplay = Onplay(Mutex::new(Server::new(rules)));
        // SAFETY: the pointers are live, and each reply is taken back once.
        let mut ask = |json: &CStr| unsafe {
            CString::from_raw(onplay_request(&mut onplay, json.as_ptr())).into_string().unwrap()
        };
        ask(cr#"{"op": "new", "seed": 1}"#);
        let before = ask(cr#"{"op": "save"}"#);
        let reply = ask(cr#"{"op": "answer", "picks": [0]}"#);
        assert_eq!(reply, refusal("internal", "this is a bug in onplay: on purpose"));
        assert!(before.starts_with(r#"{"ok":true"#));
        assert_eq!(ask(cr#"{"op": "save"}"#), before);
    }
}

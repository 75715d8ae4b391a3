//! onplay as a C library: the host protocol behind a few functions. `include/onplay.h` is made
//! from this crate.

#![allow(unsafe_code)]

mod functions;
mod loader;
mod open;
mod text;

use std::ffi::{CString, c_char};

use onplay::protocol::{DEFAULT_GAME, Server};

pub use functions::*;
pub use loader::*;
pub use open::*;
use text::{guarded, reply, utf8};

/// A loaded pack, and its games. Any thread may use it. Requests about one game take turns, and
/// those about different games run in parallel.
pub struct Onplay(Server);

/// Sends one of the host's own requests. The reply is one line of JSON, for `onplay_free`, and is
/// never NULL.
///
/// # Safety
///
/// `onplay` is NULL, or was opened and not yet closed. `json` is NULL or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_request(onplay: *mut Onplay, json: *const c_char) -> *mut c_char {
    // SAFETY: the caller vouches for both pointers.
    unsafe { reply(json, |json| Ok(onplay.as_ref().ok_or("no pack is open")?.0.send(json))) }
}

/// Sends a player's request. It reaches only this game, and only as this seat, whatever it says
/// itself. `seat` is a seat's id, or "@spectator". `game` is NULL or "" for the default game.
///
/// # Safety
///
/// As for `onplay_request`, and `game` and `seat` are NULL or end in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_request_as(
    onplay: *mut Onplay,
    game: *const c_char,
    seat: *const c_char,
    json: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller vouches for all four pointers.
    unsafe {
        reply(json, |json| {
            let Onplay(server) = onplay.as_ref().ok_or("no pack is open")?;
            let game = if game.is_null() { DEFAULT_GAME } else { utf8(game, "the game")? };
            Ok(server.send_as(game, utf8(seat, "the seat")?, json))
        })
    }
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

/// Frees a pack and its games. NULL is ignored.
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

#[cfg(test)]
mod tests {
    use onplay::Loader;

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
        let mut onplay = Onplay(Server::new(rules));
        // SAFETY: the pointers are live, and each reply is taken back once.
        let mut ask = |json: &std::ffi::CStr| unsafe {
            CString::from_raw(onplay_request(&mut onplay, json.as_ptr())).into_string().unwrap()
        };
        ask(cr#"{"op": "new", "seed": 1}"#);
        let before = ask(cr#"{"op": "save"}"#);
        let reply = ask(cr#"{"op": "answer", "picks": [0], "request_id": 5}"#);
        let error = r#"{"code":"internal","message":"this is a bug in onplay: on purpose"}"#;
        assert_eq!(reply, format!(r#"{{"ok":false,"request_id":5,"error":{error}}}"#));
        assert!(before.starts_with(r#"{"ok":true"#));
        assert_eq!(ask(cr#"{"op": "save"}"#), before);
    }
}

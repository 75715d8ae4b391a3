//! What crosses between C and Rust: texts, bytes and failures.

use std::ffi::{CStr, CString, c_char, c_void};
use std::panic::{self, AssertUnwindSafe};

use serde_json::{Value, json};

/// `text` is null, or ends in a zero byte and outlives `'a`.
pub unsafe fn borrow<'a>(text: *const c_char) -> Option<&'a CStr> {
    // SAFETY: the caller vouches for it.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })
}

/// As [`borrow`], for a text that must be there. `what` names it in the error.
pub unsafe fn utf8<'a>(text: *const c_char, what: &str) -> Result<&'a str, String> {
    // SAFETY: the caller vouches for it.
    let text = unsafe { borrow(text) }.ok_or_else(|| format!("{what} is NULL"))?;
    text.to_str().map_err(|error| format!("{what} is not given in UTF-8: {error}"))
}

/// `start` is null, or has `length` bytes that outlive `'a`.
pub unsafe fn bytes<'a>(start: *const c_void, length: usize) -> Result<&'a [u8], String> {
    match length {
        0 => Ok(&[]),
        _ if start.is_null() => Err("the bytes are NULL".to_owned()),
        _ if isize::try_from(length).is_err() => Err(format!("{length} is no length")),
        // SAFETY: the caller vouches for it.
        _ => Ok(unsafe { std::slice::from_raw_parts(start.cast(), length) }),
    }
}

/// Hands a text to the host, without any zero byte. JSON has none.
pub fn give(text: String) -> *mut c_char {
    let without_zeros = |error: std::ffi::NulError| {
        let mut bytes = error.into_vec();
        bytes.retain(|&byte| byte != 0);
        CString::new(bytes).unwrap_or_default()
    };
    CString::new(text).unwrap_or_else(without_zeros).into_raw()
}

/// The reply to a request that never reached the server, or never came back from it.
pub fn refusal(code: &str, message: &str, request: Option<&CStr>) -> String {
    let mut reply = json!({"ok": false});
    let request = request.and_then(|json| serde_json::from_slice::<Value>(json.to_bytes()).ok());
    let id = request.as_ref().and_then(|request| request.get("request_id"));
    if let Some(id) = id.filter(|id| id.is_number() || id.is_string()) {
        reply["request_id"] = id.clone();
    }
    reply["error"] = json!({"code": code, "message": message});
    reply.to_string()
}

/// Turns a panic, which would end the host's process, into a message.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(payload.downcast_ref::<&str>().copied());
        format!("this is a bug in onplay: {}", cause.unwrap_or("it panicked"))
    })
}

/// Gives the reply that `serve` makes to a request, or else the reason why it makes none.
///
/// `json` is null or ends in a zero byte.
pub unsafe fn reply(
    json: *const c_char,
    serve: impl FnOnce(&[u8]) -> Result<String, String>,
) -> *mut c_char {
    // SAFETY: the caller vouches for it.
    let json = unsafe { borrow(json) };
    let served = guarded(|| serve(json.ok_or("the request is NULL")?.to_bytes()));
    give(match served {
        Ok(Ok(reply)) => reply,
        Ok(Err(wrong)) => refusal("bad_request", &wrong, json),
        Err(bug) => refusal("internal", &bug, json),
    })
}

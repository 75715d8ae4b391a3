//! A pack's `host:` functions, written in C.

use std::cell::RefCell;
use std::ffi::{c_char, c_void};

use onplay::host::{Call, Interrupt, Value};
use onplay::protocol::JsonCall;

use crate::loader::{OnplayLoader, change};
use crate::text::{reply, utf8};

/// One call of a host's function. It is good until the function returns, and on its thread only.
pub struct OnplayCall<'a, 'game>(RefCell<JsonCall<'a, 'game>>);

/// An effect, a condition or a value. It reaches the game, and gives its result, with `onplay_call`.
///
/// It runs on the thread of the request that set it off, so on several at once if several send
/// requests. It must return: no exception or `longjmp` may leave it.
pub type OnplayFunction = Option<unsafe extern "C" fn(call: *mut OnplayCall, user: *mut c_void)>;

/// Frees what `user` points to.
pub type OnplayRelease = Option<unsafe extern "C" fn(user: *mut c_void)>;

struct Registered {
    function: OnplayFunction,
    user: *mut c_void,
    release: OnplayRelease,
}

// SAFETY: a host that registers a function vouches that any of its threads may call it.
unsafe impl Send for Registered {}
// SAFETY: as above.
unsafe impl Sync for Registered {}

impl Registered {
    fn run(&self, call: &mut Call) -> Result<Value, Interrupt> {
        let call = OnplayCall(RefCell::new(JsonCall::new(call)));
        if let Some(function) = self.function {
            // SAFETY: the host vouched for it. `onplay_call` only reads through this pointer.
            unsafe { function(std::ptr::from_ref(&call).cast_mut(), self.user) };
        }
        call.0.into_inner().finish()
    }
}

impl Drop for Registered {
    fn drop(&mut self) {
        if let Some(release) = self.release {
            // SAFETY: the host vouched for it.
            unsafe { release(self.user) };
        }
    }
}

/// Registers what `host: NAME` means in the pack's `effects`, `conditions`, `values` or `filters`.
///
/// `user` is handed to each call. `release`, unless it is NULL, gets it once: when the loader is
/// freed and all that it opened is closed, or at once if an argument is wrong.
///
/// # Safety
///
/// `loader` is NULL, or was made and not yet freed. `name` is NULL or ends in a zero byte. Until
/// then, `function` can be called with `user` on any thread that sends requests.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_loader_function(
    loader: *mut OnplayLoader,
    name: *const c_char,
    function: OnplayFunction,
    user: *mut c_void,
    release: OnplayRelease,
) {
    let registered = Registered { function, user, release };
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        change(loader, |own| {
            let name = utf8(name, "a function's name")?;
            function.ok_or_else(|| format!("the function `{name}` is NULL"))?;
            let loader = std::mem::take(&mut own.loader);
            own.loader = loader.value(name, move |call| registered.run(call));
            Ok(())
        });
    }
}

/// Sends one request of a host's function to its game, such as `{"op": "role", "name": "target"}`.
/// The reply is one line of JSON, for `onplay_free`, and is never NULL.
///
/// Once a reply is not `ok`, the function should return: it has failed, or a question waits.
///
/// # Safety
///
/// `call` is NULL, or was given to a function that is still running on this thread. `json` is NULL
/// or ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn onplay_call(call: *mut OnplayCall, json: *const c_char) -> *mut c_char {
    // SAFETY: the caller vouches for both pointers.
    unsafe {
        reply(json, |json| {
            let OnplayCall(call) = call.as_ref().ok_or("the call is NULL")?;
            let outer = "this call is waiting for the function that it set off, which has its own";
            Ok(call.try_borrow_mut().map_err(|_| outer)?.request(json))
        })
    }
}

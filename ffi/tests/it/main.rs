//! Calls the library as C does. `.ci/hosts` runs real C and C# programs on it.

#![allow(unsafe_code)]

mod loader;

use std::ffi::{CStr, CString, c_char};
use std::path::Path;
use std::ptr::{null, null_mut};

use onplay_ffi::*;
use serde_json::{Value, json};

const PACK: &CStr = c"../sdk/tests/fixtures/keep";

fn take(text: *mut c_char) -> String {
    let copy = unsafe { CStr::from_ptr(text) }.to_str().unwrap().to_owned();
    unsafe { onplay_free(text) };
    copy
}

fn ask(onplay: *mut Onplay, request: *const c_char) -> Value {
    serde_json::from_str(&take(unsafe { onplay_request(onplay, request) })).unwrap()
}

#[test]
fn the_header_is_fresh() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let (mut made, path) = (Vec::new(), root.join("include/onplay.h"));
    builder.generate().unwrap().write(&mut made);
    if std::env::var_os("ONPLAY_REGENERATE").is_some() {
        std::fs::write(&path, &made).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed.as_bytes() == made, "run `ONPLAY_REGENERATE=1 cargo test -p onplay-ffi`");
}

#[test]
fn a_pack_that_does_not_open_says_why() {
    type Open = unsafe extern "C" fn(*const c_char, *mut *mut c_char) -> *mut Onplay;
    let cases: [(Open, _, _); 5] = [
        (onplay_open, c"no/such/pack".as_ptr(), "no/such/pack"),
        (onplay_open, null(), "NULL"),
        (onplay_open, c"\xff".as_ptr(), "UTF-8"),
        (onplay_open_files, c"[]".as_ptr(), "must map each path"),
        (
            onplay_open_files,
            cr#"{"game.yaml": "game: {format: 1, name: X}\ncrds: {}"}"#.as_ptr(),
            "game.yaml:2",
        ),
    ];
    for (open, pack, words) in cases {
        let mut error = null_mut();
        assert!(unsafe { open(pack, &mut error) }.is_null());
        let error = take(error);
        assert!(error.contains(words), "{error}");
        assert!(unsafe { open(pack, null_mut()) }.is_null());
    }
}

#[test]
fn bad_requests_get_replies() {
    let mut error = std::ptr::dangling_mut();
    let onplay = unsafe { onplay_open(PACK.as_ptr(), &mut error) };
    assert!(error.is_null());
    let new = cr#"{"op": "new", "seed": 1}"#.as_ptr();
    for (onplay, request) in [(null_mut(), new), (onplay, null()), (onplay, c"\xff{".as_ptr())] {
        assert_eq!(ask(onplay, request)["error"]["code"], "bad_request");
    }
    assert_eq!(ask(onplay, new)["ok"], true);
    unsafe {
        onplay_close(onplay);
        onplay_close(null_mut());
        onplay_free(null_mut());
    }
}

#[test]
fn a_pack_from_memory_plays_the_same_game_on_changing_threads() {
    let read =
        |path| std::fs::read_to_string(Path::new(PACK.to_str().unwrap()).join(path)).unwrap();
    let files =
        json!({"game.yaml": read("game.yaml"), "scripts/seer.lua": read("scripts/seer.lua")});
    let files = CString::new(files.to_string()).unwrap();
    let from_disk = unsafe { onplay_open(PACK.as_ptr(), null_mut()) };
    let from_memory = unsafe { onplay_open_files(files.as_ptr(), null_mut()).as_ref() }.unwrap();
    let mut request = json!({"op": "new", "seed": 3});
    let outcome = loop {
        let text = CString::new(request.to_string()).unwrap();
        let elsewhere = || ask(std::ptr::from_ref(from_memory).cast_mut(), text.as_ptr());
        let reply = std::thread::scope(|scope| scope.spawn(elsewhere).join().unwrap());
        assert_eq!(reply, ask(from_disk, text.as_ptr()));
        match reply["decision"]["min"].as_u64() {
            Some(fewest) => request = json!({"op": "answer", "picks": Vec::from_iter(0..fewest)}),
            None => break reply["outcome"].clone(),
        }
    };
    assert!(outcome["winners"].is_array());
    unsafe {
        onplay_close(from_disk);
        onplay_close(std::ptr::from_ref(from_memory).cast_mut());
    }
}

#[test]
fn a_players_request_stays_in_its_game_and_seat() {
    let onplay = unsafe { onplay_open(PACK.as_ptr(), null_mut()) };
    for new in [cr#"{"op": "new"}"#, cr#"{"op": "new", "game": "a"}"#] {
        assert_eq!(ask(onplay, new.as_ptr())["ok"], true);
    }
    let (a, north) = (c"a".as_ptr(), c"north".as_ptr());
    let cases = [
        (a, north, cr#"{"op": "view", "request_id": 1}"#, None),
        (null(), north, cr#"{"op": "view", "request_id": 1}"#, None),
        (a, c"@spectator".as_ptr(), cr#"{"op": "view", "request_id": 1}"#, None),
        (a, north, cr#"{"op": "view", "game": "", "request_id": 1}"#, Some("forbidden")),
        (null(), north, cr#"{"op": "view", "game": "a", "request_id": 1}"#, Some("forbidden")),
        (a, north, cr#"{"op": "view", "as": "south", "request_id": 1}"#, Some("forbidden")),
        (a, north, cr#"{"op": "save", "request_id": 1}"#, Some("forbidden")),
        (a, null(), cr#"{"op": "save", "request_id": 1}"#, Some("bad_request")),
        (c"\xff".as_ptr(), north, cr#"{"op": "view", "request_id": 1}"#, Some("bad_request")),
        (c"b".as_ptr(), north, cr#"{"op": "view", "request_id": 1}"#, Some("no_game")),
    ];
    for (game, seat, request, code) in cases {
        let reply = take(unsafe { onplay_request_as(onplay, game, seat, request.as_ptr()) });
        let reply: Value = reply.parse().unwrap();
        assert_eq!(reply["error"]["code"].as_str(), code, "{request:?}");
        assert_eq!(reply["request_id"], 1);
    }
    unsafe { onplay_close(onplay) };
}

#[test]
fn a_pack_among_other_files_has_a_root() {
    let files = json!({
        "base/game.yaml": "game: {format: 1, name: Base, extends: tcg}\ncards: {pup: {type: spell}}",
        "more/game.yaml": "game: {format: 1, name: More, extends: ../base}",
    });
    let files = CString::new(files.to_string()).unwrap();
    let onplay = unsafe { onplay_open_files_in(files.as_ptr(), c"more".as_ptr(), null_mut()) };
    let catalog = &ask(onplay, cr#"{"op": "catalog"}"#.as_ptr())["catalog"];
    assert_eq!(json!([catalog["name"], catalog["cards"][0]["id"]]), json!(["More", "pup"]));
    unsafe { onplay_close(onplay) };
}

#[test]
fn the_manuals_c_is_from_the_host_that_runs() {
    let [page, host] =
        ["../docs/ffi.md", "hosts/host.c"].map(|at| std::fs::read_to_string(at).unwrap());
    let example = page.split("```c").nth(1).unwrap().split("```").next().unwrap();
    assert!(example.lines().count() > 3 && example.lines().all(|line| host.contains(line)));
}

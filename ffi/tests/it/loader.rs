//! What a C host adds to a pack: files, patches, data and its own functions.

use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::{Arc, Barrier, Mutex, OnceLock};

use onplay_ffi::*;
use serde_json::{Value, json};

use crate::take;

const PACK: &str = "
game: {format: 1, name: Prayers, extends: tcg}
setup: []
vars: {faith: {applies_to: [seat]}}
effects: {smite: {host: smite, params: {value: int}, text: Smite}}
conditions: {is_favoured: {host: is_favoured, text: favoured}}
values: {blessing: {host: blessing, type: int, text: the blessing}}
cards:
  pup: {type: character, tags: [wolf], stats: {cost: 1, attack: 1, hp: 9}}
  prayer:
    type: spell
    abilities:
      - {trigger: OnPlay, target: seats, target_conditions: [is_favoured], effects: [{smite: blessing}]}
matches: {duel: {p1: {hand: [prayer], deck: [pup]}, p2: {hp: 7, board: [pup, pup]}}}
";

/// A reply's value, or its error's code.
type Asked = Result<Value, String>;
type Function = Box<dyn Fn(&dyn Fn(Value) -> Asked) -> Asked + Send + Sync>;

fn text(request: Value) -> CString {
    CString::new(request.to_string()).unwrap()
}

unsafe extern "C" fn run(call: *mut OnplayCall, user: *mut c_void) {
    let ask = |request: Value| {
        let reply = take(unsafe { onplay_call(call, text(request).as_ptr()) });
        let reply: Value = reply.parse().unwrap();
        reply["error"]["code"].as_str().map_or(Ok(reply["value"].clone()), |code| Err(code.into()))
    };
    if let Ok(value) = unsafe { (*user.cast::<Function>())(&ask) } {
        ask(json!({"op": "return", "value": value})).ok();
    }
}

unsafe extern "C" fn release(user: *mut c_void) {
    drop(unsafe { Box::from_raw(user.cast::<Function>()) });
}

fn register(loader: *mut OnplayLoader, name: &std::ffi::CStr, function: Function) {
    let user = Box::into_raw(Box::new(function)).cast();
    unsafe { onplay_loader_function(loader, name.as_ptr(), Some(run), user, Some(release)) };
}

fn loader_of(pack: &str) -> *mut OnplayLoader {
    let loader = onplay_loader_new();
    unsafe { onplay_loader_file(loader, c"game.yaml".as_ptr(), pack.as_ptr().cast(), pack.len()) };
    loader
}

/// An open pack, for any thread.
#[derive(Clone, Copy)]
struct Open(*mut Onplay);
unsafe impl Send for Open {}
unsafe impl Sync for Open {}

impl Open {
    /// It frees the loader.
    fn files(loader: *mut OnplayLoader) -> Result<Self, Value> {
        let mut error = null_mut();
        let onplay = unsafe { onplay_loader_open_files(loader, c"".as_ptr(), &mut error) };
        unsafe { onplay_loader_free(loader) };
        if onplay.is_null() { Err(take(error).parse().unwrap()) } else { Ok(Self(onplay)) }
    }

    /// [`PACK`], with a default game.
    fn with_smite(
        smite: impl Fn(&dyn Fn(Value) -> Asked) -> Asked + Send + Sync + 'static,
    ) -> Self {
        let loader = loader_of(PACK);
        register(loader, c"smite", Box::new(smite));
        register(loader, c"blessing", Box::new(|_| Ok(json!(4.0))));
        let is_favoured: Function = Box::new(|ask| {
            let seat = ask(json!({"op": "role", "name": "target"}))?;
            Ok((ask(json!({"op": "field", "of": seat, "name": "hp"}))? == 7).into())
        });
        register(loader, c"is_favoured", is_favoured);
        let open = Self::files(loader).unwrap();
        assert_eq!(open.ask(json!({"op": "new", "seed": 1}))["ok"], true);
        open
    }

    fn ask(self, request: Value) -> Value {
        crate::ask(self.0, text(request).as_ptr())
    }

    fn value(self, expression: &str) -> Value {
        self.ask(json!({"op": "evaluate", "expression": expression}))["value"].take()
    }

    fn close(self) {
        unsafe { onplay_close(self.0) };
    }
}

#[test]
fn a_function_reads_rolls_asks_and_acts_and_its_data_is_released() {
    let ends = Arc::new(Mutex::new(Vec::new()));
    let noted = ends.clone();
    let open = Open::with_smite(move |ask| {
        let seat = ask(json!({"op": "role", "name": "target"}))?;
        let board = ask(json!({"op": "zone", "name": "board"}))?;
        let roll = ask(json!({"op": "random", "low": 3, "high": 3.0}))?;
        ask(json!({"op": "set", "of": seat, "name": "faith", "value": roll}))?;
        let victim = ask(json!({"op": "choose", "seat": seat, "among": board, "prompt": "Whom?"}))?;
        let amount = ask(json!({"op": "arg", "name": "value"}))?;
        ask(json!({"op": "effect", "name": "damage", "to": victim, "args": {"value": amount}}))?;
        noted.lock().unwrap().push(json!([
            ask(json!({"op": "is", "of": victim, "name": "wolf"}))?,
            ask(json!({"op": "has", "of": victim, "name": "taunt"}))?,
            ask(json!({"op": "is_live"}))?,
            ask(json!({"op": "game"}))?,
        ]));
        Ok(Value::Null)
    });
    let decision = &open.ask(json!({"op": "answer", "picks": [0]}))["decision"];
    assert_eq!(json!([decision["seat"], decision["prompt"]]), json!(["p2", "Whom?"]));
    assert_eq!(open.ask(json!({"op": "answer", "picks": [1]}))["ok"], true);
    assert_eq!([open.value("p2.board[2].hp"), open.value("p2.faith")], [5, 3]);

    let replay = &open.ask(json!({"op": "replay"}))["replay"];
    let played = open.ask(json!({"op": "play_replay", "replay": replay, "game": "again"}));
    assert_eq!(played["as_recorded"], true);
    let ends_seen = json!(*ends.lock().unwrap());
    assert_eq!(ends_seen, json!([[true, false, true, ""], [true, false, false, "again"]]));
    assert_eq!(Arc::strong_count(&ends), 2);
    open.close();
    assert_eq!(Arc::strong_count(&ends), 1);
}

#[test]
fn a_functions_mistake_fails_the_answer_even_if_it_carries_on() {
    let mistakes = [
        (json!({"op": "fail", "message": "out of incense"}), "out of incense"),
        (json!({"op": "smite"}), "bad request"),
        (json!({"op": "arg", "name": "amount"}), "no parameter `amount`"),
        (json!({"op": "field", "of": {"$entity": 4_000_000}, "name": "hp"}), "not one that"),
        (json!({"op": "return", "value": {"$definition": -1}}), "not one that"),
        (json!({"op": "return", "value": 1e300}), "too large"),
        (json!({"op": "random", "low": 1, "high": "6"}), "whole numbers"),
    ];
    for (mistake, words) in mistakes {
        let open = Open::with_smite(move |ask| {
            let seat = ask(json!({"op": "role", "name": "target"}))?;
            ask(json!({"op": "effect", "name": "damage", "to": seat, "args": 1}))?;
            Ok(ask(mistake.clone()).unwrap_or_default())
        });
        let error = &open.ask(json!({"op": "answer", "picks": [0]}))["error"];
        assert_eq!(error["code"], "script");
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
        assert_eq!(open.value("p2.hp"), 7);
        open.close();
    }
}

#[test]
fn a_function_cannot_ask_about_its_own_game() {
    let (own, (sender, codes)) = (Arc::new(OnceLock::<Open>::new()), std::sync::mpsc::channel());
    let inner = own.clone();
    let open = Open::with_smite(move |_| {
        let requests = [
            json!({"op": "status"}),
            json!({"op": "new"}),
            json!({"op": "close"}),
            json!({"op": "bot", "game": "other"}),
            json!({"op": "status", "game": "other"}),
        ];
        let ask = |request| inner.get().unwrap().ask(request)["error"]["code"].take();
        sender.send(json!(requests.map(ask))).unwrap();
        Ok(Value::Null)
    });
    own.get_or_init(|| open).ask(json!({"op": "new", "game": "other"}));
    assert_eq!(open.ask(json!({"op": "answer", "picks": [0]}))["ok"], true);
    assert_eq!(codes.try_recv().unwrap(), json!(["busy", "busy", "busy", "busy", null]));
    open.close();
}

/// Neither answer can end until both are under way.
#[test]
fn two_games_are_answered_at_once() {
    let both = Barrier::new(2);
    let open = Open::with_smite(move |_| Ok(both.wait().is_leader().into()));
    std::thread::scope(|scope| {
        for game in ["a", "b"] {
            scope.spawn(move || {
                open.ask(json!({"op": "new", "game": game}));
                assert_eq!(
                    open.ask(json!({"op": "answer", "game": game, "picks": [0]}))["ok"],
                    true
                );
            });
        }
    });
    open.close();
}

#[test]
fn patches_data_and_a_limit_reach_the_pack() {
    let loader = loader_of(
        "game: {format: 1, extends: tcg}
data: {prices: prices.json}
values: {price: {lua: shop.price, type: int}}",
    );
    let lua = "return {price = function(ctx) return ctx:data('prices').pup end}";
    let utf16 = Vec::from_iter("\u{feff}{\"pup\": 12}".encode_utf16().flat_map(u16::to_le_bytes));
    unsafe {
        onplay_loader_file(loader, c"scripts/shop.lua".as_ptr(), lua.as_ptr().cast(), lua.len());
        onplay_loader_data(loader, c"prices".as_ptr(), utf16.as_ptr().cast(), utf16.len());
        onplay_loader_patch(loader, c"values: {tip: {value: 5}}\nmatches: {shop: {}}".as_ptr());
        onplay_loader_max_games(loader, 1);
    }
    let open = Open::files(loader).unwrap();
    open.ask(json!({"op": "new", "match": "shop"}));
    assert_eq!([open.value("price"), open.value("tip")], [12, 5]);
    assert_eq!(open.ask(json!({"op": "new", "game": "second"}))["error"]["code"], "limit");
    open.close();
}

#[test]
fn a_failed_open_gives_each_problem_with_its_place() {
    let error = &Open::files(loader_of(PACK)).err().unwrap()["error"];
    let first = &error["problems"][0];
    assert_eq!(error["code"], "pack");
    assert_eq!(error["problems"].as_array().unwrap().len(), 3);
    assert_eq!(json!([first["file"], first["line"], first["column"]]), json!(["game.yaml", 5, 25]));
    assert!(first["message"].as_str().unwrap().contains("`smite`"));

    let loader = loader_of(PACK);
    unsafe { onplay_loader_allow_missing_functions(loader) };
    let open = Open::files(loader).unwrap();
    let warning = &open.ask(json!({"op": "warnings"}))["warnings"][0];
    assert_eq!(json!([warning["severity"], warning["line"]]), json!(["warning", 5]));
    open.close();
}

#[test]
fn a_wrong_argument_is_reported_when_the_pack_is_opened() {
    type Mistake = fn(*mut OnplayLoader);
    let mistakes: [(Mistake, &str); 4] = [
        (|at| unsafe { onplay_loader_patch(at, null()) }, "a patch is NULL"),
        (|at| unsafe { onplay_loader_file(at, c"\xff".as_ptr(), null(), 0) }, "UTF-8"),
        (|at| unsafe { onplay_loader_data(at, c"a".as_ptr(), null(), 3) }, "bytes are NULL"),
        (
            |at| unsafe { onplay_loader_function(at, c"f".as_ptr(), None, null_mut(), None) },
            "`f` is NULL",
        ),
    ];
    for (mistake, words) in mistakes {
        let loader = loader_of("game: {format: 1, extends: tcg}");
        mistake(null_mut());
        mistake(loader);
        let error = &Open::files(loader).err().unwrap()["error"];
        assert_eq!(error["code"], "bad_request");
        assert!(error["message"].as_str().unwrap().contains(words), "{error}");
    }
    assert_eq!(Open::files(null_mut()).err().unwrap()["error"]["message"], "the loader is NULL");
    assert!(take(unsafe { onplay_call(null_mut(), c"{}".as_ptr()) }).contains("the call is NULL"));
}

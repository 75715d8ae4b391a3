use std::sync::Arc;

use onplay_engine::pack::WordList;
use onplay_engine::script::{Data, DataContent, Value};

use crate::mock::*;

#[test]
fn nothing_survives_a_call() {
    let counter = "local n = 0 return function() n += 1 return n end";
    for module in [
        "local n = 0 return {f = function() n += 1 return n end}",
        "local M = {n = 0} function M.f() M.n += 1 return M.n end return M",
        "local t = {{}} return {f = function() table.insert(t[1], 1) return #t[1] end}",
        "return {f = function() n = (n or 0) + 1 return n end}",
        "return {f = function() _G.n = (_G.n or 0) + 1 return n end}",
        "n = 0 function more() n += 1 end return {f = function() more() return n end}",
        "local count = require('counter') return {f = function() return count() end}",
        "return {f = function() return require('counter')() end}",
        "return {f = function(_, args) args.value -= 2 return args.value end}",
        "return {f = function(ctx) table.remove(ctx.targets) return #ctx.targets - 1 end}",
        "local M = {} function M.f() M.f = error return 1 end return M",
    ] {
        let scripts = load(sources(&[("m", module), ("counter", counter)], &["f"]));
        for _ in 0..3 {
            assert_eq!(call(&*scripts, 0).0, Ok(Value::Int(1)), "{module}");
        }
    }
}

#[test]
fn what_is_shared_cannot_be_changed() {
    for change in [
        "string.x = 1",
        "math.pi = 3",
        "print = nil",
        "rawset(_G, 'x', 1)",
        "rawset(ctx, 'x', 1)",
        "table.insert(bit32, 1)",
        "getmetatable('').x = 1",
        "getmetatable('').__index.x = 1",
        "setmetatable(table, {})",
    ] {
        assert_fails(change, "readonly");
    }
    let hidden = "return getmetatable(ctx) or getmetatable(_G) or getmetatable(ctx.self)";
    assert_eq!(value(hidden), Value::Bool(false));
    assert_fails("setmetatable({}, {__mode = 'k'})", "weak tables");
}

#[test]
fn the_outside_world_is_not_there() {
    let names = "io os debug coroutine buffer vector load loadstring dofile getfenv setfenv gcinfo \
                 collectgarbage newproxy math.randomseed table.foreach";
    for name in names.split_whitespace() {
        assert_eq!(value(&format!("return {name} == nil")), Value::Bool(true), "{name}");
    }
    let shown = value("return `{ {} } {print} ` .. tostring(ctx) .. ('%*'):format(error)");
    assert_eq!(shown, text("table function tablefunction"));
}

#[test]
fn each_thread_has_a_machine_that_goes_with_the_pack() {
    let words = Arc::new(WordList::parse("cat"));
    let mut pack = function("return #ctx:data('words')");
    pack.data.push(Data { name: "words".to_owned(), content: DataContent::Words(words.clone()) });
    let scripts = load(pack);
    std::thread::scope(|scope| {
        let threads = [(); 2].map(|()| scope.spawn(|| call(&*scripts, 0).0));
        for thread in threads {
            assert_eq!(thread.join().unwrap(), Ok(Value::Int(1)));
        }
    });
    assert_eq!(call(&*scripts, 0).0, Ok(Value::Int(1)));
    drop(scripts);
    assert_eq!(Arc::strong_count(&words), 1);
}

#[test]
fn a_pack_dropped_on_another_thread_is_freed_at_the_next_call() {
    let words = Arc::new(WordList::parse("cat"));
    let mut pack = function("");
    pack.data.push(Data { name: "words".to_owned(), content: DataContent::Words(words.clone()) });
    let (old, new) = (load(pack), load(function("return 1")));
    std::thread::spawn(move || drop(old)).join().unwrap();
    assert_eq!(call(&*new, 0).0, Ok(Value::Int(1)));
    assert_eq!(Arc::strong_count(&words), 1);
}

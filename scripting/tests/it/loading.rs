use onplay_engine::script::{Function, Language, SourceProblem, Sources, Value};
use onplay_scripting::Lua;

use crate::mock::*;

fn problems(sources: Sources) -> Vec<String> {
    let show = |problem| match problem {
        SourceProblem::InModule { module, line, message } => format!("{module}:{line}: {message}"),
        SourceProblem::NoFunction { function, known } => format!("no {function} in {known:?}"),
    };
    Lua.load(sources).err().expect("the scripts loaded").into_iter().map(show).collect()
}

#[test]
fn every_problem_is_reported_once() {
    let mut pack = sources(
        &[
            ("m", "return {b = function() end, a = function() end, limit = 3}"),
            ("syntax", "local x = 1\nfor _ in x + do end"),
            ("user", "require('syntax') require('failing')"),
            ("failing", "\n\nerror('no')"),
            ("other_user", "require('failing')"),
            ("spin", "while true do end"),
            ("roll", "local x = math.random(3)"),
            ("typo", "require('sytnax')"),
            ("forgetful", "local M = {}\nfunction M.f() end\n"),
        ],
        &["a", "limit"],
    );
    pack.functions.push(Function { module: 8, name: "f".to_owned() });
    let expected = [
        "1:2: Expected identifier when parsing expression, got 'do'",
        "no 1 in [\"a\", \"b\"]",
        "3:3: no",
        "5:1: the script ran for more than 5000000 steps; is this an endless loop?",
        "6:1: there is no game at a module's top level; use a function",
        "7:1: the pack's scripts have no module `sytnax`; did you mean `syntax`?",
        "8:2: a module must end by returning its table of functions (`return M`), not nil",
    ];
    assert_eq!(problems(pack), expected);
}

#[test]
fn a_cycle_of_requires_is_named() {
    let found = problems(sources(&[("a", "require('b')"), ("b", "\nrequire('a')")], &[]));
    assert_eq!(found[0], "1:2: modules require each other in a cycle: a → b → a");
}

#[test]
fn require_sees_its_own_pack_and_those_below() {
    let user = "return {f = function() return require('lib/util') end}";
    let modules = [("m", user), ("lib.util", "return 1"), ("m", user), ("lib.util", "return 2")];
    let mut pack = sources(&modules, &["f"]);
    pack.modules[2].level = 1;
    pack.modules[3].level = 1;
    pack.functions.push(Function { module: 2, name: "f".to_owned() });
    let scripts = load(pack);
    assert_eq!([call(&*scripts, 0).0, call(&*scripts, 1).0], [1, 2].map(|n| Ok(Value::Int(n))));
}

#[test]
fn a_failure_names_the_module_that_it_is_in() {
    let user = "local util = require('util') return {f = function() util.bad() end}";
    let util = "\u{feff}return {bad = function()\r\n  return #5\r\nend}";
    let scripts = load(sources(&[("m", user), ("util", util)], &["f"]));
    assert!(failure(call(&*scripts, 0).0).starts_with("scripts/util.lua:2: "));
}

#[test]
fn an_error_in_a_required_module_keeps_its_line_and_its_value() {
    let user = "return {
        uncaught = function() broken = true require('util') end,
        caught = function() broken = true return select(2, pcall(require, 'util'))[1] end,
        later = function() broken = true pcall(require, 'util') error('mine') end}";
    let util = "\nif broken then error({7}) end";
    let scripts = load(sources(&[("m", user), ("util", util)], &["uncaught", "caught", "later"]));
    assert_eq!(failure(call(&*scripts, 0).0), "scripts/util.lua:2: `error` was given a table");
    assert_eq!(call(&*scripts, 1).0, Ok(Value::Int(7)));
    assert_eq!(failure(call(&*scripts, 2).0), "scripts/m.lua:4: mine");
}

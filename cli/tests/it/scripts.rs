//! Lua that a game can take from modders, as a pack meets it.

use std::collections::BTreeSet;

use crate::support::{Ran, folder, onplay_in};

const PACK: &str = "
game: {format: 1, name: Mod, extends: tcg}
effects:
  curse: {lua: mod.curse}
cards:
  idol:
    type: spell
    abilities:
      - {id: whisper, trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 1}, curse]}
tests:
  the idol:
    given: {p1: {hand: [idol, idol]}}
    steps: STEPS
";

/// `body` is line 4 of the script.
fn run(body: &str, steps: &str, command: &str) -> Ran {
    let script =
        format!("local M = {{}}\nlocal calls = 0\nfunction M.curse(ctx)\n{body}\nend\nreturn M\n");
    let pack =
        folder(&[("game.yaml", &PACK.replace("STEPS", steps)), ("scripts/mod.lua", &script)]);
    onplay_in(pack.path(), command.split(' '))
}

#[test]
fn a_script_that_fails_is_placed_and_changes_nothing() {
    for (body, cause) in [
        ("while true do pcall(function() while true do end end) end", "steps"),
        ("string.find(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')", "steps"),
        ("local function f() return 1 + f() end pcall(f)", "too deep"),
        ("pcall(ctx.curse, ctx, ctx.target)", "deep"),
        ("local t = {} while true do t[#t + 1] = table.create(1000, 1) end", "memory"),
        ("while true do ctx:heal(ctx.target, 0) end", "steps"),
        ("while true do ctx:create(ctx.owner, {card = 'idol', zone = 'deck'}) end", ""),
        ("io.open('game.yaml')", "nil"),
        ("return os.time()", "nil"),
        ("require('../game')", "no module"),
        ("return ctx.target.hitpoints", "hitpoints"),
        ("ctx:damage(ctx.target, 'much')", "much"),
        ("error('no mercy')", "no mercy"),
    ] {
        let steps = "[{fails: {play: idol}}, {expect: {p2.hp: 30, p1.hand: [idol, idol], p1.deck: []}}, {play: idol}]";
        let shown = run(body, steps, "test .").exits(1).stdout;
        for words in ["this step fails", cause, "scripts/mod.lua:4", "`whisper` of the card `idol`"]
        {
            assert!(shown.contains(words), "no `{words}` for `{body}` in:\n{shown}");
        }
    }
}

#[test]
fn nothing_survives_a_call() {
    let body = "calls += 1; M.seen = (M.seen or 0) + 1; total = (total or 0) + 1 \
        ctx:damage(ctx.target, calls + M.seen + total)";
    run(body, "[{play: idol}, {play: idol}, {expect: {p2.hp: 22}}]", "test .").exits(0);
}

#[test]
fn print_goes_to_the_trace_once_and_rolls_can_be_fixed() {
    let body = "print('rolled', math.random(1, 20)) ctx:choose(ctx.owner, ctx.owner.hand)";
    let steps = "[{rolls: 17}, {play: idol}, {choose: idol}, {expect: {p2.hp: 29}}]";
    let quiet = run(body, steps, "test .").exits(0);
    assert!(!(quiet.stdout + &quiet.stderr).contains("rolled"));
    let traced = run(body, steps, "test . --trace").exits(0).stdout;
    assert_eq!(traced.matches("print: rolled\t17").count(), 1, "{traced}");
}

#[test]
fn check_finds_a_syntax_error_at_its_line() {
    let report = run("if ctx.target.hp = 3 then end", "[]", "check . --json").exits(1).json();
    let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{report:#}") };
    assert_eq!((&problem["file"], &problem["line"]), (&"scripts/mod.lua".into(), &4.into()));
}

#[test]
fn a_script_in_a_targets_conditions_hides_no_mistake_in_the_steps() {
    let game = "
game: {format: 1, name: Aim, extends: tcg}
conditions:
  is_fine: {lua: mod.is_fine}
cards:
  bolt:
    type: spell
    abilities:
      - {trigger: OnPlay, target: PlayTarget, target_conditions: [is_fine], effects: [{damage: 1, to: self}]}
";
    let script = "return {is_fine = function() return true end}";
    let pack = folder(&[("game.yaml", game), ("scripts/mod.lua", script)]);
    let ran = onplay_in(pack.path(), ["check", "."]).exits(1);
    assert!(ran.stderr.contains("error: `damage` never applies"), "{}", ran.stderr);
}

#[test]
fn the_editor_knows_the_sandboxs_library_and_no_more() {
    let listing = "for name, value in _G do print('has ' .. name) \
        if type(value) == 'table' and name ~= '_G' then \
        for key in value do print(`has {name}.{key}`) end end end";
    let ran = run(listing, "[{play: idol}, {expect: {p2.hp: 29}}]", "test . --trace").exits(0);
    let real = ran.stdout.lines().filter_map(|line| Some(line.split_once("has ")?.1.to_owned()));

    let (mut declared, mut fields) = (BTreeSet::new(), Vec::new());
    for line in include_str!("../../../editor-schemas/src/library.d.lua").lines() {
        match Vec::from_iter(line.split([' ', '(']))[..] {
            ["---@field", field, ..] => fields.push(field),
            ["function", name, ..] | [name, "=", ..] => {
                declared.extend(fields.drain(..).map(|field| format!("{name}.{field}")));
                declared.insert(name.to_owned());
            }
            _ => {}
        }
    }
    // The engine's own, which it puts into each loop.
    let real = BTreeSet::from_iter(real.filter(|name| name != "__in_order"));
    assert_eq!(Vec::from_iter(real.symmetric_difference(&declared)), [""; 0]);
}

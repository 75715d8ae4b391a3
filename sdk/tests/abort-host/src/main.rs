//! A host that cannot unwind meets every way in which a script can fail, and goes on.

use onplay::host::Interrupt;
use onplay::{ErrorKind, Game, Loader, Result, Rules, Setup};

const PACK: &str = "
game: {format: 1, name: Abort}
seats: {solo: {}}
vars: {score: {applies_to: [seat]}}
effects:
  under_test: {lua: main.under_test}
  count: {lua: main.count}
  refuse: {host: refuse}
turn: [{actions: [try, count]}]
actions:
  try: {do: [under_test]}
  count: {do: [count]}
";
const TRY: usize = 0;
const COUNT: usize = 1;

/// Lua, and a part of the error that it gives. `pcall` can catch these.
const ERRORS: &[(&str, &str)] = &[
    ("error('oops')", "oops"),
    ("error({})", "was given a table"),
    ("local _ = nil + 1", "arithmetic"),
    ("string.rep()", "missing argument"),
    ("math.pi = 3", "readonly"),
    ("_G[nil] = 1", "index is nil"),
    ("_G[0 / 0] = 1", "index is NaN"),
    ("broken = true require('fragile')", "fragile.lua:1: broken"),
];

/// The same, for what no `pcall` can catch.
const STOPS: &[(&str, &str)] = &[
    ("local _ = ctx.nothing", "`ctx` has no `nothing`"),
    ("ctx:zone({})", "must be text"),
    ("ctx:set(ctx.owner, 'score', print)", "cannot be given a function"),
    ("ctx.owner.score = 1", "read-only"),
    ("require('nowhere')", "no module `nowhere`"),
    ("ctx:refuse(ctx.owner)", "the host refuses"),
    ("ctx:under_test(ctx.owner)", "deep"),
    ("while true do end", "steps"),
    ("string.find(('('):rep(20000), ('%b()'):rep(999))", "steps"),
    ("local t = {} while true do t[#t + 1] = table.create(1000, 1) end", "memory"),
    ("string.rep('x', 1e9)", "memory"),
    ("local function dive() return 1 + dive() end dive()", "too deep"),
    ("local function dive() string.gsub('a', 'a', dive) end dive()", "too deep"),
];

/// Ways to reach the function `f`, each through other native code.
const CALLERS: &[&str] = &[
    "f()",
    "table.sort({1, 2}, f)",
    "local _ = setmetatable({}, {__index = f}).key",
    "tostring(setmetatable({}, {__tostring = f}))",
    "later = f require('fragile')",
];
const CATCHERS: &[&str] = &["pcall(f)", "xpcall(f, print)", "pcall(table.sort, {1, 2}, f)"];

fn load(top_level: &str, body: &str) -> Result<Rules> {
    let main = format!(
        "{top_level}
        return {{
          under_test = function(ctx) {body} end,
          count = function(ctx) ctx:set(ctx.owner, 'score', ctx.owner.score + 1) end,
        }}"
    );
    let fragile = "if broken then error('broken') end if later then later() end";
    let files =
        [("game.yaml", PACK), ("scripts/main.lua", &main), ("scripts/fragile.lua", fragile)];
    let refusal = || Interrupt::Failed("the host refuses".to_owned());
    Loader::new().effect("refuse", move |_| Err(refusal())).load_memory(files, "")
}

fn start(lua: &str, caller: &str) -> Result<Game> {
    let body = format!("local function f() {lua} end {caller}");
    // The last line then names the case that ended the process.
    println!("{body}");
    load("", &body)?.start(&Setup::new(), 0)
}

fn assert_scripts_still_run(mut game: Game) -> Result<()> {
    game.answer(COUNT)?;
    assert_eq!(game.evaluate("solo.score")?, 1);
    Ok(())
}

fn assert_fails(lua: &str, caller: &str, expected: &str) -> Result<()> {
    let mut game = start(lua, caller)?;
    let error = game.answer(TRY).expect_err("the script should fail");
    assert!(error.to_string().contains(expected), "{error}");
    assert_scripts_still_run(game)
}

fn scripts_fail() -> Result<()> {
    for (lua, expected) in ERRORS.iter().chain(STOPS) {
        // A module cannot require itself.
        let callers =
            CALLERS.iter().filter(|it| !(lua.contains("fragile") && it.contains("fragile")));
        for caller in callers {
            assert_fails(lua, caller, expected)?;
        }
    }
    for catcher in CATCHERS {
        for (lua, expected) in STOPS {
            assert_fails(lua, catcher, expected)?;
        }
        for (lua, _) in ERRORS {
            let mut game = start(lua, catcher)?;
            game.answer(TRY)?;
            assert_scripts_still_run(game)?;
        }
    }
    Ok(())
}

/// Luau refuses memory to our own code, and not to the script's: a global is stored from Rust.
fn a_callback_runs_out_of_memory() -> Result<()> {
    let hoard = "local hoard, pad = table.create(1350000), ('x'):rep(127) \
                 for i = 1, 1350000 do hoard[i] = pad .. i end";
    let lua = format!("{hoard}\nfor i = 1, 1e9 do _G[i] = hoard end");
    assert_fails(&lua, "f()", "main.lua:4: the script used more than")
}

fn scripts_ask() -> Result<()> {
    // The loop is too long for the script to run out while it waits, so it has to be stopped.
    let ask = "local pick = ctx:choose(ctx.owner, {ctx.owner}, 'Who?') for _ = 1, 99 do end \
               ctx:set(pick, 'score', 7) return ''";
    for caller in CALLERS.iter().chain(CATCHERS).filter(|caller| !caller.contains("sort")) {
        let mut game = start(ask, caller)?;
        game.answer(TRY)?;
        assert_eq!(game.decision().expect("a question").prompt, "Who?");
        let mut game = game.rules().restore(&game.save())?;
        game.answer(0)?;
        assert_eq!(game.evaluate("solo.score")?, 7);
    }
    Ok(())
}

fn scripts_fail_to_load() {
    let nested = format!("local _ = {}", "(".repeat(5000));
    for (top_level, expected) in [
        ("local = 1", "Expected identifier"),
        (&nested, "recursion depth"),
        ("error('oops')", "oops"),
        ("while true do end", "steps"),
        ("string.rep('x', 1e9)", "memory"),
        ("math.random(6)", "there is no game"),
        ("require('main')", "cycle"),
    ] {
        println!("{top_level:.60}");
        let error = load(top_level, "").expect_err("the pack should be refused");
        assert_eq!(error.kind(), ErrorKind::Pack);
        assert!(error.to_string().contains(expected), "{error}");
    }
}

fn main() -> Result<()> {
    if !cfg!(panic = "abort") {
        panic!("this build can unwind; run .ci/abort");
    }
    scripts_fail()?;
    a_callback_runs_out_of_memory()?;
    scripts_ask()?;
    scripts_fail_to_load();
    println!("abort: the host survived");
    Ok(())
}

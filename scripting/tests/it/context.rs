use std::panic::{AssertUnwindSafe, catch_unwind};

use onplay_engine::script::{Interrupt, Value};

use crate::mock::*;

#[test]
fn an_effect_happens_at_once_and_gives_its_result() {
    let (result, log) = run("ctx:heal(ctx.owner, ctx:damage(ctx.target, args.value))");
    assert_eq!(result, Ok(Value::None));
    assert_eq!(log, ["damage Entity(EntityRef(11)) Int(3)", "heal Entity(EntityRef(1)) Int(2)"]);
}

#[test]
fn roles_fields_and_tests_read_the_game() {
    for truth in [
        "ctx.self:is('wolf') and not ctx.target:is('wolf') and ctx.target:has('taunt')",
        "ctx.turn == 7 and ctx.event.amount == 1.5 and ctx.self.bearer == nil",
        "ctx.active == ctx.owner and ctx.opponents[1] == ctx.opponent and ctx.owner ~= ctx.opponent",
        "ctx:zone('board')[2] == ctx.target and #ctx.targets == 3",
        "ctx.triggerer == ctx.self and ctx.triggerer.attack ~= ctx.self.attack",
        "table.find(ctx:zone('board'), ctx.triggerer) == 1",
        "ctx.self.printed == ctx.target.printed and ctx.self.printed ~= ctx.self",
        "({[ctx.target] = true})[ctx:zone('board')[2]]",
        "tostring(ctx.target) == 'ogre' and `{ctx.self}` == 'pup' and typeof(ctx.self) == 'entity'",
    ] {
        assert_eq!(value(&format!("return {truth}")), Value::Bool(true), "{truth}");
    }
}

#[test]
fn a_filter_may_edit_the_targets_in_place() {
    let kept = value("table.remove(ctx.targets, 1) return ctx.targets");
    assert_eq!(kept, Value::List(vec![PUP, P2]));
}

#[test]
fn values_keep_their_kind() {
    assert_eq!(value("return 6 / 2"), Value::Int(3));
    assert_eq!(value("return -2 / 3"), Value::Decimal(-666_667));
    assert_eq!(value("return 2 ^ 53"), Value::Int(1 << 53));
    assert_eq!(value("return {}"), Value::List(vec![]));
    let entries = vec![("a".to_owned(), Value::List(vec![text("é")])), ("b".to_owned(), PUP)];
    assert_eq!(value("return {b = ctx.self, a = {'é'}}"), Value::Map(entries));
}

#[test]
fn what_the_game_cannot_hold_is_refused() {
    for (value, expected) in [
        ("0 / 0", "NaN"),
        ("-1 / 0", "infinity"),
        ("2 ^ 60", "out of range"),
        ("ctx.self.huge", "out of range"),
        ("print", "a function"),
        ("'\\255'", "not UTF-8"),
        ("{1, nil, 3}", "gap"),
        ("{1, a = 2}", "must be a list"),
        ("{[ctx.self] = 1}", "must be a list"),
        ("(function() local t = {} t[1] = t return t end)()", "contains itself"),
    ] {
        assert_fails(&format!("return {value}"), expected);
        assert_fails(&format!("ctx:heal(ctx.self, {value})"), expected);
    }
}

#[test]
fn every_roll_comes_from_the_game() {
    let (result, log) = run("return {ctx:random(2, 5), ctx:random({'a', 'b'}), math.random(), \
         math.random(6), math.random(-1, 1), ctx:random({}) == nil}");
    let (five, six, one) = (Value::Int(5), Value::Int(6), Value::Int(1));
    let rolls = vec![five, text("b"), Value::Decimal(999_999), six, one, Value::Bool(true)];
    assert_eq!(result, Ok(Value::List(rolls)));
    assert_eq!(log, ["random 2 5", "random 1 2", "random 0 999999", "random 1 6", "random -1 1"]);
}

#[test]
fn slips_are_explained_on_their_line() {
    for (slip, expected) in [
        ("ctx:damgae(ctx.target, 1)", "`ctx` has no `damgae`; did you mean `damage`?"),
        ("return ctx.oponent", "did you mean `opponent`?"),
        ("ctx.damage(ctx.target, 1)", "with a colon"),
        ("ctx.self.is('wolf')", "with a colon"),
        ("ctx:damage(ctx.target, 'attack', 1)", "as a table"),
        ("return ctx.self.atack", "no field `atack`"),
        ("ctx.self.attack = 1", "ctx:set(entity, \"attack\", value)"),
        ("ctx.target = 1", "readonly"),
        ("ctx:zone()", "must be text, not nil"),
        ("math.random(0)", "no number from 1 to 0"),
        ("ctx:random(1, 2.5)", "not a fraction"),
        ("ctx:choose(ctx.owner, ctx.self)", "then a list"),
        ("error('misfire')", "misfire"),
        ("error('bare', 0)", "bare"),
        ("error({})", "given a table"),
        ("return string.rep()", "argument #1 to 'rep'"),
        ("for _ in pairs(nil) do end", "table expected, got nil"),
        ("return nil + 1", "arithmetic"),
    ] {
        assert_fails(slip, expected);
    }
    assert_eq!(failure(run("\n\nerror('third')").0), "scripts/m.lua:3: third");
}

#[test]
fn a_question_suspends_the_call_until_it_is_answered() {
    let scripts = load(function("return ctx:choose(ctx.owner, ctx:zone('board'), 'Which?')"));
    assert_eq!(call(&*scripts, 0), (Err(Interrupt::Suspended), vec!["choose Which?".to_owned()]));
    assert_eq!(scripts.call(0, &mut Game { answer: Some(1), ..Game::default() }), Ok(OGRE));
}

#[test]
fn nothing_that_follows_an_open_question_counts() {
    for rest in [
        "return 1",
        "return pick.hp",
        "error('no pick')",
        "print('no pick')",
        "ctx:heal(ctx.owner, 1)",
        "while not pick do end",
        "while not pick do pick = ctx:choose(ctx.owner, {1}, 'y') end",
    ] {
        let asked = run(&format!("local pick = ctx:choose(ctx.owner, {{1}}, 'x') {rest}"));
        assert_eq!(asked, (Err(Interrupt::Suspended), vec!["choose x".to_owned()]), "{rest}");
    }
}

#[test]
fn no_handler_swallows_what_the_game_says() {
    for wrapper in [
        "pcall(f)",
        "pcall(pcall, f)",
        "xpcall(f, function() ctx:heal(ctx.owner, 1) end)",
        "xpcall(error, f)",
        "pcall(tostring, setmetatable({}, {__tostring = f}))",
        "pcall(table.sort, {1, 2}, f)",
        "pcall(string.gsub, 'a', 'a', f)",
    ] {
        let script = |f| format!("local function f() {f} end {wrapper} ctx:heal(ctx.owner, 1)");
        let asked = run(&script("ctx:choose(ctx.owner, {1}, 'x')"));
        assert_eq!(asked, (Err(Interrupt::Suspended), vec!["choose x".to_owned()]), "{wrapper}");
        let (result, log) = run(&script("ctx:zone('moon')"));
        assert_eq!((failure(result), log), ("scripts/m.lua:1: no zone `moon`".to_owned(), vec![]));
    }
}

#[test]
fn a_script_can_catch_its_own_errors() {
    assert_eq!(value("return select(2, pcall(error, {7}))[1]"), Value::Int(7));
    assert_eq!(value("return select(2, xpcall(error, string.upper, 'no'))"), text("NO"));
    assert_eq!(value("return select('#', pcall(function() return 1, nil end))"), Value::Int(3));
}

#[test]
fn set_and_print_reach_the_game() {
    let (_, log) = run("ctx:set(ctx.self, 'charge', 2) print('hit', ctx.target, nil, 1.5, {})");
    assert_eq!(log, ["set Entity(EntityRef(10)) charge Int(2)", "hit\togre\tnil\t1.5\ttable"]);
}

#[test]
fn calls_nest_and_keep_their_own_state() {
    let body = "mine = args.value if mine == 0 then return 0 end \
                return ctx:again(ctx.self, mine - 1) + mine";
    assert_eq!(value(body), Value::Int(6));
}

#[test]
fn a_panic_of_the_host_passes_through_and_leaves_the_scripts_usable() {
    let scripts = load(function("if args.value == 3 then pcall(ctx.explode, ctx) end return 1"));
    assert!(catch_unwind(AssertUnwindSafe(|| call(&*scripts, 0))).is_err());
    assert_eq!(scripts.call(0, &mut Game::default()), Ok(Value::Int(1)));
}

#[test]
fn a_blind_pick_is_asked_blindly() {
    let (_, log) = run("ctx:choose_blindly(ctx.owner, ctx:zone('board'), 'Which?')");
    assert_eq!(log, ["blindly", "choose Which?"]);
}

#[test]
fn misused_questions_say_what_they_take() {
    assert_fails(
        "ctx:choose_word(ctx.owner, 'red')",
        "`ctx:choose_word` takes a seat and then a list",
    );
    assert_fails("ctx:yes_or_no(ctx.owner)", "the question must be text, not nil");
    assert_fails("ctx:distnace(ctx.self, ctx.target)", "did you mean `distance`?");
}

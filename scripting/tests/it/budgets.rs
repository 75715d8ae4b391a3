use onplay_engine::script::Value;

use crate::mock::*;

#[test]
fn endless_work_runs_out_of_steps() {
    for body in [
        "while true do pcall(function() while true do end end) end",
        "string.find(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
        "string.find(('('):rep(20000), ('%b()'):rep(999))",
        "local s, p = ('a'):rep(200000), ('a'):rep(90000) .. 'b' while true do s:find(p, 1, true) end",
        "table.move({}, 1, 2 ^ 30, 2)",
        "local t = table.create(100000, 1) while true do table.insert(t, 1, table.remove(t, 1)) end",
        "local t = table.create(100000, 1) while true do table.find(t, 2) end",
        "local t = table.create(100000, '') while true do table.concat(t) end",
        "local t = table.create(100000, 1) while true do table.sort(t) end",
        "local t = table.create(2000000) while true do next(t) end",
        "local s = ('a'):rep(200000) while true do s:sub(2) end",
    ] {
        assert_fails(body, "steps");
    }
}

#[test]
fn recursion_runs_out_of_depth() {
    for body in [
        "local function f() return 1 + f() end pcall(f)",
        "local function f() pcall(f) end f()",
        "local t = setmetatable({}, {__index = function(t, k) return t[k] end}) return t.x",
        "local function f() string.gsub('a', 'a', f) end pcall(f)",
        "pcall(ctx.again, ctx, ctx.self, 1)",
    ] {
        assert_fails(body, "too deep");
    }
}

#[test]
fn hoarding_runs_out_of_memory() {
    for body in [
        "local t = {} while true do t[#t + 1] = table.create(1000, 1) end",
        "local s = 'x' while true do pcall(function() s = s .. s end) end",
        &format!("local s = 'x' {}", "s = s .. s .. s .. s .. s .. s .. s .. s ".repeat(12)),
        "pcall(string.rep, 'x', 1e9)",
        "pcall(table.create, 5e7, 1)",
        "local t = {('x'):rep(99999)} for _ = 1, 30 do t = {t, t} end return t",
    ] {
        assert_fails(body, "memory");
    }
}

#[test]
fn honest_work_fits() {
    let body = "local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end \
        local t = {} for i = 1, 100000 do t[i] = tostring(i * 7919 % 100003) end \
        table.sort(t) return depth(900) + #t + #table.concat(t, '', 1, 2)";
    assert_eq!(value(body), Value::Int(100_903));
}

#[test]
fn a_budget_ends_at_the_same_point_whatever_ran_before() {
    let module = "local M = {}
        function M.hoard() local t = {} for i = 1, 1e9 do
            t[i] = {('x'):rep(3000 + i % 500), 'n' .. i, table.create(200, i)} print(i)
        end end
        function M.litter(ctx) ctx:zone('crowd') for i = 1, 400 do
            local _ = {('x'):rep(3000 + i), 'n' .. i}
        end end
        function M.dive(n) return 1 + M.dive() end
        return M";
    let scripts = load(sources(&[("m", module)], &["hoard", "litter", "dive"]));
    let (first, rounds) = call(&*scripts, 0);
    assert!(failure(first.clone()).contains("memory") && rounds.len() > 5000);
    for before in [1, 2] {
        let _ = call(&*scripts, before);
        let (again, log) = call(&*scripts, 0);
        assert_eq!((again, log.len()), (first.clone(), rounds.len()));
    }
    assert_eq!(call(&*scripts, 1).0, Ok(Value::None));
}

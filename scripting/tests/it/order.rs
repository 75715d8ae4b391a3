use onplay_engine::script::Value;

use crate::mock::*;

const LOOPS: [&str; 4] = [
    "for key, value in t do seen(key, value) end",
    "for key, value in pairs(t) do seen(key, value) end",
    "for key, value in next, t do seen(key, value) end",
    "local key, value = next(t) while key ~= nil do seen(key, value) key, value = next(t, key) end",
];

#[track_caller]
fn assert_order(fill: &str, on_each: &str, expected: impl IntoIterator<Item = i64>) {
    let expected = Value::List(expected.into_iter().map(Value::Int).collect());
    for walk in LOOPS {
        let body = format!(
            "local t, order = {{}}, {{}} {fill}
            local function seen(key, value) table.insert(order, value) {on_each} end
            {walk} return order"
        );
        let scripts = load(function(&body));
        for _ in 0..2 {
            assert_eq!(call(&*scripts, 0).0.as_ref(), Ok(&expected), "{walk}");
        }
    }
}

#[test]
fn keys_come_in_one_order() {
    assert_order("t = {1, 2, 3}", "", 1..=3);
    let mixed = "t = {[{}] = 11, [ctx.target] = 10, [ctx.self] = 9, [true] = 8, b = 7, a = 6, \
                 [0.5] = 5, [-1] = 4, [9] = 3, 1, 2}";
    assert_order(mixed, "", 1..=11);
    assert_order("for _, card in ctx:zone('crowd') do t[card] = card.attack end", "", 200..240);
    assert_order(
        "for i = 1, 40 do t[i % 2 == 0 and {} or function() return i end] = i end",
        "",
        1..=40,
    );
}

#[test]
fn keys_may_be_removed_on_the_way() {
    assert_order("t = {a = 1, b = 2, c = 3}", "t[key] = nil t.b = nil", [1, 3]);
    assert_order("t = {1, 2, 3}", "t[key] = nil t[2] = nil", [1, 3]);
}

#[test]
fn loops_of_every_shape_keep_their_meaning() {
    for (body, expected) in [
        ("for w in ('in do'):gmatch('%a+') do s ..= w end", "indo"),
        ("for _, v in{'a'}do s ..= v end for _, v in ipairs{'b'} do s ..= v end", "ab"),
        ("for _, v in --[[ do ]] {[[in]], \"\\\"do\"} -- do\n do s ..= v end", "in\"do"),
        ("for _, v in {`in {`do {1}`} \\u{41} do`} do s ..= v end", "in do 1 A do"),
        (
            "for _, v in (function() for k in {b = 1, a = 1} do s ..= k end return {'c'} end)() do s ..= v end",
            "abc",
        ),
        ("for v in function() do return s == '' and 'x' or nil end end do s ..= v end", "x"),
        ("for _, v in if s then {'y'} else {} do s ..= v end", "y"),
        (
            "for _, v in setmetatable({}, {__iter = function() return ipairs({'i'}) end}) do s ..= v end",
            "i",
        ),
        (
            "local function ipairs(t) return t end for k in ipairs({c = 1, b = 1, a = 1, d = 1}) do s ..= k end",
            "abcd",
        ),
    ] {
        assert_eq!(value(&format!("local s = '' {body} return s")), text(expected), "{body}");
    }
}

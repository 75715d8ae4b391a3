use crate::support::onplay;

#[test]
fn wrong_usage_exits_with_2() {
    onplay("").exits(2).complains("Usage");
    onplay("--no-such-flag").exits(2).complains("--no-such-flag");
}

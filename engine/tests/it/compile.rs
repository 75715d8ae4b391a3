//! From the tree to a program. `INSTA_UPDATE=always` rewrites the snapshots.

use onplay_engine::Pass;
use onplay_engine::program::Mode;

use crate::support::load;

fn program(mode: Mode, skipped: Option<Pass>) -> String {
    load(mode, skipped).printer().to_string()
}

#[test]
fn plain() {
    insta::assert_snapshot!(program(Mode::Plain, None));
}

#[test]
fn optimized() {
    insta::assert_snapshot!(program(Mode::Optimized, None));
}

#[test]
fn each_pass_changes_the_optimised_program_and_not_the_plain_one() {
    let optimized = program(Mode::Optimized, None);
    let plain = program(Mode::Plain, None);
    for &pass in Pass::ALL {
        assert!(program(Mode::Optimized, Some(pass)) != optimized, "{pass:?} does nothing");
        assert!(program(Mode::Plain, Some(pass)) == plain, "{pass:?} runs in the plain mode");
    }
}

//! Checks a pack's definitions and turns them into code.

use rustc_hash::FxHashMap;

use crate::pack::{Catalog, Files, Node, Pos};
use crate::problem::Problems;
use crate::rules::{Callee, Program, Query, Ref, Rules, Schema, Ty};

pub fn compile(
    _: &Catalog,
    _: &Files,
    _: &FxHashMap<Pos, Callee>,
    problems: &mut Problems,
) -> (Schema, Program) {
    problems.error(Pos::default(), "the compiler is not ready");
    Default::default()
}

/// Names that a query has besides the pack's.
pub trait Extras {
    /// What a bare name is, ahead of all else: a seat, an `as` name, a parameter.
    fn name(&self, name: &str) -> Option<(Ty, i64)>;
    /// What a card's id is, where it is read from (`pup.hp`) or means nothing else.
    fn card(&self, _id: &str) -> Option<Result<Ref, String>> {
        None
    }
}

/// Compiles an expression that only looks. `hint` is what a script with no `type` should give.
pub fn query(
    _: &Rules,
    _expression: &Node,
    _: &dyn Extras,
    _hint: Option<Ty>,
    _: &mut Problems,
) -> Option<Query> {
    None
}

//! Expressions that are compiled after the pack was: a test's, or a host's.

use onplay_compiler::{Checked, compile_query};

pub use crate::check::Extras;

use crate::check;
use crate::pack::{Node, Pos};
use crate::problem::Problems;
use crate::run::{LinkedQuery, Rules};
use crate::schema::Texts;
use crate::tree::{Body, Expr};
use crate::types::Ty;

/// Compiles an expression that only looks. `hint` is what a script with no `type` should give.
pub fn query(
    rules: &Rules,
    expression: &Node,
    extras: &dyn Extras,
    hint: Option<Ty>,
    problems: &mut Problems,
) -> Option<LinkedQuery> {
    let Rules { compiled, tree, callees, .. } = rules;
    let against = check::Query {
        names: rules.names(),
        files: &compiled.files,
        callees,
        texts: &compiled.program.tables.texts,
        history: &compiled.program.remembered,
        previewed: &tree.previewed,
        extras,
    };
    let (texts, body) = check::query(&against, expression, hint, problems)?;
    compile(rules, (texts, &body), expression.pos, problems)
}

/// Compiles an expression that is made of parts of the pack's tree, and has no variable of its own.
pub fn of_tree(rules: &Rules, content: Expr) -> Option<LinkedQuery> {
    let body = Body { inputs: Vec::new(), vars: 0, lacks_context: false, content };
    let texts = rules.program.tables.texts.clone();
    compile(rules, (texts, &body), Pos::default(), &mut Problems::default())
}

fn compile(
    rules: &Rules,
    checked: (Texts, &Body<Expr>),
    pos: Pos,
    problems: &mut Problems,
) -> Option<LinkedQuery> {
    let Rules { compiled, tree, .. } = rules;
    let pack = Checked {
        schema: &compiled.schema,
        tree,
        catalog: &compiled.catalog,
        files: &compiled.files,
    };
    let query = compile_query(pack, &compiled.program, checked, pos, problems)?;
    Some(LinkedQuery::new(rules, query))
}

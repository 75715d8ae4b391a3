//! Expressions that are checked after the pack was: a test's, or a host's.

use super::exprs::Context;
use super::{Callees, Checker};
use crate::ids::{EffectId, EventId, Thing};
use crate::kinds::Kinds;
use crate::pack::{Files, Node, Value};
use crate::problem::Problems;
use crate::schema::{Names, Texts};
use crate::tree::{Body, Expr};
use crate::types::Ty;

/// Names that a query has besides the pack's.
pub trait Extras {
    /// What a bare name is, ahead of all else: a seat, an `as` name, a parameter.
    fn name(&self, name: &str) -> Option<(Ty, i64)>;
    /// What a card's id is, where it is read from (`pup.hp`) or means nothing else.
    fn card(&self, _id: &str) -> Option<Result<Thing, String>> {
        None
    }
    /// The names to suggest for one that is misspelt.
    fn known(&self) -> Vec<&str> {
        Vec::new()
    }
}

/// What a query is checked against.
pub struct Query<'a> {
    pub names: Names<'a>,
    pub files: &'a Files,
    pub callees: &'a Callees,
    pub texts: &'a Texts,
    /// The events that `this_turn` can be asked about.
    pub history: &'a [EventId],
    pub previewed: &'a [EffectId],
    pub extras: &'a dyn Extras,
}

/// Checks an expression that only looks. `hint` is what a script with no `type` should give. The
/// texts are the pack's and its own.
pub fn query(
    query: &Query,
    node: &Node,
    hint: Option<Ty>,
    problems: &mut Problems,
) -> Option<(Texts, Body<Expr>)> {
    let errors = problems.error_count();
    let Names { schema, catalog } = query.names;
    let mut checker =
        Checker::new(catalog, query.files, schema, query.callees, query.texts.clone(), problems);
    checker.query = Some(query);
    let body = checker.body(|c| {
        let scope = &c.owned_scope(Kinds::IN_GAME).looking();
        // A whole text is an expression here, never a card's id or the text itself.
        let Value::Text(text) = &node.value else { return c.expression(node, hint, scope) };
        let cx = Context { scope, text, pos: node.pos, level: Names::TOP };
        c.parse(text, node.pos).map_or_else(Expr::error, |parsed| c.expr(&parsed, hint, cx))
    });
    let is_right = checker.problems.error_count() == errors && !body.content.is_error();
    is_right.then_some((checker.texts, body))
}

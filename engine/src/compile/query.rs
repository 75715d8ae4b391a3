//! Expressions that are compiled after the pack was: a test's, or a host's.

use super::Compiler;
use super::scope::Scope;
use crate::pack::Node;
use crate::problem::Problems;
use crate::rules::{Program, Query, Ref, Rules, Ty, kind};
use crate::run::Code;

/// Names that a query has besides the pack's.
pub trait Extras {
    /// What a bare name is, ahead of all else: a seat, an `as` name, a parameter.
    fn name(&self, name: &str) -> Option<(Ty, i64)>;
    /// What a card's id is, where it is read from (`pup.hp`) or means nothing else.
    fn card(&self, _id: &str) -> Option<Result<Ref, String>> {
        None
    }
    /// The names to suggest for one that is misspelt.
    fn known(&self) -> Vec<&str> {
        Vec::new()
    }
}

/// Compiles an expression that only looks. `hint` is what a script with no `type` should give.
pub fn query(
    rules: &Rules,
    expression: &Node,
    extras: &dyn Extras,
    hint: Option<Ty>,
    problems: &mut Problems,
) -> Option<Query> {
    let (errors, mut ty) = (problems.error_count(), Ty::Error);
    let (mode, tables) = (rules.program.mode, rules.program.tables.clone());
    let program = Program { mode, tables, ..Program::default() };
    let mut compiler = Compiler::new(
        &rules.catalog,
        &rules.files,
        &rules.schema,
        &rules.callees,
        program,
        problems,
    );
    (compiler.compiled, compiler.extras) = (Some(&rules.program), Some(extras));
    (compiler.code_base, compiler.has_requirements) = (rules.code.size(), true);
    let written = compiler.function(0, expression.pos, 0, |c| {
        let scope = Scope::of(kind::IN_GAME).looking();
        // A whole text is an expression here, never a card's id or the text itself.
        let value = match expression
            .scalar()
            .filter(|_| matches!(expression.value, crate::pack::Value::Text(_)))
        {
            Some(text) => c.parse(&text, expression.pos).map_or(super::ir::Ir::ERROR, |parsed| {
                let cx = super::exprs::Context {
                    scope: &scope,
                    text: &text,
                    pos: expression.pos,
                    layer: usize::MAX,
                };
                c.expr(&parsed, hint, cx)
            }),
            None => c.expression(expression, hint, &scope),
        };
        ty = value.ty;
        c.give(&value);
    });
    let Program { code, tables, .. } = compiler.program;
    (problems.error_count() == errors && ty != Ty::Error).then_some(Query {
        code: Code::link(code, rules.code.size(), mode),
        tables,
        start: written.address,
        ty,
    })
}

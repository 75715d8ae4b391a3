//! What the names mean at one place in the tree, so that a part can be worked out by itself.

use std::sync::Arc;

use onplay_engine::pack::defs::Reasons;
use onplay_engine::tree::{Body, Expr, ExprKind, Input, Known, Piece, Pieces, Role, Use, Var};
use onplay_engine::types::Ty;

/// Its values are closed: they mean the same in any scope.
#[derive(Clone, Default)]
pub(super) struct Scope<'a> {
    /// How many variables its body has, and the values of those that are bound here.
    var_count: usize,
    vars: Vec<(Var, Expr)>,
    /// Those of the definition that it lies in.
    pub reasons: Option<&'a Reasons>,
    /// Those of the card type or the named target whose conditions are added to the definition's.
    pub usual_reasons: Option<&'a Reasons>,
    /// What the `$names` of a reason stand for, the latest last.
    blanks: Vec<(&'a str, Expr)>,
}

/// One of which nothing is known ahead.
pub(super) fn expr(kind: ExprKind, ty: Ty) -> Expr {
    Expr { kind, known: Known::Nothing, may_fail: true, ..Expr::literal(ty, 0) }
}

impl<'a> Scope<'a> {
    /// The scope whose variables are these, in order.
    pub fn of_values(values: impl Iterator<Item = Expr>) -> Self {
        let vars = Vec::from_iter((0..).map(Var::from_index).zip(values));
        Self { var_count: vars.len(), vars, ..Self::default() }
    }

    /// The scope of another body, with the same reasons and blanks.
    pub fn in_body<T>(&self, body: &Body<T>, value: impl FnMut(&Input) -> Expr) -> Self {
        let vars = body.inputs.iter().map(|input| input.var).zip(body.inputs.iter().map(value));
        Self { var_count: body.vars, vars: vars.collect(), ..self.clone() }
    }

    pub fn in_use(&self, used: &Use<Expr>) -> Self {
        let mut given = used.inputs.iter();
        self.in_body(&used.body, |_| given.next().map_or(Expr::NOTHING, |value| self.close(value)))
    }

    pub fn with_reasons(self, reasons: Option<&'a Reasons>) -> Self {
        Self { reasons, ..self }
    }

    pub fn with_var(mut self, var: Var, closed: Expr) -> Self {
        self.vars.retain(|(known, _)| *known != var);
        self.vars.push((var, closed));
        self
    }

    pub fn with_blank(mut self, name: &'a str, closed: Expr) -> Self {
        self.blanks.push((name, closed));
        self
    }

    pub fn blank(&self, name: &str) -> Option<&Expr> {
        self.blanks.iter().rfind(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// An expression that means anywhere what `part` means here.
    pub fn close(&self, part: &Expr) -> Expr {
        if let Some((_, value)) = self.vars.iter().find(|(var, _)| part.as_var() == Some(*var)) {
            return value.clone();
        }
        let mut used = Vec::new();
        part.each_piece(&mut |piece| {
            if let Piece::Expr(inner) = piece {
                used.extend(inner.as_var());
            }
        });
        let vars = self.vars.iter().filter(|(var, _)| used.contains(var));
        let input = |(var, value): &(Var, Expr)| {
            (Input { role: Role::It, var: *var, ty: value.ty }, value.clone())
        };
        let (inputs, values) = vars.map(input).unzip();
        let body =
            Body { inputs, vars: self.var_count, lacks_context: false, content: part.clone() };
        expr(ExprKind::Written(Use { body: Arc::new(body), inputs: values }.into()), part.ty)
    }
}

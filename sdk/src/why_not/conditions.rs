//! Why a condition fails.

use onplay_engine::builtins::Function;
use onplay_engine::tree::{Expr, ExprKind, Implicit};

use super::inquiry::Inquiry;
use super::scope::Scope;
use super::words::Words;

impl<'a> Inquiry<'a> {
    /// None unless the test surely comes out otherwise than `wanted`.
    pub fn if_it_fails(
        &self,
        test: &Expr,
        wanted: bool,
        scope: &Scope<'a>,
    ) -> Option<Option<Words>> {
        (self.holds(test, scope)? != wanted).then(|| self.of_condition(test, wanted, scope))
    }

    /// For a test that is known to come out otherwise than `wanted`.
    pub fn of_condition(&self, test: &Expr, wanted: bool, scope: &Scope<'a>) -> Option<Words> {
        if let Some(words) = self.worded(test.key, wanted, test, scope) {
            return Some(words);
        }
        let the_packs = |words: &Words| words.are_the_packs;
        let inner = match &test.kind {
            ExprKind::Not(inner) => return self.of_condition(inner, !wanted, scope),
            ExprKind::Script(_) => return None,
            ExprKind::All(parts) | ExprKind::Either(parts) => {
                let mut parts = parts.iter().filter(|part| !part.is_error());
                if wanted == matches!(test.kind, ExprKind::All(_)) {
                    return parts
                        .find_map(|part| self.if_it_fails(part, wanted, scope))
                        .unwrap_or_else(|| self.stated(scope.close(test), !wanted));
                }
                // Every alternative fails, and to mend any one would do.
                parts.find_map(|part| self.of_condition(part, wanted, scope).filter(the_packs))
            }
            ExprKind::If(parts) => self.holds(&parts[0], scope).and_then(|holds| {
                self.of_condition(&parts[if holds { 1 } else { 2 }], wanted, scope)
            }),
            ExprKind::In(pair) if wanted => {
                self.of_absence(&scope.close(&pair[0]), &pair[1], scope).filter(the_packs)
            }
            ExprKind::Implicit(Implicit::UsualCondition, inner) => {
                let scope = scope.clone().with_reasons(scope.usual_reasons);
                return self.of_condition(inner, wanted, &scope);
            }
            ExprKind::Written(used) => {
                return self.of_condition(&used.body.content, wanted, &scope.in_use(used));
            }
            ExprKind::Named(named) => {
                let inside = self.inside(named, scope);
                self.worded_whole(named, wanted, test, &inside).or_else(|| {
                    let words = self.of_condition(&named.meaning, wanted, &inside)?;
                    (words.are_the_packs || !self.speaks_for_itself(named.defined)).then_some(words)
                })
            }
            ExprKind::Call(call) if call.function == Function::RequirementsMet && wanted => {
                return self.of_requirements(self.thing_of(&scope.close(&call.args[0]))?, scope);
            }
            _ => None,
        };
        let words = inner.or_else(|| self.stated(scope.close(test), !wanted))?;
        Some(Words { are_of_a_list: false, ..words })
    }
}

//! Why a list leaves something out.

use onplay_engine::builtins::Function;
use onplay_engine::tree::{Defined, Expr, ExprKind, Implicit};

use super::inquiry::{Inquiry, membership};
use super::scope::Scope;
use super::words::Words;

impl<'a> Inquiry<'a> {
    /// For a closed `item` that is known not to be in the list. A test that it fails is blamed
    /// ahead of any list that it is not in.
    pub fn of_absence(&self, item: &Expr, list: &Expr, scope: &Scope<'a>) -> Option<Words> {
        let scope = &scope.clone().with_blank("it", item.clone());
        let inner = self.of_absence_within(item, list, scope);
        if inner.as_ref().is_some_and(|words| !words.are_of_a_list) {
            return inner;
        }
        let whole = || match &list.kind {
            ExprKind::Named(named) => {
                let inside = self.inside(named, scope).with_blank("it", item.clone());
                self.worded_whole(named, true, list, &inside)
            }
            _ => None,
        };
        let words = (self.worded(list.key, true, list, scope).or_else(whole).or(inner))
            .or_else(|| self.stated(membership(item, list, scope), false))?;
        Some(Words { are_of_a_list: true, ..words })
    }

    fn of_absence_within(&self, item: &Expr, list: &Expr, scope: &Scope<'a>) -> Option<Words> {
        match &list.kind {
            ExprKind::Where(filtered) if self.contains(&filtered.among, item, scope)? => {
                let scope = scope.clone().with_var(filtered.item, item.clone());
                self.of_condition(&filtered.test, true, &scope).or_else(|| self.unfit(item))
            }
            ExprKind::Where(filtered) => self.of_absence(item, &filtered.among, scope),
            ExprKind::Join(parts) => {
                let mut reasons =
                    parts.iter().filter_map(|part| self.of_absence(item, part, scope));
                reasons.find(|words| !words.are_of_a_list)
            }
            ExprKind::If(parts) => self.of_branches(item, parts, scope),
            ExprKind::Implicit(Implicit::StillIn, inner)
                if self.contains(inner, item, scope)? =>
            {
                Some(Words::generated(
                    self.say_of("{name} is out of the game", self.thing_of(item)?),
                ))
            }
            ExprKind::Implicit(Implicit::StillIn | Implicit::AsList, inner) => {
                self.of_absence(item, inner, scope)
            }
            // Words for the usual candidates would deny that a slot can be picked.
            ExprKind::Implicit(Implicit::WithSlots, _) => self.unfit(item),
            ExprKind::Written(used) => {
                self.of_absence(item, &used.body.content, &scope.in_use(used))
            }
            ExprKind::Named(named) => match (named.defined, &named.subject) {
                (Defined::Filter(_), Some(given))
                    if !self.contains(&given.value, item, scope)? =>
                {
                    self.of_absence(item, &given.value, scope)
                }
                (Defined::Filter(_), _) => None,
                _ if named.meaning.calls_script => self.unfit(item),
                _ => self.of_absence(item, &named.meaning, &self.inside(named, scope)),
            },
            ExprKind::Call(call) => match call.function {
                Function::AimsByTrigger | Function::AimsOfAbility => self.of_aim(item, call, scope),
                Function::Usable => self.of_use(item, call, scope),
                Function::Listening => {
                    self.unfit(item).map(|words| Words { are_of_a_list: true, ..words })
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// For `if TEST then A else B`. The test is to blame if the other branch has the item.
    fn of_branches(&self, item: &Expr, parts: &[Expr; 3], scope: &Scope<'a>) -> Option<Words> {
        let [test, then, otherwise] = parts;
        let holds = self.holds(test, scope)?;
        let [taken, other] = if holds { [then, otherwise] } else { [otherwise, then] };
        let is_in_other = self.contains(other, item, scope);
        if is_in_other == Some(true) {
            return self.of_condition(test, !holds, scope);
        }
        let own = self.of_absence(item, taken, scope);
        if is_in_other.is_none() || own.as_ref().is_some_and(|words| words.are_the_packs) {
            return own;
        }
        self.of_absence(item, other, scope).filter(|words| words.are_the_packs).or(own)
    }

    /// For a refusal of which no more can be said.
    pub fn unfit(&self, item: &Expr) -> Option<Words> {
        Some(Words::generated(
            self.say_of("{name} cannot be picked for that", self.thing_of(item)?),
        ))
    }
}

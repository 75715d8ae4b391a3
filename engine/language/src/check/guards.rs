//! Which recipients a step applies to.

use super::Checker;
use super::scope::Scope;
use super::steps::Verb;
use super::types::named_kinds;
use crate::builtins::Redefines;
use crate::ids::{Cell, EffectId};
use crate::kinds::Kinds;
use crate::pack::defs::EffectDef;
use crate::pack::{self, Name};
use crate::schema::Names;
use crate::tree::{Expr, Ghosts, Guard, Recipient, Var};
use crate::types::Ty;

impl<'a> Checker<'a> {
    fn def_of_verb(&self, verb: Verb) -> Option<&'a EffectDef> {
        let Verb::Effect(effect) = verb else { return None };
        Some(&self.catalog.effects[effect.index()].def)
    }

    /// What its `applies_to` suggests.
    pub(super) fn effect_kinds(&mut self, effect: EffectId) -> Option<Kinds> {
        self.applies_to(&self.catalog.effects[effect.index()].def.applies_to)
    }

    /// The stats and types in an effect's `applies_to` that a thing may have without its kind saying so.
    fn loose_stats(&self, verb: Verb) -> impl Iterator<Item = Cell> {
        let names = self.def_of_verb(verb).into_iter().flat_map(|def| &def.applies_to);
        names.filter_map(|name| match named_kinds(name, self.catalog) {
            Some(_) => self.changing_type(name),
            None => (self.names.stat(name, Names::TOP))
                .filter(|&stat| self.names.attr(stat).is_had_by_printing),
        })
    }

    /// The kinds that may pass a step's guard, given those that its `applies_to` suggests.
    pub(super) fn allowed_kinds(&self, verb: Verb, applies: Option<Kinds>) -> Option<Kinds> {
        let kinds = applies?;
        Some(if self.loose_stats(verb).next().is_none() { kinds } else { kinds | Kinds::IN_GAME })
    }

    /// Makes a variable the recipient of `scope`, as it is once it has passed its guard.
    pub(super) fn recipient(
        &mut self,
        verb: Verb,
        applies: Option<Kinds>,
        has_tests: bool,
        (var, it): (Var, Expr),
        scope: &mut Scope<'a>,
    ) -> Recipient {
        let def = self.def_of_verb(verb);
        // The machine itself skips a card that one of its primitives cannot take. The parameters
        // are worked out before that, so they may assume nothing of it.
        let checks_itself = def.is_some_and(|def| def.builtin.is_some())
            && !has_tests
            && applies.is_none_or(|kinds| kinds == Kinds::CARD);
        let allowed = applies.unwrap_or(Kinds::SOMETHING);
        let passed = match it.ty.kinds() {
            kinds if checks_itself || kinds.is_empty() => it,
            kinds if kinds.narrowed(allowed).is_empty() => it.typed(Ty::Thing(allowed)),
            _ => it.narrowed(allowed),
        };
        let ghosts = match def {
            _ if applies.is_none() => Ghosts::Pass,
            Some(def) if def.reaches => Ghosts::PassUntilMoved,
            _ => Ghosts::AreSkipped,
        };
        let guard =
            (!checks_itself && !passed.is_error()).then(|| self.guard(verb, allowed, ghosts));
        let is_target = scope.target.as_ref().is_some_and(|target| self.are_same(target, &passed));
        if is_target && !checks_itself {
            scope.target = Some(passed.clone());
        }
        let ty = passed.ty;
        scope.it = Some(passed.clone());
        scope.recipients = passed;
        Recipient { var, ty, guard }
    }

    fn guard(&self, verb: Verb, allowed: Kinds, ghosts: Ghosts) -> Guard {
        let stats: Vec<Cell> = self.loose_stats(verb).collect();
        let surely = |name: &Name| {
            let holders = || Some(self.names.attr(self.names.stat(name, Names::TOP)?).sure_holders);
            named_kinds(name, self.catalog)
                .or_else(holders)
                .filter(|_| self.changing_type(name).is_none())
        };
        let kinds = match self.def_of_verb(verb).filter(|_| !stats.is_empty()) {
            Some(def) => def.applies_to.iter().filter_map(surely).collect::<Kinds>() & allowed,
            None => allowed,
        };
        Guard { kinds, stats, allowed, ghosts }
    }

    /// Reports an effect that could never apply, where the designer put it.
    pub(super) fn check_applies(
        &mut self,
        effect: EffectId,
        written: &pack::Step,
        (recipients, scope): (&Expr, &Scope),
        applies: Option<Kinds>,
    ) {
        let kinds = recipients.ty.kinds().without_none();
        let is_primitive = self.catalog.effects[effect.index()].def.builtin.is_some();
        let applies = applies.unwrap_or(if is_primitive { Kinds::IN_GAME } else { Kinds::all() });
        if kinds.is_empty() || kinds.intersects(applies) || !self.within.is_empty() {
            return;
        }
        let mut types = self.schema.types.with_ids().skip(1);
        let what = match types.find(|(card_type, _)| Kinds::of_type(*card_type) == kinds) {
            Some((_, id)) => format!("a card of the type `{id}`"),
            None => Ty::Thing(kinds).describe().to_owned(),
        };
        let hint = if written.to.is_none() && recipients.ty == scope.source.ty {
            ", and it goes to `self`; give the ability a `target`, or the step a `to`"
        } else {
            ""
        };
        let name = &written.name;
        let message = format!("`{name}` never applies to {what}{hint}");
        let would_as_another_type = !kinds.narrowed(applies).is_empty();
        match self.body.redefines {
            Redefines::Yes if would_as_another_type => {}
            Redefines::Indirectly if would_as_another_type => self.problems.warn(name.pos, message),
            _ => self.problems.error(name.pos, message),
        }
    }
}

//! The effects that the machine itself does.

use super::Checker;
use super::controls::NOT_ONGOING;
use super::scope::Scope;
use crate::builtins::Primitive;
use crate::ids::{AbilityId, Cell, TriggerId};
use crate::limits::NOT_SWITCHABLE;
use crate::pack::{Name, Pos};
use crate::tree::{EffectBody, Expr, Layer};
use crate::types::Ty;

pub fn result(primitive: Primitive) -> Ty {
    use Primitive::*;
    match primitive {
        RemoveStatus => Ty::Int,
        Move | Create | Duplicate => Ty::CARD_OR_NONE,
        Plan => Ty::Ability,
        Unstack => Ty::Bool,
        AddStat | SetStat | AddStatus | AddAbility | Silence | Become | Shuffle => Ty::Nothing,
        Perform | Use | Win | Lose | NextTurn | EndActions | Resolve => Ty::Nothing,
        AddTag | RemoveTag | SwitchOff | BecomeCopy | TurnFaceDown | TurnFaceUp => Ty::Nothing,
        Reveal | Conceal | ExtraTurn | LetAct | EndByScore | EndInDraw => Ty::Nothing,
    }
}

/// What it does in an `Ongoing` ability. These are also the ones that can last for a time, and
/// their last two parameters say how long.
fn layer(primitive: Primitive) -> Option<Layer> {
    use Primitive::*;
    match primitive {
        AddStat | AddStatus => Some(Layer::Adds),
        SetStat => Some(Layer::Sets),
        AddAbility => Some(Layer::Lends),
        AddTag | RemoveTag => Some(Layer::Tags(primitive == AddTag)),
        SwitchOff => Some(Layer::SwitchesOff),
        BecomeCopy | TurnFaceDown | TurnFaceUp | Reveal | Conceal => None,
        Unstack | ExtraTurn | LetAct | EndByScore | EndInDraw => None,
        RemoveStatus | Silence | Move | Create | Duplicate | Become | Shuffle => None,
        Perform | Use | Plan | Win | Lose | NextTurn | EndActions | Resolve => None,
    }
}

impl<'a> Checker<'a> {
    /// Its arguments are the names of `scope`.
    pub(super) fn primitive(
        &mut self,
        builtin: &Name,
        pos: Pos,
        scope: &Scope<'a>,
    ) -> Option<EffectBody> {
        let mut args: Vec<&Expr> = scope.names().map(|(_, value)| value).collect();
        args.reverse();
        let primitive =
            Primitive::named(builtin).filter(|_| self.parameter_count(builtin) == Some(args.len()));
        let lasting = primitive.and_then(layer).zip(args.last_chunk());
        if primitive == Some(Primitive::SwitchOff) {
            self.check_is_switchable(args[0], pos);
        }
        // Every effect is checked once for a script that might call it.
        let lacks_score = self.schema.scoring.is_none() && !scope.allowed.is_open;
        if primitive == Some(Primitive::EndByScore) && lacks_score {
            self.problems.error(pos, super::scores::needs_a_score(builtin));
        }
        if scope.allowed.is_ongoing {
            let Some((layer, lasting)) = lasting else {
                return self.fail(pos, format!("{NOT_ONGOING}, and not `{builtin}`"));
            };
            return self.layer(layer, args[0], lasting, pos);
        }
        let Some(primitive) = primitive else {
            return self.fail(pos, format!("`{builtin}` is one of the engine's own effects, and its parameters cannot be changed"));
        };
        if let Some((_, lasting)) = lasting {
            self.check_lasting(lasting, pos);
        }
        self.may_redefine(primitive.facts().redefines);
        Some(EffectBody::Primitive(primitive, scope.source.clone()))
    }

    /// As the engine declares the effect, before any pack overrides it.
    fn parameter_count(&self, name: &str) -> Option<usize> {
        let effects = &self.catalog.effects;
        let versions = std::iter::successors(effects.find(name, 0), |&at| effects[at].overrode);
        Some(effects[versions.last()?].def.params.len())
    }

    fn check_is_switchable(&mut self, ability: &Expr, pos: Pos) {
        let known = ability.constant().map(AbilityId::from_value).filter(|at| !at.is_none());
        if known.is_some_and(|ability| self.schema.switch_of(ability).is_none()) {
            self.problems.error(pos, NOT_SWITCHABLE);
        }
    }

    fn check_lasting(&mut self, [turns, until]: &[&Expr; 2], pos: Pos) {
        let message = match (turns.constant(), until.constant()) {
            (Some(..=-1), _) => "`duration` cannot be negative",
            (Some(1..), Some(1..)) => "give `duration` or `until`, not both",
            (_, Some(trigger @ 1..)) if self.heard_by(TriggerId::from_value(trigger)).is_none() => {
                "`until` takes a trigger that follows an event, such as `EndOfTurn`"
            }
            _ => return,
        };
        self.problems.error(pos, message);
    }

    fn layer(
        &mut self,
        layer: Layer,
        what: &Expr,
        lasting: &[&Expr; 2],
        pos: Pos,
    ) -> Option<EffectBody> {
        let lends_ongoing = what.constant().is_some_and(|value| match layer {
            Layer::Lends => self.ongoing.contains(&AbilityId::from_value(value)),
            Layer::Tags(_) | Layer::SwitchesOff => false,
            Layer::Adds | Layer::Sets => {
                let carried = &self.names.attr(Cell::from_value(value)).abilities;
                carried.iter().any(|ability| self.ongoing.contains(ability))
            }
        });
        if lends_ongoing {
            return self.fail(pos, "an `Ongoing` ability cannot grant an `Ongoing` ability");
        }
        if lasting.iter().any(|given| given.constant() != Some(0) && !given.is_error()) {
            return self.fail(pos, "an `Ongoing` change lasts as long as its ability, so it takes no `duration` or `until`");
        }
        Some(EffectBody::Layer(layer))
    }
}

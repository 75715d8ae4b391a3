//! Abilities that run inside another, by a chain or by `run`.

use std::rc::Rc;

use super::Checker;
use super::scope::{EventScope, Scope};
use super::targets::Asking;
use crate::builtins::Redefines;
use crate::ids::{AbilityId, EventId};
use crate::kinds::Kinds;
use crate::pack::defs::{AbilityDef, AbilityRef, Asks};
use crate::pack::{Name, Node, Short};
use crate::tree::*;
use crate::types::{Item, Ty};

/// An ability, with all that it inherits. Each is checked once.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct RunKey {
    ability: AbilityId,
    source: Kinds,
    event: Option<EventId>,
    /// Besides `self` and `owner`.
    inputs: Vec<(Role, Ty)>,
    is_ongoing: bool,
    is_open: bool,
    redefines: Redefines,
}

impl<'a> Checker<'a> {
    pub(super) fn named_ability(&mut self, name: &Name, card: Option<usize>) -> Option<AbilityId> {
        let level = self.level(name.pos);
        self.names.ability(name, card, level).or_else(|| {
            let known = self.names.symbols(Ty::Ability, level).1;
            let meant = self.meant("ability", name, known.into_iter())?;
            self.names.ability(meant, card, level)
        })
    }

    pub(super) fn chain(
        &mut self,
        id: AbilityId,
        def: &'a AbilityDef,
        asking: Option<Asking>,
        scope: &Scope<'a>,
    ) -> (Vec<Link>, Option<Box<ChainChoice>>) {
        let schema = self.schema;
        let ability = |(written, &in_place): (&AbilityRef, _)| match &written.value {
            Short::Name(name) => {
                self.named_ability(&Name::new(name.clone(), written.pos), scope.card)
            }
            Short::Full(_) => Some(in_place),
        };
        let written = def.chain_abilities.iter().zip(&schema.abilities[id].chain);
        let abilities: Vec<AbilityId> = written.filter_map(ability).collect();
        let is_picked = asking.is_some_and(|asking| asking.when == Asks::ForChain);
        let choice = is_picked.then(|| self.chain_choice(def, &abilities, scope).into());
        (abilities.into_iter().map(|ability| self.link(ability, scope)).collect(), choice)
    }

    fn chain_choice(
        &mut self,
        def: &'a AbilityDef,
        links: &[AbilityId],
        scope: &Scope<'a>,
    ) -> ChainChoice {
        if let (Some(target), true) = (&def.target, def.chain_abilities.is_empty()) {
            let message = "this target picks among the `chain_abilities`, and there are none";
            self.problems.error(target.pos, message);
        }
        let test = |&link: &AbilityId| {
            let card = self.schema.abilities[link].card();
            let scope = Scope { card, ..scope.inside().with_triggerer_as_it() };
            self.conditions(self.def_of(link).map_or(&[], |def| &def.trigger_conditions), &scope)
        };
        let tests = links.iter().map(test).collect();
        let (options, among) = self.variable(Ty::List(Item::Ability));
        ChainChoice { tests, options, ask: self.ask_for_targets(def, among, scope).0 }
    }

    pub(super) fn run_step(&mut self, node: &Node, scope: &Scope<'a>) -> StepKind {
        let ability = self.typed(node, Ty::Ability, scope);
        match ability.constant().map(AbilityId::from_value).filter(|known| !known.is_none()) {
            Some(known) => {
                let scope = Scope { parent_targets: scope.targets.clone(), ..scope.clone() };
                StepKind::Run(self.link(known, &scope))
            }
            None => {
                self.may_redefine(Redefines::Indirectly);
                StepKind::RunComputed(ability)
            }
        }
    }

    fn link(&mut self, ability: AbilityId, scope: &Scope) -> Link {
        let is_inherited = |role| match role {
            Role::Source | Role::Owner | Role::Triggerer | Role::Stacks | Role::ParentTargets => {
                true
            }
            Role::EventField(_) | Role::Cancelled => true,
            Role::It | Role::Target | Role::Targets | Role::Recipients | Role::Parameter(_) => {
                false
            }
        };
        let inputs = scope.values().filter(|(role, _)| is_inherited(*role));
        let inputs: Vec<(Role, Expr)> = inputs.map(|(role, value)| (role, value.clone())).collect();
        let others = inputs.iter().filter(|(role, _)| !matches!(role, Role::Source | Role::Owner));
        let key = RunKey {
            ability,
            source: scope.source.ty.kinds(),
            event: scope.event.as_ref().map(|event| event.event),
            inputs: others.map(|(role, value)| (*role, value.ty)).collect(),
            is_ongoing: scope.allowed.is_ongoing,
            is_open: scope.allowed.is_open,
            redefines: self.body.redefines,
        };
        self.may_redefine(Redefines::Indirectly);
        Link { ability, run: RunId::from_index(self.wanted.runs.insert_full(key).0), inputs }
    }

    pub(super) fn ability_run(&mut self, key: &RunKey) -> AbilityRun {
        static EMPTY: std::sync::LazyLock<AbilityDef> = std::sync::LazyLock::new(Default::default);
        let def = self.def_of(key.ability).unwrap_or(&EMPTY);
        let body = self.body(|c| {
            c.body.redefines = key.redefines;
            let scope = c.inherited_scope(key);
            if let Some(target) =
                def.target.as_ref().filter(|_| key.is_ongoing && c.asking_target(def).is_some())
            {
                c.problems.error(target.pos, "the chain of an `Ongoing` ability cannot ask");
            }
            c.run(key.ability, def, scope, None)
        });
        AbilityRun { ability: key.ability, event: key.event, is_ongoing: key.is_ongoing, body }
    }

    fn inherited_scope(&mut self, key: &RunKey) -> Scope<'a> {
        let mut scope = self.holder_scope(key.source);
        let is_proposed = key.inputs.iter().any(|(role, _)| *role == Role::Cancelled);
        let mut event =
            key.event.map(|event| EventScope { event, fields: Vec::new(), cancelled: None });
        for &(role, ty) in &key.inputs {
            let is_changing = is_proposed && matches!(role, Role::EventField(_) | Role::Cancelled);
            let (var, value) = self.event_variable(ty, is_changing);
            self.body.inputs.push(Input { role, var, ty });
            match (role, &mut event) {
                (Role::Triggerer, _) => scope.triggerer = Some(value),
                (Role::Stacks, _) => scope.stacks = Some(value),
                (Role::ParentTargets, _) => scope.parent_targets = Some(value),
                (Role::Cancelled, Some(event)) => event.cancelled = Some(value),
                (_, event) => event.iter_mut().for_each(|event| event.fields.push(value.clone())),
            }
        }
        scope.event = event.map(Rc::new);
        scope.card = self.schema.abilities[key.ability].card();
        scope.allowed.is_ongoing = key.is_ongoing;
        scope.allowed.is_open = key.is_open;
        if key.is_ongoing { scope.looking() } else { scope }
    }
}

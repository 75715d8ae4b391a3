//! The pack's own bots, as expressions that score.

use super::Checker;
use crate::ids::{ActionId, ById};
use crate::kinds::Kinds;
use crate::pack::defs::BotDef;
use crate::pack::{Entry, Node};
use crate::tree::{Action, Bot, Expr, Role};
use crate::types::{Power, Ty};

impl<'a> Checker<'a> {
    pub(super) fn bots(&mut self, actions: &ById<ActionId, Action>) -> Vec<Bot> {
        let catalog = self.catalog;
        let bot = |(entry, bot): (usize, &'a Entry<BotDef>)| {
            let mut own: ById<ActionId, Option<&Node>> = actions.iter().map(|_| None).collect();
            for (action, node) in &bot.def.scores {
                if let Some(action) = self.find_action(action) {
                    own[action] = Some(node);
                }
            }
            let score = |(action, &own)| self.body(|c| c.score(bot, actions, action, own));
            let scores = own.with_ids().map(score).collect();
            let pick = bot.def.pick.as_ref().map(|node| {
                self.body(|c| {
                    let mut scope = c.owned_scope(Kinds::SEAT).looking();
                    scope.it = Some(c.input(Role::It, Ty::Thing(Kinds::SOMETHING)));
                    c.typed(node, Ty::Decimal, &scope)
                })
            });
            Bot { entry, scores, pick }
        };
        catalog.bots.visible().map(bot).collect()
    }

    fn score(
        &mut self,
        bot: &Entry<BotDef>,
        actions: &ById<ActionId, Action>,
        action: ActionId,
        own: Option<&Node>,
    ) -> Expr {
        let mut scope = self.owned_scope(Kinds::SEAT).looking();
        // One `score` serves every action, so a parameter that this one lacks is none.
        if own.is_none() && bot.def.score.is_some() {
            for parameter in actions.iter().flat_map(|action| &action.body.content.parameters) {
                scope.bind(parameter.id.clone(), Expr::literal(parameter.ty.or_none(), 0));
            }
        }
        let action = &actions[action];
        scope.bind("action", self.text(&self.catalog.actions[action.entry].name));
        for (at, parameter) in action.body.content.parameters.iter().enumerate() {
            scope.bind(
                parameter.id.clone(),
                self.input(Role::Parameter(at), parameter.ty.or_none()),
            );
        }
        match (own.or(bot.def.score.as_ref()), &bot.def.lua) {
            (Some(node), _) => self.typed(node, Ty::Decimal, &scope),
            (None, Some(function)) => {
                self.script_call((&bot.name, function), Power::Look, Ty::Decimal, &scope)
            }
            (None, None) => Expr::NOTHING,
        }
    }
}

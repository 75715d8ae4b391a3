//! The pack's own bots, as functions that score.

use super::Compiler;
use super::ir::Ir;
use super::scope::Scope;
use crate::limits;
use crate::pack::defs::BotDef;
use crate::pack::{Name, Node};
use crate::rules::{Bot, Power, Ty, kind, reg};

impl<'a> Compiler<'a> {
    pub(super) fn bots(&mut self) {
        for (_, entry) in self.catalog.bots.visible() {
            let (name, def) = (&entry.name, &entry.def);
            let mut own: Vec<Option<&Node>> = vec![None; self.program.actions.len()];
            for (action, node) in &def.scores {
                self.find_action(action)
                    .into_iter()
                    .for_each(|action| own[action as usize] = Some(node));
            }
            let mut bot = Bot { id: name.value.clone(), ..Bot::default() };
            for (action, node) in own.into_iter().enumerate() {
                let written = self.function(0, name.pos, limits::ACTION_PARAMS, |c| {
                    let score = c.score(name, def, action, node);
                    bot.peeks |= c.may_peek(&score);
                    c.give(&score);
                });
                bot.scores.push(written.address);
            }
            if let Some(node) = &def.pick {
                let written = self.function(0, node.pos, 1, |c| {
                    let it = Ir::reg(reg::ARGS, Ty::Thing(kind::IN_GAME | kind::DEFINITION));
                    let score =
                        c.typed(node, Ty::Decimal, &Scope::of(kind::SEAT).with_it(it).looking());
                    bot.pick_peeks = c.may_peek(&score);
                    c.give(&score);
                });
                bot.pick = written.address;
            }
            self.program.bots.push(bot);
        }
    }

    fn score(&mut self, name: &Name, def: &BotDef, action: usize, own: Option<&Node>) -> Ir {
        let (mut scope, actions) = (Scope::of(kind::SEAT).looking(), self.program.actions.clone());
        let id = self.program.tables.intern(&actions[action].id);
        let mut params = vec![("action".to_owned(), Ir::constant(Ty::Text(None), id))];
        let ty = |item: crate::rules::Item| {
            if let Ty::Thing(kinds) = item.ty() {
                Ty::Thing(kinds | kind::NOTHING)
            } else {
                item.ty()
            }
        };
        params.extend(
            (reg::ARGS..)
                .zip(&actions[action].params)
                .map(|(reg, param)| (param.id.clone(), Ir::reg(reg, ty(param.item)))),
        );
        // One `score` serves every action, so a parameter that this one lacks is none.
        for param in actions.iter().flat_map(|action| &action.params).filter(|_| own.is_none()) {
            scope.bind(&param.id, Ir::constant(ty(param.item), 0));
        }
        params.iter().for_each(|(name, value)| scope.bind(name, value.clone()));
        match (own.or(def.score.as_ref()), &def.lua) {
            (Some(node), _) => self.typed(node, Ty::Decimal, &scope),
            (None, Some(function)) => {
                self.script_call((name, function), Power::Look, params, Ty::Decimal, &scope)
            }
            (None, None) => Ir::NOTHING,
        }
    }
}

//! The words for a part that fails: the pack's own, or else generated ones.

use std::collections::HashSet;

use onplay_engine::ids::Thing;
use onplay_engine::kinds::{Kinds, Traits};
use onplay_engine::knowledge::Viewer;
use onplay_engine::pack::defs::{Params, Reasons};
use onplay_engine::pack::{Name, Node, Pos};
use onplay_engine::syntax::PartKey;
use onplay_engine::text::Subject;
use onplay_engine::tree::{Body, Defined, Expr, ExprKind, Input, Named, Piece, Pieces, Role, Var};
use onplay_engine::types::Ty;

use super::inquiry::Inquiry;
use super::scope::Scope;
use crate::pack_words::{filling, shown_game_var, shown_member, thing_of};

pub(super) struct Words {
    pub text: String,
    pub are_the_packs: bool,
    /// They only say that a thing is not in some list, and blame no test of it.
    pub are_of_a_list: bool,
}

impl Words {
    pub fn generated(text: String) -> Self {
        Self { text, are_the_packs: false, are_of_a_list: false }
    }
}

/// A named condition, value, target or field, as the catalog has it.
#[derive(Default)]
struct Definition<'a> {
    reasons: Option<&'a Reasons>,
    params: Option<&'a Params>,
    text: Option<&'a Node>,
    /// The highest pack that has written what it means.
    level: usize,
}

impl<'a> Inquiry<'a> {
    /// The pack's words for a part that should have come out as `wanted`.
    pub fn worded(&self, key: PartKey, wanted: bool, part: &Expr, scope: &Scope) -> Option<Words> {
        let is_its = |(text, _): &(&Name, _)| PartKey::of_text(text) == Some((key, wanted));
        let (_, template) = scope.reasons?.iter().rev().find(is_its)?;
        // A child pack that has changed a definition which the part names may have made them untrue.
        let is_current = self.newest_level(part, &mut HashSet::new()) <= self.level(template.pos);
        self.filled(template, scope).filter(|_| is_current)
    }

    pub fn level(&self, pos: Pos) -> usize {
        self.rules.files.level(pos)
    }

    /// None for an empty one, by which a child pack takes its parent's away.
    pub fn filled(&self, template: &str, scope: &Scope) -> Option<Words> {
        let text = self.language().fill_in(template, |blank, member| {
            let value = scope.blank(blank).and_then(|closed| self.value(closed));
            let value = match member.zip(value.as_ref().and_then(thing_of)) {
                Some((member, thing)) => self.agreed(|game| {
                    let state = game.state().clone();
                    let viewer = Viewer::new(self.rules, &state, self.seat);
                    shown_member(viewer, &mut game.probe(), thing, member)
                }),
                None if let (None, "game", Some(var)) = (&value, blank, member) => {
                    self.agreed(|game| {
                        let state = game.state().clone();
                        let viewer = Viewer::new(self.rules, &state, self.seat);
                        shown_game_var(viewer, &mut game.probe(), var)
                    })
                }
                None => value,
            };
            Some(filling(value, self.language(), |thing| self.name(thing)))
        });
        (!text.is_empty()).then_some(Words { text, are_the_packs: true, are_of_a_list: false })
    }

    /// Says that a closed test holds, or that it does not, as rules text would. Only English has a
    /// grammar for that, so another language is left with a more general reason.
    pub fn stated(&self, closed: Expr, holds: bool) -> Option<Words> {
        if !self.language().is_english() {
            return None;
        }
        let things = self.things();
        let input = |at| Input { role: Role::It, var: Var::from_index(at), ty: Ty::ENTITY };
        let inputs = (0..things.len()).map(input).collect();
        let body = Body { inputs, vars: things.len(), lacks_context: false, content: closed };
        let subject = |input: &Input| self.subject(things[input.var.index()]);
        self.rules.wording().statement(&body, holds, subject).map(Words::generated)
    }

    fn subject(&self, thing: Thing) -> Subject {
        let record = self.state().record(self.rules, thing);
        match () {
            _ if thing == self.seat => Subject::You,
            _ if thing == self.opponent() => Subject::Opponent,
            _ if record.is(Traits::SEAT) => Subject::Named(self.name(thing), Kinds::SEAT),
            _ if record.is(Traits::SLOT) => Subject::Named(self.name(thing), Kinds::SLOT),
            _ => Subject::Named(self.name(thing), Kinds::CARD),
        }
    }

    pub fn opponent(&self) -> Thing {
        self.state().opponent(self.rules, self.seat)
    }

    /// The scope of a named definition's meaning.
    pub fn inside(&self, named: &Named, outer: &Scope<'a>) -> Scope<'a> {
        let Definition { reasons, params, .. } = self.definition(named.defined);
        let mut scope = outer.clone().with_reasons(reasons);
        for (var, value) in named.bindings() {
            let value = scope.close(value);
            scope = scope.with_var(var, value);
        }
        let subject = named.subject.as_ref().map(|subject| &subject.value);
        let it = subject.filter(|it| !it.ty.is_list()).or(named.it.as_ref()).map(|it| ("it", it));
        let names = params.into_iter().flat_map(|params| params.keys()).map(|name| name.as_str());
        for (name, value) in
            it.into_iter().chain(names.zip(named.arguments.iter().map(|at| &at.value)))
        {
            let value = scope.close(value);
            scope = scope.with_blank(name, value);
        }
        scope
    }

    /// The words that a named definition has for the whole of itself, under its own id.
    pub fn worded_whole(
        &self,
        named: &Named,
        wanted: bool,
        part: &Expr,
        inside: &Scope,
    ) -> Option<Words> {
        self.worded(PartKey::of_word(named.defined.name(&self.rules.catalog)), wanted, part, inside)
    }

    /// Whether its name or its `text` says more to a player than the part of it that fails.
    pub fn speaks_for_itself(&self, defined: Defined) -> bool {
        let Definition { text, level, .. } = self.definition(defined);
        matches!(defined, Defined::Field(_))
            || text.is_some_and(|text| self.level(text.pos) >= level)
    }

    fn definition(&self, defined: Defined) -> Definition<'a> {
        let catalog = &self.rules.catalog;
        let level = |nodes: [&Option<Node>; 2], functions: [&Option<Name>; 2]| {
            let nodes = nodes.into_iter().flatten().map(|node| node.pos);
            let all = nodes.chain(functions.into_iter().flatten().map(|name| name.pos));
            all.map(|pos| self.level(pos)).max().unwrap_or(0)
        };
        let (reasons, params, text, level) = match defined {
            Defined::Condition(at) => {
                let def = &catalog.conditions[at].def;
                let level = level([&def.test, &None], [&def.lua, &def.host]);
                (&def.reasons, Some(&def.params), def.text.as_ref(), level)
            }
            Defined::Value(at) => {
                let def = &catalog.values[at].def;
                let level = level([&def.value, &None], [&def.lua, &def.host]);
                (&def.reasons, Some(&def.params), def.text.as_ref(), level)
            }
            Defined::Target(at) => {
                let def = &catalog.targets[at].def;
                (&def.reasons, None, None, level([&def.value, &def.among], [&None; 2]))
            }
            Defined::Field(at) => {
                let def = &catalog.fields[at].def;
                (&def.reasons, None, None, level([&def.value, &None], [&None; 2]))
            }
            Defined::Filter(_) | Defined::Effect(_) | Defined::Event(_) => {
                let level = self.level(defined.name(catalog).pos);
                return Definition { level, ..Definition::default() };
            }
        };
        Definition { reasons: Some(reasons), params, text, level }
    }

    /// The highest pack that has written a definition that is named here, or inside one that is.
    fn newest_level(&self, pieces: &dyn Pieces, seen: &mut HashSet<usize>) -> usize {
        let mut newest = 0;
        pieces.each_piece(&mut |piece| {
            if let Piece::Expr(Expr { kind: ExprKind::Named(named), .. }) = piece {
                newest = newest.max(self.definition(named.defined).level);
            }
            if let Some(entered) = piece.entered().filter(|entered| seen.insert(entered.identity)) {
                newest = newest.max(self.newest_level(entered.content, seen));
            }
        });
        newest
    }
}

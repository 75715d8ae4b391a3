//! What a bare name means.

use super::Checker;
use super::exprs::Context;
use super::params::Arguments;
use super::scope::Scope;
use crate::builtins::BuiltinList;
use crate::ids::ZoneId;
use crate::kinds::Kinds;
use crate::pack::{Name, Pos};
use crate::spelling;
use crate::syntax::{self, Span};
use crate::tree::{Defined, Expr, ExprKind};
use crate::types::Ty;

/// The names that no pack can give another meaning.
pub const CORE: &[&str] = &[
    "self",
    "owner",
    "opponent",
    "opponents",
    "active",
    "turn",
    "triggerer",
    "event",
    "targets",
    "target",
    "it",
    "stacks",
];

impl<'a> Checker<'a> {
    pub(super) fn name(
        &mut self,
        name: &str,
        hint: Option<Ty>,
        span: &Span,
        cx: Context<'_, 'a>,
    ) -> Expr {
        let pos = self.at(cx, span);
        let symbolic = hint.filter(|ty| ty.is_symbol());
        let extra = || self.query?.extras.name(name).map(|(ty, value)| Expr::literal(ty, value));
        let bound = cx.scope.get(name).cloned().or_else(extra);
        // A name of another type does not hide the zone, status or the like that is wanted here.
        let fits = |expr: &Expr| symbolic.is_none_or(|ty| ty.common(expr.ty).is_some());
        let unhinted = [Ty::Ability, Ty::Trigger, Ty::CardType, Ty::Status];
        (bound.clone().filter(fits))
            .or_else(|| self.symbol(symbolic?, name, cx))
            .or(bound)
            .or_else(|| self.card_number(name, cx.scope.card?))
            .or_else(|| self.core_name(name, pos, cx.scope))
            .or_else(|| self.declared_name(name, hint, pos, cx))
            .or_else(|| BuiltinList::named(name).map(builtin_list))
            .or_else(|| self.named_card(name, hint, pos))
            .or_else(|| later_name(name))
            .or_else(|| self.respelt_symbol(symbolic?, name, pos, cx))
            .or_else(|| {
                let mut types = unhinted.into_iter().filter(|_| hint.is_none());
                types.find_map(|ty| self.symbol(ty, name, cx))
            })
            .unwrap_or_else(|| self.unknown_name(name, hint, pos, cx))
    }

    pub(super) fn symbol(&mut self, ty: Ty, name: &str, cx: Context) -> Option<Expr> {
        let value = match ty {
            Ty::Ability => self.names.ability(name, cx.scope.card, cx.level)?.value(),
            Ty::Text(Some(set)) => {
                let word = self.schema.word_sets[set].iter().find(|word| *word == name)?;
                self.texts.intern(word).value()
            }
            _ => self.names.symbol(ty, name, cx.level)?,
        };
        let ty = if let Ty::Thing(_) = ty { Ty::Thing(Kinds::DEFINITION) } else { ty };
        Some(Expr::literal(ty, value))
    }

    fn respelt_symbol(&mut self, ty: Ty, name: &str, pos: Pos, cx: Context) -> Option<Expr> {
        let meant = spelling::respelt(name, self.names.symbols(ty, cx.level).1)?;
        self.problems.warn_respelt(pos, name, meant);
        self.symbol(ty, meant, cx)
    }

    /// For a name that is not known: the one that it is another spelling of, or an error.
    pub(super) fn meant<'k>(
        &mut self,
        what: &str,
        name: &Name,
        known: impl Iterator<Item = &'k str>,
    ) -> Option<&'k str> {
        let known: Vec<&str> = if self.problems.is_full() { Vec::new() } else { known.collect() };
        let meant = spelling::respelt(name, known.iter().copied());
        match meant {
            Some(meant) => self.problems.warn_respelt(name.pos, name, meant),
            None => self.problems.error(name.pos, spelling::unknown(what, name, known)),
        }
        meant
    }

    /// The entry that a name means where it is written, also in another spelling.
    pub(super) fn find<T>(
        &mut self,
        what: &str,
        name: &Name,
        table: &crate::pack::Table<T>,
    ) -> Option<usize> {
        let level = self.level(name.pos);
        table
            .find(name, level)
            .or_else(|| table.find(self.meant(what, name, table.names(level))?, level))
    }

    pub(super) fn card_number(&mut self, name: &str, card: usize) -> Option<Expr> {
        let node = self.catalog.cards[card].def.numbers.get(name)?;
        let scope =
            Scope::new(self.variable(Ty::Thing(Kinds::IN_GAME)).1, self.variable(Ty::SEAT).1);
        let value = self.expression(node, None, &scope.looking());
        Some(match (value.ty, value.constant()) {
            (Ty::Error, _) => Expr::error(),
            (Ty::Int | Ty::Decimal | Ty::Bool, Some(constant)) => Expr::literal(value.ty, constant),
            _ => self.error(node.pos, "`numbers` holds plain numbers, or `true` or `false`"),
        })
    }

    fn core_name(&mut self, name: &str, pos: Pos, scope: &Scope) -> Option<Expr> {
        let mut given = |value: &Option<Expr>, otherwise: &str| {
            value.clone().unwrap_or_else(|| self.error(pos, otherwise))
        };
        Some(match name {
            "self" => scope.source.clone(),
            "owner" => scope.owner.clone(),
            "opponent" => {
                let sure = self.schema.seats.iter().filter(|seat| !seat.is_optional);
                let ty = if sure.count() > 1 { scope.owner.ty } else { Ty::SEAT_OR_NONE };
                Expr::new(ExprKind::Opponent(scope.owner.clone().into()), ty)
            }
            "opponents" => {
                Expr::new(ExprKind::Opponents(scope.owner.clone().into()), Ty::list_of(Kinds::SEAT))
            }
            "active" => Expr::new(ExprKind::Active, Ty::SEAT),
            "turn" => Expr::new(ExprKind::Turn, Ty::Int),
            "event" => given(&None, "`event` is used by its fields, as in `event.amount`"),
            "it" => given(
                &scope.it,
                "nothing is `it` here; name what is meant, such as `self` or `event.FIELD`",
            ),
            "target" => given(
                &scope.target,
                "there is no `target` yet here; the candidate or the triggerer is `it`",
            ),
            "targets" => given(&scope.targets, "there are no `targets` here"),
            "triggerer" => given(
                &scope.triggerer,
                "there is no `triggerer` here; with `after` or `before`, use `event.FIELD`",
            ),
            "stacks" => scope.stacks.clone().unwrap_or_else(|| {
                self.lacks(pos, "`stacks` is only known in a status's abilities", scope);
                Expr::missing(name)
            }),
            _ => return None,
        })
    }

    /// Reports that something needs an event or a parent, unless it may yet be given one.
    pub(super) fn lacks(&mut self, pos: Pos, message: &str, scope: &Scope) {
        if scope.allowed.is_open {
            self.body.lacks_context = true;
        } else {
            self.problems.error(pos, message);
        }
    }

    /// A condition, value, target or zone; the one of the highest level, if there are several.
    fn declared_name(
        &mut self,
        name: &str,
        hint: Option<Ty>,
        pos: Pos,
        cx: Context<'_, 'a>,
    ) -> Option<Expr> {
        let catalog = self.catalog;
        let target = catalog.targets.find(name, cx.level).map(Defined::Target);
        let defined = target.into_iter().chain(self.find_named_expr(name, cx.level));
        let defined = defined.max_by_key(|defined| defined.level(catalog));
        let is_higher = |zone: &usize| {
            defined.is_none_or(|defined| defined.level(catalog) < catalog.zones[*zone].level)
        };
        match catalog.zones.find(name, cx.level).filter(is_higher) {
            Some(zone) => {
                Some(Expr::new(ExprKind::Zone(ZoneId::of_entry(zone)), Ty::list_of(Kinds::CARD)))
            }
            None => Some(self.use_named(defined?, Arguments::None, hint, pos, cx.scope)),
        }
    }

    /// In a test, a card's id is the card.
    fn named_card(&mut self, name: &str, hint: Option<Ty>, pos: Pos) -> Option<Expr> {
        let extras = self.query?.extras;
        if let Some(definition) = self.schema.card(name).filter(|_| hint == Some(Ty::DEFINITION)) {
            return Some(Expr::literal(Ty::DEFINITION, definition.value()));
        }
        Some(match extras.card(name)? {
            Ok(card) => Expr::literal(Ty::ENTITY, card.value()),
            Err(message) => self.error(pos, message),
        })
    }

    /// Where a test wants one thing, a card's id comes before the pack's other names.
    pub(super) fn card_in_query(&mut self, written: &syntax::Expr, cx: Context) -> Option<Expr> {
        let extras = self.query?.extras;
        let name = written.as_name()?;
        let is_taken = extras.name(name).is_some() || cx.scope.get(name).is_some() || name == "it";
        let is_own = self.within.is_empty()
            && !is_taken
            && (!CORE.contains(&name) || extras.card(name)?.is_ok());
        if is_own { self.named_card(name, None, self.at(cx, &written.span)) } else { None }
    }

    fn unknown_name(&mut self, name: &str, hint: Option<Ty>, pos: Pos, cx: Context) -> Expr {
        if self.problems.is_full() {
            return self.error(pos, "");
        }
        let Context { scope, level, .. } = cx;
        let catalog = self.catalog;
        let is_whole = cx.text.trim() == name;
        let message = if let Some(advice) = self.advise_name(name, hint, level) {
            advice
        } else if let Some(ty) =
            hint.filter(|ty| ty.is_symbol() || *ty == Ty::DEFINITION && is_whole)
        {
            self.names.unknown_symbol(ty, name, level)
        } else if name == "giver" {
            "`giver` is only known in the own keys of an ability that has an id, and that no status has".into()
        } else if self.schema.extras.game_vars.iter().any(|&var| self.names.attr(var).id == name) {
            format!("`{name}` is the game's own; write `game.{name}`")
        } else if self.names.field(name, level).is_some() {
            format!(
                "`{name}` belongs to something; say whose, as in `self.{name}` or `target.{name}`"
            )
        } else if self.schema.card(name).is_some() {
            format!(
                "a card's id is not a name in an expression; write `X is {name}` or `card(\"{name}\")`"
            )
        } else if self.names.identity(name, level).is_some() && self.schema.seat(name).is_none() {
            format!("`{name}` is a tag or a type; write `it is {name}`")
        } else if let Some((_, card)) = catalog.cards.iter().find(|(_, card)| {
            scope.card.is_none() && card.def.numbers.keys().any(|key| key.value == name)
        }) {
            format!(
                "`{name}` is one of the `numbers` of `{}`, which only abilities written on a card see; write this one on a card that others `extends`",
                card.name
            )
        } else {
            let numbers =
                scope.card.iter().flat_map(|&card| catalog.cards[card].def.numbers.keys());
            let known = (scope.names().map(|(name, _)| name))
                .chain(numbers.map(|key| key.as_str()))
                .chain(CORE.iter().copied())
                .chain(self.query.map_or(Vec::new(), |query| query.extras.known()))
                .chain(catalog.conditions.names(level).filter(|_| !hint.is_some_and(Ty::is_list)))
                .chain(catalog.values.names(level))
                .chain(catalog.targets.names(level))
                .chain(catalog.zones.names(level))
                .chain(BuiltinList::NAMES.iter().copied())
                .chain(["acting", "game"]);
            let what = if hint == Some(Ty::Bool) && is_whole { "condition" } else { "name" };
            spelling::unknown(what, name, known)
        };
        self.error(pos, message)
    }
}

/// Those that any name of the pack's comes before, unlike [`CORE`].
fn later_name(name: &str) -> Option<Expr> {
    match name {
        "acting" => Some(Expr::new(ExprKind::Acting, Ty::SEAT)),
        "game" => Some(Expr::game()),
        _ => None,
    }
}

fn builtin_list(list: BuiltinList) -> Expr {
    Expr::new(ExprKind::List(list), Ty::list_of(list.facts()))
}

//! What a bare name means.

use super::Compiler;
use super::exprs::Context;
use super::ir::Ir;
use super::named::Named;
use super::params::Arguments;
use super::scope::Scope;
use crate::expr::{Expr, Span};
use crate::pack::Pos;
use crate::rules::{Item, Listing, Read, Ty, kind};
use crate::spelling;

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
/// A pack's own names come before these.
const LISTS: &[(&str, Listing, u32)] = &[
    ("seats", Listing::Seats, kind::SEAT),
    ("slots", Listing::Slots, kind::SLOT),
    ("every_card", Listing::EveryCard, kind::ANY_TYPE),
    ("every_definition", Listing::EveryDefinition, kind::DEFINITION),
];

/// Whether values of a type are written as bare names.
pub fn is_symbol(ty: Ty) -> bool {
    matches!(
        ty,
        Ty::Stat
            | Ty::Status
            | Ty::Zone
            | Ty::CardType
            | Ty::Ability
            | Ty::Trigger
            | Ty::Text(Some(_))
    )
}

impl Compiler<'_> {
    pub(super) fn name(&mut self, name: &str, hint: Option<Ty>, span: &Span, cx: Context) -> Ir {
        let (scope, pos) = (cx.scope, self.at(cx, span));
        let symbolic = hint.filter(|ty| is_symbol(*ty));
        let bound = scope
            .get(name)
            .cloned()
            .or_else(|| self.extras?.name(name).map(|(ty, value)| Ir::constant(ty, value)));
        // A name of another type does not hide the zone, status or the like that is wanted here.
        let fits = |ir: &Ir| symbolic.is_none_or(|ty| super::coerce::common(ty, ir.ty).is_some());
        let found =
            bound.clone().filter(fits).or_else(|| self.symbol(symbolic?, name, cx)).or(bound);
        let found = found
            .or_else(|| self.card_number(name, scope))
            .or_else(|| self.core_name(name, pos, scope));
        let found = found.or_else(|| self.declared_name(name, hint, pos, cx)).or_else(|| {
            let (_, listing, kinds) = LISTS.iter().find(|(known, ..)| *known == name)?;
            Some(Ir::list(*listing, Item::Thing(*kinds), Ir::NOTHING, Ir::NOTHING))
        });
        let found = found
            .or_else(|| self.named_card(name, hint, pos))
            .or_else(|| self.respelt_symbol(symbolic?, name, pos, cx));
        let unhinted = [Ty::Ability, Ty::Trigger, Ty::CardType, Ty::Status];
        let found = found.or_else(|| {
            unhinted.into_iter().filter(|_| hint.is_none()).find_map(|ty| self.symbol(ty, name, cx))
        });
        found.unwrap_or_else(|| self.unknown_name(name, hint, pos, cx))
    }

    pub(super) fn symbol(&mut self, ty: Ty, name: &str, cx: Context) -> Option<Ir> {
        let value = match ty {
            Ty::Ability => self.find_ability(name, cx.scope.card, cx.layer)?.into(),
            Ty::Text(Some(set)) => self.schema.word_sets[set as usize]
                .iter()
                .find(|word| *word == name)
                .map(|word| self.program.tables.intern(word))?,
            _ => self.names.symbol(ty, name, cx.layer)?,
        };
        Some(Ir::constant(
            if let Ty::Thing(_) = ty { Ty::Thing(kind::DEFINITION) } else { ty },
            value,
        ))
    }

    fn respelt_symbol(&mut self, ty: Ty, name: &str, pos: Pos, cx: Context) -> Option<Ir> {
        let meant = spelling::respelt(name, self.names.symbols(ty, cx.layer).1)?;
        self.problems.warn(pos, format!("`{name}` is read as `{meant}`"));
        self.symbol(ty, meant, cx)
    }

    pub(super) fn find_ability(
        &self,
        name: &str,
        card: Option<usize>,
        layer: usize,
    ) -> Option<u32> {
        let abilities = self.compiled.map_or(&self.program.abilities, |program| &program.abilities);
        self.names.ability(name, card, layer, abilities)
    }

    pub(super) fn card_number(&mut self, name: &str, scope: &Scope) -> Option<Ir> {
        let node = self.catalog.cards[scope.card?].def.numbers.get(name)?;
        let value = self.expression(node, None, &Scope::of(kind::IN_GAME).looking());
        if value.value().is_none()
            || !(value.ty.is_number() || matches!(value.ty, Ty::Bool | Ty::Error))
        {
            return Some(
                self.error(node.pos, "`numbers` holds plain numbers, or `true` or `false`"),
            );
        }
        Some(value)
    }

    fn core_name(&mut self, name: &str, pos: Pos, scope: &Scope) -> Option<Ir> {
        let (value, when_missing) = match name {
            "self" => return Some(scope.source.clone()),
            "owner" => return Some(scope.owner.clone()),
            "opponent" => {
                let ty = if self.schema.seats.len() > 1 {
                    scope.owner.ty
                } else {
                    Ty::Thing(kind::SEAT | kind::NOTHING)
                };
                return Some(Ir::read(Read::Opponent, ty, scope.owner.clone()));
            }
            "opponents" => {
                return Some(Ir::list(
                    Listing::Opponents,
                    Item::Thing(kind::SEAT),
                    scope.owner.clone(),
                    Ir::NOTHING,
                ));
            }
            "active" => return Some(Ir::read(Read::Active, Ty::SEAT, Ir::NOTHING)),
            "turn" => return Some(Ir::read(Read::Turn, Ty::Int, Ir::NOTHING)),
            "event" => {
                return Some(
                    self.error(pos, "`event` is used by its fields, as in `event.amount`"),
                );
            }
            "it" => (
                &scope.it,
                "nothing is `it` here; name what is meant, such as `self` or `event.FIELD`",
            ),
            "target" => (
                &scope.target,
                "there is no `target` yet here; the candidate or the triggerer is `it`",
            ),
            "targets" => (&scope.targets, "there are no `targets` here"),
            "triggerer" => (
                &scope.triggerer,
                "there is no `triggerer` here; with `after` or `before`, use `event.FIELD`",
            ),
            "stacks" => {
                return Some(scope.stacks.clone().unwrap_or_else(|| {
                    self.lacks(pos, "`stacks` is only known in a status's abilities", scope)
                }));
            }
            _ => return None,
        };
        Some(value.clone().unwrap_or_else(|| self.error(pos, when_missing)))
    }

    /// Reports that something needs an event or a parent, unless it may yet be given one.
    pub(super) fn lacks(&mut self, pos: Pos, message: &str, scope: &Scope) -> Ir {
        self.f.lacks_context |= scope.is_open;
        if scope.is_open { Ir::ERROR } else { self.error(pos, message) }
    }

    /// A condition, value, target or zone; the one of the highest layer, if there are several.
    fn declared_name(&mut self, name: &str, hint: Option<Ty>, pos: Pos, cx: Context) -> Option<Ir> {
        let catalog = self.catalog;
        let zone = catalog.zones.find(name, cx.layer);
        let target = catalog.targets.find(name, cx.layer);
        let named = self.find_named(name, cx.layer);
        let layers = [
            zone.map(|at| catalog.zones[at].layer),
            target.map(|at| catalog.targets[at].layer),
            named.map(|at| at.layer(catalog)),
        ];
        match (0..3).filter(|&at| layers[at].is_some()).max_by_key(|&at| layers[at])? {
            0 => Some(Ir::list(
                Listing::Zone,
                Item::Thing(kind::ANY_TYPE),
                Ir::constant(Ty::Zone, zone? as i64 + 1),
                Ir::NOTHING,
            )),
            1 => Some(self.use_named(Named::Target(target?), Arguments::None, hint, pos, cx.scope)),
            _ => Some(self.use_named(named?, Arguments::None, hint, pos, cx.scope)),
        }
    }

    /// In a test, a card's id is the card.
    fn named_card(&mut self, name: &str, hint: Option<Ty>, pos: Pos) -> Option<Ir> {
        let extras = self.extras?;
        if let Some(definition) = self.schema.card(name).filter(|_| hint == Some(Ty::DEFINITION)) {
            return Some(Ir::constant(Ty::DEFINITION, definition.into()));
        }
        Some(extras.card(name)?.map_or_else(
            |message| self.error(pos, message),
            |card| Ir::constant(Ty::ENTITY, card.into()),
        ))
    }

    /// Where a test wants one thing, a card's id comes before the pack's other names.
    pub(super) fn card_in_query(&mut self, expr: &Expr, cx: Context) -> Option<Ir> {
        let (name, extras) = (expr.as_name()?, self.extras?);
        let is_taken = extras.name(name).is_some() || cx.scope.get(name).is_some() || name == "it";
        let is_own = self.inlining.is_empty()
            && !is_taken
            && (!CORE.contains(&name) || extras.card(name)?.is_ok());
        if is_own { self.named_card(name, None, self.at(cx, &expr.span)) } else { None }
    }

    fn unknown_name(&mut self, name: &str, hint: Option<Ty>, pos: Pos, cx: Context) -> Ir {
        if self.problems.is_full() {
            return self.error(pos, "");
        }
        let (catalog, layer, scope) = (self.catalog, cx.layer, cx.scope);
        let is_whole = cx.text.trim() == name;
        let message = if let Some(advice) = self.advise_name(name, hint, layer) {
            advice
        } else if let Some(ty) =
            hint.filter(|ty| is_symbol(*ty) || *ty == Ty::DEFINITION && is_whole)
        {
            self.names.unknown_symbol(ty, name, layer)
        } else if self.names.field(name, layer).is_some() {
            format!(
                "`{name}` belongs to something; say whose, as in `self.{name}` or `target.{name}`"
            )
        } else if self.schema.card(name).is_some() {
            format!(
                "a card's id is not a name in an expression; write `X is {name}` or `card(\"{name}\")`"
            )
        } else if self.names.identity(name, layer).is_some() && self.schema.seat(name).is_none() {
            format!("`{name}` is a tag or a type; write `it is {name}`")
        } else {
            let numbers = scope
                .card
                .into_iter()
                .flat_map(|card| catalog.cards[card].def.numbers.keys())
                .map(|key| key.as_str());
            let own =
                scope.names().map(|(name, _)| name).chain(numbers).chain(CORE.iter().copied());
            let declared = catalog
                .conditions
                .names(layer)
                .filter(|_| !hint.is_some_and(Ty::is_list))
                .chain(catalog.values.names(layer))
                .chain(catalog.targets.names(layer));
            let extra = self.extras.map_or(Vec::new(), |extras| extras.known());
            let known = own
                .chain(extra)
                .chain(declared)
                .chain(catalog.zones.names(layer))
                .chain(LISTS.iter().map(|(name, ..)| *name));
            spelling::unknown(
                if hint == Some(Ty::Bool) && is_whole { "condition" } else { "name" },
                name,
                known,
            )
        };
        self.error(pos, message)
    }
}

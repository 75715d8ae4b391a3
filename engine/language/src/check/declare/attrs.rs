//! The cells of a row: stats, vars and statuses.

use super::{Declarer, word_set};
use crate::aspects::Aspects;
use crate::check::types::{declared_type, listed_kinds, named_type};
use crate::ids::Cell;
use crate::kinds::Kinds;
use crate::pack::defs::{SeenBy, VarDef, VarReset};
use crate::pack::{Mark, Name, Node, Short};
use crate::schema::{Attr, AttrKind, Extras, PlanCells};
use crate::types::Ty;

impl Declarer<'_> {
    /// Adds a cell, and `hidden` more after it.
    fn add(&mut self, name: Option<&Name>, attr: Attr, hidden: usize) -> Cell {
        if let Some(name) = name.filter(|_| attr.min > attr.max) {
            self.problems.error(name.pos, format!("the `min` of `{name}` is above its `max`"));
        }
        let cell = self.schema.attrs.next_id();
        self.schema.attrs.push(Attr { aspect: Aspects::of_cell(cell), ..attr });
        self.schema.attrs.extend((0..hidden).map(|_| Attr::default()));
        cell
    }

    fn holders(&mut self, applies_to: &[Name]) -> Kinds {
        listed_kinds(applies_to, self.catalog, &|_| None, self.problems).unwrap_or(Kinds::IN_GAME)
    }

    pub(super) fn attrs(&mut self) {
        let catalog = self.catalog;
        self.add(None, Attr::default(), 0);
        let planned = Attr { id: "planned".into(), ty: Ty::Ability, ..Attr::default() };
        self.schema.plan = PlanCells {
            ability: self.add(None, planned, 0),
            picks: self.schema.attrs.push(Attr::default()),
            streak: self.schema.attrs.push(Attr::default()),
        };
        for (entry, stat) in catalog.stats.iter() {
            let (def, id) = (&stat.def, stat.name.value.clone());
            let plain = Attr {
                id,
                kind: AttrKind::Stat,
                holders: self.holders(&def.applies_to),
                is_private: def.private,
                entry,
                ..Attr::default()
            };
            let bounded = Attr {
                min: def.min.unwrap_or(i64::MIN),
                max: def.max.unwrap_or(i64::MAX),
                ..plain.clone()
            };
            let cell = match def.pool {
                None => self.add(Some(&stat.name), bounded, 1),
                Some(pool) => {
                    let max = self.add(
                        Some(&stat.name),
                        Attr {
                            id: format!("max_{}", stat.name),
                            kind: AttrKind::PoolMax(pool),
                            ..bounded
                        },
                        2,
                    );
                    self.add(None, Attr { kind: AttrKind::Pool, ..plain }, 0);
                    max
                }
            };
            self.schema.stats.push(cell);
        }
        for (entry, var) in catalog.vars.iter() {
            let mut attr = match &var.def.value {
                Short::Name(ty) => Attr {
                    ty: named_type(ty, var.def.pos, self.problems),
                    kind: AttrKind::Var(VarReset::WithCard),
                    holders: Kinds::IN_GAME,
                    ..Attr::default()
                },
                Short::Full(def) => self.var(def),
            };
            let cell = self.schema.attrs.next_id();
            if let Ty::List(item) = attr.ty {
                attr.ty = Ty::Stored(item);
                self.schema.extras.list_vars.push(cell);
            }
            self.schema.extras.game_vars.extend(attr.is_of_game.then_some(cell));
            if attr.is_of_game && attr.seen_by == SeenBy::Owner {
                self.problems.error(
                    var.name.pos,
                    "the game has no owner; its vars are seen by `all` or `nobody`",
                );
            }
            if let Some(stat) = catalog
                .stats
                .top(&var.name)
                .filter(|&stat| !attr.is_private || catalog.stats[stat].level <= var.level)
            {
                self.problems.error_with(
                    var.name.pos,
                    format!("`{}` is both a stat and a var", var.name),
                    catalog.stats[stat].name.pos,
                    "the stat",
                );
            }
            let (kind, cell) = (
                attr.kind,
                self.add(Some(&var.name), Attr { id: var.name.value.clone(), entry, ..attr }, 0),
            );
            self.schema.vars.push(cell);
            self.schema
                .turn_vars
                .extend((kind == AttrKind::Var(VarReset::EachTurn)).then_some(cell));
            self.schema
                .lasting_vars
                .extend((kind == AttrKind::Var(VarReset::Never)).then_some(cell));
        }
        for (entry, status) in catalog.statuses.iter() {
            let (def, id) = (&status.def, status.name.value.clone());
            // Statuses may share a bit, which only makes a thing look for more of them.
            let carrier_bit =
                u64::from(!def.abilities.is_empty()) << (self.schema.carriers.len() % 64);
            let (min, max, seen_by) =
                (def.min.unwrap_or(0), def.max.unwrap_or(i64::MAX), def.seen_by);
            if min > 0 {
                self.problems
                    .error(status.name.pos, "a status can be absent, so its `min` is 0 or less");
            }
            let attr = Attr {
                id,
                kind: AttrKind::Status,
                min,
                max,
                seen_by,
                holders: Kinds::IN_GAME,
                entry,
                carrier_bit,
                ..Attr::default()
            };
            let cell = self.add(Some(&status.name), attr, 1);
            self.schema.statuses.push(cell);
            self.schema.carriers.extend((carrier_bit != 0).then_some(cell));
        }
        self.extra_cells();
    }

    fn extra_cells(&mut self) {
        let features = &self.catalog.features;
        let mut cell = |is_wanted: bool, ty, seen_by| match is_wanted {
            true => self.add(None, Attr { ty, seen_by, ..Attr::default() }, 0),
            false => Cell::NONE,
        };
        let face = cell(features.turns_face_down, Ty::DEFINITION, SeenBy::Nobody);
        let face_seers = cell(features.turns_face_down, Ty::Int, SeenBy::All);
        let old_self = cell(features.copies, Ty::DEFINITION, SeenBy::All);
        let original_owner = cell(features.knows_original_owners, Ty::SEAT_OR_NONE, SeenBy::All);
        let schema = &mut self.schema;
        schema.lasting_vars.extend(features.knows_original_owners.then_some(original_owner));
        let has_masks = features.turns_face_down || features.copies;
        let extras = std::mem::take(&mut schema.extras);
        schema.extras = Extras { face, face_seers, old_self, has_masks, original_owner, ..extras };
        for (mark, entry) in &features.marks {
            let cell = schema.stats[*entry];
            schema.attrs[cell].is_mark = true;
            schema.extras.marks.push((mark.clone(), cell));
            if let Mark::Tag(tag) = mark {
                schema.extras.tags.insert(tag.clone(), cell);
            }
        }
    }

    fn var(&mut self, def: &VarDef) -> Attr {
        let ty = declared_type(
            def.r#type.as_ref(),
            &def.one_of,
            &mut |words| word_set(&mut self.schema.word_sets, words),
            self.problems,
        );
        let mut bound = |node: &Option<Node>, otherwise| {
            let Some(node) = node else { return otherwise };
            let decimal = || node.scalar().and_then(|text| crate::number::parse_decimal(&text));
            let value = if ty == Ty::Decimal {
                decimal()
            } else {
                node.int().filter(|_| matches!(ty, Ty::Int | Ty::Error))
            };
            value.unwrap_or_else(|| {
                self.problems
                    .error(node.pos, "`min` and `max` are numbers, on a var that is a number");
                otherwise
            })
        };
        let (min, max) = (bound(&def.min, i64::MIN), bound(&def.max, i64::MAX));
        let is_of_game = matches!(&def.applies_to[..], [only] if only.value == "game")
            && self.catalog.card_types.top("game").is_none();
        let holders = if is_of_game { Kinds::empty() } else { self.holders(&def.applies_to) };
        let kind = AttrKind::Var(def.resets);
        Attr {
            ty,
            kind,
            min,
            max,
            seen_by: match def.seen_by {
                Some(SeenBy::All) => SeenBy::All,
                _ if def.private => SeenBy::Nobody,
                written => written.unwrap_or_default(),
            },
            is_private: def.private,
            is_of_game,
            holders,
            ..Attr::default()
        }
    }
}

//! Which types fit which.

use super::Compiler;
use super::ir::{Ir, Node};
use crate::pack::Pos;
use crate::rules::{Item, Read, Ty, kind};

/// What a list of such values holds.
pub fn item_of(ty: Ty) -> Option<Item> {
    match ty {
        Ty::List(item) => Some(item),
        Ty::Thing(kinds) => Some(Item::Thing(kinds & !kind::NOTHING)),
        Ty::Nothing => Some(Item::Thing(0)),
        Ty::Ability => Some(Item::Ability),
        Ty::Happened(event) => Some(Item::Happened(event)),
        _ => None,
    }
}

/// A single thing counts as a list of it, and none as an empty one.
pub fn as_list(ir: Ir) -> Ir {
    match item_of(ir.ty) {
        Some(item) if ir.value() == Some(0) => ir.typed(Ty::List(item)),
        Some(item) if !ir.ty.is_list() => Ir::new(Node::Join, Ty::List(item), [ir]),
        _ => ir,
    }
}

/// A step's results, used as one thing, are the first of them.
pub fn as_single(ir: Ir) -> Ir {
    if let Ty::List(Item::Result(_)) = ir.ty { Ir::index(ir, Ir::int(1)) } else { ir }
}

pub fn common_item(a: Item, b: Item) -> Option<Item> {
    match (a, b) {
        (Item::Thing(0), other) | (other, Item::Thing(0)) => Some(other),
        (Item::Result(a), Item::Result(b)) => Some(Item::Result(a | b)),
        (Item::Thing(a) | Item::Result(a), Item::Thing(b) | Item::Result(b)) => {
            Some(Item::Thing(a | b))
        }
        _ => (a == b).then_some(a),
    }
}

/// The type that both fit.
pub fn common(a: Ty, b: Ty) -> Option<Ty> {
    Some(match (a, b) {
        (Ty::Error, _) | (_, Ty::Error) => Ty::Error,
        _ if a == b => a,
        _ if a.is_number() && b.is_number() => Ty::Decimal,
        (Ty::Text(_), Ty::Text(_)) => Ty::Text(None),
        (Ty::Thing(_) | Ty::Nothing, Ty::Thing(_) | Ty::Nothing) => {
            Ty::Thing(a.kinds() | b.kinds())
        }
        (Ty::List(_), _) | (_, Ty::List(_)) => Ty::List(common_item(item_of(a)?, item_of(b)?)?),
        (Ty::Nothing, other) | (other, Ty::Nothing) if !other.is_number() && other != Ty::Bool => {
            other
        }
        _ => return None,
    })
}

impl Compiler<'_> {
    /// Things keep what is known of their kinds.
    pub(super) fn coerce(&mut self, ir: Ir, wanted: Ty, pos: Pos) -> Ir {
        let found = ir.ty;
        let words = |set: u32| &self.schema.word_sets[set as usize];
        match (found, wanted) {
            (Ty::Error, _) | (_, Ty::Error) => return Ir::ERROR,
            _ if found == wanted => return ir,
            (Ty::Decimal, Ty::Int) => return ir.floor(),
            (Ty::Int, Ty::Decimal) => return ir.into_decimal(),
            (Ty::Nothing, Ty::Thing(_)) => return ir.typed(Ty::Thing(kind::NOTHING)),
            (Ty::Nothing, Ty::List(_)) => return ir.typed(Ty::List(Item::Thing(0))),
            (Ty::Nothing, _) if !wanted.is_number() && wanted != Ty::Bool => {
                return ir.typed(wanted);
            }
            (Ty::List(Item::Result(_)), Ty::Thing(_)) => {
                return self.coerce(as_single(ir), wanted, pos);
            }
            (Ty::List(Item::Ability), Ty::Ability) => return Ir::index(ir, Ir::int(1)),
            (Ty::Thing(_), Ty::DEFINITION) => return Ir::read(Read::Definition, wanted, ir),
            (Ty::Thing(own), Ty::Thing(kinds))
                if own & kinds & !kind::NOTHING != 0 || own & !kind::NOTHING == 0 =>
            {
                return ir;
            }
            (
                Ty::Thing(_) | Ty::List(Item::Thing(_) | Item::Result(_)),
                Ty::List(Item::Thing(_)) | Ty::Answers,
            ) => return as_list(ir),
            (Ty::Text(_), Ty::Text(None)) => return ir.typed(wanted),
            (Ty::Text(Some(own)), Ty::Text(Some(set)))
                if words(own).iter().all(|word| words(set).contains(word)) =>
            {
                return ir.typed(wanted);
            }
            (Ty::Text(_), Ty::Text(Some(set))) => {
                let word = ir.value().and_then(|text| self.program.tables.texts.get(text as usize));
                if word.is_some_and(|word| words(set).contains(word)) {
                    return ir.typed(wanted);
                }
                return self
                    .error(pos, format!("expected one of `{}` here", words(set).join("`, `")));
            }
            _ => {}
        }
        if let Ty::List(item @ (Item::Happened(_) | Item::Ability)) = found
            && wanted.is_list()
        {
            let found = match item {
                Item::Ability => "abilities",
                _ => "events; take a field of each, as in `each(LIST, it.card)`",
            };
            return self
                .error(pos, format!("expected cards or seats here, found a list of {found}"));
        }
        let hint = match (found, wanted) {
            (Ty::List(_), Ty::Bool) => "; `any(LIST)` tests whether it has anything",
            (Ty::List(_), Ty::Int | Ty::Decimal) => "; `count(LIST)` counts it",
            (Ty::List(_), Ty::Thing(_)) => "; `LIST[1]` is its first, and `random(LIST)` any one",
            (Ty::Int | Ty::Decimal, Ty::Bool) => "; compare it with something, as in `… > 0`",
            _ => "",
        };
        self.error(
            pos,
            format!("expected {} here, found {}{hint}", wanted.describe(), found.describe()),
        )
    }

    pub(super) fn number(&mut self, ir: Ir, pos: Pos) -> Ir {
        if ir.ty.is_number() { ir } else { self.coerce(ir, Ty::Int, pos) }
    }

    pub(super) fn thing(&mut self, ir: Ir, pos: Pos) -> Ir {
        self.coerce(ir, Ty::Thing(!0), pos)
    }

    /// Gives the list and what it holds.
    pub(super) fn list(&mut self, ir: Ir, pos: Pos) -> (Ir, Item) {
        match item_of(ir.ty) {
            Some(item) => (as_list(ir), item),
            None => (self.coerce(ir, Ty::ENTITIES, pos), Item::Thing(!0)),
        }
    }
}

//! An expression in the machine's terms, with every named definition written out.

use onplay_language::ids::{Cell, EffectId, TagId, TextId, TriggerId, ZoneId};
use onplay_language::kinds::Traits;
use onplay_language::number::Math;
use onplay_language::pack::Pos;
use onplay_language::types::Ty;

use super::Local;
use crate::program::{Listing, Method, Read, Reg, Relation, ScriptCallId};

#[derive(Debug)]
pub struct Formula {
    pub node: Node,
    pub args: Vec<Formula>,
    pub ty: Ty,
    /// The expression that it is part of. With none, it counts as part of what holds it.
    pub origin: Pos,
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        (self.node, self.ty, &self.args) == (other.node, other.ty, &other.args)
    }
}

/// Most that are cloned are leaves.
impl Clone for Formula {
    #[inline]
    fn clone(&self) -> Self {
        let args = if self.args.is_empty() { Vec::new() } else { self.args.clone() };
        Self { args, ..*self }
    }
}

/// Most take the arguments of the instruction with their name. One with a [`Local`] takes a list or
/// a value, and then a formula in which the local is that value, or each item.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Node {
    Const(i64),
    Reg(Reg),
    Local(Local),
    Let(Local),
    If,
    Math(Math),
    Floor,
    Less,
    Equal,
    /// `Equal`, where a card is the same as its ghost.
    Same,
    Not,
    And,
    Or,
    Get(Cell),
    GetNamed,
    Followed,
    Read(Read),
    Relate(Relation),
    Traits(Traits),
    HasTag(TagId),
    Pile(ZoneId),
    Room,
    Variant(TextId),
    HistoryField(u8),
    Count,
    Any,
    /// `Any` of a `Where`, which stops at the first item that passes.
    AnyPasses,
    Index,
    First,
    Contains,
    /// Of lists and single things.
    Join,
    List(Listing),
    StoreList,
    Where(Local),
    /// The things that a formula gives for each item, joined.
    Each(Local),
    /// What a listing makes of the items and a key for each.
    ByKey(Listing, Local),
    /// The sum, least or most of a formula over a list; 0 for an empty one.
    Fold(Math, Local),
    Roll,
    RandomItem,
    Method(Method),
    Aims(TriggerId),
    Requirements,
    Uses(EffectId),
    Preview {
        effect: EffectId,
        is_repeats: bool,
    },
    /// With the registers of the script's frame as arguments.
    Script(ScriptCallId),

    // Only a pass makes the rest.
    /// `Pile` and `Room`, of what is known to be a seat.
    SeatsPile(ZoneId),
    SeatsRoom(ZoneId),
    /// A `Join` that adds the rest to its first list, which is nobody else's.
    Extend,
    /// A `Let` whose value is made in the register of the result.
    InPlace(Local),
    /// Its formula, which is worked out at first need and kept in a local that starts as `NOT_YET`.
    Once(Local),
    /// `Index` 1 and `First` of a `Where`, which stop once they have their items.
    FirstPassing,
    Take,
    /// `Contains`, of a `Listing::Searchable`.
    Search,
}

/// What a node may do besides giving a value.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Risk {
    None,
    MayFail,
    Rolls,
}

impl Node {
    fn risk(self) -> Risk {
        use Node::*;
        match self {
            Roll | RandomItem | Script(_) => Risk::Rolls,
            List(listing) | ByKey(listing, _) if listing.rolls() => Risk::Rolls,
            List(Listing::Range) => Risk::MayFail,
            Math(math) if math.may_fail() => Risk::MayFail,
            Fold(..) | Method(_) | Aims(_) | Requirements | Preview { .. } => Risk::MayFail,
            Const(_) | Reg(_) | Local(_) | Let(_) | InPlace(_) | If | Math(_) | Floor => Risk::None,
            Less | Equal | Same | Not | And | Or | Traits(_) | HasTag(_) => Risk::None,
            Get(_) | GetNamed | Followed | Read(_) | Variant(_) | HistoryField(_) => Risk::None,
            Pile(_) | SeatsPile(_) | Room | SeatsRoom(_) | List(_) | Uses(_) => Risk::None,
            Count | Any | AnyPasses | Index | First | Contains | Join | Extend => Risk::None,
            Once(_) | FirstPassing | Take | Search => Risk::None,
            Where(_) | Each(_) | ByKey(..) | Relate(_) | StoreList => Risk::None,
        }
    }
}

impl Formula {
    /// See `Node::Once`. A value that happens to equal this is only worked out again.
    pub const NOT_YET: i64 = i64::MIN;

    pub fn value(&self) -> Option<i64> {
        if let Node::Const(value) = self.node { Some(value) } else { None }
    }

    pub fn is_leaf(&self) -> bool {
        matches!(self.node, Node::Const(_) | Node::Reg(_) | Node::Local(_))
    }

    pub fn has(&self, is_it: &impl Fn(Node) -> bool) -> bool {
        is_it(self.node) || self.args.iter().any(|arg| arg.has(is_it))
    }

    /// Whether working it out could fail or roll, so that it matters whether that is done.
    pub fn may_fail(&self) -> bool {
        self.has(&|node| node.risk() >= Risk::MayFail)
    }

    pub fn rolls(&self) -> bool {
        self.has(&|node| node.risk() == Risk::Rolls)
    }

    /// Whether it is a list that can be gone through without being made.
    pub fn is_filtered(&self) -> bool {
        match self.node {
            Node::Let(_) => self.args[1].is_filtered(),
            node => matches!(node, Node::Where(_)),
        }
    }

    /// Whether it is a new list, and no window on a pile.
    pub fn is_own_list(&self) -> bool {
        self.is_filtered()
            || self.node == Node::Take
            || self.node == Node::Extend && self.args[0].is_own_list()
    }

    pub fn conjuncts(self) -> Vec<Self> {
        if self.node == Node::And { self.args } else { vec![self] }
    }

    /// Leaves `none` in its place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::NOTHING)
    }
}

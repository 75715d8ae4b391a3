//! Typed expressions with every name resolved. Constants are folded as they are built.

use crate::number::{self, SCALE};
use crate::rules::{Cell, Item, Listing, Math, Part, Read, Reg, Ty, kind};

#[derive(Debug, PartialEq)]
pub struct Ir {
    pub node: Node,
    pub args: Vec<Ir>,
    pub ty: Ty,
}

/// Most that are cloned are leaves.
impl Clone for Ir {
    #[inline]
    fn clone(&self) -> Self {
        let args = if self.args.is_empty() { Vec::new() } else { self.args.clone() };
        Self { args, ..*self }
    }
}

/// A name that is bound within one expression. It gets its register as the code is written.
pub type Local = u32;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Node {
    Const(i64),
    Reg(Reg),
    Local(Local),
    /// A test whose result the types tell. The plain mode makes it all the same.
    Known(bool),
    /// The value, and then what uses it.
    Let(Local),
    If,
    Math(Math),
    Floor,
    Less,
    Equal,
    Same,
    Not,
    And,
    Or,
    Get(Cell),
    GetNamed,
    /// A thing, as the ability that is running follows it.
    Followed,
    Read(Read),
    Traits(u64),
    HasTag(u32),
    Pile(u8),
    Room,
    Variant(u32),
    Remembered(u8),
    Count,
    Any,
    Index,
    First,
    Contains,
    /// Of lists and single things.
    Join,
    List(Listing),
    Where(Local),
    /// The things that a value gives for each item of a list, joined.
    Each(Local),
    /// The items of a list that are the first with their value.
    Distinct(Local),
    /// The sum, least or most of a value over a list; 0 for an empty one.
    Fold(Math, Local),
    Roll,
    RandomItem,
    Part(Part),
    Aims(u16),
    Requirements,
    Uses(u32),
    Preview {
        effect: u32,
        is_repeats: bool,
    },
    /// With the registers of the script's frame as arguments.
    Script(u32),
}

/// The kinds in a set that a mask of traits surely matches.
pub fn matched_kinds(mask: u32) -> u32 {
    let cards = if mask & kind::CARD == 0 { 0 } else { kind::ANY_TYPE };
    mask & (kind::IN_GAME | kind::DEFINITION) | cards
}

/// The traits that tell a set of kinds.
pub fn traits_of(kinds: u32) -> u32 {
    let all_cards = kinds & kind::ANY_TYPE == kind::ANY_TYPE;
    (if all_cards { kinds & !kind::ANY_TYPE | kind::CARD } else { kinds }) & !kind::NOTHING
}

impl Ir {
    pub const ERROR: Self = Self::constant(Ty::Error, 0);
    pub const NOTHING: Self = Self::constant(Ty::Nothing, 0);

    pub const fn constant(ty: Ty, value: i64) -> Self {
        Self { node: Node::Const(value), args: Vec::new(), ty }
    }

    pub fn int(value: i64) -> Self {
        Self::constant(Ty::Int, value)
    }

    pub fn bool(value: bool) -> Self {
        Self::constant(Ty::Bool, value.into())
    }

    pub fn reg(reg: Reg, ty: Ty) -> Self {
        Self { node: Node::Reg(reg), args: Vec::new(), ty }
    }

    /// It is an error if any of its arguments is.
    pub fn new(node: Node, ty: Ty, args: impl Into<Vec<Ir>>) -> Self {
        let args = args.into();
        if args.iter().any(Self::is_error) { Self::ERROR } else { Self { node, args, ty } }
    }

    pub fn is_error(&self) -> bool {
        self.ty == Ty::Error
    }

    pub fn value(&self) -> Option<i64> {
        if let Node::Const(value) = self.node { Some(value) } else { None }
    }

    /// A condition's result, if it is a constant or the types tell it.
    pub fn verdict(&self) -> Option<bool> {
        if let Node::Known(holds) = self.node {
            Some(holds)
        } else {
            self.value().map(|at| at != 0)
        }
    }

    /// Marks a test as having this result, unless making it could fail or roll.
    pub fn known_to_be(self, holds: bool) -> Self {
        if self.may_fail() { self } else { Self::new(Node::Known(holds), Ty::Bool, [self]) }
    }

    /// Whether working it out could fail or roll, so that it matters whether that is done.
    pub fn may_fail(&self) -> bool {
        use Node::*;
        match self.node {
            Known(_) => false,
            Math(self::Math::Min | self::Math::Max) => self.args.iter().any(Self::may_fail),
            Math(_) | Fold(..) | Roll | RandomItem | List(Listing::Random) => true,
            Script(_) | Part(_) | Aims(_) | Requirements | Preview { .. } => true,
            _ => self.args.iter().any(Self::may_fail),
        }
    }

    pub fn is_leaf(&self) -> bool {
        matches!(self.node, Node::Const(_) | Node::Reg(_) | Node::Local(_))
    }

    pub fn typed(self, ty: Ty) -> Self {
        if self.is_error() { self } else { Self { ty, ..self } }
    }

    /// The same things, known to be of these kinds.
    pub fn narrowed(self, kinds: u32) -> Self {
        let ty = match self.ty {
            Ty::Thing(own) => Ty::Thing(kind::in_both(own, kinds)),
            Ty::List(Item::Thing(own) | Item::Result(own)) => {
                Ty::List(Item::Thing(kind::in_both(own, kinds)))
            }
            other => other,
        };
        self.typed(ty)
    }

    pub fn has(&self, is_it: &impl Fn(Node) -> bool) -> bool {
        is_it(self.node) || self.args.iter().any(|arg| arg.has(is_it))
    }

    pub fn rolls(&self) -> bool {
        self.has(&|node| {
            matches!(
                node,
                Node::Roll | Node::RandomItem | Node::List(Listing::Random) | Node::Script(_)
            )
        })
    }

    /// `ty` is the result's. What would fail is left to fail when it runs.
    pub fn math(math: Math, ty: Ty, a: Self, b: Self) -> Self {
        let unit = match math {
            Math::Add | Math::Subtract => Some(0),
            Math::Multiply => Some(1),
            Math::MultiplyDecimals => Some(SCALE),
            _ => None,
        };
        match (a.value(), b.value()) {
            _ if a.is_error() || b.is_error() => Self::ERROR,
            (Some(x), Some(y)) if let Some(value) = math.apply(x, y) => Self::constant(ty, value),
            (_, Some(y)) if Some(y) == unit => a.typed(ty),
            (Some(_), None)
                if !matches!(
                    math,
                    Math::Subtract | Math::Divide | Math::FloorDivide | Math::Remainder
                ) =>
            {
                Self::math(math, ty, b, a)
            }
            _ => Self::new(Node::Math(math), ty, [a, b]),
        }
    }

    pub fn into_decimal(self) -> Self {
        match (self.ty, self.node) {
            (Ty::Int, Node::If) => {
                let args = self
                    .args
                    .into_iter()
                    .enumerate()
                    .map(|(at, arg)| if at == 0 { arg } else { arg.into_decimal() });
                Self::new(Node::If, Ty::Decimal, args.collect::<Vec<_>>())
            }
            (Ty::Int, _) => Self::math(Math::Multiply, Ty::Decimal, self, Self::int(SCALE)),
            _ => self,
        }
    }

    pub fn floor(self) -> Self {
        match (self.ty, self.value()) {
            (Ty::Decimal, Some(value)) => Self::int(number::floor(value)),
            (Ty::Decimal, None) => Self::new(Node::Floor, Ty::Int, [self]),
            _ => self,
        }
    }

    /// What a decimal multiplies, and by what.
    fn factors(&self) -> Option<(&Self, &Self)> {
        match (self.node, self.ty, &self.args[..]) {
            (Node::Math(Math::Multiply | Math::MultiplyDecimals), Ty::Decimal, [left, factor]) => {
                Some((left, factor))
            }
            _ => None,
        }
    }

    /// For a whole number times factors that are 1 unless their conditions hold: that number, and
    /// whether any does.
    pub fn scaling(&self) -> Option<(&Self, Self)> {
        let (mut base, mut tests) = (self, Vec::new());
        while let Some((left, factor)) = base.factors() {
            let (Node::If, [test, _, otherwise]) = (factor.node, &factor.args[..]) else {
                return None;
            };
            if otherwise.value() != Some(SCALE) || factor.ty != Ty::Decimal || test.rolls() {
                return None;
            }
            tests.push(test.clone());
            base = left;
        }
        (base.ty == Ty::Int).then(|| (base, Self::any_of(tests)))
    }

    /// The same factors, times another whole number.
    pub fn with_base(&self, base: Self) -> Self {
        let Some((left, factor)) = self.factors() else { return base };
        Self::new(self.node, self.ty, [left.with_base(base), factor.clone()])
    }

    /// The value and a sign, of which this is the product.
    pub fn signed(mut self) -> (Self, i8) {
        let is_negated = self.node == Node::Math(Math::Subtract) && self.args[0].value() == Some(0);
        if is_negated { (self.args.swap_remove(1), -1) } else { (self, 1) }
    }

    /// `Less`, `Equal` or `Same`.
    pub fn compare(node: Node, a: Self, b: Self) -> Self {
        match (a.value(), b.value()) {
            _ if a.is_error() || b.is_error() => Self::ERROR,
            (Some(x), Some(y)) => Self::bool(if node == Node::Less { x < y } else { x == y }),
            _ if a.is_leaf() && a.node == b.node => {
                Self::new(node, Ty::Bool, [a, b]).known_to_be(node != Node::Less)
            }
            (Some(_), None) if node != Node::Less => Self::compare(node, b, a),
            (None, Some(0))
                if node != Node::Less
                    && matches!(a.ty, Ty::Thing(kinds) if kinds & kind::NOTHING == 0) =>
            {
                Self::new(node, Ty::Bool, [a, b]).known_to_be(false)
            }
            _ => Self::new(node, Ty::Bool, [a, b]),
        }
    }

    pub fn nonzero(self) -> Self {
        Self::compare(Node::Equal, self, Self::NOTHING).not()
    }

    pub fn not(mut self) -> Self {
        match self.node {
            _ if self.is_error() => self,
            Node::Const(value) => Self::bool(value == 0),
            Node::Not => self.args.swap_remove(0),
            Node::Known(holds) => {
                Self::new(Node::Known(!holds), Ty::Bool, [self.args.swap_remove(0).not()])
            }
            _ => Self::new(Node::Not, Ty::Bool, [self]),
        }
    }

    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(Node::And, parts)
    }

    pub fn any_of(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::junction(Node::Or, parts)
    }

    fn junction(node: Node, parts: impl IntoIterator<Item = Self>) -> Self {
        let (deciding, mut args) = (node == Node::Or, Vec::<Self>::new());
        for part in parts
            .into_iter()
            .flat_map(|part| if part.node == node { part.args } else { vec![part] })
        {
            match (part.node, args.last_mut()) {
                _ if part.is_error() => return Self::ERROR,
                (Node::Const(value), _) if (value != 0) == deciding => return Self::bool(deciding),
                (Node::Const(_), _) => {}
                (Node::Traits(more), Some(Self { node: Node::Traits(mask), args, .. }))
                    if deciding && *args == part.args =>
                {
                    *mask |= more;
                }
                _ => args.push(part),
            }
        }
        match args.len() {
            0 => Self::bool(!deciding),
            1 => args.swap_remove(0),
            _ => {
                let mut open =
                    args.iter().filter(|arg| arg.verdict() != Some(!deciding)).peekable();
                let verdict = match open.peek() {
                    None => Some(!deciding),
                    Some(_) => open.take_while(|arg| !arg.may_fail()).find_map(Self::verdict),
                };
                let whole = Self::new(node, Ty::Bool, args);
                match verdict {
                    Some(holds) => Self::new(Node::Known(holds), Ty::Bool, [whole]),
                    None => whole,
                }
            }
        }
    }

    pub fn conjuncts(self) -> Vec<Self> {
        if self.node == Node::And { self.args } else { vec![self] }
    }

    pub fn choose(test: Self, ty: Ty, then: Self, otherwise: Self) -> Self {
        match test.value() {
            _ if test.is_error() || then.is_error() || otherwise.is_error() => Self::ERROR,
            Some(value) => {
                let chosen = if value != 0 { then } else { otherwise };
                if matches!(chosen.ty, Ty::Thing(_)) { chosen } else { chosen.typed(ty) }
            }
            None => {
                let chosen = test.verdict().map(|holds| if holds { then.ty } else { otherwise.ty });
                let ty = chosen.filter(|ty| matches!(ty, Ty::Thing(_))).unwrap_or(ty);
                Self::new(Node::If, ty, [test, then, otherwise])
            }
        }
    }

    /// Whether a thing has any of the traits.
    pub fn traits(thing: Self, mask: u64) -> Self {
        let (kinds, low) = (kind::of_any_type(thing.ty.kinds()), mask as u32);
        let by_card = mask >> 32 != 0 || low & kind::GHOST != 0;
        let by_definition = mask >> 32 != 0 || low & kind::ANY_TYPE != 0;
        let possible = matched_kinds(low)
            | if by_card { kind::ANY_TYPE } else { 0 }
            | if by_definition { kind::DEFINITION } else { 0 };
        let test = Self::new(Node::Traits(mask), Ty::Bool, [thing]);
        match () {
            _ if mask == 0 && !test.is_error() => Self::bool(false),
            _ if kinds & possible == 0 => test.known_to_be(false),
            _ if kinds & !matched_kinds(low) == 0 => test.known_to_be(true),
            _ => test,
        }
    }

    /// What this condition comes to, if that follows from the traits of the thing in a register.
    pub fn for_traits(&self, reg: Reg, traits: u64) -> Option<bool> {
        let parts = || self.args.iter().map(|arg| arg.for_traits(reg, traits));
        match self.node {
            Node::Const(_) | Node::Known(_) => self.verdict(),
            Node::Traits(mask)
                if self.args[0].node == Node::Reg(reg)
                    && mask as u32 & (kind::GHOST | kind::CARD | kind::DEFINITION) == 0 =>
            {
                Some(traits & mask != 0)
            }
            Node::Not => self.args[0].for_traits(reg, traits).map(|holds| !holds),
            Node::And | Node::Or => {
                let deciding = self.node == Node::Or;
                if parts().any(|part| part == Some(deciding)) {
                    Some(deciding)
                } else {
                    parts().all(|part| part.is_some()).then_some(!deciding)
                }
            }
            _ => None,
        }
    }

    /// The kinds that a local may be if this condition holds.
    pub fn implied_kinds(&self, local: Node) -> u32 {
        match self.node {
            Node::And => self
                .args
                .iter()
                .fold(!0, |kinds, arg| kind::in_both(kinds, arg.implied_kinds(local))),
            Node::Or => {
                let open = self.args.iter().filter(|arg| arg.verdict() != Some(false));
                open.fold(0, |kinds, arg| kinds | arg.implied_kinds(local))
            }
            Node::Traits(mask) if self.args[0].node == local => {
                let cards = if mask >> 32 == 0 && mask as u32 & kind::GHOST == 0 {
                    0
                } else {
                    kind::ANY_TYPE
                };
                let kinds = matched_kinds(mask as u32) | cards;
                kinds
                    | if kinds & kind::ANY_TYPE != 0 && mask != u64::from(kind::CARD) {
                        kind::DEFINITION
                    } else {
                        0
                    }
            }
            Node::Equal | Node::Same
                if self.args[0].node == local && self.args[1].ty.kinds() != 0 =>
            {
                self.args[1].ty.kinds()
            }
            _ => !0,
        }
    }

    pub fn read(read: Read, ty: Ty, thing: Self) -> Self {
        let kinds = thing.ty.kinds();
        match read {
            Read::Owner if kinds & !kind::IN_GAME == 0 => {
                Self::new(Node::Read(read), Ty::SEAT, [thing])
            }
            Read::IsInPlay if kinds == kind::SEAT => {
                Self::new(Node::Read(read), ty, [thing]).known_to_be(true)
            }
            Read::Definition if thing.value().is_some() && kinds & kind::IN_GAME == 0 => {
                thing.typed(Ty::DEFINITION)
            }
            _ => Self::new(Node::Read(read), ty, [thing]),
        }
    }

    pub fn list(listing: Listing, item: Item, a: Self, b: Self) -> Self {
        Self::new(Node::List(listing), Ty::List(item), [a, b])
    }

    /// The one thing that a list was made of.
    fn only(&self) -> Option<&Self> {
        self.args
            .first()
            .filter(|only| self.node == Node::Join && self.args.len() == 1 && !only.ty.is_list())
    }

    pub fn index(list: Self, index: Self) -> Self {
        let ty = match list.ty {
            Ty::List(Item::Thing(kinds) | Item::Result(kinds)) => Ty::Thing(kinds | kind::NOTHING),
            Ty::List(item) => item.ty(),
            _ => Ty::Error,
        };
        match list.only() {
            Some(only) if index.value() == Some(1) => only.clone(),
            _ => Self::new(Node::Index, ty, [list, index]),
        }
    }

    pub fn any(list: Self) -> Self {
        match (list.only(), list.value()) {
            (Some(only), _) => only.clone().nonzero(),
            (_, Some(value)) if !list.is_error() => Self::bool(value != 0),
            _ => Self::new(Node::Any, Ty::Bool, [list]),
        }
    }
}

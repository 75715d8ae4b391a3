//! The types of expressions. Every value is held in one `i64`, and 0 is always `none`.

use crate::ids::{EventId, WordSetId};
use crate::kinds::Kinds;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ty {
    /// An expression that is wrong, or cannot be worked out where it is. It fits everywhere, so
    /// that one mistake is reported once.
    Error,
    /// The literal `none`, and the result of a step that gives nothing.
    Nothing,
    Int,
    /// In millionths.
    Decimal,
    Bool,
    /// A [`TextId`](crate::ids::TextId), perhaps out of a `one_of`.
    Text(Option<WordSetId>),
    /// A [`Thing`](crate::ids::Thing) of one of these kinds.
    Thing(Kinds),
    Stat,
    Status,
    Zone,
    CardType,
    Ability,
    Trigger,
    /// A tag or a card type that can be gained and lost, as the cell that says who has it.
    Tag,
    /// `game`, which only has vars. They lie in the first seat's row.
    Game,
    /// A whole number as a list holds it: see [`crate::number::listed`].
    Listed,
    /// A list as a var holds it: its place among the state's lists, or 0 if it is empty.
    Stored(Item),
    /// One event of this turn's history.
    Happened(EventId),
    List(Item),
    /// Lists of things, each ended by a zero.
    Answers,
}

/// What a list holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Thing(Kinds),
    /// A step's results or picks, which may also be used as the first of them.
    Result(Kinds),
    Ability,
    Happened(EventId),
    Number,
    /// The options of a question: 1 for yes and 0 for no, as numbers; or the words of a set.
    YesOrNo,
    Word(WordSetId),
}

impl Item {
    pub fn is_thing(self) -> bool {
        matches!(self, Self::Thing(_) | Self::Result(_))
    }

    pub fn ty(self) -> Ty {
        match self {
            Self::Thing(kinds) | Self::Result(kinds) => Ty::Thing(kinds),
            Self::Ability => Ty::Ability,
            Self::Happened(event) => Ty::Happened(event),
            Self::Number | Self::YesOrNo => Ty::Listed,
            Self::Word(set) => Ty::Text(Some(set)),
        }
    }

    /// What a list holds that has both.
    pub fn common(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::Thing(none), other) | (other, Self::Thing(none)) if none.is_empty() => {
                Some(other)
            }
            (Self::Result(a), Self::Result(b)) => Some(Self::Result(a | b)),
            (Self::Thing(a) | Self::Result(a), Self::Thing(b) | Self::Result(b)) => {
                Some(Self::Thing(a | b))
            }
            _ => (self == other).then_some(self),
        }
    }
}

impl Ty {
    pub const ENTITY: Self = Self::Thing(Kinds::IN_GAME.or_none());
    pub const DEFINITION: Self = Self::Thing(Kinds::DEFINITION.or_none());
    pub const SEAT: Self = Self::Thing(Kinds::SEAT);
    pub const SEAT_OR_NONE: Self = Self::Thing(Kinds::SEAT.or_none());
    pub const CARD_OR_NONE: Self = Self::Thing(Kinds::CARD.or_none());
    pub const ENTITIES: Self = Self::list_of(Kinds::IN_GAME);

    pub const fn list_of(kinds: Kinds) -> Self {
        Self::List(Item::Thing(kinds))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Decimal)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List(_) | Self::Answers)
    }

    /// Whether its values are written as bare names.
    pub fn is_symbol(self) -> bool {
        matches!(
            self,
            Self::Stat
                | Self::Status
                | Self::Zone
                | Self::CardType
                | Self::Ability
                | Self::Trigger
                | Self::Tag
                | Self::Text(Some(_))
        )
    }

    /// What it, or each of its items, may be. Empty for anything but things.
    pub fn kinds(self) -> Kinds {
        match self {
            Self::Thing(kinds) | Self::List(Item::Thing(kinds) | Item::Result(kinds)) => kinds,
            Self::Nothing => Kinds::NONE,
            _ => Kinds::empty(),
        }
    }

    pub fn holds_only_seats_and_slots(self) -> bool {
        (Kinds::SEAT | Kinds::SLOT | Kinds::NONE).contains(self.kinds())
    }

    /// Whether it can name something in the game, as opposed to a definition.
    pub fn is_entity(self) -> bool {
        matches!(self, Self::Thing(kinds) if kinds.intersects(Kinds::IN_GAME))
    }

    /// For a var: the same, also as an item of its list.
    pub fn names_things(self) -> bool {
        if let Self::Stored(item) = self { item.ty().is_entity() } else { self.is_entity() }
    }

    /// For a thing: the same, or `none`.
    pub fn or_none(self) -> Self {
        if let Self::Thing(kinds) = self { Self::Thing(kinds.or_none()) } else { self }
    }

    /// The same things, known to be of these kinds.
    pub fn narrowed(self, kinds: Kinds) -> Self {
        match self {
            Self::Thing(own) => Self::Thing(own.narrowed(kinds)),
            Self::List(Item::Thing(own) | Item::Result(own)) => Self::list_of(own.narrowed(kinds)),
            other => other,
        }
    }

    /// What it holds as a list. A single thing counts as a list of it, and `none` as an empty one.
    pub fn item(self) -> Option<Item> {
        match self {
            Self::List(item) => Some(item),
            Self::Thing(kinds) => Some(Item::Thing(kinds.without_none())),
            Self::Nothing => Some(Item::Thing(Kinds::empty())),
            Self::Ability => Some(Item::Ability),
            Self::Happened(event) => Some(Item::Happened(event)),
            Self::Listed => Some(Item::Number),
            _ => None,
        }
    }

    /// For a list: what is at one place in it, which may be past its end.
    pub fn at_index(self) -> Self {
        if let Self::List(item) = self { item.ty().or_none() } else { Self::Error }
    }

    /// The type that both fit.
    pub fn common(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Error, _) | (_, Self::Error) => Self::Error,
            _ if self == other => self,
            _ if self.is_number() && other.is_number() => Self::Decimal,
            (Self::Text(_), Self::Text(_)) => Self::Text(None),
            (Self::Thing(_) | Self::Nothing, Self::Thing(_) | Self::Nothing) => {
                Self::Thing(self.kinds() | other.kinds())
            }
            (Self::List(_), _) | (_, Self::List(_)) => {
                Self::List(self.item()?.common(other.item()?)?)
            }
            (Self::Nothing, named) | (named, Self::Nothing) if named.has_none() => named,
            _ => return None,
        })
    }

    /// Whether `none` is one of its values.
    pub fn has_none(self) -> bool {
        !self.is_number() && self != Self::Bool
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Error | Self::Nothing => "nothing",
            Self::Int | Self::Listed => "a whole number",
            Self::Decimal => "a decimal",
            Self::Bool => "a condition (true or false)",
            Self::Text(_) => "text",
            Self::Thing(kinds) => match kinds.without_none() {
                Kinds::SEAT => "a seat",
                Kinds::SLOT => "a slot",
                Kinds::DEFINITION => "a card's definition",
                other if Kinds::CARD.contains(other) => "a card",
                _ => "a card or a seat",
            },
            Self::Stat => "a stat",
            Self::Status => "a status",
            Self::Zone => "a zone",
            Self::CardType => "a card type",
            Self::Ability => "an ability",
            Self::Trigger => "a trigger",
            Self::Happened(_) => "an event",
            Self::Tag => "a tag",
            Self::Game => "the game",
            Self::List(Item::Number) | Self::Stored(Item::Number) => "a list of numbers",
            Self::List(_) | Self::Stored(_) | Self::Answers => "a list",
        }
    }
}

/// What an expression or a script may do where it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Power {
    Look,
    Roll,
    Change,
}

/// Where in a pile a card goes. Its words are every pack's first texts, so its value is a text's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Position {
    Usual = 1,
    Top,
    Bottom,
    Random,
    BelowTop,
}

impl Position {
    pub const WORDS: [&str; 5] = ["usual", "top", "bottom", "random", "below_top"];

    #[inline(always)]
    pub const fn value(self) -> i64 {
        self as i64
    }

    #[inline(always)]
    pub fn from_value(value: i64) -> Self {
        let others = [Self::Top, Self::Bottom, Self::Random, Self::BelowTop];
        others.into_iter().find(|position| position.value() == value).unwrap_or(Self::Usual)
    }
}

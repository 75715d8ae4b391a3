//! The types of expressions, and how their values are held in one `i64`. Zero is always none.

/// A record of the game, or from [`DEFINITION_BASE`] up a definition.
pub type Ref = u32;
pub const DEFINITION_BASE: Ref = 1 << 16;

/// A place in a record's row of values. It also stands for the stat, var or status that is there.
pub type Cell = u16;

/// What sort of thing a record is, as bits. The compiler keeps sets of them.
pub mod kind {
    pub const SEAT: u32 = 1;
    pub const SLOT: u32 = 2;
    /// A card in the game. The compiler's sets have its type's bit in place of this.
    pub const CARD: u32 = 4;
    pub const DEFINITION: u32 = 8;
    /// A card as it last was in play.
    pub const GHOST: u32 = 16;
    /// Only in the compiler's sets: it may be none.
    pub const NOTHING: u32 = 32;
    pub const ANY_TYPE: u32 = !63;
    pub const IN_GAME: u32 = SEAT | SLOT | ANY_TYPE;

    /// A set with every card type if it has any. A card's type may change at any time, so the
    /// types in a set serve only for messages.
    pub fn of_any_type(kinds: u32) -> u32 {
        if kinds & ANY_TYPE == 0 { kinds } else { kinds | ANY_TYPE }
    }

    /// What is in both sets, allowing for that.
    pub fn in_both(known: u32, wanted: u32) -> u32 {
        let both = known & wanted;
        if both & ANY_TYPE == 0 { of_any_type(known) & wanted } else { both }
    }

    /// The bit of a card type, which counts from 1.
    pub fn of_type(card_type: usize) -> u32 {
        NOTHING << card_type
    }
}

/// The first so many tags are bits of a record, above its kinds.
pub const TAG_BITS: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ty {
    /// An expression that was reported as wrong. It fits everywhere, so that nothing more is.
    Error,
    /// The literal `none`, and the result of a step that gives nothing.
    Nothing,
    Int,
    /// In millionths.
    Decimal,
    Bool,
    /// An index into the texts. With `one_of`, it has an index into `Schema::word_sets`.
    Text(Option<u32>),
    /// A [`Ref`] to one of these kinds.
    Thing(u32),
    Stat,
    Status,
    Zone,
    CardType,
    Ability,
    Trigger,
    /// One event of this turn's history.
    Happened(u16),
    List(Item),
    /// Lists of things, each ended by a zero.
    Answers,
}

/// What a list holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Thing(u32),
    /// A step's results or picks, which may also be used as the first of them.
    Result(u32),
    Ability,
    Happened(u16),
}

impl Item {
    pub fn ty(self) -> Ty {
        match self {
            Self::Thing(kinds) | Self::Result(kinds) => Ty::Thing(kinds),
            Self::Ability => Ty::Ability,
            Self::Happened(event) => Ty::Happened(event),
        }
    }
}

impl Ty {
    pub const ENTITY: Self = Self::Thing(kind::IN_GAME | kind::NOTHING);
    pub const DEFINITION: Self = Self::Thing(kind::DEFINITION | kind::NOTHING);
    pub const SEAT: Self = Self::Thing(kind::SEAT);
    pub const ENTITIES: Self = Self::List(Item::Thing(kind::IN_GAME));

    pub fn is_number(self) -> bool {
        matches!(self, Self::Int | Self::Decimal)
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::List(_) | Self::Answers)
    }

    /// What it, or each of its items, may be. Empty for anything but things.
    pub fn kinds(self) -> u32 {
        match self {
            Self::Thing(kinds) | Self::List(Item::Thing(kinds) | Item::Result(kinds)) => kinds,
            Self::Nothing => kind::NOTHING,
            _ => 0,
        }
    }

    pub fn holds_only_seats_and_slots(self) -> bool {
        self.kinds() & !(kind::SEAT | kind::SLOT | kind::NOTHING) == 0
    }

    /// Whether it can name something in the game, as opposed to a definition.
    pub fn is_entity(self) -> bool {
        matches!(self, Self::Thing(kinds) if kinds & kind::IN_GAME != 0)
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Error | Self::Nothing => "nothing",
            Self::Int => "a whole number",
            Self::Decimal => "a decimal",
            Self::Bool => "a condition (true or false)",
            Self::Text(_) => "text",
            Self::Thing(kinds) => match kinds & !kind::NOTHING {
                kind::SEAT => "a seat",
                kind::SLOT => "a slot",
                kind::DEFINITION => "a card's definition",
                other if other & !kind::ANY_TYPE == 0 => "a card",
                _ => "a card or a seat",
            },
            Self::Stat => "a stat",
            Self::Status => "a status",
            Self::Zone => "a zone",
            Self::CardType => "a card type",
            Self::Ability => "an ability",
            Self::Trigger => "a trigger",
            Self::Happened(_) => "an event",
            Self::List(_) | Self::Answers => "a list",
        }
    }
}

/// Where in a pile a card goes. The words are the texts from 1 up, so a text is also a position.
pub mod position {
    pub const WORDS: [&str; 5] = ["usual", "top", "bottom", "random", "below_top"];
    pub const USUAL: i64 = 1;
    pub const TOP: i64 = 2;
    pub const BOTTOM: i64 = 3;
    pub const RANDOM: i64 = 4;
    pub const BELOW_TOP: i64 = 5;
}

/// The parts of a game that layers and checks can depend on, as bits. Parts may share a bit.
pub mod part {
    use super::Cell;

    /// What layers always depend on: which `Ongoing` abilities there are, and who is still playing.
    pub const ALWAYS: u64 = 1;
    /// Whose turn it is.
    pub const TURN: u64 = 2;
    /// What has happened in it.
    pub const HISTORY: u64 = 1 << 14;
    /// Which abilities things have, and how often they have used them.
    pub const ABILITIES: u64 = 1 << 15;
    /// Which seat holds a card.
    pub const OWNERS: u64 = 1 << 63;
    /// Where any card is.
    pub const PLACES: u64 = 4;

    /// By number. Reading one is quicker than shifting.
    pub static BITS: [u64; 256] = {
        let (mut bits, mut at) = ([0; 256], 0);
        while at < bits.len() {
            bits[at] = 1 << (at % 64);
            at += 1;
        }
        bits
    };

    pub fn of_zone(zone: u8) -> u64 {
        8 << (zone % 11)
    }

    pub fn of_cell(cell: Cell) -> u64 {
        1 << (16 + cell % 47)
    }
}

//! The values and lists that the machine reads from a game, and what each depends on.

use onplay_language::aspects::Aspects;
use onplay_language::builtins::BuiltinField;
use onplay_language::schema::Schema;

/// What can be read from one value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Read {
    Definition,
    CardType,
    Zone,
    Owner,
    /// The next seat, which is the opponent in a game with no teams.
    Opponent,
    /// The next seat that is not of the same team.
    OpponentOfTeam,
    /// These two are of a thing's owner.
    NextSeat,
    Team,
    /// A card's.
    Slot,
    /// A slot's.
    Card,
    Position,
    IsLost,
    /// Whether it is a seat that has lost a game of more than two, or is in that seat's own zones.
    IsOut,
    IsInPlay,
    ZoneIsInPlay,
    /// The card that a ghost still reaches; anything else itself.
    Reach,
    LastInPlay,
    /// None for a ghost; anything else itself.
    Living,
    Turn,
    Active,
    Acting,
    OriginalOwner,
    Column,
    Row,
    Opposite,
    /// The number that an item of a list stands for.
    Unlisted,
}

/// What can be read from a thing and one more value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Relation {
    Distance,
    /// Whether the first, a seat, sees the second.
    Sees,
    /// That of a seat in a zone.
    FirstSlot,
    /// The slot in the same row as the first, in this column.
    InColumn,
    /// The slot in the same column as the first, in this row.
    InRow,
}

impl Read {
    /// What reads a seat's opponent in this game.
    pub fn opponent(schema: &Schema) -> Self {
        if schema.has_teams { Self::OpponentOfTeam } else { Self::Opponent }
    }

    pub fn reads(self) -> Aspects {
        match self {
            Self::Definition | Self::CardType | Self::ZoneIsInPlay | Self::Living => {
                Aspects::empty()
            }
            Self::Zone | Self::Slot | Self::Position | Self::IsInPlay => Aspects::POSITIONS,
            Self::Card | Self::Reach | Self::LastInPlay => Aspects::POSITIONS,
            Self::Column | Self::Row => Aspects::SLOTS,
            Self::Opposite => Aspects::ALWAYS | Aspects::POSITIONS,
            Self::Unlisted => Aspects::empty(),
            Self::Owner | Self::OriginalOwner | Self::Team => Aspects::OWNERS,
            Self::Opponent | Self::OpponentOfTeam | Self::IsLost => Aspects::ALWAYS,
            Self::NextSeat => Aspects::ALWAYS | Aspects::OWNERS,
            Self::IsOut => Aspects::ALWAYS | Aspects::POSITIONS | Aspects::OWNERS,
            Self::Turn | Self::Active | Self::Acting => Aspects::TURN,
        }
    }
}

/// Lists that the machine makes out of up to two values, `a` and `b`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Listing {
    /// Every seat's cards in the zone `a`.
    Zone,
    Seats,
    /// `Seats`, where a match may leave some out.
    PresentSeats,
    Opponents,
    Teammates,
    Slots,
    /// `Slots`, where a match may leave some seats out.
    PresentSlots,
    SlotsOf,
    EveryCard,
    EveryDefinition,
    Neighbors,
    InOrder,
    ThisTurn,
    /// What listens on the channel `a`.
    Listening,
    /// The abilities of `a` on the channel `b`.
    Abilities,
    Last,
    Random,
    Duplicates,
    /// The items of a list that `Op::PushKeyed` made, less those whose key came before.
    Distinct,
    /// The items of such a list, by their keys.
    Sorted,
    /// Of the list `a`, the first item of each definition.
    DistinctIds,
    /// The list `a` in a form that only `Op::Search` reads. `b` says whether it is of things.
    Searchable,
    CardsInPlay,
    /// The numbers from `a` to `b`.
    Range,
    /// The list that a var holds as `a`.
    Stored,
    /// The slots of the seat `a` in the zone `b`.
    SlotsIn,
    /// The cards in the slots of the list `a`, and those of its slots that have none.
    CardsIn,
    Empty,
    /// Near to any of the list `a`.
    Adjacent,
    Around,
    /// The rest take a slot or its card as `a`. This gives those up to `b` steps away.
    Within,
    /// Through `b`.
    Line,
    Between,
    /// In up to `b` steps.
    Reachable,
    /// The same, where `a` is a list: the start, and then the slots that may be entered.
    ReachableOver,
    /// Of the abilities that have triggered and wait for their order: what holds those of the first
    /// seat that has any, or else those that `a` holds.
    Triggered,
}

impl Listing {
    pub fn rolls(self) -> bool {
        use Listing::*;
        match self {
            Random => true,
            DistinctIds | Searchable => false,
            Zone | Seats | Opponents | Slots | SlotsOf | EveryCard | EveryDefinition => false,
            Neighbors | InOrder | ThisTurn | Listening | Abilities => false,
            Last | Duplicates | Distinct | Sorted | CardsInPlay | Range | Stored | SlotsIn => false,
            CardsIn | Empty | Adjacent | Around | Within | Line | Between | Reachable => false,
            ReachableOver | Triggered | Teammates | PresentSeats | PresentSlots => false,
        }
    }

    pub fn reads(self) -> Aspects {
        match self {
            Self::Seats | Self::Slots | Self::SlotsOf | Self::EveryDefinition => Aspects::empty(),
            Self::Last | Self::Random | Self::Duplicates | Self::Distinct | Self::Sorted => {
                Aspects::empty()
            }
            Self::Zone | Self::EveryCard | Self::Neighbors => Aspects::POSITIONS,
            Self::Range | Self::Stored | Self::SlotsIn => Aspects::empty(),
            Self::CardsInPlay => Aspects::POSITIONS,
            Self::CardsIn | Self::Empty | Self::Adjacent | Self::Around => Aspects::SLOTS,
            Self::Within | Self::Line | Self::Between => Aspects::SLOTS,
            Self::Reachable | Self::ReachableOver => Aspects::SLOTS,
            Self::DistinctIds | Self::Searchable => Aspects::empty(),
            Self::Triggered => Aspects::all(),
            Self::PresentSeats | Self::PresentSlots => Aspects::empty(),
            Self::Opponents => Aspects::ALWAYS,
            Self::Teammates => Aspects::OWNERS,
            Self::InOrder => Aspects::TURN | Aspects::POSITIONS | Aspects::OWNERS,
            Self::ThisTurn => Aspects::HISTORY,
            Self::Listening | Self::Abilities => Aspects::ABILITIES | Aspects::POSITIONS,
        }
    }
}

/// How the machine reads a built-in field of a thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FieldRead {
    Value(Read),
    /// With the thing as `a`.
    List(Listing),
    /// Out of the cells that say what a face-down card is.
    Face,
    IsFaceDown,
}

impl From<BuiltinField> for FieldRead {
    fn from(field: BuiltinField) -> Self {
        match field {
            BuiltinField::Id => Self::Value(Read::Definition),
            BuiltinField::Type => Self::Value(Read::CardType),
            BuiltinField::Zone => Self::Value(Read::Zone),
            BuiltinField::Owner => Self::Value(Read::Owner),
            BuiltinField::OriginalOwner => Self::Value(Read::OriginalOwner),
            BuiltinField::Face => Self::Face,
            BuiltinField::FaceDown => Self::IsFaceDown,
            BuiltinField::Column | BuiltinField::Lane => Self::Value(Read::Column),
            BuiltinField::Row => Self::Value(Read::Row),
            BuiltinField::Opposite => Self::Value(Read::Opposite),
            BuiltinField::Slot => Self::Value(Read::Slot),
            BuiltinField::Card => Self::Value(Read::Card),
            BuiltinField::Position => Self::Value(Read::Position),
            BuiltinField::Lost => Self::Value(Read::IsLost),
            BuiltinField::Team => Self::Value(Read::Team),
            BuiltinField::NextSeat => Self::Value(Read::NextSeat),
            BuiltinField::Teammates => Self::List(Listing::Teammates),
            BuiltinField::Slots => Self::List(Listing::SlotsOf),
            BuiltinField::Neighbors => Self::List(Listing::Neighbors),
        }
    }
}

//! The stated limits on packs and games. They are far above what real packs need.

pub const FILE_BYTES: u64 = 64 << 20;
pub const FILES: usize = 100_000;
pub const FOLDER_DEPTH: usize = 32;
pub const NESTING: usize = 64;
/// How much aliases may add to one file, in values plus bytes of text.
pub const ALIAS_GROWTH: usize = 2_000_000;
pub const EXTENDS_DEPTH: usize = 32;
pub const EXPRESSION_DEPTH: usize = 64;
pub const EXPRESSION_TOKENS: usize = 1_000;
/// The size of one ability's expressions once the named values in them are written out.
pub const EXPANDED_NODES: usize = 100_000;
pub const CARDS: usize = 250_000;
pub const CARD_TYPES: usize = 28;
pub const SEATS: usize = 16;
pub const ZONES: usize = 100;
pub const SLOTS: i64 = 250;
/// Stats, vars and statuses together.
pub const ATTRIBUTES: usize = 4_000;
pub const EVENT_FIELDS: usize = 16;
pub const ACTION_PARAMS: usize = 4;
pub const PROBLEMS: usize = 200;

/// Seats, slots and cards in one game.
pub const ENTITIES: usize = 30_000;
pub const CALL_DEPTH: usize = 200;
pub const SCRIPT_DEPTH: u32 = 24;
pub const LIST_ITEMS: usize = 16_000_000;
pub const OPTIONS: usize = 1_000_000;
/// How many answers are tried in search of one that a question's `valid` accepts.
pub const ANSWER_TRIES: usize = 20_000;
pub const DEFAULT_MAX_STEPS: i64 = 10_000;
pub const DEFAULT_MAX_TURNS: i64 = 1_000;

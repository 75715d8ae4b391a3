//! The stated limits on packs and games. They are far above what real packs need.

pub const FILE_BYTES: u64 = 64 << 20;
/// The YAML and Lua of a pack and of those that it extends.
pub const PACK_BYTES: u64 = 128 << 20;
/// Colons, commas, dashes and opening brackets in that YAML. Every value needs one.
pub const MARKS: usize = 6_000_000;
/// Files and folders in one pack.
pub const FILES: usize = 100_000;
pub const SHEET_COLUMNS: usize = 1_000;
/// The cards of a sheet, with room for its title and its empty rows.
pub const SHEET_ROWS: usize = 2 * CARDS;
/// How far down a sheet's header may be.
pub const SHEET_TITLE_ROWS: usize = 50;
/// All the parts of an XLSX file, once they are unzipped.
pub const WORKBOOK_BYTES: u64 = 256 << 20;
pub const DATA_LINES: usize = 2_000_000;
pub const FOLDER_DEPTH: usize = 32;
pub const NESTING: usize = 64;
/// The values that aliases may add to a pack. Every 32 bytes of a text count as one more.
pub const ALIAS_GROWTH: usize = 3_000_000;
/// The values that `extends` in definitions may add to a pack.
pub const EXTENDS_GROWTH: usize = 4_000_000;
/// The values that `families` may add to a pack.
pub const FAMILY_GROWTH: usize = 4_000_000;
pub const EXTENDS_DEPTH: usize = 32;
/// The packs and modules that make up one game.
pub const LEVELS: usize = 128;
pub const EXPRESSION_DEPTH: usize = 64;
pub const EXPRESSION_TOKENS: usize = 1_000;
/// The size of one ability's expressions once the named values in them are written out.
pub const EXPANDED_NODES: usize = 100_000;
/// The same with its effects, which a large ability calls. No step budget stops those.
pub const CALLED_NODES: usize = 100_000_000;
/// The entries of any one section, map or list.
pub const CARDS: usize = 250_000;
/// The cards of all of a pack's matches together, each of which is dealt once at load.
pub const DEALT_CARDS: usize = 5_000_000;
/// Each has a bit of `Kinds`, whose 32 bits keep six for other uses.
pub const CARD_TYPES: usize = 26;
pub const SEATS: usize = 16;
/// With `SEATS`, this gives each route from a pile to a zone a 16-bit index.
pub const ZONES: usize = 60;
pub const SLOTS: i64 = 250;
/// The `distance` between two things that are on no board together. No board is so large.
pub const FAR: i64 = 1_000;
/// Stats, vars and statuses together.
pub const ATTRIBUTES: usize = 4_000;
pub const EVENT_FIELDS: usize = 16;
pub const ACTION_PARAMS: usize = 4;
/// Of an effect that is called: each has a bit that says whether it was given.
pub const EFFECT_PARAMS: usize = 60;
/// The filters that one list goes through.
pub const FILTERS: usize = 32;
/// Errors that one run shows, and as many warnings.
pub const PROBLEMS: usize = 200;

/// Seats, slots and cards in one game.
pub const ENTITIES: usize = 30_000;
/// The cards of a player's deck, and the entries of its list.
pub const DECK_CARDS: usize = 1_000;
/// A save or a replay.
pub const SAVE_BYTES: usize = 8 << 20;
pub const CALL_DEPTH: usize = 200;
pub const SCRIPT_DEPTH: u32 = 24;
pub const LIST_ITEMS: usize = 16_000_000;
pub const OPTIONS: usize = 1_000_000;
/// How many answers are tried in search of one that a question's `valid` accepts.
pub const ANSWER_TRIES: usize = 20_000;
/// How many orders of an ability's costs are tried, and through how many of their questions.
pub const PAYMENT_ORDERS: usize = 120;
pub const PAYMENT_QUESTIONS: usize = 16;
pub const DEFAULT_MAX_STEPS: i64 = 10_000;
pub const DEFAULT_MAX_TURNS: i64 = 1_000;

/// The size of a whole pack once its named definitions are written out. It grows with what is
/// written, so that only a pack whose definitions multiply each other meets it.
pub fn expanded_pieces(bytes: usize, cards: usize) -> usize {
    1_000_000 + 10 * bytes + 1_000 * cards
}

pub const GROWS_TOO_LARGE: &str =
    "this grows too large once the definitions that it names are written out";

pub const NOT_SWITCHABLE: &str =
    "no `switch_off` writes this ability's id out, so it needs `switchable: true`";

/// In the name that a match gives a seat.
pub const SEAT_NAME_LETTERS: usize = 100;

/// The entries of a bot's list, with those of the lists that it names.
pub const PREFERENCES: usize = 1_000;

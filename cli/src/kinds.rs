//! The kinds of file that the commands write, and may therefore replace.

use onplay_editor_schemas::{is_lua_start, is_schema_start};
use onplay_files::{Kind, compact};
use onplay_lab::balance::PatchPack;
use onplay_lab::report::{Report, csv};

pub const SAVE: Kind = Kind { name: "a save", is_start: |start| has_format(start, "save") };
pub const REPLAY: Kind = Kind { name: "a replay", is_start: |start| has_format(start, "replay") };
pub const SHARD: Kind = Kind { name: "a shard", is_start: |start| has_format(start, "shard") };
pub const PAGE: Kind = Kind { name: "a report of onplay's", is_start: Report::is_html_start };
pub const BALANCED: Kind = Kind { name: "a result of `balance`", is_start: PatchPack::is_start };

const SHEET: &str = "a sheet as `sim --csv` writes it";
/// In the order that `Sheets` takes them.
pub const SHEETS: [(&str, Kind); 3] = [
    ("games.csv", Kind { name: SHEET, is_start: csv::is_games_start }),
    ("actions.csv", Kind { name: SHEET, is_start: csv::is_actions_start }),
    ("cards.csv", Kind { name: SHEET, is_start: csv::is_cards_start }),
];

pub const EDITOR_FILE: Kind = Kind {
    name: "one that `onplay schema` wrote",
    is_start: |start| is_schema_start(start) || is_lua_start(start),
};

/// For a file that becomes the user's as soon as it is written.
pub const NEW: Kind = Kind { name: "empty", is_start: |_| false };

fn has_format(start: &str, format: &str) -> bool {
    compact(start).starts_with(&format!(r#"{{"format":"onplay-{format}","#))
}

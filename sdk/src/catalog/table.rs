//! Seats, zones and actions.

use onplay_engine::pack::defs::{GridShape, SeenBy};
use onplay_engine::run::Rules;
use onplay_engine::schema::{Board, Layout};
use onplay_engine::spelling;
use serde_json::Value;

use super::{meta, name_or_words};

data! {
    /// A place at the table.
    pub struct SeatInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether it only holds cards, and gets no turns.
        pub passive: bool,
        /// Whether it takes part only in the matches that name it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub optional: bool,
        /// Seats with the same team win and lose together.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub team: Option<String>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// What the scores of an outcome mean.
    #[derive(Copy, Eq)]
    pub struct ScoreInfo {
        /// Whether less is better.
        pub lowest_is_best: bool,
        /// Whether a seat wants the best score on average, and not just the win.
        pub played_for: bool,
    }

    /// A place for cards.
    pub struct ZoneInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// Whether its cards are in play.
        pub in_play: bool,
        /// Whether it is one pile for all seats.
        pub shared: bool,
        /// Who sees the cards in it.
        pub seen_by: Visibility,
        /// How many numbered slots it has, if any.
        pub slots: Option<u32>,
        /// The most cards that it holds, if it has a limit or slots.
        pub limit: Option<u32>,
        /// How its slots lie, unless they are a plain row.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub board: Option<BoardInfo>,
        /// Whether its row, or each of its lanes, closes its gaps and makes room at any place.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub packed: bool,
        /// Whether its cards are out of the game, so that a table need not show it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub gone: bool,
        /// There if it is the stack: the id of the card that stands for an ability on it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub stand_in: Option<String>,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }

    /// Slots in columns and rows. A view gives each one's place as `at`.
    #[derive(Copy, Eq)]
    pub struct BoardInfo {
        /// Which slots are next to each other.
        pub shape: BoardShape,
        /// How many there are from left to right, or how many lanes.
        pub columns: u8,
        /// How many there are from top to bottom, or in each lane.
        pub rows: u8,
    }

    /// The sorts of board.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum BoardShape {
        /// Each column is a lane.
        Lanes,
        /// Squares, with steps across their sides.
        Square,
        /// Squares, with steps across their corners too.
        Diagonal,
        /// Hexagons. Rows 2, 4 and so on lie half a slot to the right.
        Hex,
    }

    /// Who may see something.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "snake_case")]
    pub enum Visibility {
        /// Every seat.
        All,
        /// The seat that holds it.
        Owner,
        /// No seat.
        Nobody,
    }

    /// Something that a seat may do on its turn.
    pub struct ActionInfo {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// The ids of what is picked with it, in order.
        pub params: Vec<String>,
        /// Whether it is the way to pass.
        pub ends_turn: bool,
        /// Whether it passes the right to act, and leaves the stage open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub passes: bool,
        /// The pack's `meta`, untouched.
        pub meta: Value,
    }
}

impl Visibility {
    pub(super) fn of(seen_by: SeenBy) -> Self {
        match seen_by {
            SeenBy::All => Self::All,
            SeenBy::Owner => Self::Owner,
            _ => Self::Nobody,
        }
    }
}

impl BoardInfo {
    fn of(Board { layout, columns, rows }: Board) -> Option<Self> {
        let shape = match layout {
            Layout::Row => return None,
            Layout::Lanes => BoardShape::Lanes,
            Layout::Grid(GridShape::Diagonal) => BoardShape::Diagonal,
            Layout::Grid(GridShape::Hex) => BoardShape::Hex,
            Layout::Grid(_) => BoardShape::Square,
        };
        Some(Self { shape, columns, rows })
    }
}

pub(super) fn seats(rules: &Rules) -> Vec<SeatInfo> {
    let seats = rules.schema.seats.iter().map(|seat| SeatInfo {
        id: seat.id.clone(),
        name: seat.name.clone(),
        passive: seat.is_passive,
        optional: seat.is_optional,
        team: seat.team_id.clone(),
        meta: rules.catalog.seats.get(&seat.id).map(|def| meta(&def.meta)).unwrap_or_default(),
    });
    seats.collect()
}

pub(super) fn score(rules: &Rules) -> Option<ScoreInfo> {
    let scoring = rules.schema.scoring?;
    Some(ScoreInfo { lowest_is_best: scoring.is_lowest_best, played_for: scoring.plays_for_score })
}

pub(super) fn zones(rules: &Rules) -> Vec<ZoneInfo> {
    let zones = rules.catalog.zones.iter().zip(rules.schema.zones.iter().skip(1));
    let zones = zones.map(|((_, entry), zone)| ZoneInfo {
        id: zone.id.clone(),
        name: name_or_words(&entry.def.name, &zone.id),
        in_play: zone.is_in_play,
        shared: zone.is_shared,
        seen_by: Visibility::of(zone.seen_by),
        slots: (zone.slots > 0).then_some(zone.slots),
        limit: (zone.slots > 0 || entry.def.limit.is_some()).then_some(zone.limit),
        board: BoardInfo::of(zone.board),
        packed: entry.def.packed,
        gone: zone.is_gone,
        stand_in: entry.def.stand_in.as_ref().map(ToString::to_string),
        meta: meta(&entry.def.meta),
    });
    zones.collect()
}

pub(super) fn actions(rules: &Rules) -> Vec<ActionInfo> {
    let actions = rules.catalog.actions.visible().map(|(_, entry)| ActionInfo {
        id: entry.name.to_string(),
        name: entry.def.name.clone().unwrap_or_else(|| spelling::title(&entry.name)),
        params: entry.def.params.keys().map(ToString::to_string).collect(),
        ends_turn: entry.def.ends_turn,
        passes: entry.def.pass,
        meta: meta(&entry.def.meta),
    });
    actions.collect()
}

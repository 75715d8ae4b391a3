//! The stored form of a state. What is as printed, or as it starts, is left out.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::pack::defs::is_default;

pub(super) type Values = Map<String, Value>;

macro_rules! sparse {
    ($($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_default")] pub(super) $field: $type,)*
        }
    )*};
}

sparse! {
    /// A game that waits for an action, or is over.
    pub struct SavedState {
        /// None once it is over, or before its set-up.
        stage: Option<String>,
        before_setup: bool,
        turn: u32,
        first: String,
        active: String,
        /// Who has the right to act in its place.
        acting: Option<String>,
        /// The next one last; and while they last, who had the last usual turn.
        extra_turns: Vec<ExtraTurn>,
        usual_active: Option<String>,
        /// A seat that is done with the sealed stage.
        excused: Option<String>,
        next_active: Option<String>,
        /// Whom the seats expect instead, where they cannot tell. It is empty for nobody.
        expected_next: Option<String>,
        lost: Vec<String>,
        /// The optional seats that take no part.
        absent: Vec<String>,
        winners: Vec<String>,
        /// Why it is over. Version 1 does not say.
        ended: Option<Ended>,
        /// In hexadecimal.
        generator: String,
        /// The outcomes of the next rolls and shuffles, where they are given.
        throws: Vec<Vec<i64>>,
        /// The last stamps given to a card and to a watcher.
        last_entered: u32,
        last_watcher: u32,
        places: Vec<SeatOrSlot>,
        piles: Vec<Pile>,
        /// Cards as they last were in play, where something can still read that.
        ghosts: Vec<Ghost>,
        grants: Vec<Grant>,
        uses: Vec<Uses>,
        watchers: Vec<Watcher>,
        this_turn: Vec<Happened>,
    }

    pub struct ExtraTurn {
        seat: String,
        secret: bool,
    }

    pub struct Ended {
        cause: String,
        seats: Vec<String>,
        ability: String,
        card: String,
    }

    /// How a seat, slot or card differs from what is printed.
    pub struct Changes {
        /// By how much: its stats and statuses, and its pools from their maximum.
        by: Values,
        /// What `Ongoing` abilities add to that.
        ongoing: Values,
        /// How far its stacks lie outside their bounds, where a redealt copy offsets a hidden ability.
        beyond: Values,
        vars: Values,
        plan: Option<Plan>,
        silenced: bool,
        /// What a face-down card is, and who may look at that.
        face: Option<String>,
        face_seen_by: Vec<String>,
        /// What a copy is again when it resets.
        old_self: Option<String>,
        original_owner: Option<String>,
    }

    pub struct Plan {
        ability: Value,
        picks: u32,
        streak: u32,
    }

    pub struct SeatOrSlot {
        of: String,
        changed: Changes,
    }

    pub struct Pile {
        zone: String,
        /// None in a shared zone.
        seat: Option<String>,
        cards: Vec<Card>,
    }

    pub struct Card {
        /// Cards are numbered as they are made, and anew whenever they leave play.
        n: u32,
        id: String,
        /// Its first number, and those of its ghosts, in order.
        was: Vec<u32>,
        /// Where its pile does not say so.
        owner: Option<String>,
        /// From 1.
        slot: u32,
        entered: u32,
        just_left_play: bool,
        seen: bool,
        /// Those that it has been revealed to.
        shown_to: Vec<String>,
        /// What the seats take it for, where they cannot tell. It is empty for any card.
        taken_for: Option<String>,
        changed: Changes,
    }

    pub struct Ghost {
        zone: String,
        card: Card,
    }

    /// Has one of `from`, `add`, `set`, `stacks` and `ability`.
    pub struct Grant {
        to: String,
        /// The stat or status.
        of: String,
        /// How far from printed the stat was before the grants that follow.
        from: Option<i64>,
        add: Option<i64>,
        set: Option<i64>,
        stacks: Option<i64>,
        ability: Option<String>,
        giver: Option<String>,
        turns: Option<i64>,
        /// A watcher's id.
        until: Option<u32>,
    }

    pub struct Uses {
        by: String,
        ability: String,
        this_turn: u32,
        this_game: u32,
    }

    pub struct Watcher {
        id: u32,
        step: String,
        values: Values,
    }

    pub struct Happened {
        event: String,
        fields: Values,
        /// The seats that did not see it, and those that did not see its cause.
        missed_by: Option<Vec<String>>,
        cause_missed_by: Option<Vec<String>>,
    }
}

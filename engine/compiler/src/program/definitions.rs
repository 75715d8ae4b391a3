//! The code of each definition, and summaries of its abilities.

use onplay_language::ids::{AbilityId, Thing, TriggerId};
use onplay_language::schema::{Channel, Channels, Definition, Schema, Zones};
use smallvec::SmallVec;

use super::{Address, Program, ZonePiles};

#[derive(Debug, Clone, Default)]
pub struct DefinitionCode {
    pub requires: Address,
    /// Its type's `on_trigger`.
    pub on_trigger: Address,
    pub pattern: Address,

    // `Program::summarize_abilities` fills these in.
    /// The channels on which it hears of itself.
    pub own_channels: Channels,
    /// The zones in which it hears more than what happens to itself.
    pub listens_in: Zones,
    /// See `AbilityCode::affects_moves_in`.
    pub affects_moves_in: Zones,

    // The plain mode leaves the rest as they start.
    /// Its abilities that are aimed with the action, as their triggers and `Method::Aims`. One that
    /// is rehearsed has `Address::NONE`.
    pub aims: SmallVec<[(TriggerId, Address); 1]>,
    pub printed_aim: PrintedAim,
    pub quick_offer: QuickOffer,
    /// Its ability that hears of the card itself, if it has just one.
    pub lone_listener: Option<LoneListener>,
}

/// The aims of a card that is as printed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum PrintedAim {
    /// It takes no target.
    None,
    Pile {
        trigger: TriggerId,
        pile: ZonePiles,
    },
    /// Code must work them out.
    #[default]
    Unknown,
}

/// How a card is offered, where that takes no code. As an enum, its tests would be a jump table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct QuickOffer(u8);

impl QuickOffer {
    /// It has no requirements, and takes no target.
    pub const UNAIMED: Self = Self(0);
    /// It has no requirements, and takes [`Program::usual_aim`].
    pub const USUAL_AIM: Self = Self(1);
    /// Its requirements can never hold.
    pub const NEVER: Self = Self(2);
    /// Only code can work out its aims.
    pub const CODED_AIMS: Self = Self(3);
    pub const UNKNOWN: Self = Self(4);

    /// The aim of the first two, where there is just one usual aim.
    #[inline(always)]
    pub fn aim(self, usual: Thing) -> Option<Thing> {
        // Multiplying by 0 or 1 picks between them without a branch.
        (self.0 <= Self::USUAL_AIM.0).then(|| Thing::new(u32::from(self.0) * usual.raw()))
    }
}

impl Default for QuickOffer {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

/// What it takes to tell whether an ability hears an event.
#[derive(Debug, Clone, Copy)]
pub struct LoneListener {
    pub ability: AbilityId,
    pub zones: Zones,
    pub channel: Channel,
    pub subject: u8,
}

impl Program {
    /// Works out what each definition listens to, and which statuses bring an aim. The state keeps
    /// its listeners by these in both modes. Every ability must have been compiled.
    pub fn summarize_abilities(&mut self, schema: &Schema) {
        for (id, definition) in schema.definitions.with_ids() {
            let mut own_channels = self.moves_heard_by_statuses(schema, definition);
            let mut listens_in = Zones::EMPTY;
            let mut affects_moves_in = Zones::EMPTY;
            for &ability in &definition.abilities {
                let ability = &self.abilities[ability];
                own_channels |= ability.own_channel().map_or(Channels::empty(), Channel::bit);
                if ability.channel.is_some() && ability.subject.is_none() {
                    listens_in |= ability.zones;
                }
                affects_moves_in |= ability.affects_moves_in();
            }
            let code = &mut self.definitions[id];
            code.own_channels = own_channels;
            code.listens_in = listens_in;
            code.affects_moves_in = affects_moves_in;
        }
        let is_aimed = |&ability: &AbilityId| self.abilities[ability].is_aimed();
        let aiming = schema.attrs.iter().filter(|attr| attr.abilities.iter().any(is_aimed));
        self.aiming_carriers = aiming.fold(0, |bits, attr| bits | attr.carrier_bit);
    }

    /// `Channel::MOVED`, if a status that is printed on a definition listens on it.
    fn moves_heard_by_statuses(&self, schema: &Schema, definition: &Definition) -> Channels {
        let carriers = schema.carriers.iter().map(|&status| &schema.attrs[status]);
        let printed = carriers.filter(|attr| attr.carrier_bit & definition.carried != 0);
        let hears = |&ability: &AbilityId| self.abilities[ability].channel == Some(Channel::MOVED);
        let is_heard =
            definition.carried != 0 && printed.flat_map(|attr| &attr.abilities).any(hears);
        if is_heard { Channel::MOVED.bit() } else { Channels::empty() }
    }
}

//! The code of each ability, and what the machine needs to know to find and call it.

use std::ops::{Index, IndexMut};

use onplay_language::aspects::Aspects;
use onplay_language::ids::{AbilityId, EffectId, TriggerId};
use onplay_language::schema::{Channel, Channels, Holder, Zones};
use smallvec::SmallVec;

use super::{Address, DeferredId, Reg, ZonePiles};

#[derive(Debug, Clone, Default)]
pub struct AbilityCode {
    /// As in the schema. A call reads it, and should touch only one table.
    pub holder: Holder,
    /// The abilities that it may set off: all of its `chain_abilities`, and those that it `run`s.
    pub chain: SmallVec<[AbilityId; 2]>,
    pub runs: SmallVec<[AbilityId; 2]>,
    /// Set by `listen_on`.
    pub channel: Option<Channel>,
    /// `channel` as a set. The optimizer turns a test of the `Option`'s bit into a branch on the
    /// inside of a `None`, which valgrind reports to a host.
    pub channels: Channels,
    pub trigger: TriggerId,
    /// Where it listens. `ZoneId::NONE`, for seats and slots, is always among them.
    pub zones: Zones,
    /// The field of its event that must be `self`. It is not asked about other events.
    pub subject: Option<u8>,
    pub priority: i64,
    pub per_turn: Option<i64>,
    pub per_game: Option<i64>,
    pub is_limited_by_seat: bool,
    pub limit_resets: bool,
    /// Whether it is given its giver, plus 1, in place of `stacks`.
    pub reads_giver: bool,
    /// For an `Ongoing` one: what it goes before, among those of its priority.
    pub layer: LayerRank,
    /// For a `before` one, where seats order those: whether it would fire for the event in its arguments.
    pub applies: Address,
    /// What it runs on hearing its channel.
    pub entry: Address,
    pub methods: Methods,
    /// What an `Ongoing` ability, or a check's `each`, depends on.
    pub reads: Aspects,
    pub previews: Vec<Preview>,
    /// For an aimed ability whose conditions are tested as its event happens.
    pub rehearsed: Option<Rehearsed>,
    /// For one with several costs.
    pub payment: Option<Payment>,

    // The plain mode leaves the rest as they start.
    /// The pile that its aims are, if they are no more than that.
    pub aim_pile: Option<ZonePiles>,
    /// What `entry` comes to, if it does no more than queue the ability.
    pub queuing: Option<Queuing>,
    /// Whether `entry` starts by refusing any event that does not name `self`.
    pub listens_only_to_own_card: bool,
}

/// What others depend on comes first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum LayerRank {
    SwitchesOff,
    Tags,
    #[default]
    Other,
}

impl AbilityCode {
    #[inline]
    pub fn layer_order(&self) -> (i64, LayerRank) {
        (self.priority, self.layer)
    }

    pub fn listen_on(&mut self, channel: Option<Channel>) {
        self.channel = channel;
        self.channels = channel.map_or(Channels::empty(), Channel::bit);
    }

    #[inline]
    pub fn preview(&self, effect: EffectId) -> Option<&Preview> {
        self.previews.iter().find(|step| step.effect == effect)
    }

    /// The channel on which its holder must be asked about itself, wherever it is. A card that
    /// starts to listen where it arrives hears of that move.
    #[inline(always)]
    pub fn own_channel(&self) -> Option<Channel> {
        self.channel.filter(|&channel| self.subject.is_some() || channel == Channel::MOVED)
    }

    /// The zones in which its card's coming may change how the next card moves: those where it
    /// listens, if it is `Ongoing` or hears of moves.
    #[inline(always)]
    pub fn affects_moves_in(&self) -> Zones {
        let affecting = Channels::MOVES | Channel::ONGOING.bit();
        if self.channels.intersects(affecting) { self.zones } else { Zones::EMPTY }
    }

    /// Whether its target is picked with the action.
    #[inline]
    pub fn is_aimed(&self) -> bool {
        !self.methods[Method::Aims].is_none()
    }

    /// Whether it comes with a card's type, so that silence leaves it alone.
    #[inline]
    pub fn is_of_type(&self) -> bool {
        matches!(self.holder, Holder::CardType(_))
    }
}

/// The functions that an ability may have, besides the one that listens.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Method {
    /// Runs it with no event.
    Perform,
    /// Whether a manual ability can be used.
    Test,
    /// Gives the legal targets of an ability that is aimed with the action.
    Aims,
    /// Pays for a manual ability and queues it.
    Use,
}

impl Method {
    pub const ALL: [Self; 4] = [Self::Perform, Self::Test, Self::Aims, Self::Use];
}

/// The address of each [`Method`], or `Address::NONE`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Methods([Address; Method::ALL.len()]);

impl Index<Method> for Methods {
    type Output = Address;

    #[inline(always)]
    fn index(&self, method: Method) -> &Address {
        &self.0[method as usize]
    }
}

impl IndexMut<Method> for Methods {
    fn index_mut(&mut self, method: Method) -> &mut Address {
        &mut self.0[method as usize]
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Payment {
    pub costs: u32,
    /// Pays them in the order of its argument.
    pub function: Address,
}

#[derive(Debug, Clone, Copy)]
pub struct Rehearsed {
    /// Lists what it might be aimed at, whatever its trigger conditions say.
    pub candidates: Address,
    /// Gives a [`Verdict`], in a copy of the frame that hears the event.
    pub verdict: Address,
    /// A bit for each of the event's fields that names something in the game.
    pub named: u32,
}

/// What an aimed ability makes of an event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    DoesNotFire,
    Fires,
    /// It fires, but the event's target fails one of its `target_conditions`.
    Unfit,
    /// That turns on a roll, a hidden card or an answer.
    Unknown,
}

impl Verdict {
    pub const fn value(self) -> i64 {
        self as i64
    }

    /// Code never gives `Unknown`.
    pub fn from_value(value: i64) -> Self {
        let given = [Self::Fires, Self::Unfit].into_iter().find(|verdict| verdict.value() == value);
        given.unwrap_or(Self::DoesNotFire)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Queuing {
    /// A short one.
    pub deferred: DeferredId,
    /// The register that must hold the listener's owner.
    pub owner_in: Reg,
}

/// An effect among an ability's own steps, with functions for its first parameter and `times`.
#[derive(Debug, Clone, Copy)]
pub struct Preview {
    pub effect: EffectId,
    pub amount: Address,
    pub repeats: Address,
}

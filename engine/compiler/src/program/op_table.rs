//! Turns the table in `op.rs` into the enum of instructions, and the facts about each.

use onplay_language::ids::*;
use onplay_language::types::Position;
use onplay_language::{aspects::Aspects, kinds::Traits, number::Math, schema::Channels};

use super::*;

/// Where an instruction may go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Flow {
    /// To the next one.
    Next,
    /// To the next one, or to its target.
    Branch,
    /// To the next one, or to the one after that, where it has no room for a target.
    NextOrPast,
    /// To its target.
    Jump,
    /// Out of its function.
    Leave,
}

/// What an instruction may do besides setting registers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SideEffect {
    /// Nothing that an expression can read.
    Inert,
    Changes,
    Calls,
    ChangesAndCalls,
}

/// A type that an instruction's field may have.
pub(super) trait Operand {
    fn map_registers(&mut self, _map: &mut impl FnMut(Reg) -> Reg) {}
}

impl Operand for Reg {
    fn map_registers(&mut self, map: &mut impl FnMut(Reg) -> Reg) {
        *self = map(*self);
    }
}

impl Operand for Arg {
    fn map_registers(&mut self, map: &mut impl FnMut(Reg) -> Reg) {
        if self.is_reg() {
            *self = Self::reg(map(self.as_reg()));
        }
    }
}

impl<T: Operand, const N: usize> Operand for [T; N] {
    fn map_registers(&mut self, map: &mut impl FnMut(Reg) -> Reg) {
        self.iter_mut().for_each(|operand| operand.map_registers(map));
    }
}

macro_rules! without_registers {
    ($($type:ty)*) => { $(impl Operand for $type {})* };
}

without_registers! {
    bool u8 u16 i32 i64
    AbilityId ActionId Cell EffectId EventId PileId TagId TextId TriggerId ZoneId
    Address AskId DeferredId FollowedId ReasonId RoutesTo ScriptCallId SieveId StageId StatListId
    AspectBit Aspects Channels KindTraits Traits
    Held Listing Math Method Minimum Position Read Relation Sharing SieveKind Sign When
}

/// Each row is `Name { fields } => flow, reads, effect;`.
///
/// - The [`Flow`] names the field that holds the target, if there is one. A test that can be turned
///   round also gives its opposite.
/// - `reads` is an expression of the fields and the schema.
/// - The last is an [`SideEffect`].
macro_rules! ops {
    (
        $(#[$about:meta])*
        |$schema:ident| {$(
            $(#[$doc:meta])+
            $name:ident $({ $($field:ident: $type:ty),* })?
                => $flow:ident $(($target:ident $(, $opposite:expr)?))?, $reads:expr, $effect:ident;
        )*}
    ) => {
        $(#[$about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Op {$(
            $(#[$doc])+
            $name $({ $($field: $type),* })?,
        )*}

        // Every row binds all its fields, and uses few.
        #[allow(unused_variables)]
        impl Op {
            pub(super) fn flow(&self) -> Flow {
                match self { $(Self::$name { .. } => Flow::$flow,)* }
            }

            pub(super) fn effect(&self) -> SideEffect {
                match self { $(Self::$name { .. } => SideEffect::$effect,)* }
            }

            /// The address within its own function that it may go to.
            #[inline]
            pub fn target_mut(&mut self) -> Option<&mut Address> {
                match self {
                    $(Self::$name { $($target,)? .. } => ops!(@option $($target)?),)*
                }
            }

            /// The test that jumps, to the same target, just when this one does not.
            pub fn opposite(self) -> Option<Self> {
                use Op::*;
                match self {
                    $(Self::$name { $($($field),*)? } => ops!(@option $($($opposite)?)?),)*
                }
            }

            /// What its result depends on. A card's definition, and whether it has left play, are
            /// left out: a change to either wakes everything.
            pub fn reads(&self, $schema: &Schema) -> Aspects {
                match *self { $(Self::$name { $($($field),*)? } => $reads,)* }
            }

            /// Replaces each register that it names. For a run of registers that is only the first.
            pub fn map_registers(&mut self, mut map: impl FnMut(Reg) -> Reg) {
                match self {
                    $(Self::$name { $($($field),*)? } => { $($($field.map_registers(&mut map);)*)? })*
                }
            }
        }
    };
    (@option) => { None };
    (@option $value:expr) => { Some($value) };
}

pub(super) use ops;

impl Op {
    pub fn target(mut self) -> Option<Address> {
        self.target_mut().copied()
    }

    /// Where it may go other than to the next instruction, if it stands at `address`.
    pub fn landing(self, address: Address) -> Option<Address> {
        match self.flow() {
            Flow::Next | Flow::Leave => None,
            Flow::Branch | Flow::Jump => self.target(),
            Flow::NextOrPast => Some(address.past_next()),
        }
    }

    /// Whether the instruction after it never runs next.
    pub fn ends_path(&self) -> bool {
        match self.flow() {
            Flow::Jump | Flow::Leave => true,
            Flow::Next | Flow::Branch | Flow::NextOrPast => false,
        }
    }

    /// Whether it may itself change what an expression reads.
    pub fn may_change_game(&self) -> bool {
        match self.effect() {
            SideEffect::Changes | SideEffect::ChangesAndCalls => true,
            SideEffect::Inert | SideEffect::Calls => false,
        }
    }

    /// Whether it hands over to steps, a script or a player. A function that only works out a value
    /// or a planned ability does not count.
    pub fn is_call(&self) -> bool {
        match self.effect() {
            SideEffect::Calls | SideEffect::ChangesAndCalls => true,
            SideEffect::Inert | SideEffect::Changes => false,
        }
    }
}

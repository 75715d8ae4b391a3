//! The machine's instructions.

use super::{Address, Arg, Cell, Listing, Math, Part, Read, Reg, SieveKind, When};

/// A call's `top` is the caller's register at which the callee's frame starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    Const { dst: Reg, value: i64 },
    Copy { dst: Reg, from: Reg },
    /// These two also do the work of the `Copy` that follows them.
    CopyTwo { dst: Reg, from: Reg, second: Reg, second_from: Reg },
    AddConstAndCopy { dst: Reg, a: Reg, copy: Reg, value: i64 },
    Add { dst: Reg, a: Reg, b: Reg },
    Subtract { dst: Reg, a: Reg, b: Reg },
    Min { dst: Reg, a: Reg, b: Reg },
    AddConst { dst: Reg, a: Reg, value: i64 },
    MultiplyConst { dst: Reg, a: Reg, value: i64 },
    MaxConst { dst: Reg, a: Reg, value: i64 },
    Floor { dst: Reg, a: Reg },
    Math { math: Math, dst: Reg, a: Reg, b: Reg },
    /// Makes a proposed event's number a decimal, and keeps it as it was. One that is too large
    /// becomes the largest or the least, since that is no error unless a listener fires.
    ToDecimal { reg: Reg, kept: Reg },
    /// Fails for such a number.
    RequireDecimal { reg: Reg },
    /// Rounds it down again, or gives back what was kept for such a number.
    ToWhole { reg: Reg, kept: Reg },

    Jump { to: Address },
    JumpIfLess { a: Reg, b: Reg, to: Address },
    JumpIfAtLeast { a: Reg, b: Reg, to: Address },
    JumpIfEqual { a: Reg, b: Reg, wanted: bool, to: Address },
    /// Like `JumpIfEqual`, but a card is the same as its ghost.
    JumpIfSame { a: Reg, b: Reg, wanted: bool, to: Address },
    JumpIfBelow { a: Reg, value: i64, to: Address },
    JumpIfReaches { a: Reg, value: i64, to: Address },
    JumpIfIs { a: Reg, value: i64, to: Address },
    JumpIfIsNot { a: Reg, value: i64, to: Address },
    JumpIfCellBelow { of: Reg, cell: Cell, value: i64, to: Address },
    JumpIfCellReaches { of: Reg, cell: Cell, value: i64, to: Address },
    JumpIfCellSet { of: Reg, cell: Cell, to: Address },
    JumpIfCellZero { of: Reg, cell: Cell, to: Address },
    JumpIfCellIs { of: Reg, cell: Cell, value: i32, wanted: bool, to: Address },
    JumpIfCellExceeds { of: Reg, cell: Cell, bound: Reg, wanted: bool, to: Address },
    JumpIfOwner { of: Reg, seat: Reg, wanted: bool, to: Address },
    JumpIfInZone { of: Reg, zone: u8, wanted: bool, to: Address },
    JumpIfInPlay { of: Reg, wanted: bool, to: Address },
    JumpIfEmpty { list: Reg, wanted: bool, to: Address },
    JumpIfTraits { of: Reg, any: u64, to: Address },
    JumpUnlessTraits { of: Reg, any: u64, to: Address },
    /// Jumps if it has a trait of `none`, or has neither one of `any` nor one of a list of stats.
    JumpUnlessApplies { of: Reg, any: u32, none: u8, stats: u16, to: Address },
    JumpIfHeard { bits: u64, to: Address },
    JumpUnlessHeard { bits: u64, to: Address },
    /// Jumps if no `before` listener can mind the event whose fields start at `first`.
    JumpUnlessMinded { event: u16, first: Reg, to: Address },
    /// `JumpUnlessHeard`, `ahead` by so many. It goes `past` more while nothing waits and none of
    /// `all` is heard.
    SkipQuiet { bit: u8, ahead: u16, all: u64, past: Address },
    /// Takes the first item off `list`, or jumps. With `keeps` the rest is made safe from moves.
    Enter { item: Reg, list: Reg, keeps: bool, to: Address },
    /// `Pile` or `OpponentsPile`, and the `Enter` that follows.
    EnterPile { item: Reg, list: Reg, seat: Reg, first: u16, is_opponents: bool, keeps: bool, to: Address },
    /// Takes items until a sieve sends one to its code, and jumps when there are no more.
    Sift { item: Reg, list: Reg, kind: SieveKind, sieve: u32, to: Address },
    /// Takes the next item off `list` and jumps, unless it is empty.
    Next { item: Reg, list: Reg, to: Address },
    /// Counts `left` down and jumps, unless it is spent. Each repeat is a step.
    Repeat { left: Reg, to: Address },

    Get { dst: Reg, of: Reg, cell: Cell },
    GetPlus { dst: Reg, of: Reg, cell: Cell, value: i64 },
    GetAtMost { dst: Reg, of: Reg, cell: Cell, most: Reg },
    /// These also make the test that follows them, which jumps if their result is below 1.
    GetOrJump { dst: Reg, of: Reg, cell: Cell, to: Address },
    GetAtMostOrJump { dst: Reg, of: Reg, cell: Cell, most: Reg, to: Address },
    PileSizeOrJump { dst: Reg, seat: Reg, first: u16, mask: u8, sign: i8, base: i32, to: Address },
    SubtractOrJump { dst: Reg, a: Reg, b: Reg, to: Address },
    /// Reads the cell that a register names.
    GetNamed { dst: Reg, of: Reg, cell: Reg },
    Read { read: Read, dst: Reg, of: Reg },
    HasTag { dst: Reg, of: Reg, tag: u32 },
    /// This, `PileSize` and `ShiftTop` take what is known to be a seat.
    Pile { dst: Reg, seat: Reg, first: u16, mask: u8 },
    OpponentsPile { dst: Reg, seat: Reg, first: u16, mask: u8 },
    /// `Listing::Zone`, where the zone has two piles.
    BothPiles { dst: Reg, zone: u8, first: u16 },
    /// Empty for anything but a seat.
    AnyonesPile { dst: Reg, of: Reg, zone: u8 },
    /// `base + sign × size`, which also gives the room that is left.
    PileSize { dst: Reg, seat: Reg, first: u16, mask: u8, sign: i8, base: i32 },
    Room { dst: Reg, seat: Reg, zone: Arg },
    Variant { dst: Reg, of: Reg, ending: u32 },
    Remembered { dst: Reg, of: Reg, field: u8 },

    Count { dst: Reg, list: Reg },
    Index { dst: Reg, list: Reg, index: Arg },
    First { dst: Reg, list: Reg, count: Arg },
    Contains { dst: Reg, list: Reg, item: Reg, are_things: bool },
    /// Adds an item unless it is none.
    Push { list: Reg, item: Reg },
    /// Adds an item and the two halves of its key, for `Listing::Distinct`.
    PushKeyed { list: Reg, item: Reg, key: Reg, is_thing: bool },
    Append { list: Reg, other: Reg },
    /// Copies a list that is only a window on a pile.
    Keep { list: Reg },
    List { listing: Listing, dst: Reg, a: Arg, b: Arg },
    MarkLists { dst: Reg },
    DropLists { mark: Reg },

    Roll { dst: Reg, low: Arg, high: Arg },
    Chance { chance: Reg, otherwise: Address },
    RandomItem { dst: Reg, list: Reg },

    /// Sets a var or a pool to `sign × value`, or adds that.
    Write { of: Reg, cell: Cell, value: Arg, sign: i8, adds: bool },
    /// `Write`, knowing the cell's bounds. For a pool `max` is `i32::MIN`.
    Set { of: Reg, sign: i8, part: u8, cell: Cell, value: Arg, min: i32, max: i32 },
    Change { of: Reg, sign: i8, part: u8, cell: Cell, by: Arg, min: i32, max: i32 },
    /// Makes an ability the one that `self` has planned.
    Commit { pick: Reg },
    /// Makes the code that the three grants take as `lasting`.
    Lasting { dst: Reg, turns: Arg, until: Arg, source: Reg },
    ChangeStat { of: Reg, stat: Arg, value: Arg, lasting: Reg, replaces: bool },
    FillPool { of: Reg, stat: Arg },
    AddStatus { of: Reg, status: Arg, value: Arg, lasting: Reg },
    RemoveStatus { dst: Reg, of: Reg, status: Arg, value: Arg },
    AddAbility { of: Reg, ability: Reg, lasting: Reg },
    Layer { of: Reg, cell: Arg, value: Arg, replaces: bool },
    LendAbility { of: Reg, ability: Reg },
    Silence { of: Reg },
    /// Gives the card in `top`. If `Move` is heard it calls the routine that raises it.
    Move { top: Reg, card: Reg, zone: Arg, seat: Reg, position: Arg, is_quiet: bool },
    /// `Move` to the usual place in the owner's zone. It `skips` the `Follow` that it does not need.
    Shift { top: Reg, card: Reg, zone: u8, routes: u16, skips: u8 },
    /// Moves the top of a pile and jumps, if nothing listens and all fit. Lists them unless `dst` is 0.
    ShiftTop { dst: Reg, seat: Reg, from: u8, first: u16, routes: u16, count: Arg, to: Address },
    /// Takes cards off a list and moves them, for as long as nothing notices. Lists them in `moved`
    /// unless that is 0.
    MoveAll { list: Reg, zone: u8, moved: Reg },
    /// Gives the zone that a move would raise `Move` for, or none.
    PlanMove { dst: Reg, card: Reg, zone: Reg, seat: Reg, position: Reg },
    /// Points a frame's names at the cards that its ability has moved out of play since the last such.
    Follow { names: u32 },
    /// From here on this run, with the effects and scripts that it calls, follows no card.
    StopFollowing,
    /// A thing, or the card that it has become if the frame's ability moved it out of play.
    Followed { dst: Reg, of: Reg },
    Create { dst: Reg, model: Reg, zone: Arg, seat: Reg, position: Arg, is_copy: bool },
    Become { card: Reg, model: Reg, keeps: Arg },
    Shuffle { seat: Reg, zone: Arg },
    Decides { seat: Reg, wins: bool },
    Settle,
    NextTurn { seat: Reg },
    EndActions { seat: Reg },

    /// Calls a function whose arguments are in place. It acts for the same ability.
    Call { top: Reg, to: Address },
    /// The same, for a chain or `run`.
    CallAbility { top: Reg, ability: u32, to: Address },
    CallPart { part: Part, top: Reg, of: Reg, ability: Reg },
    Preview { top: Reg, of: Reg, ability: Reg, effect: u32, is_repeats: bool },
    Uses { dst: Reg, ability: Reg, effect: u32 },
    Aims { top: Reg, of: Reg, trigger: u16 },
    /// It `skips` the test of its result where there are none.
    Requirements { top: Reg, of: Reg, skips: u8 },
    Plan { top: Reg, of: Reg },
    Hook { top: Reg, trigger: u16 },
    Script { top: Reg, site: u32 },
    Return { value: Reg },
    /// Stands before the `Return` of an ability that does not fire, with one of `Program::reasons`.
    Refuse { reason: u32 },
    /// An ability starts to resolve. This is a step.
    Begin,
    JumpIfSpent { ability: u32, to: Address },
    CountUse { ability: u32 },
    /// Starts an aimed ability that has conditions. A rehearsal notes what they come to.
    Rehearse { ability: u32, fields: u8 },
    /// Lists an ability's costs, from 1, in an order in which all can be paid. Empty if none is.
    PlanPayment { dst: Reg, ability: u32 },
    BeginPayment,
    BeginCost,
    EndPayment { is_paid: bool },

    /// Finds the listeners to an event whose fields start at `first`.
    Gather { event: u16, is_before: bool, first: Reg, mark: Reg },
    /// `Gather` for `after` listeners, copying the fields there first. A lone listener is called at
    /// once, and returns past the `Dispatch` that follows. `subjects` has a bit for each field
    /// through which an ability may hear of its own card. With `is_kept` the history keeps it.
    Announce { event: u16, first: Reg, count: u8, from: [Reg; 8], subjects: u8, is_kept: bool },
    /// Calls the next listener, which returns to `then`. With none left it goes on.
    Dispatch { top: Reg, first: Reg, count: u8, mark: Reg, then: Address },
    DropListeners { mark: Reg },
    Defer { when: When, first: Reg, site: u32 },
    EndWatch,
    /// Runs the checks and the queue. It goes `past` what follows while none of `all` is heard.
    Drain { top: Reg, all: u64, past: Address },
    JumpIfChecked { parts: u64, to: Address },
    /// A check has found something. Jumps if its steps are running already.
    Found { check: u32, to: Address },
    /// Starts another round of the checks, or returns.
    EndRound { to: Address },
    /// In the plain mode: works the layers out anew.
    Restack,
    HoldLayers { holds: bool },
    Linger { list: Reg, lingers: bool },

    /// The registers from `first` are the candidates, the seat, and the fewest and most picks.
    Ask { first: Reg, site: u32 },
    BeginTurn,
    EndTurn,
    /// Passes the turn, and begins the next.
    PassTurn { to: Address },
    /// Ends an action, and goes back to its stage.
    Resume,
    /// Starts a list of options, or jumps if the stage has been ended.
    BeginOptions { to: Address },
    Offer { action: u16, params: [Reg; 4] },
    /// Offers an action once with each of a list as the parameter at `place`, and jumps.
    OfferEach { list: Reg, action: u16, params: [Reg; 4], place: u8, to: Address },
    /// `Pile`, less the cards that it can offer itself. With none left it jumps past their `Sift`.
    OfferPile { list: Reg, seat: Reg, first: u16, sieve: u32, to: Address },
    /// Offers a card with its aims and jumps, if that takes no code.
    OfferAims { card: Reg, action: u16, trigger: u16, to: Address },
    /// `Requirements`. For a card that has none and takes no target, it does the `OfferAims` too.
    OfferPlain { top: Reg, card: Reg, action: u16, to: Address },
    /// `Offer` with no parameters, and the `Decide` that follows.
    OfferLast { action: u16, stage: u16 },
    /// Waits for an action, or jumps if none is offered.
    Decide { stage: u16, to: Address },
}

const _: () = assert!(size_of::<Op>() == 16);

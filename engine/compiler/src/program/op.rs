//! The machine's instructions, each declared once. `op_table.rs` says how to read a row.

use onplay_language::aspects::Aspects;
use onplay_language::ids::*;
use onplay_language::kinds::Traits;
use onplay_language::limits::ACTION_PARAMS;
use onplay_language::number::Math;
use onplay_language::schema::{Channels, Schema};
use onplay_language::types::Position;

use super::op_table::{Flow, Operand, SideEffect, ops};
use super::*;

/// The most fields that an event may have for `Op::Announce`, which names a register for each.
pub const ANNOUNCED_FIELDS: usize = 8;

/// It works on registers, or on what is printed.
const NOTHING: Aspects = Aspects::empty();
const ANYTHING: Aspects = Aspects::all();
const POSITIONS: Aspects = Aspects::POSITIONS;

fn value_of(cell: Cell) -> Aspects {
    Aspects::of_cell(cell)
}

fn own_pile(schema: &Schema, first: PileId) -> Aspects {
    let zone = schema.zones.with_ids().rfind(|(_, zone)| zone.first_pile == first);
    Aspects::of_zone(zone.map_or(ZoneId::NONE, |(zone, _)| zone))
}

/// Who the opponent is depends on who still plays.
fn any_pile(schema: &Schema, first: PileId) -> Aspects {
    own_pile(schema, first) | Aspects::ALWAYS
}

fn listed(listing: Listing, a: Arg) -> Aspects {
    let zone = a.constant().filter(|_| listing == Listing::Zone);
    zone.map_or(listing.reads(), |zone| Aspects::of_zone(ZoneId::from_value(zone)))
}

ops! {
/// One instruction.
///
/// A call's `top` is the caller's register at which the callee's frame starts, and gets the result.
/// A test with `wanted` jumps if its outcome is that. One marked "quick" is put in by the passes over
/// finished code. If it does the work of later instructions too, those stay, for its unusual cases.
|schema| {
    // Numbers.

    /// Sets a register to a number.
    Const { dst: Reg, value: i64 } => Next, NOTHING, Inert;
    /// Sets a register to another.
    Copy { dst: Reg, from: Reg } => Next, NOTHING, Inert;
    /// Copies `with` if a thing has one of these traits, and otherwise `without`.
    Pick { dst: Reg, of: Reg, with: Reg, without: Reg, any: Traits } => Next, NOTHING, Inert;
    /// `a + b`.
    Add { dst: Reg, a: Reg, b: Reg } => Next, NOTHING, Inert;
    /// `a - b`.
    Subtract { dst: Reg, a: Reg, b: Reg } => Next, NOTHING, Inert;
    /// The same, and jumps unless that is above 0.
    SubtractOrJump { dst: Reg, a: Reg, b: Reg, to: Address } => Branch(to), NOTHING, Inert;
    /// The lesser of two.
    Min { dst: Reg, a: Reg, b: Reg } => Next, NOTHING, Inert;
    /// `a + value`.
    AddConst { dst: Reg, a: Reg, value: i64 } => Next, NOTHING, Inert;
    /// `a × value`.
    MultiplyConst { dst: Reg, a: Reg, value: i64 } => Next, NOTHING, Inert;
    /// The greater of `a` and `value`.
    MaxConst { dst: Reg, a: Reg, value: i64 } => Next, NOTHING, Inert;
    /// Rounds a decimal down to a whole number.
    Floor { dst: Reg, a: Reg } => Next, NOTHING, Inert;
    /// Any arithmetic on two registers.
    Math { math: Math, dst: Reg, a: Reg, b: Reg } => Next, NOTHING, Inert;
    /// Makes a proposed event's number a decimal, and saves the old value in `kept`. One that is too
    /// large becomes the largest or the least, since that is no error unless a listener fires.
    ToDecimal { reg: Reg, kept: Reg } => Next, ANYTHING, Inert;
    /// Fails for a number that was too large for `ToDecimal`.
    RequireDecimal { reg: Reg } => Next, ANYTHING, Inert;
    /// Undoes `ToDecimal`: rounds down, or gives back `kept` for a number that was too large.
    ToWhole { reg: Reg, kept: Reg } => Next, ANYTHING, Inert;

    // Chance.

    /// A random number from `low` to `high`.
    Roll { dst: Reg, low: Arg, high: Arg } => Next, ANYTHING, Inert;
    /// Goes on with this probability, and otherwise jumps.
    Chance { chance: Reg, otherwise: Address } => Branch(otherwise), ANYTHING, Inert;
    /// A random item of a list, or none.
    RandomItem { dst: Reg, list: Reg } => Next, ANYTHING, Inert;

    // Tests.

    /// Always jumps.
    Jump { to: Address } => Jump(to), NOTHING, Inert;
    /// `a < b`.
    JumpIfLess { a: Reg, b: Reg, to: Address }
        => Branch(to, JumpIfAtLeast { a, b, to }), NOTHING, Inert;
    /// `a >= b`.
    JumpIfAtLeast { a: Reg, b: Reg, to: Address }
        => Branch(to, JumpIfLess { a, b, to }), NOTHING, Inert;
    /// `a == b`.
    JumpIfEqual { a: Reg, b: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfEqual { a, b, wanted: !wanted, to }), NOTHING, Inert;
    /// Like `JumpIfEqual`, but a card is the same as its ghost.
    JumpIfSame { a: Reg, b: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfSame { a, b, wanted: !wanted, to }), NOTHING, Inert;
    /// `a < value`.
    JumpIfBelow { a: Reg, value: i64, to: Address }
        => Branch(to, JumpIfReaches { a, value, to }), NOTHING, Inert;
    /// `a >= value`.
    JumpIfReaches { a: Reg, value: i64, to: Address }
        => Branch(to, JumpIfBelow { a, value, to }), NOTHING, Inert;
    /// `a == value`.
    JumpIfIs { a: Reg, value: i64, to: Address }
        => Branch(to, JumpIfIsNot { a, value, to }), NOTHING, Inert;
    /// `a != value`.
    JumpIfIsNot { a: Reg, value: i64, to: Address }
        => Branch(to, JumpIfIs { a, value, to }), NOTHING, Inert;
    /// A thing's cell is below `value`.
    JumpIfCellBelow { of: Reg, cell: Cell, value: i64, to: Address }
        => Branch(to, JumpIfCellReaches { of, cell, value, to }), value_of(cell), Inert;
    /// A thing's cell is at least `value`.
    JumpIfCellReaches { of: Reg, cell: Cell, value: i64, to: Address }
        => Branch(to, JumpIfCellBelow { of, cell, value, to }), value_of(cell), Inert;
    /// A thing's cell is not 0.
    JumpIfCellSet { of: Reg, cell: Cell, to: Address }
        => Branch(to, JumpIfCellZero { of, cell, to }), value_of(cell), Inert;
    /// A thing's cell is 0.
    JumpIfCellZero { of: Reg, cell: Cell, to: Address }
        => Branch(to, JumpIfCellSet { of, cell, to }), value_of(cell), Inert;
    /// A thing's cell is `value`.
    JumpIfCellIs { of: Reg, cell: Cell, value: i32, wanted: bool, to: Address }
        => Branch(to, JumpIfCellIs { of, cell, value, wanted: !wanted, to }), value_of(cell), Inert;
    /// A thing's cell is above `bound`.
    JumpIfCellExceeds { of: Reg, cell: Cell, bound: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfCellExceeds { of, cell, bound, wanted: !wanted, to }),
            value_of(cell), Inert;
    /// A thing belongs to a seat.
    JumpIfOwner { of: Reg, seat: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfOwner { of, seat, wanted: !wanted, to }), Aspects::OWNERS, Inert;
    /// A thing is in a zone.
    JumpIfInZone { of: Reg, zone: ZoneId, wanted: bool, to: Address }
        => Branch(to, JumpIfInZone { of, zone, wanted: !wanted, to }), POSITIONS, Inert;
    /// A thing is in play.
    JumpIfInPlay { of: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfInPlay { of, wanted: !wanted, to }), POSITIONS, Inert;
    /// A list is empty.
    JumpIfEmpty { list: Reg, wanted: bool, to: Address }
        => Branch(to, JumpIfEmpty { list, wanted: !wanted, to }), NOTHING, Inert;
    /// A thing has one of these traits.
    JumpIfTraits { of: Reg, any: Traits, to: Address }
        => Branch(to, JumpUnlessTraits { of, any, to }), NOTHING, Inert;
    /// A thing has none of these traits.
    JumpUnlessTraits { of: Reg, any: Traits, to: Address }
        => Branch(to, JumpIfTraits { of, any, to }), NOTHING, Inert;
    /// A thing has a trait of `none`, or has neither a trait of `any` nor one of the stats.
    JumpUnlessApplies { of: Reg, any: KindTraits, none: KindTraits, stats: StatListId, to: Address }
        => Branch(to), if stats == StatListId::NONE { NOTHING } else { ANYTHING }, Inert;

    // Loops.

    /// Takes the first item off `list`, or jumps. With `keeps` the rest is made safe from moves.
    EnterLoop { item: Reg, list: Reg, keeps: bool, to: Address } => Branch(to), NOTHING, Inert;
    /// Takes the next item off `list` and jumps, unless it is empty.
    NextItem { item: Reg, list: Reg, to: Address } => Branch(to), NOTHING, Inert;
    /// Counts `left` down and jumps, unless it is spent. Each repeat counts towards `max_steps`.
    Repeat { left: Reg, to: Address } => Branch(to), NOTHING, Inert;
    /// Quick: takes items until a sieve sends one to its code, and jumps when there are no more.
    Sift { item: Reg, list: Reg, kind: SieveKind, sieve: SieveId, to: Address }
        => Branch(to), ANYTHING, Inert;

    // Reading the game.

    /// A thing's cell.
    Get { dst: Reg, of: Reg, cell: Cell } => Next, value_of(cell), Inert;
    /// The same, and jumps unless that is above 0.
    GetOrJump { dst: Reg, of: Reg, cell: Cell, to: Address } => Branch(to), value_of(cell), Inert;
    /// A thing's cell, plus `value`.
    GetPlus { dst: Reg, of: Reg, cell: Cell, value: i64 } => Next, value_of(cell), Inert;
    /// The lesser of a thing's cell and `most`.
    GetAtMost { dst: Reg, of: Reg, cell: Cell, most: Reg } => Next, value_of(cell), Inert;
    /// The same, and jumps unless that is above 0.
    GetAtMostOrJump { dst: Reg, of: Reg, cell: Cell, most: Reg, to: Address }
        => Branch(to), value_of(cell), Inert;
    /// The cell that a register names.
    GetNamed { dst: Reg, of: Reg, cell: Reg } => Next, ANYTHING, Inert;
    /// Something that is no cell.
    Read { read: Read, dst: Reg, of: Reg } => Next, read.reads(), Inert;
    /// Something about two things.
    Relate { relation: Relation, dst: Reg, a: Reg, b: Reg } => Next, POSITIONS, Inert;
    /// Whether a thing has a tag. This also serves for one that is not among the traits.
    HasTag { dst: Reg, of: Reg, tag: TagId } => Next, NOTHING, Inert;
    /// A seat's pile. `seat` is known to be one, here and wherever `first` is a pile.
    Pile { dst: Reg, seat: Reg, first: PileId, sharing: Sharing }
        => Next, own_pile(schema, first), Inert;
    /// The pile of a seat's opponent.
    OpponentsPile { dst: Reg, seat: Reg, first: PileId, sharing: Sharing }
        => Next, any_pile(schema, first), Inert;
    /// A seat's pile in a zone. Empty for anything but a seat.
    AnyonesPile { dst: Reg, of: Reg, zone: ZoneId } => Next, Aspects::of_zone(zone), Inert;
    /// `base` plus or minus the size of a seat's pile, which also gives the room that is left.
    PileSize { dst: Reg, seat: Reg, first: PileId, sharing: Sharing, sign: Sign, base: i32 }
        => Next, own_pile(schema, first), Inert;
    /// How many more cards fit a seat's pile.
    Room { dst: Reg, seat: Reg, zone: Arg } => Next, POSITIONS, Inert;
    /// The definition whose id is that of a card with an ending added, or none.
    Variant { dst: Reg, of: Reg, ending: TextId } => Next, NOTHING, Inert;
    /// A field of an event in this turn's history.
    HistoryField { dst: Reg, of: Reg, field: u8 } => Next, Aspects::HISTORY, Inert;
    /// Quick: `Listing::Zone`, where the zone has two piles.
    BothPiles { dst: Reg, zone: ZoneId, first: PileId } => Next, Aspects::of_zone(zone), Inert;

    // Lists.

    /// The length of a list.
    Count { dst: Reg, list: Reg } => Next, NOTHING, Inert;
    /// An item, counted from 1, or from the end if the index is negative.
    Index { dst: Reg, list: Reg, index: Arg } => Next, NOTHING, Inert;
    /// Up to so many items from the start.
    First { dst: Reg, list: Reg, count: Arg } => Next, NOTHING, Inert;
    /// Whether a list has an item. With `are_things` a card is the same as its ghost.
    Contains { dst: Reg, list: Reg, item: Reg, are_things: bool } => Next, NOTHING, Inert;
    /// The same for a `Listing::Searchable`.
    Search { dst: Reg, list: Reg, item: Reg, are_things: bool } => Next, NOTHING, Inert;
    /// Adds an item unless it is none.
    Push { list: Reg, item: Reg } => Next, NOTHING, Inert;
    /// Adds an item and the two halves of its key, for `Listing::Distinct` or `Listing::Sorted`.
    PushKeyed { list: Reg, item: Reg, key: Reg, is_thing: bool } => Next, NOTHING, Inert;
    /// Adds the items of another list.
    Append { list: Reg, other: Reg } => Next, NOTHING, Inert;
    /// The same, and frees the other lists that were made since a `MarkLists`.
    AppendAndDrop { list: Reg, other: Reg, mark: Reg } => Next, NOTHING, Inert;
    /// Copies a list that is only a window on a pile, so that moves leave it alone.
    Keep { list: Reg } => Next, NOTHING, Inert;
    /// Makes a list.
    List { listing: Listing, dst: Reg, a: Arg, b: Arg } => Next, listed(listing, a), Inert;
    /// Keeps a list in the state, and gives it as a var holds it.
    StoreList { dst: Reg, list: Reg } => Next, NOTHING, Inert;
    /// Notes how much room the lists take.
    MarkLists { dst: Reg } => Next, NOTHING, Inert;
    /// Frees the lists that were made since a `MarkLists`.
    DropLists { mark: Reg } => Next, NOTHING, Inert;

    // Stats, vars, statuses and abilities.

    /// Sets a var or a pool to a value or its negative, or adds that.
    Write { of: Reg, cell: Cell, value: Arg, sign: Sign, adds: bool } => Next, ANYTHING, Changes;
    /// Quick: a `Write` that sets a var. A value above `max` is left to the general write.
    SetVar {
        of: Reg, sign: Sign, aspect: AspectBit, cell: Cell, value: Arg, min: Minimum, max: i32
    } => Next, ANYTHING, Changes;
    /// Quick: a `Write` that adds to a var.
    ChangeVar {
        of: Reg, sign: Sign, aspect: AspectBit, cell: Cell, by: Arg, min: Minimum, max: i32
    } => Next, ANYTHING, Changes;
    /// Quick: a `Write` that adds to a pool.
    ChangePool { of: Reg, sign: Sign, aspect: AspectBit, cell: Cell, by: Arg, min: Minimum }
        => Next, ANYTHING, Changes;
    /// Makes an ability the one that `self` has planned.
    SetPlanned { pick: Reg } => Next, ANYTHING, Changes;
    /// Makes the value that `ChangeStat`, `AddStatus` and `AddAbility` take as `lasting`.
    Lasting { dst: Reg, turns: Arg, until: Arg, source: Reg } => Next, ANYTHING, Inert;
    /// Adds to a stat, or replaces it.
    ChangeStat { of: Reg, stat: Arg, value: Arg, lasting: Reg, replaces: bool }
        => Next, ANYTHING, Changes;
    /// Sets a pool to its maximum.
    FillPool { of: Reg, stat: Arg } => Next, ANYTHING, Changes;
    /// Adds stacks of a status.
    AddStatus { of: Reg, status: Arg, value: Arg, lasting: Reg } => Next, ANYTHING, Changes;
    /// Takes stacks of a status away, and gives how many went.
    RemoveStatus { dst: Reg, of: Reg, status: Arg, value: Arg } => Next, ANYTHING, Changes;
    /// Gives a thing an ability.
    AddAbility { of: Reg, ability: Reg, lasting: Reg } => Next, ANYTHING, Changes;
    /// The cell that switches an ability off, or all of them for none. It fails if there is none.
    SwitchOf { dst: Reg, ability: Reg } => Next, NOTHING, Inert;
    /// Takes away a thing's abilities, statuses and one-off changes.
    Silence { of: Reg } => Next, ANYTHING, Changes;

    // Layers.

    /// For an `Ongoing` ability: adds to a stat or status, or replaces it.
    AddLayer { of: Reg, cell: Arg, value: Arg, replaces: bool } => Next, NOTHING, Inert;
    /// For an `Ongoing` ability: gives a thing an ability.
    LendAbility { of: Reg, ability: Reg } => Next, NOTHING, Inert;
    /// In the plain mode: works the layers out anew.
    RedoLayers => Next, ANYTHING, Inert;
    /// Starts or ends a stretch in which the layers are not worked out.
    HoldLayers { holds: bool } => Next, ANYTHING, Inert;

    // Cards.

    /// Moves a card, and gives it in `top`. If `Move` is heard it calls the routine that raises it.
    Move { top: Reg, card: Reg, zone: Arg, seat: Reg, position: Arg, is_quiet: bool }
        => Next, ANYTHING, Changes;
    /// Quick: `Move` to the usual place in the owner's zone. If only the card's pile changes it
    /// jumps, past any `Follow`.
    MoveToPile { top: Reg, card: Reg, zone: ZoneId, routes: RoutesTo, to: Address }
        => Branch(to), ANYTHING, Changes;
    /// Moves the top of a pile and jumps, if nothing listens and all fit. Lists the cards, unless
    /// `dst` is `Reg::ZERO`.
    MoveTop {
        dst: Reg, seat: Reg, from: ZoneId, first: PileId, routes: RoutesTo, count: Arg, to: Address
    } => Branch(to), ANYTHING, Changes;
    /// Takes cards off a list and moves them, for as long as nothing notices. Lists them, unless
    /// `moved` is `Reg::ZERO`.
    MoveAll { list: Reg, zone: ZoneId, position: Position, moved: Reg }
        => Next, ANYTHING, ChangesAndCalls;
    /// Gives the zone that a move would raise `Move` for, or none.
    PlanMove { dst: Reg, card: Reg, zone: Reg, seat: Reg, position: Reg } => Next, ANYTHING, Inert;
    /// Points registers at the cards that the ability has moved out of play since the last `Follow`.
    Follow { names: FollowedId } => Next, ANYTHING, Inert;
    /// From here on this run, with the effects and scripts that it calls, follows no card.
    StopFollowing => Next, ANYTHING, Inert;
    /// A thing, or the card that it has become if the ability moved it out of play.
    Followed { dst: Reg, of: Reg } => Next, ANYTHING, Inert;
    /// Makes a card like `model`: as printed, or as a copy.
    Create { dst: Reg, model: Reg, zone: Arg, seat: Reg, position: Arg, is_copy: bool }
        => Next, ANYTHING, Changes;
    /// Gives a card the definition of `model`.
    Become { card: Reg, model: Reg, keeps: Arg } => Next, ANYTHING, Changes;
    /// Makes a card just like `model`.
    BecomeCopy { card: Reg, model: Reg, for_good: Arg } => Next, ANYTHING, Changes;
    /// Hides a card's definition under that of `back`.
    TurnFaceDown { card: Reg, back: Reg, is_known: Arg } => Next, ANYTHING, Changes;
    /// Undoes that.
    TurnFaceUp { card: Reg } => Next, ANYTHING, Changes;
    /// Shows a card to a seat, or with none to everyone.
    Reveal { card: Reg, seat: Reg } => Next, ANYTHING, Changes;
    /// Undoes that, for all.
    Conceal { card: Reg } => Next, ANYTHING, Changes;
    /// Shuffles a seat's pile.
    Shuffle { seat: Reg, zone: Arg } => Next, ANYTHING, Changes;

    // Calls.

    /// Calls a function whose arguments are in place. It acts for the same ability.
    Call { top: Reg, function: Address } => Next, ANYTHING, Calls;
    /// The same, for another ability: a chain, a `run` or a check.
    CallAbility { top: Reg, ability: AbilityId, function: Address } => Next, ANYTHING, Calls;
    /// Calls a method of an ability of a thing's.
    CallMethod { method: Method, top: Reg, of: Reg, ability: Reg } => Next, ANYTHING, Calls;
    /// Runs the `on_trigger` of the type of `self`.
    CallOnTrigger { top: Reg, trigger: TriggerId } => Next, ANYTHING, Calls;
    /// Runs an ability that is held: the one that the card `of` stands for, or else one that has
    /// triggered for `of`.
    RunHeld { top: Reg, of: Reg, ability: Reg, held: Held } => Next, ANYTHING, Calls;
    /// Calls a script or a host's function.
    CallScript { top: Reg, call: ScriptCallId } => Next, ANYTHING, Calls;
    /// Runs a card's `pattern`, which plans its next ability by a `SetPlanned` of its own.
    RunPattern { top: Reg, of: Reg } => Next, ANYTHING, Inert;
    /// Works out the amount, or the repeats, with which an ability uses an effect.
    Preview { top: Reg, of: Reg, ability: Reg, effect: EffectId, is_repeats: bool }
        => Next, ANYTHING, Inert;
    /// Whether an ability uses an effect.
    Uses { dst: Reg, ability: Reg, effect: EffectId } => Next, NOTHING, Inert;
    /// Lists the targets that a card may be given with an action.
    Aims { top: Reg, of: Reg, trigger: TriggerId } => Next, ANYTHING, Inert;
    /// Whether a card's `requires` hold.
    Requirements { top: Reg, of: Reg } => Next, ANYTHING, Inert;
    /// Quick: `Requirements`. For a card that has none it jumps past the test of the result.
    RequirementsOrJump { top: Reg, of: Reg, to: Address } => Branch(to), ANYTHING, Inert;
    /// Ends a function.
    Return { value: Reg } => Leave, NOTHING, Inert;

    // Abilities.

    /// Stands before the `Return` of an ability that does not fire, to tell an observer why.
    Refuse { reason: ReasonId } => Next, NOTHING, Inert;
    /// An ability starts to resolve. This counts towards `max_steps`.
    BeginAbility => Next, ANYTHING, Inert;
    /// Jumps if `self` has used an ability as often as its `limit` allows.
    JumpIfSpent { ability: AbilityId, to: Address } => Branch(to), ANYTHING, Inert;
    /// Counts a use towards that limit.
    CountUse { ability: AbilityId } => Next, ANYTHING, Changes;
    /// Starts an aimed ability that has conditions. A rehearsal notes what they come to.
    Rehearse { ability: AbilityId, fields: u8 } => Next, ANYTHING, Inert;
    /// Lists an ability's costs, from 1, in an order in which all can be paid. Empty if none is.
    PlanPayment { dst: Reg, ability: AbilityId } => Next, ANYTHING, Inert;
    /// Starts paying several costs.
    BeginPayment => Next, ANYTHING, Inert;
    /// Starts paying one of them.
    BeginCost => Next, ANYTHING, Inert;
    /// Ends paying them.
    EndPayment { is_paid: bool } => Next, ANYTHING, Inert;
    /// Asks a question. From `first` on are the candidates, the seat, and the fewest and most picks.
    Ask { first: Reg, ask: AskId } => Next, ANYTHING, Calls;

    // Events.

    /// Skips the code that raises an event when nothing listens on its channel.
    JumpUnlessHeard { channels: Channels, to: Address } => Branch(to), ANYTHING, Inert;
    /// Jumps if no `before` listener can fire for the event whose fields start at `first`.
    JumpUnlessHeardBefore { event: EventId, first: Reg, to: Address }
        => Branch(to), ANYTHING, Inert;
    /// Finds the listeners to an event whose fields start at `first`, and adds it to the history.
    FindListeners { event: EventId, is_before: bool, first: Reg, mark: Reg }
        => Next, ANYTHING, Changes;
    /// Copies fields to `first`, and does `FindListeners` for `after` listeners. With none, or with
    /// one that it calls itself, it goes past the `CallNextListener` that follows. `subjects` has a
    /// bit for each field through which an ability may hear of its own card. With `is_kept` the
    /// history keeps the event.
    Announce {
        event: EventId, first: Reg, count: u8, from: [Reg; ANNOUNCED_FIELDS],
        subjects: u8, is_kept: bool
    } => NextOrPast, ANYTHING, ChangesAndCalls;
    /// Calls the next listener, which returns to `then`. With none left it goes on.
    CallNextListener { top: Reg, first: Reg, count: u8, mark: Reg, then: Address }
        => Branch(then), ANYTHING, Calls;
    /// Of the `before` listeners that come next with one priority, lists those that would apply to
    /// the event in this frame's arguments: their holders, or those of the holder `of`.
    ListApplying { dst: Reg, of: Reg, count: u8, mark: Reg } => Next, ANYTHING, Calls;
    /// Makes such a listener the next.
    PreferListener { of: Reg, ability: Reg, mark: Reg } => Next, ANYTHING, Inert;
    /// Forgets the listeners that were not yet called.
    DropListeners { mark: Reg } => Next, ANYTHING, Inert;
    /// Puts code off, with the values of the registers from `first` on.
    Defer { when: When, first: Reg, deferred: DeferredId } => Next, ANYTHING, Inert;
    /// Removes the watcher whose id is in `Reg::EXTRA`, and whatever lasts until it fires.
    EndWatch => Next, ANYTHING, Changes;

    // Checks and the queue.

    /// Runs the checks and the queue, until nothing waits.
    Drain { top: Reg } => Next, ANYTHING, Calls;
    /// Skips a check if nothing that it reads has changed since it last ran.
    JumpIfChecked { aspects: Aspects, to: Address } => Branch(to), ANYTHING, Inert;
    /// A check has found something. Jumps if its steps are running already.
    CheckFound { check: AbilityId, to: Address } => Branch(to), ANYTHING, Inert;
    /// Starts another round of the checks, or returns.
    EndRound { to: Address } => Branch(to), ANYTHING, Inert;
    /// Has the ghosts in a list go on listening, or stop.
    KeepListening { list: Reg, listens: bool } => Next, ANYTHING, Changes;

    // Turns.

    /// Marks a seat as a winner or a loser. The change counts as made at the `SettleOutcome` after
    /// it, so that seats which lose in one step do so together.
    MarkOutcome { seat: Reg, wins: bool } => Next, ANYTHING, Inert;
    /// Ends the game if those marks decide it.
    SettleOutcome => Next, ANYTHING, Changes;
    /// Ends the game, by the scores or else in a draw.
    EndGame { by_score: bool } => Next, ANYTHING, Changes;
    /// Gives a seat the next turn.
    NextTurn { seat: Reg } => Next, ANYTHING, Inert;
    /// Gives a seat a turn besides the usual ones.
    ExtraTurn { seat: Reg } => Next, ANYTHING, Inert;
    /// Gives a seat the right to act.
    LetAct { seat: Reg } => Next, ANYTHING, Changes;
    /// Ends the present stage of actions, if it is this seat's.
    EndActions { seat: Reg } => Next, ANYTHING, Inert;
    /// After a stage of actions: gives the right to act back to the active seat.
    EndStage => Next, ANYTHING, Changes;
    /// Waits until the listed seats have all decided what follows: a `stage`, or else steps.
    Seal { seats: Reg, stage: StageId, is_stage: bool } => Next, ANYTHING, Calls;
    /// Gives the next of those seats, or jumps. A private copy stops once its own seat is done.
    NextSealed { dst: Reg, is_stage: bool, to: Address } => Branch(to), ANYTHING, ChangesAndCalls;
    /// Begins the first turn.
    BeginTurn => Next, ANYTHING, Changes;
    /// Counts durations down, and forgets what belongs to the turn.
    EndTurn => Next, ANYTHING, Changes;
    /// Passes the turn, and begins the next.
    PassTurn { to: Address } => Jump(to), ANYTHING, Changes;
    /// Ends an action, and goes back to its stage's options, or to the `Drain` just before them.
    ReturnToStage => Leave, ANYTHING, Inert;

    // Options.

    /// Starts a list of options, or jumps if the stage has been ended. If the acting seat
    /// `may_change`, it becomes `self` and `owner` first.
    BeginOptions { may_change: bool, to: Address } => Branch(to), ANYTHING, Inert;
    /// Adds an action to the options.
    Offer { action: ActionId, params: [Reg; ACTION_PARAMS] } => Next, ANYTHING, Inert;
    /// Offers a card with its aims and jumps, if that takes no code.
    OfferAims { card: Reg, action: ActionId, trigger: TriggerId, to: Address }
        => Branch(to), ANYTHING, Inert;
    /// Waits for an action, or jumps if none is offered.
    Decide { stage: StageId, to: Address } => Branch(to), ANYTHING, Inert;
    /// Quick: offers an action once with each of a list as the parameter `param`, and jumps.
    OfferEach { list: Reg, action: ActionId, params: [Reg; ACTION_PARAMS], param: u8, to: Address }
        => Branch(to), ANYTHING, Inert;
    /// Quick: `Pile`, less the cards that it can offer itself. With none left it jumps past their loop.
    OfferPile { list: Reg, seat: Reg, first: PileId, sieve: SieveId, to: Address }
        => Branch(to), ANYTHING, Inert;
}}

// A pack has many, and the machine reads them one after another.
const _: () = assert!(size_of::<Op>() == 16);

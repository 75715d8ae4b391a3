//! What an expression reads of a game, and what steps write.

use std::collections::BTreeSet;

use onplay_language::builtins::{BuiltinField, BuiltinFilter, BuiltinList, Function, Primitive};
use onplay_language::ids::{Cell, EventId};
use onplay_language::kinds::Kinds;
use onplay_language::schema::{AttrKind, Schema};
use onplay_language::tree::{
    EffectBody, EffectCall, Expr, ExprKind, Implicit, Link, Member, Piece, Pieces, StepKind, Tree,
    Var,
};

/// Parts of a game, whichever thing they belong to.
#[derive(Debug, Clone, Default)]
pub struct Footprint {
    pub cells: BTreeSet<Cell>,
    /// The events of this turn.
    pub events: BTreeSet<EventId>,
    /// Where cards are, and so which abilities are at work.
    pub places: bool,
    /// Which slot a card is in.
    pub slots: bool,
    pub is_everything: bool,
}

/// What an expression needs.
#[derive(Debug, Default)]
pub struct Needs {
    pub reads: Footprint,
    /// The variables that it does not bind itself.
    pub vars: BTreeSet<Var>,
    /// It rolls, or has a part that is unknown where it stands.
    pub is_unknowable: bool,
    pub size: usize,
}

impl Footprint {
    pub fn add(&mut self, other: &Self) {
        self.cells.extend(&other.cells);
        self.events.extend(&other.events);
        self.places |= other.places;
        self.slots |= other.slots;
        self.is_everything |= other.is_everything;
    }

    fn is_empty(&self) -> bool {
        let has_any = self.places || self.slots || self.is_everything;
        !has_any && self.cells.is_empty() && self.events.is_empty()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.is_everything && !other.is_empty()
            || other.is_everything && !self.is_empty()
            || self.places && other.places
            || self.slots && other.slots
            || !self.cells.is_disjoint(&other.cells)
            || !self.events.is_disjoint(&other.events)
    }

    /// What the steps write themselves, whatever the abilities that hear of it then do.
    pub fn written_by(schema: &Schema, tree: &Tree, steps: &dyn Pieces) -> Self {
        let mut written = Self::default();
        each_piece_within(tree, steps, &mut |piece| {
            if let Piece::Step(step) = piece {
                written.note_step(schema, &step.kind);
            }
        });
        written
    }

    fn note_step(&mut self, schema: &Schema, step: &StepKind) {
        use StepKind::*;
        match step {
            Effect(call) => self.note_effect(schema, call),
            Set(writes) | Change(writes) => {
                for (cell, _) in writes.iter().flat_map(|write| &write.values) {
                    self.note_cell(schema, *cell);
                }
            }
            Raise(raise) => _ = self.events.insert(raise.event),
            RunComputed(_) => self.is_everything = true,
            // It may wait for an event that a later step proposes.
            Later(later) => self.places |= later.listening.is_before,
            Do(_) | OneOf(_) | Let(_) | Ask(_) | Run(_) | Queue(_) | WhenIdle(_) => {}
            SetEvent(_) | CancelEvent(_) | Sealed(_) | May(_) => {}
        }
    }

    fn note_effect(&mut self, schema: &Schema, call: &EffectCall) {
        use Primitive::*;
        let primitive = match &call.body {
            EffectBody::Primitive(primitive, _) => primitive,
            EffectBody::Steps(_) | EffectBody::Layer(_) => return,
            EffectBody::Script(_) | EffectBody::Recursive { .. } => {
                return self.is_everything = true;
            }
        };
        match primitive {
            AddStat | SetStat | AddStatus | RemoveStatus | AddTag | RemoveTag => {
                match call.arguments.first().and_then(|first| first.value.constant()) {
                    Some(cell) => self.note_cell(schema, Cell::from_value(cell)),
                    None => self.is_everything = true,
                }
            }
            Move | Create | Duplicate | Shuffle | AddAbility | Win | Lose => {
                self.places = true;
                self.slots = true;
                self.events.insert(EventId::MOVE);
            }
            Plan => self.note_cell(schema, schema.plan.ability),
            Silence | Become | Perform | Use | Resolve => self.is_everything = true,
            SwitchOff | BecomeCopy | TurnFaceDown | TurnFaceUp | Unstack | LetAct => {
                self.is_everything = true
            }
            Reveal | Conceal => self.places = true,
            NextTurn | ExtraTurn | EndActions | EndByScore | EndInDraw => {}
        }
    }

    pub fn note_cell(&mut self, schema: &Schema, cell: Cell) {
        self.cells.insert(cell);
        if let Some(AttrKind::PoolMax(_)) = schema.attrs.get(cell).map(|attr| attr.kind) {
            self.cells.insert(cell.pool_value());
        }
    }
}

/// Visits every step and outermost expression, also in the effects, events and abilities that the
/// steps run.
pub fn each_piece_within<'t>(
    tree: &'t Tree,
    pieces: &'t dyn Pieces,
    visit: &mut dyn FnMut(Piece<'t>),
) {
    let mut seen_bodies = BTreeSet::new();
    let mut seen_runs = BTreeSet::new();
    let mut waiting = Vec::new();
    pieces.pieces(&mut |piece| waiting.push(piece));
    while let Some(piece) = waiting.pop() {
        visit(piece);
        let Piece::Step(step) = piece else { continue };
        piece.children(&mut |child| waiting.push(child));
        if let Some(body) = piece.entered().filter(|body| seen_bodies.insert(body.identity)) {
            body.content.pieces(&mut |child| waiting.push(child));
        }
        let StepKind::Run(first) = &step.kind else { continue };
        let mut links: Vec<&Link> = vec![first];
        while let Some(link) = links.pop() {
            if seen_runs.insert(link.run) {
                let run = &tree.runs[link.run].body.content;
                run.pieces(&mut |child| waiting.push(child));
                links.extend(&run.resolution.chain);
            }
        }
    }
}

impl Needs {
    pub fn of(schema: &Schema, expr: &Expr) -> Self {
        let mut needs = Self::default();
        needs.gather(schema, expr);
        needs
    }

    fn gather(&mut self, schema: &Schema, expr: &Expr) {
        self.size += 1;
        if expr.constant().is_some() {
            return;
        }
        self.is_unknowable |= expr.is_error();
        match &expr.kind {
            // An argument is only worked out if it is used.
            ExprKind::Named(named) => {
                self.gather(schema, &named.meaning);
                for (var, value) in named.bindings().rev() {
                    if self.vars.remove(&var) {
                        self.gather(schema, value);
                    }
                }
            }
            ExprKind::Written(used) => {
                let outer = std::mem::take(&mut self.vars);
                self.gather(schema, &used.body.content);
                let inner = std::mem::replace(&mut self.vars, outer);
                for (input, given) in used.body.inputs.iter().zip(&used.inputs) {
                    if inner.contains(&input.var) {
                        self.gather(schema, given);
                    }
                }
            }
            kind => {
                kind.children(&mut |child| {
                    if let Piece::Expr(child) = child {
                        self.gather(schema, child);
                    }
                });
                self.note(schema, kind);
            }
        }
    }

    /// What it needs besides its parts, which have been gathered.
    fn note(&mut self, schema: &Schema, kind: &ExprKind) {
        use ExprKind::*;
        match kind {
            Var(var) => _ = self.vars.insert(*var),
            Zone(_) | List(BuiltinList::EveryCard | BuiltinList::CardsInPlay) => {
                self.reads.places = true
            }
            Implicit(what, _) => self.reads.places |= *what == self::Implicit::StillIn,
            Member(of, member) => self.note_member(schema, of, *member),
            Has(pair) => match pair[1].constant() {
                Some(status) => self.note_cell(schema, &pair[0], Cell::from_value(status)),
                None => self.reads.is_everything = true,
            },
            Call(call) => {
                call.item.iter().for_each(|item| _ = self.vars.remove(item));
                self.reads.events.extend(call.event);
                self.note_function(call.function);
            }
            Where(filtered) => _ = self.vars.remove(&filtered.item),
            Filter(filter) => {
                self.vars.remove(&filter.item);
                self.is_unknowable |= filter.filter == BuiltinFilter::Random;
            }
            Script(_) => self.reads.is_everything = true,
            Missing(_) => self.is_unknowable = true,
            List(BuiltinList::Seats | BuiltinList::Slots | BuiltinList::EveryDefinition) => {}
            Literal | Active | Acting | Turn | Opponent(_) | Opponents(_) | Index(_) | Not(_) => {}
            Negate(_) | Arithmetic(..) | Compare(..) | In(_) | All(_) | Either(_) | Join(_) => {}
            Is(is) => is
                .identity
                .cell
                .into_iter()
                .for_each(|cell| self.note_cell(schema, &is.thing, cell)),
            If(_) | Named(_) | Written(_) => {}
        }
    }

    fn note_member(&mut self, schema: &Schema, of: &Expr, member: Member) {
        use BuiltinField::*;
        match member {
            Member::Cell(cell) => self.note_cell(schema, of, cell),
            Member::Pile(_)
            | Member::Builtin(Zone | Owner | Lost | OriginalOwner | Face | FaceDown) => {
                self.reads.places = true
            }
            Member::Builtin(
                Slot | Card | Position | Neighbors | Column | Row | Lane | Opposite,
            ) => self.reads.slots = true,
            Member::Builtin(Team | Teammates | NextSeat) => self.reads.places = true,
            Member::Builtin(Id | Type | Slots) | Member::IsZoneInPlay | Member::EventField(_) => {}
        }
    }

    fn note_cell(&mut self, schema: &Schema, of: &Expr, cell: Cell) {
        self.reads.cells.insert(cell);
        // A card that moves may become as printed.
        let mut zones = schema.zones.iter();
        self.reads.places |= of.ty.kinds().intersects(Kinds::CARD)
            && zones.any(|zone| zone.resets_on_entering || zone.resets_on_leaving);
    }

    fn note_function(&mut self, function: Function) {
        use Function::*;
        match function {
            Roll | RandomItem => self.is_unknowable = true,
            InOrder | InPlay | LeftPlay | LastInPlay | Room | Listening => self.reads.places = true,
            RequirementsMet | AimsByTrigger | AimsOfAbility | Usable | Amount | Repeats => {
                self.reads.is_everything = true
            }
            Count | Any | First | Sum | Max | MaxOver | Min | MinOver | Each | Distinct => {}
            Sees | Owned => self.reads.places = true,
            Distance | Adjacent | Around | Within | Line | Between | Reachable | ReachableOver => {
                self.reads.slots = true
            }
            Pow | Range | SlotsIn | SlotAt => {}
            Sort | Abs | Floor | ThisTurn | Card | Variant | Uses => {}
        }
    }
}

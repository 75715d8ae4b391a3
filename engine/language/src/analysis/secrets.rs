//! Whether an expression might read what its seat may not know.

use rustc_hash::FxHashSet;

use crate::builtins::{BuiltinField, BuiltinFilter, BuiltinList, Function};
use crate::ids::{Cell, EventId};
use crate::pack::defs::SeenBy;
use crate::schema::{Holder, Schema};
use crate::tree::*;

/// What a body may read, beyond what its seat sees.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    #[default]
    InSight,
    /// Which cards the seat itself has, but not where they lie.
    OwnCards,
    Secrets,
}

/// For a body whose `self` is a seat, and whose other inputs are things in its sight.
pub fn reach(schema: &Schema, body: &Body<Expr>) -> Reach {
    let sight = Sight::of_source(schema, &body.inputs);
    match sight.peeks(&body.content) {
        false => Reach::InSight,
        true if (Sight { knows_own_cards: true, ..sight }).peeks(&body.content) => Reach::Secrets,
        true => Reach::OwnCards,
    }
}

/// How far an expression looks into what a seat may not know.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peek {
    #[default]
    Never,
    Perhaps,
    /// It reads the cards of a hidden pile.
    Surely,
}

/// `own` are the variables that name the seat. The others are things in its sight.
pub fn peek(schema: &Schema, expr: &Expr, own: &[Var]) -> Peek {
    let peeks = |minds_only_piles| {
        Sight { schema, own: own.to_vec(), minds_only_piles, knows_own_cards: false }.peeks(expr)
    };
    match peeks(false) {
        false => Peek::Never,
        true if peeks(true) => Peek::Surely,
        true => Peek::Perhaps,
    }
}

/// The events that some step raises where the active seat is sure to see it, and those that one
/// may raise out of its sight.
#[derive(Debug, Default)]
pub struct Raised {
    pub in_sight: Vec<EventId>,
    pub unseen: Vec<EventId>,
}

/// A `raise` in a named effect goes by the rules' own use of that effect, since any card might use it.
pub fn raised_events(schema: &Schema, tree: &Tree) -> Raised {
    let mut raised = Raised::default();
    let mut seen = FxHashSet::default();
    tree.each_root(schema, &mut |root| match schema.abilities[root.ability].holder {
        Holder::Nobody => {}
        Holder::Rule(_) => {
            Sight::of_source(schema, root.inputs).note_raises(root.content, &mut raised, &mut seen);
        }
        _ => root.content.each_step(&mut |step| {
            if let StepKind::Raise(raise) = &step.kind {
                raised.unseen.push(raise.event);
            }
        }),
    });
    for events in [&mut raised.in_sight, &mut raised.unseen] {
        events.sort_unstable();
        events.dedup();
    }
    raised
}

#[derive(Clone)]
struct Sight<'s> {
    schema: &'s Schema,
    /// The variables that name the seat which is looking.
    own: Vec<Var>,
    minds_only_piles: bool,
    knows_own_cards: bool,
}

impl<'s> Sight<'s> {
    fn of_source(schema: &'s Schema, inputs: &[Input]) -> Self {
        let own = inputs.iter().filter(|input| input.role == Role::Source);
        let own = own.map(|input| input.var).collect();
        Self { schema, own, minds_only_piles: false, knows_own_cards: false }
    }

    fn bind<'e>(&mut self, bindings: impl IntoIterator<Item = (Var, &'e Expr)>) {
        for (var, value) in bindings {
            if self.is_own_seat(value) {
                self.own.push(var);
            }
        }
    }

    fn inside(&self, inputs: &[Input], given: &[Expr]) -> Self {
        let own = inputs.iter().zip(given).filter(|(_, value)| self.is_own_seat(value));
        Self { own: own.map(|(input, _)| input.var).collect(), ..*self }
    }

    /// What a named definition stands for, and how it is seen there.
    fn meaning<'e>(&self, expr: &'e Expr) -> Option<(&'e Expr, Self)> {
        match &expr.kind {
            ExprKind::Named(named) => {
                let mut inner = self.clone();
                inner.bind(named.bindings());
                Some((&named.meaning, inner))
            }
            ExprKind::Written(used) => {
                Some((&used.body.content, self.inside(&used.body.inputs, &used.inputs)))
            }
            _ => None,
        }
    }

    fn is_own_seat(&self, expr: &Expr) -> bool {
        match expr.as_var() {
            Some(var) => self.own.contains(&var),
            None => self.meaning(expr).is_some_and(|(meant, inner)| inner.is_own_seat(meant)),
        }
    }

    fn sees(&self, seen_by: SeenBy, of: &Expr) -> bool {
        seen_by == SeenBy::All || seen_by == SeenBy::Owner && self.is_own_seat(of)
    }

    fn peeks(&self, expr: &Expr) -> bool {
        self.peeks_at(expr, false)
    }

    /// How many cards a pile holds is no secret, so it matters whether it `is_only_counted`.
    fn peeks_at(&self, expr: &Expr, is_only_counted: bool) -> bool {
        use ExprKind::*;
        let zones = &self.schema.zones;
        let is_safe = match &expr.kind {
            _ if expr.constant().is_some() => return false,
            Named(named) if named.bindings().any(|(_, value)| self.peeks(value)) => return true,
            Named(_) | Written(_) => {
                return self
                    .meaning(expr)
                    .is_some_and(|(meant, inner)| inner.peeks_at(meant, is_only_counted));
            }
            Call(call) if matches!(call.function, Function::Count | Function::Any) => {
                return self.peeks_at(&call.args[0], true);
            }
            Call(call) if call.function == Function::Owned => {
                let is_known = self.knows_own_cards && self.is_own_seat(&call.args[0]);
                return !is_known;
            }
            Call(call) => is_safe_function(call.function),
            Member(of, member) => self.sees_member(of, *member, is_only_counted),
            Has(pair) => pair[1].constant().is_some_and(|status| {
                self.sees(self.schema.attrs[Cell::from_value(status)].seen_by, &pair[0])
            }),
            Zone(zone) => zones[*zone].seen_by == SeenBy::All,
            List(BuiltinList::Seats | BuiltinList::Slots | BuiltinList::EveryDefinition) => true,
            List(BuiltinList::CardsInPlay) => {
                zones.iter().all(|zone| zone.seen_by == SeenBy::All || !zone.is_in_play)
            }
            List(BuiltinList::EveryCard) | Script(_) => false,
            Acting => true,
            Filter(filter) => filter.filter != BuiltinFilter::Random,
            Literal | Var(_) | Missing(_) | Active | Turn | Opponent(_) | Opponents(_) => true,
            Index(_) | Not(_) | Negate(_) | Arithmetic(..) | Compare(..) | In(_) | Is(_) => true,
            All(_) | Either(_) | Join(_) | Where(_) | If(_) | Implicit(..) => true,
        };
        let is_pile = matches!(
            expr.kind,
            Member(_, crate::tree::Member::Pile(_))
                | Zone(_)
                | List(BuiltinList::EveryCard | BuiltinList::CardsInPlay)
        );
        let mut peeks = !is_safe && (is_pile || !self.minds_only_piles);
        expr.kind.children(&mut |piece| {
            peeks = peeks || matches!(piece, Piece::Expr(part) if self.peeks(part));
        });
        peeks
    }

    fn sees_member(&self, of: &Expr, member: Member, is_only_counted: bool) -> bool {
        use BuiltinField::*;
        let zones = &self.schema.zones;
        match member {
            // A var may name a hidden card.
            Member::Cell(cell) => {
                let attr = &self.schema.attrs[cell];
                self.sees(attr.seen_by, of) && !attr.ty.names_things()
            }
            Member::Pile(zone) => {
                let zone = &zones[zone];
                is_only_counted
                    || zone.seen_by == SeenBy::All
                    || !zone.is_shared && self.sees(zone.seen_by, of)
            }
            Member::Builtin(Slot | Card | Neighbors) => zones
                .iter()
                .all(|zone| zone.seen_by == SeenBy::All || zone.slots == 0 && !zone.is_shared),
            Member::Builtin(Id | Type | Zone | Owner | Position | Lost | Slots) => true,
            Member::Builtin(OriginalOwner | FaceDown | Column | Row | Lane | Opposite) => true,
            Member::Builtin(Team | Teammates | NextSeat) => true,
            Member::Builtin(Face) => self.schema.extras.face.is_none(),
            Member::IsZoneInPlay => true,
            Member::EventField(_) => false,
        }
    }

    /// `seen` has the shared bodies that were looked through, each with how it was seen.
    fn note_raises(
        &mut self,
        content: &dyn Pieces,
        raised: &mut Raised,
        seen: &mut FxHashSet<(usize, Vec<Var>)>,
    ) {
        use StepKind::*;
        content.each_step(&mut |step| {
            self.bind(step.recipients.iter().map(|all| (all.each.var, &all.all)));
            match &step.kind {
                Let(names) => self.bind(names.iter().map(|(_, name)| (name.var, &name.value))),
                Effect(call) => self.bind(call.arguments.iter().map(|arg| (arg.var, &arg.value))),
                Raise(raise) => {
                    let mut values = raise.fields.iter().map(|field| &field.value);
                    let names_hidden =
                        values.any(|value| value.ty.is_entity() && self.peeks(value));
                    let events =
                        if names_hidden { &mut raised.unseen } else { &mut raised.in_sight };
                    events.push(raise.event);
                }
                Do(_) | OneOf(_) | Set(_) | Change(_) | Ask(_) | Run(_) | RunComputed(_) => {}
                Later(_) | Queue(_) | WhenIdle(_) | SetEvent(_) | CancelEvent(_) => {}
                Sealed(_) | May(_) => {}
            }
            if let Some(entered) = Piece::Step(step).entered() {
                let mut inner = self.inside(entered.inputs, entered.given);
                if seen.insert((entered.identity, inner.own.clone())) {
                    inner.note_raises(entered.content, raised, seen);
                }
            }
        });
    }
}

/// Whether it shows no more than its arguments do.
fn is_safe_function(function: Function) -> bool {
    use Function::*;
    match function {
        Count | Any | First | Sum | Max | MaxOver | Min | MinOver | Each | Distinct | Sort => true,
        Abs | Floor | InPlay | LeftPlay | LastInPlay | Room | Card | Variant | Uses => true,
        Pow | Range | Sees | SlotsIn | SlotAt | Distance | Adjacent | Around | Within => true,
        Line | Between | Reachable | ReachableOver => true,
        Roll | RandomItem | ThisTurn | InOrder | Listening | Owned => false,
        // These run code that may read anything.
        RequirementsMet | AimsByTrigger | AimsOfAbility | Usable | Amount | Repeats => false,
    }
}

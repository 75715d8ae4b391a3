//! Abilities that do not just take their turn: those on the stack, and those that a seat orders.

use onplay_language::ids::{AbilityId, EventId, Thing};
use onplay_language::kinds::Kinds;
use onplay_language::pack::defs::Ordering;
use onplay_language::tree::{Ask, Body, Input, Listener, Listening, Resolution, Role, Targeting};
use onplay_language::types::{Item, Ty};

use super::deferred::{Layout, unnamed};
use super::{Frame, Lowerer, register_of};
use crate::program::{Address, Arg, DeferredId, Held, Listing, Op, Read, Reg, When};
use crate::routine::{Entry, Formula, Node, Statement};
use onplay_language::number::Math;

const ABILITIES: Ty = Ty::List(Item::Ability);

/// The registers of an ability's frame that the rest of it reads, with their names in a save.
pub struct Needs {
    has_triggerer: bool,
    args: Layout,
}

impl Needs {
    /// For an ability that a player uses.
    pub fn aim() -> Self {
        Self { has_triggerer: false, args: vec![("aim".into(), Ty::ENTITY)] }
    }
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn needs_of(&self, listening: &Listening) -> Needs {
        let fields = self.schema.events[listening.event].fields.iter();
        let triggerer = listening.triggerer.as_ref().map(|it| self.get(it.var).node);
        Needs {
            has_triggerer: triggerer == Some(Node::Reg(Reg::TRIGGERER)),
            args: fields.map(|(name, ty)| (format!("event.{name}"), *ty)).collect(),
        }
    }

    /// Keeps the frame's values for the rest of the routine, which starts at [`Self::resume`].
    fn hold(&mut self, held: Held, needs: &Needs, stand_in: Formula) -> DeferredId {
        let ability = self.out.ability;
        let blank = || (String::new(), Ty::Nothing);
        let reads_giver = self.tree.abilities[ability].reads_giver;
        let mut layout = vec![
            ("self".to_owned(), Ty::ENTITY),
            ("owner".to_owned(), Ty::SEAT_OR_NONE),
            if needs.has_triggerer {
                ("triggerer".into(), Ty::Thing(Kinds::all()))
            } else {
                blank()
            },
            if reads_giver { ("giver".into(), Ty::ENTITY) } else { ("stacks".into(), Ty::Int) },
            if held == Held::Stacked { ("stand_in".into(), Ty::ENTITY) } else { blank() },
        ];
        layout.extend(needs.args.iter().cloned());
        let value = |(reg, &(_, ty)): (Reg, &(String, Ty))| match reg {
            _ if ty == Ty::Nothing => Formula::NOTHING,
            Reg::EXTRA => stand_in.clone(),
            Reg::STACKS if reads_giver => shifted_stacks(-1),
            // What has no status is given no stacks, and a save must not hold what lay there.
            Reg::STACKS if !self.is_carried(ability) => Formula::int(1),
            _ => Formula::reg(reg, ty),
        };
        let values = Vec::from_iter(Reg::SELF.onward().zip(&layout).map(value));
        let deferred = self.add_deferred(layout, held == Held::Stacked);
        let code = &mut self.program.deferred[deferred];
        let how = if held == Held::Stacked { "stacked" } else { "triggered" };
        code.key = format!("{}/{how}", self.schema.abilities[ability].key(self.catalog));
        code.held = Some(held);
        let first = self.out.top;
        self.out.line_up(values);
        self.out.emit(Op::Defer { when: When::Triggered, first, deferred });
        self.out.release(first);
        deferred
    }

    fn is_carried(&self, ability: AbilityId) -> bool {
        let carriers = self.schema.carriers.iter();
        carriers.flat_map(|&status| &self.schema.attrs[status].abilities).any(|&at| at == ability)
    }

    pub(super) fn resume(&mut self, deferred: DeferredId) {
        self.out.push(Statement::Entry(Entry::Deferred(deferred)));
        if self.program.deferred[deferred].held.is_some() {
            self.out.emit(Op::EndWatch);
            if self.tree.abilities[self.out.ability].reads_giver {
                self.out.assign(Reg::STACKS, shifted_stacks(1));
            }
        }
    }

    /// Has the rest of a listener's routine wait its turn.
    pub(super) fn put_off(&mut self, listening: &Listening) -> DeferredId {
        let is_rule = self.schema.abilities[self.out.ability].is_of_type();
        let Some(task) = self.next_trigger.filter(|_| !is_rule) else {
            let deferred = self.add_deferred(unnamed(listening.fields.len()), false);
            self.out.emit(Op::Defer { when: When::Queued, first: Reg::SELF, deferred });
            return deferred;
        };
        let deferred = self.hold(Held::Triggered, &self.needs_of(listening), Formula::NOTHING);
        self.out.emit(Op::Defer { when: When::Queued, first: Reg::SELF, deferred: task });
        deferred
    }

    /// Each trigger that waits has one of these in the queue, which may run any of them.
    pub(super) fn next_trigger_task(&mut self) -> Option<DeferredId> {
        if self.catalog.game.trigger_order != Some(Ordering::Chosen) {
            return None;
        }
        let deferred = self.add_deferred(unnamed(0), true);
        self.routine(Frame::new(AbilityId::NONE, self.catalog.game.pos), |l| {
            l.out.push(Statement::Entry(Entry::Deferred(deferred)));
            let waiting = |ty, of| Formula::list(Listing::Triggered, ty, of, Formula::NOTHING);
            let holders = l.out.bind(waiting(Ty::ENTITIES, Formula::NOTHING));
            let seat = l.out.bind(owner_of(holders.clone().first()));
            l.out.assign(Reg::SELF, seat.clone());
            let of = l.preferred(seat.clone(), holders, "Whose ability goes next?");
            let abilities = waiting(ABILITIES, Formula::reg(of, Ty::ENTITY));
            let ability = l.preferred(seat, abilities, "Which ability goes next?");
            let top = l.out.reserve();
            l.out.emit(Op::RunHeld { top, of, ability, held: Held::Triggered });
        });
        Some(deferred)
    }

    /// Has the ability wait on the stack and then resolve. It tells `unstack` whether it did.
    pub(super) fn resolve_from_stack(
        &mut self,
        resolution: &'a Resolution,
        needs: Needs,
        question: Option<&'a Ask>,
    ) {
        self.stack(resolution, needs, question);
        self.resolve(resolution);
        self.out.give(Formula::bool(true));
    }

    /// Puts the ability on the stack, and has the rest of the routine wait there. With a `question`
    /// it picks its target first.
    fn stack(&mut self, resolution: &'a Resolution, mut needs: Needs, question: Option<&'a Ask>) {
        let Some((zone, stand_in)) = self.schema.extras.stack else { return };
        let mark = self.out.top;
        let owner = self.expr(&resolution.owner);
        self.require_owner_in(&owner);
        self.out.emit(Op::BeginAbility);
        if let Some(question) = question {
            let pick = self.ask(question).first();
            let place = Reg::arg(needs.args.len());
            self.out.assign(place, pick);
            self.require(Formula::reg(place, Ty::ENTITY).nonzero(), None);
            needs.args.push(("aim".into(), Ty::ENTITY));
        }
        let aim = match &resolution.targeting {
            Targeting::Aimed { aim, .. } => self.expr(aim),
            Targeting::Found(_) | Targeting::Asked(_) => Formula::constant(Ty::ENTITY, 0),
        };
        // What a shared slot has goes on the stack for the active seat.
        let active = Formula::read(Read::Active, Ty::SEAT, Formula::NOTHING);
        let seat = Formula::choose(owner.clone().nonzero(), Ty::SEAT, owner, active);
        let dst = self.out.reserve();
        let model = Formula::constant(Ty::DEFINITION, Thing::of_definition(stand_in).value());
        let [model, seat] = [model, seat].map(|value| self.out.value(value));
        let zone = self.out.arg(Formula::constant(Ty::Zone, zone.value()));
        let position = Arg::USUAL_POSITION;
        self.out.emit(Op::Create { dst, model, zone, seat, position, is_copy: false });
        let card = Formula::reg(dst, Ty::CARD_OR_NONE);
        self.require(card.clone().nonzero(), None);
        let deferred = self.hold(Held::Stacked, &needs, card.clone());
        if let Some(body) = &self.tree.on_stack {
            let input = |input: &Input| match input.role {
                Role::It => card.clone(),
                Role::Parameter(0) => Formula::constant(Ty::Ability, self.out.ability.value()),
                Role::Parameter(_) => aim.clone(),
                role => Formula::reg(register_of(role, 0), input.ty),
            };
            self.inside(body, body.inputs.iter().map(input).collect(), |l| l.block(&body.content));
        }
        self.out.give(Formula::NOTHING);
        self.out.release(mark);
        self.resume(deferred);
        if let Targeting::Aimed { aim, candidates } = &resolution.targeting {
            // It does nothing if its target could no longer be picked.
            let [aim, candidates] = [aim, candidates].map(|expr| self.expr(expr));
            let living = Formula::read(Read::Living, aim.ty, aim.clone());
            let is_legal = Formula::new(Node::Contains, Ty::Bool, [candidates.into_list(), living]);
            self.require(Formula::either([!aim.nonzero(), is_legal]), None);
        }
    }

    /// A routine that gives whether a `before` ability would fire, where seats order those.
    pub(super) fn applies_routine(&mut self, id: AbilityId, body: &'a Body<Listener>) -> Address {
        let Listener { listening, gates, resolution, .. } = &body.content;
        if !listening.is_before || self.catalog.game.replacement_order != Some(Ordering::Chosen) {
            return Address::NONE;
        }
        self.routine_of(self.frame_of(id).with_args(listening.fields.len() + 1), body, |l, _| {
            l.listen(listening);
            l.require_switched_on();
            let owner = l.expr(&resolution.owner);
            l.require_owner_in(&owner);
            if gates.limit.is_some() {
                l.gate(None, |l, fails| {
                    l.out.emit(Op::JumpIfSpent { ability: id, to: fails.into() })
                });
            }
            l.out.give(Formula::bool(true));
        })
    }

    /// Has the seat that an event affects pick the `before` ability that comes next.
    pub(super) fn pick_replacement(&mut self, event: EventId, mark: Reg) {
        if self.catalog.game.replacement_order != Some(Ordering::Chosen) {
            return;
        }
        let outer = self.out.top;
        let declared = &self.schema.events[event];
        let count = declared.fields.len() as u8;
        let seat = self.out.fresh(Formula::read(Read::Active, Ty::SEAT, Formula::NOTHING));
        // The last that names something wins: `target`, and then the fields as they are written.
        let mut fields = Vec::from_iter(declared.named.iter().rev().copied());
        fields.sort_by_key(|&field| declared.fields[usize::from(field)].0 == "target");
        for field in fields {
            let owner = owner_of(Formula::reg(Reg::arg(field.into()), Ty::ENTITY));
            let so_far = Formula::reg(seat, Ty::SEAT);
            let chosen = Formula::choose(owner.clone().nonzero(), Ty::SEAT, owner, so_far);
            self.out.assign(seat, chosen);
        }
        let seat = Formula::reg(seat, Ty::SEAT);
        let mut pick = |of, ty, prompt| {
            let dst = self.out.reserve();
            self.out.emit(Op::ListApplying { dst, of, count, mark });
            self.preferred(seat.clone(), Formula::reg(dst, ty), prompt)
        };
        let of = pick(Reg::ZERO, Ty::ENTITIES, "Whose ability applies first?");
        let ability = pick(of, ABILITIES, "Which ability applies first?");
        self.out.emit(Op::PreferListener { of, ability, mark });
        self.out.release(outer);
    }
}

fn owner_of(thing: Formula) -> Formula {
    Formula::read(Read::Owner, Ty::SEAT_OR_NONE, thing)
}

fn shifted_stacks(by: i64) -> Formula {
    Formula::math(Math::Add, Ty::Int, Formula::reg(Reg::STACKS, Ty::Int), Formula::int(by))
}

//! The code that belongs to a card: `requires`, its type's `on_trigger`, its pattern, and fields.

use onplay_language::ids::{AbilityId, ById, CardTypeId};
use onplay_language::kinds::Kinds;
use onplay_language::number::Math;
use onplay_language::pack::Pos;
use onplay_language::schema::Rule;
use onplay_language::tree::{Body, Expr, Pattern, PatternRow};
use onplay_language::types::Ty;

use super::{Frame, Lowerer};
use crate::program::{Address, FieldCode, Op, Reg};
use crate::routine::{Formula, Label, Node, Purpose};

/// What a pattern's routine knows of the card's picks so far, and where it puts the next.
struct Planner {
    last: Formula,
    streak: Formula,
    pick: Reg,
    done: Label,
}

impl<'a> Lowerer<'a, '_> {
    pub(super) fn cards(&mut self) {
        let tree = self.tree;
        let of_type = |id: CardTypeId| {
            let Some(entry) = id.entry() else { return (Address::NONE, Address::NONE) };
            let frame = self.frame_of(self.schema.rules[&Rule::OnTrigger(entry)]);
            let requires =
                tree.types[id].requires.as_ref().map(|body| self.requirements(body, frame.pos));
            let on_trigger = tree.types[id].on_trigger.as_ref();
            let on_trigger = on_trigger
                .map(|body| self.routine_of(frame.with_args(1), body, |l, steps| l.block(steps)));
            (requires.unwrap_or_default(), on_trigger.unwrap_or_default())
        };
        let by_type: ById<CardTypeId, (Address, Address)> = tree.types.ids().map(of_type).collect();
        for (entry, card) in tree.cards.iter().enumerate() {
            let definition = self.schema.card_definition(entry);
            let (shared, on_trigger) = by_type[self.schema.definitions[definition].card_type];
            let pos = self.catalog.cards[entry].name.pos;
            let requires =
                card.requires.as_ref().map_or(shared, |body| self.requirements(body, pos));
            let pattern = card.pattern.as_ref().map_or(Address::NONE, |body| {
                self.routine_of(Frame::new(AbilityId::NONE, body.content.pos), body, Self::pattern)
            });
            let code = &mut self.program.definitions[definition];
            code.requires = requires;
            code.on_trigger = on_trigger;
            code.pattern = pattern;
        }
        for ((_, field), body) in self.catalog.fields.iter().zip(&tree.fields) {
            let address = self.value_routine(Frame::new(AbilityId::NONE, field.name.pos), body);
            self.program.fields.push(FieldCode { address, ty: body.content.ty });
        }
    }

    fn requirements(&mut self, body: &'a Body<Expr>, pos: Pos) -> Address {
        self.value_routine(Frame::new(AbilityId::NONE, pos).made_for(Purpose::Requirements), body)
    }

    /// Plans the card's next ability, and gives it.
    fn pattern(&mut self, pattern: &'a Pattern) {
        let plan = self.schema.plan;
        let read = |cell, ty| {
            Formula::new(Node::Get(cell), ty, [Formula::reg(Reg::SELF, Ty::Thing(Kinds::CARD))])
        };
        let last = self.out.bind(read(plan.ability, Ty::Ability));
        let picks = self.out.bind(read(plan.picks, Ty::Int));
        let pick = self.out.fresh(Formula::NOTHING);
        let planner =
            Planner { last, streak: read(plan.streak, Ty::Int), pick, done: self.out.label() };
        self.pick_by_place(&pattern.opening, &picks, &planner);
        if !pattern.cycle.is_empty() {
            let [opening, cycle] =
                [&pattern.opening, &pattern.cycle].map(|list| Formula::int(list.len() as i64));
            let past = Formula::math(Math::Subtract, Ty::Int, picks, opening);
            let place = self.out.bind(Formula::math(Math::Remainder, Ty::Int, past, cycle));
            self.pick_by_place(&pattern.cycle, &place, &planner);
        }
        // Each last pick that some row must follow has a roll of its own, and so have all the others.
        let mut lasts: Vec<AbilityId> =
            pattern.table.iter().flat_map(|row| &row.after).copied().collect();
        lasts.sort_unstable();
        lasts.dedup();
        for last in lasts.into_iter().map(Some).chain([None]).filter(|_| !pattern.table.is_empty())
        {
            self.pick_from_table(&pattern.table, last, &planner);
        }
        self.out.place(planner.done);
        self.out.emit(Op::SetPlanned { pick });
        self.out.give(Formula::reg(pick, Ty::Ability));
    }

    fn pick_by_place(&mut self, abilities: &'a [Expr], place: &Formula, planner: &Planner) {
        for (at, ability) in (0..).zip(abilities) {
            let next = self.out.label();
            self.out.jump_if(Formula::equal(place.clone(), Formula::int(at)), false, next);
            let ability = self.expr(ability);
            self.out.assign(planner.pick, ability);
            self.out.jump(planner.done);
            self.out.place(next);
        }
    }

    /// Rolls among the rows that may follow `last`, if that was the last pick.
    fn pick_from_table(
        &mut self,
        table: &'a [PatternRow],
        last: Option<AbilityId>,
        planner: &Planner,
    ) {
        let next = self.out.label();
        let known =
            last.map_or(planner.last.clone(), |last| Formula::constant(Ty::Ability, last.value()));
        if last.is_some() {
            self.out.jump_if(Formula::equal(planner.last.clone(), known.clone()), false, next);
        }
        let may_follow = |row: &&PatternRow| {
            row.after.is_empty() || last.is_some_and(|last| row.after.contains(&last))
        };
        let rows: Vec<&PatternRow> = table.iter().filter(may_follow).collect();
        let weight = |row: &&'a PatternRow| {
            let is_spent = row.max_in_a_row.map_or(Formula::bool(false), |most| {
                let is_again = Formula::equal(known.clone(), self.expr(&row.ability));
                Formula::all([is_again, !Formula::less(planner.streak.clone(), Formula::int(most))])
            });
            let counts = Formula::all([self.test(&row.test), !is_spent]);
            Formula::choose(counts, row.weight.ty, self.weight(&row.weight), Formula::int(0))
        };
        let weights = rows.iter().map(weight).collect();
        self.weighted(weights, |l, row| {
            let ability = l.expr(&rows[row].ability);
            l.out.assign(planner.pick, ability);
        });
        self.out.jump(planner.done);
        self.out.place(next);
    }
}

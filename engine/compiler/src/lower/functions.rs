//! What each built-in function comes to.

use onplay_language::builtins::Function;
use onplay_language::ids::{TextId, TriggerId};
use onplay_language::kinds::{Kinds, Traits};
use onplay_language::number::Math;
use onplay_language::tree::Call;
use onplay_language::types::Ty;

use super::Lowerer;
use crate::program::{Listing, Method, Read, Relation};
use crate::routine::{Formula, Local, Node};

impl<'a> Lowerer<'a, '_> {
    pub(super) fn call(&mut self, call: &'a Call, ty: Ty) -> Formula {
        let a = call.args.first().map_or(Formula::NOTHING, |first| self.expr(first));
        // `item` is the local that holds each item while the second argument is worked out for it.
        let (item, b) = match (call.args.get(1), call.item) {
            (Some(second), Some(var)) => self.per_item(&a, var, second),
            (Some(second), None) => (Local::default(), self.expr(second)),
            (None, _) => (Local::default(), Formula::NOTHING),
        };
        let known = b.value().unwrap_or_default();
        let effect = call.effect.unwrap_or_default();
        match call.function {
            Function::Count => Formula::new(Node::Count, ty, [a]),
            Function::Any if matches!(a.node, Node::Where(_)) => {
                Formula::new(Node::AnyPasses, ty, [a])
            }
            Function::Any => a.any(),
            Function::First => Formula::new(Node::First, ty, [a, b]),
            Function::Sum => Formula::new(Node::Fold(Math::Add, item), ty, [a, b]),
            Function::Max => Formula::math(Math::Max, ty, a, b),
            Function::MaxOver => Formula::new(Node::Fold(Math::Max, item), ty, [a, b]),
            Function::Min => Formula::math(Math::Min, ty, a, b),
            Function::MinOver => Formula::new(Node::Fold(Math::Min, item), ty, [a, b]),
            Function::Each => Formula::new(Node::Each(item), ty, [a, b]),
            Function::Distinct => Formula::new(Node::ByKey(Listing::Distinct, item), ty, [a, b]),
            Function::Sort => Formula::new(Node::ByKey(Listing::Sorted, item), ty, [a, b]),
            Function::Abs => {
                self.share(a, |_, a| Formula::math(Math::Max, ty, a.clone(), a.negated()))
            }
            Function::Floor => a.floor(),
            Function::Pow if ty == Ty::Int => Formula::math(Math::Power, ty, a, b),
            Function::Pow => Formula::math(Math::DecimalPower, ty, a, b),
            Function::Range => Formula::list(Listing::Range, ty, a, b),
            Function::Sees => Formula::new(Node::Relate(Relation::Sees), ty, [a, b]),
            Function::SlotsIn => Formula::list(Listing::SlotsIn, ty, a, b),
            Function::SlotAt => {
                let [column, row] = [2, 3].map(|at| self.expr(&call.args[at]));
                let first = Formula::new(Node::Relate(Relation::FirstSlot), ty, [a, b]);
                let top = Formula::new(Node::Relate(Relation::InColumn), ty, [first, column]);
                Formula::new(Node::Relate(Relation::InRow), ty, [top, row])
            }
            Function::Distance => Formula::new(Node::Relate(Relation::Distance), ty, [a, b]),
            Function::Adjacent => Formula::list(Listing::Adjacent, ty, a, b),
            Function::Around => Formula::list(Listing::Around, ty, a, b),
            Function::Within => Formula::list(Listing::Within, ty, a, b),
            Function::Line => Formula::list(Listing::Line, ty, a, b),
            Function::Between => Formula::list(Listing::Between, ty, a, b),
            Function::Reachable => Formula::list(Listing::Reachable, ty, a, b),
            Function::ReachableOver => self.share(a, |l, start| {
                let all = Formula::join(Ty::ENTITIES, [start.clone(), l.expr(&call.args[2])]);
                let reached = Formula::list(Listing::ReachableOver, ty, all, b);
                Formula::choose(start.nonzero(), ty, reached, Formula::constant(ty, 0))
            }),
            Function::Roll => Formula::new(Node::Roll, ty, [a, b]),
            Function::RandomItem => Formula::new(Node::RandomItem, ty, [a]),
            Function::ThisTurn => {
                let event = Formula::int(call.event.unwrap_or_default().value());
                Formula::list(Listing::ThisTurn, ty, event, b)
            }
            Function::InOrder => Formula::list(Listing::InOrder, ty, a, b),
            Function::InPlay => self.share(a, |l, it| {
                Formula::all([!l.is_out(&it), Formula::read(Read::IsInPlay, ty, it)])
            }),
            Function::LeftPlay => Formula::traits(a, Traits::GHOST),
            Function::LastInPlay => Formula::read(Read::LastInPlay, ty, a),
            Function::Owned => self.share(a, |l, seat| l.owned(seat, ty)),
            Function::Room => Formula::new(Node::Room, ty, [a, b]),
            Function::Card => a,
            Function::Variant => Formula::new(Node::Variant(TextId::from_value(known)), ty, [a]),
            Function::RequirementsMet => Formula::new(Node::Requirements, ty, [a]),
            Function::AimsByTrigger => {
                Formula::new(Node::Aims(TriggerId::from_value(known)), ty, [a])
            }
            Function::AimsOfAbility => Formula::new(Node::Method(Method::Aims), ty, [a, b]),
            Function::Listening => Formula::list(Listing::Listening, ty, self.channel_of(&a), b),
            Function::Usable => {
                let channel = self.channel_of(&b);
                self.share(a, |l, thing| {
                    let all = Formula::list(Listing::Abilities, ty, thing.clone(), channel);
                    l.keep_where(all, |_, ability| {
                        Formula::new(Node::Method(Method::Test), Ty::Bool, [thing, ability])
                    })
                })
            }
            Function::Uses => Formula::new(Node::Uses(effect), ty, [a]),
            Function::Amount => {
                Formula::new(Node::Preview { effect, is_repeats: false }, ty, [a, b])
            }
            Function::Repeats => {
                Formula::new(Node::Preview { effect, is_repeats: true }, ty, [a, b])
            }
        }
    }

    /// They are sorted, so that they tell nothing of where each card lies.
    fn owned(&mut self, seat: Formula, ty: Ty) -> Formula {
        let zones = self.schema.zones.with_ids().skip(1);
        let own = zones.filter(|(_, zone)| !zone.is_shared && !zone.is_gone);
        let cards = Ty::list_of(Kinds::CARD);
        let piles = own.map(|(zone, _)| Formula::new(Node::Pile(zone), cards, [seat.clone()]));
        let all = Formula::join(cards, piles);
        let [card, definition] = [self.out.local(), self.out.local()];
        let each = Formula::local(card, Ty::Thing(Kinds::CARD));
        let read = Formula::read(Read::Definition, Ty::Thing(Kinds::DEFINITION), each);
        let definitions = Formula::new(Node::Each(card), ty, [all, read]);
        let key = Formula::local(definition, Ty::Int);
        Formula::new(Node::ByKey(Listing::Sorted, definition), ty, [definitions, key])
    }

    fn channel_of(&self, trigger: &Formula) -> Formula {
        let trigger = TriggerId::from_value(trigger.value().unwrap_or_default());
        Formula::int(self.schema.triggers[trigger].channel.unwrap_or_default().value())
    }
}

//! Tables that spare the machine a look through the abilities of a card that is as printed.

use indexmap::IndexMap;
use onplay_language::ids::{AbilityId, ById, DefinitionId};
use onplay_language::kinds::Traits;
use onplay_language::schema::{Definition, Schema};
use onplay_language::types::Ty;
use rustc_hash::FxHashMap;

use crate::program::{
    AbilityCode, Address, DefinitionCode, LoneListener, Method, PrintedAim, Program, QuickOffer,
    Read, Reg, ZonePiles,
};
use crate::routine::{Formula, Node};

/// Every ability and each definition's `requires` must have been compiled. `is_never_playable` says
/// whether a definition's requirements can never hold.
pub fn add_shortcuts(
    schema: &Schema,
    program: &mut Program,
    is_never_playable: impl Fn(DefinitionId) -> bool,
) {
    for (id, definition) in schema.definitions.with_ids() {
        let code = &mut program.definitions[id];
        add_aims(code, &definition.abilities, &program.abilities);
        code.lone_listener = lone_listener(&definition.abilities, &program.abilities);
    }
    program.usual_aim = usual_aim(&program.definitions);
    for id in program.definitions.ids() {
        let code = &mut program.definitions[id];
        code.quick_offer = if is_never_playable(id) {
            QuickOffer::NEVER
        } else {
            quick_offer(code, program.usual_aim)
        };
    }
}

fn add_aims(code: &mut DefinitionCode, own: &[AbilityId], all: &ById<AbilityId, AbilityCode>) {
    let aimed = || own.iter().map(|&ability| &all[ability]).filter(|ability| ability.is_aimed());
    code.printed_aim = match (aimed().next(), aimed().count()) {
        (None, _) => PrintedAim::None,
        (Some(&AbilityCode { trigger, aim_pile: Some(pile), .. }), 1) => {
            PrintedAim::Pile { trigger, pile }
        }
        (Some(_), _) => PrintedAim::Unknown,
    };
    let address = |ability: &AbilityCode| match ability.rehearsed {
        Some(_) => Address::NONE,
        None => ability.methods[Method::Aims],
    };
    code.aims = aimed().map(|ability| (ability.trigger, address(ability))).collect();
}

fn lone_listener(own: &[AbilityId], all: &ById<AbilityId, AbilityCode>) -> Option<LoneListener> {
    let mut listeners = own.iter().filter_map(|&ability| {
        let AbilityCode { zones, channel, subject, .. } = all[ability];
        Some(LoneListener { ability, zones, channel: channel?, subject: subject? })
    });
    listeners.next().filter(|_| listeners.next().is_none())
}

/// The pile that the most definitions are aimed at.
fn usual_aim(definitions: &[DefinitionCode]) -> PrintedAim {
    let mut counts = IndexMap::<PrintedAim, usize>::new();
    for code in definitions {
        if let PrintedAim::Pile { .. } = code.printed_aim {
            *counts.entry(code.printed_aim).or_default() += 1;
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(PrintedAim::Unknown, |(aim, _)| aim)
}

fn quick_offer(code: &DefinitionCode, usual_aim: PrintedAim) -> QuickOffer {
    match code.printed_aim {
        PrintedAim::Unknown => QuickOffer::CODED_AIMS,
        PrintedAim::None | PrintedAim::Pile { .. } if !code.requires.is_none() => {
            QuickOffer::UNKNOWN
        }
        PrintedAim::None => QuickOffer::UNAIMED,
        aim @ PrintedAim::Pile { .. } if aim == usual_aim => QuickOffer::USUAL_AIM,
        PrintedAim::Pile { .. } => QuickOffer::UNKNOWN,
    }
}

/// The pile that an ability's aims are, if they are no more than one of its owner's or opponent's.
pub fn aim_pile(schema: &Schema, aims: &Formula, is_seats_ability: bool) -> Option<ZonePiles> {
    let (Node::Pile(zone), [seat @ Formula { ty: Ty::SEAT, .. }]) = (aims.node, &aims.args[..])
    else {
        return None;
    };
    let is_opponents = seat.node == Node::Read(Read::Opponent);
    let named = if is_opponents { &seat.args[0] } else { seat };
    let owner = if is_seats_ability { Reg::SELF } else { Reg::OWNER };
    (named.node == Node::Reg(owner)).then(|| ZonePiles::of_zone(schema, zone, is_opponents))
}

/// Gives what each definition's `requires` come to, where its type and tags tell, and drops the
/// call of those that always hold. `tests` has what each such routine works out.
pub fn settle_requirements(
    schema: &Schema,
    program: &mut Program,
    tests: &FxHashMap<Address, Formula>,
) -> ById<DefinitionId, Option<bool>> {
    let settle = |(definition, code): (&Definition, &mut DefinitionCode)| {
        let test = tests.get(&code.requires).filter(|test| !test.may_fail())?;
        let verdict = for_traits(test, definition.card_traits());
        if verdict == Some(true) {
            code.requires = Address::NONE;
        }
        verdict
    };
    schema.definitions.iter().zip(program.definitions.iter_mut()).map(settle).collect()
}

/// What a test comes to, if that follows from the type and the tags of `self`.
fn for_traits(test: &Formula, own: Traits) -> Option<bool> {
    match test.node {
        Node::Const(value) => Some(value != 0),
        // A card's definition and its ghost are asked too.
        Node::Traits(any) if any.intersects(Traits::GHOST | Traits::CARD | Traits::DEFINITION) => {
            None
        }
        Node::Traits(any) if test.args[0].node == Node::Reg(Reg::SELF) => Some(own.intersects(any)),
        Node::Not => for_traits(&test.args[0], own).map(|holds| !holds),
        Node::And | Node::Or => {
            let deciding = test.node == Node::Or;
            let mut verdict = Some(!deciding);
            for part in &test.args {
                match for_traits(part, own) {
                    Some(holds) if holds == deciding => return Some(deciding),
                    Some(_) => {}
                    None => verdict = None,
                }
            }
            verdict
        }
        _ => None,
    }
}

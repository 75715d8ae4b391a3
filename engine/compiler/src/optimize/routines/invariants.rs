//! Works out only once what is the same for all the items of a list, such as the `max` in
//! `hand where it.cost == max(hand, it.cost)`.
//!
//! That is done when the first item needs it, so what would not have been worked out cannot fail.

use onplay_language::types::Ty;

use crate::program::{Listing, Read};
use crate::routine::{Formula, Local, Names, Node, Routine, each_statement};

/// Each takes a register, so one statement has no more.
const MOST_CACHES: usize = 8;

struct Finder<'a> {
    names: &'a mut Names,
    caches_left: usize,
}

/// The loop that is being looked at.
struct Loop {
    /// Its item, and the locals that are bound on the way down to the formula at hand.
    varying: Vec<Local>,
    caches: Vec<Local>,
}

pub fn cache(routine: &mut Routine) {
    let names = &mut routine.names;
    each_statement(&mut routine.statements, &mut |statement| {
        if let Some(formula) = statement.formula_mut() {
            Finder { names, caches_left: MOST_CACHES }.in_all_loops(formula);
        }
    });
}

impl Finder<'_> {
    /// The outer loops come first, since a cache of theirs lasts longest.
    fn in_all_loops(&mut self, formula: &mut Formula) {
        let mut caches = Vec::new();
        if let Some(item) = item_of(formula.node) {
            let mut within = Loop { varying: vec![item], caches };
            self.in_part(&mut formula.args[1], &mut within);
            caches = within.caches;
        }
        formula.args.iter_mut().for_each(|arg| self.in_all_loops(arg));
        for cache in caches {
            let unknown = Formula::int(Formula::NOT_YET);
            let Formula { ty, origin, .. } = *formula;
            let bound = Formula::new(Node::Let(cache), ty, [unknown, formula.take()]);
            *formula = Formula { origin, ..bound };
        }
    }

    fn in_part(&mut self, part: &mut Formula, within: &mut Loop) {
        if self.caches_left == 0 || !is_costly(part) {
            return;
        }
        // A loop over a filtered list may stop before the item whose test fails.
        if within.is_invariant(part) && !(part.is_filtered() && part.may_fail()) {
            return self.wrap(part, within);
        }
        if let (Node::Contains, [list, item]) = (part.node, &mut part.args[..])
            && within.is_invariant(list)
        {
            let are_things = Formula::constant(Ty::Bool, item.ty.is_entity().into());
            *list = Formula::list(Listing::Searchable, list.ty, list.take(), are_things);
            self.wrap(list, within);
            part.node = Node::Search;
        }
        let outer = within.varying.len();
        within.varying.extend(match part.node {
            Node::Let(local) | Node::InPlace(local) => Some(local),
            node => item_of(node),
        });
        part.args.iter_mut().for_each(|arg| self.in_part(arg, within));
        within.varying.truncate(outer);
    }

    fn wrap(&mut self, part: &mut Formula, within: &mut Loop) {
        let cache = self.names.local();
        *part = Formula::new(Node::Once(cache), part.ty, [part.take()]);
        within.caches.push(cache);
        self.caches_left -= 1;
    }
}

impl Loop {
    fn is_invariant(&self, part: &Formula) -> bool {
        use Node::*;
        let varies = |node| match node {
            Local(local) => self.varying.contains(&local),
            node => matches!(node, StoreList | Method(_) | Aims(_) | Requirements | Preview { .. }),
        };
        !part.has(&varies) && !part.rolls()
    }
}

/// For a node whose second formula is worked out for each item of its first.
fn item_of(node: Node) -> Option<Local> {
    match node {
        Node::Where(item) | Node::Each(item) | Node::ByKey(_, item) | Node::Fold(_, item) => {
            Some(item)
        }
        _ => None,
    }
}

/// Whether its work may grow with the length of a list.
fn is_costly(part: &Formula) -> bool {
    match part.node {
        Node::Once(_) | Node::List(Listing::Seats | Listing::Slots) => false,
        Node::Join | Node::Extend | Node::List(_) | Node::Contains => true,
        Node::Read(Read::Position) => true,
        node => item_of(node).is_some() || part.args.iter().any(is_costly),
    }
}

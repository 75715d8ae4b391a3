//! What a pack does anywhere, found in one walk over it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::ids::{AbilityId, ById, Cell, EventId};
use crate::pack::Catalog;
use crate::schema::{Channel, Schema};
use crate::tree::{EffectBody, Expr, ExprKind, Layer, Piece, Pieces, StepKind, Tree};

type Abilities = SmallVec<[AbilityId; 2]>;

#[derive(Debug, Default)]
pub struct Survey {
    /// The events that `this_turn` is asked about, by the pack or by its tests.
    pub history: Vec<EventId>,
    /// For each ability, those that its `run` steps name.
    pub runs: ById<AbilityId, Abilities>,
    /// Whether an `Ongoing` ability may lend one that hears of moves. The very move that it would
    /// hear of may then be what lends it.
    pub lends_move_listener: bool,
}

struct Surveyor<'t> {
    schema: &'t Schema,
    tree: &'t Tree,
    found: Survey,
    /// What each shared body runs.
    seen: FxHashMap<usize, Abilities>,
}

pub fn survey(schema: &Schema, catalog: &Catalog, tree: &Tree) -> Survey {
    let runs = vec![Abilities::new(); schema.abilities.len()].into();
    let found = Survey { runs, ..Survey::default() };
    let mut surveyor = Surveyor { schema, tree, found, seen: FxHashMap::default() };
    tree.each_root(schema, &mut |root| {
        let runs = surveyor.walk(root.content);
        surveyor.found.runs[root.ability].extend(runs);
    });
    asked_by_tests(catalog).for_each(|event| surveyor.remember(event));
    surveyor.found
}

fn asked_by_tests(catalog: &Catalog) -> impl Iterator<Item = EventId> {
    let calls = catalog.expectations().flat_map(|text| text.split("this_turn(").skip(1));
    let names = calls.filter_map(|rest| rest.split(')').next());
    names.filter_map(|name| catalog.events.top(name.trim())).map(EventId::from_index)
}

impl Surveyor<'_> {
    fn remember(&mut self, event: EventId) {
        if !self.found.history.contains(&event) {
            self.found.history.push(event);
        }
    }

    /// Gives the abilities that it runs.
    fn walk(&mut self, content: &dyn Pieces) -> Abilities {
        use StepKind::*;
        let mut runs = Abilities::new();
        content.each_step_and(|expr| expr.reads_history, &mut |piece| {
            match piece {
                Piece::Expr(Expr { kind: ExprKind::Call(call), .. }) => {
                    call.event.into_iter().for_each(|event| self.remember(event));
                }
                Piece::Expr(_) => {}
                Piece::Step(step) => match &step.kind {
                    Run(link) => runs.push(link.ability),
                    Effect(call) if let EffectBody::Layer(layer) = call.body => {
                        self.note_lending(layer, call.arguments[0].value.constant());
                    }
                    Effect(_) | Do(_) | OneOf(_) | Set(_) | Change(_) | Let(_) | Ask(_) => {}
                    RunComputed(_) | Later(_) | Queue(_) | WhenIdle(_) => {}
                    Raise(_) | SetEvent(_) | CancelEvent(_) | Sealed(_) | May(_) => {}
                },
            }
            if let Some(entered) = piece.entered() {
                let inner = self.seen.get(&entered.identity).cloned().unwrap_or_else(|| {
                    let inner = self.walk(entered.content);
                    self.seen.insert(entered.identity, inner.clone());
                    inner
                });
                runs.extend(inner);
            }
        });
        runs.sort_unstable();
        runs.dedup();
        runs
    }

    /// `lent` is the stat, the status or the ability, if that is known.
    fn note_lending(&mut self, layer: Layer, lent: Option<i64>) {
        let abilities = &self.tree.abilities;
        let hears_moves = |ability: AbilityId| abilities[ability].channel == Some(Channel::MOVED);
        self.found.lends_move_listener = self.found.lends_move_listener
            || match (layer, lent) {
                (Layer::Tags(_) | Layer::SwitchesOff, _) => false,
                (_, None) => abilities.ids().any(hears_moves),
                (Layer::Lends, Some(ability)) => hears_moves(AbilityId::from_value(ability)),
                (Layer::Adds | Layer::Sets, Some(cell)) => self.schema.attrs
                    [Cell::from_value(cell)]
                .abilities
                .iter()
                .copied()
                .any(hears_moves),
            };
    }
}

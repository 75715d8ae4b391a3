//! What a seat's play shows of the rest of its hand, as one that does not follow suit has none.
//!
//! The rules are asked, on a copy that holds nothing secret: would this card have been offered, if
//! that one had been in the hand too?

use super::Viewer;
use super::deal::Content;
use super::memory::Memory;
use super::rebuild::GivenSecrets;
use crate::ids::{DefinitionId, PileId, Thing};
use crate::pack::defs::SeenBy;
use crate::run::{Choice, Game, Rules};
use crate::schema::Schema;
use crate::state::Rng;
use crate::tree::{Action, ExprKind, Member, Piece, Pieces};

/// The most kinds of card that the rules are asked about for one play.
const MOST_CANDIDATES: usize = 128;

/// Cards that a hand cannot have held, when one was played from it.
pub(super) struct Void {
    played: Thing,
    pile: PileId,
    /// How many cards it held then.
    size: usize,
    cards: Vec<DefinitionId>,
}

impl Void {
    /// After the action. It holds only if the seat saw the card, and the hand has got no others.
    pub fn note(self, viewer: Viewer, memory: &mut Memory) {
        let Viewer { state, .. } = viewer;
        let played = state.latest(self.played);
        let is_seen = state.records[played].is_live_card()
            && viewer.is_open(played)
            && viewer.knows_face(played);
        if is_seen && state.piles.len(self.pile) + 1 == self.size {
            self.cards.into_iter().for_each(|card| memory.rule_out(card, self.pile));
        }
    }
}

/// For a choice that is about to be taken in `game`.
pub(super) fn shown_by(
    game: &Game,
    viewer: Viewer,
    memory: &Memory,
    choice: Choice,
) -> Option<Void> {
    let rules = &**game.rules();
    let state = game.state();
    if !weighs_hand(rules)[choice.action.index()] {
        return None;
    }
    let is_in_hand = |value: Thing| {
        let record = state.record(rules, value);
        record.is_live_card()
            && rules.schema.zones[record.zone].seen_by == SeenBy::Owner
            && record.owner() == state.table.acting()
            && !viewer.is_open(value)
    };
    let mut params = rules.program.actions[choice.action].params.iter().zip(choice.params);
    let param = params.position(|(param, value)| param.item.is_thing() && is_in_hand(value))?;
    let played = choice.params[param];
    let pile = state.records[played].pile;

    // Every hidden card is a copy of the played one, but for those that are being asked about.
    let definition = state.records[played].definition;
    let contents = vec![Content { definition, model: Thing::NONE }; viewer.unknown().count()];
    let built = viewer.rebuild(&contents, &GivenSecrets::default(), Rng::default());
    let (base, copy) = built.into_game(game, viewer).ok()?;
    let is_held = |card: &Thing| base.state().records[*card].pile == pile;
    let hand = Vec::from_iter(copy.hidden.iter().copied().filter(is_held));
    let (&first, others) = hand.split_first().filter(|(_, others)| !others.is_empty())?;
    let mut trial = base.clone();
    let mut is_offered_beside = |cards: &[DefinitionId]| {
        trial.clone_from(&base);
        for (&place, &card) in others.iter().zip(cards) {
            trial.state_mut().redefine(rules, place, Thing::of_definition(card), false);
        }
        let is_it = |other: &Choice| other.action == choice.action && other.params[param] == first;
        trial.wait_like(game).is_err() || trial.choices().iter().any(is_it)
    };
    let mut candidates = memory.candidates(pile);
    candidates.truncate(MOST_CANDIDATES);
    let mut cards = Vec::new();
    is_offered_beside(&[]).then_some(())?;
    for batch in candidates.chunks(others.len()) {
        if !is_offered_beside(batch) {
            cards.extend(batch.iter().filter(|&&card| !is_offered_beside(&[card])));
        }
    }
    Some(Void { played, pile, size: state.piles.len(pile), cards })
}

/// By action: whether its options go by a hand for more than to list its cards.
fn weighs_hand(rules: &Rules) -> &[bool] {
    let weighs = |action: &Action| {
        let body = &action.body.content;
        let lists = body.parameters.iter().map(|parameter| &parameter.among);
        lists.chain([&body.test]).map(|expr| count_hands(&rules.schema, expr)).sum::<usize>() > 1
    };
    rules.guessed.weighs_hand.get_or_init(|| rules.tree.actions.iter().map(weighs).collect())
}

/// How often it names a zone that only its owner sees.
fn count_hands(schema: &Schema, pieces: &dyn Pieces) -> usize {
    let mut count = 0;
    pieces.each_piece(&mut |piece| {
        if let Piece::Expr(expr) = piece
            && let ExprKind::Zone(zone) | ExprKind::Member(_, Member::Pile(zone)) = &expr.kind
        {
            count += usize::from(schema.zones[*zone].seen_by == SeenBy::Owner);
        }
        count += piece.entered().map_or(0, |entered| count_hands(schema, entered.content));
    });
    count
}

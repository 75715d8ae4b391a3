//! What follows from the tree.

use onplay_engine::ids::EventId;
use onplay_language::analysis::{Reach, asks_who_lost, reach, survey};

use crate::support::{Checked, Read};

#[test]
fn an_expression_may_peek_if_it_reads_what_its_seat_cannot_see() {
    for (expression, peeks) in [
        ("sum(table, it.power)", false),
        ("sum(self.hand, it.power)", false),
        ("count(opponent.hand)", false),
        ("sum(opponent.hand, it.power)", true),
        ("count(self.deck where it.power > 0)", true),
    ] {
        let checked = Checked::with_field(expression);
        assert_eq!(
            reach(&checked.schema, checked.field()) == Reach::Secrets,
            peeks,
            "{expression}"
        );
    }
}

#[test]
fn what_a_named_value_reads_counts_for_its_user() {
    let more = "values:\n  blows: {value: count(this_turn(Struck))}\n\
        fields:\n  probe: {applies_to: [seat], value: blows + 1}\n";
    let checked = Read::duel_with(more).check();
    assert!(checked.field().content.reads_history);
    assert!(!asks_who_lost(&checked.field().content));

    let checked = Checked::with_field("any(seats where it.lost)");
    assert!(!checked.field().content.reads_history);
    assert!(asks_who_lost(&checked.field().content));
}

#[test]
fn only_the_events_that_are_asked_about_are_remembered() {
    let history = |checked: &Checked| {
        let found = survey(&checked.schema, &checked.read.catalog, &checked.tree);
        let name = |&event: &EventId| checked.schema.events[event].id.clone();
        found.history.iter().map(name).collect::<Vec<_>>()
    };
    assert_eq!(history(&Checked::with_field("it.life")), [""; 0]);
    assert_eq!(history(&Checked::with_field("count(this_turn(Struck))")), ["Struck"]);
}

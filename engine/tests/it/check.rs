//! From definitions to the tree.

use std::sync::Arc;

use onplay_engine::builtins::Function;
use onplay_engine::tree::{Expr, ExprKind, Known};
use onplay_engine::types::Ty;

use crate::support::{Checked, Read};

/// The field's own expression, which lies inside the test that the field applies.
fn written(checked: &Checked) -> &Expr {
    let ExprKind::Named(field) = &checked.field().content.kind else { panic!() };
    let ExprKind::If(parts) = &field.meaning.kind else { panic!("{field:?}") };
    let ExprKind::Written(used) = &parts[1].kind else { panic!("{parts:?}") };
    &used.body.content
}

#[test]
fn the_duel_has_no_problem() {
    assert_eq!(Read::duel_with("").check().read.problems(), [""; 0]);
}

#[test]
fn an_expression_gets_its_type_and_what_is_known_of_it() {
    for (expression, ty, known) in [
        ("2 + 3 * 4", Ty::Int, Known::Constant(14)),
        ("count(it.hand)", Ty::Int, Known::Nothing),
        ("it.life * 0.5", Ty::Decimal, Known::Nothing),
        ("it.life > 0", Ty::Bool, Known::Nothing),
        ("left_play(it)", Ty::Bool, Known::ByTypes(false)),
    ] {
        let checked = Checked::with_field(expression);
        let found = written(&checked);
        assert_eq!((found.ty, found.known), (ty, known), "{expression}");
    }
}

#[test]
fn functions_that_share_a_name_are_told_apart() {
    for (expression, function) in
        [("max(it.life, 1)", Function::Max), ("max(table, it.power)", Function::MaxOver)]
    {
        let checked = Checked::with_field(expression);
        let kind = &written(&checked).kind;
        assert!(matches!(kind, ExprKind::Call(call) if call.function == function), "{kind:?}");
    }
}

#[test]
fn a_named_value_is_kept_by_name_and_checked_once() {
    let more = "values:\n  crowd: {value: count(table)}\n\
        fields:\n  probe: {applies_to: [seat], value: crowd + crowd}\n";
    let checked = Read::duel_with(more).check();
    let ExprKind::Arithmetic(_, _, pair) = &written(&checked).kind else { panic!() };
    let body = |used: &Expr| {
        let ExprKind::Named(named) = &used.kind else { panic!("{used:?}") };
        let ExprKind::Written(written) = &named.meaning.kind else { panic!("{named:?}") };
        written.body.clone()
    };
    assert!(Arc::ptr_eq(&body(&pair[0]), &body(&pair[1])));
}

#[test]
fn every_mistake_is_found_in_one_pass() {
    let more = "fields:\n  one: {value: it.lief}\n  two: {value: count(3)}\n";
    let problems = Read::duel_with(more).check().read.problems();
    let [name, argument] = &problems[..] else { panic!("{problems:?}") };
    assert!(name.starts_with("more.yaml:2: ") && name.contains("`life`"), "{name}");
    assert!(argument.starts_with("more.yaml:3: ") && argument.contains("list"), "{argument}");
}

#[test]
fn an_effect_that_never_applies_to_self_says_so_however_that_is_written() {
    let effect = "effects:\n  bury: {applies_to: [slot], do: []}\n";
    for target in ["", "target: Self, "] {
        let card = format!(
            "cards:\n  ghost: {{type: unit, stats: {{power: 1}}, abilities: [{{trigger: OnPlay, {target}effects: [bury]}}]}}\n"
        );
        let problems = Read::duel_with(&format!("{effect}{card}")).check().read.problems();
        assert!(
            problems.iter().any(|problem| problem.contains("it goes to `self`")),
            "{problems:?}"
        );
    }
}

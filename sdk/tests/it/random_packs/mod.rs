//! Random packs, each of which must be one game however it is run.
//!
//! `ONPLAY_PACKS=N` tries N packs, and `ONPLAY_SEED=N` other ones. A failure is shrunk, in at most
//! `ONPLAY_SHRINKS` tries, and shown
//! as YAML. Whoever adds to the language adds to the generator: mostly an arm in `builtins.rs` or
//! `controls.rs`, and for what needs definitions of its own, a part in `parts.rs`.

mod abilities;
mod builtins;
mod cards;
mod controls;
mod expressions;
mod parts;
mod recipe;
mod refusals;
mod steps;
mod templates;
mod texts;
mod twin;
mod world;
mod writer;

use std::cell::Cell;

use onplay::{Loader, Problem, Rules, Severity};
use onplay_engine::builtins::{
    AskKey, BuiltinField, BuiltinFilter, BuiltinList, Control, Function, MayKey, Primitive,
};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestRunner};

use crate::hosted::host_alike;
use crate::modes::{Entrant, Leeway, Way, four_modes, play_alike};
use crate::secrets::sealed::check_rounds;
use crate::support::{repository, setting};
use recipe::{Recipe, recipes};
use writer::{Variant, write};

const PACKS: u64 = 80;
const MOVES: usize = 30;
/// A whole round of sealed answers counts as one.
const SEALED_MOVES: usize = 2;

fn runner(packs: u64) -> TestRunner {
    TestRunner::new(Config {
        cases: packs as u32,
        rng_seed: RngSeed::Fixed(setting("ONPLAY_SEED").unwrap_or(0)),
        failure_persistence: None,
        max_shrink_iters: setting("ONPLAY_SHRINKS").unwrap_or(3_000) as u32,
        // A few run into one of the loader's own tests, such as of an effect that can never apply.
        max_global_rejects: 5 + packs as u32 / 20,
        ..Config::default()
    })
}

fn load(recipe: &Recipe, variant: Variant, loader: Loader) -> Result<Rules, TestCaseError> {
    let loader = loader.effect("morph", |call| {
        let (target, card) = (call.target()?, call.arg("card")?);
        call.effect("become", target, card).map(drop)
    });
    let written = write(recipe, variant);
    let script = (variant == Variant::Lua).then_some(("scripts/twins.lua", written.script));
    let files = [("game.yaml", written.yaml)].into_iter().chain(script);
    loader.load_memory(files, "").map_err(|error| {
        let is_error = |problem: &&Problem| problem.severity == Severity::Error;
        TestCaseError::reject(error.problems().iter().find(is_error).unwrap().message.clone())
    })
}

/// Gives how many moves were made.
fn play_every_way(recipe: &Recipe) -> Result<usize, TestCaseError> {
    let optimized = load(recipe, Variant::Yaml, Loader::new())?;
    let plain = load(recipe, Variant::Yaml, Loader::new().plain())?;
    let padded = load(recipe, Variant::Padded, Loader::new())?;
    let scripted = load(recipe, Variant::Lua, Loader::new())?;
    let mut entrants = four_modes(&plain, &optimized);
    let entrant = |name, rules, way, leeway| Entrant { name, rules, way, leeway };
    entrants.push(entrant("saved and loaded", &optimized, Way::Reloaded, Leeway::None));
    entrants.push(entrant("with unused things", &padded, Way::Simulated, Leeway::History));
    // Where an endless loop is a draw, nothing tells whether scripts went too deep.
    if !scripted.engine().endless_loop_is_a_draw {
        entrants.push(entrant("in Lua", &scripted, Way::Unobserved, Leeway::ScriptLimits));
    }
    let made = play_alike(&entrants, "game", recipe.seed, MOVES).map_err(TestCaseError::fail)?;
    host_alike([&plain, &optimized], "game", recipe.seed, made).map_err(TestCaseError::fail)?;
    if optimized.engine().program.has_seals && recipe.seed.is_multiple_of(2) {
        check_rounds(
            &optimized,
            &optimized.setup("game").unwrap(),
            recipe.seed,
            made.min(SEALED_MOVES),
        );
    }
    Ok(made)
}

#[test]
fn a_random_pack_is_one_game_however_it_is_run() {
    let (packs, moves) = (setting("ONPLAY_PACKS").unwrap_or(PACKS), Cell::new(0));
    let mut runner = runner(packs);
    let played = runner.run(&recipes(), |recipe| {
        play_every_way(&recipe).map(|made| moves.set(moves.get() + made))
    });
    if let Err(failure) = played {
        panic!("{failure}\n{runner}");
    }
    println!("{packs} packs, {} moves\n{runner}", moves.get());
    assert!(moves.get() as u64 > 10 * packs, "most games stop at once");
}

/// The names in the first column of a page's tables, from the heading `from` up to `to`.
fn documented_names(page: &str, from: &str, to: &str) -> Vec<String> {
    let text = std::fs::read_to_string(repository().join("docs").join(page)).unwrap();
    let part = text.split_once(from).unwrap().1.split(to).next().unwrap();
    let cells = part.lines().filter_map(|line| line.strip_prefix("| ")?.split(" | ").next());
    let quoted = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    let words =
        quoted.filter_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_').next());
    words.filter(|word| word.starts_with(char::is_lowercase)).map(String::from).collect()
}

/// The keys, choices and names that are in no list of the engine's, nor first in a table's row.
const OTHER_WORDS: &[&str] = &[
    "acting",
    "by_place",
    "changes",
    "chosen",
    "diagonal",
    "families",
    "giver",
    "gone",
    "grid",
    "hex",
    "lanes",
    "layer_order",
    "listener_order",
    "modules",
    "oldest_first",
    "on_other_actions",
    "on_stack",
    "packed",
    "replacement_order",
    "returns_cards",
    "sets_first",
    "square",
    "stacked",
    "stand_in",
    "switchable",
    "trigger_order",
    "while",
];

#[test]
fn the_generator_uses_the_whole_language() {
    let mut runner = runner(1);
    let mut pack =
        || write(&recipes().new_tree(&mut runner).unwrap().current(), Variant::Yaml).yaml;
    let text: String = (0..1_000).map(|_| pack()).collect();
    let words: std::collections::HashSet<&str> =
        text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let names = [
        documented_names("abilities.md", "## Keys", "## Your own names"),
        documented_names("expressions.md", "## Names", "## Fields"),
        documented_names("rules.md", "## `game`", "## Keeping a rule set fast"),
    ];
    assert!(names.iter().all(|names| names.len() > 10), "{names:?}");
    let declared = [
        Function::NAMES,
        Control::NAMES,
        Primitive::NAMES,
        BuiltinFilter::NAMES,
        BuiltinField::NAMES,
        BuiltinList::NAMES,
        AskKey::NAMES,
        MayKey::NAMES,
        OTHER_WORDS,
    ];
    let names = names.iter().flatten().map(String::as_str).chain(declared.concat());
    // It says where a pack's tests start, and random packs have none.
    let names = names.filter(|name| *name != "tests_start_here");
    let missing: Vec<_> = names.filter(|name| !words.contains(name)).collect();
    assert!(missing.is_empty(), "no random pack has {missing:?}");
}

/// A name such as `first` comes out of most packs anyway, which would hide an arm that leaves it out.
#[test]
fn each_arm_writes_its_own_name() {
    let check = |text: String, templates: Vec<(usize, &str)>| {
        let writes = |(weight, template): &(usize, &str)| *weight > 0 && template.contains(&text);
        assert!(!templates.is_empty() && templates.iter().all(writes), "`{text}`: {templates:?}");
    };
    let templates = |forms: Vec<builtins::Expression>| {
        Vec::from_iter(forms.iter().map(|form| (form.weight, form.template)))
    };
    for &function in Function::ALL {
        check(format!("{}(", function.name()), templates(builtins::function(function)));
    }
    for &field in BuiltinField::ALL {
        check(format!(".{}", field.name()), templates(builtins::field(field)));
    }
    for &list in BuiltinList::ALL {
        check(list.name().into(), templates(builtins::list(list)));
    }
    for &primitive in Primitive::ALL {
        let effects = builtins::primitive(primitive).into_iter();
        check(
            format!("{}:", primitive.name()),
            effects.map(|it| (it.weight, it.template)).collect(),
        );
    }
    for &filter in BuiltinFilter::ALL {
        check(
            filter.name().into(),
            Vec::from_iter(builtins::filter(filter, true).map(|it| (1, it))),
        );
    }
}

//! Whatever is typed, nothing panics. `ONPLAY_FUZZ=N` runs N times as many rounds, and
//! `ONPLAY_FUZZ_SEED` starts elsewhere.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use onplay_engine::builtins::{BuiltinField, BuiltinList, Function};
use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::state::Rng;
use onplay_engine::syntax;
use onplay_lab::scenario;

use crate::support::repository;

type Pack = Vec<(String, String)>;

static NAMES: LazyLock<String> = LazyLock::new(|| {
    let others = "self owner opponent opponents active turn it target targets triggerer event \
        stacks board hand deck none true false 0 1 2 7 1.5 50% 9223372036854775807 \"pup\" is_ally \
        is_alive attackable taunt attack OnPlay Damage Self event.amount event.target owner.hand \
        opponent.board self.hp";
    format!("{} {others}", BuiltinList::NAMES.join(" "))
});
static FIELDS: LazyLock<String> = LazyLock::new(|| {
    let others =
        "hp max_hp attack cost taunt hand board bearer exhausted planned in_play mana amount";
    format!("{} {others}", BuiltinField::NAMES.join(" "))
});
static FUNCTIONS: LazyLock<String> =
    LazyLock::new(|| format!("{} is_ally", Function::NAMES.join(" ")));
const OPERATORS: &str = "+ - * / // % == != < >= and or in where";
const MARKS: &str =
    "( ) [ ] { } , . : - -> \" ' # &a *a << ! | > ? $ é \u{feff} is has not if then else";

/// `@` stands for an expression.
const ABILITIES: &[&str] = &[
    "effects:\n- damage: @",
    "effects:\n- damage: 1\n  to: @",
    "effects:\n- draw:\n  times: @",
    "effects:\n- heal: 1\n  if: @\n  else: [draw]",
    "effects:\n- let:\n    x: @\n- queue:\n  - let: {y: x}",
    "effects:\n- let:\n    x: @\n- later: {trigger: EndOfTurn, effects: [{let: {y: x}}]}",
    "effects:\n- ask:\n    among: @",
    "effects:\n- set:\n    self.bearer: @",
    "effects:\n- summon: @",
    "effects:\n- send:\n    zone: hand\n    seat: @",
    "effects:\n- one_of:\n  - weight: @\n    effects: [draw]",
    "chance: @\neffects: [draw]",
    "trigger_conditions:\n- @\neffects: [draw]",
    "target_conditions:\n- @\neffects: [destroy]",
    "target_filters:\n- highest: @\neffects: [destroy]",
    "effects:\n- add_stat:\n    stat: attack\n    value: @",
];

struct Dice(Rng);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.below(count as u64) as usize
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn word<'a>(&mut self, words: &'a str) -> &'a str {
        self.pick(&words.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>())
    }

    fn token(&mut self) -> &'static str {
        let words = self.pick(&[NAMES.as_str(), &FIELDS, &FUNCTIONS, OPERATORS, MARKS, MARKS]);
        self.word(words)
    }

    /// Well formed, though seldom well typed.
    fn expression(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.word(&NAMES).to_owned();
        }
        let [a, b, c] = [(); 3].map(|()| {
            let depth = self.below(depth);
            self.expression(depth)
        });
        match self.below(12) {
            0..=2 => format!("({a}).{}", self.word(&FIELDS)),
            3..=5 => format!("({a} {} {b})", self.word(OPERATORS)),
            6 | 7 => {
                format!("{}({})", self.word(&FUNCTIONS), [a, b, c][..=self.below(3)].join(", "))
            }
            8 => format!("({a})[{b}]"),
            9 => format!("(if {a} then {b} else {c})"),
            10 => {
                format!("({a} {})", self.pick(&["is pup", "is seat", "is not wolf", "has taunt"]))
            }
            _ => format!("({} {a})", self.word("not -")),
        }
    }

    /// One slip of the hand: a word for another, a mark, or a line lost, doubled or moved.
    fn mutate(&mut self, text: &mut String) {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let words: Vec<&str> = text.split(|c| !is_word(c)).filter(|w| !w.is_empty()).collect();
        let (word, other) = (self.pick(&words), self.pick(&words).to_owned());
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        let word = start..start + word.len();
        let line = text[..start].rfind('\n').map_or(0, |at| at + 1)
            ..text[start..].find('\n').map_or(text.len(), |at| start + at + 1);
        match self.below(10) {
            0..=3 => text.replace_range(word, &other),
            4 | 5 => text.replace_range(word, self.token()),
            6 => text.insert_str(word.end, self.token()),
            7 => text.replace_range(line, ""),
            8 => text.insert_str(line.start, self.pick(&[" ", "  ", "\t", "- "])),
            _ => {
                let (copy, at) = (text[line].to_owned(), self.below(text.len()));
                let at = text[..text.floor_char_boundary(at)].rfind('\n').map_or(0, |at| at + 1);
                text.insert_str(at, &copy);
            }
        }
    }
}

fn rounds(count: u64) -> impl Iterator<Item = Dice> {
    let setting = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let first = setting("ONPLAY_FUZZ_SEED").unwrap_or(0) << 32;
    (0..count * setting("ONPLAY_FUZZ").unwrap_or(1)).map(move |at| Dice(Rng::new(first + at)))
}

/// Loads it, shows its problems or its cards, and runs its tests. Gives whether it loaded.
fn exercise(pack: Pack) -> std::thread::Result<bool> {
    let (library, language) = (onplay_stdlib::LIBRARY, Some(Arc::new(onplay_scripting::Lua) as _));
    let loader = Loader { library, language, allows_missing_hosts: true, ..Loader::default() };
    catch_unwind(AssertUnwindSafe(|| match loader.load(&Source::memory(pack, "")) {
        Ok(rules) => {
            (0..rules.catalog.cards.len()).for_each(|card| drop(rules.wording().card(card)));
            scenario::run(&Arc::new(rules), scenario::Options::default());
            true
        }
        Err(problems) => {
            assert!(!problems.is_empty());
            problems.iter().for_each(|problem| assert!(problem.to_string().len() < 10_000));
            false
        }
    }))
}

#[test]
fn the_parser_points_inside_any_text() {
    for mut dice in rounds(20_000) {
        let gap = dice.pick(&["", " "]);
        let text = (0..dice.below(12)).map(|_| dice.token()).collect::<Vec<_>>().join(gap);
        let span = syntax::parse(&text).map_or_else(|error| error.span, |expr| expr.span);
        assert!(text.get(span.clone()).is_some(), "{span:?} of `{text}`");
    }
}

#[test]
fn any_expression_is_refused_or_runs() {
    let (mut panics, mut loaded) = (Vec::new(), 0);
    for mut dice in rounds(250) {
        let trigger = dice.pick(&["OnPlay", "OnPlay", "OnDamaged", "Ongoing", "{before: Damage}"]);
        let depth = dice.below(4);
        let ability = dice.pick(ABILITIES).replace('@', &format!("({})", dice.expression(depth)));
        let ability = format!("trigger: {trigger}\ntarget: AllCardsBoard\n{ability}");
        let text = format!(
            "game: {{format: 1, extends: tcg}}
cards:
  pup: {{type: character, tags: [wolf], stats: {{attack: 1, hp: 9}}}}
  odd:
    type: character
    stats: {{attack: 1, hp: 9}}
    abilities:
    - {}
tests:
  it runs:
    given: {{p1: {{hand: [odd], board: [odd], deck: [pup]}}, p2: {{board: [pup]}}}}
    steps: [{{attack: {{card: odd, target: pup}}}}, {{play: odd}}, end_turn, {{expect: {{turn: 2}}}}]
",
            ability.replace('\n', "\n      ")
        );
        match exercise(vec![("game.yaml".into(), text)]) {
            Ok(has_loaded) => loaded += usize::from(has_loaded),
            Err(_) => panics.push(ability),
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n\n"));
    assert!(loaded > 10, "only {loaded} reached a game");
}

fn read(folder: &str) -> Pack {
    let source = Source::Disk(repository().join(folder));
    let text = |path: String| (path.clone(), fs::read_to_string(source.label(&path)).unwrap());
    source.list().unwrap().into_iter().map(text).collect()
}

#[test]
fn any_slip_in_a_pack_is_refused_or_runs() {
    // As a pack of its own, a rule set has its rules sections mutated too.
    let (_, rule_set) = onplay_stdlib::LIBRARY.rule_sets[0];
    let rule_set = rule_set.iter().map(|(path, text)| (path.to_string(), text.to_string()));
    let unextended = |(path, text): (String, String)| (path, text.replace("  extends: tcg\n", ""));
    let whole =
        read("cli/templates/packs/tcg").into_iter().map(unextended).chain(rule_set).collect();
    let packs = [read("conformance"), read("cli/templates/packs/deckbuilder"), whole];
    let (mut panics, mut loaded) = (Vec::new(), 0);
    for mut dice in rounds(100) {
        let original = &packs[dice.below(packs.len())];
        let (mut pack, file) = (original.clone(), dice.below(original.len()));
        (0..=dice.below(2)).for_each(|_| dice.mutate(&mut pack[file].1));
        let (path, text) = &pack[file];
        let changed: Vec<&str> = text.lines().filter(|l| !original[file].1.contains(l)).collect();
        let lost: Vec<&str> = original[file].1.lines().filter(|l| !text.contains(l)).collect();
        let change = format!("{path}: {lost:?} became {changed:?}");
        match exercise(pack) {
            Ok(has_loaded) => loaded += usize::from(has_loaded),
            Err(_) => panics.push(change),
        }
    }
    assert!(panics.is_empty(), "{}", panics.join("\n"));
    assert!(loaded > 5, "only {loaded} reached a game");
}

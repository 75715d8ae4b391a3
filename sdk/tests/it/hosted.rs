//! The path that a host takes, which keeps a journal: it must undo all that an answer wrote, and
//! give the same events and previews in the plain mode and the optimised one.

use onplay::{Answer, Change, Event, GAME, Game, Rules, SPECTATOR, View};
use onplay_engine::run::{self, Cause, Happening, Observer};
use onplay_engine::state::State;
use serde_json::{Value, json};

use crate::support::Dice;

/// The plain mode's time goes by the square of a game's size.
const MOST_RECORDS: usize = 150;

/// One move in so many. The plain mode tries every guess for each, which takes long.
const PREVIEWED: usize = 16;

struct Idle;

impl Observer for Idle {
    fn observe(&mut self, _: &run::Rules, _: &State, _: Cause, _: Happening) {}
}

/// Both, around where they first differ.
fn difference(a: Value, b: Value) -> String {
    let [a, b] = [a, b].map(|value| value.to_string());
    let same = a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count();
    let around =
        |text: String| String::from_iter(text.chars().skip(same.saturating_sub(300)).take(700));
    [a, b].map(around).join("\n")
}

macro_rules! ensure_same {
    ($a:expr, $b:expr, $($what:tt)*) => {
        let (a, b) = (&$a, &$b);
        if a != b {
            return Err(format!("{}:\n{}", format!($($what)*), difference(json!(a), json!(b))));
        }
    };
}

/// Nothing reads a free row, so an undo need not put back what was in it.
fn without_free_rows(game: &run::Game) -> State {
    let mut state = game.state().clone();
    for &row in &game.state().free_rows {
        state.cells[row as usize..][..game.rules().schema.width()].fill(0);
    }
    state
}

fn undoes_all(game: &run::Game, answer: &Answer) -> Result<(), String> {
    let mut engine = game.clone();
    let attempt = engine.attempt();
    attempt.game.answer_or_break(answer.picks().into(), Some(&mut Idle)).ok();
    drop(attempt);
    let is_same = without_free_rows(&engine) == without_free_rows(game)
        && (engine.waiting(), engine.choices()) == (game.waiting(), game.choices());
    if is_same { Ok(()) } else { Err("an attempt was not wholly undone".to_owned()) }
}

/// Applies an event, whose `from` must be what the view had.
fn apply(view: &mut View, event: &Event) -> Result<(), String> {
    match &event.change {
        Change::Stat { thing, id, from, .. } | Change::Status { thing, id, from, .. } => {
            ensure_same!(view.get(thing).map(|at| at.number(id)), Some(*from), "{event:?}");
        }
        Change::Var { thing, id, from, .. } => {
            let vars = view
                .get(thing)
                .map(|at| &at.vars)
                .or((thing.as_ref() == GAME).then_some(&view.vars));
            let old = vars.map(|vars| vars.get(id).cloned().unwrap_or_default());
            ensure_same!(old.as_ref().unwrap_or(from), from, "{event:?}");
        }
        _ => {}
    }
    view.apply(event);
    Ok(())
}

fn follow(games: &[Game; 2], views: &mut [View]) -> Result<(), String> {
    for view in views {
        let (viewer, since) = (&view.seat.clone(), view.cursor().unwrap());
        let [plain, optimized] = games.each_ref().map(|game| game.events(viewer, since).unwrap());
        ensure_same!(plain, optimized, "the events of {viewer}, plain and optimised");
        optimized.iter().try_for_each(|event| apply(view, event))?;
        let now = games[1].view(viewer).unwrap();
        ensure_same!(*view, now, "{viewer}'s view, after {}", json!(optimized));
        ensure_same!(view.cursor(), now.cursor(), "{viewer}'s cursor");
    }
    Ok(())
}

#[test]
fn a_long_answer_keeps_a_short_journal_and_is_still_undone() {
    struct Largest(usize);
    impl Observer for Largest {
        fn observe(&mut self, _: &run::Rules, state: &State, _: Cause, _: Happening) {
            self.0 = self.0.max(state.journal.size());
        }
    }
    let pack = "
game: {format: 1}
seats: {a: {}, b: {}}
zones: {row: {in_play: true}}
stats: {power: {}}
vars: {marks: int, notches: int}
card_types: {ant: {}}
cards:
  ant:
    type: ant
    stats: {power: 1}
    abilities: [{trigger: Ongoing, target: Self, effects: [add_stat: {stat: power, value: count(row)}]}]
actions:
  swarm:
    do:
      - do: [change: {owner.marks: 1}, change: {owner.notches: 1}, create: {card: ant, zone: row}]
        times: 300
turn: [actions: [swarm]]
matches: {hill: {a: {row: [ant, ant], marks: 1}}}
";
    let rules = onplay::Loader::new().load_text(pack).unwrap();
    let game = rules.start(&rules.setup("hill").unwrap(), 1).unwrap();
    let (mut engine, mut largest) = (game.engine().clone(), Largest(0));
    engine.attempt().game.answer_or_break([0].as_slice().into(), Some(&mut largest)).unwrap();
    // Every image would be 45,000.
    assert!((4000..5000).contains(&largest.0), "{}", largest.0);
    undoes_all(game.engine(), &0.into()).unwrap();
}

/// Makes up to `most` random moves, among them undos and concessions.
pub fn host_alike(modes: [&Rules; 2], id: &str, seed: u64, most: usize) -> Result<(), String> {
    let start = |rules: &Rules| rules.start_with_events(&rules.setup(id).unwrap(), seed).ok();
    let is_small = |game: &Game| game.engine().state().records.len() < MOST_RECORDS;
    let Some(optimized) = start(modes[1]).filter(is_small) else { return Ok(()) };
    let mut games = [start(modes[0]).ok_or("only the plain mode fails to start")?, optimized];
    let seats = Vec::from_iter(modes[0].seats());
    let viewers = seats.iter().copied().chain([SPECTATOR]);
    let mut views = Vec::from_iter(viewers.map(|viewer| games[1].view(viewer).unwrap()));
    let mut dice = Dice::new(seed);
    for count in 1..=most {
        let Some(decision) = dice.decision(&games[1]) else { break };
        let (answer, sort) = (dice.answer(&decision), dice.below(40));
        let leaver = *dice.pick(&seats);
        let step = |game: &mut Game| match sort {
            0 => game.concede(leaver).is_ok(),
            1 | 2 => game.undo().is_ok(),
            _ => game.answer(answer.clone()).is_ok(),
        };
        let before = games.clone();
        let has_worked = step(&mut games[1]);
        let engine = games[1].engine_for(&decision.seat).state();
        if !is_small(&games[1]) || engine.grants.len() + engine.watchers.len() > MOST_RECORDS {
            break;
        }
        let mut check = || {
            ensure_same!(step(&mut games[0]), has_worked, "whether it works");
            before
                .iter()
                .try_for_each(|game| undoes_all(game.engine_for(&decision.seat), &answer))?;
            if has_worked && count % PREVIEWED == seed as usize % PREVIEWED {
                let [plain, optimized] =
                    before.each_ref().map(|at| at.preview(answer.clone()).ok());
                ensure_same!(plain, optimized, "the previews, plain and optimised");
            }
            follow(&games, &mut views)
        };
        check().map_err(|how| format!("after hosted move {count} ({sort}, {answer:?}), {how}"))?;
    }
    for view in &views {
        let all = games[1].events(&view.seat, 0).unwrap();
        let since = dice.below(all.len() + 1);
        ensure_same!(
            games[1].read_events(&view.seat, since).unwrap(),
            all[since..],
            "from {since}"
        );
    }
    Ok(())
}

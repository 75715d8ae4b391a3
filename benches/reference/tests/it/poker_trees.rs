//! The exact numbers of the pokers, from every deal and every way to play it.

use std::collections::{BTreeMap, BTreeSet};

use onplay::{Game, Outcome, Rules, Setup};

use crate::numbers::{numbers, pack};

const SEATS: [&str; 2] = ["p1", "p2"];

struct Node {
    /// The cards that are dealt so far, and the picks.
    history: String,
    round: u32,
    kind: Kind,
}

enum Kind {
    Decision {
        seat: &'static str,
        /// The seat's view and log, so that a leak or a gap in those changes how many there are.
        knowledge: String,
        next: Vec<Node>,
    },
    End(Outcome),
}

/// `deal` has a card for each seat, and then the one that the second round turns up.
fn tree(game: &Game, deal: [&str; 3], picks: &str) -> Node {
    let seat = SEATS[usize::from(game.asked() == Some("p2"))];
    let view = game.view(seat).unwrap();
    let after = |pick: usize| {
        let mut game = game.clone();
        game.answer(pick).unwrap();
        tree(&game, deal, &format!("{picks}{pick}"))
    };
    let kind = view.outcome.clone().map(Kind::End).unwrap_or_else(|| {
        let log = game.log(seat, 0).unwrap().entries.into_iter().map(|entry| entry.text);
        Kind::Decision {
            seat,
            knowledge: serde_json::to_string(&view).unwrap() + &String::from_iter(log),
            next: (0..game.decision().unwrap().options.len()).map(after).collect(),
        }
    });
    Node { history: deal[..=view.turn as usize].concat() + picks, round: view.turn, kind }
}

fn every_deal(rules: &Rules) -> Vec<Node> {
    let cards = rules.catalog().cards;
    let others = |dealt: &[&str]| {
        Vec::from_iter(cards.iter().map(|card| card.id.as_str()).filter(|id| !dealt.contains(id)))
    };
    let mut trees = Vec::new();
    for first in others(&[]) {
        for second in others(&[first]) {
            for third in others(&[first, second]) {
                let mut setup = Setup::new();
                setup.set("p1", "hand", [first]).set("p2", "hand", [second]);
                let game = rules.start_with_events(setup.set_shared("deck", [third]), 0).unwrap();
                trees.push(tree(&game, [first, second, third], ""));
            }
        }
    }
    trees
}

/// What random play comes to, by the measure's name.
#[derive(Default)]
struct Measures<'a> {
    means: BTreeMap<String, f64>,
    distinct: BTreeMap<String, BTreeSet<&'a str>>,
}

impl<'a> Measures<'a> {
    fn walk(&mut self, node: &'a Node, chance: f64) {
        let mut add = |measure: &str, value: f64| {
            *self.means.entry(measure.to_owned()).or_default() += chance * value;
        };
        let mut count = |measure: &str, key: &'a str| {
            self.distinct.entry(measure.to_owned()).or_default().insert(key);
        };
        match &node.kind {
            Kind::Decision { seat, knowledge, next } => {
                add("decisions", 1.0);
                count("decision_histories", &node.history);
                count(&format!("information_states_{seat}"), knowledge);
                next.iter().for_each(|after| self.walk(after, chance / next.len() as f64));
            }
            Kind::End(outcome) => {
                let chips = outcome.scores["p1"];
                assert_eq!(outcome.scores["p2"], -chips);
                count("terminal_histories", &node.history);
                add("return_p1", chips as f64);
                add(&format!("return_p1_is_{chips}"), 1.0);
                add("draw", outcome.draw.into());
                outcome.winners.iter().for_each(|seat| add(&format!("{seat}_wins"), 1.0));
                add("ends_by_fold", (outcome.reason.ending.as_deref() == Some("fold")).into());
                add("reaches_round_2", (node.round == 2).into());
            }
        }
    }
}

/// The most that `player` can expect against random play. Each node comes with its chance.
fn best_response(player: &str, mut open: Vec<(&Node, f64)>) -> f64 {
    let mut value = 0.0;
    let mut alike = BTreeMap::<&str, Vec<(&[Node], f64)>>::new();
    while let Some((node, chance)) = open.pop() {
        match &node.kind {
            Kind::End(outcome) => value += chance * outcome.scores[player] as f64,
            Kind::Decision { seat, knowledge, next } if *seat == player => {
                alike.entry(knowledge).or_default().push((next, chance));
            }
            Kind::Decision { next, .. } => {
                open.extend(next.iter().map(|after| (after, chance / next.len() as f64)));
            }
        }
    }
    for group in alike.values() {
        let after = |pick: usize| group.iter().map(move |(next, chance)| (&next[pick], *chance));
        let values = (0..group[0].0.len()).map(|pick| best_response(player, after(pick).collect()));
        value += values.fold(f64::MIN, f64::max);
    }
    value
}

fn assert_exact(folder: &str, game: &str) {
    let trees = every_deal(&pack(folder));
    let roots = Vec::from_iter(trees.iter().map(|root| (root, 1.0 / trees.len() as f64)));
    let mut measures = Measures::default();
    roots.iter().for_each(|&(root, chance)| measures.walk(root, chance));
    let mut ours = measures.means;
    ours.extend(measures.distinct.into_iter().map(|(name, keys)| (name, keys.len() as f64)));
    for seat in SEATS {
        let value = best_response(seat, roots.clone());
        ours.insert(format!("best_response_{seat}_against_random"), value);
    }
    // The equilibrium would take a linear program.
    let rows = Vec::from_iter(numbers(game).filter(|row| row.measure != "equilibrium_value_p1"));
    assert!(rows.len() > 15);
    for row in rows {
        let value = ours[row.measure];
        assert!((value - row.value).abs() < 1e-8, "{}: {value}, not {}", row.measure, row.value);
    }
}

#[test]
fn kuhn_has_its_exact_numbers() {
    assert_exact("kuhn", "kuhn_poker");
}

#[test]
fn leduc_has_its_exact_numbers() {
    assert_exact("leduc", "leduc_poker");
}

//! Lexicon Duel's search for the best word, beside a search by permutations, and its start-up.

use criterion::{Criterion, criterion_group, criterion_main};
use lexicon_duel::edition::Edition;
use lexicon_duel::play::{hand, letter};
use lexicon_duel::{ENEMY, PLAYER};
use onplay::{Game, Rules, Setup};
use onplay_benches::path;

const HANDS: usize = 20;

fn first_turn(rules: &Rules, seed: u64) -> Game {
    rules.start(&rules.setup("run").expect("a match"), seed).expect("a game")
}

/// Opening hands of 7 plain tiles, but for the first `wildcards` of each.
fn duels(rules: &Rules, wildcards: usize) -> Vec<Game> {
    let hands = (0..).map(|seed| hand(&first_turn(rules, seed)).expect("a hand"));
    let plain = hands.filter(|tiles| tiles.iter().all(|tile| tile.kind == "letter"));
    let deal = |tiles: Vec<_>| {
        let mut ids: Vec<String> = tiles.iter().filter_map(letter).map(String::from).collect();
        ids[..wildcards].fill("wildcard".to_owned());
        let mut setup = Setup::new();
        setup.set(PLAYER, "deck", ids).set(ENEMY, "waiting", ["parrot"]);
        rules.start(&setup, 0).expect("a game")
    };
    plain.take(HANDS).map(deal).collect()
}

fn scores(games: &[Game], search: &str) -> Vec<serde_json::Value> {
    games.iter().map(|game| game.evaluate(search).expect("a score")).collect()
}

fn words(criterion: &mut Criterion) {
    let pack = Some(path("benches/packs/word-search"));
    let rules = Edition { pack, ..Edition::default() }.load().expect("the pack");
    let (plain, wild) = (duels(&rules, 0), duels(&rules, 1));
    assert_eq!(scores(&plain, "by_the_pack"), scores(&plain, "by_permutations"));

    let mut group = criterion.benchmark_group("words");
    group.sample_size(20);
    for (name, games, search) in [
        ("permutations", &plain, "by_permutations"),
        ("plain", &plain, "by_the_pack"),
        ("wildcard", &wild, "by_the_pack"),
    ] {
        let name = format!("{HANDS} hands/{name}");
        group.bench_function(name, |bencher| bencher.iter(|| scores(games, search)));
    }
    // The first turn's search builds the list's index, so it is part of starting.
    group.bench_function("start-up", |bencher| {
        bencher.iter(|| first_turn(&Edition::default().load().expect("the pack"), 1));
    });
    group.bench_function("clone", |bencher| bencher.iter(|| plain[0].clone()));
}

criterion_group!(benches, words);
criterion_main!(benches);

//! The pack's search against a scan of the whole word list, with the scoring written anew.

use std::cmp::Reverse;

use lexicon_duel::edition::wordnik;
use lexicon_duel::hands;
use lexicon_duel::play::{Play, hand, letter};
use onplay::Rules;

use crate::support::{FULL, SMALL};

const VALUES: [i64; 26] =
    [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const BONUS: [i64; 8] = [0, 0, 0, 0, 1, 4, 7, 12];

fn damage(word: &str, hand: &str) -> Option<i64> {
    let (mut unused, mut sum) = (hand.as_bytes().to_vec(), 0);
    for sign in word.bytes() {
        let find = |wanted| unused.iter().position(|&tile| tile == wanted);
        let tile = unused.swap_remove(find(sign).or_else(|| find(b'?'))?);
        sum += if tile == b'?' { 0 } else { VALUES[usize::from(tile - b'a')] };
    }
    Some((sum + BONUS[word.len()]) << hand.matches('*').count())
}

/// Checks the hands that runs open with, and gives how many are dead.
fn check(rules: &Rules, list: &str, seeds: u64, change: fn(&str) -> String) -> usize {
    let is_playable =
        |word: &&str| (3..=7).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase());
    let words: Vec<&str> = list.lines().filter(is_playable).collect();
    let is_dead = |&seed: &u64| {
        let game = rules.start(&rules.setup("run").unwrap(), seed).unwrap();
        let signs: String =
            hand(&game).unwrap().iter().map(|at| letter(at).unwrap_or('*')).collect();
        let scan = |signs: &str| {
            let scored = words.iter().filter_map(|at| Some((Reverse(damage(at, signs)?), at)));
            let best = scored.min().map(|(damage, at)| format!("{at} {}", damage.0));
            best.unwrap_or(hands::DEAD.to_owned()).to_uppercase()
        };
        let played = Play::best(&game).unwrap().map(|at| format!("{} {}", at.word, at.damage));
        assert_eq!(played.as_deref().unwrap_or(hands::DEAD), scan(&signs), "{signs}");
        let signs = change(&signs);
        assert_eq!(hands::best(rules, &signs).unwrap(), scan(&signs), "{signs}");
        played.is_none()
    };
    (0..seeds).filter(is_dead).count()
}

#[test]
fn it_finds_the_best_word_of_the_packs_own_list() {
    let list = include_str!("../../pack/words.txt");
    let dead = check(&SMALL, list, 300, str::to_owned);
    assert!((1..100).contains(&dead), "{dead} hands are dead");
    check(&SMALL, list, 50, |hand| format!("?q{}", &hand[2..]));
    check(&SMALL, list, 50, |hand| format!("??z{}", &hand[3..]));
}

#[test]
fn it_finds_the_best_word_of_the_default_list() {
    let list = wordnik();
    check(&FULL, &list, 12, str::to_owned);
    check(&FULL, &list, 3, |hand| format!("??x{}", &hand[3..]));
}

#[test]
fn a_run_starts_with_the_53_tiles() {
    let game = SMALL.start(&SMALL.setup("run").unwrap(), 1).unwrap();
    let tiles = game.evaluate("player.deck + player.hand").unwrap();
    let mut tiles: Vec<String> = serde_json::from_value(tiles).unwrap();
    tiles.sort_by_key(|id| (id.len(), id.clone()));
    assert_eq!(tiles[..50].concat(), "aaaaabcddeeeeeefgghiiiiijkllmnnnooooprrrsstttuuvwy");
    assert_eq!(tiles[50..], ["venom", "double", "wildcard"]);
}

//! The program, as a user runs it.

use std::fs;
use std::process::Command;

const WORDS: &str = "cat\nact\nquiz\ncan't\nat\n";

/// Runs it beside a file `list.txt`, and gives its output or its error.
fn run(args: &str, list: impl AsRef<[u8]>, input: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.txt"), list).unwrap();
    fs::write(folder.path().join("input"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_lexicon-duel"));
    command.args(args.split(' ')).current_dir(&folder);
    let done =
        command.stdin(fs::File::open(folder.path().join("input")).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if done.status.success() { Ok(text(done.stdout)) } else { Err(text(done.stderr)) }
}

fn best(list: impl AsRef<[u8]>, input: &str) -> Result<String, String> {
    run("best --words list.txt", list, input)
}

#[test]
fn best_answers_each_hand() {
    let hands = "\u{feff}TACKLED\r\n\r\n# a note\nz, i, q, ?\rxxxxxxx\nat\ntac*\ncant?";
    assert_eq!(best(WORDS, hands).unwrap(), "ACT 5\nQUIZ 22\n- 0\n- 0\nACT 10\nACT 5\n");
}

#[test]
fn best_names_the_line_of_a_bad_hand() {
    let error = best(WORDS, "cat\nc4t\n").unwrap_err();
    assert!(error.contains("line 2 of the hands: '4' is no tile"), "{error}");
    let error = best(WORDS, &"a".repeat(40)).unwrap_err();
    assert!(error.contains("line 1 of the hands: a hand has 1 to 12 tiles, not 40"), "{error}");
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}Quiz\r\nCat".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for list in [&b"\xef\xbb\xbfQUIZ\r\n\r\n  CAT # a pet\r\n#act\r\n"[..], b"quiz\rcat\r", &utf16]
    {
        assert_eq!(best(list, "tac\nziuq").unwrap(), "CAT 5\nQUIZ 23\n");
    }
}

#[test]
fn a_list_that_is_of_no_use_is_an_error() {
    for (error, wanted) in [
        (run("best --words nowhere.txt", "", ""), "cannot read the word list nowhere.txt"),
        (best("", "cat"), "the word list `list.txt` is empty"),
        (best("# nothing\n\n", "cat"), "the word list `list.txt` is empty"),
        (best("cat,3\ndog,3\n", "cat"), "list.txt has no word of 3 to 7 letters"),
    ] {
        let error = error.unwrap_err();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn sim_counts_the_bots_wins() {
    let won = run("sim --match parrot --games 4", "", "").unwrap();
    assert!(won.contains("wins 4: 100.0% (51.0 to 100.0)"), "{won}");
    let lost = run("sim --words list.txt --match parrot --games 4", "zzzzzzz", "").unwrap();
    assert!(lost.contains("wins 0: 0.0% (0.0 to 49.0)"), "{lost}");
}

#[test]
fn sim_counts_the_turns_of_each_duel() {
    let folder = tempfile::tempdir().unwrap();
    let pack = format!(
        "game: {{format: 1, extends: '{}/pack'}}
matches:
  cats:
    player: {{deck: [c, a, t], hp: 11}}
    enemy: {{waiting: [{{card: goblin_scribe, toughness: 0.5}}, thesaurus_rat, etymology_wolf]}}",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::write(folder.path().join("game.yaml"), pack).unwrap();
    let args =
        format!("sim --words list.txt --match cats --games 1 --pack {}", folder.path().display());
    // CAT hits for 5, or for 3 under the Rat's Weakness.
    let table = "A game takes 10.0 turns.

Enemy            Duels     Won  Mean turns  3 turns or more
Goblin Scribe        1       1         2.0               0%
Thesaurus Rat        1       1         5.0             100%
Etymology Wolf       1       0         3.0             100%
";
    let report = run(&args, "cat", "").unwrap();
    assert!(report.ends_with(table), "{report}");
}

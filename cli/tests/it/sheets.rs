//! Cards in spreadsheets, as people save those.

use std::fs;

use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Ran, copy_of, folder, onplay_in};

const LOGIC: &str = "
abilities:
  sting: {trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 1}]}
cards:
  ogres_club:
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: blow}]}]
";

const CLEAN: &str = r#"id,name,type,tags,cost,attack,hp,statuses,abilities,numbers.blow,meta.weight
pup,Wolf Pup,character,"wolf, young",1,1,2,,sting,,0.5
,Bär,character,,4,3,6,"taunt, armor 2",,,
,Ogre's Club,spell,,2,,,,,3,
"#;

fn pack(name: &str, sheet: &[u8]) -> TempDir {
    let game = format!("game: {{format: 1, name: Sheets, extends: tcg, sheets: [{name}]}}{LOGIC}");
    let pack = folder(&[("game.yaml", &game)]);
    fs::write(pack.path().join(name), sheet).unwrap();
    pack
}

fn run(pack: &TempDir, line: &str) -> Ran {
    onplay_in(pack.path(), line.split(' '))
}

/// All that a host is told of the cards.
#[track_caller]
fn cards(pack: &TempDir) -> Value {
    let rules = onplay::Loader::new().load(pack.path()).unwrap_or_else(|error| panic!("{error}"));
    json!(rules.catalog().cards)
}

fn clean() -> Value {
    cards(&pack("cards.csv", CLEAN.as_bytes()))
}

#[test]
fn rows_are_the_cards_that_yaml_would_give() {
    let written = "
game: {format: 1, name: Sheets, extends: tcg}
abilities:
  sting: {trigger: OnPlay, target: PlayerOpponent, effects: [{damage: 1}]}
cards:
  pup: {name: Wolf Pup, type: character, tags: [wolf, young], stats: {cost: 1, attack: 1, hp: 2}, abilities: [sting], meta: {weight: 0.5}}
  bär: {name: Bär, type: character, stats: {cost: 4, attack: 3, hp: 6}, statuses: {taunt: 1, armor: 2}}
  ogres_club:
    name: Ogre's Club
    type: spell
    stats: {cost: 2}
    numbers: {blow: 3}
    abilities: [{trigger: OnPlay, target: PlayerOpponent, effects: [{damage: blow}]}]
";
    assert_eq!(clean(), cards(&folder(&[("game.yaml", written)])));
    let shown = run(&pack("cards.csv", CLEAN.as_bytes()), "cards").exits(0);
    assert!(shown.stdout.contains("Deal 3 damage to your opponent.") && shown.stderr.is_empty());
}

#[test]
fn a_table_is_the_same_however_it_was_saved() {
    let european = "\u{feff}Our first set;;\r\n;;;\r\n\
        ID; Name ;TYPE;Tags;Cost;Attack;HP;Statuses;Abilities;Numbers . Blow;Meta.Weight;# Notes\r\n\
        pup;Wolf Pup;character;Wolf, Young;1,0;1;2;;sting;;0,5;too weak?\r\n\r\n\
        # Big ones;;\r\n\
        ;Bär;Character;;4.0;3;6;Taunt, Armor 2;;;;\r\n\
        Type;Name;Numbers.blow;Cost\r\nspell;Ogre's Club;3,00;2;;\r\n;;;;\r\n";
    let tabs = european.replace(';', "\t");
    let wide = Vec::from_iter(tabs.encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = CLEAN.replace('\n', "\r");
    for (name, sheet) in [
        ("cards.csv", european.as_bytes()),
        ("cards.tsv", tabs.as_bytes()),
        ("cards.csv", &wide),
        ("cards.csv", old_mac.as_bytes()),
    ] {
        assert_eq!(cards(&pack(name, sheet)), clean(), "{}", String::from_utf8_lossy(sheet));
    }
}

/// [`CLEAN`] below a merged title, with the bear's cost from a formula.
fn workbook(stored_cost: &str) -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("# Ideas").unwrap().write(0, 0, "name").unwrap();
    let sheet = book.add_worksheet().set_name("Set 1").unwrap();
    sheet.merge_range(0, 1, 0, 4, "Our first set", &Format::new()).unwrap();
    for (line, row) in CLEAN.replace(", ", "~").lines().zip(2..) {
        for (cell, column) in line.split(',').zip(1..).filter(|(cell, _)| !cell.is_empty()) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell.trim_matches('"').replace('~', ", ")),
            }
            .unwrap();
        }
    }
    sheet.write(4, 5, Formula::new("=G5+1").set_result(stored_cost)).unwrap();
    book.save_to_buffer().unwrap()
}

#[test]
fn a_workbook_gives_its_stored_values() {
    assert_eq!(cards(&pack("set.xlsx", &workbook("4"))), clean());
    run(&pack("set.xlsx", &workbook("#DIV/0!")), "check")
        .exits(1)
        .complains("set.xlsx")
        .complains("F5")
        .complains("#DIV/0!");
}

#[test]
fn a_damaged_workbook_is_refused() {
    let whole = workbook("4");
    for broken in [&whole[..whole.len() / 2], CLEAN.as_bytes(), b""] {
        run(&pack("set.xlsx", broken), "check").exits(1).complains("set.xlsx");
    }
}

#[test]
fn a_mistake_names_its_cell_and_the_fix() {
    for (right, wrong, cell, fix) in [
        ("attack", "atack", "F1", "did you mean `attack`?"),
        ("meta.weight", "Remarks", "K1", "write `# Remarks`"),
        ("meta.weight", "cost", "K1", "already a column"),
        ("4,3,6", "4,three,6", "F3", "takes a whole number"),
        ("4,3,6", "4,3.5,6", "F3", "whole number"),
        ("4,3,6", "4,\"1,200\",6", "F3", "write `1200`"),
        ("spell", "spel", "C4", "did you mean `spell`?"),
        ("taunt,", "tuant,", "H3", "did you mean `taunt`?"),
        ("id,name", "ant,Ant,spell\nid,name", "A1", "above the header"),
        (",Bär,", ",,", "C3", "no `id`"),
        (",Bär,", "pup,Bär,", "A3", "twice"),
    ] {
        let sheet = CLEAN.replacen(right, wrong, 1);
        run(&pack("cards.csv", sheet.as_bytes()), "check")
            .exits(1)
            .complains("cards.csv")
            .complains(&format!("cell {cell}:"))
            .complains(fix);
    }
}

#[test]
fn a_number_in_both_the_sheet_and_yaml_must_agree() {
    let pack = pack("cards.csv", CLEAN.as_bytes());
    let with = |card: &str| {
        fs::write(pack.path().join("more.yaml"), format!("cards: {{pup: {card}}}")).unwrap();
        run(&pack, "cards --json")
    };
    with("{stats: {cost: 5}}").exits(1).complains("cell E2:").complains("keep it in one place");
    let changed = with("{extends: pup, stats: {cost: 5}, tags: [old]}").exits(0).json();
    assert_eq!(changed["cards"][0]["stats"], json!({"cost": 5, "attack": 1, "hp": 2}));
    assert_eq!(changed["cards"][0]["tags"], json!(["wolf", "young", "old"]));
}

#[test]
fn a_type_in_another_spelling_brings_its_tags() {
    let game = "game: {format: 1, extends: tcg, sheets: [cards.csv]}\ncard_types: {spell: {extends: spell, tags: [magic]}}";
    let card =
        cards(&folder(&[("game.yaml", game), ("cards.csv", "name,type\nZap,Spell")]))[0].take();
    assert_eq!((&card["type"], &card["tags"]), (&json!("spell"), &json!(["magic"])));
}

#[test]
fn rows_share_an_ability_through_extends() {
    let pack = pack(
        "cards.csv",
        format!("{CLEAN}name,extends,numbers.blow\nMaul,ogres_club,7").as_bytes(),
    );
    assert_eq!(cards(&pack)[3]["text"], "Deal 7 damage to your opponent.");
    let shared = "abilities: {hit: {trigger: OnPlay, effects: [{damage: blow, to: opponent}]}}";
    fs::write(pack.path().join("more.yaml"), shared).unwrap();
    run(&pack, "check").exits(1).complains("a card that others `extends`");
}

#[test]
fn a_table_that_is_not_listed_gets_a_warning() {
    let game = "game: {format: 1, name: Sheets, extends: tcg}";
    let pack = folder(&[("game.yaml", game), ("cards.csv", CLEAN), ("sales.csv", "year,sold\n")]);
    let ran = run(&pack, "check").exits(0).complains("add `sheets: [cards.csv]`");
    assert!(!ran.stderr.contains("sales"), "{}", ran.stderr);
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let wide = format!("name,type{}\n", ",# note".repeat(1000));
    run(&pack("cards.csv", wide.as_bytes()), "check").exits(1).complains("columns");
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write(0, 0, "name").unwrap().write(1_000_000, 16_000, "far away").unwrap();
    run(&pack("set.xlsx", &book.save_to_buffer().unwrap()), "check").exits(1).complains("limit");
}

/// Lists the table among the pack's sheets.
fn export(pack: &TempDir) {
    run(pack, "cards --csv all.csv").exits(0);
    let path = pack.path().join("game.yaml");
    let game = fs::read_to_string(&path).unwrap();
    fs::write(path, game.replacen("game:\n", "game:\n  sheets: [all.csv]\n", 1)).unwrap();
}

#[test]
fn an_exported_table_gives_the_same_cards_and_games() {
    for path in ["examples/skirmish/pack", "examples/gallery/hearthstone"] {
        let pack = copy_of(path);
        let games = || run(&pack, "sim --games 30 --bots random --json").exits(0).json();
        let (before, played) = (cards(&pack), games());
        export(&pack);
        assert_eq!(cards(&pack), before, "{path}, beside its YAML");
        for entry in fs::read_dir(pack.path().join("cards")).unwrap().map(Result::unwrap) {
            let mut is_card = false;
            let text = fs::read_to_string(entry.path()).unwrap();
            let rest = text.split_inclusive('\n').filter(|line| {
                is_card =
                    line.starts_with("cards:") || is_card && line.starts_with([' ', '#', '\n']);
                !is_card
            });
            fs::write(entry.path(), String::from_iter(rest)).unwrap();
        }
        assert_eq!(cards(&pack), before, "{path}, alone");
        assert_eq!(games()["cards"], played["cards"], "{path}");
    }
}

#[test]
fn a_childs_table_keeps_its_parents_tags_known() {
    let parent = "
game: {format: 1, name: Parent, extends: tcg}
values: {elves: {value: 'count(board where it is elf)'}}
cards: {archer: {type: character, tags: [elf], stats: {hp: 1}}}
";
    let child = "game:\n  format: 1\n  extends: .parent\n";
    let pack = folder(&[(".parent/game.yaml", parent), ("game.yaml", child)]);
    let before = cards(&pack);
    export(&pack);
    assert_eq!(cards(&pack), before);
}

#[test]
fn exported_text_stays_text_and_no_file_is_lost() {
    let game = "game:\n  format: 1\n  extends: tcg\n";
    let odd = r#"cards: {odd: {type: spell, name: "=1+1", text: "+2, \"so\"\nthen", meta: {code: "007", list: "[a]"}}}"#;
    let pack = folder(&[("game.yaml", game), ("odd.yaml", odd)]);
    let before = cards(&pack);
    export(&pack);
    let table = fs::read_to_string(pack.path().join("all.csv")).unwrap();
    assert!(table.contains(",'=1+1,") && !table.contains(",\"+2"), "{table}");
    fs::remove_file(pack.path().join("odd.yaml")).unwrap();
    assert_eq!(cards(&pack), before);
    run(&pack, "cards --csv all.xlsx").exits(2).complains(".csv");
    assert_ne!(run(&pack, "cards --csv all.csv").complains("--force").status, 0);
}

#[test]
fn balance_and_compare_change_a_rows_numbers() {
    let pack = pack("cards.csv", CLEAN.as_bytes());
    let study = "
matches:
  duel:
    first: random
    p1: {deck: [{card: pup, count: 20}], bot: eager}
    p2: {deck: [{card: ogres_club, count: 20}], bot: eager}
studies:
  fair:
    matches: [duel]
    goal: {within: 0.2}
    tune: {pup.cost: [1, 6], pup.attack: [0, 3], ogres_club.blow: [1, 12]}
";
    fs::write(pack.path().join("study.yaml"), study).unwrap();
    let work = folder(&[]);
    let own = pack.path().display();
    run(&work, &format!("balance {own} --out fair")).exits(0);
    let tuned = run(&work, "cards fair").exits(0).stdout;
    assert_ne!(tuned, run(&pack, "cards").stdout);
    let compared = run(&work, &format!("compare {own} fair --games 200")).exits(0).stdout;
    assert!(compared.contains("duel"), "{compared}");
    assert_eq!(fs::read_to_string(pack.path().join("cards.csv")).unwrap(), CLEAN);
}

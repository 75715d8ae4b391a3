//! Loading a server's pack again.

use onplay::Loader;
use onplay::protocol::Server;
use serde_json::{Value, json};

use super::Client;

const GAME: &str = "
game: {format: 1, name: Tiny, extends: tcg}
setup: []
matches: {duel: {p1: {board: [pup], deck: [pup]}}}";

fn cards(health: &str) -> String {
    format!("cards:\n  pup: {{type: character, stats: {{cost: 1, attack: 1, hp: {health}}}}}")
}

fn in_memory() -> Client {
    let files = [("game.yaml", GAME), ("cards.yaml", &cards("2"))];
    Client::of(Server::load_memory(Loader::new(), files, "").unwrap())
}

fn health(client: &mut Client, game: &str) -> Value {
    client.value(game, "p1.board[1].hp")
}

#[test]
fn an_edit_on_disk_reaches_the_game_and_a_mistake_is_shown_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("game.yaml", GAME);
    write("cards.yaml", &cards("2"));
    let mut client = Client::of(Server::load(Loader::new(), folder.path()).unwrap());
    client.ok(json!({"op": "new"}));
    let next = client.ok(json!({"op": "view", "as": "p2"}))["next"].take();

    write("cards.yaml", &cards("many"));
    client.refuses(r#"{"op":"reload"}"#, "pack");
    let problem = client.send(&json!({"op": "reload"}))["error"]["problems"][0].take();
    assert!(problem["file"].as_str().unwrap().ends_with("cards.yaml"));
    assert_eq!(json!([problem["line"], problem["column"]]), json!([2, 58]));

    write("cards.yaml", &cards("5"));
    assert_eq!(client.ok(json!({"op": "reload"}))["decision"]["id"], 2);
    assert_eq!(health(&mut client, ""), 5);
    let events = client.ok(json!({"op": "events", "as": "p2", "since": next}))["events"].take();
    assert_eq!(json!([events[0]["kind"], events[1]]), json!(["reloaded", null]));
    client.refuses(r#"{"op":"reload","files":{"cards.yaml":""}}"#, "invalid");
}

#[test]
fn other_games_keep_their_rules_until_they_migrate() {
    let mut client = in_memory();
    for game in ["a", "b"] {
        client.ok(json!({"op": "new", "game": game}));
    }
    let edit = |game| json!({"op": "reload", "game": game, "files": {"./cards.yaml": cards("5")}});
    client.refuses(edit("c").to_string(), "no_game");
    client.ok(edit("a"));
    client.ok(json!({"op": "new", "game": "c"}));
    assert_eq!(["a", "b", "c"].map(|game| health(&mut client, game)), [5, 2, 5]);
    let catalog = client.ok(json!({"op": "catalog", "game": "b"}));
    assert_eq!(catalog["catalog"]["cards"][0]["stats"]["hp"], 2);

    let migrate = json!({"op": "migrate", "game": "b"});
    assert_eq!(client.ok(migrate.clone()), client.ok(migrate));
    assert_eq!(health(&mut client, "b"), 5);
}

#[test]
fn a_game_that_does_not_fit_keeps_the_server_on_the_old_pack() {
    let mut client = in_memory();
    client.ok(json!({"op": "new"}));
    let renamed = json!({"op": "reload", "files": {
        "game.yaml": GAME.replace("pup", "cub"), "cards.yaml": null, "cubs.yaml": cards("2").replace("pup", "cub"),
    }});
    assert!(client.refuses(renamed.to_string(), "pack_changed").contains("`pup`"));
    client.ok(json!({"op": "reload"}));
    assert!(client.server.rules().card("pup").is_some());

    client.ok(json!({"op": "close"}));
    assert_eq!(client.ok(renamed)["decision"], Value::Null);
    client.ok(json!({"op": "new"}));
    assert_eq!(client.value("", "p1.board"), json!(["cub"]));
}

#[test]
fn patches_stay_until_others_are_given() {
    let mut client = in_memory();
    client.ok(json!({"op": "new"}));
    let tougher = json!({"cards": {"pup": {"extends": "pup", "stats": {"hp": 7}}}});
    let patches = [
        json!([tougher]),
        Value::Null,
        json!([tougher, "cards: {pup: {extends: pup, stats: {hp: 3}}}"]),
        json!([]),
    ];
    let healths = patches.map(|patches| {
        client.ok(json!({"op": "reload", "patches": patches}));
        health(&mut client, "")
    });
    assert_eq!(healths, [7, 7, 3, 2]);
    assert!(client.refuses(r#"{"op":"reload","patches":[1]}"#, "bad_request").contains("YAML"));
    let mut given_rules = Client::new(&client.server.rules());
    assert!(given_rules.refuses(r#"{"op":"reload"}"#, "invalid").contains("Server::load"));
}

#[test]
fn a_reload_takes_new_data() {
    let yaml = "data: {prices: prices.json}\nvalues: {price: {lua: shop.price, type: int}}";
    let lua = "return {price = function(ctx) return ctx:data('prices').pup end}";
    let mut client = in_memory();
    client.ok(json!({"op": "new"}));
    let files = json!({"shop.yaml": yaml, "scripts/shop.lua": lua});
    for price in [12, 13] {
        let data = json!({"prices": json!({"pup": price}).to_string()});
        client.ok(json!({"op": "reload", "files": files, "data": data}));
        assert_eq!(client.value("", "price"), price);
    }
}

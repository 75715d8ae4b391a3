//! `onplay lsp`, over real pipes. `.ci/editors` also opens a pack in Neovim.

use std::fs;
use std::io::BufReader;
use std::process::{Child, ChildStdout, Stdio};

use lsp_server::{Message, Notification, Request};
use onplay_lsp::uri_of;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{command, folder};

const GAME: &str = "game: {format: 1, name: Wolves, extends: tcg}
values:
  pack_size: {doc: How many wolves you have., value: count(owner.board where it is wolf)}
decks:
  litter: [{card: pup, count: 9}]
";

const CARDS: &str = "cards:
  pup: {type: character, tags: [wolf], stats: {hp: 1}}
  bite:
    name: 🐺 Bite
    type: spell
    abilities:
      - trigger: OnPlay
        target: PlayerOpponent
        effects:
          - damage: 2
";

struct Editor {
    pack: TempDir,
    server: Child,
    replies: BufReader<ChildStdout>,
}

impl Editor {
    fn start() -> Self {
        let pack = folder(&[("game.yaml", GAME), ("set one/cards.yaml", CARDS)]);
        let mut server =
            command().arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut editor = Self { pack, server, replies };
        editor.ask("initialize", json!({"capabilities": {}}));
        editor.tell("initialized", json!({}));
        editor
    }

    fn uri(&self, file: &str) -> String {
        uri_of(&self.pack.path().canonicalize().unwrap().join(file))
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn tell(&mut self, method: &str, params: Value) {
        self.send(Notification::new(method.into(), params).into());
    }

    fn next(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let messages =
            std::iter::repeat_with(|| json!(Message::read(&mut self.replies).unwrap().unwrap()));
        messages.into_iter().find(is_wanted).unwrap()
    }

    fn ask(&mut self, method: &str, params: Value) -> Value {
        self.send(Request::new(1.into(), method.into(), params).into());
        self.next(|message| message["id"] == 1)["result"].take()
    }

    /// Gives the diagnostics that then come for `shown_in`.
    fn edit(&mut self, text: &str, shown_in: &str) -> Value {
        let document = json!({"uri": self.uri("set one/cards.yaml"), "text": text});
        self.tell("textDocument/didOpen", json!({"textDocument": document}));
        let uri = self.uri(shown_in);
        self.next(|message| message["params"]["uri"] == *uri)["params"]["diagnostics"].take()
    }

    /// Asks at the `|` in the cards, once `old` is replaced by `new`.
    fn at(&mut self, method: &str, old: &str, new: &str) -> Value {
        let text = CARDS.replace(old, new);
        let before = text.split('|').next().unwrap();
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({"line": before.matches('\n').count(), "character": column});
        self.edit(&text.replace('|', ""), "set one/cards.yaml");
        let document = json!({"uri": self.uri("set one/cards.yaml")});
        self.ask(
            &format!("textDocument/{method}"),
            json!({"textDocument": document, "position": position}),
        )
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.ask("shutdown", Value::Null);
        self.tell("exit", Value::Null);
        assert!(self.server.wait().unwrap().success() || std::thread::panicking());
    }
}

#[test]
fn problems_come_and_go_with_unsaved_text() {
    let mut editor = Editor::start();
    let own = "set one/cards.yaml";
    assert_eq!(editor.edit(CARDS, own), json!([]));
    let found = editor.edit(&CARDS.replace("damage: 2", "{as: 𝓌, damage: owner.mna}"), own);
    let found = json!([found.as_array().unwrap().last()]);
    assert!(found[0]["message"].as_str().unwrap().contains("did you mean `mana`?"), "{found}");
    let span = json!({"start": {"line": 9, "character": 35}, "end": {"line": 9, "character": 38}});
    assert_eq!(found[0]["range"], span);
    let elsewhere = editor.edit(&CARDS.replace("pup:", "cub:"), "game.yaml");
    assert_eq!(elsewhere[0]["range"]["start"]["line"], 4, "{elsewhere}");
    assert_eq!(editor.edit(CARDS, "game.yaml"), json!([]));
    assert_eq!(fs::read_to_string(editor.pack.path().join(own)).unwrap(), CARDS);
}

#[test]
fn expressions_are_completed() {
    let mut editor = Editor::start();
    for (typed, offered, not_offered) in [
        ("owner.|", "mana", "count"),
        ("1 + pa|", "pack_size", "OnPlay"),
        ("cou|", "count", "OnPlay"),
        ("count(board where it is |", "wolf", "count"),
    ] {
        let items = editor.at("completion", "damage: 2", &format!("damage: {typed}"));
        let has = |label: &str| items.as_array().unwrap().iter().any(|item| item["label"] == label);
        assert!(has(offered) && !has(not_offered), "{typed}: {items}");
    }
    assert_eq!(editor.at("completion", "damage: 2", "summon: |")[0]["label"], "pup");
    assert_eq!(editor.at("completion", "🐺 Bite", "🐺 Bi|"), Value::Null);
}

#[test]
fn hover_explains_a_name_and_prints_a_card() {
    let mut editor = Editor::start();
    for (old, new, shown) in [
        ("damage: 2", "damage: 1 + pack_si|ze", "How many wolves you have."),
        ("bite:", "bi|te:", "Deal 2 damage to your opponent."),
    ] {
        let hover = editor.at("hover", old, new);
        assert!(hover["contents"]["value"].as_str().unwrap().contains(shown), "{hover}");
    }
}

#[test]
fn a_name_leads_to_its_definition() {
    let mut editor = Editor::start();
    let own = editor.at("definition", "damage: 2", "damage: pack|_size");
    assert_eq!(
        (&own["uri"], &own["range"]["start"]),
        (&json!(editor.uri("game.yaml")), &json!({"line": 2, "character": 2}))
    );
    let built_in = editor.at("definition", "damage: 2", "dam|age: 2");
    let copy = fs::read_to_string(built_in["uri"].as_str().unwrap().trim_start_matches("file://"))
        .unwrap();
    let line = built_in["range"]["start"]["line"].as_u64().unwrap();
    assert_eq!(copy.lines().nth(line as usize), Some("  damage:"));
}

#[test]
fn no_place_in_a_half_typed_file_stops_it() {
    let mut editor = Editor::start();
    for (cut, _) in CARDS.char_indices().step_by(7) {
        for method in ["completion", "hover", "definition"] {
            editor.at(method, CARDS, &format!("{}|", &CARDS[..cut]));
        }
    }
    assert_eq!(editor.edit(CARDS, "set one/cards.yaml"), json!([]));
}

//! `onplay serve`, over real pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{command, onplay, repository};

#[test]
fn each_line_gets_its_reply_at_once_and_a_bot_finishes_the_game() {
    let mut serve = command();
    serve.current_dir(repository()).args(["serve", "examples/skirmish/pack"]);
    let mut child = serve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |line: &[u8]| -> Value {
        input.write_all(&[line, b"\r\n"].concat()).unwrap();
        serde_json::from_str(&replies.next().unwrap().unwrap()).unwrap()
    };
    let mut reply = ask("\u{feff}{\"op\": \"new\", \"seed\": 3}".as_bytes());
    for bad in [&b"\xff\xfe"[..], b"", &vec![b'x'; 33 << 20]] {
        assert_eq!(ask(bad)["error"]["code"], "bad_request");
    }
    while reply["outcome"].is_null() {
        reply = ask(json!({"op": "bot", "id": reply["decision"]["id"]}).to_string().as_bytes());
        assert_eq!(reply["ok"], true, "{reply}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn it_prints_its_schema_and_refuses_a_missing_pack() {
    assert!(onplay("serve --schema").exits(0).json()["definitions"]["View"].is_object());
    onplay("serve nowhere").exits(1).complains("nowhere");
}

#[test]
fn a_line_gets_one_reply_however_it_ends() {
    let mut serve = command();
    serve.current_dir(repository()).args(["serve", "cli/tests/packs/duel.yaml"]);
    let mut child = serve.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for end in ["\r", "\r\n", "\r\r\n", "\r", "\n"] {
        write!(input, r#"{{"op": "new"}}{end}"#).unwrap();
        assert!(replies.next().unwrap().starts_with(r#"{"ok":true"#), "{end:?}");
    }
    write!(input, "\n{}", json!({"op": "status"})).unwrap();
    drop(input);
    let [blank, unended] = &Vec::from_iter(replies)[..] else { panic!("not two replies") };
    assert!(blank.contains("is empty") && unended.starts_with(r#"{"ok":true"#));
    assert!(child.wait().unwrap().success());
}

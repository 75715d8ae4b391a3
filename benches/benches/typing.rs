//! From a keystroke in the largest example pack until the language server has sent its problems.

use std::fs;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use lsp_server::{Message, Notification, Request};
use onplay_engine::load::Loader;
use onplay_lsp::{Connection, serve, uri_of};
use serde_json::{Value, json};

fn typing(criterion: &mut Criterion) {
    let (editor, server) = Connection::memory();
    let loader = Loader { library: onplay_stdlib::LIBRARY, ..Loader::default() };
    std::thread::spawn(move || serve(&server, loader));
    let send = |message: Message| editor.sender.send(message).expect("a running server");
    let tell = |method: &str, params: Value| send(Notification::new(method.into(), params).into());
    send(Request::new(1.into(), "initialize".into(), json!({"capabilities": {}})).into());
    tell("initialized", json!({}));

    let path = onplay_benches::path("examples/gallery/hearthstone/game.yaml");
    let saved = fs::read_to_string(&path).expect("the pack's title page");
    let uri = uri_of(&fs::canonicalize(path).expect("the same"));
    let mut group = criterion.benchmark_group("keystroke");
    group.sample_size(30).sampling_mode(SamplingMode::Flat);
    for (name, typed, problems) in [("right", "owner.hp", 0), ("wrong", "owner.h", 1)] {
        let text = format!("{saved}\nvalues: {{typed: {{value: {typed}}}}}\n");
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let change =
                    json!({"textDocument": {"uri": uri}, "contentChanges": [{"text": text}]});
                tell("textDocument/didChange", change);
                let mut messages = editor.receiver.iter().map(|message| json!(message));
                let published = messages.find(|message| message["params"]["uri"] == *uri);
                let found = published.expect("an answer")["params"]["diagnostics"].take();
                assert_eq!(found.as_array().map(Vec::len), Some(problems), "{found}");
            });
        });
    }
}

criterion_group!(benches, typing);
criterion_main!(benches);

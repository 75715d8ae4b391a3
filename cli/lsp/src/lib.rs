//! The language server of `onplay lsp`. Internal to `onplay`.
//!
//! It does what a schema cannot: a pack's problems as it is typed, and help inside expressions.

mod cursor;
mod help;
mod names;
mod review;
mod uri;
mod workspace;

use std::io;

pub use lsp_server::Connection;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use onplay_engine::load::Loader;
pub use review::review;
use serde_json::{Value, json};
pub use uri::uri_of;

use crate::workspace::Workspace;

/// Answers a client until it says `exit` or goes away. Gives whether it had asked to shut down first.
pub fn serve(connection: &Connection, loader: Loader) -> io::Result<bool> {
    let capabilities = json!({
        // Files are small, so each change comes as the whole text.
        "textDocumentSync": {"openClose": true, "change": 1, "save": true},
        "completionProvider": {"triggerCharacters": ["."]},
        "hoverProvider": true,
        "definitionProvider": true,
    });
    connection.initialize(capabilities).map_err(io::Error::other)?;
    let mut workspace = Workspace::new(loader);
    let send = |message: Message| connection.sender.send(message).map_err(io::Error::other);
    for message in &connection.receiver {
        match message {
            Message::Request(request) if request.method == "shutdown" => {
                return connection.handle_shutdown(&request).map_err(io::Error::other);
            }
            Message::Request(request) => send(answer(&mut workspace, request).into())?,
            Message::Notification(notification) if notification.method == "exit" => break,
            Message::Notification(notification) => take_note(&mut workspace, &notification),
            Message::Response(_) => {}
        }
        // Keys that were typed during a check need only one more.
        if connection.receiver.is_empty() {
            for params in workspace.fresh_diagnostics() {
                send(Notification::new("textDocument/publishDiagnostics".into(), params).into())?;
            }
        }
    }
    Ok(false)
}

fn uri_in(params: &Value) -> &str {
    params["textDocument"]["uri"].as_str().unwrap_or_default()
}

fn take_note(workspace: &mut Workspace, Notification { method, params }: &Notification) {
    let changed = || params["contentChanges"].as_array()?.last()?["text"].as_str();
    match method.as_str() {
        "textDocument/didOpen" | "textDocument/didChange" => {
            if let Some(text) = params["textDocument"]["text"].as_str().or_else(changed) {
                workspace.edit(uri_in(params), text);
            }
        }
        "textDocument/didClose" => workspace.close(uri_in(params)),
        "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
            workspace.note_change_on_disk()
        }
        _ => {}
    }
}

fn answer(workspace: &mut Workspace, Request { id, method, params }: Request) -> Response {
    let help = match method.as_str() {
        "textDocument/completion" => help::completion,
        "textDocument/hover" => help::hover,
        "textDocument/definition" => help::definition,
        _ => {
            return Response::new_err(
                id,
                ErrorCode::MethodNotFound as i32,
                format!("onplay does not serve `{method}`"),
            );
        }
    };
    let place = |key: &str| params["position"][key].as_u64().unwrap_or_default() as usize;
    let asked = workspace.asked_at(uri_in(&params), (place("line"), place("character")));
    Response::new_ok(id, asked.and_then(help).unwrap_or_default())
}

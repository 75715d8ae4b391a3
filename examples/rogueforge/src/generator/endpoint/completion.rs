//! The model's answer, taken out of a response.

use serde_json::Value;

use super::connection::Response;
use super::fault::{Cause, Fault};
use crate::generator::reply::{extract_json, without_reasoning};

/// Each has the model's text, without the reasoning that led to it.
pub enum Completion {
    Answer(String),
    Refusal(String),
    /// The answer itself used up the tokens.
    TooLong(String),
    /// Reasoning used up the tokens.
    StillThinking(String),
}

impl Completion {
    pub fn read(response: &Response, token_limit: u32) -> Result<Self, Fault> {
        let body = response.body.trim_start_matches('\u{feff}');
        let document: Value = serde_json::from_str(body).unwrap_or_default();
        // Gemini wraps its errors in a list.
        let document = document.get(0).unwrap_or(&document);
        let choice = &document["choices"][0];
        let is_error = |error: &&Value| {
            error.is_object() || error.as_str().is_some_and(|text| !text.is_empty())
        };
        let error = [&document["error"], &choice["error"]].into_iter().find(is_error);
        let is_success = (200..300).contains(&response.status);
        match error {
            Some(error) => Self::in_error(response, error),
            None if !is_success => Err(Fault::read(response, document)),
            None => Self::in_choice(choice, token_limit).ok_or_else(|| {
                let message = match choice.is_object() {
                    true => "the model's reply is empty".into(),
                    false => format!("it is not a chat completion: {}", body.trim()),
                };
                Fault { cause: Cause::Passing, message, ..Fault::read(response, &Value::Null) }
            }),
        }
    }

    /// Two errors are no fault of the request or the server, but tell what the model did.
    fn in_error(response: &Response, error: &Value) -> Result<Self, Fault> {
        let fault = Fault::read(response, error);
        let out_of_tokens = Self::StillThinking(String::new());
        // Groq checks the JSON itself. The budget forgives more, and gives the model a reason.
        match error["failed_generation"].as_str() {
            Some(text) if text.contains('{') => Ok(Self::Answer(without_reasoning(text).into())),
            Some(text) if text.is_empty() || text.contains("tokens") => Ok(out_of_tokens),
            Some(text) => Ok(Self::Refusal(text.into())),
            None if fault.mentions(&["output limit was reached"]) => Ok(out_of_tokens),
            None => Err(fault),
        }
    }

    fn in_choice(choice: &Value, token_limit: u32) -> Option<Self> {
        let message = &choice["message"];
        if let Some(refusal) = message["refusal"].as_str().filter(|text| !text.is_empty()) {
            return Some(Self::Refusal(refusal.into()));
        }
        let text = without_reasoning(&content(message)).to_owned();
        match choice["finish_reason"].as_str() {
            Some("content_filter") => Some(Self::Refusal(text)),
            Some("length") if extract_json(&text).is_err() => {
                // Not every server shows or counts reasoning. But a token is a byte or more, so an
                // answer with fewer bytes than the limit cannot have used it up.
                let is_short = text.len() < token_limit as usize;
                let is_prose =
                    !text.trim_start().starts_with(['{', '`']) && !text.trim().is_empty();
                Some(if is_short || is_prose {
                    Self::StillThinking(text)
                } else {
                    Self::TooLong(text)
                })
            }
            _ if text.trim().is_empty() => answer_taken_for_reasoning(message).map(Self::Answer),
            _ => Some(Self::Answer(text)),
        }
    }
}

fn content(message: &Value) -> String {
    match &message["content"] {
        Value::Array(parts) => {
            let is_answer =
                |part: &&Value| part["type"].as_str().is_none_or(|t| t.ends_with("text"));
            parts.iter().filter(is_answer).filter_map(|part| part["text"].as_str()).collect()
        }
        content => content.as_str().unwrap_or_default().into(),
    }
}

/// A schema can keep a model from ever closing its thoughts, so that the server files the whole
/// answer under them.
fn answer_taken_for_reasoning(message: &Value) -> Option<String> {
    let mut texts =
        ["reasoning_content", "reasoning"].into_iter().flat_map(|key| message[key].as_str());
    let is_object = |text: &&str| serde_json::from_str(text).is_ok_and(|v: Value| v.is_object());
    texts.find(is_object).map(str::to_owned)
}

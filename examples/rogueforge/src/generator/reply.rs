//! Finding the JSON in what a model wrote.

use serde_json::{Deserializer, Value};

pub const CUT_OFF: &str = "the reply was cut off; keep it shorter";

/// How reasoning opens and closes, where a server leaves it in the reply.
const REASONING_MARKS: [(&str, &str); 6] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel|>analysis", "<|channel|>final<|message|>"),
];

/// What follows the reasoning, which may hold drafts of the answer. Nothing, if it never closes.
pub fn without_reasoning(reply: &str) -> &str {
    REASONING_MARKS.iter().fold(reply, |text, (open, close)| {
        let after = text.rsplit_once(close).map_or(text, |(_, after)| after);
        if after.trim_start().starts_with(open) { "" } else { after }
    })
}

/// The first JSON object in a reply, past any reasoning, chatter or code fence.
pub fn extract_json(reply: &str) -> Result<Value, String> {
    let answer = without_reasoning(reply);
    // Chatter may hold braces too, but only an object has a quoted key after one.
    let opens_object = |&start: &usize| answer[start + 1..].trim_start().starts_with('"');
    let start = answer.match_indices('{').map(|(start, _)| start).find(opens_object);
    match start.and_then(|start| Deserializer::from_str(&answer[start..]).into_iter().next()) {
        Some(Ok(object)) => Ok(object),
        Some(Err(error)) if error.is_eof() => Err(CUT_OFF.into()),
        Some(Err(error)) => Err(format!("the reply is not valid JSON: {error}")),
        None => Err("the reply holds no JSON object".into()),
    }
}

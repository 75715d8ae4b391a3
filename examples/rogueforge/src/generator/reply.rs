//! Finding the JSON in what a model wrote.

use serde_json::{Deserializer, Value};

/// The first JSON object in a reply, past any reasoning, chatter or code fence.
pub fn extract_json(reply: &str) -> Result<Value, String> {
    let answer = reply.rsplit("</think>").next().unwrap_or(reply);
    // Chatter may hold braces too, but only an object has a quoted key after one.
    let opens_object = |&start: &usize| answer[start + 1..].trim_start().starts_with('"');
    let start = answer.match_indices('{').map(|(start, _)| start).find(opens_object);
    match start.and_then(|start| Deserializer::from_str(&answer[start..]).into_iter().next()) {
        Some(Ok(object)) => Ok(object),
        Some(Err(error)) if error.is_eof() => Err("the reply was cut off; keep it shorter".into()),
        Some(Err(error)) => Err(format!("the reply is not valid JSON: {error}")),
        None => Err("the reply holds no JSON object".into()),
    }
}

//! Endpoints that refuse a part of the request, or whose model thinks. Each error has the shape
//! that its provider gives it.

use serde_json::{Value, json};

use crate::endpoint::{ORDER, PATIENT, card, fill};
use crate::stand_in::{Answer, StandIn, completion, error, says};

/// Fills two orders. Gives the last request, and how many were refused on the way.
fn settle(server: fn(&Value) -> Answer) -> (Value, usize) {
    let server = StandIn::new(vec![Answer::Depends(server)]);
    let forge = server.forge(PATIENT);
    assert_eq!(forge.fill(&ORDER).fallback, None);
    let first = server.count();
    assert_eq!(forge.fill(&ORDER).fallback, None);
    assert_eq!(server.count(), first + 1, "the dialect is remembered");
    assert_eq!(forge.log.summary().all.rejected, 0, "the model is not blamed");
    let last = server.requests.lock().unwrap().pop().unwrap().body;
    (last, first - 1)
}

fn has(request: &Value, key: &str) -> bool {
    request.get(key).is_some()
}

fn tokens(request: &Value) -> u64 {
    request["max_tokens"].as_u64().or(request["max_completion_tokens"].as_u64()).unwrap()
}

fn ran_out(message: Value) -> Answer {
    completion(json!({"message": message, "finish_reason": "length"}))
}

#[test]
fn an_openai_reasoning_model_gets_max_completion_tokens_and_room_to_think() {
    let (request, refused) = settle(|request| match () {
        _ if has(request, "max_tokens") => error(
            400,
            json!({
                "message": "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
                "param": "max_tokens", "code": "unsupported_parameter",
            }),
        ),
        _ if has(request, "temperature") || has(request, "top_p") => error(401, json!("sampled")),
        _ if tokens(request) < 25_000 => ran_out(json!({"content": ""})),
        _ => says(card(9)),
    });
    assert_eq!((&request["max_completion_tokens"], refused), (&json!(32_768), 3));
}

#[test]
fn every_way_of_running_out_while_thinking_brings_more_tokens() {
    let musing = "Hmm. ".repeat(2000);
    for spent in [
        ran_out(json!({"content": null, "reasoning_content": musing})),
        ran_out(json!({"content": "", "reasoning": musing})),
        ran_out(json!({"content": format!("<think>{musing} {}", card(8))})),
        ran_out(json!({"content": musing})),
        ran_out(json!({"content": card(9)[..30]})),
        error(
            400,
            json!({"message": "Could not finish the message because max_tokens or model output limit was reached."}),
        ),
        error(400, json!({"code": "json_validate_failed", "failed_generation": ""})),
    ] {
        let (forged, server) = fill(vec![spent, says(card(9))]);
        assert_eq!(forged.content.text(), "Deal 9 damage.");
        let requests = server.requests.lock().unwrap();
        assert_eq!(Vec::from_iter(requests.iter().map(|r| tokens(&r.body))), [4096, 16_384]);
    }
}

#[test]
fn a_model_that_never_stops_thinking_is_given_up_on() {
    let (forged, server) = fill(vec![ran_out(json!({"content": ""}))]);
    assert!(forged.fallback.unwrap().contains("spent all its tokens on thinking"));
    assert_eq!(server.count(), 3);
}

#[test]
fn the_answer_is_told_from_the_drafts_in_the_reasoning() {
    let (draft, answer) = (card(8), card(9));
    let stops = |message| completion(json!({"message": message, "finish_reason": "stop"}));
    let parts = json!([{"type": "thinking", "text": draft}, {"type": "text", "text": answer}]);
    for reply in [
        stops(json!({"content": answer, "reasoning_content": draft})),
        stops(json!({"content": null, "reasoning": answer})),
        stops(json!({"content": parts})),
        says(format!("Perhaps {draft}</think>{answer}")),
        says(format!("<thought>{draft}</thought>{answer}")),
        says(format!("[THINK]{draft}[/THINK]{answer}")),
        says(format!(
            "<|channel|>analysis<|message|>{draft}<|end|><|channel|>final<|message|>{answer}"
        )),
        error(400, json!({"code": "json_validate_failed", "failed_generation": answer})),
    ] {
        let (forged, server) = fill(vec![reply]);
        assert_eq!((forged.content.text().as_str(), server.count()), ("Deal 9 damage.", 1));
    }
}

#[test]
fn a_limit_that_is_too_high_is_lowered() {
    for (status, message) in [
        (400, "'max_tokens' or 'max_completion_tokens' is too large: 4096."),
        (400, "This model's maximum context length is 4096 tokens. However, you requested 5000."),
        (400, "Invalid max_tokens value, the valid range of max_tokens is [1, 2048]"),
        (413, "Request too large for model `m` on tokens per minute (TPM): Limit 4000"),
        (402, "You requested up to 4096 tokens, but can only afford 3000."),
    ] {
        let (forged, server) =
            fill(vec![error(status, json!({"message": message})), says(card(9))]);
        assert_eq!(forged.fallback, None, "{message}");
        assert_eq!(server.requests.lock().unwrap()[1].body["max_tokens"], 2048, "{message}");
    }
}

#[test]
fn a_thinking_model_settles_on_the_most_tokens_that_its_endpoint_allows() {
    let (request, _) = settle(|request| match tokens(request) {
        ..6000 => ran_out(json!({"content": ""})),
        6000..=8192 => says(card(9)),
        _ => error(400, json!({"message": "`max_tokens` must be less than or equal to `8192`"})),
    });
    assert_eq!(tokens(&request), 8192);
}

#[test]
fn a_refused_schema_gives_way_to_json_mode_and_that_to_text() {
    let (request, refused) = settle(|request| match request["response_format"]["type"].as_str() {
        Some("json_schema") => {
            error(400, json!({"message": "This response_format type is unavailable now"}))
        }
        _ => says(card(9)),
    });
    assert_eq!((&request["response_format"], refused), (&json!({"type": "json_object"}), 1));
    // JSON mode is refused unless the prompt has the word.
    assert!(request["messages"].to_string().contains("JSON"));

    let (request, refused) = settle(|request| match has(request, "response_format") {
        true => error(500, json!("response_format is not implemented")),
        false => says(card(9)),
    });
    assert_eq!((has(&request, "seed"), refused), (true, 2));
}

#[test]
fn only_the_parameter_that_a_refusal_names_is_dropped() {
    let gemini =
        json!([{"error": {"code": 400, "message": "Unknown name \"seed\": Cannot find field."}}]);
    let echo = json!({"response_format": 1, "max_tokens": 1});
    let fast_api =
        json!({"detail": [{"loc": ["body", "seed"], "msg": "Extra input", "input": echo}]});
    let by_param = json!({"error": {"message": "Not supported.", "param": "seed"}});
    let passed_on = json!({"error": {"code": 400, "message": "Provider returned error", "metadata": {"raw": "no seed"}}});
    for (status, body) in [(400, gemini), (422, fast_api), (400, by_param), (200, passed_on)] {
        let (_, server) = fill(vec![Answer::Http(status, body.to_string()), says(card(9))]);
        let mut requests = server.requests.lock().unwrap();
        requests[0].body.as_object_mut().unwrap().remove("seed").unwrap();
        assert_eq!(requests[0].body, requests[1].body, "{body}");
    }
}

#[test]
fn a_model_without_a_system_role_gets_one_message() {
    let (request, refused) = settle(|request| match request["messages"][0]["role"].as_str() {
        Some("system") => error(400, json!({"message": "Developer instruction is not enabled"})),
        _ => says(card(9)),
    });
    let message = request["messages"][0]["content"].as_str().unwrap();
    assert!(refused == 1 && message.contains("schema") && message.contains("Invent a common"));
}

#[test]
fn a_refusal_that_names_nothing_brings_the_barest_request() {
    let (_, refused) = settle(|request| match request.as_object().unwrap().len() {
        2 => says(card(9)),
        _ => Answer::Http(400, "Bad Request".into()),
    });
    assert_eq!(refused, 2);
}

#[test]
fn a_guess_that_did_not_help_is_forgotten() {
    let server = StandIn::new(vec![error(400, json!({"message": "Model Not Exist"}))]);
    let forge = server.forge(PATIENT);
    for _ in 0..2 {
        assert!(forge.fill(&ORDER).fallback.unwrap().ends_with("400: Model Not Exist"));
    }
    let requests = server.requests.lock().unwrap();
    assert_eq!((requests.len(), &requests[3].body), (6, &requests[0].body));
}

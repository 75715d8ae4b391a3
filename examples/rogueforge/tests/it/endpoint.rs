use std::sync::Arc;
use std::time::Duration;

use rogueforge::content::{Kind, Rarity};
use rogueforge::forge::{Ahead, Forged};
use rogueforge::order::{Order, Want};
use serde_json::json;

use crate::stand_in::{Answer, KEY, StandIn, completion, says};

const PATIENT: Duration = Duration::from_secs(60);
const ORDER: Order = Order { want: Want::Card(Rarity::Common), seed: 1 };

fn card(damage: i32) -> String {
    let effects = [json!({"kind": "deal_damage", "amount": damage})];
    json!({"name": "Chop", "type": "attack", "cost": 1, "effects": effects}).to_string()
}

fn fill(answers: Vec<Answer>) -> (Forged, StandIn) {
    let server = StandIn::new(answers);
    (server.forge(PATIENT).fill(&ORDER), server)
}

#[test]
fn a_request_carries_the_model_the_schema_and_the_key() {
    let (forged, server) = fill(vec![says(card(9))]);
    assert_eq!((forged.content.text().as_str(), forged.fallback), ("Deal 9 damage.", None));
    let request = &server.requests.lock().unwrap()[0];
    assert!(request.head.starts_with("post /v1/chat/completions "));
    assert!(request.head.contains(&format!("authorization: bearer {KEY}")));
    assert_eq!(request.body["model"], "stand-in");
    assert_eq!(request.body["response_format"]["json_schema"]["schema"], Kind::Card.schema());
}

#[test]
fn fences_chatter_and_reasoning_are_looked_past() {
    let card = card(9);
    for reply in [
        format!("```json\n{card}\n```"),
        format!("Here is a {{nice}} card: {card} Enjoy! {{"),
        format!("<think>Perhaps {{\"name\": 1}}?</think>{card}"),
    ] {
        let (forged, server) = fill(vec![says(&reply)]);
        assert_eq!((forged.content.name(), server.count()), ("Chop", 1), "{reply}");
    }
}

#[test]
fn the_reason_for_a_rejection_goes_back_into_the_prompt() {
    let cut = &card(9)[..80];
    for (bad, reason) in [
        (says(card(40)), "too strong"),
        (says(card(-1)), "-1 is not a whole number from 1 to 99"),
        (says(cut), "cut off"),
        (completion(json!({"message": {"content": ""}, "finish_reason": "length"})), "cut off"),
        (completion(json!({"message": {"content": null, "refusal": "No."}})), "refused"),
        (completion(json!({"message": {}, "finish_reason": "content_filter"})), "refused"),
        (says("I cannot help with that."), "no JSON object"),
        (Answer::Http(200, "<html>Welcome</html>".into()), "not a chat completion"),
    ] {
        let (forged, server) = fill(vec![bad, says(card(9))]);
        assert_eq!(forged.fallback, None);
        let requests = server.requests.lock().unwrap();
        let asked = |index: usize| requests[index].body["messages"][1]["content"].to_string();
        assert!(!asked(0).contains(reason) && asked(1).contains(reason), "{reason}: {}", asked(1));
    }
}

#[test]
fn three_rejections_bring_the_fallback() {
    let (forged, server) =
        fill(vec![says(card(40)), says(card(40)), says(card(40)), says(card(9))]);
    assert!(forged.fallback.unwrap().contains("3 candidates were rejected"));
    assert_eq!(server.count(), 3);
}

#[test]
fn it_backs_off_on_429_and_5xx_and_on_nothing_else() {
    let status = |code| Answer::Http(code, "{}".into());
    let (forged, server) = fill(vec![status(429), status(503), status(500), says(card(9))]);
    assert_eq!((forged.fallback, server.count()), (None, 4));
    for (code, requests) in [(503, 4), (401, 1), (404, 1), (302, 1)] {
        let (forged, server) = fill(vec![status(code)]);
        assert!(forged.fallback.unwrap().contains(&code.to_string()));
        assert_eq!(server.count(), requests);
    }
}

#[test]
fn a_silent_or_broken_endpoint_brings_the_fallback() {
    let forged = StandIn::new(vec![Answer::Silence]).forge(Duration::from_millis(50)).fill(&ORDER);
    assert!(forged.fallback.unwrap().contains("timeout"));
    for answer in [Answer::HangUp, Answer::Http(200, "x".repeat(2 << 20))] {
        assert!(fill(vec![answer]).0.fallback.unwrap().contains("no reply from the endpoint"));
    }
}

#[test]
fn what_was_planned_is_forged_ahead_and_survives_a_save() {
    let server = StandIn::new(vec![says(card(9)), Answer::Silence]);
    let ahead = Ahead::new(Arc::new(server.forge(PATIENT)), Vec::new());
    ahead.plan(vec![ORDER]);
    assert!(ahead.wait(&ORDER, PATIENT));
    let resumed = Ahead::new(Arc::new(server.forge(PATIENT)), ahead.ready());
    resumed.plan(vec![ORDER]);
    assert_eq!((resumed.take(&ORDER).content.name(), server.count()), ("Chop", 1));
}

#[test]
fn taking_does_not_wait_for_a_slow_model() {
    let server = StandIn::new(vec![Answer::Silence]);
    let ahead = Ahead::new(Arc::new(server.forge(PATIENT)), Vec::new());
    ahead.plan(vec![ORDER]);
    assert!(ahead.take(&ORDER).fallback.unwrap().contains("had not finished"));
    assert_eq!(ahead.forge().log.summary().all.fallbacks, 1);
}

use std::sync::Arc;
use std::time::Duration;

use rogueforge::content::{Kind, Rarity};
use rogueforge::forge::{Ahead, Forged};
use rogueforge::order::{Order, Want};
use serde_json::json;

use crate::stand_in::{Answer, KEY, StandIn, completion, says};

pub const PATIENT: Duration = Duration::from_secs(60);
pub const ORDER: Order = Order { want: Want::Card(Rarity::Common), seed: 1 };

pub fn card(damage: i32) -> String {
    let effects = [json!({"kind": "deal_damage", "amount": damage})];
    json!({"name": "Chop", "type": "attack", "cost": 1, "effects": effects}).to_string()
}

pub fn fill(answers: Vec<Answer>) -> (Forged, StandIn) {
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
    let endless = format!("{cut}{}", " ".repeat(9000));
    for (bad, reason) in [
        (says(card(40)), "too strong"),
        (says(card(-1)), "-1 is not a whole number from 1 to 99"),
        (says(cut), "cut off"),
        (
            completion(json!({"message": {"content": endless}, "finish_reason": "length"})),
            "cut off",
        ),
        (completion(json!({"message": {"content": null, "refusal": "No."}})), "refused"),
        (completion(json!({"message": {}, "finish_reason": "content_filter"})), "refused"),
        (says("I cannot help with that."), "no JSON object"),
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

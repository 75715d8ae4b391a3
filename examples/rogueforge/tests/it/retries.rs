//! Which faults are waited out, and for how long.

use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::endpoint::{ORDER, PATIENT, card, fill};
use crate::stand_in::{Answer, StandIn, completion, error, says};

fn busy(headers: String) -> Answer {
    Answer::Raw(format!(
        "HTTP/1.1 429 X\r\n{headers}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"
    ))
}

#[test]
fn what_may_pass_is_retried_three_times_and_nothing_else_is() {
    for (code, requests) in [(408, 4), (429, 4), (500, 4), (529, 4), (401, 1), (404, 1), (302, 1)] {
        let (forged, server) = fill(vec![Answer::Http(code, "{}".into())]);
        assert!(forged.fallback.unwrap().contains(&format!("answered {code}")));
        assert_eq!(server.count(), requests, "{code}");
    }
}

#[test]
fn a_dropped_connection_and_a_hollow_200_are_retried() {
    let head = "HTTP/1.1 200 OK\r\nConnection: close\r\n";
    for fault in [
        Answer::HangUp,
        Answer::Raw("HTTP/1.1 20".into()),
        Answer::Raw(format!("{head}Content-Length: 99\r\n\r\n{{\"choi")),
        Answer::Raw(format!("{head}Transfer-Encoding: chunked\r\n\r\n9\r\n{{\"choi")),
        Answer::Raw(format!("{head}\r\n{{\"choi")),
        Answer::Http(200, "\n\n".into()),
        says(""),
        error(200, json!({"code": 502, "message": "Provider down"})),
    ] {
        let (forged, server) = fill(vec![fault, says(card(9))]);
        assert_eq!((forged.fallback, server.count()), (None, 2));
    }
}

#[test]
fn a_web_page_is_not_taken_for_a_models_reply() {
    let (forged, _) = fill(vec![Answer::Http(200, "<html>Welcome</html>".into())]);
    assert!(forged.fallback.unwrap().ends_with("not a chat completion: <html>Welcome</html>"));
}

#[test]
fn a_timeout_and_an_endless_reply_are_not_retried() {
    let server = StandIn::new(vec![Answer::Silence]);
    let forged = server.forge(Duration::from_millis(50)).fill(&ORDER);
    assert!(forged.fallback.unwrap().contains("--timeout") && server.count() <= 1);
    let (forged, server) = fill(vec![Answer::Http(200, "x".repeat(5 << 20))]);
    assert!(forged.fallback.unwrap().contains("no reply from the endpoint") && server.count() == 1);
}

#[test]
fn retry_after_is_waited_for_in_each_form() {
    let gemini = json!({
        "code": 429, "message": "You exceeded your current quota",
        "details": [{"violations": [{"quotaId": "GenerateRequestsPerMinute"}]}, {"retryDelay": "1s"}],
    });
    // The server's clock is decades behind ours.
    let dated = "Date: Sun, 06 Nov 1994 08:49:37 GMT\r\nRetry-After: Sun, 06 Nov 1994 08:49:38 GMT";
    std::thread::scope(|scope| {
        for fault in [busy("Retry-After: 1".into()), busy(dated.into()), error(429, gemini)] {
            scope.spawn(|| {
                let (forged, server) = fill(vec![fault, says(card(9))]);
                assert_eq!(forged.fallback, None);
                let requests = server.requests.lock().unwrap();
                assert!(requests[1].time - requests[0].time >= Duration::from_secs(1));
            });
        }
    });
}

#[test]
fn a_retry_after_that_is_past_or_senseless_is_ignored() {
    for value in ["Sun, 06 Nov 1994 08:49:37 GMT", "-5", "soon", "NaN"] {
        let (forged, _) = fill(vec![busy(format!("Retry-After: {value}")), says(card(9))]);
        assert_eq!(forged.fallback, None, "{value}");
    }
}

/// Why the second of two orders fell back, and the number of requests for both.
fn twice(fault: Answer) -> (String, usize) {
    let server = StandIn::new(vec![fault, says(card(9))]);
    let forge = server.forge(PATIENT);
    forge.fill(&ORDER);
    (forge.fill(&ORDER).fallback.unwrap_or_default(), server.count())
}

#[test]
fn a_long_retry_after_brings_fallbacks_and_no_early_request() {
    let in_an_hour = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(3600));
    for value in ["3600", "1e300", &in_an_hour] {
        let (why, requests) = twice(busy(format!("Retry-After: {value}")));
        assert!(why.contains("asked for a pause of") && requests == 1, "{value}: {why}");
    }
}

#[test]
fn a_spent_quota_is_not_retried_by_this_order_or_the_next() {
    let daily =
        json!([{"violations": [{"quotaId": "GenerateRequestsPerDay"}]}, {"retryDelay": "0s"}]);
    for (status, said) in [
        (429, json!({"message": "Check your plan.", "type": "insufficient_quota", "code": null})),
        (429, json!({"message": "Quota exceeded.", "details": daily})),
        (429, json!({"message": "Rate limit exceeded: free-models-per-day"})),
        (402, json!({"message": "Insufficient Balance"})),
        (200, json!({"message": "Add credits.", "code": 402})),
        (400, json!({"message": "Your credit balance is too low."})),
    ] {
        let (why, requests) = twice(error(status, said.clone()));
        let told = format!("its quota is spent: {}", said["message"].as_str().unwrap());
        assert!(why.ends_with(&told) && requests == 1, "{said}: {why}");
    }
}

#[test]
fn the_message_of_a_200_that_holds_an_error_is_shown() {
    let midway = json!({"error": {"message": "No such model"}, "message": {"content": "{"}});
    for fault in [
        error(200, json!({"message": "No such model"})),
        error(200, json!({"message": "No such model", "code": 404})),
        error(200, json!("No such model")),
        completion(midway),
    ] {
        let (forged, server) = fill(vec![fault]);
        assert!(forged.fallback.unwrap().ends_with(": No such model") && server.count() == 1);
    }
}

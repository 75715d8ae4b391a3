//! `rogueforge forge` with an endpoint: its exit status, its proxy and its certificates.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::Command;

use serde_json::json;

use crate::endpoint::card;
use crate::stand_in::{Answer, StandIn, error, says};

const PROXY_VARIABLES: [&str; 4] = ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"];

/// Forges five commons. Gives the exit status, and all that was printed.
fn forge(url: &str, variables: &[(&str, &str)]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_rogueforge"));
    for name in PROXY_VARIABLES.into_iter().chain(["SSL_CERT_DIR", "ROGUEFORGE_API_KEY"]) {
        command.env_remove(name).env_remove(name.to_lowercase());
    }
    command.args(["forge", "card", "--count", "5", "--model", "m", "--url", url]);
    let output = command.current_dir(&folder).envs(variables.iter().copied()).output().unwrap();
    let printed = [output.stdout, output.stderr].concat();
    (output.status.code().unwrap(), String::from_utf8(printed).unwrap())
}

#[test]
fn it_exits_with_1_only_if_the_endpoint_never_worked() {
    let refuses = error(401, json!({"message": "Wrong key"}));
    let server = StandIn::new(vec![refuses.clone()]);
    let (status, printed) = forge(&server.url, &[]);
    assert!(printed.ends_with("never worked: the endpoint answered 401: Wrong key\n"), "{printed}");
    assert_eq!((status, server.count()), (1, 3));
    for answers in [vec![refuses.clone(), says(card(9)), refuses], vec![says("I like turtles.")]] {
        assert_eq!(forge(&StandIn::new(answers).url, &[]).0, 0);
    }
}

#[test]
fn it_shows_flavour_and_a_placeholder_key_garbles_nothing() {
    let server = StandIn::new(vec![says(card(9).replacen('{', r#"{"flavor": "Timber!", "#, 1))]);
    let (_, printed) = forge(&server.url, &[("ROGUEFORGE_API_KEY", "e")]);
    assert!(printed.contains("Deal 9 damage.\n  “Timber!”\n"), "{printed}");
}

/// A proxy that refuses every tunnel.
fn closed_proxy() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            lines.take_while(|line| !line.is_empty()).for_each(drop);
            Answer::Http(403, String::new()).send(&mut stream);
        }
    });
    url
}

#[cfg(unix)]
#[test]
fn a_proxy_is_used_for_its_scheme_unless_no_proxy_names_the_host() {
    let (server, proxy) = (StandIn::new(vec![says(card(9))]), closed_proxy());
    // The resolver reads this as 127.0.0.1, but to the rules for proxies it is a host in domain `1`.
    let named = server.url.replace("127.0.0.1", "127.1");
    let is_proxied = |url: &str, variables: &[(&str, &str)]| {
        let (status, printed) = forge(url, variables);
        assert_eq!(status == 1, printed.contains("proxy"), "{printed}");
        status == 1
    };
    assert!(is_proxied(&named, &[("HTTP_PROXY", &proxy), ("NO_PROXY", "other")]));
    assert!(is_proxied(&named, &[("all_proxy", &proxy)]));
    assert!(!is_proxied(&named, &[("HTTPS_PROXY", &proxy)]));
    assert!(!is_proxied(&server.url, &[("HTTP_PROXY", &proxy)]));
    let with_port = named.trim_start_matches("http://").trim_end_matches("/v1");
    for exempt in ["other, 127.1", "1", ".1", "*", with_port] {
        assert!(!is_proxied(&named, &[("HTTP_PROXY", &proxy), ("no_proxy", exempt)]), "{exempt}");
    }
}

/// Only on Linux is the system's store a file that a variable can name.
#[cfg(target_os = "linux")]
#[test]
fn the_systems_certificates_decide_whom_to_trust() {
    let new_identity = || rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let (own, other) = (new_identity(), new_identity());
    let server = StandIn::with_tls(vec![says(card(9))], &own);
    let trusting = |certificate: String| {
        let store = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&store, certificate).unwrap();
        forge(&server.url, &[("SSL_CERT_FILE", store.path().to_str().unwrap())])
    };
    let (status, printed) = trusting(other.cert.pem());
    assert!(status == 1 && printed.contains("certificate") && server.count() == 0, "{printed}");
    assert_eq!(trusting(own.cert.pem()).0, 0);
}

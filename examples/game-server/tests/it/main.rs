//! Plays through the server, as its clients would.

mod client;

use std::io::{BufRead, ErrorKind, Write};
use std::time::Duration;

use serde_json::{Value, json};

use client::{Client, Running};

const NO_HURRY: [&str; 4] = ["--turn-time", "86400", "--empty-time", "86400"];

/// The seat that must decide takes its first options. Gives the next decision's id, or null.
fn play_one_move(players: &mut [Client], id: &Value) -> Value {
    players.iter_mut().for_each(|player| player.catch_up(id));
    let is_asked = |player: &&mut Client| player.last["decision"]["seat"] == player.welcome["seat"];
    let player = players.iter_mut().find(is_asked).unwrap();
    let picks = Vec::from_iter(0..player.last["decision"]["min"].as_u64().unwrap());
    player.ok(json!({"op": "answer", "picks": picks, "id": id}))["decision"]["id"].clone()
}

/// On the way, the second player misses a move or so, and reconnects.
fn play_to_the_end(server: &Running, players: &mut [Client]) {
    let mut id = players[0].last["decision"]["id"].clone();
    for moves in 1.. {
        id = play_one_move(players, &id);
        if moves == 5 {
            players[1].reconnect(server);
        }
        if id.is_null() {
            return players.iter_mut().for_each(|player| player.catch_up(&id));
        }
    }
}

/// That is 600 sockets in each process, within the usual limit of 1,024 open files.
#[test]
fn two_hundred_rooms_are_played_at_once() {
    let server = &Running::start(&NO_HURRY);
    let rooms = Vec::from_iter((0..200).map(|number| server.fill_room(number)));
    let play = |mut clients: [Client; 3]| {
        play_to_the_end(server, &mut clients[..2]);
        clients[2].catch_up(&Value::Null);
        let outcome = clients[0].last["outcome"].clone();
        assert!(outcome["winners"].is_array());
        for client in &mut clients {
            assert_eq!(client.last["outcome"], outcome);
            client.assert_view_is_current();
        }
    };
    std::thread::scope(|scope| {
        for clients in rooms {
            scope.spawn(move || play(clients));
        }
    });
}

#[test]
fn a_deck_must_keep_the_rules_and_cannot_carry_stats() {
    let server = Running::start(&NO_HURRY);
    let mut client = server.connect();
    let short = json!([{"card": "cub", "count": 3}]);
    let error = &client.ask(json!({"op": "create", "deck": short}))["error"];
    let rules = error["broken"].as_array().unwrap().iter().map(|broken| &broken["rule"]);
    assert_eq!(Vec::from_iter(rules), ["size", "copies", "characters"]);

    let mut forged = server.decks[0].clone();
    forged[0]["attack"] = 99.into();
    assert_eq!(client.error_code(json!({"op": "create", "deck": forged})), "bad_request");
    let room = &client.ok(json!({"op": "create", "deck": server.decks[0]}))["room"];
    let join = json!({"op": "join", "room": room, "deck": short});
    assert_eq!(server.connect().error_code(join), "deck");
}

#[test]
fn a_client_gets_only_its_own_seat_of_its_own_room() {
    let server = Running::start(&NO_HURRY);
    let ([mut player, _, mut spectator], [other, ..]) = (server.fill_room(0), server.fill_room(1));
    let (room, others_room) = (player.welcome["room"].clone(), &other.welcome["room"]);
    let forbidden = [
        json!({"op": "view", "game": others_room}),
        json!({"op": "view", "seat": "p2"}),
        json!({"op": "save"}),
        json!({"op": "games"}),
        json!({"op": "bot", "bot": "mcts"}),
    ];
    for request in forbidden {
        for client in [&mut player, &mut spectator, &mut server.connect()] {
            assert_ne!(client.error_code(request.clone()), Value::Null, "{request}");
        }
        assert_eq!(player.error_code(request), "forbidden");
    }
    assert_eq!(spectator.error_code(json!({"op": "concede", "seat": "p1"})), "forbidden");
    let hand =
        |client: &Client| client.view.as_ref().unwrap().zone("p1", "hand").unwrap().cards.len();
    assert!(hand(&player) > 0 && hand(&spectator) == 0);

    for token in [&other.welcome["token"], &json!("")] {
        let resume = json!({"op": "resume", "room": room, "token": token});
        assert_eq!(server.connect().error_code(resume), "forbidden");
    }
    let join = json!({"op": "join", "room": room, "deck": server.decks[0]});
    assert_eq!(server.connect().error_code(join), "refused");
}

#[test]
fn the_timer_passes_for_players_who_do_nothing() {
    let server = Running::start(&["--turn-time", "0"]);
    let [_, _, mut spectator] = server.fill_room(0);
    while spectator.view.as_ref().unwrap().turn < 5 {
        spectator.update();
    }
    let view = spectator.view.unwrap();
    assert!(["p1", "p2"].iter().all(|seat| view.zone(seat, "board").unwrap().count == 0));
}

/// Three seats that decide at once, each of which has had its first view.
fn sealed_room(flags: &[&str]) -> (Running, [Client; 3]) {
    let server = Running::of_pack("../../stdlib/tests/packs/sealed_choices", flags);
    let deck = json!([{"card": "ant", "count": 4}]);
    let first = server.enter(json!({"op": "create", "deck": deck}));
    let join = json!({"op": "join", "room": first.welcome["room"], "deck": deck});
    let mut players = [first, server.enter(join.clone()), server.enter(join)];
    players.iter_mut().for_each(Client::update);
    (server, players)
}

#[test]
fn a_sealed_move_is_told_to_its_own_seat_alone() {
    let (_server, [mut first, mut second, mut last]) = sealed_room(&NO_HURRY);
    let answer = json!({"op": "answer", "picks": [0]});
    last.ok(answer.clone());
    last.update();
    assert_eq!(last.view.unwrap().zone("p3", "discard").unwrap().count, 1);

    second.ok(answer.clone());
    first.ok(answer);
    first.update();
    assert_eq!(first.view.unwrap().turn, 1, "its next update is of the next turn");
}

#[test]
fn each_seat_that_decides_at_once_has_its_own_timer() {
    let (_server, [mut first, ..]) = sealed_room(&["--turn-time", "0"]);
    first.catch_up(&Value::Null);
    assert_eq!(first.last["outcome"]["draw"], true);
}

#[test]
fn a_client_that_reads_nothing_holds_up_nobody() {
    let server = Running::start(&NO_HURRY);
    let mut clients = server.fill_room(0);
    // Its replies fill every buffer on the way, until the server takes no more from it.
    let stalled = clients[2].stream.get_mut();
    stalled.set_write_timeout(Some(Duration::from_millis(200))).unwrap();
    let requests = format!("{}\n", json!({"op": "view"})).repeat(1000);
    let full =
        std::iter::repeat_with(|| stalled.write_all(requests.as_bytes())).find_map(Result::err);
    assert!(matches!(full.unwrap().kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut));

    play_to_the_end(&server, &mut clients[..2]);
    assert!(clients[0].last["outcome"].is_object());
}

#[test]
fn lines_and_rooms_have_limits_and_an_empty_room_is_closed() {
    let server = Running::start(&["--max-rooms", "1", "--empty-time", "0"]);
    let mut wordy = server.connect();
    wordy.stream.get_mut().write_all(&[b' '; 16 << 10]).unwrap();
    assert_eq!(wordy.read()["error"]["code"], "limit");
    assert!(wordy.stream.fill_buf().unwrap().is_empty());

    let clients = server.fill_room(0);
    let (create, mut next) = (json!({"op": "create", "deck": server.decks[0]}), server.connect());
    assert_eq!(next.error_code(create.clone()), "limit");
    let watch = json!({"op": "watch", "room": clients[0].welcome["room"]});
    drop(clients);
    let room = loop {
        match next.ask(create.clone()) {
            reply if reply["ok"] == true => break reply["room"].clone(),
            _ => std::thread::sleep(Duration::from_millis(20)),
        }
    };
    assert_eq!(server.connect().error_code(watch), "unknown");
    // The old game has gone too, or there would be no room for this one.
    server.enter(json!({"op": "join", "room": room, "deck": server.decks[0]}));
}

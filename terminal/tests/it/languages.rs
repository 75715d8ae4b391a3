//! Games in a made-up language, in which any Latin word is one that was not translated.

use std::fs;

use onplay::lab::Bot;
use onplay::{Loader, Rules};
use onplay_terminal::{Session, Terminal, texts_to_translate};
use ratatui::text::Line;

use crate::{plain, shows};

/// Cyrillic for each letter outside placeholders and escapes.
fn disguised(english: &str) -> String {
    let (mut in_placeholder, mut is_escaped) = (false, false);
    let letter = |c: char| {
        let is_kept = in_placeholder || is_escaped || !c.is_ascii_alphabetic();
        in_placeholder = c == '{' || in_placeholder && c != '}';
        is_escaped = c == '\\' && !is_escaped;
        if is_kept { c } else { char::from_u32(0x430 + c as u32 % 32).unwrap() }
    };
    english.chars().map(letter).collect()
}

/// A pack of `examples/` with its whole template filled in.
fn translated(pack: &str, translate: impl Fn(&str) -> String) -> Rules {
    let pack = fs::canonicalize(format!("../examples/{pack}")).unwrap();
    let english = Loader::new().load(&pack).unwrap();
    let template = english.translation_template(&texts_to_translate(&english));
    let mut po = String::new();
    for entry in template.replace("\"\n\"", "").split("\n\n").skip(1) {
        let texts = Vec::from_iter(entry.lines().filter(|line| line.starts_with("msgid")));
        let mut texts = texts.iter().map(|line| line.split_once(' ').unwrap().1);
        for line in entry.lines() {
            po += &match line.strip_suffix("\"\"").filter(|_| line.starts_with("msgstr")) {
                Some(keyword) => format!("{keyword}{}\n", translate(texts.next().unwrap())),
                None => format!("{line}\n"),
            };
        }
        po += "\n";
    }
    let child = tempfile::tempdir().unwrap();
    let game = serde_json::json!({"game": {"format": 1, "extends": pack}});
    fs::write(child.path().join("game.yaml"), game.to_string()).unwrap();
    fs::create_dir(child.path().join("locale")).unwrap();
    fs::write(child.path().join("locale/xx.po"), po).unwrap();
    let rules = Loader::new().load(child.path()).unwrap_or_else(|error| panic!("{error}"));
    rules.in_language("xx").unwrap()
}

fn play(rules: &Rules, seed: u64, terminal: &mut Terminal) {
    let setup = rules.setup(rules.matches()[0]).unwrap();
    let mut game = rules.start_with_events(&setup, seed).unwrap();
    let bots = Vec::from_iter(game.seats().skip(1).map(String::from));
    let seated = |session: Session, seat: &String| {
        session.bot(seat, Bot::new(rules, "random", seed).unwrap())
    };
    bots.iter().fold(Session::new(), seated).play(terminal, &mut game, &mut ()).unwrap();
}

#[test]
fn no_english_is_left_on_screen() {
    let gallery = fs::read_dir("../examples/gallery").unwrap().map(Result::unwrap);
    let gallery = gallery.filter(|entry| entry.path().is_dir());
    let gallery = gallery.map(|entry| format!("gallery/{}", entry.file_name().display()));
    let mut left = std::collections::BTreeMap::new();
    for pack in gallery.chain(["skirmish/pack", "arden/pack", "rogueforge/pack"].map(String::from))
    {
        let rules = translated(&pack, disguised);
        let (mut screen, screens) = Terminal::scripted(100, 30, &"\n\n2\n\t\n".repeat(30));
        play(&rules, 1, &mut screen);
        let (mut lines, transcript) = plain(&"1\nlook\n2\n1\n99\n".repeat(40));
        play(&rules, 2, &mut lines);
        let shown = screens.screens().concat() + &transcript.text();
        assert!(shown.len() > 5000, "{pack}: {shown}");
        for line in shown.lines() {
            // A single letter is a key.
            for word in line.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1)
            {
                left.entry(format!("{pack}: {word}")).or_insert_with(|| line.to_owned());
            }
        }
    }
    assert!(left.is_empty(), "{left:#?}");
}

#[test]
fn wide_and_right_to_left_names_keep_the_layout() {
    let rules = translated("skirmish/pack", |english| match english {
        "\"Wolf Pack\"" => "\"狼の群れ\"".into(),
        "\"Mage Guild\"" => "\"גילדת הקוסמים\"".into(),
        name if name.len() % 2 == 0 && !name.contains(['{', '.']) => {
            "\"巣の母狼と子供たち\"".into()
        }
        name if !name.contains(['{', '.']) => "\"أم الذئاب\"".into(),
        other => other.into(),
    });
    let (mut screen, screens) = Terminal::scripted(80, 24, &"\n".repeat(40));
    play(&rules, 1, &mut screen);
    let shown = screens.screens().concat();
    shows(&shown, &["狼の群れ", "גילדת הקוסמים", "巣の母", "أم الذئاب"]);
    for line in shown.lines() {
        assert!(Line::raw(line).width() <= 80, "{line}");
    }
}

//! A saved run: the game, and the edition that it is played in.

use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use onplay::Game;
use onplay_files::{GameFile, Kind, compact};
use serde::{Deserialize, Serialize};

use crate::edition::Edition;

const VERSION: u64 = 1;

pub const KIND: Kind = Kind {
    name: "a Lexicon Duel save",
    is_start: |start| {
        let json = compact(start);
        json.starts_with('{') && json.contains(r#""lexicon_duel_save":"#)
    },
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    lexicon_duel_save: u64,
    pub edition: Edition,
    /// What `Game::save` gave.
    game: String,
}

impl Save {
    /// Its paths are made absolute, so that it can be resumed from any folder.
    pub fn of(edition: &Edition, game: &Game) -> Result<Self> {
        let words = edition.words.as_ref().map(path::absolute).transpose()?;
        let pack = edition.pack.as_ref().map(path::absolute).transpose()?;
        let edition = Edition { words, pack, hard: edition.hard };
        Ok(Self { lexicon_duel_save: VERSION, edition, game: game.save() })
    }

    /// None if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>> {
        let read = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            bytes => bytes.map_err(anyhow::Error::from).and_then(|bytes| Self::parse(&bytes)),
        };
        let name = path.display();
        read.map(Some)
            .with_context(|| format!("cannot read the save {name} (--save names another)"))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let json: serde_json::Value = serde_json::from_str(&onplay_disk::decode(bytes)?)?;
        let version = json["lexicon_duel_save"].as_u64().context("it is some other file")?;
        ensure!(version == VERSION, "it is of version {version}, and this program reads {VERSION}");
        Ok(serde_json::from_value(json)?)
    }

    /// Writes it whole or not at all.
    pub fn write(&self, file: &mut GameFile) -> Result<()> {
        Ok(file.write(serde_json::to_string(self)? + "\n")?)
    }

    pub fn restore(&self) -> Result<Game> {
        Ok(self.edition.load()?.restore(&self.game)?)
    }
}

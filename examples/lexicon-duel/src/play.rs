//! A word as the answers that play it. It is tried on a copy of the game, so the damage that it
//! shows is the pack's own.

use std::fmt;

use anyhow::{Context, Result};
use onplay::{Answer, Change, Decision, Game, Thing};

use crate::PLAYER;

/// A Wildcard's letter, in the pack and as it is typed.
const ANY: char = '?';
/// Only explains a refusal; the pack decides it.
const SHORTEST_WORD: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Play {
    /// In capitals, with each Wildcard's letter filled in.
    pub word: String,
    /// Before the enemy's Block.
    pub damage: i64,
    /// The names of the special tiles that it uses.
    pub specials: Vec<String>,
    /// The action, the tiles, and then each Wildcard's letter.
    answers: Vec<Vec<usize>>,
}

/// Why typed text cannot be played.
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    TooShort,
    NoSuchTile(char),
    TooFewTiles(char),
    NotAWord(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooShort => write!(f, "Too short: a word has {SHORTEST_WORD} letters or more"),
            Self::NoSuchTile(sign) => write!(f, "No such tile: you have no {sign}"),
            Self::TooFewTiles(sign) => write!(f, "No such tile: you have no other {sign}"),
            Self::NotAWord(word) => write!(f, "Not a word: {word} is not in the list"),
        }
    }
}

impl std::error::Error for Refusal {}

impl Play {
    /// The word that the pack's search finds; none for a dead hand.
    pub fn best(game: &Game) -> Result<Option<Self>> {
        let Some(trial) = Trial::begin(game)? else { return Ok(None) };
        let picks = trial.question.valid_answers.first().cloned().unwrap_or_default();
        trial.finish(picks, &[])
    }

    /// The play that spells `typed`. A Wildcard stands in for each letter that the hand lacks, and
    /// for each `?`. A special tile is used before a plain one, and every 2x goes along, unless
    /// `keeps_specials`. An error that is the player's is a [`Refusal`].
    pub fn typed(game: &Game, typed: &str, keeps_specials: bool) -> Result<Self> {
        let letters: Vec<char> = typed.trim().to_lowercase().chars().collect();
        let hand = hand(game)?;
        let mut tiles = tiles_for(&letters, &hand, keeps_specials)?;
        tiles.extend(hand.iter().filter(|tile| !keeps_specials && letter(tile).is_none()));

        let unknown = || match letters.len() {
            ..SHORTEST_WORD => Refusal::TooShort,
            _ => Refusal::NotAWord(typed.trim().to_uppercase()),
        };
        let trial = Trial::begin(game)?.ok_or_else(unknown)?;
        let options = &trial.question.options;
        let place =
            |tile: &&Thing| options.iter().position(|at| at.card.as_ref() == Some(&tile.handle));
        let picks: Vec<usize> = tiles.iter().filter_map(place).collect();
        if !trial.game.accepts(&picks) {
            return Err(unknown().into());
        }
        Ok(trial.finish(picks, &letters)?.ok_or_else(unknown)?)
    }

    /// What plays it, in the game that it was made for.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        self.answers.iter().map(Answer::from)
    }
}

/// What a tile spells: a letter, `?` for any, or none.
pub fn letter(tile: &Thing) -> Option<char> {
    tile.vars.get("letter")?.as_str()?.chars().next()
}

pub fn hand(game: &Game) -> Result<Vec<Thing>> {
    Ok(game.view(PLAYER)?.zone(PLAYER, "hand").context("the pack has no hand")?.cards.clone())
}

fn is_special(tile: &Thing) -> bool {
    tile.kind == "special"
}

fn tiles_for<'a>(
    letters: &[char],
    hand: &'a [Thing],
    keeps_specials: bool,
) -> Result<Vec<&'a Thing>, Refusal> {
    let mut unused: Vec<&Thing> = hand.iter().collect();
    unused.sort_by_key(|tile| is_special(tile) == keeps_specials);
    let tile_for = |&sign: &char| {
        let find = |wanted| unused.iter().position(|tile| letter(tile) == Some(wanted));
        let place = find(sign).or_else(|| find(ANY).filter(|_| sign.is_ascii_lowercase()));
        let capital = sign.to_uppercase().next().unwrap_or(sign);
        match place {
            Some(place) => Ok(unused.remove(place)),
            None if hand.iter().any(|tile| letter(tile) == Some(sign)) => {
                Err(Refusal::TooFewTiles(capital))
            }
            None => Err(Refusal::NoSuchTile(capital)),
        }
    };
    letters.iter().map(tile_for).collect()
}

/// A copy of the game that waits for the tiles of a word.
struct Trial {
    game: Game,
    question: Decision,
    answers: Vec<Vec<usize>>,
}

impl Trial {
    /// None if no word can be played now.
    fn begin(game: &Game) -> Result<Option<Self>> {
        let options = game.decision().map(|decision| decision.options).unwrap_or_default();
        let Some(play) = options.iter().position(|at| at.action.as_deref() == Some("play")) else {
            return Ok(None);
        };
        let mut game = game.clone();
        game.answer(play)?;
        let question = game.decision().context("the pack's `play` asks for no tiles")?;
        Ok(Some(Self { game, question, answers: vec![vec![play]] }))
    }

    /// A Wildcard is the letter at its place in `wanted`, or else the first that fits. None if the
    /// wanted letter makes no word.
    fn finish(mut self, picks: Vec<usize>, wanted: &[char]) -> Result<Option<Play>> {
        let hand = hand(&self.game)?;
        let options = &self.question.options;
        let tile = |&pick: &usize| {
            hand.iter().find(|tile| options[pick].card.as_ref() == Some(&tile.handle))
        };
        let tiles: Vec<&Thing> = picks.iter().filter_map(tile).collect();

        self.game.keep_events();
        let seen = self.game.events(PLAYER, 0)?.len();
        self.answer(picks)?;
        let mut word = String::new();
        for (place, sign) in tiles.iter().filter_map(|tile| letter(tile)).enumerate() {
            let wanted = wanted.get(place).copied().filter(|&sign| sign != ANY);
            let named = if sign == ANY { self.name_wildcard(wanted)? } else { Some(sign) };
            let Some(named) = named else { return Ok(None) };
            word.push(named);
        }

        let damage = self.game.events(PLAYER, seen)?.iter().find_map(|at| match &at.change {
            Change::Happened { event, fields, .. } if event == "Word" => fields.get("amount"),
            _ => None,
        });
        let specials = tiles.into_iter().filter(|tile| is_special(tile));
        Ok(Some(Play {
            word: word.to_uppercase(),
            damage: damage.and_then(|at| at.as_i64()).context("the pack raised no `Word`")?,
            specials: specials.map(|tile| tile.name.clone()).collect(),
            answers: self.answers,
        }))
    }

    fn name_wildcard(&mut self, wanted: Option<char>) -> Result<Option<char>> {
        let question = self.game.decision().context("the pack asks for no Wildcard's letter")?;
        let letters = question.options.iter().map(|at| at.id.as_deref()?.chars().next());
        let fitting = (letters.enumerate())
            .filter_map(|(pick, sign)| Some((pick, sign?)))
            .find(|&(_, sign)| wanted.is_none_or(|wanted| wanted == sign));
        let Some((pick, sign)) = fitting else { return Ok(None) };
        self.answer(vec![pick])?;
        Ok(Some(sign))
    }

    fn answer(&mut self, picks: Vec<usize>) -> Result<()> {
        self.game.answer(&picks)?;
        self.answers.push(picks);
        Ok(())
    }
}

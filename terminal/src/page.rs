//! All that is shown at one moment, and what comes back. The screen and plain lines both show this.

use onplay::Handle;

use crate::phrases::{phrase, say};
use crate::table::Table;

#[derive(Debug, Clone, Default)]
pub struct Page {
    pub title: String,
    pub status: String,
    pub table: Option<Table>,
    /// Stands out in a frame, such as "You win!".
    pub headline: String,
    /// Shown where there is no table.
    pub story: String,
    pub log: Vec<Entry>,
    /// How many entries of the log were there at the last question.
    pub read: usize,
    pub prompt: String,
    pub items: Vec<Item>,
    pub asks: Asks,
    /// Whether the items are all that can be done, so that a card without one is of no use now.
    pub lists_actions: bool,
    /// The item that ends the turn or passes, which has a key of its own, and a word for that.
    pub way_out: Option<(usize, String)>,
    pub notice: String,
    pub commands: Vec<Command>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Asks {
    #[default]
    One,
    /// The same, where the last item is to pick none.
    OneOrLast,
    Several {
        min: usize,
        max: usize,
        ordered: bool,
    },
    /// A line of text that starts as this draft, or else one item.
    Line(String),
    /// Only to go on.
    Nothing,
}

#[derive(Debug, Clone, Default)]
pub struct Item {
    pub label: String,
    pub detail: String,
    /// What it is about, on the table.
    pub things: Vec<Handle>,
    /// The card that it uses, and those that are just like that.
    pub cards: Vec<Handle>,
    /// The one thing that taking it picks. On a board, the cursor finds it there.
    pub spot: Option<Handle>,
    /// What it can go on to pick, which is lit on a board.
    pub reach: Vec<Handle>,
    /// What may be typed for it: a word, a number or a slot's coordinates.
    pub word: String,
    /// There if it is the yes or the no of a question.
    pub answer: Option<bool>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    Heading(String),
    Line(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Back,
    Hint,
    Look,
    Undo,
    Save,
    Quit,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    Picks(Vec<usize>),
    Line(String),
    Command(Command),
}

/// Says what a line would do, or why it would be refused.
pub type Reader<'a> = &'a mut dyn FnMut(&str) -> Result<String, String>;

impl Command {
    /// As it is shown and typed.
    pub fn word(self) -> String {
        match self {
            Self::Back => phrase("back"),
            Self::Hint => phrase("hint"),
            Self::Look => phrase("look"),
            Self::Undo => phrase("undo"),
            Self::Save => phrase("save"),
            Self::Quit => phrase("quit"),
        }
    }

    /// Its first letter is the command's key in every language.
    pub fn english(self) -> &'static str {
        match self {
            Self::Back => "back",
            Self::Hint => "hint",
            Self::Look => "look",
            Self::Undo => "undo",
            Self::Save => "save",
            Self::Quit => "quit",
        }
    }
}

impl Page {
    /// Whether one of some numbers is asked for. Digits then mean those, not places in the list.
    pub fn asks_for_number(&self) -> bool {
        let is_number = |item: &Item| item.word.parse::<i64>().is_ok();
        self.asks == Asks::One && !self.items.is_empty() && self.items.iter().all(is_number)
    }

    pub fn item_with_word(&self, word: &str) -> Option<usize> {
        let is_it = |item: &Item| item.word.to_lowercase() == word.to_lowercase();
        self.items.iter().position(is_it).filter(|_| !word.is_empty())
    }

    /// The item that `y` or `n` stands for.
    pub fn yes_or_no(&self, letter: &str) -> Option<usize> {
        let find = |answer| self.items.iter().position(|item| item.answer == Some(answer));
        let (yes, no) = (find(true)?, find(false)?);
        [("y", yes), ("n", no)].into_iter().find(|at| at.0 == letter).map(|at| at.1)
    }

    /// The prompt, and how many to pick.
    pub fn question(&self) -> String {
        let Asks::Several { min, max, ordered } = self.asks else { return self.prompt.clone() };
        let count = match min {
            _ if min == max => max.to_string(),
            0 => say("up to {max}", &[("max", &max)]),
            _ => say("{min} to {max}", &[("min", &min), ("max", &max)]),
        };
        let values: [(_, &dyn std::fmt::Display); 2] =
            [("question", &self.prompt), ("count", &count)];
        if ordered {
            say("{question} (pick {count}, in order)", &values)
        } else {
            say("{question} (pick {count})", &values)
        }
    }
}

/// A pack's or a model's text must not steer the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|at| if at.is_control() && at != '\n' { ' ' } else { at }).collect()
}

/// Joins those that are not empty.
pub fn joined<S: AsRef<str>>(parts: impl IntoIterator<Item = S>, between: &str) -> String {
    let parts: Vec<S> = parts.into_iter().collect();
    let kept: Vec<&str> = parts.iter().map(S::as_ref).filter(|part| !part.is_empty()).collect();
    kept.join(between)
}

//! A host's own screens, outside a game.

use std::io;

use crate::Terminal;
use crate::page::{Asks, Command, Item, Page, Reply};

/// A screen with a title, a story and things to choose from.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Menu(Page);

/// What a person did at a [`Menu`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chosen {
    /// The item of this index. A menu without items gives 0 for "go on".
    Item(usize),
    /// Only from a menu that [saves](Menu::saves).
    Save,
    /// Also the end of the input.
    Quit,
}

impl Menu {
    /// One with this on the header's left side.
    pub fn new(title: impl Into<String>) -> Self {
        Self(Page { title: title.into(), commands: vec![Command::Quit], ..Page::default() })
    }

    /// The header's right side.
    pub fn status(self, status: impl Into<String>) -> Self {
        Self(Page { status: status.into(), ..self.0 })
    }

    /// A framed line above the story, for a moment such as a victory.
    pub fn headline(self, headline: impl Into<String>) -> Self {
        Self(Page { headline: headline.into(), ..self.0 })
    }

    /// Text above the items. It may have several lines.
    pub fn story(self, story: impl Into<String>) -> Self {
        Self(Page { story: story.into(), ..self.0 })
    }

    /// The question that the items answer.
    pub fn prompt(self, prompt: impl Into<String>) -> Self {
        Self(Page { prompt: prompt.into(), ..self.0 })
    }

    /// A line that stands out, such as "Saved." or a warning.
    pub fn notice(self, notice: impl Into<String>) -> Self {
        Self(Page { notice: notice.into(), ..self.0 })
    }

    /// Adds something to choose, with its rules text or other detail.
    pub fn item(mut self, label: impl Into<String>, detail: impl Into<String>) -> Self {
        self.0.items.push(Item { label: label.into(), detail: detail.into(), ..Item::default() });
        self
    }

    /// Offers the save key.
    pub fn saves(self) -> Self {
        Self(Page { commands: vec![Command::Save, Command::Quit], ..self.0 })
    }
}

impl Terminal {
    /// Shows a menu until something is chosen.
    pub fn choose(&mut self, Menu(page): &Menu) -> io::Result<Chosen> {
        let asks = if page.items.is_empty() { Asks::Nothing } else { Asks::One };
        Ok(match self.ask(&Page { asks, ..page.clone() })? {
            Reply::Picks(picks) => Chosen::Item(picks.first().copied().unwrap_or(0)),
            Reply::Command(Command::Save) => Chosen::Save,
            _ => Chosen::Quit,
        })
    }

    /// Shows a menu without its items, and reads a line. None if the person backs out.
    pub fn read_line(&mut self, Menu(page): &Menu) -> io::Result<Option<String>> {
        let (asks, commands) = (Asks::Line(String::new()), vec![Command::Back]);
        Ok(match self.ask(&Page { asks, commands, items: Vec::new(), ..page.clone() })? {
            Reply::Line(line) => Some(line),
            _ => None,
        })
    }

    /// Shows a menu with a spinner for a tenth of a second: call it in a loop while something slow
    /// is done. False if the person wants to stop.
    pub fn busy(&mut self, Menu(page): &Menu) -> io::Result<bool> {
        self.front.busy(&Page { commands: vec![Command::Quit], ..page.clone() })
    }
}

//! Pages on the whole screen, and what each key does.

mod band;
mod card;
mod device;
mod draw;
mod ink;
mod picture;
mod sides;

use std::io;
use std::time::Duration;

use device::Device;
pub use device::{Real, Scripted};
pub use picture::svg;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::page::{Asks, Command, Page, Reader, Reply};
use crate::terminal::{Front, GLANCE};

const PAGE_STEP: usize = 5;

/// How long each move of a bot stays on the screen.
const PAUSE: Duration = Duration::from_millis(450);
const SPINNER: [char; 4] = ['◐', '◓', '◑', '◒'];

pub struct Screen<D> {
    device: D,
    /// How often the spinner has turned.
    spins: usize,
}

impl<D> Screen<D> {
    pub fn new(device: D) -> Self {
        Self { device, spins: 0 }
    }
}

/// What the person has done on a page so far.
#[derive(Debug, Default)]
struct Form {
    /// None while it is on the typed line.
    cursor: Option<usize>,
    picks: Vec<usize>,
    line: String,
    /// What the line would do, or why not.
    reading: Option<Result<String, String>>,
    /// In lines: back from the log's end, or down a story or the list of all cards.
    scroll: usize,
    is_looking: bool,
    /// Which of the table's faces is being read, in place of the item under the cursor.
    inspected: Option<usize>,
    /// `q` has been pressed once.
    is_leaving: bool,
}

impl<D: Device> Front for Screen<D> {
    fn show(&mut self, page: &Page) -> io::Result<()> {
        self.device.draw(|frame| draw::page(frame, page, &mut Form::default()))
    }

    fn watch(&mut self, page: &Page) -> io::Result<bool> {
        self.show(page)?;
        Ok(self.device.pause(PAUSE)?.and_then(|key| command(key, false)) != Some(Command::Quit))
    }

    fn busy(&mut self, page: &Page) -> io::Result<bool> {
        self.spins += 1;
        let prompt = if page.prompt.is_empty() { "One moment…" } else { &page.prompt };
        let prompt = format!("{} {prompt}", SPINNER[self.spins % SPINNER.len()]);
        self.show(&Page { prompt, ..page.clone() })?;
        Ok(self.device.idle(GLANCE)?.and_then(|key| command(key, false)) != Some(Command::Quit))
    }

    fn ask(&mut self, page: &Page, reader: Reader) -> io::Result<Reply> {
        let mut form = match &page.asks {
            Asks::Line(draft) => Form { line: draft.clone(), ..Form::default() },
            _ => Form { cursor: Some(0), ..Form::default() },
        };
        loop {
            form.reading = (!form.line.is_empty()).then(|| reader(&form.line));
            self.device.draw(|frame| draw::page(frame, page, &mut form))?;
            if let Some(reply) = self.device.key()?.and_then(|key| form.press(page, key)) {
                return Ok(reply);
            }
        }
    }
}

/// While a line is typed, a letter is a command only with Ctrl.
fn command(key: KeyEvent, is_typing: bool) -> Option<Command> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match key.code {
        KeyCode::Esc => Command::Back,
        KeyCode::Tab => Command::Hint,
        _ if is_typing && !has_control => return None,
        KeyCode::Char('l') => Command::Look,
        KeyCode::Char('u') => Command::Undo,
        KeyCode::Char('s') => Command::Save,
        KeyCode::Char('q') => Command::Quit,
        KeyCode::Char('c' | 'd') if has_control => Command::Quit,
        _ => return None,
    })
}

impl Form {
    fn press(&mut self, page: &Page, key: KeyEvent) -> Option<Reply> {
        let is_typing = matches!(page.asks, Asks::Line(_));
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let was_leaving = std::mem::take(&mut self.is_leaving);
        match command(key, is_typing) {
            Some(Command::Quit) if has_control || was_leaving => {
                return Some(Reply::Command(Command::Quit));
            }
            _ if self.is_looking => self.look(key.code),
            Some(Command::Back) if self.inspected.is_some() => self.inspected = None,
            Some(command) if !page.commands.contains(&command) => self.line.clear(),
            Some(Command::Quit) => self.is_leaving = true,
            Some(Command::Look) => (self.is_looking, self.scroll) = (true, 0),
            Some(command) => return Some(Reply::Command(command)),
            None if has_control => {}
            None => return self.edit(page, key.code, is_typing),
        }
        None
    }

    fn look(&mut self, key: KeyCode) {
        match key {
            KeyCode::Up => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down => self.scroll += 1,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(2 * PAGE_STEP),
            KeyCode::PageDown => self.scroll += 2 * PAGE_STEP,
            _ => (self.is_looking, self.scroll) = (false, 0),
        }
    }

    fn edit(&mut self, page: &Page, key: KeyCode, is_typing: bool) -> Option<Reply> {
        let (count, is_several) = (page.items.len(), matches!(page.asks, Asks::Several { .. }));
        // The typed line is one more stop, after the items.
        let stops = (count + usize::from(is_typing)).max(1);
        let step = |by| Some((self.cursor.unwrap_or(count) + by) % stops).filter(|&at| at < count);
        let inspected = self.inspected.take();
        let faces = page.table.as_ref().map_or(0, |table| table.faces().len());
        match key {
            KeyCode::Right if faces > 0 => {
                self.inspected = Some(inspected.map_or(0, |at| (at + 1) % faces))
            }
            KeyCode::Left if faces > 0 => {
                self.inspected = Some((inspected.unwrap_or(0) + faces - 1) % faces)
            }
            // The cursor was out of sight, so the first key only brings it back.
            KeyCode::Up | KeyCode::Down | KeyCode::Enter if inspected.is_some() => {}
            KeyCode::Up | KeyCode::Left => self.cursor = step(stops - 1),
            KeyCode::Down | KeyCode::Right => self.cursor = step(1),
            KeyCode::PageUp | KeyCode::PageDown => {
                let is_further = (key == KeyCode::PageUp) == page.table.is_some();
                self.scroll = if is_further {
                    self.scroll + PAGE_STEP
                } else {
                    self.scroll.saturating_sub(PAGE_STEP)
                };
            }
            KeyCode::Backspace => drop((self.line.pop(), self.picks.pop())),
            KeyCode::Char(letter) if is_typing => {
                self.line.push(letter);
                self.cursor = None;
            }
            KeyCode::Char('e') => return Some(Reply::Picks(vec![page.end_of_turn?])),
            KeyCode::Char(' ') if is_several => self.toggle(page),
            KeyCode::Char(digit @ '1'..='9') => {
                self.cursor = Some(Some(digit as usize - '1' as usize).filter(|&at| at < count)?);
                if !is_several {
                    return self.submit(page);
                }
                self.toggle(page);
            }
            KeyCode::Enter => return self.submit(page),
            _ => {}
        }
        None
    }

    fn toggle(&mut self, page: &Page) {
        let (Asks::Several { max, .. }, Some(item)) = (&page.asks, self.cursor) else { return };
        match self.picks.iter().position(|&pick| pick == item) {
            Some(place) => drop(self.picks.remove(place)),
            None if self.picks.len() < *max && item < page.items.len() => self.picks.push(item),
            None => {}
        }
    }

    fn submit(&mut self, page: &Page) -> Option<Reply> {
        match (&page.asks, self.cursor) {
            (Asks::Nothing, _) => Some(Reply::Picks(Vec::new())),
            (Asks::Several { min, .. }, _) if self.picks.len() < *min => {
                self.toggle(page);
                None
            }
            (Asks::Several { .. }, _) => Some(Reply::Picks(self.picks.clone())),
            (_, Some(item)) => (item < page.items.len()).then(|| Reply::Picks(vec![item])),
            (_, None) => {
                matches!(self.reading, Some(Ok(_))).then(|| Reply::Line(self.line.clone()))
            }
        }
    }
}

//! What each key does.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::page::{Asks, Command, Page, Reply};
use crate::table::{Cells, Face};

const PAGE_STEP: usize = 5;

/// What the person has done on a page so far.
#[derive(Debug, Default)]
pub struct Form {
    /// None while it is on the typed line.
    pub cursor: Option<usize>,
    pub picks: Vec<usize>,
    pub line: String,
    /// What the line would do, or why not.
    pub reading: Option<Result<String, String>>,
    /// In lines: back from the log's end, or down a story or the list of all cards.
    pub scroll: usize,
    pub is_looking: bool,
    /// Which of the table's faces is being read, in place of the item under the cursor.
    pub inspected: Option<usize>,
    /// Which of the grids' cells the cursor is on, while the arrows move it there.
    pub cell: Option<usize>,
    /// Of a number that is asked for.
    digits: String,
    /// `q` has been pressed once.
    pub is_leaving: bool,
}

/// While a line is typed, a letter is a command only with Ctrl.
pub fn command(key: KeyEvent, is_typing: bool) -> Option<Command> {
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

/// Whether all that can be picked lies on a grid, so that the cursor starts there.
fn is_on_grid(page: &Page, cells: &Cells) -> bool {
    let items =
        &page.items[..page.items.len().saturating_sub(usize::from(page.asks == Asks::OneOrLast))];
    let mut spots = items.iter().map(|item| item.spot.as_ref().and_then(|spot| cells.find(spot)));
    !page.lists_actions && !items.is_empty() && spots.all(|cell| cell.is_some())
}

fn items_at(page: &Page, face: &Face) -> Vec<usize> {
    let is_there = |&at: &usize| page.items[at].spot.iter().any(|spot| face.handles.contains(spot));
    (0..page.items.len()).filter(is_there).collect()
}

impl Form {
    pub fn new(page: &Page) -> Self {
        if let Asks::Line(draft) = &page.asks {
            return Self { line: draft.clone(), ..Self::default() };
        }
        let cells = page.table.as_ref().map(Cells::of).filter(|cells| is_on_grid(page, cells));
        let cell = cells.and_then(|cells| cells.find(page.items[0].spot.as_ref()?));
        Self { cursor: Some(0), cell, ..Self::default() }
    }

    /// None for a key that means the same as off the grid.
    fn on_grid(&mut self, page: &Page, key: KeyCode) -> Option<Option<Reply>> {
        let cells = Cells::of(page.table.as_ref()?);
        let cell_of = |item: usize| cells.find(page.items.get(item)?.spot.as_ref()?);
        let is_typing = matches!(page.asks, Asks::Line(_));
        let cell = match (self.cell, key) {
            _ if cells.is_empty() || is_typing => return None,
            (None, KeyCode::Left | KeyCode::Right) => {
                self.cursor.and_then(cell_of).unwrap_or_else(|| cells.home())
            }
            (Some(cell), KeyCode::Left) => cells.step(cell, (-1, 0)),
            (Some(cell), KeyCode::Right) => cells.step(cell, (1, 0)),
            (Some(cell), KeyCode::Up) => cells.step(cell, (0, -1)),
            (Some(cell), KeyCode::Down) => cells.step(cell, (0, 1)),
            (Some(_), KeyCode::Tab) => {
                let after = self.cursor.map_or(0, |item| item + 1);
                let items = (after..page.items.len()).chain(0..after);
                items.filter_map(cell_of).find(|&cell| Some(cell) != self.cell)?
            }
            (Some(_), KeyCode::Esc)
                if is_on_grid(page, &cells) && page.commands.contains(&Command::Back) =>
            {
                return None;
            }
            (Some(_), KeyCode::Esc) => {
                (self.cell, self.cursor) = (None, self.cursor.or(Some(0)));
                return Some(None);
            }
            (Some(cell), KeyCode::Enter) if page.lists_actions => {
                let items = items_at(page, cells.face(cell)?);
                return Some((!items.is_empty()).then_some(Reply::Picks(items)));
            }
            _ => return None,
        };
        (self.cell, self.cursor) = (Some(cell), items_at(page, cells.face(cell)?).first().copied());
        Some(None)
    }

    /// A number is taken as soon as no other starts with it.
    fn type_digit(&mut self, page: &Page, digit: char) -> Option<Reply> {
        let starting = |start: &str| {
            Vec::from_iter(
                (0..page.items.len()).filter(|&at| page.items[at].word.starts_with(start)),
            )
        };
        let typed = format!("{}{digit}", self.digits);
        let items = starting(&typed);
        let exact = page.item_with_word(&typed);
        self.cursor = Some(exact.or(items.first().copied())?);
        self.digits = typed;
        exact.filter(|_| items.len() == 1).map(|item| Reply::Picks(vec![item]))
    }

    pub fn press(&mut self, page: &Page, key: KeyEvent) -> Option<Reply> {
        let is_typing = matches!(page.asks, Asks::Line(_));
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        let was_leaving = std::mem::take(&mut self.is_leaving);
        if !self.is_looking
            && let Some(reply) = self.on_grid(page, key.code)
        {
            return reply;
        }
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
        if !matches!(key, KeyCode::Char(_)) {
            self.digits.clear();
        }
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
            KeyCode::Char('e') => return Some(Reply::Picks(vec![page.way_out.as_ref()?.0])),
            KeyCode::Char(letter @ ('y' | 'n')) if !is_several => {
                return Some(Reply::Picks(vec![page.yes_or_no(&letter.to_string())?]));
            }
            KeyCode::Char(digit @ ('-' | '0'..='9')) if page.asks_for_number() => {
                return self.type_digit(page, digit);
            }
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
                // Enter only adds, so that pressing it again and again fills the picks.
                let (start, count) = (self.cursor?, page.items.len());
                let mut free = (start..count).chain(0..start).filter(|at| !self.picks.contains(at));
                (self.cursor, self.cell) =
                    (Some(free.next()?), self.cell.filter(|_| !self.picks.contains(&start)));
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

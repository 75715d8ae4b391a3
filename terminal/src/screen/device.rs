//! Where frames go and keys come from: the real terminal, or a script.

use std::io;
use std::time::Duration;

use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::{DefaultTerminal, Frame};

use crate::Transcript;

pub trait Device {
    fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()>;
    /// None if something else has happened, such as a change of size.
    fn key(&mut self) -> io::Result<Option<KeyEvent>>;
    /// Lets a person read what is on the screen: waits so long, or for a key.
    fn pause(&mut self, length: Duration) -> io::Result<Option<KeyEvent>>;
    /// The same, while something else is at work.
    fn idle(&mut self, length: Duration) -> io::Result<Option<KeyEvent>> {
        self.pause(length)
    }
}

pub struct Real(DefaultTerminal);

impl Real {
    pub fn open() -> io::Result<Self> {
        ratatui::try_init().map(Self)
    }
}

impl Drop for Real {
    fn drop(&mut self) {
        ratatui::restore();
    }
}

impl Device for Real {
    fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(render).map(drop)
    }

    fn key(&mut self) -> io::Result<Option<KeyEvent>> {
        event::read().map(|event: Event| event.as_key_press_event())
    }

    fn pause(&mut self, length: Duration) -> io::Result<Option<KeyEvent>> {
        if event::poll(length)? { self.key() } else { Ok(None) }
    }
}

pub struct Scripted {
    terminal: ratatui::Terminal<TestBackend>,
    keys: std::vec::IntoIter<char>,
    transcript: Transcript,
}

impl Scripted {
    pub fn new(width: u16, height: u16, keys: &str, transcript: Transcript) -> Self {
        let Ok(terminal) = ratatui::Terminal::new(TestBackend::new(width, height));
        Self { terminal, keys: Vec::from_iter(keys.chars()).into_iter(), transcript }
    }
}

impl Device for Scripted {
    fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let Ok(frame) = self.terminal.draw(render);
        self.transcript.add(frame.buffer);
        Ok(())
    }

    fn key(&mut self) -> io::Result<Option<KeyEvent>> {
        let control = |key| KeyEvent::new(KeyCode::Char(key), KeyModifiers::CONTROL);
        Ok(Some(match self.keys.next() {
            None => control('c'),
            Some('^') => control(self.keys.next().unwrap_or('c')),
            Some('\n') => KeyCode::Enter.into(),
            Some('\t') => KeyCode::Tab.into(),
            Some('\x1b') => KeyCode::Esc.into(),
            Some('\x08') => KeyCode::Backspace.into(),
            Some('↑') => KeyCode::Up.into(),
            Some('↓') => KeyCode::Down.into(),
            Some('←') => KeyCode::Left.into(),
            Some('→') => KeyCode::Right.into(),
            Some('⇞') => KeyCode::PageUp.into(),
            Some('⇟') => KeyCode::PageDown.into(),
            Some(key) => KeyCode::Char(key).into(),
        }))
    }

    fn pause(&mut self, _: Duration) -> io::Result<Option<KeyEvent>> {
        Ok(None)
    }

    /// Only a Ctrl-C of the script is pressed now, so that the other keys do not depend on timing.
    fn idle(&mut self, length: Duration) -> io::Result<Option<KeyEvent>> {
        if self.keys.as_slice().starts_with(&['^', 'c']) {
            return self.key();
        }
        std::thread::sleep(length);
        Ok(None)
    }
}

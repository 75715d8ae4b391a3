//! Pages on the whole screen.

mod band;
mod card;
mod device;
mod draw;
mod footer;
mod form;
mod grid;
mod ink;
mod lanes;
mod picture;
mod sides;
mod stack;

use std::io;
use std::time::Duration;

use device::Device;
pub use device::{Real, Scripted};
use form::{Form, command};
pub use picture::svg;

use crate::page::{Command, Page, Reader, Reply};
use crate::phrases::phrase;
use crate::terminal::{Front, GLANCE};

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
        let prompt =
            if page.prompt.is_empty() { phrase("One moment…") } else { page.prompt.clone() };
        let prompt = format!("{} {prompt}", SPINNER[self.spins % SPINNER.len()]);
        self.show(&Page { prompt, ..page.clone() })?;
        Ok(self.device.idle(GLANCE)?.and_then(|key| command(key, false)) != Some(Command::Quit))
    }

    fn ask(&mut self, page: &Page, reader: Reader) -> io::Result<Reply> {
        let mut form = Form::new(page);
        loop {
            form.reading = (!form.line.is_empty()).then(|| reader(&form.line));
            self.device.draw(|frame| draw::page(frame, page, &mut form))?;
            if let Some(reply) = self.device.key()?.and_then(|key| form.press(page, key)) {
                return Ok(reply);
            }
        }
    }
}

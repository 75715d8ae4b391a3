//! Where pages are shown and answered.

use std::cell::RefCell;
use std::io::{self, BufRead, IsTerminal, Write};
use std::rc::Rc;
use std::time::Duration;

use ratatui::buffer::Buffer;

use crate::page::{Page, Reader, Reply};
use crate::plain::Plain;
use crate::screen::{self, Real, Screen, Scripted};

/// How long a page that shows work under way stays as it is.
pub(crate) const GLANCE: Duration = Duration::from_millis(100);

/// The whole screen, or plain lines. Dropping it gives the screen back.
pub struct Terminal {
    pub(crate) front: Box<dyn Front>,
}

pub(crate) trait Front {
    /// Shows a page without asking.
    fn show(&mut self, page: &Page) -> io::Result<()>;
    /// Lets a person follow a bot's move. False if they want to stop.
    fn watch(&mut self, page: &Page) -> io::Result<bool>;
    /// Shows for a [`GLANCE`] that work is under way. False if the person wants to stop.
    fn busy(&mut self, page: &Page) -> io::Result<bool>;
    /// A line comes back only if the reader accepts it. The end of the input is `Quit`.
    fn ask(&mut self, page: &Page, reader: Reader) -> io::Result<Reply>;
}

impl Terminal {
    /// The whole screen if standard input and output are a terminal, and else plain lines.
    pub fn open() -> io::Result<Self> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|kind| kind == "dumb");
        if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
            Ok(Self { front: Box::new(Screen::new(Real::open()?)) })
        } else {
            Ok(Self::plain(io::stdin().lock(), io::stdout()))
        }
    }

    /// Plain lines in and out.
    pub fn plain(input: impl BufRead + 'static, output: impl Write + 'static) -> Self {
        Self { front: Box::new(Plain::new(input, output)) }
    }

    /// For tests: a screen in memory, on which these keys are pressed before it quits.
    ///
    /// `\n` is Enter, `\t` Tab, `\x1b` Esc, `\x08` Backspace, `↑↓←→` the arrows, `⇞` and `⇟` the
    /// page keys, and `^` holds Ctrl for the next key.
    pub fn scripted(width: u16, height: u16, keys: &str) -> (Self, Transcript) {
        let transcript = Transcript::default();
        let screen = Screen::new(Scripted::new(width, height, keys, transcript.clone()));
        (Self { front: Box::new(screen) }, transcript)
    }

    pub(crate) fn ask(&mut self, page: &Page) -> io::Result<Reply> {
        self.front.ask(page, &mut |_| Ok(String::new()))
    }
}

/// For tests: what a [scripted](Terminal::scripted) terminal drew, or a plain one wrote to it.
#[derive(Debug, Clone, Default)]
pub struct Transcript {
    texts: Rc<RefCell<Vec<String>>>,
    screens: Rc<RefCell<Vec<Buffer>>>,
}

impl Transcript {
    /// The screen before each key, or each write.
    pub fn screens(&self) -> Vec<String> {
        self.texts.borrow().clone()
    }

    /// The same screens in colour, each as an SVG.
    pub fn pictures(&self) -> Vec<String> {
        self.screens.borrow().iter().map(screen::svg).collect()
    }

    pub(crate) fn add(&self, screen: &Buffer) {
        let rows = screen.content.chunks(screen.area.width.max(1).into());
        // The cell after a wide letter is covered by it.
        let rows = rows.map(|row| {
            let is_covered =
                |at: usize| at > 0 && ratatui::text::Span::from(row[at - 1].symbol()).width() > 1;
            String::from_iter(
                (0..row.len()).filter(|&at| !is_covered(at)).map(|at| row[at].symbol()),
            )
        });
        self.texts.borrow_mut().push(rows.map(|row| format!("{}\n", row.trim_end())).collect());
        self.screens.borrow_mut().push(screen.clone());
    }

    /// All of them together.
    pub fn text(&self) -> String {
        self.texts.borrow().concat()
    }
}

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.texts.borrow_mut().push(String::from_utf8_lossy(bytes).into_owned());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

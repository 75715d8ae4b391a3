//! One sitting at the terminal: a new run, or the saved one.

use std::path::PathBuf;

use anyhow::{Context, Result};
use onplay_files::Outputs;
use onplay_terminal::{Chosen, Ending, Host, Menu, Session, Terminal};

use crate::edition::Edition;
use crate::ending;
use crate::save::{KIND, Save};
use crate::screen::Screen;

#[derive(Debug, clap::Args)]
pub struct Sitting {
    #[command(flatten)]
    pub edition: Edition,
    /// The whole `run`, an `easy` one, or a single duel: `parrot` or `rival`
    #[arg(long = "match", value_name = "ID", default_value = "run")]
    pub match_id: String,
    /// The same seed gives the same tiles [default: any]
    #[arg(long)]
    pub seed: Option<u64>,
    /// Where the run is kept after each move, and resumed from
    #[arg(long, value_name = "FILE", default_value = "lexicon-duel-save.json")]
    pub save: PathBuf,
    /// Replace that file even if it is not a save
    #[arg(long)]
    pub force: bool,
}

impl Sitting {
    /// Gives a parting line, if there is a run to come back to.
    pub fn play(self, terminal: &mut Terminal) -> Result<Option<String>> {
        let file = Outputs::new(self.force).claim("--save", &self.save, KIND)?.into();
        let is_file = self.save.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        let mut saved = match is_file.then(|| Save::read(&self.save)) {
            None => None,
            Some(Err(_)) if self.force => None,
            Some(read) => read?,
        };
        let name = self.save.display().to_string();
        if saved.is_some() {
            let menu = Menu::new("Lexicon Duel").prompt(format!("There is a run in {name}."));
            let menu = menu.item("Resume it", "").item("Start a new run", "It replaces that one.");
            match terminal.choose(&menu)? {
                Chosen::Item(0) => {}
                Chosen::Item(_) => saved = None,
                _ => return Ok(None),
            }
        }
        let (edition, mut game) = match saved {
            Some(mut save) => {
                // The files may have moved since.
                save.edition.words = self.edition.words.or(save.edition.words);
                save.edition.pack = save.edition.pack.map(|old| self.edition.pack.unwrap_or(old));
                let game = save.restore().with_context(|| format!("cannot resume {name}"))?;
                (save.edition, game)
            }
            None => {
                let rules = self.edition.load()?;
                let seed = self.seed.map_or_else(onplay::random_seed, Ok)?;
                (self.edition, rules.start_with_events(&rules.setup(&self.match_id)?, seed)?)
            }
        };
        let mut screen = Screen { edition, save: file };
        match Session::new().play(terminal, &mut game, &mut screen)? {
            Ending::Quit => screen.save(&game).map(Some).map_err(anyhow::Error::msg),
            Ending::Over(_) => {
                terminal.choose(&ending::summary(&game)?)?;
                Ok(None)
            }
        }
    }
}

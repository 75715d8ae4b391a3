//! Games, actions and cards as three spreadsheets, written while the games are played.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};
use std::path::Path;

use onplay_engine::whole_file::WholeFile;

use super::Report;
use crate::sim::{Record, RunInfo};

/// A cell that a spreadsheet keeps as text. What it could take for a formula, a number, a date or
/// a truth value gets an apostrophe in front.
#[derive(Debug, Clone, Copy)]
pub struct Text<'a>(pub &'a str);

impl Text<'_> {
    fn could_be_misread(self) -> bool {
        const MONTHS: &str = "january february march april may june july august september \
                              october november december";
        let letters = self.0.find(|c: char| !c.is_alphabetic()).unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(letters);
        let starts_month = |month: &str| {
            month.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
        };
        match (word, rest.trim()) {
            ("", _) => !self.0.is_empty(),
            (_, "") => word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false"),
            (_, rest) => {
                let is_day = rest.trim_start_matches(['-', '/', '.', ',', ' ']);
                is_day.starts_with(|c: char| c.is_ascii_digit())
                    && word.len() >= 3
                    && MONTHS.split(' ').any(starts_month)
            }
        }
    }
}

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.could_be_misread() { "'" } else { "" };
        // Some countries' spreadsheets split at semicolons.
        if self.0.contains([',', ';', '"', '\t', '\r', '\n']) {
            write!(f, "\"{mark}{}\"", self.0.replace('"', "\"\""))
        } else {
            f.write_str(mark).and_then(|()| f.write_str(self.0))
        }
    }
}

/// One decision of a bot.
#[derive(Debug, Clone, Copy)]
pub struct ActionRow<'a> {
    pub turn: u32,
    pub seat: &'a str,
    /// An action's id, or `choose` for the answer to a question.
    pub action: &'a str,
    pub card: &'a str,
    /// All else that was picked, with spaces between.
    pub picks: &'a str,
}

/// The lines of some games.
#[derive(Debug, Default)]
pub struct Rows {
    games: String,
    actions: String,
}

// Writing to a `String` cannot fail.
impl Rows {
    /// `game` is as it stands after the action.
    pub fn action(&mut self, id: &str, game: &Record, row: ActionRow) {
        let [id, seat, action, card, picks] =
            [id, row.seat, row.action, row.card, row.picks].map(Text);
        let (number, step, turn) = (game.number + 1, game.actions, row.turn);
        let _ =
            writeln!(self.actions, "{id},{number},{step},{turn},{seat},{action},{card},{picks}");
    }

    pub fn game(&mut self, id: &str, game: &Record, run: &RunInfo) {
        let seats = || run.seats.iter().map(|seat| seat.id.as_str());
        let won = |&(seat, _): &(usize, &str)| game.error.is_none() && game.won(seat);
        let winners = Vec::from_iter(seats().enumerate().filter(won).map(|(_, id)| id)).join(" ");
        let first = seats().nth(game.first.into()).unwrap_or("");
        let [id, first, winners, error] =
            [id, first, &winners, game.error.as_deref().unwrap_or("")].map(Text);
        let Record { number, seed, turns, actions, .. } = game;
        // A spreadsheet would round a number of 16 digits.
        let (number, mark) = (number + 1, if *seed < 10_u64.pow(15) { "" } else { "'" });
        let line = &mut self.games;
        let _ =
            write!(line, "{id},{number},{mark}{seed},{first},{winners},{turns},{actions},{error}");
        for column in 0..run.seats.len() * run.stats.len() {
            line.push(',');
            if let Some(value) = game.stats.get(column).filter(|_| game.error.is_none()) {
                let _ = write!(line, "{value}");
            }
        }
        line.push('\n');
    }
}

/// `games.csv`, `actions.csv` and `cards.csv` in one folder.
#[derive(Debug)]
pub struct Sheets {
    games: WholeFile,
    actions: WholeFile,
    cards: WholeFile,
}

impl Sheets {
    pub fn create(folder: &Path, run: &RunInfo) -> io::Result<Self> {
        let sheet = |name: &str, headings: &str| {
            let mut file = WholeFile::create(&folder.join(name))?;
            // Without the byte order mark, Excel does not read the file as UTF-8.
            writeln!(file, "\u{feff}{headings}").map(|()| file)
        };
        let mut games = "match,game,seed,first,winner,turns,actions,error".to_owned();
        for seat in &run.seats {
            let heading = |stat| format!(",{}", Text(&format!("{}.{stat}", seat.id)));
            games.extend(run.stats.iter().map(heading));
        }
        let cards = "match,id,name,games,drawn,played,used,games_drawn,games_played,\
                     win_rate_drawn,win_rate_played";
        Ok(Self {
            games: sheet("games.csv", &games)?,
            actions: sheet("actions.csv", "match,game,step,turn,seat,action,card,picks")?,
            cards: sheet("cards.csv", cards)?,
        })
    }

    pub fn append(&mut self, rows: &Rows) -> io::Result<()> {
        self.games.write_all(rows.games.as_bytes())?;
        self.actions.write_all(rows.actions.as_bytes())
    }

    pub fn finish(mut self, report: &Report) -> io::Result<()> {
        for each in &report.matches {
            for card in &each.figures.cards {
                let [name_of_match, id, name] = [&each.id, &card.id, &card.name].map(|s| Text(s));
                write!(self.cards, "{name_of_match},{id},{name},{}", card.games)?;
                [card.drawn, card.played, card.used, card.games_drawn, card.games_played]
                    .iter()
                    .try_for_each(|count| write!(self.cards, ",{count}"))?;
                let [drawn, played] = [card.win_rate_drawn, card.win_rate_played]
                    .map(|rate| rate.map(|rate| format!("{:.4}", rate.rate)).unwrap_or_default());
                writeln!(self.cards, ",{drawn},{played}")?;
            }
        }
        let mut files = [self.games, self.actions, self.cards];
        // A full disk shows here, before any of the old files is replaced.
        files.iter_mut().try_for_each(Write::flush)?;
        files.into_iter().try_for_each(WholeFile::finish)
    }
}

#[cfg(test)]
mod tests {
    use super::Text;

    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+1 Sword", "-", "@a", " =1", "007", "1/2", "MAR1", "Sept-2", "True"] {
            assert_eq!(Text(name).to_string(), format!("'{name}"));
        }
        for name in ["", "Alpha Wolf", "Marksman 2", "May Queen", "p1", "Éclair", "狼"] {
            assert_eq!(Text(name).to_string(), name);
        }
        assert_eq!(Text("=A(\"b\",1)").to_string(), "\"'=A(\"\"b\"\",1)\"");
        assert_eq!(Text("a;=1").to_string(), "\"a;=1\"");
    }
}

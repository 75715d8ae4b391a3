//! People and bots take their turns.

use std::collections::BTreeMap;
use std::io;

use onplay::lab::Bot;
use onplay::{Answer, ErrorKind, Game, Outcome};

use crate::asking::{Asking, Move};
use crate::glossary::Glossary;
use crate::journal::Journal;
use crate::offers::Offers;
use crate::page::{Asks, Command, Page, Reply, joined};
use crate::phrases::{Speaking, list, phrase, say};
use crate::scene::Scene;
use crate::table::{Plan, Table};
use crate::{Host, Terminal, heading};

/// Who plays a game. A seat without a bot is a person's.
#[derive(Debug, Default)]
#[must_use]
pub struct Session {
    bots: BTreeMap<String, Bot>,
}

/// How a session ended.
#[derive(Debug, Clone, PartialEq)]
pub enum Ending {
    /// The game is over.
    Over(Box<Outcome>),
    /// The person left, or the input ended. The game can go on.
    Quit,
}

impl Session {
    /// With a person in every seat.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a seat to a bot.
    pub fn bot(mut self, seat: &str, bot: Bot) -> Self {
        self.bots.insert(seat.to_owned(), bot);
        self
    }

    /// Plays until the game is over or the person quits. After an error, `game` is still sound.
    pub fn play(
        self,
        terminal: &mut Terminal,
        game: &mut Game,
        host: &mut dyn Host,
    ) -> io::Result<Ending> {
        game.keep_events();
        let _speaking = Speaking::as_in(game.rules());
        let glossary = Glossary::new(game.rules());
        let seats: Vec<String> = game.seats().map(String::from).collect();
        let is_person =
            |seat: &&String| !self.bots.contains_key(*seat) && !glossary.is_passive(seat);
        let people: Vec<String> = seats.iter().filter(is_person).cloned().collect();
        let viewer = people.first().or(seats.first()).cloned().unwrap_or_default();
        let journals = people.iter().chain([&viewer]).map(|at| (at.clone(), Journal::default()));
        let view = game.view(&viewer).map_err(io::Error::other)?;
        // Between people, skipping one would tell the others that it has no response.
        let passer = Some(viewer.clone()).filter(|_| people.len() == 1 && glossary.has_responses());
        let set_auto_pass = |game: &mut Game, passes| {
            let set = passer.iter().try_for_each(|seat| game.set_auto_pass(seat, passes));
            set.map_err(io::Error::other)
        };
        set_auto_pass(game, true)?;
        let ending = Sitting {
            plan: Plan::of(&view, &glossary),
            journals: journals.collect(),
            is_covered: people.len() > 1,
            bots: self.bots,
            marks: Vec::new(),
            answers: 0,
            notice: String::new(),
            terminal,
            game,
            host,
            glossary,
            people,
            viewer,
        }
        .run();
        set_auto_pass(game, false).and(ending)
    }
}

struct Sitting<'a> {
    terminal: &'a mut Terminal,
    game: &'a mut Game,
    host: &'a mut dyn Host,
    bots: BTreeMap<String, Bot>,
    people: Vec<String>,
    glossary: Glossary,
    plan: Plan,
    journals: BTreeMap<String, Journal>,
    /// Whose view is shown.
    viewer: String,
    /// Whether nobody has taken the keyboard yet, of several people.
    is_covered: bool,
    answers: usize,
    marks: Vec<Mark>,
    notice: String,
}

/// Just before a person's move: where an undo goes.
struct Mark {
    answers: usize,
    journal_lengths: Vec<usize>,
    /// Whose move it was, if others had yet to decide at the same time.
    sealed_by: Option<String>,
}

impl Sitting<'_> {
    fn run(mut self) -> io::Result<Ending> {
        self.follow()?;
        loop {
            let asked = self.game.asked().unwrap_or_default().to_owned();
            let chosen = if let Some(outcome) = self.game.outcome() {
                match self.farewell(&outcome)? {
                    Reply::Command(Command::Undo) => Err(Command::Undo),
                    _ => return Ok(Ending::Over(Box::new(outcome))),
                }
            } else if let Some(bot) = self.bots.get_mut(&asked) {
                let answer = bot.choose(self.game).map_err(io::Error::other)?;
                self.give(&[answer]).map_err(io::Error::other)?;
                let seen = self.journals[&self.viewer].length();
                self.follow()?;
                // A pause for a pass would be dull, and one for a sealed move would give it away.
                let has_news = self.journals[&self.viewer].length() > seen;
                if !has_news || self.watch()? { continue } else { Err(Command::Quit) }
            } else if self.hand_over(&asked)? {
                self.ask()?
            } else {
                Err(Command::Quit)
            };
            match chosen {
                Ok(answers) => self.make(&answers)?,
                Err(Command::Quit) => return Ok(Ending::Quit),
                Err(Command::Undo) => self.undo()?,
                Err(Command::Save) => {
                    self.notice = self.host.save(self.game).unwrap_or_else(|why| why)
                }
                Err(_) => {}
            }
        }
    }

    fn make(&mut self, answers: &[Answer]) -> io::Result<()> {
        let journal_lengths = self.journals.values().map(Journal::length).collect();
        let sealed_by = (self.game.waiting().len() > 1).then(|| self.viewer.clone());
        let mark = Mark { answers: self.answers, journal_lengths, sealed_by };
        match self.give(answers) {
            Ok(()) => self.marks.push(mark),
            // An error's words are for programmers, and only in English.
            Err(error)
                if error.kind() == ErrorKind::Refused
                    && !self.game.rules().translator().is_english() =>
            {
                self.notice = phrase("That is not allowed.")
            }
            Err(error) => self.notice = error.to_string(),
        }
        self.follow()
    }

    /// All of them, or none.
    fn give(&mut self, answers: &[Answer]) -> onplay::Result<()> {
        let before = (answers.len() > 1).then(|| self.game.clone());
        if let Err(error) = answers.iter().try_for_each(|answer| self.game.answer(answer.clone())) {
            before.into_iter().for_each(|before| *self.game = before);
            return Err(error);
        }
        self.answers += answers.len();
        self.tell_host();
        Ok(())
    }

    fn tell_host(&mut self) {
        if let Err(cause) = self.host.changed(self.game) {
            self.notice = cause;
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        let is_sealed = self.game.is_sealed();
        let is_free =
            |mark: &mut Mark| !is_sealed || mark.sealed_by.iter().all(|seat| *seat == self.viewer);
        let Some(mark) = self.marks.pop_if(is_free) else {
            self.notice = phrase("There is nothing to take back.");
            return Ok(());
        };
        while self.answers > mark.answers {
            self.game.undo().map_err(io::Error::other)?;
            self.answers -= 1;
        }
        for ((seat, journal), kept) in self.journals.iter_mut().zip(mark.journal_lengths) {
            journal.rewind(self.game, seat, kept).map_err(io::Error::other)?;
        }
        self.notice = phrase("Taken back.");
        self.tell_host();
        Ok(())
    }

    fn follow(&mut self) -> io::Result<()> {
        for (seat, journal) in &mut self.journals {
            journal.follow(self.game, seat, &self.glossary).map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn page(&self) -> io::Result<Page> {
        let scene = Scene::of(self.game, &self.viewer).map_err(io::Error::other)?;
        let (log, read) = self.journals[&self.viewer].shown();
        let undo = self.host.allows_undo().then_some(Command::Undo);
        Ok(Page {
            title: self.host.title(self.game),
            status: joined(
                [self.host.status(self.game), heading::turn(self.game, &scene, &self.glossary)],
                " · ",
            ),
            table: Some(Table::of(&scene, &self.glossary, &self.plan, !self.people.is_empty())),
            log,
            read,
            commands: [Command::Look].into_iter().chain(undo).collect(),
            ..Page::default()
        })
    }

    fn name(&self, seat: &str) -> String {
        let view = self.game.view(&self.viewer).ok();
        view.and_then(|view| Some(view.get(seat)?.name.clone())).unwrap_or_default()
    }

    fn watch(&mut self) -> io::Result<bool> {
        let Some(seat) = self.game.asked().filter(|at| self.bots.contains_key(*at)) else {
            return Ok(true);
        };
        let prompt = say("{seat} is playing…", &[("seat", &self.name(seat))]);
        let mut page = Page { prompt, commands: vec![Command::Quit], ..self.page()? };
        if self.is_covered {
            (page.table, page.log) = (None, Vec::new());
        }
        self.terminal.front.watch(&page)
    }

    /// Shows nothing until the next person has the keyboard. False if they quit.
    fn hand_over(&mut self, seat: &str) -> io::Result<bool> {
        if !self.people.iter().any(|person| person == seat)
            || seat == self.viewer && !self.is_covered
        {
            return Ok(true);
        }
        let page = Page {
            title: self.host.title(self.game),
            prompt: say(
                "{seat}, press Enter when only you can see the screen.",
                &[("seat", &self.name(seat))],
            ),
            asks: Asks::Nothing,
            commands: vec![Command::Quit],
            ..Page::default()
        };
        (self.viewer, self.is_covered) = (seat.to_owned(), false);
        Ok(self.terminal.ask(&page)? != Reply::Command(Command::Quit))
    }

    fn farewell(&mut self, outcome: &Outcome) -> io::Result<Reply> {
        let headline = match (&self.people[..], &outcome.winners[..]) {
            ([person], _) if outcome.losers.contains(person) => phrase("You lose."),
            _ if outcome.draw => phrase("A draw."),
            ([_], winners @ [_, _, ..]) => {
                let others = winners.iter().filter(|&seat| !self.people.contains(seat));
                say("You win, with {seats}!", &[("seats", &list(others.map(|at| self.name(at))))])
            }
            ([_], _) => phrase("You win!"),
            (_, []) => say(
                "Lost by {seats}.",
                &[("seats", &list(outcome.losers.iter().map(|at| self.name(at))))],
            ),
            (_, winners) => {
                say("Won by {seats}.", &[("seats", &list(winners.iter().map(|at| self.name(at))))])
            }
        };
        let notice = joined(
            [&outcome.reason.message, &self.scores(outcome), &std::mem::take(&mut self.notice)],
            " ",
        );
        let prompt = self.host.farewell();
        self.terminal.ask(&Page { headline, notice, prompt, asks: Asks::Nothing, ..self.page()? })
    }

    /// The losers' come last.
    fn scores(&self, outcome: &Outcome) -> String {
        let mut scores = Vec::from_iter(&outcome.scores);
        scores.sort_by_key(|(seat, _)| outcome.losers.contains(seat));
        match scores[..] {
            [] => String::new(),
            [(_, score)] => say("Score: {score}.", &[("score", score)]),
            _ => {
                let each = scores.iter().map(|(seat, n)| {
                    say("{score} for {seat}", &[("score", n), ("seat", &self.name(seat))])
                });
                say("Scores: {scores}.", &[("scores", &joined(each, ", "))])
            }
        }
    }

    fn ask(&mut self) -> io::Result<Move> {
        let Some(decision) = self.game.decision() else { return Ok(Err(Command::Back)) };
        let scene = Scene::of(self.game, &decision.seat).map_err(io::Error::other)?;
        let mut page = Page { notice: std::mem::take(&mut self.notice), ..self.page()? };
        page.commands.extend([Command::Save, Command::Quit]);
        page.prompt = heading::prompt(&decision, &scene, &self.glossary);
        self.journals.entry(self.viewer.clone()).or_default().mark_as_read();
        let offers = Offers {
            game: self.game,
            scene: &scene,
            decision: &decision,
            glossary: &self.glossary,
        };
        Asking { terminal: self.terminal, host: self.host, offers, page }.run()
    }
}

//! One answer's events, as one seat reads them.

use onplay_engine::run::Rules;
use onplay_engine::text::Wording;
use onplay_engine::text::log::{Template, Told};
use onplay_engine::text::translation::{Context, Language};

use super::alterations::Alterations;
use super::changes::Changes;
use super::moves::Moves;
use super::{LogEntry, LogKind};
use crate::events::NamedEvent;
use crate::view::{SeatNames, Words};
use crate::{Cause, Change, GAME, Handle, Layout};

/// Here and below, an event is given by its place among `events`.
pub(super) struct Reading<'a> {
    pub rules: &'a Rules,
    pub words: &'a Words,
    pub layout: &'a Layout,
    seat_names: &'a SeatNames,
    pub seat: &'a str,
    pub events: &'a [NamedEvent],
    /// How many of them are of the game's set-up.
    pub set_up: usize,
}

/// Events of one sort that come one after another, and may share sentences.
enum Run<'a> {
    None,
    Moves(Moves<'a>),
    Changes(Changes<'a>),
    Alterations(Alterations<'a>),
}

impl<'a> Reading<'a> {
    pub fn new(
        rules: &'a crate::Rules,
        layout: &'a Layout,
        seat_names: &'a SeatNames,
        seat: &'a str,
        events: &'a [NamedEvent],
    ) -> Self {
        let starts_game =
            |named: &NamedEvent| matches!(named.event.change, Change::Turn { turn: 1, .. });
        Self {
            rules: &rules.0,
            words: rules.words_for(rules.viewer(seat).unwrap_or_default()),
            layout,
            seat_names,
            seat,
            events,
            set_up: events.iter().position(starts_game).unwrap_or(0),
        }
    }

    pub fn language(&self) -> Language<'a> {
        self.words.language()
    }

    pub fn wording(&self) -> Wording<'a> {
        self.words.wording(self.rules)
    }

    pub fn entries(&self) -> Vec<LogEntry> {
        if let Some(entry) = self.interruption() {
            return vec![entry];
        }
        let happenings = self.happenings();
        let mut sentences = happenings.entries.into_iter().peekable();
        let mut entries = Vec::new();
        let mut run = Run::None;
        for (at, is_told) in happenings.is_told.into_iter().enumerate() {
            let mut others =
                Vec::from_iter(std::iter::from_fn(|| sentences.next_if(|entry| entry.event == at)));
            if !is_told {
                others.extend(
                    self.ability(at).or_else(|| self.stacking(at)).or_else(|| self.course(at)),
                );
            }
            if !others.is_empty() {
                self.end(&mut run, &mut entries);
                entries.extend(others);
            }
            if !is_told {
                self.extend(&mut run, at, &mut entries);
            }
        }
        self.end(&mut run, &mut entries);
        // An ability that queues its steps starts twice.
        entries.dedup_by(|later, first| {
            later.kind == LogKind::Ability
                && (&later.text, &later.things) == (&first.text, &first.things)
        });
        self.indent(&mut entries);
        let mut entries = self.without_idle_statuses(entries);
        for entry in entries.iter_mut().filter(|entry| self.events[entry.event].is_private) {
            entry.planned = true;
            entry.text =
                self.language().say("Planned: {move}", &[("move", entry.text.as_str().into())]);
        }
        entries
    }

    /// Adds a move, a shuffle or a change to the run, or else ends that and starts another.
    fn extend(&self, run: &mut Run<'a>, at: usize, entries: &mut Vec<LogEntry>) {
        if let Some(moved) = self.moved(at) {
            if !matches!(run, Run::Moves(moves) if moves.takes(self, &moved)) {
                self.end(run, entries);
                *run = Run::Moves(Moves::default());
            }
            if let Run::Moves(moves) = run {
                moves.add(moved);
            }
        } else if let Some(changed) = self.changed(at) {
            if !matches!(run, Run::Changes(changes) if changes.takes(self, &changed)) {
                self.end(run, entries);
                *run = Run::Changes(Changes::default());
            }
            if let Run::Changes(changes) = run {
                changes.add(changed);
            }
        } else if let Change::Shuffled { pile } = self.change(at) {
            let is_told = if let Run::Moves(moves) = run { moves.shuffle(pile) } else { false };
            self.end(run, entries);
            entries.extend((!is_told).then(|| self.shuffle(at, pile)).flatten());
        } else {
            for altered in self.altered(at) {
                if !matches!(run, Run::Alterations(alterations) if alterations.takes(self, &altered))
                {
                    self.end(run, entries);
                    *run = Run::Alterations(Alterations::default());
                }
                if let Run::Alterations(alterations) = run {
                    alterations.add(altered);
                }
            }
        }
    }

    fn end(&self, run: &mut Run<'a>, entries: &mut Vec<LogEntry>) {
        match std::mem::replace(run, Run::None) {
            Run::None => {}
            Run::Moves(moves) => entries.extend(moves.entries(self)),
            Run::Changes(changes) => entries.extend(changes.entries(self)),
            Run::Alterations(alterations) => entries.extend(alterations.entries(self)),
        }
    }

    pub fn change(&self, at: usize) -> &'a Change {
        &self.events[at].event.change
    }

    pub fn cause(&self, at: usize) -> Option<&'a Cause> {
        self.events[at].event.cause.as_ref()
    }

    /// Whether an ability in sight did it, as opposed to the rules.
    pub fn is_by_ability(&self, at: usize) -> bool {
        self.cause(at).is_some_and(|cause| !cause.ability.starts_with("rule/"))
    }

    pub fn is_pass(&self, cause: &Cause) -> bool {
        let id = cause.ability.strip_prefix("rule/action/");
        self.rules.program.actions.iter().any(|action| action.is_pass && id == Some(&action.id))
    }

    /// What something that an event mentions was called then.
    pub fn name(&self, at: usize, handle: &str) -> Option<String> {
        let named = self.events[at].names.iter().find(|(known, _)| known.as_str() == handle);
        let seat = || {
            Some(self.language().name(
                Context::Seat,
                self.seat_names.of(self.rules, self.rules.schema.seat(handle)?)?,
            ))
        };
        named.map(|(_, name)| name.as_str()).or_else(seat).map(String::from)
    }

    /// The same, but the reader is `you`.
    pub fn told(&self, at: usize, handle: &str) -> Option<Told> {
        match handle {
            _ if handle == self.seat => Some(Told::You),
            GAME => Some(Told::Name(self.language().phrase("the game").into())),
            _ => self.name(at, handle).map(Told::Name),
        }
    }

    /// Whose a card is at an event: the seat that it has just moved for, or else the one that acts.
    pub fn owner(&self, at: usize, card: &str) -> Option<&'a str> {
        let moved_for = |at| match self.change(at) {
            Change::Moved { card: Some(moved), from, to, shown } if moved.as_str() == card => {
                let seat = to.seat.as_ref().or_else(|| from.as_ref()?.seat.as_ref());
                shown.as_ref().map(|shown| &shown.owner).or(seat).map(String::as_str)
            }
            _ => None,
        };
        let actor = |at| {
            let cause = self.cause(at).filter(|cause| cause.ability.starts_with("rule/action/"))?;
            // What a pass sets going may be anyone's.
            (!self.is_pass(cause)).then(|| cause.source.as_str())
        };
        recent(at + 1).find_map(moved_for).or_else(|| actor(at))
    }

    /// The first of the templates that has a form for what is told. None if that says nothing.
    pub fn sentence(
        &self,
        templates: impl IntoIterator<Item = Template<'a>>,
        told: &[(&'a str, Told)],
    ) -> Option<String> {
        let wording = self.wording();
        let found = templates.into_iter().find_map(|text| wording.log_sentence(text, told));
        found.filter(|sentence| !sentence.is_empty())
    }

    pub fn entry(&self, at: usize, kind: LogKind, text: String) -> LogEntry {
        LogEntry { text, kind, id: None, things: Vec::new(), depth: 0, event: at, planned: false }
    }
}

impl LogEntry {
    pub(super) fn about(self, id: &str, things: impl IntoIterator<Item = Handle>) -> Self {
        let things = indexmap::IndexSet::<Handle>::from_iter(things);
        Self { id: Some(id.to_owned()), things: things.into_iter().collect(), ..self }
    }
}

/// The events just before one, the latest first. There are only so many, so that a long answer
/// costs no more for each event than a short one.
pub(super) fn recent(at: usize) -> impl Iterator<Item = usize> {
    const FURTHEST: usize = 200;
    (0..at).rev().take(FURTHEST)
}

/// Those of a form's tests that hold.
pub(super) fn tests<const N: usize>(
    tests: [(&str, bool); N],
) -> impl Iterator<Item = (&str, Told)> {
    tests.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| (name, Told::Holds))
}

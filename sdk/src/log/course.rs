//! The course of a game: its turns, its end, and what becomes of its seats and cards.

use onplay_engine::text::log::{Template, Told};
use onplay_engine::text::translation::usual;

use super::reading::{Reading, recent};
use super::{LogEntry, LogKind};
use crate::events::{Detail, NamedEvent};
use crate::{Change, EndCause, Handle, Outcome, Thing};

impl Reading<'_> {
    /// For an undo, a reload or an unsealing, whose other events only lead the view to where the game now is.
    pub fn interruption(&self) -> Option<LogEntry> {
        let language = self.language();
        let (kind, text) = match &self.events.first()?.event.change {
            Change::Undone { .. } => {
                (LogKind::Undo, language.phrase("The last move is taken back."))
            }
            Change::Reloaded { .. } => {
                (LogKind::Reload, language.phrase("The rules are reloaded."))
            }
            Change::Unsealed { .. } => (LogKind::Unsealed, language.phrase("All have decided.")),
            _ => return None,
        };
        Some(self.entry(0, kind, text.to_owned()))
    }

    pub fn course(&self, at: usize) -> Option<LogEntry> {
        let (kind, text, things) = match self.change(at) {
            Change::Turn { turn: turn @ 1.., active } => {
                let players =
                    self.rules.schema.seats.iter().filter(|seat| !seat.is_passive).count();
                let number = ("turn", i64::from(*turn).into());
                let text = match self.name(at, active).filter(|_| players > 1) {
                    Some(name) => {
                        self.language().say("Turn {turn}: {seat}", &[number, ("seat", name.into())])
                    }
                    None => self.language().say("Turn {turn}", &[number]),
                };
                let is_extra = self.events[at].details.contains(&Detail::ExtraTurn);
                let text = if is_extra {
                    self.language().say("{turn} (extra turn)", &[("turn", text.into())])
                } else {
                    text
                };
                (LogKind::Turn, text, vec![active.as_str().into()])
            }
            Change::Ended { outcome: Some(outcome) } => {
                let winners = outcome.winners.iter().map(|seat| Handle::from(seat.as_str()));
                (LogKind::End, self.ending(at, outcome)?, winners.collect())
            }
            Change::Updated { thing } => {
                let entry = self.entry(at, LogKind::Change, self.fate(at, thing)?);
                return Some(LogEntry { things: vec![thing.handle.clone()], ..entry });
            }
            _ => return None,
        };
        Some(LogEntry { things, ..self.entry(at, kind, text) })
    }

    fn ending(&self, at: usize, outcome: &Outcome) -> Option<String> {
        let is_player = |id: &&String| {
            self.rules.schema.seats.iter().any(|seat| seat.id == **id && !seat.is_passive)
        };
        let players = |ids: &[String]| {
            Vec::from_iter(ids.iter().filter(is_player).filter_map(|id| self.told(at, id)))
        };
        let winners = players(&outcome.winners);
        let (template, seats) = match () {
            _ if outcome.draw => (usual("the game is a draw"), Told::Holds),
            _ if winners.is_empty() => {
                (usual("$seats lose(s)"), Told::list(players(&outcome.losers), self.language()))
            }
            _ => (usual("$seats win(s)"), Told::list(winners, self.language())),
        };
        let result = self.sentence([Template::Plain(template)], &[("seats", seats)])?;
        let reason = &outcome.reason;
        let is_bare = reason.ending.is_none()
            && matches!(
                reason.cause,
                EndCause::Win | EndCause::Lose | EndCause::Draw | EndCause::Unknown
            );
        let told =
            [(!is_bare).then(|| reason.message.clone()), Some(result), self.scores(at, outcome)];
        Some(Vec::from_iter(told.into_iter().flatten()).join(" "))
    }

    fn scores(&self, at: usize, outcome: &Outcome) -> Option<String> {
        let seats = self.rules.schema.seats.iter();
        let scores = Vec::from_iter(seats.filter_map(|seat| {
            let score = outcome.scores.get(&seat.id)?;
            Some((self.name(at, &seat.id)?, score))
        }));
        match &scores[..] {
            [] => None,
            [(_, score)] => {
                Some(self.language().say("Score: {score}.", &[("score", (**score).into())]))
            }
            _ => {
                let each = scores.iter().map(|(name, score)| {
                    self.language().say(
                        "{score} for {seat}",
                        &[("score", (**score).into()), ("seat", name.as_str().into())],
                    )
                });
                Some(self.language().say(
                    "Scores: {scores}.",
                    &[("scores", Vec::from_iter(each).join(", ").into())],
                ))
            }
        }
    }

    /// `thing` is as it is after the event.
    fn fate(&self, at: usize, thing: &Thing) -> Option<String> {
        let NamedEvent { details, names, .. } = &self.events[at];
        if details.iter().any(|detail| matches!(detail, Detail::TurnedDown | Detail::TurnedUp)) {
            return None;
        }
        let named = names.iter().rfind(|(known, _)| *known == thing.handle);
        let name = Told::Name(named.map_or(&thing.name, |(_, name)| name).clone());
        // The event itself has only the new name.
        let earlier = recent(at).find_map(|at| self.told(at, thing.handle.as_str()));
        let before = earlier.or_else(|| self.told(at, thing.handle.as_str()))?;
        let is_seat = self.rules.schema.seat(thing.handle.as_str()).is_some();
        let is_over =
            || (at..self.events.len()).any(|at| matches!(self.change(at), Change::Ended { .. }));
        let template = match () {
            _ if thing.lost && !is_over() => usual("$thing (is/are) out of the game"),
            _ if is_seat => return None,
            _ if before != name => usual("$thing become(s) $name"),
            _ if thing.silenced && details.is_empty() && self.is_by_ability(at) => {
                usual("$thing (is/are) silenced")
            }
            _ => return None,
        };
        let told = [("thing", before), ("name", name)];
        self.sentence([Template::Plain(template)], &told)
    }
}

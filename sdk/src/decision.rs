//! What a game waits for, and how it is answered.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use onplay_engine::ids::Thing;
use onplay_engine::run::{self, Input};

use crate::options::Unlisted;
use crate::rules::seat_id;
use crate::view::Sight;
use crate::{Error, ErrorKind, Game, Handle, Outcome, Result};

/// How a game stands.
#[derive(Debug, Clone, PartialEq)]
pub enum Status {
    /// A seat must act or answer.
    Waiting(Decision),
    /// It has ended.
    Over(Outcome),
}

data! {
    /// What one seat must decide: an action, or picks in the middle of an ability.
    pub struct Decision {
        /// An answer that carries this is refused once the game has moved on.
        pub id: u64,
        /// Who decides.
        pub seat: String,
        /// What the player is told.
        pub prompt: String,
        /// The fewest options to pick.
        pub min: usize,
        /// The most options to pick.
        pub max: usize,
        /// Whether the order of the picks matters.
        pub ordered: bool,
        /// The card or seat whose ability asks.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub source: Option<Handle>,
        /// What may be picked.
        pub options: Vec<Choice>,
        /// Where the picks must pass a test of the pack's: some answers that do.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub valid_answers: Vec<Vec<usize>>,
    }

    /// One option of a decision. Its handles are those of the deciding seat's view.
    #[derive(Default)]
    pub struct Choice {
        /// In words: "Play Fireball → Ogre".
        pub label: String,
        /// The action's id. An option of a question has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub action: Option<String>,
        /// The action's parameter `card`, or the thing that a question offers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub card: Option<Handle>,
        /// The action's parameter `target`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub target: Option<Handle>,
        /// The id of the ability, or of the card that is not in the game, that it picks; or its word,
        /// which may be `yes` or `no`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub id: Option<String>,
        /// The action's other parameters that are seats, slots or cards.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub params: IndexMap<String, Handle>,
        /// What an answer may give as the parameter `slot`.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub slots: Vec<Handle>,
        /// What an answer may give as each other unlisted parameter.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub unlisted: IndexMap<String, Vec<Handle>>,
        /// The number that a question offers.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub number: Option<i64>,
        /// The action's parameters that are numbers.
        #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
        pub numbers: IndexMap<String, i64>,
        /// Whether it is the way to pass.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub ends_turn: bool,
        /// Whether it passes the right to act, and leaves the stage open.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub passes: bool,
    }
}

/// Picks among a decision's options, by index. Any index or list of them converts into one.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[must_use]
pub struct Answer {
    picks: Vec<usize>,
    params: Vec<(String, Handle)>,
    decision: Option<u64>,
    seat: Option<String>,
}

impl Answer {
    /// An answer with these picks, in this order.
    pub fn new(picks: impl IntoIterator<Item = usize>) -> Self {
        Self { picks: picks.into_iter().collect(), ..Self::default() }
    }

    /// Gives an unlisted parameter of the picked action, such as `slot`.
    pub fn with(mut self, param: &str, value: Handle) -> Self {
        self.params.push((param.to_owned(), value));
        self
    }

    /// Has it refused unless the decision with this id still waits.
    pub fn to(self, decision: u64) -> Self {
        Self { decision: Some(decision), ..self }
    }

    /// Has it refused unless this seat has a decision. Where several have, it says whose is meant,
    /// as [`to`](Self::to) does too.
    pub fn by(self, seat: &str) -> Self {
        Self { seat: Some(seat.to_owned()), ..self }
    }

    /// The options that it picks.
    pub fn picks(&self) -> &[usize] {
        &self.picks
    }
}

impl From<usize> for Answer {
    fn from(pick: usize) -> Self {
        Self::new([pick])
    }
}

impl<const N: usize> From<[usize; N]> for Answer {
    fn from(picks: [usize; N]) -> Self {
        Self::new(picks)
    }
}

impl From<Vec<usize>> for Answer {
    fn from(picks: Vec<usize>) -> Self {
        Self::new(picks)
    }
}

impl<T: AsRef<[usize]> + ?Sized> From<&T> for Answer {
    fn from(picks: &T) -> Self {
        Self::new(picks.as_ref().iter().copied())
    }
}

impl Game {
    /// The decision that waits, or the outcome.
    pub fn status(&self) -> Status {
        let over = || Status::Over(self.now.outcome(&self.rules, self.rules.language()));
        self.decision().map_or_else(over, Status::Waiting)
    }

    /// The seat that must decide, without the cost of wording its options. Of several, the first.
    pub fn asked(&self) -> Option<&str> {
        self.now.asked().map(|seat| seat_id(&self.rules.0, seat))
    }

    /// Every seat that has a decision. Where there are several, they may answer in any order.
    pub fn waiting(&self) -> Vec<&str> {
        self.now.waiting().map(|seat| seat_id(&self.rules.0, seat)).collect()
    }

    /// Whether seats are deciding at once, so that an answer stays secret until all are done.
    pub fn is_sealed(&self) -> bool {
        self.now.parts.is_some()
    }

    /// The `id` of the stage of the turn that waits for an action, if it has one.
    pub fn stage(&self) -> Option<&str> {
        let engine = &self.now.of(self.now.asked()?).engine;
        let run::Waiting::Action { stage } = *engine.waiting() else { return None };
        let id = self.rules.0.program.stages[stage].id.as_str();
        let mut written = self.rules.0.catalog.turn.iter().flat_map(|stage| &stage.id);
        written.any(|written| written.as_str() == id).then_some(id)
    }

    /// The decision that waits, or the first of several. Only its own seat may be shown it.
    pub fn decision(&self) -> Option<Decision> {
        self.decision_as(self.now.asked()?, None)
    }

    /// A seat's own decision. If it has none: of another seat's, only an id and whose it is.
    pub fn decision_for(&self, seat: &str) -> Result<Option<Decision>> {
        Ok(self.decision_as(self.rules.viewer(seat)?, None))
    }

    /// The same for a seat, or else the one that is asked, with no copy of the game to run code on.
    pub(crate) fn decision_in_place(&mut self, seat: Option<&str>) -> Result<Option<Decision>> {
        let seat = seat.map(|seat| self.rules.viewer(seat)).transpose()?.or(self.now.asked());
        let engine = Arc::get_mut(&mut self.now.engine).filter(|engine| seat == engine.asked());
        let unlisted = engine.map(|engine| engine.with_room(Unlisted::of));
        Ok(seat.and_then(|seat| self.decision_as(seat, unlisted)))
    }

    pub(crate) fn decision_as(&self, seat: Thing, unlisted: Option<Unlisted>) -> Option<Decision> {
        let engine = &self.now.of(seat).engine;
        let sight = self.sight(seat);
        let asked = if self.now.is_asked(seat) { seat } else { self.now.asked()? };
        let blank = Decision {
            id: self.now.decision_of(seat),
            seat: seat_id(sight.rules, asked).to_owned(),
            prompt: String::new(),
            min: 0,
            max: 0,
            ordered: false,
            source: None,
            options: Vec::new(),
            valid_answers: Vec::new(),
        };
        let mut copy = Cow::Borrowed(&**engine);
        Some(match engine.question() {
            _ if seat != asked => Decision {
                prompt: sight
                    .language()
                    .say("Waiting for {seat}", &[("seat", sight.name_of(asked).into())]),
                ..blank
            },
            Some(question) => sight.question(question, blank, &mut copy),
            None => {
                let unlisted = unlisted.unwrap_or_else(|| {
                    let is_wanted = Unlisted::places(engine).next().is_some();
                    if is_wanted {
                        copy.to_mut().with_room(Unlisted::of)
                    } else {
                        Unlisted::default()
                    }
                });
                let choices = engine.choices().iter().enumerate();
                let options = choices
                    .map(|(pick, &at)| sight.action(at, unlisted.of_option(pick), &mut copy));
                let prompt = sight.language().phrase("Choose an action").to_owned();
                Decision { prompt, min: 1, max: 1, options: options.collect(), ..blank }
            }
        })
    }

    /// Whether the waiting decision would accept these picks, such as the tiles of a word.
    pub fn accepts(&self, picks: &[usize]) -> bool {
        self.accepts_as(self.now.asked().unwrap_or_default(), picks)
    }

    /// The same for one of several seats that decide at once.
    pub fn accepts_for(&self, seat: &str, picks: &[usize]) -> Result<bool> {
        Ok(self.accepts_as(self.waiting_seat(seat)?, picks))
    }

    pub(crate) fn accepts_as(&self, seat: Thing, picks: &[usize]) -> bool {
        let engine = &self.now.of(seat).engine;
        match engine.question() {
            Some(_) => self.engine_copy(seat).is_valid(picks).unwrap_or(false),
            None => matches!(picks, [pick] if *pick < engine.choices().len()),
        }
    }

    pub(crate) fn sight(&self, seat: Thing) -> Sight<'_> {
        self.now.sight(&self.rules, seat)
    }

    /// Refuses a seat that has no decision.
    pub(crate) fn waiting_seat(&self, id: &str) -> Result<Thing> {
        let seat = self.rules.seat(id)?;
        let message = match self.asked() {
            _ if self.now.is_asked(seat) => return Ok(seat),
            Some(asked) => format!("{asked} must decide, not {id}"),
            None => "the game is over".to_owned(),
        };
        Err(Error::new(ErrorKind::Refused, message))
    }

    /// Whose it is, and what the engine takes.
    #[inline]
    pub(crate) fn resolve(&self, answer: Answer) -> Result<(Thing, Input)> {
        let has_id = |id| self.now.waiting().find(|&seat| self.now.decision_of(seat) == id);
        let seat = match &answer.seat {
            Some(seat) => self.waiting_seat(seat)?,
            None if self.now.parts.is_none() => self.now.engine.asked().unwrap_or_default(),
            None => answer.decision.and_then(has_id).or(self.now.asked()).unwrap_or_default(),
        };
        let engine = &self.now.of(seat).engine;
        let now = || self.now.decision_of(seat);
        if let Some(id) = answer.decision.filter(|&id| id != now()) {
            let now = now();
            let message = format!("this answers decision {id}, but the game is at decision {now}");
            return Err(Error::new(ErrorKind::Stale, message));
        }
        let choice = answer.picks.first().and_then(|&pick| engine.choices().get(pick));
        let actions = &self.rules.0.program.actions;
        let params = choice.map_or(&[][..], |choice| &actions[choice.action].params);
        let refused = |message| Error::new(ErrorKind::Refused, message);
        let unlisted = answer.params.iter().map(|(name, handle)| {
            let place = params.iter().position(|at| at.id == *name && at.unlisted.is_some());
            let place = place.ok_or_else(|| refused(format!("this option takes no `{name}`")))?;
            let thing = engine.asked().and_then(|seat| self.sight(seat).find(handle));
            Ok((place, thing.ok_or_else(|| refused(format!("that `{name}` is not possible")))?))
        });
        Ok((
            seat,
            Input::Answer { unlisted: unlisted.collect::<Result<_>>()?, picks: answer.picks },
        ))
    }
}

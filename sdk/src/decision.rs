//! What a game waits for, and how it is answered.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::knowledge::Viewer;
use onplay_engine::number::unlisted;
use onplay_engine::run::{self, Input, Question};
use onplay_engine::types::Item;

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
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub numbers: BTreeMap<String, i64>,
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
        let over = || Status::Over(self.now.outcome(&self.rules));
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
            _ if seat != asked => {
                Decision { prompt: format!("Waiting for {}", sight.name_of(asked)), ..blank }
            }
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
                let prompt = "Choose an action".to_owned();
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
    pub(crate) fn resolve(&self, answer: Answer) -> Result<(Thing, Input)> {
        let has_id = |id| self.now.waiting().find(|&seat| self.now.decision_of(seat) == id);
        let seat = match &answer.seat {
            Some(seat) => self.waiting_seat(seat)?,
            None => answer.decision.and_then(has_id).or(self.now.asked()).unwrap_or_default(),
        };
        let engine = &self.now.of(seat).engine;
        let now = self.now.decision_of(seat);
        if let Some(id) = answer.decision.filter(|&id| id != now) {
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

/// What the unlisted parameters of a decision's options may be, in the order of the options.
#[derive(Default)]
pub(crate) struct Unlisted(Vec<Possible>);

struct Possible {
    pick: usize,
    /// Among the action's parameters.
    place: usize,
    values: Vec<Thing>,
}

impl Unlisted {
    /// Each option's pick, with the place of each of its unlisted parameters.
    fn places(game: &run::Game) -> impl Iterator<Item = (usize, usize)> {
        game.choices().iter().enumerate().flat_map(|(pick, choice)| {
            let params = game.rules().program.actions[choice.action].params.iter().enumerate();
            params
                .filter(|(_, param)| param.unlisted.is_some())
                .map(move |(place, _)| (pick, place))
        })
    }

    fn of(game: &mut run::Game) -> Self {
        let blank = |(pick, place)| Possible { pick, place, values: Vec::new() };
        let mut all = Vec::from_iter(Self::places(game).map(blank));
        for Possible { pick, place, values } in &mut all {
            let choice = game.choices()[*pick];
            *values = game.probe().unlisted(choice, *place).unwrap_or_default();
        }
        Self(all)
    }

    fn of_option(&self, pick: usize) -> &[Possible] {
        let rest = &self.0[self.0.partition_point(|at| at.pick < pick)..];
        &rest[..rest.iter().take_while(|at| at.pick == pick).count()]
    }
}

impl Sight<'_> {
    fn question(
        &self,
        question: &Question,
        blank: Decision,
        game: &mut Cow<run::Game>,
    ) -> Decision {
        let ask = &self.rules.program.asks[question.ask];
        let option = |&value: &Thing| Choice {
            label: self.label(ask.item, value).into_owned(),
            card: self.item_handle(ask.item, value),
            id: self.item_id(ask.item, value),
            number: (ask.item == Item::Number).then(|| unlisted(value.into())),
            ..Choice::default()
        };
        let prompt = match (self.prompt(question, game), question.min, question.max) {
            (words, ..) if !words.is_empty() => words,
            _ if ask.item == Item::YesOrNo => self.yes_or_no(question),
            (_, 1, 1) if ask.item == Item::Number => "Choose a number".to_owned(),
            (_, min, max) if min == max => format!("Choose {max}"),
            (_, 0, max) => format!("Choose up to {max}"),
            (_, min, max) => format!("Choose {min} to {max}"),
        };
        Decision {
            prompt,
            min: question.min,
            max: question.max,
            ordered: ask.is_ordered,
            source: self.handle(question.source),
            options: question.options.iter().map(option).collect(),
            valid_answers: question.known_answers.clone(),
            ..blank
        }
    }

    /// What is asked where the pack has no words for it.
    fn yes_or_no(&self, question: &Question) -> String {
        let viewer = Viewer::new(self.rules, self.state, self.seat);
        let text = &self.words.ability(self.rules, question.ability).text;
        match viewer.knows_cause(question.source, question.ability) && !text.is_empty() {
            true => format!("{}: {text}", self.name_of(question.source)),
            false => "Yes or no?".to_owned(),
        }
    }

    fn action(
        &self,
        choice: run::Choice,
        unlisted: &[Possible],
        game: &mut Cow<run::Game>,
    ) -> Choice {
        let action = &self.rules.program.actions[choice.action];
        let mut option = Choice {
            label: self.action_label(action, choice, game),
            action: Some(action.id.clone()),
            ends_turn: action.ends_turn,
            passes: action.is_pass,
            ..Choice::default()
        };
        for (place, (param, value)) in action.params.iter().zip(choice.params).enumerate() {
            if param.item == Item::Number && !value.is_none() {
                option
                    .numbers
                    .insert(param.id.clone(), onplay_engine::number::unlisted(value.into()));
            } else if option.id.is_none() {
                option.id = self.item_id(param.item, value);
            }
            let possible =
                unlisted.iter().find(|at| at.place == place).map_or_else(Vec::new, |at| {
                    let mut handles = Vec::with_capacity(at.values.len());
                    handles.extend(
                        at.values.iter().filter_map(|&at| self.item_handle(param.item, at)),
                    );
                    handles
                });
            match (param.id.as_str(), self.item_handle(param.item, value)) {
                ("card", Some(handle)) => option.card = Some(handle),
                ("target", Some(handle)) => option.target = Some(handle),
                (id, Some(handle)) => drop(option.params.insert(id.to_owned(), handle)),
                ("slot", None) => option.slots = possible,
                (_, None) if possible.is_empty() => {}
                (id, None) => drop(option.unlisted.insert(id.to_owned(), possible)),
            }
        }
        option
    }

    fn item_handle(&self, item: Item, value: Thing) -> Option<Handle> {
        item.is_thing().then(|| self.handle(value))?
    }

    fn item_id(&self, item: Item, value: Thing) -> Option<String> {
        match item {
            Item::Thing(_) if value.as_definition().is_none() => None,
            Item::YesOrNo => Some(self.label(item, value).to_lowercase()),
            Item::Word(_) => {
                Some(self.state.text(&self.rules.program.tables, value.into()).to_owned())
            }
            Item::Ability if !value.is_none() => {
                Some(self.words.ability(self.rules, AbilityId::new(value.raw())).id.clone())
            }
            _ => self.rules.names().symbol_id(item.ty(), value.into()).map(String::from),
        }
    }

    pub(crate) fn label(&self, item: Item, value: Thing) -> Cow<'_, str> {
        match item {
            _ if value.is_none() => "nothing".into(),
            Item::Ability => {
                let ability = AbilityId::new(value.raw());
                let name = self.rules.ability_name(ability);
                name.map_or_else(
                    || (&self.words.ability(self.rules, ability).text).into(),
                    Cow::from,
                )
            }
            Item::Number => unlisted(value.into()).to_string().into(),
            Item::YesOrNo => if unlisted(value.into()) == 0 { "No" } else { "Yes" }.into(),
            Item::Word(_) => onplay_engine::spelling::title(
                self.state.text(&self.rules.program.tables, value.into()),
            )
            .into(),
            Item::Happened(event) => self.rules.schema.events[event].id.as_str().into(),
            Item::Thing(_) | Item::Result(_) => self.name_of(value).into(),
        }
    }
}

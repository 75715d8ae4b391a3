//! The texts of what is on the table, with their numbers as they are now.

use std::collections::BTreeMap;

use onplay_engine::ids::{AbilityId, Thing};
use onplay_engine::knowledge::{self, Viewer};
use onplay_engine::live::LiveTexts;
use onplay_engine::run::Rules;
use onplay_engine::state::State;
use onplay_engine::text::live::Subject;

use crate::{Error, ErrorKind, Game, Handle, Result, Text};

data! {
    /// All that there is to read on a card, a seat or a slot. A number that cannot be known is as
    /// it is printed.
    #[derive(Default)]
    pub struct LiveText {
        /// A card's rules text. A silenced card has no abilities in it.
        pub card: Text,
        /// What each of its statuses does, by their ids.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub statuses: Vec<StatusText>,
        /// Each ability that it has been given, as in the view.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub granted: Vec<Text>,
        /// The ability that it has planned.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub intent: Option<Text>,
        /// The ability that it stands for on the stack, if the seat may know that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub stands_for: Option<StackedAbility>,
    }

    /// An ability that waits on the stack.
    pub struct StackedAbility {
        /// What has it, while the seat can name that.
        pub source: Option<Handle>,
        /// What that is called.
        pub source_name: String,
        /// As an event's `cause.ability` gives it.
        pub ability: String,
        /// Its rules text.
        pub text: Text,
    }

    /// A status that something has.
    pub struct StatusText {
        /// Its id in the pack.
        pub id: String,
        /// As shown to players.
        pub name: String,
        /// How many it has.
        pub stacks: i64,
        /// What so many do.
        pub text: Text,
    }
}

/// The source and the ability that a card stands for.
pub(crate) fn stacked(rules: &Rules, state: &State, card: Thing) -> Option<(Thing, AbilityId)> {
    rules.schema.extras.stack?;
    let watcher = state.watchers.iter().find(|watcher| watcher.stand_in(rules) == Some(card))?;
    Some((watcher.source(), rules.program.deferred[watcher.deferred].ability))
}

impl Game {
    /// The live text of something that a seat, or a [spectator](crate::SPECTATOR), sees. With a
    /// `target`, a number that depends on whom it goes to is as it would be for that one.
    pub fn text(&self, seat: &str, thing: &Handle, target: Option<&Handle>) -> Result<LiveText> {
        let reader = self.rules.viewer(seat)?;
        let thing = self.thing_in_sight(seat, thing)?;
        let target = target.map_or(Ok(Thing::NONE), |target| self.thing_in_sight(seat, target))?;
        Ok(self.live_text(
            &LiveTexts::new(&self.now.of(reader).engine, reader),
            reader,
            thing,
            target,
        ))
    }

    /// The same for everything in a seat's view that has any text, which is quicker than one by one.
    pub fn texts(&self, seat: &str) -> Result<BTreeMap<Handle, LiveText>> {
        let reader = self.rules.viewer(seat)?;
        let engine = &self.now.of(reader).engine;
        let sight = self.sight(reader);
        let texts = LiveTexts::new(engine, reader);
        let all = knowledge::things(engine.rules(), engine.state()).filter_map(|thing| {
            Some((sight.handle(thing)?, self.live_text(&texts, reader, thing, Thing::NONE)))
        });
        Ok(all.filter(|(_, text)| *text != LiveText::default()).collect())
    }

    fn thing_in_sight(&self, seat: &str, handle: &Handle) -> Result<Thing> {
        let found = self.sight(self.rules.viewer(seat)?).find(handle);
        found.ok_or_else(|| Error::new(ErrorKind::Unknown, format!("{seat} sees no `{handle}`")))
    }

    fn live_text(&self, texts: &LiveTexts, reader: Thing, thing: Thing, target: Thing) -> LiveText {
        let rules = &*self.rules.0;
        let state = self.now.of(reader).engine.state();
        let viewer = Viewer::of(&self.now.of(reader).engine, reader);
        let read = self.rules.as_read_by(reader);
        let text =
            |subject: Subject| read.text_of(texts.text(read.language(), subject, thing, target));

        let statuses = rules.schema.statuses.iter().enumerate().filter_map(|(entry, &cell)| {
            let stacks = state.get(rules, thing, cell);
            (stacks != 0 && viewer.shows_cell(thing, cell)).then(|| StatusText {
                id: rules.schema.attrs[cell].id.clone(),
                name: read.wording().status_name(entry),
                stacks,
                text: text(Subject::Status(entry)),
            })
        });
        let mut statuses: Vec<StatusText> = statuses.collect();
        statuses.sort_by(|one, other| one.id.cmp(&other.id));
        let granted = state.added_abilities(thing).map(|ability| text(Subject::Ability(ability)));
        let planned = AbilityId::from_value(state.get(rules, thing, rules.schema.plan.ability));
        let card = rules.schema.card_entry(state.record(rules, thing).definition);
        let stands_for = stacked(rules, state, thing)
            .filter(|&(source, ability)| viewer.knows_cause(source, ability))
            .map(|(source, ability)| StackedAbility {
                source: self.sight(reader).handle(source),
                source_name: self.sight(reader).name_of(source).to_owned(),
                ability: self.rules.words().ability(rules, ability).id.clone(),
                text: read.text_of(texts.text(
                    read.language(),
                    Subject::Ability(ability),
                    source,
                    Thing::NONE,
                )),
            });
        LiveText {
            stands_for,
            card: card.map(|entry| text(Subject::Card(entry))).unwrap_or_default(),
            statuses,
            granted: granted.filter(|granted| !granted.text.is_empty()).collect(),
            intent: (!planned.is_none()).then(|| text(Subject::Ability(planned))),
        }
    }
}

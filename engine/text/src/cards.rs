//! Saying whole cards and statuses.

use std::collections::BTreeSet;

use onplay_language::ids::{Cell, TriggerId};
use onplay_language::schema::{AttrKind, Definition, Names};
use onplay_language::spelling;
use onplay_language::syntax::template::{self, Blank};
use onplay_language::tree::Behaviour;

use crate::bindings::Possessor;
use crate::blanks::Blanks;
use crate::english;
use crate::parts::Mention;
use crate::term::{Core, Id, Term};
use crate::translation::STACKS;
use crate::writer::{Topic, Writer};

impl<'a> Writer<'a> {
    pub fn card(&mut self, entry: usize) -> String {
        let def = &self.catalog.cards[entry].def;
        let possessor = Possessor::card(Some(entry));
        let is_silenced = self.present.is_some_and(|present| present.is_silenced);
        if let Some(text) = def.text.as_ref().filter(|_| !is_silenced) {
            return self.written(text, &possessor);
        }
        let mut lines = vec![self.statuses(entry), self.requires(entry, &possessor)];
        for &ability in self.wording().own_abilities(entry).iter().filter(|_| !is_silenced) {
            let line = self.ability_line(ability);
            self.trigger_above = self.tree.abilities[ability].trigger;
            // Only a pattern or another ability can run it, so it is known by its name.
            let is_called =
                matches!(self.tree.abilities[ability].behaviour, Behaviour::Performed(_));
            lines.push(match self.schema.abilities[ability].name(self.catalog) {
                Some(name) if is_called && !line.is_empty() => format!("{name}: {line}"),
                _ => line,
            });
        }
        self.trigger_above = TriggerId::NONE;
        lines.extend(def.tags.iter().filter_map(|tag| self.tag_line(tag, &possessor)));
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    fn definition(&self, entry: usize) -> &'a Definition {
        &self.schema.definitions[self.schema.card_definition(entry)]
    }

    fn tag_line(&mut self, tag: &str, possessor: &Possessor<'a>) -> Option<String> {
        let entry = self.catalog.tags.top(tag)?;
        let def = &self.catalog.tags[entry].def;
        let line = self.written(def.text.as_ref()?, possessor);
        let (words, stop) = line.split_at(line.trim_end_matches('.').len());
        let is_keyword = def.explanation.is_some() && !words.is_empty();
        Some(if is_keyword { self.mention(words.into(), Mention::Tag(entry)) + stop } else { line })
    }

    fn printed(&self, entry: usize, cell: Cell) -> i64 {
        self.schema.printed[self.definition(entry).row as usize + cell.index()]
    }

    fn statuses(&self, entry: usize) -> String {
        let mut seen = BTreeSet::new();
        let given = self.definition(entry).given.iter().copied();
        let statuses = given
            .filter(|cell| self.schema.attrs[*cell].kind == AttrKind::Status && seen.insert(*cell));
        let said = statuses.filter_map(|status| {
            let printed = self.printed(entry, status);
            let now = self.present.and_then(|present| (present.stacks)(status)).unwrap_or(printed);
            let name = self.status_name(status, Some(now));
            let stacks = Mention::Number { printed: Some(printed), now };
            match (printed, now) {
                (0, _) | (_, 0) => None,
                _ if self.is_keyword(status) => Some(name),
                _ => Some(format!("{name} {}", self.mention(now.to_string(), stacks))),
            }
        });
        english::sentence(&said.collect::<Vec<_>>().join(". "))
    }

    fn requires(&mut self, entry: usize, possessor: &Possessor<'a>) -> String {
        let Some(body) = &self.tree.cards[entry].requires else { return String::new() };
        let mut bindings = possessor.bindings(body, None);
        match self.term(&body.content, &mut bindings) {
            Term::Bool(true) => String::new(),
            Term::Bool(false) => "Cannot be played.".into(),
            test => english::sentence(&format!("play only if {}", self.condition(&test, true))),
        }
    }

    /// A `text` that stands in for a generated one.
    pub fn written(&mut self, text: &'a str, possessor: &Possessor<'a>) -> String {
        let mut blanks = Blanks::default().with("self", possessor.source.clone());
        blanks.give("stacks", possessor.stacks.clone());
        let parts = template::parse(text.trim_end());
        for blank in template::blanks(&parts) {
            let number = possessor.card.and_then(|entry| self.card_number(entry, blank.name));
            let value = number.or_else(|| self.printed_stat(self.card?, blank.name));
            let status = || self.names().status(blank.name, Names::TOP);
            let is_status = value.is_none() && blanks.get(blank.name).is_none();
            let status = status().filter(|_| is_status).map(|status| Term::Id(Id::Status(status)));
            value.or(status).into_iter().for_each(|value| blanks.give(blank.name, value));
        }
        // Inside a step, it is the text of something else that the step gives.
        if let Some(present) = self.present.filter(|_| self.path.is_empty()) {
            let all = template::blanks(&parts);
            for blank in &all {
                let is_alike =
                    |other: &&Blank| other.name != blank.name || other.noun == blank.noun;
                let now = present.of_blank(self.schema, self.catalog, blank);
                blanks.set_now(blank.name, now.filter(|_| all.iter().all(is_alike)));
            }
        }
        let words = self.fill(&parts, &blanks);
        if text.starts_with('$') { english::sentence(&words) } else { words }
    }

    fn card_number(&self, entry: usize, name: &str) -> Option<Term<'a>> {
        let place = self.catalog.cards[entry].def.numbers.get_index_of(name)?;
        let number = self.tree.cards[entry].numbers.get(place)?;
        Some(self.constant(number.ty, number.constant()?))
    }

    /// A key of `stats` may be spelt otherwise than its stat, as `Attack` is.
    fn printed_stat(&self, entry: usize, name: &str) -> Option<Term<'a>> {
        self.catalog.cards[entry].def.stats.get(name)?;
        let given = || self.definition(entry).given.iter().copied();
        let id = |cell: &Cell| self.schema.attrs[*cell].id.as_str();
        let respelt = || given().find(|cell| spelling::alike(id(cell), name));
        let cell = given().find(|cell| id(cell) == name).or_else(respelt)?;
        Some(self.constant(self.schema.attrs[cell].ty, self.printed(entry, cell)))
    }

    /// The status at this entry of the catalog, as a text of its own. Unknown stacks read as `X`.
    pub fn status_alone(&mut self, entry: usize, stacks: Option<i64>) -> String {
        self.own_name = "the holder".into();
        let unknown = if self.generic.is_some() { STACKS } else { "X" };
        let stacks = stacks.map_or(Term::Placeholder(unknown), Term::Int);
        self.status(self.schema.statuses[entry], stacks, Core::Source.into())
    }

    /// What a status does while `source` has so many stacks of it.
    pub fn status(&mut self, status: Cell, stacks: Term<'a>, source: Term<'a>) -> String {
        let attr = &self.schema.attrs[status];
        let possessor = Possessor { source, stacks, card: None };
        if let Some(text) = &self.catalog.statuses[attr.entry].def.text {
            return self.written(text, &possessor);
        }
        let lines = attr.abilities.iter().map(|ability| self.ability_text(*ability, &possessor));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// `${status.text}` in the template of the step whose parameters are `step`.
    pub fn status_as_given(&mut self, status: Cell, step: &Blanks<'a>) -> String {
        let stacks = step.get("value").cloned().unwrap_or(Term::Int(1));
        let say = |writer: &mut Self| writer.status(status, stacks, step.term("target"));
        let text = self.within(Topic::Status(status), say);
        text.filter(|text| !text.is_empty()).unwrap_or_else(|| self.cell_name(status))
    }
}

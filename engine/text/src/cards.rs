//! Saying whole cards and statuses.

use std::collections::BTreeSet;

use onplay_language::ids::{AbilityId, Cell};
use onplay_language::schema::{AttrKind, Definition};
use onplay_language::spelling;
use onplay_language::syntax::template;
use onplay_language::tree::Behaviour;

use crate::bindings::Possessor;
use crate::blanks::Blanks;
use crate::english;
use crate::term::Term;
use crate::writer::{Topic, Writer};

impl<'a> Writer<'a> {
    pub fn card(&mut self, entry: usize) -> String {
        let def = &self.catalog.cards[entry].def;
        let possessor = Possessor::card(Some(entry));
        if let Some(text) = &def.text {
            return self.written(text, &possessor);
        }
        let mut lines = vec![self.statuses(entry), self.requires(entry, &possessor)];
        for &ability in self.own_abilities(entry) {
            let line = self.ability_line(ability);
            // Only a pattern or another ability can run it, so it is known by its name.
            let is_called =
                matches!(self.tree.abilities[ability].behaviour, Behaviour::Performed(_));
            lines.push(match self.schema.abilities[ability].name(self.catalog) {
                Some(name) if is_called && !line.is_empty() => format!("{name}: {line}"),
                _ => line,
            });
        }
        for tag in &def.tags {
            let text = self.catalog.tags.get(tag).and_then(|tag| tag.text.as_ref());
            lines.extend(text.map(|text| self.written(text, &possessor)));
        }
        lines.retain(|line| !line.is_empty());
        lines.join("\n")
    }

    fn definition(&self, entry: usize) -> &'a Definition {
        &self.schema.definitions[self.schema.card_definition(entry)]
    }

    /// Those of its type come first, and are rules of the game.
    fn own_abilities(&self, entry: usize) -> &'a [AbilityId] {
        let definition = self.definition(entry);
        let card_type = definition.card_type.entry().map(|entry| &self.catalog.card_types[entry]);
        let of_type = card_type.map_or(0, |card_type| card_type.def.abilities.len());
        definition.abilities.get(of_type..).unwrap_or_default()
    }

    fn printed(&self, entry: usize, cell: Cell) -> i64 {
        self.schema.printed[self.definition(entry).row as usize + cell.index()]
    }

    fn statuses(&self, entry: usize) -> String {
        let mut seen = BTreeSet::new();
        let given = self.definition(entry).given.iter().copied();
        let statuses = given
            .filter(|cell| self.schema.attrs[*cell].kind == AttrKind::Status && seen.insert(*cell));
        let said = statuses.filter_map(|status| match self.printed(entry, status) {
            0 => None,
            _ if self.is_keyword(status) => Some(self.cell_name(status)),
            stacks => Some(format!("{} {stacks}", self.cell_name(status))),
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
            value.into_iter().for_each(|value| blanks.give(blank.name, value));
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

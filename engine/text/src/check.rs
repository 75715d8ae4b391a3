//! Finding misspelt names in templates, without making any text.

use onplay_language::builtins::BuiltinList;
use onplay_language::pack::defs::{AbilityDef, AbilityRef, Params};
use onplay_language::pack::{Catalog, Files, Node, Pos, Short, Table};
use onplay_language::problem::Problems;
use onplay_language::schema::Names;
use onplay_language::spelling;
use onplay_language::syntax::template;

use crate::forms::{self, FormTest};

const EVERYWHERE: &[&str] = &["self", "owner", "opponent", "game"];
const SITUATIONS: &[&str] = &["you", "self", "ongoing", "keyword", "to", "from", "side", "many"];

/// What one section's templates may use, besides their parameters.
struct Allowed {
    blanks: &'static [&'static str],
    /// Parts of speech, and tests.
    keys: &'static [&'static str],
}

pub struct TemplateChecker<'a> {
    pub files: &'a Files,
    /// What may follow a dot.
    fields: Vec<&'a str>,
    pub catalog: &'a Catalog,
    pub problems: &'a mut Problems,
}

fn names(params: &Params) -> Vec<&str> {
    params.keys().map(|name| name.as_str()).collect()
}

/// Reports each `$name`, and each word of a form's key, that means nothing where it is.
pub fn check(catalog: &Catalog, files: &Files, problems: &mut Problems) {
    let top = Names::TOP;
    let attributes = catalog.stats.names(top).chain(catalog.vars.names(top));
    let attributes = attributes.chain(catalog.statuses.names(top));
    let fields = attributes.chain(catalog.fields.names(top)).chain(["text", "owner"]);
    let fields = fields.chain(["lane", "column", "row"]).collect();
    let mut checker = TemplateChecker { files, fields, catalog, problems };
    let allowed = |blanks, keys| Allowed { blanks, keys };
    for (_, entry) in catalog.effects.iter() {
        let keys = [SITUATIONS, &["result"]].concat();
        checker.forms_with(
            &entry.def.text,
            &names(&entry.def.params),
            &["target", "it", "lasting", "pile"],
            &keys,
        );
    }
    let condition = allowed(&["it", "target"], &["adjective", "suffix", "noun", "not"]);
    checker.section(&catalog.conditions, condition, |def| (&def.text, names(&def.params)));
    let value = allowed(&["it", "target"], &["noun"]);
    checker.section(&catalog.values, value, |def| (&def.text, names(&def.params)));
    checker.section(&catalog.filters, allowed(&["targets"], &[]), |def| {
        (&def.text, names(&def.params))
    });
    for (_, entry) in catalog.targets.iter() {
        let value = entry.def.value.as_ref().and_then(Node::scalar);
        let are_slots = value.is_some_and(|value| value.trim() == BuiltinList::Slots.name());
        let of_boards: &[&str] = if are_slots { &["lane", "here"] } else { &[] };
        checker.forms_with(&entry.def.text, &[], &[], &[&["noun", "again"], of_boards].concat());
    }
    checker.section(&catalog.events, allowed(&[], &["counted", "again"]), |def| {
        (&def.text, names(&def.fields))
    });
    checker.section(&catalog.costs, allowed(&[], &[]), |def| (&def.text, vec!["amount"]));
    checker.section(&catalog.triggers, allowed(&[], &["next", "until", "again"]), |def| {
        let event = def.after.as_ref().or(def.before.as_ref());
        let event = event.and_then(|name| catalog.events.find(name, files.level(name.pos)));
        let fields = event.map(|event| names(&catalog.events[event].def.fields));
        (&def.text, [fields.unwrap_or_default(), vec!["triggerer"]].concat())
    });
    check_written(catalog, &mut checker);
    catalog.layouts.iter().for_each(|layout| checker.layout(layout));
    catalog.logs.iter().for_each(|log| checker.log(log));
}

/// The texts that are one string: those of cards, abilities, statuses, tags and actions.
fn check_written(catalog: &Catalog, checker: &mut TemplateChecker) {
    let stats = catalog.stats.names(Names::TOP).chain(catalog.vars.names(Names::TOP));
    let shared: Vec<&str> = stats.chain(["stacks"]).collect();
    for (_, entry) in catalog.cards.iter() {
        let card = &entry.def;
        let known =
            || card.numbers.keys().chain(card.stats.keys()).map(|name| name.as_str()).collect();
        checker.written(&card.text, entry.name.pos, &known);
        checker.inline(&card.abilities, &known);
    }
    for (_, entry) in catalog.abilities.iter() {
        checker.ability(&entry.def, entry.name.pos, &|| shared.clone());
    }
    for (_, entry) in catalog.statuses.iter() {
        checker.written(&entry.def.text, entry.name.pos, &|| vec!["stacks"]);
        checker.inline(&entry.def.abilities, &|| vec!["stacks"]);
    }
    for (_, entry) in catalog.tags.iter() {
        checker.written(&entry.def.text, entry.name.pos, &|| shared.clone());
    }
    for (_, entry) in catalog.actions.iter() {
        let known = || entry.def.params.keys().map(|name| name.as_str()).collect();
        checker.written(&entry.def.text, entry.name.pos, &known);
    }
}

impl TemplateChecker<'_> {
    fn section<'t, T>(
        &mut self,
        table: &'t Table<T>,
        allowed: Allowed,
        parts: impl Fn(&'t T) -> (&'t Option<Node>, Vec<&'t str>),
    ) {
        for (_, entry) in table.iter() {
            let (text, params) = parts(&entry.def);
            self.forms_with(text, &params, allowed.blanks, allowed.keys);
        }
    }

    pub fn forms_with(
        &mut self,
        text: &Option<Node>,
        params: &[&str],
        blanks: &[&str],
        keys: &[&str],
    ) {
        let Some(text) = text else { return };
        let (blanks, keys) = ([params, blanks].concat(), [params, keys, &["type"]].concat());
        if text.entries().is_empty() {
            return self.template(text, &blanks);
        }
        for (key, template) in text.entries() {
            for name in forms::key_words(key).map(|word| FormTest::parse(word).name()) {
                if !keys.contains(&name) {
                    let known = keys.iter().copied().chain(["default"]);
                    self.problems.error(key.pos, spelling::unknown("form of `text`", name, known));
                }
            }
            self.template(template, &blanks);
        }
    }

    fn template(&mut self, template: &Node, known: &[&str]) {
        let Some(source) = forms::source(template) else {
            let message = format!(
                "a template is a text, but this is {}; put it in quotes",
                template.describe()
            );
            return self.problems.error(template.pos, message);
        };
        let files = self.files;
        self.blanks(source, known, |span| files.within(template.pos, source, span));
    }

    fn blanks(
        &mut self,
        source: &str,
        known: &[&str],
        place: impl Fn(std::ops::Range<usize>) -> Pos,
    ) {
        for blank in template::blanks(&template::parse(source)) {
            let message = match blank.member {
                _ if !known.contains(&blank.name) && !EVERYWHERE.contains(&blank.name) => {
                    let unknown = spelling::unknown(
                        "name",
                        blank.name,
                        known.iter().chain(EVERYWHERE).copied(),
                    );
                    format!("in this `text`, {unknown} (a plain `$` is written `$$`)")
                }
                Some(member) if !self.fields.contains(&member) => {
                    spelling::unknown("field", member, self.fields.iter().copied())
                }
                _ => continue,
            };
            self.problems.error(place(blank.span.clone()), message);
        }
    }

    /// `known` is called only for a text that has a `$`, which few cards' have.
    fn written<'n>(&mut self, text: &Option<String>, owner: Pos, known: &dyn Fn() -> Vec<&'n str>) {
        let Some(text) = text.as_deref().filter(|text| text.contains('$')) else { return };
        let files = self.files;
        // A string keeps no position, so the name is looked for below its definition's.
        let place = |span: std::ops::Range<usize>| {
            let dollar = text[..span.start].rfind('$').unwrap_or(span.start);
            let below =
                files.get(owner.file).and_then(|file| file.text.get(owner.start as usize..));
            let found = below.and_then(|below| below.find(&text[dollar..span.end]));
            found.map_or(owner, |offset| Pos {
                start: owner.start + (offset + span.start - dollar) as u32,
                len: span.len() as u32,
                ..owner
            })
        };
        let catalog = self.catalog;
        let parts = template::parse(text);
        let blanks = template::blanks(&parts);
        let statuses = blanks.iter().map(|blank| blank.name);
        let mut known: Vec<&str> = known();
        known.extend(statuses.filter(|name| catalog.statuses.top(name).is_some()));
        self.blanks(text, &known, place);
        for blank in blanks.iter().filter(|blank| !EVERYWHERE.contains(&blank.name)) {
            if let Some(effect) = blank.noun.filter(|effect| catalog.effects.top(effect).is_none())
            {
                let unknown =
                    spelling::unknown("effect", effect, catalog.effects.names(Names::TOP));
                self.problems.warn(place(blank.span.clone()), format!("in this `text`, {unknown}"));
            }
        }
    }

    fn ability<'n>(&mut self, ability: &AbilityDef, pos: Pos, known: &dyn Fn() -> Vec<&'n str>) {
        self.written(&ability.text, pos, known);
        self.inline(&ability.chain_abilities, known);
    }

    fn inline<'n>(&mut self, abilities: &[AbilityRef], known: &dyn Fn() -> Vec<&'n str>) {
        for ability in abilities {
            if let Short::Full(def) = &ability.value {
                self.ability(def, ability.pos, known);
            }
        }
    }
}

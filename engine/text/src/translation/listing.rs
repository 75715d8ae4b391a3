//! All that there is to translate in a pack, as a gettext template.

use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions, stringify_po};
use indexmap::IndexMap;
use onplay_language::pack::defs::Reasons;
use onplay_language::pack::{Node, Short};
use onplay_language::problem::Problem;
use onplay_language::schema::{AttrKind, Holder};
use onplay_language::spelling;
use onplay_language::types::Ty;
use rustc_hash::FxHashSet;

use super::message::escaped;
use super::po::renumbered;
use super::rules_text::{Passage, lines, only_names_statuses};
use super::{Context, Generic, Translation, templates};
use crate::live::Subject;
use crate::log::pile_message;
use crate::{Mention, Pair, Part, Wording, english, forms};

/// Messages by their contexts and their English, in the order of a template.
#[derive(Debug, Default)]
pub struct Listing {
    messages: IndexMap<(Context, String), Listed>,
    /// The lines of the rules texts so far, which need no entries of their own.
    lines: FxHashSet<String>,
}

#[derive(Debug)]
struct Listed {
    /// There if it has plural forms.
    singular: Option<String>,
    /// For the translator: where it is used.
    note: String,
}

impl Listing {
    /// `one` and `many` are messages already.
    pub fn add(&mut self, context: Context, [one, many]: [&str; 2], note: &str) {
        let singular = (one != many).then(|| one.to_owned());
        self.insert(context, many.to_owned(), singular, note);
    }

    fn insert(&mut self, context: Context, key: String, singular: Option<String>, note: &str) {
        if !key.trim().is_empty() {
            self.messages
                .entry((context, key))
                .or_insert(Listed { singular, note: note.to_owned() });
        }
    }

    pub fn add_plain(&mut self, context: Context, text: &str, note: &str) {
        self.insert(context, escaped(text).into_owned(), None, note);
    }

    pub fn add_label(&mut self, template: &str, note: &str) {
        for message in templates::of_label(template) {
            self.add(Context::Sentence, [&message.one, &message.many], note);
        }
    }

    fn add_log(&mut self, template: &str, is_number: &dyn Fn(&str) -> bool, note: &str) {
        for message in templates::of_log(template, is_number) {
            self.add(Context::Sentence, [&message.one, &message.many], note);
        }
    }

    /// Adds a crate's `phrases.txt`, whose lines are a marker and its texts, with tabs between.
    pub fn add_phrases(&mut self, context: Context, phrases: &str) {
        for line in phrases.lines() {
            match Vec::from_iter(line.split('\t'))[..] {
                ["usual", template] => self.add_log(template, &is_number_of_log, "The log."),
                ["usual_label", template] => self.add_label(template, ""),
                [_, one, many] => self.add(context, [one, many], ""),
                [_, message] => self.add(context, [message; 2], ""),
                _ => {}
            }
        }
    }

    /// The `.pot` file.
    pub fn template(&self, game: &str) -> String {
        let header = |(key, value): (&str, &str)| Header {
            key: key.into(),
            value: value.replace('\n', " "),
        };
        let headers = [
            ("Project-Id-Version", game),
            ("Language", ""),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=UTF-8"),
            ("Content-Transfer-Encoding", "8bit"),
            ("Plural-Forms", "nplurals=2; plural=(n != 1);"),
        ];
        let items = self.messages.iter().map(|((context, key), Listed { singular, note })| {
            let mut item = PoItem::new(2);
            item.msgctxt =
                Some(Context::ALL[*context as usize].1.to_owned()).filter(|name| !name.is_empty());
            item.msgid = singular.as_ref().unwrap_or(key).clone();
            item.msgid_plural = singular.as_ref().map(|_| key.clone());
            item.msgstr = if singular.is_some() {
                MsgStr::Plural(vec![String::new(); 2])
            } else {
                MsgStr::Singular(String::new())
            };
            note.lines()
                .for_each(|line| item.extracted_comments.push(line.replace(char::is_control, " ")));
            if key.contains('{') {
                item.flags.push("python-brace-format".into());
            }
            item
        });
        let comments = [
            "Save this as locale/LANGUAGE.po in the pack, and set Language and Plural-Forms below.",
            "Keep each {placeholder}. After one, [singular|plural] gives the form that agrees with it.",
        ];
        let file = PoFile {
            comments: comments.map(String::from).into(),
            extracted_comments: Vec::new(),
            headers: headers.map(header).into(),
            items: items.collect(),
        };
        stringify_po(&file, &SerializeOptions::default().with_fold_length(0))
    }

    /// A warning that counts what a translation lacks, and what it has that is no longer so in English.
    pub fn gaps_of(&self, translation: &Translation) -> Option<Problem> {
        let missing = Vec::from_iter(
            self.messages
                .keys()
                .filter(|(context, key)| translation.entry(*context, key).is_none()),
        );
        let is_outdated = |context: Context, key: &String| {
            context != Context::Interface && !self.messages.contains_key(&(context, key.clone()))
        };
        let outdated = Context::ALL.iter().flat_map(|&(context, _)| {
            translation.entries[context as usize]
                .iter()
                .filter(move |(key, entry)| !entry.is_line && is_outdated(context, key))
        });
        let outdated = outdated.count() + translation.fuzzy;
        let first = missing.first().map(|(_, key)| {
            format!(", such as \"{}\"", spelling::shorten(&key.replace('\n', " ")))
        });
        let message = format!(
            "{} of {} texts are missing and shown in English{}; entries out of date: {outdated}. Update the file from `onplay strings`",
            missing.len(),
            self.messages.len(),
            first.unwrap_or_default()
        );
        (missing.len() + outdated > 0)
            .then(|| Problem::unplaced_warning(&translation.path, message))
    }
}

fn is_number_of_log(name: &str) -> bool {
    matches!(name, "count" | "amount")
}

/// The templates of a `text` that can be a sentence of the log.
fn sentences(text: &Node) -> Vec<&str> {
    let is_sentence = |key: &str| {
        forms::key_words(key).all(|word| {
            !forms::is_part_of_speech(word) && !word.ends_with("=ally") && !word.ends_with("=enemy")
        })
    };
    let forms = text.entries().iter().filter(|(key, _)| is_sentence(key)).map(|(_, form)| form);
    [text].into_iter().chain(forms).filter_map(forms::source).collect()
}

impl Wording<'_> {
    /// What the pack and its rule set have for players to read.
    pub fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        let catalog = self.catalog;
        listing.add_plain(
            Context::Title,
            catalog.game.name.as_deref().unwrap_or_default(),
            "The game's name.",
        );
        for (entry, card) in catalog.cards.iter() {
            let name = self.card_name(entry);
            listing.add_plain(
                Context::Card,
                &name,
                &format!("The name of the card `{}`.", card.name),
            );
            self.list_text(&mut listing, Subject::Card(entry), &name);
        }
        for (entry, status) in catalog.statuses.iter() {
            let name = self.status_name(entry);
            listing.add_plain(
                Context::Status,
                &name,
                &format!("The name of the status `{}`.", status.name),
            );
            self.list_text(&mut listing, Subject::Status(entry), &name);
        }
        for (id, ability) in self
            .schema
            .abilities
            .with_ids()
            .filter(|(_, ability)| !matches!(ability.holder, Holder::Nobody | Holder::Rule(_)))
        {
            let name = ability.name(catalog).unwrap_or_default();
            listing.add_plain(Context::Ability, &name, "The name of an ability.");
            let holder = ability.card().map_or(name, |card| self.card_name(card));
            self.list_text(
                &mut listing,
                Subject::Ability(id),
                format!("{holder}, one ability").trim_start_matches(", "),
            );
        }
        self.list_names(&mut listing);
        self.list_labels(&mut listing);
        self.list_log(&mut listing);
        listing.add_phrases(Context::Sentence, include_str!("../phrases.txt"));
        listing
    }

    fn list_text(&self, listing: &mut Listing, subject: Subject, name: &str) {
        let [one, many] = [Generic::One, Generic::Many]
            .map(|generic| self.english_parts(subject, None, None, Some(generic)));
        let key = Passage::of(&many, None).key;
        if lines(&many).iter().all(|line| only_names_statuses(line)) || listing.lines.contains(&key)
        {
            return;
        }
        let is_number = |part: &&Part| matches!(part.mention, Some(Mention::Number { .. }));
        let mut numbers = 0;
        for (line, words) in lines(&many).iter().zip(key.lines()).filter(|_| key.contains('\n')) {
            listing.lines.insert(renumbered(words, numbers));
            numbers += line.iter().filter(is_number).count();
        }
        // gettext goes by one number. Where there are more, `[one|many]` serves the rest.
        let has_one_number =
            many.iter().filter(is_number).count() + key.matches("{stacks}").count() == 1;
        let singular = has_one_number.then(|| Passage::of(&one, None).key);
        let printed =
            String::from_iter(self.parts(subject, None, None).into_iter().map(|part| part.text));
        let note = if printed == key { format!("{name}.") } else { format!("{name}: {printed}") };
        listing.insert(Context::RulesText, key, singular, &note);
    }

    fn list_names(&self, listing: &mut Listing) {
        let (catalog, schema) = (self.catalog, self.schema);
        let name =
            |name: Option<&String>, id: &str| name.cloned().unwrap_or_else(|| english::words(id));
        let mut tags = Vec::from_iter(schema.tags.keys());
        tags.sort_unstable();
        for id in tags {
            let def = catalog.tags.get(id);
            listing.add_plain(
                Context::Type,
                &name(def.and_then(|def| def.name.as_ref()), id),
                "A tag.",
            );
            let explanation = def.and_then(|def| def.explanation.as_deref());
            listing.add_plain(
                Context::Sentence,
                explanation.unwrap_or_default(),
                &format!("What `{id}` means."),
            );
        }
        for (_, entry) in catalog.card_types.iter() {
            listing.add_plain(
                Context::Type,
                &name(entry.def.name.as_ref(), &entry.name),
                "A card type.",
            );
        }
        let cells = schema.attrs.with_ids().filter(|(_, attr)| {
            !attr.is_private && !matches!(attr.kind, AttrKind::Status | AttrKind::Hidden)
        });
        let fields = catalog
            .fields
            .iter()
            .map(|(_, field)| Pair::unit(&name(field.def.name.as_ref(), &field.name)));
        for unit in cells.map(|(cell, _)| self.unit_of_cell(cell)).chain(fields) {
            listing.add(
                Context::Stat,
                [&escaped(&unit.one), &escaped(&unit.many)],
                "As it reads after a number.",
            );
        }
        let of_vars = catalog.vars.iter().filter_map(|(_, var)| {
            if let Short::Full(def) = &var.def.value {
                Some((&var.name, &def.explanation))
            } else {
                None
            }
        });
        let of_stats = catalog.stats.iter().map(|(_, stat)| (&stat.name, &stat.def.explanation));
        for (id, explanation) in of_stats
            .chain(of_vars)
            .chain(catalog.fields.iter().map(|(_, field)| (&field.name, &field.def.explanation)))
        {
            listing.add_plain(
                Context::Sentence,
                explanation.as_deref().unwrap_or_default(),
                &format!("What `{id}` means."),
            );
        }
        for ((_, entry), zone) in catalog.zones.iter().zip(schema.zones.iter().skip(1)) {
            let name = name(entry.def.name.as_ref(), &entry.name);
            listing.add_plain(Context::Zone, &name, "A zone.");
            let holders: &[_] = if zone.is_shared { &[None] } else { &[Some(true), Some(false)] };
            for &is_yours in holders {
                listing.add(
                    Context::Zone,
                    [&pile_message(&name, is_yours); 2],
                    "The same in the log.",
                );
            }
        }
        for seat in &schema.seats {
            listing.add_plain(Context::Seat, &seat.name, "A seat.");
            let given = catalog
                .matches
                .iter()
                .filter_map(|(_, entry)| entry.def.get(&seat.id)?.get("name")?.scalar());
            given.for_each(|name| {
                listing.add_plain(Context::Seat, name.trim(), "A seat in a match.")
            });
        }
        for (_, deck) in catalog.decks.visible() {
            listing.add_plain(
                Context::Title,
                &deck.def.name.clone().unwrap_or_else(|| spelling::title(&deck.name)),
                "A deck.",
            );
        }
        let params = catalog.actions.iter().flat_map(|(_, action)| action.def.params.keys());
        let ids = params.chain(catalog.turn.iter().flat_map(|stage| &stage.id)).map(|id| &id.value);
        for id in schema.word_sets.iter().flatten().chain(ids) {
            listing.add_plain(
                Context::Word,
                &english::words(id),
                "A choice, a parameter of an action or a stage.",
            );
        }
        for noun in [self.slot_name(), self.lane_name()]
            .iter()
            .filter(|_| schema.zones.iter().any(|zone| zone.slots > 0))
        {
            listing.add_plain(Context::Word, &noun.one, "A part of a board.");
        }
    }

    fn list_labels(&self, listing: &mut Listing) {
        let catalog = self.catalog;
        for (_, action) in catalog.actions.iter() {
            let name = action.def.name.clone().unwrap_or_else(|| spelling::title(&action.name));
            let note = format!("The action `{}`.", action.name);
            listing.add_label(action.def.text.as_ref().unwrap_or(&name), &note);
            listing.add_plain(Context::Sentence, &name, &note);
        }
        let mut reasons: Vec<&Reasons> = vec![&catalog.game.reasons];
        macro_rules! sections {
            ($($section:ident)*) => { $(reasons.extend(catalog.$section.iter().map(|(_, entry)| &entry.def.reasons));)* };
        }
        sections!(actions cards card_types conditions values targets fields costs);
        reasons.extend(
            self.schema.abilities.iter().filter_map(|ability| Some(&ability.def(catalog)?.reasons)),
        );
        for reason in reasons.into_iter().flat_map(|reasons| reasons.values()) {
            listing.add_label(reason, "Why something cannot be done.");
        }
        for text in catalog.endings.iter().filter_map(|(_, ending)| ending.def.text.as_ref()) {
            listing.add_label(text, "Why the game has ended.");
        }
        for text in catalog.deck_rules.iter().filter_map(|(_, rule)| rule.def.text.as_ref()) {
            listing.add_label(text, "Why a deck is not allowed.");
        }
    }

    fn list_log(&self, listing: &mut Listing) {
        let catalog = self.catalog;
        for (id, event) in self.schema.events.with_ids() {
            let is_number =
                |name: &str| event.fields.iter().any(|(field, ty)| field == name && *ty == Ty::Int);
            let own = catalog.events[id.index()].def.text.iter().flat_map(sentences);
            let logged = self.event_words(id).template.map(|template| template.sources(sentences));
            for template in own.chain(logged.into_iter().flatten()) {
                listing.add_log(
                    template,
                    &is_number,
                    &format!("The log: the event `{}`.", event.id),
                );
            }
        }
        for (key, text) in catalog.logs.iter().flat_map(|log| log.moves.iter().chain(&log.changes))
        {
            for template in sentences(text) {
                // A change's `$value` may be a number, or a name.
                listing.add_log(
                    template,
                    &|name| name == "value" || is_number_of_log(name),
                    &format!("The log: `{key}`."),
                );
                listing.add_log(template, &is_number_of_log, &format!("The log: `{key}`."));
            }
        }
    }
}

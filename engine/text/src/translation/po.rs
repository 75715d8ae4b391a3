//! Reading a pack's `locale/*.po`.

use std::collections::BTreeSet;
use std::sync::Arc;

use ferrocat_po::{PoItem, parse_po};
use onplay_language::pack::{Catalog, Files, Pos, read_text};
use onplay_language::problem::{Problem, Problems};
use onplay_language::spelling;

use super::message::{Piece, blanks, counted_by, parse};
use super::plurals::PluralRule;
use super::{Context, Entry, Translation};

/// A child pack's entries take the place of its parent's. The files are kept apart from the pack's
/// others, so that no translation can change a game.
pub fn read_translations(catalog: &Catalog) -> (Vec<Arc<Translation>>, Vec<Problem>) {
    let (mut files, mut problems) = (Files::default(), Problems::default());
    let mut all = Vec::<Translation>::new();
    for level in &catalog.levels {
        for (tag, path) in &level.locales {
            let label = level.source.label(path);
            let Some((start, text)) =
                read_text(&label, level.source.read(path), &mut files, &mut problems)
            else {
                continue;
            };
            let place = all.iter().position(|known| known.is_called(tag)).unwrap_or_else(|| {
                all.push(Translation {
                    tag: tag.clone(),
                    path: String::new(),
                    entries: Default::default(),
                    fuzzy: 0,
                });
                all.len() - 1
            });
            all[place].path = label;
            let line = |number| files.line(start.file, number);
            all[place].read(&text.replace("\r\n", "\n").replace('\r', "\n"), &line, &mut problems);
        }
    }
    (all.into_iter().map(Arc::new).collect(), problems.finish(&files))
}

/// The parser passes over a line that is none of a PO file's, and so would lose its words.
fn stray_line(text: &str) -> Option<(usize, &'static str)> {
    text.lines().map(str::trim).zip(1..).find_map(|(line, number)| {
        let keyword = ["msgctxt", "msgid", "msgstr", "\""].iter().any(|start| line.starts_with(start));
        let quotes = || line.replace("\\\\", "").replace("\\\"", "").matches('"').count();
        Some((number, match () {
            _ if line.is_empty() || line.starts_with('#') => return None,
            _ if !keyword => "this line is no part of an entry; put each line of a text in straight quotes",
            _ if !line.ends_with('"') || quotes() != 2 => "this text is not in one pair of straight quotes; a quote inside it is written `\\\"`",
            _ => return None,
        }))
    })
}

impl Translation {
    fn read(&mut self, text: &str, line: &dyn Fn(usize) -> Pos, problems: &mut Problems) {
        if let Some((number, cause)) = stray_line(text) {
            return problems.error(line(number), cause);
        }
        let file = match parse_po(text) {
            Ok(file) => file,
            Err(error) => {
                return problems
                    .error(line(error.position().map_or(1, |at| at.line())), error.message());
            }
        };
        let lines_with = |is_it: fn(&str) -> bool| {
            text.lines()
                .zip(1..)
                .filter(move |(line, _)| is_it(line.trim_start()))
                .map(|(_, number)| number)
        };
        let header =
            file.headers.iter().find(|header| header.key.eq_ignore_ascii_case("Plural-Forms"));
        // A template's own header is not filled in.
        let header = header.filter(|header| !header.value.contains("INTEGER"));
        let Some(rule) =
            header.map_or(Some(PluralRule::default()), |header| PluralRule::parse(&header.value))
        else {
            let number = lines_with(|line| line.contains("Plural-Forms")).next().unwrap_or(1);
            return problems.error(line(number), "this rule does not give a form for every number; it is such as `nplurals=2; plural=(n != 1);`");
        };
        let rule = Arc::new(rule);
        let items = Vec::from_iter(file.items.iter().filter(|item| !item.obsolete));
        let starts = Vec::from_iter(lines_with(|line| {
            line.starts_with("msgstr") && !line.starts_with("msgstr[")
                || line.starts_with("msgstr[0]")
        }));
        let mut seen = BTreeSet::new();
        for (place, item) in items.iter().enumerate() {
            let context = item.msgctxt.as_deref().unwrap_or_default();
            let Some(&(context, _)) = Context::ALL.iter().find(|(_, known)| *known == context)
            else {
                continue;
            };
            let is_empty = |form: &str| form.trim().is_empty();
            let is_under_way =
                item.msgstr.iter().count() == rule.forms && item.msgstr.iter().any(is_empty);
            if is_under_way || item.msgstr.iter().all(is_empty) {
                continue;
            } else if item.flags.iter().any(|flag| flag == "fuzzy") {
                self.fuzzy += 1;
                continue;
            }
            let key = item.msgid_plural.as_ref().unwrap_or(&item.msgid);
            let added = match seen.insert((context as usize, key)) {
                true => self.add(context, item, &rule),
                false => {
                    Err(format!("`{}` is translated twice; remove one", spelling::shorten(key)))
                }
            };
            // The header is the one entry that is no item.
            let number = starts.get(place + starts.len().saturating_sub(items.len()));
            added.unwrap_or_else(|cause| problems.error(line(number.copied().unwrap_or(1)), cause));
        }
    }

    fn add(
        &mut self,
        context: Context,
        item: &PoItem,
        rule: &Arc<PluralRule>,
    ) -> Result<(), String> {
        let (one, many) = (&item.msgid, item.msgid_plural.as_ref().unwrap_or(&item.msgid));
        let forms = Vec::from_iter(item.msgstr.iter().filter(|form| !form.trim().is_empty()));
        if item.msgid_plural.is_some() && forms.len() != rule.forms {
            let (given, wanted) = (forms.len(), rule.forms);
            return Err(format!(
                "this entry has {given} of its plural forms, and the file's `Plural-Forms` has {wanted}; give each of those"
            ));
        }
        let whole = entry([one, many], &forms, rule)?;
        let lines = many.lines().count();
        if context == Context::RulesText && lines > 1 {
            if let Some(form) =
                forms.iter().chain([&one.as_str()]).find(|form| form.lines().count() != lines)
            {
                let given = form.lines().count();
                return Err(format!(
                    "the English has {lines} lines, one for each ability, and this has {given}; keep them apart with `\\n`"
                ));
            }
            // An ability is also read by itself, and a silenced card has only some of its lines.
            let mut numbers_above = 0;
            for place in 0..lines {
                let line = |text: &str| {
                    renumbered(text.lines().nth(place).unwrap_or_default(), numbers_above)
                };
                let (key, forms) =
                    (line(many), Vec::from_iter(forms.iter().map(|form| line(form))));
                let own = entry(
                    [&line(one), &key],
                    &Vec::from_iter(forms.iter().map(String::as_str)),
                    rule,
                )?;
                numbers_above += parse(&key, false).map_or(0, |pieces| {
                    blanks(&pieces).filter(|name| name.parse::<usize>().is_ok()).count()
                });
                let entries = &mut self.entries[context as usize];
                if entries.get(&key).is_none_or(|known| known.is_line) {
                    entries.insert(key, Entry { is_line: true, ..own });
                }
            }
        }
        self.entries[context as usize].insert(many.clone(), whole);
        Ok(())
    }
}

/// A line of a card's text, with its numbers counted from 1 again.
pub fn renumbered(line: &str, numbers_above: usize) -> String {
    let pieces = line.split_inclusive('{').enumerate().map(|(place, piece)| {
        let numbered =
            piece.split_once('}').filter(|_| place > 0).filter(|(_, rest)| !rest.starts_with('}'));
        let own = numbered.and_then(|(number, rest)| {
            Some((number.parse::<usize>().ok()?.checked_sub(numbers_above)?, rest))
        });
        own.map_or_else(|| piece.to_owned(), |(number, rest)| format!("{number}}}{rest}"))
    });
    pieces.collect()
}

fn entry(
    [one, many]: [&String; 2],
    forms: &[&str],
    rule: &Arc<PluralRule>,
) -> Result<Entry, String> {
    // Where the English has a bar, brackets are plain text.
    let has_choices = !many.contains('|');
    let [one, many] = [one, many]
        .map(|english| parse(english, false).map_err(|cause| format!("in the `msgid`, {cause}")));
    let (one, many) = (one?, many?);
    let counted = counted_by(&one, &many).filter(|_| forms.len() > 1);
    let wanted = BTreeSet::from_iter(blanks(&many));
    let form = |(place, form): (usize, &&str)| {
        let pieces = parse(form, has_choices)?;
        if has_choices
            && pieces
                .iter()
                .any(|piece| matches!(piece, Piece::Words(words) if words.contains('|')))
        {
            return Err(
                "this `|` is outside any `[one|many]`; close the brackets around the forms".into(),
            );
        }
        let given = BTreeSet::from_iter(blanks(&pieces));
        if let Some(unknown) = given.difference(&wanted).next() {
            let known =
                Vec::from_iter(wanted.iter().map(|name| format!("`{{{name}}}`"))).join(", ");
            let known = if known.is_empty() { "none" } else { &known };
            return Err(format!(
                "the English has no placeholder `{{{}}}`; it has {known}",
                spelling::shorten(unknown)
            ));
        }
        // A form for one number may say that in words.
        let is_for_one_number =
            |name: &&&str| counted == Some(**name) && rule.is_for_one_number(place);
        if let Some(missing) = wanted.difference(&given).find(|name| !is_for_one_number(name)) {
            return Err(format!(
                "this translation lacks the placeholder `{{{missing}}}`, which the English has"
            ));
        }
        for (place, piece) in pieces.iter().enumerate() {
            if let Piece::Choice(choices) = piece
                && (choices.len() != rule.forms || blanks(&pieces[..place]).next().is_none())
            {
                return Err(format!(
                    "`[{}]` must follow a placeholder, and have the {} forms of the file's `Plural-Forms`",
                    choices.join("|"),
                    rule.forms
                ));
            }
        }
        Ok(pieces)
    };
    let forms = forms.iter().enumerate().map(form).collect::<Result<_, String>>()?;
    Ok(Entry { forms, counted: counted.map(String::from), rule: rule.clone(), is_line: false })
}

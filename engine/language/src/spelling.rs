//! Finding the name that somebody meant.

use std::sync::OnceLock;

/// Words that other games and tools use, and the names to suggest for them where those are known.
pub type Synonyms = &'static [(&'static str, &'static str)];

/// Those for the names of the pack format and of the engine's own definitions.
const SYNONYMS: Synonyms = &[
    ("amount", "value"),
    ("and_then", "chain_abilities"),
    ("aura", "Ongoing"),
    ("buff", "add_stat"),
    ("condition", "trigger_conditions if"),
    ("conditions", "trigger_conditions"),
    ("copies", "count"),
    ("description", "text doc"),
    ("enemy", "opponent"),
    ("keywords", "statuses"),
    ("kind", "type"),
    ("len", "count"),
    ("passive", "Ongoing"),
    ("player", "owner"),
    ("quantity", "count"),
    ("repeat", "times"),
    ("stacks", "value"),
    ("this", "self"),
    ("title", "name"),
    ("turns", "duration"),
    ("when", "trigger if"),
    ("you", "owner"),
];

/// Those for the names of the rule sets. A program has one library, and they only word hints, so
/// they are not handed to every place that reports a name.
static LIBRARY_SYNONYMS: OnceLock<Synonyms> = OnceLock::new();

pub(crate) fn learn(synonyms: Synonyms) {
    if !synonyms.is_empty() {
        LIBRARY_SYNONYMS.get_or_init(|| synonyms);
    }
}

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase)
}

/// A name without letter case and word separators.
pub fn fold(name: &str) -> String {
    folded(name).collect()
}

/// Whether one letter added, dropped, changed or swapped with the next turns `typed` into `name`.
pub fn is_one_slip_from(typed: &str, name: &str) -> bool {
    let (a, b) = (typed.as_bytes(), name.as_bytes());
    let same = a.iter().zip(b).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
    let (a, b) = (&a[same..], &b[same..]);
    let rest = |skip_a: usize, skip_b: usize| {
        a.get(skip_a..).zip(b.get(skip_b..)).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
    };
    let swapped = matches!((a, b), ([a0, a1, ..], [b0, b1, ..]) if a0 == b1 && a1 == b0);
    name.len() > 3 && (rest(1, 1) || rest(0, 1) || rest(1, 0) || (swapped && rest(2, 2)))
}

/// Whether two names differ only in letter case and word separators.
pub fn alike(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// The one known name that `name` is another spelling of, as `on_play` is of `OnPlay`.
pub fn respelt<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut fits = known.into_iter().filter(|candidate| alike(name, candidate));
    let first = fits.next()?;
    fits.all(|other| other == first).then_some(first)
}

/// The known name closest to `name`, if any is close.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted: String = folded(name).take(64).collect();
    let allowed = (wanted.len() / 3).max(1) + usize::from(wanted.len() > 3);
    let distance = |candidate: &str| {
        let candidate: String = folded(candidate).take(64).collect();
        let shortest = wanted.len().min(candidate.len());
        if wanted.len().abs_diff(candidate.len()) <= allowed {
            let edits = strsim::osa_distance(&wanted, &candidate);
            if edits <= allowed && (edits < 2 || 2 * edits < wanted.len().max(candidate.len())) {
                return Some(edits);
            }
        }
        let contained = candidate.contains(&wanted) || wanted.contains(&candidate);
        (shortest >= 4 && contained).then(|| allowed + wanted.len().abs_diff(candidate.len()))
    };
    // Among very many names, only a single slip is worth the time that it takes to find.
    let candidates = known.into_iter().enumerate().filter_map(|(index, candidate)| {
        (index < 2_000 || is_one_slip_from(name, candidate)).then_some(candidate)
    });
    let scored = candidates.filter_map(|candidate| Some((distance(candidate)?, candidate)));
    scored.min().map(|(_, candidate)| candidate)
}

/// "; did you mean `shuffle`?", to end a message with. It is empty if no known name is close.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(name, known).map(did_you_mean).unwrap_or_default()
}

pub fn did_you_mean(name: &str) -> String {
    format!("; did you mean `{name}`?")
}

/// "unknown effect `shufle`; did you mean `shuffle`?"
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<&str> = known.into_iter().filter(|name| !name.is_empty()).collect();
    let shown = shorten(name);
    let unknown = format!("unknown {what} `{shown}`");
    if let Some(cause) = stray_characters(name) {
        return format!("{unknown}; {cause}");
    }
    let synonyms = SYNONYMS.iter().chain(LIBRARY_SYNONYMS.get().copied().unwrap_or_default());
    let synonym = synonyms.filter(|(other, _)| alike(name, other)).map(|(_, ours)| *ours);
    let synonym = synonym.flat_map(|ours| ours.split(' ')).find(|ours| known.contains(ours));
    if let Some(best) = synonym.or_else(|| nearest(name, known.iter().copied())) {
        return unknown + &did_you_mean(best);
    }
    if known.len() > 100 {
        return unknown;
    }
    known.sort_unstable();
    known.dedup();
    match known.len() {
        1..=24 => format!("{unknown}; the known ones are `{}`", known.join("`, `")),
        _ => unknown,
    }
}

/// What makes a name wrong although it looks right.
fn stray_characters(name: &str) -> Option<&'static str> {
    let is_invisible = |c: char| {
        matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
            || (c.is_whitespace() && c != ' ')
    };
    if name.starts_with(['“', '”', '‘', '’', '„']) {
        Some("these are curly quotes, so remove them or use straight ones")
    } else if name.contains(is_invisible) {
        Some("it has an invisible character in it, so retype it")
    } else if name.split_once(':').is_some_and(|(key, rest)| {
        key.chars().all(|c| c.is_alphabetic() || c == '_') && rest.starts_with(|c| c != ' ')
    }) {
        Some("a space is missing after the colon")
    } else if name.contains(", ") && !name.contains('(') {
        Some("for several, write a list in brackets, as in `[a, b]`")
    } else {
        None
    }
}

/// Keeps a message short whatever was typed.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `ace_of_spades` as `Ace of Spades`.
pub fn title(id: &str) -> String {
    const SMALL: &[&str] =
        &["a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"];
    let words: Vec<&str> = id.split(['_', ' ']).filter(|word| !word.is_empty()).collect();
    let cased = words.iter().enumerate().map(|(index, &word)| {
        if (1..words.len() - 1).contains(&index) && SMALL.contains(&word) {
            return word.to_owned();
        }
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    });
    cased.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_close_names() {
        assert_eq!(nearest("shufle", ["move", "shuffle"]), Some("shuffle"));
        assert_eq!(nearest("zebra", ["move", "shuffle"]), None);
    }

    #[test]
    fn a_title_keeps_its_small_words_small_except_at_its_ends() {
        let titles = ["ace_of_spades", "the_end_of_an_age", "hold_on", "_"].map(title);
        assert_eq!(titles, ["Ace of Spades", "The End of an Age", "Hold On", ""]);
    }

    #[test]
    fn respells_only_where_one_name_fits() {
        assert_eq!(respelt("On Play", ["OnPlay", "Ongoing"]), Some("OnPlay"));
        assert_eq!(respelt("onplay", ["OnPlay", "on_play"]), None);
    }
}

//! Spelling and punctuation.

use crate::parts::is_mark;

/// Words that differ for one and for many.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pair {
    pub one: String,
    pub many: String,
}

impl Pair {
    pub fn noun(one: &str) -> Self {
        Self { one: one.to_owned(), many: plural(one) }
    }

    pub fn same(words: String) -> Self {
        Self { one: words.clone(), many: words }
    }

    /// The name of a stat or a var: `charge(s)`, `charges`, or one such as `mana` that never changes.
    pub fn unit(name: &str) -> Self {
        let unmarked = || (singular(name), name.to_owned());
        let (one, many) = onplay_language::syntax::template::noun(name).unwrap_or_else(unmarked);
        Self { one, many }
    }

    pub fn get(&self, many: bool) -> &str {
        if many { &self.many } else { &self.one }
    }
}

pub fn plural(noun: &str) -> String {
    if let Some((head, rest)) = noun.split_once(" of ") {
        return format!("{} of {rest}", plural(head));
    }
    let (noun, marks) = noun.split_at(noun.trim_end_matches(is_mark).len());
    unmarked_plural(noun) + marks
}

fn unmarked_plural(noun: &str) -> String {
    const ENDINGS: &[(&str, &str)] = &[
        ("lf", "lves"),
        ("arf", "arves"),
        ("ief", "ieves"),
        ("eaf", "eaves"),
        ("ife", "ives"),
        ("ero", "eroes"),
        ("s", "ses"),
        ("x", "xes"),
        ("z", "zes"),
        ("ch", "ches"),
        ("sh", "shes"),
    ];
    let is_plural =
        noun.ends_with('s') && !["ss", "us", "is"].iter().any(|end| noun.ends_with(end));
    if !noun.ends_with(char::is_alphabetic) || is_plural || is_participle(noun) {
        return noun.to_owned();
    }
    if let Some(stem) = noun.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel)) {
        return format!("{stem}ies");
    }
    let changed = |(one, many): &(&str, &str)| Some(format!("{}{many}", noun.strip_suffix(one)?));
    ENDINGS.iter().find_map(changed).unwrap_or_else(|| format!("{noun}s"))
}

/// Of one word that looks like a plural. Anything else stays as it is.
fn singular(name: &str) -> String {
    const ENDINGS: &[(&str, &str)] =
        &[("sses", "ss"), ("ches", "ch"), ("shes", "sh"), ("xes", "x"), ("s", "")];
    let is_singular = ["ss", "us", "is", "os", "as"].iter().any(|ending| name.ends_with(ending));
    let stem = name.strip_suffix("ies").filter(|stem| stem.len() > 1);
    let changed = |(many, one): &(&str, &str)| Some(format!("{}{one}", name.strip_suffix(many)?));
    match stem {
        _ if is_singular || name.contains(" of ") || name.len() < 3 => name.to_owned(),
        _ if name.to_lowercase().rsplit(' ').next() == Some("lives") => {
            format!("{}fe", name.trim_end_matches("ves"))
        }
        Some(stem) => format!("{stem}y"),
        None => ENDINGS.iter().find_map(changed).unwrap_or_else(|| name.to_owned()),
    }
}

/// Whether it is such as `cursed`, which says what a thing is and has no plural.
pub fn is_participle(word: &str) -> bool {
    let word = word.trim_matches(is_mark).to_lowercase();
    word.ends_with("ed") && !word.ends_with("eed")
        || ["frozen", "hidden", "broken"].contains(&&*word)
}

/// Whether it starts with a verb, as what follows `has` in `has eaten` does.
pub fn is_done(words: &str) -> bool {
    let first = words.split(' ').next().unwrap_or_default();
    is_participle(first)
        || ["been", "eaten", "taken", "drawn", "won", "lost", "dealt"].contains(&first)
}

/// Whether it speaks of several things one at a time, and so takes a singular verb.
pub fn is_each(words: &str) -> bool {
    words.starts_with("each ") || words.starts_with("every ")
}

/// `each of your units`, `each enemy`, and `each card drawn` for `the cards drawn`.
pub fn each_of(words: &str) -> String {
    match words.strip_prefix("the cards ") {
        _ if is_each(words) => words.into(),
        Some(rest) if !rest.starts_with("that ") => format!("each card {rest}"),
        _ => format!(
            "each of {}",
            words.strip_prefix("all ").map_or(words.into(), |rest| format!("the {rest}"))
        ),
    }
}

pub fn has_pronoun(words: &str) -> bool {
    words.split(' ').any(|word| matches!(word, "it" | "its" | "they" | "them" | "their"))
}

/// Whether `'s` at its end would be read as belonging to the whole of it.
pub fn ends_in_its_head(words: &str) -> bool {
    ![" of ", " in ", " on ", " with ", " that ", " next to ", " drawn"]
        .iter()
        .any(|link| words.contains(link))
}

/// `a; b; or c`.
pub fn alternatives(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{}; or {last}", rest.join("; ")),
        _ => items.concat(),
    }
}

fn is_vowel(letter: char) -> bool {
    matches!(letter.to_ascii_lowercase(), 'a' | 'e' | 'i' | 'o' | 'u')
}

pub fn article(words: &str) -> &'static str {
    let letters = words.chars().filter(|letter| !is_mark(*letter));
    let start = letters.take(4).collect::<String>().to_lowercase();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| start.starts_with(prefix));
    let sounds_as_vowel = start.starts_with(is_vowel) && !starts(&["uni", "use", "eu", "one"]);
    if sounds_as_vowel || starts(&["hour", "hono", "heir"]) { "an" } else { "a" }
}

pub fn with_article(words: &str) -> String {
    format!("{} {words}", article(words))
}

pub fn possessive(words: &str) -> String {
    match words.trim_matches(is_mark) {
        "you" => "your".into(),
        "it" => "its".into(),
        "they" | "them" => "their".into(),
        plain if plain.ends_with('s') && !plain.ends_with("ss") => format!("{words}'"),
        _ => format!("{words}'s"),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

pub fn spaced<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `pack_size` and `PackSize` as `pack size`.
pub fn words(id: &str) -> String {
    let mut words = String::new();
    let mut previous = ' ';
    for letter in id.chars() {
        if letter.is_uppercase() && previous.is_lowercase() {
            words.push(' ');
        }
        words.extend((if letter == '_' { ' ' } else { letter }).to_lowercase());
        previous = letter;
    }
    words
}

/// An id as a thing to speak of: `the pack size`, but `X`.
pub fn the(id: &str) -> String {
    if id.len() == 1 { id.to_uppercase() } else { format!("the {}", words(id)) }
}

/// In words, since it may follow a number: `hit for 2 four times`.
pub fn how_often(times: i64) -> String {
    const FROM_THREE: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
    match times {
        1 => "once".into(),
        2 => "twice".into(),
        3..=9 => format!("{} times", FROM_THREE[times as usize - 3]),
        _ => format!("{times} times"),
    }
}

/// `first`, `second`, and from the tenth on `10th`.
pub fn ordinal(place: i64) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    match (place, place % 10) {
        (1..=9, _) => WORDS[place as usize - 1].into(),
        _ if (11..=13).contains(&(place % 100)) => format!("{place}th"),
        (_, 1) => format!("{place}st"),
        (_, 2) => format!("{place}nd"),
        (_, 3) => format!("{place}rd"),
        _ => format!("{place}th"),
    }
}

/// `draw` as `draws`.
pub fn third_person(verb: &str) -> String {
    match verb {
        "have" => "has".into(),
        "do" | "go" => format!("{verb}es"),
        _ if verb.ends_with(['s', 'x', 'z', 'h', 'y']) => plural(verb),
        _ => format!("{verb}s"),
    }
}

/// The text with each whole word for which `other` gives one in its place.
pub fn with_words_replaced(text: &str, other: impl Fn(&str) -> Option<String>) -> String {
    let is_break = |letter: char| !letter.is_alphanumeric();
    let replaced = text.split_inclusive(is_break).map(|piece| {
        let (word, after) = piece.split_at(piece.trim_end_matches(is_break).len());
        other(word).map_or_else(|| piece.to_owned(), |word| word + after)
    });
    replaced.collect()
}

pub fn capitalized(text: &str) -> String {
    let (marks, text) = text.split_at(text.len() - text.trim_start_matches(is_mark).len());
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    marks.chars().chain(first).chain(letters).collect()
}

/// Takes the capital off the first word, unless it has more of them, as `HP` has, or is `X`.
pub fn uncapitalized(text: &str) -> String {
    let (marks, text) = text.split_at(text.len() - text.trim_start_matches(is_mark).len());
    format!("{marks}{}", unmarked_uncapitalized(text))
}

fn unmarked_uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), second) if first == 'A' || second.is_some_and(char::is_lowercase) => {
            let is_shouted = second.is_some_and(char::is_uppercase);
            if is_shouted { text.into() } else { first.to_lowercase().chain(letters).collect() }
        }
        _ => text.into(),
    }
}

/// Gives the start of each sentence its capital, and the last its full stop.
pub fn sentence(text: &str) -> String {
    let mut result = String::new();
    let (mut starts, mut previous) = (true, ' ');
    for letter in text.trim().chars() {
        if is_mark(letter) {
            result.push(letter);
            continue;
        } else if starts && letter != ' ' {
            result.extend(letter.to_uppercase());
            starts = false;
        } else {
            result.push(letter);
            starts |= letter == ' ' && matches!(previous, '.' | ':');
        }
        previous = letter;
    }
    let is_closing = |letter| matches!(letter, '"' | ')') || is_mark(letter);
    let is_ended = result.trim_end_matches(is_closing).ends_with(['.', '!', '?', '…']);
    if !result.is_empty() && !is_ended {
        result.push('.');
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals() {
        let many = ["wolf", "ally", "key", "fox", "hero", "knife", "card"].map(plural);
        assert_eq!(many, ["wolves", "allies", "keys", "foxes", "heroes", "knives", "cards"]);
        let many = ["Bananas", "Boss", "Dazed", "Cup of Tea"].map(plural);
        assert_eq!(many, ["Bananas", "Bosses", "Dazed", "Cups of Tea"]);
    }

    #[test]
    fn one_of_a_unit() {
        let names = ["charges", "Lives", "allies", "torches", "mana", "focus", "HP", "(die/dice)"];
        let ones = ["charge", "Life", "ally", "torch", "mana", "focus", "HP", "die"];
        assert_eq!(names.map(|name| Pair::unit(name).one), ones);
        assert_eq!(Pair::unit("turn(s) to wait").many, "turns to wait");
    }

    #[test]
    fn articles_go_by_sound() {
        assert_eq!(["Ogre", "unit", "hourglass", "rat"].map(article), ["an", "a", "an", "a"]);
    }

    #[test]
    fn sentences_get_capitals_and_one_stop() {
        assert_eq!(sentence("draw. choose one: it dies"), "Draw. Choose one: It dies.");
        assert_eq!(sentence("give it \"Draw a card.\""), "Give it \"Draw a card.\"");
        assert_eq!(
            ["HP falls", "A card", "X more"].map(uncapitalized),
            ["HP falls", "a card", "X more"]
        );
    }
}

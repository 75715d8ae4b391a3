//! Finding the name that somebody meant.

fn folded(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !matches!(c, '_' | '-' | ' ')).flat_map(char::to_lowercase)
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
            if edits <= allowed {
                return Some(edits);
            }
        }
        let contained = candidate.contains(&wanted) || wanted.contains(&candidate);
        (shortest >= 4 && contained).then(|| allowed + wanted.len().abs_diff(candidate.len()))
    };
    let scored = known.into_iter().filter_map(|candidate| Some((distance(candidate)?, candidate)));
    scored.min().map(|(_, candidate)| candidate)
}

/// "unknown effect `damge`; did you mean `damage`?"
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<&str> = known.into_iter().filter(|name| !name.is_empty()).collect();
    let shown = shorten(name);
    if let Some(best) = nearest(name, known.iter().copied()) {
        return format!("unknown {what} `{shown}`; did you mean `{best}`?");
    }
    known.sort_unstable();
    known.dedup();
    match known.len() {
        1..=16 => format!("unknown {what} `{shown}`; the known ones are `{}`", known.join("`, `")),
        _ => format!("unknown {what} `{shown}`"),
    }
}

/// Keeps a message short whatever was typed.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// `alpha_wolf` as `Alpha Wolf`.
pub fn title(id: &str) -> String {
    let capitalized = id.split(['_', ' ']).filter(|word| !word.is_empty()).map(|word| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    });
    capitalized.collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_close_names() {
        assert_eq!(nearest("damge", ["draw", "damage"]), Some("damage"));
        assert_eq!(nearest("zebra", ["draw", "damage"]), None);
    }

    #[test]
    fn respells_only_where_one_name_fits() {
        assert_eq!(respelt("On Play", ["OnPlay", "OnDeath"]), Some("OnPlay"));
        assert_eq!(respelt("onplay", ["OnPlay", "on_play"]), None);
    }
}

//! Warnings of tags that are surely slips. Any word may be a tag, so nothing else would catch them.

use indexmap::IndexMap;

use crate::pack::{Catalog, Files, Name};
use crate::problem::Problems;
use crate::spelling;
use crate::syntax::is_word;

/// With more tags than this, many are alike by chance, and comparing them all is slow.
const MOST_COMPARED: usize = 1_000;

pub fn check(catalog: &Catalog, files: &Files, problems: &mut Problems) {
    // Each where it is first used, with how many cards have it.
    let mut used: IndexMap<&Name, usize> = IndexMap::new();
    for tag in catalog.cards.iter().flat_map(|(_, card)| &card.def.tags) {
        *used.entry(tag).or_default() += 1;
    }
    used.extend(catalog.tags.iter().map(|(_, tag)| (&tag.name, usize::MAX)));
    let is_meant = |tag: &str| catalog.tags.get(tag).is_some() || is_tested(tag, files);
    let own = used.iter().enumerate();
    for (place, (&tag, &count)) in
        own.filter(|(_, (tag, _))| files.level(tag.pos) + 1 >= catalog.levels.len())
    {
        let is_standard_status =
            catalog.statuses.top(tag).is_some_and(|at| !catalog.is_own(catalog.statuses[at].level));
        let is_likelier = |&(at, (other, others)): &(usize, (&&Name, &usize))| {
            is_slip(tag, other) && (is_meant(other) || count == 1 && (*others > 1 || at < place))
        };
        let message = if tag.contains(',') {
            format!("this is one tag; for several, write `[{tag}]`")
        } else if is_standard_status && !is_meant(tag) {
            format!("as a tag, `{tag}` does nothing; for the status, list it under `statuses`")
        } else if used.len() <= MOST_COMPARED
            && let Some((_, (other, _))) = used.iter().enumerate().find(is_likelier)
            && !is_meant(tag)
        {
            format!(
                "nothing tests the tag `{tag}`; did you mean `{other}`? If not, declare it under `tags`"
            )
        } else {
            continue;
        };
        problems.warn(tag.pos, message);
    }
}

/// `tier1` is no slip for `tier2`, nor `rat` for `bat`.
fn is_slip(typed: &str, meant: &str) -> bool {
    let digits = |tag: &str| String::from_iter(tag.chars().filter(char::is_ascii_digit));
    let is_near = typed.len().max(meant.len()) > 3 && spelling::is_one_slip_from(typed, meant);
    typed != meant && (is_near || spelling::alike(typed, meant)) && digits(typed) == digits(meant)
}

/// It goes by the text, since scripts test tags too.
fn is_tested(tag: &str, files: &Files) -> bool {
    const LEADS: [&str; 6] = ["is ", "is not ", "is(\"", "is('", "tag: ", "is \""];
    files.iter().any(|file| {
        file.text.match_indices(tag).any(|(at, _)| {
            let (before, after) = (&file.text[..at], &file.text[at + tag.len()..]);
            LEADS.iter().any(|lead| before.ends_with(lead)) && !after.starts_with(is_word)
        })
    })
}

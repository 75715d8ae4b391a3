//! Putting clauses together into sentences.

use crate::english;

/// One thing that happens, without its capital or full stop.
#[derive(Debug, Clone, Default)]
pub struct Clause {
    pub words: String,
    /// It is an order, such as `draw a card`.
    pub is_order: bool,
    /// It is a sentence or more, and nothing can be run on to it.
    pub stands_alone: bool,
}

impl Clause {
    pub fn order(words: String) -> Self {
        Self { words, is_order: true, stands_alone: false }
    }

    pub fn statement(words: String) -> Self {
        Self { words, is_order: false, stands_alone: false }
    }

    pub fn alone(words: String) -> Self {
        Self { words, is_order: false, stands_alone: true }
    }

    /// `lead, clauses`; nothing if there are no clauses.
    pub fn under(lead: &str, clauses: Vec<Clause>) -> Vec<Clause> {
        if lead.is_empty() || clauses.is_empty() {
            return clauses;
        }
        let comma = if lead.ends_with(':') { "" } else { "," };
        vec![Self::alone(format!("{lead}{comma} {}", run_on(clauses).words))]
    }
}

/// Makes one sentence of the clauses where it can, so that what leads them is seen to cover all.
pub fn run_on(clauses: Vec<Clause>) -> Clause {
    let is_order = clauses.iter().all(|clause| clause.is_order);
    let stands_alone = clauses.iter().any(|clause| clause.stands_alone);
    let runs = clauses.chunk_by(|a, b| !a.stands_alone && !b.stands_alone).map(|run| {
        let is_simple =
            |clause: &Clause| !clause.words.contains(" and ") && !clause.words.contains(',');
        let words: Vec<&str> = run.iter().map(|clause| clause.words.as_str()).collect();
        match &words[..] {
            [first, second] if is_order && run.iter().all(is_simple) => {
                format!("{first} and {second}")
            }
            [rest @ .., last] if !rest.is_empty() => format!("{}, then {last}", rest.join(", ")),
            _ => words.concat(),
        }
    });
    Clause { words: sentences(runs), is_order, stands_alone }
}

pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for part in parts {
        // A quote has its own full stop, after which nothing else would put a capital.
        if [".\"", "?\""].iter().any(|end| text.ends_with(end)) {
            text = format!("{text} {}", english::capitalized(&part));
        } else if text.is_empty() {
            text = part;
        } else {
            text = format!("{text}. {part}");
        }
    }
    text
}

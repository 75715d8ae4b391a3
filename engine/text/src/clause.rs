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

    /// Whether it starts with a test or a chance, which a later `otherwise` would seem to answer.
    pub fn is_conditional(&self) -> bool {
        ["if ", "there is a", "you may "].iter().any(|start| self.words.starts_with(start))
    }

    /// `lead, clauses`, for a lead that covers the rest of its line; nothing if there are no clauses.
    pub fn under(lead: &str, clauses: Vec<Clause>) -> Vec<Clause> {
        Self::led(lead, clauses, run_on)
    }

    /// The same for a lead that covers no more than these, so that they must share its sentence.
    pub fn only_under(lead: &str, clauses: Vec<Clause>) -> Vec<Clause> {
        Self::led(lead, clauses, in_one_sentence)
    }

    /// The same, but `for each opponent, that opponent draws` is `each opponent draws`.
    pub fn for_each(lead: &str, clauses: Vec<Clause>) -> Vec<Clause> {
        let mut led = Self::only_under(lead, clauses);
        if let ([only], Some(each)) = (&mut led[..], lead.strip_prefix("for ")) {
            let again = |head| only.words.strip_prefix(&format!("{lead}, that {head} "));
            if let Some(rest) = ["opponent", "player"].into_iter().find_map(again) {
                only.words = format!("{each} {rest}");
            }
        }
        led
    }

    fn led(lead: &str, clauses: Vec<Clause>, join: fn(Vec<Clause>) -> Clause) -> Vec<Clause> {
        if lead.is_empty() || clauses.is_empty() {
            return clauses;
        }
        let comma = if lead.ends_with(':') { "" } else { "," };
        vec![Self::alone(format!("{lead}{comma} {}", join(clauses).words))]
    }

    /// Its subject, if that is one that needs no repeating, and the rest.
    fn split_subject(&self) -> Option<(&str, &str)> {
        const SUBJECTS: [&str; 5] =
            ["it ", "they ", "that opponent ", "that player ", "your opponent "];
        let subject = SUBJECTS.into_iter().find(|subject| self.words.starts_with(subject))?;
        Some(self.words.split_at(subject.len()))
    }

    /// An order and a statement do not share a sentence, unless the order can take `you`.
    fn runs_on_to(&self, next: &Self) -> bool {
        !self.stands_alone
            && !next.stands_alone
            && (self.is_order == next.is_order || next.is_of_you())
    }

    fn is_of_you(&self) -> bool {
        const VERBS: [&str; 6] = ["draw ", "gain ", "get ", "lose ", "regain ", "take "];
        self.is_order && VERBS.iter().any(|verb| self.words.starts_with(verb))
    }

    /// Its words where it follows another in a sentence.
    fn after(&self, earlier: &Self) -> String {
        match (earlier.split_subject(), self.split_subject()) {
            (Some((first, _)), Some((second, rest)))
                if first == second && !earlier.words.contains(" it") =>
            {
                rest.into()
            }
            // Without its own subject it would seem to have the other's.
            _ if !earlier.is_order && self.is_of_you() => {
                format!("you {}", self.words)
            }
            _ => self.words.clone(),
        }
    }
}

/// Makes one sentence of the clauses where it can, so that what leads them is seen to cover all.
pub fn run_on(clauses: Vec<Clause>) -> Clause {
    joined(&clauses, sentences)
}

/// The same, with semicolons where full stops would be.
pub fn in_one_sentence(clauses: Vec<Clause>) -> Clause {
    joined(&clauses, |runs| {
        let mut text = String::new();
        for run in runs {
            let is_sequel =
                ["otherwise", "if ", "unless "].iter().any(|start| run.starts_with(start));
            text += if text.is_empty() {
                ""
            } else if is_sequel {
                "; "
            } else {
                "; then "
            };
            text += &run;
        }
        text
    })
}

fn joined(clauses: &[Clause], join_runs: fn(Vec<String>) -> String) -> Clause {
    let is_order = clauses.iter().all(|clause| clause.is_order);
    let stands_alone = clauses.iter().any(|clause| clause.stands_alone);
    let runs = clauses.chunk_by(Clause::runs_on_to).map(|run| {
        let is_simple = |clause: &Clause| {
            ![" and ", ",", " equal to "].iter().any(|more| clause.words.contains(more))
        };
        let later = run.windows(2).map(|pair| pair[1].after(&pair[0]));
        let words = Vec::from_iter([run[0].words.clone()].into_iter().chain(later));
        match &words[..] {
            [first, second]
                if (is_order || second.len() < run[1].words.len()) && run.iter().all(is_simple) =>
            {
                format!("{first} and {second}")
            }
            [rest @ .., last] if !rest.is_empty() => format!("{}, then {last}", rest.join(", ")),
            _ => words.concat(),
        }
    });
    Clause { words: join_runs(runs.collect()), is_order, stands_alone }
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

//! Filling a template's blanks.

use onplay_language::schema::Names;
use onplay_language::syntax::template::{self, Agreeing, Blank, Part};
use onplay_language::types::Ty;

use crate::amounts::{ALL, Rate, as_it_is_now, as_rate};
use crate::blanks::Blanks;
use crate::clause::Clause;
use crate::english;
use crate::live::Now;
use crate::parts::is_mark;
use crate::term::{Core, Id, Term};
use crate::things::{Case, Said};
use crate::translation::{Generic, STACKS};
use crate::writer::Writer;

/// A number before one of these is not counting it.
const NOT_NOUNS: &[&str] = &[
    "to", "from", "of", "for", "on", "in", "at", "by", "and", "or", "if", "times", "more", "less",
    "fewer", "extra", "random", "this", "each", "per", "until", "with",
];

/// For the numbers that are chosen, counted through, or explained at the end of a clause.
const LETTERS: [&str; 8] = ["X", "Y", "Z", "W", "N", "M", "K", "J"];

/// How a template is to be filled.
#[derive(Default)]
pub struct Manner<'s, 'a> {
    /// The steps that follow and share this one's words, each with its own `< … >`.
    pub joined: Vec<(&'s [Part<'a>], &'s Blanks<'a>)>,
    /// It stands in the middle of a sentence.
    pub is_clause: bool,
    /// Says what `would` happen.
    pub would: bool,
    /// It follows `have`, as in `have it gain 1 attack`.
    pub is_infinitive: bool,
    /// `$target` and `$it` are a step's recipient.
    pub is_step: bool,
    /// How often the step is done, until `a $card` has taken it to become `2 Cubs`.
    pub copies: Option<i64>,
}

/// What a number leaves to be said at the end of its clause.
enum Tail<'a> {
    ForEach(Term<'a>),
    Plus(Term<'a>, Term<'a>),
    EqualTo(Term<'a>),
    /// Another number, and the test for it.
    Or(Term<'a>, Term<'a>),
    Where(&'static str, Term<'a>),
}

#[derive(Default)]
struct Line<'a> {
    words: String,
    /// Each with what its number comes to, in a live text.
    tails: Vec<(Tail<'a>, Option<Now>)>,
    letters: usize,
    /// It has a pair such as `+1/+2` that no one `for each` fits, so its numbers get letters.
    has_uneven_pair: bool,
    is_many: bool,
    after_number: bool,
}

/// Whether one word at most stands between here and a `(s)`.
fn agrees_soon(rest: &[Part]) -> bool {
    matches!(rest, [Part::Text(text), Part::Agreeing(_), ..]
        if text.starts_with(' ') && !text[1..].contains([' ', ',', '.']))
}

/// `the health of ` and `you` as `your health`. None where `of` is as it should be.
fn as_possessive(before: &str, holder: &str) -> Option<String> {
    const PARTS: [&str; 8] = ["first", "last", "rest", "top", "bottom", "left", "right", "best"];
    let (start, name) = before.strip_suffix(" of ")?.rsplit_once("the ")?;
    let is_name =
        name.split(' ').count() <= 2 && !name.split(' ').any(|word| PARTS.contains(&word));
    let is_short = matches!(holder, "you" | "it" | "them" | "your opponent")
        || matches!(holder.split_once(' '), Some(("this" | "that", noun)) if !noun.contains(' '));
    (is_name && is_short).then(|| format!("{start}{} {name}", english::possessive(holder)))
}

fn noun_follows(rest: &[Part]) -> bool {
    match rest {
        [Part::Text(" "), next, ..] => !matches!(next, Part::Optional(_)),
        [Part::Text(text), ..] => text.strip_prefix(' ').is_some_and(|text| {
            let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
            !word.is_empty() && !NOT_NOUNS.contains(&word)
        }),
        _ => false,
    }
}

impl<'a> Writer<'a> {
    pub fn fill(&mut self, parts: &[Part<'a>], blanks: &Blanks<'a>) -> String {
        self.fill_as(parts, blanks, &mut Manner::default())
    }

    /// A letter that stands for nothing yet, after so many others.
    pub fn free_letter(&self, skipped: usize) -> &'static str {
        LETTERS[(self.letters_taken + skipped) % LETTERS.len()]
    }

    /// A step's own template. Under a `may`, `it gains 1 attack` becomes `have it gain 1 attack`.
    pub fn step_clause(
        &mut self,
        parts: &[Part<'a>],
        blanks: &Blanks<'a>,
        manner: &mut Manner<'_, 'a>,
    ) -> Clause {
        manner.is_infinitive = self.is_offering
            && matches!(parts, [Part::Blank(subject), rest @ ..] if !subject.is_possessive && agrees_soon(rest));
        let words = self.fill_as(parts, blanks, manner);
        if let Some(Part::Blank(subject)) = parts.first() {
            // Between a subject and what was named after it, `it` could mean either.
            let subject = self.unaliased(&blanks.term(subject.name));
            self.latest.take_if(|latest| subject.is(Core::Source) && !latest.is(Core::Source));
        }
        match parts.first() {
            _ if manner.is_infinitive => Clause::order(match words.strip_prefix("you ") {
                Some(order) => order.into(),
                None => format!("have {words}"),
            }),
            Some(Part::Text(text)) if !text.to_lowercase().starts_with("you") => {
                Clause::order(words)
            }
            _ => Clause::statement(words),
        }
    }

    /// For the middle of a sentence.
    pub fn fill_clause(&mut self, parts: &[Part<'a>], blanks: &Blanks<'a>) -> String {
        self.fill_as(parts, blanks, &mut Manner { is_clause: true, ..Manner::default() })
    }

    pub fn fill_as(
        &mut self,
        parts: &[Part<'a>],
        blanks: &Blanks<'a>,
        manner: &mut Manner<'_, 'a>,
    ) -> String {
        let mut line = Line::default();
        self.fill_parts(&mut line, parts, blanks, manner);
        self.say_tails(&mut line);
        if manner.is_clause && matches!(parts.first(), Some(Part::Text(_))) {
            english::uncapitalized(&line.words)
        } else {
            line.words
        }
    }

    /// As [`Self::amount`], but an ability reads as its text in quotes.
    pub fn argument(&mut self, term: &Term<'a>) -> String {
        if let Term::Id(Id::Ability(ability)) = term {
            return self.quoted_ability(*ability);
        }
        self.amount(term)
    }

    fn fill_parts(
        &mut self,
        line: &mut Line<'a>,
        parts: &[Part<'a>],
        blanks: &Blanks<'a>,
        manner: &mut Manner<'_, 'a>,
    ) {
        line.has_uneven_pair |= parts.windows(3).any(|three| self.is_uneven_pair(three, blanks));
        for (index, part) in parts.iter().enumerate() {
            match part {
                Part::Text(text) => {
                    let (clause, rest) = text.split_at(text.find(". ").unwrap_or(text.len()));
                    line.words.push_str(clause);
                    if !rest.is_empty() {
                        self.say_tails(line);
                        line.words.push_str(rest);
                    }
                }
                Part::Agreeing(agreeing) => agree(line, *agreeing, manner),
                Part::Blank(blank) => self.nested(|writer| {
                    writer.fill_blank(line, blank, blanks, &parts[index + 1..], manner);
                }),
                Part::Optional(inner) => {
                    if template::blanks(inner)
                        .iter()
                        .all(|blank| self.is_worth_saying(blank.name, blanks))
                    {
                        self.fill_parts(line, inner, blanks, manner);
                    }
                }
                Part::Joinable(inner) => {
                    self.fill_parts(line, inner, blanks, manner);
                    let joined = std::mem::take(&mut manner.joined);
                    for (index, (inner, blanks)) in joined.iter().enumerate() {
                        line.words.push_str(if index + 1 == joined.len() { " and " } else { ", " });
                        self.fill_parts(line, inner, blanks, manner);
                    }
                }
            }
        }
    }

    fn is_uneven_pair(&mut self, parts: &[Part<'a>], blanks: &Blanks<'a>) -> bool {
        let [Part::Blank(a), Part::Text("/"), Part::Blank(b)] = parts else { return false };
        let [a, b] = [a, b].map(|blank| blanks.term(blank.name));
        let [a, b] = [a, b].map(|term| term.without_minus().unwrap_or(term));
        match [&a, &b].map(as_rate) {
            [Some(a @ Rate { base: None, .. }), Some(b @ Rate { base: None, .. })] => {
                !self.read_alike(a.list, b.list)
            }
            _ => true,
        }
    }

    fn is_worth_saying(&self, name: &str, blanks: &Blanks<'a>) -> bool {
        match blanks.get(name).map(|term| self.unaliased(term)) {
            Some(Term::Referent(id)) if self.referents[id].is_implied => false,
            Some(Term::None | Term::Bool(false)) => false,
            _ => blanks.is_given(name),
        }
    }

    fn fill_blank(
        &mut self,
        line: &mut Line<'a>,
        blank: &Blank<'a>,
        blanks: &Blanks<'a>,
        rest: &[Part<'a>],
        manner: &mut Manner<'_, 'a>,
    ) {
        let term = blanks.term(blank.name);
        let has_article = line.words == "a " || line.words.ends_with(" a ");
        if let (Term::Id(Id::Status(status)), Some("text")) = (&term, blank.member) {
            let text = self.status_as_given(*status, blanks);
            return line.words.push_str(&english::uncapitalized(text.trim_end_matches('.')));
        }
        if let (Term::Id(Id::Tag(tag)), true) = (&term, has_article) {
            line.words.truncate(line.words.len() - "a ".len());
            let name = self.tag_or_type_name(tag);
            // A name without a plural of its own, such as `cursed`, is taken for an adjective.
            let is_many = line.is_many && !line.words.starts_with("you ");
            let is_bare = is_many || name.one == name.many;
            return line.words +=
                &if is_bare { name.many } else { english::with_article(&name.one) };
        }
        let term = match blank.member {
            Some(name) => match self.names().field(name, Names::TOP) {
                Some(field) => self.property(term, field.into()),
                // Another pack's private var has no words here but its id.
                None => Term::phrase("{}'s {}", vec![term, Term::Id(Id::Word(name))], Ty::Int),
            },
            None => term,
        };
        let is_name = matches!(
            term,
            Term::Id(..) | Term::Words(_) | Term::Unit(_) | Term::Text(_) | Term::Pile(..)
        );
        if !is_name && !term.is_thing() {
            let now = blanks.now(blank.name).filter(|_| blank.member.is_none());
            return self.fill_number(line, blank, (term, now), rest);
        }
        let follows_many = line.is_many && !line.after_number;
        let mut words = if is_name {
            if !line.after_number
                || !line.words.ends_with(|c: char| c == ' ' || c.is_ascii_digit() || is_mark(c))
                || agrees_soon(rest)
            {
                line.is_many = false;
                line.after_number = false;
            }
            let is_after_one = line.after_number && !line.is_many;
            match (&term, blanks.get("value")) {
                (Term::Unit(unit), _) => unit.get(!is_after_one).to_owned(),
                (Term::Id(Id::Stat(stat)), _) if is_after_one => self.stat_unit(*stat).one,
                (Term::Id(Id::Status(status)), Some(Term::Int(stacks @ ..ALL))) => {
                    let now = blanks.now("value").map_or(*stacks, |now| now.number);
                    self.status_name(*status, Some(now.saturating_abs()))
                }
                _ => self.argument(&term),
            }
        } else {
            let is_subject = agrees_soon(rest) && !manner.is_infinitive;
            let case = if is_subject { Case::Subject } else { Case::Object };
            let is_recipient = manner.is_step && matches!(blank.name, "target" | "it");
            let each = line.words.ends_with("each of ").then(|| self.each_one(&term)).flatten();
            let mut said = if is_recipient {
                self.say_recipient(&term, case, (&line.words, rest))
            } else {
                self.say(&term, case)
            };
            if let Some(each) = each.filter(|_| said.words.starts_with("all ")) {
                line.words.truncate(line.words.len() - "of ".len());
                said = Said { words: each, is_many: false };
            }
            if said.is_many
                && said.words != "you"
                && let Some(start) = line.words.strip_suffix("a copy of ")
            {
                line.words = format!("{start}copies of ");
            }
            line.is_many = said.is_many;
            line.after_number = false;
            said.words
        };
        if has_article {
            line.words.truncate(line.words.len() - "a ".len());
            let card = if let Term::Id(Id::Card(entry)) = term { Some(entry) } else { None };
            words = match (card, manner.copies.take_if(|_| card.is_some())) {
                (Some(card), Some(copies)) => format!("{copies} {}", self.card_noun(card).many),
                (Some(card), _) if follows_many && line.words.ends_with(" into ") => {
                    self.card_noun(card).many
                }
                (Some(card), _) if self.is_proper_name(card) => words,
                _ if is_name => english::with_article(&words),
                _ => words,
            };
        }
        if !blank.is_possessive
            && let Some(owned) = as_possessive(&line.words, &words)
        {
            return line.words = owned;
        }
        line.words.push_str(&if blank.is_possessive { english::possessive(&words) } else { words });
    }

    /// What follows `each`: `empty slot`.
    fn each_one(&mut self, list: &Term<'a>) -> Option<String> {
        let noun = self.peek(list);
        noun.proper.is_none().then(|| self.bare(&noun, false))
    }

    /// A card that goes `to` somewhere comes `from` where it is.
    fn say_recipient(
        &mut self,
        term: &Term<'a>,
        case: Case,
        (before, rest): (&str, &[Part]),
    ) -> Said {
        let noun = self.peek(term);
        let mut said = self.say_first(term, case);
        let leads_away = |text: &str| {
            [" to ", " into ", " onto ", " on top ", " at the "]
                .iter()
                .any(|word| text.starts_with(word))
        };
        let leaves = match rest {
            _ if ["discard ", "draw "].iter().any(|verb| before.eq_ignore_ascii_case(verb)) => true,
            // It is shown to a seat, and stays where it is.
            [_, Part::Blank(Blank { name: "seat", is_possessive: false, .. }), ..] => false,
            [Part::Text(text), ..] => leads_away(text),
            _ => false,
        };
        if self.shows_zones(&noun) && leaves {
            let from = format!(" from {}", self.location(&noun));
            said.words = said.words.replacen(&format!(" {}", self.in_location(&noun)), &from, 1);
        }
        said
    }

    fn fill_number(
        &mut self,
        line: &mut Line<'a>,
        blank: &Blank,
        (term, now): (Term<'a>, Option<Now>),
        rest: &[Part<'a>],
    ) {
        let (is_negative, size) = term.without_minus().map_or((false, term), |size| (true, size));
        let size_of = |number: i64| if is_negative { number.saturating_neg() } else { number };
        let now = now.map(|now| Now { number: size_of(now.number), ..now });
        let sign = match (blank.sign, is_negative) {
            (Some('-'), _) | (None, false) => "",
            (_, true) => "-",
            (_, false) => "+",
        };
        let is_counting = sign.is_empty() && noun_follows(rest);
        line.after_number = true;
        let shown = match as_rate(&size).filter(|_| !line.has_uneven_pair) {
            _ if size.is_numeral() || matches!(size, Term::None | Term::Bool(_)) => size.clone(),
            Some(Rate { base: None, factor, list }) => {
                self.add_for_each(line, list, now);
                factor
            }
            Some(Rate { base: Some(base), factor, list }) if !is_negative => {
                line.tails.push((Tail::Plus(factor, list.clone()), now));
                base.clone()
            }
            _ if let Term::If(choice) = &size
                && choice.then.is_numeral()
                && choice.otherwise.is_numeral()
                && sign.is_empty()
                && !line.has_uneven_pair =>
            {
                line.tails.push((Tail::Or(choice.then.clone(), choice.test.clone()), now));
                choice.otherwise.clone()
            }
            // `Set its attack to its health` needs no letter.
            _ if sign.is_empty()
                && line.words.ends_with(" to ")
                && rest.iter().all(|part| matches!(part, Part::Optional(_))) =>
            {
                return line.words += &(self.amount(&size) + &self.note_of(now, false));
            }
            _ if is_counting && matches!(size, Term::Mentioned(_)) => {
                Term::Placeholder(if agrees_soon(rest) { "that many" } else { "that much" })
            }
            _ if is_counting && line.words.ends_with(' ') => {
                line.words.pop();
                line.tails.push((Tail::EqualTo(size.clone()), now));
                line.is_many = true;
                return;
            }
            _ => Term::Placeholder(self.letter_for(line, &size, now)),
        };
        let printed = shown;
        let shown = if size.is_numeral() { as_it_is_now(&printed, now) } else { printed.clone() };
        let generic =
            self.generic.filter(|_| matches!(shown, Term::Int(..ALL) | Term::Placeholder(STACKS)));
        line.is_many =
            generic.map_or(!matches!(shown, Term::Int(1)), |generic| generic == Generic::Many);
        let words = match rest {
            [Part::Text(noun), Part::Agreeing(agreeing), ..]
                if is_counting
                    && generic.is_none()
                    && !line.is_many
                    && agrees_soon(rest)
                    && !line.words.ends_with(['+', '-', '×', '$']) =>
            {
                let word = if let Agreeing::Words { one, .. } = agreeing { one } else { "" };
                english::article(&format!("{}{word}", noun.trim_start())).to_owned()
            }
            _ => format!("{sign}{}", self.amount(&shown)),
        };
        line.words.push_str(&self.numeral(words, [&printed, &shown], sign == "-"));
    }

    /// Numbers that count the same things share one `for each`, and its total if that is the same.
    fn add_for_each(&mut self, line: &mut Line<'a>, list: &Term<'a>, now: Option<Now>) {
        for (tail, noted) in &mut line.tails {
            if let Tail::ForEach(earlier) = tail
                && self.read_alike(earlier, list)
            {
                noted.take_if(|noted| Some(*noted) != now);
                return;
            }
        }
        line.tails.push((Tail::ForEach(list.clone()), now));
    }

    /// Numbers that read alike share a letter.
    fn letter_for(
        &mut self,
        line: &mut Line<'a>,
        size: &Term<'a>,
        now: Option<Now>,
    ) -> &'static str {
        for (tail, noted) in &line.tails {
            if let Tail::Where(letter, earlier) = tail
                && *noted == now
                && self.read_alike(earlier, size)
            {
                return letter;
            }
        }
        let letter = self.free_letter(line.letters);
        line.letters += 1;
        line.tails.push((Tail::Where(letter, size.clone()), now));
        letter
    }

    /// Two rolls do not, whatever their words.
    pub fn read_alike(&mut self, a: &Term<'a>, b: &Term<'a>) -> bool {
        let [a, b] = [a, b].map(|term| self.aside(|writer| writer.amount(term)));
        a == b && !a.contains("random")
    }

    fn say_tails(&mut self, line: &mut Line<'a>) {
        let mut has_where = false;
        let mut tails = std::mem::take(&mut line.tails);
        tails.sort_by_key(|(tail, _)| matches!(tail, Tail::Where(..)));
        for (tail, now) in tails {
            let note = self.note_of(now, matches!(tail, Tail::ForEach(_) | Tail::Plus(..)));
            let words = match tail {
                Tail::ForEach(list) => format!(" {}", self.for_each(&list)),
                Tail::Plus(factor, list) => {
                    format!(", plus {} {}", self.amount(&factor), self.for_each(&list))
                }
                Tail::Or(other, test) => {
                    format!(", or {} if {}", self.amount(&other), self.condition(&test, true))
                }
                Tail::EqualTo(value) => format!(" equal to {}", self.amount(&value)),
                Tail::Where(letter, value) => {
                    let lead =
                        if std::mem::replace(&mut has_where, true) { " and" } else { ", where" };
                    format!("{lead} {letter} is {}", self.amount(&value))
                }
            };
            line.words.extend([words, note]);
        }
    }
}

/// After a number it is a noun that agrees, and after a thing a verb.
fn agree(line: &mut Line, agreeing: Agreeing, manner: &Manner) {
    let is_infinitive = (manner.would || manner.is_infinitive) && !line.after_number;
    if is_infinitive && manner.would {
        let verb = line.words.rfind(' ').map_or(0, |space| space + 1);
        line.words.insert_str(verb, "would ");
    }
    line.words.push_str(match agreeing {
        Agreeing::Words { many: "are", .. } if is_infinitive => "be",
        Agreeing::Words { many, .. } if is_infinitive || line.is_many => many,
        Agreeing::Words { one, .. } => one,
        Agreeing::Ending(ending) if !is_infinitive && line.is_many == line.after_number => ending,
        Agreeing::Ending(_) => "",
    });
}

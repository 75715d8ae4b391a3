//! Pages as plain lines, for pipes and screen readers.

use std::io::{self, BufRead, Write};

use crate::page::{Asks, Command, Entry, Page, Reader, Reply, joined, printable};
use crate::phrases::{phrase, say};
use crate::terminal::{Front, GLANCE};

pub struct Plain<I, O> {
    input: I,
    output: O,
    /// What was last said to be under way, which is not said again.
    work: String,
}

impl<I: BufRead, O: Write> Plain<I, O> {
    pub fn new(input: I, output: O) -> Self {
        Self { input, output, work: String::new() }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        if !text.is_empty() {
            self.output.write_all((printable(text) + "\n").as_bytes())?;
        }
        self.output.flush()
    }
}

impl<I: BufRead, O: Write> Front for Plain<I, O> {
    fn show(&mut self, page: &Page) -> io::Result<()> {
        for entry in page.log.iter().skip(page.read) {
            match entry {
                Entry::Heading(text) => self.say(&format!("-- {text}"))?,
                Entry::Line(text) => self.say(text)?,
            }
        }
        self.say(&format!("\n== {}", joined([&page.title, &page.status], " | ")))?;
        self.say(&page.headline)?;
        self.say(&page.table.as_ref().map_or_else(|| page.story.clone(), |table| table.brief()))?;
        self.say(&page.notice)?;
        self.say(&page.question())?;
        if let Some(range) = long_range(page) {
            return self.say(&range);
        }
        for (place, item) in (1..).zip(&page.items) {
            let number =
                if page.asks_for_number() { item.word.clone() } else { format!("{place}") };
            let detail = item.detail.replace('\n', " ");
            self.say(&format!("{number:>3}. {}", joined([&item.label, &detail], " | ")))?;
        }
        Ok(())
    }

    fn watch(&mut self, _: &Page) -> io::Result<bool> {
        Ok(true)
    }

    fn busy(&mut self, page: &Page) -> io::Result<bool> {
        if std::mem::replace(&mut self.work, page.title.clone()) != page.title {
            self.show(page)?;
        }
        std::thread::sleep(GLANCE);
        Ok(true)
    }

    fn ask(&mut self, page: &Page, reader: Reader) -> io::Result<Reply> {
        self.work.clear();
        self.show(page)?;
        if let Asks::Line(draft) = &page.asks
            && !draft.is_empty()
        {
            let preview = reader(draft).unwrap_or_else(|cause| cause);
            self.say(&say("Hint: {hint}", &[("hint", &joined([draft, &preview], " | "))]))?;
        }
        loop {
            self.say(&help(page))?;
            let mut bytes = Vec::new();
            if self.input.read_until(b'\n', &mut bytes)? == 0 {
                return Ok(Reply::Command(Command::Quit));
            }
            match (parse(page, String::from_utf8_lossy(&bytes).trim()), &page.table) {
                (Ok(Reply::Command(Command::Look)), Some(table)) => self.say(&table.in_full())?,
                (Ok(Reply::Line(line)), _) => match reader(&line) {
                    Ok(preview) => return self.say(&preview).map(|()| Reply::Line(line)),
                    Err(cause) => self.say(&cause)?,
                },
                (Ok(reply), _) => return Ok(reply),
                (Err(cause), _) => self.say(&cause)?,
            }
        }
    }
}

/// Many numbers in a row, which are not worth a line each.
fn long_range(page: &Page) -> Option<String> {
    const MOST_LISTED: usize = 9;
    let numbers =
        Vec::from_iter(page.items.iter().filter_map(|item| item.word.parse::<i64>().ok()));
    let (first, last) = (*numbers.first()?, *numbers.last()?);
    let is_range = page.asks_for_number() && numbers.iter().copied().eq(first..=last);
    (is_range && numbers.len() > MOST_LISTED).then(|| {
        format!("  {}", say("From {first} to {last}.", &[("first", &first), ("last", &last)]))
    })
}

fn help(page: &Page) -> String {
    let (answer, slash) = match page.asks {
        Asks::One if !page.asks_for_number() && page.items.iter().any(|at| !at.word.is_empty()) => {
            (phrase("a number or its word"), "")
        }
        Asks::One | Asks::OneOrLast => (phrase("a number"), ""),
        Asks::Several { .. } => (phrase("numbers with spaces between"), ""),
        Asks::Line(_) if page.items.is_empty() => (phrase("a line"), "/"),
        Asks::Line(_) => (phrase("a line, a number"), "/"),
        Asks::Nothing => (phrase("Enter"), ""),
    };
    let commands = page.commands.iter().map(|command| format!("{slash}{}", command.word()));
    say("({answer}, or {commands})", &[("answer", &answer), ("commands", &joined(commands, ", "))])
}

fn parse(page: &Page, line: &str) -> Result<Reply, String> {
    let is_typed = matches!(page.asks, Asks::Line(_));
    // An option's word is never a number that could be taken for a place in the list.
    let is_word = |word: &&str| page.asks_for_number() || word.parse::<i64>().is_err();
    let by_word =
        |word: &str| page.item_with_word(Some(word).filter(is_word)?).or(page.yes_or_no(word));
    let word = line.strip_prefix('/').or((!is_typed).then_some(line)).unwrap_or_default();
    let named_in = |name: fn(Command) -> String| {
        page.commands.iter().find(|at| {
            !word.is_empty() && name(**at).to_lowercase().starts_with(&word.to_lowercase())
        })
    };
    let named = named_in(Command::word).or_else(|| named_in(|command| command.english().into()));
    if let Some(&command) = named.filter(|_| by_word(line).is_none()) {
        return Ok(Reply::Command(command));
    }
    let count = page.items.len();
    let index = |word: &str| match word.parse::<usize>() {
        _ if !is_typed && let Some(item) = by_word(word) => Ok(item),
        _ if page.asks_for_number() => {
            Err(say("`{word}` is not one of the numbers.", &[("word", &word)]))
        }
        Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
        _ => Err(say(
            "`{word}` is not a number from 1 to {count}.",
            &[("word", &word), ("count", &count)],
        )),
    };
    match page.asks {
        Asks::Nothing => Ok(Reply::Picks(Vec::new())),
        Asks::OneOrLast if line.is_empty() => Ok(Reply::Picks(Vec::new())),
        Asks::One | Asks::OneOrLast => Ok(Reply::Picks(vec![index(line)?])),
        Asks::Line(_) => {
            Ok(index(line).map_or_else(|_| Reply::Line(line.into()), |at| Reply::Picks(vec![at])))
        }
        Asks::Several { .. } => {
            let words = line.split([' ', ',']).filter(|word| !word.is_empty());
            words.map(index).collect::<Result<_, _>>().map(Reply::Picks)
        }
    }
}

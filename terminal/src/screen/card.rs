//! One card, in a frame or on a line. In a frame its numbers are on the bottom edge, so that they
//! never take the room of its text.

use onplay::Handle;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::ink::{self, Row, clip, clipped, fitted, paragraph, spaced};
use crate::page::printable;
use crate::table::Length::{self, Initial, Short, Whole};
use crate::table::{Face, Tone};

/// As in `10/12 hp 5 atk`.
const ROOM_FOR_TWO: usize = 14;

/// What stands out on the table.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// What the cursor is on.
    pub chosen: &'a [Handle],
    /// While an action is chosen: the cards that some option is about.
    pub usable: Option<&'a [Handle]>,
    /// On a board: what can be picked, or reached by what the cursor is on.
    pub lit: &'a [Handle],
    /// The slot of a grid, or the card in it, that the cursor is on.
    pub cursor: Option<&'a Handle>,
}

impl Marks<'_> {
    pub fn has(&self, face: &Face) -> bool {
        face.handles.iter().any(|handle| self.chosen.contains(handle))
    }

    pub fn lights(&self, face: &Face) -> bool {
        face.handles.iter().any(|handle| self.lit.contains(handle))
    }

    pub fn edge(&self, face: &Face) -> Style {
        match () {
            _ if self.has(face) => Style::new().yellow().bold(),
            _ if face.at.is_some() && self.lights(face) => Style::new().green().bold(),
            _ => Style::new().dim(),
        }
    }

    pub fn name(&self, face: &Face, room: usize) -> Span<'static> {
        let down = if face.is_face_down { "?" } else { "" };
        let name = Span::from(clip(&format!("{}{down}{}", face.sign(), face.name), room));
        let is_idle = |usable: &[Handle]| !face.handles.iter().any(|at| usable.contains(at));
        match self.usable {
            _ if self.has(face) => name.yellow().bold(),
            Some(usable) if is_idle(usable) => name.dim(),
            _ => match face.badge {
                Some(badge) if badge.is_viewers => name.green().bold(),
                Some(_) => name.light_red().bold(),
                None => name.bold(),
            },
        }
    }
}

fn intent(card: &Face) -> Option<Span<'static>> {
    let intent = card.intent.as_ref()?;
    let text = Span::from(printable(&intent.text)).bold();
    Some(if intent.is_attack { text.light_red() } else { text.light_yellow() })
}

pub fn rules_text(card: &Face) -> Vec<Span<'static>> {
    ink::runs(card.text.iter().map(|&(letter, tone)| match tone {
        Tone::Raised => (letter, Style::new().green().bold()),
        Tone::Lowered => (letter, Style::new().light_red().bold()),
        Tone::Plain | Tone::Status => (letter, Style::new()),
    }))
}

pub fn states(card: &Face) -> Row {
    spaced(card.states.iter().map(|state| ink::fact(state, Whole)), ", ")
}

fn numbers(card: &Face, count: usize, length: Length) -> Row {
    let gap = if length == Whole { "  " } else { " " };
    spaced(card.numbers.iter().take(count).map(|number| ink::fact(number, length)), gap)
}

/// As many of its numbers as fit, and how many that is.
pub fn numbers_within(card: &Face, room: usize) -> (Row, usize) {
    let all = card.numbers.len();
    // Initials are hard to read, but on the narrowest cards they are the only way to show two.
    let least = all.min(if room < ROOM_FOR_TWO { 2 } else { 1 });
    let fewer = (least..all).rev().map(|count| (count, Short));
    let tries =
        [(all, Whole), (all, Short)].into_iter().chain(fewer).chain([(all.min(2), Initial)]);
    let mut rows = tries.map(|(count, length)| (numbers(card, count, length), count));
    let fitting = rows.find(|(row, _)| row.width() <= room);
    fitting.unwrap_or_else(|| (clipped(numbers(card, 1, Initial), room), all.min(1)))
}

/// The lines inside its frame, and what is on its bottom edge.
fn inside(card: &Face, room: usize, lines: usize) -> (Vec<Row>, Row) {
    let (mut edge, on_edge) = numbers_within(card, room);
    let (text, mut states) = (rules_text(card), states(card));
    let needs = |spans: &[Span]| paragraph(spans, room, usize::MAX).len();
    let plan = Vec::from_iter(intent(card));
    let is_tight = needs(&plan) + needs(&states.spans) + needs(&text) > lines;
    if is_tight && states.width() > 0 && edge.width() + 1 + states.width() <= room {
        edge.extend((on_edge > 0).then(|| " ".into()).into_iter().chain(states.spans.drain(..)));
    }
    let kept = usize::from(states.width() > 0 && lines > 1);
    let mut rows = paragraph(&plan, room, lines - kept);
    let left = lines - rows.len();
    if !plan.is_empty() {
        rows.extend(paragraph(&states.spans, room, left));
        rows.extend(paragraph(&text, room, lines - rows.len()));
    } else if states.width() == 0 || text.is_empty() {
        rows.extend(paragraph(&[states.spans, text].concat(), room, left));
    } else if left == 1 {
        let is_pressing = card.states.iter().any(|state| state.is_pressing);
        let parts = if is_pressing { [states.spans, text] } else { [text, states.spans] };
        rows.extend(paragraph(&parts.join(&Span::from(" ")), room, left));
    } else {
        let most = left.saturating_sub(needs(&text)).max(1).min(left);
        rows.extend(paragraph(&states.spans, room, most));
        rows.extend(paragraph(&text, room, lines - rows.len()));
    }
    let others = card.numbers[on_edge..].iter().map(|number| ink::fact(number, Whole).into());
    rows.extend(ink::flow(others, room, "  ", "").into_iter().take(lines - rows.len()));
    let flavour = [Span::from(card.flavour.clone()).dim().italic()];
    if rows.len() + needs(&flavour) <= lines {
        rows.extend(paragraph(&flavour, room, lines));
    }
    (rows, edge)
}

/// A name that is too long for its edge, as the words that fit there and the rest.
fn broken(name: &str, on_edge: usize, below: usize) -> Option<(String, String)> {
    let name = printable(name);
    let spaces = name.rmatch_indices(' ').map(|(at, _)| (&name[..at], &name[at + 1..]));
    let mut fitting = spaces.filter(|(start, _)| ink::width(start) <= on_edge);
    let (start, end) = fitting.next().filter(|_| ink::width(&name) > on_edge)?;
    Some((clip(start, on_edge), clip(end, below)))
}

/// `height` rows of `width` cells. Both are 3 or more.
pub fn framed(card: &Face, width: usize, height: usize, marks: Marks) -> Vec<Row> {
    let (room, lines) = (width - 2, height - 2);
    let edge = |text: &str| Span::styled(text.to_owned(), marks.edge(card));
    let (across, down) = if card.is_empty_slot { ("╌", "╎") } else { ("─", "│") };
    let ruled = |corners: [&str; 2], left: Row, right: Span<'static>| -> Row {
        let rule = edge(&across.repeat(room.saturating_sub(left.width() + right.width())));
        let start = [edge(corners[0])].into_iter().chain(left);
        start.chain([rule, right, edge(corners[1])]).collect()
    };
    let cost = card.cost.map(|cost| format!("({cost})")).filter(|cost| cost.len() < room);
    let cost = Span::from(cost.unwrap_or_default()).cyan();
    let mut name = match card.name.rsplit(' ').next() {
        // Lanes are numbered already.
        Some(_) if card.is_empty_slot && card.at.is_some() => edge(""),
        Some(number) if card.is_empty_slot => edge(&clip(number, room)),
        _ => marks.name(card, room - cost.width()),
    };
    let (mut body, numbers) = inside(card, room, lines);
    if let Some((start, end)) =
        broken(&marks.name(card, usize::MAX).content, room - cost.width(), room)
        && body.len() < lines
        && !card.is_empty_slot
    {
        name.content = start.into();
        body.insert(0, Span::styled(end, name.style).into());
    }
    let is_bare_tile = card.is_tile() && body.is_empty();
    body.resize(lines, Row::default());
    if is_bare_tile {
        let indent = " ".repeat(room.saturating_sub(name.width()) / 2);
        body[(lines - 1) / 2].extend([indent.into(), std::mem::take(&mut name)]);
    }
    let body = body.into_iter().map(|line| {
        [edge(down)].into_iter().chain(fitted(line, room)).chain([edge(down)]).collect()
    });
    let has_room = numbers.width() + ink::width(&card.label) < room;
    let label = edge(&clip(if has_room { &card.label } else { "" }, room));
    let top = ruled(["╭", "╮"], name.into(), cost);
    [top].into_iter().chain(body).chain([ruled(["╰", "╯"], numbers, label)]).collect()
}

/// Its name and numbers between brackets.
pub fn chip(card: &Face, marks: Marks) -> Row {
    let edge = |text| Span::styled(text, marks.edge(card));
    if card.is_empty_slot && card.states.is_empty() {
        return edge("[ ]").into();
    }
    let facts = card.numbers.iter().chain(&card.states).map(|fact| ink::fact(fact, Short));
    let words = [marks.name(card, usize::MAX), price(card)].into_iter().chain(facts);
    [edge("[")]
        .into_iter()
        .chain(spaced(words.chain(intent(card)), " "))
        .chain([edge("]")])
        .collect()
}

fn price(card: &Face) -> Span<'static> {
    Span::from(card.cost.map(|cost| format!("({cost})")).unwrap_or_default()).cyan()
}

/// On one line of a list. What it does has at least half of that.
pub fn listed(card: &Face, width: usize, marks: Marks) -> Row {
    let edge = Span::styled(if marks.has(card) { "›" } else { "│" }, marks.edge(card));
    let room = width.saturating_sub(1);
    let parts = [Vec::from_iter(intent(card)), states(card).spans, rules_text(card)];
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    let does = Vec::from_iter(parts).join(&Span::from(" "));
    let does = paragraph(&does, usize::MAX / 2, 1).pop().unwrap_or_default();
    let for_head = room.saturating_sub(does.width().min(room / 2) + 1);
    let cost = price(card);
    let for_numbers = for_head.saturating_sub(cost.width() + ink::width(&card.name).min(9) + 2);
    let (numbers, _) = numbers_within(card, for_numbers);
    let name = marks.name(card, for_head.saturating_sub(cost.width() + numbers.width() + 2).max(4));
    let name = if card.is_empty_slot { name.not_bold().dim() } else { name };
    let parts = [spaced([cost, name], " "), numbers, does];
    let parts = parts.into_iter().filter(|part| part.width() > 0).map(|part| part.spans);
    let line = fitted(Vec::from_iter(parts).join(&Span::from(" ")).into(), room);
    [edge].into_iter().chain(line).collect()
}

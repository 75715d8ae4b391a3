//! Where each part of a page goes.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::Form;
use super::cards::{self, clip};
use crate::page::{Asks, Command, Entry, Page, joined, printable};

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let text = printable(text);
    text.lines().flat_map(|line| textwrap::wrap(line, width.max(1))).map(String::from).collect()
}

pub(super) fn page(frame: &mut Frame, page: &Page, form: &mut Form) {
    let [header, body, footer] =
        Layout::vertical([Length(1), Fill(1), Length(1)]).areas(frame.area());
    let title = format!(" {}", clip(&page.title, header.width.into()));
    let room = usize::from(header.width).saturating_sub(Span::from(&title).width() + 1);
    let status = format!("{:>room$} ", clip(&page.status, room.saturating_sub(1)));
    frame.render_widget(Line::from(vec![title.bold(), status.into()]).reversed(), header);
    frame.render_widget(keys(page, form), footer);

    let Some(table) = &page.table else { return menu(frame, body, page, form) };
    if form.is_looking {
        return scrolled(frame, body, &table.in_full(), &mut form.scroll);
    }
    let item = form.cursor.and_then(|at| page.items.get(at));
    let (marked, width) = (item.map_or(&[][..], |item| &item.things), body.width.into());
    let (least, about_height) = if body.height < 28 { (7, 2) } else { (10, 3) };
    let room = body.height.saturating_sub(least + about_height);
    let rows = cards::lines(table, width, room.into(), marked);
    // The panes keep their place while cards come and go, unless the screen is small.
    let height = (rows.len() as u16).max(room.saturating_sub(3));
    let about_height = about_height + u16::from(height < room);
    let [top, panes, about] =
        Layout::vertical([Length(height), Fill(1), Length(about_height)]).areas(body);
    frame.render_widget(Paragraph::new(rows), top);
    let [left, right] = Layout::horizontal([Fill(4), Fill(5)]).areas(panes);
    choices(frame, left, page, form);
    log(frame, right, page, &mut form.scroll);
    remarks(frame, about, page, form, item.map_or("", |item| &item.detail));
}

fn menu(frame: &mut Frame, body: Rect, page: &Page, form: &mut Form) {
    let body = body.inner(Margin::new(1, 0));
    let story = wrap(&page.story, body.width.into()).len().min(body.height.into()) as u16;
    let kept = if page.items.is_empty() { 7 } else { body.height / 2 };
    let story = story.min(body.height.saturating_sub(kept));
    let [top, list, about] = Layout::vertical([Length(story + 1), Fill(1), Length(3)]).areas(body);
    scrolled(
        frame,
        Rect { y: top.y + 1, height: story, ..top }.intersection(body),
        &page.story,
        &mut form.scroll,
    );
    let is_cut = !choices(frame, list, page, form);
    let item = form.cursor.and_then(|at| page.items.get(at)).filter(|_| is_cut);
    remarks(frame, about, page, form, item.map_or("", |item| &item.detail));
}

fn scrolled(frame: &mut Frame, area: Rect, text: &str, scroll: &mut usize) {
    let indented = |line: &str| {
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len());
        let rows = wrap(line.trim_start(), usize::from(area.width).saturating_sub(indent.len()));
        let rows = if rows.is_empty() { vec![String::new()] } else { rows };
        rows.into_iter().map(move |row| Line::from(format!("{indent}{row}")))
    };
    let rows: Vec<Line> = text.lines().flat_map(indented).collect();
    *scroll = rows.len().saturating_sub(area.height.into()).min(*scroll);
    frame.render_widget(Paragraph::new(rows[*scroll..].to_vec()), area);
}

fn pane(frame: &mut Frame, area: Rect, title: Line, corner: String) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(ratatui::style::Style::new().dim());
    let block = block.title(title).title_bottom(Line::from(corner).right_aligned());
    frame.render_widget(&block, area);
    block.inner(area)
}

/// True if every item's detail is shown with it.
fn choices(frame: &mut Frame, area: Rect, page: &Page, form: &Form) -> bool {
    let (width, height) =
        (area.width.saturating_sub(2).into(), area.height.saturating_sub(2).into());
    let question = wrap(&page.question(), width);
    let mut rows: Vec<Line> = Vec::new();
    let title = match &question[..] {
        [only] if !page.items.is_empty() => Line::from(only.clone().bold().not_dim()),
        lines => {
            rows.extend(lines.iter().map(|line| Line::from(line.clone().bold())));
            Line::default()
        }
    };
    if matches!(page.asks, Asks::Line(_)) {
        let typed = wrap(&format!("> {}█", form.line), width);
        rows.extend(typed.into_iter().map(|line| Line::from(line.yellow().bold())));
    }
    let room = usize::saturating_sub(height, rows.len()).max(1);
    let details: Vec<_> =
        page.items.iter().map(|at| wrap(&at.detail, width.saturating_sub(5))).collect();
    let has_details =
        page.table.is_none() && details.iter().map(|at| at.len() + 1).sum::<usize>() <= room;
    let first = (form.cursor.unwrap_or(0) + 1).saturating_sub(room);
    for (index, detail) in details.into_iter().enumerate().skip(first).take(room) {
        rows.push(choice(page, form, index, width));
        rows.extend(
            detail.iter().filter(|_| has_details).map(|at| Line::from(format!("     {at}"))),
        );
    }
    let unseen = page.items.len().saturating_sub(room);
    let corner = if unseen > 0 { format!("↑↓ {unseen} more") } else { String::new() };
    let inner = pane(frame, area, title, corner);
    frame.render_widget(Paragraph::new(rows), inner);
    has_details
}

fn choice(page: &Page, form: &Form, index: usize, width: usize) -> Line<'static> {
    let mark = match (&page.asks, form.picks.iter().position(|&pick| pick == index)) {
        (Asks::Several { ordered: true, .. }, Some(place)) => format!("[{}] ", place + 1),
        (Asks::Several { .. }, Some(_)) => "[x] ".to_owned(),
        (Asks::Several { .. }, None) => "[ ] ".to_owned(),
        _ => String::new(),
    };
    let has_key = index < 9 && !matches!(page.asks, Asks::Line(_));
    let key = if has_key { (index + 1).to_string() } else { " ".to_owned() };
    let label = clip(&format!("{mark}{}", page.items[index].label), width.saturating_sub(3));
    if form.cursor == Some(index) {
        Line::from(format!("›{key} {label}").yellow().bold())
    } else {
        Line::from(vec![format!(" {key} ").dim(), label.into()])
    }
}

fn log(frame: &mut Frame, area: Rect, page: &Page, scroll: &mut usize) {
    let (width, height) =
        (area.width.saturating_sub(2).into(), area.height.saturating_sub(2).into());
    let mut rows: Vec<Line> = Vec::new();
    let mut index = page.log.len();
    for repeats in page.log.chunk_by(Entry::eq).rev() {
        let entry = &repeats[0];
        index -= repeats.len();
        if rows.len() > height + *scroll {
            break;
        }
        let (Entry::Heading(text) | Entry::Line(text)) = entry;
        let styled = |row: String| match entry {
            Entry::Heading(_) => Line::from(row.cyan().bold()),
            Entry::Line(_) if index + repeats.len() <= page.read => Line::from(row.dim()),
            Entry::Line(_) => Line::from(row),
        };
        let times =
            if repeats.len() > 1 { format!(" (×{})", repeats.len()) } else { String::new() };
        rows.extend(wrap(&format!("{text}{times}"), width).into_iter().rev().map(styled));
    }
    let corner = if rows.len() > height { "PgUp PgDn" } else { "" };
    *scroll = rows.len().saturating_sub(height).min(*scroll);
    let shown: Vec<Line> = rows.into_iter().skip(*scroll).take(height).rev().collect();
    let inner = pane(frame, area, Line::from("Log"), corner.to_owned());
    frame.render_widget(Paragraph::new(shown), inner);
}

/// The notice, then what the typed line or the item under the cursor would do.
fn remarks(frame: &mut Frame, area: Rect, page: &Page, form: &Form, detail: &str) {
    let lines = |text: &str| wrap(text, area.width.into()).into_iter().map(Line::from);
    let mut rows: Vec<Line> = lines(&page.notice).map(|line| line.yellow().bold()).collect();
    match form.reading.as_ref().filter(|_| form.cursor.is_none()) {
        Some(Ok(preview)) => rows.extend(lines(preview).map(Stylize::green)),
        Some(Err(cause)) => rows.extend(lines(cause).map(Stylize::light_red)),
        None if rows.len() + lines(detail).count() <= area.height.into() => {
            rows.extend(lines(detail))
        }
        None => rows.extend(lines(&detail.replace('\n', " "))),
    }
    frame.render_widget(Paragraph::new(rows), area);
}

fn keys(page: &Page, form: &Form) -> Line<'static> {
    if form.is_leaving {
        return Line::from(" Press q again to quit, or another key to stay.".yellow().bold());
    } else if form.is_looking {
        return Line::from(" ↑↓ PgUp PgDn scroll  Esc back".dim());
    }
    let (answer, control) = match page.asks {
        Asks::One if page.items.is_empty() => ("", ""),
        Asks::One => ("↑↓ Enter or 1-9 choose", ""),
        Asks::Several { .. } => ("↑↓ Space or 1-9 pick  Enter done", ""),
        Asks::Line(_) if page.items.is_empty() => ("Enter done", "^"),
        Asks::Line(_) => ("Enter done  ↑↓ options", "^"),
        Asks::Nothing => ("Enter go on", ""),
    };
    let commands = page.commands.iter().map(|&command| match command {
        Command::Back => "Esc back".to_owned(),
        Command::Hint => "Tab hint".to_owned(),
        _ => format!("{control}{} {}", &command.word()[..1], command.word()),
    });
    Line::from(format!(" {}", joined([answer.to_owned()].into_iter().chain(commands), "  ")).dim())
}

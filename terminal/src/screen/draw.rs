//! Where each part of a page goes.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Paragraph};

use super::Form;
use super::card::Marks;
use super::footer::keys;
use super::ink::{self, clip, wrap};
use super::sides;
use crate::page::{Asks, Entry, Page, joined};
use crate::phrases::{phrase, say};
use crate::table::{Cells, Face};

/// The room on a pane's rule for `↑↓ 12 more`.
const CORNER: usize = 13;
const LOW_PANE: usize = 5;

pub(super) fn page(frame: &mut Frame, page: &Page, form: &mut Form) {
    let [header, body, footer] =
        Layout::vertical([Length(1), Fill(1), Length(1)]).areas(frame.area());
    let title = format!(" {}", clip(&page.title, header.width.into()));
    let room = usize::from(header.width).saturating_sub(Span::from(&title).width() + 1);
    let status = clip(&page.status, room.saturating_sub(1));
    let notes = page.table.iter().flat_map(|table| [table.notes(), table.unlisted_counts()]);
    let notes = clip(&joined(notes, ", "), room.saturating_sub(ink::width(&status) + 4));
    let gap = " ".repeat(room.saturating_sub(ink::width(&notes) + ink::width(&status) + 2));
    let status = format!("  {notes}{gap}{status} ");
    frame.render_widget(Line::from(vec![title.bold(), status.into()]).reversed(), header);
    frame.render_widget(keys(page, form), footer);

    let Some(table) = &page.table else { return menu(frame, body, page, form) };
    if form.is_looking {
        return scrolled(frame, body, &table.in_full(), &mut form.scroll);
    }
    let inspected = form.inspected.and_then(|at| table.faces().into_iter().nth(at));
    let item = form.cursor.and_then(|at| page.items.get(at));
    let chosen = inspected.as_ref().map(|face| &face.handles).or(item.map(|item| &item.things));
    let usable = Vec::from_iter(page.items.iter().flat_map(|item| item.cards.iter().cloned()));
    let cells = Cells::of(table);
    let pointed_at = form.cell.and_then(|cell| cells.face(cell));
    let lit = match page.lists_actions {
        true => item.map(|item| item.reach.clone()).unwrap_or_default(),
        false => page.items.iter().filter_map(|item| item.spot.clone()).collect(),
    };
    let marks = Marks {
        lit: &lit,
        cursor: pointed_at
            .map_or(item.and_then(|item| item.spot.as_ref()), |at| at.handles.first()),
        chosen: chosen.map_or(&[], |things| things),
        usable: page.lists_actions.then_some(&usable),
    };
    let (least, about_height) = match body.height {
        30.. => (10, 4),
        _ if cells.is_empty() => (6, 3),
        _ => (5, 3),
    };
    let room = body.height.saturating_sub(least + about_height);
    let rows = sides::rows(table, body.width.into(), room.into(), marks);
    let [top, panes, about] =
        Layout::vertical([Length(rows.len() as u16), Fill(1), Length(about_height)]).areas(body);
    frame.render_widget(Paragraph::new(rows), top);
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)]).spacing(1).areas(panes);
    choices(frame, left, page, form);
    headline(frame, Rect { y: left.y + 1, ..left }.intersection(left), &page.headline);
    log(frame, right, page, &mut form.scroll);
    let detail = inspected.as_ref().map(Face::in_full).or(item.map(|item| item.detail.clone()));
    let detail = detail.or(pointed_at.map(Face::in_full));
    remarks(frame, about, page, form, &detail.unwrap_or_default());
}

fn menu(frame: &mut Frame, body: Rect, page: &Page, form: &mut Form) {
    let body = headline(frame, body.inner(Margin::new(1, 0)), &page.headline);
    let has_pane = !page.items.is_empty() || !page.prompt.is_empty();
    let story = page.story.lines().map(|line| wrap(line, body.width.into()).len().max(1));
    let story = story.sum::<usize>().min(body.height.into()) as u16;
    let kept = match page.items.len() {
        0 if has_pane => 8,
        0 => 4,
        _ => body.height / 2,
    };
    let story = story.min(body.height.saturating_sub(kept));
    let [top, list, about] = Layout::vertical([Length(story + 1), Fill(1), Length(3)]).areas(body);
    let top = Rect { y: top.y + 1, height: story, ..top }.intersection(body);
    scrolled(frame, top, &page.story, &mut form.scroll);
    let list = list.inner(Margin::new(0, u16::from(story > 0 && list.height > 12)));
    let is_cut = has_pane && !choices(frame, list, page, form);
    // The rows that a list without details leaves go to the detail of the one under the cursor.
    let listed = page.items.len() + wrap(&page.question(), list.width.into()).len() + 2;
    let spare = if is_cut { usize::from(list.height).saturating_sub(listed) as u16 } else { 0 };
    let about = if spare > 0 {
        about.union(Rect { y: list.bottom() - spare, height: spare, ..list })
    } else {
        about
    };
    let item = form.cursor.and_then(|at| page.items.get(at)).filter(|_| is_cut);
    remarks(frame, about, page, form, item.map_or("", |item| &item.detail));
}

/// Gives the area below it.
fn headline(frame: &mut Frame, area: Rect, text: &str) -> Rect {
    let lines = wrap(text, area.width.saturating_sub(10).into());
    let Some(widest) = lines.iter().map(|line| ink::width(line)).max() else { return area };
    let height = lines.len().min(3) as u16 + 2;
    let [_, top, rest] = Layout::vertical([Length(1), Length(height), Fill(1)]).areas(area);
    let top = top.centered_horizontally(Length(widest as u16 + 10));
    let frame_around = Block::bordered().border_type(BorderType::Double);
    let words = Paragraph::new(lines.join("\n")).centered().block(frame_around);
    frame.render_widget(words.yellow().bold(), top);
    rest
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
    if let Some(below) =
        area.rows().next_back().filter(|_| rows.len() > *scroll + usize::from(area.height))
    {
        frame.render_widget(Clear, below);
        frame.render_widget(phrase("… PgDn for more").dim(), below);
    }
}

/// A rule with a title on it. Gives the area below that.
fn pane(frame: &mut Frame, area: Rect, title: Line, corner: String) -> Rect {
    let block = Block::new().borders(Borders::TOP).border_style(Style::new().dim());
    let has_room = title.width() + ink::width(&corner) + 2 < area.width.into();
    let corner = Line::from(if has_room { corner } else { String::new() }).right_aligned();
    let block = block.title(title).title(corner);
    frame.render_widget(&block, area);
    block.inner(area)
}

/// True if every item's detail is shown with it.
fn choices(frame: &mut Frame, area: Rect, page: &Page, form: &Form) -> bool {
    let (width, height) = (usize::from(area.width), usize::from(area.height.saturating_sub(1)));
    let question = wrap(&page.question(), width);
    let mut rows: Vec<Line> = Vec::new();
    // A low pane cannot spare a row for the question.
    let corner_room = if height < LOW_PANE { 0 } else { CORNER };
    let title = match &question[..] {
        [only] if !page.items.is_empty() && ink::width(only) + corner_room < width => {
            Line::from(format!("{only} ").bold().not_dim())
        }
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
    let corner = if unseen > 0 {
        format!(" ↑↓ {}", say("{count} more", &[("count", &unseen)]))
    } else {
        String::new()
    };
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
    let has_key = index < 9 && !matches!(page.asks, Asks::Line(_)) && !page.asks_for_number();
    let key = if has_key { (index + 1).to_string() } else { " ".to_owned() };
    let label = clip(&format!("{mark}{}", page.items[index].label), width.saturating_sub(3));
    if form.cursor == Some(index) && form.inspected.is_none() {
        Line::from(format!("›{key} {label}").yellow().bold())
    } else {
        Line::from(vec![format!(" {key} ").dim(), label.into()])
    }
}

fn log(frame: &mut Frame, area: Rect, page: &Page, scroll: &mut usize) {
    let (width, height) = (usize::from(area.width), area.height.saturating_sub(1).into());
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
        let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
        let lines =
            wrap(&format!("{}{times}", text.trim_start()), width.saturating_sub(indent.len()));
        rows.extend(lines.into_iter().rev().map(|line| styled(format!("{indent}{line}"))));
    }
    let corner =
        if rows.len() > height { format!(" {}", phrase("PgUp PgDn")) } else { String::new() };
    *scroll = rows.len().saturating_sub(height).min(*scroll);
    let shown: Vec<Line> = rows.into_iter().skip(*scroll).take(height).rev().collect();
    let inner = pane(frame, area, Line::from(phrase("Log") + " "), corner);
    frame.render_widget(Paragraph::new(shown), inner);
}

/// The notice, then what the typed line or the item under the cursor would do.
fn remarks(frame: &mut Frame, area: Rect, page: &Page, form: &Form, detail: &str) {
    let (width, height) = (area.width.saturating_sub(2).into(), usize::from(area.height));
    let mut rows = ink::paragraph(&[page.notice.as_str().yellow().bold()], width, height);
    let reading = form.reading.as_ref().filter(|_| form.cursor.or(form.inspected).is_none());
    let words = match reading {
        Some(Ok(preview)) => preview.as_str().green(),
        Some(Err(cause)) => cause.as_str().light_red(),
        None => detail.into(),
    };
    rows.extend(ink::paragraph(&[words], width, height - rows.len()));
    rows.iter_mut().for_each(|row| row.spans.insert(0, "┃ ".yellow().dim()));
    frame.render_widget(Paragraph::new(rows), area);
}

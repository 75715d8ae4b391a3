//! The line that says which keys do what.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Form;
use crate::page::{Asks, Command, Page, joined};
use crate::table::Cells;

pub fn keys(page: &Page, form: &Form) -> Line<'static> {
    if form.is_leaving {
        return Line::from(" Press q again to quit, or another key to stay.".yellow().bold());
    } else if form.is_looking {
        return Line::from(" ↑↓ PgUp PgDn scroll  Esc back".dim());
    }
    let (answer, control) = match page.asks {
        Asks::One if page.items.is_empty() => ("", ""),
        Asks::Several { .. } if form.cell.is_some() => {
            ("←↑↓→ Tab move  Space pick  Enter done", "")
        }
        _ if form.cell.is_some() => ("←↑↓→ Tab move  Enter choose", ""),
        Asks::One if page.asks_for_number() => ("↑↓ Enter, or type the number", ""),
        Asks::One if page.yes_or_no("y").is_some() => ("↑↓ Enter  y yes  n no", ""),
        Asks::One | Asks::OneOrLast => ("↑↓ Enter or 1-9 choose", ""),
        Asks::Several { .. } => ("Space or 1-9 pick  Enter done", ""),
        Asks::Line(_) if page.items.is_empty() => ("Enter done", "^"),
        Asks::Line(_) => ("Enter done  ↑↓ more", "^"),
        Asks::Nothing => ("Enter go on", ""),
    };
    let commands = page.commands.iter().map(|&command| match command {
        Command::Back => "Esc back".to_owned(),
        Command::Hint => "Tab hint".to_owned(),
        _ => format!("{control}{} {}", &command.word()[..1], command.word()),
    });
    let can_read = page.table.is_some() && page.commands.contains(&Command::Look);
    let way_out = page.way_out.map(|(_, word)| format!("e {word}")).unwrap_or_default();
    let has_grid = page.table.as_ref().is_some_and(|table| !Cells::of(table).is_empty());
    let arrows = match form.cell {
        Some(_) if page.commands.contains(&Command::Back) => "",
        Some(_) => "Esc list",
        None if !can_read => "",
        None if has_grid && control.is_empty() => "←→ board",
        None => "←→ read",
    };
    let way_out = if form.cell.is_some() { String::new() } else { way_out };
    let first = [answer.to_owned(), way_out, arrows.to_owned()];
    Line::from(format!(" {}", joined(first.into_iter().chain(commands), "  ")).dim())
}

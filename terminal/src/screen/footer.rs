//! The line that says which keys do what.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::Form;
use crate::page::{Asks, Command, Page, joined};
use crate::phrases::phrase;
use crate::table::Cells;

pub fn keys(page: &Page, form: &Form) -> Line<'static> {
    if form.is_leaving {
        return Line::from(
            format!(" {}", phrase("Press q again to quit, or another key to stay."))
                .yellow()
                .bold(),
        );
    } else if form.is_looking {
        return Line::from(format!(" {}", phrase("↑↓ PgUp PgDn scroll  Esc back")).dim());
    }
    let (answer, control) = match page.asks {
        Asks::One if page.items.is_empty() => (String::new(), ""),
        Asks::Several { .. } if form.cell.is_some() => {
            (phrase("←↑↓→ Tab move  Space pick  Enter done"), "")
        }
        _ if form.cell.is_some() => (phrase("←↑↓→ Tab move  Enter choose"), ""),
        Asks::One if page.asks_for_number() => (phrase("↑↓ Enter, or type the number"), ""),
        Asks::One if page.yes_or_no("y").is_some() => (phrase("↑↓ Enter  y yes  n no"), ""),
        Asks::One | Asks::OneOrLast => (phrase("↑↓ Enter or 1-9 choose"), ""),
        Asks::Several { .. } => (phrase("Space or 1-9 pick  Enter done"), ""),
        Asks::Line(_) if page.items.is_empty() => (phrase("Enter done"), "^"),
        Asks::Line(_) => (phrase("Enter done  ↑↓ more"), "^"),
        Asks::Nothing => (phrase("Enter go on"), ""),
    };
    let commands = page.commands.iter().map(|&command| match command {
        Command::Back => phrase("Esc back"),
        Command::Hint => phrase("Tab hint"),
        _ => format!("{control}{} {}", &command.english()[..1], command.word()),
    });
    let can_read = page.table.is_some() && page.commands.contains(&Command::Look);
    let way_out = page.way_out.as_ref().map(|(_, word)| format!("e {word}")).unwrap_or_default();
    let has_grid = page.table.as_ref().is_some_and(|table| !Cells::of(table).is_empty());
    let arrows = match form.cell {
        Some(_) if page.commands.contains(&Command::Back) => String::new(),
        Some(_) => phrase("Esc list"),
        None if !can_read => String::new(),
        None if has_grid && control.is_empty() => phrase("←→ board"),
        None => phrase("←→ read"),
    };
    let way_out = if form.cell.is_some() { String::new() } else { way_out };
    let first = [answer, way_out, arrows];
    Line::from(format!(" {}", joined(first.into_iter().chain(commands), "  ")).dim())
}

//! A screen as an SVG, for the manual.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

const PAPER: &str = "#1b1e26";
/// Of a cell, in pixels.
const WIDTH: f64 = 8.4;
const HEIGHT: f64 = 16.0;
const MARGIN: f64 = 12.0;

fn ink(cell: &Cell) -> &'static str {
    match cell.fg {
        Color::Red | Color::LightRed => "#f47067",
        Color::Green => "#6bc46d",
        Color::Yellow | Color::LightYellow => "#f0c14b",
        Color::Blue => "#6cb6ff",
        Color::Magenta => "#dcbdfb",
        Color::Cyan => "#56d4dd",
        _ if cell.modifier.contains(Modifier::DIM) => "#7b8394",
        _ => "#d5dae3",
    }
}

/// Cells that look alike, as one piece of text that is held to their width.
fn run(cells: &[Cell], left: f64, top: f64) -> String {
    let has = |modifier| cells[0].modifier.contains(modifier);
    let (text, mut fill) = (String::from_iter(cells.iter().map(Cell::symbol)), ink(&cells[0]));
    let mut svg = String::new();
    if has(Modifier::REVERSED) {
        let width = cells.len() as f64 * WIDTH;
        svg = format!(
            r#"<rect x="{left:.1}" y="{top}" width="{width:.1}" height="{HEIGHT}" fill="{fill}"/>"#
        );
        fill = PAPER;
    }
    let words = text.trim();
    if !words.is_empty() {
        let left = left + (text.len() - text.trim_start().len()) as f64 * WIDTH;
        let width = super::ink::width(words) as f64 * WIDTH;
        let bold = if has(Modifier::BOLD) { r#" font-weight="bold""# } else { "" };
        let italic = if has(Modifier::ITALIC) { r#" font-style="italic""# } else { "" };
        let words = words.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "\u{a0}");
        let base = top + HEIGHT - 3.5;
        svg += &format!(
            r#"<text x="{left:.1}" y="{base}" textLength="{width:.1}" fill="{fill}"{bold}{italic}>{words}</text>"#
        );
    }
    svg
}

pub fn svg(screen: &Buffer) -> String {
    let width = (f64::from(screen.area.width) * WIDTH + 2.0 * MARGIN).ceil();
    let height = f64::from(screen.area.height) * HEIGHT + 2.0 * MARGIN;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="14">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
"#
    );
    for (line, cells) in screen.content.chunks(screen.area.width.max(1).into()).enumerate() {
        let mut column = 0;
        for cells in cells.chunk_by(|one, other| one.style() == other.style()) {
            svg += &run(cells, MARGIN + column as f64 * WIDTH, MARGIN + line as f64 * HEIGHT);
            column += cells.len();
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

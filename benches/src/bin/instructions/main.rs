//! Prints the table of instruction counts in `docs/performance.md`. Needs valgrind.
//!
//! With `--check` it fails if a count is more than 5% above the one in that page. Any other argument
//! is a part of a row's name, and then only such rows are counted.

mod callgrind;
mod rows;

use std::process::ExitCode;

use rows::Row;

const SLACK: f64 = 1.05;

fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// The count in the table's line for a row.
fn documented(page: &str, row: &Row) -> Option<u64> {
    let line = page.lines().find(|line| line.starts_with(&format!("| {} |", row.name)))?;
    line.split('|').nth(2)?.trim().replace(',', "").parse().ok()
}

fn main() -> Result<ExitCode, Box<dyn std::error::Error>> {
    let (flags, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|arg| arg == "--check");
    let checks = !flags.is_empty();
    let page = std::fs::read_to_string(onplay_benches::path("docs/performance.md"))?;
    let mut risen = Vec::new();
    let rows = rows::measure(&callgrind::Counter::build()?, &wanted)?;
    if rows.is_empty() {
        return Err(format!("no row's name has `{}` in it", wanted.join("` or `")).into());
    }
    println!("| Measured | Instructions | Target | Ratio |\n|---|---:|---:|---:|");
    for row in rows {
        let (count, target) = (grouped(row.count), grouped(row.target));
        println!(
            "| {} | {count} | {target} | {:.2} |",
            row.name,
            row.count as f64 / row.target as f64
        );
        if documented(&page, &row).is_none_or(|known| row.count as f64 > known as f64 * SLACK) {
            risen.push(row.name);
        }
    }
    for name in risen.iter().filter(|_| checks) {
        eprintln!("more than 5% above docs/performance.md, or missing there: {name}");
    }
    Ok(if checks && !risen.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

//! The worksheets of an XLSX file, each as CSV.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::cells::{NO_STORED_VALUE, unambiguous};
use super::grid::name_of;
use crate::limits;

type Workbook<'b> = Xlsx<Cursor<&'b [u8]>>;

fn unreadable(error: impl std::fmt::Display) -> String {
    format!(
        "this is not an XLSX workbook that can be read ({error}); save it again as one, without a password"
    )
}

/// Each that has any cell, by its name. One whose name starts with `#` holds notes, and is left out.
pub fn worksheets(bytes: &[u8]) -> Result<Vec<(String, String)>, String> {
    let has_merged_cells = survey(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let names = Vec::from_iter(
        sheets.map(|sheet| sheet.name.clone()).filter(|name| !name.starts_with('#')),
    );
    let mut found = Vec::new();
    let mut room = limits::FILE_BYTES as usize;
    for name in names {
        let merged = if has_merged_cells {
            workbook.merge_cells_by_sheet_name(&name).map_err(unreadable)?
        } else {
            Vec::new()
        };
        let last_rows = merged.iter().map(|range| (range.start, range.end.0)).collect();
        let csv = as_csv(&mut workbook, &name, &last_rows, room)?;
        room = room.saturating_sub(csv.len());
        found.extend((!csv.is_empty()).then_some((name, csv)));
    }
    if found.is_empty() {
        Err("this workbook has no cells to read; add a header, such as `name`, `type`, `cost`"
            .into())
    } else {
        Ok(found)
    }
}

/// Refuses a file that grows too large as it is unzipped, and gives whether any cells are merged.
fn survey(bytes: &[u8]) -> Result<bool, String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut room, mut has_merged_cells, mut part) = (limits::WORKBOOK_BYTES, false, Vec::new());
    let too_large = || {
        format!("unzipped, this workbook passes the limit of {} MB", limits::WORKBOOK_BYTES >> 20)
    };
    if archive.decompressed_size().is_some_and(|size| size > room.into()) {
        return Err(too_large());
    }
    for index in 0..archive.len() {
        part.clear();
        let size =
            archive.by_index(index).map_err(unreadable)?.take(room + 1).read_to_end(&mut part);
        room = room.checked_sub(size.map_err(unreadable)? as u64).ok_or_else(too_large)?;
        has_merged_cells |= memchr::memmem::find(&part, b"mergeCell ").is_some();
    }
    Ok(has_merged_cells)
}

/// `merged` has the last row of each cell that reaches down, whose value is repeated in them all.
fn as_csv(
    workbook: &mut Workbook,
    name: &str,
    merged: &BTreeMap<(u32, u32), u32>,
    mut room: usize,
) -> Result<String, String> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
    // Each cell's place, with its part of `texts`.
    let (mut cells, mut texts) = (Vec::new(), String::new());
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(unreadable)? {
        let start = texts.len();
        match cell.value {
            DataRef::Empty if cell.formula.is_some() => texts += NO_STORED_VALUE,
            value => show(value, &mut texts),
        }
        let text = start..texts.len();
        if texts[start..].trim_start().is_empty() {
            texts.truncate(start);
            continue;
        }
        let (first, column) = cell.pos;
        for row in first..=merged.get(&cell.pos).copied().unwrap_or(first) {
            let (row, column) = (row as usize, column as usize);
            if row >= limits::SHEET_ROWS || column >= limits::SHEET_COLUMNS {
                let (rows, columns) = (limits::SHEET_ROWS, limits::SHEET_COLUMNS);
                return Err(format!(
                    "cell {} of `{name}` is past the limit of {rows} rows and {columns} columns",
                    name_of(row, column)
                ));
            }
            // Its commas count, as each cell may be the only one of its row.
            let is_first = cells.last().is_none_or(|((last, _), _)| *last != row);
            let size = text.len() + 1 + if is_first { column } else { 0 };
            room = room.checked_sub(size).ok_or_else(|| {
                format!(
                    "the cells of this workbook pass the limit of {} MB",
                    limits::FILE_BYTES >> 20
                )
            })?;
            cells.push(((row, column), text.clone()));
        }
    }
    cells.sort_by_key(|(place, _)| *place);
    cells.dedup_by_key(|(place, _)| *place);
    let (mut csv, mut at) = (String::new(), (0, 0));
    for ((row, column), text) in cells {
        csv.extend(std::iter::repeat_n('\n', row - at.0));
        csv.extend(std::iter::repeat_n(',', column - if row == at.0 { at.1 } else { 0 }));
        at = (row, column);
        let text = &texts[text];
        match text.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | b'"' | b'\r' | b'\n')) {
            true => _ = write!(csv, "\"{}\"", text.replace('"', "\"\"")),
            false => csv += text,
        }
    }
    Ok(csv)
}

fn show(value: DataRef, text: &mut String) {
    _ = match value {
        DataRef::Empty => Ok(()),
        DataRef::Int(number) => write!(text, "{number}"),
        // Most are small and whole, and those are far faster to write as such.
        DataRef::Float(number) if number == f64::from(number as i32) => {
            write!(text, "{}", number as i32)
        }
        DataRef::Float(number) if number.fract() == 0.0 => write!(text, "{number}"),
        // A spreadsheet shows 15 digits, so that 0.1 * 30 is 3.
        DataRef::Float(number) => text.write_str(&unambiguous(
            format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        )),
        DataRef::String(own) | DataRef::DateTimeIso(own) | DataRef::DurationIso(own) => {
            text.write_str(&own)
        }
        DataRef::SharedString(shared) => text.write_str(shared),
        DataRef::Bool(holds) => write!(text, "{holds}"),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            write!(text, "{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => write!(text, "{error}"),
    };
}

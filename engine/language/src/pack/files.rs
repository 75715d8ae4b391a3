//! The text of every file that was read, so that positions can be shown.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A range of bytes in one of the [`Files`]. The default is nowhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Pos {
    /// From 1; 0 for what was not read from a file.
    pub file: u32,
    pub start: u32,
    pub len: u32,
}

impl Pos {
    pub const NOWHERE: Self = Self { file: 0, start: 0, len: 0 };

    /// Itself, unless it is nowhere.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        if self.file == 0 { other } else { self }
    }
}

#[derive(Debug)]
pub struct File {
    pub path: Arc<str>,
    pub text: Arc<str>,
    /// The place of its pack in the `extends` chain. A name means what it means in this level.
    pub level: usize,
    /// There for a table: its worksheet's name if its file has several, and otherwise empty.
    pub sheet: Option<Box<str>>,
    line_starts: OnceLock<Vec<usize>>,
}

impl File {
    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |at: usize| {
                bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
            };
            std::iter::once(0)
                .chain((0..bytes.len()).filter(|&at| ends_line(at)).map(|at| at + 1))
                .collect()
        })
    }

    /// The number, from 1, and the bytes of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, Range<usize>) {
        let starts = self.line_starts();
        let line = starts.partition_point(|&start| start <= offset);
        (line, starts[line - 1]..starts.get(line).copied().unwrap_or(self.text.len()))
    }
}

#[derive(Debug, Default)]
pub struct Files(Vec<File>);

impl Files {
    /// Gives the position of the file's start.
    pub fn add(&mut self, path: &str, text: Arc<str>) -> Pos {
        self.0.push(File {
            path: path.into(),
            text,
            level: 0,
            sheet: None,
            line_starts: OnceLock::new(),
        });
        Pos { file: self.0.len() as u32, start: 0, len: 0 }
    }

    pub fn set_level(&mut self, file: u32, level: usize) {
        if let Some(file) = self.0.get_mut((file as usize).wrapping_sub(1)) {
            file.level = level;
        }
    }

    pub fn set_sheet(&mut self, file: u32, worksheet: &str) {
        if let Some(file) = self.0.get_mut((file as usize).wrapping_sub(1)) {
            file.sheet = Some(worksheet.into());
        }
    }

    /// `cell C7`, or ``cell C7 of `Spells` ``, for a place in a table.
    pub fn cell(&self, pos: Pos) -> Option<String> {
        let file = self.get(pos.file)?;
        let cell = |file: &File| super::sheets::cell_name(&file.text, pos.start as usize);
        Some(match file.sheet.as_deref()? {
            "" => format!("cell {}", cell(file)),
            worksheet => format!("cell {} of `{worksheet}`", cell(file)),
        })
    }

    pub fn get(&self, file: u32) -> Option<&File> {
        self.0.get((file as usize).wrapping_sub(1))
    }

    pub fn iter(&self) -> impl Iterator<Item = &File> {
        self.0.iter()
    }

    /// What was not read from a file sees every name.
    pub fn level(&self, pos: Pos) -> usize {
        self.get(pos.file).map_or(super::TOP_LEVEL, |file| file.level)
    }

    /// Path, line and column, both from 1.
    pub fn locate(&self, pos: Pos) -> (&str, usize, usize) {
        let Some(file) = self.get(pos.file) else { return ("", 1, 1) };
        let offset = file.text.floor_char_boundary(pos.start as usize);
        let (line, range) = file.line_at(offset);
        (&file.path, line, file.text[range.start..offset].chars().count() + 1)
    }

    /// `cards.yaml:12`.
    pub fn describe(&self, pos: Pos) -> String {
        let (path, line, _) = self.locate(pos);
        self.cell(pos).map_or_else(|| format!("{path}:{line}"), |cell| format!("{path}, {cell}"))
    }

    /// The whole of a line, counted from 1, without its indentation.
    pub fn line(&self, file: u32, line: usize) -> Pos {
        let found = self.get(file).and_then(|source| {
            let start = *source.line_starts().get(line.checked_sub(1)?)?;
            let text = &source.text[source.line_at(start).1];
            Some((
                start + text.len() - text.trim_start_matches([' ', '\t']).len(),
                text.trim().len(),
            ))
        });
        let (start, len) = found.unwrap_or_default();
        Pos { file, start: start as u32, len: len as u32 }
    }

    /// Narrows the position of a scalar to the part `span` of its value `text`.
    pub fn within(&self, pos: Pos, text: &str, span: Range<usize>) -> Pos {
        let narrowed = || {
            let (start, end) = (pos.start as usize, (pos.start + pos.len) as usize);
            let written = self.get(pos.file)?.text.get(start..end)?;
            let part = text.get(span.clone())?;
            // Escapes and folded lines make the value differ from what is written.
            let offset = match Some(0).filter(|_| written == text).or_else(|| written.find(text)) {
                Some(offset) => offset + span.start,
                None => {
                    written.match_indices(part).nth(text[..span.start].matches(part).count())?.0
                }
            };
            Some(Pos { file: pos.file, start: (start + offset) as u32, len: part.len() as u32 })
        };
        narrowed().unwrap_or(pos)
    }
}

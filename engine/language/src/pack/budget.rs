//! What one load may still spend, so that many files cannot pass a limit that each of them keeps.

use crate::limits;

#[derive(Debug)]
pub struct Budget {
    bytes: u64,
    marks: usize,
    copies: usize,
    is_spent: bool,
}

impl Default for Budget {
    fn default() -> Self {
        let (bytes, marks, copies) = (limits::PACK_BYTES, limits::MARKS, limits::ALIAS_GROWTH);
        Self { bytes, marks, copies, is_spent: false }
    }
}

impl Budget {
    /// Whether a limit has been passed, after which nothing more is read.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn refuse(&mut self, message: String) -> String {
        self.is_spent = true;
        message
    }

    pub fn read(&mut self, bytes: usize) -> Result<(), String> {
        self.bytes = self.bytes.checked_sub(bytes as u64).ok_or_else(|| {
            let limit = limits::PACK_BYTES >> 20;
            self.refuse(format!("with this file, the pack passes the limit of {limit} MB"))
        })?;
        Ok(())
    }

    /// Every YAML value needs a mark, and counting them is far quicker than parsing.
    pub fn parse(&mut self, text: &str) -> Result<(), String> {
        let is_mark = |byte: &u8| matches!(byte, b':' | b',' | b'-' | b'[' | b'{' | b'?');
        self.take_marks(text.bytes().filter(is_mark).count())
    }

    /// The same for the cells of a table.
    pub fn split(&mut self, table: &str) -> Result<(), String> {
        self.take_marks(
            table.bytes().filter(|byte| matches!(byte, b',' | b';' | b'\t' | b'\n')).count(),
        )
    }

    fn take_marks(&mut self, marks: usize) -> Result<(), String> {
        self.marks = self.marks.checked_sub(marks).ok_or_else(|| {
            self.refuse(format!(
                "with this file, the pack passes the limit of {} entries and list items",
                limits::MARKS
            ))
        })?;
        Ok(())
    }

    pub fn copy(&mut self, values: usize) -> Result<(), String> {
        self.copies = self.copies.checked_sub(values).ok_or_else(|| {
            self.refuse(format!(
                "anchors and aliases (`&name`, `*name`) add more than the limit of {} values",
                limits::ALIAS_GROWTH
            ))
        })?;
        Ok(())
    }
}

//! Requests and replies as lines of a stream.

use std::io::{self, BufRead, ErrorKind, Write};

use super::{MAX_REQUEST_BYTES, Server};

impl Server {
    /// Answers each line of `input` with a line of `output`, in order, until the input ends. The
    /// requests are the host's own. A line may end in LF, CRLF or CR.
    pub fn serve_lines(&self, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
        let mut lines = Lines { input, is_after_return: false };
        while let Some(line) = lines.next()? {
            output.write_all((self.send(line) + "\n").as_bytes())?;
            output.flush()?;
        }
        Ok(())
    }
}

/// Lines that end in LF, CRLF or CR. None waits for the byte after its end, which may never come.
struct Lines<'a> {
    input: &'a mut dyn BufRead,
    /// The last line ended in CR, so more of those and one LF still belong to that end.
    is_after_return: bool,
}

impl Lines<'_> {
    /// Of a line that is too long, only enough is kept for the server to refuse it.
    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let ready = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) => return Ok((!line.is_empty()).then_some(line)),
                ready => ready?,
            };
            let end = ready.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(ready.len());
            line.extend(&ready[..length.min(MAX_REQUEST_BYTES + 1 - line.len())]);
            let is_last_end = line.is_empty() && self.is_after_return;
            self.is_after_return = end.is_some_and(|at| ready[at] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() && !is_last_end {
                return Ok(Some(line));
            }
        }
    }
}

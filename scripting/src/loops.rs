//! Sends every `for … in` through the sandbox, which fixes the order of the keys.
//!
//! Luau walks a table in hash order, which for entities and tables comes from their addresses, and
//! it has no hook for `for key in table do`. So `in X do` is compiled as `in __in_order(X) do`.

/// The global that the rewritten loops call.
pub const IN_ORDER: &str = "__in_order";

/// The source with its loops rewritten. Every line keeps its number.
pub fn order_loops(source: &str) -> String {
    let tokens = tokens(source);
    let is = |index: usize, text: &str| tokens.get(index).is_some_and(|token| token.1 == text);
    let ipairs_is_builtin = (0..tokens.len())
        .all(|at| !is(at, "ipairs") || is(at + 1, "(") && !is(at.wrapping_sub(1), "function"));

    let mut insertions = Vec::new();
    // For each loop header in progress: its `in`, its depth in brackets, and its bracketed groups.
    let mut headers: Vec<(usize, usize, usize)> = Vec::new();
    let mut depth = 0;
    for (at, &(offset, text)) in tokens.iter().enumerate() {
        match text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => {
                depth = usize::saturating_sub(depth, 1);
                if let Some(header) = headers.last_mut().filter(|header| header.1 == depth) {
                    header.2 += 1;
                }
            }
            "in" if !is(at + 1, "function") => headers.push((at, depth, 0)),
            "do" => {
                let Some((start, _, groups)) = headers.pop_if(|header| header.1 == depth) else {
                    continue;
                };
                // `ipairs(…)` is in order already, and the compiler has a fast loop for it.
                if !(ipairs_is_builtin && is(start + 1, "ipairs") && groups == 1 && is(at - 1, ")"))
                {
                    insertions.push((tokens[start].0 + "in".len(), format!(" {IN_ORDER}(")));
                    insertions.push((offset, ")".to_owned()));
                }
            }
            _ => {}
        }
    }

    insertions.sort();
    let mut rewritten = String::with_capacity(source.len());
    let mut copied = 0;
    for (offset, text) in insertions {
        rewritten.push_str(&source[copied..offset]);
        rewritten.push_str(&text);
        copied = offset;
    }
    rewritten + &source[copied..]
}

/// The words and signs outside comments and strings, with their offsets. A string gives its quote.
fn tokens(source: &str) -> Vec<(usize, &str)> {
    let bytes = source.as_bytes();
    let is_word = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    let mut tokens = Vec::new();
    // For each open `{`, whether it is a hole in a `…{hole}…` string.
    let mut braces = Vec::new();
    let mut at = 0;
    while let Some(byte) = bytes.get(at) {
        let rest = &bytes[at..];
        if let Some(comment) = rest.strip_prefix(b"--") {
            let line = || comment.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            at += 2 + long_bracket(comment).unwrap_or_else(line);
        } else if let Some(length) = long_bracket(rest) {
            tokens.push((at, "\""));
            at += length;
        } else if is_word(&byte) {
            let length = rest.iter().take_while(is_word).count();
            tokens.push((at, &source[at..at + length]));
            at += length;
        } else if b"'\"".contains(byte) {
            tokens.push((at, "\""));
            at += quoted(rest, &[*byte]);
        } else if *byte == b'`' || *byte == b'}' && braces.pop() == Some(true) {
            tokens.push((at, if *byte == b'`' { "\"" } else { "}" }));
            at += quoted(rest, b"`{");
            if bytes.get(at - 1) == Some(&b'{') {
                braces.push(true);
                tokens.push((at - 1, "{"));
            }
        } else {
            if *byte == b'{' {
                braces.push(false);
            }
            if byte.is_ascii_punctuation() {
                tokens.push((at, &source[at..=at]));
            }
            at += 1;
        }
    }
    tokens
}

/// The length of a string up to and with the first of `ends` that is not escaped.
fn quoted(text: &[u8], ends: &[u8]) -> usize {
    let mut at = 1;
    while let Some(byte) = text.get(at) {
        if ends.contains(byte) {
            return at + 1;
        }
        at += match &text[at..] {
            [b'\\', b'u', b'{', ..] => 3,
            [b'\\', ..] => 2,
            _ => 1,
        };
    }
    text.len()
}

/// The length of the `[==[…]==]` that `text` starts with, if it does.
fn long_bracket(text: &[u8]) -> Option<usize> {
    let level = text.strip_prefix(b"[")?.iter().take_while(|byte| **byte == b'=').count();
    let body = text[1 + level..].strip_prefix(b"[")?;
    let close = [b"]", &text[1..=level], b"]"].concat();
    let end = body.windows(close.len()).position(|window| window == close);
    Some(end.map_or(text.len(), |end| end + 2 * close.len()))
}

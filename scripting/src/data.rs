//! `ctx:data(name)`: the pack's data files, which scripts can read and never change.

use std::ffi::c_int;
use std::rc::Rc;
use std::sync::OnceLock;

use mlua::Lua;
use onplay_engine::pack::WordList;
use onplay_engine::script::{Data, DataContent};
use onplay_engine::spelling::suggestion;

use crate::convert::{position, push_frozen};
use crate::session::{Session, kind_of};
use crate::stack::{Handle, Kept, Result, Seen, Stack, WORDS_TAG, with_stack};
use crate::trie::Trie;
use crate::{class, limits};

/// A method of a word list. It gets its first argument in lower case.
type LookUp = fn(&Session, &mut Stack, Words, &str) -> Result<c_int>;

const METHODS: [(&str, LookUp); 5] = [
    ("has", has),
    ("has_prefix", has_prefix),
    ("range", range),
    ("after", after),
    ("anagrams", anagrams),
];
/// The search for anagrams recurses once for each character.
const LONGEST_ANAGRAM: usize = 256;

pub struct SharedData {
    pub name: String,
    content: DataContent,
    /// For a word list: built by the first search that needs it, and then shared by all threads.
    trie: OnceLock<Trie>,
}

impl SharedData {
    pub fn new(Data { name, content }: Data) -> Self {
        Self { name, content, trie: OnceLock::new() }
    }
}

#[derive(Clone, Copy)]
struct Words<'a> {
    list: &'a WordList,
    trie: &'a OnceLock<Trie>,
}

impl<'a> Words<'a> {
    /// The word list that a method was called on.
    fn this(session: &'a Session, stack: &Stack) -> Result<Self> {
        if let Seen::Handle(Handle::Words(index)) = stack.get(1)
            && let Some(SharedData { content: DataContent::Words(list), trie, .. }) =
                session.program.data.get(index as usize)
        {
            return Ok(Self { list, trie });
        }
        Err(session.fail(stack, "call a word list's methods with a colon"))
    }

    fn trie(self) -> &'a Trie {
        self.trie.get_or_init(|| Trie::new(self.list))
    }
}

/// What `ctx:data` gives for each of the pack's files.
pub fn objects(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Vec<Kept>> {
    register_words(lua, session)?;
    let mut objects = Vec::new();
    with_stack(lua, (), |stack| {
        for (index, data) in (0..).zip(&session.program.data) {
            match &data.content {
                DataContent::Words(_) => stack.push_handle(Handle::Words(index))?,
                DataContent::Value(value) => push_frozen(session, stack, value)?,
            }
            objects.push(stack.keep()?);
            stack.truncate(0);
        }
        Ok(())
    })?;
    Ok(objects)
}

fn register_words(lua: &Lua, session: &Rc<Session>) -> mlua::Result<()> {
    let method = |(name, body): (&'static str, LookUp)| {
        let function = session.function(lua, move |s, stack| look_up(s, stack, body))?;
        Ok((name, class::keep(lua, function)?))
    };
    let methods: Vec<_> = METHODS.into_iter().map(method).collect::<mlua::Result<_>>()?;
    let index = session.function(lua, move |s, stack| {
        if let key @ Seen::Number(_) = stack.get(2) {
            let words = Words::this(s, stack)?;
            let word = position(key).and_then(|position| words.list.get(position - 1));
            word.map_or_else(|| stack.push_nil(), |word| stack.push_text(word))?;
            return Ok(1);
        }
        let key = s.text(stack, 2, "a key of a word list that is not a position")?;
        if let Some((_, method)) = methods.iter().find(|method| method.0 == key) {
            stack.push_kept(method)?;
            return Ok(1);
        }
        let hint = suggestion(key, METHODS.map(|method| method.0));
        let hint = if hint.is_empty() { "; to look a word up, use `:has(word)`" } else { &hint };
        Err(s.fail(stack, format!("a word list has no `{key}`{hint}")))
    })?;
    let length = session.function(lua, |s, stack| {
        stack.push_number(Words::this(s, stack)?.list.len() as f64)?;
        Ok(1)
    })?;
    let next = session.function(lua, |s, stack| {
        let last = position(stack.get(2)).unwrap_or(0);
        let Some(word) = Words::this(s, stack)?.list.get(last) else { return Ok(0) };
        stack.push_number(last as f64 + 1.0)?;
        stack.push_text(word)?;
        Ok(2)
    })?;
    let next = class::keep(lua, next)?;
    let iterate = session.function(lua, move |_, stack| {
        stack.push_kept(&next)?;
        stack.push_copy(1)?;
        Ok(2)
    })?;
    let events = [("__index", index), ("__len", length), ("__iter", iterate)];
    class::define(lua, WORDS_TAG, "words", events)
}

fn look_up(session: &Session, stack: &mut Stack, body: LookUp) -> Result<c_int> {
    let words = Words::this(session, stack)?;
    let text = session.text(stack, 2, "what to look up")?.to_lowercase();
    session.spend(stack, 2 + text.len() as u64 / 8, 0)?;
    body(session, stack, words, &text)
}

fn has(_: &Session, stack: &mut Stack, words: Words, word: &str) -> Result<c_int> {
    stack.push_bool(words.list.contains(word))?;
    Ok(1)
}

fn has_prefix(_: &Session, stack: &mut Stack, words: Words, prefix: &str) -> Result<c_int> {
    let first = words.list.get(words.list.lower_bound(prefix));
    stack.push_bool(first.is_some_and(|word| word.starts_with(prefix)))?;
    Ok(1)
}

fn range(_: &Session, stack: &mut Stack, words: Words, prefix: &str) -> Result<c_int> {
    stack.push_number(words.list.lower_bound(prefix) as f64 + 1.0)?;
    stack.push_number(words.list.lower_bound(&format!("{prefix}{}", char::MAX)) as f64)?;
    Ok(2)
}

fn after(_: &Session, stack: &mut Stack, words: Words, prefix: &str) -> Result<c_int> {
    let list = stack.push_table(0, 0)?;
    for (position, character) in (1..).zip(words.trie().after(prefix)) {
        stack.push_text(character.encode_utf8(&mut [0; 4]))?;
        stack.store_at(list, position)?;
    }
    Ok(1)
}

fn anagrams(session: &Session, stack: &mut Stack, words: Words, text: &str) -> Result<c_int> {
    let most = match stack.get(3) {
        Seen::Nil => usize::MAX,
        Seen::Number(most) if most >= 0.0 => most as usize,
        other => {
            let problem = "the most anagrams to give must be a count of 0 or more";
            return Err(session.fail(stack, format!("{problem}; this is {}", kind_of(other))));
        }
    };
    if text.chars().count() > LONGEST_ANAGRAM {
        let problem = format!("an anagram has at most {LONGEST_ANAGRAM} letters");
        return Err(session.fail(stack, problem));
    }
    let (found, work) = words.trie().anagrams(text, most, 2 * limits::STEPS + 2);
    session.spend(stack, work / 2, 0)?;
    let list = stack.push_table(found.len(), 0)?;
    for (position, word) in (1..).zip(found.into_iter().filter_map(|entry| words.list.get(entry))) {
        stack.push_text(word)?;
        stack.store_at(list, position)?;
    }
    Ok(1)
}

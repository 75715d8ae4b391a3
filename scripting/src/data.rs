//! `ctx:data(name)`: the pack's data files, which scripts can read and never change.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use mlua::{Lua, MetaMethod, UserDataFields, UserDataMethods, Value as LuaValue};
use onplay_engine::pack::WordList;
use onplay_engine::script::{Data, DataContent, Value};

use crate::convert::to_frozen;
use crate::limits;
use crate::session::{Session, kind_of, suggestion};
use crate::trie::Trie;

const METHODS: [&str; 5] = ["has", "has_prefix", "range", "after", "anagrams"];
/// The search for anagrams recurses once for each character.
const LONGEST_ANAGRAM: usize = 256;

pub struct SharedData {
    pub name: String,
    content: Content,
}

enum Content {
    Words(Arc<Words>),
    Value(Arc<Value>),
}

struct Words {
    list: Arc<WordList>,
    /// Built for the first search that needs it, and then shared by all threads.
    trie: OnceLock<Trie>,
}

/// A word list in one machine.
struct WordsObject {
    index: usize,
    words: Arc<Words>,
}

impl SharedData {
    pub fn new(Data { name, content }: Data) -> Self {
        let content = match content {
            DataContent::Words(list) => {
                Content::Words(Arc::new(Words { list, trie: OnceLock::new() }))
            }
            DataContent::Value(value) => Content::Value(value),
        };
        Self { name, content }
    }
}

impl Words {
    fn trie(&self) -> &Trie {
        self.trie.get_or_init(|| Trie::new(&self.list))
    }

    fn at(&self, position: i64) -> Option<&str> {
        self.list.get(usize::try_from(position).ok()?.checked_sub(1)?)
    }

    /// The places of the entries that start with `prefix`.
    fn range(&self, prefix: &str) -> std::ops::Range<usize> {
        self.list.lower_bound(prefix)..self.list.lower_bound(&format!("{prefix}{}", char::MAX))
    }
}

/// The place among the pack's data of the word list that `value` is, if it is one.
pub fn index_of(value: &LuaValue) -> Option<usize> {
    value.as_userdata()?.borrow::<WordsObject>().ok().map(|object| object.index)
}

/// What `ctx:data` gives for each of the pack's files.
pub fn objects(lua: &Lua, session: &Rc<Session>) -> mlua::Result<Vec<LuaValue>> {
    register_words(lua, session)?;
    let object = |(index, data): (usize, &SharedData)| match &data.content {
        Content::Value(value) => to_frozen(lua, session, value),
        Content::Words(words) => {
            let object = WordsObject { index, words: words.clone() };
            lua.create_any_userdata(object).map(LuaValue::UserData)
        }
    };
    session.program.data.iter().enumerate().map(object).collect()
}

fn register_words(lua: &Lua, session: &Rc<Session>) -> mlua::Result<()> {
    let s = session.clone();
    let next = lua.create_function(move |lua, (list, last): (LuaValue, LuaValue)| {
        let position = last.as_i64().unwrap_or(0).saturating_add(1);
        let word = words_of(lua, &s, &list)?.words.at(position).map(str::to_owned);
        Ok((word.is_some().then_some(position), word))
    })?;
    lua.register_userdata_type::<WordsObject>(|class| {
        class.add_meta_field(MetaMethod::Type, "words");
        look_up(class, session, "has", |_, _, words, word, _| Ok(words.list.contains(word)));
        look_up(class, session, "has_prefix", |_, _, words, prefix, _| {
            let first = words.list.get(words.list.lower_bound(prefix));
            Ok(first.is_some_and(|word| word.starts_with(prefix)))
        });
        look_up(class, session, "range", |_, _, words, prefix, _| {
            let range = words.range(prefix);
            Ok((range.start + 1, range.end))
        });
        look_up(class, session, "after", |lua, _, words, prefix, _| {
            lua.create_sequence_from(words.trie().after(prefix))
        });
        look_up(class, session, "anagrams", anagrams);

        class.add_meta_method(MetaMethod::Len, |_, object, ()| Ok(object.words.list.len()));
        class
            .add_meta_function(MetaMethod::Iter, move |_, list: LuaValue| Ok((next.clone(), list)));
        let s = session.clone();
        class.add_meta_method(MetaMethod::Index, move |lua, object, key: LuaValue| {
            if let LuaValue::Integer(position) = key {
                return Ok(object.words.at(position).map(str::to_owned));
            }
            let key = s.text(lua, &key, "a key of a word list that is not a position")?;
            let hint = suggestion(&key, METHODS);
            let hint =
                if hint.is_empty() { "; to look a word up, use `:has(word)`" } else { &hint };
            Err(s.fail(lua, format!("a word list has no `{key}`{hint}")))
        });
    })
}

fn words_of(
    lua: &Lua,
    session: &Session,
    value: &LuaValue,
) -> mlua::Result<mlua::UserDataRef<WordsObject>> {
    let object = value.as_userdata().and_then(|object| object.borrow().ok());
    object.ok_or_else(|| session.fail(lua, "call a word list's methods with a colon"))
}

/// Adds a method whose first argument is a text, in any letter case.
fn look_up<R: mlua::IntoLuaMulti>(
    class: &mut mlua::UserDataRegistry<WordsObject>,
    session: &Rc<Session>,
    name: &str,
    body: impl Fn(&Lua, &Session, &Words, &str, &LuaValue) -> mlua::Result<R> + 'static,
) {
    let s = session.clone();
    class.add_function(name, move |lua, (list, text, extra): (LuaValue, LuaValue, LuaValue)| {
        let object = words_of(lua, &s, &list)?;
        let text = s.text(lua, &text, "what to look up")?;
        s.spend(lua, 2 + text.len() as u64 / 8, 0)?;
        let is_lower = text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase());
        let text = if is_lower { Cow::Borrowed(&*text) } else { Cow::Owned(text.to_lowercase()) };
        body(lua, &s, &object.words, &text, &extra)
    });
}

fn anagrams(
    lua: &Lua,
    session: &Session,
    words: &Words,
    text: &str,
    most: &LuaValue,
) -> mlua::Result<mlua::Table> {
    let most = match most {
        LuaValue::Nil => usize::MAX,
        LuaValue::Integer(most @ 0..) => usize::try_from(*most).unwrap_or(usize::MAX),
        other => {
            let problem =
                format!("the most anagrams to give must be a count, not {}", kind_of(other));
            return Err(session.fail(lua, problem));
        }
    };
    if text.chars().count() > LONGEST_ANAGRAM {
        return Err(session.fail(lua, format!("an anagram has at most {LONGEST_ANAGRAM} letters")));
    }
    let (found, work) = words.trie().anagrams(text, most, 2 * limits::STEPS + 2);
    session.spend(lua, work / 2, 0)?;
    lua.create_sequence_from(found.into_iter().take(most).filter_map(|entry| words.list.get(entry)))
}

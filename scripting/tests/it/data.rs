use std::sync::Arc;

use onplay_engine::pack::WordList;
use onplay_engine::script::{Data, DataContent, Interrupt, Value};

use crate::mock::*;

fn with_data(words: &str, body: &str) -> Result<Value, Interrupt> {
    let mut pack = function(&format!("local words = ctx:data('words') {body}"));
    let prices = Value::Map(vec![("ore".to_owned(), Value::List(vec![Value::Int(4)]))]);
    let words = DataContent::Words(Arc::new(WordList::parse(words)));
    pack.data = vec![
        Data { name: "words".to_owned(), content: words },
        Data { name: "prices".to_owned(), content: DataContent::Value(Arc::new(prices)) },
    ];
    call(&*load(pack), 0).0
}

const WORDS: &str = "cat\nCATS\nact\ncot\nété\ndog\ntact";

#[test]
fn a_word_list_is_searched_in_place() {
    for truth in [
        "words:has('cat') and words:has('ÉTÉ') and not words:has('ca') and not words:has('')",
        "words:has_prefix('CA') and words:has_prefix('') and not words:has_prefix('cb')",
        "#words == 7 and words[1] == 'act' and words[0] == nil and words[8] == nil",
        "table.concat({words:range('cat')}, ' ') == '2 3'",
        "table.concat({words:range('x')}, ' ') == '7 6'",
        "table.concat(words:after('c')) == 'ao' and #words:after('dog') + #words:after('x') == 0",
        "table.concat(words:anagrams('TCA'), ' ') == 'act cat'",
        "table.concat(words:anagrams('t?c', 2), ' ') == 'act cat'",
        "words:anagrams('téé')[1] == 'été' and #words:anagrams('') + #words:anagrams('cat', 0) == 0",
        "ctx:data('prices').ore[1] == 4",
    ] {
        assert_eq!(with_data(WORDS, &format!("return {truth}")), Ok(Value::Bool(true)), "{truth}");
    }
    let walk = "local s = '' for i, word in words do s ..= i .. word end return s";
    assert_eq!(with_data("b\na", walk), Ok(text("1a2b")));
    assert_eq!(with_data("", "return #words:anagrams('?')"), Ok(Value::Int(0)));
}

#[test]
fn anagrams_agree_with_trying_every_entry() {
    let spell = |alphabet: &[u8], mut number: usize| {
        let mut word = String::new();
        while number > 0 {
            word.push(alphabet[(number - 1) % alphabet.len()].into());
            number = (number - 1) / alphabet.len();
        }
        word
    };
    let mut words: Vec<String> = (1..340).step_by(3).map(|n| spell(b"abcd", n)).collect();
    words.sort();
    let queries: Vec<String> = (1..341).map(|n| spell(b"abc?", n)).collect();
    let fits = |word: &str, query: &str| {
        let enough = |letter| word.matches(letter).count() >= query.matches(letter).count();
        word.len() == query.len() && "abc".chars().all(enough)
    };
    let matches = |query: &String| {
        Value::List(words.iter().filter(|word| fits(word, query)).map(|word| text(word)).collect())
    };
    let body = format!(
        "local all = {{}} for i, query in ('{}'):split(' ') do all[i] = words:anagrams(query) end \
         return all",
        queries.join(" ")
    );
    let expected = Value::List(queries.iter().map(matches).collect());
    assert_eq!(with_data(&words.join("\n"), &body), Ok(expected));
}

#[test]
fn slips_with_data_are_explained() {
    for (slip, expected) in [
        ("ctx:data('price')", "did you mean `prices`?"),
        ("ctx:data('prices').ore[1] = 5", "readonly"),
        ("words.has('cat')", "with a colon"),
        ("return words.zebra", "use `:has(word)`"),
        ("words:has(nil)", "must be text"),
        ("words:anagrams('a', -1)", "must be a count"),
    ] {
        let message = failure(with_data(WORDS, slip));
        assert!(
            message.starts_with("scripts/m.lua:1: ") && message.contains(expected),
            "{message}"
        );
    }
}

//! The files that the `data` section declares.

use std::sync::Arc;

use crate::limits;
use crate::pack::defs::DataFormat;
use crate::pack::{
    At, Budget, Catalog, Files, MemoryFiles, Node, Short, Value, WordList, Written, read_text, yaml,
};
use crate::problem::Problems;
use crate::schema::Names;
use crate::script::{self, Data, DataContent};

/// Reads every data file. `given` holds those that the host supplies in place of the pack's, by id.
pub fn read_data(
    catalog: &Catalog,
    given: &MemoryFiles,
    files: &mut Files,
    problems: &mut Problems,
) -> Vec<Data> {
    for name in given.keys().filter(|name| catalog.data.top(name).is_none()) {
        let unknown = crate::spelling::unknown("data file", name, catalog.data.names(Names::TOP));
        problems.error(catalog.game.pos, format!("the host supplies an {unknown}"));
    }
    let mut data = Vec::new();
    let mut budget = Budget::default();
    for (_, entry) in catalog.data.visible() {
        let (path, format) = match &entry.def.value {
            Short::Name(path) => (Some(At::new(path.clone(), entry.def.pos)), None),
            Short::Full(def) => (def.file.clone(), def.format),
        };
        let (label, bytes) = match (given.get(entry.name.as_str()), &path) {
            (Some(bytes), _) => (format!("<{}>", entry.name), Ok(bytes.clone())),
            (None, Some(path)) => {
                let source = &catalog.levels[files.level(path.pos)].source;
                (source.label(path), source.read(path))
            }
            (None, None) => {
                problems.error(
                    entry.name.pos,
                    format!("the data file `{}` needs a `file`", entry.name),
                );
                continue;
            }
        };
        let pos = path.as_ref().map_or(entry.name.pos, |path| path.pos);
        if let Err(error) = &bytes {
            problems.error(pos, format!("the data file `{label}` cannot be read: {error}"));
            continue;
        }
        if let Err(message) = budget.read(bytes.as_ref().map_or(0, |bytes| bytes.len())) {
            problems.error(pos, message);
            break;
        }
        let Some((start, text)) = read_text(&label, bytes, files, problems) else { continue };
        let is_table = path.is_some_and(|path| {
            [".yaml", ".yml", ".json"].iter().any(|end| path.to_lowercase().ends_with(end))
        });
        let value = |value| DataContent::Value(Arc::new(value));
        let content =
            match format.unwrap_or(if is_table { DataFormat::Table } else { DataFormat::Lines }) {
                DataFormat::Words | DataFormat::Lines
                    if text.lines().nth(limits::DATA_LINES).is_some() =>
                {
                    let limit = limits::DATA_LINES;
                    problems.error(pos, format!("`{label}` has more than {limit} lines"));
                    continue;
                }
                DataFormat::Words => {
                    let words = WordList::parse(&text);
                    if words.is_empty() {
                        problems.error(pos, format!("the word list `{label}` is empty"));
                    }
                    DataContent::Words(Arc::new(words))
                }
                DataFormat::Lines => value(script::Value::List(
                    text.lines().map(|line| script::Value::Text(line.into())).collect(),
                )),
                DataFormat::Text => value(script::Value::Text(text.to_string())),
                // A table. The enum is open to other crates, so it takes a wildcard.
                _ => {
                    let documents = yaml::parse_within(&text, start.file, &mut budget, problems)
                        .unwrap_or_default();
                    value(documents.first().map(script_value).unwrap_or_default())
                }
            };
        data.push(Data { name: entry.name.value.clone(), content });
    }
    data
}

fn script_value(node: &Node) -> script::Value {
    match &node.value {
        Value::Bool(flag) => script::Value::Bool(*flag),
        Value::Int(number) => script::Value::Int(*number),
        Value::Decimal(text) => crate::number::parse_decimal(text)
            .map_or_else(|| script::Value::Text(text.clone()), script::Value::Decimal),
        // `007` may be an id, but `1e3` and `0x1F` are numbers.
        Value::Text(text)
            if node.written == Written::LikeNumber && text.contains(char::is_alphabetic) =>
        {
            let mut number = node.clone();
            number.use_core_schema();
            match script_value(&Node::from(number.value)) {
                script::Value::Text(_) => script::Value::Text(text.clone()),
                number => number,
            }
        }
        Value::Text(text) => script::Value::Text(text.clone()),
        Value::List(items) => script::Value::List(items.iter().map(script_value).collect()),
        Value::Map(entries) => script::Value::Map(
            entries.iter().map(|(key, value)| (key.value.clone(), script_value(value))).collect(),
        ),
        // Null.
        _ => script::Value::None,
    }
}

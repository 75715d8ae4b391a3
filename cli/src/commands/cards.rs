//! `onplay cards`.

use std::path::PathBuf;

use onplay_engine::ids::Thing;
use onplay_engine::number;
use onplay_engine::pack::sheets::card_table;
use onplay_engine::run::Rules;
use onplay_engine::schema::Names;
use onplay_engine::spelling;
use onplay_engine::state::State;
use onplay_engine::types::Ty;
use onplay_lab::columns::counted;
use onplay_stdlib::LIBRARY;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::failure::{Failure, Outcome};
use crate::force::ForceArg;
use crate::kinds;
use crate::language::LanguageArg;
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// Write them as a table, which a pack can list under `sheets`
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    force: ForceArg,
}

#[derive(Serialize)]
struct Card<'a> {
    id: &'a str,
    name: String,
    #[serde(rename = "type")]
    card_type: &'a str,
    tags: Vec<&'a str>,
    /// The stats that the card prints.
    stats: Map<String, Value>,
    /// The vars that it gives a first value.
    vars: Map<String, Value>,
    text: String,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.pack.load(output)?;
    let table = State::empty(&rules);
    let mut cards: Vec<Card> =
        (0..rules.catalog.cards.len()).map(|at| card(&rules, &table, at)).collect();
    if args.language.is_given() {
        let translated = args.language.applied_to(args.pack.load_quietly_as_host()?)?;
        for (card, own) in
            cards.iter_mut().filter_map(|card| translated.card(card.id).map(|own| (card, own)))
        {
            (card.name, card.text) = (own.name, own.text);
        }
    }
    if let Some(path) = &args.csv {
        let extension = path.extension().unwrap_or_default();
        if ["xlsx", "xlsm", "xls", "ods", "tsv"]
            .iter()
            .any(|other| extension.eq_ignore_ascii_case(other))
        {
            return Err(Failure::usage("`--csv` writes CSV, so end the file's name in `.csv`"));
        }
        // A table is the designer's to edit as soon as it is written.
        let file = args.force.outputs().claim("--csv", path, kinds::NEW)?;
        let text_of = |id: &str| {
            rules.catalog.cards.top(id).map(|at| cards[at].text.clone()).unwrap_or_default()
        };
        file.write(card_table(&args.pack.source(), LIBRARY, text_of).map_err(Failure::Problems)?)?;
        let wrote = format!("Wrote {} to {}.", counted(cards.len() as u64, "card"), path.display());
        return output.result(&json!({"cards": cards}), wrote);
    }
    if output.is_json() {
        return output.json(&json!({"cards": cards}));
    }
    output.line(cards.iter().map(shown).collect::<Vec<_>>().join("\n"))
}

fn card<'a>(rules: &'a Rules, table: &State, entry: usize) -> Card<'a> {
    let (schema, def) = (&rules.schema, &rules.catalog.cards[entry].def);
    let definition_id = schema.card_definition(entry);
    let definition = &schema.definitions[definition_id];
    let names = rules.names();
    let known =
        || rules.catalog.stats.names(Names::TOP).chain(rules.catalog.vars.names(Names::TOP));
    let printed = |cell| table.get(rules, Thing::of_definition(definition_id), cell);
    let (mut stats, mut vars) = (Map::new(), Map::new());
    for (written, node) in &def.stats {
        let exact = known().find(|name| *name == written.value);
        let name = exact.or_else(|| spelling::respelt(written, known())).unwrap_or(written);
        if let Some(cell) = names.stat(name, Names::TOP) {
            stats.insert(names.stat_id(cell).to_owned(), printed(cell).into());
        } else if let Some(cell) = names.var(name, Names::TOP) {
            let value = match names.attr(cell).ty {
                Ty::Int => printed(cell).into(),
                Ty::Decimal => (printed(cell) as f64 / number::SCALE as f64).into(),
                Ty::Bool => (printed(cell) != 0).into(),
                _ => node.scalar().into(),
            };
            vars.insert(name.to_owned(), value);
        }
    }
    Card {
        id: &definition.id,
        name: rules.wording().card_name(entry),
        card_type: &schema.types[definition.card_type],
        tags: def.tags.iter().map(|tag| tag.as_str()).collect(),
        stats,
        vars,
        text: rules.wording().card(entry),
    }
}

fn shown(card: &Card) -> String {
    let stats = card.stats.iter().chain(&card.vars).map(|(id, value)| format!("{id} {value}"));
    let words = [card.card_type].into_iter().chain(card.tags.iter().copied()).map(String::from);
    let facts: Vec<String> = words.chain(stats).collect();
    let text: String = card.text.lines().map(|line| format!("  {line}\n")).collect();
    format!("{} ({}): {}\n{text}", card.name, card.id, facts.join(", "))
}

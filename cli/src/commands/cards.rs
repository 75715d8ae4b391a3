//! `onplay cards`.

use onplay_engine::ids::Thing;
use onplay_engine::run::Rules;
use onplay_engine::schema::Names;
use onplay_engine::spelling;
use onplay_engine::state::State;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::failure::Outcome;
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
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
    text: String,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.pack.load(output)?;
    let table = State::empty(&rules);
    let cards: Vec<Card> =
        (0..rules.catalog.cards.len()).map(|at| card(&rules, &table, at)).collect();
    if output.is_json() {
        return output.json(&json!({"cards": cards}));
    }
    output.line(cards.iter().map(shown).collect::<Vec<_>>().join("\n"))
}

fn card<'a>(rules: &'a Rules, table: &State, entry: usize) -> Card<'a> {
    let (schema, def) = (&rules.schema, &rules.catalog.cards[entry].def);
    let definition_id = schema.card_definition(entry);
    let definition = &schema.definitions[definition_id];
    let (names, known) = (rules.names(), || rules.catalog.stats.names(Names::TOP));
    let stats = def.stats.keys().filter_map(|name| {
        let respelt = || names.stat(spelling::respelt(name, known())?, Names::TOP);
        let cell = names.stat(name, Names::TOP).or_else(respelt)?;
        let value = table.get(rules, Thing::of_definition(definition_id), cell);
        Some((names.stat_id(cell).to_owned(), value.into()))
    });
    Card {
        id: &definition.id,
        name: rules.wording().card_name(entry),
        card_type: &schema.types[definition.card_type],
        tags: def.tags.iter().map(|tag| tag.as_str()).collect(),
        stats: stats.collect(),
        text: rules.wording().card(entry),
    }
}

fn shown(card: &Card) -> String {
    let stats = card.stats.iter().map(|(id, value)| format!("{id} {value}"));
    let words = [card.card_type].into_iter().chain(card.tags.iter().copied()).map(String::from);
    let facts: Vec<String> = words.chain(stats).collect();
    let text: String = card.text.lines().map(|line| format!("  {line}\n")).collect();
    format!("{} ({}): {}\n{text}", card.name, card.id, facts.join(", "))
}

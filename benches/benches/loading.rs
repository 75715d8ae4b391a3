//! Loading a pack, which is what `onplay check` does, by its number of cards.

use std::fmt::Write;
use std::fs;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use onplay::Loader;

fn pack(cards: usize) -> String {
    let mut text = "game: {format: 1, name: Many, extends: tcg}\ncards:\n".to_owned();
    for card in 0..cards {
        let (cost, hp, blow) = (card % 9, card % 7 + 1, card % 4 + 1);
        let written = writeln!(
            text,
            "  card_{card}:
    type: character
    stats: {{cost: {cost}, attack: 2, hp: {hp}}}
    abilities:
      - trigger: OnPlay
        target: PlayTarget
        target_conditions: [is_enemy]
        effects:
          - damage: {blow}
          - draw: 1"
        );
        written.expect("a string takes any text");
    }
    text
}

fn loading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("check");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for cards in [10_000, 100_000] {
        let text = pack(cards);
        group.bench_function(cards.to_string(), |bencher| {
            bencher.iter(|| Loader::new().load_text(&text).expect("a good pack"));
        });
    }
    let hearthstone = onplay_benches::path("examples/gallery/hearthstone");
    group.bench_function("hearthstone", |bencher| {
        bencher.iter(|| Loader::new().load(&hearthstone).expect("a good pack"));
    });
}

const SHARED: &str = "
cards:
  striker:
    type: character
    stats: {hp: 1}
    numbers: {blow: 1}
    abilities: [{trigger: OnPlay, target: PlayTarget, target_conditions: [is_enemy], effects: [{damage: blow}]}]
";

/// The same 10,000 cards in each format.
fn sheets(criterion: &mut Criterion) {
    let titles = ["id", "name", "type", "tags", "cost", "attack", "hp", "extends", "numbers.blow"];
    let mut rows = vec![titles.join(",")];
    let mut yaml = "cards:\n".to_owned();
    for card in 0..10_000 {
        let (cost, hp, blow) = (card % 9, card % 7 + 1, card % 4 + 1);
        rows.push(format!("card_{card},Card {card},character,wolf,{cost},2,{hp},striker,{blow}"));
        yaml += &format!(
            "  card_{card}:
    name: Card {card}
    type: character
    tags: [wolf]
    stats: {{cost: {cost}, attack: 2, hp: {hp}}}
    extends: striker
    numbers: {{blow: {blow}}}\n"
        );
    }
    let mut book = rust_xlsxwriter::Workbook::new();
    let sheet = book.add_worksheet();
    for (line, row) in rows.iter().zip(0..) {
        for (cell, column) in line.split(',').zip(0..) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .expect("a cell within the sheet");
        }
    }
    let mut group = criterion.benchmark_group("rows");
    group.sample_size(20).sampling_mode(SamplingMode::Flat);
    let xlsx = book.save_to_buffer().expect("a small workbook");
    for (format, bytes) in [("yaml", yaml.into()), ("csv", rows.join("\n").into()), ("xlsx", xlsx)]
    {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let listed = if format == "yaml" { String::new() } else { format!("cards.{format}") };
        let game = format!("game: {{format: 1, extends: tcg, sheets: [{listed}]}}{SHARED}");
        fs::write(folder.path().join("game.yaml"), game).expect("room on the disk");
        fs::write(folder.path().join(format!("cards.{format}")), bytes).expect("room on the disk");
        group.bench_function(format, |bencher| {
            bencher.iter(|| Loader::new().load(folder.path()).expect("a good pack"));
        });
    }
}

criterion_group!(benches, loading, sheets);
criterion_main!(benches);

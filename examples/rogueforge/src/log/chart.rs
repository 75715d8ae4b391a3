//! The bands as an SVG: a row for each rarity and cost, with the real and the forged cards on it.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::budget::calibration::Calibration;
use crate::budget::{Band, Budget, real_cards};
use crate::content::{Card, Rarity, title};

const LEFT: f64 = 130.0;
const WIDTH: f64 = 840.0;
const ROW: f64 = 36.0;
const TICK: usize = 5;

pub fn bands(calibration: &Calibration, forged: &[Card]) -> Markup {
    let Budget { bands, prices } = &calibration.budget;
    let rows: Vec<_> = (0..=3).flat_map(|cost| Rarity::ALL.map(|rarity| (rarity, cost))).collect();
    let highest = bands.whole(Rarity::Ancient, 3).high;
    let x = |score: f64| (LEFT + WIDTH * score.clamp(0.0, highest) / highest).round();
    let top = |row: usize| ROW * (row + 1) as f64 + 12.0 * (row / Rarity::ALL.len()) as f64;
    let height = top(rows.len() - 1) + ROW;

    let bar = |class: &str, band: Band, y: f64| {
        html! {
            rect class=(class) x=(x(band.low)) y=(y) width=(x(band.high) - x(band.low)) height="30" {
                title { (band) }
            }
        }
    };
    let row = |rarity: Rarity, cost, y: f64| {
        let whole = bands.whole(rarity, cost);
        let cards = real_cards().iter().filter(|card| (card.rarity, card.cost) == (rarity, cost));
        // A long log has thousands of cards, so those of one score share a mark.
        let mut by_score = BTreeMap::<i64, Vec<&Card>>::new();
        for card in forged.iter().filter(|card| (card.rarity, card.cost.get()) == (rarity, cost)) {
            by_score.entry((100.0 * prices.score(card)).round() as i64).or_default().push(card);
        }
        html! {
            text y=(y + 19.0) { "Cost " (cost) ", " (title(rarity)) }
            (bar("whole", whole, y))
            (bar("forged", bands.of(rarity, cost), y))
            @for (index, card) in cards.enumerate() {
                @let score = calibration.score(card);
                @let class = match card.has_mechanics {
                    _ if !whole.holds(score) => "outside",
                    true => "mechanics",
                    false => "plain",
                };
                // Three lanes keep equal scores apart.
                circle class=(class) cx=(x(score)) cy=(y + [10.0, 4.0, 15.0][index % 3]) r="3.5" {
                    title { (card.name) ": " (score) }
                }
            }
            @for alike in by_score.values() {
                @let score = prices.score(alike[0]);
                @let class = if bands.of(rarity, cost).holds(score) { "made" } else { "outside" };
                path class=(class) d={ "M" (x(score)) " " (y + 21.0) "l4.5 9h-9z" } {
                    title {
                        (alike[0].name) ": " (score) ". " (alike[0].text())
                        @if alike.len() > 1 { " And " (alike.len() - 1) " more of that score." }
                    }
                }
            }
        }
    };
    html! {
        p.note {
            "A grey bar is the band of the real cards, and a green bar that of the forged ones. A dot "
            "is a real card, blue if simulation valued its mechanics. A triangle is a card of this "
            "log, after any repair and at today's prices. A red mark lies outside its band. Point at "
            "a mark for its name."
        }
        div.scroll {
            svg viewBox={ "0 0 " (LEFT + WIDTH + 10.0) " " (height) } role="img"
                aria-label="Score bands by cost and rarity" {
                @for score in (0..=highest as usize).step_by(TICK) {
                    @let x = x(score as f64);
                    line x1=(x) x2=(x) y1="20" y2=(height) {}
                    text x=(x) y="14" text-anchor="middle" { (score) }
                }
                @for (index, &(rarity, cost)) in rows.iter().enumerate() {
                    (row(rarity, cost, top(index)))
                }
            }
        }
    }
}

//! The bands as an SVG: a row for each rarity and cost, and a dot for each real card.

use maud::{Markup, html};

use crate::budget::calibration::Calibration;
use crate::budget::{Band, real_cards};
use crate::content::{Rarity, title};

const LEFT: f64 = 130.0;
const WIDTH: f64 = 840.0;
const ROW: f64 = 26.0;
const TICK: usize = 5;

pub fn bands(calibration: &Calibration) -> Markup {
    let bands = &calibration.budget.bands;
    let rows: Vec<_> = (0..=3).flat_map(|cost| Rarity::ALL.map(|rarity| (rarity, cost))).collect();
    let highest = bands.whole(Rarity::Ancient, 3).high;
    let x = |score: f64| (LEFT + WIDTH * score.clamp(0.0, highest) / highest).round();
    let top = |row: usize| ROW * (row + 1) as f64 + 12.0 * (row / Rarity::ALL.len()) as f64;
    let height = top(rows.len() - 1) + ROW;

    let bar = |class: &str, band: Band, y: f64| {
        html! {
            rect class=(class) x=(x(band.low)) y=(y) width=(x(band.high) - x(band.low)) height="20" {
                title { (band) }
            }
        }
    };
    let row = |rarity: Rarity, cost, y: f64| {
        let whole = bands.whole(rarity, cost);
        let cards = real_cards().iter().filter(|card| (card.rarity, card.cost) == (rarity, cost));
        html! {
            text y=(y + 14.0) { "Cost " (cost) ", " (title(rarity)) }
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
                circle class=(class) cx=(x(score)) cy=(y + [10.0, 4.0, 16.0][index % 3]) r="3.5" {
                    title { (card.name) ": " (score) }
                }
            }
        }
    };
    html! {
        p.note {
            "A bar is a band, and a forged card must score in its green part. A dot is a real card, "
            "named when pointed at: blue if simulation valued its mechanics, red if it lies outside "
            "its band."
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

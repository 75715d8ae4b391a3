//! The bands as an SVG: a row for each rarity and cost, and a dot for each real card.

use super::report::escape;
use crate::budget::calibration::Calibration;
use crate::budget::{Band, real_cards};
use crate::content::{Rarity, title};

const LEFT: f64 = 130.0;
const WIDTH: f64 = 840.0;
const ROW: f64 = 26.0;
const TICK: usize = 5;

pub fn bands(calibration: &Calibration) -> String {
    let bands = &calibration.budget.bands;
    let rows: Vec<_> = (0..=3).flat_map(|cost| Rarity::ALL.map(|rarity| (rarity, cost))).collect();
    let highest = bands.whole(Rarity::Ancient, 3).high;
    let x = |score: f64| (LEFT + WIDTH * score.clamp(0.0, highest) / highest).round();
    let top = |row: usize| ROW * (row + 1) as f64 + 12.0 * (row / Rarity::ALL.len()) as f64;
    let height = top(rows.len() - 1) + ROW;

    let mut svg = String::new();
    for score in (0..=highest as usize).step_by(TICK) {
        let x = x(score as f64);
        svg += &format!(
            "<line x1=\"{x}\" x2=\"{x}\" y1=\"20\" y2=\"{height}\"/>\
             <text x=\"{x}\" y=\"14\" text-anchor=\"middle\">{score}</text>"
        );
    }
    for (row, &(rarity, cost)) in rows.iter().enumerate() {
        let (y, whole) = (top(row), bands.whole(rarity, cost));
        let bar = |class: &str, band: Band| {
            let (left, width) = (x(band.low), x(band.high) - x(band.low));
            format!(
                "<rect class=\"{class}\" x=\"{left}\" y=\"{y}\" width=\"{width}\" height=\"20\">\
                 <title>{band}</title></rect>"
            )
        };
        svg += &format!("\n<text y=\"{}\">Cost {cost}, {}</text>", y + 14.0, title(rarity));
        svg += &(bar("whole", whole) + &bar("forged", bands.of(rarity, cost)));
        let cards = real_cards().iter().filter(|card| (card.rarity, card.cost) == (rarity, cost));
        for (index, card) in cards.enumerate() {
            let score = calibration.score(card);
            let class = match card.has_mechanics {
                _ if !whole.holds(score) => "outside",
                true => "mechanics",
                false => "plain",
            };
            // Three lanes keep equal scores apart.
            let lane = y + [10.0, 4.0, 16.0][index % 3];
            svg += &format!(
                "<circle class=\"{class}\" cx=\"{}\" cy=\"{lane}\" r=\"3.5\"><title>{}: {score}</title></circle>",
                x(score),
                escape(&card.name)
            );
        }
    }
    format!(
        "<p class=\"note\">A bar is a band, and a forged card must score in its green part. A dot is \
         a real card, named when pointed at: blue if simulation valued its mechanics, red if it lies \
         outside its band.</p><div class=\"scroll\"><svg viewBox=\"0 0 {} {height}\" role=\"img\" \
         aria-label=\"Score bands by cost and rarity\">{svg}</svg></div>",
        LEFT + WIDTH + 10.0
    )
}

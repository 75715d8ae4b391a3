//! The web page's charts, as inline SVG. Their colours are in `report.css`.

use std::fmt::{self, Formatter};

use super::html::Escaped;
use super::{CardReport, Turns};
use crate::columns::counted;
use crate::stats::Rate;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 54.0;
const RIGHT: f64 = WIDTH - 14.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = HEIGHT - 40.0;

/// A bar from 0 to 100%, with its interval and a mark at one half.
pub fn rate_bar(f: &mut Formatter<'_>, rate: Option<Rate>) -> fmt::Result {
    let Some(rate) = rate else { return Ok(()) };
    let [value, low, high] = [rate.rate, rate.low, rate.high].map(|share| share * 100.0);
    write!(
        f,
        r#"<svg viewBox="0 0 100 10" preserveAspectRatio="none" role="img" aria-label="{rate}"><rect class="track" width="100" height="10"/><rect class="mark" width="{value:.2}" height="10"/><path class="even" d="M50 0v10"/><path class="interval" d="M{low:.2} 2v6m0-3H{high:.2}m0-3v6"/></svg>"#
    )
}

/// A range of values that starts and ends on round numbers.
#[derive(Clone, Copy)]
struct Axis {
    from: f64,
    step: f64,
    steps: u32,
}

impl Axis {
    fn covering(low: f64, high: f64) -> Self {
        let rough = ((high - low) / 6.0).max(0.1);
        let power = libm::exp10(libm::log10(rough).floor());
        let round = [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough);
        let step = round.unwrap_or(10.0) * power;
        let from = (low / step).floor() * step;
        Self { from, step, steps: (((high - from) / step).ceil() as u32).max(1) }
    }

    fn share(self, value: f64) -> f64 {
        (value - self.from) / (self.step * f64::from(self.steps))
    }

    fn x(self, value: f64) -> f64 {
        LEFT + self.share(value) * (RIGHT - LEFT)
    }

    fn y(self, value: f64) -> f64 {
        BOTTOM - self.share(value) * (BOTTOM - TOP)
    }

    fn ticks(self) -> impl Iterator<Item = (f64, String)> {
        let decimals = usize::from(self.step < 1.0);
        let values = (0..=self.steps).map(move |index| self.from + self.step * f64::from(index));
        values.map(move |value| (value, format!("{value:.decimals$}")))
    }
}

/// Opens a chart whose upright axis is in per cent.
fn open(f: &mut Formatter<'_>, across: &str, up: &str, axis: Axis) -> fmt::Result {
    let (centre, middle) = ((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0);
    write!(f, r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{up} by {across}">"#)?;
    write!(f, r#"<text x="{centre}" y="{}">{across}</text>"#, HEIGHT - 4.0)?;
    write!(f, r#"<text transform="translate(10 {middle}) rotate(-90)">{up}</text>"#)?;
    axis.ticks().try_for_each(|(value, label)| {
        let y = axis.y(value);
        write!(f, r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/>"#)?;
        write!(f, r#"<text class="end" x="{}" y="{:.1}">{label}%</text>"#, LEFT - 5.0, y + 4.0)
    })
}

fn label_below(f: &mut Formatter<'_>, x: f64, label: &str) -> fmt::Result {
    write!(f, r#"<text x="{x:.1}" y="{}">{label}</text>"#, BOTTOM + 16.0)
}

pub fn histogram(f: &mut Formatter<'_>, turns: &Turns) -> fmt::Result {
    let bins = turns.bins(48);
    let total = bins.iter().map(|bin| bin.games as f64).sum::<f64>().max(1.0);
    let share = |games: u64| games as f64 * 100.0 / total;
    let up = Axis::covering(0.0, bins.iter().map(|bin| share(bin.games)).fold(0.0, f64::max));
    open(f, "turns", "share of games", up)?;
    let width = (RIGHT - LEFT) / bins.len() as f64;
    for (index, bin) in bins.iter().enumerate() {
        let (x, y) = (LEFT + width * index as f64, up.y(share(bin.games)));
        write!(
            f,
            r#"<rect class="mark" x="{x:.1}" y="{y:.1}" width="{:.1}" height="{:.1}"><title>{} turns: {}</title></rect>"#,
            width - 1.0,
            BOTTOM - y,
            bin.label(),
            counted(bin.games, "game"),
        )?;
        if index % bins.len().div_ceil(12) == 0 {
            label_below(f, x + width / 2.0, &bin.from.to_string())?;
        }
    }
    writeln!(f, "</svg>")
}

/// How often each card is played, against how its seat does. `ranked` has the best first.
pub fn card_scatter(f: &mut Formatter<'_>, ranked: &[&CardReport]) -> fmt::Result {
    let dot = |&card: &&'_ CardReport| {
        Some((card.name.clone(), card.per_game(card.played), card.win_rate()?.rate * 100.0))
    };
    let dots: Vec<_> = ranked.iter().filter_map(dot).collect();
    let (Some(best), Some(worst)) = (dots.first(), dots.last()) else { return Ok(()) };
    let across = Axis::covering(0.0, dots.iter().map(|dot| dot.1).fold(0.0, f64::max));
    let up = Axis::covering(worst.2, best.2);
    open(f, "times played a game", "wins if drawn", up)?;
    across.ticks().try_for_each(|(value, label)| label_below(f, across.x(value), &label))?;
    for (rank, (name, played, wins)) in dots.iter().enumerate() {
        let (name, x, y) = (Escaped(name), across.x(*played), up.y(*wins));
        write!(
            f,
            r#"<circle class="mark" cx="{x:.1}" cy="{y:.1}" r="4"><title>{name}: played {played:.2} times a game, wins {wins:.1}%</title></circle>"#
        )?;
        if rank == 0 || rank + 1 == dots.len() {
            let (side, x) = if x > WIDTH / 2.0 { ("end", x - 8.0) } else { ("start", x + 8.0) };
            write!(f, r#"<text class="name {side}" x="{x:.1}" y="{:.1}">{name}</text>"#, y + 4.0)?;
        }
    }
    writeln!(f, "</svg>")
}

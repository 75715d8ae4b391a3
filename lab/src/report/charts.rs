//! The web page's charts, as inline SVG. Their colours are in `report.css`.

use maud::{Markup, html};

use super::{CardReport, Turns};
use crate::columns::counted;
use crate::stats::Rate;

const WIDTH: f64 = 520.0;
const HEIGHT: f64 = 250.0;
const LEFT: f64 = 54.0;
const RIGHT: f64 = WIDTH - 14.0;
const TOP: f64 = 14.0;
const BOTTOM: f64 = HEIGHT - 40.0;
/// How many `report.css` has.
const SIDE_COLOURS: usize = 6;

/// A bar from 0 to 100%, with its interval and a mark at one half.
pub fn rate_bar(rate: Option<Rate>) -> Markup {
    let Some(rate) = rate else { return html! {} };
    let [value, low, high] = [rate.rate, rate.low, rate.high].map(|share| share * 100.0);
    html! {
        svg viewBox="0 0 100 10" preserveAspectRatio="none" role="img" aria-label=(rate) {
            rect.track width="100" height="10" {}
            rect.mark width=(format!("{value:.2}")) height="10" {}
            path.even d="M50 0v10" {}
            path.interval d=(format!("M{low:.2} 2v6m0-3H{high:.2}m0-3v6")) {}
        }
    }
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

/// A coordinate, as exactly as a screen can show it.
fn tenths(value: f64) -> String {
    format!("{value:.1}")
}

/// A chart whose upright axis is in per cent.
fn chart(across: &str, up: &str, axis: Axis, marks: Markup) -> Markup {
    let centre = (LEFT + RIGHT) / 2.0;
    let middle = (TOP + BOTTOM) / 2.0;
    html! {
        svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label={ (up) " by " (across) } {
            text x=(centre) y=(HEIGHT - 4.0) { (across) }
            text transform={ "translate(10 " (middle) ") rotate(-90)" } { (up) }
            @for (value, label) in axis.ticks() {
                @let y = axis.y(value);
                path.grid d=(format!("M{LEFT} {y:.1}H{RIGHT}")) {}
                text.end x=(LEFT - 5.0) y=(tenths(y + 4.0)) { (label) "%" }
            }
            (marks)
        }
    }
}

fn label_below(x: f64, label: &str) -> Markup {
    html! { text x=(tenths(x)) y=(BOTTOM + 16.0) { (label) } }
}

pub fn histogram(turns: &Turns) -> Markup {
    let bins = turns.bins(48);
    let total = bins.iter().map(|bin| bin.games as f64).sum::<f64>().max(1.0);
    let share = |games: u64| games as f64 * 100.0 / total;
    let up = Axis::covering(0.0, bins.iter().map(|bin| share(bin.games)).fold(0.0, f64::max));
    let width = (RIGHT - LEFT) / bins.len() as f64;
    let bars = html! {
        @for (index, bin) in bins.iter().enumerate() {
            @let x = LEFT + width * index as f64;
            @let y = up.y(share(bin.games));
            rect.mark x=(tenths(x)) y=(tenths(y))
                width=(tenths(width - 1.0)) height=(tenths(BOTTOM - y)) {
                title { (bin.label()) " turns: " (counted(bin.games, "game")) }
            }
            @if index % bins.len().div_ceil(12) == 0 {
                (label_below(x + width / 2.0, &bin.from.to_string()))
            }
        }
    };
    chart("turns", "share of games", up, bars)
}

/// The cards of a side, under its name if that is known.
type Group<'a> = (Option<&'a str>, &'a [CardReport]);

/// The class that gives a group its colour.
fn colour(group: usize) -> String {
    format!("side{}", group % SIDE_COLOURS)
}

pub fn legend(groups: &[Group]) -> Markup {
    html! {
        p {
            @for (index, (side, _)) in groups.iter().enumerate() {
                span class=(colour(index)) { "● " } (side.unwrap_or_default()) " "
            }
        }
    }
}

struct Dot<'a> {
    group: usize,
    name: &'a str,
    played: f64,
    wins: f64,
}

/// How often each card is played, against how its seat does.
pub fn card_scatter(groups: &[Group]) -> Markup {
    let dots = groups.iter().enumerate().flat_map(|(group, (_, cards))| {
        cards.iter().filter_map(move |card| {
            let wins = card.win_rate()?.rate * 100.0;
            Some(Dot { group, name: &card.name, played: card.per_game(card.played), wins })
        })
    });
    let mut dots = Vec::from_iter(dots);
    dots.sort_by(|a, b| b.wins.total_cmp(&a.wins));
    let (Some(best), Some(worst)) = (dots.first(), dots.last()) else { return html! {} };
    let across = Axis::covering(0.0, dots.iter().map(|dot| dot.played).fold(0.0, f64::max));
    let up = Axis::covering(worst.wins, best.wins);
    let marks = html! {
        @for (value, label) in across.ticks() { (label_below(across.x(value), &label)) }
        @for (rank, &Dot { group, name, played, wins }) in dots.iter().enumerate() {
            @let x = across.x(played);
            @let y = up.y(wins);
            circle class={ "mark " (colour(group)) } cx=(tenths(x)) cy=(tenths(y)) r="4" {
                title {
                    (name) @if let Some(side) = groups[group].0 { " (" (side) ")" }
                    (format!(": played {played:.2} times a game, wins {wins:.1}%"))
                }
            }
            @if rank == 0 || rank + 1 == dots.len() { (name_beside(x, y, name)) }
        }
    };
    chart("times played a game", "wins if drawn", up, marks)
}

/// On the side of the dot that has more room.
fn name_beside(x: f64, y: f64, name: &str) -> Markup {
    let (side, x) = if x > WIDTH / 2.0 { ("end", x - 8.0) } else { ("start", x + 8.0) };
    html! { text class={ "name " (side) } x=(tenths(x)) y=(tenths(y + 4.0)) { (name) } }
}

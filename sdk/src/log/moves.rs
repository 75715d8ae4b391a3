//! Cards that move, and piles that are shuffled.

use onplay_engine::pack::defs::SeenBy;
use onplay_engine::schema::Zone;
use onplay_engine::text::log::{Route, Template, Told};

use onplay_engine::text::translation::usual;

use super::reading::{Reading, tests};
use super::{LogEntry, LogKind};
use crate::{Change, Handle, Place};

/// Any more cards than this are only counted.
const MOST_NAMED: usize = 3;

/// Cards that go from one pile to another.
pub(super) struct Moved<'a> {
    /// Each with its event. It has no handle if it is hidden.
    cards: Vec<(usize, Option<&'a Handle>)>,
    from: Option<&'a Place>,
    to: &'a Place,
    /// The lane, or the slot of a grid, that they arrive in.
    spot: Option<Told>,
    is_shuffled: bool,
}

/// Moves that have one cause, and whose order does not matter.
#[derive(Default)]
pub(super) struct Moves<'a>(Vec<Moved<'a>>);

fn is_same(one: Option<&Place>, other: Option<&Place>) -> bool {
    one.map(|pile| (&pile.zone, &pile.seat)) == other.map(|pile| (&pile.zone, &pile.seat))
}

impl Moved<'_> {
    fn at(&self) -> usize {
        self.cards[0].0
    }
}

impl<'a> Moves<'a> {
    pub fn takes(&self, reading: &Reading, next: &Moved) -> bool {
        self.0.iter().all(|moved| {
            reading.cause(moved.at()) == reading.cause(next.at())
                && !is_same(Some(moved.to), next.from)
                && !is_same(moved.from, Some(next.to))
        })
    }

    pub fn add(&mut self, next: Moved<'a>) {
        let is_alike = |moved: &&mut Moved| {
            is_same(moved.from, next.from)
                && is_same(Some(moved.to), Some(next.to))
                && moved.spot == next.spot
        };
        match self.0.iter_mut().find(is_alike) {
            Some(moved) => moved.cards.extend(next.cards),
            None => self.0.push(next),
        }
    }

    /// Whether any of the cards have gone to that pile, and so are shuffled into it.
    pub fn shuffle(&mut self, pile: &Place) -> bool {
        self.0.iter_mut().for_each(|moved| moved.is_shuffled = is_same(Some(moved.to), Some(pile)));
        self.0.iter().any(|moved| moved.is_shuffled)
    }

    pub fn entries(self, reading: &Reading<'a>) -> Vec<LogEntry> {
        let entry = |moved: &Moved<'a>| {
            let general = Template::Plain(reading.usual_move(moved));
            let templates = reading.move_templates(moved).chain([general]);
            let text = reading.sentence(templates, &reading.told_of_move(moved))?;
            let cards = moved.cards.iter().filter_map(|(_, card)| card.cloned());
            Some(reading.entry(moved.at(), LogKind::Move, text).about(&moved.to.zone, cards))
        };
        self.0.iter().filter_map(entry).collect()
    }
}

impl<'a> Reading<'a> {
    pub fn moved(&self, at: usize) -> Option<Moved<'a>> {
        let Change::Moved { card, from, to, shown } = self.change(at) else { return None };
        let on_board = shown.as_ref().filter(|card| card.at.is_some());
        let spot = on_board.and_then(|card| self.spot(card.slot.as_ref()?)).map(Told::Name);
        (!self.is_move_of_stand_in(at)).then(|| Moved {
            spot,
            cards: vec![(at, card.as_ref())],
            from: from.as_ref(),
            to,
            is_shuffled: false,
        })
    }

    /// Whether the pack has a sentence of its own for this move.
    pub fn is_worded(&self, at: usize) -> bool {
        self.moved(at).is_some_and(|moved| {
            let mut templates = self.move_templates(&moved).peekable();
            templates.peek().is_some()
                && self.sentence(templates, &self.told_of_move(&moved)).is_some()
        })
    }

    pub fn shuffle(&self, at: usize, pile: &Place) -> Option<LogEntry> {
        let own = self.wording().move_template(Route::Shuffle(&pile.zone));
        let mut told = vec![("to", self.pile(at, pile))];
        told.extend(self.told_of_owner(at, pile.seat.as_ref()));
        let text = self
            .sentence(own.into_iter().chain([Template::Plain(usual("$to is shuffled"))]), &told)?;
        Some(self.entry(at, LogKind::Shuffle, text).about(&pile.zone, []))
    }

    /// The pack's, the most exact first.
    fn move_templates(&self, moved: &Moved<'a>) -> impl Iterator<Item = Template<'a>> + use<'a> {
        let to = moved.to.zone.as_str();
        let routes = match moved.from {
            Some(from) => {
                vec![Route::Between(&from.zone, to), Route::To(to), Route::From(&from.zone)]
            }
            None => vec![Route::New(to), Route::To(to)],
        };
        let wording = self.wording();
        routes.into_iter().filter_map(move |route| wording.move_template(route))
    }

    fn usual_move(&self, moved: &Moved) -> &'static str {
        let zone = |pile: &Place| self.zone(pile);
        let is_in_play = zone(moved.to).is_some_and(|zone| zone.is_in_play);
        let is_hand = |pile: &Place| self.layout.hands.contains(&pile.zone) && pile.seat.is_some();
        let is_stock = |zone: &Zone| zone.seen_by == SeenBy::Nobody;
        let is_own = |from: &Place| from.seat.is_none() || from.seat == moved.to.seat;
        match moved.from {
            None if moved.is_shuffled => usual("$cards (is/are) shuffled into $to"),
            None if is_in_play && moved.spot.is_some() => usual("$cards enter(s) play ($to)"),
            None if is_in_play => usual("$cards enter(s) play"),
            None => usual("$cards (is/are) added to $to"),
            Some(_) if moved.is_shuffled => usual("$cards (is/are) shuffled from $from into $to"),
            Some(from) if is_hand(moved.to) && is_own(from) && zone(from).is_some_and(is_stock) => {
                usual("$owner draw(s) $cards")
            }
            Some(from) if is_in_play && from.zone == moved.to.zone => {
                usual("$owner gain(s) control of $cards")
            }
            Some(_) if zone(moved.to).is_some_and(|zone| zone.is_gone) => {
                usual("$cards leave(s) the game")
            }
            Some(_) => usual("$cards go(es) from $from to $to"),
        }
    }

    /// For a card that arrives face down, and whose face the reader may look at.
    fn known_face(&self, at: usize) -> Option<Told> {
        let Change::Moved { shown: Some(card), .. } = self.change(at) else { return None };
        Some(Told::Name(
            self.language().say("{card} (face down)", &[("card", self.face_name(card)?.into())]),
        ))
    }

    fn told_of_move(&self, moved: &Moved) -> Vec<(&'a str, Told)> {
        let at = moved.at();
        let (count, language) = (moved.cards.len(), self.language());
        let name = |&(at, card): &(usize, Option<&Handle>)| {
            self.known_face(at).or_else(|| self.told(at, card?.as_str()))
        };
        let names: Option<Vec<Told>> = moved.cards.iter().map(name).collect();
        let counted = match count {
            1 => Told::Name(language.phrase("a card").into()),
            _ => Told::Several(language.say_counted(
                "{count} card",
                "{count} cards",
                &[("count", count.into())],
            )),
        };
        let is_short = |names: &Vec<Told>| {
            count <= MOST_NAMED || names.iter().all(|name| Some(name) == names.first())
        };
        let mut told = vec![
            (
                "cards",
                names
                    .clone()
                    .filter(is_short)
                    .map_or(counted.clone(), |names| Told::list(names, language)),
            ),
            ("names", names.clone().map_or(counted, |names| Told::in_order(names, language))),
            ("count", Told::Number(count as i64)),
            ("to", moved.spot.clone().unwrap_or_else(|| self.pile(at, moved.to))),
        ];
        told.extend(moved.from.map(|from| ("from", self.pile(at, from))));
        told.extend(tests([
            ("many", count > 1),
            ("seen", names.is_some()),
            ("shuffled", moved.is_shuffled),
        ]));
        let owner = moved.to.seat.as_ref().or_else(|| moved.from?.seat.as_ref());
        told.extend(self.told_of_owner(at, owner));
        told
    }

    pub fn told_of_owner(&self, at: usize, seat: Option<&String>) -> Vec<(&'a str, Told)> {
        let owner = seat.and_then(|seat| self.told(at, seat));
        let tests = tests([("you", owner == Some(Told::You)), ("rules", !self.is_by_ability(at))]);
        tests
            .chain([(
                "owner",
                owner.unwrap_or(Told::Name(self.language().phrase("nobody").into())),
            )])
            .collect()
    }

    pub fn zone(&self, pile: &Place) -> Option<&'a Zone> {
        self.rules.schema.zones.iter().find(|zone| zone.id == pile.zone)
    }

    /// `your hand`, `the stock`.
    pub fn pile(&self, at: usize, pile: &Place) -> Told {
        self.wording().pile(&pile.zone, pile.seat.as_ref().and_then(|seat| self.told(at, seat)))
    }
}

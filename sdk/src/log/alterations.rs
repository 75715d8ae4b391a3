//! What becomes of a card where it lies: who sees it, its face, its slot, its controller, its tags
//! and its abilities.

use onplay_engine::compiled::RecordId;
use onplay_engine::ids::Cell;
use onplay_engine::pack::Mark;
use onplay_engine::schema::{Layout, Zone};
use onplay_engine::state::{Seats, State};
use onplay_engine::text::log::{Route, Template, Told};
use onplay_engine::text::translation::{Context, usual};
use onplay_engine::types::Ty;

use super::reading::{Reading, tests};
use super::{LogEntry, LogKind};
use crate::events::Detail;
use crate::rules::seat_id;
use crate::{Change, Coordinates, Handle, Thing};

/// How many things one sentence may list.
const MOST_LISTED: usize = 12;

/// One sentence, with its `$cards` left open.
#[derive(PartialEq)]
struct Words<'a> {
    general: &'static str,
    told: Vec<(&'a str, Told)>,
    /// There for a move within this zone.
    zone: Option<&'a str>,
}

/// What has become of one card, or of several alike.
pub(super) struct Altered<'a> {
    /// Each with its event.
    cards: Vec<(usize, &'a Handle)>,
    words: Words<'a>,
}

/// Those that have one cause.
#[derive(Default)]
pub(super) struct Alterations<'a>(Vec<Altered<'a>>);

impl<'a> Words<'a> {
    fn new<const N: usize>(general: &'static str, told: [(&'a str, Told); N]) -> Self {
        Self { general, told: told.into(), zone: None }
    }
}

impl<'a> Alterations<'a> {
    pub fn takes(&self, reading: &Reading, next: &Altered) -> bool {
        let (at, card) = next.cards[0];
        self.0.iter().all(|altered| {
            // What befalls one card twice is told in order.
            let is_again = altered.cards.iter().any(|&(then, known)| known == card && then != at);
            reading.cause(altered.cards[0].0) == reading.cause(at)
                && altered.cards.len() < MOST_LISTED
                && self.0.len() < MOST_LISTED
                && !is_again
        })
    }

    pub fn add(&mut self, next: Altered<'a>) {
        match self.0.iter_mut().find(|altered| altered.words == next.words) {
            Some(altered) => altered.cards.extend(next.cards),
            None => self.0.push(next),
        }
    }

    pub fn entries(self, reading: &Reading<'a>) -> Vec<LogEntry> {
        let entry = |Altered { cards, words: Words { general, mut told, zone } }: Altered<'a>| {
            let names = cards.iter().filter_map(|(at, card)| reading.told(*at, card.as_str()));
            told.extend([
                ("cards", Told::list(names.clone(), reading.language())),
                ("names", Told::in_order(names, reading.language())),
                ("count", Told::Number(cards.len() as i64)),
            ]);
            told.extend(tests([("many", cards.len() > 1), ("seen", true)]));
            let wording = reading.wording();
            let own = zone.and_then(|zone| wording.move_template(Route::Between(zone, zone)));
            let text =
                reading.sentence(own.into_iter().chain([Template::Plain(general)]), &told)?;
            let kind = if zone.is_some() { LogKind::Move } else { LogKind::Change };
            let things = cards.iter().map(|&(_, card)| card.clone()).collect();
            let entry = reading.entry(cards[0].0, kind, text);
            Some(LogEntry { id: zone.map(String::from), things, ..entry })
        };
        self.0.into_iter().filter_map(entry).collect()
    }
}

impl<'a> Reading<'a> {
    pub fn altered(&self, at: usize) -> Vec<Altered<'a>> {
        let (card, words) = match self.change(at) {
            Change::Shown { card, place } => {
                let told = [("pile", self.pile(at, place))];
                (&card.handle, vec![Words::new(usual("you see $cards in $pile"), told)])
            }
            Change::Concealed { card } => {
                (card, vec![Words::new(usual("you no longer see $cards"), [])])
            }
            Change::Updated { thing } => {
                let details = self.events[at].details.iter();
                (&thing.handle, details.filter_map(|&it| self.detail(at, thing, it)).collect())
            }
            _ => return Vec::new(),
        };
        words.into_iter().map(|words| Altered { cards: vec![(at, card)], words }).collect()
    }

    /// `card` is as it is after the event.
    fn detail(&self, at: usize, card: &'a Thing, detail: Detail) -> Option<Words<'a>> {
        let rules = self.rules;
        let reader = rules.schema.seat(self.seat).unwrap_or_default();
        let seats = |seats: Seats| {
            let each = State::seats(rules).filter(|&seat| seats.has(seat));
            [(
                "seats",
                Told::list(
                    each.filter_map(|seat| self.told(at, seat_id(rules, seat))),
                    self.language(),
                ),
            )]
        };
        Some(match detail {
            Detail::NewController => Words::new(
                usual("$owner gain(s) control of $cards"),
                [("owner", self.told(at, &card.owner)?)],
            ),
            Detail::LeftSlot(slot) => self.step(at, card, slot)?,
            Detail::TurnedDown if self.moves_next(at, card) => return None,
            Detail::TurnedDown => Words::new(usual("$cards (is/are) turned face down"), []),
            Detail::TurnedUp => Words::new(
                usual("$cards (is/are) turned face up as $face"),
                [("face", Told::Name(card.name.clone()))],
            ),
            Detail::FaceShown(seers) if seers.has(reader) => {
                let face = Told::Name(self.face_name(card)?.to_owned());
                Words::new(usual("you see that $cards is $face"), [("face", face)])
            }
            // Such a seat has an event of its own for that.
            Detail::Shown(seers) if seers.has(reader) => return None,
            Detail::Shown(seers) => {
                Words::new(usual("$cards (is/are) shown to $seats"), seats(seers))
            }
            Detail::Concealed(seers) => {
                Words::new(usual("$cards (is/are) hidden from $seats again"), seats(seers))
            }
            Detail::Marked { cell, is_on } => self.mark(cell, is_on)?,
            Detail::FaceShown(_) | Detail::ExtraTurn | Detail::OfStandIn => return None,
        })
    }

    pub fn face_name(&self, card: &Thing) -> Option<&'a str> {
        let face = *self.rules.schema.cards_by_id.get(card.face.as_deref()?)?;
        Some(&self.words.printed(self.rules, face).name)
    }

    /// A card that is played face down is turned over first, and its move tells of that.
    fn moves_next(&self, at: usize, card: &Thing) -> bool {
        let later = self.events[at + 1..].iter().map(|named| &named.event.change);
        let mut later =
            later.skip_while(|change| matches!(change, Change::Var { .. } | Change::Stat { .. }));
        matches!(later.next(), Some(Change::Moved { card: Some(moved), .. }) if *moved == card.handle)
    }

    fn mark(&self, cell: Cell, is_on: bool) -> Option<Words<'a>> {
        let rules = self.rules;
        let (on, off, name) = match rules.schema.extras.mark_in(cell)? {
            Mark::Tag(tag) => {
                let of_type = rules.catalog.card_types.get(tag).and_then(|def| def.name.clone());
                let name = rules.catalog.tags.get(tag).and_then(|def| def.name.clone()).or(of_type);
                let own = self
                    .language()
                    .of_definition(Context::Type, name.as_ref(), tag)
                    .map(String::from);
                let name = own.or(name).unwrap_or_else(|| tag.replace('_', " "));
                (
                    usual("$cards now count(s) as $name"),
                    usual("$cards no longer count(s) as $name"),
                    name,
                )
            }
            Mark::Off(id) => {
                let mut all = rules.schema.abilities.with_ids();
                let named = all.find(|(_, ability)| ability.id.as_ref() == Some(id));
                let name = named.and_then(|(ability, _)| self.wording().ability_name(ability));
                let name = name.unwrap_or_else(|| self.wording().name_by_id(Ty::Ability, id));
                (usual("$cards lose(s) $name"), usual("$cards regain(s) $name"), name)
            }
            Mark::AllOff => (
                usual("$cards lose(s) $name"),
                usual("$cards regain(s) $name"),
                self.language().phrase("all abilities").to_owned(),
            ),
        };
        Some(Words::new(if is_on { on } else { off }, [("name", Told::Name(name))]))
    }

    /// None for a shift along a row or a lane, as when a gap closes.
    fn step(&self, at: usize, card: &'a Thing, left: RecordId) -> Option<Words<'a>> {
        let from = self.spot(&self.words.fixture(left)?.handle)?;
        let to = self.spot(card.slot.as_ref()?).filter(|to| *to != from)?;
        let mut told = vec![("from", Told::Name(from)), ("to", Told::Name(to))];
        told.extend(self.told_of_owner(at, Some(&card.owner)));
        let zone = Some(self.zone_of_slot(left)?.id.as_str());
        Some(Words { general: usual("$cards move(s) from $from to $to"), told, zone })
    }

    /// Whether a card goes to another lane, or another slot of its grid.
    pub fn is_step(&self, at: usize) -> bool {
        let Change::Updated { thing } = self.change(at) else { return false };
        matches!(self.events[at].details[..], [Detail::LeftSlot(left)] if self.step(at, thing, left).is_some())
    }

    /// `C2`, `lane 2`. None for a slot of a row.
    pub fn spot(&self, slot: &Handle) -> Option<String> {
        let slot = RecordId::of(self.words.find_fixture(slot)?);
        let fixture = self.words.fixture(slot)?;
        let Coordinates { column, .. } = fixture.at?;
        let is_lane = self.zone_of_slot(slot)?.board.layout == Layout::Lanes;
        Some(if is_lane {
            self.language().say("lane {number}", &[("number", i64::from(column).into())])
        } else {
            fixture.name.clone()
        })
    }

    fn zone_of_slot(&self, slot: RecordId) -> Option<&'a Zone> {
        let mut with_slots = self.rules.schema.zones.iter().filter(|zone| zone.slots > 0);
        with_slots.rfind(|zone| zone.first_slot <= slot.thing())
    }
}

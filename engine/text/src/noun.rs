//! A noun phrase, gathered piece by piece and then put in order.

use onplay_language::builtins::BuiltinList;
use onplay_language::ids::ZoneId;
use onplay_language::kinds::Kinds;
use onplay_language::schema::Layout;
use onplay_language::types::Ty;

use crate::english::{self, Pair};
use crate::term::Core;
use crate::writer::Writer;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Side {
    Ally,
    Enemy,
}

/// How many, in words, and whether that is more than one.
#[derive(Debug, Clone, PartialEq)]
pub struct Quantity {
    pub words: String,
    pub is_many: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Count {
    #[default]
    All,
    /// All of what was spoken of before.
    Those,
    Each,
    One,
    /// One, in a pack that says `target creature`.
    Target,
    Some(Quantity),
    Random(Quantity),
    First(Quantity),
    Last(Quantity),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Noun {
    /// Words that stand for the whole of it, such as `you`, until it is narrowed.
    pub proper: Option<String>,
    /// It has no other words than those.
    pub is_opaque: bool,
    pub kinds: Kinds,
    pub count: Count,
    pub side: Option<Side>,
    pub is_other: bool,
    /// One of its adjectives is such as `highest-power`.
    pub is_superlative: bool,
    pub adjectives: Vec<String>,
    /// Its tags, its type or its id; the last is the head.
    pub heads: Vec<Pair>,
    /// The head where there is none better.
    pub general: Option<Pair>,
    pub zones: Vec<ZoneId>,
    /// Where it is on a board: `next to it`, `in this lane`.
    pub places: Vec<String>,
    pub suffixes: Vec<Pair>,
}

impl Noun {
    pub fn of(kinds: Kinds) -> Self {
        Self { kinds, ..Self::default() }
    }

    pub fn opaque(words: String, kinds: Kinds, is_many: bool) -> Self {
        let count = if is_many { Count::All } else { Count::One };
        Self { proper: Some(words), is_opaque: true, kinds, count, ..Self::default() }
    }

    /// A value of this type that has no other words than these.
    pub fn of_type(words: String, ty: Ty) -> Self {
        Self::opaque(words, Self::kinds_of(ty), ty.is_list())
    }

    /// Anything in the game, where the type tells nothing.
    pub fn kinds_of(ty: Ty) -> Kinds {
        let kinds = ty.kinds().without_none().of_any_type();
        if kinds.is_empty() { Kinds::IN_GAME } else { kinds }
    }

    /// Takes in that it is one of a zone's cards.
    pub fn locate_among(&mut self, cards: Self) {
        self.kinds = Kinds::CARD;
        self.zones = cards.zones;
        self.side = cards.side.or(self.side);
        self.general = cards.general;
    }

    pub fn may_be(&self, kinds: Kinds) -> bool {
        self.kinds.intersects(kinds)
    }

    pub fn is_many(&self) -> bool {
        match &self.count {
            Count::All | Count::Those => true,
            Count::Each | Count::One | Count::Target => false,
            Count::Some(n) | Count::Random(n) | Count::First(n) | Count::Last(n) => n.is_many,
        }
    }

    /// Whether it is some of a list, so that a further test is only of those.
    pub fn is_selection(&self) -> bool {
        let is_extreme = |suffix: &Pair| {
            ["with the highest ", "with the lowest "]
                .iter()
                .any(|start| suffix.one.starts_with(start))
        };
        matches!(self.count, Count::Some(_) | Count::Random(_) | Count::First(_) | Count::Last(_))
            || self.count == Count::All
                && (self.is_superlative || self.suffixes.iter().any(is_extreme))
    }

    /// Whether nothing is known of it but its kind, side and zone.
    pub fn is_bare(&self) -> bool {
        let has_words_after = !self.places.is_empty() || !self.suffixes.is_empty();
        self.adjectives.is_empty() && self.heads.is_empty() && !has_words_after
    }
}

impl Writer<'_> {
    pub fn noun_phrase(&self, noun: &Noun) -> String {
        if let Some(proper) = &noun.proper {
            return proper.clone();
        }
        let is_many = noun.is_many();
        let is_yours =
            noun.side == Some(Side::Ally) && !self.shows_zones(noun) && !noun.may_be(Kinds::SEAT);
        let unowned = || self.bare(&Noun { side: None, ..noun.clone() }, is_many);
        let body = self.bare(noun, is_many);
        let ordinal = |end: &str, n: &Quantity| {
            let number = if n.is_many { &n.words } else { "" };
            match &noun.zones[..] {
                [zone] if self.schema.zones[*zone].joins_top && noun.is_bare() => {
                    let end = if end == "first" { "top" } else { "bottom" };
                    let head = self.head(noun);
                    english::spaced([
                        "the",
                        end,
                        number,
                        head.get(is_many),
                        "of",
                        &self.location(noun),
                    ])
                }
                _ if is_yours => english::spaced(["your", end, number, &unowned()]),
                _ => english::spaced(["the", end, number, &body]),
            }
        };
        let one = |body: &str| match body.strip_prefix("other ") {
            Some(rest) => format!("another {rest}"),
            None => english::with_article(body),
        };
        match &noun.count {
            Count::All if is_yours => format!("your {}", unowned()),
            Count::All if noun.is_superlative => format!("the {body}"),
            Count::All => format!("all {body}"),
            Count::Those => format!("those {body}"),
            Count::Each => format!("each {body}"),
            Count::Some(n) if n.is_many || n.words != "1" => format!("{} {body}", n.words),
            Count::Random(n) if n.is_many => format!("{} random {body}", n.words),
            Count::Random(_) => match body.strip_prefix("other ") {
                Some(rest) => format!("another random {rest}"),
                None => format!("a random {body}"),
            },
            Count::Target => match body.strip_prefix("other ") {
                Some(rest) => format!("another target {rest}"),
                None => format!("target {body}"),
            },
            Count::First(n) => ordinal("first", n),
            Count::Last(n) => ordinal("last", n),
            Count::One | Count::Some(_) if body == "thing" => "something".into(),
            Count::One | Count::Some(_) => one(&body),
        }
    }

    /// The phrase without its article or number: `other friendly wolves`.
    pub fn bare(&self, noun: &Noun, is_many: bool) -> String {
        if noun.is_opaque {
            let proper = noun.proper.as_deref().unwrap_or_default();
            return if is_many { proper.into() } else { format!("one of {proper}") };
        }
        let head = self.head(noun);
        let shows_zones = self.shows_zones(noun);
        let side = noun.side.filter(|_| !shows_zones && self.side_noun(noun).is_none());
        let location = if shows_zones { self.in_location(noun) } else { String::new() };
        let places = english::list(&noun.places, "and");
        let mut words = vec![if self.could_be_self(noun) { "other" } else { "" }];
        words.extend(noun.adjectives.iter().map(String::as_str));
        words.push(side.map_or("", |side| self.side_adjective(side)));
        words.extend(noun.heads.iter().rev().skip(1).rev().map(|head| head.one.as_str()));
        words.extend([head.get(is_many), &location]);
        // In `next to it with Taunt`, it is not clear what has Taunt.
        let places_are_last = noun.suffixes.iter().all(|suffix| suffix.one.starts_with("with"));
        let (before, after) = if places_are_last { ("", &places[..]) } else { (&places[..], "") };
        words.push(before);
        let mut suffixes = noun.suffixes.iter().map(|suffix| suffix.get(is_many)).peekable();
        // A single word, such as `here`, needs no `and` after it.
        words.extend(suffixes.next_if(|suffix| !suffix.contains(' ')));
        let (clauses, phrases): (Vec<_>, Vec<_>) =
            suffixes.map(String::from).partition(|suffix| suffix.starts_with("whose "));
        let suffixes =
            english::spaced([&*english::list(&phrases, "and"), &english::list(&clauses, "and")]);
        english::spaced(words.into_iter().chain([suffixes.as_str(), after]))
    }

    fn could_be_self(&self, noun: &Noun) -> bool {
        noun.is_other && noun.side != Some(Side::Enemy)
    }

    fn side_adjective(&self, side: Side) -> &str {
        let (id, default) = side.words();
        self.plain_form(self.text_of_condition(id), &["adjective"]).unwrap_or(default)
    }

    /// `an enemy`, for what may be a seat as well as a card.
    fn side_noun(&self, noun: &Noun) -> Option<Pair> {
        let side = noun.side.filter(|_| noun.may_be(Kinds::SEAT) && noun.heads.is_empty())?;
        match (side, noun.kinds) {
            (Side::Enemy, Kinds::SEAT) => Some(Pair::noun("opponent")),
            (_, Kinds::SEAT) => None,
            _ => self.noun_form(self.text_of_condition(side.words().0)),
        }
    }

    pub fn head(&self, noun: &Noun) -> Pair {
        if let Some(head) = noun.heads.last().cloned().or_else(|| self.side_noun(noun)) {
            return head;
        }
        let kinds = Kinds::SORTS.iter().filter(|(_, kinds)| noun.may_be(*kinds)).count();
        // `card or player` is as long a list as reads well.
        if kinds > 2 && noun.zones.is_empty() && noun.general.is_none() {
            return Pair::noun("thing");
        }
        let card = noun.general.clone().unwrap_or_else(|| Pair::noun("card"));
        let seat = self.noun_form(self.text_of_core(Core::List(BuiltinList::Seats)));
        let slot = noun.general.clone().filter(|_| noun.kinds == Kinds::SLOT);
        let heads = [
            (Kinds::CARD | Kinds::DEFINITION, card),
            (Kinds::SEAT, seat.unwrap_or_else(|| Pair::noun("player"))),
            (Kinds::SLOT, slot.unwrap_or_else(|| self.slot_name())),
        ];
        let (one, many): (Vec<_>, Vec<_>) = heads
            .into_iter()
            .filter(|(kinds, _)| noun.may_be(*kinds))
            .map(|(_, head)| (head.one, head.many))
            .unzip();
        Pair { one: english::list(&one, "or"), many: english::list(&many, "and") }
    }

    /// Being in play goes without saying, unless nothing else says what kind of card is meant.
    pub fn shows_zones(&self, noun: &Noun) -> bool {
        let is_in_play = |zone: &ZoneId| self.schema.zones[*zone].is_in_play;
        let is_nameless = noun.general.is_none() && noun.heads.is_empty() && noun.places.is_empty();
        noun.may_be(Kinds::CARD)
            && !noun.zones.is_empty()
            && !noun.places.iter().any(|place| place.starts_with("among "))
            && (is_nameless || !noun.zones.iter().all(is_in_play))
    }

    /// `in your hand`, `on the stack`.
    pub fn in_location(&self, noun: &Noun) -> String {
        let is_surface = |zone: &ZoneId| {
            self.is_stack(*zone) || matches!(self.schema.zones[*zone].board.layout, Layout::Grid(_))
        };
        let preposition = if noun.zones.iter().all(is_surface) { "on" } else { "in" };
        format!("{preposition} {}", self.location(noun))
    }

    /// `your hand or deck`.
    pub fn location(&self, noun: &Noun) -> String {
        let names: Vec<String> = noun.zones.iter().map(|zone| self.zone_name(*zone)).collect();
        let is_shared = |zone: &ZoneId| self.schema.zones[*zone].is_shared;
        let whose = match noun.side {
            _ if noun.zones.iter().all(is_shared) => "the".into(),
            Some(Side::Ally) => "your".into(),
            Some(Side::Enemy) => english::possessive(self.opponent_name()),
            None => "any".into(),
        };
        format!("{whose} {}", english::list(&names, "or"))
    }

    fn opponent_name(&self) -> &str {
        let words = self.plain_form(self.text_of_core(Core::Opponent), &[]);
        words.filter(|words| !words.is_empty()).unwrap_or("your opponent")
    }
}

impl Side {
    pub fn seat(self) -> Core {
        match self {
            Self::Ally => Core::Owner,
            Self::Enemy => Core::Opponent,
        }
    }

    /// The condition that words it, and the adjective where that has none.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Ally => ("is_ally", "friendly"),
            Self::Enemy => ("is_enemy", "enemy"),
        }
    }
}

//! What the names in a test mean.

use onplay_engine::ids::{AbilityId, ById, DefinitionId, Thing};
use onplay_engine::kinds::{Kinds, Traits};
use onplay_engine::number::unlisted;
use onplay_engine::pack::Node;
use onplay_engine::query::{self, Extras};
use onplay_engine::run::{Game, Rules};
use onplay_engine::schema::Names;
use onplay_engine::script::Value;
use onplay_engine::spelling;
use onplay_engine::state::{Seats, State};
use onplay_engine::types::{Item, Ty};

use super::{Failure, Outcome};

#[derive(Debug, Clone, Default)]
pub struct Cast {
    named: Vec<(String, Thing)>,
    /// The first definition of each record, so that an id follows a card that is transformed.
    origins: ById<Thing, DefinitionId>,
}

/// All that one name can stand for.
#[derive(Debug, Clone, Default)]
pub struct Meaning {
    pub is_none: bool,
    thing: Option<Thing>,
    definition: Option<DefinitionId>,
    ability: Option<String>,
    /// A number, a word, `yes` or `no`.
    plain: Option<String>,
}

impl Meaning {
    /// Whether it can stand for only one thing.
    pub fn is_exact(&self) -> bool {
        self.definition.is_none()
    }

    pub fn fits(&self, game: &Game, item: Item, value: Thing) -> bool {
        let rules = game.rules();
        let state = game.state();
        match item {
            _ if value.is_none() => self.is_none,
            Item::Ability => {
                self.ability.as_ref().is_some_and(|id| *id == ability_label(rules, value))
            }
            Item::Happened(_) => false,
            Item::Number | Item::YesOrNo | Item::Word(_) => {
                self.plain == Some(plain_label(rules, state, item, value))
            }
            Item::Thing(_) | Item::Result(_) => {
                self.thing.is_some_and(|thing| state.latest(thing) == state.latest(value))
                    || self.definition == Some(state.record(rules, state.latest(value)).definition)
            }
        }
    }
}

impl Cast {
    pub fn new(named: &[(String, Thing)]) -> Self {
        Self { named: named.to_vec(), origins: ById::default() }
    }

    pub fn note_new_cards(&mut self, state: &State) {
        let new = state.records.iter().skip(self.origins.len());
        self.origins.extend(new.map(|record| record.definition));
    }

    fn names<'a>(&'a self, rules: &'a Rules) -> impl Iterator<Item = &'a str> {
        let given = self.named.iter().map(|(name, _)| name.as_str());
        let seats = rules.schema.seats.iter().map(|seat| seat.id.as_str());
        given.chain(seats).chain(rules.schema.card_ids())
    }

    fn given(&self, name: &str) -> Option<Thing> {
        self.named.iter().find(|(known, _)| known == name).map(|(_, card)| *card)
    }

    /// What a name means as an option of this kind.
    pub fn option(&self, game: &mut Game, item: Item, node: &Node) -> Outcome<Meaning> {
        let plain = match (item, node.scalar()) {
            (Item::YesOrNo, _) if node.bool().is_some() => yes_or_no(node.bool() == Some(true)),
            (Item::Number | Item::YesOrNo | Item::Word(_), Some(plain)) => plain.into_owned(),
            _ => return self.meaning(game, node),
        };
        let is_none = plain == "none" && !matches!(item, Item::Word(_));
        Ok(Meaning { is_none, plain: Some(plain), ..Meaning::default() })
    }

    pub fn meaning(&self, game: &mut Game, node: &Node) -> Outcome<Meaning> {
        let rules = game.rules().clone();
        let name = match node.scalar() {
            Some(name) => name,
            None if node.items().is_empty() => "none".into(),
            None => {
                let message = format!("expected one name, found {}", node.describe());
                return Err(Failure::at(node.pos, message));
            }
        };
        let is_ability = rules.schema.inline_abilities.contains_key(&*name)
            || rules.catalog.abilities.top(&name).is_some()
            || name.contains('/')
                && rules.schema.abilities.ids().skip(1).any(|at| rules.ability_key(at) == name);
        let given = self.given(&name);
        let mut meaning = Meaning {
            is_none: name == "none",
            thing: given.or_else(|| rules.schema.seat(&name)),
            definition: rules.schema.cards_by_id.get(&*name).copied().filter(|_| given.is_none()),
            ability: is_ability.then(|| name.to_string()),
            plain: None,
        };
        if meaning.is_none || is_ability || meaning.thing.is_some() || meaning.definition.is_some()
        {
            return Ok(meaning);
        }
        if !name.contains(['.', '[', '(']) {
            let (_, abilities) = rules.names().symbols(Ty::Ability, Names::TOP);
            let known = self.names(&rules).chain(abilities);
            return Err(Failure::at(node.pos, spelling::unknown("name", &name, known)));
        }
        match self.evaluate(game, node)? {
            Value::Entity(entity) => meaning.thing = Some(entity.thing()),
            Value::Definition(definition) => meaning.definition = Some(definition.id()),
            _ => return Err(Failure::at(node.pos, format!("`{name}` is no card, seat or slot"))),
        }
        Ok(meaning)
    }

    /// `self` and `owner` are the seat whose turn it is.
    pub fn evaluate(&self, game: &mut Game, expression: &Node) -> Outcome<Value> {
        let mut failure = Failure::default();
        let names = InGame { cast: self, game };
        match query::query(game.rules(), expression, &names, None, &mut failure.0) {
            Some(query) if failure.0.error_count() == 0 => {
                let active = game.state().table.acting();
                let value = game.probe().query(&query, active);
                value.map_err(|error| Failure::at(expression.pos, error.to_string()))
            }
            _ => Err(failure),
        }
    }

    /// As a test would write it.
    pub fn label(&self, rules: &Rules, state: &State, item: Item, value: Thing) -> String {
        match item {
            _ if value.is_none() => "none".into(),
            Item::Ability => ability_label(rules, value),
            Item::Happened(event) => rules.schema.events[event].id.clone(),
            Item::Number | Item::YesOrNo | Item::Word(_) => plain_label(rules, state, item, value),
            Item::Thing(_) | Item::Result(_) => self.thing_label(rules, state, value),
        }
    }

    pub fn thing_label(&self, rules: &Rules, state: &State, thing: Thing) -> String {
        let schema = &rules.schema;
        let now = state.latest(thing);
        let record = state.record(rules, now);
        let seat = || &schema.seats[record.owner().max(State::FIRST_SEAT).seat_entry()].id;
        match self.named.iter().find(|(_, card)| state.latest(*card) == now) {
            _ if thing.is_none() => "none".into(),
            Some((name, _)) => name.clone(),
            None if now.as_definition().is_none() && record.is(Traits::SEAT) => seat().clone(),
            None if now.as_definition().is_none() && record.is(Traits::SLOT) => {
                let slots = state.piles.get(State::slots_pile_of(rules, record.owner()));
                let place = slots.iter().position(|&slot| slot == now).unwrap_or(0);
                format!("{}.slots[{}]", seat(), place + 1)
            }
            None => schema.definitions[record.definition].id.clone(),
        }
    }
}

fn yes_or_no(is_yes: bool) -> String {
    if is_yes { "yes" } else { "no" }.into()
}

fn plain_label(rules: &Rules, state: &State, item: Item, value: Thing) -> String {
    match item {
        Item::Word(_) => state.text(&rules.program.tables, value.into()).into(),
        Item::YesOrNo => yes_or_no(unlisted(value.into()) != 0),
        _ => unlisted(value.into()).to_string(),
    }
}

fn ability_label(rules: &Rules, item: Thing) -> String {
    let ability = AbilityId::new(item.raw());
    let id = rules.schema.abilities[ability].id.clone();
    id.unwrap_or_else(|| rules.ability_key(ability))
}

struct InGame<'a> {
    cast: &'a Cast,
    game: &'a Game,
}

impl Extras for InGame<'_> {
    fn name(&self, name: &str) -> Option<(Ty, i64)> {
        let game = self.game;
        if let Some(card) = self.cast.given(name) {
            return Some((Ty::Thing(Kinds::CARD), game.state().latest(card).into()));
        }
        let maybe_seat =
            |seat: Option<Thing>| Some((Ty::SEAT_OR_NONE, seat.unwrap_or(Thing::NONE).into()));
        match (game.rules().schema.seat(name), name) {
            (Some(seat), _) => Some((Ty::SEAT, seat.into())),
            (_, "over") => Some((Ty::Bool, game.is_over().into())),
            (_, "asked") => maybe_seat(game.asked()),
            (_, "loser") => {
                let losers =
                    if game.is_over() { game.state().losers(game.rules()) } else { Seats::EMPTY };
                maybe_seat(State::seats(game.rules()).find(|&seat| losers.has(seat)))
            }
            (_, "winner") => maybe_seat(game.winners().next()),
            _ => None,
        }
    }

    fn known(&self) -> Vec<&str> {
        self.cast.names(self.game.rules()).chain(["over", "winner", "loser", "asked"]).collect()
    }

    fn card(&self, id: &str) -> Option<Result<Thing, String>> {
        let state = self.game.state();
        let model = *self.game.rules().schema.cards_by_id.get(id)?;
        let now = state.records.with_ids().filter(|(_, card)| card.definition == model);
        let mut cards: Vec<Thing> =
            now.filter(|(_, card)| card.next.is_none()).map(|(at, _)| at).collect();
        if cards.is_empty() {
            let once = self.cast.origins.with_ids().filter(|(_, origin)| **origin == model);
            cards.extend(once.map(|(card, _)| state.latest(card)));
            cards.sort_unstable();
            cards.dedup();
        }
        Some(match cards[..] {
            [card] => Ok(card),
            [] => Err(format!("there is no `{id}` in this game")),
            _ => Err(format!(
                "`{id}` could be any of {} cards; name one in `given`, as in \
                 `{{card: {id}, as: mine}}`, or say where it is, as in `p1.board[1]`",
                cards.len()
            )),
        })
    }
}

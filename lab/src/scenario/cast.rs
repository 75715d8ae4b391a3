//! What the names in a test mean.

use onplay_engine::compile::{self, Extras};
use onplay_engine::pack::Node;
use onplay_engine::rules::{DEFINITION_BASE, Item, Names, Ref, Rules, Ty, kind};
use onplay_engine::run::Game;
use onplay_engine::script::Value;
use onplay_engine::spelling;
use onplay_engine::state::State;

use super::{Failure, Outcome};

#[derive(Debug, Clone, Default)]
pub struct Cast {
    named: Vec<(String, Ref)>,
    /// The first definition of each record, so that an id follows a card that is transformed.
    origins: Vec<u32>,
}

/// All that one name can stand for.
#[derive(Debug, Clone, Default)]
pub struct Meaning {
    pub is_none: bool,
    thing: Option<Ref>,
    definition: Option<u32>,
    ability: Option<String>,
}

impl Meaning {
    /// Whether it can stand for only one thing.
    pub fn is_exact(&self) -> bool {
        self.definition.is_none()
    }

    pub fn fits(&self, game: &Game, item: Item, value: Ref) -> bool {
        let (rules, state) = (game.rules(), game.state());
        match item {
            _ if value == 0 => self.is_none,
            Item::Ability => {
                self.ability.as_ref().is_some_and(|id| *id == ability_label(rules, value))
            }
            Item::Happened(_) => false,
            Item::Thing(_) | Item::Result(_) => {
                self.thing.is_some_and(|thing| state.latest(thing) == state.latest(value))
                    || self.definition == Some(state.record(rules, state.latest(value)).definition)
            }
        }
    }
}

impl Cast {
    pub fn new(named: &[(String, Ref)]) -> Self {
        Self { named: named.to_vec(), origins: Vec::new() }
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

    fn given(&self, name: &str) -> Option<Ref> {
        self.named.iter().find(|(known, _)| known == name).map(|(_, card)| *card)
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
                && (1..rules.program.abilities.len())
                    .any(|at| rules.ability_key(at as u32) == name);
        let given = self.given(&name);
        let mut meaning = Meaning {
            is_none: name == "none",
            thing: given.or_else(|| rules.schema.seat(&name)),
            definition: rules.schema.cards_by_id.get(&*name).copied().filter(|_| given.is_none()),
            ability: is_ability.then(|| name.to_string()),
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
            Value::Entity(entity) => meaning.thing = Some(entity.0),
            Value::Definition(definition) => meaning.definition = Some(definition.0),
            _ => return Err(Failure::at(node.pos, format!("`{name}` is no card, seat or slot"))),
        }
        Ok(meaning)
    }

    /// `self` and `owner` are the seat whose turn it is.
    pub fn evaluate(&self, game: &mut Game, expression: &Node) -> Outcome<Value> {
        let mut failure = Failure::default();
        let names = InGame { cast: self, game };
        match compile::query(game.rules(), expression, &names, None, &mut failure.0) {
            Some(query) if failure.0.error_count() == 0 => {
                let active = game.state().table.active;
                let value = game.probe().query(&query, active);
                value.map_err(|error| Failure::at(expression.pos, error.to_string()))
            }
            _ => Err(failure),
        }
    }

    /// As a test would write it.
    pub fn label(&self, rules: &Rules, state: &State, item: Item, value: Ref) -> String {
        match item {
            _ if value == 0 => "none".into(),
            Item::Ability => ability_label(rules, value),
            Item::Happened(event) => rules.schema.events[event as usize].id.clone(),
            Item::Thing(_) | Item::Result(_) => self.thing_label(rules, state, value),
        }
    }

    pub fn thing_label(&self, rules: &Rules, state: &State, thing: Ref) -> String {
        let (schema, now) = (&rules.schema, state.latest(thing));
        let record = state.record(rules, now);
        let seat = || &schema.seats[record.owner().max(1) as usize - 1].id;
        match self.named.iter().find(|(_, card)| state.latest(*card) == now) {
            _ if thing == 0 => "none".into(),
            Some((name, _)) => name.clone(),
            None if now < DEFINITION_BASE && record.is(kind::SEAT) => seat().clone(),
            None if now < DEFINITION_BASE && record.is(kind::SLOT) => {
                let slots = state.piles.get(schema.card_piles + 1 + record.owner() as usize);
                let place = slots.iter().position(|&slot| slot == now).unwrap_or(0);
                format!("{}.slots[{}]", seat(), place + 1)
            }
            None => schema.definitions[record.definition as usize].id.clone(),
        }
    }
}

fn ability_label(rules: &Rules, ability: u32) -> String {
    let id = rules.program.abilities[ability as usize].id.clone();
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
            return Some((Ty::Thing(kind::ANY_TYPE), game.state().latest(card).into()));
        }
        let maybe_seat = |seat: Option<Ref>| {
            Some((Ty::Thing(kind::SEAT | kind::NOTHING), seat.unwrap_or(0).into()))
        };
        match (game.rules().schema.seat(name), name) {
            (Some(seat), _) => Some((Ty::SEAT, seat.into())),
            (_, "over") => Some((Ty::Bool, game.is_over().into())),
            (_, "asked") => maybe_seat(game.asked()),
            (_, "loser") => {
                let losers = if game.is_over() { game.state().losers(game.rules()) } else { 0 };
                maybe_seat((losers != 0).then(|| losers.trailing_zeros()))
            }
            (_, "winner") => maybe_seat(game.winners().next()),
            _ => None,
        }
    }

    fn known(&self) -> Vec<&str> {
        self.cast.names(self.game.rules()).chain(["over", "winner", "loser", "asked"]).collect()
    }

    fn card(&self, id: &str) -> Option<Result<Ref, String>> {
        let (state, model) = (self.game.state(), *self.game.rules().schema.cards_by_id.get(id)?);
        let now = (0..).zip(&state.records).filter(|(_, card)| card.definition == model);
        let mut cards: Vec<Ref> =
            now.filter(|(_, card)| card.next == 0).map(|(at, _)| at).collect();
        if cards.is_empty() {
            let once = (0..).zip(&self.cast.origins).filter(|(_, origin)| **origin == model);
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

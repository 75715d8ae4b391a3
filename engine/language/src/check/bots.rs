//! The pack's own bots, as expressions that score.

use rustc_hash::FxHashMap;

use super::Checker;
use super::preferences::Preference;
use super::scope::Scope;
use crate::ids::{ActionId, ById, DefinitionId};
use crate::kinds::Kinds;
use crate::pack::defs::BotDef;
use crate::pack::{Entry, Name, Node, Pos, Value};
use crate::spelling;
use crate::tree::{Action, Bot, BotAnswer, Bots, Expr, Options, PickInput, Role, ScoreId};
use crate::types::{Item, Power, Ty};

/// What a score is of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    /// The key `scores` names the action.
    Action(ActionId),
    /// The key `score` serves it, along with the other actions.
    OtherAction(ActionId),
    Pick(Options),
}

/// How a score is written, which is the same in the bots that inherit it.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Written {
    Nothing,
    Expression(Pos, String),
    List(Pos, Vec<Preference>),
    /// By the bot's entry in the catalog.
    Script(usize),
}

/// The bots so far.
struct Gathered<'a, 't> {
    actions: &'t ById<ActionId, Action>,
    bots: Bots,
    known: FxHashMap<(Subject, Written), ScoreId>,
    used_lists: Vec<&'a str>,
}

impl<'a> Checker<'a> {
    pub(super) fn bots(&mut self, actions: &ById<ActionId, Action>) -> Bots {
        let catalog = self.catalog;
        let mut all = Gathered {
            actions,
            bots: Bots::default(),
            known: FxHashMap::default(),
            used_lists: Vec::new(),
        };
        for (entry, _) in catalog.bots.visible() {
            let bot = self.bot(entry, &mut all);
            all.bots.all.push(bot);
            all.used_lists.sort_unstable();
            all.used_lists.dedup();
        }
        for name in catalog.bots.visible().flat_map(|(_, bot)| bot.def.lists.keys()) {
            if all.used_lists.binary_search(&name.as_str()).is_err() {
                let hint = spelling::unknown("list", name, all.used_lists.iter().copied());
                self.problems.warn(name.pos, format!("no bot uses this list: {hint}"));
            }
        }
        all.bots
    }

    fn bot(&mut self, entry: usize, all: &mut Gathered<'a, '_>) -> Bot {
        let def = &self.catalog.bots[entry].def;
        let mut own: ById<ActionId, Option<&Node>> = all.actions.iter().map(|_| None).collect();
        for (action, node) in &def.scores {
            if let Some(action) = self.find_action(action) {
                own[action] = Some(node);
            }
        }
        let score = |(action, &own): (ActionId, &Option<&Node>)| match own {
            Some(_) => self.shared_score(entry, Subject::Action(action), own, all),
            None => self.shared_score(entry, Subject::OtherAction(action), def.score.as_ref(), all),
        };
        let scores = own.with_ids().map(score).collect();
        let mut answers = Vec::new();
        for (key, node) in &def.answers {
            let Some((card, question)) = self.asker(key) else { continue };
            for options in self.options_of(question) {
                // Under a card's id, one score serves its picks and its yes or no.
                let checked_as = if question.is_some() { options } else { Options::Things };
                let score = self.shared_score(entry, Subject::Pick(checked_as), Some(node), all);
                answers.push(BotAnswer {
                    card,
                    question: question.map(Into::into),
                    options,
                    score,
                });
            }
        }
        answers.sort_by_key(|answer| (answer.question.is_none(), answer.card.is_none()));
        let pick = |node| self.shared_score(entry, Subject::Pick(Options::Things), Some(node), all);
        Bot { entry, scores, answers, pick: def.pick.as_ref().map(pick) }
    }

    /// The card and the question that a key of `answers` names.
    fn asker<'k>(&mut self, key: &'k Name) -> Option<(Option<DefinitionId>, Option<&'k str>)> {
        let ids = || self.questions.iter().map(|(id, _)| id.as_str());
        let is_question = |name: &str| ids().any(|id| id == name);
        let card = |name: &str| self.schema.cards_by_id.get(name).copied();
        let message = match key.rsplit_once('.') {
            _ if is_question(key) => return Some((None, Some(key))),
            _ if card(key).is_some() => return Some((card(key), None)),
            Some((name, _)) if card(name).is_none() => {
                spelling::unknown("card", name, self.schema.card_ids())
            }
            Some((name, id)) if is_question(id) => return Some((card(name), Some(id))),
            Some((_, id)) => spelling::unknown("`id` of a question", id, ids()),
            None => {
                let known = ids().chain(self.schema.card_ids());
                spelling::unknown("card or `id` of a question", key, known)
            }
        };
        self.fail(key.pos, message)
    }

    /// What the questions with an id offer; without one, what a card's id alone answers.
    fn options_of(&self, question: Option<&str>) -> Vec<Options> {
        let Some(question) = question else { return vec![Options::Things, Options::YesOrNo] };
        let named = self.questions.iter().filter(|(id, _)| id == question);
        named.map(|&(_, options)| options).collect()
    }

    fn shared_score(
        &mut self,
        entry: usize,
        subject: Subject,
        node: Option<&Node>,
        all: &mut Gathered<'a, '_>,
    ) -> ScoreId {
        let bot = &self.catalog.bots[entry];
        let written = match node {
            Some(node @ Node { value: Value::List(_), .. }) => {
                Written::List(node.pos, self.preferences(node, &bot.def.lists, &mut all.used_lists))
            }
            Some(node) => Written::Expression(node.pos, node.scalar().unwrap_or_default().into()),
            None if bot.def.lua.is_some() => Written::Script(entry),
            None => Written::Nothing,
        };
        let key = (subject, written);
        if let Some(&known) = all.known.get(&key) {
            return known;
        }
        let body = self.body(|c| c.score(bot, &key, node, all.actions));
        let score = all.bots.scores.push(body);
        all.known.insert(key, score);
        score
    }

    fn score(
        &mut self,
        bot: &Entry<BotDef>,
        (subject, written): &(Subject, Written),
        node: Option<&Node>,
        actions: &ById<ActionId, Action>,
    ) -> Expr {
        let mut scope = self.owned_scope(Kinds::SEAT).looking();
        let ranked = match *subject {
            Subject::Action(action) => self.bind_parameters(&actions[action], &mut scope),
            Subject::OtherAction(action) => {
                // One `score` serves every action, so a parameter that this one lacks is none.
                let parameters = actions.iter().flat_map(|action| &action.body.content.parameters);
                for parameter in parameters.filter(|_| node.is_some()) {
                    scope.bind(parameter.id.clone(), Expr::literal(parameter.ty.or_none(), 0));
                }
                self.bind_parameters(&actions[action], &mut scope);
                None
            }
            Subject::Pick(options) => {
                self.bind_pick(options, node.map_or(bot.name.pos, |node| node.pos), &mut scope)
            }
        };
        match (written, node, &bot.def.lua) {
            (Written::List(pos, entries), ..) => match ranked {
                Some(it) => self.preference_score(entries, &bot.def.lists, &scope.with_it(it)),
                None => self.error(*pos, nothing_to_rank(*subject)),
            },
            (_, Some(node), _) => self.number_or_condition(node, &scope),
            (_, None, Some(function)) => {
                self.script_call((&bot.name, function), Power::Look, Ty::Decimal, &scope)
            }
            (_, None, None) => Expr::NOTHING,
        }
    }

    /// Gives the first parameter.
    fn bind_parameters(&mut self, action: &Action, scope: &mut Scope<'a>) -> Option<Expr> {
        scope.bind("action", self.text(&self.catalog.actions[action.entry].name));
        let mut first = None;
        for (at, parameter) in action.body.content.parameters.iter().enumerate() {
            let value = self.input(Role::Parameter(at), parameter.ty.or_none());
            first.get_or_insert_with(|| value.clone());
            scope.bind(parameter.id.clone(), value);
        }
        first
    }

    /// Gives `it`, unless the answer is yes or no.
    fn bind_pick(&mut self, options: Options, pos: Pos, scope: &mut Scope<'a>) -> Option<Expr> {
        let mut input = |input: PickInput, ty| self.input(Role::Parameter(input as usize), ty);
        let mut names = vec![("asker", input(PickInput::Asker, Ty::ENTITY))];
        let item = match options {
            Options::Things => Some(Item::Thing(Kinds::SOMETHING)),
            Options::Other(item) => Some(item),
            Options::YesOrNo => None,
        };
        if let Some(item) = item {
            scope.it = Some(input(PickInput::It, item.ty().or_none()));
            names.push(("picked", input(PickInput::Picked, Ty::List(item))));
        }
        let level = self.level(pos);
        for (name, value) in names {
            // A pack's own name comes first.
            let is_taken = self.find_named_expr(name, level).is_some()
                || self.catalog.targets.find(name, level).is_some()
                || self.catalog.zones.find(name, level).is_some();
            if !is_taken {
                scope.bind(name, value);
            }
        }
        scope.it.clone()
    }

    /// A condition scores 1 where it holds, and else -1.
    fn number_or_condition(&mut self, node: &Node, scope: &Scope<'a>) -> Expr {
        let value = match node.bool() {
            Some(flag) => Expr::bool(flag),
            None => self.expression(node, Some(Ty::Decimal), scope),
        };
        if value.ty != Ty::Bool {
            return self.coerce(value, Ty::Decimal, node.pos);
        }
        let [holds, fails] = [1, -1].map(|score| Expr::int(score).into_decimal());
        Expr::choose(value, Ty::Decimal, holds, fails)
    }
}

fn nothing_to_rank(subject: Subject) -> &'static str {
    match subject {
        Subject::Action(_) => "a list ranks an action's first parameter, and this action has none",
        Subject::OtherAction(_) => "a list ranks one action's options, so it goes under `scores`",
        Subject::Pick(_) => "this question is yes or no, so it takes a condition and not a list",
    }
}

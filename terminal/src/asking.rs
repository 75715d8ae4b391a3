//! One decision, in as many steps as it takes: a card, its target, its slot.

use std::io;

use onplay::{Answer, Choice, Decision};

use crate::offers::Offers;
use crate::page::{Asks, Command, Item, Page, Reply};
use crate::phrases::{phrase, say, word};
use crate::{Host, Terminal, params};

/// A person's answers, or what they want instead.
pub type Move = Result<Vec<Answer>, Command>;

pub struct Asking<'a> {
    pub terminal: &'a mut Terminal,
    pub host: &'a mut dyn Host,
    pub offers: Offers<'a>,
    pub page: Page,
}

impl Asking<'_> {
    pub fn run(mut self) -> io::Result<Move> {
        let (game, decision, groups) =
            (self.offers.game, self.offers.decision, self.offers.groups());
        let Decision { min, max, ordered, .. } = *decision;
        self.page.items = groups.iter().map(|group| self.offers.group(group)).collect();
        if let Some(table) = &mut self.page.table {
            table.lay_out(&phrase("on offer"), self.offers.on_offer());
        }
        if let Some(prompt) = self.host.typing_prompt(game, decision) {
            (self.page.prompt, self.page.asks) = (prompt, Asks::Line(String::new()));
            self.page.commands.insert(0, Command::Hint);
        } else if (min, max) == (0, 1) {
            self.page.asks = Asks::OneOrLast;
            self.page.items.push(Item { label: phrase("None"), ..Item::default() });
        } else if (min, max) != (1, 1) {
            self.page.asks = Asks::Several { min, max, ordered };
        } else {
            self.page.lists_actions = decision.options.iter().any(|option| option.action.is_some());
            let find = |test: fn(&Choice) -> bool| {
                groups.iter().rposition(|at| test(&decision.options[at[0]]))
            };
            let pass = find(|option| option.passes).map(|at| (at, phrase("pass")));
            // Where seats respond, such an action ends a step of the turn, such as the choice of attackers.
            let ending = if self.offers.glossary.has_responses() {
                phrase("done")
            } else {
                phrase("end turn")
            };
            self.page.way_out = pass.or(find(|option| option.ends_turn).map(|at| (at, ending)));
        }
        loop {
            let mut reader = |line: &str| self.host.read(game, line).map(|typed| typed.preview);
            let reply = self.terminal.front.ask(&self.page, &mut reader)?;
            (self.page.notice, self.page.read) = (String::new(), self.page.log.len());
            match reply {
                Reply::Command(Command::Hint) => match self.host.hint(game) {
                    Some(hint) => self.page.asks = Asks::Line(hint),
                    None => self.page.notice = phrase("There is no hint to give."),
                },
                Reply::Command(command) => return Ok(Err(command)),
                Reply::Line(line) => match self.host.read(game, &line) {
                    Ok(typed) => return Ok(Ok(typed.answers)),
                    Err(cause) => self.page.notice = cause,
                },
                Reply::Picks(picks) => {
                    return match picks[..] {
                        [none] if none == groups.len() => Ok(Ok(vec![Answer::new([])])),
                        [pick] => self.narrow(&groups[pick], &self.page.items[pick].label.clone()),
                        [_, _, ..] if self.page.lists_actions => self.with_piece(&groups, &picks),
                        _ => Ok(Ok(vec![Answer::new(picks.iter().map(|&at| groups[at][0]))])),
                    };
                }
            }
        }
    }

    /// A piece has been picked on the board, and these items are what it can do.
    fn with_piece(&mut self, groups: &[Vec<usize>], picks: &[usize]) -> io::Result<Move> {
        let items = picks.iter().map(|&at| Item { spot: None, ..self.page.items[at].clone() });
        match self.step(self.page.prompt.clone(), items.collect())? {
            Ok(at) => self.narrow(&groups[picks[at]], &self.page.items[picks[at]].label.clone()),
            Err(command) => Ok(Err(command)),
        }
    }

    /// Asks for each parameter in which the options of a group differ, and then for the unlisted.
    fn narrow(&mut self, group: &[usize], label: &str) -> io::Result<Move> {
        let options = &self.offers.decision.options;
        let mut left = group.to_vec();
        let mut prompt = label.to_owned();
        for param in params::of(&options[group[0]], self.offers.glossary) {
            let pick = |index: usize| params::pick(&options[index], param);
            let mut parts: Vec<Vec<usize>> = Vec::new();
            for &index in &left {
                match parts.iter_mut().find(|part| pick(part[0]) == pick(index)) {
                    Some(part) => part.push(index),
                    None => parts.push(vec![index]),
                }
            }
            if parts.len() > 1 {
                let items = parts.iter().map(|part| self.offers.part(param, part)).collect();
                match self.step(prompt, items)? {
                    Ok(at) => left = parts.swap_remove(at),
                    Err(command) => return Ok(Err(command)),
                }
                prompt = self.offers.group(&left).label;
            }
        }
        let mut index = left[0];
        if left.len() > 1 {
            let items = left.iter().map(|&index| Item { spot: None, ..self.offers.option(index) });
            match self.step(prompt, items.collect())? {
                Ok(pick) => index = left[pick],
                Err(command) => return Ok(Err(command)),
            }
        }
        let (option, mut answer) = (&self.offers.decision.options[index], Answer::from(index));
        let others = option.unlisted.iter().map(|(param, values)| (param.as_str(), values));
        for (param, values) in [("slot", &option.slots)].into_iter().chain(others) {
            if values.len() > 1 {
                let items = values.iter().map(|value| self.offers.value(value)).collect();
                match self.step(
                    say(
                        "{action}: which {thing}?",
                        &[("action", &option.label), ("thing", &word(param))],
                    ),
                    items,
                )? {
                    Ok(pick) => answer = answer.with(param, values[pick].clone()),
                    Err(command) => return Ok(Err(command)),
                }
            }
        }
        Ok(Ok(vec![answer]))
    }

    fn step(&mut self, prompt: String, items: Vec<Item>) -> io::Result<Result<usize, Command>> {
        let commands = vec![Command::Back, Command::Look, Command::Quit];
        let page = Page {
            prompt,
            items,
            commands,
            asks: Asks::One,
            lists_actions: false,
            way_out: None,
            ..self.page.clone()
        };
        Ok(match self.terminal.ask(&page)? {
            Reply::Picks(picks) => picks.first().copied().ok_or(Command::Back),
            Reply::Command(command) => Err(command),
            Reply::Line(_) => Err(Command::Back),
        })
    }
}

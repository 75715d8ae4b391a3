//! A text's numbers as they are now, as far as one reader may know them.
//!
//! The pack's code runs only on [`Guesses`], so nothing leaks. A number that differs between two
//! of them turns on a secret, and stays as it is printed.

use std::cell::OnceCell;

use onplay_compiler::{Checked, compile_proposal, compile_query};
use onplay_language::analysis::Peek;

use crate::compiled::Flags;
use crate::ids::{Cell, Thing, TriggerId, ZoneId};
use crate::knowledge::{Guesses, Viewer};
use crate::problem::Problems;
use crate::run::{AmountCode, Game, LinkedQuery, LiveCode, Rules, Scratch};
use crate::text::Part;
use crate::text::live::{Amount, Formula, Present, Proposal, Source, Subject};
use crate::text::translation::Language;
use crate::tree::{Body, Expr};

/// One reader's texts of a game. They share their guesses.
pub struct LiveTexts<'a> {
    game: &'a Game,
    reader: Thing,
    /// None if the pack's `Ongoing` abilities fail on a guess.
    guesses: OnceCell<Option<Guesses>>,
    other_guesses: OnceCell<Vec<Game>>,
}

/// What a text's numbers are worked out for.
#[derive(Clone, Copy)]
struct Holder {
    thing: Thing,
    stacks: i64,
    /// None where no target is given.
    target: Thing,
}

impl Rules {
    fn checked(&self) -> Checked<'_> {
        Checked {
            schema: &self.schema,
            tree: &self.tree,
            catalog: &self.catalog,
            files: &self.files,
        }
    }

    fn link(&self, body: &Body<Expr>) -> Option<LinkedQuery> {
        let body = (self.program.tables.texts.clone(), body);
        let problems = &mut Problems::default();
        let query =
            compile_query(self.checked(), &self.program, body, Default::default(), problems);
        Some(LinkedQuery::new(self, query?))
    }

    fn amount_code(&self, amount: &Amount) -> Option<AmountCode> {
        let link = |formula: &Formula| {
            let is_kept = |event| self.program.remembered.contains(event);
            formula.history.iter().all(is_kept).then(|| self.link(&formula.body))?
        };
        let list = amount.recipients.as_ref().and_then(|recipients| recipients.list.as_ref());
        let values = formulas(amount).iter().map(link).collect::<Option<_>>()?;
        Some(AmountCode { values, recipients: list.and_then(link) })
    }

    fn live_code(&self, subject: Subject) -> LiveCode {
        let sites = self.wording().sites(subject);
        let amounts = sites.all.iter().map(|site| self.amount_code(site.amount.as_ref()?));
        LiveCode { amounts: amounts.collect(), sites }
    }
}

fn formulas(amount: &Amount) -> &[Formula] {
    match &amount.source {
        Source::Formula(formula) => std::slice::from_ref(formula),
        Source::Proposal(proposal) => &proposal.fields,
    }
}

impl<'a> LiveTexts<'a> {
    /// `reader` is a seat, or [`Viewer::ONLOOKER`].
    pub fn new(game: &'a Game, reader: Thing) -> Self {
        Self { game, reader, guesses: OnceCell::new(), other_guesses: OnceCell::new() }
    }

    /// The text of something that `thing` has or is. The reader sees that, and any `target`.
    pub fn text(
        &self,
        language: Language,
        subject: Subject,
        thing: Thing,
        target: Thing,
    ) -> Vec<Part> {
        let rules = &**self.game.rules();
        let state = self.game.state();
        let viewer = Viewer::of(self.game, self.reader);
        let stacks_of = |status: Cell| {
            viewer.knows_cell(thing, status).then(|| state.get(rules, thing, status))
        };
        let stacks = match subject {
            Subject::Status(entry) => stacks_of(rules.schema.statuses[entry]),
            Subject::Card(_) | Subject::Ability(_) => None,
        };
        let holder = Holder { thing, stacks: stacks.unwrap_or(1), target };
        let code = rules.text_cache.subjects.get(subject, || rules.live_code(subject));
        let sites = code.sites.all.iter().zip(&code.amounts);
        let numbers: Vec<Option<i64>> = sites
            .map(|(site, code)| self.number(site.amount.as_ref()?, code.as_ref()?, holder))
            .collect();
        let is_silenced = state.record(rules, thing).flags.contains(Flags::SILENCED);
        let present =
            Present { sites: &code.sites, numbers: &numbers, is_silenced, stacks: &stacks_of };
        rules.wording().in_language(language).parts(subject, stacks, Some(present))
    }

    fn number(&self, amount: &Amount, code: &AmountCode, holder: Holder) -> Option<i64> {
        let state = self.game.state();
        let is_owner = self.reader != Viewer::ONLOOKER
            && state.record(self.game.rules(), holder.thing).owner() == self.reader;
        let peek_of = |of: &Formula| if is_owner { of.owners_peek } else { of.others_peek };
        let peek = formulas(amount).iter().map(peek_of).max().unwrap_or_default();
        if peek == Peek::Surely {
            return None;
        }
        let list = amount.recipients.as_ref().and_then(|recipients| recipients.list.as_ref());
        let list_peek = list.map(peek_of).unwrap_or_default();
        let recipients = code.recipients.as_ref().filter(|_| list_peek != Peek::Surely);

        let guesses = self.guesses.get_or_init(|| Guesses::new(self.game, self.reader).ok());
        let guesses = guesses.as_ref()?;
        let counterpart = |thing: Thing| guesses.counterparts().get(thing.index()).copied();
        let target = counterpart(holder.target)?;
        let in_guess = |guess: &Game| {
            let shown;
            let (guess, thing) = match counterpart(holder.thing)? {
                Thing::NONE => {
                    let viewer = Viewer::of(self.game, self.reader);
                    shown = guesses.with_shown(guess, viewer, holder.thing)?;
                    (&shown.0, shown.1)
                }
                thing => (guess, thing),
            };
            let holder = Holder { thing, target, ..holder };
            Reckoning { rules: self.game.rules(), amount, code, recipients, holder }.in_guess(guess)
        };
        let number = in_guess(guesses.first())?;
        // What a `later` step keeps is a secret.
        let has_waiting_steps = !guesses.first().state().watchers.is_empty();
        let may_peek = peek.max(list_peek) != Peek::Never
            || matches!(&amount.source, Source::Proposal(event) if event.may_peek || has_waiting_steps);
        let mut others = self.others(guesses, may_peek).iter();
        others.all(|guess| in_guess(guess) == Some(number)).then_some(number)
    }

    fn others(&self, guesses: &Guesses, are_needed: bool) -> &[Game] {
        if are_needed { self.other_guesses.get_or_init(|| guesses.others().collect()) } else { &[] }
    }
}

/// One number, to be worked out in each guess.
struct Reckoning<'a> {
    rules: &'a Rules,
    amount: &'a Amount,
    code: &'a AmountCode,
    recipients: Option<&'a LinkedQuery>,
    holder: Holder,
}

impl Reckoning<'_> {
    fn in_guess(&self, guess: &Game) -> Option<i64> {
        let Holder { thing, stacks, target } = self.holder;
        let mut game = Scratch::of(guess);
        let zone = guess.state().record(self.rules, thing).zone;
        let is_to_be_played = !zone.is_none() && !self.rules.schema.zones[zone].is_in_play;
        if let Some(trigger) = self.amount.played_by.filter(|_| is_to_be_played) {
            self.play(&mut game, trigger)?;
        }
        let Some(recipients) = &self.amount.recipients else {
            return self.for_recipient(&game, Thing::NONE);
        };
        let listed = self.recipients.and_then(|list| game.clone().list(list, thing, &[stacks, 0]));
        let listed = listed.unwrap_or_default();
        if !target.is_none() && listed.contains(&target) {
            return self.for_recipient(&game, target);
        }
        let all = listed.iter().filter(|_| !recipients.is_picked);
        let mut numbers = all.map(|&recipient| self.for_recipient(&game, recipient));
        match numbers.next() {
            Some(first) if numbers.all(|other| other == first) => first,
            _ if recipients.is_needed => None,
            _ => self.for_recipient(&game, Thing::NONE),
        }
    }

    /// Puts the card where it will be when its trigger fires.
    fn play(&self, game: &mut Scratch, trigger: TriggerId) -> Option<()> {
        let rules = self.rules;
        let zone = rules.text_cache.card_zones.get(trigger, || {
            let (_, zone) = rules.tree.live.card_zones.iter().find(|(id, _)| *id == trigger)?;
            rules.link(zone)
        });
        let zone = game.value((*zone).as_ref()?, self.holder.thing, &[])?;
        game.move_card(self.holder.thing, ZoneId::from_value(zone))
    }

    fn for_recipient(&self, game: &Scratch, recipient: Thing) -> Option<i64> {
        let Holder { thing, stacks, .. } = self.holder;
        let mut game = game.clone();
        let value = |query| game.value(query, thing, &[stacks, recipient.into()]);
        let values: Vec<i64> = self.code.values.iter().map(value).collect::<Option<_>>()?;
        match &self.amount.source {
            Source::Formula(_) => values.first().copied(),
            Source::Proposal(proposal) => self.proposed(&mut game, proposal, &values),
        }
    }

    /// An event that is stopped comes to 0.
    fn proposed(&self, game: &mut Scratch, proposal: &Proposal, fields: &[i64]) -> Option<i64> {
        let rules = self.rules;
        let code = rules.text_cache.proposals.get(proposal.event, || {
            let query = compile_proposal(rules.checked(), &rules.program, proposal.event)?;
            Some(LinkedQuery::new(rules, query))
        });
        let before = proposal.follows_another.then(|| game.digest());
        let goes_on = game.value((*code).as_ref()?, self.holder.thing, fields)? != 0;
        if before.is_some_and(|before| before != game.digest()) {
            return None;
        }
        if goes_on { game.argument(proposal.field) } else { Some(0) }
    }
}

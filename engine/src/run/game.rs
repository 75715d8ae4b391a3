//! A game in progress: it is over, or it waits on one decision.

use std::sync::Arc;

use super::parts::Parts;
use super::{
    Choice, ErrorKind, GameError, Machine, Observer, Outcome, Probe, Question, Rules, Run, Stop,
    Waiting,
};
use crate::ids::Thing;
use crate::program::StageId;
use crate::run::machine::UNTIL_WAITING;
use crate::state::{EndedBy, Lent, Rng, Seats, Setup, State};

#[derive(Debug)]
pub struct Game {
    pub(super) rules: Arc<Rules>,
    pub(super) machine: Machine,
    /// There while several seats decide at once, unless it is hosted.
    pub(super) parts: Option<Box<Parts>>,
    pub(super) is_hosted: bool,
}

/// Picks among a decision's options, by index.
#[derive(Debug, Clone, Copy, Default)]
pub struct Answer<'a> {
    pub picks: &'a [usize],
    /// Values for the picked action's unlisted parameters, by their places among its parameters.
    pub unlisted: &'a [(usize, Thing)],
}

/// What moves a game on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// `unlisted` has values for the action's unlisted parameters, by their places.
    Answer {
        picks: Vec<usize>,
        unlisted: Vec<(usize, Thing)>,
    },
    Concede(Thing),
}

impl<'a> From<&'a [usize]> for Answer<'a> {
    fn from(picks: &'a [usize]) -> Self {
        Self { picks, unlisted: &[] }
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        Self {
            rules: self.rules.clone(),
            machine: self.machine.clone(),
            parts: self.parts.clone(),
            is_hosted: self.is_hosted,
        }
    }

    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.rules, &source.rules) {
            self.rules = source.rules.clone();
        }
        self.machine.clone_from(&source.machine);
        if self.has_parts() || source.has_parts() {
            self.parts.clone_from(&source.parts);
        }
        self.is_hosted = source.is_hosted;
    }
}

pub(super) type Watching<'a> = Option<&'a mut dyn Observer>;

#[inline(always)]
pub(super) fn lend<'s>(observer: &'s mut Watching<'_>) -> Watching<'s> {
    observer.as_mut().map(|observer| &mut **observer as &mut dyn Observer)
}

impl Game {
    /// A game that waits on nothing until it is dealt.
    pub fn blank(rules: Arc<Rules>) -> Self {
        Self { rules, machine: Machine::default(), parts: None, is_hosted: false }
    }

    #[inline]
    pub(super) fn with_machine(&self, machine: Machine) -> Self {
        Self { rules: self.rules.clone(), machine, parts: None, is_hosted: self.is_hosted }
    }

    pub fn start(rules: Arc<Rules>, setup: &Setup, seed: u64) -> Result<Self, GameError> {
        let mut game = Self::blank(rules);
        game.deal(setup, seed, None).map(|()| game)
    }

    /// Starts afresh, reusing this game's memory: runs the pack's set-up and goes to the first decision.
    pub fn deal(&mut self, setup: &Setup, seed: u64, observer: Watching) -> Result<(), GameError> {
        self.lay_out(setup, seed)?;
        self.drive(observer, |run| {
            run.machine.go_to(run.rules.program.setup);
            Ok(())
        })
    }

    /// Starts as a test does: no set-up runs, it is turn 1, and the first seat is about to act.
    pub fn deal_given(
        &mut self,
        setup: &Setup,
        seed: u64,
        observer: Watching,
    ) -> Result<(), GameError> {
        self.lay_out(setup, seed)?;
        self.machine.state.table.turn = 1;
        self.machine.state.invalidate_layers();
        let marked = self.rules.program.stages.iter().position(|stage| stage.starts_tests);
        self.open_stage(StageId::from_index(marked.unwrap_or(0)), observer)
    }

    /// Goes on from a state that waits for an action in a stage. It must be [`State::reindex`]ed.
    pub fn resume(&mut self, state: State, stage: StageId) -> Result<(), GameError> {
        self.parts = None;
        self.machine.drop_progress();
        self.machine.state = state;
        self.open_stage(stage, None)
    }

    /// Shows a state in which the game is over. It must be [`State::reindex`]ed.
    pub fn resume_ended(&mut self, state: State) -> Result<(), GameError> {
        self.parts = None;
        self.machine.drop_progress();
        self.machine.state.clone_from(&state);
        let mut run = Run::new(&self.rules, &mut self.machine, None);
        let ended = run.end().map(drop).map_err(|fault| run.explain(fault));
        if ended.is_ok() || !self.rules.endless_loop_is_a_draw {
            return ended;
        }
        // Layers that never settle may be what ended it, so its numbers stay as they were saved.
        self.machine.drop_progress();
        let unsettled = std::mem::replace(&mut self.machine.state, state);
        for Lent { thing, ability, giver } in unsettled.lent {
            self.machine.state.lend(&self.rules, thing, (ability, giver.thing()));
        }
        self.machine.state.table.is_over = true;
        self.machine.waiting = Waiting::Over;
        Ok(())
    }

    pub(super) fn open_stage(
        &mut self,
        stage: StageId,
        observer: Watching,
    ) -> Result<(), GameError> {
        let is_sealing = self.machine.state.rare.sealing().is_some();
        let stage = self.rules.program.stages.get(stage);
        let stage = stage.map(|at| at.seal.filter(|_| !is_sealing).unwrap_or(at.starts.options));
        let address = stage
            .ok_or_else(|| GameError::refused("the pack's `turn` has no such `actions` stage"))?;
        self.drive(observer, |run| {
            run.machine.go_to(address);
            Ok(())
        })
    }

    pub(super) fn lay_out(&mut self, setup: &Setup, seed: u64) -> Result<(), GameError> {
        self.parts = None;
        let rules = &*self.rules;
        let machine = &mut self.machine;
        machine.drop_progress();
        machine.state.clone_from(&setup.state);
        let state = &mut machine.state;
        state.rng = Rng::new(seed);
        if setup.is_first_random {
            let pick = state.rng.below(state.present_players(rules).count() as u64) as usize;
            let first = state.present_players(rules).nth(pick).unwrap_or(State::FIRST_SEAT);
            state.table.first = first;
            state.table.set_active(first);
        }
        if !setup.pools.is_empty() {
            let mut run = Run::new(rules, machine, None);
            run.catch_up().map_err(|fault| run.explain(fault))?;
            setup
                .pools
                .iter()
                .for_each(|&(thing, cell, value)| machine.state.put(rules, thing, cell, value));
            machine.state.invalidate_layers();
        }
        Ok(())
    }

    #[inline]
    pub(super) fn drive(
        &mut self,
        mut observer: Watching,
        prepare: impl FnOnce(&mut Run) -> Outcome,
    ) -> Result<(), GameError> {
        self.run_on(lend(&mut observer), prepare)?;
        if self.is_sealing() { self.go_on_sealing(observer) } else { Ok(()) }
    }

    /// The same, but it stops wherever the machine does.
    #[inline]
    pub(super) fn run_on(
        &mut self,
        observer: Watching,
        prepare: impl FnOnce(&mut Run) -> Outcome,
    ) -> Result<(), GameError> {
        self.machine.run_on(&self.rules, observer, prepare)
    }

    /// Answers the decision. If that is refused or fails, the game is as it was.
    pub fn answer(&mut self, answer: Answer, observer: Watching) -> Result<(), GameError> {
        let before = (self.machine.clone(), self.parts.clone());
        self.answer_or_break(answer, observer).inspect_err(|_| (self.machine, self.parts) = before)
    }

    /// Answers with no copy to go back to: after an error other than a refusal, the game waits
    /// on nothing.
    #[inline(always)]
    pub fn answer_or_break(&mut self, answer: Answer, observer: Watching) -> Result<(), GameError> {
        if self.rules.program.has_seals {
            return self.answer_with_seals(answer, observer);
        }
        self.take_answer(answer, observer)
    }

    #[inline(never)]
    fn answer_with_seals(
        &mut self,
        answer: Answer,
        mut observer: Watching,
    ) -> Result<(), GameError> {
        // What is decided in private is observed when it is carried out.
        let watching = lend(&mut observer).filter(|_| self.parts.is_none());
        self.take_answer(answer, watching)?;
        if self.is_sealing() { self.go_on_sealing(observer) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn take_answer(
        &mut self,
        answer: Answer,
        observer: Watching,
    ) -> Result<(), GameError> {
        let Waiting::Action { stage } = self.machine.waiting else {
            return self.answer_question(answer, observer);
        };
        let choice = self.choice(answer)?;
        self.machine.take_choice(&self.rules, stage, choice, observer)
    }

    /// Takes actions for as long as one is awaited and `pick` gives one of the choices. It is
    /// `answer_or_break` with no observer, in the fewest steps.
    #[inline(always)]
    pub fn act_while(
        &mut self,
        mut pick: impl FnMut(&State, &[Choice]) -> Option<usize>,
    ) -> Result<(), GameError> {
        while let Waiting::Action { .. } = self.machine.waiting {
            if self.is_sealing() {
                let Some(index) = pick(&self.machine.state, &self.machine.choices) else { break };
                self.take_answer([index][..].into(), None)?;
                self.go_on_picking(None, &mut pick)?;
                continue;
            }
            let mut run = Run::new(&self.rules, &mut self.machine, None);
            let Some(exit) = run.machine.act_while(run.rules, &mut pick) else { break };
            let stopped = run.go_on(exit);
            run.conclude(stopped)?;
            if self.is_sealing() {
                self.go_on_picking(None, &mut pick)?;
            }
        }
        Ok(())
    }

    /// Refuses what [`answer`](Self::answer) would, and does nothing else.
    pub fn check(&mut self, answer: Answer) -> Result<(), GameError> {
        match self.machine.waiting {
            Waiting::Action { .. } => self.choice(answer).map(drop),
            Waiting::Question(_) => {
                let refused = || GameError::refused("those picks are not a valid answer");
                self.is_valid(answer.picks)?.then_some(()).ok_or_else(refused)
            }
            Waiting::Over => Err(GameError::refused("the game is over")),
            Waiting::Others => {
                Err(GameError::refused("this seat is done, and waits for the others"))
            }
            Waiting::Nothing | Waiting::Sealed(_) => {
                Err(GameError::refused("the game is not waiting for an answer"))
            }
        }
    }

    #[inline]
    fn choice(&mut self, answer: Answer) -> Result<Choice, GameError> {
        let choices = &self.machine.choices;
        let &[pick] = answer.picks else {
            return Err(GameError::refused(format!(
                "pick 1 of the options, not {}",
                answer.picks.len()
            )));
        };
        let Some(&listed) = choices.get(pick) else {
            return Err(GameError::refused(format!(
                "there is no option {pick}: they go from 0 to {}",
                choices.len() - 1
            )));
        };
        let mut choice = listed;
        for &(param, value) in answer.unlisted {
            if !self.probe().unlisted(listed, param)?.contains(&value) {
                let params = &self.rules.program.actions[choice.action].params;
                let name = params.get(param).map_or("parameter", |param| &param.id);
                return Err(GameError::refused(format!("that `{name}` is not possible")));
            }
            choice.params[param] = value;
        }
        Ok(choice)
    }

    fn answer_question(&mut self, answer: Answer, observer: Watching) -> Result<(), GameError> {
        self.check(answer)?;
        if self.machine.state.rare.is_there() {
            self.machine.keep_sealed(&self.rules, None, answer.picks);
        }
        let Waiting::Question(question) = std::mem::take(&mut self.machine.waiting) else {
            return Ok(());
        };
        self.run_on(observer, |run| {
            let work = &mut run.machine.state.work;
            work.last_surprise = work.activations;
            *run.machine.reg(question.first) = run.picked(&question, answer.picks).value();
            Ok(())
        })
    }

    /// Whether picks pass the waiting question's `valid`. Picks that do not even fit it are refused.
    pub fn is_valid(&mut self, picks: &[usize]) -> Result<bool, GameError> {
        let Waiting::Question(question) = std::mem::take(&mut self.machine.waiting) else {
            return Err(GameError::refused("no question is waiting"));
        };
        let verdict = question
            .check(picks)
            .and_then(|()| self.probe().look(|run| run.is_valid(&question, picks)));
        self.machine.waiting = Waiting::Question(question);
        verdict
    }

    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    #[inline]
    pub fn state(&self) -> &State {
        &self.machine.state
    }

    /// For changes that leave the waiting decision as it is, such as to the generator or hidden piles.
    pub fn state_mut(&mut self) -> &mut State {
        &mut self.machine.state
    }

    #[inline]
    pub fn waiting(&self) -> &Waiting {
        &self.machine.waiting
    }

    /// The options, if an action is awaited.
    #[inline]
    pub fn choices(&self) -> &[Choice] {
        if let Waiting::Action { .. } = self.machine.waiting { &self.machine.choices } else { &[] }
    }

    #[inline]
    pub fn question(&self) -> Option<&Question> {
        if let Waiting::Question(question) = &self.machine.waiting { Some(question) } else { None }
    }

    /// The seat that must act or answer.
    #[inline]
    pub fn asked(&self) -> Option<Thing> {
        match &self.machine.waiting {
            Waiting::Action { .. } => Some(self.machine.state.table.acting()),
            Waiting::Question(question) => Some(question.seat),
            Waiting::Nothing | Waiting::Sealed(_) | Waiting::Others | Waiting::Over => None,
        }
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        matches!(self.machine.waiting, Waiting::Over)
    }

    /// None in a draw, or before the end.
    pub fn winners(&self) -> impl Iterator<Item = Thing> + use<> {
        let winners = if self.is_over() { self.machine.state.table.winners } else { Seats::EMPTY };
        State::seats(&self.rules).filter(move |&seat| winners.has(seat))
    }

    /// Works things out on this game, without changing it.
    pub fn probe(&mut self) -> Probe<'_> {
        Probe::new(&self.rules, &mut self.machine)
    }

    /// Puts a seat out of the game. If others play on, a question to it is withdrawn.
    pub fn concede(&mut self, seat: Thing, mut observer: Watching) -> Result<(), GameError> {
        let before = (self.machine.clone(), self.parts.clone());
        let done = match self.has_parts() && seat.seat_entry() < self.rules.schema.seats.len() {
            true => self.concede_sealed(seat, observer),
            false => self
                .concede_openly(seat, lend(&mut observer))
                .and_then(|()| self.go_on_sealing(observer)),
        };
        done.inspect_err(|_| (self.machine, self.parts) = before)
    }

    fn concede_openly(&mut self, seat: Thing, observer: Watching) -> Result<(), GameError> {
        let is_seat = seat.seat_entry() < self.rules.schema.seats.len();
        if self.asked().is_none() || !is_seat || self.machine.state.has_lost(seat) {
            return Err(GameError::refused("that seat is not playing"));
        }
        let cause = (seat, Default::default());
        self.machine.state.mark_outcome(&self.rules, seat, EndedBy::Concession, cause);
        self.machine.state.settle_outcome(&self.rules);
        // So that an observer is told of it before anything else.
        self.machine.state.invalidate_layers();
        match std::mem::take(&mut self.machine.waiting) {
            _ if self.machine.state.table.is_over => {
                let observer = observer.map(|observer| observer as &mut dyn Observer);
                let mut run = Run::new(&self.rules, &mut self.machine, observer);
                run.end().map(drop).map_err(|fault| run.explain(fault))
            }
            Waiting::Action { stage } => {
                // An aura that ends may kill, so the checks run first.
                let drain = self.rules.program.stages[stage].starts.drain;
                self.run_on(observer, |run| {
                    run.machine.go_to(drain);
                    Ok(())
                })
            }
            Waiting::Question(question) => {
                self.machine.steps = 0;
                let observer = observer.map(|observer| observer as &mut dyn Observer);
                let mut run = Run::new(&self.rules, &mut self.machine, observer);
                let stopped = run.ask_again(*question);
                run.conclude(stopped)
            }
            Waiting::Nothing | Waiting::Sealed(_) | Waiting::Others | Waiting::Over => Ok(()),
        }
    }
}

impl Machine {
    /// It must be one of the options.
    #[inline(always)]
    pub(super) fn take_choice(
        &mut self,
        rules: &Rules,
        stage: StageId,
        choice: Choice,
        observer: Watching,
    ) -> Result<(), GameError> {
        if self.state.rare.is_there() {
            self.keep_sealed(rules, Some(choice), &[]);
        }
        self.run_on(rules, observer, |run| {
            run.machine.take(run.rules, stage, &choice, run.observer.is_some());
            Ok(())
        })
    }

    #[inline]
    pub(super) fn run_on(
        &mut self,
        rules: &Rules,
        observer: Watching,
        prepare: impl FnOnce(&mut Run) -> Outcome,
    ) -> Result<(), GameError> {
        self.waiting = Waiting::Nothing;
        self.steps = 0;
        self.recent.clear();
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        let mut run = Run::new(rules, self, observer);
        let stopped = prepare(&mut run).and_then(|()| run.run(UNTIL_WAITING));
        run.conclude(stopped)
    }
}

impl Run<'_> {
    /// Ends the run that an answer began.
    #[inline]
    fn conclude(&mut self, mut stopped: Outcome<Stop>) -> Result<(), GameError> {
        if self.rules.endless_loop_is_a_draw
            && stopped.as_ref().is_err_and(|fault| fault.kind() == ErrorKind::EndlessLoop)
        {
            self.machine.drop_progress();
            // A game that is decided may still loop, as its layers are worked out.
            if !self.machine.state.table.is_over {
                self.machine.state.table.ending = EndedBy::EndlessLoop.into();
            }
            stopped = self.end().or(Ok(Stop::Waiting));
        }
        if self.machine.payments != 0 {
            stopped = stopped.and_then(|stop| self.narrow_question().map(|()| stop));
        }
        self.stop_observing();
        stopped.map(drop).map_err(|fault| {
            let error = self.explain(fault);
            self.machine.waiting = Waiting::Nothing;
            self.machine.drop_progress();
            error
        })
    }
}

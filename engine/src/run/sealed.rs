//! Several seats deciding at once: their private copies, and carrying out what they decided.

use super::game::{Watching, lend};
use super::{
    Choice, Game, GameError, List, Machine, Probe, Question, Rules, Run, Seal, Stop, Waiting,
};
use crate::aspects::Aspects;
use crate::ids::Thing;
use crate::limits::ACTION_PARAMS;
use crate::program::{Address, Reg, StageId};
use crate::state::{
    EndedBy, Named, Sealed, SealedAnswer, SealedAnswers, Sealing, SeatList, Seats, State,
};

impl State {
    pub(super) fn begin_sealing(
        &mut self,
        stage: Option<StageId>,
        seats: &[Thing],
        is_private: bool,
    ) -> &mut Sealing {
        let (rng, number) = (self.rng.clone(), self.table.last_number);
        let mut left = SeatList::new();
        seats.iter().rev().for_each(|&seat| left.push(seat));
        let rare = self.rare.make();
        rare.excused = Thing::NONE;
        rare.sealing.insert(Sealing {
            is_private,
            stage,
            seat: if is_private { seats[0] } else { Thing::NONE },
            left,
            rng,
            first_number: number,
            part_number: number,
            answers: SealedAnswers::new(),
        })
    }

    /// The game's own generator goes on, past what the seats' were made from.
    pub(super) fn end_sealing(&mut self) {
        let Some(rare) = self.rare.get_mut() else { return };
        rare.open_rounds.clear();
        if let Some(sealing) = &rare.sealing {
            self.rng = sealing.rng.clone();
            self.rng.word();
        }
        rare.sealing = None;
    }

    /// Starts the next seat's part. None once there is none.
    fn next_part(&mut self) -> Option<Thing> {
        let (lost, number) = (self.table.lost, self.table.last_number);
        let sealing = self.rare.get_mut()?.sealing.as_mut()?;
        // What the last seat decided, and was not asked, is dropped.
        let last = sealing.seat;
        let is_dropped = |answer: &SealedAnswer| answer.seat == last || lost.has(answer.seat);
        if !sealing.is_private && sealing.answers.iter().any(is_dropped) {
            sealing.answers.retain(|answer| !is_dropped(answer));
        }
        if !lost.is_empty() {
            sealing.left.retain(|seat| !lost.has(*seat));
        }
        sealing.seat = sealing.left.pop()?;
        sealing.part_number = number;
        self.rng = sealing.rng_of(sealing.seat);
        Some(sealing.seat)
    }
}

impl Sealing {
    fn named_params(
        &self,
        rules: &Rules,
        state: &State,
        choice: &Choice,
    ) -> [Named; ACTION_PARAMS] {
        let params = &rules.program.actions[choice.action].params;
        let mut named = choice.params.map(Named::Plain);
        for ((name, param), &value) in named.iter_mut().zip(params).zip(&choice.params) {
            *name = self.name(state, param.item, value);
        }
        named
    }

    fn named_options(&self, rules: &Rules, state: &State, question: &Question) -> Vec<Named> {
        let item = rules.program.asks[question.ask].item;
        question.options.iter().map(|&at| self.name(state, item, at)).collect()
    }
}

impl Machine {
    /// Keeps a private copy's answer, which has been checked.
    #[inline(never)]
    pub(super) fn keep_sealed(&mut self, rules: &Rules, choice: Option<Choice>, picks: &[usize]) {
        let state = &self.state;
        let Some(sealing) = state.rare.sealing().filter(|sealing| sealing.is_private) else {
            return;
        };
        let what = match (choice, &self.waiting) {
            (Some(choice), _) => {
                Sealed::Action(choice.action, sealing.named_params(rules, state, &choice))
            }
            (None, Waiting::Question(question)) => {
                let options = sealing.named_options(rules, state, question);
                Sealed::Picks(question.ask, picks.iter().map(|&pick| options[pick]).collect())
            }
            (None, _) => return,
        };
        let answer = SealedAnswer { seat: sealing.seat, what };
        if let Some(own) = &mut self.state.rare.make().sealing {
            own.answers.push(answer);
        }
    }

    pub(super) fn seal(&mut self, rules: &Rules, listed: Reg, stage: Option<StageId>) -> Stop {
        let listed = List::from_value(*self.reg(listed));
        let state = &self.state;
        let excused = state.rare.get().map_or(Thing::NONE, |rare| rare.excused);
        let mut seats = SeatList::new();
        for &seat in self.items(listed) {
            if state.takes_turns(rules, seat) && seat != excused && !seats.contains(&seat) {
                seats.push(seat);
            }
        }
        if stage.is_some() && std::mem::take(&mut self.state.table.is_stage_ended) {
            seats.clear();
        }
        if !seats.is_empty() && self.state.rare.sealing().is_none() {
            self.waiting = Waiting::Sealed(Box::new(Seal { seats, stage }));
            return Stop::Waiting;
        }
        seats.reverse();
        let rare = self.state.rare.make();
        rare.excused = Thing::NONE;
        rare.open_rounds.push(seats.into_vec());
        Stop::Returned
    }

    /// Puts the next seat in `dst`, or goes to `done`.
    pub(super) fn next_sealed(&mut self, dst: Reg, is_stage: bool, done: Address) -> Stop {
        let state = &mut self.state;
        let open = &mut state.rare.make().open_rounds;
        let seat = match open.last_mut().map(Vec::pop) {
            Some(None) => open.pop().and(None),
            Some(next) => next,
            None => {
                let next = state.next_part();
                if next.is_none() && state.private_seat().is_some() {
                    self.waiting = Waiting::Others;
                    return Stop::Waiting;
                } else if next.is_none() {
                    state.end_sealing();
                }
                next
            }
        };
        match seat {
            Some(seat) if is_stage => {
                state.table.set_responder(seat);
                state.table.is_stage_ended = false;
                state.touch(Aspects::TURN);
            }
            Some(seat) => *self.reg(dst) = seat.into(),
            None => self.frame.pc = done,
        }
        Stop::Returned
    }
}

impl Game {
    /// Who is deciding at once, if this is the game that they share meanwhile.
    #[inline]
    pub fn seal(&self) -> Option<&Seal> {
        if let Waiting::Sealed(seal) = &self.machine.waiting { Some(seal) } else { None }
    }

    /// The copy on which one of those seats decides.
    pub fn private_copy(&self, seat: Thing, observer: Watching) -> Result<Self, GameError> {
        let mut copy = self.with_machine(self.machine.clone()).hosted();
        copy.make_private(seat, observer).map(|()| copy)
    }

    /// The same in place.
    pub fn make_private(&mut self, seat: Thing, observer: Watching) -> Result<(), GameError> {
        let stage = self.seal().and_then(|seal| seal.stage);
        self.machine.state.begin_sealing(stage, &[seat], true);
        self.run_on(observer, |_| Ok(()))
    }

    /// For a private copy: what its seat has answered so far.
    pub fn sealed_answers(&self) -> &[SealedAnswer] {
        let sealing = self.machine.state.rare.sealing().filter(|sealing| sealing.is_private);
        sealing.map_or(&[], |sealing| &sealing.answers)
    }

    /// Whether the game is over once these seats concede.
    pub fn would_end_without(&self, conceded: Seats) -> bool {
        let mut state = self.machine.state.clone();
        mark_concessions(&self.rules, &mut state, conceded);
        state.table.is_over
    }

    /// Goes on from a [`seal`](Self::seal). The concessions come first, and then the `answers`, seat
    /// by seat in the seal's order.
    pub fn carry_out(
        &mut self,
        answers: Vec<SealedAnswer>,
        conceded: Seats,
        mut observer: Watching,
    ) -> Result<(), GameError> {
        self.begin_carrying_out(answers.into(), conceded, lend(&mut observer))?;
        self.go_on_sealing(observer)
    }

    pub(super) fn begin_carrying_out(
        &mut self,
        mut answers: SealedAnswers,
        conceded: Seats,
        observer: Watching,
    ) -> Result<(), GameError> {
        let Waiting::Sealed(seal) = std::mem::take(&mut self.machine.waiting) else {
            return Err(GameError::refused("no seats are deciding at once"));
        };
        let state = &mut self.machine.state;
        mark_concessions(&self.rules, state, conceded);
        if state.table.is_over {
            let mut run = Run::new(&self.rules, &mut self.machine, observer.map(|it| it as _));
            return run.end().map(drop).map_err(|fault| run.explain(fault));
        }
        answers.reverse();
        state.begin_sealing(seal.stage, &seal.seats, false).answers = answers;
        self.run_on(observer, |_| Ok(()))
    }

    /// Gives the waiting decision the next sealed answer that fits. False if its seat must be asked.
    pub(super) fn feed(&mut self, observer: Watching) -> Result<bool, GameError> {
        let asked = self.asked();
        let is_question = self.question().is_some();
        loop {
            let Some(sealing) = &mut self.machine.state.rare.make().sealing else {
                return Ok(false);
            };
            let is_next = |answer: &SealedAnswer| {
                let is_picks = matches!(answer.what, Sealed::Picks(..));
                Some(answer.seat) == asked
                    && answer.seat == sealing.seat
                    && (is_picks || !is_question)
            };
            let fits = sealing.answers.last().is_some_and(is_next);
            match fits.then(|| sealing.answers.pop()).flatten().map(|answer| answer.what) {
                Some(Sealed::Picks(ask, named)) if is_question => {
                    let picks = self
                        .find_picks(&named)
                        .filter(|_| self.question().is_some_and(|at| at.ask == ask));
                    let Some(picks) = picks.filter(|picks| self.check(picks[..].into()).is_ok())
                    else {
                        return Ok(false);
                    };
                    return self.take_answer(picks[..].into(), observer).map(|()| true);
                }
                Some(Sealed::Action(action, named)) => {
                    if let Waiting::Action { stage } = self.machine.waiting
                        && let Some(choice) = self.find_action(action, named)?
                    {
                        return self
                            .machine
                            .take_choice(&self.rules, stage, choice, observer)
                            .map(|()| true);
                    }
                }
                // These answered a question of an action that was dropped.
                Some(Sealed::Picks(..)) => {}
                None if is_question => return Ok(false),
                None => return self.end_part(observer).map(|()| true),
            }
        }
    }

    /// For a seat that has nothing left, although its actions have not ended the stage.
    fn end_part(&mut self, observer: Watching) -> Result<(), GameError> {
        let Waiting::Action { stage } = self.machine.waiting else { return Ok(()) };
        self.machine.state.table.is_stage_ended = true;
        let options = self.rules.program.stages[stage].starts.options;
        self.run_on(observer, |run| {
            run.machine.go_to(options);
            Ok(())
        })
    }

    fn find_picks(&self, named: &[Named]) -> Option<Vec<usize>> {
        let state = &self.machine.state;
        let options = state.rare.sealing()?.named_options(&self.rules, state, self.question()?);
        let mut picks = Vec::new();
        for name in named {
            picks.push((0..options.len()).find(|at| options[*at] == *name && !picks.contains(at))?);
        }
        Some(picks)
    }

    /// The option, with its unlisted parameters. None if it is no longer possible.
    fn find_action(
        &mut self,
        action: crate::ids::ActionId,
        named: [Named; ACTION_PARAMS],
    ) -> Result<Option<Choice>, GameError> {
        let Self { rules, machine, .. } = self;
        let params = &rules.program.actions[action].params;
        let is_named = |state: &State, at: usize, value| {
            let sealing = state.rare.sealing();
            sealing.is_some_and(|sealing| sealing.name(state, params[at].item, value) == named[at])
        };
        let is_listed = |at: usize| params[at].unlisted.is_none();
        let is_it = |choice: &&Choice| {
            let fits = |at| !is_listed(at) || is_named(&machine.state, at, choice.params[at]);
            choice.action == action && (0..params.len()).all(fits)
        };
        let Some(&listed) = machine.choices.iter().find(is_it) else { return Ok(None) };
        let mut choice = listed;
        for at in
            (0..params.len()).filter(|&at| !is_listed(at) && named[at] != Named::Plain(Thing::NONE))
        {
            let possible = Probe::new(rules, machine).unlisted(listed, at)?;
            let found = possible.into_iter().find(|&value| is_named(&machine.state, at, value));
            let Some(value) = found else { return Ok(None) };
            choice.params[at] = value;
        }
        Ok(Some(choice))
    }
}

fn mark_concessions(rules: &Rules, state: &mut State, conceded: Seats) {
    if !conceded.is_empty() {
        for seat in State::seats(rules).filter(|&seat| conceded.has(seat)) {
            state.mark_outcome(rules, seat, EndedBy::Concession, (seat, Default::default()));
        }
        state.settle_outcome(rules);
        // So that an observer is told of it before anything else.
        state.invalidate_layers();
    }
}

//! A game's state, with all that is in progress as plain data.

use std::sync::Arc;

use super::Peeks;
use super::cursor::Running;
use super::tasks::Tasks;
use crate::ids::{AbilityId, ActionId, Thing};
use crate::limits;
use crate::program::{Address, AskId, Reg, StageId};
use crate::script::Value;
use crate::state::{Activation, Listener, SeatList, State};
use crate::types::Ty;

/// As `Machine::return_depth`: nothing was called from Rust, so it runs until the game waits.
pub(super) const UNTIL_WAITING: usize = usize::MAX;

#[derive(Debug, Default)]
pub struct Machine {
    pub state: State,
    pub waiting: Waiting,
    /// The options of an action decision.
    pub choices: Vec<Choice>,
    pub(super) frame: Frame,
    pub(super) callers: Vec<Frame>,
    pub(super) stack: Vec<i64>,
    /// The items of the lists that registers hold.
    pub(super) lists: Vec<Thing>,
    /// Listeners still to be called, the next one last.
    pub(super) pending: Vec<Listener>,
    pub(super) queue: Tasks,
    pub(super) idle: Tasks,
    pub(super) journals: Vec<Journal>,
    /// How many payments of several costs are under way.
    pub(super) payments: u32,
    pub(super) steps: u32,
    /// The last abilities before the step budget ran out.
    pub(super) recent: Vec<AbilityId>,

    // The rest is only of use while it runs.
    /// The step from which each one needs a closer look.
    pub(super) watch_steps_after: u32,
    /// How many callers are left when the function that was called from Rust returns.
    pub(super) return_depth: usize,
    /// How many more loops and calls the handlers make before they return.
    pub(super) jumps_left: u32,
    /// Since they last returned. Only some builds count these.
    pub(super) instructions_run: u32,
    pub(super) is_observed: bool,
    /// Whether the observer is also told what is queued and refused.
    pub(super) is_traced: bool,
    pub(super) fault: Option<super::Fault>,
    pub(super) running: Running,
    /// There while its reads of secrets are noticed.
    pub(super) peeks: Option<Arc<Peeks>>,
    /// Private copies that are done with, whose memory serves the next ones.
    pub(super) spare_parts: Option<Box<super::parts::Parts>>,
}

#[derive(Debug, Default, PartialEq)]
pub enum Waiting {
    /// It is running, or an answer has failed and it was not put back.
    #[default]
    Nothing,
    /// The acting seat picks one of [`Machine::choices`].
    Action {
        stage: StageId,
    },
    Question(Box<Question>),
    /// Several seats decide at once, each on a private copy.
    Sealed(Box<Seal>),
    /// It is such a copy, and its seat is done.
    Others,
    Over,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Seal {
    pub seats: SeatList,
    /// None for the step `sealed`.
    pub stage: Option<StageId>,
}

/// Most copies of a game wait for an action, so that case costs no call.
impl Clone for Waiting {
    #[inline(always)]
    fn clone(&self) -> Self {
        if let Self::Action { stage } = *self { Self::Action { stage } } else { self.clone_any() }
    }
}

impl Waiting {
    #[inline(never)]
    fn clone_any(&self) -> Self {
        match self {
            Self::Nothing => Self::Nothing,
            &Self::Action { stage } => Self::Action { stage },
            Self::Question(question) => Self::Question(question.clone()),
            Self::Sealed(seal) => Self::Sealed(seal.clone()),
            Self::Others => Self::Others,
            Self::Over => Self::Over,
        }
    }

    /// Whether it waits in the middle of some steps, whose frames are then part of the game.
    #[inline(always)]
    pub fn is_amid_steps(&self) -> bool {
        match self {
            Self::Question(_) => true,
            Self::Sealed(seal) => seal.stage.is_none(),
            Self::Nothing | Self::Action { .. } | Self::Others | Self::Over => false,
        }
    }
}

/// An action with its parameters. Those that are unlisted are none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub action: ActionId,
    pub params: [Thing; limits::ACTION_PARAMS],
}

impl Choice {
    /// With no more than two parameters.
    #[inline(always)]
    pub(super) fn new(action: ActionId, card: Thing, aim: Thing) -> Self {
        Self { action, params: [card, aim, Thing::NONE, Thing::NONE] }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub ask: AskId,
    pub seat: Thing,
    pub min: usize,
    pub max: usize,
    pub options: Vec<Thing>,
    /// Where answers must pass a test: the pack's `candidates` that do, or else one that does.
    pub known_answers: Vec<Vec<usize>>,
    /// A script's own words, in place of the ask's.
    pub prompt: Option<String>,
    /// What each of the ask's `blanks` holds: a list's items, or else one value.
    pub blanks: Vec<Vec<i64>>,
    /// A cost asks it, and an answer must leave enough for the ability's other costs.
    pub(super) must_leave_enough: bool,
    /// The ability that asks, and its `self`.
    pub ability: AbilityId,
    pub source: Thing,
    pub(super) first: Reg,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Frame {
    pub base: u32,
    pub pc: Address,
    pub ability: AbilityId,
    /// Shared by an ability, its chain and the effects that they call.
    pub activation: Activation,
    /// How many of the state's `departures` its names have followed.
    pub followed: u32,
    /// How long `lists` is left when it returns; or [`Self::KEEPS_LISTS`].
    pub lists: u32,
}

impl Frame {
    /// For a function that may return a list. No list space is this long.
    pub const KEEPS_LISTS: u32 = u32::MAX;
}

/// What a script that may be run again has been told so far.
#[derive(Debug, Clone, Default)]
pub(super) struct Journal {
    /// The number of callers of the frame that calls the script.
    pub depth: usize,
    /// How many of the state's `departures` there were when it first ran.
    pub departures: usize,
    pub entries: Vec<Value>,
    /// The type of the result that the interrupted request will leave.
    pub awaited: Option<Ty>,
}

impl Machine {
    /// A machine with nothing in progress, to look at a state with.
    #[inline]
    pub fn of(state: State) -> Self {
        Self {
            state,
            waiting: Waiting::Nothing,
            choices: Vec::new(),
            frame: Frame::default(),
            callers: Vec::new(),
            stack: Vec::new(),
            lists: Vec::new(),
            pending: Vec::new(),
            queue: Tasks::default(),
            idle: Tasks::default(),
            journals: Vec::new(),
            payments: 0,
            steps: 0,
            recent: Vec::new(),
            watch_steps_after: 0,
            return_depth: 0,
            jumps_left: 0,
            instructions_run: 0,
            is_observed: false,
            is_traced: false,
            fault: None,
            running: Running::default(),
            peeks: None,
            spare_parts: None,
        }
    }

    pub(super) fn regs(&self) -> &super::cursor::Registers {
        self.stack[self.frame.base as usize..].first_chunk().unwrap_or(&[0; Reg::COUNT])
    }

    #[inline]
    pub(super) fn reg(&mut self, reg: Reg) -> &mut i64 {
        &mut self.stack[self.frame.base as usize + reg.index()]
    }

    pub(super) fn drop_progress(&mut self) {
        self.drop_frames();
        self.state.work.layer_holds = 0;
        self.state.work.listening_ghosts = 0;
    }

    fn drop_frames(&mut self) {
        self.frame = Frame::default();
        self.callers.clear();
        self.pending.clear();
        self.queue.clear();
        self.idle.clear();
        self.journals.clear();
        self.payments = 0;
    }

    pub(super) fn copy_all_but_state(&mut self, source: &Self) {
        self.drop_frames();
        self.choices.clone_from(&source.choices);
        self.waiting = source.waiting.clone();
        self.frame = source.frame;
        if source.waiting.is_amid_steps() {
            self.copy_progress(source);
        }
    }

    /// Trades the memory that running needs with another machine. Neither has anything in progress.
    #[inline]
    pub(super) fn swap_room(&mut self, other: &mut Self) {
        use std::mem::swap;
        swap(&mut self.stack, &mut other.stack);
        swap(&mut self.callers, &mut other.callers);
        swap(&mut self.lists, &mut other.lists);
        swap(&mut self.pending, &mut other.pending);
        swap(&mut self.queue, &mut other.queue);
        swap(&mut self.idle, &mut other.idle);
    }

    /// The same, to leave this one with none.
    #[inline]
    pub(super) fn give_room(&mut self, other: &mut Self) {
        self.callers.clear();
        self.lists.clear();
        self.pending.clear();
        self.queue.clear();
        self.idle.clear();
        self.swap_room(other);
        if self.stack.capacity() != 0 {
            self.drop_room();
        }
    }

    #[cold]
    fn drop_room(&mut self) {
        self.swap_room(&mut Self::default());
    }

    fn copy_progress(&mut self, source: &Self) {
        self.callers.clone_from(&source.callers);
        self.stack.clear();
        let in_use = &source.stack[..source.frame.base as usize + Reg::COUNT];
        // The copy's first call would otherwise move it.
        self.stack.reserve(2 * in_use.len());
        self.stack.extend_from_slice(in_use);
        self.lists.clone_from(&source.lists);
        self.pending.clone_from(&source.pending);
        self.queue.clone_from(&source.queue);
        self.idle.clone_from(&source.idle);
        self.journals.clone_from(&source.journals);
        self.payments = source.payments;
    }

    /// Becomes a copy that is about to run on from where `source` waits, in its own memory.
    pub(super) fn continue_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.drop_frames();
        self.frame = source.frame;
        self.peeks = None;
        if source.waiting.is_amid_steps() {
            self.peeks.clone_from(&source.peeks);
            self.copy_progress(source);
        }
    }

    /// A copy of a machine that is running, to run on from the same instruction.
    pub(super) fn fork(&self) -> Self {
        let mut copy = Self::of(self.state.clone());
        copy.choices = self.choices.clone();
        copy.frame = self.frame;
        copy.peeks.clone_from(&self.peeks);
        copy.copy_progress(self);
        copy
    }
}

/// Only a question has anything in progress, so other copies are just the state and the options.
impl Clone for Machine {
    fn clone(&self) -> Self {
        if self.waiting.is_amid_steps() {
            return Self { waiting: self.waiting.clone(), ..self.fork() };
        }
        // As one expression, it is built in place. A machine is large enough for a move to count.
        Self {
            waiting: self.waiting.clone(),
            choices: self.choices.clone(),
            frame: self.frame,
            ..Self::of(self.state.clone())
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.state.clone_from(&source.state);
        self.copy_all_but_state(source);
    }
}

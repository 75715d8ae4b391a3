//! A function before it is assembled: statements whose values are still [formulas](Formula).
//!
//! Its registers are only names, which are taken and freed like a stack. The assembler gives them
//! their real numbers, so a pass may drop one or bring in another.

mod formula;
mod formulas;

use std::ops::Range;

use onplay_language::ids::{AbilityId, ActionId, EventId};
use onplay_language::kinds::Kinds;
use onplay_language::pack::Pos;
use onplay_language::schema::Channel;
use onplay_language::tree::Ghosts;

pub use formula::{Formula, Node};

use crate::program::{
    Address, AskId, DeferredId, Followed, Op, ReasonId, Reg, StageId, StatListId,
};

onplay_language::ids! {
    /// A place in a routine that is jumped to.
    Label(u32);
    /// A name that is bound within one formula.
    Local(u32);
}

/// Until it is assembled, an instruction's jump holds a label.
impl From<Label> for Address {
    fn from(label: Label) -> Self {
        Self::new(label.raw())
    }
}

#[derive(Debug, Default)]
pub struct Routine {
    pub purpose: Purpose,
    pub statements: Vec<Statement>,
    /// What its `self` may be.
    pub source: Kinds,
    /// The registers that `set_event` writes, for which no other name can stand.
    pub changing: Range<Reg>,
    pub names: Names,
}

/// What a routine is for, where a pass can make use of that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Other,
    /// It starts with what its `after` ability requires of an event.
    AfterListener(AbilityId),
    Ongoing(AbilityId),
    /// It lists the aims of an ability that is not rehearsed.
    Aims(AbilityId),
    /// It tests a card's `requires`.
    Requirements,
    Checks,
}

/// Hands out a routine's labels and locals.
#[derive(Debug, Default)]
pub struct Names {
    pub labels: usize,
    pub locals: usize,
}

impl Names {
    pub fn label(&mut self) -> Label {
        self.labels += 1;
        Label::from_index(self.labels - 1)
    }

    pub fn local(&mut self) -> Local {
        self.locals += 1;
        Local::from_index(self.locals - 1)
    }
}

#[derive(Debug)]
pub enum Statement {
    /// Where a failure of what follows is shown, and where it was written.
    At(Pos, Pos),
    /// Takes the next register. Those that are taken one after another lie side by side.
    Reserve(Reg),
    /// Takes a register for a value, and it is never written again. With `lasts` the game may
    /// change while it is in use, so a list is copied and a card followed.
    Let {
        reg: Reg,
        value: Formula,
        lasts: bool,
    },
    /// The formula must not read the register, unless it is one step of arithmetic on it.
    Assign {
        reg: Reg,
        value: Formula,
    },
    /// Frees the registers from this one up that the block around it has taken.
    Release(Reg),
    /// Until it is freed, this register is among those that `Follow` updates.
    Track(Followed),
    /// Points those at the cards that the ability has just moved.
    Follow,
    Label(Label),
    Entry(Entry),
    JumpIf {
        test: Formula,
        wanted: bool,
        to: Label,
    },
    /// Returns 0 unless a test holds.
    Require {
        test: Formula,
        reason: Option<ReasonId>,
    },
    Return(Formula),
    Guard(Guard),
    ForEach(ForEach),
    /// Runs the body as many times as the register says, and counts that down.
    Repeat {
        left: Reg,
        body: Vec<Statement>,
    },
    /// Statements that free their registers as they end.
    Block(BlockKind, Vec<Statement>),
    Op(Op),
}

/// A place that is reached from outside its routine, by the table that is told its address.
#[derive(Debug, Clone, Copy)]
pub enum Entry {
    Deferred(DeferredId),
    Valid(AskId),
    Candidates(AskId),
    /// An action's steps.
    Steps(ActionId),
    Drain(StageId),
    Options(StageId),
    Seal(StageId),
}

/// Skips a recipient that a step does not apply to.
#[derive(Debug, Clone, Copy)]
pub struct Guard {
    pub thing: Reg,
    /// What the types say that it is, and what the code allows for. Only a pass narrows the latter.
    pub known: Kinds,
    pub possible: Kinds,
    /// As in the tree's guard.
    pub kinds: Kinds,
    pub stats: StatListId,
    pub allowed: Kinds,
    pub ghosts: Ghosts,
    pub to: Label,
}

impl Guard {
    /// What it has to do about ghosts, given that only a card can be one.
    pub fn ghosts_to_test(&self) -> Ghosts {
        if (self.possible & self.allowed).intersects(Kinds::CARD) {
            self.ghosts
        } else {
            Ghosts::Pass
        }
    }
}

#[derive(Debug)]
pub struct ForEach {
    pub list: Formula,
    pub item: Reg,
    /// Then the list is made first, and kept safe from moves. Otherwise a `where` in it is tested
    /// item by item.
    pub may_change_game: bool,
    pub body: Vec<Statement>,
}

/// What a block does, where a pass can make use of that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockKind {
    Other,
    /// It tells the listeners on a channel, and does nothing else.
    Tell(Channel),
    /// The same for an event's `before` abilities. Its fields start at `first`.
    Propose {
        event: EventId,
        first: Reg,
    },
    /// It looks for what a check looks for, and then runs the check.
    Check,
    /// It offers an action.
    Offer,
    /// Within that: it goes through the choices for one parameter.
    Choose,
}

impl Statement {
    /// Its own, without those of the statements inside it.
    pub fn formula_mut(&mut self) -> Option<&mut Formula> {
        use Statement::*;
        match self {
            Let { value, .. } | Assign { value, .. } | Return(value) => Some(value),
            JumpIf { test, .. } | Require { test, .. } => Some(test),
            ForEach(each) => Some(&mut each.list),
            At(..) | Reserve(_) | Release(_) | Track(_) | Follow | Label(_) | Entry(_) => None,
            Guard(_) | Repeat { .. } | Block(..) | Op(_) => None,
        }
    }

    pub fn body_mut(&mut self) -> Option<&mut Vec<Self>> {
        use Statement::*;
        match self {
            ForEach(each) => Some(&mut each.body),
            Repeat { body, .. } | Block(_, body) => Some(body),
            At(..) | Reserve(_) | Release(_) | Track(_) | Follow | Label(_) | Entry(_) => None,
            Let { .. } | Assign { .. } | Return(_) | JumpIf { .. } | Require { .. } => None,
            Guard(_) | Op(_) => None,
        }
    }

    /// Whether it becomes no instruction.
    pub fn is_bookkeeping(&self) -> bool {
        use Statement::*;
        matches!(self, At(..) | Reserve(_) | Release(_) | Track(_) | Label(_))
    }
}

/// Visits each list of statements, the inner ones first.
pub fn each_list(statements: &mut Vec<Statement>, visit: &mut impl FnMut(&mut Vec<Statement>)) {
    for body in statements.iter_mut().filter_map(Statement::body_mut) {
        each_list(body, visit);
    }
    visit(statements);
}

/// Visits each statement, and then those inside it.
pub fn each_statement(statements: &mut [Statement], visit: &mut impl FnMut(&mut Statement)) {
    for statement in statements {
        visit(statement);
        if let Some(body) = statement.body_mut() {
            each_statement(body, visit);
        }
    }
}

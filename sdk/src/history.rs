//! How a game came to be as it is: where it began, and the inputs since. Clones share it.

use std::sync::Arc;

use onplay_engine::save::{Keys, NamedInput};

use crate::position::Position;
use crate::{Error, ErrorKind, Game, Result, Setup};

/// Undo plays forward from a copy of the game, which is kept once in so many inputs.
const INPUTS_PER_SNAPSHOT: usize = 128;

#[derive(Clone)]
pub(crate) struct History {
    last: Arc<Node>,
    /// How many inputs there are.
    count: usize,
    /// The game before each input whose number is a multiple of [`INPUTS_PER_SNAPSHOT`].
    restore_points: Vec<RestorePoint>,
    /// Where the position needs answers, the last one that did not. During set-up there is none.
    checkpoint: Option<Arc<Checkpoint>>,
    /// How many of the first inputs cannot be taken back.
    fixed: usize,
    /// The highest id that a decision has had, so that no other decision gets it after an undo.
    highest_id: u64,
    /// The inputs taken back, the next one last, each with the id of the decision that it led to.
    undone: Vec<(NamedInput, u64)>,
    /// How many of the first inputs answered decisions whose ids belong to another game now.
    renumbered: usize,
    /// The game as it was before each reload, in order, for undo. Each has an answer to take back.
    pub before_reloads: Vec<Arc<Game>>,
}

/// The decision that an input answered.
pub(crate) struct Left {
    pub decision: u64,
    /// The game there, where the history has a use for it.
    pub position: Option<Position>,
}

pub(crate) enum Origin {
    Dealt { setup: Setup, seed: u64 },
    Placed(Position),
}

/// A point in a history.
#[derive(Clone)]
pub(crate) struct Mark {
    last: Arc<Node>,
    count: usize,
}

impl std::fmt::Debug for Mark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Mark").field(&self.count).finish()
    }
}

enum Node {
    Origin(Origin),
    Later(Link),
}

struct Link {
    /// None only while the list is being dropped.
    earlier: Option<Arc<Node>>,
    input: NamedInput,
    /// The id of the decision that it answered.
    decision: u64,
}

struct Checkpoint {
    position: Position,
    count: usize,
}

type RestorePoint = (Position, Option<Arc<Checkpoint>>);

/// A long list must not be dropped by recursion.
impl Drop for Link {
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(Node::Later(mut link)) = earlier.and_then(Arc::into_inner) {
            earlier = link.earlier.take();
        }
    }
}

impl std::fmt::Debug for History {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("History").field("inputs", &self.count).finish_non_exhaustive()
    }
}

impl History {
    pub fn new(origin: Origin) -> Self {
        let last = Arc::new(Node::Origin(origin));
        Self {
            last,
            count: 0,
            restore_points: Vec::new(),
            checkpoint: None,
            fixed: 0,
            highest_id: 0,
            undone: Vec::new(),
            renumbered: 0,
            before_reloads: Vec::new(),
        }
    }

    /// The latest first.
    fn nodes(&self) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(&*self.last), |node| node.link()?.earlier.as_deref())
    }

    fn links(&self) -> impl Iterator<Item = &Link> {
        self.nodes().filter_map(Node::link)
    }

    pub fn origin(&self) -> &Origin {
        match self.nodes().last() {
            Some(Node::Origin(origin)) => origin,
            _ => unreachable!("every list of inputs has an origin"),
        }
    }

    /// In order, without the first `skipped`.
    pub fn inputs(&self, skipped: usize) -> Vec<&NamedInput> {
        let later = self.links().take(self.count - skipped);
        let mut inputs: Vec<&NamedInput> = later.map(|link| &link.input).collect();
        inputs.reverse();
        inputs
    }

    pub fn mark(&self) -> Mark {
        Mark { last: self.last.clone(), count: self.count }
    }

    /// How many inputs it had at a mark. None if one of those has been taken back.
    pub fn count_at(&self, mark: &Mark) -> Option<usize> {
        let node = self.nodes().nth(self.count.checked_sub(mark.count)?)?;
        std::ptr::eq(node, &*mark.last).then_some(mark.count)
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// With the number of inputs before it.
    pub fn checkpoint(&self) -> Option<(&Position, usize)> {
        self.checkpoint.as_deref().map(|checkpoint| (&checkpoint.position, checkpoint.count))
    }

    /// Puts the inputs so far beyond undo.
    pub fn fix(&mut self) {
        self.fixed = self.count;
        self.highest_id = 0;
        self.undone.clear();
    }

    /// Whether it will keep the game as it is before the next input.
    pub fn wants_snapshot(&self) -> bool {
        (self.count + 1).is_multiple_of(INPUTS_PER_SNAPSHOT)
    }

    /// Adds the input that led to `now`.
    pub fn push(&mut self, input: NamedInput, left: Left, now: &mut Position) {
        let count = self.count;
        let Left { decision, position: before } = left;
        match self.undone.pop() {
            Some((undone, id)) if undone == input => now.decision = id,
            _ => {
                self.undone.clear();
                now.decision = now.decision.max(self.highest_id + 1);
            }
        }
        if let Some(before) = before.as_ref().filter(|_| self.wants_snapshot()) {
            self.restore_points.push((before.clone(), self.checkpoint.clone()));
        }
        self.count += 1;
        self.checkpoint = checkpoint_after(self.checkpoint.take(), before, count, now);
        let earlier = Some(self.last.clone());
        let link = Link { earlier, input, decision };
        self.last = Arc::new(Node::Later(link));
    }
}

impl Node {
    fn link(&self) -> Option<&Link> {
        if let Self::Later(link) = self { Some(link) } else { None }
    }
}

fn checkpoint_after(
    checkpoint: Option<Arc<Checkpoint>>,
    before: Option<Position>,
    count: usize,
    now: &Position,
) -> Option<Arc<Checkpoint>> {
    now.needs_answers().then_some(())?;
    let at_action = before.filter(|before| !before.needs_answers());
    at_action.map(|position| Arc::new(Checkpoint { position, count })).or(checkpoint)
}

impl Game {
    /// Whether there is an answer to take back.
    pub fn can_undo(&self) -> bool {
        self.history.count > self.history.fixed || !self.history.before_reloads.is_empty()
    }

    /// Gives the decision this id. No lower one is used again, also after an undo.
    pub(crate) fn renumber(&mut self, id: u64) {
        self.now.decision = id;
        self.history.highest_id = if self.now.parts.is_some() { id - 1 } else { id };
        self.history.undone.clear();
        self.history.renumbered = self.history.count;
    }

    pub(crate) fn unused_decision_id(&self) -> u64 {
        self.history.highest_id.max(self.now.highest_id()) + 1
    }

    /// Takes back the last answer or concession, of any seat. That can be repeated back to where
    /// the game was started or restored. Events lead each seat's view to the earlier position.
    /// One from before a [`reload`](Self::reload) is refused if it does not fit the new rules.
    ///
    /// ```
    /// # let rules = onplay::Loader::new().load("tests/fixtures/keep")?;
    /// let mut game = rules.start(&rules.setup("duel")?, 7)?;
    /// let before = game.decision();
    /// game.answer(0)?;
    /// game.undo()?;
    /// assert_eq!(game.decision(), before);
    /// # Ok::<(), onplay::Error>(())
    /// ```
    pub fn undo(&mut self) -> Result<()> {
        self.undo_once()?;
        // A seat would only pass again by itself.
        while self.passer().is_some() && self.can_undo() && self.undo_once().is_ok() {}
        Ok(())
    }

    fn undo_once(&mut self) -> Result<()> {
        let last = self.history.last.clone();
        let Some(link) = last.link().filter(|_| self.history.count > self.history.fixed) else {
            let nothing = || Error::new(ErrorKind::Refused, "there is no answer to take back");
            let earlier = self.history.before_reloads.last().cloned().ok_or_else(nothing)?;
            return self.undo_across_reload(&earlier);
        };
        let (mut position, checkpoint) = self.before_last_step()?;
        let is_renumbered = self.history.count <= self.history.renumbered;
        position.decision = if is_renumbered { self.unused_decision_id() } else { link.decision };
        let history = &mut self.history;
        history.highest_id =
            history.highest_id.max(self.now.highest_id()).max(position.highest_id());
        history.undone.push((link.input.clone(), self.now.decision));
        history.checkpoint = checkpoint;
        history.count -= 1;
        history.renumbered = history.renumbered.min(history.count);
        history.restore_points.truncate(history.count / INPUTS_PER_SNAPSHOT);
        link.earlier.iter().for_each(|earlier| history.last = earlier.clone());
        self.jump(position);
        Ok(())
    }

    fn before_last_step(&self) -> Result<RestorePoint> {
        let kept = &self.history.restore_points;
        let (count, (mut position, mut checkpoint)) = match kept.last() {
            Some(last) => (kept.len() * INPUTS_PER_SNAPSHOT - 1, last.clone()),
            None => match self.history.origin() {
                Origin::Dealt { setup, seed } => {
                    (0, (Self::start(&self.rules, setup, *seed, false)?.now, None))
                }
                Origin::Placed(position) => {
                    let mut position = position.clone();
                    position.set_up(&self.rules, None)?;
                    (0, (position, None))
                }
            },
        };
        let keys = Keys::new(&self.rules.0);
        let mut inputs = self.history.inputs(count);
        inputs.pop();
        for (count, input) in (count..).zip(inputs) {
            let seat = input.seat();
            let input = input.named(&keys).find(&keys, &position.of(seat).engine)?;
            let before = position.take(&self.rules, (seat, &input), None, false)?.position;
            checkpoint = checkpoint_after(checkpoint, before, count, &position);
        }
        Ok((position, checkpoint))
    }
}

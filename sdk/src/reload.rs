//! Moving a running game to other rules.

use std::sync::Arc;

use crate::{Game, Result, Rules};

/// How many reloads undo can go back across. Each keeps its rules in memory.
const RELOADS_KEPT: usize = 16;

impl Game {
    /// Goes on under other rules, such as those of an edited pack. The position is carried over by
    /// name, as a [save](Rules::restore) is, and the error names whatever the new rules lack.
    ///
    /// Handles stay, and events go on with one that gives each seat its new view. The decision gets
    /// a new id, since its options may be others now. [`undo`](Self::undo) still leads to the
    /// positions that the game has really been in, as far as they fit the new rules. Its
    /// [`replay`](Self::replay) starts here.
    ///
    /// ```
    /// # let (loader, pack) = (onplay::Loader::new(), "tests/fixtures/table");
    /// let rules = loader.load(pack)?;
    /// let mut game = rules.start(&rules.setup("duel")?, 7)?;
    /// game.reload(&loader.patch("cards: {pup: {extends: pup, stats: {hp: 5}}}").load(pack)?)?;
    /// assert_eq!(game.evaluate("p2.board[1].hp")?, 5);
    /// # Ok::<(), onplay::Error>(())
    /// ```
    pub fn reload(&mut self, rules: &Rules) -> Result<()> {
        let mut earlier = self.clone();
        earlier.events = None;
        let pasts = std::mem::take(&mut earlier.history.before_reloads);
        self.continue_from(earlier, pasts, rules)
    }

    /// Takes back the last answer before a reload, under the rules that it was given in.
    pub(crate) fn undo_across_reload(&mut self, last: &Self) -> Result<()> {
        let mut earlier = last.clone();
        earlier.undo()?;
        let mut pasts = self.history.before_reloads.clone();
        pasts.pop();
        self.continue_from(earlier, pasts, &self.rules.clone())
    }

    /// Takes the position of `earlier`, whose answers can be undone before those of `pasts`.
    fn continue_from(
        &mut self,
        earlier: Self,
        mut pasts: Vec<Arc<Self>>,
        rules: &Rules,
    ) -> Result<()> {
        let rules = &rules.with_viewers_of(&self.rules);
        let mut next = earlier.carried_to(rules)?;
        if earlier.can_undo() {
            pasts.push(Arc::new(earlier));
        }
        pasts.drain(..pasts.len().saturating_sub(RELOADS_KEPT));
        next.history.before_reloads = pasts;
        let passers = self
            .rules
            .seats()
            .filter(|seat| self.rules.seat(seat).is_ok_and(|at| self.auto_pass.has(at)));
        next.auto_pass = passers.filter_map(|seat| rules.seat(seat).ok()).collect();
        next.renumber(self.unused_decision_id());
        next.continue_events_of(self);
        *self = next;
        Ok(())
    }
}

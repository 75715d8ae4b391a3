//! One run of a test, on one seed.

use onplay_engine::ids::Thing;
use onplay_engine::pack::Pos;
use onplay_engine::run::{Answer, ErrorKind, Game, GameError, Observer};

use super::cast::Cast;
use super::moves::{Reader, Reading};
use super::step::{Kind, Step};
use super::trace::Trace;
use super::{Failure, Outcome, Scenario, expect};

pub struct Play<'a> {
    game: Game,
    cast: Cast,
    trace: Option<&'a mut Trace>,
}

fn watching<'a>(trace: &'a mut Option<&mut Trace>) -> Option<&'a mut dyn Observer> {
    trace.as_deref_mut().map(|trace| trace as &mut dyn Observer)
}

impl<'a> Play<'a> {
    /// `look` is shown the game at the start, and after each step.
    pub fn run(
        scenario: &Scenario,
        seed: u64,
        mut trace: Option<&'a mut Trace>,
        look: &mut dyn FnMut(&Game),
    ) -> Outcome {
        let mut game = Game::blank(scenario.rules.clone());
        let cast = Cast::new(&scenario.setup.names);
        trace.iter_mut().for_each(|trace| trace.cast = cast.clone());
        let (key, dealt) = if scenario.runs_setup {
            ("match", game.deal(&scenario.setup, seed, watching(&mut trace)))
        } else {
            ("given", game.deal_given(&scenario.setup, seed, watching(&mut trace)))
        };
        dealt.map_err(|error| Failure::at(scenario.pos, format!("`{key}` fails: {error}")))?;
        let mut play = Self { game, cast, trace };
        look(&play.game);
        for step in &scenario.steps {
            play.step(step)?;
            look(&play.game);
        }

        let last = |wanted: fn(&Kind) -> bool| {
            scenario.steps.iter().rfind(|step| wanted(&step.kind)).map_or(scenario.pos, |s| s.pos)
        };
        if play.game.question().is_some() {
            let pos = last(|kind| matches!(kind, Kind::Make(_)));
            let status = play.reader(pos).status();
            let message =
                format!("the test ends with a question unanswered: {status}; add a `choose`");
            return Err(Failure::at(pos, message));
        }
        match play.game.state().rigged.len() {
            0 => Ok(()),
            left => Err(Failure::at(
                last(|kind| matches!(kind, Kind::Rolls(_))),
                format!("the test ends with {left} of its `rolls` unused"),
            )),
        }
    }

    fn reader(&mut self, pos: Pos) -> Reader<'_> {
        Reader { cast: &self.cast, game: &mut self.game, pos }
    }

    fn step(&mut self, step: &Step) -> Outcome {
        let fail = |message: String| Err(Failure::at(step.pos, message));
        self.cast.note_new_cards(self.game.state());
        match &step.kind {
            Kind::Expect(entries) => expect::check(&self.cast, &mut self.game, entries),
            Kind::Options(options) => self.reader(step.pos).check_options(options),
            Kind::As(seat) => self.reader(step.pos).turn_to(*seat),
            Kind::Rolls(rolls) => {
                self.game.state_mut().rigged.splice(..0, rolls.iter().rev().copied());
                Ok(())
            }
            Kind::Refuse(written) => match self.reader(step.pos).read(written)? {
                Reading::Illegal(_) => Ok(()),
                Reading::Legal { .. } => {
                    fail("expected this to be refused, but it is legal".into())
                }
                Reading::Unclear(how) => {
                    fail(format!("expected this to be refused, but it is legal: {how}"))
                }
            },
            Kind::Make(written) | Kind::Fails(written) => {
                let (picks, unlisted) = match self.reader(step.pos).read(written)? {
                    Reading::Legal { picks, unlisted } => (picks, unlisted),
                    Reading::Unclear(how) => return fail(format!("say which is meant: {how}")),
                    Reading::Illegal(why) => return fail(format!("this is not legal: {why}")),
                };
                let must_fail = matches!(step.kind, Kind::Fails(_));
                match self.answer(step, &picks, &unlisted) {
                    Ok(()) if must_fail => {
                        fail("expected this to fail, but it went through".into())
                    }
                    Err(error) if error.kind == ErrorKind::Refused => {
                        fail(format!("this is not legal: {error}"))
                    }
                    Err(error) if !must_fail => fail(format!("this step fails: {error}")),
                    _ => Ok(()),
                }
            }
        }
    }

    fn answer(
        &mut self,
        step: &Step,
        picks: &[usize],
        unlisted: &[(usize, Thing)],
    ) -> Result<(), GameError> {
        self.trace.iter_mut().for_each(|trace| trace.begin(step.written, self.game.state()));
        let outcome = self.game.answer(Answer { picks, unlisted }, watching(&mut self.trace));
        if let (Err(error), Some(trace)) = (&outcome, &mut self.trace) {
            trace.take_back(&error.message);
        }
        outcome
    }
}

//! What each request does.

use std::sync::Arc;

use onplay_engine::schema::Names;

use super::asker::Asker;
use super::games::{Table, no_game};
use super::pack::Edits;
use super::reply::{Body, Failure, Problem};
use super::request::{Request, Whole};
use super::{DEFAULT_GAME, Server, decks};
use crate::{Answer, Error, ErrorKind, Game, Handle, Replay, Rules, random_seed};

type Served = Result<Body, Failure>;

impl Server {
    /// Whether the asker may send this kind of request has been checked.
    pub(super) fn dispatch(&self, request: Request, asker: Asker) -> Served {
        match request {
            Request::New { r#match, seed, decks, deck_zone } => self.open(asker.game, || {
                let pack = self.pack();
                let seed = seed.map_or_else(random_seed, |seed| Ok(seed.0))?;
                let mut setup = pack.setup(r#match)?;
                let zone = deck_zone.as_deref().unwrap_or("deck");
                decks::deal(&pack.rules, &mut setup, &decks.unwrap_or_default(), zone)?;
                Ok(Table::new(pack.rules.start_with_events(&setup, seed)?))
            }),
            Request::Load { save } => self.open(asker.game, || {
                let mut game = self.rules().restore(&save)?;
                game.keep_events();
                Ok(Table::new(game))
            }),
            Request::Clone { to } => {
                let copy = self.with_table(asker, |table| Ok(table.clone()))?;
                self.open(&to, || Ok(copy))
            }
            Request::Redealt { seat, seed, to } => {
                let seed = seed.map_or_else(random_seed, |seed| Ok(seed.0))?;
                let mut copy = self.read(asker, |game| Ok(game.redealt(&seat, seed)?))?;
                copy.keep_events();
                self.open(&to, || Ok(Table::new(copy)))
            }
            Request::Reload(edits) => self.reload(asker.game, edits),
            Request::Migrate {} => self.with_table(asker, |table| {
                let rules = self.rules();
                if !Arc::ptr_eq(&rules.0, &table.game.rules.0) {
                    table.reload(&rules)?;
                }
                status(asker, &table.game, None)
            }),
            Request::Close {} => {
                self.games.close(asker.game).map(|()| Body::Closed { closed: asker.game.into() })
            }
            Request::Games {} => Ok(Body::Games { games: self.games.ids() }),

            Request::Status {} => self.read(asker, |game| status(asker, game, None)),
            Request::Answer(picks) => self.play(asker, |game| {
                let answer = asker.own(game, picks)?;
                Ok(game.answer(answer)?)
            }),
            Request::Bot { bot, seed, id } => self.play_bot(asker, bot, seed, id),
            Request::Concede { seat } => {
                let seat = asker.seat_meant(seat.as_deref())?;
                self.play(asker, |game| Ok(game.concede(seat)?))
            }
            Request::AutoPass { seat, on } => {
                let seat = asker.seat_meant(seat.as_deref())?;
                self.play(asker, |game| Ok(game.set_auto_pass(seat, on.unwrap_or(true))?))
            }
            Request::Undo {} => self.with_table(asker, |table| {
                table.game_mut().undo()?;
                let playback = table.playback.take();
                table.playback = playback.map(|(replay, taken)| {
                    let taken = replay.before_last_of(taken);
                    (replay, taken)
                });
                status(asker, &table.game, None)
            }),

            Request::View { seat } => self.read(asker, |game| {
                let seat = asker.seat_meant(seat.as_deref())?;
                Ok(Body::View { view: game.view(seat)?, next: game.event_count(seat)? })
            }),
            Request::Events { seat, since } => self.read(asker, |game| {
                let since = since.map_or(0, Whole::index);
                let events = game.read_events(asker.seat_meant(seat.as_deref())?, since)?;
                Ok(Body::Events { next: since + events.len(), events })
            }),
            Request::Log { seat, since } => self.read(asker, |game| {
                let seat = asker.seat_meant(seat.as_deref())?;
                let page = game.log(seat, since.map_or(0, Whole::index))?;
                Ok(Body::Log { entries: page.entries, next: page.next })
            }),
            Request::Text { seat, thing, target } => self.read(asker, |game| {
                let seat = asker.seat_meant(seat.as_deref())?;
                Ok(Body::Text { text: game.text(seat, &thing, target.as_ref())? })
            }),
            Request::Texts { seat } => self.read(asker, |game| {
                Ok(Body::Texts { texts: game.texts(asker.seat_meant(seat.as_deref())?)? })
            }),
            Request::WhyNot { seat, action, card, target, slot, params } => {
                let named = [("card", &card), ("target", &target), ("slot", &slot)];
                let named = named.into_iter().filter_map(|(name, at)| Some((name, at.as_ref()?)));
                let others = params.iter().flatten().map(|(name, at)| (name.as_str(), at));
                let params: Vec<(&str, &Handle)> = named.chain(others).collect();
                self.read(asker, |game| {
                    let seat = seat.as_deref().or(asker.seat).or(game.asked());
                    let seat = asker.seat_meant(seat.or(game.rules.seats().next()))?;
                    Ok(Body::Reason { reason: game.why_not(seat, &action, &params)? })
                })
            }
            Request::Preview(picks) => self.read(asker, |game| {
                Ok(Body::Preview { preview: game.preview(asker.own(game, picks)?)? })
            }),
            Request::Accepts { picks, id } => self.read(asker, |game| {
                let seat = check_decision(asker, game, id)?;
                let picks: Vec<usize> = picks.into_iter().map(Whole::index).collect();
                Ok(Body::Accepts { accepts: game.accepts_as(seat, &picks) })
            }),
            Request::Evaluate { expression } => {
                self.read(asker, |game| Ok(Body::Value { value: game.evaluate(&expression)? }))
            }

            Request::Language { seat, language } => self.with_table(asker, |table| {
                table.game_mut().set_language(asker.seat_meant(seat.as_deref())?, &language)?;
                status(asker, &table.game, None)
            }),
            Request::Catalog { language } => {
                let rules = self.rules_of(asker)?;
                let rules =
                    language.map_or(Ok(rules.clone()), |language| rules.in_language(&language))?;
                Ok(Body::Catalog { catalog: Box::new(rules.catalog()), layout: rules.layout() })
            }
            Request::CardText { card } => {
                let rules = self.rules_of(asker)?;
                let unknown = || Error::unknown("card", &card, rules.0.schema.card_ids());
                Ok(Body::Printed { printed: rules.card_text(&card).ok_or_else(unknown)? })
            }
            Request::StatusText { status, stacks } => {
                let rules = self.rules_of(asker)?;
                let known = || rules.0.catalog.statuses.names(Names::TOP);
                let text = rules.status_text(&status, stacks.map(Whole::signed));
                let printed = text.ok_or_else(|| Error::unknown("status", &status, known()))?;
                Ok(Body::Printed { printed })
            }
            Request::CheckDeck { deck } => {
                Ok(Body::Broken { broken: decks::check(&self.rules_of(asker)?, &deck)? })
            }
            Request::Setup { r#match } => {
                let setup = self.pack().setup(r#match.map(Into::into))?;
                Ok(Body::Setup { setup })
            }
            Request::Warnings {} => {
                Ok(Body::Warnings { warnings: Problem::all(self.rules_of(asker)?.warnings()) })
            }

            Request::Save {} => self.read(asker, |game| Ok(Body::Save { save: game.save() })),
            Request::Replay {} => {
                self.read(asker, |game| Ok(Body::Replay { replay: game.replay().to_string() }))
            }
            Request::PlayReplay { replay, steps } => self.play_replay(asker, &replay, steps),
            Request::Step { steps } => self.with_table(asker, |table| {
                // A later step may fail after earlier ones went well.
                let mut stepped = table.clone();
                let answers = step(&mut stepped, steps.map_or(1, Whole::index))?;
                *table = stepped;
                playback_status(table, answers)
            }),
        }
    }

    pub(super) fn with_table<T>(
        &self,
        asker: Asker,
        work: impl FnOnce(&mut Table) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.games.with(asker.game, |table| {
            asker.must_be_known_to(&table.game.rules)?;
            work(table)
        })
    }

    fn read<T>(
        &self,
        asker: Asker,
        read: impl FnOnce(&Game) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_table(asker, |table| read(&table.game))
    }

    /// Makes a move of the game's own, after which it follows no replay.
    fn play(&self, asker: Asker, play: impl FnOnce(&mut Game) -> Result<(), Failure>) -> Served {
        self.with_table(asker, |table| {
            play(table.game_mut())?;
            table.playback = None;
            let decision = table.game_mut().decision_in_place(asker.seat)?;
            Ok(status_with(decision, asker, &table.game, None))
        })
    }

    fn open(&self, id: &str, make: impl FnOnce() -> Result<Table, Failure>) -> Served {
        self.games.put(id, make, |table| status(Asker { game: id, seat: None }, &table.game, None))
    }

    /// The game's rules in the asker's language, or before there is a game, those that it would get.
    fn rules_of(&self, asker: Asker) -> Result<Rules, Failure> {
        let own =
            self.games.with_any(asker.game, |table| Ok(table.map(|at| at.game.rules.clone())));
        let rules = own?.unwrap_or_else(|| self.rules());
        Ok(asker.seat.map_or(Ok(rules.clone()), |seat| {
            rules.viewer(seat).map(|seat| rules.as_read_by(seat))
        })?)
    }

    /// The pack is loaded with no lock held, so every game plays on meanwhile.
    fn reload(&self, id: &str, edits: Edits) -> Served {
        let may_be_missing = id == DEFAULT_GAME;
        if !may_be_missing {
            self.games.with(id, |_| Ok(()))?;
        }
        let pack = Arc::new(self.pack().reloaded(edits)?);
        let warnings = Problem::all(pack.rules.warnings());
        self.games.with_any(id, |table| {
            let (decision, outcome) = match table {
                Some(table) => {
                    table.reload(&pack.rules)?;
                    (table.game.decision(), table.game.outcome())
                }
                None if may_be_missing => (None, None),
                None => return Err(no_game(id)),
            };
            self.set_pack(pack);
            Ok(Body::Reloaded { decision, outcome, warnings })
        })
    }

    fn play_replay(&self, asker: Asker, replay: &str, steps: Option<Whole>) -> Served {
        let answers = std::cell::Cell::default();
        let make = || {
            let replay: Replay = replay.parse()?;
            let mut table = Table::new(replay.play(&self.rules())?.into_game());
            table.playback = Some((Arc::new(replay), 0));
            answers.set(step(&mut table, steps.map_or(usize::MAX, Whole::index))?);
            Ok(table)
        };
        self.games.put(asker.game, make, |table| playback_status(table, answers.take()))
    }

    #[cfg(not(feature = "lab"))]
    fn play_bot(&self, _: Asker, _: Option<String>, _: Option<Whole>, _: Option<Whole>) -> Served {
        Err(Failure::new("unknown", "this build of onplay has no bots; turn on its feature `lab`"))
    }
}

pub(super) fn status(asker: Asker, game: &Game, picks: Option<Vec<usize>>) -> Served {
    let decision =
        asker.seat.map_or_else(|| Ok(game.decision()), |seat| game.decision_for(seat))?;
    Ok(status_with(decision, asker, game, picks))
}

fn status_with(
    decision: Option<crate::Decision>,
    asker: Asker,
    game: &Game,
    picks: Option<Vec<usize>>,
) -> Body {
    let can_undo = asker.seat.is_none() && game.can_undo();
    // A seat is not told who else has yet to decide, which may turn on what they hold.
    let waiting =
        if asker.seat.is_none() && game.now.parts.is_some() { game.waiting() } else { Vec::new() };
    let waiting = waiting.into_iter().map(String::from).collect();
    let reader = asker
        .seat
        .filter(|_| game.now.engine.is_over())
        .and_then(|seat| game.rules.viewer(seat).ok());
    let outcome = reader.map(|seat| game.now.outcome(&game.rules, game.sight(seat).language()));
    Body::Status { decision, waiting, outcome: outcome.or_else(|| game.outcome()), picks, can_undo }
}

/// Refuses what `answer` would, whatever its picks. Gives the seat whose decision is meant.
pub(super) fn check_decision(
    asker: Asker,
    game: &Game,
    id: Option<Whole>,
) -> Result<onplay_engine::ids::Thing, Failure> {
    let answer = asker.own(game, Answer::default())?;
    let (seat, _) = game.resolve(id.into_iter().fold(answer, |answer, id| answer.to(id.0)))?;
    game.asked().ok_or_else(|| Error::new(ErrorKind::Refused, "the game is over"))?;
    Ok(seat)
}

fn followed(table: &Table) -> Result<(Arc<Replay>, usize), Failure> {
    let missing = || Failure::new("refused", "this game follows no replay: send `play_replay`");
    table.playback.clone().ok_or_else(missing)
}

/// Gives up to so many of the replay's answers, and tells them in words.
fn step(table: &mut Table, most: usize) -> Result<Vec<String>, Failure> {
    let (replay, taken) = followed(table)?;
    let mut playback = replay.resume(Game::clone(&table.game), taken);
    let steps = std::iter::from_fn(|| playback.step().transpose());
    let answers = steps.take(most).collect::<Result<Vec<_>, _>>()?;
    table.game = Arc::new(playback.into_game());
    table.playback = Some((replay, taken + answers.len()));
    Ok(answers)
}

fn playback_status(table: &Table, answers: Vec<String>) -> Served {
    let (replay, taken) = followed(table)?;
    let playback = replay.resume(Game::clone(&table.game), taken);
    Ok(Body::Playback {
        decision: table.game.decision(),
        outcome: table.game.outcome(),
        answers,
        remaining: playback.remaining(),
        as_recorded: playback.has_ended_as_recorded(),
    })
}

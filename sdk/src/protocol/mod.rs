//! The host protocol: one JSON object in, one out. `onplay serve` and the C library both use it.
//!
//! `docs/protocol.md` lists the requests, and [`SCHEMA`] their shapes.

mod reply;
mod request;
#[cfg(test)]
mod schema;

use reply::{Body, Failure, Reply};
use request::{Request, Whole};
use serde::Deserialize;
use serde_json::Value;

use crate::{Answer, Error, Game, Handle, Rules, Setup, random_seed};

/// A longer request is refused.
pub const MAX_REQUEST_BYTES: usize = 32 << 20;

/// The JSON schema (draft-07) of requests and replies.
pub const SCHEMA: &str = include_str!("../../protocol.schema.json");

/// Holds one game at a time, and answers requests about it.
#[derive(Debug)]
pub struct Server {
    rules: Rules,
    game: Option<Game>,
    /// The last one used, since some learn the game first.
    #[cfg(feature = "lab")]
    bot: Option<(String, crate::lab::Bot)>,
}

/// Whose request it is: a seat's, or the host's own.
#[derive(Clone, Copy)]
struct Asker<'a>(Option<&'a str>);

impl<'a> Asker<'a> {
    /// The seat that a request is about.
    fn seat(self, named: Option<&'a str>) -> Result<&'a str, Failure> {
        match (self.0, named) {
            (Some(own), Some(other)) if own != other => {
                Err(Failure::forbidden(format!("{own} may not do that for another seat")))
            }
            (own, named) => {
                own.or(named).ok_or_else(|| Failure::bad("this request needs a `seat`"))
            }
        }
    }

    fn must_be_asked(self, game: &Game) -> Result<(), Failure> {
        match self.0.zip(game.asked()).filter(|(own, asked)| own != asked) {
            Some((own, asked)) => {
                Err(Failure::forbidden(format!("{asked} must decide, not {own}")))
            }
            None => Ok(()),
        }
    }

    fn told(self, error: Error) -> Failure {
        if self.0.is_some() { Failure::for_a_seat(error) } else { error.into() }
    }

    fn status(self, game: &Game, picks: Option<Vec<usize>>) -> Result<Body<'static>, Failure> {
        let decision =
            self.0.map_or_else(|| Ok(game.decision()), |seat| game.decision_for(seat))?;
        Ok(Body::Status { decision, outcome: game.outcome(), picks })
    }
}

impl Server {
    /// A server with no game yet.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            game: None,
            #[cfg(feature = "lab")]
            bot: None,
        }
    }

    /// The game, after `new` or `load`.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The reply to a request, on one line. A request that is bad or fails changes nothing.
    pub fn request(&mut self, json: impl AsRef<[u8]>) -> String {
        let read = request::read(json.as_ref());
        Reply::write(read.and_then(|(request, seat)| self.serve(request, Asker(seat.as_deref()))))
    }

    /// The reply to a player's request, as if it had `"as": seat`, whatever it says itself.
    pub fn request_as(&mut self, seat: &str, json: impl AsRef<[u8]>) -> String {
        Reply::write(request::read(json.as_ref()).and_then(|(request, claimed)| {
            Asker(Some(seat)).seat(claimed.as_deref())?;
            self.serve(request, Asker(Some(seat)))
        }))
    }

    fn serve(&mut self, request: Request, asker: Asker) -> Result<Body<'_>, Failure> {
        asker.0.map(|seat| self.rules.seat(seat)).transpose()?;
        match request {
            Request::New { .. }
            | Request::Save {}
            | Request::Load { .. }
            | Request::Undo {}
            | Request::Replay {}
                if asker.0.is_some() =>
            {
                Err(Failure::forbidden("only the host may do that, with no `as`"))
            }
            Request::Catalog {} => Ok(Body::Catalog { catalog: self.rules.catalog() }),
            Request::New { r#match, seed } => {
                let seed = seed.map_or_else(random_seed, |seed| Ok(seed.0))?;
                let game = self.rules.start_with_events(&self.setup(r#match)?, seed)?;
                asker.status(self.replace(game), None)
            }
            Request::Load { save } => {
                let mut game = self.rules.restore(&save)?;
                game.keep_events();
                asker.status(self.replace(game), None)
            }
            Request::Status {} => asker.status(self.running()?, None),
            Request::Answer(picks) => self.answer(picks.into(), asker, None),
            Request::Bot { bot, seed, id } => {
                asker.must_be_asked(self.running()?)?;
                let name = bot.as_deref().unwrap_or("eager");
                if asker.0.is_some() && name.contains(':') {
                    return Err(Failure::forbidden("only the host may set how long a bot thinks"));
                }
                let answer = self.ask_bot(name, seed, asker)?;
                let picks = answer.picks().to_vec();
                self.answer(id.into_iter().fold(answer, |at, id| at.to(id.0)), asker, Some(picks))
            }
            Request::Concede { seat } => {
                let seat = asker.seat(seat.as_deref())?;
                let game = self.running()?;
                game.concede(seat).map_err(|error| asker.told(error))?;
                asker.status(game, None)
            }
            Request::View { seat } => {
                Ok(Body::View { view: self.running()?.view(asker.seat(seat.as_deref())?)? })
            }
            Request::Events { seat, since } => {
                let since = since.map_or(0, Whole::index);
                let events = self.running()?.events(asker.seat(seat.as_deref())?, since)?;
                Ok(Body::Events { events, next: since + events.len() })
            }
            Request::WhyNot { seat, action, card, target, slot, params } => {
                let game = &*self.running()?;
                let seat =
                    seat.as_deref().or(asker.0).or(game.asked()).or(game.rules.seats().next());
                let named = [("card", &card), ("target", &target), ("slot", &slot)];
                let named = named.into_iter().filter_map(|(name, at)| Some((name, at.as_ref()?)));
                let others = params.iter().flatten().map(|(name, at)| (name.as_str(), at));
                let params: Vec<(&str, &Handle)> = named.chain(others).collect();
                Ok(Body::Reason { reason: game.why_not(asker.seat(seat)?, &action, &params)? })
            }
            Request::Preview(picks) => {
                let game = self.running()?;
                asker.must_be_asked(game)?;
                Ok(Body::Preview {
                    preview: game.preview(picks).map_err(|error| asker.told(error))?,
                })
            }
            Request::Save {} => Ok(Body::Save { save: self.running()?.save() }),
            Request::Replay {} => Ok(Body::Replay { replay: self.running()?.replay().to_string() }),
            Request::Undo {} => {
                let game = self.running()?;
                game.undo()?;
                asker.status(game, None)
            }
        }
    }

    fn running(&mut self) -> Result<&mut Game, Failure> {
        let none = || Failure::new("no_game", "there is no game yet: send `new` or `load`");
        self.game.as_mut().ok_or_else(none)
    }

    fn replace(&mut self, game: Game) -> &Game {
        // What a bot learnt from one game must not steer it in the next.
        #[cfg(feature = "lab")]
        self.bot.take();
        self.game.insert(game)
    }

    fn setup(&self, given: Option<Value>) -> Result<Setup, Failure> {
        match given {
            Some(Value::String(id)) => Ok(self.rules.setup(&id)?),
            Some(map @ Value::Object(_)) => {
                Setup::deserialize(map).map_err(|error| Failure::bad(error.to_string()))
            }
            Some(_) => Err(Failure::bad("`match` takes an id, or a match written out")),
            None => match self.rules.matches().first() {
                Some(id) => Ok(self.rules.setup(id)?),
                None => Err(Failure::bad("the pack has no `matches`, so write one out in `match`")),
            },
        }
    }

    fn answer(
        &mut self,
        answer: Answer,
        asker: Asker,
        picks: Option<Vec<usize>>,
    ) -> Result<Body<'static>, Failure> {
        let game = self.running()?;
        asker.must_be_asked(game)?;
        game.answer(answer).map_err(|error| asker.told(error))?;
        asker.status(game, picks)
    }

    #[cfg(feature = "lab")]
    fn ask_bot(
        &mut self,
        name: &str,
        seed: Option<Whole>,
        asker: Asker,
    ) -> Result<Answer, Failure> {
        let seed = seed.map_or_else(random_seed, |seed| Ok(seed.0))?;
        let bot = match self.bot.take().filter(|(known, _)| known == name) {
            Some(kept) => kept,
            None => (name.to_owned(), crate::lab::Bot::new(&self.rules, name, 0)?),
        };
        let game = self.running()?.clone();
        let (_, bot) = self.bot.insert(bot);
        bot.reseed(seed);
        bot.choose(&game).map_err(|error| asker.told(error))
    }

    #[cfg(not(feature = "lab"))]
    fn ask_bot(&mut self, _: &str, _: Option<Whole>, _: Asker) -> Result<Answer, Failure> {
        Err(Failure::new("unknown", "this build of onplay has no bots; turn on its feature `lab`"))
    }
}

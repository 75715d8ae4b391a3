//! Whose request it is, and what each may ask.

use super::DEFAULT_GAME;
use super::read::Envelope;
use super::reply::Failure;
use super::request::Request;
use crate::{Answer, Game, Rules, SPECTATOR};

/// Where the host has seated the sender of a request.
#[derive(Clone, Copy)]
pub(super) struct Player<'a> {
    pub game: &'a str,
    pub seat: &'a str,
}

#[derive(Clone, Copy)]
pub(super) struct Asker<'a> {
    /// The id of the game that the request is about.
    pub game: &'a str,
    /// A seat or [`SPECTATOR`]. None for the host.
    pub seat: Option<&'a str>,
}

impl Request {
    fn is_for_spectators(&self) -> bool {
        matches!(
            self,
            Self::Status {}
                | Self::View { .. }
                | Self::Events { .. }
                | Self::Log { .. }
                | Self::Text { .. }
                | Self::Texts { .. }
                | Self::Catalog { .. }
                | Self::CardText { .. }
                | Self::StatusText { .. }
                | Self::CheckDeck { .. }
        )
    }

    /// A request that is not listed here is for the host alone.
    fn is_for_seats(&self) -> bool {
        self.is_for_spectators()
            || matches!(
                self,
                Self::Answer(_)
                    | Self::Bot { .. }
                    | Self::Concede { .. }
                    | Self::AutoPass { .. }
                    | Self::Language { .. }
                    | Self::WhyNot { .. }
                    | Self::Preview(_)
                    | Self::Accepts { .. }
            )
    }
}

impl<'a> Asker<'a> {
    pub fn of(envelope: &'a Envelope, player: Option<Player<'a>>) -> Result<Self, Failure> {
        let (game, seat) = (envelope.game.as_deref(), envelope.seat.as_deref());
        let Some(player) = player else {
            return Ok(Self { game: game.unwrap_or(DEFAULT_GAME), seat });
        };
        let asker = Self { game: player.game, seat: Some(player.seat) };
        if game.is_some_and(|game| game != player.game) {
            return Err(Failure::forbidden("a player may not ask about another game"));
        }
        asker.seat_meant(seat).map(|_| asker)
    }

    pub fn may_ask(self, request: &Request) -> Result<(), Failure> {
        match self.seat {
            Some(_) if !request.is_for_seats() => {
                Err(Failure::forbidden("only the host may do that, with no `as`"))
            }
            Some(SPECTATOR) if !request.is_for_spectators() => {
                Err(Failure::forbidden("a spectator may not do that"))
            }
            _ => Ok(()),
        }
    }

    pub fn must_be_known_to(self, rules: &Rules) -> Result<(), Failure> {
        self.seat.map(|seat| rules.viewer(seat)).transpose()?;
        Ok(())
    }

    /// The seat that a request is about.
    pub fn seat_meant<'b>(self, named: Option<&'b str>) -> Result<&'b str, Failure>
    where
        'a: 'b,
    {
        match (self.seat, named) {
            (Some(own), Some(other)) if own != other => {
                Err(Failure::forbidden(format!("{own} may not do that for another seat")))
            }
            (own, named) => {
                own.or(named).ok_or_else(|| Failure::bad("this request needs a `seat`"))
            }
        }
    }

    pub fn must_be_asked(self, game: &Game) -> Result<(), Failure> {
        let is_another =
            |(own, asked): &(&str, &str)| own != asked && !game.waiting().contains(own);
        match self.seat.zip(game.asked()).filter(is_another) {
            Some((own, asked)) => {
                Err(Failure::forbidden(format!("{asked} must decide, not {own}")))
            }
            None => Ok(()),
        }
    }

    /// An answer as the asker gives it. Where several seats decide at once, it is for its own decision.
    pub fn own(self, game: &Game, answer: impl Into<Answer>) -> Result<Answer, Failure> {
        self.must_be_asked(game)?;
        Ok(match self.seat.filter(|_| game.now.parts.is_some()) {
            Some(seat) => answer.into().by(seat),
            None => answer.into(),
        })
    }

    /// As much of a failure as the asker may know.
    pub fn told(self, failure: Failure) -> Failure {
        if self.seat.is_some() { failure.for_a_seat() } else { failure }
    }
}

//! How a game ended, and why.

use std::collections::BTreeMap;

use onplay_engine::ids::Thing;
use onplay_engine::knowledge::Viewer;
use onplay_engine::pack::Entry;
use onplay_engine::pack::defs::EndingDef;
use onplay_engine::run::{Machine, Probe, Rules};
use onplay_engine::schema::{Holder, Rule};
use onplay_engine::state::{EndedBy, Seats, State};
use onplay_engine::text::Filling;
use onplay_engine::text::translation::{Context, Language, usual_label};

use crate::pack_words::{capitalized, filling, public_name, shown_member};
use crate::rules::seat_id;
use crate::view::SeatNames;
use crate::{Game, view};

data! {
    /// How a game ended.
    pub struct Outcome {
        /// With their teammates. Empty in a draw, and when a game's only seat or team has lost.
        pub winners: Vec<String>,
        /// Every other seat. In a draw, only those that were out while others played on.
        #[serde(default)]
        pub losers: Vec<String>,
        /// Whether the game is a draw.
        #[serde(default)]
        pub draw: bool,
        /// Why it ended.
        #[serde(default)]
        pub reason: EndReason,
        /// Each seat's score, if the pack has one. A passive seat has none, unless all that play
        /// are against it.
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        pub scores: BTreeMap<String, i64>,
        /// The teams that the pack names, in the order of their first seats.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub teams: Vec<TeamOutcome>,
    }

    /// How a game ended for a team.
    pub struct TeamOutcome {
        /// The `team` of its seats in the pack.
        pub id: String,
        /// Its seats, in order.
        pub seats: Vec<String>,
        /// Whether it is among the winners.
        pub won: bool,
        /// The sum of its seats' scores, if they have any.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub score: Option<i64>,
    }

    /// What ended a game. It is the same for every seat.
    #[derive(Default)]
    pub struct EndReason {
        /// What sort of thing did.
        pub cause: EndCause,
        /// A sentence: "Player 2 has no health left."
        pub message: String,
        /// The seats that won, lost, drew or conceded at that moment. Others may have been out before.
        pub seats: Vec<String>,
        /// The ability or the rule that took the step that ended it, as in an event's `cause`.
        /// None if not every seat could see it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ability: Option<String>,
        /// The id of the card that had that ability.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub card: Option<String>,
        /// The id of the one of the pack's `endings` that gave the message.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub ending: Option<String>,
    }

    /// What sort of thing ended a game.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "snake_case")]
    pub enum EndCause {
        /// The pack's step `win`.
        Win,
        /// The pack's step `lose`.
        Lose,
        /// The pack's step `end_by_score`.
        Score,
        /// The pack's step `end_in_draw`.
        Draw,
        /// A seat conceded.
        Conceded,
        /// The last of `max_turns` has ended.
        TurnLimit,
        /// Abilities set each other off past `max_steps`, in a pack that makes that a draw.
        EndlessLoop,
        /// The game was over when it was saved, in a format that did not say why.
        #[default]
        Unknown,
    }
}

fn seats(rules: &Rules, set: Seats) -> impl Iterator<Item = Thing> {
    State::seats(rules).filter(move |&seat| set.has(seat))
}

fn ids(rules: &Rules, set: Seats) -> Vec<String> {
    seats(rules, set).map(|seat| seat_id(rules, seat).to_owned()).collect()
}

impl Outcome {
    pub(crate) fn of(rules: &Rules, state: &State, names: (&SeatNames, Language)) -> Self {
        let mut copy = Machine::of(state.clone());
        let probe = &mut Probe::new(rules, &mut copy);
        let scored = rules.schema.scoring.map_or(Seats::EMPTY, |_| state.rivals(rules));
        let scores = Vec::from_iter(
            seats(rules, scored).filter_map(|seat| Some((seat, probe.score(seat).ok()?))),
        );
        let total = |seat: Thing| {
            let team = State::team_of(rules, seat);
            let own = scores.iter().filter(|(seat, _)| team.has(*seat));
            own.map(|&(_, score)| score).reduce(i64::saturating_add)
        };
        let winners = state.table.winners;
        let is_tie_broken = winners.first().is_some_and(|winner| {
            let mut beaten = seats(rules, scored.without(winners | state.table.lost));
            beaten.any(|seat| total(seat) == total(winner))
        });
        let heads =
            State::seats(rules).zip(&rules.schema.seats).filter(|(seat, at)| at.team == *seat);
        let teams = heads.filter_map(|(seat, at)| {
            let team = State::team_of(rules, seat).without(state.table.absent);
            Some(TeamOutcome {
                id: at.team_id.clone().filter(|_| !team.is_empty())?,
                seats: ids(rules, team),
                won: !(winners & team).is_empty(),
                score: total(seat),
            })
        });
        Self {
            teams: teams.collect(),
            scores: scores.iter().map(|&(seat, n)| (seat_id(rules, seat).into(), n)).collect(),
            winners: ids(rules, state.table.winners),
            losers: ids(rules, state.losers(rules)),
            draw: state.is_draw(rules),
            reason: EndReason::of(rules, state, names, is_tie_broken, probe),
        }
    }
}

impl EndReason {
    fn of(
        rules: &Rules,
        state: &State,
        names: (&SeatNames, Language),
        is_tie_broken: bool,
        probe: &mut Probe,
    ) -> Self {
        let ending = state.table.ending;
        let of_engine = |id| rules.catalog.endings.top(id).map(|at| &rules.catalog.endings[at]);
        let (cause, worded, usual) = match ending.by {
            EndedBy::Win => (
                EndCause::Win,
                of_pack(rules, state, probe),
                usual_label("$it (wins/win)[ because of $card]"),
            ),
            EndedBy::Lose => (
                EndCause::Lose,
                of_pack(rules, state, probe),
                usual_label("$it (loses/lose)[ because of $card]"),
            ),
            EndedBy::Score => {
                let usual = match () {
                    _ if state.table.winners.is_empty() => usual_label("the scores are level"),
                    _ if is_tie_broken => usual_label("$it (is/are) ahead on the tie-break"),
                    _ if ending.seats == state.rivals(rules) => usual_label("the game is over"),
                    _ => usual_label("$it (has/have) the best score"),
                };
                (EndCause::Score, of_pack(rules, state, probe), usual)
            }
            EndedBy::Draw => (
                EndCause::Draw,
                of_pack(rules, state, probe),
                usual_label("nobody wins[ because of $card]"),
            ),
            EndedBy::Concession => {
                (EndCause::Conceded, of_engine("conceded"), usual_label("$it (has/have) conceded"))
            }
            EndedBy::TurnLimit => (
                EndCause::TurnLimit,
                of_engine("turn_limit"),
                usual_label("the last turn has ended"),
            ),
            EndedBy::EndlessLoop => (
                EndCause::EndlessLoop,
                of_engine("endless_loop"),
                usual_label("the game is caught in an endless loop"),
            ),
            EndedBy::Unknown => (EndCause::Unknown, None, usual_label("the game is over")),
        };
        let text = worded.and_then(|entry| entry.def.text.as_ref());
        let words = text.map_or(usual, |text| text.as_str());
        let card = &rules.schema.definitions[ending.card].id;
        Self {
            cause,
            message: sentence(rules, state, names, words, probe),
            seats: ids(rules, ending.seats),
            ability: (!ending.ability.is_none()).then(|| view::ability_id(rules, ending.ability)),
            card: (!ending.card.is_none()).then(|| card.clone()),
            ending: worded.map(|entry| entry.name.to_string()),
        }
    }
}

/// The first of the pack's endings that is true of the game as it ended.
fn of_pack<'a>(rules: &'a Rules, state: &State, probe: &mut Probe) -> Option<&'a Entry<EndingDef>> {
    let ending = state.table.ending;
    let catalog = &rules.catalog;
    let ability = &rules.schema.abilities[ending.ability];
    let behind = match ability.holder {
        Holder::Rule(Rule::Check(entry)) => Some(&catalog.checks[entry].name.value),
        Holder::Rule(Rule::Action(entry)) => Some(&catalog.actions[entry].name.value),
        _ => ability.id.as_ref(),
    };
    let causes = [behind, Some(&rules.schema.definitions[ending.card].id)];
    rules.tree.endings.iter().zip(&rules.program.endings).find_map(|(known, &test)| {
        let entry = &catalog.endings[known.entry];
        let EndingDef { winner, loser, draw, by, .. } = &entry.def;
        let of_other_results = match ending.by {
            EndedBy::Lose => [winner, draw],
            _ if state.table.winners.is_empty() => [winner, loser],
            _ => [loser, draw],
        };
        let fits = of_other_results.iter().all(|test| test.is_none())
            && by.as_ref().is_none_or(|by| causes.contains(&Some(&by.value)))
            && seats(rules, ending.seats)
                .all(|seat| probe.call(test, seat, &[]).is_ok_and(|holds| holds != 0));
        fits.then_some(entry)
    })
}

fn sentence(
    rules: &Rules,
    state: &State,
    (names, language): (&SeatNames, Language),
    template: &str,
    probe: &mut Probe,
) -> String {
    let ending = state.table.ending;
    let onlooker = Viewer::new(rules, state, Viewer::ONLOOKER);
    let name = |thing| {
        names.given(thing).map_or_else(
            || public_name(rules, thing, language),
            |name| language.name(Context::Seat, name).into(),
        )
    };
    let words = language.fill_in(template, |blank, member| {
        let things = match blank {
            "it" => Vec::from_iter(seats(rules, ending.seats)),
            _ => {
                Vec::from_iter((!ending.card.is_none()).then(|| Thing::of_definition(ending.card)))
            }
        };
        Some(match member.zip(things.first()) {
            Some((member, &thing)) => {
                filling(shown_member(onlooker, probe, thing, member), language, name)
            }
            None => Filling::Names(things.into_iter().map(name).collect()),
        })
    });
    let stop =
        if words.trim_end().ends_with(|last: char| last.is_alphanumeric()) { "." } else { "" };
    capitalized(&words) + stop
}

impl Game {
    /// None until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.now.engine.is_over().then(|| self.now.outcome(&self.rules, self.rules.language()))
    }
}

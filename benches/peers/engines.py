"""The ways of playing that speed.py times. Each plays so many games, and says what that took."""

import json
import logging
import random
import resource
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyspiel
from pyminion.bots.bot import Bot, BotDecider
from pyminion.core import Card
from pyminion.expansions import base
from pyminion.game import Game

GALLERY = Path(__file__).resolve().parents[2] / "examples" / "gallery"
# How many games are played outside the timing, to count a peer's decisions.
COUNTED_GAMES = 2000
DEALS = 50


@dataclass(frozen=True)
class Timing:
    games: int
    cpu_seconds: float
    # Means for one game, where they are known.
    decisions: float | None = None
    turns: float | None = None


# Takes about how many games to play, and a seed.
Player = Callable[[int, int], Timing]


def timed_command(*command: object) -> tuple[Any, float]:
    """What a command prints as JSON, and all of its CPU time, starting and loading included."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    done = subprocess.run(list(map(str, command)), check=False, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return json.loads(done.stdout), spent() - before


@dataclass(frozen=True)
class Onplay:
    binaries: Path
    pack: str
    bot: str = "random"
    # The pack's first, if none is named.
    match: str | None = None

    def simulate(self, games: int, seed: int) -> Timing:
        return self._library("simulate", games, seed)

    def answer(self, games: int, seed: int) -> Timing:
        return self._library("answer", games, seed)

    def _library(self, way: str, games: int, seed: int) -> Timing:
        match = [self.match] if self.match else []
        means, seconds = timed_command(
            self.binaries / "games", way, GALLERY / self.pack, self.bot, games, seed, *match
        )
        return Timing(games, seconds, means["decisions"], means["turns"])

    def command(self, games: int, seed: int) -> Timing:
        options = ["--bots", self.bot, "--games", games, "--seed", seed, "--threads", 1, "--json"]
        match = ["--match", self.match] if self.match else []
        report, seconds = timed_command(
            self.binaries / "onplay", "sim", GALLERY / self.pack, *options, *match
        )
        return Timing(games, seconds, report["actions"]["mean"], report["turns"]["mean"])


@dataclass(frozen=True)
class OpenSpiel:
    name: str

    def whole_games(self, games: int, seed: int) -> Timing:
        """Python starts each game, and the rest is C++."""
        game = pyspiel.load_game(self.name)
        seats = range(game.num_players())
        bots = [pyspiel.make_uniform_random_bot(seat, 16 * seed + seat) for seat in seats]
        first = seed << 24
        new_state, evaluate = game.new_initial_state, pyspiel.evaluate_bots
        start = time.process_time()
        for number in range(first, first + games):
            evaluate(new_state(), bots, number)
        seconds = time.process_time() - start

        decisions = 0
        for number in range(first, first + COUNTED_GAMES):
            state = new_state()
            evaluate(state, bots, number)
            if not state.is_terminal():
                raise SystemExit(f"a game of {self.name} did not end")
            decisions += sum(move.player >= 0 for move in state.full_history())
        return Timing(games, seconds, decisions / COUNTED_GAMES)

    def rollouts(self, games: int, seed: int) -> Timing:
        """No Python is in the loop, but neither is the deal: each starts from a copy of one."""
        game = pyspiel.load_game(self.name)
        if game.get_type().dynamics == pyspiel.GameType.Dynamics.SIMULTANEOUS:
            game = pyspiel.convert_to_turn_based(game)
        each = max(games // DEALS, 1)
        # A search of one simulation only evaluates the position that it is given.
        bot = pyspiel.MCTSBot(
            game, pyspiel.RandomRolloutEvaluator(each, seed), 2.0, 1, 10, False, seed, False
        )
        rng = random.Random(seed)
        deals = [dealt(game, rng) for _ in range(DEALS)]
        start = time.process_time()
        for state in deals:
            bot.mcts_search(state)
        return Timing(each * DEALS, time.process_time() - start)


def dealt(game: pyspiel.Game, rng: random.Random) -> pyspiel.State:
    state = game.new_initial_state()
    while state.is_chance_node():
        outcomes, chances = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(outcomes, chances)[0])
    return state


class Money(BotDecider):  # type: ignore[misc]
    """The bot `money` of our pack."""

    def action_priority(self, player: Bot, game: Game) -> Iterator[Card]:
        return iter(())

    def buy_priority(self, player: Bot, game: Game) -> Iterator[Card]:
        coins = player.state.money
        provinces = game.supply.pile_length("Province")
        if coins >= 8:
            yield base.province
        if coins >= 5 and provinces <= 4:
            yield base.duchy
        if coins >= 2 and provinces <= 2:
            yield base.estate
        if coins >= 6:
            yield base.gold
        if coins >= 3:
            yield base.silver


def pyminion_money(games: int, seed: int) -> Timing:
    logging.disable(logging.CRITICAL)
    random.seed(seed)
    players = [Bot(decider=Money(), player_id=seat) for seat in ("p1", "p2")]
    game = Game(players, [base.base_set], random_order=False, log_stdout=False)
    turns = 0
    start = time.process_time()
    for _ in range(games):
        turns += sum(summary.turns for summary in game.play().player_summaries)
    return Timing(games, time.process_time() - start, turns=turns / games)

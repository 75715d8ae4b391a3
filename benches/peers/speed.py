"""Times whole games of onplay beside OpenSpiel and pyminion, on one core. `run` starts it."""

import argparse
import os
import statistics
import sys
from dataclasses import dataclass, field
from pathlib import Path

from engines import Onplay, OpenSpiel, Player, Timing, pyminion_money

# Our pack, OpenSpiel's game, and how many times its speed we aim at.
CLASSICS = [
    ("hearts", "hearts", 1),
    ("euchre", "euchre", 1),
    ("goofspiel", "goofspiel", 1),
    ("kuhn", "kuhn_poker", None),
    ("leduc", "leduc_poker", None),
    ("blackjack", "blackjack", None),
]
DOMINION_TARGET = 25
# How far two engines' means for a game may differ. OpenSpiel has three decisions for the cards that
# a seat passes in Hearts, and none for Goofspiel's last round.
SLACK = {"decisions": 0.15, "turns": 0.05}


@dataclass
class Way:
    name: str
    play: Player
    has_target: bool = False
    games: int = 100
    timings: list[Timing] = field(default_factory=list)

    def calibrate(self, seconds: float) -> None:
        """Finds how many games take about so long."""
        while (spent := self.play(self.games, 0).cpu_seconds) < seconds / 4:
            self.games *= 4
        self.games = max(round(self.games * seconds / spent), 100)

    def speeds(self) -> list[float]:
        return [timing.games / timing.cpu_seconds for timing in self.timings]

    def mean(self, measure: str) -> float | None:
        means = [getattr(timing, measure) for timing in self.timings]
        return None if None in means else statistics.fmean(means)


@dataclass
class Race:
    game: str
    # The others are compared with the first.
    ways: list[Way]
    target: int | None
    # What shows that all have played whole games.
    measure: str

    def run(self, rounds: int, seconds: float) -> None:
        for way in self.ways:
            way.calibrate(seconds)
        # In turn, so that a busy spell of the machine slows all alike.
        for seed in range(1, rounds + 1):
            for way in self.ways:
                way.timings.append(way.play(way.games, seed))

    def ratio(self, way: Way) -> float:
        return statistics.median(way.speeds()) / statistics.median(self.ways[0].speeds())

    def row(self, way: Way) -> str:
        speeds, mean = way.speeds(), way.mean(self.measure)
        cells = [
            self.game,
            way.name,
            f"{statistics.median(speeds):,.0f}",
            f"{min(speeds):,.0f} to {max(speeds):,.0f}",
            f"{self.ratio(way):.2f}",
            "" if mean is None else f"{mean:.2f} {self.measure}",
        ]
        return f"| {' | '.join(cells)} |"

    def problems(self) -> list[str]:
        found = []
        expected = self.ways[0].mean(self.measure)
        for way in self.ways[1:]:
            mean = way.mean(self.measure)
            if expected and mean is not None and abs(mean / expected - 1) > SLACK[self.measure]:
                found.append(f"has {mean:.2f} {self.measure}, not {expected:.2f}: {way.name}")
            if way.has_target and self.target and self.ratio(way) <= self.target:
                found.append(f"is not above {self.target} times the peer: {way.name}")
        return [f"{self.game} {problem}" for problem in found]


def our_ways(onplay: Onplay) -> list[Way]:
    return [
        Way("`lab::simulate`", onplay.simulate, has_target=True),
        Way("`onplay sim`", onplay.command, has_target=True),
        Way("`Game::answer`", onplay.answer),
    ]


def races(binaries: Path) -> list[Race]:
    found = []
    for pack, name, target in CLASSICS:
        peer = OpenSpiel(name)
        theirs = [Way("OpenSpiel", peer.whole_games), Way("OpenSpiel's rollouts", peer.rollouts)]
        found.append(Race(pack, theirs + our_ways(Onplay(binaries, pack)), target, "decisions"))
    ways = [
        Way("pyminion", pyminion_money),
        *our_ways(Onplay(binaries, "dominion", "money", "two")),
    ]
    return [*found, Race("dominion", ways, DOMINION_TARGET, "turns")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only these games")
    parser.add_argument("--binaries", type=Path, required=True, help="holds onplay and games")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 100), metavar="N")
    parser.add_argument("--seconds", type=float, default=1.0, help="of each timing")
    args = parser.parse_args()
    known = {race.game: race for race in races(args.binaries)}
    if unknown := [game for game in args.games if game not in known]:
        parser.error(f"there is no game `{unknown[0]}`; there are {', '.join(known)}")

    # The programs that this starts get the same one core.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("| Game | Played by | Games a second | Range | Against the peer | A game has |")
    print("|---|---|---:|---:|---:|---:|")
    problems = []
    for game in dict.fromkeys(args.games or known):
        race = known[game]
        race.run(args.rounds, args.seconds)
        print(*map(race.row, race.ways), sep="\n", flush=True)
        problems += race.problems()
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())

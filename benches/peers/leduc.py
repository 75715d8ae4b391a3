"""What `mcts` wins from a random seat in Leduc poker, beside OpenSpiel's ISMCTS. `run` starts it."""

import argparse
import math
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path

import pyspiel

from engines import GALLERY, timed_command

ITERATIONS = [32, 200, 1000]
# ISMCTS is tried with each of these exploration constants, and its best result counts.
EXPLORATIONS = [2.0, 6.0, 18.0]
# By seat, from OpenSpiel's `best_response`. The tests work them out on our pack too.
BEST_RESPONSES = [2.0875, 2.6597]


@dataclass(frozen=True)
class Mean:
    """Chips a game, and the standard error of that."""

    chips: float
    error: float

    def __str__(self) -> str:
        return f"{self.chips:.2f} ± {1.96 * self.error:.2f}"


def ours(binaries: Path, seat: int, iterations: int, games: int) -> Mean:
    bots = ["random", "random"]
    bots[seat] = f"mcts:{iterations}"
    options = ["--bots", ",".join(bots), "--games", games, "--json"]
    report, _ = timed_command(binaries / "onplay", "sim", GALLERY / "leduc", *options)
    score = report["scores"][f"p{seat + 1}"]
    return Mean(score["mean"], score["sd"] / math.sqrt(games))


def theirs(seat: int, iterations: int, games: int, exploration: float) -> Mean:
    game = pyspiel.load_game("leduc_poker")
    bots = [pyspiel.make_uniform_random_bot(each, 1 + each) for each in range(2)]
    bots[seat] = pyspiel.ISMCTSBot(1, pyspiel.RandomRolloutEvaluator(1, 1), exploration, iterations)
    chips = [pyspiel.evaluate_bots(game.new_initial_state(), bots, n)[seat] for n in range(games)]
    return Mean(statistics.fmean(chips), statistics.stdev(chips) / math.sqrt(games))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binaries", type=Path, required=True, help="holds onplay")
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    args = parser.parse_args()
    print("| Iterations | Seat | `mcts` | ISMCTS | Best response |\n|---:|---|---:|---:|---:|")
    is_worse = False
    for iterations in ITERATIONS:
        for seat, best in enumerate(BEST_RESPONSES):
            own = ours(args.binaries, seat, iterations, args.games)
            tried = [theirs(seat, iterations, args.games, each) for each in EXPLORATIONS]
            peer = max(tried, key=lambda mean: mean.chips)
            print(f"| {iterations:,} | `p{seat + 1}` | {own} | {peer} | {best:.2f} |", flush=True)
            is_worse |= own.chips < peer.chips
    return 1 if is_worse else 0


if __name__ == "__main__":
    sys.exit(main())

#!/usr/bin/env python3
"""Spread one `onplay sim` over a Dask cluster, and print what `onplay sim` would have.

Example: onplay_dask.py --shards 64 my-game --match mirror --games 10000000

Every argument that is not listed here goes to `onplay sim`. Each worker needs onplay, and the
pack at the same path.
"""

import argparse
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from distributed import Client, KilledWorker, LocalCluster, as_completed

SHARDS_PER_THREAD = 8
SET_BY_THE_DRIVER = ("--shard", "--out", "--threads", "--csv")


def play_shard(command: list[str], shard: str) -> tuple[str, int, bytes | None, str]:
    """Runs on a worker. Gives the shard, onplay's exit status, its file if any, and its stderr."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "shard.json")
        ran = subprocess.run(
            [*command, "--threads", "1", "--shard", shard, "--out", str(file)],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        # A shard in which games failed exits with 1, but is written and counts.
        return shard, ran.returncode, file.read_bytes() if file.exists() else None, ran.stderr


def collect(client: Client, command: list[str], count: int, folder: Path) -> int:
    """Plays every shard into `folder`. Gives 0, or the status of a shard that could not run."""
    shards = [f"{index}/{count}" for index in range(1, count + 1)]
    # Dask runs the shards of a worker that dies again elsewhere; they come out the same.
    results = as_completed(
        [client.submit(play_shard, command, shard, pure=False) for shard in shards],
        with_results=True,
    )
    for done, (future, (shard, status, content, stderr)) in enumerate(results, start=1):
        if content is None:
            print(f"{stderr}error: shard {shard} ended with status {status}", file=sys.stderr)
            return 2 if status == 2 else 1
        (folder / str(done)).write_bytes(content)
        future.release()
        print(f"{done} of {count} shards", file=sys.stderr, flush=True)
    return 0


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="use this cluster, not a local one")
    where.add_argument("--workers", type=positive, help="size of the local cluster")
    parser.add_argument("--shards", type=positive, help="default: 8 for each worker thread")
    parser.add_argument("--onplay", default="onplay", help="the command, here and on the workers")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--html", metavar="FILE", help="also write a web page")
    options, for_sim = parser.parse_known_args()
    if not for_sim:
        parser.error("name a pack")
    for argument in for_sim:
        if argument.partition("=")[0] in SET_BY_THE_DRIVER:
            parser.error(f"{argument} does not work across a cluster")
    return options, for_sim


def main() -> int:
    options, for_sim = parse_arguments()
    with tempfile.TemporaryDirectory() as folder:
        with ExitStack() as stack:
            cluster = options.scheduler or stack.enter_context(
                LocalCluster(
                    n_workers=options.workers,
                    threads_per_worker=1,
                    host="127.0.0.1",
                    dashboard_address=None,
                )
            )
            client = stack.enter_context(Client(cluster))
            client.wait_for_workers(1)
            count = options.shards or SHARDS_PER_THREAD * max(1, sum(client.nthreads().values()))
            if status := collect(client, [options.onplay, "sim", *for_sim], count, Path(folder)):
                return status
        merge = [options.onplay, "merge", *map(str, Path(folder).iterdir())]
        merge += ["--json"] if options.json else []
        merge += ["--html", options.html] if options.html else []
        return subprocess.run(merge, check=False).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, KilledWorker) as error:
        sys.exit(f"error: {error}")

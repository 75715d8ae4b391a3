#!/usr/bin/env python3
"""Spread one `onplay sim` over a Dask cluster, and print what `onplay sim` would have.

Example: onplay_dask.py --shards 64 my-game --match mirror --games 10000000

Every argument that is not listed here goes to `onplay sim`. Each worker needs onplay, and the
pack at the same path.
"""

import argparse
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from distributed import Client, Future, KilledWorker, LocalCluster, as_completed

SHARDS_PER_THREAD = 8
POLL_SECONDS = 0.1
SET_BY_THE_DRIVER = ("--shard", "--out", "--threads", "--csv")


class NoWorkersError(Exception):
    """The scheduler has had no worker for as long as the user would wait."""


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


def worker_threads(client: Client, patience: int) -> int:
    """How many threads the workers have. If there is none, it says so and waits for one."""
    deadline = time.monotonic() + patience
    if not (threads := client.nthreads()):
        print(f"The scheduler has no workers; waiting up to {patience} s.", file=sys.stderr)
    while not threads:
        if time.monotonic() > deadline:
            raise NoWorkersError("the scheduler has no workers; start one, or raise --wait")
        time.sleep(POLL_SECONDS)
        threads = client.nthreads()
    return max(1, sum(threads.values()))


def finished(client: Client, futures: list[Future[Any]], patience: int) -> Iterator[Any]:
    """Each future with its result, once it is done. It keeps looking for workers, as all may die."""
    waiting = as_completed(futures, with_results=True)
    while not waiting.is_empty():
        if waiting.has_ready():
            yield next(waiting)
        else:
            worker_threads(client, patience)
            time.sleep(POLL_SECONDS)


def collect(client: Client, command: list[str], count: int, folder: Path, patience: int) -> int:
    """Plays every shard into `folder`. Gives 0, or the status of a shard that could not run."""
    shards = [f"{index}/{count}" for index in range(1, count + 1)]
    # Dask runs the shards of a worker that dies again elsewhere; they come out the same.
    futures = [client.submit(play_shard, command, shard, pure=False) for shard in shards]
    results = finished(client, futures, patience)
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
    parser.add_argument(
        "--wait",
        type=positive,
        default=30,
        metavar="SECONDS",
        help="how long the scheduler may have no workers; default: %(default)s",
    )
    parser.add_argument("--onplay", default="onplay", help="the command, here and on the workers")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--html", metavar="FILE", help="also write a web page")
    parser.add_argument("--force", action="store_true", help="replace any file with that page")
    options, for_sim = parser.parse_known_args()
    if not for_sim:
        parser.error("name a pack")
    for argument in for_sim:
        if argument.partition("=")[0] in SET_BY_THE_DRIVER:
            parser.error(f"{argument} does not work across a cluster")
    return options, for_sim


def main() -> int:
    options, for_sim = parse_arguments()
    merge = [options.onplay, "merge"]
    merge += ["--json"] if options.json else []
    merge += ["--force"] if options.force else []
    if options.html:
        merge.append(f"--html={options.html}")
        tried = subprocess.run([*merge, "--dry-run"], stdout=subprocess.PIPE, check=False)
        if tried.returncode:
            sys.stdout.buffer.write(tried.stdout)
            return tried.returncode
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
            count = options.shards or SHARDS_PER_THREAD * worker_threads(client, options.wait)
            sim = [options.onplay, "sim", *for_sim]
            if status := collect(client, sim, count, Path(folder), options.wait):
                return status
        return subprocess.run([*merge, *Path(folder).iterdir()], check=False).returncode


if __name__ == "__main__":
    # As an exception, it lets the temporary folder and the local cluster be cleared away.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (OSError, KilledWorker, NoWorkersError) as error:
        sys.exit(f"error: {error}")

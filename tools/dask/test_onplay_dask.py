"""The driver against real clusters on loopback. ONPLAY is the path of the built command."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from distributed import Client, LocalCluster, Worker

HERE = Path(__file__).parent
ONPLAY = os.environ["ONPLAY"]
DRIVER = [sys.executable, str(HERE / "onplay_dask.py"), "--onplay", ONPLAY]
PACK = str(HERE.parents[1] / "cli/tests/packs/duel.yaml")


def run(command: list[str]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)


def busy_process(dask_worker: Worker) -> int | None:
    return os.getpid() if dask_worker.state.executing_count else None


def test_a_local_cluster_counts_failed_games_as_sim_does() -> None:
    arguments = [PACK, "--match", "faulty", "--games", "101", "--seed", "5"]
    spread, whole = run([*DRIVER, "--workers", "2", *arguments]), run([ONPLAY, "sim", *arguments])
    assert "failed" in whole.stdout
    assert (spread.returncode, spread.stdout) == (1, whole.stdout), spread.stderr


def test_wrong_usage_reaches_the_user() -> None:
    spread = run([*DRIVER, "--workers", "1", PACK, "--match", "mirorr"])
    assert spread.returncode == 2
    assert "did you mean `mirror`" in spread.stderr


def test_a_worker_killed_midway_changes_nothing() -> None:
    arguments = [PACK, "--games", "20000", "--json"]
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
        subprocess.Popen(
            [*DRIVER, "--scheduler", cluster.scheduler_address, "--shards", "12", *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as driver,
    ):
        assert driver.stderr is not None
        assert any(line.startswith("2 of 12") for line in driver.stderr)
        while not (busy := [pid for pid in client.run(busy_process).values() if pid]):
            assert driver.poll() is None, "the run ended before a worker could be killed"
            time.sleep(0.01)
        os.kill(busy[0], signal.SIGKILL)
        stdout, stderr = driver.communicate(timeout=300)
    assert (driver.returncode, stdout) == (0, run([ONPLAY, "sim", *arguments]).stdout), stderr


def test_a_scheduler_that_has_no_workers_or_loses_them_is_reported() -> None:
    with LocalCluster(
        n_workers=0, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        driver = [*DRIVER, "--scheduler", cluster.scheduler_address, PACK, "--wait", "1"]
        idle = run(driver)
        assert idle.returncode == 1
        assert "error: the scheduler has no workers" in idle.stderr

        cluster.scale(1)
        cluster.wait_for_workers(1)
        long_run = [*driver, "--shards", "2000", "--games", "200000"]
        with subprocess.Popen(long_run, stderr=subprocess.PIPE, text=True) as running:
            assert running.stderr is not None
            assert any(line.startswith("1 of 2000") for line in running.stderr)
            cluster.scale(0)
            assert "error: the scheduler has no workers" in running.communicate(timeout=300)[1]


def test_a_users_file_is_refused_before_any_game(tmp_path: Path) -> None:
    page = tmp_path / "mine.html"
    page.write_text("mine")
    driver = [*DRIVER, "--workers", "1", PACK, "--games", "8", "--html", str(page)]
    refused = run(driver)
    assert (refused.returncode, page.read_text()) == (2, "mine")
    assert "mine.html" in refused.stderr and "shards" not in refused.stderr
    assert run([*driver, "--force"]).returncode == 0
    assert page.read_text().startswith("<!doctype html>")

"""Every sweep command, and the runner itself, on one job, two jobs and a real Dask cluster."""

import csv
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import Future
from contextlib import contextmanager, suppress

import psutil
import pytest

from minicade.studio.sweep import cluster as cluster_module
from minicade.studio.sweep import open_runner
from minicade.support.problems import InputError
from tests.games.own_files import gathered, trait
from tests.starter import PLAIN, plain_game
from tests.studio.sweep import tasks
from tests.studio.sweep.clusters import LoopbackCluster, closed_address, wait_until

SWEEP = ["playtest", PLAIN, "--runs", "1", "--json"]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    started = LoopbackCluster(tmp_path_factory.mktemp("dask"))
    try:
        started.add_worker()
        started.add_worker()
        started.wait_for_workers()
        yield started
    finally:
        started.stop()


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MINICADE_CACHE", str(tmp_path / "cache"))
    # The workers have another folder, and so cannot open these tests' relative paths.
    monkeypatch.chdir(tmp_path)
    return tmp_path / "cache"


@pytest.fixture
def at_second_result(monkeypatch):
    """Inside `with at_second_result(action)`, a command's progress bar calls the action."""

    @contextmanager
    def arrange(action):
        @contextmanager
        def bar(title):
            yield lambda done, total: done == 2 and action()

        with monkeypatch.context() as patch:
            patch.setattr("minicade.studio.command.runner.progress_bar", bar)
            yield

    return arrange


def press_ctrl_c():
    raise KeyboardInterrupt


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def playtest(folder):
    if not (folder / "game").exists():
        plain_game(folder / "game")
    return "playtest game --runs 1 --seed 3"


COMMANDS = {"playtest": (playtest, 15)} | gathered("sweeps", "COMMANDS")


@pytest.mark.parametrize("name", COMMANDS)
def test_results_depend_only_on_the_seed(name, cli, cluster, cache, tmp_path, at_second_result):
    prepare, fewest_rows = COMMANDS[name]
    table = tmp_path / "rows.csv"

    def run(*options):
        table.unlink(missing_ok=True)
        return cli(*prepare(tmp_path).split(), *options, "--csv", table, "--json")

    def outputs(finished):
        assert finished.code == 0, finished.err
        shutil.rmtree(cache)
        baked = [file.read_bytes() for file in sorted(tmp_path.glob("content/baked/*"))]
        return finished.out, table.read_bytes(), baked

    alone = outputs(run("--jobs", 1))
    assert len(rows_of(table)) >= fewest_rows
    assert outputs(run("--jobs", 2)) == alone
    assert outputs(run("--scheduler", cluster.address)) == alone

    with at_second_result(press_ctrl_c):
        stopped = run("--scheduler", cluster.address)
    assert (stopped.code, stopped.out, table.exists()) == (130, "", False)
    resumed = run("--jobs", 1)
    assert outputs(resumed) == alone
    assert "Resumed with" in resumed.err or not trait(name.split()[0], "SWEEP_JOURNAL", True)


def test_rows_go_only_to_a_csv_file(cli):
    assert cli(*SWEEP, "--csv", "level.json").code == 2


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
@pytest.mark.parametrize("stop", ["ctrl+c", "kill"])
def test_a_real_stop_leaves_no_traceback_and_no_process(stop, cache, tmp_path):
    command = [sys.executable, "-m", "minicade", "playtest", PLAIN, "--runs", "99999"]
    options = ["--jobs", "2", "--csv", "rows.csv"]
    with subprocess.Popen(
        [*command, *options], stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            wait_until(lambda: any(file.stat().st_size for file in cache.glob("sweeps/*")))
            assert len(psutil.Process(process.pid).children()) >= 2
            if stop == "kill":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGINT)  # as a terminal does
            # The workers share this pipe, so it ends only when all of them have.
            printed = process.communicate(timeout=60)[1]
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert "Traceback" not in printed
    assert list(tmp_path.iterdir()) == [cache]
    if stop == "ctrl+c":
        assert process.returncode == 130
        assert printed.endswith("Run the same command again to resume.\n")


def test_an_unreachable_scheduler_is_named(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    address = closed_address()
    finished = cli(*SWEEP, "--scheduler", address, "--lang", "zh")
    assert (finished.code, finished.json["ok"]) == (1, False)
    assert finished.err.startswith(f"{address}: 错误: 无法连接")
    assert finished.err.count("\n") == 1


@pytest.mark.parametrize("address", ["", "127.0.0.1", "http://127.0.0.1:1", "127.0.0.1:99999"])
def test_a_wrong_address_is_refused_before_dask_loads(cli, monkeypatch, address):
    monkeypatch.setitem(sys.modules, "distributed", None)
    finished = cli(*SWEEP, "--scheduler", address)
    assert (finished.code, "write it as tcp://HOST:8786" in finished.err) == (1, True)


def test_a_missing_extra_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    finished = cli(*SWEEP, "--scheduler", closed_address())
    assert (finished.code, 'pip install "dask[distributed]"' in finished.err) == (1, True)


def test_a_worker_with_other_code_is_refused(cli, cluster, monkeypatch):
    monkeypatch.setattr(cluster_module, "minicade_digest", lambda: "newer")
    finished = cli(*SWEEP, "--scheduler", cluster.address)
    assert (finished.code, "runs another Minicade" in finished.err) == (1, True)


def test_a_tasks_own_error_comes_back_from_the_cluster(cluster):
    with pytest.raises(InputError, match="five"), open_runner(scheduler=cluster.address) as runner:
        list(runner.map(tasks.refuse_five, range(9)))


def test_a_result_that_dask_drops_as_its_worker_dies_is_made_again(cli, cluster, monkeypatch):
    dropped = Future()
    dropped.set_exception(ValueError("too many values to unpack (expected 3)"))
    drops, send = [dropped], cluster_module.Cluster._send
    monkeypatch.setattr(
        cluster_module.Cluster, "_send", lambda *given: drops.pop() if drops else send(*given)
    )
    assert cli(*SWEEP, "--scheduler", cluster.address).out == cli(*SWEEP, "--jobs", 1).out
    assert drops == []


def test_the_cluster_is_lost_piece_by_piece(cli, cluster, at_second_result, monkeypatch):
    """It uses up the cluster, so it stays the last test."""
    with open_runner(scheduler=cluster.address) as runner:
        assert set(runner.map(tasks.process_id, range(16))) == {w.pid for w in cluster.workers}
    command = ["playtest", PLAIN, "--runs", "2", "--json"]
    expected = cli(*command, "--jobs", 1).out

    def losing(process):
        with at_second_result(process.kill):
            return cli(*command, "--scheduler", cluster.address)

    assert losing(cluster.workers[0]).out == expected

    monkeypatch.setattr(cluster_module, "NO_WORKER_SECONDS", 0.1)
    assert "has had no worker" in losing(cluster.workers[1]).err

    lost = losing(cluster.scheduler)
    assert (lost.code, lost.err.count("\n"), "was lost" in lost.err) == (1, 1, True)

    resumed = cli(*command, "--jobs", 1)
    assert (resumed.out, "Resumed with" in resumed.err) == (expected, True)

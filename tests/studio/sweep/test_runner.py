import multiprocessing
import os
import tracemalloc
from functools import partial

import pytest

from minicade.studio.sweep import IN_PROCESS, Runner, open_runner
from minicade.studio.sweep.processes import usable_cores
from minicade.support.problems import InputError
from tests.studio.sweep import tasks


@pytest.fixture(scope="module")
def two_jobs():
    with open_runner(2) as runner:
        yield runner


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_and_progress_come_in_order(jobs):
    heard, before = [], multiprocessing.active_children()
    runner = Runner(jobs, lambda *step: heard.append(step))
    assert list(runner.map(tasks.square, range(3000))) == [n * n for n in range(3000)]
    assert heard == [(done, 3000) for done in range(3001)]
    assert set(multiprocessing.active_children()) == set(before)


def test_one_job_or_one_item_starts_no_process():
    assert list(IN_PROCESS.map(lambda _: os.getpid(), "ab")) == [os.getpid()] * 2
    assert list(Runner(2).map(tasks.process_id, "a")) == [os.getpid()]
    assert list(Runner(2).map(tasks.process_id, [])) == []


def test_all_cores_work_by_default_and_serve_every_sweep_of_a_block():
    with open_runner() as runner:
        first = set(runner.map(tasks.process_id, range(usable_cores())))
        second = set(runner.map(tasks.process_id, range(1, usable_cores() + 1)))
    assert len(first) == usable_cores()
    assert first == second


def test_sweeps_may_interleave_or_be_abandoned(two_jobs):
    assert next(two_jobs.map(tasks.square, range(7, 500))) == 49
    pairs = zip(two_jobs.map(tasks.square, range(99)), two_jobs.map(abs, range(0, -99, -1)))
    assert list(pairs) == [(n * n, n) for n in range(99)]


def test_an_error_arrives_whole_after_the_results_before_it(two_jobs):
    results = []
    with pytest.raises(InputError) as raised:
        results.extend(two_jobs.map(tasks.refuse_five, range(50)))
    assert results == [0, 1, 2, 3, 4]
    assert str(raised.value) == "pack.json:5: error: five"


def test_an_error_that_cannot_travel_keeps_its_words_and_its_place(two_jobs):
    with pytest.raises(RuntimeError, match="Awkward: this and that") as raised:
        list(two_jobs.map(tasks.raise_awkward, range(2)))
    assert "in raise_awkward" in raised.value.__notes__[0]


def test_a_lost_process_costs_no_result(two_jobs, tmp_path):
    results = two_jobs.map(partial(tasks.square_or_die_once, str(tmp_path)), range(20))
    assert list(results) == [n * n for n in range(20)]
    assert len(list(tmp_path.iterdir())) == 3


def test_work_that_kills_every_process_is_refused(monkeypatch):
    monkeypatch.setattr("minicade.studio.sweep.processes._MOST_LOSSES", 2)
    with pytest.raises(InputError, match="died, perhaps for lack of memory"):
        list(Runner(2).map(tasks.die, range(2)))


def test_memory_stays_flat(two_jobs):
    def peak(count):
        tracemalloc.start()
        assert sum(map(len, two_jobs.map(tasks.page, range(count)))) == 1000 * count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    # 16 chunks of 256 results may wait at once, however many there are to come.
    assert peak(30_000) < 8e6
    assert peak(30_000) < 8e6  # read back from the journal

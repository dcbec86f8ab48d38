import asyncio
import gc
import os
import time
import weakref
from contextlib import closing
from functools import partial

import psutil
import pytest

from omaha8.cards import CardError, parse_cards
from omaha8.errors import Omaha8Error
from omaha8.server.http.errors import HttpError
from omaha8.server.workers import pools
from omaha8.server.workers.pools import WorkerPool

pytestmark = pytest.mark.anyio
ENDLESS = sum, range(10**15)


@pytest.fixture
async def pool():
    with closing(WorkerPool(workers=1, waiting=1, cpu_seconds=1000)) as pool:
        yield pool


async def test_work_runs_elsewhere_and_its_errors_come_back(pool):
    assert await pool.run(os.getpid) != os.getpid()
    assert await pool.run(print, "a stray line") is None
    with pytest.raises(CardError) as here:
        parse_cards("Xx")
    with pytest.raises(CardError) as there:
        await pool.run(parse_cards, "Xx")
    assert (there.value.code, there.value.values) == (here.value.code, here.value.values)


async def test_a_worker_yields_to_the_tables_but_does_not_starve_beside_other_programs(pool):
    steps = await pool.run(os.nice, 0) - os.nice(0)
    share_of_a_contested_core = 1 / (1 + 1.25**steps)  # as Linux weighs them
    assert 0.3 < share_of_a_contested_core < 0.4


async def test_ctrl_c_in_the_servers_terminal_does_not_reach_a_worker(pool):
    assert await pool.run(os.getpgrp) != os.getpgrp()


async def test_a_full_line_is_refused(pool):
    jobs = [pool.run(time.sleep, 0) for _ in range(3)]
    first, second, third = await asyncio.gather(*jobs, return_exceptions=True)
    assert (first, second, third.code) == (None, None, "busy")
    assert await pool.run(abs, -1) == 1


async def test_nobody_waits_in_line_for_ever(pool, monkeypatch):
    monkeypatch.setattr(pools, "SECONDS_IN_LINE", 0.1)
    first = asyncio.create_task(pool.run(*ENDLESS))
    await asyncio.sleep(0)
    with pytest.raises(HttpError, match="busy"):
        await pool.run(abs, -1)
    first.cancel()


async def test_a_worker_that_dies_takes_only_its_own_job_with_it(pool):
    dying, waiting = pool.run(os._exit, 1), pool.run(abs, -1)
    died, result = await asyncio.gather(dying, waiting, return_exceptions=True)
    assert (type(died), result) == (HttpError, 1)


@pytest.mark.parametrize("job", [ENDLESS, (time.sleep, 1000)], ids=["busy", "hanging"])
async def test_a_job_is_ended_at_its_limit(job):
    with closing(WorkerPool(workers=1, waiting=0, cpu_seconds=0.1)) as pool:
        with pytest.raises(HttpError) as caught:
            await pool.run(*job)
        assert caught.value.code == "too_much_work"


async def test_a_long_job_that_is_given_up_is_stopped_and_a_short_one_costs_no_worker(pool):
    async def give_up(*job):
        waiting = asyncio.create_task(pool.run(*job))
        await asyncio.sleep(0.01)
        waiting.cancel()
        return await pool.run(os.getpid)

    worker = await pool.run(os.getpid)
    assert await give_up(time.sleep, 0.3) == worker
    assert await give_up(*ENDLESS) != worker
    assert not psutil.pid_exists(worker)


@pytest.mark.parametrize(("work", "argument"), [(parse_cards, "zz"), (time.sleep, 60)])
async def test_a_job_that_fails_or_is_stopped_is_freed_without_a_collection(
    work, argument, request
):
    gc.disable()
    request.addfinalizer(gc.enable)
    job = partial(work, argument)
    job.marked = True  # or the pool's own partial would take its place
    kept, failed = weakref.ref(job), False
    with closing(WorkerPool(workers=1, waiting=1, cpu_seconds=0.1)) as pool:
        try:  # pytest.raises would keep the error, and the job with it
            await pool.run(job)
        except Omaha8Error:
            failed = True
        del job
        await asyncio.sleep(0.1)
    assert failed and kept() is None

import os
import signal

import psutil
import pytest

from cardluck import InputError
from cardluck.experiments.running.news import tell_progress
from cardluck.experiments.running.pools import Processes, ThisProcess, WorkerLost
from cardluck.model.compiling import announce, on_compiling
from cardluck.model.games import find_game

RUN = """
import cardluck
print("begun")
keys = {"game": "%s", "games": 9, "players": [{"name": "me"}]}
print(len(cardluck.run(keys, workers=2, report=False, progress=False).rows()))
"""
# With a time limit, every deal goes to a worker process.
SOLVE = """
import cardluck
print(*(a.verdict for a in cardluck.solve("freecell", deal=range(1, 3), seconds=1e6, workers=2)))
"""
SOLVED = "winnable winnable\n"
DIE_WHILE_ANSWERING = """
import os, sys
worker = sys._getframe(3).f_locals["outgoing"]
worker.write(b"\\x80\\x04B" + (10**6).to_bytes(4, "little") + b"the first of a million bytes")
worker.flush()
os._exit(9)
"""


@pytest.fixture
def pool():
    with Processes(1) as pool:
        yield pool


def test_a_worker_is_kept_for_the_next_call_and_ends_with_its_pool():
    with Processes(1) as pool:
        worker = pool.call(os.getpid)
        assert pool.call(os.getpid) == worker != os.getpid()
        endless = pool.submit(exec, "while True: pass")
    assert not psutil.pid_exists(worker)
    assert isinstance(endless.exception(), WorkerLost)


@pytest.mark.parametrize("kind", [ThisProcess, lambda: Processes(1)])
def test_news_of_a_call_reaches_the_caller(kind):
    heard = []
    with kind() as pool, on_compiling(lambda: heard.append("compiling")):
        far = pool.submit(tell_progress, 0.25)
        assert (far.result(), far.progress, heard) == (None, 0.25, [])
        pool.call(announce)
    assert heard == ["compiling"]


@pytest.mark.parametrize("death", ["import os; os._exit(9)", DIE_WHILE_ANSWERING])
def test_a_dead_worker_loses_only_its_own_call(pool, death):
    lost, queued = pool.submit(exec, death, {}), pool.submit(abs, -1)
    with pytest.raises(WorkerLost, match="exit status"):
        lost.result()
    assert queued.result() == 1


def test_errors_come_back_and_the_worker_lives_on(pool):
    worker = pool.call(os.getpid)
    with pytest.raises(InputError, match="Did you mean 'gaps'"):
        pool.call(find_game, "gasp")
    with pytest.raises(RuntimeError, match=r"(?s)Traceback.*ZeroDivisionError"):
        pool.call(divmod, 1, 0)
    with pytest.raises(ZeroDivisionError):
        ThisProcess().call(divmod, 1, 0)
    assert pool.call(os.getpid) == worker


def test_no_library_is_loaded_until_standard_input_is_free(pool):
    assert not pool.call(eval, "'numpy' in __import__('sys').modules")
    assert os.path.samestat(pool.call(os.fstat, 0), os.stat(os.devnull))


def test_ctrl_c_while_a_worker_starts_does_not_reach_it(pool, wait_for):
    before = set(psutil.Process().children())
    starting = pool.submit(os.getpid)
    [worker] = wait_for(lambda: set(psutil.Process().children()) - before)
    worker.send_signal(signal.SIGINT)
    assert starting.result() == worker.pid


@pytest.mark.parametrize("way", ["file", "-c", "stdin"])
def test_a_script_needs_no_main_guard_and_runs_once(spawn, tmp_path, way):
    script = tmp_path / "script.py"
    script.write_text(RUN % "toy:GAME" + SOLVE)
    arguments = {"file": [script], "-c": ["-c", script.read_text()], "stdin": ["-"]}[way]
    said = spawn(*arguments).communicate(script.read_text() if way == "stdin" else "")
    assert said == (f"begun\n9\n{SOLVED}", "")


@pytest.mark.parametrize(
    ("folder", "preamble"), [(".", ""), ("games", "import sys; sys.path.append('games')")]
)
def test_workers_find_a_game_wherever_the_caller_does(spawn, tmp_path, folder, preamble):
    (tmp_path / folder).mkdir(exist_ok=True)
    (tmp_path / folder / "mine.py").write_text("from toy import GAME")
    assert spawn("-c", preamble + RUN % "mine:GAME").communicate() == ("begun\n9\n", "")


def _litter(folder):
    folder.mkdir()
    for name in ("numpy", "coverage", "random", "queue"):
        (folder / f"{name}.py").write_text(f"raise SystemExit('{name}.py was run')")


def test_workers_import_nothing_from_a_folder_that_the_caller_does_not_search(spawn, tmp_path):
    _litter(tmp_path / "work")
    (tmp_path / "script.py").write_text("import os; os.chdir('work')" + RUN % "toy:GAME" + SOLVE)
    assert spawn("script.py").communicate() == (f"begun\n9\n{SOLVED}", "")


def test_a_notebook_can_solve_after_moving_to_such_a_folder(spawn, tmp_path):
    _litter(tmp_path / "work")
    moved = "import os, cardluck; cardluck.solve('freecell', deal=1); os.chdir('work')"
    assert spawn("-c", moved + SOLVE).communicate() == (SOLVED, "")


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a folder that is in use")
def test_work_without_workers_needs_no_current_folder(play, tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.syspath_prepend("")  # as in a notebook
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    assert play().finished


def test_nothing_forks_or_warns_once_jax_is_loaded(spawn):
    preamble = (
        "import os, warnings, jax.numpy; jax.numpy.zeros(1); warnings.simplefilter('always')\n"
        "os.register_at_fork(before=lambda: print('forked'))"
    )
    said = spawn("-c", preamble + RUN % "toy:GAME" + SOLVE, JAX_PLATFORMS="cpu").communicate()
    assert said == (f"begun\n9\n{SOLVED}", "")


@pytest.mark.parametrize("calls", [0, 1])
def test_a_call_that_comes_too_late_fails_at_once(calls):
    with Processes(1) as pool:
        for _ in range(calls):
            pool.call(os.getpid)
    with pytest.raises(WorkerLost, match="the pool is closed"):
        pool.submit(os.getpid).result(timeout=0)


def test_a_call_that_is_on_its_way_as_the_pool_closes_fails_too():
    class Closing:
        def __reduce__(self):
            pool.close()
            return int, ()

    with Processes(1) as pool:
        pool.call(os.getpid)
        with pytest.raises(WorkerLost, match="the pool is closed"):
            pool.submit(abs, Closing()).result(timeout=0)

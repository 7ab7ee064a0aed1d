import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardluck import InputError
from cardluck.experiments.running import cluster
from cardluck.experiments.running.mismatches import mismatch

distributed = pytest.importorskip("distributed")

LOCAL = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


def test_a_cluster_gives_the_same_rows_and_refuses_other_models(
    play, spawn, wait_for, same_rows, tmp_path
):
    found = tmp_path / "scheduler.json"
    spawn("-m", "distributed.cli.dask_scheduler", *LOCAL, "--port", 0, "--scheduler-file", found)
    wait_for(lambda: found.exists() and found.read_text().endswith("}"))
    address = json.loads(found.read_text())["address"]

    def worker(**environment):
        options = "--nthreads", 1, "--no-nanny", "--local-directory", tmp_path
        return spawn("-m", "distributed.cli.dask_worker", address, *LOCAL, *options, **environment)

    keys = {"games": 1500, "record": ["tosses"], "sweep": {"rules.coins": [1, 2]}}
    play("local", **keys)
    with distributed.Client(address, set_as_default=False) as client:
        victim, _ = worker(), worker()
        client.wait_for_workers(2)
        with ThreadPoolExecutor() as threads:
            running = threads.submit(play, "cluster", None, address, rules={"pause": 0.002}, **keys)
            wait_for(lambda: running.done() or any(tmp_path.glob("cluster/results/cell*")))
            assert not running.done(), running.result()
            victim.kill()
            assert running.result().finished
        same_rows("local", "cluster")
        same_rows("local", "cluster", "tosses")

        worker(TOY_VERSION="2")
        client.wait_for_workers(2)
        with pytest.raises(InputError, match=r"another version of the model: toy 2 .* have toy 1"):
            play("refused", None, address)
        assert not (tmp_path / "refused").exists()


def test_a_worker_that_joins_later_is_checked_too(toy):
    assert cluster.call_checked({"toy:GAME": cluster.model_version("toy:GAME")}, lambda: 7) == 7
    with pytest.raises(InputError, match="another version"):
        cluster.call_checked({"toy:GAME": "toy 0"}, lambda: 7)


def test_a_scheduler_that_does_not_answer_is_named(play, monkeypatch, tmp_path):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="no Dask scheduler answers"):
            play("run", None, f"tcp://127.0.0.1:{closed.getsockname()[1]}")
    assert not (tmp_path / "run").exists()


OTHER_RELEASE = """
import sys
from distributed import Scheduler, versions
from distributed.cli.dask_scheduler import main

call, start = sys.argv.pop(1), Scheduler.start_unsafe

async def start_changed(self):  # one call takes another argument in this release
    handlers = self.handlers if call in self.handlers else self.stream_handlers
    handlers[call] = lambda *, added: None
    return await start(self)

Scheduler.start_unsafe = start_changed
ours = versions.get_package_info
versions.get_package_info = lambda names: ours(names) | {"distributed": "2020.1.0"}
main()
"""


@pytest.mark.parametrize("changed", ["identity", "update-graph"])
def test_a_scheduler_of_another_release_is_named(changed, play, spawn, wait_for, tmp_path, recwarn):
    """It fails as real ones do: at the greeting, or at the first task."""
    found = tmp_path / "scheduler.json"
    spawn("-c", OTHER_RELEASE, changed, *LOCAL, "--port", 0, "--scheduler-file", found)
    wait_for(lambda: found.exists() and found.read_text().endswith("}"))
    with pytest.raises(InputError) as refused:
        play("run", None, json.loads(found.read_text())["address"])
    named = f"the scheduler has Dask 2020.1.0, where we have Dask {distributed.__version__}."
    assert named in str(refused.value)
    assert "Install the same versions" in str(refused.value)
    assert "same command" not in str(refused.value)
    assert not [warning for warning in recwarn if "Mismatched" in str(warning.message)]


def test_only_releases_that_may_not_work_together_are_a_mismatch():
    ours = distributed.versions.get_versions()["packages"]
    python = "{}.{}".format(*sys.version_info)
    assert mismatch({"packages": ours | {"python": f"{python}.99.final.0", "toolz": "0"}}) == ""
    other = {"packages": ours | {"python": "3.9.1.final.0"}}
    assert mismatch(other) == f"has Python 3.9, where we have Python {python}"

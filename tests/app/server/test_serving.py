"""The program as a whole: how it starts, and how it ends."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

import cardluck
from cardluck.jobs.waits import COMPILING
from cardluck.server import serving as module
from cardluck.server.serving import serving


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def program(connect, tmp_path):
    @contextmanager
    def start():
        path = tmp_path / "games.jsonl"
        words = ["play", "freecell", "--games", path, "--port", "0", "--no-browser"]
        command = [sys.executable, "-m", "cardluck", *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with psutil.Popen(command, text=True, cwd=tmp_path, **pipes) as process:
            try:
                with connect(process.stdout.readline().split()[-1], path) as client:
                    yield process, client
            finally:
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    return start


def all_end(processes):
    def is_alive(process):
        with suppress(psutil.NoSuchProcess):
            return process.status() != psutil.STATUS_ZOMBIE
        return False

    for _ in range(600):
        if not any(map(is_alive, processes)):
            return True
        time.sleep(0.1)
    return False


@pytest.mark.skipif(os.name == "nt", reason="sends signals")
def test_a_killed_server_loses_no_move_and_neither_ending_leaves_a_worker(program):
    with program() as (process, client):
        setup = client.ask("/api/setup")
        assert (setup["game"], setup["playing"]) == ("freecell", None)
        assert not all(game["ready"] for game in setup["games"])
        listening = [one.laddr.ip for one in process.net_connections() if one.status == "LISTEN"]
        assert listening == ["127.0.0.1"]
        state = client.new("freecell", kind="microsoft", number=617)
        state = client.play(state, state["routes"][0]["move"])
        workers = process.children()
        process.kill()
        assert workers
        assert all_end(workers)
    with program() as (process, client):
        assert client.ask("/api/games/1") == state
        client.do(state, "give-up")
        while (record := client.ask("/api/record"))["reviewing"]:
            time.sleep(0.2)
        assert record["games"][0]["errors"] == 1
        workers = process.children()
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] in ("", f"{COMPILING}\n")  # that depends on the cache
        assert process.returncode == 0
        assert workers
        assert not any(worker.is_running() for worker in workers)


def test_a_search_that_nobody_awaits_is_stopped(serve, tmp_path):
    with serve(tmp_path / "games.jsonl") as client:
        state = client.new("freecell")
        hopeless = {"game": "freecell", "rules": {"columns": 4}, "deal": {"kind": "winnable"}}
        with pytest.raises(httpx.ReadTimeout):
            client.post("/api/games", json=hopeless, timeout=0.2)
        assert client.do(state, "hint")["state"]["status"] == "playing"
        assert len(client.lines()) == 1


def test_a_port_in_use_changes_nothing(cli, tmp_path, taken_port):
    outcome = cli("play", "--games", "new/games.jsonl", "--port", taken_port, "--no-browser")
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.startswith(f"cardluck: port {taken_port} is in use. Choose another")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["spider", "--port", 0], "There is no solitaire 'spider'"),
        (["--port", 70_000], "--port must be a whole number from 0 to 65535"),
    ],
)
def test_bad_arguments_change_nothing(cli, tmp_path, words, told):
    outcome = cli("play", *words, "--games", "games.jsonl", "--no-browser")
    assert (outcome.status, list(tmp_path.iterdir())) == (2, [])
    assert told in outcome.err


def test_by_default_a_busy_port_gives_way_and_a_second_server_is_sent_to_the_first(
    cli, tmp_path, monkeypatch, taken_port
):
    monkeypatch.setattr(module, "USUAL_PORT", taken_port)
    with serving(tmp_path / "games.jsonl") as server:
        assert server.address != f"http://127.0.0.1:{taken_port}/"
        outcome = cli("play", "--games", "games.jsonl", "--no-browser")
    assert outcome.status == 2
    assert f"another `cardluck play` is using this file, at {server.address}." in outcome.err


def test_the_function_opens_a_browser_and_saves_in_the_data_folder(tmp_path, monkeypatch, capsys):
    opened = []

    def interrupt(_):
        while not opened:
            time.sleep(0.01)
        raise KeyboardInterrupt

    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr(module.Server, "wait", interrupt)
    cardluck.play(port=0)
    assert capsys.readouterr().out.startswith(f"Play at {opened[0]}\n")
    assert (tmp_path / "cardluck" / "games.jsonl").exists()


def test_the_page_waits_for_no_heavy_library():
    heavy = "{'numba', 'pandas', 'scipy', 'matplotlib'} & {*sys.modules}"
    script = f"import sys, cardluck.server.serving; print({heavy})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"

import signal
import threading
from concurrent.futures import Future

import pytest

import cardluck
from cardluck.jobs.solve import answers
from cardluck.model.native.clock import now


class NeverAwaited(Future):
    def result(self, timeout=None):
        assert self.done(), "this wait would starve the other workers, and on Windows Ctrl-C too"
        return super().result()


def test_a_hard_first_deal_does_not_keep_a_later_worker_idle():
    ready, starting, hard = NeverAwaited(), NeverAwaited(), NeverAwaited()
    ready.set_result(None)

    class Pool:
        def submit(self, function, game, deals, budget):
            if deals == ["hard"]:
                starting.set_result(None)
                return hard
            hard.set_result(["unknown"])
            (easy := NeverAwaited()).set_result(["winnable"])
            return easy

    told = answers._hand_out("", iter(["hard", "easy"]), None, {ready: Pool(), starting: Pool()})
    assert list(told) == [("hard", "unknown"), ("easy", "winnable")]


def test_ctrl_c_in_a_notebook_ends_the_search(monkeypatch):
    def endless(*_):
        try:
            signal.raise_signal(signal.SIGINT)
            while not abandoned.is_set():
                now()  # as the solvers do
        finally:
            ended.set()

    abandoned, ended = threading.Event(), threading.Event()
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(answers, "solve_checked", endless)
    try:
        with pytest.raises(KeyboardInterrupt):
            cardluck.solve("freecell", deal=1, seconds=1e6)
        assert ended.is_set()
    finally:
        abandoned.set()
        signal.signal(signal.SIGINT, usual)


def test_a_users_game_may_solve_deals(toy, monkeypatch, tmp_path):
    usual, verdicts = toy.play, []

    def play(settings, batch):
        verdicts.extend(answer.verdict for answer in cardluck.solve("freecell", deal=1))
        return usual(settings, batch)

    monkeypatch.setattr(toy, "play", play)
    keys = {"game": "toy:GAME", "games": 1, "players": [{"name": "me"}]}
    cardluck.run(keys, out=tmp_path / "run", workers=1, report=False, progress=False)
    assert verdicts == ["winnable"]

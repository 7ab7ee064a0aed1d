import json
from contextlib import contextmanager
from random import Random

import httpx
import pytest

from cardluck.server.coach import Coach
from cardluck.server.serving import serving
from cardluck.server.workers import Workers


class Client(httpx.Client):
    """What the page does, against a server that the test has started."""

    def __init__(self, address, path):
        super().__init__(base_url=address, timeout=900, trust_env=False)
        self.path = path

    def ask(self, route, body=None, status=200, **more):
        answer = self.get(route, **more) if body is None else self.post(route, json=body, **more)
        assert answer.status_code == status, answer.text
        return answer.json()

    def new(self, game, rules=None, status=200, **deal):
        return self.ask("/api/games", {"game": game, "rules": rules, "deal": deal}, status)

    def do(self, state, action, status=200, **body):
        route = f"/api/games/{state['id']}/{action}"
        return self.ask(route, {"revision": state["revision"], **body}, status)

    def play(self, state, *moves):
        for move in moves:
            state = self.do(state, "moves", move=move)
        return state

    def lines(self):
        return [json.loads(line) for line in self.path.read_text("utf-8").splitlines()]


class Stacked(Random):
    """Chance that a test can overrule, once."""

    cards = bits = None

    def sample(self, population, k):
        cards, self.cards = self.cards, None
        return cards or super().sample(population, k)

    def getrandbits(self, k):
        bits = None
        if k > 32:
            bits, self.bits = self.bits, None
        return bits or super().getrandbits(k)


@pytest.fixture(scope="session")
def connect():
    return Client


@pytest.fixture(scope="session")
def serve():
    """Start a server whose coach works only when it is asked, and that compiles by itself."""
    call = Workers.call

    async def without_the_compiler(workers, lane, *job):
        return None if lane == "compiler" else await call(workers, lane, *job)

    @contextmanager
    def start(path):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Coach, "warm_up", lambda *_: None)
            patch.setattr(Coach, "_review_later", lambda *_: None)
            patch.setattr(Workers, "call", without_the_compiler)
            with (
                serving(path, port=0, random=(random := Stacked(1))) as server,
                Client(server.address, path) as client,
            ):
                client.random = random
                yield client

    return start


@pytest.fixture(scope="module")
def client(serve, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("play") / "games.jsonl") as client:
        yield client

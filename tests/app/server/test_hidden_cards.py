"""No answer about a game in play depends on what its player cannot know.

Each game is played twice, the second time with all that stayed hidden shuffled anew. Any card,
seed or hint that gave it away, in whatever spelling, would make the two sets of answers differ.
"""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.jobs.play.game import Play
from cardluck.model.cards import DECK, NAMES
from cardluck.readers.games_file import Line

PLACES = ["t1", "t4", "t7", "fH", "stock", "waste", "r1c1", "r3c7"]
ACTIONS = st.lists(st.sampled_from(["move"] * 6 + ["drop", "guess", "undo", "finish"]), max_size=40)
_OF_THE_FILE = re.compile(r'"(id|retry_of|playing)": (\d+|null)|"retry",? ?')


def answers(client, game, rules, cards, redeals, actions, seed):
    """Return all that the server said, and the cards that were hidden throughout."""
    client.random.cards, client.random.bits = cards, redeals
    state, random, hidden = client.new(game, rules), Random(seed), set(range(DECK))
    route, heard = f"/api/games/{state['id']}", [state]
    for action in [*actions, "undo"]:
        play = Play.of(Line(**client.lines()[-1]))
        hidden &= set(play.coach.solitaire.position(play.coach.rules, play.table).hidden())
        moves = [r["move"] for r in state["routes"] if game != "gaps" or r["move"] != "redeal"]
        path, body = {
            "move": ("moves", {"move": random.choice(moves or [""])}),
            "guess": ("moves", {"move": f"{random.choice(NAMES)} f"}),
            "drop": ("moves", {"card": random.choice(NAMES), "to": random.choice(PLACES)}),
        }.get(action, (action, {}))
        answer = client.post(f"{route}/{path}", json=body | {"revision": state["revision"]})
        heard += [answer.status_code, answer.json(), state := client.ask(route)]
    heard += [client.ask(f"{route}/review", status=409), client.do(state, "retry", 409)]
    return _OF_THE_FILE.sub("", json.dumps(heard)), sorted(hidden)


def twice(client, game, rules, actions, seed):
    random = Random(seed)
    cards = random.sample(range(DECK), DECK)
    first, hidden = answers(client, game, rules, cards, 1, actions, seed)
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    others = [swaps.get(card, card) for card in cards]
    return first, answers(client, game, rules, others, 2, actions, seed)[0]


@settings(max_examples=12)
@given(
    kind=st.sampled_from([("klondike", {}), ("klondike", {"draw": 1}), ("gaps", {})]),
    actions=ACTIONS,
    seed=st.integers(0, 2**32),
)
def test_play_tells_nothing_of_what_is_hidden(client, kind, actions, seed):
    first, second = twice(client, *kind, actions, seed)
    assert first == second


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_nor_does_a_hint(client, game):
    first, second = twice(client, game, {}, ["move"] * 4 + ["hint"], 5)
    assert '"chance_words"' in first
    assert first == second


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_a_leak_would_be_caught(client, monkeypatch, game):
    def leak(play):
        return play.line.redeals or play.line.deal["stock"][-1]

    monkeypatch.setattr(Play, "stuck", property(leak))
    first, second = twice(client, game, {}, ["move"], 3)
    assert first != second


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_a_picked_deal_and_the_record_name_no_number_card_or_seed(client, game):
    state = client.new(game, kind="winnable")
    assert list(state["deal"]) == ["kind", "difficulty"]
    record = client.ask("/api/record")
    assert record["games"][0]["deal_words"] == f"Winnable deal, {state['deal']['difficulty']}"
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b|[♣♦♥♠]|(?<![\d.])[\da-f]{16}", json.dumps(record))


def test_an_earlier_game_on_the_same_deal_stays_shut(client):
    first = client.do(client.play(client.new("klondike"), "turn", "turn"), "give-up")
    second = client.do(first, "retry", **{"from": 1})
    for route in ("", "/review"):
        refusal = client.ask(f"/api/games/{first['id']}{route}", status=409)
        assert sorted(refusal) == ["error", "playing"]
    assert "state" not in client.do(first, "undo", 409)
    client.do(second, "give-up")
    assert client.ask(f"/api/games/{first['id']}") == first

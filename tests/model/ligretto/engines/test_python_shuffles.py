import itertools

import pytest

import cardluck
from cardluck import Card, InputError

EXPERIMENT = {"game": "nertz", "games": 20, "players": [{"name": "me"}, {"name": "you"}]}


def faro(cards, random):
    half = len(cards) // 2
    return [card for pair in zip(cards[:half], cards[half:], strict=True) for card in pair]


def mix(cards, random):
    return random.sample(cards, len(cards))


@pytest.mark.parametrize("engine", ["compiled", "simpy"])
@pytest.mark.parametrize(
    "rules", [{"preset": "house"}, {"preset": "nertz", "shuffler": "neighbour"}]
)
def test_a_built_in_shuffle_can_be_written_in_python(play, engine, rules):
    keys = {"rules": rules, "match": {"rounds": 2}, "record": ["decks"], "table": None}
    built_in = play(3, [{"shuffle": {"method": "faro"}}, {}], **keys)
    own = play(3, shuffles={"a": faro}, batch={"engine": engine}, **keys)
    assert all(own[name].equals(built_in[name]) for name in own)


def test_its_chance_is_keyed_as_a_deal_is(play):
    def opening(**batch):
        rows = play(10, shuffles={"a": mix}, batch=batch).query("seat == 0 and game >= 5")
        return rows.filter(regex=r"row_\d").to_numpy().tolist()

    assert opening() == opening(start=5) != opening(deal=1)
    assert len(set(map(tuple, opening()))) == 5


def test_it_may_return_equal_cards_or_shuffle_in_place(play):
    def copies(cards, random):
        cards.reverse()
        return (Card(*card) for card in cards)

    expected = play(5, [{"shuffle": {"method": "pile", "piles": 1}}, {}])
    assert play(5, shuffles={"a": copies}).equals(expected)


@pytest.mark.parametrize(
    ("shuffle", "cause"),
    [
        (lambda cards, _: cards[1:], r"lost \w+ \d+\. It must return each of the 52 cards"),
        (lambda cards, _: [*cards, cards[0]], r"doubled \w+ \d+\. It must"),
        (lambda cards, _: [cards[1], *cards[1:]], r"lost \w+ \d+ and doubled \w+ \d+"),
        (lambda cards, _: itertools.cycle(cards), "doubled"),
        (lambda cards, _: [Card("red", 14), *cards[1:]], "returned Card.*no card of the deck"),
        (lambda cards, _: [list(card) for card in cards], "returned .*no card of the deck"),
        (lambda cards, random: random.shuffle(cards), "returned None. It must return a list"),
        (lambda cards, _: set(cards), "returned .* It must return a list"),
        (lambda cards: cards, "must take two arguments"),
        ("riffle", "must be a function"),
    ],
)
def test_a_faulty_shuffle_is_named_and_stores_no_row(tmp_path, shuffle, cause):
    with pytest.raises(InputError, match=f"shuffles: the shuffle of 'me' {cause}"):
        cardluck.run(EXPERIMENT, out=tmp_path, shuffles={"me": shuffle})
    assert not list(tmp_path.glob("*/cell-*"))


def test_a_late_fault_takes_back_the_games_of_its_run(tmp_path):
    calls = itertools.count()

    def wears_out(cards, random):
        return cards[1:] if next(calls) == 300 else cards

    experiment = EXPERIMENT | {"games": 400, "record": ["landings"]}
    with pytest.raises(InputError, match="lost"):
        cardluck.run(experiment, out=tmp_path, shuffles={"me": wears_out})
    assert not list(tmp_path.glob("*/cell-*"))


def test_a_run_resumes_and_replays_only_with_the_same_shuffle(tmp_path):
    def run(games, **shuffles):
        keys = {"out": tmp_path, "set": {"games": games}, "report": False}
        return cardluck.run(EXPERIMENT, shuffles=shuffles, **keys)

    run(5, me=mix)
    assert len(run(10, me=mix).rows()) == 20
    with pytest.raises(InputError, match=r"shuffles is \{me: mix\} there and not set here"):
        run(15)
    assert cardluck.replay(tmp_path, game=7, shuffles={"me": mix}, page=False).chapters
    with pytest.raises(InputError, match=r"played with Python shuffles \(mix for 'me'\)"):
        cardluck.replay(tmp_path)
    with pytest.raises(InputError, match="differs from its stored rows"):
        cardluck.replay(tmp_path, shuffles={"me": faro})

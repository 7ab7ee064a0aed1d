"""Every branch of the answer on tips, from made-up findings."""

from pathlib import Path

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.solitaires.tips import Change, Price, Tips
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.reports.sections.solitaires.tips import answer, surprises

WORDED = {"look": "Look first.", "hold_back": "Hold back."}
UNPRICED = Price(None, None)


def change(before, after, half=0.01):
    return Change(*(Estimate(x, x - half, x + half, 1000) for x in (before, after, after - before)))


def tips(before=0.1, after=0.3, look=UNPRICED, hold_back=UNPRICED):
    return Tips(change(before, after), {"look": look, "hold_back": hold_back})


BOTH = tips(
    look=Price(change(0.1, 0.2), change(0.3, 0.3)),
    hold_back=Price(change(0.1, 0.1), change(0.2, 0.3)),
)
LIFTS = "Following two tips lifts the win rate from 10% to 30%."


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"": BOTH}, f"{LIFTS} Above all: hold back. Without that tip it is 20%."),
        (
            {"": tips(look=Price(change(0.1, 0.2), None))},
            f"{LIFTS} One that clearly helps: look first.",
        ),
        (
            {"": tips(look=Price(None, change(0.21, 0.3)), hold_back=BOTH.prices["hold_back"])},
            f"{LIFTS} One that clearly helps: hold back. Without that tip it is 20%.",
        ),
        ({"": tips()}, f"{LIFTS} That is for a player who never overlooks a move."),
        (
            {"": Tips(change(0.1, 0.3), {"look": Price(change(0.1, 0.3), change(0.1, 0.3))})},
            "Following one tip lifts the win rate from 10% to 30%. It is this: look first.",
        ),
        (
            {"two passes": tips(0.05, 0.03), "one pass": tips(0.05, 0.01), "three passes": BOTH},
            "With three passes, following two tips lifts the win rate from 10% to 30%. Above all: "
            "hold back. But with one pass they do harm.",
        ),
        (
            {"": tips(0.3, 0.1)},
            "Following two tips lowers the win rate from 30% to 10%. The tips were found under "
            "the usual rules.",
        ),
        (
            {"": tips(0.1, 0.108)},
            "Probably following two tips helps, but that is not yet sure. The win rate is 10% "
            "without and 11% with them.",
        ),
        (
            {"": tips(0.1, 0.099)},
            "It is too early to say whether following two tips hurts. The win rate is 10.0% "
            "without and 9.9% with them.",
        ),
    ],
)
def test_the_answer(settings, words, plain):
    assert plain(answer(settings, WORDED)) == words


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_each_real_tip_is_one_sentence_that_fits_in_an_answer(game, plain):
    worded = find_solitaire(game).tips
    assert 0 < len(worded) <= 6
    for tip, sentence in worded.items():
        prices = dict.fromkeys(worded, UNPRICED) | {tip: Price(None, change(0.2, 0.3))}
        told = plain(answer({"": Tips(change(0.1, 0.3), prices)}, worded))
        assert told.endswith(f"{sentence[1:]} Without that tip it is 20%.")
        assert sentence.count(".") == 1


def test_prices_that_disagree_are_explained():
    assert surprises("", BOTH) == (
        "The gains do not add up. A tip may need the others: “hold back” clearly helped only with "
        "them. Tips overlap: “look” clearly helped only alone."
    )
    assert surprises("", tips()) == ""
    harmful = tips(look=Price(change(0.1, 0.05), change(0.3, 0.3)))
    assert surprises("", harmful).endswith(
        "as a set, and on its own “look” does harm. These deals do not show that “look” helps at "
        "all."
    )


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_the_manual_has_each_tip_as_it_is_worded(game):
    manual = (Path(__file__).parents[4] / "docs" / "tips.md").read_text("utf-8")
    assert "\n".join(f"| `{k}` | {v} |" for k, v in find_solitaire(game).tips.items()) in manual

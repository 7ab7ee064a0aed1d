"""Who is said to have got there first, held against the engine's own events."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.jobs.replay.narrator import Narrator
from cardluck.model.game import Batch
from cardluck.model.ligretto.engines.events import Kind
from cardluck.model.ligretto.engines.story import tell_game
from cardluck.model.ligretto.game import GAME
from cardluck.model.ligretto.presets import PRESETS

PLAYERS = st.lists(
    st.tuples(st.sampled_from([0.3, 1, 3]), st.sampled_from([0, 0, 1])), min_size=2, max_size=8
)


def narrated(preset, players, seed):
    """Return a round's moments, and its steps."""
    seats = [
        {"name": f"P{seat}", "speed": speed, "tactics": {"delay": delay}}
        for seat, (speed, delay) in enumerate(players)
    ]
    chosen = GAME.settings.model_validate({"rules": {"preset": preset}, "players": seats})
    [moments] = tell_game(GAME, chosen, Batch(seed, 0, 1, "simpy")).rounds.values()
    return moments, Narrator(moments, chosen.rules).steps()


def open_pile_holders(moments):
    """By pile: the claim on it, after the last of these moments."""
    claims = {}
    for event in (moment.event for moment in moments[1:]):
        if event.kind == Kind.CLAIMS:
            claims[event.pile] = event
        elif event.kind == Kind.LANDS:
            del claims[event.pile]
    return claims


def check_interceptions(moments, steps):
    """Return for each how far its pile had gone on: 0 while the rival's card was in the air."""
    events = [moment.event for moment in moments]
    lost = [n for n, event in enumerate(events) if event and event.kind == Kind.INTERCEPTED]
    marked = [step for step in steps if step.rival is not None]
    gone_on = []
    for now, step in zip(lost, marked, strict=True):
        seat, card = events[now].seat, events[now].card
        assert step.seat == seat != step.rival
        assert step.text == f"P{seat} is intercepted: P{step.rival} got there first with {card}."

        # A pile takes each value once, so one claim alone can be meant.
        [claim] = [
            event
            for event in events[1:now]
            if (event.kind, event.pile, event.card) == (Kind.CLAIMS, step.pile, card)
        ]
        assert claim.seat == step.rival
        reached = next(n for n in range(now - 1, 0, -1) if events[n].seat == seat)
        assert events[reached].kind == Kind.REACHES
        tops = [top.value for top in moments[reached].piles] + [0] * len(moments[now].piles)
        assert tops[step.pile] < card.value, (
            "the pile had passed this card before the player saw it"
        )

        holders = {pile: held.seat for pile, held in open_pile_holders(moments[:now]).items()}
        names = {pile: f"P{who}" for pile, who in (holders | {step.pile: step.rival}).items()}
        assert {n: pile.holder for n, pile in enumerate(step.pieces[0]) if pile.holder} == names
        landed = moments[now].piles[step.pile].value - card.value + 1
        gone_on.append(landed + (landed > 0 and step.pile in holders))
    return gone_on


@pytest.mark.parametrize("preset", PRESETS)
@settings(max_examples=15)
@given(players=PLAYERS, seed=st.integers(0, 2**32))
def test_an_interception_names_the_claim_that_took_the_pile(preset, players, seed):
    check_interceptions(*narrated(preset, players, seed))


@pytest.mark.parametrize("preset", PRESETS)
def test_also_when_the_card_has_landed_or_a_third_player_has_come(preset):
    players = [(0.3, 0), (0.3, 0), (1, 0), (1, 0), (3, 0), (3, 0)]
    rounds = (narrated(preset, players, seed) for seed in range(6))
    assert {0, 1, 2} <= {far for told in rounds for far in check_interceptions(*told)}


def test_between_interceptions_a_pile_bears_the_name_of_whoever_has_a_hand_on_it():
    held = {}
    _, steps = narrated("house", [(1, 0)] * 4, seed=1)
    for step in steps:
        if re.search(" (takes|starts) pile ", step.text):
            held[step.pile] = f"P{step.seat}"
        elif " lays " in step.text:
            del held[step.pile]
        if step.rival is None:
            assert {n: pile.holder for n, pile in enumerate(step.pieces[0]) if pile.holder} == held


def test_only_stalls_are_marked_as_stalls():
    _, steps = narrated("standard", [(1, 0)] * 2, seed=1)
    assert any(step.stall for step in steps)
    assert all(step.stall == step.text.startswith("Stall: ") for step in steps)

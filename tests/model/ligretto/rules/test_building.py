"""Building on the row, on event logs that were worked out from the medians.

A build's cards move after 0.9 s, and the player looks again after 1.1 s. A build's `#` is the place
in the row that it goes to. Red and green go on yellow and blue, and the other way round.
"""

import pytest

FROZEN = {"speed": 1e-9}
IDLE = "y10 | y10 | y10"
BLITZ, NERTZ = {"preset": "dutch_blitz"}, {"preset": "nertz"}


@pytest.fixture
def alone(stage):
    """Play a deck beside one that has no move."""

    def call(deck, rules=BLITZ, **player):
        return stage(deck, IDLE, rules=rules, players=[player, FROZEN])

    return call


def moves(played):
    return [line for line in played.of("a") if " builds " in line or " lands " in line]


def test_the_stacks_top_goes_on_the_leftmost_pile_that_takes_it(alone):
    played = alone("r5 b5 y5 | g4 r10 |")
    assert played.of("a") == ["0 a starts_build g4 #2", "0.9 a builds g4 #2"]
    assert played.row(0) == "r5 | b5 g4 | y5"
    assert played.ending == ("deadlock", 0.9)
    assert (played.table.seats[0].built, played.table.seats[0].laid) == (1, 0)


def test_a_row_card_moves_and_its_slot_is_refilled_at_once(alone):
    played = alone("r4 g7 y5 b8 | r10 g10 g10 |")
    assert played.of("a") == [
        "0 a starts_build r4 #3",
        "0.9 a builds r4 #3",
        "1.1 a starts_build g7 #4",
        "2 a builds g7 #4",
    ]
    assert played.row(0) == "r10 | g10 | y5 r4 | b8 g7"


def test_a_hand_card_is_built_if_the_stacks_top_can_follow(alone):
    played = alone("r6 | g4 | y5")
    assert played.of("a") == [
        "0.65 a turns y5",
        "0.75 a starts_build y5 #1",
        "1.65 a builds y5 #1",
        "1.85 a starts_build g4 #1",
        "2.75 a builds g4 #1",
    ]
    assert played.ending == ("out", 2.75)


def test_a_hand_card_is_built_if_a_row_card_can_follow(alone):
    played = alone("g4 r6 | r10 r10 | y5")
    assert moves(played) == ["1.65 a builds y5 #2", "2.75 a builds g4 #2"]
    assert played.row(0) == "r10 | r6 y5 g4"


@pytest.mark.parametrize(("tactic", "built"), [("useful", []), ("always", ["1.65 a builds y5 #1"])])
def test_a_hand_card_that_frees_nothing_is_built_only_by_a_tactic(alone, tactic, built):
    played = alone("r6 | r10 | y5", tactics={"build": tactic})
    assert moves(played) == built
    assert played.ending == ("deadlock", 1.65 if built else 0)


def test_a_stack_top_that_is_not_playable_is_neither_built_nor_made_room_for(alone):
    assert alone("r6 | y5 |", {"build": "alternate"}).ending == ("deadlock", 0)
    assert alone("r6 | g4 | y5", {"build": "alternate"}).ending == ("deadlock", 0)


@pytest.mark.parametrize(
    ("rules", "row"), [(NERTZ, "g10 | r7 y6 g5"), (BLITZ, "y6 g5 | r7")], ids=["nertz", "blitz"]
)
def test_a_pile_moves_whole_and_only_under_move_piles(alone, rules, row):
    played = alone("y6 r7 | g5 g10 g10 |", rules)
    whole = ["2 a builds y6 #2"] if rules is NERTZ else []
    assert moves(played) == ["0.9 a builds g5 #1", *whole]
    assert played.row(0) == row


@pytest.mark.parametrize(("rules", "count"), [(NERTZ, 3), (BLITZ, 1)], ids=["nertz", "blitz"])
def test_a_hand_card_makes_room_only_for_a_pile_that_may_move(alone, rules, count):
    assert len(moves(alone("y6 b8 | g5 g2 g2 | r7", rules))) == count


@pytest.mark.parametrize(
    ("build", "takers"), [("alternate", "ybo"), ("other_colour", "ygbpo"), ("none", "")]
)
def test_which_colours_take_a_red_card(stage, build, takers):
    rules = BLITZ | {"build": build, "colours": 6, "values": 8}
    for colour in "rygbpo":
        played = stage(f"{colour}5 | r4 |", "y8 | y8 |", rules=rules)
        assert played.ending == (("out", 0.9) if colour in takers else ("deadlock", 0))


def test_a_lay_comes_first_and_only_a_piles_top_is_laid(alone):
    played = alone("r3 | y2 y1 r1 r2 r10 r10 |")
    assert moves(played) == [
        "0.9 a builds y2 #1",
        "2.1 a lands y1 #0",
        "3.35 a lands r1 #1",  # though it could be built on y2
        "4.6 a lands r2 #1",
        "5.85 a lands y2 #0",  # r3 has fitted since 4.6, but lay beneath
        "7.1 a lands r3 #1",
    ]
    assert (played.row(0), played.ending) == ("r10", ("deadlock", 7.1))


def test_a_covered_card_that_fits_does_not_avert_a_deadlock(alone):
    played = alone("r3 | y2 r1 r2 r10 |")
    assert (played.row(0), played.ending) == ("r3 y2", ("deadlock", 3.35))


def test_a_build_from_deep_in_the_hand_averts_a_deadlock_and_a_stall_brings_it_up(stage):
    played = stage("r6 | g4 | y5 b10 b9", "y10 | y10 y10 y10 y10 |", rules=BLITZ)
    assert played.of("a")[:7] == [
        "0.65 a turns b9",
        "0.75 a stall",
        "0.75 a moves_first_card",
        "1.85 a begins_pass",  # at the cost of picking up
        "2.7 a turns y5",
        "2.8 a starts_build y5 #1",
        "3.7 a builds y5 #1",
    ]
    assert played.ending == ("out", 4.8)


def test_a_build_clears_idleness_as_a_landing_does(stage):
    played = stage("r6 | y5 g10 | r10 r1 r10 r10", "y10 | y10 |", rules=BLITZ)
    # b is idle at 0. But a builds at 0.9, which spoils the passes that end at 1.3 and 2.6.
    assert [line for line in played.log if "stall" in line][:1] == ["5.4 a stall"]


def test_a_row_pile_is_gathered_bottom_first(alone):
    played = alone("r7 b3 | y6 g5 r10 | g10")
    assert played.gathered(0) == "g10 r7 y6 g5 b3 r10"

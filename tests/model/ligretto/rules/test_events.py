"""The finer rules, on event logs that were worked out from the medians."""

import pytest

FROZEN = {"speed": 1e-9}


def test_an_intercepted_player_looks_again_at_once_and_sees_the_held_pile(stage):
    played = stage("r1 | r2 b9 |", "r2 | g9 g9 |")
    assert played.log == [
        "0 a reaches r1",
        "0 b picks_up",
        "0.55 a claims r1 #0",
        "1 a lands r1 #0",
        "1.1 b begins_pass",
        "1.25 a reaches r2",
        "1.3 b reaches r2",
        "1.8 a claims r2 #0",
        "1.85 b intercepted r2",
        "1.85 b reaches r2",
        "2.25 a lands r2 #0",
    ]
    assert played.ending == ("out", 2.25)
    assert [seat.intercepted for seat in played.table.seats[:2]] == [0, 1]


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_ties_go_by_rank_and_a_seat_takes_its_zero_time_steps_together(stage, order):
    first, second = order
    played = stage("r1 r2 | b9 b9 b9 |", "g1 r2 | b9 b9 b9 |", order=order)
    pile = order.index("a")
    assert played.log[-4:] == [
        f"1.8 {first} claims r2 #{pile}",
        f"1.8 {second} intercepted r2",
        f"1.8 {second} reaches r2",
        f"2.25 {first} lands r2 #{pile}",
    ]
    assert played.ending == ("deadlock", 2.25)


@pytest.mark.parametrize(("order", "then"), [("ab", "1 b reaches r2"), ("ba", "1 b picks_up")])
def test_a_look_sees_a_landing_of_the_same_moment_only_if_it_ranks_later(stage, order, then):
    quick = {"timings": {"pick_up": {"act": 0.5}}}
    played = stage("r1 | b9 b9 |", "r2 | g9 g9 |", order=order, players=[{}, quick])
    assert played.of("b")[:3] == ["0 b picks_up", "0.8 b begins_pass", then]


def test_the_oldest_free_pile_is_claimed(stage):
    played = stage("r1 r2 | b9 b9 b9 |", "r1 r2 | b9 b9 b9 |", order="ba")
    assert [line for line in played.log if "claims" in line] == [
        "0.55 b claims r1 #0",
        "0.55 a claims r1 #1",
        "1.8 b claims r2 #0",
        "1.8 a claims r2 #1",
    ]


def test_nothing_fits_a_new_pile_until_its_one_lands(stage):
    quick = {"timings": {"pick_up": {"react": 0.1, "act": 0.5, "recover": 0.1}}}
    played = stage("r1 | b9 b9 |", "r2 | g9 g9 |", players=[{}, quick])
    assert played.of("b")[2:5] == ["0.7 b picks_up", "1.3 b begins_pass", "1.4 b reaches r2"]


def test_the_hand_turns_in_threes_uncovers_the_card_beneath_and_keeps_its_order(stage):
    played = stage("g9 | g9 | r3 b6 b7 r2 r1", "y9 | y9 | y8", players=[{}, FROZEN])
    assert [line for line in played.log if "claims" not in line][:10] == [
        "0.65 a turns b7",
        "1.4 a turns r1",
        "1.5 a reaches r1",
        "2.5 a lands r1 #0",
        "2.75 a reaches r2",
        "3.75 a lands r2 #0",
        "4 a picks_up",
        "5.1 a begins_pass",
        "5.95 a turns b7",
        "6.05 a picks_up",
    ]
    assert played.ending == ("time_limit", 3600)
    assert played.table.stalls == 0  # b never ends a pass


def test_the_stack_top_comes_before_the_row_and_the_row_goes_from_the_left(stage):
    rules = {"stack_top_playable": True}
    played = stage("g1 y1 | r1 b9 b9 b9 |", "y9 y9 | y9 | y8", players=[{}, FROZEN], rules=rules)
    landed = [line.split()[3] for line in played.log if "lands" in line]
    assert landed == ["r1", "g1", "y1"]
    assert played.ending == ("deadlock", 3.5)


def test_a_stall_makes_each_player_shuffle_at_their_next_end_of_pass(stage):
    played = stage("g9 | g9 | r1 b6 b7", "y9 | y9 | g5 g6 g7 g8")
    assert played.log[:10] == [
        "0.65 a turns b7",
        "0.65 b turns g7",
        "0.75 a picks_up",
        "1.4 b turns g8",
        "1.5 b stall",
        "1.5 b shuffles",
        "1.85 a begins_pass",
        "2.7 a turns b7",
        "2.8 a shuffles",
        "4.8 b begins_pass",
    ]
    assert played.table.first_stall == 1_500_000
    assert played.table.stalls_buried > played.table.stalls_missed == 0


def test_a_landing_does_not_cancel_an_owed_shuffle(stage):
    slow = {"timings": {"pick_up": {"act": 30}}}
    holder = {"tactics": {"hold_back": "all"}}
    played = stage("r2 | g9 g9 | r3 b6 b7", "r1 | y9 y9 |", players=[slow, holder])
    assert {"0.75 a stall", "0.75 a shuffles", "2.3 b lands r1 #0"} <= set(played.log)
    assert played.of("b")[:6] == [
        "0 b picks_up",
        "1.1 b begins_pass",
        "1.3 b reaches r1",
        "1.85 b claims r1 #0",
        "2.3 b lands r1 #0",
        "2.55 b shuffles",
    ]
    assert played.table.stalls_missed == 1


@pytest.mark.parametrize(("act", "stall"), [(0.8, "3.3 a stall"), (0.6, "4.9 b stall")])
def test_a_pass_begins_when_the_act_of_picking_up_ends(stage, act, stall):
    # r1 lands at 1.0: before b's second pass begins at 1.1, or after it has begun at 0.9. That
    # pass ends at 2.45, and the third at 4.9. Player a is idle from 3.3.
    timings = {"pick_up": {"act": act, "recover": 2.15 - act}}
    quick = {"timings": {"pick_up": {"act": 0.05}}}
    played = stage("r1 | b9 b9 | r2 y5 y6", "y9 | y9 |", players=[quick, {"timings": timings}])
    assert next(line for line in played.log if "stall" in line) == stall


def test_every_pass_ends_in_a_shuffle_if_the_rules_say_so(stage):
    rules = {"hand_shuffle": "every_pass"}
    played = stage("g9 | g9 |", "y9 | y9 | r1", players=[{}, FROZEN], rules=rules)
    assert played.log[:3] == ["0 a shuffles", "3.3 a begins_pass", "3.6 a shuffles"]


def test_a_deal_with_every_one_in_a_stack_is_a_deadlock_at_once(stage):
    played = stage("r2 | r1 | g5", "y2 | y1 | b3")
    assert (played.log, played.ending) == ([], ("deadlock", 0))
    playable = stage("r2 | r1 | g5", "y2 | y9 | b3", rules={"stack_top_playable": True})
    assert playable.ending == ("out", 1)


def test_a_card_in_the_air_still_lies_where_it_was(stage):
    played = stage("r1 | b9 | g7", "y1 | y9 | g8", players=[{}, {"speed": 0.9}])
    assert played.log[-2:] == ["0.611111 b claims y1 #1", "1 a lands r1 #0"]
    assert played.table.seats[1].laid == 0
    assert played.gathered(1) == "g8 y1 y9"


def test_reflex_divides_only_the_reaction(stage):
    played = stage("r1 | b9 |", "y9 | y9 |", players=[{"speed": 2, "reflex": 5}, FROZEN])
    assert played.of("a") == ["0 a reaches r1", "0.055 a claims r1 #0", "0.28 a lands r1 #0"]


def test_no_phase_is_shorter_than_a_microsecond(stage):
    assert stage("r1 | b9 |", "y9 | y9 |", players=[{"speed": 1e12}, {}]).ending == ("out", 2e-6)


@pytest.mark.parametrize(
    ("gather", "deck"),
    [
        ({}, "g1 g2 r1 r2 y4 y5 y6 b5 b7 b8 b9"),
        ({"upside_down": True}, "b9 b8 b7 b5 y6 y5 y4 r2 r1 g2 g1"),
        ({"order": ["stack", "row", "laid", "hand"]}, "b8 b9 b5 b7 g1 g2 r1 r2 y4 y5 y6"),
    ],
)
def test_gathering(stage, gather, deck):
    # a lays g1, r1, r2 from the row, and g2 from the hand after one turn.
    decks = "g1 r1 | b5 r2 b7 b8 b9 | y4 y5 g2 y6", "y9 y9 | y9 | y8"
    played = stage(*decks, players=[{}, FROZEN], rules={"gather": gather})
    assert played.ending[0] == "deadlock"
    assert played.gathered(0) == deck


@pytest.mark.parametrize(("turn", "shown"), [(1, "b5 b6 b7 b8 r1"), (2, "b6 b8 r1"), (9, "r1")])
def test_a_player_turns_their_own_number_of_cards(stage, turn, shown):
    played = stage("g9 | g9 | b5 b6 b7 b8 r1", "y9 | y9 | y8", players=[{"turn": turn}, FROZEN])
    assert " ".join(line.split()[3] for line in played.log if "turns" in line) == shown


def test_searching_costs_time_for_each_unfinished_pile(stage):
    players = [{"speed": 2, "timings": {"search": 0.1}}, FROZEN]
    decks = "r1 | r2 r3 r4 r5 g1 y1 y1 |", "y5 | y5 y5 y5 y5 y5 y5 y5 |"
    played = stage(*decks, players=players, rules={"values": 5})
    times = [float(line.split()[0]) for line in played.log if "reaches" in line or "claims" in line]
    reactions = [round(end - start, 6) for start, end in zip(times[::2], times[1::2], strict=True)]
    assert reactions == [0.275, 0.325, 0.325, 0.325, 0.325, 0.275, 0.325]

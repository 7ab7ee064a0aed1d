from functools import partial

import pytest

from cardluck.model.errors import InputError
from cardluck.model.ligretto.view import Build, Card, chooses_builds

FROZEN = {"speed": 1e-9}


def reached(played):
    return [line.split()[3] for line in played.of("a") if "reaches" in line]


@pytest.mark.parametrize(
    ("hold_back", "cards"), [("none", ["r1", "y1", "g1"]), ("hand", ["r1", "y1"]), ("all", ["y1"])]
)
def test_holding_back_keeps_what_opens_a_pile_for_the_opponent(stage, hold_back, cards):
    players = [{"tactics": {"hold_back": hold_back}}, FROZEN]
    played = stage("r1 y1 | b9 b9 b9 | g1", "r2 g2 | y9 | y8", players=players)
    assert reached(played) == cards


def test_nothing_is_kept_that_opens_a_pile_for_ones_own_row_too(stage):
    players = [{"tactics": {"hold_back": "all"}}, FROZEN]
    assert reached(stage("r1 r2 | b9 b9 b9 |", "r2 g2 | y9 | y8", players=players)) == ["r1", "r2"]


@pytest.mark.parametrize(("delay", "start"), [(5, "1.6 a reaches r1"), (0.25, "0.25 a reaches r1")])
def test_a_delay_lasts_until_the_opponent_is_busy(stage, delay, start):
    # b turns until 1.5, which a sees at the next glance.
    players = [{"tactics": {"delay": delay}}, {}]
    decks = "r1 | b9 b9 |", "r2 | y9 y9 | y5 y6 y7 y8"
    lines = stage(*decks, players=players).of("a")
    assert lines[0] == "0 a waits r1"
    assert next(line for line in lines if "waits" not in line) == start


def test_a_lay_that_opens_nothing_is_not_delayed(stage):
    played = stage("r1 | b9 b9 |", "g2 | y9 | y5", players=[{"tactics": {"delay": 5}}, {}])
    assert played.log[0] == "0 a reaches r1"


def test_watching_trades_attention_to_the_hand_for_the_row(play):
    def sources(**tactics):
        players = [{"attention": 0.5, "tactics": tactics}, {}]
        return play(30, players, record=["landings"], table="landings").query("player == 'a'")

    assert set(sources(watch=1, watch_cost=1)["source"]) == {"row"}
    assert set(sources(watch=1, watch_cost=0)["source"]) == {"row", "hand"}
    rules = {"row": 39, "stack": 1}  # no hand, so only the row's attention counts
    watcher = {"attention": 0.01, "tactics": {"watch": 1}}
    assert play(30, [watcher, {}], rules=rules).equals(
        play(30, [{"attention": 1}, {}], rules=rules)
    )


def test_tactics_at_their_defaults_change_no_row(play):
    spelt_out = {"tactics": {"hold_back": "none", "delay": 0, "watch": 0, "watch_cost": 0.7}}
    assert play(200, [spelt_out] * 2).equals(play(200))


def test_a_python_tactic_that_lays_the_first_card_changes_no_row(play):
    keys = {"rules": {"stack_top_playable": True}, "players": [{"attention": 0.6}] * 3}
    tactics = dict.fromkeys("abc", lambda view: view.noticed[0])
    assert play(10, tactics=tactics, **keys).equals(play(10, **keys))


def test_holding_back_can_be_written_in_python(play):
    def hold_back(view):
        for card in view.noticed:
            opens = not view.fits(card.next) and card.next not in view.me.row
            if view.stalled or not (opens and any(card.next in o.row for o in view.opponents)):
                return card
        return None

    built_in = play(15, [{"tactics": {"hold_back": "all"}}, {}])
    assert play(15, tactics={"a": hold_back}).equals(built_in)
    assert not play(15).equals(built_in)


def test_a_python_tactic_sees_the_table_and_can_wait_or_choose(stage):
    views = []

    def tactic(view):
        views.append(view)
        return 0.5 if view.time == 0 else view.noticed[-1]

    played = stage("r1 g1 | b9 | y4", "r2 g2 | y9 | y8", tactics={"a": tactic})
    assert played.of("a")[:2] == ["0 a waits", "0.5 a reaches g1"]
    view = views[1]
    assert view.noticed == view.me.row == (Card("red", 1), Card("green", 1))
    (opponent,) = view.opponents
    assert (opponent.name, opponent.action, opponent.stack_top) == ("b", "turn", None)
    assert (opponent.hand_card, opponent.hand_left, opponent.stack_left) == (None, 1, 1)


@pytest.mark.parametrize("answer", [Card("blue", 11), 0, -1.0, float("nan"), True, "red 1", []])
def test_a_wrong_answer_from_a_tactic_is_explained(play, answer):
    with pytest.raises(InputError, match=r"the tactic of 'b' returned .* view.noticed"):
        play(1, tactics={"b": lambda _: answer})


NERTZ = {"preset": "nertz"}


def test_never_building_is_playing_by_rules_without_builds(play):
    never = play(200, [{"tactics": {"build": "never"}}] * 2, rules=NERTZ)
    assert never.equals(play(200, rules=NERTZ | {"build": "none"}))


def test_a_tactic_that_knows_nothing_of_builds_leaves_them_to_its_player(play):
    tactics = dict.fromkeys("ab", lambda view: view.noticed[0])
    rows = play(10, rules=NERTZ, tactics=tactics)
    assert rows.equals(play(10, rules=NERTZ))
    assert rows["built"].sum() > 0


def test_passing_a_lay_over_leads_on_to_a_build(stage):
    played = stage("r1 y5 | g4 |", "y9 | y9 | y8", rules=NERTZ, tactics={"a": lambda _: None})
    assert played.of("a") == ["0 a starts_build g4 #2", "0.9 a builds g4 #2"]


@pytest.mark.parametrize("build", ["useful", "always"])
def test_a_tactic_that_chooses_the_first_build_changes_no_row(play, build):
    first = chooses_builds(lambda view: (view.noticed or view.builds)[0])
    keys = {"rules": NERTZ, "players": [{"attention": 0.6, "tactics": {"build": build}}] * 2}
    assert play(6, tactics=dict.fromkeys("ab", first), **keys).equals(play(6, **keys))


def test_a_tactic_sees_every_build_and_may_put_one_before_a_lay_or_refuse_it(stage):
    views = []

    @chooses_builds
    def tactic(view):
        views.append(view)
        return view.builds[-1] if view.time == 0 else None

    decks = "r1 y5 b8 r7 | g4 g10 g10 |", "y9 | y9 | y8"
    played = stage(*decks, rules=NERTZ, players=[{}, FROZEN], tactics={"a": tactic})
    assert views[0].noticed == (Card("red", 1),)
    assert views[0].builds == (
        Build(Card("green", 4), "stack", None, 1),
        Build(Card("red", 7), "row", 3, 2),
    )
    assert views[1].me.row_piles[2] == (Card("blue", 8), Card("red", 7))
    assert views[1].me.row[2] == Card("red", 7)
    assert (played.table.seats[0].built, played.ending[0]) == (1, "time_limit")


@chooses_builds
def lays_only(view, which):
    return view.noticed[which] if view.noticed else None


class LaysOnly:
    @chooses_builds
    def __call__(self, view):
        return lays_only(view, 0)


@pytest.mark.parametrize(
    "tactic",
    [partial(lays_only, which=0), LaysOnly(), LaysOnly().__call__],
    ids=["partial", "object", "method"],
)
def test_a_tactic_with_arguments_or_state_can_choose_builds(stage, tactic):
    # Unmarked, the player would build g4 on y5 at once, or after laying.
    decks = "y5 r9 | g4 g10 | r1", "y9 y9 | y9 y9 | y8"
    played = stage(*decks, rules=NERTZ, players=[{}, FROZEN], tactics={"a": tactic})
    assert (played.table.seats[0].laid, played.table.seats[0].built) == (1, 0)


def test_marking_a_class_is_refused_rather_than_lost_on_its_objects():
    with pytest.raises(InputError, match=r"mark the method LaysOnly.__call__"):
        chooses_builds(LaysOnly)


def test_a_build_that_was_not_noticed_is_refused(play):
    made_up = Build(Card("red", 13), "hand", None, 0)
    with pytest.raises(InputError, match=r"returned Build.* view.noticed or view.builds"):
        play(1, rules=NERTZ, tactics={"b": lambda _: made_up})


@pytest.mark.parametrize(
    ("lead", "seconds", "last", "laid"),
    [
        (0, 9, "1 a lands r1 #0", 1),  # ahead as the stack empties
        (4, 9, "3.5 a lands r3 #0", 3),  # level after two cards, and ahead after three
        (4, 1.5, "2.5 a calls", 2),
        (4, 1.25, "2.25 a calls", 1),  # the call comes before a landing of the same moment
        (99, 9, "4.75 a lands r4 #0", 4),  # nothing is left to play
    ],
)
def test_playing_on_lasts_until_the_player_is_ahead_or_out_of_time(
    stage, lead, seconds, last, laid
):
    players = [{"tactics": {"play_on": seconds}}, FROZEN | {"bonus": lead}]
    decks = "r2 r3 r4 | r1 |", "y9 y9 y9 | y9 |"
    played = stage(*decks, players=players, rules={"stack_top_playable": True})
    assert ("1 a plays_on" in played.log) == bool(lead)
    assert (played.log[-1], played.table.seats[0].laid) == (last, laid)
    assert played.ending == ("out", float(last.split()[0]))

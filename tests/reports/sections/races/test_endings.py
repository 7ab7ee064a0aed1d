"""What is said of play that was cut short, from made-up counts."""

from cardluck.analysis.races.endings import cut_short
from cardluck.reports.sections.races.endings import note, warnings


def counts(deadlocks):
    return {"deadlock": (deadlocks, 1000), "time_limit": (0, 1000), "max_rounds": (0, 100)}


def test_only_a_common_ending_is_warned_of_where_it_is_worst(plain, label):
    assert note([]) == "Every round ended with a player going out."
    rare = cut_short([(label(), counts(5))])
    assert "a deadlock ended 5 of 1,000 rounds" in note(rare)
    assert warnings(rare) == []
    told = "deadlock ended 31% of 1,000 rounds. They are scored as they stood."
    assert warnings(cut_short([(label(), counts(310))])) == [f"A {told}"]
    [warning] = warnings(cut_short([(label(stack=5), counts(0)), (label(stack=20), counts(310))]))
    assert plain(warning) == f"With a stack of 20, a {told}"

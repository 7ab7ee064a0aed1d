"""What is said of a run's cells: those that it holds, and those left out."""

from pathlib import Path

import pytest

from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.reports.document import Section
from cardluck.reports.sections import contents
from cardluck.reports.sections.left_out import with_omissions

QUICK = Label("Ligretto", 3, "house", (Swept(Key.of("players.me.speed"), 1.5),))


@pytest.mark.parametrize(
    ("compared", "name"),
    [
        (False, "house, 50% more speed for you"),
        (True, "Ligretto with house rules and 50% more speed for you"),
    ],
)
def test_cells_go_by_a_players_names(compared, name):
    section = Section("Who wins?", "Ann.", blocks=[], warnings=[])
    assert with_omissions(section, {}, None, None, compared) == section
    told = with_omissions(section, {QUICK: "no games"}, QUICK, 500, compared)
    assert told.blocks[0].rows == [[name, "no games"]]
    assert told.warnings[0].endswith(f"here is {name}.")
    assert "500 games" in told.blocks[1]
    analyses = [] if compared else ["luck"]
    held = contents.section("Run", Path("out"), [(QUICK, 1200)], analyses, compared, compared)
    assert held.answer == "The folder out holds 1,200 simulated games."
    assert held.blocks[0].rows == [["3", name, "1,200"]]
    assert bool(held.warnings) != compared

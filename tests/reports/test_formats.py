"""Reports on a narrow terminal, on a phone and on paper."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.reports.document import Report, Section, Table
from cardluck.reports.figures import dot_figure
from cardluck.reports.formats import html, markdown, terminal
from cardluck.reports.formats.pictures import as_drawing

RATE = "61.3% (60.6 to 62.0)"
NARROW = Table("Few figures", ["Player", "Wins"], [["Ann", RATE]])
WIDE = Table("Many figures", ["Player", *(f"Round {n}" for n in range(5))], [["Zoë", *[RATE] * 5]])
SECTIONS = [
    Section("First?", "One answer, " * 12 + "at last.", [NARROW], headline=NARROW),
    Section("Second?", "Another.", [WIDE], headline=WIDE),
]


@pytest.mark.parametrize("columns", [24, 40, 80, 200])
def test_the_terminal_gives_answers_first_and_loses_no_figure(capsys, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    terminal.show(SECTIONS)
    out = capsys.readouterr().out
    assert max(map(len, out.splitlines())) <= columns
    assert out.index("Another.") < out.index("Few figures")
    assert [out.count(part) for part in ("61.3%", "60.6", "62.0)")] == [6, 6, 6]
    assert ("Player: Zoë" in out) == (columns <= 80)


@pytest.mark.parametrize("columns", ["", "0"])
def test_a_pipe_gets_each_answer_on_one_line(capsys, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", columns)
    terminal.show(SECTIONS)
    assert SECTIONS[0].answer in capsys.readouterr().out.splitlines()


def test_a_page_opens_with_its_answers_and_does_not_repeat_them():
    report = Report("Title", "A long story. " * 20, SECTIONS)
    page = html.page(report, bytes)
    assert page.index("Another.") < page.index("A long story.")
    assert page.count("Another.") == markdown.page(report, str).count("Another.") == 1


def test_a_table_too_wide_for_its_medium_names_each_figure():
    narrow, wide = (html.as_html([section]) for section in SECTIONS)
    assert "data-of" not in narrow
    assert '<table class="wide-phone">' in wide
    wider = Table("", [*WIDE.header] * 2, [WIDE.rows[0] * 2])
    assert '<table class="wide-phone wide-page">' in html.as_html([Section("", "", [wider])])
    assert f'<td data-of="Round 4">{RATE}</td>' in wide


def test_a_figures_text_is_whole_and_nine_pixels_high_on_a_phone():
    from matplotlib.text import Text

    rows = {f"{n} rather long words that name a row of this": Estimate(1, 0, 2, 9) for n in "ab"}
    series = {f"A series with a name as long as this, {n}": rows for n in "ab"}
    drawing = as_drawing(dot_figure("dots", "", series, "Long words along the axis, " * 3))
    axes = drawing.axes[0]
    for text in [axes.xaxis.label, *axes.get_yticklabels(), *drawing.legends[0].findobj(Text)]:
        assert text.get_fontsize() / 72 * 360 / drawing.get_figwidth() >= 9
        box = text.get_window_extent()
        assert all(drawing.bbox.contains(*corner) for corner in box.corners())

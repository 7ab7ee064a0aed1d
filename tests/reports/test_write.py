import html
import json
import math
import re
from dataclasses import dataclass, field

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from matplotlib.text import Text

from cardluck.analysis.core.intervals import Estimate
from cardluck.jobs.folders import write_report
from cardluck.reports import charts, words
from cardluck.reports.document import Code, Figure, Report, Section, Table
from cardluck.reports.files import report_files
from cardluck.reports.formats import markdown, terminal
from cardluck.reports.formats.html import templates
from cardluck.reports.formats.pictures import as_drawing
from cardluck.reports.formats.summary import to_json

NAME = "<script>x</script> | $\\frac$ *Zoë* [a](b) \x1b[31m[bold]"
RENDER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def draw():
    figure, axes = charts.canvas()
    charts.dots(axes, [NAME], [Estimate(0.5, 0.4, 0.6, 10)], label="_me")
    charts.legend(figure)
    assert [text.get_text() for text in figure.legends[0].texts] == ["_me"]
    return figure


@pytest.fixture
def section():
    table = Table(NAME, [NAME], [[NAME]])
    blocks = [NAME, table, Figure("../odd name", NAME, draw), Code(f"```\n{NAME}")]
    return Section(NAME, NAME, blocks, NAME, [NAME], table)


def test_users_text_stays_text_in_both_pages(section, tmp_path):
    path = write_report(Report(NAME, NAME, [section], [NAME]), tmp_path)
    page, rendered = path.read_text("utf-8"), RENDER((tmp_path / "report.md").read_text("utf-8"))
    for text in (page, rendered):
        assert "<script" not in text
        assert 'href="b"' not in text
        assert "&lt;script&gt;x&lt;/script&gt; | $\\frac$ *Zoë* [a](b)" in text
    assert not re.search(r'(src|href)="(?!data:|#)', page), "the page must work offline"
    assert [file.name for file in (tmp_path / "figures").iterdir()] == ["01--odd-name.png"]


@pytest.mark.parametrize("control", ["\x00", "\x1b", "\x9b", "\u202e", "\udce9"], ids=ascii)
def test_no_control_character_reaches_a_page_or_a_figure(control):
    name = f"A{control}nn"

    def draw():
        figure, axes = charts.canvas()
        charts.dots(axes, [name], [Estimate(0.5, 0.4, 0.6, 10)], label=name)
        axes.set(title=name, xlabel=name)
        charts.legend(figure)
        return figure

    figure, table = Figure("names", name, draw), Table(name, [name], [[name]])
    section = Section(name, name, [name, table, figure, Code(f"{name}\n  more")], name, [name])
    files = report_files(Report(name, name, [section], [name]))
    for page in (files["report.html"].decode(), files["report.md"].decode()):
        assert control not in page
        assert "A\ufffdnn\n  more" in page
    data = templates().from_string("{{ data | tojson }}").render(data={"steps": [(name, 1)]})
    assert json.loads(data) == {"steps": [["A\ufffdnn", 1]]}
    assert json.loads(to_json(name).encode("ascii")) == name
    shown = {text.get_text() for text in as_drawing(figure).findobj(Text)}
    assert {text for text in shown if "nn" in text} == {"A\ufffdnn"}


def test_users_text_cannot_steer_the_terminal(section, capsys):
    terminal.show([section])
    shown = capsys.readouterr()
    assert "\x1b" not in shown.out + shown.err
    assert "[bold]" in shown.out


@given(st.text("ab1 .-+=#>*_`[]()<!&|~:/\\$@", min_size=1).filter(str.strip))
def test_escaped_markdown_reads_as_the_text(text):
    rendered = RENDER(markdown.escape(text))
    inner = rendered.removeprefix("<p>").removesuffix("</p>\n")
    assert "<" not in inner
    assert html.unescape(inner) == " ".join(text.split())


def test_a_summary_is_strict_json_without_bulk():
    @dataclass
    class Result:
        estimate: Estimate
        draws: list = field(repr=False)

    text = to_json(Result(Estimate(math.nan, -math.inf, 1.0, 3), [1, 2]))
    assert json.loads(text) == {"estimate": {"value": None, "low": None, "high": 1.0, "n": 3}}


def test_numbers_have_real_minus_signs_and_no_negative_zero():
    assert words.gain(Estimate(-0.0001, -0.012, 0.01, 9)) == "0.0 in 100 (−1.2 to +1.0)"
    assert words.count(3, "match") == "3 matches"

"""Every example in the manual runs, page by page, and every link leads somewhere.

A fence with `title="NAME"` is saved as that file. Otherwise `yaml` must be a valid experiment, and
`python` and `sh` must run. Other fences are only shown.
"""

import json
import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import cardluck
from cardluck.experiments.planning.planner import make_plan
from cardluck.jobs.report import check_analyses
from cardluck.questions.table import NAMES

ROOT = Path(__file__).parents[2]
PAGES = sorted((ROOT / "docs").rglob("*.md"))
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
NEEDS_A_SHELL = re.compile(r"[|<>&;$`]")


def shell(script, cli):
    """Run plain `cardluck` lines in this process, which saves starting up for each."""
    lines = [shlex.split(line, comments=True) for line in script.replace("\\\n", " ").splitlines()]
    if NEEDS_A_SHELL.search(script) or any(words[0] != "cardluck" for words in lines if words):
        done = subprocess.run(["bash", "-euo", "pipefail", "-c", script], capture_output=True)
        assert done.returncode == 0, (script, done.stderr.decode())
        return
    for words in filter(None, lines):
        outcome = cli(*words[1:])
        assert outcome.status == 0, (words, outcome.err)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_run(page, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=":")
    monkeypatch.syspath_prepend(tmp_path)
    names = {"__name__": "example"}
    for language, title, text in FENCE.findall(page.read_text("utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, "utf-8")
        elif language == "yaml":
            Path("untitled.yaml").write_text(text, "utf-8")
            check_analyses(make_plan("untitled.yaml"))
        elif language == "python":
            exec(compile(text, page.name, "exec"), names)
        elif language == "sh":
            shell(text, cli)
        else:
            assert language in ("text", "json", "console"), f"nothing runs a {language!r} example"


def test_three_files_and_a_line_add_an_analysis(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "contributing.md").read_text("utf-8")
    files = {Path(title): text for _, title, text in FENCE.findall(page) if title}
    assert [file.name for file in files] == ["round_length.py"] * 3
    for file, text in files.items():
        (tmp_path / file).parent.mkdir(parents=True)
        (tmp_path / file).write_text(text, "utf-8")
        package = import_module(".".join(["cardluck", *file.parent.parts]).replace(".app", ""))
        folders = [*package.__path__, str((tmp_path / file).parent)]
        monkeypatch.setattr(package, "__path__", folders)
    monkeypatch.setitem(NAMES, *re.findall(r'`"(\w+)": "(\w+)",`', page)[0])

    players, sweep = [{"name": "a"}, {"name": "b"}], {"rules.stack": [5, 10]}
    keys = {"game": "ligretto", "games": 20, "players": players, "sweep": sweep}
    run = cardluck.run(keys | {"analyses": ["round_length"]}, out=tmp_path / "run", workers=1)
    seconds = run.rows().groupby("rules.stack")["duration"].mean()
    assert run.analyse("round_length").table["value"].tolist() == pytest.approx(seconds.tolist())
    [found] = json.loads((run.path / "summary.json").read_text("utf-8"))["analyses"]
    assert found["answer"].startswith(f"With stack at 5, a round lasts {seconds[5]:.1f} s")
    assert list(found["estimates"]) == ["stack at 5", "stack at 10"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    pages = [ROOT / "README.md", *PAGES, *(ROOT / "reports" / "published").rglob("*.md")]
    broken = []
    for page in pages:
        for link in re.findall(r"(?<!\\)\]\(([^)\s:]+)\)", FENCE.sub("", page.read_text("utf-8"))):
            file, _, anchor = link.partition("#")
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [p.name for p in PAGES if f"({p.relative_to(ROOT).as_posix()})" not in readme] == []


def test_the_reference_is_current():
    pages = runpy.run_path(str(ROOT / "tools" / "reference.py"))["pages"]()
    written = {file.name: file.read_text("utf-8") for file in ROOT.glob("docs/reference/*.md")}
    assert written == pages, "run `make docs`"

"""Play the bundled studies, and publish their reports with an index of the answers.

Run folders are kept in runs/published. A study is skipped if nothing that it depends on has changed
since it was published from there; otherwise only its missing games are played.
"""

import argparse
import hashlib
import json
import re
import shutil
import time
from pathlib import Path

import cardluck
from cardluck.experiments.storage.resume import DifferentRun
from cardluck.reports.files import FIGURES, MARKDOWN
from cardluck.reports.formats.markdown import escape

ROOT = Path(__file__).parents[1]
STUDIES = ROOT / "experiments" / "studies"
PUBLISHED = ROOT / "reports" / "published"
RUNS = ROOT / "runs" / "published"
ORDER = (
    *("skill-or-luck", "worse-given-loss", "shuffling", "shuffle-or-speed", "speed", "attention"),
    *("hand-shuffle", "tactics", "opening-row", "pace", "deadlocks", "scoring", "better-rules"),
    *("handicap", "fair-shuffle", "own-sheet", "dutch-blitz", "nertz"),
    *("klondike", "freecell", "gaps"),
    *("klondike-tips", "gaps-tips"),
)
_SOURCES = ("app", "model", "experiments", "analysis", "reports")
_ENTRY = re.compile(r"^(## .* \(`([\w-]+)`\)\n\n(?:- .*\n)+)", re.MULTILINE)
_INTRODUCTION = (
    "# The studies' answers\n\n"
    "Each heading leads to a study's report, with its figures, tables, method and assumptions. "
    "`cardluck run NAME` plays a study again, and `cardluck new FILE --from NAME` copies it for "
    "you to change. Plausible tables differ in pace, attention and the handling of cards, within "
    "[ranges that we assume](../../docs/uncertain-assumptions.md); an answer's range covers nine "
    "such tables in ten. `make studies` writes this folder."
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the studies to publish; by default all")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    for name in arguments.names or ORDER:
        stamp, digest = RUNS / f"{name}.published", _digest(name)
        if stamp.exists() and stamp.read_text() == digest and (PUBLISHED / name).exists():
            print(f"{name}: done already", flush=True)
            continue
        start = time.monotonic()
        _publish(name, arguments.workers)
        _enter_in_index(name)
        stamp.write_text(digest)
        print(f"{name}: published in {time.monotonic() - start:.0f} s", flush=True)


def _digest(name: str) -> str:
    digest = hashlib.sha256((STUDIES / f"{name}.yaml").read_bytes())
    for folder in _SOURCES:
        for file in sorted((ROOT / folder).rglob("*")):
            if file.suffix in (".py", ".npz"):  # the latter are fitted networks
                digest.update(file.read_bytes())
    return digest.hexdigest()


def _publish(name: str, workers: int | None) -> None:
    study, folder, target = STUDIES / f"{name}.yaml", RUNS / name, PUBLISHED / name
    try:
        cardluck.run(study, out=folder, workers=workers)
    except DifferentRun:
        shutil.rmtree(folder)
        cardluck.run(study, out=folder, workers=workers)
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(folder / FIGURES, target / FIGURES)
    shutil.copy(folder / MARKDOWN, target / MARKDOWN)


def _enter_in_index(name: str) -> None:
    """The other studies keep their entries, so one study can be published from a fresh clone."""
    index = PUBLISHED / "README.md"
    text = index.read_text("utf-8") if index.exists() else ""
    entries = {study: entry for entry, study in _ENTRY.findall(text)} | {name: _answers(name)}
    listed = (entries[study].strip() for study in ORDER if study in entries)
    index.write_text("\n\n".join([_INTRODUCTION, *listed]) + "\n", "utf-8")


def _answers(name: str) -> str:
    summary = json.loads((RUNS / name / "summary.json").read_text("utf-8"))
    answers = (f"- **{escape(a['question'])}** {escape(a['answer'])}" for a in summary["analyses"])
    heading = f"## [{escape(summary['title'])}]({name}/{MARKDOWN}) (`{name}`)"
    return "\n".join([heading, "", *answers])


if __name__ == "__main__":
    main()

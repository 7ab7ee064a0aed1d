"""What can be known of Windows and macOS without running there."""

import ast
import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from cardluck.cli.streams import STAND_INS

ROOT = Path(__file__).parents[2]
LAYERS = ("model", "experiments", "analysis", "reports", "app")
SOURCES = {
    file.relative_to(ROOT).as_posix(): file.read_text("utf-8")
    for layer in LAYERS
    for file in (ROOT / layer).rglob("*.py")
}
SINGLE_QUOTED = re.compile(r"(--[a-z-]+|pip install|cardluck run) '")


def strings(source):
    """The texts in a file, but for its docstrings."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (n for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def test_no_command_that_we_show_has_quotes_that_cmd_would_keep():
    assert [name for name, source in SOURCES.items() if "shlex" in source] == ["reports/text.py"]
    texts = {name: "\n".join(strings(source)) for name, source in SOURCES.items()}
    for file in (
        ROOT / "README.md",
        *ROOT.glob("docs/**/*.md"),
        *ROOT.glob("experiments/**/*.yaml"),
    ):
        texts[file.name] = file.read_text("utf-8")
    assert [name for name, text in texts.items() if SINGLE_QUOTED.search(text)] == []


def test_every_sign_that_we_print_has_a_stand_in():
    printing = ("reports/", "app/cli/", "app/jobs/", "app/questions/")
    texts = (strings(source) for name, source in SOURCES.items() if name.startswith(printing))
    signs = {sign for file in texts for text in file for sign in text if sign.isprintable()}
    assert {sign for sign in signs if not sign.isascii()} - STAND_INS.keys() == set()


def allows(package, version, system, machine):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = [need for need in map(Requirement, project["dependencies"]) if need.name == package]
    there = {"sys_platform": system, "platform_machine": machine}
    applying = [need for need in needs if not need.marker or need.marker.evaluate(there)]
    assert applying
    return all(version in need.specifier for need in applying)


@pytest.mark.parametrize(
    ("package", "old", "new"), [("numba", "0.62.1", "0.63.0"), ("numpyro", "0.19.0", "0.21.0")]
)
def test_only_an_intel_mac_is_held_to_the_last_release_that_installs_on_it(package, old, new):
    assert allows(package, old, "darwin", "x86_64")
    assert not allows(package, new, "darwin", "x86_64")
    assert allows(package, new, "darwin", "arm64")
    assert allows(package, new, "linux", "x86_64")


@pytest.mark.parametrize("system", ["linux", "darwin", "win32"])
@pytest.mark.parametrize("package", ["typer", "numpyro"])
def test_no_system_gets_a_release_that_is_known_to_crash(package, system):
    """With these, `run --help` and `scores` fail. Only `make test-lowest` can find others."""
    assert not allows(package, "0.15.0", system, "x86_64")


def test_the_readme_sets_up_on_windows_by_the_same_steps_without_a_shell():
    readme = (ROOT / "README.md").read_text("utf-8")
    windows, posix = zip(*re.findall(r"(?m)^\| `(.*venv.*)` \| `(.*)` \|$", readme), strict=True)
    assert posix == (
        "python3 -m venv .venv",
        ".venv/bin/python -m pip install -e .",
        ".venv/bin/cardluck run quickstart",
    )
    there = (step.replace("python3", "py").replace("/bin/", "\\Scripts\\") for step in posix)
    assert windows == tuple(there)

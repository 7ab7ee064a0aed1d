"""The way from experiment to report runs forward through the folders."""

import ast
import re
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MAY_IMPORT = {
    "model": set(),
    "experiments": {"model"},
    "analysis": set(),
    "reports": {"analysis"},
    "app": {"model", "experiments", "analysis", "reports"},
}
MAY_NOT_USE = {
    "model": {"pandas", "pyarrow", "matplotlib", "statsmodels", "numpyro"},
    "experiments": {"matplotlib", "statsmodels", "numpyro"},
    "analysis": {"matplotlib", "simpy", "jinja2"},
    "reports": {"simpy", "numba", "statsmodels", "numpyro"},
    "app": set(),
}


def faults(folder, package, source):
    """List the imports in one file's source that break a rule."""
    found = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            relative, names = False, [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            relative, names = node.level > 0, [f"{module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in names:
            top, layer, *_ = [*name.split("."), ""]
            if top == "cardluck":
                home = layer if layer in MAY_IMPORT else "app"
                allowed = home in {folder, *MAY_IMPORT[folder]} and relative == (folder != "app")
            else:
                allowed = top not in MAY_NOT_USE[folder] and top not in MAY_IMPORT
            if not allowed:
                found.append(name)
    return found


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_what_comes_before_it(folder):
    found = {}
    for file in (ROOT / folder).rglob("*.py"):
        parts = file.relative_to(ROOT).parts[folder == "app" : -1]
        found[str(file)] = faults(folder, ".".join(["cardluck", *parts]), file.read_text("utf-8"))
    assert len(found) > 1
    assert {name: names for name, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("folder", "line"),
    [
        ("model", "from ..experiments.plan import Plan"),
        ("analysis", "from .. import model"),
        ("analysis", "import matplotlib.pyplot"),
        ("reports", "from ..jobs import run"),
        ("reports", "from cardluck.analysis import intervals"),
        ("experiments", "import model"),
    ],
)
def test_the_check_finds_a_forbidden_import(folder, line):
    assert faults(folder, f"cardluck.{folder}", line)


def test_the_runner_and_the_store_name_no_game():
    games = re.compile("ligretto|klondike|freecell|gaps|solitaire")
    for file in (ROOT / "experiments").rglob("*.py"):
        tree = ast.parse(file.read_text("utf-8"))
        for node in ast.walk(tree):  # a docstring may list the games for the reference
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""
        assert not games.search(ast.unparse(tree).casefold()), file.name

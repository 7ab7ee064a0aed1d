"""numba stays inside `model/native/`, and compiled code calls only what its cache watches."""

import ast
from importlib.util import find_spec, resolve_name
from pathlib import Path

import pytest

import cardluck.model
from cardluck.model.native.cache import sources

ROOT = Path(__file__).parents[3]
MODEL = Path(cardluck.model.__file__).parent
FOLDERS = ("model", "experiments", "analysis", "reports", "app", "tools", "benchmarks", "tests")


def imported(file):
    """Name all that a file imports, wherever in it. Relative names keep their dots."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


def uses_numba(file):
    return any(name.split(".")[0] in ("numba", "llvmlite") for name in imported(file))


def test_only_native_imports_numba():
    users = [file for top in FOLDERS for file in (ROOT / top).rglob("*.py") if uses_numba(file)]
    assert {file.parent for file in users} == {ROOT / "model" / "native"}


@pytest.mark.parametrize(
    "line", ["import numba", "from numba.core import event", "def f():\n import llvmlite.ir"]
)
def test_the_check_finds_an_import(tmp_path, line):
    (tmp_path / "file.py").write_text(line)
    assert uses_numba(tmp_path / "file.py")


def test_no_file_of_the_model_imports_one_that_its_cache_does_not_watch():
    for file in MODEL.rglob("*.py"):
        package = ".".join(["cardluck.model", *file.relative_to(MODEL).parts[:-1]])
        names = {resolve_name(name, package) for name in imported(file) if name.startswith(".")}
        assert {Path(find_spec(name).origin) for name in names} <= set(sources(file)), file

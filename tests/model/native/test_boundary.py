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
    users.remove(ROOT / "tests/app/cli/test_interrupts.py")  # it presses Ctrl-C inside LLVM
    assert {file.parent for file in users} == {ROOT / "model" / "native"}


@pytest.mark.parametrize(
    "line", ["import numba", "from numba.core import event", "def f():\n import llvmlite.ir"]
)
def test_the_check_finds_an_import(tmp_path, line):
    (tmp_path / "file.py").write_text(line)
    assert uses_numba(tmp_path / "file.py")


def loose_records(source):
    """List where compiled code takes a record from an array that nothing else holds."""
    return [
        node.lineno
        for function in ast.walk(ast.parse(source))
        if {"jit", "inline"} & set(map(ast.unparse, getattr(function, "decorator_list", ())))
        for node in ast.walk(function)
        if isinstance(node, ast.Subscript)
        and ast.unparse(node.value).startswith(("np.empty(", "np.zeros(", "np.array("))
    ]


def test_compiled_code_keeps_no_record_of_an_array_that_is_freed_at_once():
    assert loose_records("@jit\ndef f():\n stream = np.empty(1, STREAM)[0]") == [3]
    for file in MODEL.rglob("*.py"):
        assert not loose_records(file.read_text("utf-8")), file


def unwatched(file, source):
    """List the files of the model that `source` imports and that the cache of `file` ignores."""
    package = ".".join(["cardluck.model", *file.relative_to(MODEL).parts[:-1]])
    specs = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.level:
            spec = find_spec(resolve_name("." * node.level + (node.module or ""), package))
            specs.append(spec)
            if spec.submodule_search_locations:  # then each name may be a module too
                specs += [find_spec(f"{spec.name}.{alias.name}") for alias in node.names]
    return {Path(spec.origin) for spec in specs if spec} - set(sources(file))


def test_no_file_of_the_model_imports_one_that_its_cache_does_not_watch():
    for file in MODEL.rglob("*.py"):
        assert not unwatched(file, file.read_text("utf-8")), file


@pytest.mark.parametrize("line", ["from ..gaps.rules import GAP", "from .. import gaps"])
def test_the_check_finds_an_import_of_another_game(line):
    assert unwatched(MODEL / "klondike" / "rules.py", line)

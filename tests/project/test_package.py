import ast
import inspect
import re
import shutil
import subprocess
import sys
import textwrap
import zipfile
from functools import cached_property
from pathlib import Path

from ruamel.yaml import YAML

import cardluck
import cardluck.analysis
from cardluck.cli.main import COMMANDS

ROOT = Path(__file__).parents[2]
FOLDERS = ("app", "model", "experiments", "analysis", "reports")


def test_the_wheel_holds_every_module_study_and_template(tmp_path):
    source = tmp_path / "source"
    for folder in FOLDERS:
        skipped = shutil.ignore_patterns("__pycache__", "published")
        shutil.copytree(ROOT / folder, source / folder, ignore=skipped)
    expected = {
        "cardluck/" + file.relative_to(source).as_posix().removeprefix("app/")
        for file in source.rglob("*")
        if file.is_file()
    }
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=source, check=True, capture_output=True)

    [wheel] = tmp_path.glob("*.whl")
    held = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert held == expected
    assert wheel.name.startswith(f"cardluck-{cardluck.__version__}-")


def test_help_waits_for_no_heavy_library():
    program = "import sys, cardluck.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout
    assert "typer" in loaded.split()
    assert not {"numpy", "numba", "pandas", "pydantic", "matplotlib"} & set(loaded.split())


def test_help_lists_every_command_under_whom_it_is_for(cli):
    sections = cli("--help").out.split("\n\n")[-len(COMMANDS) :]
    listed = {text.partition(":")[0]: tuple(re.findall(r"\n  (\w+)", text)) for text in sections}
    assert listed == COMMANDS
    paths = [*(ROOT / "app" / "cli").glob("[a-z]*"), *(ROOT / "app/cli/coach").glob("[a-z]*")]
    modules = {path.stem for path in paths} - {"main", "streams", "interrupts", "coach"}
    assert {name for names in listed.values() for name in names} == modules


def test_the_version_is_the_same_everywhere(cli):
    assert cli("--version") == (0, f"cardluck {cardluck.__version__}\n", "")
    assert YAML(typ="safe").load(ROOT / "CITATION.cff")["version"] == cardluck.__version__


def test_an_editor_finds_every_public_name_where_python_does():
    [block] = [n for n in ast.parse(inspect.getsource(cardluck)).body if isinstance(n, ast.If)]
    seen = {}
    exec(compile(ast.Module(block.body, []), "cardluck", "exec"), {}, seen)
    assert seen == {name: getattr(cardluck, name) for name in cardluck.__all__}


def written_docstring(thing):
    """`__doc__` will not do: a dataclass or a named tuple without one is given its signature."""
    return ast.get_docstring(ast.parse(textwrap.dedent(inspect.getsource(thing))).body[0])


def test_every_public_name_and_its_methods_are_documented():
    public = {}
    for module in (cardluck, cardluck.analysis):
        public |= {name: getattr(module, name) for name in module.__all__}
    for name, kind in list(public.items()):
        for base in getattr(kind, "__mro__", ()):
            for key, member in list(vars(base).items()):
                function = member.fget if isinstance(member, property) else member
                function = member.func if isinstance(member, cached_property) else function
                ours = inspect.isfunction(function) and function.__module__.startswith("cardluck")
                if ours and not key.startswith("_"):
                    public[f"{name}.{key}"] = function
    assert {"run", "Estimate", "Run.rows", "Batch.games"} <= public.keys()
    assert not any(map(inspect.ismodule, public.values()))
    assert [name for name, thing in public.items() if not written_docstring(thing)] == []

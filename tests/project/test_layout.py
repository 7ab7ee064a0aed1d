"""A folder's listing can be taken in at a glance, and tests/ has the source's folders."""

from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
LAYERS = ("model", "experiments", "analysis", "reports", "app")
MOST_MODULES = 14
FOLDERS = {
    package.parent.relative_to(ROOT).as_posix(): [
        module.stem for module in package.parent.glob("*.py") if not module.stem.startswith("__")
    ]
    for layer in LAYERS
    for package in (ROOT / layer).rglob("__init__.py")
}


def test_a_folder_has_about_a_dozen_modules_at_most():
    assert [name for name, modules in FOLDERS.items() if len(modules) > MOST_MODULES] == []


def test_no_family_of_modules_stands_in_for_a_folder():
    prefixes = Counter(
        f"{name}/{module.partition('_')[0]}_*"
        for name, modules in FOLDERS.items()
        for module in modules
    )
    assert [prefix for prefix, modules in prefixes.items() if modules > 2] == []


def test_each_folder_of_tests_is_named_after_one_of_the_source():
    tests = ROOT / "tests"
    folders = {file.parent.relative_to(tests).as_posix() for file in tests.rglob("test_*.py")}
    assert folders - FOLDERS.keys() == {"browser", "project"}

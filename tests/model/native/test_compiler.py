import pytest

from cardluck.model.native import inline, jit, store
from cardluck.model.native.compiler import seconds_compiling


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "cache_folder", lambda _: tmp_path)
    return tmp_path


@inline
def halve(number):
    if number % 2:
        raise ValueError("odd")
    return number // 2


@jit
def halvings(number):
    return 0 if number % 2 else 1 + halvings(halve(number))


def test_compiling_is_timed():
    before = seconds_compiling()
    assert jit(lambda: 1)() == 1
    assert seconds_compiling() > before


def test_only_what_python_calls_is_made_into_machine_code(folder):
    @jit
    def caller(number):
        return halvings(number) + 10

    assert caller(48) == 14
    assert [".caller-" in file.name for file in folder.glob("*.nbc")] == [True]
    assert (halvings(48), halve(48)) == (4, 24)
    assert len(list(folder.glob("*.nbc"))) == 3


def test_an_error_inside_a_part_reaches_python():
    with pytest.raises(ValueError, match="odd"):
        jit(lambda number: halve(number))(3)

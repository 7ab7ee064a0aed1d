"""A power cut or a full disk may cost a compile, but never a crash or a wrong answer."""

import errno
import os

import pytest
from filelock import FileLock
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.compiling import on_compiling
from cardluck.model.native import jit, store


def double(number):
    return 2 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "cache_folder", lambda _: tmp_path)
    return tmp_path


def use(number=21):
    """Call `double` as a new process would, and return whether it had to be compiled."""
    told = []
    with on_compiling(lambda: told.append(True)):
        assert repr(jit(double)(number)) == repr(2 * number)
    return bool(told)


def test_code_is_compiled_once_for_each_kind_of_argument(folder):
    assert [use(21), use(21), use(0.5), use(0.5), use(21)] == [True, False, True, False, False]


DAMAGE = {
    "emptied": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "all zeros": lambda content: bytes(len(content)),
    "zeros inside": lambda content: content[:90] + bytes(len(content) - 120) + content[-30:],
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("ending", ["nbi", "nbc"])
def test_a_damaged_file_is_made_again(folder, ending, damage):
    use()
    [file] = folder.glob(f"*.{ending}")
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [use(), use()] == [True, False]


def test_no_changed_byte_of_machine_code_is_run(folder):
    use()
    [file] = folder.glob("*.nbc")
    sound = file.read_bytes()

    @settings(max_examples=10)
    @given(st.integers(50, len(sound) - 50))
    def check(at):
        file.write_bytes(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :])
        assert use()

    check()


def test_code_for_other_arguments_is_not_taken(folder):
    """As when two processes save at the same moment."""
    use(21), use(0.5)
    first, second = sorted(folder.glob("*.nbc"))
    first.write_bytes(second.read_bytes())
    assert use(21)


def test_a_closure_never_gets_the_code_of_another(folder):
    def giving(number):
        return jit(lambda: number)

    assert (giving(1)(), giving(2)()) == (1, 2)


def test_on_a_full_disk_the_code_still_runs(folder, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", full)
        assert use()
    assert not list(folder.glob("*.nb[ci]"))
    assert [use(), use()] == [True, False]


def test_code_that_another_process_is_compiling_is_waited_for(folder, monkeypatch):
    use()
    saved = {file: file.read_bytes() for file in folder.glob("*.nb[ci]")}
    for file in saved:
        file.unlink()

    def acquire_once_the_other_is_done(*_, **__):
        for file, content in saved.items():
            file.write_bytes(content)

    monkeypatch.setattr(FileLock, "acquire", acquire_once_the_other_is_done)
    compiled = jit(double)
    assert (compiled(21), len(compiled.stats.cache_misses)) == (42, 0)


def test_a_process_that_never_finishes_is_not_waited_for(folder, monkeypatch):
    use(0.5)
    [lock] = (f"{index}.lock" for index in folder.glob("*.nbi"))
    monkeypatch.setattr(store, "_LONGEST_WAIT", 0)
    with FileLock(lock):
        assert [use(), use()] == [True, False]


def test_code_that_does_not_compile_gives_up_its_turn(folder):
    use()
    [lock] = (f"{index}.lock" for index in folder.glob("*.nbi"))
    compiled = jit(double)
    with pytest.raises(Exception, match="No implementation"):
        compiled(None)
    with FileLock(lock, timeout=0) as held:
        assert held.is_locked


def test_a_cache_that_is_deleted_meanwhile_does_no_harm(folder):
    folder.rmdir()
    assert use()

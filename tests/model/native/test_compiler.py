from cardluck.model.native import jit
from cardluck.model.native.compiler import on_first_compile, seconds_compiling


def uncached(folder, value):
    """Return a compiled function that no cache can hold yet."""
    file = folder / f"function_{value}.py"
    file.write_text(f"def function(): return {value}\n")
    names = {"__name__": __name__}
    exec(compile(file.read_text(), file, "exec"), names)
    return jit(names["function"])


def test_compiling_is_told_once_and_timed(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDLUCK_CACHE", str(tmp_path / "cache"))
    first, second = uncached(tmp_path, 1), uncached(tmp_path, 2)
    told, before = [], seconds_compiling()
    with on_first_compile(lambda: told.append("compiling")):
        assert (first(), second()) == (1, 2)
    with on_first_compile(lambda: told.append("again")):
        first()
    assert told == ["compiling"]
    assert seconds_compiling() > before

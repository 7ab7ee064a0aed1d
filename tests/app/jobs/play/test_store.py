"""Whatever happens to a write, no game and no answered move is lost."""

import errno
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.jobs.play import store as module
from cardluck.jobs.play.store import NotSaved, open_store
from cardluck.model.errors import InputError
from cardluck.readers.games_file import Line

DATA = (Path(__file__).parents[3] / "data" / "games.jsonl").read_bytes()
LAST = Line.model_validate_json(DATA.splitlines()[-1])


class Killed(BaseException):
    pass


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "games.jsonl").write_bytes(DATA)
    return path


def with_moves(count):
    return LAST.model_copy(update={"moves": ["turn"] * count, "revision": count})


def opened(path):
    with open_store(path, "") as store:
        return store


def texts(store):
    return [game.text for game in store.games]


@settings(max_examples=150)
@given(
    earlier=st.sampled_from([b"", DATA]),
    moves=st.tuples(st.integers(0, 120), st.integers(0, 120)),
    adding=st.booleans(),
    in_the_copy=st.booleans(),
    landed=st.lists(st.sampled_from(["new", "old", "zeros"]), min_size=8, max_size=8),
)
def test_a_write_that_breaks_off_leaves_the_old_games_or_the_new(
    earlier, moves, adding, in_the_copy, landed
):
    """After a power cut, any blocks of a write may have reached the disk."""
    put = module._put

    def break_off(file, start, data):
        if str(file.name).endswith("last") != in_the_copy:
            return put(file, start, data)
        size = len(data) // len(landed) + 1
        for at, fate in zip(range(0, len(data), size), landed, strict=False):
            block = data[at : at + size]
            file.seek(start + at)
            file.write({"new": block, "old": b"", "zeros": bytes(len(block))}[fate])
        raise Killed

    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        (path := Path(folder, "games.jsonl")).write_bytes(earlier)
        first, second = map(with_moves, moves)
        with open_store(path, "") as store:
            store.add(first, None)
            old = texts(store)
            patch.setattr(module, "_put", break_off)
            with pytest.raises(Killed):
                store.add(LAST, second) if adding else store.replace_last(second)
        patch.undo()
        new = [*old[:-1], second.text(), *[LAST.text()] * adding]
        assert texts(opened(path)) in ([old, new] if in_the_copy else [new])
        store = opened(path)
        assert (path.read_text("utf-8").splitlines(), store.notices) == (texts(store), [])


@pytest.mark.parametrize("cut", [2, 40, 500])
def test_a_last_line_cut_short_is_restored(path, cut):
    with open_store(path, "") as store:
        store.replace_last(with_moves(7))
    whole = path.read_bytes()
    path.write_bytes(whole[:-cut])
    [notice] = opened(path).notices
    assert notice.endswith("Its game was restored from a copy.")
    assert path.read_bytes() == whole


@pytest.mark.parametrize("torn", [b'{"format":"cardluck-games","vers', b"{", b"\0" * 20])
def test_with_no_copy_it_is_set_aside(path, torn):
    path.write_bytes(DATA + torn)
    [notice] = opened(path).notices
    aside = path.parent / "games.jsonl.d" / "torn.txt"
    assert notice.endswith(f"It was moved to {aside.resolve()}.")
    assert (path.read_bytes(), aside.read_bytes()) == (DATA, torn + b"\n")


@pytest.mark.parametrize("edited", [b"", DATA[: DATA.rindex(b'{"format')], DATA * 2])
def test_the_owners_edits_stand(path, edited):
    with open_store(path, "") as store:
        store.replace_last(with_moves(7))
    path.write_bytes(edited)
    assert (opened(path).notices, path.read_bytes()) == ([], edited)


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf" + DATA.replace(b"\n", b"\r\n"), DATA.rstrip(), DATA + b"\n \n"],
    ids=["Notepad", "no last line end", "blank lines"],
)
def test_play_goes_on_in_a_file_that_an_editor_saved(path, data):
    path.write_bytes(data)
    with open_store(path, "") as store:
        store.add(with_moves(1), None)
        store.replace_last(with_moves(2))
    assert texts(opened(path)) == [*DATA.decode().splitlines(), with_moves(2).text()]


def test_a_later_releases_keys_are_kept(path):
    path.write_bytes(DATA.rstrip()[:-1] + b',"seconds":12}')
    with open_store(path, "") as store:
        store.replace_last(store.games[-1].line.model_copy(update={"revision": 9}))
    assert path.read_bytes().endswith(b',"seconds":12}\n')


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b"Ann,Bob\n3,4", "line 1: this is no game of `cardluck play`"),
        (b'{"id": 1, "deal": {}}\n', "line 1: this is no game of `cardluck play`"),
        (b"\x89PNG\r\n\x1a\n\0", "text in UTF-8, and this is not"),
        (DATA.decode().encode("utf-16"), "text in UTF-8, and this is not"),
        (DATA.replace(b'"version":1,"id":9', b'"version":2,"id":9'), "line 9: .* Upgrade"),
        (DATA.replace(b'"id":4,', b'"id":4'), "line 4: not valid JSON"),
        (DATA.replace(b'"draw":1', b'"draw":0'), "line 2: rules: 'draw'"),
        (DATA.rstrip()[:-1] + b",}", "line 9: not valid JSON"),
        (DATA.replace(b"\n", b"\r")[:-40], "line 1: not valid JSON"),
        (b"{", "line 1: this is no game"),
    ],
    ids=["sheet", "deals", "picture", "UTF-16", "newer", "damaged", "rule", "a slip", "CR", "{"],
)
def test_a_file_that_cannot_be_read_is_left_alone(path, data, told):
    path.write_bytes(data)
    with pytest.raises(InputError, match=f"{told}.* The file is left as it is."):
        opened(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (data, [path])


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(InputError, match="this is no file"):
        opened(tmp_path)


def test_a_read_only_folder(path, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "mkdir", refuse)
    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(InputError, match="cannot save games here: Permission denied"):
        opened(path)
    assert path.read_bytes() == DATA


def test_a_read_only_file_gets_no_folder(path, monkeypatch):
    """Its mode would not stop a test that runs as root."""

    def read_only(file, mode="r", *more, usual=Path.open, **keys):
        if file == path and mode != "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return usual(file, mode, *more, **keys)

    monkeypatch.setattr(Path, "open", read_only)
    with pytest.raises(InputError, match="cannot save games here: Permission denied"):
        opened(path)
    assert list(path.parent.iterdir()) == [path]


def test_one_server_at_a_time_whatever_the_file_is_called(path):
    with open_store(path, "the first"), pytest.raises(InputError, match="at the first"):
        opened(path.parent / "games.jsonl.d" / ".." / path.name)
    assert len(opened(path).games) == 9


@pytest.mark.parametrize("room", [100, len(DATA) + 50], ids=["for the copy", "for the file"])
def test_a_full_disk_changes_nothing_and_play_goes_on_after_it(path, room):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with open_store(path, "") as store:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            with pytest.raises(NotSaved, match="nothing has changed"):
                store.replace_last(with_moves(50))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert (path.read_bytes(), store.games[-1].moves) == (DATA, 3)
    with open_store(path, "") as store:
        assert (path.read_bytes(), store.notices) == (DATA, [])
        store.replace_last(with_moves(50))
    assert opened(path).games[-1].moves == 50


@pytest.mark.parametrize("edited", [DATA * 2, DATA[:-40], b""], ids=["longer", "cut", "emptied"])
def test_another_programs_change_is_not_written_over(path, edited):
    with open_store(path, "") as store:
        path.write_bytes(edited)
        with pytest.raises(NotSaved, match="another program has changed"):
            store.replace_last(with_moves(4))
    assert path.read_bytes() == edited


def test_a_file_near_its_limit_takes_no_new_game(path, monkeypatch):
    monkeypatch.setattr(module, "LARGEST", 2**18)
    with open_store(path, "") as store:
        store.replace_last(with_moves(4))
        with pytest.raises(NotSaved, match="Go on in another file"):
            store.add(LAST, None)


def test_a_move_among_ten_thousand_games_writes_only_its_own_line(path, monkeypatch):
    path.write_bytes(data := DATA * 1112)
    put, written = module._put, []
    monkeypatch.setattr(module, "_put", lambda *args: (written.append(args[2]), put(*args)))
    with open_store(path, "") as store:
        store.replace_last(with_moves(4))
    assert len(store.games) == 10_008
    assert sum(map(len, written)) < 3 * len(LAST.text())
    assert path.read_bytes().splitlines() == [*data.splitlines()[:-1], texts(store)[-1].encode()]

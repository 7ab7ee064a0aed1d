import pytest

import cardluck
from cardluck import InputError


def _flip(data):
    middle = len(data) // 4
    return data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :]


@pytest.mark.parametrize("table", ["results", "tosses"])
@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-30], _flip])
def test_a_damaged_part_is_named_and_repaired(play, same_rows, capsys, table, damage):
    keys = {"games": 3000, "record": ["tosses"]}
    play("sound", **keys)
    part = max((play(**keys).path / table).iterdir(), key=lambda path: path.stat().st_size)
    part.write_bytes(damage(part.read_bytes()))
    with pytest.raises(InputError, match=f"{part.name}: this part is damaged"):
        cardluck.load(part.parents[1]).rows(table=table)
    play(**keys)
    assert f"{part.name} was damaged" in capsys.readouterr().err
    same_rows("sound", "run")
    same_rows("sound", "run", "tosses")


def test_a_part_under_the_wrong_name_is_played_again(play, same_rows, small_batches):
    play("sound")
    parts = sorted((play().path / "results").iterdir())
    parts[1].write_bytes(parts[2].read_bytes())
    play()
    same_rows("sound", "run")

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cardluck.model.native import jit
from cardluck.model.solitaire.visited import Added, add, clear, holds, new_visited_set, visited_set


@jit
def add_all(seen, keys):
    return [add(seen, key).value for key in keys]


@jit
def hold_which(seen, keys):
    return [holds(seen, key) for key in keys]


def empty_set(memory_mb):
    seen = new_visited_set(memory_mb)
    clear(seen)
    return seen


@pytest.mark.parametrize("seed", range(40))
def test_no_key_is_lost_or_invented_as_the_set_doubles(seed):
    keys = np.random.default_rng(seed).integers(0, 2**64, 40_000, np.uint64)
    seen = empty_set(1)
    assert set(add_all(seen, keys[:20_000])) == {Added.NEW}
    assert set(add_all(seen, keys[:20_000])) == {Added.KNOWN}
    assert set(add_all(seen, keys[20_000:])) == {Added.NEW}


def test_it_agrees_with_a_python_set_on_small_repeated_keys():
    keys = np.random.default_rng(1).integers(0, 3000, 30_000, np.uint64)
    assert 0 in keys
    known, expected = set(), []
    for key in keys.tolist():
        expected.append(Added.KNOWN if key in known else Added.NEW)
        known.add(key)
    assert add_all(empty_set(1), keys) == expected


@pytest.mark.parametrize("first", [0, 1])
def test_it_holds_exactly_what_was_added(first):
    keys, seen = np.arange(6000, dtype=np.uint64), empty_set(1)
    add_all(seen, keys[first::2].copy())
    assert hold_which(seen, keys) == [key % 2 == first for key in range(6000)]


def test_at_its_cap_it_says_so_and_keeps_what_it_has():
    seen = empty_set(0.1)
    keys = np.arange(1, 20_000, dtype=np.uint64)
    answers = add_all(seen, keys)
    held = answers.index(Added.FULL)
    assert 0.04 * 2**20 < 8 * held < seen.nbytes <= 0.1 * 2**20
    assert set(answers[held:]) == {Added.FULL}
    assert set(add_all(seen, keys[:held])) == {Added.KNOWN}


def test_clearing_forgets_everything():
    seen, keys = empty_set(1), np.arange(9000, dtype=np.uint64)
    add_all(seen, keys)
    clear(seen)
    assert set(add_all(seen, keys)) == {Added.NEW}


def test_threads_do_not_share_a_set():
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(visited_set, 1).result() is not visited_set(1)

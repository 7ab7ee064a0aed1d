from concurrent.futures import ThreadPoolExecutor

import numpy as np

from cardluck.model.native import jit
from cardluck.model.native.records import copy, handle_type, per_thread, record

INNER = record(flag="?", count="i8")
OUTER = record(tag="u1", one=INNER, many=(INNER, 3))


@jit
def count_up(inner):
    inner.count += 1


@jit
def copy_to_last(outer):
    copy(outer.many[2], outer.one)


def test_compiled_code_works_in_place_on_a_handle_and_on_its_parts():
    outer = handle_type(OUTER)()
    outer.one.count = 6
    count_up(outer.one)
    count_up(outer.many[1])
    copy_to_last(outer)
    assert [inner.count for inner in outer.many] == [0, 1, 7]


def test_memory_is_kept_for_one_thread_and_one_size():
    reserve = per_thread(lambda size: np.empty(size))
    first = reserve(3)
    assert reserve(3) is first
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(reserve, 3).result() is not first
    assert len(reserve(4)) == 4

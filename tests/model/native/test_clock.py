import math
import signal
import threading
import time

import pytest

from cardluck.model.native import jit
from cardluck.model.native.clock import deadline_in, now, out_of_time


@jit
def search(most_nodes, deadline):
    nodes = 0
    while nodes < most_nodes and not out_of_time(nodes, deadline):
        nodes += 1
    return nodes


@jit
def compiled_now():
    return now()


def test_compiled_code_reads_pythons_clock():
    assert time.perf_counter() <= compiled_now() <= time.perf_counter()


def test_a_search_stops_only_once_its_deadline_has_passed():
    assert search(100_000, deadline_in(None)) == 100_000
    assert search(100_000, deadline_in(-1)) < 5000


def test_ctrl_c_stops_a_search_without_a_deadline():
    search(1, math.inf)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search(10**12, math.inf)
    signal.signal(signal.SIGINT, usual)

import os
from functools import partial

import psutil
import pytest

from cardluck.experiments.running.ahead import compiling_ahead
from cardluck.model.compiling import announce


def children():
    return {child.pid for child in psutil.Process().children()}


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="waits on a named pipe")
def test_idle_cores_are_put_to_work_only_when_code_is_compiled(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    before = children()
    with compiling_ahead([partial(int, "no number"), partial(pipe.write_text, "ahead")], 1):
        assert children() == before
        announce()
        assert pipe.read_text() == "ahead"
    assert children() == before


def test_no_process_is_started_without_an_idle_core():
    before = children()
    with compiling_ahead([os.getpid], 0):
        announce()
        assert children() == before

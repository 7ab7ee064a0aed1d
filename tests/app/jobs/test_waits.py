import io
import sys
import threading

from cardluck.jobs.waits import COMPILING, telling_of_compiling
from cardluck.model.compiling import announce


def test_two_workers_that_compile_at_once_are_told_of_once(monkeypatch):
    """Each worker's news comes in a thread of its own: here the second while the first is told."""
    second = threading.Thread(target=announce)

    class Overtaken(io.StringIO):
        def write(self, text):
            if not second.ident:
                second.start()
                second.join()
            return super().write(text)

    monkeypatch.setattr(sys, "stderr", Overtaken())
    with telling_of_compiling():
        announce()
    assert sys.stderr.getvalue() == f"{COMPILING}\n"

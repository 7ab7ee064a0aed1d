import signal
import sys
import time
import weakref

import pytest
from llvmlite import binding as llvm

from cardluck.cli.interrupts import hearing_ctrl_c


def press(*_):
    signal.raise_signal(signal.SIGINT)


class Litter:
    def __del__(self):
        press()


def press_in_a_callback():
    """Every import ends in one like it."""
    weakref.finalize(set(), press)


def press_in_a_dropped_generator():
    def steps():
        try:
            yield
        finally:
            press()

    next(steps())


def compile_and_press(call_back=press):
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_default_triple().create_target_machine()
    code = llvm.parse_assembly("define void @nothing() { ret void }")
    with llvm.create_mcjit_compiler(code, machine) as engine:
        engine.set_object_cache(call_back)
        engine.finalize_object()


def work_on_after(pressing):
    pressing()
    for _ in range(1000):
        time.sleep(0.01)


@pytest.mark.parametrize(
    "pressing",
    [press, Litter, press_in_a_callback, press_in_a_dropped_generator, compile_and_press],
)
def test_ctrl_c_is_heard_wherever_it_falls(pressing):
    with pytest.raises(KeyboardInterrupt), hearing_ctrl_c():
        work_on_after(pressing)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_call_back_from_the_compiler_runs_to_its_end():
    ended = []
    with pytest.raises(KeyboardInterrupt), hearing_ctrl_c():
        work_on_after(lambda: compile_and_press(lambda *_: ended.append(press())))
    assert ended


def test_another_error_in_a_finalizer_is_still_told(monkeypatch):
    told = []
    monkeypatch.setattr(sys, "unraisablehook", hook := lambda lost: told.append(lost.exc_type))
    with hearing_ctrl_c():
        weakref.finalize(set(), int, "no number")
    assert told == [ValueError]
    assert sys.unraisablehook is hook


def test_a_job_in_the_background_stays_deaf():
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with hearing_ctrl_c():
            assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, usual)

import signal
import time

import pytest
from llvmlite import binding as llvm

from cardluck.cli.interrupts import hearing_ctrl_c


def press(*_):
    signal.raise_signal(signal.SIGINT)


class Litter:
    def __del__(self):
        press()


def compile_and_press():
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_default_triple().create_target_machine()
    code = llvm.parse_assembly("define void @nothing() { ret void }")
    with llvm.create_mcjit_compiler(code, machine) as engine:
        engine.set_object_cache(press)
        engine.finalize_object()


@pytest.mark.parametrize("pressing", [press, Litter, compile_and_press])
def test_ctrl_c_is_heard_wherever_it_falls(pressing):
    def work():
        pressing()
        for _ in range(1000):
            time.sleep(0.01)

    with pytest.raises(KeyboardInterrupt), hearing_ctrl_c():
        work()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_job_in_the_background_stays_deaf():
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with hearing_ctrl_c():
            assert signal.getsignal(signal.SIGINT) is signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, usual)

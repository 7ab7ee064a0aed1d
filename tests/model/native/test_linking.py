import numpy as np
import pytest

from cardluck.model.native import jit
from cardluck.model.native.linking import address_of, call_at


@jit
def add_to(total, step):
    if step < 0:
        raise ValueError("a step back")
    for index in range(len(total)):
        total[index] += step


@jit
def twice(address, total, step):
    call_at(address, (total, step))
    call_at(address, (total, step))


@pytest.mark.parametrize("total", [np.zeros(2, np.int8), np.zeros(2), np.zeros(4)[::2]])
@pytest.mark.parametrize("step", [3, 3.0])
def test_each_kind_of_argument_gets_its_own_code(total, step):
    total[:] = 0
    twice(address_of(add_to, total, step), total, step)
    assert total.tolist() == [6, 6]


def test_an_error_reaches_the_caller():
    total = np.zeros(2)
    with pytest.raises(ValueError, match="a step back"):
        twice(address_of(add_to, total, -1), total, -1)

import pickle

import pytest

import cardluck


@pytest.mark.parametrize(("scale", "size"), [("spread", 0.15), ("gap_sd", 0.5)])
def test_the_table_holds_the_answer_under_each_prior(scale, size):
    table = cardluck.worse(3, 7, **{scale: size}).table
    assert (table.index.name, list(table.dtypes)) == (scale, [float, float])
    assert size in table.index
    for other, p_worse in table["p_worse"].items():
        assert p_worse == cardluck.worse(3, 7, **{scale: other}).p_worse


def test_a_notebook_shows_the_answer_and_its_priors():
    result = cardluck.worse(3, 7, gap_sd=0.5)
    assert repr(result) == "<Worse: won 3, lost 7; the chance of being the worse player is 84%>"
    assert "the worse player (84% likely)" in result._repr_html_()
    assert "<td>0.5 (used)</td>" in result._repr_html_()
    assert pickle.loads(pickle.dumps(result)) == result

import pytest


@pytest.mark.parametrize("trial", ["record", "pair", "form", "log", "fault"])
def test_intervals_hold_known_values(benchmark_module, trial):
    benchmark = benchmark_module("coverage_records")
    for name, held in benchmark.coverage(getattr(benchmark, trial), 20).items():
        assert held.value >= 0.8, name  # a 95% interval does worse once in 400 times

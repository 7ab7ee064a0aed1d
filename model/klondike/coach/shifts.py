"""Written by tools/fit_chances.py. Do not edit."""

SHIFTS: dict[tuple[int, int | str, bool], tuple[float, float]] = {
    (3, "unlimited", True): (0.08, 0.75),
    (1, "unlimited", True): (-0.04, 0.08),
    (3, "unlimited", False): (0.85, 0.82),
    (3, 3, True): (0.52, 2.26),
    (1, 3, True): (1.09, 2.34),
    (1, 1, True): (-0.16, 0.4),
}
"""By `draw`, `passes` and `worry_back`: the log odds by which the expert wins more often than the
tries, with no card face down and at the deal."""

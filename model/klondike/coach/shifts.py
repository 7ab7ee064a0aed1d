"""Written by tools/fit_chances.py. Do not edit."""

SHIFTS: dict[tuple[int, int | str, bool], tuple[float, float]] = {
    (3, "unlimited", True): (0.21, 0.35),
    (1, "unlimited", True): (-0.27, 0.14),
    (3, "unlimited", False): (0.73, 0.48),
    (3, 3, True): (1.85, 1.23),
    (1, 3, True): (1.07, 1.37),
    (1, 1, True): (2.19, -1.16),
}
"""By `draw`, `passes` and `worry_back`: the log odds by which the expert wins more often than the
tries, with no card face down and at the deal."""

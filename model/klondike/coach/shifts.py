"""Written by tools/fit_chances.py. Do not edit."""

SHIFTS: dict[tuple[int, int | str, bool], tuple[float, float]] = {
    (3, "unlimited", True): (0.03, 0.31),
    (1, "unlimited", True): (-0.13, -0.02),
    (3, "unlimited", False): (-0.23, 0.2),
    (3, 3, True): (1.6, 0.73),
    (1, 3, True): (0.37, 1.33),
    (1, 1, True): (-0.05, -0.84),
}
"""By `draw`, `passes` and `worry_back`: the log odds by which the expert wins more often than the
tries, with no card face down and at the deal."""

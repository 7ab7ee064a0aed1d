"""Written by tools/fit_chances.py. Do not edit."""

SHIFTS: dict[tuple[int, int | str, bool], tuple[float, float]] = {
    (3, "unlimited", True): (0.01, 0.31),
    (1, "unlimited", True): (-0.19, 0.13),
    (3, "unlimited", False): (0.24, 0.49),
    (3, 3, True): (1.05, 1.22),
    (1, 3, True): (0.39, 1.23),
    (1, 1, True): (1.36, -0.68),
}
"""By `draw`, `passes` and `worry_back`: the log odds by which the expert wins more often than the
tries, with no card face down and at the deal."""

"""Hold our solvers against the verdicts of other solvers, file by file.

The exit status is 1 if any verdict is contradicted.
"""

import argparse
import sys

from solving import REFERENCES, reference_deals, solve_all

from cardluck.model.solitaire.solving import find_solitaire


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", nargs="+", choices=REFERENCES, default=list(REFERENCES))
    parser.add_argument("--seconds", type=float, default=1.0, help="for each deal")
    parser.add_argument("--deals", type=int, help="only the first so many of each file")
    options = parser.parse_args()
    clashes = 0
    for name in options.files:
        deals, verdicts = (each[: options.deals] for each in reference_deals(name))
        tally = solve_all(find_solitaire(REFERENCES[name][0]), deals, seconds=options.seconds)
        contradicted = [deals[index].id for index in tally.contradictions(verdicts)]
        print(f"{name:18} {tally}; contradicted: {contradicted or 'none'}", flush=True)
        clashes += len(contradicted)
    return 1 if clashes else 0


if __name__ == "__main__":
    sys.exit(main())

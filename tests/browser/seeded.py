"""The `cardluck` command, with shuffles that fall alike whichever tests have run before."""

from random import Random
from unittest.mock import patch

from cardluck.cli.main import main


class AlwaysAlike(Random):
    def sample(self, population, k):
        return Random(1).sample(population, k)

    def getrandbits(self, k):
        return Random(1).getrandbits(k)


if __name__ == "__main__":
    with patch("cardluck.server.serving.SystemRandom", AlwaysAlike):
        main()

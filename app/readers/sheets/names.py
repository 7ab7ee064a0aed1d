"""One spelling for each player and each game of a sheet."""

import re
from collections import Counter
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache

from cardluck.model.games import ALIASES
from cardluck.readers.sheets.cells import name_key, quoted
from cardluck.readers.sheets.grid import MOST_NAMES, require_at_most
from cardluck.readers.sheets.headings import read_heading
from cardluck.readers.sheets.log import Tally
from cardluck.readers.sheets.reading import Reading
from cardluck.readers.sheets.rounds import Round

# Words that leave a solitaire under our default rules.
_STILL_THE_DEFAULT = re.compile("solitaire|patience|classic|standard|(draw|turn)(3|three)")


@lru_cache(maxsize=2**10)
def game_key(game: str) -> str:
    """What all names of one game have in common. For a game that we simulate, it is our name."""
    key = re.sub(r"[\W_]", "", name_key(game))
    key = _STILL_THE_DEFAULT.sub("", key) or key or game
    return ALIASES.get(key, key)


def spell_alike(
    source: str, reading: Reading, rounds: list[Round], tallies: list[Tally]
) -> list[str]:
    """Respell the names in place. Return the players, in the order of any columns of their own."""
    players = Counter(name for played in rounds for name in played.points)
    players.update(tally.player for tally in tallies)
    games = Counter(tally.game for tally in tallies)
    spelt = _spellings(source, reading, "players", players, name_key)
    titled = _spellings(source, reading, "games", games, game_key)
    for played in rounds:
        played.points = {spelt[name]: value for name, value in played.points.items()}
    for tally in tallies:
        tally.game, tally.player = titled[tally.game], spelt[tally.player]
    headings = [
        name_key(read_heading(heading).owner or heading) for heading in reading.columns_used
    ]
    places = {heading: place for place, heading in enumerate(headings)}
    typed = {name: spelling for name, spelling in spelt.items() if name_key(name) not in places}
    _warn_of_slips(reading, players, typed)
    _warn_of_slips(reading, games, titled)
    return sorted(
        dict.fromkeys(spelt.values()), key=lambda n: places.get(name_key(n), len(headings))
    )


def _spellings(
    source: str, reading: Reading, what: str, uses: Counter[str], key: Callable[[str], str]
) -> dict[str, str]:
    """Map each spelling to the best with its key: one in mixed case, and then the commonest."""
    alike: dict[str, list[str]] = {}
    for name in uses:
        alike.setdefault(key(name), []).append(name)
    require_at_most(source, len(alike), MOST_NAMES, what)
    spelt: dict[str, str] = {}
    for spellings in alike.values():
        best = max(spellings, key=lambda name: (not (name.islower() or name.isupper()), uses[name]))
        spelt |= dict.fromkeys(spellings, best)
        if len(spellings) > 1:
            reading.note(f"These were taken for one name: {', '.join(map(quoted, spellings[:6]))}.")
    return spelt


def _warn_of_slips(reading: Reading, uses: Counter[str], spelt: dict[str, str]) -> None:
    """Point out a name that is used once, and is nearly a common one."""
    counts: Counter[str] = Counter()
    for name, spelling in spelt.items():
        counts[spelling[:60]] += uses[name]
    common = [name for name, count in counts.items() if count >= 5]
    for name in (name for name, count in counts.items() if count == 1):
        for near in get_close_matches(name, common, n=1, cutoff=0.8):
            reading.warnings.append(
                f"{quoted(name)} was counted apart from {quoted(near)}. If it is a slip, mend it."
            )

"""How players differ, and how they shuffle, in a reader's words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..analysis.core.labels import EVERYONE, Label, Swept
from ..analysis.core.players import FUNCTION, Draw, Player, Players, Shuffle
from .labels import BUILDING, case_name, change_name, for_whom, gathering, swept_name, value_name
from .words import count, listing, quoted, spelled

_LONGEST = 130  # letters that still read as part of a sentence
_NOUNS = {"faro": "perfect riffle", "overhand": "overhand shuffle", "pile": "pile shuffle"}
_HABITS = {"hold_back": "holding back", "build": "building", "gather": "gathering"}
MIXED = "a perfect mix"


def shuffle_name(player: Player) -> str:
    """`2 riffles`, `no shuffle`, `1 pile shuffle and then 1 cut`; empty if they have no deck."""
    return steps_name(player.shuffles, count)


def steps_name(steps: Sequence[Shuffle], counting: Callable[[int, str], str]) -> str:
    done = [_step(s, counting) for s in steps if s.method != "none" and (s.up_to or s.times) != 0]
    return " and then ".join(done) or ("no shuffle" if steps else "")


def _step(step: Shuffle, counting: Callable[[int, str], str]) -> str:
    if step.method == "uniform":
        return MIXED
    if step == FUNCTION:
        return "a shuffle of their own making"
    noun = _NOUNS.get(step.method, step.method)
    if step.method == "riffle" and isinstance(step.clump, float) and step.clump != 1:
        noun = f"{'clumpy' if step.clump > 1 else 'neat'} {noun}"
    if step.method == "faro" and step.in_shuffle:
        noun = "perfect in-shuffle"
    where = " anywhere" if step.method == "cut" and step.place == "anywhere" else ""
    if not isinstance(step.times, int):
        return f"a drawn number of {noun}s{where}"
    if step.up_to is not None and step.up_to > step.times:
        return f"{step.times} to {step.up_to:,} {noun}s{where}"
    return counting(step.times, noun) + where


def setting_name(label: Label, player: str) -> str:
    """A cell's swept values in a sentence about one player, whose shuffle is told as a whole."""
    names = (
        shuffle_name(label.players[player])
        if swept.key.player == player and swept.key.path[0] == "shuffle"
        else swept_name(swept, player)
        for swept in label.swept
    )
    return ", ".join(dict.fromkeys(names))


def situation(label: Label, about: str | None = None, lone: str = "") -> str:
    """What sets a cell apart, to follow "with": `standard rules and two riffles`.

    In a sentence `about` one player, their settings need no name. `lone` is for an only cell.
    """
    case = [case_name(label.case)] if label.case and not label.only_case else []
    changes = (change_in(label, swept, about) for swept in label.swept)
    return listing([*case, *dict.fromkeys(changes)]) or lone


def spoken_cell(label: Label) -> str:
    """A cell in a table or a legend: `standard, two riffles for you`."""
    case = None if label.only_case else label.case
    return ", ".join(filter(None, (case, situation(replace(label, case=None))))) or "all games"


def spoken_part(label: Label) -> str:
    """A cell among those of several experiments: `Ligretto with house rules`."""
    return " with ".join(filter(None, (label.experiment, situation(label))))


def change_in(label: Label, swept: Swept, about: str | None) -> str:
    """One of a cell's swept values. Any part of a shuffle stands for the whole."""
    names, owner = label.players.names, swept.key.player
    if swept.key.path[0] != "shuffle" or not names or owner not in (EVERYONE, *names):
        return change_name(swept, about, names)
    steps = label.players[names[0] if owner == EVERYONE else owner].shuffles
    if not steps:  # a game of one's own may mean something else by the word
        return change_name(swept, about, names)
    told = steps_name(steps, spelled) + for_whom(swept.key, about, names)
    return "no shuffle for anyone" if told == "no shuffle for everyone" else told


def habit_name(name: str, value: Any) -> str:
    """A way to play that is no number: `never building`, `gathering upside down`."""
    if name == "build" and value in BUILDING:
        return BUILDING[value]
    if name == "gather" and isinstance(value, dict) and value.keys() == {"order", "upside_down"}:
        return f"gathering {gathering(**value)}"
    return f"{name} {value_name(value)}"


def population(players: Players) -> str:
    """Who plays, in a few words: `players whose speeds vary by about 20%`."""
    parts = _differences(players)
    if not parts:
        return "players who are all alike"
    if [*parts] == ["speed"] and parts["speed"].startswith("speeds that"):
        return f"players whose {parts['speed'].replace(' that', '')}"
    nouns = [{"shuffle": "shuffling"}.get(noun, noun) for noun in parts]
    return f"players who differ in {listing(nouns) if len(nouns) <= 3 else 'many ways'}"


def differences(players: Players) -> str:
    """Say how players differ, to follow `players with`: `speeds that vary by about 20%`."""
    parts = _differences(players)
    text = ", and ".join(parts.values()) or "the same settings"
    if len(text) > _LONGEST:
        return f"this experiment's differences in {listing([*parts])}"
    return text


def _differences(players: Players) -> dict[str, str]:
    names = dict.fromkeys(name for player in players for name in player.numbers)
    told = [name for name in names if name not in players.shuffle_numbers or name in players.drawn]
    parts = {value_name(name): _in_number(players, name) for name in told}
    lazy = [f"{shuffle_name(player)} for “{player.name}”" for player in players if player.is_lazy]
    parts["shuffle"] = listing(lazy)
    for name in dict.fromkeys(name for player in players for name in player.habits):
        parts[_HABITS.get(name, name)] = _in_habit(players, name)
    return {noun: part for noun, part in parts.items() if part}


def _in_number(players: Players, name: str) -> str:
    values = {player.name: player.numbers[name] for player in players if name in player.numbers}
    first, noun = next(iter(values.values())), value_name(name)
    if any(value != first for value in values.values()):
        return f"{noun} {listing([f'{_number(v)} for “{who}”' for who, v in values.items()])}"
    if not isinstance(first, Draw):
        return ""
    if not first.distribution:
        return f"{noun} drawn anew for each game"
    if name == "speed" and first.distribution == "lognormal":
        return f"speeds that vary by about {first.parameters['sigma']:.0%}"
    return f"{noun} {_number(first)}"


def _in_habit(players: Players, name: str) -> str:
    values = {player.name: player.habits.get(name) for player in players}
    if name == "hold_back":
        holding = [who for who, held in values.items() if held != "none"]
        return f"cards held back by {quoted(holding)}" if holding else ""
    if name in ("build", "gather") and len(set(map(repr, values.values()))) > 1:
        return listing([f"{habit_name(name, value)} for “{who}”" for who, value in values.items()])
    each = {who: value_name(value) for who, value in values.items()}
    told = listing([f"“{value}” for “{who}”" for who, value in each.items()])
    return f"{value_name(name)} {told}" if len(set(each.values())) > 1 else ""


def _number(value: float | Draw) -> str:
    match value:
        case Draw("lognormal", {"median": median, "sigma": sigma}):
            return f"{median:g} give or take {sigma:.0%}"
        case Draw("normal", {"mean": mean, "sd": sd}):
            return f"{mean:g} give or take {sd:g}"
        case Draw("beta", {"a": a, "b": b}):
            return f"around {a / (a + b):.2g}"
        case Draw("choice", choices):
            return listing([f"{choice:g}" for choice in dict.fromkeys(choices)], "or")
        case Draw("uniform", {"low": low, "high": high}):
            return f"anywhere from {low:g} to {high:g}"
        case Draw(None, setting):
            return f"drawn from {value_name(setting)}"
    return value_name(value)

"""How players differ, and how they shuffle, in a reader's words."""

from ..analysis.core.players import Draw, Player, Players, Shuffle
from .labels import value_name
from .words import count, listing, quoted

_LONGEST = 130  # letters that still read as part of a sentence
_NOUNS = {"faro": "perfect riffle", "overhand": "overhand shuffle", "pile": "pile shuffle"}
MIXED = "a perfect mix"


def shuffle_name(player: Player) -> str:
    """`2 riffles`, `no shuffle`, `1 pile shuffle and then 1 cut`; empty if they have no deck."""
    done = [_step(step) for step in player.shuffles if step.method != "none" and step.times != 0]
    return " and then ".join(done) or ("no shuffle" if player.shuffles else "")


def _step(step: Shuffle) -> str:
    if step.method == "uniform":
        return MIXED
    noun = _NOUNS.get(step.method, step.method)
    if step.method == "riffle" and isinstance(step.clump, float) and step.clump != 1:
        noun = f"{'clumpy' if step.clump > 1 else 'neat'} {noun}"
    if step.method == "faro" and step.in_shuffle:
        noun = "perfect in-shuffle"
    return count(step.times, noun) if isinstance(step.times, int) else f"a drawn number of {noun}s"


def differences(players: Players) -> str:
    """Say how players differ, to follow `players with`: `speeds that vary by about 20%`."""
    names = dict.fromkeys(name for player in players for name in player.numbers)
    told = [name for name in names if name not in players.shuffle_numbers or name in players.drawn]
    parts = {value_name(name): _in_number(players, name) for name in told}
    lazy = [f"{shuffle_name(player)} for “{player.name}”" for player in players if player.is_lazy]
    parts["shuffle"] = listing(lazy)
    for name in dict.fromkeys(name for player in players for name in player.habits):
        parts["holding back" if name == "hold_back" else name] = _in_habit(players, name)
    parts = {noun: part for noun, part in parts.items() if part}
    text = ", and ".join(parts.values()) or "the same settings"
    if len(text) > _LONGEST:
        return f"this experiment's differences in {listing([*parts])}"
    return text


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

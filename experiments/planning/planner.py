"""From an experiment to its plan. Every mistake that can be found without play is found here."""

import os
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import count
from typing import Any

from ...model.errors import InputError, suggest
from ...model.game import RESULTS, Game
from ...model.games import find_game
from . import limits
from .cells import game_keys, make_cells
from .columns import all_tables
from .nodes import Node
from .overrides import Override, apply
from .plan import Plan, Request, Varied
from .schema import FOR_EVERY_PART, Comparison, Experiment, Heading
from .sources import Source, open_source
from .validation import refuse_unknown_keys, validate

_OF_THE_WHOLE = ("name", "title", "description", "compare", "shared")
"""Overriding these in a comparison leaves its experiments alone."""
_TAKEN_FOLDERS = (RESULTS, "figures")
_DEEPEST_COMPARISON = 8


def make_plan(
    experiment: str | os.PathLike[str] | Mapping[str, Any], overrides: Sequence[Override] = ()
) -> Plan:
    """Read and check a path, a bundled study's name, or a mapping of an experiment's keys."""
    return _plan(open_source(experiment), overrides, 0, count(1))


def _plan(source: Source, overrides: Sequence[Override], depth: int, parts: Iterator[int]) -> Plan:
    if "compare" in source.root.value:
        return _plan_comparison(source, overrides, depth, parts)
    root = source.root
    for override in overrides:
        # The number of settings is for those of a comparison's experiments that have any.
        if not (depth and override.key == "vary.settings" and not root.entries("vary")):
            root = apply(root, override)
    return _plan_game(root)


def _plan_game(root: Node) -> Plan:
    game = _game_of(root)
    refuse_unknown_keys(root, [*Experiment.model_fields, *game_keys(game)])
    keys = validate(Experiment, root.only(Experiment.model_fields))
    heading = _heading(root, keys)
    root, cells = make_cells(root, game, keys)
    vary = _varied(root, keys)
    resolved: dict[str, Any] = {"seed": keys.seed, "games": keys.games, "engine": keys.engine}
    written = root.plain()
    if vary:
        written["vary"] |= {"settings": vary.settings}
    return Plan(
        **heading,
        experiment={"name": keys.name, "game": keys.game} | resolved | written | resolved,
        game=game,
        seed=keys.seed,
        games=keys.games,
        engine=keys.engine,
        precision=keys.precision,
        replicates=keys.replicates,
        sweep=keys.sweep or {},
        cases=tuple(keys.cases or ()),
        cells=cells,
        tables=all_tables(game, cells, keys.replicates),
        vary=vary,
    )


def _varied(root: Node, keys: Experiment) -> Varied | None:
    if not keys.vary:
        return None
    return Varied.of(keys.vary.settings, root.value["vary"].plain()["keys"], keys.vary.ranges)


def _game_of(root: Node) -> Game:
    if "game" not in root.value:
        others = [key for key in root.value if key not in Experiment.model_fields]
        for needed in ("game", "compare"):
            for key in others:
                if get_close_matches(key[:100].casefold(), [needed]):
                    root.value[key].refuse("", f"unknown key '{key}'. Did you mean '{needed}'?")
    name = validate(Experiment, root.only(["game"])).game
    try:
        game = find_game(name)
    except InputError as error:
        root.value["game"].refuse("game", str(error))
    return game


def _heading(root: Node, keys: Heading) -> dict[str, Any]:
    requests = None if keys.analyses is None else tuple(map(_request, root.value["analyses"].value))
    return {
        "name": keys.name,
        "title": keys.title.strip(),
        "description": keys.description.strip(),
        "analyses": requests,
    }


def _request(node: Node) -> Request:
    entry = node.plain()
    if isinstance(entry, str):
        return Request(entry, {}, node.place)
    pairs = list(entry.items()) if isinstance(entry, dict) else []
    if len(pairs) != 1 or not isinstance(pairs[0][1], dict | None):
        node.refuse("analyses", "write each as `NAME` or as `NAME: {OPTION: VALUE}`.")
    [(name, options)] = pairs
    return Request(name, options or {}, node.place)


def _plan_comparison(
    source: Source, overrides: Sequence[Override], depth: int, parts: Iterator[int]
) -> Plan:
    root = source.root
    if "game" in root.value:
        root.value["game"].refuse("game", "an experiment has `game` or `compare`, not both.")
    refuse_unknown_keys(root, [*Comparison.model_fields, *FOR_EVERY_PART])
    passed_on = [Override(*entry) for entry in root.only(FOR_EVERY_PART).value.items()]
    for override in overrides:
        if override.key in _OF_THE_WHOLE:
            root = apply(root, override)
        else:
            passed_on.append(override)
    keys = validate(Comparison, root.only(Comparison.model_fields))

    plans: dict[str, Plan] = {}
    for entry in root.value["compare"].value:
        if depth >= _DEEPEST_COMPARISON:
            entry.refuse("compare", "comparisons nest too deeply. Does this one include itself?")
        if next(parts) > limits.PARTS:
            entry.refuse("compare", f"too many experiments; the limit is {limits.PARTS}.")
        part = _open_part(entry, Source(root, source.file))
        plan = _plan(part, _overrides_for(part.root.label(0), passed_on), depth + 1, parts)
        folder = plan.folder_name.casefold()
        if folder in (*plans, *_TAKEN_FOLDERS):
            entry.refuse("compare", f"the name '{plan.name}' is taken; each needs its own folder.")
        plans[folder] = plan
    _refuse_unknown_parts(passed_on, [plan.name for plan in plans.values()])

    written_out = {"compare": [plan.experiment for plan in plans.values()]}
    experiment = {"name": keys.name} | root.only(Heading.model_fields).plain() | written_out
    return Plan(**_heading(root, keys), experiment=experiment).comparing(plans.values())


def _open_part(entry: Node, whole: Source) -> Source:
    if isinstance(entry.value, dict) and "name" in entry.value:
        shared = {} if "compare" in entry.value else whole.root.entries("shared")
        return Source(Node(shared | entry.value, entry.place), whole.file)
    if not isinstance(entry.value, str):
        entry.refuse("compare", "each entry is a study's name, a path, or keys with a `name`.")
    try:
        return open_source(entry.value, whole.folder)
    except InputError as error:
        entry.refuse("compare", str(error))


def _overrides_for(name: str, overrides: Sequence[Override]) -> list[Override]:
    """Return those meant for every experiment, and those written as `compare.NAME.KEY`."""
    prefix = f"compare.{name}."
    return [
        Override(key.removeprefix(prefix), node)
        for key, node in overrides
        if key.startswith(prefix) or not key.startswith("compare.")
    ]


def _refuse_unknown_parts(overrides: Sequence[Override], names: Sequence[str]) -> None:
    for key, node in overrides:
        if key.startswith("compare.") and not key.startswith(
            tuple(f"compare.{name}." for name in names)
        ):
            hint = suggest(key.split(".")[1], names)
            node.refuse(key, f"write this as compare.NAME.KEY, for one of the experiments. {hint}")
